/* Fills a book's sections as its book file says: with the puzzles of files, and with new ones. */
#include <errno.h>
#include <inttypes.h>

#include "api/book/book.h"
#include "api/job.h"
#include "base/hash_set.h"
#include "base/phrase.h"

#define CHOSEN_SEEDS 1000000000U
#define USUAL_GUTTER "6mm"

/* The puzzles that a source has given. */
typedef struct entry_list {
    cx_book_entry *entries;
    size_t count;
} entry_list;

typedef struct book_compiler {
    cruxel_book *book;
    cx_book_file *file;
    cx_reporter *reporter;
    uint64_t seed; /* for the recipes that have none */
    bool used_seed;
    cx_hash_set puzzles; /* all that the book has so far */
    cx_hash_set streams; /* the seeds that recipes have had */
    size_t made, to_make;
    double started;

    /* The source in hand. */
    cx_section_plan *section;
    cx_book_source *source;
    entry_list *list;
    const cruxel_options *reading;
    size_t wanted;
    cruxel_job *job;
    cx_buffer generated;
    uint64_t last_blame; /* a hash of the last notice about a generated puzzle */
    cx_error shortage;   /* why the generator stopped early */
} book_compiler;

static bool is_sound(const book_compiler *compiling)
{
    return compiling->reporter->gravest == CRUXEL_OK;
}

static bool fail_memory(book_compiler *compiling)
{
    cx_report_no_memory(compiling->reporter);
    return false;
}

/* ---- Options ---- */

/* The scopes that apply, from the innermost; then NULL. */
static cx_scope *scope_at(const book_compiler *compiling, int depth)
{
    depth += !compiling->source + !compiling->section;
    return depth == 0   ? &compiling->source->scope
           : depth == 1 ? &compiling->section->scope
           : depth == 2 ? &compiling->file->scope
                        : NULL;
}

/* Reports at the line that set the option at fault, or else at the source in hand. */
static void report_in_file(void *owner, const char *file_name, const cx_error *notice)
{
    book_compiler *compiling = owner;
    const char *name = cruxel_error_option(notice);
    const cx_book_setting *setting = NULL;
    for (int depth = 0; name && !setting && scope_at(compiling, depth); depth++)
        setting = cx_scope_find(scope_at(compiling, depth), cruxel_option_find(name));
    compiling->reporter->place = setting             ? setting->place
                                 : compiling->source ? compiling->source->place
                                                     : CX_NOWHERE;
    cx_report(compiling->reporter, file_name, notice);
    compiling->reporter->place = CX_NOWHERE;
}

static bool add_setting(book_compiler *compiling, cruxel_options *options, cx_setting setting)
{
    /* The options grow in the book's arena, so that nothing has to be freed. */
    cx_arena *arena = &compiling->book->arena;
    cx_error error;
    options->arena = *arena;
    bool added = cx_options_add(options, setting, &error);
    *arena = options->arena;
    options->arena = (cx_arena){0};
    if (!added)
        report_in_file(compiling, NULL, &error);
    return added;
}

static bool set_text(book_compiler *compiling, cruxel_options *options, const char *name,
                     const char *text)
{
    return add_setting(compiling, options, (cx_setting){cruxel_option_find(name), text, NULL});
}

static bool applies(const cruxel_option_info *option, const char *verb, const cx_kind *kind)
{
    if (!kind)
        return cruxel_verb_takes(verb, option);
    /* The others are for the book's pages. */
    return cruxel_kind_takes(kind->name, verb, option) && cx_option_serves(option, CX_GENERATE) &&
           (!option->local || strcmp(option->name, "threads") == 0) &&
           !cx_span_is_among(cx_span_of(option->name), "kind all count");
}

/* The options of a verb for the source in hand. The caller's own come before all of the file's. */
static cruxel_options *options_for(book_compiler *compiling, const char *verb, const cx_kind *kind)
{
    const cruxel_options *given = compiling->book->given;
    cruxel_options *options = CX_NEW(&compiling->book->arena, cruxel_options, 1);
    if (!options)
        return fail_memory(compiling), NULL;
    cx_options_init(&options->values);
    /* A job that has enough puzzles raises its flag of cancellation, so it must have its own. */
    options->parent = given && strcmp(verb, "generate") != 0 ? given->parent : NULL;
    for (size_t i = 0; given && i < given->count; i++)
        if (applies(given->settings[i].option, verb, kind) &&
            !add_setting(compiling, options, given->settings[i]))
            return NULL;
    cx_scope *scope;
    for (int depth = 0; (scope = scope_at(compiling, depth)); depth++) {
        cx_options inner = options->values;
        for (cx_book_setting *each = scope->settings; each < scope->settings + scope->count;
             each++) {
            if (!applies(each->setting.option, verb, kind))
                continue;
            each->used = true;
            if (!cx_option_is_given(&inner, each->setting.option) &&
                !add_setting(compiling, options, each->setting))
                return NULL;
        }
    }
    return options;
}

