#include "kinds/alphametic/alphametic.h"

#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/equations.h"

#define WIDEST_SPACED_ROW 16 /* in symbols: two blocks of these fit a terminal */

void cx_alpha_write(const cx_puzzle *header, cx_buffer *out)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    uint32_t first = 0;
    if (cx_is_skeleton(puzzle)) {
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
    if (cx_is_skeleton(puzzle))
        return false;
    cx_alpha_write_tokens(puzzle, 0, puzzle->token_count, NULL, false, out);
    return true;
}

/* A skeleton's solution is its top equation. */
static void write_equations(const cx_alphametic *puzzle, const uint8_t *digits, bool spaced,
                            cx_buffer *out)
{
    uint32_t end = cx_is_skeleton(puzzle) ? puzzle->equations[0].end_token : puzzle->token_count;
    cx_alpha_write_tokens(puzzle, 0, end, digits, spaced, out);
}

void cx_alpha_write_solution(const cx_puzzle *header, const void *solution, cx_buffer *out)
{
    write_equations(cx_as_alphametic(header), solution, false, out);
}

/* ---- Showing a solution ---- */

static void write_block(const cx_alphametic *puzzle, const uint8_t *digits, cx_buffer *out)
{
    uint32_t rows = puzzle->paper.row_count, widest = puzzle->paper.column_count;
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

/* The puzzle as it is written on paper, beside the same in digits. */
static const cx_diagram *side_by_side(const cx_alphametic *puzzle, const uint8_t *digits,
                                      cx_context *context)
{
    cx_buffer text = {0};
    write_block(puzzle, NULL, &text);
    write_block(puzzle, digits, &text);
    int lines = 0;
    cx_span line;
    for (cx_span rest = cx_buffer_view(&text); cx_next_line(&rest, &line);)
        lines++;
    cx_diagram *diagram = cx_diagram_new(CX_DIAGRAM_PANELS, 2, lines / 2, context);
    cx_span rest = cx_buffer_view(&text);
    for (int panel = 0; diagram && panel < 2; panel++) {
        for (int row = 0; row < diagram->height && cx_next_line(&rest, &line); row++) {
            cx_ink ink = cx_span_only(line, " -") ? CX_INK_FAINT
                         : panel == 0             ? CX_INK_GIVEN
                                                  : CX_INK_FOUND;
            diagram->cells[2 * row + panel] =
                (cx_diagram_cell){cx_arena_string(context->arena, line), ink, panel};
        }
    }
    context->arena->failed |= text.failed;
    cx_buffer_free(&text);
    return diagram;
}

static void add_working(const cx_alphametic *puzzle, const uint8_t *digits, cx_facts *working)
{
    for (uint32_t row = 0; row < puzzle->paper.row_count; row++) {
        cx_numeral numeral = puzzle->paper.rows[row].numeral;
        char text[CX_ALPHA_MAX_WORD_LENGTH];
        for (uint32_t i = 0; i < numeral.length; i++)
            text[i] = *cx_alpha_symbol_text(puzzle, numeral.symbols[i], digits);
        cx_add_span(working, NULL, (cx_span){text, numeral.length});
    }
}

bool cx_alpha_show(const cx_puzzle *header, const void *solution, const void *other,
                   cx_facts *facts, cx_context *context)
{
    const cx_alphametic *puzzle = cx_as_alphametic(header);
    const uint8_t *digits = solution;
    if (cx_wants(context, CX_DISPLAY))
        cx_add_diagram(facts, side_by_side(puzzle, digits, context));
    cx_facts *letters = cx_add_legend(facts, "letters");
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        cx_add_number(letters, puzzle->letters[letter], digits[letter]);
    if (cx_is_skeleton(puzzle))
        add_working(puzzle, digits, cx_add_list(facts, "working"));
    if (other && cx_wants(context, CX_DISPLAY)) {
        cx_buffer text = {0};
        write_equations(puzzle, other, true, &text);
        cx_buffer_char(&text, '\n');
        cx_add_prose(facts, "Another solution: ");
        cx_set_aspects(cx_add_buffer(facts, NULL, &text), CX_DISPLAY);
    }
    return true;
}
