/*
 * Large neighbourhood search with simulated annealing. Each thread takes a copy of the current
 * fill, refills a patch around a weak entry, and puts the patch back if its surroundings have not
 * changed meanwhile. While much time is left a patch may lose a little, which is how the fill
 * leaves a local optimum.
 */
#include "search/words/fill/improve.h"

#include "base/bits.h"
#include "base/thread.h"

enum {
    FIRST_PATCH_SIZE = 16,
    WORK_A_PATCH = 80000,
    TOURNAMENT_SIZE = 3, /* the weakest of so many random slots is the next to be reworked */
    GREATEST_LOSS = 70,
    LOSS_A_SWEEP = 4, /* what one more turn for each slot can be trusted to win back */
};

typedef struct slot_record {
    int ceiling;    /* the best score that a word of its length has */
    int patch_size; /* grows while its patches are searched to the end */
    int failures;   /* since its score last changed */
    bool is_done;
} slot_record;

typedef struct improver {
    cx_improvement *task;
    size_t fill_bytes;
    cx_budget *budget;     /* of the calling thread */
    cx_budget base_budget; /* what the others fork theirs from */
    double start, seconds;

    cx_mutex lock; /* guards the rest */
    cx_scored_fill current;
    slot_record *slots;
    uint64_t version, attempts, work;
    int gain, best_gain; /* since the start */
    cx_char *best;
    bool failed;
} improver;

/* One thread's patch, with the fill as it was before and as the patch has left it. */
typedef struct patch_attempt {
    cx_patch patch;
    uint64_t version;
    const cx_char *before;
    cx_scored_fill after;
} patch_attempt;

static bool can_gain(const cx_improvement *task, int slot)
{
    const cx_slot *run = &task->grid->slots[slot];
    for (int position = 0; position < run->length; position++)
        if (cx_cell_is_loose(task, cx_slot_cell(run, position)))
            return cx_slot_is_counted(task, slot);
    return false;
}

static bool score_slots(improver *state, cx_arena *arena)
{
    const cx_improvement *task = state->task;
    size_t count = (size_t)task->grid->slot_count;
    state->current = (cx_scored_fill){cx_arena_copy(arena, state->best, state->fill_bytes),
                                      CX_NEW(arena, uint8_t, count)};
    state->slots = CX_NEW(arena, slot_record, count);
    for (int slot = 0; slot < (int)count && !arena->failed; slot++) {
        cx_listed_word word = cx_look_up_entry(task->terms.lexicon, task->grid, state->best, slot);
        const cx_words *words = word.length >= 1 && word.length <= CX_MAX_WORD_LENGTH
                                    ? cx_lexicon_words(task->terms.lexicon, (int)word.length)
                                    : NULL;
        state->current.scores[slot] = (uint8_t)word.score;
        state->slots[slot] =
            (slot_record){.ceiling = words && words->count > 0 ? words->scores[0] : 0,
                          .patch_size = FIRST_PATCH_SIZE,
                          .is_done = !can_gain(task, slot)};
    }
    return !arena->failed;
}

/* From 0 at the start to 1 at the end. */
static double progress(const improver *state)
{
    if (state->task->work > 0)
        return (double)state->work / (double)state->task->work;
    return state->seconds > 0 ? (cx_seconds() - state->start) / state->seconds : 1;
}

/* 0 if the slot has nothing to gain. */
static int weakness(const improver *state, int slot)
{
    const slot_record *record = &state->slots[slot];
    int lack = record->ceiling - state->current.scores[slot];
    return record->is_done || lack <= 0 ? 0 : 1 + 256 * lack / (4 + record->failures);
}

static int pick_weak_slot(const improver *state, cx_random *random)
{
    int count = state->task->grid->slot_count;
    int weakest = CX_NO_SLOT;
    for (int round = 0; round < TOURNAMENT_SIZE && count > 0; round++) {
        int slot = (int)cx_random_below(random, (uint32_t)count);
        for (int passed = 0; weakness(state, slot) == 0; slot = (slot + 1) % count)
            if (++passed == count)
                return CX_NO_SLOT;
        if (weakest == CX_NO_SLOT || weakness(state, slot) > weakness(state, weakest))
            weakest = slot;
    }
    return weakest;
}

/* The first sweep only gains, so that a run that is cut short has something to show. */
static uint32_t greatest_loss(const improver *state, double done)
{
    double sweeps = (double)state->attempts / state->task->grid->slot_count;
    if (sweeps < 1 || done <= 0)
        return 0;
    return (uint32_t)((1 - done) * CX_MIN(GREATEST_LOSS, LOSS_A_SWEEP * sweeps / done));
}

static bool plan_attempt(improver *state, patch_attempt *trial, double done, cx_random *random,
                         cx_arena *arena)
{
    int slot = state->failed ? CX_NO_SLOT : pick_weak_slot(state, random);
    if (slot == CX_NO_SLOT)
        return false;
    int loss = (int)cx_random_below(random, greatest_loss(state, done) + 1);
    *trial =
        (patch_attempt){.patch = {state->task, slot, state->slots[slot].patch_size, .loss = loss},
                        .version = state->version,
                        .before = cx_arena_copy(arena, state->current.letters, state->fill_bytes),
                        .after = {cx_arena_copy(arena, state->current.letters, state->fill_bytes),
                                  cx_arena_copy(arena, state->current.scores,
                                                (size_t)state->task->grid->slot_count)}};
    state->failed = arena->failed;
    return !state->failed;
}

