/* Fills a book's sections as its book file says: with the puzzles of files, and with new ones. */
#include <errno.h>
#include <inttypes.h>

#include "api/book/compiler.h"
#include "base/phrase.h"

#define CHOSEN_SEEDS 1000000000U
#define USUAL_GUTTER "6mm"

/* ---- Files ---- */

static cruxel_file *find_file(cx_compiler *compiling, const char *name, cx_place place)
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
                      "as '%s'; write its puzzles out under 'puzzle:', or use the cruxel command",
                      name);
    cx_report(compiling->reporter, NULL, &error);
    return NULL;
}

static void attach_files(cx_compiler *compiling, cx_scope *scope)
{
    for (size_t i = 0; i < scope->count; i++) {
        cx_setting *setting = &scope->settings[i].setting;
        if (setting->option->type == CRUXEL_OPTION_FILES)
            setting->file = find_file(compiling, setting->text, scope->settings[i].place);
    }
}

static void warn_of_unused(cx_compiler *compiling, cx_scope *scope)
{
    for (size_t i = 0; i < scope->count; i++) {
        const char *name = scope->settings[i].setting.option->name;
        if (!scope->settings[i].used)
            cx_warn_as(&((cx_warnings){cx_report, compiling->reporter}), CRUXEL_CODE_UNUSED_OPTION,
                       name, NULL, scope->settings[i].place,
                       "--%s applies to none of these puzzles", name);
    }
}

static void for_each_scope(cx_compiler *compiling,
                           void (*visit)(cx_compiler *compiling, cx_scope *scope))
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
    cx_compiler *compiling = owner;
    cx_entry_list *list = compiling->list;
    if (list->count == compiling->wanted)
        return true;
    cx_buffer notation = {0};
    puzzle->kind->write(puzzle, &notation);
    bool is_new = cx_hash_set_add(&compiling->puzzles, cx_hash(cx_buffer_view(&notation)));
    bool failed = notation.failed || compiling->puzzles.failed;
    cx_buffer_free(&notation);
    if (failed)
        return cx_fail_memory(&context->error);
    if (!is_new && !compiling->source->kind)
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
void cx_compiler_read(cx_compiler *compiling, const cx_input *input, const cruxel_options *options,
                      cx_reporter *reporter)
{
    cx_engine engine;
    cx_engine_open(&engine, compiling->reading = options);
    engine.space.context.arena = &compiling->book->arena;
    cx_read_puzzles(input, take_if_new, compiling, reporter, &engine.space.context);
    cx_engine_close(&engine);
}

static void take_file(cx_compiler *compiling)
{
    const cx_book_source *source = compiling->source;
    const cruxel_file *file = find_file(compiling, source->path, source->place);
    const cruxel_options *options = file ? cx_compiler_options(compiling, "print", NULL) : NULL;
    if (!options)
        return;
    cx_reporter reporter = *compiling->reporter;
    reporter.name = file->name;
    compiling->wanted = SIZE_MAX;
    cx_compiler_read(compiling, &(cx_input){.name = file->name, .bytes = file->file.bytes}, options,
                     &reporter);
    compiling->reporter->gravest = reporter.gravest;
}

/* Moves a place in the text of the source in hand to where that stands in the book file. */
static void report_in_place(void *owner, const char *file_name, const cx_error *notice)
{
    cx_compiler *compiling = owner;
    cx_place start = compiling->source->place;
    cx_error placed = *notice;
    if (!file_name[0]) {
        placed.line = start.line + CX_MAX(notice->line, 1) - 1;
        placed.column = start.column + CX_MAX(notice->column, 1) - 1;
    }
    cx_report(compiling->reporter, file_name[0] ? file_name : NULL, &placed);
}

static void take_written_out(cx_compiler *compiling, cx_book_section *section)
{
    const cx_book_source *source = compiling->source;
    const cruxel_options *options = cx_compiler_options(compiling, "print", NULL);
    if (!options)
        return;
    cx_reporter reporter = {&(cruxel_sink){.user = compiling, .notice = report_in_place},
                            .name = ""};
    compiling->wanted = SIZE_MAX;
    cx_compiler_read(compiling, &(cx_input){.name = "", .bytes = cx_span_of(source->text)}, options,
                     &reporter);
    cx_entry_list *list = compiling->list;
    if (!source->is_example || list->count == 0)
        return;
    cx_error error;
    if ((section->example.puzzle || list->count > 1) &&
        !cx_fail(&error, source->place, "a section has only one example"))
        cx_report(compiling->reporter, NULL, &error);
    section->example = list->entries[--list->count];
}

/* ---- Sections ---- */

