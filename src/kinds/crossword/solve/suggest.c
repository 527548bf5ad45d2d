/*
 * The words for a slot that lead to a complete fill. Threads take the candidates in order, best
 * first, and each searches for a fill around its word, starting from the last fill that it found.
 */
#include "base/thread.h"
#include "kinds/crossword/solve/fill.h"
#include "kinds/crossword/solve/race.h"
#include "kinds/crossword/solve/reason.h"

enum {
    /* Unless all are wanted, a word that takes longer waits for a later pass with more time. */
    FIRST_PASS_WORK = 10000000,
    PASS_GROWTH = 4,
};

typedef enum verdict {
    UNTRIED,
    POSTPONED,
    FILLS,
    SETTLED, /* refuted, or given to the sink */
} verdict;

typedef struct inquiry {
    cx_fill_job *job;
    cx_word_sink *sink;
    uint32_t slot; /* of the job's problem */
    uint32_t *words, count;
    const uint8_t *hints;
    uint64_t wanted, max_work;
    cx_budget start_line;
    atomic_bool is_over;

    cx_mutex lock; /* guards the rest */
    uint8_t *verdicts;
    uint32_t next_to_try, next_to_give;
    cx_outcome outcome; /* CX_EXHAUSTED until there is a reason to stop */
} inquiry;

static void end_inquiry(inquiry *quest, cx_outcome outcome)
{
    if (quest->outcome == CX_EXHAUSTED)
        quest->outcome = outcome;
    atomic_store(&quest->is_over, true);
}

static void give_word(inquiry *quest, uint32_t word)
{
    const cx_fill_job *job = quest->job;
    const cx_word_pool *pool = cx_slot_pool(&job->problem.words, quest->slot);
    const char *name = job->grid->slots[job->problem.grid_slots[quest->slot]].name;
    cx_buffer text = {0};
    cx_alphabet_spell(cx_lexicon_alphabet(job->terms.lexicon), cx_pool_word(pool, word),
                      (size_t)pool->length, &text);
    if (text.failed)
        end_inquiry(quest, CX_FAILED);
    else if (!quest->sink->take(quest->sink, name, cx_buffer_view(&text), pool->scores[word]) ||
             --quest->wanted == 0)
        end_inquiry(quest, CX_ENOUGH);
    cx_buffer_free(&text);
}

/* Gives the proved words that no undecided one comes before. Only the calling thread may. */
static void give_words_in_order(inquiry *quest)
{
    for (; quest->next_to_give < quest->count && quest->outcome == CX_EXHAUSTED;
         quest->next_to_give++) {
        uint8_t *status = &quest->verdicts[quest->next_to_give];
        if (*status == UNTRIED)
            return;
        if (*status == FILLS) {
            *status = SETTLED;
            give_word(quest, quest->words[quest->next_to_give]);
        }
    }
}

static cx_outcome try_word(const inquiry *quest, cx_word_solver *solver, uint32_t word,
                           cx_word_search *search, uint8_t *hints, cx_budget *budget)
{
    cx_budget part = cx_budget_within(budget, quest->max_work);
    cx_words_open_scope(solver);
    cx_words_place(solver, quest->slot, word);
    cx_outcome outcome =
        cx_grid_problem_solve(&quest->job->problem, solver, search, &part, NULL, hints);
    cx_words_close_scope(solver);
    return outcome;
}

static void try_words(void *shared, int index)
{
    inquiry *quest = shared;
    cx_fill_job *job = quest->job;
    cx_budget fork = cx_budget_fork(&quest->start_line, &quest->is_over);
    cx_budget *budget = index == 0 ? &job->budget : &fork;
    cx_word_solver *solver = cx_fill_solver(job, NULL);
    uint8_t *hints = solver ? cx_words_allocate(solver, job->problem.words.cell_count) : NULL;
    cx_word_search search = {.restarts = true, .hints = hints};

    cx_lock(&quest->lock);
    if (hints)
        memcpy(hints, quest->hints, job->problem.words.cell_count);
    else
        end_inquiry(quest, CX_FAILED);
    while (hints && quest->outcome == CX_EXHAUSTED && quest->next_to_try < quest->count) {
        uint32_t turn = quest->next_to_try++;
        if (quest->verdicts[turn] != UNTRIED)
            continue;
        cx_unlock(&quest->lock);
        search.seed = (uint64_t)job->context->options->seed + turn;
        cx_outcome outcome = try_word(quest, solver, quest->words[turn], &search, hints, budget);
        cx_lock(&quest->lock);
        quest->verdicts[turn] = outcome == CX_ENOUGH      ? FILLS
                                : outcome == CX_EXHAUSTED ? SETTLED
                                                          : POSTPONED;
        if (index == 0)
            give_words_in_order(quest);
        if (outcome == CX_FAILED || budget->stopped)
            end_inquiry(quest, outcome == CX_FAILED ? CX_FAILED : CX_STOPPED);
    }
    cx_unlock(&quest->lock);
    cx_words_free(solver);
}

static cx_outcome run_passes(inquiry *quest)
{
    cx_mutex_init(&quest->lock);
    for (bool has_more = true; has_more && quest->outcome == CX_EXHAUSTED;) {
        quest->next_to_try = quest->next_to_give = 0;
        cx_run_parallel(CX_MAX(quest->job->context->threads, 1), try_words, quest);
        give_words_in_order(quest);
        has_more = false;
        for (uint32_t i = 0; i < quest->count; i++) {
            has_more |= quest->verdicts[i] == POSTPONED;
            quest->verdicts[i] = quest->verdicts[i] == POSTPONED ? UNTRIED : quest->verdicts[i];
        }
        if (quest->max_work < CX_NO_LIMIT / PASS_GROWTH)
            quest->max_work *= PASS_GROWTH;
    }
    cx_mutex_destroy(&quest->lock);
    return quest->outcome;
}

