#include "kinds/alphametic/model/layout.h"

#include "base/unicode.h"
#include "kinds/alphametic/model/columns.h"

#define LONGEST_QUOTATION 120

uint32_t cx_alpha_row_count(const cx_alphametic *puzzle)
{
    if (puzzle->paper.form != CX_PAPER_NONE)
        return puzzle->paper.row_count;
    uint32_t end = puzzle->equations[0].end_token;
    if (cx_alpha_only_equation(puzzle) != puzzle->equations || end < 5 || end % 2 == 0)
        return 0;
    for (uint32_t t = 0; t < end; t++) {
        char sign = puzzle->tokens[t].sign;
        const char *allowed = t == end - 2 ? "=" : end == 5 ? "+-*" : "+-";
        if (t % 2 == 0 ? sign != 0 : !cx_is_one_of(sign, allowed))
            return 0;
    }
    return end / 2 + 1;
}

cx_layout_row cx_alpha_row(const cx_alphametic *puzzle, uint32_t row, uint32_t row_count)
{
    bool is_last = row == row_count - 1;
    if (puzzle->paper.form == CX_PAPER_NONE) {
        char sign = row == 0 || is_last ? 0 : puzzle->tokens[2 * row - 1].sign;
        return (cx_layout_row){puzzle->tokens[2 * row].numeral, 0, sign, is_last};
    }
    cx_paper_row source = puzzle->paper.rows[row];
    if (puzzle->paper.form == CX_PAPER_PRODUCT)
        return (cx_layout_row){source.numeral, source.shift, row == 1 ? '*' : 0,
                               row == 2 || is_last};
    return (cx_layout_row){source.numeral, source.shift, 0, row > 0 && row % 2 == 0};
}

static void write_symbol(const cx_alphametic *puzzle, cx_symbol symbol, const uint8_t *digits,
                         cx_buffer *out)
{
    int value = cx_symbol_value(symbol, digits);
    if (value != CX_ALPHA_UNKNOWN)
        cx_buffer_char(out, cx_digit_char(value));
    else if (cx_symbol_variable(symbol) < puzzle->letter_count)
        cx_buffer_text(out, puzzle->letters[cx_symbol_variable(symbol)]);
    else
        cx_buffer_char(out, '?');
}

static void write_numeral(const cx_alphametic *puzzle, cx_numeral numeral, const uint8_t *digits,
                          cx_buffer *out)
{
    for (uint32_t i = 0; i < numeral.length; i++)
        write_symbol(puzzle, numeral.symbols[i], digits, out);
}

void cx_alpha_write_tokens(const cx_alphametic *puzzle, uint32_t first, uint32_t end,
                           const uint8_t *digits, bool spaced, cx_buffer *out)
{
    bool after_operand = false;
    for (uint32_t t = first; t < end; t++) {
        char sign = puzzle->tokens[t].sign;
        bool stands_apart = spaced && after_operand && cx_is_one_of(sign, "+-*/=;");
        if (stands_apart && sign != ';')
            cx_buffer_char(out, ' ');
        if (sign)
            cx_buffer_char(out, sign);
        else
            write_numeral(puzzle, puzzle->tokens[t].numeral, digits, out);
        if (stands_apart)
            cx_buffer_char(out, ' ');
        after_operand = !sign || sign == ')';
    }
}

/* ---- Rows ---- */

typedef struct page {
    const cx_alphametic *puzzle;
    const uint8_t *digits;
    cx_buffer *out;
    size_t cell, gap; /* the width of a symbol, and of the space in front of it */
    size_t columns;
    size_t margin; /* the room for a sign, or for the divisor and its bracket */
} page;

static size_t symbol_width(const page *p, cx_symbol symbol)
{
    bool is_letter = cx_symbol_value(symbol, p->digits) == CX_ALPHA_UNKNOWN &&
                     cx_symbol_variable(symbol) < p->puzzle->letter_count;
    return is_letter ? cx_text_width(cx_span_of(p->puzzle->letters[cx_symbol_variable(symbol)]))
                     : 1;
}

static void write_cells(const page *p, cx_numeral numeral)
{
    for (uint32_t i = 0; i < numeral.length; i++) {
        cx_buffer_repeat(p->out, " ", p->gap + p->cell - symbol_width(p, numeral.symbols[i]));
        write_symbol(p->puzzle, numeral.symbols[i], p->digits, p->out);
    }
}

/* Rules off the columns from `high` - 1 down to `low`. */
static void write_rule(const page *p, size_t high, size_t low, size_t overhang)
{
    size_t pitch = p->gap + p->cell;
    size_t length = (high - low) * pitch + overhang;
    cx_buffer_repeat(p->out, " ", p->margin + (p->columns - high) * pitch - overhang);
    cx_buffer_repeat(p->out, "-", CX_MAX(length, 2));
    cx_buffer_char(p->out, '\n');
}

