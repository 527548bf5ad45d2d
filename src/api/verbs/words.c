/* The verbs that list words: `words` for a pattern, and `suggest` for a slot of a grid. */
#include "api/result.h"
#include "api/verbs/verbs.h"
#include "lexicon/pattern.h"

enum {
    USUAL_WORDS = 50,
    USUAL_SUGGESTIONS = 10,
    FLUSH_SIZE = 64 * 1024,
};

static uint64_t words_wanted(const cx_options *options, uint64_t usual)
{
    return options->given.limit ? (uint64_t)options->limit : options->all ? CX_NO_LIMIT : usual;
}

/* In JSON, adds members to the open object. */
static void write_word(cx_reply *reply, cx_span word, int score)
{
    if (reply->layout == CX_LAYOUT_JSON) {
        cx_json_span(&reply->json, "word", word);
        cx_json_integer(&reply->json, "score", score);
        return;
    }
    cx_buffer_span(reply->out, word);
    cx_reply_ink(reply, CX_INK_FAINT);
    cx_buffer_text(reply->out, reply->layout == CX_LAYOUT_LINE ? "\t" : "  ");
    cx_buffer_number(reply->out, (uint64_t)score);
    cx_reply_ink(reply, CX_INK_PLAIN);
    cx_buffer_char(reply->out, '\n');
}

typedef struct lookup {
    cx_worker *worker;
    uint64_t wanted, found;
} lookup;

static bool take_match(void *owner, cx_span word, int score)
{
    lookup *search = owner;
    if (search->found++ == search->wanted)
        return false;
    cx_reply reply = cx_worker_reply(search->worker);
    if (reply.layout == CX_LAYOUT_JSON) {
        cx_json_open_object(&reply.json, NULL);
        cx_json_integer(&reply.json, "index", (int64_t)search->found);
        cx_json_string(&reply.json, "kind", "word");
    }
    write_word(&reply, word, score);
    if (reply.layout == CX_LAYOUT_JSON) {
        cx_json_string(&reply.json, "status", cruxel_status_name(CRUXEL_OK));
        cx_json_close_object(&reply.json);
        cx_buffer_char(reply.out, '\n');
    }
    if (reply.out->size >= FLUSH_SIZE)
        cx_worker_flush(search->worker);
    return true;
}

static void tell(cx_worker *worker, cruxel_status status, const char *message)
{
    cx_error notice;
    cx_error_format(&notice, status, CX_NOWHERE, "%s", message);
    cx_worker_notice(worker, NULL, &notice);
}

static bool look_up(cx_worker *worker, cx_span pattern)
{
    cx_context *context = &worker->space.context;
    const cx_options *options = context->options;
    const cx_lexicon *lexicon = context->lexicon(context);
    cx_word_query query = {cx_span_trim(pattern), options->anagram, (int)options->length,
                           (int)options->min_score};
    lookup search = {worker, words_wanted(options, USUAL_WORDS), 0};
    cx_budget budget = cx_budget_start(&context->limits);
    if (!lexicon ||
        !cx_lexicon_match(lexicon, &query, &budget, take_match, &search, &context->error))
        return false;

    worker->chunk->tally.statuses[search.found > 0 ? CRUXEL_OK : CRUXEL_NONE]++;
    cx_worker_flush(worker);
    if (search.found == 0)
        tell(worker, CRUXEL_NONE, "no word matches");
    else if (search.found > search.wanted && !options->given.limit &&
             worker->job->layout == CX_LAYOUT_TEXT)
        tell(worker, CRUXEL_INCOMPLETE, "more words match; --all lists every one");
    return true;
}

static cx_taken take_lookup(void *state, cx_worker *worker)
{
    (void)state;
    (void)worker;
    return CX_TOOK_LAST;
}

static void work_lookup(void *state, cx_worker *worker)
{
    cx_source source;
    cx_source_open(&source, state);
    if (!cx_source_read_all(&source, &worker->space.context) ||
        !look_up(worker, cx_source_window(&source)))
        cx_worker_fail(worker);
    cx_source_close(&source);
}

void cx_run_words(cruxel_job *job)
{
    static const cx_stages stages = {.take = take_lookup, .work = work_lookup};
    const cx_options *options = job->engine.options;
    size_t count;
    const cx_input *inputs = cx_job_inputs(job, &count);
    cx_input pattern = count > 0 ? inputs[0] : (cx_input){.bytes = {"", 0}};
    if (count > 1 || (count == 0 && !options->anagram && !options->given.length))
        (void)cx_fail(&job->failure, CX_NOWHERE,
                      "words takes one pattern, such as D-G; quote it if it has * or ?");
    else
        cx_run_workers(job, &stages, &pattern);
}

typedef struct suggestions {
    cx_word_sink sink;
    cx_item item;
    uint64_t found;
} suggestions;

static bool take_suggestion(cx_word_sink *sink, const char *slot, cx_span word, int score)
{
    suggestions *list = (suggestions *)sink;
    cx_worker *worker = list->item.worker;
    bool first = list->found++ == 0;
    bool json = worker->job->layout == CX_LAYOUT_JSON;
    cx_reply reply = first || json ? cx_result_open(list->item) : cx_worker_reply(worker);
    if (json)
        cx_json_string(&reply.json, "slot", slot);
    else if (first && reply.layout == CX_LAYOUT_TEXT)
        cx_buffer_printf(reply.out, "Words for %s that lead to a complete fill:\n", slot);
    write_word(&reply, word, score);
    cx_result_close(list->item, &reply, list->item.puzzle);
    if (worker->alone || reply.out->size >= FLUSH_SIZE)
        cx_worker_flush(worker);
    return true;
}

static void suggest_for_item(cx_item item, const void *details)
{
    const cx_kind *kind = item.puzzle->kind;
    if (!kind->suggest) {
        cx_result_unsupported(item);
        return;
    }
    suggestions list = {{take_suggestion}, item, 0};
    const char *reason = NULL;
    cx_outcome outcome = kind->suggest(item.puzzle, words_wanted(details, USUAL_SUGGESTIONS),
                                       &list.sink, &reason, cx_item_context(item));
    if (outcome == CX_FAILED)
        cx_result_failure(item);
    else if (outcome == CX_STOPPED)
        cx_result_status(item, CRUXEL_TIMEOUT, NULL);
    else if (list.found == 0)
        cx_result_status(item, CRUXEL_NONE, reason ? reason : "no word leads to a complete fill");
    else
        cx_result_count(item, CRUXEL_OK);
}

void cx_run_suggest(cruxel_job *job)
{
    cx_answer_each(job, CX_ALL_INPUTS,
                   (cx_answerer){.item = suggest_for_item, .details = job->engine.options});
}
