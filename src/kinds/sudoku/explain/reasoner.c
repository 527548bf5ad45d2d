#include "kinds/sudoku/explain/reasoner.h"

#include <assert.h>

#include "kinds/sudoku/explain/finders.h"

enum {
    /* A few seconds of costly strategies. After it, as much again is shared among the cells. */
    PATIENCE = 250000000,
    /* Clues give a supposition so many steps that much more work seldom finishes a puzzle. */
    PATIENCE_WITH_CLUES = 80000000,
    PATIENCE_WITH_ONLY_CAGES = 16000000,
};

/* In order of their least ratings. */
static const cx_strategy STRATEGIES[] = {
    {CX_LAST_VALUE, cx_find_hidden_single, .size = 0},
    {CX_CAGE_REMAINDER, cx_find_in_sums, .size = 0},
    {CX_DIRECT_CLUE, cx_find_in_clues, .size = 0},
    {CX_DIRECT_POINTING, cx_find_locked, .size = 0},
    {CX_DIRECT_CLAIMING, cx_find_locked, .size = 0},
    {CX_DIRECT_HIDDEN_PAIR, cx_find_subset, .size = 2},
    {CX_NAKED_SINGLE, cx_find_naked_single, .size = 0},
    {CX_CAGE_SUM, cx_find_in_sums, .size = 0},
    {CX_CLUE_CANDIDATES, cx_find_in_clues, .size = 0},
    {CX_CLUE_COMBINATIONS, cx_find_in_clues, .size = 0},
    {CX_DIRECT_HIDDEN_TRIPLE, cx_find_subset, .size = 3},
    {CX_POINTING, cx_find_locked, .size = 0},
    {CX_CAGE_POINTING, cx_find_in_sums, .size = 0},
    {CX_CLUE_POINTING, cx_find_in_clues, .size = 0},
    {CX_CLAIMING, cx_find_locked, .size = 0},
    {CX_HOUSE_SUM, cx_find_in_sums, .size = 0},
    {CX_NAKED_PAIR, cx_find_subset, .size = 2},
    {CX_X_WING, cx_find_fish, .size = 2},
    {CX_HIDDEN_PAIR, cx_find_subset, .size = 2},
    {CX_NAKED_TRIPLE, cx_find_subset, .size = 3, .costly = true},
    {CX_SWORDFISH, cx_find_fish, .size = 3, .costly = true},
    {CX_HIDDEN_TRIPLE, cx_find_subset, .size = 3, .costly = true},
    {CX_SKYSCRAPER, cx_find_strong_links, .size = 2, .costly = true},
    {CX_XY_WING, cx_find_wing, .size = 2, .costly = true},
    {CX_UNIQUE_RECTANGLE, cx_find_unique_loop, .costly = true},
    {CX_NAKED_QUAD, cx_find_subset, .size = 4, .costly = true},
    {CX_JELLYFISH, cx_find_fish, .size = 4, .costly = true},
    {CX_HIDDEN_QUAD, cx_find_subset, .size = 4, .costly = true},
    {CX_X_CHAIN, cx_find_strong_links, .size = 4, .costly = true},
    {CX_WXYZ_WING, cx_find_wing, .size = 3, .costly = true},
    {CX_BUG, cx_find_bug, .costly = true},
    {CX_CLUE_CHAIN, cx_find_forcing_chain, .costly = true},
    {CX_VWXYZ_WING, cx_find_wing, .size = 4, .costly = true},
    {CX_X_CHAIN, cx_find_chain, .costly = true, .least = 65},
    {CX_XY_CHAIN, cx_find_chain, .costly = true},
    {CX_UVWXYZ_WING, cx_find_wing, .size = 5, .costly = true},
    {CX_ALTERNATING_CHAIN, cx_find_chain, .costly = true},
    {CX_NISHIO, cx_find_forcing_chain, .costly = true},
    {CX_FORCING_CHAIN, cx_find_forcing_chain, .costly = true},
    {CX_DYNAMIC_CHAIN, cx_find_forcing_chain, .costly = true},
    {CX_NESTED_CHAIN, cx_find_nested_chain, .costly = true},
    {CX_SEARCH, cx_find_by_search, .size = 0},
};

static bool is_solved(const cx_reasoner *reasoner)
{
    return *((const cx_logic *)reasoner)->pencil.empty_count == 0;
}

__attribute__((unused)) static bool agrees_with(const cx_sudoku_step *step, const uint8_t *solution)
{
    for (int i = 0; i < step->removal_count; i++)
        if (step->removals[i].values & cx_bit(solution[step->removals[i].cell] - 1))
            return false;
    return step->sets.cell < 0 || step->sets.value + 1 == solution[step->sets.cell];
}

