/* Depth-first search. Each choice opens a scope, so the scopes are its stack. */
#include "search/words/state.h"

void cx_words_begin(cx_word_search *search, cx_word_solver *solver)
{
    solver->is_lazy = search->restarts;
    cx_words_open_scope(solver);
    search->solver = solver;
    search->random = cx_random_start(search->seed, 0);
    search->root = solver->depth;
    search->phase = search->restarts ? CX_PHASE_DIVING : CX_PHASE_LISTING;
    search->on_fill = false;
    cx_runs_begin(search);
    solver->is_lazy = false;
}

void cx_words_end(cx_word_search *search)
{
    cx_undo_to_root(search);
    cx_words_close_scope(search->solver);
}

/* The letter of the best word that a list has left, which costs little enough for every node. */
static int best_words_letter(const cx_word_solver *solver, uint32_t cell)
{
    const cx_crossing *crossing = cx_crossings_begin(solver, cell);
    const cx_slot_state *slot = &solver->slots[crossing->slot];
    for (uint32_t i = 0; !slot->domain.is_bitset && i < slot->domain.count; i++) {
        int letter = cx_pool_word(slot->pool, slot->domain.list[i])[crossing->position];
        if (solver->letters[cell] & cx_bit(letter))
            return letter;
    }
    return cx_bits_first(solver->letters[cell]);
}

/* A cell's letters are ranked once, and then tried in that order. */
static int likeliest_letter(cx_word_search *search, uint32_t cell)
{
    cx_word_solver *solver = search->solver;
    cx_word_scope *scope = solver->scope;
    if (!scope->is_ranked)
        cx_words_rank_letters(search, cell, scope->ranking);
    scope->is_ranked = true;
    const uint8_t *letter = scope->ranking;
    while (!(solver->letters[cell] & cx_bit(*letter)))
        letter++;
    return *letter;
}

static cx_word_choice choose_letter(cx_word_search *search, uint32_t cell)
{
    cx_word_solver *solver = search->solver;
    uint64_t letters = solver->letters[cell];
    const uint8_t *hints =
        search->phase == CX_PHASE_RETRACING ? search->runs.letters : search->hints;
    int letter = cx_bits_first(letters);
    if (hints && hints[cell] != CX_GAP && (letters & cx_bit(hints[cell])))
        letter = hints[cell];
    else if (search->phase == CX_PHASE_DIVING)
        letter = likeliest_letter(search, cell);
    else if (search->restarts || search->greed > 0)
        letter = best_words_letter(solver, cell);
    return (cx_word_choice){false, cell, (uint32_t)letter};
}

/* Returns false if everything is decided. */
static bool choose(cx_word_search *search, cx_word_choice *choice)
{
    cx_word_solver *solver = search->solver;
    const cx_word_choice *last = solver->depth > search->root ? &solver->scope->choice : NULL;
    solver->scope->is_ranked = false;
    if (search->order && search->order->choose(search->order, solver, last, choice))
        return true;
    uint32_t cell = CX_PICK_KERNEL(solver->cpu, cx_words_tightest_cell)(
        solver, search->focus, search->phase == CX_PHASE_LISTING);
    if (cell != CX_WORDS_NONE)
        *choice = choose_letter(search, cell);
    return cell != CX_WORDS_NONE;
}

static void try_choice(cx_word_search *search, cx_word_choice choice)
{
    cx_word_solver *solver = search->solver;
    cx_word_scope *outer = solver->scope;
    uint32_t options = choice.is_word ? cx_words_count(solver, choice.where)
                                      : (uint32_t)cx_bits_count(solver->letters[choice.where]);
    assert(options > 1 || solver->conflict_depth > 0);
    cx_words_push_scope(solver);
    if (solver->memory->failed)
        return;
    solver->scope->choice = choice;
    solver->scope->share_done = outer->share_done;
    solver->scope->share_left = outer->share_left / options;
    search->nodes++;
    if (choice.is_word)
        cx_words_place(solver, choice.where, choice.what);
    else
        cx_words_restrict(solver, choice.where, cx_bit((int)choice.what));
}

/* Rules out the latest choice. Losing one letter says little, so a cell's next is tried at once. */
static void backtrack(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    assert(solver->depth > search->root);
    cx_word_choice choice = solver->scope->choice;
    double share_done = solver->scope->share_done + solver->scope->share_left;
    cx_words_close_scope(solver);
    solver->scope->share_left -= share_done - solver->scope->share_done;
    solver->scope->share_done = share_done;
    if (choice.is_word) {
        cx_words_remove(solver, choice.where, choice.what);
        return;
    }
    cx_words_restrict(solver, choice.where, ~cx_bit((int)choice.what));
    if (!search->order && cx_bits_several(solver->letters[choice.where]))
        try_choice(search, choose_letter(search, choice.where));
}

