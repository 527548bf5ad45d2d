/* `words --as-read`: the entries of the word lists, in their order and with their repeats. */
#include "lexicon/entries.h"

#include "api/result.h"
#include "api/verbs/verbs.h"
#include "kinds/lettering.h"

static bool give_entry(cx_worker *worker, const cx_entry *entry, size_t index)
{
    cx_arena *arena = worker->space.context.arena;
    cx_arena_mark mark = cx_arena_here(arena);
    cx_buffer letters = {0};
    for (size_t i = 0; i < entry->length; i++)
        cx_buffer_unicode(&letters, entry->letters[i]);
    cx_found_word word = {NULL, cx_buffer_view(&letters), entry->score, cx_buffer_view(&letters)};
    cx_list_entry typed = {cx_arena_string(arena, entry->spelling),
                           cx_arena_string(arena, entry->clue), entry->line};
    bool whole = !letters.failed && !arena->failed;
    if (whole)
        cx_worker_give(
            worker, &(cx_result){CX_RESULT_WORD, .index = index, .word = &word, .entry = &typed});
    cx_worker_flush_if_full(worker);
    cx_buffer_free(&letters);
    cx_arena_rewind(arena, mark);
    return whole || cx_fail_memory(&worker->space.context.error);
}

static bool list_entries(cx_worker *worker)
{
    cx_context *context = &worker->space.context;
    const cx_options *options = context->options;
    cx_folding folding;
    cx_entries entries;
    if (!cx_list_folding_of(NULL, options, &folding, &context->error))
        return false;
    if (!cx_entries_read(options->words, &folding, context->scratch, &context->warnings, &entries,
                         &context->error))
        return cx_blame_option(&context->error, "words");
    uint64_t count = options->given.limit ? (uint64_t)options->limit : UINT64_MAX;
    for (size_t i = 0; i < CX_MIN(count, entries.count); i++)
        if (!give_entry(worker, &entries.items[i], i + 1))
            return false;
    worker->chunk->tally.statuses[CRUXEL_OK]++;
    cx_worker_flush(worker);
    return true;
}

static void work_listing(void *state, cx_worker *worker)
{
    (void)state;
    if (!list_entries(worker))
        cx_worker_fail(worker);
}

bool cx_run_entries(cruxel_job *job, cx_context *context)
{
    static const cx_stages stages = {.work = work_listing};
    const cx_options *options = context->options;
    if (job->input_count > 0 || options->anagram || options->hiding || options->given.multiword ||
        options->given.length || options->words.count == 0)
        return cx_fail_option(&context->error, "as-read",
                              "--as-read takes a list of --words, and nothing to look up");
    return cx_run_workers(job, &stages, NULL);
}
