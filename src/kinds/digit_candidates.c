#include "kinds/digit_candidates.h"

#include "kinds/digit_search.h"

#include <string.h>

static bool add_solution(void *listener, const void *solution, size_t size)
{
    uint64_t *candidates = listener;
    const uint8_t *values = solution;
    for (size_t cell = 0; cell < size; cell++)
        candidates[cell] |= cx_bit(values[cell] - 1);
    return true;
}

/* Seeks, cell by cell, a solution with a value that the cell has not had yet. */
cx_outcome cx_digits_candidates(const cx_digits *digits, uint64_t *candidates, uint64_t *nodes,
                                cx_budget *budget, cx_context *context)
{
    int cells = cx_board_cells(digits->board);
    memset(candidates, 0, (size_t)cells * sizeof *candidates);
    uint64_t seed = 0; /* a new one for each search, so that its solution is unlike the others */
    for (int cell = 0; cell < cells; cell++) {
        for (uint64_t unseen; (unseen = cx_digits_domain(digits, cell) & ~candidates[cell]);) {
            cx_decision decision = {(uint32_t)cell, unseen};
            cx_goal goal = {.limit = 1,
                            .position = {&decision, 1},
                            .listen = add_solution,
                            .listener = candidates};
            cx_search search = {0};
            cx_digits_search(digits, &goal, &search, seed++, budget, context);
            *nodes += search.nodes;
            if (search.outcome == CX_STOPPED || search.outcome == CX_FAILED)
                return search.outcome;
            if (search.count == 0)
                break;
        }
        if (!candidates[cell])
            break; /* there is no solution */
    }
    return CX_EXHAUSTED;
}
