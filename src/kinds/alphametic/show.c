#include "kinds/alphametic/show.h"

#include "base/unicode.h"
#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/equations.h"

#define GUTTER 6
#define WIDEST_SPACED_ROW 16 /* in symbols: two blocks of these fit a terminal */

void cx_alpha_write(const cx_puzzle *header, cx_buffer *out)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    uint32_t first = 0;
    if (puzzle->paper.form != CX_PAPER_NONE) {
        cx_alpha_write_rows(puzzle, NULL, false, out);
        first = puzzle->equations[0].end_token + 1;
    }
    if (first < puzzle->stated_token_count) {
        cx_alpha_write_tokens(puzzle, first, puzzle->stated_token_count, NULL, true, out);
        cx_buffer_char(out, '\n');
    }
    if (puzzle->zeros != CX_ZEROS_NONE)
        cx_buffer_printf(out, "leading-zeros: %s\n", cx_alpha_zero_rule_name(puzzle->zeros));
}

bool cx_alpha_write_line(const cx_puzzle *header, cx_buffer *out)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    if (puzzle->paper.form != CX_PAPER_NONE)
        return false;
    cx_alpha_write_tokens(puzzle, 0, puzzle->token_count, NULL, false, out);
    return true;
}

void cx_alpha_write_solution(const cx_puzzle *header, const void *solution, cx_buffer *out)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    bool on_paper = puzzle->paper.form != CX_PAPER_NONE;
    uint32_t end = on_paper ? puzzle->equations[0].end_token : puzzle->token_count;
    cx_alpha_write_tokens(puzzle, 0, end, solution, false, out);
}

/* ---- For people ---- */

static void write_inked(cx_reply *reply, cx_ink ink, cx_span text)
{
    cx_reply_ink(reply, ink);
    cx_buffer_span(reply->out, text);
    cx_reply_ink(reply, CX_INK_PLAIN);
}

/* Both blocks have the same number of lines. */
static void write_side_by_side(cx_reply *reply, cx_span left, cx_span right)
{
    size_t width = 0;
    cx_span line;
    for (cx_span rest = left; cx_next_line(&rest, &line);)
        width = CX_MAX(width, cx_text_width(line));
    cx_span beside;
    while (cx_next_line(&left, &line) && cx_next_line(&right, &beside)) {
        bool is_rule = cx_span_only(line, " -");
        write_inked(reply, is_rule ? CX_INK_FAINT : CX_INK_GIVEN, line);
        cx_buffer_repeat(reply->out, " ", width - cx_text_width(line) + GUTTER);
        write_inked(reply, is_rule ? CX_INK_FAINT : CX_INK_FOUND, beside);
        cx_buffer_char(reply->out, '\n');
    }
}

static void write_block(const cx_alphametic *puzzle, const uint8_t *digits, cx_buffer *out)
{
    uint32_t rows = cx_alpha_row_count(puzzle);
    uint32_t widest = 0;
    for (uint32_t row = 0; row < rows; row++)
        widest = CX_MAX(widest, cx_alpha_row(puzzle, row, rows).numeral.length);
    if (puzzle->paper.form == CX_PAPER_DIVISION)
        widest += puzzle->paper.rows[1].numeral.length + 1;
    if (rows > 0)
        cx_alpha_write_rows(puzzle, digits, widest <= WIDEST_SPACED_ROW, out);
    for (uint32_t e = 0; rows == 0 && e < puzzle->equation_count; e++) {
        const cx_equation *equation = &puzzle->equations[e];
        cx_alpha_write_tokens(puzzle, equation->first_token, equation->end_token, digits, true,
                              out);
        cx_buffer_char(out, '\n');
    }
}

static void write_letters(const cx_alphametic *puzzle, const uint8_t *digits, cx_reply *reply)
{
    for (int letter = 0; letter < puzzle->letter_count; letter++) {
        cx_buffer_char(reply->out, letter % 12 == 0 ? '\n' : ' ');
        write_inked(reply, CX_INK_GIVEN, cx_span_of(puzzle->letters[letter]));
        cx_buffer_char(reply->out, '=');
        cx_reply_ink(reply, CX_INK_FOUND);
        cx_buffer_number(reply->out, digits[letter]);
        cx_reply_ink(reply, CX_INK_PLAIN);
    }
    if (puzzle->letter_count > 0)
        cx_buffer_char(reply->out, '\n');
}

static void show_text(const cx_alphametic *puzzle, const uint8_t *digits, const uint8_t *other,
                      cx_reply *reply)
{
    cx_buffer left = {0};
    cx_buffer right = {0};
    write_block(puzzle, NULL, &left);
    write_block(puzzle, digits, &right);
    write_side_by_side(reply, cx_buffer_view(&left), cx_buffer_view(&right));
    reply->out->failed |= left.failed || right.failed;
    cx_buffer_free(&left);
    cx_buffer_free(&right);
    write_letters(puzzle, digits, reply);
    if (other) {
        cx_buffer_text(reply->out, "Another solution: ");
        cx_alpha_write_tokens(puzzle, 0,
                              puzzle->paper.form == CX_PAPER_NONE ? puzzle->token_count
                                                                  : puzzle->equations[0].end_token,
                              other, true, reply->out);
        cx_buffer_char(reply->out, '\n');
    }
}

/* ---- For programs ---- */

static void show_json(const cx_alphametic *puzzle, const uint8_t *digits, cx_reply *reply)
{
    cx_json *json = &reply->json;
    cx_json_open_object(json, "letters");
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        cx_json_integer(json, puzzle->letters[letter], digits[letter]);
    cx_json_close_object(json);
    if (puzzle->paper.form == CX_PAPER_NONE)
        return;
    cx_json_open_array(json, "working");
    for (uint32_t row = 0; row < puzzle->paper.row_count; row++) {
        cx_numeral numeral = puzzle->paper.rows[row].numeral;
        char text[CX_ALPHA_MAX_WORD_LENGTH];
        for (uint32_t i = 0; i < numeral.length; i++)
            text[i] = cx_digit_char(cx_symbol_value(numeral.symbols[i], digits));
        cx_json_span(json, NULL, (cx_span){text, numeral.length});
    }
    cx_json_close_array(json);
}

void cx_alpha_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                   cx_reply *reply, cx_context *context)
{
    (void)context;
    if (reply->layout == CX_LAYOUT_JSON)
        show_json(cx_as_alphametic(puzzle), solution, reply);
    else
        show_text(cx_as_alphametic(puzzle), solution, other, reply);
}