/* Lists the words for a slot of the grid, or for the slot with the fewest if none is named. */
static bool list_candidates(inquiry *quest, int named)
{
    cx_fill_job *job = quest->job;
    cx_word_solver *solver = cx_fill_solver(job, NULL);
    if (!solver)
        return false;
    cx_words_propagate(solver);
    quest->slot = cx_fill_tightest_slot(job, solver);
    for (uint32_t slot = 0; slot < job->problem.words.slot_count; slot++)
        if (job->problem.grid_slots[slot] == named)
            quest->slot = slot;
    quest->count = cx_words_count(solver, quest->slot);
    quest->words = CX_NEW(job->context->scratch, uint32_t, quest->count);
    quest->verdicts = CX_NEW(job->context->scratch, uint8_t, quest->count);
    bool listed = quest->words && quest->verdicts && !cx_words_out_of_memory(solver);
    if (listed)
        cx_words_list(solver, quest->slot, quest->words);
    cx_words_free(solver);
    return listed;
}

/* A complete entry gives up the letters that no other complete entry holds. */
static void clear_entry(cx_fill_job *job, const cx_slot *slot)
{
    const cx_grid *grid = job->grid;
    for (int position = 0; position < slot->length; position++) {
        int cell = cx_slot_cell(slot, position);
        int across = grid->cells[cell].slot[slot->direction == CX_ACROSS ? CX_DOWN : CX_ACROSS];
        if (job->start[cell] != CX_REBUS && !cx_fill_is_locked(job, cell) &&
            (across == CX_NO_SLOT || !cx_slot_is_complete(grid, &grid->slots[across], job->start)))
            job->start[cell] = 0;
    }
}

/* Empties what may be replaced, and finds the slot that --slot names, if it does. */
static bool make_room(cx_fill_job *job, int *named)
{
    const cx_grid *grid = job->grid;
    const char *name = job->context->options->slot;
    cx_error *error = &job->context->error;
    const bool *loose = cx_fill_loose_cells(job);
    if (!loose)
        return false;
    for (size_t cell = 0; cell < job->size; cell++)
        job->start[cell] = loose[cell] ? 0 : job->start[cell];
    *named = name ? cx_grid_find_slot(grid, cx_span_trim(cx_span_of(name))) : CX_NO_SLOT;
    if (!name)
        return true;
    if (*named == CX_NO_SLOT)
        return cx_fail_option(error, "slot",
                              "--slot: the grid has no '%.*s'; name a slot as 17A or 3D",
                              CX_SPAN_ARGS(cx_text_clip(cx_span_of(name), 40)));
    const cx_slot *slot = &grid->slots[*named];
    if (job->crossword->locked[*named] && cx_slot_is_complete(grid, slot, job->start))
        return cx_fail_option(error, "slot",
                              "%s is locked; take it off the locked: line to replace it",
                              cx_slot_title(slot).text);
    if (cx_slot_is_complete(grid, slot, job->start))
        clear_entry(job, slot);
    return !cx_slot_is_complete(grid, slot, job->start) ||
           cx_fail_option(error, "slot",
                          "the entries across %s fix all its letters; clear some with --refill",
                          cx_slot_title(slot).text);
}

static cx_outcome suggest_words(inquiry *quest, const char **reason)
{
    cx_fill_job *job = quest->job;
    int named;
    cx_char *fill = CX_NEW(job->context->scratch, cx_char, job->size);
    if (!fill || !make_room(job, &named) || !cx_fill_job_pose(job))
        return CX_FAILED;
    if (job->problem.flaw == CX_FLAW_NONE && job->problem.words.slot_count == 0) {
        (void)cx_fail_as(
            &job->context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
            "the grid has no slot that is open or unlocked, so there is nothing to suggest");
        return CX_FAILED;
    }

    /* One search shows a grid to be impossible sooner than one for each word. */
    uint64_t seed = (uint64_t)job->context->options->seed;
    cx_outcome outcome = cx_fill_race(job, NULL, seed, CX_NO_LIMIT, fill);
    if (outcome == CX_EXHAUSTED)
        *reason = cx_fill_reason(job);
    if (outcome != CX_ENOUGH)
        return outcome;
    quest->hints = cx_fill_hints(job, fill);
    quest->start_line = job->budget;
    return quest->hints && list_candidates(quest, named) ? run_passes(quest) : CX_FAILED;
}

cx_outcome cx_crossword_suggest(const cx_puzzle *puzzle, uint64_t limit, cx_word_sink *sink,
                                const char **reason, cx_context *context)
{
    cx_fill_job job;
    inquiry quest = {.job = &job,
                     .sink = sink,
                     .wanted = limit,
                     .max_work = limit == CX_NO_LIMIT ? CX_NO_LIMIT : FIRST_PASS_WORK,
                     .outcome = CX_EXHAUSTED};
    cx_outcome outcome =
        cx_fill_job_open(&job, puzzle, context) ? suggest_words(&quest, reason) : CX_FAILED;
    cx_fill_job_close(&job);
    return outcome;
}
