/*
 * Each thread takes a copy of the current fill, reworks a patch around a weak entry, and puts the
 * patch back if its surroundings have not changed meanwhile. While much time is left a patch may
 * lose a little, as in annealing: that is how the fill leaves a corner where no one patch gains.
 */
#include "search/words/fill/improve.h"

#include "base/thread.h"
#include "search/words/fill/inflection.h"
#include "search/words/fill/patch.h"

enum {
    FIRST_PATCH_SIZE = 16,
    WORK_A_PATCH = 80000,
    CONTENDERS = 3, /* the weakest of so many random slots is the next to be reworked */
    GREATEST_LOSS = 70,
    LOSS_A_SWEEP = 4, /* what one more turn for each slot can be trusted to win back */
};

typedef struct slot_record {
    int ceiling;    /* the best score that a word of its length has */
    int patch_size; /* grows while its patches are searched to the end */
    int failures;   /* since its score last changed */
    bool is_done;
} slot_record;

typedef struct workshop {
    cx_improvement *task;
    size_t fill_bytes;
    cx_budget *budget;    /* of the calling thread */
    cx_budget start_line; /* what the others fork theirs from */
    double start, seconds;

    cx_mutex lock; /* guards the rest */
    cx_scored_fill current;
    slot_record *slots;
    uint64_t version, attempts, work;
    int gain, best_gain; /* since the start */
    cx_char *best;
    bool failed;
} workshop;

/* One thread's patch, with the fill as it was before and as the patch has left it. */
typedef struct attempt {
    cx_patch patch;
    uint64_t version;
    const cx_char *before;
    cx_scored_fill after;
} attempt;

static bool can_gain(const cx_improvement *task, int slot)
{
    const cx_slot *run = &task->grid->slots[slot];
    for (int position = 0; position < run->length; position++)
        if (cx_cell_is_loose(task, cx_slot_cell(run, position)))
            return cx_slot_is_counted(task, slot);
    return false;
}

static bool take_stock(workshop *shop, cx_arena *arena)
{
    const cx_improvement *task = shop->task;
    size_t count = (size_t)task->grid->slot_count;
    shop->current = (cx_scored_fill){cx_arena_copy(arena, shop->best, shop->fill_bytes),
                                     CX_NEW(arena, uint8_t, count)};
    shop->slots = CX_NEW(arena, slot_record, count);
    for (int slot = 0; slot < (int)count && !arena->failed; slot++) {
        cx_listed_word word = cx_look_up_entry(task->terms.lexicon, task->grid, shop->best, slot);
        const cx_words *words = word.length >= 1 && word.length <= CX_MAX_WORD_LENGTH
                                    ? cx_lexicon_words(task->terms.lexicon, (int)word.length)
                                    : NULL;
        shop->current.scores[slot] = (uint8_t)word.score;
        shop->slots[slot] =
            (slot_record){.ceiling = words && words->count > 0 ? words->scores[0] : 0,
                          .patch_size = FIRST_PATCH_SIZE,
                          .is_done = !can_gain(task, slot)};
    }
    return !arena->failed;
}

/* From 0 at the start to 1 at the end. */
static double progress(const workshop *shop)
{
    if (shop->task->work > 0)
        return (double)shop->work / (double)shop->task->work;
    return shop->seconds > 0 ? (cx_seconds() - shop->start) / shop->seconds : 1;
}

/* 0 if the slot has nothing to gain. */
static int weakness(const workshop *shop, int slot)
{
    const slot_record *record = &shop->slots[slot];
    int lack = record->ceiling - shop->current.scores[slot];
    return record->is_done || lack <= 0 ? 0 : 1 + 256 * lack / (4 + record->failures);
}

static int pick_weak_slot(const workshop *shop, cx_random *random)
{
    int count = shop->task->grid->slot_count;
    int weakest = CX_NO_SLOT;
    for (int round = 0; round < CONTENDERS && count > 0; round++) {
        int slot = (int)cx_random_below(random, (uint32_t)count);
        for (int passed = 0; weakness(shop, slot) == 0; slot = (slot + 1) % count)
            if (++passed == count)
                return CX_NO_SLOT;
        if (weakest == CX_NO_SLOT || weakness(shop, slot) > weakness(shop, weakest))
            weakest = slot;
    }
    return weakest;
}

/* The first sweep only gains, so that a run that is cut short has something to show. */
static uint32_t greatest_loss(const workshop *shop, double done)
{
    double sweeps = (double)shop->attempts / shop->task->grid->slot_count;
    if (sweeps < 1 || done <= 0)
        return 0;
    return (uint32_t)((1 - done) * CX_MIN(GREATEST_LOSS, LOSS_A_SWEEP * sweeps / done));
}

static bool plan_attempt(workshop *shop, attempt *trial, double done, cx_random *random,
                         cx_arena *arena)
{
    int slot = shop->failed ? CX_NO_SLOT : pick_weak_slot(shop, random);
    if (slot == CX_NO_SLOT)
        return false;
    int loss = (int)cx_random_below(random, greatest_loss(shop, done) + 1);
    *trial = (attempt){.patch = {shop->task, slot, shop->slots[slot].patch_size, loss},
                       .version = shop->version,
                       .before = cx_arena_copy(arena, shop->current.letters, shop->fill_bytes),
                       .after = {cx_arena_copy(arena, shop->current.letters, shop->fill_bytes),
                                 cx_arena_copy(arena, shop->current.scores,
                                               (size_t)shop->task->grid->slot_count)}};
    shop->failed = arena->failed;
    return !shop->failed;
}

