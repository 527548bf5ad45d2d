/*
 * The words for a slot that lead to a complete fill. Threads take the candidates in order, best
 * first, and each searches for a fill around its word, starting from the last fill that it found.
 */
#include "base/thread.h"
#include "kinds/crossword/solve/portfolio.h"
#include "kinds/crossword/verbs.h"

enum {
    /* Unless all are wanted, a word that takes longer waits for a later pass with more time. */
    FIRST_PASS_WORK = 10000000,
    PASS_GROWTH = 4,
};

typedef enum candidate_status {
    UNTRIED,
    POSTPONED,
    FILLS,
    SETTLED, /* refuted, or given to the sink */
} candidate_status;

typedef struct suggester {
    cx_fill_job *job;
    cx_word_sink *sink;
    uint32_t slot; /* of the job's problem */
    uint32_t *words, count;
    const uint8_t *hints;
    uint64_t wanted, max_work;
    cx_budget base_budget;
    atomic_bool is_over;

    cx_mutex lock; /* guards the rest */
    uint8_t *statuses;
    uint32_t next_to_try, next_to_give;
    cx_outcome outcome; /* CX_EXHAUSTED until there is a reason to stop */
} suggester;

static void stop_suggesting(suggester *self, cx_outcome outcome)
{
    if (self->outcome == CX_EXHAUSTED)
        self->outcome = outcome;
    atomic_store(&self->is_over, true);
}

static void give_word(suggester *self, uint32_t word)
{
    const cx_fill_job *job = self->job;
    const cx_word_pool *pool = cx_slot_pool(&job->problem.words, self->slot);
    const char *name = job->grid->slots[job->problem.grid_slots[self->slot]].name;
    cx_buffer text = {0};
    cx_alphabet_spell(cx_lexicon_alphabet(job->terms.lexicon), cx_pool_word(pool, word),
                      (size_t)pool->length, &text);
    if (text.failed)
        stop_suggesting(self, CX_FAILED);
    else if (!self->sink->take(self->sink, name, cx_buffer_view(&text), pool->scores[word]) ||
             --self->wanted == 0)
        stop_suggesting(self, CX_ENOUGH);
    cx_buffer_free(&text);
}

/* Gives the proved words that no undecided one comes before. Only the calling thread may. */
static void give_words_in_order(suggester *self)
{
    for (; self->next_to_give < self->count && self->outcome == CX_EXHAUSTED;
         self->next_to_give++) {
        uint8_t *status = &self->statuses[self->next_to_give];
        if (*status == UNTRIED)
            return;
        if (*status == FILLS) {
            *status = SETTLED;
            give_word(self, self->words[self->next_to_give]);
        }
    }
}

static void try_words(void *shared, int index)
{
    suggester *self = shared;
    cx_fill_job *job = self->job;
    cx_budget fork = cx_budget_fork(&self->base_budget, &self->is_over);
    cx_budget *budget = index == 0 ? &job->budget : &fork;
    cx_arena memory = {0};
    uint8_t *hints = cx_arena_copy(&memory, self->hints, job->problem.words.cell_count);
    cx_word_solver *solver = cx_fill_solver(job, &memory);
    cx_word_search search = {.restarts = true, .hints = hints};

    cx_lock(&self->lock);
    if (!solver)
        stop_suggesting(self, CX_FAILED);
    while (self->outcome == CX_EXHAUSTED && self->next_to_try < self->count) {
        uint32_t turn = self->next_to_try++;
        if (self->statuses[turn] != UNTRIED)
            continue;
        cx_unlock(&self->lock);
        search.seed = (uint64_t)job->context->options->seed + turn;
        cx_budget part = cx_budget_within(budget, self->max_work);
        cx_words_open_scope(solver);
        cx_words_place(solver, self->slot, self->words[turn]);
        cx_outcome outcome =
            cx_grid_problem_solve(&job->problem, solver, &search, &part, NULL, hints);
        cx_words_close_scope(solver);
        cx_lock(&self->lock);
        self->statuses[turn] = outcome == CX_ENOUGH      ? FILLS
                               : outcome == CX_EXHAUSTED ? SETTLED
                                                         : POSTPONED;
        if (index == 0)
            give_words_in_order(self);
        if (outcome == CX_FAILED || budget->stopped)
            stop_suggesting(self, outcome == CX_FAILED ? CX_FAILED : CX_STOPPED);
    }
    cx_unlock(&self->lock);
    cx_arena_free(&memory);
}