/* ---- Files ---- */

static cruxel_file *find_file(book_compiler *compiling, const char *name, cx_place place)
{
    cruxel_book *book = compiling->book;
    errno = ENOENT;
    cruxel_file *file = book->find_file ? book->find_file(book->finder, name) : NULL;
    cx_error error;
    if (file)
        return file;
    if (book->find_file)
        (void)cx_fail(&error, place, "cannot read '%s': %s", name, strerror(errno));
    else
        (void)cx_fail(&error, place,
                      "a book file that comes in a request cannot name a file, such "
                      "as '%s'; print it with the cruxel command",
                      name);
    cx_report(compiling->reporter, NULL, &error);
    return NULL;
}

static void attach_files(book_compiler *compiling, cx_scope *scope)
{
    for (size_t i = 0; i < scope->count; i++) {
        cx_setting *setting = &scope->settings[i].setting;
        if (setting->option->type == CRUXEL_OPTION_FILES)
            setting->file = find_file(compiling, setting->text, scope->settings[i].place);
    }
}

static void warn_of_unused(book_compiler *compiling, cx_scope *scope)
{
    for (size_t i = 0; i < scope->count; i++) {
        const char *name = scope->settings[i].setting.option->name;
        if (!scope->settings[i].used)
            cx_warn_as(&((cx_warnings){cx_report, compiling->reporter}), CRUXEL_CODE_UNUSED_OPTION,
                       name, NULL, scope->settings[i].place,
                       "--%s applies to none of these puzzles", name);
    }
}

static void for_each_scope(book_compiler *compiling,
                           void (*visit)(book_compiler *compiling, cx_scope *scope))
{
    cx_book_file *file = compiling->file;
    visit(compiling, &file->scope);
    for (size_t i = 0; i < file->section_count; i++) {
        visit(compiling, &file->sections[i].scope);
        for (size_t j = 0; j < file->sections[i].source_count; j++)
            visit(compiling, &file->sections[i].sources[j].scope);
    }
}

/* ---- Taking puzzles ---- */

static bool take_if_new(void *owner, const cx_puzzle *puzzle, cx_context *context)
{
    book_compiler *compiling = owner;
    entry_list *list = compiling->list;
    if (list->count == compiling->wanted)
        return true;
    cx_buffer notation = {0};
    puzzle->kind->write(puzzle, &notation);
    bool is_new = cx_hash_set_add(&compiling->puzzles, cx_hash(cx_buffer_view(&notation)));
    bool failed = notation.failed || compiling->puzzles.failed;
    cx_buffer_free(&notation);
    if (failed)
        return cx_fail_memory(&context->error);
    if (!is_new && compiling->source->path)
        cx_warn(&context->warnings, NULL, CX_NOWHERE,
                "the book already has this puzzle, so it is left out here");
    if (!is_new)
        return true;
    cx_book_entry entry;
    if (!cx_book_prepare(compiling->book, puzzle, &entry, context))
        return false;
    entry.options = compiling->reading;
    return CX_APPEND(context->arena, list->entries, list->count, entry);
}

/* The source may have word lists and letters of its own, so it gets an engine of its own. */
static void read_source(book_compiler *compiling, const cx_input *input,
                        const cruxel_options *options, cx_reporter *reporter)
{
    cx_engine engine;
    cx_engine_open(&engine, compiling->reading = options);
    engine.space.context.arena = &compiling->book->arena;
    cx_read_puzzles(input, take_if_new, compiling, reporter, &engine.space.context);
    cx_engine_close(&engine);
}

static void take_file(book_compiler *compiling)
{
    const cx_book_source *source = compiling->source;
    const cruxel_file *file = find_file(compiling, source->path, source->place);
    const cruxel_options *options = file ? options_for(compiling, "print", NULL) : NULL;
    if (!options)
        return;
    cx_reporter reporter = *compiling->reporter;
    reporter.name = file->name;
    compiling->wanted = SIZE_MAX;
    read_source(compiling, &(cx_input){.name = file->name, .bytes = file->file.bytes}, options,
                &reporter);
    compiling->reporter->gravest = reporter.gravest;
}

