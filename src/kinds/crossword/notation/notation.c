#include "kinds/crossword/notation/notation.h"

#include "grid/notation.h"
#include "kinds/margins.h"
#include "table/table.h"

static bool is_detail(cx_span line)
{
    return cx_line_is_clue(line) || cx_grid_is_marks(line) || cx_line_has_key(line, "locked", NULL);
}

/* ---- Recognising ---- */

/* Away from the grid it must name a cell or an entry, unlike "Clues: 24" or "Numbers: 12, 34". */
static bool is_sure_detail(cx_span line)
{
    int row, column;
    if (!is_detail(line))
        return false;
    for (cx_span word; cx_next_token(&line, " \t,;:-", &word);)
        if (cx_looks_like_slot(word) || cx_span_is_among(word, "across down") ||
            cx_parse_cell_name(cx_span_strip_end(word, "RBLTADrbltad"), &row, &column))
            return true;
    return false;
}

bool cx_crossword_skip_detail(cx_lines *lines)
{
    return cx_lines_take(lines, is_sure_detail);
}

/* Takes what could be further rows of a grid on one line, so that it is not read without them. */
static void skip_further_rows(cx_span grid, cx_lines *lines)
{
    cx_span first;
    cx_line line;
    cx_next_token(&grid, "/", &first);
    for (cx_lines ahead = *lines; cx_lines_next(&ahead, &line) && line.text.size == first.size &&
                                  cx_span_find_any(line.text, "._") &&
                                  !cx_span_find_any(line.text, "/ 0123456789");)
        *lines = ahead;
}

/* Whatever touches the rows or their details is a comment, or a fault for the parser to report. */
cx_match cx_crossword_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    cx_grid_survey survey;
    cx_span text = lines->rest;
    if (!cx_grid_scan(lines, options->block, &survey) || (survey.is_numeric && !named))
        return CX_MATCH_NONE;
    if (survey.is_one_line) {
        skip_further_rows(text, lines);
        return survey.is_even ? CX_MATCH_WHOLE : CX_MATCH_WEAK;
    }
    cx_lines ahead = *lines;

    /* One row could be a title, but not under a `kind:` line and above a crossword's details. */
    bool is_sure = survey.rows > 1 || (named && cx_crossword_skip_detail(&ahead));
    do {
        cx_lines_skip(&ahead, cx_is_in_paragraph);
        *lines = ahead;
    } while (cx_lines_skip(&ahead, cx_is_blank_or_comment) && cx_lines_take(&ahead, is_detail));
    return is_sure ? CX_MATCH_OPEN : CX_MATCH_WEAK;
}

/* ---- Parsing ---- */

static bool read_marks(cx_grid *grid, cx_lines lines, cx_context *context)
{
    bool any = false;
    for (cx_line line; cx_lines_next_filled(&lines, &line);) {
        if (!cx_grid_is_marks(line.text))
            continue;
        if (!cx_grid_read_marks(grid, line, context->arena, &context->error))
            return false;
        any = true;
    }
    return !any || cx_grid_finish(grid, context->arena) || cx_fail_memory(&context->error);
}

static bool read_locked(cx_crossword *crossword, cx_line line, cx_span names, cx_context *context)
{
    for (cx_span name; cx_next_token(&names, " \t,;", &name);)
        if (!cx_crossword_lock(crossword, name, context->arena))
            return cx_fail(&context->error, cx_place_in(line, name.data),
                           "the grid has no entry '%.*s' to lock; entries are named like 17A, and "
                           "open cells like r2c5",
                           CX_SPAN_ARGS(cx_text_clip(name, 40)));
    return !context->arena->failed || cx_fail_memory(&context->error);
}

