#include "api/spread/resume.h"

#include "api/spread/checkpoint.h"
#include "api/spread/spread.h"
#include "api/spread/terms.h"

enum {
    SKIPPED_AT_ONCE = 1024
};

/* A share is stored as a whole number of these. */
static const double WHOLE_SEARCH = 1e15;

/* ---- Between puzzles ---- */

/* A puzzle from a file format is known by its notation, without the labels. */
static uint64_t hash_record(cx_worker *worker, const cx_record *record)
{
    if (record->form != CX_RECORD_BUILT)
        return cx_hash(cx_span_trim(cx_extent_in(record->body, worker->batch.text.data)));
    cx_buffer text = {0};
    record->kind->write(record->puzzle, &text);
    uint64_t hash = cx_hash(cx_span_trim(cx_buffer_view(&text)));
    if (text.failed)
        (void)cx_fail_memory(&worker->chunk->failure);
    cx_buffer_free(&text);
    return hash;
}

cx_bookmark cx_bookmark_after(cx_bookmark start, cx_worker *worker, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (worker->batch.records[i].form != CX_RECORD_FAULT)
            start.hash ^= hash_record(worker, &worker->batch.records[i]);
        start = (cx_bookmark){start.puzzles + 1, cx_scramble(start.hash + 1)};
    }
    return start;
}

static cx_json begin_saving_at(cruxel_job *job, cx_milestone reached, cx_bookmark place)
{
    cx_json json = cx_begin_checkpoint(job, reached);
    cx_json_count(&json, "puzzles", place.puzzles);
    cx_json_hash(&json, "input", place.hash);
    return json;
}

static bool load_bookmark(const cruxel_job *job, cx_bookmark *place)
{
    return cx_load_count(cx_resumed(job, "puzzles"), &place->puzzles) &&
           cx_load_hash(cx_resumed(job, "input"), &place->hash);
}

bool cx_skip_answered(cx_reader *reader, cx_worker *worker, cx_bookmark *reached)
{
    cx_context *context = &worker->space.context;
    cx_bookmark saved;
    if (!load_bookmark(worker->job, &saved))
        return cx_fail_damaged_checkpoint(&context->error);
    while (reached->puzzles < saved.puzzles &&
           cx_reader_take(reader, CX_MIN(saved.puzzles - reached->puzzles, SKIPPED_AT_ONCE),
                          &worker->batch, context))
        *reached = cx_bookmark_after(*reached, worker, worker->batch.count);
    if (context->error.status != CRUXEL_OK)
        return false;
    return (reached->puzzles == saved.puzzles && reached->hash == saved.hash) ||
           cx_fail_other_job(&context->error, "other puzzles");
}

void cx_save_after_chunk(cruxel_job *job, const cx_chunk *chunk)
{
    cx_checkpoint *checkpoint = &job->checkpoint;
    cruxel_status ending = chunk->failure.status;
    if (ending == CRUXEL_OK && chunk->end.puzzles > chunk->start.puzzles) {
        checkpoint->reached = cx_job_milestone(job);
        checkpoint->bookmark = chunk->end;
        checkpoint->is_behind = true;
    }
    if (checkpoint->is_behind && (ending == CRUXEL_TIMEOUT || cx_checkpoint_is_due(job))) {
        cx_json json = begin_saving_at(job, checkpoint->reached, checkpoint->bookmark);
        cx_end_checkpoint(job, &json);
    }
}

/* ---- Within a search ---- */

typedef struct saved_search {
    cx_item item;
    cx_bookmark before;
    uint64_t hash;
} saved_search;

bool cx_is_saved_within(const cruxel_job *job, const cx_goal *goal)
{
    return cx_keeps_checkpoints(job) && goal->keep == 0 && !job->engine.options->given.alternatives;
}

/* The checkpoint's unfinished search, if it is this item's. */
static const json_t *unfinished_search(cx_item item)
{
    const cruxel_job *job = item.worker->job;
    cx_bookmark saved;
    bool is_next = load_bookmark(job, &saved) && saved.puzzles + 1 == cx_item_number(item);
    return is_next ? cx_resumed(job, "search") : NULL;
}

