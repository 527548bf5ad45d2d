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

/* Counts in a sum that meets the area, and takes its cells out of `unseen`. */
static void count_sum(const cx_primitive *sum, const uint64_t *area, uint64_t *unseen,
                      uint64_t *innies, cx_leftovers *found)
{
    int outies = found->outies.count;
    for (const uint16_t *cell = sum->cells; cell < sum->cells + sum->count; cell++) {
        cx_bitset_remove(unseen, *cell);
        if (!cx_bitset_has(area, *cell))
            leave_over(&found->outies, *cell);
    }
    found->outies.total += sum->total;
    if (found->outies.count > outies)
        return;
    found->innies.total -= sum->total;
    for (int i = 0; i < sum->count; i++)
        cx_bitset_remove(innies, sum->cells[i]);
}

cx_leftovers cx_find_leftovers(const cx_board *board, const cx_primitive *const *sum_of,
                               const uint64_t *area, int houses)
{
    int total = houses * board->size * (board->size + 1) / 2;
    cx_leftovers found = {.innies.total = total, .outies.total = -total};
    size_t words = cx_bitset_words((size_t)cx_board_cells(board));
    uint64_t unseen[CX_BOARD_MAX_CELLS / 64 + 1], innies[CX_BOARD_MAX_CELLS / 64 + 1];
    for (size_t word = 0; word < words; word++)
        unseen[word] = innies[word] = area[word];
    bool covered = true;
    for (size_t word = 0; word < words; word++) {
        while (unseen[word]) {
            const cx_primitive *sum = sum_of[64 * (int)word + cx_bits_first(unseen[word])];
            unseen[word] &= unseen[word] - 1;
            covered &= sum != NULL;
            if (sum)
                count_sum(sum, area, unseen, innies, &found);
        }
        for (uint64_t left = innies[word]; left; left &= left - 1)
            leave_over(&found.innies, 64 * (int)word + cx_bits_first(left));
    }
    if (found.innies.total == total)
        found.innies.count = 0;
    if (!covered)
        found.outies.count = 0;
    return found;
}
