#include "formats/links/import.h"

#include <inttypes.h>

#include "formats/text.h"
#include "kinds/stray_clues.h"

bool cx_import_start(cx_import *import, uint64_t size)
{
    cx_context *context = import->context;
    if (size < CX_SUDOKU_MIN_SIZE || size > CX_BOARD_MAX_SIZE)
        return cx_fail_as(&context->error,
                          size > CX_BOARD_MAX_SIZE ? CRUXEL_CODE_OVER_LIMIT : CRUXEL_CODE_BAD_INPUT,
                          import->place,
                          "this grid has %" PRIu64 " row%s, but a sudoku has from %d to the limit "
                          "of %d",
                          size, cx_plural(size), CX_SUDOKU_MIN_SIZE, CX_BOARD_MAX_SIZE);
    import->board = cx_board_of_size((int)size);
    import->clues =
        (cx_constraint_reader){&import->board, context->arena, .error = &context->error};
    for (int cell = 0; cell < cx_board_cells(&import->board); cell++)
        import->marks[cell] = cx_bits_below(import->board.size);
    return true;
}

bool cx_import_value(cx_import *import, int cell, int64_t value, uint64_t *values)
{
    if (value < 1 || value > import->board.size)
        return cx_import_fail(import, "%s has a value that is not a number from 1 to %d",
                              cx_board_cell_name(&import->board, cell).text, import->board.size);
    *values |= cx_bit((int)value - 1);
    return true;
}

int cx_usual_number(const cx_constraint_type *type, int size)
{
    const struct {
        const cx_constraint_type *type;
        int number;
    } usual[] = {{&cx_arrow_type, 1},   {&cx_difference_type, 1},
                 {&cx_ratio_type, 2},   {&cx_modular_type, 3},
                 {&cx_lockout_type, 4}, {&cx_whisper_type, (size + 1) / 2}};
    for (size_t index = 0; index < CX_COUNT_OF(usual); index++)
        if (usual[index].type == type)
            return usual[index].number;
    return 0;
}

bool cx_import_clue(cx_import *import, cx_constraint clue)
{
    if (clue.number == cx_usual_number(clue.type, import->board.size))
        clue.number = 0;
    return cx_take_constraint(&import->clues, clue, import->place);
}

bool cx_import_rule(cx_import *import, const cx_constraint_type *rule)
{
    return cx_import_clue(import, (cx_constraint){.type = rule});
}

bool cx_import_ray(cx_import *import, cx_constraint clue, int first, cx_move step)
{
    uint16_t cells[CX_BOARD_MAX_SIZE];
    clue.cells = cells;
    clue.cell_count = 0;
    for (int cell = first; cell >= 0; cell = cx_board_move(&import->board, cell, step))
        cells[clue.cell_count++] = (uint16_t)cell;
    return cx_import_clue(import, clue);
}

/* ---- Regions ---- */

/* At once, as some clues are sound only where there are boxes. */
bool cx_import_no_boxes(cx_import *import)
{
    return cx_import_commit(import, cx_import_rule(import, &cx_noboxes_type));
}

typedef struct region_list {
    int count;
    int labels[CX_BOARD_MAX_SIZE], sizes[CX_BOARD_MAX_SIZE];
    uint16_t cells[CX_BOARD_MAX_SIZE][CX_BOARD_MAX_SIZE];
} region_list;

/* Numbers the regions by their first cells, as a board does. False if they cannot all be whole. */
static bool list_regions(const cx_board *board, const int *labels, region_list *list, int *odd_cell)
{
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        if (labels[cell] == CX_NO_REGION)
            continue;
        int number = 0;
        while (number < list->count && list->labels[number] != labels[cell])
            number++;
        *odd_cell = cell;
        if (number == board->size || list->sizes[number] == board->size)
            return false;
        list->count = CX_MAX(list->count, number + 1);
        list->labels[number] = labels[cell];
        list->cells[number][list->sizes[number]++] = (uint16_t)cell;
    }
    for (int number = 0; number < list->count; number++) {
        *odd_cell = list->cells[number][0];
        if (list->sizes[number] < board->size)
            return false;
    }
    return true;
}

/* The width of the regions, if they are equal rectangles that tile the board; or 0. */
static int tile_width(const cx_board *board, const region_list *list)
{
    int size = board->size, width = 1;
    while (width < size && list->cells[0][width] == width)
        width++;
    uint16_t tile[CX_BOARD_MAX_SIZE];
    if (size % width != 0)
        return 0;
    for (int number = 0; number < size; number++) {
        cx_board_tile(board, number, width, size / width, tile);
        if (memcmp(tile, list->cells[number], (size_t)size * sizeof *tile) != 0)
            return 0;
    }
    return width;
}

