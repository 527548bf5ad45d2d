/*
 * Restarts, as a large neighbourhood search. A run that has had its share of conflicts is given up.
 * Most of a large grid is sound by then, so the next run pins the letters that lie far from the
 * latest conflict, in a scope of their own, and searches only around it. That neighbourhood widens
 * while no run gets further, until nothing is pinned.
 *
 * The same scope holds each slot to a least score, its floor. Floors start at the search's standard
 * and are lowered only near conflicts, so weak words go only where the grid needs them.
 */
#include "search/words/state.h"

enum {
    FIRST_RUN = 64,
    FIRST_RADIUS = 2, /* in crossings: a slot's neighbours and theirs */
    STALLS_TO_LOWER = 2,
    SLOTS_A_STRICT_RUN = 3,
    STRICT_STALLS_TO_REACH = 6,
    FLOOR_STEP = 10,
    GREED_REACH = 3,    /* in crossings */
    LEAST_PROGRESS = 4, /* cells */
    /* A run goes on if it looks like ending the whole search within this many times its length. */
    PATIENCE = 32,
};

bool cx_run_is_over(const cx_word_search *search)
{
    const cx_word_runs *runs = &search->runs;
    if (runs->conflicts < runs->length)
        return false;
    return runs->is_pinned || (double)runs->conflicts >= search->solver->scope->share_done *
                                                             PATIENCE * (double)runs->length;
}

void cx_undo_to_root(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    while (solver->depth > search->root && !solver->memory->failed)
        cx_words_close_scope(solver);
    search->runs.is_pinned = false;
    if (solver->memory->failed)
        return;
    solver->scope->share_done = 0;
    solver->scope->share_left = 1;
}

/* Remembers where the run has got to, and whether that is further than before. */
static void record_progress(cx_word_search *search)
{
    cx_word_runs *runs = &search->runs;
    cx_words_set_decided_cells_aside(search->solver);
    uint32_t open = search->solver->open_count;
    cx_words_take_hints(search->solver, runs->letters);
    if (open + LEAST_PROGRESS <= runs->fewest_open) {
        runs->fewest_open = open;
        runs->stalls = 0;
    } else {
        runs->stalls++;
        runs->length += runs->length / 32;
    }
}

/* Forgets the letters of the slots near the conflict. Returns whether any slot lies beyond. */
static bool clear_neighbourhood(cx_word_solver *solver, cx_word_runs *runs)
{
    uint32_t radius = FIRST_RADIUS + runs->stalls;
    uint32_t *reached = solver->queue; /* which is empty between runs */
    assert(solver->queue_size == 0);
    uint32_t count = 1;
    bool has_outside = false;
    memset(runs->distances, 0xFF, solver->problem->slot_count * sizeof *runs->distances);
    reached[0] = runs->conflict_slot;
    runs->distances[runs->conflict_slot] = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cx_slot_state *slot = &solver->slots[reached[i]];
        uint32_t distance = runs->distances[reached[i]];
        for (int position = 0; position < slot->pool->length; position++) {
            uint32_t cell = slot->cells[position];
            runs->letters[cell] = CX_GAP;
            const cx_crossing *end = cx_crossings_end(solver, cell);
            for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++) {
                if (runs->distances[at->slot] != UINT32_MAX)
                    continue;
                has_outside |= distance == radius;
                if (distance < radius) {
                    runs->distances[at->slot] = distance + 1;
                    reached[count++] = at->slot;
                }
            }
        }
    }
    return has_outside;
}

/* Lowers the floors within `reach` of the conflict. Returns whether any was left to lower. */
static bool lower_floors(const cx_word_solver *solver, cx_word_runs *runs, uint32_t reach)
{
    bool lowered = false;
    for (uint32_t slot = 0; slot < solver->problem->slot_count; slot++) {
        if (runs->distances[slot] <= reach &&
            cx_pool_goes_below(solver->slots[slot].pool, runs->floors[slot])) {
            runs->floors[slot] -= CX_MIN(runs->floors[slot], FLOOR_STEP);
            lowered = true;
        }
    }
    return lowered;
}

/* Where runs stall, any fill matters more than a good one. */
static void temper_greed(const cx_word_solver *solver, cx_word_runs *runs)
{
    for (uint32_t slot = 0; slot < solver->problem->slot_count; slot++)
        if (runs->distances[slot] <= GREED_REACH)
            runs->greeds[slot] /= 2;
}

static void pin(cx_word_search *search)
{
    if (!search->runs.is_pinned)
        cx_words_open_scope(search->solver);
    search->runs.is_pinned = true;
}

static bool has_open_cell(const cx_word_solver *solver, const cx_slot_state *slot)
{
    for (int position = 0; position < slot->pool->length; position++)
        if (cx_bits_several(solver->letters[slot->cells[position]]))
            return true;
    return false;
}

