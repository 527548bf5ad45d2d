/* The kind's `solve` and `branch`: one good fill, several different ones, or every one. */
#include "base/bits.h"
#include "kinds/crossword/solve/portfolio.h"
#include "kinds/crossword/verbs.h"
#include "search/words/fill/improve.h"

/* What is asked about one job, and the answer so far. */
typedef struct fill_request {
    cx_fill_job job;
    const cx_goal *goal;
    cx_search *result;
    cx_char *fill;
} fill_request;

static bool give_fill(fill_request *task)
{
    cx_fill_trim_to_region(&task->job, task->fill);
    task->job.budget.solutions++;
    return cx_search_found(task->result, task->goal, task->fill, task->job.size * sizeof(cx_char),
                           task->job.context->arena);
}

/* The region as a bitset over the problem's cells, or NULL if there is none. */
static const uint64_t *focus_of(const cx_fill_job *job)
{
    size_t blocks = cx_bitset_words(job->problem.words.cell_count);
    uint64_t *cells = job->region ? CX_NEW(job->context->scratch, uint64_t, blocks) : NULL;
    for (size_t cell = 0; cells && cell < job->size; cell++)
        if (job->region[cell])
            cx_bitset_add(cells, cell);
    return cells;
}

static cx_word_solver *solver_at(const cx_fill_job *job, cx_position position)
{
    cx_word_solver *solver = cx_fill_solver(job, job->context->scratch);
    if (solver) {
        cx_fill_break_symmetry(job, position, solver, job->context->scratch);
        cx_words_go_to(solver, position);
    }
    return solver;
}

static cx_outcome list_fills(fill_request *task, cx_word_search *search)
{
    cx_fill_job *job = &task->job;
    bool is_mirrored = cx_fill_is_mirrored(job);
    uint8_t *hints = CX_NEW(job->context->scratch, uint8_t, job->problem.words.cell_count);
    cx_word_solver *solver = solver_at(job, task->goal->position);
    if (!hints || !solver)
        return CX_FAILED;
    cx_words_begin(search, solver);
    cx_words_take_hints(solver, hints);
    for (;;) {
        cx_outcome outcome = cx_words_next(search, &job->budget);
        if (outcome == CX_ENOUGH && job->region) {
            /* It must be possible to fill the rest of the grid around the region. */
            cx_word_search rest = {.restarts = true, .hints = hints};
            outcome =
                cx_grid_problem_solve(&job->problem, solver, &rest, &job->budget, NULL, hints);
            job->nodes += rest.nodes;
            if (outcome == CX_EXHAUSTED)
                continue;
        }
        if (outcome != CX_ENOUGH)
            return outcome;
        if (is_mirrored || task->goal->listen || task->result->count < (uint64_t)task->goal->keep)
            cx_grid_problem_read(&job->problem, solver, task->fill);
        if (!give_fill(task) ||
            (is_mirrored && cx_fill_transpose(job, task->fill) && !give_fill(task)))
            return task->result->outcome;
    }
}

static cx_outcome give_every_fill(fill_request *task)
{
    cx_fill_job *job = &task->job;

    /* Whoever reads the fills wants the first one soon, and the good ones early. */
    cx_word_search search = cx_search_for_good_words((uint64_t)job->context->options->seed);
    search.restarts = task->goal->listen || task->goal->limit != CX_NO_LIMIT;
    search.focus = focus_of(job);
    cx_outcome outcome = list_fills(task, &search);
    job->nodes += search.nodes;
    return outcome;
}

/* Works the preferred words into a first fill, and improves it for its share of the time. */
static bool polish(fill_request *task, cx_diversity *diversity, uint64_t seed)
{
    cx_fill_job *job = &task->job;
    cx_context *context = job->context;
    bool *held = CX_NEW(context->scratch, bool, job->size);
    if (!held || !cx_fill_place_preferred(job, diversity, seed, task->fill, held))
        return false;
    if (context->options->improve <= 0)
        return true;
    bool *loose = cx_fill_loose_cells(job);
    bool *counted = CX_NEW(context->scratch, bool, (size_t)job->grid->slot_count);
    if (!loose || !counted)
        return false;
    for (size_t cell = 0; cell < job->size; cell++)
        loose[cell] &= !held[cell];
    for (int slot = 0; slot < job->grid->slot_count; slot++)
        counted[slot] = cx_fill_slot_is_wanted(job, slot);

    cx_improvement improvement = {.grid = job->grid,
                                  .terms = job->terms,
                                  .loose = loose,
                                  .counted = counted,
                                  .seconds = context->options->improve / (double)task->goal->limit,
                                  .seed = seed,
                                  .cpu = context->cpu,
                                  .threads = context->threads,
                                  .accepts = diversity ? cx_diversity_accepts : NULL,
                                  .condition = diversity};
    bool done = cx_improve_fill(&improvement, &job->budget, task->fill);
    job->nodes += improvement.nodes;
    return done;
}

