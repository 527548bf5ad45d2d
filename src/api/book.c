/* The public book: gathers puzzles with their answers, and has them laid out. */
#include <stdlib.h>

#include "api/engine.h"
#include "api/input/reader.h"
#include "api/registry.h"
#include "draw/pages.h"
#include "kinds/lettering.h"

#define BATCH_SIZE 64

/* The values of the options' choices, in the table's order. */
enum {
    ANSWERS_END,
    ANSWERS_NONE,
    ANSWERS_ONLY,
};
enum {
    LAYOUT_PUZZLE,
    LAYOUT_SUBMISSION,
};
static const int places_on_a_page[] = {1, 2, 4, 6, 12};

typedef struct book_entry {
    const cx_puzzle *puzzle;
    const void *solution; /* NULL for a crossword, which holds its own */
    const char *level;
    bool has_answer;
} book_entry;

struct cruxel_book {
    cx_engine engine;      /* its arena keeps the puzzles and their solutions */
    cx_arena figure_arena; /* is reset for each figure */
    cx_paper paper;
    book_entry *entries;
    size_t count;
};

cruxel_book *cruxel_book_new(const cruxel_options *options, cruxel_error *error)
{
    cruxel_book *book = calloc(1, sizeof *book);
    if (!book) {
        (void)cx_fail_memory(error);
        return NULL;
    }
    cx_engine_open(&book->engine, options);
    if (cx_paper_read(&book->paper, book->engine.options, error))
        return book;
    cruxel_book_free(book);
    return NULL;
}

void cruxel_book_free(cruxel_book *book)
{
    if (!book)
        return;
    cx_arena_free(&book->figure_arena);
    cx_engine_close(&book->engine);
    free(book);
}

/* Free the figure whatever this returns. */
static bool draw_figure(cruxel_book *book, const book_entry *entry, cx_view view, cx_figure *figure)
{
    cx_arena_reset(&book->figure_arena);
    *figure = (cx_figure){.view = view, .picture.arena = &book->figure_arena};
    figure->language = cx_printed_language(entry->puzzle->labels, book->engine.options);
    const void *solution = view == CX_VIEW_PUZZLE ? NULL : entry->solution;
    return entry->puzzle->kind->draw(entry->puzzle, solution, figure, &book->engine.space.context);
}

/* ---- Gathering puzzles ---- */

/* Where the faults and warnings of one input go. */
typedef struct input_reporter {
    const cruxel_sink *sink;
    const char *name;
    uint64_t line; /* of the puzzle in hand */
    cruxel_status gravest;
} input_reporter;

static const int gravity[] = {[CRUXEL_NONE] = 1,    [CRUXEL_MULTIPLE] = 1,  [CRUXEL_TIMEOUT] = 2,
                              [CRUXEL_INVALID] = 3, [CRUXEL_NO_MEMORY] = 4, [CRUXEL_IO_ERROR] = 4};

static void report(void *owner, const char *file_name, const cx_error *notice)
{
    input_reporter *reporter = owner;
    cx_error placed = *notice;
    if (!file_name && placed.line == 0 && reporter->line > 0) {
        placed.line = reporter->line;
        placed.column = 1;
    }
    if (gravity[notice->status] > gravity[reporter->gravest])
        reporter->gravest = notice->status;
    if (reporter->sink && reporter->sink->notice)
        reporter->sink->notice(reporter->sink->user, file_name ? file_name : reporter->name,
                               &placed);
}

static bool solve(book_entry *entry, cx_context *context)
{
    const cx_kind *kind = entry->puzzle->kind;
    cx_goal goal = {.limit = context->options->allow_multiple ? 1 : 2, .keep = 1};
    cx_search search = {.puzzle = entry->puzzle};
    kind->solve(&goal, &search, 1, context);
    if (search.outcome == CX_FAILED)
        return false;

    entry->solution = search.solutions[0];
    entry->has_answer = true;
    cruxel_status status = cx_search_status(&search);
    if (status == CRUXEL_NONE)
        cx_error_format(&context->error, status, CX_NOWHERE, "the puzzle has no solution%s%s",
                        search.reason ? ": " : "", search.reason ? search.reason : "");
    else if (status == CRUXEL_MULTIPLE)
        cx_error_format(&context->error, status, CX_NOWHERE,
                        "the puzzle has several solutions; --allow-multiple prints it even so");
    else if (status == CRUXEL_TIMEOUT)
        cx_error_format(&context->error, status, CX_NOWHERE,
                        "the puzzle was not solved in time; allow a longer --timeout");
    return status == CRUXEL_UNIQUE || status == CRUXEL_SOLVED;
}

