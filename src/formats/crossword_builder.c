#include "formats/crossword_builder.h"

#include <stdlib.h>

enum {
    MOST_LINKED = 32,
    MOST_EFFORT = 50000000,
};

cx_crossword_builder cx_build_begin(cx_context *context)
{
    return (cx_crossword_builder){
        .context = context, .arena = context->arena, .error = &context->error};
}

const cx_char *cx_build_rows(cx_crossword_builder *builder, cx_lines lines)
{
    const int most = CX_GRID_MAX_SIDE * CX_GRID_MAX_SIDE;
    cx_char *signs = cx_arena_alloc(builder->arena, most * sizeof *signs);
    int width = 0, height = 0, count = 0;
    for (cx_line line; signs && cx_lines_next_raw(&lines, &line);) {
        int length = 0;
        for (cx_span rest = cx_span_trim(line.text); rest.size > 0; length++)
            signs[count++ % most] = cx_next_composed(&rest);
        if (length > 0 && height++ > 0 && length != width) {
            (void)cx_fail(builder->error, cx_line_start(line),
                          "row %d has %d cell%s, but the rows above it have %d", height, length,
                          cx_plural((uint64_t)length), width);
            return NULL;
        }
        width = CX_MAX(width, length);
    }
    bool ok = height > 0
                  ? cx_grid_init(&builder->grid, width, height, builder->arena, builder->error)
                  : signs && cx_fail(builder->error, CX_NOWHERE,
                                     "this file has no grid; it may be cut short");
    return ok ? signs : NULL;
}

bool cx_build_letters(cx_crossword_builder *builder, int cell, cx_span letters)
{
    if (letters.size > CX_FORMAT_MAX_REBUS)
        return cx_fail_limit(builder->error, CX_NOWHERE,
                             "the rebus in %s is past the limit of %d bytes",
                             cx_grid_cell_name(&builder->grid, cell).text, CX_FORMAT_MAX_REBUS);
    const char *line = cx_clean_line(letters, builder->arena);
    return line && cx_cell_set_text(&builder->grid.cells[cell], cx_span_of(line), builder->arena);
}

void cx_build_number(cx_crossword_builder *builder, int cell, cx_span number)
{
    const char *line = cx_clean_line(number, builder->arena);
    cx_span rest = cx_span_of(line ? line : ""), word;
    if (!cx_grid_is_open(&builder->grid, cell) || !cx_next_token(&rest, " ", &word))
        return;
    builder->grid.cells[cell].number =
        cx_arena_string(builder->arena, cx_text_clip(word, CX_NUMBER_MAX_SIZE));
    builder->grid.own_numbers = true;
}

void cx_build_colour(cx_crossword_builder *builder, int cell, cx_span colour)
{
    cx_span_skip(&colour, "#");
    if (cx_span_only(colour, "fF"))
        return;
    cx_grid_shade(&builder->grid, cell);
    bool is_gray = colour.size == 6 && memcmp(colour.data, colour.data + 2, 4) == 0;
    if (!is_gray)
        cx_lose(&builder->losses, "the colours of cells");
}

static int by_number(const void *a, const void *b)
{
    return strcmp((*(const cx_cell *const *)a)->number, (*(const cx_cell *const *)b)->number);
}

bool cx_build_finish_grid(cx_crossword_builder *builder)
{
    cx_grid *grid = &builder->grid;
    int shaded = grid->shaded_count;
    grid->shaded_count = 0;
    for (int index = 0; index < shaded; index++)
        if (cx_grid_is_open(grid, grid->shaded[index]))
            grid->shaded[grid->shaded_count++] = grid->shaded[index];

    for (cx_cell *cell = grid->cells; cell < grid->cells + cx_grid_size(grid); cell++)
        if (cell->type != CX_CELL_OPEN)
            *cell = (cx_cell){.type = cell->type, .bar = {cell->bar[0], cell->bar[1]}};
    builder->numbered = CX_NEW(builder->arena, const cx_cell *, (size_t)cx_grid_size(grid));
    if (builder->arena->failed || !cx_grid_finish(grid, builder->arena))
        return false;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (grid->cells[cell].number)
            builder->numbered[builder->numbered_count++] = &grid->cells[cell];
    qsort(builder->numbered, builder->numbered_count, sizeof *builder->numbered, by_number);
    return true;
}

/* ---- Paths ---- */