uint64_t cx_found_earlier(cx_item item)
{
    uint64_t found;
    return cx_load_count(json_object_get(unfinished_search(item), "found"), &found) ? found : 0;
}

static bool is_due(void *owner)
{
    return cx_checkpoint_is_due(((const saved_search *)owner)->item.worker->job);
}

static void save_remainder(void *owner, const cx_remainder *left)
{
    const saved_search *self = owner;
    cx_worker *worker = self->item.worker;
    cx_worker_flush(worker);
    if (cx_worker_has_failed(worker))
        return;
    cx_milestone reached = cx_job_milestone(worker->job);
    cx_tally_add(&reached.tally, &worker->chunk->tally);
    cx_json json = begin_saving_at(worker->job, reached, self->before);
    cx_json_open_object(&json, "search");
    cx_json_hash(&json, "hash", self->hash);
    cx_json_count(&json, "found", left->found);
    cx_json_count(&json, "done", (uint64_t)(left->done * WHOLE_SEARCH));
    cx_store_positions(&json, left->positions);
    cx_json_close_object(&json);
    cx_end_checkpoint(worker->job, &json);
}

static bool load_remainder(const json_t *search, const cx_goal *goal, uint64_t hash,
                           cx_remainder *left, cx_context *context)
{
    uint64_t saved_hash, done;
    if (!cx_load_hash(json_object_get(search, "hash"), &saved_hash) ||
        !cx_load_count(json_object_get(search, "found"), &left->found) ||
        !cx_load_count(json_object_get(search, "done"), &done) || left->found >= goal->limit ||
        !cx_load_positions(json_object_get(search, "positions"), context->arena, &left->positions))
        return cx_fail_damaged_checkpoint(&context->error);
    left->done = CX_MIN((double)done / WHOLE_SEARCH, 1);
    return saved_hash == hash || cx_fail_other_job(&context->error, "another puzzle or word list");
}

static bool identify(saved_search *self, cx_context *context)
{
    cx_worker *worker = self->item.worker;
    cx_terms terms;
    if (!cx_terms_of(cx_item_puzzle(self->item), &terms, context))
        return false;
    if (!cx_search_hash(cx_item_puzzle(self->item), &terms, &self->hash))
        return cx_fail_memory(&context->error);
    self->before = cx_bookmark_after(worker->chunk->start, worker, self->item.record);
    /* Two parts of one puzzle differ only in their records. */
    self->hash ^= cx_bookmark_after(worker->chunk->start, worker, self->item.record + 1).hash;
    return true;
}

void cx_search_saving(cx_item item, const cx_goal *goal, cx_search *search)
{
    cx_context *context = cx_item_context(item);
    const json_t *unfinished = unfinished_search(item);
    if (!unfinished && cx_ends_within(CX_TOO_BRIEF_TO_SAVE, goal, search, context))
        return;
    saved_search self = {.item = item};
    cx_remainder left = cx_whole_search(cx_item_puzzle(item));
    if (!identify(&self, context) ||
        (unfinished && !load_remainder(unfinished, goal, self.hash, &left, context))) {
        search->outcome = CX_FAILED;
        if (unfinished)
            cx_worker_fail(item.worker);
        return;
    }
    /* A checkpoint holds one search, so long ones take turns, each with every thread. */
    cx_worker_flush(item.worker);
    int threads = context->threads;
    context->threads = cx_engine_threads(&item.worker->job->engine);
    cx_search_remainder(goal, search, &left, &(cx_saver){is_due, save_remainder, &self}, context);
    context->threads = threads;
    if (unfinished && search->outcome != CX_FAILED)
        item.worker->chunk->went_on = true;
}

void cx_guard_unfinished_search(cx_worker *worker)
{
    const cx_chunk *chunk = worker->chunk;
    if (chunk->number > 0 || chunk->went_on || !cx_resumed(worker->job, "search"))
        return;
    cx_fail_other_job(&worker->space.context.error, "another puzzle or word list");
    cx_worker_fail(worker);
}
