/* Reads an input's puzzles for a book, and finds each one's answer and level. */
#include "api/book/book.h"

#include "api/input/reader.h"
#include "kinds/lettering.h"

#define BATCH_SIZE 64

static const int gravity[] = {
    [CRUXEL_NONE] = 1,    [CRUXEL_MULTIPLE] = 1,  [CRUXEL_INCOMPLETE] = 1, [CRUXEL_TIMEOUT] = 2,
    [CRUXEL_INVALID] = 3, [CRUXEL_NO_MEMORY] = 4, [CRUXEL_IO_ERROR] = 4};

void cx_report(void *owner, const char *file_name, const cx_error *notice)
{
    cx_reporter *reporter = owner;
    cx_error placed = *notice;
    if (!file_name && placed.line == 0) {
        placed.line = reporter->place.line;
        placed.column = reporter->place.column;
    }
    if (gravity[notice->status] > gravity[reporter->gravest])
        reporter->gravest = notice->status;
    if (reporter->sink && reporter->sink->notice)
        reporter->sink->notice(reporter->sink->user, file_name ? file_name : reporter->name,
                               &placed);
}

void cx_report_no_memory(cx_reporter *reporter)
{
    cx_error error;
    (void)cx_fail_memory(&error);
    cx_report(reporter, NULL, &error);
}

bool cx_book_draw(cruxel_book *book, const cx_book_entry *entry, cx_figure *figure,
                  cx_context *context)
{
    figure->picture.arena = &book->figure_arena;
    figure->language = cx_printed_language(entry->puzzle->labels, context->options);
    const void *solution = figure->view == CX_VIEW_PUZZLE ? NULL : entry->solution;
    return entry->puzzle->kind->draw(entry->puzzle, solution, figure, context);
}

static bool solve(const cruxel_book *book, cx_book_entry *entry, cx_context *context)
{
    const cx_kind *kind = entry->puzzle->kind;
    cx_goal goal = {.limit = context->options->allow_multiple ? 1 : 2, .keep = 1};
    cx_search search = {.puzzle = entry->puzzle};
    kind->solve(&goal, &search, 1, context);
    if (search.outcome == CX_FAILED)
        return false;

    cruxel_status status = cx_search_status(&search);
    if (status == CRUXEL_NONE && book->allows_unsolvable &&
        context->options->page_layout == CX_FOR_SOLVERS)
        return true;
    entry->solution = search.solutions[0];
    entry->has_answer = true;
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
static bool rate(cx_book_entry *entry, cx_context *context)
{
    const cx_kind *kind = entry->puzzle->kind;
    if (entry->level || !kind->rate || context->options->answers == CX_ANSWERS_ONLY)
        return true;
    cx_rating rating = {0};
    if (!kind->rate(entry->puzzle, &rating, context))
        return cx_failure_status(context) != CRUXEL_NO_MEMORY;
    if (rating.status == CRUXEL_OK)
        entry->level = cx_level_name(rating.level);
    return true;
}

/* A kind that has many solutions by nature is printed with the one it holds, if it holds one. */
static bool look_for_own_answer(cruxel_book *book, cx_book_entry *entry, cx_context *context)
{
    const cx_options *options = context->options;
    bool solved = options->answers == CX_ANSWERS_ONLY || options->page_layout == CX_FOR_SUBMISSION;
    cx_figure figure = {.view = solved ? CX_VIEW_ANSWER : CX_VIEW_PUZZLE};
    cx_arena_reset(&book->figure_arena);
    bool drawn = cx_book_draw(book, entry, &figure, context);
    entry->has_answer = !figure.unanswered;
    cx_figure_free(&figure);
    return drawn;
}

bool cx_book_prepare(cruxel_book *book, const cx_puzzle *puzzle, cx_book_entry *entry,
                     cx_context *context)
{
    *entry = (cx_book_entry){.puzzle = puzzle, .level = puzzle->labels->level};
    if (!puzzle->kind->draw)
        return cx_fail_as(&context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                          "a %s cannot be printed", puzzle->kind->name);
    return puzzle->kind->many_solutions ? look_for_own_answer(book, entry, context)
                                        : solve(book, entry, context) && rate(entry, context);
}

static void report_failure(cx_reporter *reporter, cx_context *context)
{
    cx_failure_status(context);
    cx_report(reporter, NULL, &context->error);
}

void cx_read_puzzles(const cx_input *input, cx_puzzle_taker *take, void *owner,
                     cx_reporter *reporter, cx_context *context)
{
    context->warnings = (cx_warnings){cx_report, reporter};
    context->error.status = CRUXEL_OK;
    cx_reader reader;
    cx_batch batch = {0};
    cx_reader_open(&reader, input, 1);
    while (reporter->gravest != CRUXEL_NO_MEMORY &&
           cx_reader_take(&reader, BATCH_SIZE, &batch, context)) {
        for (size_t i = 0; i < batch.count; i++) {
            reporter->place = (cx_place){cx_batch_line(&batch, i), 1};
            const cx_puzzle *puzzle = cx_batch_parse(&batch, i, context);
            if (!puzzle || !take(owner, puzzle, context))
                report_failure(reporter, context);
            context->error.status = CRUXEL_OK;
        }
        reporter->place = CX_NOWHERE;
    }
    if (context->error.status != CRUXEL_OK)
        report_failure(reporter, context);
    cx_batch_free(&batch);
    cx_reader_close(&reader);
    context->warnings = (cx_warnings){0};
}
