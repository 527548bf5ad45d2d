/* Gathers the sums of a board. */
#include "digits/leftovers.h"
#include "kinds/sudoku/explain/sums.h"

enum {
    MOST_LEFT_OVER = 8 /* cells in a sum of innies or outies */
};

typedef struct sum_gathering {
    const cx_pencil *pencil;
    cx_arena *arena;
    cx_sums *sums;
    const cx_primitive **sum_of;
} sum_gathering;

static void add_sum(sum_gathering *into, cx_sum sum)
{
    size_t count = (size_t)sum.count;
    sum.cells = cx_arena_copy(into->arena, sum.cells, count * sizeof(uint16_t));
    sum.view = (cx_sum_view){.empty_count = -1,
                             .options = CX_NEW(into->arena, uint64_t, count),
                             .supported = CX_NEW(into->arena, uint64_t, count)};
    (void)CX_APPEND(into->arena, into->sums->items, into->sums->count, sum);
}

static void add_leftover(sum_gathering *into, cx_sum_origin origin, cx_area area,
                         const cx_leftover *rest)
{
    if (rest->count > 0 && rest->count <= MOST_LEFT_OVER)
        add_sum(into, (cx_sum){origin, area, rest->cells, rest->count, .total = rest->total});
}

static void add_area(sum_gathering *into, cx_area area)
{
    const cx_pencil *pencil = into->pencil;
    cx_cells inside = {{0}};
    for (int house = area.first; house <= area.last; house++)
        if (area.is_run || house == area.first || house == area.last)
            for (int i = 0; i < pencil->size; i++)
                cx_bitset_add(inside.bits, pencil->houses[house].cells[i]);
    cx_leftovers found =
        cx_find_leftovers(pencil->board, into->sum_of, inside.bits, cx_area_houses(area));
    add_leftover(into, CX_FROM_INNIES, area, &found.innies);
    add_leftover(into, CX_FROM_OUTIES, area, &found.outies);
}

/* The smaller areas come first, being easier to add up. */
static void add_areas(sum_gathering *into)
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

bool cx_sums_gather(cx_sums *sums, const cx_pencil *pencil, cx_arena *arena)
{
    const cx_model *model = &pencil->model;
    sum_gathering into = {pencil, arena, sums, cx_sums_by_cell(model, arena)};
    if (!into.sum_of)
        return false;
    for (int i = 0; i < model->primitive_count; i++) {
        const cx_primitive *sum = &model->primitives[i];
        if (sum->type == &cx_sum_of)
            add_sum(&into, (cx_sum){.cells = sum->cells,
                                    .count = sum->count,
                                    .total = sum->total,
                                    .noun = sum->source->type->noun});
    }
    sums->cage_count = sums->count;
    add_areas(&into);
    return !arena->failed;
}
