/* The verbs that list words: `words` for a pattern, and `suggest` for a slot of a grid. */
#include "api/result.h"
#include "api/verbs/verbs.h"
#include "kinds/verbs.h"
#include "kinds/word_lists.h"
#include "lexicon/wordplay.h"

enum {
    USUAL_WORDS = 50
};

typedef struct match_listing {
    cx_worker *worker;
    uint64_t wanted, found;
} match_listing;

static bool take_match(void *owner, cx_span word, int score)
{
    match_listing *search = owner;
    if (search->found++ == search->wanted)
        return false;
    cx_spelling_room room;
    cx_span spelling = cx_spelling_of(search->worker->space.context.options, word, &room);
    cx_worker_give(search->worker,
                   &(cx_result){CX_RESULT_WORD, .index = search->found,
                                .word = &(cx_found_word){NULL, word, score, spelling}});
    cx_worker_flush_if_full(search->worker);
    return true;
}

static bool find_phrases(const cx_lexicon *lexicon, const cx_word_query *query, cx_budget *budget,
                         match_listing *search)
{
    cx_context *context = &search->worker->space.context;
    const cx_options *options = context->options;
    const char *letters = options->hiding ? options->hiding : options->anagram;
    if (query->pattern.size > 0 || query->length > 0 || !letters ||
        (options->hiding && (options->anagram || options->given.multiword)))
        return cx_fail_option(&context->error, options->hiding ? "hiding" : "multiword",
                              "to find phrases, give either --hiding WORD, or --anagram LETTERS "
                              "with --multiword N, and no pattern or --length");
    cx_wordplay task = {lexicon,
                        options->hiding ? "hiding" : "anagram",
                        cx_span_of(letters),
                        query->min_score,
                        budget,
                        take_match,
                        search,
                        &context->error,
                        cx_has_spellings(options)};
    bool gave_up = false;
    bool ok = options->hiding ? cx_find_hiding_phrases(&task)
                              : cx_find_anagrams(&task, (int)options->multiword, &gave_up);
    if (ok && gave_up)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "multiword", NULL, CX_NOWHERE,
                   "the search was cut short; raise --min-score, or allow fewer words");
    return ok;
}

static bool look_up(cx_worker *worker, cx_span pattern)
{
    cx_context *context = &worker->space.context;
    const cx_options *options = context->options;
    const cx_lexicon *lexicon = context->lexicon(context);
    cx_word_query query = {cx_span_trim(pattern), options->anagram, (int)options->length,
                           (int)options->min_score};
    match_listing search = {worker, cx_words_wanted(options, USUAL_WORDS), 0};
    cx_budget budget = cx_budget_start(&context->limits);
    if (!lexicon ||
        !(options->hiding || options->given.multiword
              ? find_phrases(lexicon, &query, &budget, &search)
              : cx_lexicon_match(lexicon, &query, &budget, take_match, &search, &context->error)))
        return false;

    worker->chunk->tally.statuses[search.found > 0 ? CRUXEL_OK : CRUXEL_NONE]++;
    cx_worker_flush(worker);
    if (search.found == 0)
        cx_remark(&context->warnings, CRUXEL_NONE, CRUXEL_CODE_NO_SOLUTION, NULL,
                  "no word matches");
    else if (search.found > search.wanted && !options->given.limit && cx_wants(context, CX_DISPLAY))
        cx_remark(&context->warnings, CRUXEL_INCOMPLETE, CRUXEL_CODE_REMARK, "all",
                  "more words match; --all lists every one");
    return true;
}

void cx_answer_text(cx_worker *worker, const cx_input *input, bool (*answer)(cx_worker *, cx_span))
{
    cx_source source;
    cx_source_open(&source, input);
    if (!cx_source_read_all(&source, &worker->space.context) ||
        !answer(worker, cx_source_window(&source)))
        cx_worker_fail(worker);
    cx_source_close(&source);
}

static void work_lookup(void *state, cx_worker *worker)
{
    cx_answer_text(worker, state, look_up);
}

bool cx_run_words(cruxel_job *job, cx_context *context)
{
    static const cx_stages stages = {.work = work_lookup};
    if (context->options->as_read)
        return cx_run_entries(job, context);
    size_t count = job->input_count;
    if (count > 1 || (count == 0 && !context->options->anagram && !context->options->hiding &&
                      !context->options->given.length))
        return cx_fail_usage(&context->error,
                             "words takes one pattern, such as D-G; quote it if it has * or ?");
    return cx_run_workers(job, &stages, count > 0 ? job->inputs : &(cx_input){.bytes = {"", 0}});
}

typedef struct suggestion_stream {
    cx_word_sink sink;
    cx_item item;
} suggestion_stream;

static bool give_suggestion(cx_word_sink *sink, const char *slot, cx_span word, int score)
{
    cx_item item = ((suggestion_stream *)sink)->item;
    cx_spelling_room room;
    cx_span spelling = cx_spelling_of(cx_item_context(item)->options, word, &room);
    cx_give_numbered(item, &(cx_result){CX_RESULT_WORD, .number = ++sink->found.count,
                                        .word = &(cx_found_word){slot, word, score, spelling}});
    (item.worker->output.alone ? cx_worker_flush : cx_worker_flush_if_full)(item.worker);
    return true;
}

void cx_suggest_words(cx_item item)
{
    suggestion_stream stream = {{.take = give_suggestion}, item};
    if (!cx_suggest(cx_item_puzzle(item), &stream.sink, cx_item_context(item)))
        cx_conclude_failure(item, NULL);
    else if (stream.sink.found.status != CRUXEL_OK)
        cx_conclude_status(item, stream.sink.found.status, stream.sink.found.reason);
    else
        cx_tally_item(item, CRUXEL_OK);
}