static cx_outcome run_passes(suggester *self)
{
    cx_mutex_init(&self->lock);
    for (bool has_more = true; has_more && self->outcome == CX_EXHAUSTED;) {
        self->next_to_try = self->next_to_give = 0;
        cx_run_parallel(CX_MAX(self->job->context->threads, 1), try_words, self);
        give_words_in_order(self);
        has_more = false;
        for (uint32_t i = 0; i < self->count; i++) {
            has_more |= self->statuses[i] == POSTPONED;
            self->statuses[i] = self->statuses[i] == POSTPONED ? UNTRIED : self->statuses[i];
        }
        if (self->max_work < CX_NO_LIMIT / PASS_GROWTH)
            self->max_work *= PASS_GROWTH;
    }
    cx_mutex_destroy(&self->lock);
    return self->outcome;
}

/* Lists the words for a slot of the grid, or for the slot with the fewest if none is named. */
static bool list_candidates(suggester *self, int named)
{
    cx_fill_job *job = self->job;
    cx_word_solver *solver = cx_fill_solver(job, job->context->scratch);
    if (!solver)
        return false;
    cx_words_propagate(solver);
    self->slot = cx_fill_tightest_slot(job, solver);
    for (uint32_t slot = 0; slot < job->problem.words.slot_count; slot++)
        if (job->problem.grid_slots[slot] == named)
            self->slot = slot;
    self->count = cx_words_count(solver, self->slot);
    self->words = CX_NEW(job->context->scratch, uint32_t, self->count);
    self->statuses = CX_NEW(job->context->scratch, uint8_t, self->count);
    if (self->words)
        cx_words_list(solver, self->slot, self->words);
    return !job->context->scratch->failed;
}

/* A complete entry gives up the letters that no other complete entry holds. */
static void clear_entry(cx_fill_job *job, const cx_slot *slot)
{
    const cx_grid *grid = job->grid;
    for (int position = 0; position < slot->length; position++) {
        int cell = cx_slot_cell(slot, position);
        int across = grid->cells[cell].slot[slot->direction == CX_ACROSS ? CX_DOWN : CX_ACROSS];
        if (job->start[cell] != CX_REBUS && !cx_crossword_is_locked(job->crossword, cell) &&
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

static cx_outcome suggest_words(suggester *self, const char **reason)
{
    cx_fill_job *job = self->job;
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
    cx_outcome outcome = cx_fill_by_portfolio(job, NULL, seed, CX_NO_LIMIT, fill);
    if (outcome == CX_EXHAUSTED)
        *reason = cx_fill_reason(job);
    if (outcome != CX_ENOUGH)
        return outcome;
    self->hints = cx_fill_hints(job, fill);
    self->base_budget = job->budget;
    return self->hints && list_candidates(self, named) ? run_passes(self) : CX_FAILED;
}

cx_outcome cx_crossword_suggest(const cx_puzzle *puzzle, uint64_t limit, cx_word_sink *sink,
                                const char **reason, cx_context *context)
{
    cx_fill_job job;
    suggester self = {.job = &job,
                      .sink = sink,
                      .wanted = limit,
                      .max_work = limit == CX_NO_LIMIT ? CX_NO_LIMIT : FIRST_PASS_WORK,
                      .outcome = CX_EXHAUSTED};
    cx_outcome outcome =
        cx_fill_job_open(&job, puzzle, context) ? suggest_words(&self, reason) : CX_FAILED;
    cx_fill_job_close(&job);
    return outcome;
}