static void pin_floors(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    for (uint32_t slot = 0; slot < solver->problem->slot_count; slot++) {
        if (cx_pool_goes_below(solver->slots[slot].pool, search->runs.floors[slot]) &&
            has_open_cell(solver, &solver->slots[slot])) {
            pin(search);
            if (!cx_words_keep_scoring(solver, slot, search->runs.floors[slot]))
                return;
        }
    }
}

static void pin_letters(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    pin(search);
    solver->work += 4 * (uint64_t)solver->problem->cell_count;
    for (uint32_t cell = 0; cell < solver->problem->cell_count; cell++)
        if (search->runs.letters[cell] != CX_GAP)
            cx_words_restrict(solver, cell, cx_bit(search->runs.letters[cell]));
}

/* A fill among pins must be retraced letter by letter, which only the solver's own order does. */
static bool may_pin(const cx_word_search *search)
{
    return search->restarts && !search->order && !search->focus;
}

/* Some lists score most words low, so the best quarter counts as up to standard too. */
static uint8_t first_floor(const cx_word_search *search, const cx_word_pool *pool)
{
    int quartile = pool->count > 0 ? cx_pool_score(pool, pool->count / 4) : 0;
    return (uint8_t)CX_MIN(search->standard, quartile);
}

/* A sample may come out somewhat larger than was asked. */
void cx_runs_make_room(cx_word_search *search, uint32_t sample_size)
{
    cx_word_runs *runs = &search->runs;
    runs->sample_room = sample_size + sample_size / 4;
    runs->sample = cx_arena_alloc(search->solver->memory, runs->sample_room * sizeof(uint32_t));
}

void cx_runs_begin(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    const cx_word_problem *problem = solver->problem;
    cx_word_runs *runs = &search->runs;
    *runs = (cx_word_runs){.length = FIRST_RUN,
                           .fewest_open = UINT32_MAX,
                           .letters = cx_arena_alloc(solver->memory, problem->cell_count),
                           .distances = CX_NEW(solver->memory, uint32_t, problem->slot_count),
                           .greeds = CX_NEW(solver->memory, uint16_t, problem->slot_count),
                           .floors = cx_arena_alloc(solver->memory, problem->slot_count)};
    if (search->restarts)
        cx_runs_make_room(search, CX_SAMPLE_SIZE);
    cx_undo_to_root(search);
    if (solver->memory->failed)
        return;
    memset(runs->letters, CX_GAP, problem->cell_count);
    for (uint32_t slot = 0; slot < problem->slot_count; slot++) {
        runs->floors[slot] = first_floor(search, solver->slots[slot].pool);
        runs->greeds[slot] = (uint16_t)search->greed;
    }
    if (may_pin(search) && solver->conflict_depth == 0)
        pin_floors(search);
}

void cx_restart(cx_word_search *search, bool refuted)
{
    cx_word_solver *solver = search->solver;
    cx_word_runs *runs = &search->runs;
    if (!refuted)
        record_progress(search);
    cx_undo_to_root(search);
    runs->conflicts = 0;
    if (solver->memory->failed)
        return;

    /* Most grids are filled in the first run, and are spared this. */
    if (runs->count++ == 0 && !search->order)
        cx_words_send_all_messages(search);

    /* Good words are worth a few more runs, which lower floors only close to the conflict. */
    bool is_strict = runs->count < solver->problem->slot_count / SLOTS_A_STRICT_RUN;
    uint32_t reach = 1 + (is_strict ? runs->stalls / STRICT_STALLS_TO_REACH : runs->stalls);

    /* A refuted run widens the neighbourhood at once, unless a lower floor may be enough. */
    bool has_outside = may_pin(search) && clear_neighbourhood(solver, runs);
    if (refuted && !lower_floors(solver, runs, 0)) {
        lower_floors(solver, runs, reach);
        runs->stalls++;
        has_outside = clear_neighbourhood(solver, runs);
    } else if (!refuted && may_pin(search) &&
               runs->stalls % STALLS_TO_LOWER == STALLS_TO_LOWER - 1) {
        lower_floors(solver, runs, reach);
    }

    if (may_pin(search) && runs->stalls > 0)
        temper_greed(solver, runs);
    if (has_outside) {
        pin_letters(search);
    } else {
        /* The weights stay, so the run starts on the corner that has failed most. */
        if (refuted || !is_strict)
            lower_floors(solver, runs, UINT32_MAX);
        runs->length += runs->length / 8;
        runs->fewest_open = UINT32_MAX;
        runs->stalls = 0;
    }
    if (may_pin(search))
        pin_floors(search);
}
