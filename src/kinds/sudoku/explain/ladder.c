#include "kinds/sudoku/explain/finders.h"

enum {
    /* Rungs up to this rating are climbed however much work has been done. */
    HARDEST_CHEAP_RATING = 34,
    /* A few seconds. After it, as much again is shared among the cells. */
    PATIENCE = 250000000,
};

typedef struct rung {
    cx_technique technique;
    cx_finder *find;
    int size;
    int least; /* if the technique's own least rating is not the rung's */
} rung;

/* In order of their least ratings. */
static const rung LADDER[] = {
    {CX_LAST_VALUE, cx_find_hidden_single, 0, 0},
    {CX_CAGE_REMAINDER, cx_find_cage_remainder, 0, 0},
    {CX_DIRECT_POINTING, cx_find_direct_locked, 0, 0},
    {CX_DIRECT_CLAIMING, cx_find_direct_locked, 0, 0},
    {CX_DIRECT_HIDDEN_PAIR, cx_find_direct_subset, 2, 0},
    {CX_NAKED_SINGLE, cx_find_naked_single, 0, 0},
    {CX_CAGE_SUM, cx_find_cage_sum, 0, 0},
    {CX_DIRECT_HIDDEN_TRIPLE, cx_find_direct_subset, 3, 0},
    {CX_POINTING, cx_find_locked, 0, 0},
    {CX_CAGE_POINTING, cx_find_cage_pointing, 0, 0},
    {CX_CLAIMING, cx_find_locked, 0, 0},
    {CX_HOUSE_SUM, cx_find_house_sum, 0, 0},
    {CX_NAKED_PAIR, cx_find_naked_subset, 2, 0},
    {CX_X_WING, cx_find_fish, 2, 0},
    {CX_HIDDEN_PAIR, cx_find_hidden_subset, 2, 0},
    {CX_NAKED_TRIPLE, cx_find_naked_subset, 3, 0},
    {CX_SWORDFISH, cx_find_fish, 3, 0},
    {CX_HIDDEN_TRIPLE, cx_find_hidden_subset, 3, 0},
    {CX_SKYSCRAPER, cx_find_strong_links, 2, 0},
    {CX_XY_WING, cx_find_wing, 2, 0},
    {CX_UNIQUE_RECTANGLE, cx_find_unique_loop, 12, 0},
    {CX_NAKED_QUAD, cx_find_naked_subset, 4, 0},
    {CX_JELLYFISH, cx_find_fish, 4, 0},
    {CX_HIDDEN_QUAD, cx_find_hidden_subset, 4, 0},
    {CX_X_CHAIN, cx_find_strong_links, 4, 0},
    {CX_WXYZ_WING, cx_find_wing, 3, 0},
    {CX_BUG, cx_find_grave, 0, 0},
    {CX_VWXYZ_WING, cx_find_wing, 4, 0},
    {CX_X_CHAIN, cx_find_chain, 0, 65},
    {CX_XY_CHAIN, cx_find_chain, 0, 0},
    {CX_UVWXYZ_WING, cx_find_wing, 5, 0},
    {CX_ALTERNATING_CHAIN, cx_find_chain, 0, 0},
    {CX_NISHIO, cx_find_forcing_chain, 0, 0},
    {CX_FORCING_CHAIN, cx_find_forcing_chain, 0, 0},
    {CX_DYNAMIC_CHAIN, cx_find_forcing_chain, 0, 0},
    {CX_NESTED_CHAIN, cx_find_nested_chain, 0, 0},
    {CX_SEARCH, cx_find_by_search, 0, 0},
};

static void seek(cx_logic *logic, uint64_t allowed, int ceiling)
{
    logic->bar = CX_NO_BAR;
    logic->step_began = logic->work;
    for (const rung *next = LADDER; next < LADDER + CX_COUNT_OF(LADDER); next++) {
        if (!(allowed & cx_bit(next->technique)))
            continue;
        int least = next->least ? next->least : cx_technique_at(next->technique)->least;
        if (least >= logic->bar || least > ceiling || cx_logic_halted(logic))
            return;
        bool costly = least > HARDEST_CHEAP_RATING && next->technique != CX_SEARCH;
        if (costly && (logic->work >= logic->tires_at || cx_logic_content(logic)))
            continue;
        next->find(logic, next->technique, next->size);
    }
}

const cx_deduction *cx_logic_climb(cx_logic *logic, uint64_t allowed, int ceiling)
{
    seek(logic, allowed & logic->techniques, ceiling);
    if (logic->bar > ceiling || cx_logic_halted(logic))
        return NULL;
    cx_deduction *step = &logic->best->deduction;
    if (step->prove && (logic->logging || logic->depth > 0)) {
        int start = cx_log_length(logic);
        step->prove(logic, step);
        step->proof_length = cx_log_length(logic) - start;
        if (cx_logic_halted(logic)) {
            cx_log_cut(logic, start);
            return NULL;
        }
    }
    cx_logic_apply(logic, step);
    return step;
}

const cx_deduction *cx_logic_step(cx_logic *logic, int ceiling)
{
    if (*logic->pencil.empty_count == 0)
        return NULL;
    logic->tires_at = CX_MAX(logic->tires_at, PATIENCE);
    const cx_deduction *step = cx_logic_climb(logic, UINT64_MAX, ceiling);
    if (step && step->sets.cell >= 0)
        logic->tires_at =
            CX_MAX(logic->tires_at, logic->work + PATIENCE / (uint64_t)logic->pencil.cell_count);
    return step;
}
