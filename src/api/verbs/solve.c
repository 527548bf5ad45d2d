#include <inttypes.h>

#include "api/result.h"
#include "api/spread/resume.h"
#include "api/verbs/searches.h"
#include "api/verbs/verbs.h"

enum {
    FLUSH_SIZE = 64 * 1024
};

/* A solution on its way out. */
typedef struct answer {
    cruxel_status status;
    const char *reason;
    const void *solution, *other;
    uint64_t number; /* in a listing of solutions, from 1; otherwise 0 */
} answer;

static void write_as_line(cx_item item, const answer *found)
{
    cx_buffer *out = &item.worker->chunk->out;
    if (found->status == CRUXEL_UNIQUE) /* the usual case, with a length that the compiler knows */
        cx_buffer_text(out, "unique");
    else
        cx_buffer_text(out, cruxel_status_name(found->status));
    cx_buffer_char(out, '\t');
    if (found->reason)
        cx_buffer_field(out, found->reason);
    else
        item.puzzle->kind->write_solution(item.puzzle, found->solution, out);
    if (item.worker->streaming && !item.worker->alone) {
        cx_buffer_char(out, '\t');
        cx_buffer_number(out, cx_item_number(item));
    }
    cx_buffer_char(out, '\n');
}

static void write_as_json(cx_item item, const answer *found, const cx_puzzle *saved)
{
    const cx_kind *kind = item.puzzle->kind;
    cx_reply reply = cx_result_open(item);
    if (found->number > 0)
        cx_json_count(&reply.json, "number", found->number);
    cx_buffer line = {0};
    kind->write_solution(item.puzzle, found->solution, &line);
    /* What follows a tab in the line format has a member of its own. */
    cx_span solution = cx_buffer_view(&line);
    const char *tab = cx_span_find_any(solution, "\t");
    cx_json_span(&reply.json, "solution", tab ? cx_span_between(solution.data, tab) : solution);
    reply.out->failed |= line.failed;
    cx_buffer_free(&line);

    kind->show(item.puzzle, found->solution, found->other, &reply, cx_item_context(item));
    reply.status = found->status;
    reply.reason = found->reason;
    cx_result_close(item, &reply, saved);
}

static const char *meaning_of(cruxel_status status)
{
    return status == CRUXEL_UNIQUE ? "this is the only solution" : "this is not the only solution";
}

static void write_for_people(cx_item item, const answer *found)
{
    cx_reply reply = found->number > 1 ? cx_worker_reply(item.worker) : cx_result_open(item);
    if (found->number > 1)
        cx_buffer_char(reply.out, '\n');
    else
        cx_result_title(item, &reply);
    if (found->number > 0)
        cx_buffer_printf(reply.out, "Solution %" PRIu64 "\n", found->number);
    item.puzzle->kind->show(item.puzzle, found->solution, found->other, &reply,
                            cx_item_context(item));
    if (found->number > 0)
        return;
    reply.status = found->status;
    reply.reason = found->reason ? found->reason : meaning_of(found->status);
    cx_result_close(item, &reply, NULL);
}

/* A filled puzzle is itself a puzzle, so its text must read back: all else is a comment. */
static void write_filled(cx_item item, const answer *found, const cx_puzzle *filled)
{
    cx_reply reply = cx_worker_reply(item.worker);
    if (found->number > 1 || cx_item_number(item) > 1)
        cx_buffer_text(reply.out, "===\n");
    if (item.worker->job->saving) {
        cx_puzzle_write(filled, reply.out);
        return;
    }
    cx_labels_write(filled->labels, reply.out);
    item.puzzle->kind->show(item.puzzle, found->solution, found->other, &reply,
                            cx_item_context(item));
    if (found->status != CRUXEL_SOLVED)
        cx_buffer_printf(reply.out, "# %s: %s\n", cruxel_status_name(found->status),
                         found->reason ? found->reason : meaning_of(found->status));
}

static void write_answer(cx_item item, const answer *found)
{
    const cruxel_job *job = item.worker->job;
    const cx_kind *kind = item.puzzle->kind;
    if (job->layout == CX_LAYOUT_LINE) {
        write_as_line(item, found);
        return;
    }
    const cx_puzzle *saved = kind->filled
                                 ? kind->filled(item.puzzle, found->solution, cx_item_context(item))
                                 : item.puzzle;
    if (!saved)
        cx_worker_fail(item.worker);
    else if (job->target)
        cx_write_puzzle(item.worker, saved, found->solution,
                        CX_MAX(found->number, cx_item_number(item)));
    else if (job->layout == CX_LAYOUT_JSON)
        write_as_json(item, found, saved);
    else if (kind->filled)
        write_filled(item, found, saved);
    else
        write_for_people(item, found);
}

