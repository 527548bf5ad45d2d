#include "search/words/restart.h"

enum {
    FIRST_RUN = 100,
    FIRST_RADIUS = 2, /* in crossings: a slot's neighbours and theirs */
    STALLS_TO_WIDEN = 4,
    LEAST_PROGRESS = 4, /* cells */
    /* A run goes on if it looks like ending the whole search within this many times its length. */
    PATIENCE = 32,
};

void cx_runs_begin(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    search->runs =
        (cx_word_runs){.length = FIRST_RUN,
                       .fewest_open = UINT32_MAX,
                       .letters = cx_arena_alloc(&solver->memory, solver->problem->cell_count),
                       .distances = CX_NEW(&solver->memory, uint32_t, solver->problem->slot_count)};
}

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
    while (solver->depth > search->root && !solver->memory.failed)
        cx_words_close_scope(solver);
    search->runs.is_pinned = false;
    if (solver->memory.failed)
        return;
    solver->scope->share_done = 0;
    solver->scope->share_left = 1;
}

/* Remembers where the run has got to, and whether that is further than before. */
static void take_stock(cx_word_search *search)
{
    cx_word_runs *runs = &search->runs;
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

/* Forgets the letters of the slots near the trouble. Returns whether any slot lies beyond them. */
static bool clear_around_trouble(cx_word_solver *solver, cx_word_runs *runs, uint32_t radius)
{
    uint32_t *reached = solver->queue; /* which is empty between runs */
    uint32_t count = 1;
    bool has_outside = false;
    memset(runs->distances, 0xFF, solver->problem->slot_count * sizeof *runs->distances);
    reached[0] = runs->trouble;
    runs->distances[runs->trouble] = 0;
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

static void pin_letters(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    cx_words_open_scope(solver);
    search->runs.is_pinned = true;
    solver->work += 4 * (uint64_t)solver->problem->cell_count;
    for (uint32_t cell = 0; cell < solver->problem->cell_count; cell++)
        if (search->runs.letters[cell] != CX_GAP)
            cx_words_restrict(solver, cell, cx_bit(search->runs.letters[cell]));
}

void cx_restart(cx_word_search *search, bool refuted)
{
    cx_word_runs *runs = &search->runs;
    if (refuted)
        runs->stalls += STALLS_TO_WIDEN;
    else
        take_stock(search);
    cx_undo_to_root(search);
    runs->conflicts = 0;

    /* A fill among pins must be retraced letter by letter, which only the solver's order does. */
    uint32_t radius = FIRST_RADIUS + runs->stalls / STALLS_TO_WIDEN;
    if (!search->order && !search->focus && clear_around_trouble(search->solver, runs, radius)) {
        pin_letters(search);
        return;
    }

    /* The weights stay, so the run starts on the corner that has failed most. */
    runs->length += runs->length / 8;
    runs->fewest_open = UINT32_MAX;
    runs->stalls = 0;
}