static cx_outcome find_good_fill(fill_request *task, cx_diversity *diversity, uint64_t seed,
                                 uint64_t max_work)
{
    cx_arena *scratch = task->job.context->scratch;
    cx_arena_mark mark = cx_arena_here(scratch);
    cx_outcome outcome = cx_fill_by_portfolio(&task->job, diversity, seed, max_work, task->fill);
    if (outcome == CX_ENOUGH && !polish(task, diversity, seed))
        outcome = CX_FAILED;
    cx_arena_rewind(scratch, mark);
    return outcome;
}

/* Asks less of a fill each time that a search finds none, until it asks the least that it may. */
static cx_outcome find_different_fill(fill_request *task, cx_diversity *diversity, cx_random *seeds,
                                      uint64_t max_work)
{
    for (;; cx_diversity_relax(diversity)) {
        bool is_last_try = !cx_diversity_can_relax(diversity);
        cx_outcome outcome = find_good_fill(task, diversity, cx_random_next(seeds),
                                            is_last_try ? CX_NO_LIMIT : max_work);
        if (outcome == CX_ENOUGH || outcome == CX_FAILED || is_last_try || task->job.budget.stopped)
            return outcome;
    }
}

/* One fill, or as many as --alternatives asks for. */
static cx_outcome give_good_fills(fill_request *task)
{
    enum {
        LEAST_WORK_FOR_DIVERSITY = 50000000
    };
    cx_fill_job *job = &task->job;
    cx_random seeds = cx_random_start((uint64_t)job->context->options->seed, 0);
    cx_outcome outcome = find_good_fill(task, NULL, cx_random_next(&seeds), CX_NO_LIMIT);
    if (outcome != CX_ENOUGH)
        return outcome;
    uint64_t max_work = LEAST_WORK_FOR_DIVERSITY + 8 * job->budget.work;
    cx_diversity diversity;
    if (!cx_diversity_init(&diversity, job))
        return CX_FAILED;
    while (outcome == CX_ENOUGH) {
        if (task->goal->limit > 1 && !cx_diversity_remember(&diversity, task->fill))
            return CX_FAILED;
        if (!give_fill(task))
            return task->result->outcome;
        outcome = find_different_fill(task, &diversity, &seeds, max_work);
    }
    if (outcome != CX_EXHAUSTED)
        return outcome;

    /* Fills that differ less may exist, so the count is not exact. */
    cx_warn_as(&job->context->warnings, CRUXEL_CODE_INCOMPLETE, "alternatives", NULL, CX_NOWHERE,
               "no further fill really differs from the %d given; --all lists every fill",
               (int)task->result->count);
    return CX_ENOUGH;
}

static cx_outcome answer_request(fill_request *task)
{
    cx_fill_job *job = &task->job;
    const cx_options *options = job->context->options;
    bool wants_good_fills =
        task->goal->position.count == 0 && (task->goal->limit == 1 || options->given.alternatives);
    if (!wants_good_fills && (options->improve > 0 || options->given.alternatives)) {
        (void)cx_fail_option(
            &job->context->error, options->improve > 0 ? "improve" : "alternatives",
            "--improve and --alternatives choose among fills, and so cannot be used "
            "where every fill is searched; drop --all, --limit or --require-unique");
        return CX_FAILED;
    }
    task->fill = CX_NEW(job->context->scratch, cx_char, job->size);
    if (!task->fill || !cx_fill_job_pose(job))
        return CX_FAILED;
    if (job->problem.flaw != CX_FLAW_NONE)
        return CX_EXHAUSTED;
    return wants_good_fills ? give_good_fills(task) : give_every_fill(task);
}

void cx_crossword_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (cx_search *result = searches; result < searches + count; result++) {
        fill_request task = {.goal = goal, .result = result};
        bool is_open = cx_fill_job_open(&task.job, result->puzzle, context);
        result->outcome = is_open ? answer_request(&task) : CX_FAILED;
        result->nodes = task.job.nodes;
        result->path = "word solver";
        if (result->outcome == CX_EXHAUSTED && result->count == 0 && goal->position.count == 0)
            result->reason = cx_fill_reason(&task.job);
        cx_fill_job_close(&task.job);
    }
}

bool cx_crossword_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                         cx_context *context)
{
    cx_fill_job job;
    cx_word_solver *solver = NULL;
    bool is_posed = cx_fill_job_open(&job, puzzle, context) && cx_fill_job_pose(&job);

    /* The first decision settles which of a fill and its transpose is sought, so it covers both. */
    if (is_posed && job.problem.flaw == CX_FLAW_NONE)
        solver =
            position.count > 0 ? solver_at(&job, position) : cx_fill_solver(&job, context->scratch);
    *branch = solver ? cx_words_branch(solver, focus_of(&job)) : (cx_decision){0, 0};
    cx_fill_job_close(&job);
    return is_posed && !context->scratch->failed;
}
