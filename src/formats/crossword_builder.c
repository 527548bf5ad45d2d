#include "formats/crossword_builder.h"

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
    return !builder->arena->failed && cx_grid_finish(grid, builder->arena);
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

static int cell_numbered(cx_crossword_builder *builder, cx_span number)
{
    int size = cx_grid_size(&builder->grid);
    for (int step = 0; step < size && builder->effort++ < MOST_EFFORT; step++) {
        int cell = (builder->last_found + step) % size;
        const char *own = builder->grid.cells[cell].number;
        if (own && own[0] == number.data[0] && cx_span_equal(cx_span_of(own), number))
            return builder->last_found = cell;
    }
    return -1;
}

void cx_build_path_number(cx_crossword_builder *builder, cx_direction direction, cx_span number)
{
    const cx_grid *grid = &builder->grid;

    /* In "2-3", the second number is where the entry ends. */
    const char *dash = cx_span_find_any(number, "-");
    cx_span rest = dash ? cx_span_between(number.data, dash) : number, part;
    for (int count = 0; count < MOST_LINKED && cx_next_token(&rest, " /,&+", &part); count++) {
        int cell = cell_numbered(builder, part);
        int slot = cell >= 0 ? grid->cells[cell].slot[direction] : cx_grid_find_slot(grid, part);
        if (cell >= 0 && count > 0 && !cx_grid_starts_slot(grid, cell, direction) &&
            cx_grid_starts_slot(grid, cell, !direction))
            slot = grid->cells[cell].slot[!direction];
        if (slot != CX_NO_SLOT)
            path_from(builder, &grid->slots[slot], cell >= 0 ? cell : grid->slots[slot].first);
    }
}

cx_direction cx_build_path_direction(const cx_crossword_builder *builder)
{
    const int *cells = CX_BUFFER_ITEMS(&builder->path, int);
    bool down = CX_BUFFER_COUNT(&builder->path, int) > 1 &&
                (cells[1] - cells[0]) % builder->grid.width == 0;
    return down ? CX_DOWN : CX_ACROSS;
}

/* ---- Clues ---- */

bool cx_build_clue(cx_crossword_builder *builder, cx_direction direction, cx_span number,
                   cx_span text, cx_span enumeration)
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
        .text = cx_clean_line(text, builder->arena),
        .enumeration = enumeration.size > 0 ? cx_clean_line(enumeration, builder->arena) : NULL,
    };
    bool placed = cx_clue_set_cells(&clue, &builder->grid, CX_BUFFER_ITEMS(&builder->path, int),
                                    (int)count, builder->arena);
    clue.direction = direction;
    cx_buffer_add(&builder->clues, &clue, sizeof clue);
    builder->arena->failed |= builder->path.failed || builder->clues.failed;
    return placed && !builder->arena->failed;
}

bool cx_build_slot_clue(cx_crossword_builder *builder, int slot, cx_span text)
{
    path_from(builder, &builder->grid.slots[slot], builder->grid.slots[slot].first);
    return cx_build_clue(builder, builder->grid.slots[slot].direction, cx_span_of(""), text,
                         cx_span_of(""));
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
    for (cx_span name; cx_next_token(&rest, " ,", &name);) {
        int slot = cx_grid_find_slot(&builder->grid, name);
        if (slot != CX_NO_SLOT)
            crossword->locked[slot] = true;
    }
    return &crossword->puzzle;
}

const cx_puzzle *cx_build_end(cx_crossword_builder *builder, bool ok)
{
    const cx_puzzle *puzzle = ok ? build(builder) : NULL;
    cx_buffer_free(&builder->clues);
    cx_buffer_free(&builder->path);
    return !builder->arena->failed || cx_fail_memory(builder->error) ? puzzle : NULL;
}