static void write_row(const page *p, cx_layout_row row, size_t margin_used)
{
    size_t blank_columns = p->columns - row.shift - row.numeral.length;
    cx_buffer_repeat(p->out, " ", p->margin - margin_used + blank_columns * (p->gap + p->cell));
    write_cells(p, row.numeral);
    cx_buffer_char(p->out, '\n');
}

static void write_division(page *p, uint32_t count)
{
    const cx_alphametic *puzzle = p->puzzle;
    cx_numeral divisor = cx_alpha_row(puzzle, 1, count).numeral;
    p->margin = divisor.length * (p->gap + p->cell) + 3 - p->gap;
    write_row(p, cx_alpha_row(puzzle, 0, count), 0);
    write_rule(p, p->columns, 0, 0);
    write_cells(p, divisor);
    cx_buffer_text(p->out, p->gap ? " )" : " ) ");
    write_row(p, cx_alpha_row(puzzle, 2, count), p->margin);
    for (uint32_t index = 3; index < count; index++) {
        cx_layout_row row = cx_alpha_row(puzzle, index, count);
        write_row(p, row, 0);
        if (index % 2 == 1)
            write_rule(p, row.shift + row.numeral.length, row.shift, 0);
    }
}

void cx_alpha_write_rows(const cx_alphametic *puzzle, const uint8_t *digits, bool spaced,
                         cx_buffer *out)
{
    page p = {.puzzle = puzzle, .digits = digits, .out = out, .cell = 1, .gap = spaced};
    for (int letter = 0; letter < puzzle->letter_count; letter++) {
        size_t width = symbol_width(&p, (cx_symbol)(CX_ALPHA_MAX_BASE + letter));
        p.gap |= width != 1;
        p.cell = CX_MAX(p.cell, width);
    }
    uint32_t count = cx_alpha_row_count(puzzle);
    for (uint32_t index = 0; index < count; index++) {
        cx_layout_row row = cx_alpha_row(puzzle, index, count);
        p.columns = CX_MAX(p.columns, row.shift + row.numeral.length);
    }
    if (puzzle->paper.form == CX_PAPER_DIVISION) {
        write_division(&p, count);
        return;
    }
    p.margin = 2 - p.gap;
    for (uint32_t index = 0; index < count; index++) {
        cx_layout_row row = cx_alpha_row(puzzle, index, count);
        if (row.ruled)
            write_rule(&p, p.columns, 0, p.margin);
        if (row.sign)
            cx_buffer_char(out, row.sign == '*' ? 'x' : row.sign);
        write_row(&p, row, row.sign != 0);
    }
}

/* ---- Text for messages ---- */

static const char *quotation(cx_buffer *text, cx_arena *arena)
{
    if (text->size > LONGEST_QUOTATION) {
        text->size = cx_text_clip(cx_buffer_view(text), LONGEST_QUOTATION).size;
        cx_buffer_text(text, "...");
    }
    const char *copy = cx_buffer_keep(text, arena);
    return copy ? copy : "";
}

const char *cx_alpha_numeral_text(const cx_alphametic *puzzle, cx_numeral numeral,
                                  const uint8_t *digits, cx_arena *arena)
{
    cx_buffer text = {0};
    write_numeral(puzzle, numeral, digits, &text);
    return quotation(&text, arena);
}

const char *cx_alpha_equation_string(const cx_alphametic *puzzle, const cx_equation *equation,
                                     const uint8_t *digits, cx_arena *arena)
{
    cx_buffer text = {0};
    uint32_t end = CX_MIN(equation->end_token, equation->first_token + LONGEST_QUOTATION);
    cx_alpha_write_tokens(puzzle, equation->first_token, end, digits, true, &text);
    return quotation(&text, arena);
}

const char *cx_alpha_variable_name(const cx_alphametic *puzzle, int variable, cx_arena *arena)
{
    if (variable < puzzle->letter_count)
        return puzzle->letters[variable];
    bool on_paper = puzzle->paper.form != CX_PAPER_NONE;
    uint32_t count = on_paper ? puzzle->paper.row_count : puzzle->token_count;
    for (uint32_t i = 0, row = 0; i < count; i++) {
        cx_numeral numeral = on_paper ? puzzle->paper.rows[i].numeral : puzzle->tokens[i].numeral;
        row += numeral.length > 0;
        for (uint32_t at = 0; at < numeral.length; at++) {
            if (cx_symbol_variable(numeral.symbols[at]) == variable) {
                const char *name = cx_arena_printf(arena, "r%uc%u", row, at + 1);
                return name ? name : "";
            }
        }
    }
    /* It is on no row: a digit of the gap between a division's remainder and its divisor. */
    const char *name = cx_arena_printf(arena, "gap%d", puzzle->variable_count - variable);
    return name ? name : "";
}
