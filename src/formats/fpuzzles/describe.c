/* The rules text of a written puzzle. */
#include "digits/draw.h"
#include "formats/fpuzzles/keys.h"

void cx_write_with_number(const char *text, int number, cx_buffer *out)
{
    for (; *text; text++) {
        if (*text != '#')
            cx_buffer_char(out, *text);
        else if (number < 0)
            cx_buffer_text(out, "the number on the line");
        else
            cx_buffer_number(out, (uint64_t)number);
    }
}

static void describe_in_own_words(cx_constraints clues, const cx_board *board, cx_buffer *out)
{
    cx_arena arena = {0};
    cx_prose rule = {.language = CX_ENGLISH};
    cx_describe_type(clues, board, &rule);
    const char *text = cx_prose_keep(&rule, &arena);
    cx_buffer_char(out, '\n');
    cx_buffer_span(out, cx_span_trim(cx_span_of(text ? text : "")));
    out->failed |= !text;
    cx_arena_free(&arena);
}

/* The bands are not always equal. */
static void describe_bands(int size, cx_buffer *out)
{
    cx_buffer_printf(out, " Low is up to %d, and high is from %d.", (size + 2) / 3,
                     (2 * size + 2) / 3 + 1);
}

/* A type has a sentence for each look that it has in this puzzle. */
static void describe_type(cx_constraints clues, const cx_board *board, cx_buffer *out)
{
    const cx_fpuzzles_key *said[2] = {0};
    for (int index = 0, count = 0; index < clues.count && count < (int)CX_COUNT_OF(said); index++) {
        bool is_own;
        const cx_fpuzzles_key *key = cx_fpuzzles_key_for(&clues.items[index], board, &is_own);
        if (count > 0 && key == said[0])
            continue;
        said[count++] = key;
        if (!key || !key->sentence) {
            describe_in_own_words(clues, board, out);
            continue;
        }
        cx_buffer_char(out, '\n');
        cx_write_with_number(key->sentence, cx_shared_number(key, board), out);
        if (key->type == &cx_entropic_type)
            describe_bands(board->size, out);
    }
}

static bool has_pencil_marks(const cx_board *board, const uint64_t *marks)
{
    for (int cell = 0; marks && cell < cx_board_cells(board); cell++)
        if (!cx_bits_single(marks[cell]) && marks[cell] != cx_bits_below(board->size))
            return true;
    return false;
}

void cx_fpuzzles_describe(const cx_board *board, const uint64_t *marks, cx_buffer *out)
{
    cx_buffer_printf(out, "Put the digits 1 to %d once in each row%s.", board->size,
                     board->regions     ? ", column and outlined region"
                     : board->box_width ? ", column and box"
                                        : " and column");
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);) {
        const cx_constraint_type *type = some.items->type;
        if (type->form == CX_FORM_CLUE || (type->form == CX_FORM_RULE && type != &cx_noboxes_type))
            describe_type(some, board, out);
    }
    if (has_pencil_marks(board, marks))
        cx_buffer_text(out, "\nA cell that starts with small digits holds one of them.");
}
