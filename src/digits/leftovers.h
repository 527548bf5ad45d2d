/*
 * What killer solvers call the rule of 45. Whole houses have a known total, so the cells that the
 * sums within them leave over ("innies") have one too, as have the cells by which the sums that
 * cover them stick out ("outies").
 */
#ifndef CX_DIGITS_LEFTOVERS_H
#define CX_DIGITS_LEFTOVERS_H

#include "digits/model.h"

/* `count` may pass what `cells` can hold, and is 0 if nothing is known. */
typedef struct cx_leftover {
    uint16_t cells[CX_BOARD_MAX_SIZE];
    int count, total;
} cx_leftover;

typedef struct cx_leftovers {
    cx_leftover innies, outies;
} cx_leftovers;

/* For each cell, its sum among some that do not overlap, or NULL. NULL when memory runs out. */
const cx_primitive **cx_sums_by_cell(const cx_model *model, cx_arena *arena);

/* `area` is a bitset of the cells of that many houses, which do not overlap. */
cx_leftovers cx_find_leftovers(const cx_board *board, const cx_primitive *const *sum_of,
                               const uint64_t *area, int houses);

#endif