void cx_build_path_cell(cx_crossword_builder *builder, int64_t row, int64_t column)
{
    const cx_grid *grid = &builder->grid;
    builder->effort++;
    if (row < 0 || row >= grid->height || column < 0 || column >= grid->width)
        return;
    int cell = (int)(row * grid->width + column);
    if (cx_grid_is_open(grid, cell) && CX_BUFFER_COUNT(&builder->path, int) <= CX_MAX_CLUE_CELLS)
        cx_buffer_add(&builder->path, &cell, sizeof cell);
}

static void path_from(cx_crossword_builder *builder, const cx_slot *slot, int first)
{
    int last = cx_slot_cell(slot, slot->length - 1);
    for (int cell = first; cell <= last; cell += slot->step)
        cx_build_path_cell(builder, cell / builder->grid.width, cell % builder->grid.width);
}

/* Of several cells with that number, it is the one that starts an entry this way. Else -1. */
static int cell_numbered(cx_crossword_builder *builder, cx_span number, cx_direction direction)
{
    char text[CX_NUMBER_MAX_SIZE + 2] = {0};
    memcpy(text, number.data, CX_MIN(number.size, sizeof text - 1));
    const cx_cell *key = &(cx_cell){.number = text}, **all = builder->numbered;
    const cx_cell **first = bsearch(&key, all, builder->numbered_count, sizeof *all, by_number);
    if (!first)
        return -1;
    while (first > all && by_number(first - 1, &key) == 0)
        first--;
    int found = (int)(*first - builder->grid.cells), count = 0, starts = 0;
    for (; first < all + builder->numbered_count && by_number(first, &key) == 0; first++, count++) {
        int cell = (int)(*first - builder->grid.cells);
        if (cx_grid_starts_slot(&builder->grid, cell, direction) && ++starts == 1)
            found = cell;
    }
    builder->effort += (uint64_t)count;
    return count == 1 || starts == 1 ? found : -1;
}

void cx_build_path_number(cx_crossword_builder *builder, cx_direction direction, cx_span number)
{
    const cx_grid *grid = &builder->grid;

    /* In "2-3", the second number is where the entry ends. */
    const char *dash = cx_span_find_any(number, "-");
    cx_span rest = dash ? cx_span_between(number.data, dash) : number, part;
    for (int count = 0; count < MOST_LINKED && builder->effort < MOST_EFFORT &&
                        cx_next_token(&rest, " /,&+", &part);
         count++) {
        int cell = cell_numbered(builder, part, direction);
        int slot = cell >= 0 ? grid->cells[cell].slot[direction] : cx_grid_find_slot(grid, part);
        if (cell >= 0 && count > 0 && !cx_grid_starts_slot(grid, cell, direction) &&
            cx_grid_starts_slot(grid, cell, !direction))
            slot = grid->cells[cell].slot[!direction];
        /* Only a puzzle's own numbers can start an answer in the middle of a slot. */
        if (slot != CX_NO_SLOT &&
            (cell < 0 || cell == grid->slots[slot].first || grid->own_numbers))
            path_from(builder, &grid->slots[slot], cell >= 0 ? cell : grid->slots[slot].first);
    }
}

/* Takes the next letter or digit in upper case, or gives 0. */
static cx_char next_letter(cx_span *rest)
{
    while (rest->size > 0) {
        cx_char c = cx_next_composed(rest);
        if (cx_char_is_letter(c) || (c >= '0' && c <= '9'))
            return cx_char_unaccented(cx_char_upper(c));
    }
    return 0;
}

/* Takes a cell's letters off the front of an answer, if they are there. */
static bool take_cell(const cx_cell *cell, cx_span *answer)
{
    cx_span letters = cx_span_of(CX_CELL_TEXT(cell, cell->letter));
    for (cx_char c; (c = next_letter(&letters));)
        if (c != next_letter(answer))
            return false;
    return cell->letter != 0;
}

bool cx_build_path_spells(cx_crossword_builder *builder, cx_span answer)
{
    size_t count = CX_BUFFER_COUNT(&builder->path, int);
    for (size_t index = 0; index < count; index++) {
        const cx_cell *cell = &builder->grid.cells[CX_BUFFER_ITEMS(&builder->path, int)[index]];
        if (!take_cell(cell, &answer))
            return !cell->letter;
    }
    return count > 0 && !next_letter(&answer);
}

bool cx_build_path_answer(cx_crossword_builder *builder, cx_span answer)
{
    const cx_grid *grid = &builder->grid;
    const cx_slot *found = NULL;
    int count = 0;
    for (int index = 0;
         index < grid->slot_count && answer.size > 0 && builder->effort < MOST_EFFORT; index++) {
        const cx_slot *slot = &grid->slots[index];
        cx_span rest = answer;
        int taken = 0;
        while (taken < slot->length && take_cell(&grid->cells[cx_slot_cell(slot, taken)], &rest))
            taken++;
        if (taken == slot->length && !next_letter(&rest) && ++count == 1)
            found = slot;
        builder->effort += (uint64_t)(rest.data - answer.data) + 1;
    }
    if (count == 1) {
        builder->path.size = 0;
        path_from(builder, found, found->first);
    }
    return count == 1;
}

