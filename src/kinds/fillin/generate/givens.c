/* Choosing the given letters that leave a fill-in one solution. */
#include "kinds/fillin/generate/generate.h"

#include "base/bits.h"
#include "deduce/dig.h"
#include "kinds/fillin/solve/lone_letters.h"
#include "kinds/fillin/solve/solve.h"

enum {
    RIVALS_SAMPLED = 200,

    /* A proof that takes longer would be far beyond a person, so a letter is given instead. */
    PROOF_WORK = 300000,
    PROOF_WORK_PER_CELL = 500,

    /*
     * A large grid could need hundreds of such proofs. Once one has run out of work, or all have
     * had the work of a few, it gets letters until its solution follows with no search.
     */
    PROOFS_TO_PERSIST = 3,
    BLOCKS = 24,
};

typedef struct given_search {
    cx_dig dig; /* its clues are places in `givens` */
    const cx_fillin *fillin;
    const cx_char *solution;
    cx_round *round;
    cx_context *context;

    cx_decision *givens;
    size_t count;
    uint64_t proof_work; /* spent so far */
    bool is_slow;
    cx_decision doubted;
    cx_outcome outcome; /* of the last test while digging */
    uint32_t *worth;    /* by cell: how much its letter would rule out */

    /* For a solution that must follow with no search. The solver has only givens that will stay. */
    cx_word_solver *solver; /* or NULL */
    cx_arena_mark before_solver;
    size_t block_start; /* the givens from here on are tried before the solver is made anew */
} given_search;

static bool count_differences(void *listener, const void *rival, size_t size)
{
    given_search *state = listener;
    const cx_char *letters = rival;
    for (size_t cell = 0; cell < size / sizeof *letters; cell++)
        state->worth[cell] += letters[cell] != state->solution[cell];
    return true;
}

/* The cell of most worth. Ties, as when no rival was found in time, fall at random. */
static uint32_t best_cell(const given_search *state, const bool *given)
{
    uint64_t best = 0;
    uint32_t chosen = 0;
    for (uint32_t cell = 0; cell < state->fillin->cell_count; cell++) {
        if (!state->solution[cell] || given[cell])
            continue;
        uint64_t rank = (uint64_t)state->worth[cell] << 32 |
                        (1 + cx_random_below(&state->round->random, INT32_MAX));
        if (rank > best) {
            best = rank;
            chosen = cell;
        }
    }
    return chosen;
}

static void give_best_letter(given_search *state, bool *given)
{
    uint32_t cell = best_cell(state, given);
    int letter = cx_fillin_number_at(state->fillin, cell, state->solution[cell]);
    state->givens[state->count++] = (cx_decision){cell, cx_bit(letter)};
    given[cell] = true;
}

/* Propagates all the givens. False if that decides every cell, or if the budget stops. */
static bool needs_guess(given_search *state)
{
    cx_budget *budget = &state->round->budget;
    cx_words_go_to(state->solver, (cx_position){state->givens, state->count});
    cx_words_propagate_within(state->solver, budget);
    return cx_budget_poll(budget) && cx_words_branch(state->solver, NULL).values != 0;
}

static cx_outcome unless_halted(const given_search *state, cx_outcome outcome)
{
    if (state->context->scratch->failed)
        return CX_FAILED;
    return state->round->budget.stopped ? CX_STOPPED : outcome;
}

/* A letter tells most where it is rare, and where a crossing cell still has many to choose from. */
static void weigh_open_cells(given_search *state, const uint32_t *frequencies)
{
    const cx_fillin *fillin = state->fillin;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++) {
        const int *slots = fillin->grid.cells[cell].slot;
        uint64_t letters = cx_words_letters(state->solver, cell);
        uint32_t count = state->solution[cell] ? (uint32_t)cx_bits_count(letters) : 0;
        state->worth[cell] = count > 1;
        if (count > 1 && slots[CX_ACROSS] != CX_NO_SLOT && slots[CX_DOWN] != CX_NO_SLOT)
            state->worth[cell] += count * count * 1024 / frequencies[cell];
    }
}

static cx_outcome give_until_no_guess(given_search *state, bool *given)
{
    const cx_fillin *fillin = state->fillin;
    cx_arena *scratch = state->context->scratch;
    uint32_t totals[CX_MAX_LETTERS] = {0};
    uint32_t *frequencies =
        CX_NEW(scratch, uint32_t, fillin->cell_count); /* of each cell's letter */
    state->solver = cx_words_new(&fillin->problem, state->context->cpu, scratch);
    state->block_start = SIZE_MAX;
    if (!frequencies || !state->solver)
        return CX_FAILED;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        if (state->solution[cell])
            totals[cx_fillin_number_at(fillin, cell, state->solution[cell])]++;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++)
        if (state->solution[cell])
            frequencies[cell] = totals[cx_fillin_number_at(fillin, cell, state->solution[cell])];
    while (needs_guess(state)) {
        weigh_open_cells(state, frequencies);
        give_best_letter(state, given);
    }
    return unless_halted(state, CX_ENOUGH);
}

/* Whether no guess is needed. The tests of a block share what follows from the givens outside it.
 */
static cx_outcome test_propagation(given_search *state, size_t removed)
{
    cx_arena *scratch = state->context->scratch;
    if (removed < state->block_start) {
        state->block_start = removed - removed % (size_t)(state->dig.count / BLOCKS + 1);
        cx_arena_rewind(scratch, state->before_solver);
        state->solver = cx_words_new(&state->fillin->problem, state->context->cpu, scratch);
        if (!state->solver)
            return CX_FAILED;
        cx_words_go_to(state->solver, (cx_position){state->givens, state->block_start});
        cx_words_go_to(state->solver,
                       (cx_position){state->givens + removed, state->count - removed});
    }
    cx_words_open_scope(state->solver);
    cx_outcome outcome = needs_guess(state) ? CX_EXHAUSTED : CX_ENOUGH;
    cx_words_close_scope(state->solver);
    return unless_halted(state, outcome);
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
    memset(state->worth, 0, state->fillin->cell_count * sizeof *state->worth);
    cx_fillin_search(&goal, &search, 0, &budget, state->context);
    if (search.outcome == CX_FAILED || state->round->budget.stopped)
        return search.outcome == CX_FAILED ? CX_FAILED : CX_STOPPED;
    state->proof_work += budget.work;
    state->is_slow = budget.stopped || state->proof_work > PROOFS_TO_PERSIST * work;
    return cx_search_status(&search) == CRUXEL_UNIQUE ? CX_ENOUGH : CX_EXHAUSTED;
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
    state->outcome =
        state->solver ? test_propagation(state, (size_t)digs[0]->clue) : test_uniqueness(state, 2);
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
                          .worth = CX_NEW(context->arena, uint32_t, fillin->cell_count),
                          .before_solver = cx_arena_here(context->scratch)};
    if (!state.givens || !state.worth)
        return CX_FAILED;
    cx_outcome outcome;
    while ((outcome = test_uniqueness(&state, RIVALS_SAMPLED)) == CX_EXHAUSTED) {
        if (state.is_slow && cx_fillin_is_large(fillin)) {
            outcome = give_until_no_guess(&state, given);
            break;
        }
        give_best_letter(&state, given);
    }
    if (outcome == CX_ENOUGH)
        outcome = drop_needless(&state, given);
    cx_arena_rewind(context->scratch, state.before_solver);
    return outcome;
}
