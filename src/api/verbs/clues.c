/* The verb `clues`: a word's clues in earlier crosswords, and then its built-in ones. */
#include "lexicon/clues/clues.h"
#include "api/book/book.h"
#include "api/result.h"
#include "api/verbs/verbs.h"
#include "kinds/lettering.h"

typedef struct clue_listing {
    cx_clue_sink sink;
    cx_worker *worker;
    const char *word; /* folded, as are the letters */
    cx_char letters[CX_MAX_WORD_LENGTH];
    uint64_t found;
    const char *file_name, *title; /* of the puzzle in hand */
} clue_listing;

static void give(clue_listing *listing, cx_found_clue clue)
{
    const cx_options *options = listing->worker->space.context.options;
    if (options->given.limit && listing->found == (uint64_t)options->limit)
        return;
    clue.word = listing->word;
    cx_worker_give(listing->worker,
                   &(cx_result){CX_RESULT_CLUE, .index = ++listing->found, .clue = &clue});
    cx_worker_flush_if_full(listing->worker);
}

static void take_earlier_clue(cx_clue_sink *sink, const char *text, const char *enumeration,
                              const char *slot)
{
    clue_listing *listing = (clue_listing *)sink;
    give(listing, (cx_found_clue){.text = text,
                                  .enumeration = enumeration,
                                  .source = "puzzle",
                                  .file = listing->file_name,
                                  .title = listing->title,
                                  .slot = slot});
}

static bool give_earlier_clues(void *owner, const cx_puzzle *puzzle, cx_context *context)
{
    clue_listing *listing = owner;
    listing->title = puzzle->labels->title;
    return !puzzle->kind->find_clues || puzzle->kind->find_clues(puzzle, &listing->sink, context);
}

/* A folder may hold anything, so what cannot be read earns one warning, and is passed over. */
static bool search_file(clue_listing *listing, const cx_file *file, cx_context *context)
{
    cx_warnings warnings = context->warnings;
    cx_arena_mark mark = cx_arena_here(context->arena);
    cx_reporter reporter = {.name = file->name};
    listing->file_name = file->name;
    if (file->bytes.size > 0)
        cx_read_puzzles(&(cx_input){.name = file->name, .bytes = file->bytes}, give_earlier_clues,
                        listing, &reporter, context);
    cx_arena_rewind(context->arena, mark);
    context->warnings = warnings;
    context->error.status = CRUXEL_OK;
    if (reporter.gravest == CRUXEL_INVALID)
        cx_warn_as(&warnings, CRUXEL_CODE_WARNING, "puzzles", file->name, CX_NOWHERE,
                   "passed over what is not a readable puzzle; 'cruxel info' says why");
    return reporter.gravest != CRUXEL_NO_MEMORY || cx_fail_memory(&context->error);
}

static bool give_builtin_clues(clue_listing *listing, cx_context *context)
{
    cx_builtin_clues clues;
    if (!cx_builtin_clues_find(listing->letters, listing->sink.length, context->arena, &clues))
        return cx_fail_memory(&context->error);
    for (size_t index = 0; index < clues.count; index++) {
        const cx_builtin_clue *clue = &clues.items[index];
        give(listing, (cx_found_clue){.text = clue->text,
                                      .enumeration = clue->enumeration,
                                      .source = clue->is_model_written ? "model" : "wordnet",
                                      .level = cx_level_name((cx_level)clue->level)});
    }
    return true;
}

static bool read_word(clue_listing *listing, cx_span typed, cx_context *context)
{
    cx_folding folding;
    if (!cx_folding_of(NULL, context->options, &folding, &context->error))
        return false;
    listing->sink.length = cx_fold(&folding, typed, listing->letters, CX_MAX_WORD_LENGTH);
    if (listing->sink.length == 0 || listing->sink.length > CX_MAX_WORD_LENGTH ||
        cx_span_find_any(cx_span_strip_end(typed, "?"), "?*_["))
        return cx_fail_usage(&context->error,
                             "clues takes a whole word or phrase of 1 to %d letters; 'cruxel "
                             "words' finds those that fit a pattern",
                             CX_MAX_WORD_LENGTH);
    cx_buffer word = {0};
    for (size_t at = 0; at < listing->sink.length; at++)
        cx_buffer_text(&word, cx_char_text(listing->letters[at]).text);
    listing->word = cx_buffer_keep(&word, context->arena);
    return listing->word || cx_fail_memory(&context->error);
}

static bool list_clues(cx_worker *worker, cx_span typed)
{
    cx_context *context = &worker->space.context;
    cx_files files = context->options->puzzles;
    cx_budget budget = cx_budget_start(&context->limits);
    clue_listing listing = {.worker = worker};
    listing.sink = (cx_clue_sink){.letters = listing.letters, .take = take_earlier_clue};
    if (!read_word(&listing, cx_span_trim(typed), context))
        return false;
    for (size_t index = 0; index < files.count; index++) {
        if (!cx_budget_poll(&budget))
            return cx_fail_timeout(&context->error);
        if (!search_file(&listing, files.items[index], context))
            return false;
    }
    if (!give_builtin_clues(&listing, context))
        return false;
    worker->chunk->tally.statuses[listing.found > 0 ? CRUXEL_OK : CRUXEL_NONE]++;
    if (listing.found == 0)
        cx_remark(&context->warnings, CRUXEL_NONE, CRUXEL_CODE_NO_SOLUTION, NULL,
                  "there is no clue for %s", listing.word);
    return true;
}

static void work_clues(void *state, cx_worker *worker)
{
    cx_answer_text(worker, state, list_clues);
}

bool cx_run_clues(cruxel_job *job, cx_context *context)
{
    static const cx_stages stages = {.work = work_clues};
    if (job->input_count != 1)
        return cx_fail_usage(&context->error,
                             "clues takes one word, such as OBOE; put a phrase in quotes");
    return cx_run_workers(job, &stages, job->inputs);
}