static bool replace_boxes(cx_import *import, const region_list *list)
{
    cx_board *board = &import->board;
    int size = board->size, width = tile_width(board, list);
    if (width == 1 || width == size)
        return cx_import_no_boxes(import);
    if (width > 0) {
        board->box_width = width;
        board->box_height = size / width;
        return true;
    }
    uint16_t *regions = CX_NEW(import->context->arena, uint16_t, (size_t)cx_board_cells(board));
    for (int number = 0; regions && number < size; number++)
        for (int at = 0; at < size; at++)
            regions[list->cells[number][at]] = (uint16_t)number;
    return (regions && cx_board_set_regions(board, regions, import->context->arena)) ||
           cx_fail_memory(&import->context->error);
}

bool cx_import_regions(cx_import *import, const int *labels, bool keeps_boxes)
{
    cx_board *board = &import->board;
    region_list list = {0};
    int odd_cell;
    if (!list_regions(board, labels, &list, &odd_cell))
        return cx_import_fail(import, "the region of %s does not have %d cells, as each must",
                              cx_board_cell_name(board, odd_cell).text, board->size);
    keeps_boxes &= board->box_width > 0;
    if (!keeps_boxes && list.count == board->size)
        return replace_boxes(import, &list);
    bool sound = keeps_boxes || cx_import_no_boxes(import);
    for (int number = 0; sound && number < list.count; number++)
        sound = cx_import_clue(import, (cx_constraint){&cx_zone_type, .cell_count = board->size,
                                                       .cells = list.cells[number]});
    return sound;
}

/* ---- Ending ---- */

bool cx_import_commit(cx_import *import, bool sound)
{
    return cx_finish_constraints(&import->clues, sound);
}

/*
 * As a kind's `rule_names`, but for the sentences of a setter, in which a little killer has an
 * arrow and a diagonal, and a renban line has consecutive digits.
 */
static const char RULES_IN_PROSE[] =
    "antiknight=knight knight knights=knight antiking=king king kings=king "
    "diagonal=diagonal|little|king disjoint windoku=windoku|zone|cage "
    "nonconsecutive=consecutive|nabner|all consecutive=consecutive|difference|ban|nabner|all "
    "killer=cage|sum|little cage=cage|sum|zone|clone cages=cage|sum|zone|clone "
    "thermo thermometer=thermo arrow=arrow|little|greater|imum arrows=arrow|little|greater|imum "
    "renban nabner whisper palindrome zipper lockout entropic modular "
    "kropki=difference|ratio|all quadruple=quad sandwich skyscraper xsums=xsum "
    "littlekiller=little|sum numberedrooms=room clone fortress=imum "
    /* cruxel has none of these */
    "antiqueen queen queens taxicab doubler doublers negator negators yinyang snake "
    "liar wrogn knapp schrödinger";

/* A setter whose program lacks a rule states it only in words. */
static void warn_of_unstated_rule(const cx_import *import)
{
    cx_buffer stated = {0};
    cx_write_constraints(&import->board, &stated);
    cx_span name = cx_unstated_rule(cx_span_of(import->labels.note), RULES_IN_PROSE,
                                    (cx_span){stated.data, stated.size});
    if (name.size > 0 && !stated.failed)
        cx_warn_as(&import->context->warnings, CRUXEL_CODE_LOSS, NULL, NULL, import->place,
                   "the rules text mentions '%.*s', but the puzzle holds no such constraint; if "
                   "that is a rule, this is not the whole puzzle",
                   CX_SPAN_ARGS(cx_text_clip(name, 40)));
    import->context->arena->failed |= stated.failed;
    cx_buffer_free(&stated);
}

const cx_puzzle *cx_import_puzzle(cx_import *import)
{
    cx_arena *arena = import->context->arena;
    if (!cx_join_compound_rules(&import->board, arena))
        return NULL;
    if (import->labels.note)
        warn_of_unstated_rule(import);
    const cx_board *board = cx_board_keep(&import->board, arena);
    uint8_t *givens = CX_NEW(arena, uint8_t, (size_t)cx_board_cells(&import->board));
    cx_sudoku sudoku = cx_sudoku_make(board, givens);
    sudoku.base.labels = cx_clean_labels(import->labels, arena);
    if (!board || !givens || !sudoku.base.labels ||
        !cx_sudoku_keep_marks(&sudoku, givens, import->marks, arena))
        return NULL;
    return cx_arena_copy(arena, &sudoku, sizeof sudoku);
}
