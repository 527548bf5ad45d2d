/* The kind's `solve` and `branch`: one good fill, several different ones, or every one. */
#include "base/bits.h"
#include "kinds/crossword/fill/fill.h"
#include "kinds/crossword/fill/mirror.h"
#include "kinds/crossword/fill/race.h"
#include "kinds/crossword/fill/reason.h"

/* What is asked about one job, and the answer so far. */
typedef struct errand {
    cx_fill_job job;
    const cx_goal *goal;
    cx_search *result;
    cx_char *fill;
} errand;

static bool hand_over(errand *task)
{
    cx_fill_trim_to_region(&task->job, task->fill);
    task->job.budget.solutions++;
    return cx_search_found(task->result, task->goal, task->fill, task->job.size * sizeof(cx_char),
                           task->job.context->arena);
}

/* The region as a bitset over the problem's cells. Sets `focus` to NULL if there is none. */
static bool find_focus(const cx_fill_job *job, const uint64_t **focus)
{
    *focus = NULL;
    if (!job->region)
        return true;
    uint64_t *cells =
        CX_NEW(job->context->scratch, uint64_t, cx_bitset_words(job->problem.words.cell_count));
    for (size_t cell = 0; cells && cell < job->size; cell++)
        if (job->region[cell])
            cx_bitset_add(cells, cell);
    *focus = cells;
    return cells != NULL;
}

static cx_word_solver *solver_at(const cx_fill_job *job, cx_position position)
{
    cx_word_solver *solver = cx_fill_solver(job, NULL);
    if (solver && cx_fill_is_mirrored(job) && !cx_fill_add_mirror_rule(job, solver)) {
        cx_words_free(solver);
        return NULL;
    }
    if (solver)
        cx_words_go_to(solver, position);
    return solver;
}

/* Whether the rest of the grid can be filled around the region as the solver has it. */
static cx_outcome fill_the_rest(cx_fill_job *job, cx_word_solver *solver, uint8_t *hints)
{
    cx_word_search search = {.restarts = true, .hints = hints};
    cx_words_begin(&search, solver);
    cx_outcome outcome = cx_words_next(&search, &job->budget);
    if (outcome == CX_ENOUGH)
        cx_words_take_hints(solver, hints);
    cx_words_end(&search);
    job->nodes += search.nodes;
    return outcome;
}

static cx_outcome list_fills(errand *task, cx_word_search *search)
{
    cx_fill_job *job = &task->job;
    bool is_mirrored = cx_fill_is_mirrored(job);
    uint8_t *hints = CX_NEW(job->context->scratch, uint8_t, job->problem.words.cell_count);
    if (!hints)
        return CX_FAILED;
    cx_words_take_hints(search->solver, hints);
    for (;;) {
        cx_outcome outcome = cx_words_next(search, &job->budget);
        if (outcome == CX_ENOUGH && job->region) {
            outcome = fill_the_rest(job, search->solver, hints);
            if (outcome == CX_EXHAUSTED)
                continue;
        }
        if (outcome != CX_ENOUGH)
            return outcome;
        cx_grid_problem_read(&job->problem, search->solver, task->fill);
        if (!hand_over(task) ||
            (is_mirrored && cx_fill_transpose(job, task->fill) && !hand_over(task)))
            return task->result->outcome;
    }
}

static cx_outcome give_every_fill(errand *task)
{
    cx_fill_job *job = &task->job;

    /* Whoever reads the fills wants the first one soon, and the good ones early. */
    cx_word_search search = {.restarts = task->goal->listen || task->goal->limit != CX_NO_LIMIT,
                             .seed = (uint64_t)job->context->options->seed,
                             .greed = CX_USUAL_GREED};
    cx_word_solver *solver =
        find_focus(job, &search.focus) ? solver_at(job, task->goal->position) : NULL;
    if (!solver)
        return CX_FAILED;
    cx_words_begin(&search, solver);
    cx_outcome outcome = list_fills(task, &search);
    job->nodes += search.nodes;
    cx_words_free(solver);
    return outcome;
}

static cx_outcome give_one_fill(errand *task)
{
    cx_fill_job *job = &task->job;
    cx_outcome outcome =
        cx_fill_race(job, NULL, (uint64_t)job->context->options->seed, CX_NO_LIMIT, task->fill);
    if (outcome != CX_ENOUGH)
        return outcome;
    return hand_over(task) ? CX_ENOUGH : task->result->outcome;
}

static cx_outcome run_errand(errand *task)
{
    cx_fill_job *job = &task->job;
    task->fill = CX_NEW(job->context->scratch, cx_char, job->size);
    if (!task->fill || !cx_fill_job_pose(job))
        return CX_FAILED;
    if (job->problem.flaw != CX_FLAW_NONE)
        return CX_EXHAUSTED;
    if (task->goal->limit == 1 && task->goal->position.count == 0)
        return give_one_fill(task);
    return give_every_fill(task);
}

void cx_crossword_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (cx_search *result = searches; result < searches + count; result++) {
        errand task = {.goal = goal, .result = result};
        bool is_open = cx_fill_job_open(&task.job, result->puzzle, context);
        result->outcome = is_open ? run_errand(&task) : CX_FAILED;
        result->nodes = task.job.nodes;
        result->path = "word solver";
        if (result->outcome == CX_EXHAUSTED && result->count == 0 && goal->position.count == 0)
            result->reason = cx_fill_reason(&task.job);
        cx_fill_job_close(&task.job);
    }
}

static bool branch_at(cx_fill_job *job, cx_position position, cx_decision *branch)
{
    const uint64_t *focus;
    *branch = (cx_decision){0, 0};
    if (!cx_fill_job_pose(job) || !find_focus(job, &focus))
        return false;
    if (job->problem.flaw != CX_FLAW_NONE)
        return true;
    cx_word_solver *solver = solver_at(job, position);
    if (solver)
        *branch = cx_words_branch(solver, focus);
    bool done = solver && !cx_words_out_of_memory(solver);
    cx_words_free(solver);
    return done;
}

bool cx_crossword_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                         cx_context *context)
{
    cx_fill_job job;
    bool done = cx_fill_job_open(&job, puzzle, context) && branch_at(&job, position, branch);
    cx_fill_job_close(&job);
    return done;
}
