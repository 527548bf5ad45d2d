#include "base/phrase.h"
#include "formats/xd/xd.h"
#include "grid/notation.h"

enum {
    CIRCLED_ONE = 0x2460, /* from here on stand 256 signs that are no letters */
};

typedef struct xd_writer {
    const cx_crossword *crossword;
    cx_rebus_table table;
    bool digits_are_free; /* no cell holds one, so they can stand for rebuses */
    cx_char *cells;
    cx_buffer *out;
} xd_writer;

static cx_char rebus_sign(const xd_writer *xd, int key)
{
    return (cx_char)(xd->digits_are_free && key < 9 ? '1' + key : CIRCLED_ONE + key);
}

static bool stands_for_itself(cx_char letter)
{
    if (letter < 0x80)
        return !cx_is_one_of((char)letter, "#._?*<:");
    return letter <= UINT16_MAX && cx_char_is_letter(letter);
}

static bool reads_back(const char *rebus, cx_arena *arena)
{
    cx_span letters;
    return cx_xd_find_rebus(cx_span_of(cx_phrase(arena, "1=%s", rebus)), '1', &letters) &&
           cx_span_equal(letters, cx_span_of(rebus));
}

static bool choose_signs(xd_writer *xd, cx_context *context)
{
    const cx_grid *grid = &xd->crossword->grid;
    xd->digits_are_free = true;
    for (int index = 0; index < cx_grid_size(grid); index++)
        xd->digits_are_free &= grid->cells[index].letter < '1' || grid->cells[index].letter > '9';
    for (int index = 0; index < cx_grid_size(grid); index++) {
        const cx_cell *cell = &grid->cells[index];
        if (cell->type != CX_CELL_OPEN || stands_for_itself(cell->letter)) {
            xd->cells[index] = cell->letter ? cell->letter : (cx_char) ".#_"[cell->type];
            continue;
        }
        int key = cx_rebus_key(&xd->table, cell, CX_MAX_REBUSES, context->arena);
        if (key < 0 || !reads_back(xd->table.texts[key], context->arena))
            return cx_fail_as(&context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              ".xd cannot hold a rebus with a space or a stray comma, or more than "
                              "%d different ones; "
                              "use .ipuz",
                              CX_MAX_REBUSES);
        xd->cells[index] = rebus_sign(xd, key);
    }
    return true;
}

static void write_metadata(const xd_writer *xd, cx_arena *arena)
{
    const cx_labels *labels = xd->crossword->puzzle.labels;
    const char *const fields[][2] = {
        {"Title", labels->title},
        {"Author", labels->author},
        {"Copyright", labels->copyright},
        {"Difficulty", labels->level},
        {"Locked", cx_locked_names(xd->crossword, arena)},
        {"Form", cx_grid_uses_mark(&xd->crossword->grid, CX_MARK_BARS) ? "barred" : NULL},
        {"Direction", cx_crossword_is_right_to_left(xd->crossword) ? "rtl" : NULL},
    };
    cx_buffer_text(xd->out, "## Metadata\n\n");
    for (size_t index = 0; index < CX_COUNT_OF(fields); index++)
        if (fields[index][1])
            cx_buffer_printf(xd->out, "%s: %s\n", fields[index][0], fields[index][1]);
    for (int key = 0; key < xd->table.count; key++)
        cx_buffer_printf(xd->out, "%s %s=%s%s", key == 0 ? "Rebus:" : "",
                         cx_char_text(rebus_sign(xd, key)).text, xd->table.texts[key],
                         key + 1 == xd->table.count ? "\n" : "");
}

static void write_rows(const xd_writer *xd, const char *heading, bool only_revealed)
{
    const cx_grid *grid = &xd->crossword->grid;
    cx_buffer_printf(xd->out, "\n## %s\n\n", heading);
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        if (!only_revealed || grid->cells[cell].revealed)
            cx_buffer_unicode(xd->out, xd->cells[cell]);
        else
            cx_buffer_char(xd->out, cx_grid_is_open(grid, cell) ? '.' : '#');
        if ((cell + 1) % grid->width == 0)
            cx_buffer_char(xd->out, '\n');
    }
}

/* The format has no escapes, so text that looks like markup is taken for it. */
static const char *clue_text(const cx_clue *clue, cx_name_list *misread, cx_arena *arena)
{
    cx_rich_text rich = cx_clue_rich_text(clue, arena);
    const char *text = cx_rich_text_write(rich, &cx_xd_markup, arena);
    if (strcmp(cx_html_read(cx_xd_to_html(cx_span_of(text), arena), arena).rich.text, rich.text) !=
        0)
        cx_name_clue(misread, clue);
    return text;
}

static void write_clues(const xd_writer *xd, cx_context *context)
{
    cx_name_list misread = {0};
    const cx_grid *grid = &xd->crossword->grid;
    cx_buffer_text(xd->out, "\n## Clues\n");
    for (int index = 0; index < xd->crossword->clue_count; index++) {
        const cx_clue *clue = &xd->crossword->clues[index];
        cx_buffer_printf(
            xd->out, "%s%c%s. %s ~ ", index == 0 || index == grid->across_count ? "\n" : "",
            "AD"[clue->direction], clue -> number, clue_text(clue, &misread, context->arena));
        for (int position = 0; position < clue->cell_count; position++) {
            if (grid->cells[clue->cells[position]].letter)
                cx_cell_write(grid, clue->cells[position], NULL, xd->out);
            else
                cx_buffer_char(xd->out, '.');
        }
        cx_buffer_char(xd->out, '\n');
    }
    cx_warn_of_lost_clues(context, "xd", "a backslash, or other text that it takes for markup",
                          &misread);
}

static void write_notes(const char *notes, cx_buffer *out, cx_context *context)
{
    bool any_heading = false;
    cx_buffer_text(out, "\n## Notes\n\n");
    for (cx_span rest = cx_span_of(notes), line; cx_next_line(&rest, &line);) {
        bool is_heading = cx_span_starts_with(line, "## "),
             is_comment = cx_span_starts_with(line, "<!--");
        cx_buffer_printf(out, "%s%.*s\n",
                         is_heading   ? "\\"
                         : is_comment ? " "
                                      : "",
                         CX_SPAN_ARGS(line));
        any_heading |= is_heading;
    }
    if (any_heading)
        cx_warn_of_loss(context, "xd",
                        "a note that starts with '## ', which gets a backslash before it");
}

bool cx_xd_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context)
{
    const cx_grid *grid = &crossword->grid;
    xd_writer xd = {crossword, .cells = CX_NEW(context->arena, cx_char, (size_t)cx_grid_size(grid)),
                    .out = out};
    if (!xd.cells || !choose_signs(&xd, context))
        return false;

    write_metadata(&xd, context->arena);
    write_rows(&xd, "Grid", false);
    write_clues(&xd, context);
    cx_xd_write_design(grid, out);
    if (cx_grid_uses_mark(grid, CX_MARK_REVEALED))
        write_rows(&xd, "Start", true);
    if (crossword->puzzle.labels->note)
        write_notes(crossword->puzzle.labels->note, out, context);
    return true;
}