/* A puzzle that cannot be rated is printed without a level. */
static bool rate(book_entry *entry, cx_context *context)
{
    const cx_kind *kind = entry->puzzle->kind;
    if (entry->level || !kind->rate || context->options->answers == ANSWERS_ONLY)
        return true;
    cx_rating rating = {0};
    if (!kind->rate(entry->puzzle, &rating, context))
        return cx_failure_status(context) != CRUXEL_NO_MEMORY;
    if (rating.status == CRUXEL_OK)
        entry->level = cx_level_name(rating.level);
    return true;
}

/* A kind that has many solutions by nature is printed with the one it holds, if it holds one. */
static bool look_for_own_answer(cruxel_book *book, book_entry *entry)
{
    const cx_options *options = book->engine.options;
    bool solved = options->answers == ANSWERS_ONLY || options->page_layout == LAYOUT_SUBMISSION;
    cx_figure figure;
    bool drawn = draw_figure(book, entry, solved ? CX_VIEW_ANSWER : CX_VIEW_PUZZLE, &figure);
    entry->has_answer = !figure.unanswered;
    cx_figure_free(&figure);
    return drawn;
}

static bool add_puzzle(cruxel_book *book, const cx_puzzle *puzzle)
{
    cx_context *context = &book->engine.space.context;
    book_entry entry = {.puzzle = puzzle, .level = puzzle->labels->level};
    if (!puzzle->kind->draw)
        return cx_fail_as(&context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                          "a %s cannot be printed", puzzle->kind->name);
    bool ready = puzzle->kind->many_solutions ? look_for_own_answer(book, &entry)
                                              : solve(&entry, context) && rate(&entry, context);
    return ready && CX_APPEND(context->arena, book->entries, book->count, entry);
}

static void report_failure(input_reporter *reporter, cx_context *context)
{
    cx_failure_status(context);
    report(reporter, NULL, &context->error);
}

static cruxel_status add_input(cruxel_book *book, const cx_input *input, const cruxel_sink *sink)
{
    input_reporter reporter = {.sink = sink, .name = input->name};
    cx_context *context = &book->engine.space.context;
    context->warnings = (cx_warnings){report, &reporter};
    context->error.status = CRUXEL_OK;
    cx_reader reader;
    cx_batch batch = {0};
    cx_reader_open(&reader, input, 1);
    while (reporter.gravest != CRUXEL_NO_MEMORY &&
           cx_reader_take(&reader, BATCH_SIZE, &batch, context)) {
        for (size_t i = 0; i < batch.count; i++) {
            reporter.line = cx_batch_line(&batch, i);
            const cx_puzzle *puzzle = cx_batch_parse(&batch, i, context);
            if (!puzzle || !add_puzzle(book, puzzle))
                report_failure(&reporter, context);
            context->error.status = CRUXEL_OK;
        }
        reporter.line = 0;
    }
    if (context->error.status != CRUXEL_OK)
        report_failure(&reporter, context);
    cx_batch_free(&batch);
    cx_reader_close(&reader);
    context->warnings = (cx_warnings){0};
    return reporter.gravest;
}

cruxel_status cruxel_book_add_text(cruxel_book *book, const char *name, const void *data,
                                   size_t size, const cruxel_sink *sink)
{
    return add_input(book, &(cx_input){.name = name, .bytes = {data, size}}, sink);
}

cruxel_status cruxel_book_add_stream(cruxel_book *book, const char *name, cruxel_read_fn *read,
                                     void *source, const cruxel_sink *sink)
{
    return add_input(book, &(cx_input){.name = name, .read = read, .stream = source}, sink);
}

void cruxel_book_check_options(cruxel_book *book, const cruxel_sink *sink)
{
    cx_context context = book->engine.space.context;
    context.warnings = (cx_warnings){sink->notice, sink->user};
    unsigned kinds = 0;
    for (size_t i = 0; i < book->count; i++)
        kinds |= cx_kind_bit(book->entries[i].puzzle->kind);
    cx_warn_of_unused_options("print", kinds, &context);
}