static void write_no_answer(cx_item item, cruxel_status status, const cx_search *search)
{
    const char *reason = cx_search_reason(search, cx_item_context(item));
    if (item.worker->job->layout != CX_LAYOUT_LINE || !reason) {
        cx_result_status(item, status, reason);
        return;
    }
    write_as_line(item, &(answer){.status = status, .reason = reason});
    cx_result_count(item, status);
}

static void write_search(cx_item item, const cx_search *search)
{
    answer found = {cx_search_status(search), NULL, search->solutions[0], search->solutions[1], 0};
    if (search->count == 0) {
        write_no_answer(item, found.status, search);
        return;
    }
    if (found.status == CRUXEL_TIMEOUT)
        found.reason = cx_search_reason(search, cx_item_context(item));
    write_answer(item, &found);
    cx_result_count(item, found.status);
}

static void solve_run(const cx_run *run)
{
    const cruxel_job *job = run->worker->job;
    bool proves = !run->puzzles[0]->kind->many_solutions || job->engine.options->require_unique;
    cx_goal goal = {.limit = proves ? 2 : 1,
                    .keep = proves && job->layout != CX_LAYOUT_LINE ? 2 : 1};
    cx_search_run(run, &goal, write_search);
}

typedef struct listing {
    cx_item item;
    uint64_t written;
} listing;

static bool list_solution(void *listener, const void *solution, size_t size)
{
    (void)size;
    listing *list = listener;
    cx_worker *worker = list->item.worker;
    cx_arena_mark mark = cx_arena_here(&worker->space.arena);
    write_answer(list->item, &(answer){CRUXEL_SOLVED, NULL, solution, NULL, ++list->written});
    cx_arena_rewind(&worker->space.arena, mark);
    if (worker->chunk->out.size >= FLUSH_SIZE)
        cx_worker_flush(worker);
    return !cx_worker_has_failed(worker);
}

static uint64_t solutions_wanted(const cx_options *options)
{
    if (options->given.alternatives)
        return (uint64_t)options->alternatives;
    return options->given.limit ? (uint64_t)options->limit : CX_NO_LIMIT;
}

/* By this, `merge` knows that it has all of a part's solutions. */
static void close_listing_of_part(cx_item item, const cx_search *search)
{
    cx_reply reply = cx_result_open(item);
    cx_json_count(&reply.json, "listed", search->count);
    reply.status = search->outcome == CX_EXHAUSTED ? CRUXEL_OK : CRUXEL_INCOMPLETE;
    cx_result_close(item, &reply, item.puzzle);
}

static void end_listing(cx_item item, const cx_search *search)
{
    if (item.puzzle->labels->part && item.worker->job->layout == CX_LAYOUT_JSON &&
        search->count > 0 && search->outcome != CX_STOPPED)
        close_listing_of_part(item, search);
    if (search->outcome == CX_STOPPED)
        write_no_answer(item, CRUXEL_TIMEOUT, search);
    else if (search->count == 0)
        write_no_answer(item, CRUXEL_NONE, search);
    else
        cx_result_count(item, search->count > 1 ? CRUXEL_MULTIPLE : CRUXEL_SOLVED);
}

static void stream_solutions(cx_item item, uint64_t wanted)
{
    listing list = {item, cx_found_earlier(item)};
    cx_goal goal = {.limit = wanted, .listen = list_solution, .listener = &list};
    cx_search search;
    if (!cx_search_item(item, &goal, &search) || cx_worker_has_failed(item.worker))
        return;
    search.count = list.written;
    end_listing(item, &search);
}

static void list_kept_solutions(cx_item item, const cx_search *search)
{
    for (uint64_t i = 0; i < search->count; i++)
        write_answer(item, &(answer){CRUXEL_SOLVED, NULL, search->solutions[i], NULL, i + 1});
    end_listing(item, search);
}

static void list_run(const cx_run *run)
{
    const cx_options *options = run->details;
    uint64_t wanted = solutions_wanted(options);
    run->worker->streaming = true;
    /* As many as a search can keep need no listener, and so can share the vector lanes. */
    if (wanted <= CX_COUNT_OF(((cx_search *)NULL)->solutions) && !options->given.alternatives) {
        cx_search_run(run, &(cx_goal){.limit = wanted, .keep = (int)wanted}, list_kept_solutions);
        return;
    }
    for (size_t i = 0; i < run->count && !cx_worker_has_failed(run->worker); i++)
        stream_solutions(cx_run_item(run, i), wanted);
}

void cx_run_solve(cruxel_job *job)
{
    const cx_options *options = job->engine.options;
    bool lists = options->all || options->given.limit || options->given.alternatives;
    cx_answer_each(job, CX_ALL_INPUTS,
                   (cx_answerer){.run = lists ? list_run : solve_run,
                                 .details = options,
                                 .takes_parts = true});
}
