/* One step of improving: empty a patch of a fill, and search it by branch and bound. */
#include "search/words/fill/improve.h"

#include "base/bits.h"

enum {
    PATCH_GREED = 150
};

/* ---- Choosing the cells ---- */

typedef struct patch_edge {
    int *cells;
    int count;
    bool *reached;
} patch_edge;

static void reach(patch_edge *edge, int cell)
{
    if (!edge->reached[cell])
        edge->cells[edge->count++] = cell;
    edge->reached[cell] = true;
}

/* Grows the patch from its slot, at a random place on its edge each time. NULL without memory. */
static cx_char *empty_patch(cx_patch *patch, const cx_char *fill, cx_random *random,
                            cx_arena *arena)
{
    const cx_grid *grid = patch->task->grid;
    size_t size = (size_t)cx_grid_size(grid);
    cx_char *letters = cx_arena_copy(arena, fill, size * sizeof *fill);
    patch_edge edge = {CX_NEW(arena, int, size), 0, CX_NEW(arena, bool, size)};
    if (!letters || !edge.cells || !edge.reached)
        return NULL;
    const cx_slot *slot = &grid->slots[patch->slot];
    for (int position = 0; position < slot->length; position++)
        reach(&edge, cx_slot_cell(slot, position));

    int taken = 0;
    for (int emptied = 0; taken < edge.count && (taken < slot->length || emptied < patch->size);
         taken++) {
        int pick = taken;
        if (taken >= slot->length)
            pick += (int)cx_random_below(random, (uint32_t)(edge.count - taken));
        int cell = edge.cells[pick];
        edge.cells[pick] = edge.cells[taken];
        int neighbours[4];
        for (int i = 0, count = cx_grid_neighbours(grid, cell, neighbours); i < count; i++)
            reach(&edge, neighbours[i]);
        if (cx_cell_is_loose(patch->task, cell)) {
            letters[cell] = 0;
            emptied++;
        }
    }
    patch->is_whole = taken == edge.count;
    return letters;
}

/* ---- The least sum of scores ---- */

typedef struct score_bound {
    uint32_t *slots; /* those that count */
    uint32_t slot_count;
    int least_sum;
} score_bound;

static int best_score(const cx_word_solver *solver, uint32_t slot)
{
    return cx_slot_pool(cx_words_problem(solver), slot)->scores[cx_words_first(solver, slot)];
}

static int best_sum(const score_bound *bound, const cx_word_solver *solver)
{
    int sum = 0;
    for (uint32_t i = 0; i < bound->slot_count; i++)
        sum += best_score(solver, bound->slots[i]);
    return sum;
}

/* A word goes if the sum would fall short with it, even with the best in every other slot. */
static bool prune_by_sum(void *state, cx_word_solver *solver)
{
    const score_bound *bound = state;
    int slack = best_sum(bound, solver) - bound->least_sum;
    cx_words_charge(solver, bound->slot_count);
    for (uint32_t i = 0; slack >= 0 && i < bound->slot_count; i++) {
        uint32_t slot = bound->slots[i];
        if (cx_words_count(solver, slot) > 1 &&
            !cx_words_keep_scoring(solver, slot, best_score(solver, slot) - slack))
            return false;
    }
    return slack >= 0;
}

/* ---- Searching ---- */

static cx_outcome raise_the_sum(cx_patch *patch, cx_word_solver *solver, score_bound *bound,
                                cx_scored_fill fill, uint64_t seed, cx_budget *budget)
{
    cx_word_search search = {.restarts = true, .seed = seed, .greed = PATCH_GREED};
    cx_words_add_propagator(solver, prune_by_sum, bound);
    cx_words_begin(&search, solver);
    cx_outcome outcome;
    while ((outcome = cx_words_next(&search, budget)) == CX_ENOUGH) {
        patch->is_found = true;
        cx_grid_problem_read(&patch->problem, solver, fill.letters);
        for (uint32_t slot = 0; slot < patch->problem.words.slot_count; slot++)
            fill.scores[patch->problem.grid_slots[slot]] = (uint8_t)best_score(solver, slot);
        bound->least_sum = best_sum(bound, solver) + 1;
    }
    patch->nodes = search.nodes;
    return outcome;
}

/* Without this, the best fill that a loss allows would often be the one that was there. */
static void force_a_change(const cx_patch *patch, cx_word_solver *solver, const cx_char *fill,
                           cx_random *random)
{
    const cx_improvement *task = patch->task;
    const cx_slot *slot = &task->grid->slots[patch->slot];
    int cell = cx_slot_cell(slot, (int)cx_random_below(random, (uint32_t)slot->length));
    int letter = cx_alphabet_find(cx_lexicon_alphabet(task->terms.lexicon), fill[cell]);
    if (cx_cell_is_loose(task, cell) && letter != CX_NO_LETTER)
        cx_words_restrict(solver, (uint32_t)cell, ~cx_bit(letter));
}

/* A gain in the sum is not worth a word below both the standard and the patch's weakest. */
static void keep_the_standard(const cx_patch *patch, cx_word_solver *solver, const uint8_t *scores)
{
    const cx_grid_problem *problem = &patch->problem;
    int least = CX_STANDARD_SCORE;
    for (uint32_t slot = 0; slot < problem->words.slot_count; slot++)
        least = CX_MIN(least, scores[problem->grid_slots[slot]]);
    for (uint32_t slot = 0; slot < problem->words.slot_count; slot++)
        cx_words_keep_scoring(solver, slot, least);
}

cx_outcome cx_patch_search(cx_patch *patch, cx_scored_fill fill, cx_random *random,
                           cx_budget *budget, cx_arena *arena)
{
    const cx_improvement *task = patch->task;
    cx_grid_problem *problem = &patch->problem;
    cx_fill_terms terms = task->terms;
    terms.require_listed = false;

    /* No gain is worth a second form of a word. Parts of themes are left to the task. */
    terms.no_dupes |= !terms.repeats;
    const cx_char *letters = empty_patch(patch, fill.letters, random, arena);
    if (!letters || !cx_grid_problem_init(problem, task->grid, letters, &terms, arena))
        return CX_FAILED;
    if (!cx_budget_spend(budget, CX_PATCH_WORK_A_CELL * (uint64_t)cx_grid_size(task->grid)))
        return CX_STOPPED;
    if (problem->flaw != CX_FLAW_NONE)
        return CX_EXHAUSTED;

    bool may_lose = patch->loss > 0 && !patch->is_whole;
    score_bound bound = {CX_NEW(arena, uint32_t, problem->words.slot_count),
                         .least_sum = may_lose ? -patch->loss : 1};
    cx_word_solver *solver = bound.slots ? cx_words_new(&problem->words, task->cpu, arena) : NULL;
    if (!solver)
        return CX_FAILED;
    for (uint32_t slot = 0; slot < problem->words.slot_count; slot++) {
        if (cx_slot_is_counted(task, problem->grid_slots[slot])) {
            bound.slots[bound.slot_count++] = slot;
            bound.least_sum += fill.scores[problem->grid_slots[slot]];
        }
    }
    if (!patch->is_whole)
        keep_the_standard(patch, solver, fill.scores);
    if (may_lose)
        force_a_change(patch, solver, fill.letters, random);
    return raise_the_sum(patch, solver, &bound, fill, cx_random_next(random), budget);
}
