/* Makes a recipe's puzzles with a job of `generate`. */
#include "api/book/compiler.h"
#include "api/job.h"

/* The most words for each puzzle, where a recipe deals a list out among several. */
#define USUAL_HAND 20

static bool keep_generated(void *user, const char *bytes, size_t size)
{
    cx_buffer *generated = &((cx_compiler *)user)->generated;
    cx_buffer_add(generated, bytes, size);
    return !generated->failed;
}

/* Too few puzzles are a fault only if too few of them are new, which is not yet known. */
static void take_notice(void *user, const char *file_name, const cx_error *notice)
{
    if (notice->status == CRUXEL_INCOMPLETE || notice->status == CRUXEL_TIMEOUT)
        ((cx_compiler *)user)->shortage = *notice;
    else
        cx_compiler_report(user, file_name, notice);
}

/* What is said of a generated puzzle is said once, and of its recipe. */
static void blame_recipe(void *user, const char *file_name, const cx_error *notice)
{
    cx_compiler *compiling = user;
    uint64_t message = cx_hash(cx_span_of(notice->message)) + compiling->source->place.line;
    if (message == compiling->last_blame)
        return;
    compiling->last_blame = message;
    cx_error unplaced = *notice;
    unplaced.line = file_name[0] ? notice->line : 0;
    cx_compiler_report(user, file_name[0] ? file_name : NULL, &unplaced);
}

static void show_progress(void *user, const cruxel_progress *progress)
{
    const cx_compiler *compiling = user;
    const cruxel_sink *sink = compiling->reporter->sink;
    size_t made = compiling->made + CX_MIN(progress->puzzles, compiling->source->count);
    if (compiling->job && cx_limits_cancelled(&compiling->book->engine.limits))
        cruxel_job_cancel(compiling->job);
    if (sink && sink->progress)
        sink->progress(sink->user,
                       &(cruxel_progress){.puzzles = made,
                                          .share = (double)made / (double)compiling->to_make,
                                          .seconds = cx_seconds() - compiling->started});
}

/*
 * A recipe's seed comes from the book's and from what the recipe asks for, so that its puzzles stay
 * the same when its number, its place or other sections change.
 */
static uint64_t seed_of(cx_compiler *compiling, const cx_options *options)
{
    const cx_book_source *recipe = compiling->source;
    compiling->used_seed |= !options->given.seed;
    uint64_t seed = cx_scramble(options->given.seed ? (uint64_t)options->seed : compiling->seed) +
                    cx_hash(cx_span_of(recipe->kind->name));
    for (size_t i = 0; i < recipe->scope.count; i++) {
        const cx_setting *setting = &recipe->scope.settings[i].setting;
        if (!setting->file)
            seed += cx_hash(cx_span_of(setting->text));
    }
    /* Recipes that are alike would waste their time on each other's puzzles. */
    do
        seed = cx_scramble(seed + 1);
    while (!cx_hash_set_add(&compiling->streams, seed) && !compiling->streams.failed);
    return seed >> 1;
}

static void generate(cx_compiler *compiling, const cruxel_options *options)
{
    const char *kind = compiling->source->kind->name;
    cx_error error;
    cruxel_job *job = compiling->job = cruxel_job_new("generate", options, &error);
    cruxel_sink sink = {compiling, keep_generated, take_notice, show_progress};
    compiling->generated.size = 0;
    compiling->shortage.status = CRUXEL_OK;
    if (job) {
        job->engine.limits.work = compiling->book->engine.limits.work;
        cruxel_job_add_text(job, "recipe", kind, strlen(kind));
    }
    bool ran = job && cruxel_job_run(job, &sink, &error) == CRUXEL_OK;
    if (compiling->generated.failed || compiling->streams.failed)
        cx_report_no_memory(compiling->reporter);
    else if (!ran)
        cx_compiler_report(compiling, NULL, &error);
    cruxel_job_free(job);
    compiling->job = NULL;
}

static void report_shortage(cx_compiler *compiling)
{
    const cx_error *shortage = &compiling->shortage;
    const char *colon = strstr(shortage->message, ": ");
    cx_error error;
    cx_error_format(&error, shortage->status, CX_NOWHERE,
                    "only %zu of these %zu puzzles could be made without repeating one: %s",
                    compiling->list->count, compiling->source->count,
                    colon ? colon + 2 : shortage->message);
    cx_compiler_report(compiling, NULL, &error);
}

/* Another puzzle with the same message, themes or clued words would show their answers. */
static bool would_spoil(const cx_kind *kind, const cx_options *options)
{
    bool has_own_words = options->words.count > 0 && !options->words.items[0]->builtin;
    return options->hidden || options->theme.count > 0 || (kind->find_clues && has_own_words);
}

void cx_compiler_make(cx_compiler *compiling, size_t spare)
{
    const cx_book_source *recipe = compiling->source;
    cruxel_options *making = cx_compiler_options(compiling, "generate", recipe->kind);
    const cruxel_options *reading =
        making ? cx_compiler_options(compiling, "print", recipe->kind) : NULL;
    if (!reading || !cx_compiler_set(compiling, making, "format", "json") ||
        (!making->values.given.threads && !cx_compiler_set(compiling, making, "threads", "1")))
        return;
    making->values.seed = (int64_t)seed_of(compiling, &making->values);
    making->values.given.seed = true;
    if (recipe->count > 1 && !making->values.given.deal)
        making->values.deal = USUAL_HAND;
    compiling->wanted = recipe->count + (would_spoil(recipe->kind, &making->values) ? 0 : spare);

    /* A larger count extends a smaller one, so asking again makes up for any repeats. */
    making->values.count = (int64_t)compiling->wanted;
    for (size_t extra = 4;; extra *= 2) {
        generate(compiling, making);
        cx_reporter reporter = {&(cruxel_sink){.user = compiling, .notice = blame_recipe},
                                .name = ""};
        if (cx_compiler_is_sound(compiling) && compiling->generated.size > 0)
            cx_compiler_read(
                compiling, &(cx_input){.name = "", .bytes = cx_buffer_view(&compiling->generated)},
                reading, &reporter);
        size_t missing = compiling->wanted - compiling->list->count;
        if (missing == 0 || !cx_compiler_is_sound(compiling) ||
            compiling->shortage.status != CRUXEL_OK)
            break;
        making->values.count += (int64_t)(missing + extra);
    }
    if (cx_compiler_is_sound(compiling) && compiling->list->count < recipe->count)
        report_shortage(compiling);
    show_progress(compiling, &(cruxel_progress){.puzzles = recipe->count});
    compiling->made += recipe->count;
}
