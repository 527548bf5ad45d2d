/* Gathers the sums of a board. */
#include "kinds/sudoku/explain/sums.h"

enum {
    MOST_LEFT_OVER = 8 /* cells in a sum of innies or outies */
};

typedef struct gathering {
    const cx_pencil *pencil;
    cx_arena *arena;
    cx_buffer sums;
    const cx_cage **cage_of; /* for each cell, among cages with sums that do not overlap */
} gathering;

typedef struct left_over {
    uint16_t cells[MOST_LEFT_OVER];
    int count, total;
} left_over;

static void add_sum(gathering *into, cx_sum sum)
{
    size_t count = (size_t)sum.count;
    sum.cells = cx_arena_copy(into->arena, sum.cells, count * sizeof(uint16_t));
    sum.view = (cx_sum_view){.empty_count = -1,
                             .options = CX_NEW(into->arena, uint64_t, count),
                             .supported = CX_NEW(into->arena, uint64_t, count)};
    into->sums.failed |= !sum.cells || !sum.view.options || !sum.view.supported;
    cx_buffer_add(&into->sums, &sum, sizeof sum);
}

static void add_cage(gathering *into, const cx_cage *cage)
{
    add_sum(into, (cx_sum){.cells = cage->cells, .count = cage->cell_count, .total = cage->sum});
    for (int i = 0; i < cage->cell_count; i++)
        if (into->cage_of[cage->cells[i]])
            return;
    for (int i = 0; i < cage->cell_count; i++)
        into->cage_of[cage->cells[i]] = cage;
}

static void leave_over(left_over *rest, int cell)
{
    if (rest->count < MOST_LEFT_OVER)
        rest->cells[rest->count] = (uint16_t)cell;
    rest->count++;
}

static void add_left_over(gathering *into, cx_sum_origin origin, cx_area area,
                          const left_over *rest)
{
    if (rest->count > 0 && rest->count <= MOST_LEFT_OVER)
        add_sum(into, (cx_sum){origin, area, rest->cells, rest->count, rest->total, {0}});
}

/* Counts a cage in at the first of its cells in the area. Returns whether it lies within. */
static bool count_cage(const cx_cage *cage, int cell, const cx_cells *inside, left_over *innies,
                       left_over *outies)
{
    bool within = true, first = true;
    for (int i = 0; i < cage->cell_count; i++) {
        bool is_inside = cx_bitset_has(inside->bits, cage->cells[i]);
        within &= is_inside;
        first &= !is_inside || cage->cells[i] >= cell;
    }
    for (int i = 0; first && i < cage->cell_count; i++)
        if (!cx_bitset_has(inside->bits, cage->cells[i]))
            leave_over(outies, cage->cells[i]);
    outies->total += first ? cage->sum : 0;
    innies->total -= first && within ? cage->sum : 0;
    return within;
}

static void add_area(gathering *into, cx_area area)
{
    const cx_pencil *pencil = into->pencil;
    cx_cells inside = {{0}};
    for (int house = area.first; house <= area.last; house++)
        if (area.is_run || house == area.first || house == area.last)
            for (int i = 0; i < pencil->size; i++)
                cx_bitset_add(inside.bits, pencil->houses[house].cells[i]);
    int total = cx_area_total(pencil, area);
    left_over innies = {.total = total}, outies = {.total = -total};
    bool covered = true;
    CX_EACH_CELL (cell, pencil, inside.bits) {
        const cx_cage *cage = into->cage_of[cell];
        covered &= cage != NULL;
        if (!cage || !count_cage(cage, cell, &inside, &innies, &outies))
            leave_over(&innies, cell);
    }
    if (innies.total < total)
        add_left_over(into, CX_FROM_INNIES, area, &innies);
    if (covered)
        add_left_over(into, CX_FROM_OUTIES, area, &outies);
}

/* The smaller areas come first, being easier to add up. */
static void add_areas(gathering *into)
{
    int size = into->pencil->size;
    for (int house = 0; house < into->pencil->house_count; house++)
        add_area(into, (cx_area){house, house, true});
    for (int lines = 2; lines < size; lines++)
        for (int first = 0; first < 2 * size; first++)
            if (first % size + lines <= size)
                add_area(into, (cx_area){first, first + lines - 1, true});
    for (int first = 2 * size; first < 3 * size; first++)
        for (int last = first + 1; last < 3 * size; last++)
            add_area(into, (cx_area){first, last, false});
}

cx_sums *cx_sums_gather(const cx_pencil *pencil, cx_arena *arena)
{
    const cx_board *board = pencil->board;
    gathering into = {
        pencil, arena, {0}, CX_NEW(arena, const cx_cage *, (size_t)pencil->cell_count)};
    cx_sums *sums = CX_NEW(arena, cx_sums, 1);
    if (!sums || !into.cage_of)
        return NULL;
    for (int cage = 0; cage < board->cage_count; cage++)
        if (board->cages[cage].sum > 0)
            add_cage(&into, &board->cages[cage]);
    sums->cage_count = (int)CX_BUFFER_COUNT(&into.sums, cx_sum);
    add_areas(&into);
    sums->count = (int)CX_BUFFER_COUNT(&into.sums, cx_sum);
    cx_span gathered = cx_buffer_view(&into.sums);
    sums->items = into.sums.failed ? NULL : cx_arena_copy(arena, gathered.data, gathered.size);
    cx_buffer_free(&into.sums);
    return sums->items ? sums : NULL;
}
