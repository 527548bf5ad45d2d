/* Working preferred words into a fill. A high score alone would seldom bring a given word in. */
#include "kinds/crossword/solve/portfolio.h"

#include "kinds/word_choices.h"

enum {
    WORK_FOR_A_SLOT = 1000000,
    WORK_FOR_A_WORD = 8 * WORK_FOR_A_SLOT,
    WORK_FOR_ALL = 8 * WORK_FOR_A_WORD,
};

typedef struct word_placer {
    cx_fill_job *job;
    cx_word_solver *solver;
    cx_random random;
    cx_budget budget;
    uint8_t *hints;
    cx_char *fill;
    bool *held;
} word_placer;

/* If there is a fill with the word in the slot, takes that fill and leaves the word placed. */
static bool try_slot(word_placer *placer, uint32_t slot, uint32_t word, cx_budget *budget)
{
    cx_word_solver *solver = placer->solver;
    cx_budget share = cx_budget_within(budget, WORK_FOR_A_SLOT);
    cx_word_search search = cx_search_for_good_words(cx_random_next(&placer->random));
    search.hints = placer->hints;
    cx_words_open_scope(solver);
    cx_words_place(solver, slot, word);
    bool found = cx_grid_problem_solve(&placer->job->problem, solver, &search, &share, placer->fill,
                                       placer->hints) == CX_ENOUGH;
    placer->job->nodes += search.nodes;
    if (!found)
        cx_words_close_scope(solver);
    return found;
}

static void place_word(word_placer *placer, cx_listed_word word)
{
    const cx_grid_problem *problem = &placer->job->problem;
    uint32_t count = problem->words.slot_count;
    cx_budget budget = cx_budget_within(&placer->budget, WORK_FOR_A_WORD);
    uint32_t first = cx_random_below(&placer->random, count);
    for (uint32_t i = 0; i < count && cx_budget_spend(&budget, 1); i++) {
        uint32_t slot = (first + i) % count;
        if (cx_slot_pool(&problem->words, slot)->length != (int)word.length ||
            !cx_fill_slot_is_wanted(placer->job, problem->grid_slots[slot]) ||
            !cx_words_has(placer->solver, slot, word.number) ||
            !try_slot(placer, slot, word.number, &budget))
            continue;
        cx_slot_mark(&problem->grid->slots[problem->grid_slots[slot]], placer->held);
        return;
    }
}

bool cx_fill_place_preferred(cx_fill_job *job, cx_diversity *diversity, uint64_t seed,
                             cx_char *fill, bool *held)
{
    const cx_lexicon *lexicon = job->terms.lexicon;
    cx_arena *arena = job->context->scratch;
    cx_entries words;
    if (!cx_read_word_choices(false, cx_lexicon_folding(lexicon), NULL, job->context, &words))
        return false;
    if (words.count == 0)
        return true;
    word_placer placer = {job,
                          cx_fill_solver(job, arena),
                          cx_random_start(seed, 0),
                          cx_budget_within(&job->budget, WORK_FOR_ALL),
                          cx_fill_hints(job, fill),
                          .fill = fill,
                          .held = held};
    if (diversity && placer.solver)
        cx_diversity_impose(diversity, placer.solver);
    for (size_t i = 0; !arena->failed && i < words.count && !placer.budget.stopped; i++) {
        cx_listed_word word;
        cx_lexicon_find(lexicon, words.items[i].letters, words.items[i].length, &word);
        if (word.number != CX_NO_WORD && cx_words_propagate(placer.solver))
            place_word(&placer, word);
    }
    return !arena->failed;
}