/* ---- Making puzzles ---- */

static bool keep_generated(void *user, const char *bytes, size_t size)
{
    cx_buffer *generated = &((book_compiler *)user)->generated;
    cx_buffer_add(generated, bytes, size);
    return !generated->failed;
}

/* Too few puzzles are a fault only if too few of them are new, which is not yet known. */
static void take_notice(void *user, const char *file_name, const cx_error *notice)
{
    if (notice->status == CRUXEL_INCOMPLETE || notice->status == CRUXEL_TIMEOUT)
        ((book_compiler *)user)->shortage = *notice;
    else
        report_in_file(user, file_name, notice);
}

/* What is said of a generated puzzle is said once, and of its recipe. */
static void blame_recipe(void *user, const char *file_name, const cx_error *notice)
{
    book_compiler *compiling = user;
    uint64_t message = cx_hash(cx_span_of(notice->message)) + compiling->source->place.line;
    if (message == compiling->last_blame)
        return;
    compiling->last_blame = message;
    cx_error unplaced = *notice;
    unplaced.line = file_name[0] ? notice->line : 0;
    report_in_file(user, file_name[0] ? file_name : NULL, &unplaced);
}

static void show_progress(void *user, const cruxel_progress *progress)
{
    const book_compiler *compiling = user;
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
static uint64_t seed_of(book_compiler *compiling, const cx_options *options)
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

static void generate(book_compiler *compiling, const cruxel_options *options)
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
        fail_memory(compiling);
    else if (!ran)
        report_in_file(compiling, NULL, &error);
    cruxel_job_free(job);
    compiling->job = NULL;
}

static void report_shortage(book_compiler *compiling)
{
    const cx_error *shortage = &compiling->shortage;
    const char *colon = strstr(shortage->message, ": ");
    cx_error error;
    cx_error_format(&error, shortage->status, CX_NOWHERE,
                    "only %zu of these %zu puzzles could be made without repeating one: %s",
                    compiling->list->count, compiling->source->count,
                    colon ? colon + 2 : shortage->message);
    report_in_file(compiling, NULL, &error);
}

/* Makes `spare` more than the recipe asks for, if there are so many. */
static void take_recipe(book_compiler *compiling, size_t spare)
{
    const cx_book_source *recipe = compiling->source;
    cruxel_options *making = options_for(compiling, "generate", recipe->kind);
    const cruxel_options *reading = making ? options_for(compiling, "print", recipe->kind) : NULL;
    if (!reading || !set_text(compiling, making, "format", "json") ||
        (!making->values.given.threads && !set_text(compiling, making, "threads", "1")))
        return;
    making->values.seed = (int64_t)seed_of(compiling, &making->values);
    making->values.given.seed = true;
    compiling->wanted = recipe->count + spare;

    /* A larger count extends a smaller one, so asking again makes up for any repeats. */
    making->values.count = (int64_t)compiling->wanted;
    for (size_t extra = 4;; extra *= 2) {
        generate(compiling, making);
        cx_reporter reporter = {&(cruxel_sink){.user = compiling, .notice = blame_recipe},
                                .name = ""};
        if (is_sound(compiling) && compiling->generated.size > 0)
            read_source(compiling,
                        &(cx_input){.name = "", .bytes = cx_buffer_view(&compiling->generated)},
                        reading, &reporter);
        size_t missing = compiling->wanted - compiling->list->count;
        if (missing == 0 || !is_sound(compiling) || compiling->shortage.status != CRUXEL_OK)
            break;
        making->values.count += (int64_t)(missing + extra);
    }
    if (is_sound(compiling) && compiling->list->count < recipe->count)
        report_shortage(compiling);
    show_progress(compiling, &(cruxel_progress){.puzzles = recipe->count});
    compiling->made += recipe->count;
}

/* ---- Sections ---- */

/* Takes the section's files, or else its recipes, each into its own one of the lists. */
static void take_sources(book_compiler *compiling, cx_book_section *section, entry_list *lists,
                         bool files)
{
    cx_section_plan *plan = compiling->section;
    for (size_t i = 0; i < plan->source_count; i++) {
        compiling->source = &plan->sources[i];
        compiling->list = &lists[i];
        if (files && compiling->source->path)
            take_file(compiling);
        if (files || compiling->source->path || !is_sound(compiling))
            continue;
        take_recipe(compiling, i == 0 && !plan->without_rules);
        if (lists[i].count > compiling->source->count)
            section->example = lists[i].entries[--lists[i].count];
    }
    compiling->source = NULL;
}

