/* A jigsaw's irregular regions, which take the place of the boxes. */
#include "digits/cut.h"
#include "digits/notation.h"
#include "digits/placer.h"

enum {
    SWAPS_FOR_A_CELL = 12,
    SHAKES = 10,
};

bool cx_board_set_regions(cx_board *board, const uint16_t *regions, cx_arena *arena)
{
    board->regions = regions;
    board->box_width = board->box_height = 0;
    return cx_board_add(board, (cx_constraints){&(cx_constraint){.type = &cx_regions_type}, 1},
                        arena);
}

static bool region(const cx_board *board, int number, uint16_t *cells)
{
    for (int cell = 0, count = 0; number < board->size && count < board->size; cell++)
        if (board->regions[cell] == number)
            cells[count++] = (uint16_t)cell;
    return number < board->size;
}

/* ---- Notation: a symbol for each cell ---- */

static bool read_regions(cx_constraint_reader *reader, cx_span text)
{
    cx_board *board = reader->board;
    cx_place place = cx_reader_place(reader, text);
    cx_span symbols[CX_BOARD_MAX_CELLS], names[CX_BOARD_MAX_SIZE];
    int cells = cx_board_cells(board), sizes[CX_BOARD_MAX_SIZE] = {0}, count = 0;
    int written = cx_cut_cells(text, CX_CUT_CHARACTERS, symbols, cells).count;
    if (board->regions)
        return cx_fail(reader->error, place, "this puzzle already has its regions");
    if (written != cells && cx_cut_cells(text, CX_CUT_WORDS, symbols, cells).count != cells)
        return cx_fail(reader->error, place, "the regions name %d cells, but the grid has %d",
                       written, cells);
    uint16_t *regions = CX_NEW(reader->arena, uint16_t, (size_t)cells);
    if (!regions)
        return cx_fail_memory(reader->error);
    for (int cell = 0; cell < cells; cell++) {
        int number = 0;
        while (number < count && !cx_span_equal(names[number], symbols[cell]))
            number++;
        if (number == board->size)
            return cx_fail(reader->error, place, "'%.*s' at %s makes more than %d regions",
                           CX_SPAN_ARGS(cx_text_clip(symbols[cell], 20)),
                           cx_board_cell_name(board, cell).text, board->size);
        if (number == count)
            names[count++] = symbols[cell];
        sizes[number]++;
        regions[cell] = (uint16_t)number;
    }
    for (int number = 0; number < count; number++)
        if (sizes[number] != board->size)
            return cx_fail(reader->error, place, "region %.*s has %d cell%s, but each must have %d",
                           CX_SPAN_ARGS(cx_text_clip(names[number], 20)), sizes[number],
                           cx_plural((uint64_t)sizes[number]), board->size);
    return cx_board_set_regions(board, regions, reader->arena) || cx_fail_memory(reader->error);
}

static void write_regions(const cx_board *board, cx_buffer *out)
{
    cx_buffer_text(out, "regions: ");
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        cx_buffer_char(out, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"[board->regions[cell]]);
    cx_buffer_char(out, '\n');
}

/* ---- Generating ---- */

/*
 * Cuts regions from a path that zigzags through the grid in bands, rightwards through one and back
 * through the next. A size without boxes is odd, so the path leaves each band at the bottom.
 */
static void cut_from_a_path(int size, uint16_t *regions)
{
    int height = 2;
    while ((height + 1) * (height + 1) <= size)
        height++;
    int walked = 0;
    for (int top = 0; top < size; top += height) {
        int rows = CX_MIN(height, size - top);
        for (int step = 0; step < size; step++) {
            int column = top / height % 2 ? size - 1 - step : step;
            for (int i = 0; i < rows; i++) {
                int row = top + (step % 2 ? rows - 1 - i : i);
                regions[row * size + column] = (uint16_t)(walked++ / size);
            }
        }
    }
}

static void trade(uint16_t *regions, int one, int other)
{
    uint16_t number = regions[one];
    regions[one] = regions[other];
    regions[other] = number;
}

/*
 * Trades two cells between neighbouring regions, if each stays in one piece. With a solution, only
 * cells of equal value are traded, so that it remains one.
 */
static void try_a_swap(const cx_clue_placer *placer, uint16_t *regions)
{
    const cx_board *board = placer->board;
    int cell = (int)cx_random_below(placer->random, (uint32_t)cx_board_cells(board));
    int across = cx_board_move(board, cell, cx_neighbours[cx_random_below(placer->random, 4)]);
    if (across < 0 || regions[across] == regions[cell])
        return;
    uint16_t members[CX_BOARD_MAX_SIZE];
    int count = cx_board_flood(board, regions, across, members);
    int partner = members[cx_random_below(placer->random, (uint32_t)count)];
    for (int i = 0; placer->solution && i < count; i++)
        if (placer->solution[members[i]] == placer->solution[cell])
            partner = members[i];
    trade(regions, cell, partner);
    if (cx_board_flood(board, regions, partner, members) < board->size ||
        cx_board_flood(board, regions, cell, members) < board->size)
        trade(regions, cell, partner);
}

static void shake(const cx_clue_placer *placer, uint16_t *regions, int swaps_for_a_cell)
{
    for (int i = 0; i < swaps_for_a_cell * cx_board_cells(placer->board); i++)
        try_a_swap(placer, regions);
}

/*
 * Ragged regions are hard to fill, and often impossible, so regular ones are filled first and then
 * moved around the solution. One solution lets them move only so far, and another lets them move
 * on. Where regular regions have no solution at all, slightly ragged ones may.
 */
static bool place(cx_clue_placer *placer)
{
    cx_board *board = placer->board;
    uint16_t *regions = CX_NEW(placer->arena, uint16_t, (size_t)cx_board_cells(board));
    if (!regions)
        return false;
    if (board->box_width == 0)
        cut_from_a_path(board->size, regions);
    for (int cell = 0; board->box_width > 0 && cell < cx_board_cells(board); cell++)
        regions[cell] = (uint16_t)cx_board_region(board, cell);
    if (!cx_board_set_regions(board, regions, placer->arena))
        return false;
    if (!placer->fill(placer, false)) {
        shake(placer, regions, 1);
        if (!placer->fill(placer, false))
            return false;
    }
    int shakes = 0;
    do
        shake(placer, regions, SWAPS_FOR_A_CELL);
    while (++shakes < SHAKES && placer->fill(placer, true));
    return true;
}

const cx_constraint_type cx_regions_type = {
    .name = "regions",
    .aliases = "region jigsaw irregular",
    .form = CX_FORM_DIVISION,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "region",
    .example = "regions: AAABCABBCCDBCDDD",
    .sentence = "Each outlined region holds every digit once.",
    .variant = "jigsaw",
    .read = read_regions,
    .write = write_regions,
    .house = region,
    .place = place,
};