/* ---- Printing them ---- */

/* A book's puzzles are numbered, so that their answers can be found. */
static cx_heading heading_of(cruxel_book *book, size_t index, const cx_figure *figure)
{
    const book_entry *entry = &book->entries[index];
    const cx_labels *labels = entry->puzzle->labels;
    cx_heading heading = {labels->title && labels->title[0] ? labels->title : figure->name, NULL,
                          labels->author, labels->note, labels->copyright};
    if (book->count > 1)
        heading.title = cx_arena_printf(&book->figure_arena, "%zu. %s", index + 1, heading.title);
    if (entry->level && entry->level[0])
        heading.level = cx_arena_printf(&book->figure_arena, "%c%s",
                                        cx_ascii_upper(entry->level[0]), entry->level + 1);
    return heading;
}

static bool print_entry(cruxel_book *book, size_t index, cx_view view, cx_pages *pages)
{
    const book_entry *entry = &book->entries[index];
    if (view == CX_VIEW_ANSWER && !entry->has_answer)
        return true;
    cx_figure figure;
    cx_panel panel;
    bool ready = draw_figure(book, entry, view, &figure);
    if (ready) {
        cx_heading heading = heading_of(book, index, &figure);
        panel = cx_panel_make(&figure, &heading, pages->large_print, pages->printer,
                              &book->figure_arena);
        ready = !book->figure_arena.failed;
    }
    bool printed = ready ? cx_pages_add(pages, &panel) : cx_fail_memory(&pages->error);
    cx_figure_free(&figure);
    return printed;
}

static bool print_section(cruxel_book *book, cx_section section, cx_view view, cx_pages *pages)
{
    bool printed = cx_pages_start_section(pages, section);
    for (size_t i = 0; printed && i < book->count; i++)
        printed = print_entry(book, i, view, pages);
    return printed && cx_pages_flush(pages);
}

static cx_section answer_section(const cruxel_book *book)
{
    const cx_options *options = book->engine.options;
    size_t count = book->count;
    int most = options->large_print ? 4 : 6;
    int per_page = count <= 2 ? (int)count : count <= 4 ? 4 : most;
    if (options->given.answers_per_page)
        per_page = places_on_a_page[options->answers_per_page];
    return (cx_section){.name = count > 1 ? "Answers" : "Answer", .per_page = per_page};
}

static bool print_sections(cruxel_book *book, cx_pages *pages)
{
    const cx_options *options = book->engine.options;
    cx_section puzzles = {.per_page = places_on_a_page[options->per_page],
                          .name_line = options->name_line};
    if (book->count == 0)
        return cx_fail_usage(&pages->error, "there is no puzzle to print");
    if (options->answers != ANSWERS_ONLY) {
        if (options->page_layout == LAYOUT_SUBMISSION)
            return print_section(book, puzzles, CX_VIEW_SUBMISSION, pages);
        if (!print_section(book, puzzles, CX_VIEW_PUZZLE, pages))
            return false;
    }
    if (options->answers != ANSWERS_NONE &&
        !print_section(book, answer_section(book), CX_VIEW_ANSWER, pages))
        return false;
    return pages->number > 0 ||
           cx_fail_option(&pages->error, "answers", "there is no answer to print");
}

cruxel_status cruxel_book_print(cruxel_book *book, const cruxel_printer *printer,
                                cruxel_error *error)
{
    cx_pages pages = {.printer = printer,
                      .paper = book->paper,
                      .title = book->engine.options->title,
                      .large_print = book->engine.options->large_print,
                      .numbered = book->count > 1};
    if (!print_sections(book, &pages) && error)
        *error = pages.error;
    cx_pages_free(&pages);
    return pages.error.status;
}

cruxel_status cruxel_page_write_svg(const cruxel_page *page, const char *font_family,
                                    const cruxel_sink *sink)
{
    cx_buffer svg = {0};
    cx_svg_write(page, font_family, &svg);
    cruxel_status status = CRUXEL_NO_MEMORY;
    if (!svg.failed)
        status = sink->write(sink->user, svg.data, svg.size) ? CRUXEL_OK : CRUXEL_IO_ERROR;
    cx_buffer_free(&svg);
    return status;
}
