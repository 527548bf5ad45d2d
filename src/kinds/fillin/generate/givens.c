/* Choosing the given letters that leave a fill-in one solution. */
#include "kinds/fillin/generate/generate.h"

#include "base/bits.h"
#include "deduce/dig.h"
#include "kinds/fillin/solve/solve.h"

enum {
    RIVALS_SAMPLED = 200,

    /* A proof that takes longer would be far beyond a person, so a letter is given instead. */
    PROOF_WORK = 300000,
    PROOF_WORK_PER_CELL = 500,
};

typedef struct given_search {
    cx_dig dig; /* its clues are places in `givens` */
    const cx_fillin *fillin;
    const cx_char *solution;
    cx_round *round;
    cx_context *context;

    cx_decision *givens;
    size_t count;
    cx_decision doubted;
    cx_outcome outcome;      /* of the last test while digging */
    uint32_t *rivals_beaten; /* by cell: how many of the other solutions differ there */
} given_search;

static bool count_differences(void *listener, const void *rival, size_t size)
{
    given_search *state = listener;
    const cx_char *letters = rival;
    for (size_t cell = 0; cell < size / sizeof *letters; cell++)
        state->rivals_beaten[cell] += letters[cell] != state->solution[cell];
    return true;
}

/* CX_ENOUGH: it is unique. CX_EXHAUSTED: it is not, or that took too long to show. */
static cx_outcome test_uniqueness(given_search *state, uint64_t limit)
{
    cx_goal goal = {.limit = limit,
                    .position = {state->givens, state->count},
                    .listen = count_differences,
                    .listener = state};
    cx_search search = {.puzzle = &state->fillin->puzzle};
    uint64_t work = PROOF_WORK + PROOF_WORK_PER_CELL * (uint64_t)state->fillin->cell_count;
    cx_budget budget = cx_budget_within(&state->round->budget, work);
    memset(state->rivals_beaten, 0, state->fillin->cell_count * sizeof *state->rivals_beaten);
    cx_fillin_search(&goal, &search, 0, &budget, state->context);
    if (search.outcome == CX_FAILED || state->round->budget.stopped)
        return search.outcome == CX_FAILED ? CX_FAILED : CX_STOPPED;
    return cx_search_status(&search) == CRUXEL_UNIQUE ? CX_ENOUGH : CX_EXHAUSTED;
}

/* The cell that rules out most rivals. Ties, as when none was found in time, fall at random. */
static uint32_t best_cell(const given_search *state, const bool *given)
{
    uint64_t best = 0;
    uint32_t chosen = 0;
    for (uint32_t cell = 0; cell < state->fillin->cell_count; cell++) {
        if (!state->solution[cell] || given[cell])
            continue;
        uint64_t worth = (uint64_t)state->rivals_beaten[cell] << 32 |
                         (1 + cx_random_below(&state->round->random, INT32_MAX));
        if (worth > best) {
            best = worth;
            chosen = cell;
        }
    }
    return chosen;
}

/* They are tried from the back, so moving the last into the gap moves none that is yet to be. */
static bool remove_given(cx_dig *dig, int index)
{
    given_search *state = (given_search *)dig;
    state->doubted = state->givens[index];
    state->givens[index] = state->givens[--state->count];
    return true;
}

static void restore_given(cx_dig *dig, int index)
{
    (void)index;
    given_search *state = (given_search *)dig;
    state->givens[state->count++] = state->doubted;
}

static bool test_removal(void *owner, cx_dig *const *digs, size_t count)
{
    (void)count;
    given_search *state = owner;
    state->outcome = test_uniqueness(state, 2);
    digs[0]->needed = state->outcome == CX_EXHAUSTED;
    return digs[0]->needed || state->outcome == CX_ENOUGH;
}

/* A later letter may have made an earlier one needless. The last one is always needed. */
static cx_outcome drop_needless(given_search *state, bool *given)
{
    static const cx_digger digger = {remove_given, restore_given, test_removal};
    cx_dig *dig = &state->dig;
    dig->order = CX_NEW(state->context->arena, uint16_t, state->count);
    if (!dig->order)
        return CX_FAILED;
    for (int index = (int)state->count - 2; index >= 0; index--)
        dig->order[dig->count++] = (uint16_t)index;
    if (!cx_dig_all(&digger, state, &dig, 1))
        return state->outcome;
    memset(given, false, state->fillin->cell_count);
    for (size_t index = 0; index < state->count; index++)
        given[state->givens[index].variable] = true;
    return CX_ENOUGH;
}

cx_outcome cx_fillin_choose_givens(const cx_fillin *fillin, const cx_char *solution, bool *given,
                                   cx_round *round, cx_context *context)
{
    given_search state = {.fillin = fillin,
                          .solution = solution,
                          .round = round,
                          .context = context,
                          .givens = CX_NEW(context->arena, cx_decision, fillin->cell_count),
                          .rivals_beaten = CX_NEW(context->arena, uint32_t, fillin->cell_count)};
    if (!state.givens || !state.rivals_beaten)
        return CX_FAILED;
    cx_outcome outcome;
    while ((outcome = test_uniqueness(&state, RIVALS_SAMPLED)) == CX_EXHAUSTED) {
        uint32_t cell = best_cell(&state, given);
        given[cell] = true;
        state.givens[state.count++] =
            (cx_decision){cell, cx_bit(cx_alphabet_find(&fillin->alphabet, solution[cell]))};
    }
    return outcome == CX_ENOUGH ? drop_needless(&state, given) : outcome;
}