/* Brings the other threads' changes into the attempt. False if they may clash with its patch. */
static bool catch_up(const workshop *shop, attempt *trial, cx_arena *arena)
{
    const cx_grid_problem *problem = &trial->patch.problem;
    const cx_grid *grid = problem->grid;
    if (problem->terms.max_shared > 0)
        return false;
    for (uint32_t i = 0; i < problem->words.slot_count; i++) {
        const cx_slot *slot = &grid->slots[problem->grid_slots[i]];
        for (int position = 0; position < slot->length; position++) {
            int cell = cx_slot_cell(slot, position);
            if (shop->current.letters[cell] != trial->before[cell])
                return false;
        }
    }
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (shop->current.letters[cell] != trial->before[cell])
            trial->after.letters[cell] = shop->current.letters[cell];

    /* Both may have brought in the same word. */
    cx_grid_problem whole;
    return cx_grid_problem_init(&whole, grid, trial->after.letters, &problem->terms, arena) &&
           whole.flaw == CX_FLAW_NONE;
}

static bool brings_second_form(const workshop *shop, const attempt *trial)
{
    const cx_grid_problem *problem = &trial->patch.problem;
    for (uint32_t i = 0; i < problem->words.slot_count; i++) {
        int slot = problem->grid_slots[i];
        if (cx_other_form(problem->grid, trial->after.letters, slot) != CX_NO_SLOT &&
            cx_other_form(problem->grid, shop->current.letters, slot) == CX_NO_SLOT)
            return true;
    }
    return false;
}

static void adopt(workshop *shop, const attempt *trial)
{
    const cx_grid_problem *problem = &trial->patch.problem;
    memcpy(shop->current.letters, trial->after.letters, shop->fill_bytes);
    for (uint32_t i = 0; i < problem->words.slot_count; i++) {
        int slot = problem->grid_slots[i];
        int change = trial->after.scores[slot] - shop->current.scores[slot];
        shop->current.scores[slot] = trial->after.scores[slot];
        if (change != 0)
            shop->slots[slot].failures = 0;
        if (cx_slot_is_counted(shop->task, slot))
            shop->gain += change;
    }
    shop->version++;
    if (shop->gain > shop->best_gain) {
        shop->best_gain = shop->gain;
        memcpy(shop->best, shop->current.letters, shop->fill_bytes);
    }
}

static void conclude(workshop *shop, attempt *trial, cx_outcome outcome, cx_arena *arena)
{
    cx_improvement *task = shop->task;
    const cx_patch *patch = &trial->patch;
    slot_record *record = &shop->slots[patch->slot];
    int step = 1 + record->patch_size / 8;
    int size = record->patch_size + (outcome == CX_EXHAUSTED ? step : -step);
    record->patch_size = CX_MIN(CX_MAX(size, 1), cx_grid_size(task->grid));
    record->failures++;
    task->nodes += patch->nodes;
    shop->attempts++;
    shop->failed |= outcome == CX_FAILED;

    bool is_current = trial->version == shop->version;
    if (patch->is_found && (is_current || catch_up(shop, trial, arena)) &&
        !brings_second_form(shop, trial) &&
        (!task->accepts || task->accepts(task->judge, trial->after.letters)))
        adopt(shop, trial);
    if (outcome == CX_EXHAUSTED && patch->is_whole && is_current)
        for (uint32_t i = 0; i < patch->problem.words.slot_count; i++)
            shop->slots[patch->problem.grid_slots[i]].is_done = true;
}

static void work_on_patches(void *shared, int index)
{
    workshop *shop = shared;
    uint64_t max_work =
        WORK_A_PATCH + CX_PATCH_WORK_A_CELL * (uint64_t)cx_grid_size(shop->task->grid);
    cx_budget fork = cx_budget_fork(&shop->start_line, NULL);
    cx_budget *budget = index == 0 ? shop->budget : &fork;
    cx_random random = cx_random_start(shop->task->seed, (uint64_t)index);
    cx_arena arena = {0};
    cx_lock(&shop->lock);
    while (!budget->stopped) {
        attempt trial;
        budget->share = progress(shop);
        if (budget->share >= 1 || !plan_attempt(shop, &trial, budget->share, &random, &arena))
            break;
        cx_unlock(&shop->lock);
        cx_budget part = cx_budget_within(budget, max_work);
        cx_outcome outcome = cx_patch_search(&trial.patch, trial.after, &random, &part, &arena);
        cx_lock(&shop->lock);
        shop->work += part.work;
        conclude(shop, &trial, outcome, &arena);
        cx_arena_reset(&arena);
    }
    cx_unlock(&shop->lock);
    cx_arena_free(&arena);
}

bool cx_improve_fill(cx_improvement *task, cx_budget *budget, cx_char *fill)
{
    workshop shop = {.task = task,
                     .fill_bytes = (size_t)cx_grid_size(task->grid) * sizeof *fill,
                     .budget = budget,
                     .start_line = *budget,
                     .start = cx_seconds(),
                     .seconds = task->seconds,
                     .best = fill};
    if (budget->deadline > 0)
        shop.seconds = CX_MIN(shop.seconds, budget->deadline - shop.start);
    cx_arena arena = {0};
    shop.failed = !take_stock(&shop, &arena);
    cx_mutex_init(&shop.lock);
    if (!shop.failed)
        cx_run_parallel(CX_MAX(task->threads, 1), work_on_patches, &shop);
    cx_mutex_destroy(&shop.lock);
    cx_arena_free(&arena);
    return !shop.failed;
}