/* Moves on from a conflict or a fill. Returns false if nothing is left to try. */
static bool move_on(cx_word_search *search)
{
    cx_word_solver *solver = search->solver;
    if (solver->depth == search->root || solver->memory->failed)
        return false;
    search->runs.conflicts++;
    if (solver->culprit != CX_WORDS_NONE)
        search->runs.conflict_slot = solver->culprit;
    if (search->runs.is_pinned && search->on_fill) {
        /* The other fills can only be listed from a tree that has no pins. */
        cx_words_take_hints(solver, search->runs.letters);
        cx_undo_to_root(search);
        search->phase = CX_PHASE_RETRACING;
    } else if (search->runs.is_pinned && solver->depth == search->root + 1) {
        cx_restart(search, true);
    } else {
        backtrack(search);
    }
    search->on_fill = false;
    return true;
}

static bool spend(cx_word_search *search, cx_budget *budget)
{
    cx_word_solver *solver = search->solver;
    budget->share = search->phase == CX_PHASE_LISTING ? solver->scope->share_done : -1;
    return cx_words_spend(solver, budget);
}

/* Retracing ends on another fill if a propagator has since become too strict for the first. */
static bool has_strayed(const cx_word_search *search)
{
    const cx_word_solver *solver = search->solver;
    for (uint32_t cell = 0; cell < solver->problem->cell_count; cell++)
        if (search->runs.letters[cell] != CX_GAP &&
            solver->letters[cell] != cx_bit(search->runs.letters[cell]))
            return true;
    return false;
}

#ifndef NDEBUG
/* Whether each slot has one word, which its cells spell, and which is not used too often. */
static bool holds_a_fill(const cx_word_solver *solver)
{
    for (uint32_t number = 0; number < solver->problem->slot_count; number++) {
        const cx_slot_state *slot = &solver->slots[number];
        uint32_t word = cx_words_first(solver, number), uses = 1;
        for (int position = 0; position < slot->pool->length; position++)
            if (solver->letters[slot->cells[position]] !=
                cx_bit(cx_pool_word(slot->pool, word)[position]))
                return false;
        for (uint32_t other = slot->next_alike; other != number;
             other = solver->slots[other].next_alike)
            uses += cx_words_first(solver, other) == word;
        uint32_t copies = slot->pool->copies ? slot->pool->copies[word] : 1;
        if (slot->domain.count != 1 || (uses > copies && !solver->problem->repeats))
            return false;
    }
    return true;
}
#endif

static cx_outcome find_fill(cx_word_search *search, cx_budget *budget)
{
    cx_word_solver *solver = search->solver;
    while (!solver->memory->failed && spend(search, budget)) {
        cx_word_choice choice;
        if (search->on_fill || !cx_words_propagate_within(solver, budget)) {
            if (!move_on(search))
                return CX_EXHAUSTED;
        } else if (solver->queue_size > 0) {
            return CX_STOPPED;
        } else if (search->phase == CX_PHASE_DIVING && cx_run_is_over(search)) {
            cx_restart(search, false);
        } else if (choose(search, &choice)) {
            try_choice(search, choice);
        } else {
            assert(search->focus || solver->memory->failed || holds_a_fill(solver));
            bool is_new = search->phase != CX_PHASE_RETRACING || has_strayed(search);
            search->phase = CX_PHASE_LISTING;
            search->on_fill = true;
            if (is_new)
                return CX_ENOUGH;
        }
    }
    return CX_STOPPED;
}

cx_outcome cx_words_next(cx_word_search *search, cx_budget *budget)
{
    cx_word_solver *solver = search->solver;
    solver->is_lazy = search->phase == CX_PHASE_DIVING;
    cx_outcome outcome = find_fill(search, budget);
    solver->is_lazy = false;
    return solver->memory->failed ? CX_FAILED : outcome;
}

void cx_words_take_hints(const cx_word_solver *solver, uint8_t *hints)
{
    for (uint32_t cell = 0; cell < solver->problem->cell_count; cell++) {
        uint64_t letters = solver->letters[cell];
        hints[cell] = cx_bits_single(letters) ? (uint8_t)cx_bits_first(letters) : CX_GAP;
    }
}

cx_decision cx_words_branch(cx_word_solver *solver, const uint64_t *focus)
{
    if (!cx_words_propagate(solver))
        return (cx_decision){0, 0};
    uint32_t cell = CX_PICK_KERNEL(solver->cpu, cx_words_tightest_cell)(solver, focus, true);
    return cell == CX_WORDS_NONE ? (cx_decision){0, 0} : (cx_decision){cell, solver->letters[cell]};
}