cx_direction cx_build_path_direction(const cx_crossword_builder *builder)
{
    const int *cells = CX_BUFFER_ITEMS(&builder->path, int);
    bool down = CX_BUFFER_COUNT(&builder->path, int) > 1 &&
                (cells[1] - cells[0]) % builder->grid.width == 0;
    return down ? CX_DOWN : CX_ACROSS;
}

/* ---- Clues ---- */

cx_rich_text cx_build_html(cx_crossword_builder *builder, cx_span html)
{
    const char *line = cx_clean_line(html, builder->arena);
    cx_html read = cx_html_read(cx_span_of(line ? line : ""), builder->arena);
    if (read.has_more)
        cx_lose(&builder->losses, CX_LOST_MARKUP);
    return read.rich;
}

bool cx_build_clue(cx_crossword_builder *builder, cx_direction direction, cx_span number,
                   cx_rich_text text, cx_span enumeration)
{
    size_t count = CX_BUFFER_COUNT(&builder->path, int);
    builder->path.size = 0;
    builder->clue_cells += count;
    if (builder->effort >= MOST_EFFORT)
        return cx_fail(builder->error, CX_NOWHERE,
                       "this file is damaged: its clues do not fit its grid");
    if (!cx_clues_fit(CX_BUFFER_COUNT(&builder->clues, cx_clue) + 1, builder->clue_cells,
                      builder->error))
        return false;

    cx_clue clue = {
        .number = number.size > 0 ? cx_clean_line(number, builder->arena) : NULL,
        .enumeration = enumeration.size > 0 ? cx_clean_line(enumeration, builder->arena) : NULL,
    };
    cx_clue_set_text(&clue, text, builder->arena);
    bool placed = cx_clue_set_cells(&clue, &builder->grid, CX_BUFFER_ITEMS(&builder->path, int),
                                    (int)count, builder->arena);
    clue.direction = direction;
    cx_buffer_add(&builder->clues, &clue, sizeof clue);
    builder->arena->failed |= builder->path.failed || builder->clues.failed;
    return placed && !builder->arena->failed;
}

bool cx_build_slot_clue(cx_crossword_builder *builder, int slot, cx_rich_text text)
{
    path_from(builder, &builder->grid.slots[slot], builder->grid.slots[slot].first);
    return cx_build_clue(builder, builder->grid.slots[slot].direction, cx_span_of(""), text,
                         cx_span_of(""));
}

static void warn(cx_crossword_builder *builder, const cx_crossword *crossword)
{
    cx_name_list unplaced = {0};
    for (int index = 0; index < crossword->clue_count; index++)
        if (crossword->clues[index].cell_count == 0 && crossword->clues[index].text[0])
            cx_name_clue(&unplaced, &crossword->clues[index]);
    if (unplaced.count > 0)
        cx_warn(&builder->context->warnings, NULL, CX_NOWHERE,
                "the file does not say which answers these clues have, so they are listed with "
                "none: %s",
                cx_name_list_text(&unplaced));
    cx_warn_of_unread(builder->context, &builder->losses);
}

static const cx_puzzle *build(cx_crossword_builder *builder)
{
    const cx_labels *labels = cx_clean_labels(builder->labels, builder->arena);
    cx_crossword *crossword = cx_crossword_new(&builder->grid, labels, builder->arena);
    if (!crossword ||
        !cx_crossword_set_clues(crossword, CX_BUFFER_ITEMS(&builder->clues, cx_clue),
                                CX_BUFFER_COUNT(&builder->clues, cx_clue), builder->arena))
        return NULL;
    cx_span rest = cx_span_of(builder->locked ? builder->locked : "");
    for (cx_span name; cx_next_token(&rest, " ,", &name);)
        (void)cx_crossword_lock(crossword, name, builder->arena);
    warn(builder, crossword);
    return &crossword->puzzle;
}

const cx_puzzle *cx_build_end(cx_crossword_builder *builder, bool ok)
{
    const cx_puzzle *puzzle = ok ? build(builder) : NULL;
    cx_buffer_free(&builder->clues);
    cx_buffer_free(&builder->path);
    return !builder->arena->failed || cx_fail_memory(builder->error) ? puzzle : NULL;
}
