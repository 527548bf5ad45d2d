#include "digits/leftovers.h"

const cx_primitive **cx_sums_by_cell(const cx_model *model, cx_arena *arena)
{
    const cx_primitive **sum_of =
        CX_NEW(arena, const cx_primitive *, (size_t)cx_board_cells(model->board));
    for (int number = 0; sum_of && number < model->primitive_count; number++) {
        const cx_primitive *sum = &model->primitives[number];
        bool is_free = sum->type == &cx_sum_of;
        for (int i = 0; is_free && i < sum->count; i++)
            is_free = !sum_of[sum->cells[i]];
        for (int i = 0; is_free && i < sum->count; i++)
            sum_of[sum->cells[i]] = sum;
    }
    return sum_of;
}

static void leave_over(cx_leftover *rest, int cell)
{
    if (rest->count < CX_BOARD_MAX_SIZE)
        rest->cells[rest->count] = (uint16_t)cell;
    rest->count++;
}

/* Counts a sum in at the first of its cells in the area. Returns whether it lies within. */
static bool count_sum(const cx_primitive *sum, int cell, const uint64_t *area, cx_leftovers *found)
{
    bool within = true, first = true;
    for (int i = 0; i < sum->count; i++) {
        bool is_inside = cx_bitset_has(area, sum->cells[i]);
        within &= is_inside;
        first &= !is_inside || sum->cells[i] >= cell;
    }
    for (int i = 0; first && i < sum->count; i++)
        if (!cx_bitset_has(area, sum->cells[i]))
            leave_over(&found->outies, sum->cells[i]);
    found->outies.total += first ? sum->total : 0;
    found->innies.total -= first && within ? sum->total : 0;
    return within;
}

cx_leftovers cx_find_leftovers(const cx_board *board, const cx_primitive *const *sum_of,
                               const uint64_t *area, int houses)
{
    int total = houses * board->size * (board->size + 1) / 2;
    cx_leftovers found = {.innies.total = total, .outies.total = -total};
    bool covered = true;
    for (size_t word = 0; word < cx_bitset_words((size_t)cx_board_cells(board)); word++) {
        for (uint64_t left = area[word]; left; left &= left - 1) {
            int cell = 64 * (int)word + cx_bits_first(left);
            covered &= sum_of[cell] != NULL;
            if (!sum_of[cell] || !count_sum(sum_of[cell], cell, area, &found))
                leave_over(&found.innies, cell);
        }
    }
    if (found.innies.total == total)
        found.innies.count = 0;
    if (!covered)
        found.outies.count = 0;
    return found;
}