/* Whether the patch's words keep the rules among other surroundings, which may repeat one. */
static bool fits_into(const improver *state, const patch_attempt *trial, const cx_char *around,
                      cx_arena *arena)
{
    cx_grid_problem problem;
    if (!cx_grid_problem_init(&problem, state->task->grid, around, &trial->patch.problem.terms,
                              arena))
        return false;
    uint8_t *letters = CX_NEW(arena, uint8_t, problem.words.cell_count);
    cx_word_solver *solver = cx_words_new(&problem.words, state->task->cpu, arena);
    if (!letters || !solver)
        return false;
    cx_grid_problem_hints(&problem, trial->after.letters, letters);
    for (int cell = 0; cell < cx_grid_size(problem.grid); cell++)
        if (around[cell] == 0 && letters[cell] != CX_GAP)
            cx_words_restrict(solver, (uint32_t)cell, cx_bit(letters[cell]));
    return cx_words_propagate(solver);
}

/* Brings the other threads' changes into the attempt. False if they may clash with its patch. */
static bool merge_changes(const improver *state, patch_attempt *trial, cx_arena *arena)
{
    const cx_grid_problem *problem = &trial->patch.problem;
    const cx_grid *grid = problem->grid;
    for (uint32_t i = 0; i < problem->words.slot_count; i++) {
        const cx_slot *slot = &grid->slots[problem->grid_slots[i]];
        for (int position = 0; position < slot->length; position++) {
            int cell = cx_slot_cell(slot, position);
            if (state->current.letters[cell] != trial->before[cell])
                return false;
        }
    }
    cx_char *around = cx_arena_copy(arena, problem->letters, state->fill_bytes);
    for (int cell = 0; around && cell < cx_grid_size(grid); cell++)
        if (state->current.letters[cell] != trial->before[cell])
            around[cell] = trial->after.letters[cell] = state->current.letters[cell];
    return around && fits_into(state, trial, around, arena);
}

static void adopt(improver *state, const patch_attempt *trial)
{
    const cx_grid_problem *problem = &trial->patch.problem;
    memcpy(state->current.letters, trial->after.letters, state->fill_bytes);
    for (uint32_t i = 0; i < problem->words.slot_count; i++) {
        int slot = problem->grid_slots[i];
        int change = trial->after.scores[slot] - state->current.scores[slot];
        state->current.scores[slot] = trial->after.scores[slot];
        if (change != 0)
            state->slots[slot].failures = 0;
        if (cx_slot_is_counted(state->task, slot))
            state->gain += change;
    }
    state->version++;
    if (state->gain > state->best_gain) {
        state->best_gain = state->gain;
        memcpy(state->best, state->current.letters, state->fill_bytes);
    }
}

static void conclude(improver *state, patch_attempt *trial, cx_outcome outcome, cx_arena *arena)
{
    cx_improvement *task = state->task;
    const cx_patch *patch = &trial->patch;
    slot_record *record = &state->slots[patch->slot];
    int step = 1 + record->patch_size / 8;
    int size = record->patch_size + (outcome == CX_EXHAUSTED ? step : -step);
    record->patch_size = CX_MIN(CX_MAX(size, 1), cx_grid_size(task->grid));
    record->failures++;
    task->nodes += patch->nodes;
    state->attempts++;
    state->failed |= outcome == CX_FAILED;

    bool is_current = trial->version == state->version;
    if (patch->is_found && (is_current || merge_changes(state, trial, arena)) &&
        (!task->accepts || task->accepts(task->condition, trial->after.letters)))
        adopt(state, trial);
    if (outcome == CX_EXHAUSTED && patch->is_whole && is_current)
        for (uint32_t i = 0; i < patch->problem.words.slot_count; i++)
            state->slots[patch->problem.grid_slots[i]].is_done = true;
}

static void work_on_patches(void *shared, int index)
{
    improver *state = shared;
    uint64_t max_work =
        WORK_A_PATCH + CX_PATCH_WORK_A_CELL * (uint64_t)cx_grid_size(state->task->grid);
    cx_budget fork = cx_budget_fork(&state->base_budget, NULL);
    cx_budget *budget = index == 0 ? state->budget : &fork;
    cx_random random = cx_random_start(state->task->seed, (uint64_t)index);
    cx_arena arena = {0};
    cx_lock(&state->lock);
    while (!budget->stopped) {
        patch_attempt trial;
        budget->share = progress(state);
        if (budget->share >= 1 || !plan_attempt(state, &trial, budget->share, &random, &arena))
            break;
        cx_unlock(&state->lock);
        cx_budget part = cx_budget_within(budget, max_work);
        cx_outcome outcome = cx_patch_search(&trial.patch, trial.after, &random, &part, &arena);
        cx_lock(&state->lock);
        state->work += part.work;
        conclude(state, &trial, outcome, &arena);
        cx_arena_reset(&arena);
    }
    cx_unlock(&state->lock);
    cx_arena_free(&arena);
}

bool cx_improve_fill(cx_improvement *task, cx_budget *budget, cx_char *fill)
{
    improver state = {.task = task,
                      .fill_bytes = (size_t)cx_grid_size(task->grid) * sizeof *fill,
                      .budget = budget,
                      .base_budget = *budget,
                      .start = cx_seconds(),
                      .seconds = task->seconds,
                      .best = fill};
    if (budget->deadline > 0)
        state.seconds = CX_MIN(state.seconds, budget->deadline - state.start);
    cx_arena arena = {0};
    state.failed = !score_slots(&state, &arena);
    cx_mutex_init(&state.lock);
    if (!state.failed)
        cx_run_parallel(CX_MAX(task->threads, 1), work_on_patches, &state);
    cx_mutex_destroy(&state.lock);
    cx_arena_free(&arena);
    return !state.failed;
}