/* Lines that could be rows are only left over because a later one is not, so that is blamed. */
static bool refuse_line(const cx_grid *grid, cx_line line, cx_lines below, cx_error *error)
{
    for (cx_line next; cx_text_length(cx_span_trim(line.text)) == (size_t)grid->width &&
                       cx_lines_next_filled(&below, &next) && !is_detail(next.text);)
        line = next;
    cx_span text = cx_span_trim(line.text);
    size_t length = cx_text_length(text);
    if (!cx_span_find_any(text, " \t:,;") && length != (size_t)grid->width)
        return cx_fail(error, cx_line_start(line),
                       "this row has %zu cell%s, but the rows above it have %d", length,
                       cx_plural(length), grid->width);
    return cx_fail(error, cx_line_start(line),
                   "'%.*s' is neither a row of %d cell%s nor a bars:, circles:, shaded:, locked: "
                   "or clue line",
                   CX_SPAN_ARGS(cx_text_clip(text, 40)), grid->width,
                   cx_plural((uint64_t)grid->width));
}

static bool read_details(cx_crossword *crossword, cx_lines lines, cx_buffer *clues,
                         size_t *cell_count, cx_context *context)
{
    cx_error *error = &context->error;
    for (cx_line line; cx_lines_next_filled(&lines, &line);) {
        cx_span names;
        cx_clue clue;
        if (cx_line_is_clue(line.text)) {
            if (!cx_clue_read(&clue, &crossword->grid, line, context->arena, error))
                return false;
            cx_buffer_add(clues, &clue, sizeof clue);
            *cell_count += (size_t)clue.cell_count;
            if (!cx_clues_fit(CX_BUFFER_COUNT(clues, cx_clue), *cell_count, error))
                return false;
        } else if (cx_line_has_key(line.text, "locked", &names)) {
            if (!read_locked(crossword, line, names, context))
                return false;
        } else if (!cx_grid_is_marks(line.text) && !cx_is_blank_or_comment(line.text)) {
            return refuse_line(&crossword->grid, line, lines, error);
        }
    }
    return true;
}

static bool precedes_rows(cx_span line)
{
    return line.size == 0 || is_detail(line) || cx_grid_is_comment(line);
}

const cx_puzzle *cx_crossword_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_grid grid;
    cx_lines above = lines;
    cx_lines_skip(&lines, precedes_rows);
    above.rest = cx_span_between(above.rest.data, lines.rest.data);
    if (!cx_grid_read(&grid, &lines, context->options->block, context->arena, &context->warnings,
                      &context->error) ||
        !read_marks(&grid, above, context) || !read_marks(&grid, lines, context))
        return NULL;
    cx_crossword *crossword = cx_crossword_new(&grid, labels, context->arena);
    cx_buffer clues = {0};
    size_t cell_count = 0;
    bool ok = crossword && read_details(crossword, above, &clues, &cell_count, context) &&
              read_details(crossword, lines, &clues, &cell_count, context) &&
              ((!clues.failed &&
                cx_crossword_set_clues(crossword, CX_BUFFER_ITEMS(&clues, cx_clue),
                                       CX_BUFFER_COUNT(&clues, cx_clue), context->arena)) ||
               cx_fail_memory(&context->error));
    cx_buffer_free(&clues);
    return ok && cx_crossword_take_clues(crossword, NULL, &context->warnings, context)
               ? &crossword->puzzle
               : NULL;
}

/* ---- Writing ---- */

static void write_locks_and_clues(const cx_crossword *crossword, cx_buffer *out)
{
    const cx_grid *grid = &crossword->grid;
    cx_arena arena = {0};
    const char *locked = cx_locked_names(crossword, &arena);
    if (locked)
        cx_buffer_printf(out, "locked: %s\n", locked);
    out->failed |= arena.failed;
    cx_arena_free(&arena);
    for (int index = 0; index < crossword->clue_count; index++)
        cx_clue_write(&crossword->clues[index], grid, out);
}

void cx_crossword_write_details(const cx_crossword *crossword, cx_buffer *out)
{
    cx_grid_write_marks(&crossword->grid, out);
    write_locks_and_clues(crossword, out);
}

void cx_crossword_write(const cx_puzzle *puzzle, cx_buffer *out)
{
    cx_grid_write(&cx_as_crossword(puzzle)->grid, out);
    write_locks_and_clues(cx_as_crossword(puzzle), out);
}

bool cx_crossword_write_line(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    const cx_grid *grid = &crossword->grid;
    if (crossword->clue_count > 0 || cx_crossword_has_locks(crossword) || cx_grid_has_marks(grid))
        return false;
    cx_grid_write_line(grid, out);
    return true;
}
