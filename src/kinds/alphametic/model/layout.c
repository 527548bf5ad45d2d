#include "kinds/alphametic/model/layout.h"

#include "base/phrase.h"
#include "base/unicode.h"

#define LONGEST_QUOTATION 120

static cx_paper_form form_of_line(const cx_alphametic *puzzle)
{
    uint32_t end = puzzle->equations[0].end_token;
    if (puzzle->only_equation != puzzle->equations || end < 5 || end % 2 == 0)
        return CX_PAPER_NONE;
    cx_paper_form form = CX_PAPER_ADDITION;
    for (uint32_t t = 1; t < end; t += 2) {
        char sign = puzzle->tokens[t].sign;
        bool stacks =
            t == end - 2 ? sign == '=' : sign == '+' || sign == '-' || (sign == '*' && end == 5);
        if (!stacks || puzzle->tokens[t - 1].sign || puzzle->tokens[t + 1].sign)
            return CX_PAPER_NONE;
        form = sign == '-' || sign == '*' ? CX_PAPER_STACK : form;
    }
    return form;
}

bool cx_alpha_lay_out(cx_alphametic *puzzle, cx_arena *arena)
{
    cx_written_sum *paper = &puzzle->paper;
    if (paper->form == CX_PAPER_NONE && (paper->form = form_of_line(puzzle)) != CX_PAPER_NONE) {
        paper->row_count = puzzle->equations[0].end_token / 2 + 1;
        paper->rows = cx_arena_alloc(arena, paper->row_count * sizeof *paper->rows);
    }
    for (uint32_t i = 0; paper->rows && i < paper->row_count; i++) {
        cx_paper_row *row = &paper->rows[i];
        bool is_last = i == paper->row_count - 1;
        if (paper->form == CX_PAPER_DIVISION) {
            row->ruled = i > 0 && i % 2 == 0;
        } else if (paper->form == CX_PAPER_PRODUCT) {
            row->sign = i == 1 ? '*' : 0;
            row->ruled = i == 2 || is_last;
        } else {
            char sign = i == 0 || is_last ? 0 : puzzle->tokens[2 * i - 1].sign;
            *row = (cx_paper_row){puzzle->tokens[2 * i].numeral, 0, sign, is_last};
        }
        paper->column_count = CX_MAX(paper->column_count, row->shift + row->numeral.length);
    }
    return paper->rows || paper->row_count == 0;
}

/* ---- Along a line ---- */

const char *cx_alpha_symbol_text(const cx_alphametic *puzzle, cx_symbol symbol,
                                 const uint8_t *digits)
{
    int value = cx_symbol_value(symbol, digits), variable = cx_symbol_variable(symbol);
    if (value != CX_ALPHA_UNKNOWN)
        return cx_digit_text(value);
    return variable < puzzle->letter_count ? puzzle->letters[variable] : "?";
}

static void write_numeral(const cx_alphametic *puzzle, cx_numeral numeral, const uint8_t *digits,
                          cx_buffer *out)
{
    for (uint32_t i = 0; i < numeral.length; i++)
        for (const char *c = cx_alpha_symbol_text(puzzle, numeral.symbols[i], digits); *c; c++)
            cx_buffer_char(out, *c);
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
        if (sign == CX_ALPHA_ROOT_SIGN)
            cx_buffer_text(out, cx_sign_text(sign).text);
        else if (sign)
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

static void write_cells(const page *p, cx_numeral numeral)
{
    for (uint32_t i = 0; i < numeral.length; i++) {
        cx_span text = cx_span_of(cx_alpha_symbol_text(p->puzzle, numeral.symbols[i], p->digits));
        cx_buffer_repeat(p->out, " ",
                         p->gap + p->cell - (text.size == 1 ? 1 : cx_text_width(text)));
        cx_buffer_span(p->out, text);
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

void cx_alpha_write_rows(const cx_alphametic *puzzle, const uint8_t *digits, bool spaced,
                         cx_buffer *out)
{
    page p = {puzzle, digits, out, .cell = 1, .gap = spaced, .columns = puzzle->paper.column_count};
    for (int letter = 0; letter < puzzle->letter_count; letter++) {
        const char *text =
            cx_alpha_symbol_text(puzzle, (cx_symbol)(CX_ALPHA_MAX_BASE + letter), digits);
        size_t width = text[1] ? cx_text_width(cx_span_of(text)) : 1;
        p.gap |= width != 1;
        p.cell = CX_MAX(p.cell, width);
    }
    const cx_paper_row *rows = puzzle->paper.rows;
    bool divides = puzzle->paper.form == CX_PAPER_DIVISION;
    size_t pitch = p.gap + p.cell;
    p.margin = (divides ? rows[1].numeral.length * pitch + 3 : 2) - p.gap;
    for (uint32_t i = 0; i < puzzle->paper.row_count; i++) {
        if (rows[i].ruled && (i == 2 || !divides))
            write_rule(&p, p.columns, 0, divides ? 0 : p.margin);
        if (divides && i == 1)
            continue;
        if (divides && i == 2) {
            write_cells(&p, rows[1].numeral);
            cx_buffer_text(out, p.gap ? " )" : " ) ");
        } else {
            cx_buffer_char(out, rows[i].sign == '*' ? 'x' : rows[i].sign ? rows[i].sign : ' ');
            cx_buffer_repeat(out, " ", p.margin - 1);
        }
        size_t reach = rows[i].shift + rows[i].numeral.length;
        cx_buffer_repeat(out, " ", (p.columns - reach) * pitch);
        write_cells(&p, rows[i].numeral);
        cx_buffer_char(out, '\n');
        if (divides && i % 2 == 1)
            write_rule(&p, reach, rows[i].shift, 0);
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
    bool on_paper = cx_is_skeleton(puzzle);
    uint32_t count = on_paper ? puzzle->paper.row_count : puzzle->token_count;
    for (uint32_t i = 0, row = 0; i < count; i++) {
        cx_numeral numeral = on_paper ? puzzle->paper.rows[i].numeral : puzzle->tokens[i].numeral;
        row += numeral.length > 0;
        for (uint32_t at = 0; at < numeral.length; at++)
            if (cx_symbol_variable(numeral.symbols[at]) == variable)
                return cx_phrase(arena, "r%uc%u", row, at + 1);
    }
    /* It is on no row: a digit of the gap between a division's remainder and its divisor. */
    return cx_phrase(arena, "gap%d", puzzle->variable_count - variable);
}