static void apply(cx_reasoner *reasoner, const cx_deduction *deduction)
{
    cx_logic *logic = cx_as_logic(reasoner);
    cx_pencil *pencil = &logic->pencil;
    const cx_sudoku_step *step = (const cx_sudoku_step *)deduction;
    if (reasoner->depth == 0) {
        assert(deduction->role == CX_INFERENCE);
        assert(!logic->solution || agrees_with(step, logic->solution));
        reasoner->has_hint = step->sets.cell >= 0 || logic->hints_at_marks;
        if (step->sets.cell >= 0)
            reasoner->tires_at = CX_MAX(reasoner->tires_at,
                                        reasoner->work + PATIENCE / (uint64_t)pencil->cell_count);
    }
    pencil->clock = cx_is_logging(reasoner) ? (uint32_t)reasoner->log_length : 0;
    for (int i = 0; i < step->removal_count; i++)
        cx_pencil_remove(pencil, step->removals[i].cell, step->removals[i].values);
    if (step->sets.cell >= 0)
        cx_pencil_place(pencil, step->sets);
}

static void keep(cx_reasoner *reasoner, cx_deduction *deduction)
{
    cx_sudoku_step *step = (cx_sudoku_step *)deduction;
    step->premises = cx_arena_copy(&reasoner->notes, step->premises,
                                   (size_t)step->premise_count * sizeof(cx_premise));
    if (step->removal_count > 0)
        step->removals = cx_arena_copy(&reasoner->notes, step->removals,
                                       (size_t)step->removal_count * sizeof(cx_removal));
    reasoner->failed |= reasoner->notes.failed;
}

const cx_method cx_sudoku_method = {
    .techniques = cx_sudoku_techniques,
    .strategies = STRATEGIES,
    .strategy_count = CX_COUNT_OF(STRATEGIES),
    .ceilings = {15, 28, 54, 74, CX_TOP_RATING},
    .is_solved = is_solved,
    .apply = apply,
    .describe = cx_sudoku_describe,
    .keep = keep,
    .step_size = sizeof(cx_sudoku_step),
};

static uint64_t techniques_that_hold(const cx_logic *logic, const cx_board *board)
{
    uint64_t idle = 0;
    if (cx_clues_of_sort(&logic->clues, CX_CAGES) == 0)
        idle |= CX_CAGE_TECHNIQUES;
    if (cx_clues_of_sort(&logic->clues, CX_LEFTOVERS) == 0)
        idle |= cx_bit(CX_HOUSE_SUM);
    if (cx_clues_of_sort(&logic->clues, CX_OTHER_CLUES) == 0)
        idle |= CX_CLUE_TECHNIQUES;
    if (!logic->solution)
        idle |= CX_UNIQUENESS_TECHNIQUES | cx_bit(CX_NESTED_CHAIN) | cx_bit(CX_SEARCH);
    return cx_techniques_for(board) & ~idle;
}

static void set_patience(cx_logic *logic)
{
    const cx_clues *clues = &logic->clues;
    uint64_t patience = clues->count == 0 || logic->pencil.size > CX_CLASSIC_SIZE ? PATIENCE
                        : cx_clues_of_sort(clues, CX_OTHER_CLUES) > 0 ? PATIENCE_WITH_CLUES
                                                                      : PATIENCE_WITH_ONLY_CAGES;
    logic->base.tires_at = patience;
    logic->hurries_at = clues->count == 0 ? UINT64_MAX : patience / 3;
}

bool cx_logic_start(cx_logic *logic, const cx_sudoku *sudoku, const uint8_t *filled,
                    const uint8_t *solution)
{
    cx_reasoner *reasoner = &logic->base;
    cx_pencil *pencil = &logic->pencil;
    cx_arena *scratch = reasoner->scratch;
    reasoner->failed |= !cx_pencil_start(pencil, sudoku, filled, scratch);
    reasoner->state = pencil->options;
    reasoner->state_size = pencil->block_size;
    logic->solution = solution;
    logic->next = logic->storage;
    logic->fruitless = CX_NEW(scratch, uint64_t, 2 * (size_t)(pencil->size * pencil->words));
    logic->groups =
        cx_arena_alloc(scratch, (size_t)cx_group_of(pencil, pencil->house_count, 0) * sizeof(int));
    logic->companions = CX_NEW(scratch, uint64_t, (size_t)(pencil->house_count * pencil->size));
    logic->stalled = CX_NEW(scratch, uint64_t, (size_t)pencil->cell_count);
    reasoner->failed |=
        !logic->fruitless || !logic->stalled || !logic->companions || !logic->groups;
    reasoner->failed = reasoner->failed || !cx_clues_gather(&logic->clues, pencil, scratch);
    reasoner->techniques = techniques_that_hold(logic, sudoku->digits.board);
    set_patience(logic);
    return !reasoner->failed;
}