static void finish_section(book_compiler *compiling, cx_book_section *section,
                           const entry_list *lists)
{
    const cruxel_options *options = options_for(compiling, "print", NULL);
    section->plan = compiling->section;
    section->options = options ? &options->values : compiling->book->engine.options;
    for (size_t i = 0; i < section->plan->source_count; i++)
        for (size_t j = 0; j < lists[i].count; j++)
            (void)CX_APPEND(&compiling->book->arena, section->entries, section->count,
                            lists[i].entries[j]);
    cx_error error;
    if (section->count == 0 && is_sound(compiling) &&
        !cx_fail(&error, section->plan->place,
                 "the section's files have no puzzle that is not in the book already"))
        cx_report(compiling->reporter, NULL, &error);
}

/* All the files come first: their faults are then found at once, and no recipe repeats them. */
static void fill_sections(book_compiler *compiling)
{
    cruxel_book *book = compiling->book;
    size_t count = compiling->file->section_count;
    cx_book_section *sections = CX_NEW(&book->arena, cx_book_section, count);
    entry_list **lists = CX_NEW(&book->arena, entry_list *, count);
    for (size_t i = 0; i < count && !book->arena.failed; i++) {
        compiling->section = &compiling->file->sections[i];
        lists[i] = CX_NEW(&book->arena, entry_list, compiling->section->source_count);
        for (size_t j = 0; j < compiling->section->source_count; j++)
            compiling->to_make += compiling->section->sources[j].count;
        if (lists[i])
            take_sources(compiling, &sections[i], lists[i], true);
    }
    for (size_t i = 0; i < count && !book->arena.failed && is_sound(compiling); i++) {
        compiling->section = &compiling->file->sections[i];
        take_sources(compiling, &sections[i], lists[i], false);
        finish_section(compiling, &sections[i], lists[i]);
    }
    compiling->section = NULL;
    if (book->arena.failed)
        fail_memory(compiling);
    if (!is_sound(compiling))
        return;
    book->file = compiling->file;
    book->sections = sections;
    book->section_count = count;
}

static bool set_up_pages(book_compiler *compiling)
{
    cruxel_book *book = compiling->book;
    cruxel_options *options = options_for(compiling, "print", NULL);
    if (!options ||
        (!options->values.gutter && !set_text(compiling, options, "gutter", USUAL_GUTTER)))
        return false;
    cx_error error;
    if (!cx_paper_read(&book->paper, &options->values, &error) ||
        (options->values.page_layout == CX_FOR_SUBMISSION &&
         !cx_fail_option(&error, "layout", "a book file cannot be printed as a submission"))) {
        report_in_file(compiling, NULL, &error);
        return false;
    }
    cx_engine_close(&book->engine);
    cx_engine_open(&book->engine, book->options = options);
    return true;
}

void cx_book_compile(cruxel_book *book, cx_span bytes, cx_reporter *reporter)
{
    book_compiler compiling = {book, CX_NEW(&book->arena, cx_book_file, 1), reporter,
                               .started = cx_seconds()};
    compiling.seed =
        cx_scramble((uint64_t)(compiling.started * 1e9) ^ (uintptr_t)book) % CHOSEN_SEEDS;
    cx_error error;
    if (compiling.file ? !cx_book_file_read(bytes, compiling.file, &book->arena, &error)
                       : !cx_fail_memory(&error))
        cx_report(reporter, NULL, &error);
    else
        for_each_scope(&compiling, attach_files);
    if (is_sound(&compiling) && set_up_pages(&compiling))
        fill_sections(&compiling);
    if (is_sound(&compiling))
        for_each_scope(&compiling, warn_of_unused);
    if (is_sound(&compiling) && compiling.used_seed)
        cx_warn_as(
            &((cx_warnings){cx_report, reporter}), CRUXEL_CODE_SEED_CHOSEN, "seed", NULL,
            CX_NOWHERE,
            "the puzzles will be others next time; to keep these, add the line 'seed: %" PRIu64
            "' above the first section",
            compiling.seed);
    cx_hash_set_free(&compiling.puzzles);
    cx_hash_set_free(&compiling.streams);
    cx_buffer_free(&compiling.generated);
}
