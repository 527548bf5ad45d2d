#include "kinds/crossword/solve/prefer.h"

#include "kinds/word_choices.h"

enum {
    WORK_FOR_A_SLOT = 1000000,
    WORK_FOR_A_WORD = 8 * WORK_FOR_A_SLOT,
    WORK_FOR_ALL = 8 * WORK_FOR_A_WORD,
};

typedef struct seating {
    cx_fill_job *job;
    cx_word_solver *solver;
    cx_random random;
    cx_budget budget;
    uint8_t *hints;
    cx_char *fill;
    bool *held;
} seating;

/* If there is a fill with the word in the slot, takes that fill and leaves the word placed. */
static bool try_seat(seating *plan, uint32_t slot, uint32_t word, cx_budget *budget)
{
    cx_word_solver *solver = plan->solver;
    cx_budget share = cx_budget_within(budget, WORK_FOR_A_SLOT);
    cx_word_search search = cx_search_for_good_words(cx_random_next(&plan->random));
    search.hints = plan->hints;
    cx_words_open_scope(solver);
    cx_words_place(solver, slot, word);
    bool found = cx_grid_problem_solve(&plan->job->problem, solver, &search, &share, plan->fill,
                                       plan->hints) == CX_ENOUGH;
    plan->job->nodes += search.nodes;
    if (!found)
        cx_words_close_scope(solver);
    return found;
}

static void seat_word(seating *plan, cx_listed_word word)
{
    const cx_grid_problem *problem = &plan->job->problem;
    uint32_t count = problem->words.slot_count;
    cx_budget budget = cx_budget_within(&plan->budget, WORK_FOR_A_WORD);
    uint32_t first = cx_random_below(&plan->random, count);
    for (uint32_t i = 0; i < count && cx_budget_spend(&budget, 1); i++) {
        uint32_t slot = (first + i) % count;
        if (cx_slot_pool(&problem->words, slot)->length != (int)word.length ||
            !cx_fill_slot_is_wanted(plan->job, problem->grid_slots[slot]) ||
            !cx_words_has(plan->solver, slot, word.number) ||
            !try_seat(plan, slot, word.number, &budget))
            continue;
        const cx_slot *seat = &problem->grid->slots[problem->grid_slots[slot]];
        for (int position = 0; position < seat->length; position++)
            plan->held[cx_slot_cell(seat, position)] = true;
        return;
    }
}

bool cx_fill_seat_preferred(cx_fill_job *job, const cx_fill_demand *demand, uint64_t seed,
                            cx_char *fill, bool *held)
{
    cx_entries words;
    if (!cx_preferred_words(cx_lexicon_folding(job->terms.lexicon), job->context, &words))
        return false;
    if (words.count == 0)
        return true;
    seating plan = {job,
                    cx_fill_solver(job, demand),
                    cx_random_start(seed, 0),
                    cx_budget_within(&job->budget, WORK_FOR_ALL),
                    cx_fill_hints(job, fill),
                    fill,
                    held};
    for (size_t i = 0; plan.solver && plan.hints && i < words.count && !plan.budget.stopped; i++) {
        cx_listed_word word;
        cx_lexicon_find(job->terms.lexicon, words.items[i].letters, words.items[i].length, &word);
        if (word.number != CX_NO_WORD && cx_words_propagate(plan.solver))
            seat_word(&plan, word);
    }
    bool done = plan.solver && plan.hints && !cx_words_out_of_memory(plan.solver);
    cx_words_free(plan.solver);
    return done;
}