/* Takes the section's ready puzzles, or else its recipes, each into its own one of the lists. */
static void take_sources(cx_compiler *compiling, cx_book_section *section, cx_entry_list *lists,
                         bool ready)
{
    cx_section_plan *plan = compiling->section;
    for (size_t i = 0; i < plan->source_count; i++) {
        compiling->source = &plan->sources[i];
        compiling->list = &lists[i];
        if (ready && compiling->source->path)
            take_file(compiling);
        if (ready && compiling->source->text)
            take_written_out(compiling, section);
        if (ready || !compiling->source->kind || !cx_compiler_is_sound(compiling))
            continue;
        cx_compiler_make(compiling, !section->example.puzzle && !plan->without_rules);
        if (lists[i].count > compiling->source->count)
            section->example = lists[i].entries[--lists[i].count];
    }
    compiling->source = NULL;
}

static void finish_section(cx_compiler *compiling, cx_book_section *section,
                           const cx_entry_list *lists)
{
    const cruxel_options *options = cx_compiler_options(compiling, "print", NULL);
    section->plan = compiling->section;
    section->options = options ? &options->values : compiling->book->engine.options;
    for (size_t i = 0; i < section->plan->source_count; i++)
        for (size_t j = 0; j < lists[i].count; j++)
            (void)CX_APPEND(&compiling->book->arena, section->entries, section->count,
                            lists[i].entries[j]);
    cx_error error;
    if (section->count == 0 && cx_compiler_is_sound(compiling) &&
        !cx_fail(&error, section->plan->place,
                 "the section has no puzzle that is not in the book already"))
        cx_report(compiling->reporter, NULL, &error);
}

/* Ready puzzles come first: their faults are then found at once, and no recipe repeats them. */
static void fill_sections(cx_compiler *compiling)
{
    cruxel_book *book = compiling->book;
    size_t count = compiling->file->section_count;
    cx_book_section *sections = CX_NEW(&book->arena, cx_book_section, count);
    cx_entry_list **lists = CX_NEW(&book->arena, cx_entry_list *, count);
    for (size_t i = 0; i < count && !book->arena.failed; i++) {
        compiling->section = &compiling->file->sections[i];
        lists[i] = CX_NEW(&book->arena, cx_entry_list, compiling->section->source_count);
        for (size_t j = 0; j < compiling->section->source_count; j++)
            compiling->to_make += compiling->section->sources[j].count;
        if (lists[i])
            take_sources(compiling, &sections[i], lists[i], true);
    }
    for (size_t i = 0; i < count && !book->arena.failed && cx_compiler_is_sound(compiling); i++) {
        compiling->section = &compiling->file->sections[i];
        take_sources(compiling, &sections[i], lists[i], false);
        finish_section(compiling, &sections[i], lists[i]);
    }
    compiling->section = NULL;
    if (book->arena.failed)
        cx_report_no_memory(compiling->reporter);
    if (!cx_compiler_is_sound(compiling))
        return;
    book->file = compiling->file;
    book->sections = sections;
    book->section_count = count;
}

static bool set_up_pages(cx_compiler *compiling)
{
    cruxel_book *book = compiling->book;
    cruxel_options *options = cx_compiler_options(compiling, "print", NULL);
    if (!options ||
        (!options->values.gutter && !cx_compiler_set(compiling, options, "gutter", USUAL_GUTTER)))
        return false;
    cx_error error;
    if (!cx_paper_read(&book->paper, &options->values, &error) ||
        (options->values.page_layout == CX_FOR_SUBMISSION &&
         !cx_fail_option(&error, "layout", "a book file cannot be printed as a submission"))) {
        cx_compiler_report(compiling, NULL, &error);
        return false;
    }
    cx_engine_close(&book->engine);
    cx_engine_open(&book->engine, book->options = options);
    return true;
}

void cx_book_compile(cruxel_book *book, cx_span bytes, cx_reporter *reporter)
{
    cx_compiler compiling = {book, CX_NEW(&book->arena, cx_book_file, 1), reporter,
                             .started = cx_seconds()};
    compiling.seed =
        cx_scramble((uint64_t)(compiling.started * 1e9) ^ (uintptr_t)book) % CHOSEN_SEEDS;
    cx_error error;
    if (!compiling.file) {
        cx_report_no_memory(reporter);
        return;
    }
    if (cx_book_file_read(bytes, compiling.file, &book->arena, &error))
        for_each_scope(&compiling, attach_files);
    else
        cx_report(reporter, NULL, &error);
    if (cx_compiler_is_sound(&compiling) && set_up_pages(&compiling))
        fill_sections(&compiling);
    if (cx_compiler_is_sound(&compiling))
        for_each_scope(&compiling, warn_of_unused);
    if (cx_compiler_is_sound(&compiling) && compiling.used_seed)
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