cx_outcome cx_sudoku_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                           cx_budget *budget, cx_grade *grade, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    cx_logic logic = {
        .base = cx_reasoner_start(&cx_sudoku_method, CX_FOR_RATING, budget, context->scratch)};
    cx_logic_start(&logic, sudoku, sudoku->digits.givens, solution);
    cx_outcome outcome = cx_reasoner_grade(&logic.base, ceiling, grade);
    cx_reasoner_end(&logic.base);
    return outcome;
}

/* ---- Putting a step together ---- */

cx_sudoku_step *cx_logic_begin(cx_logic *logic, int technique, cx_describer *describe)
{
    cx_step_storage *next = logic->next;
    next->step = (cx_sudoku_step){
        .base = {.technique = technique, .rating = cx_sudoku_techniques[technique].least},
        .describe = describe,
        .premises = next->premises,
        .sets = {-1, 0},
        .removals = next->removals};
    return &next->step;
}

cx_premise *cx_logic_rest_on(cx_logic *logic, int group)
{
    cx_sudoku_step *step = &logic->next->step;
    assert(step->premise_count < CX_MOST_PREMISES);
    cx_premise *premise = &step->premises[step->premise_count++];
    *premise = (cx_premise){group, logic->pencil.options[group], 0};
    return premise;
}

void cx_logic_rule_out(cx_logic *logic, int cell, uint64_t values)
{
    cx_sudoku_step *step = &logic->next->step;
    values &= logic->pencil.options[cell];
    if (!values)
        return;
    for (int i = 0; i < step->removal_count; i++) {
        if (step->removals[i].cell == cell) {
            step->removals[i].values |= values;
            return;
        }
    }
    if (step->removal_count < CX_MOST_REMOVALS)
        step->removals[step->removal_count++] = (cx_removal){cell, values};
}

void cx_logic_rule_out_cells(cx_logic *logic, const cx_cells *cells, int value)
{
    CX_EACH_CELL (cell, &logic->pencil, cells->bits)
        cx_logic_rule_out(logic, cell, cx_bit(value));
}

void cx_logic_rule_out_around(cx_logic *logic, int value)
{
    const cx_sudoku_step *step = &logic->next->step;
    cx_cells lost;
    cx_cells_holding(&logic->pencil, value, &lost);
    for (int i = 0; i < step->premise_count; i++)
        if ((step->premises[i].options & cx_bit(value)) &&
            !cx_cells_keep_seeing(&logic->pencil, step->premises[i].group, &lost))
            return;
    cx_logic_rule_out_cells(logic, &lost, value);
}

bool cx_logic_offer(cx_logic *logic)
{
    cx_sudoku_step *step = &logic->next->step;
    cx_deduction *base = &step->base;
    bool achieves = step->sets.cell >= 0 || step->removal_count || base->role == CX_CONTRADICTION;
    base->rating = CX_MIN(base->rating, cx_sudoku_techniques[base->technique].most);
    if (!achieves || !cx_offer(&logic->base, base))
        return false;
    logic->next = logic->storage + (logic->next == logic->storage);
    return true;
}

/* A tenth for each of 4, 6, 8, 12, 16, 24 and so on that is passed, not counting the two ends. */
int cx_length_rating(int candidates)
{
    int tenths = 0;
    for (int64_t limit = 4; candidates - 2 > limit; tenths++)
        limit += tenths % 2 == 0 ? limit / 2 : limit / 3;
    return tenths;
}

/* Marks the steps between `start` and `index` that took options from the premise's group. */
static int trace_premise(cx_logic *logic, const cx_premise *premise, int start, int index)
{
    const cx_pencil *pencil = &logic->pencil;
    int named = 0;
    CX_EACH_BIT (option, cx_bits_below(pencil->size) & ~premise->options) {
        cx_candidate gone = cx_group_candidate(pencil, premise->group, option);
        int cause = (int)pencil->stamps[cx_candidate_index(pencil, gone)] - 1;
        if (cause >= start && cause < index) {
            cx_logic_step_at(logic, cause)->base.needed = true;
            named++;
        }
    }
    return named;
}

int cx_logic_trace(cx_logic *logic, int start)
{
    int last = logic->base.log_length - 1, all_from = last, named = 0;
    for (int index = start; index <= last; index++)
        cx_logic_step_at(logic, index)->base.needed = false;
    for (int index = last; index >= start; index--) {
        cx_sudoku_step *step = cx_logic_step_at(logic, index);
        step->base.needed |= index >= all_from;
        if (!step->base.needed)
            continue;
        if (step->simplify)
            step->simplify(logic, step);
        all_from = CX_MIN(all_from, step->rests_on_all ? start : index - step->base.proof_length);
        named += CX_MAX(step->premise_count, 1);
        for (int i = 0; i < step->premise_count; i++)
            named += trace_premise(logic, &step->premises[i], start, index);
    }
    return named;
}
