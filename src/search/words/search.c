/* Depth-first search. Each choice opens a scope, so the scopes are its stack. */
#include "search/words/state.h"

enum {
    FIRST_RUN = 100
};

/* A word is worth greed / 1024 less than one that scores a point more. */
static void set_worth(cx_word_solver *solver, int greed)
{
    uint32_t worth = 1 << 20;
    for (int score = CX_BEST_SCORE; score >= 0; score--) {
        solver->worth[score] = worth;
        worth -= worth * (uint32_t)greed / 1024;
    }
}

void cx_words_begin(cx_word_search *search, cx_word_solver *solver)
{
    cx_words_open_scope(solver);
    if (search->restarts)
        set_worth(solver, search->greed);
    search->solver = solver;
    search->random = cx_random_start(search->seed, 0);
    search->root = solver->depth;
    search->conflicts = 0;
    search->run_length = search->next_restart = FIRST_RUN;
    search->found = search->on_fill = false;
    if (!solver->memory.failed)
        solver->scope->share_left = 1;
}

static void undo_to_root(cx_word_search *search)
{
    while (search->solver->depth > search->root && !search->solver->memory.failed)
        cx_words_close_scope(search->solver);
}

void cx_words_end(cx_word_search *search)
{
    undo_to_root(search);
    cx_words_close_scope(search->solver);
}

static bool is_diving(const cx_word_search *search)
{
    return search->restarts && !search->found;
}

static int choose_letter(cx_word_search *search, uint32_t cell)
{
    cx_word_solver *solver = search->solver;
    uint64_t letters = solver->letters[cell];
    if (!search->restarts)
        return cx_bits_first(letters);
    if (search->hints && search->hints[cell] != CX_GAP && (letters & cx_bit(search->hints[cell])))
        return search->hints[cell];
    return CX_PICK_KERNEL(solver->cpu, cx_words_likeliest_letter)(solver, cell, &search->random);
}

/* Returns false if everything is decided. */
static bool choose(cx_word_search *search, cx_word_choice *choice)
{
    cx_word_solver *solver = search->solver;
    const cx_word_choice *last = solver->depth > search->root ? &solver->scope->choice : NULL;
    if (search->order && search->order->choose(search->order, solver, last, choice))
        return true;
    uint32_t cell = CX_PICK_KERNEL(solver->cpu, cx_words_tightest_cell)(solver, search->focus,
                                                                        !is_diving(search));
    if (cell == CX_WORDS_NONE)
        return false;
    *choice = (cx_word_choice){false, cell, (uint32_t)choose_letter(search, cell)};
    return true;
}

static void try_choice(cx_word_search *search, cx_word_choice choice)
{
    cx_word_solver *solver = search->solver;
    cx_scope *outer = solver->scope;
    uint32_t options = choice.is_word ? cx_words_count(solver, choice.where)
                                      : (uint32_t)cx_bits_count(solver->letters[choice.where]);
    cx_words_open_scope(solver);
    if (solver->memory.failed)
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

static void rule_out_last_choice(cx_word_solver *solver)
{
    cx_word_choice choice = solver->scope->choice;
    double share_done = solver->scope->share_done + solver->scope->share_left;
    cx_words_close_scope(solver);
    solver->scope->share_left -= share_done - solver->scope->share_done;
    solver->scope->share_done = share_done;
    if (choice.is_word)
        cx_words_remove(solver, choice.where, choice.what);
    else
        cx_words_restrict(solver, choice.where, ~cx_bit((int)choice.what));
}

/* Restarts keep the slot weights, so each run starts on the corner that failed most. */
static void restart_if_due(cx_word_search *search)
{
    if (!is_diving(search) || search->conflicts < search->next_restart)
        return;
    search->run_length += search->run_length / 8;
    search->next_restart = search->conflicts + search->run_length;
    undo_to_root(search);
}

static bool spend(cx_word_search *search, cx_budget *budget)
{
    cx_word_solver *solver = search->solver;
    uint64_t work = solver->work / 16 + 1;
    solver->work = 0;
    budget->share = is_diving(search) ? -1 : solver->scope->share_done;
    return cx_budget_spend(budget, work);
}

cx_outcome cx_words_next(cx_word_search *search, cx_budget *budget)
{
    cx_word_solver *solver = search->solver;
    for (;;) {
        if (solver->memory.failed)
            return CX_FAILED;
        if (!spend(search, budget))
            return CX_STOPPED;
        if (search->on_fill || !cx_words_propagate(solver)) {
            if (solver->memory.failed)
                return CX_FAILED;
            if (solver->depth == search->root)
                return CX_EXHAUSTED;
            search->on_fill = false;
            search->conflicts++;
            rule_out_last_choice(solver);
            continue;
        }
        restart_if_due(search);
        cx_word_choice choice;
        if (!choose(search, &choice)) {
            search->found = search->on_fill = true;
            return CX_ENOUGH;
        }
        try_choice(search, choice);
    }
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
