/* cruxel_call: runs a request as a job or a book, and gives all that came of it as one reply. */
#include "api/book/book.h"
#include "api/library/base64.h"
#include "api/library/collector.h"
#include "api/library/request.h"
#include "base/json.h"
#include "base/unicode.h"
#include "draw/pages.h"
#include "draw/widths.h"
#include "render/render.h"

static void write_notice(cx_json *json, const char *key, const cx_error *notice)
{
    cx_json_string(json, key, notice->message);
    cx_json_error_code(json, notice);
    if (notice->line > 0) {
        cx_json_integer(json, "line", (int64_t)notice->line);
        cx_json_integer(json, "column", (int64_t)notice->column);
    }
}

static void write_notices(cx_json *json, const cx_collector *kept)
{
    cx_json_open_array(json, "notices");
    for (size_t i = 0; i < CX_BUFFER_COUNT(&kept->notices, cx_error); i++) {
        cx_json_open_object(json, NULL);
        write_notice(json, "message", &CX_BUFFER_ITEMS(&kept->notices, cx_error)[i]);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static void write_results(cx_json *json, cx_span lines)
{
    cx_json_open_array(json, "results");
    for (cx_span line; cx_next_line(&lines, &line);) {
        cx_buffer_span(json->out, line);
        cx_buffer_text(json->out, lines.size > 0 ? "," : "");
    }
    cx_json_close_array(json);
}

static bool is_text(cx_span file)
{
    while (file.size > 0)
        if (file.data[0] == '\0' || cx_next_char(&file) == CX_REPLACEMENT_CHAR)
            return false;
    return true;
}

static void write_file(cx_json *json, cx_span file)
{
    if (is_text(file)) {
        cx_json_span(json, "output", file);
        return;
    }
    cx_buffer_text(json->out, "\"output_base64\":\"");
    cx_base64_encode(file, json->out);
    cx_buffer_char(json->out, '"');
    json->needs_comma = true;
}

/* A list may have bad puzzles in it and may be cut short, but a file is whole or not at all. */
static bool answer_with_job(cruxel_request *request, cx_collector *kept, cx_json *json,
                            cx_error *error)
{
    cruxel_job *job = cruxel_request_job(request, 0, error);
    if (!job)
        return false;
    bool is_file = strcmp(request->verb, "convert") == 0;
    kept->take = is_file ? NULL : kept->take;
    cruxel_sink sink = cx_collector_sink(kept);
    cruxel_status ending = cruxel_job_run(job, &sink, error);
    ending = kept->was_refused ? CRUXEL_TIMEOUT : ending;
    bool is_unreadable =
        kept->fault.status == CRUXEL_INVALID && (is_file || !cruxel_job_answered(job));
    cruxel_job_free(job);
    if (ending != CRUXEL_OK && (ending != CRUXEL_TIMEOUT || is_file))
        return false;
    if (is_unreadable) {
        *error = kept->fault;
        return false;
    }
    if (is_file)
        write_file(json, cx_buffer_view(&kept->output));
    else
        write_results(json, cx_buffer_view(&kept->output));
    if (kept->take)
        cx_json_integer(json, "streamed_bytes", (int64_t)kept->streamed);
    if (ending == CRUXEL_TIMEOUT)
        cx_json_string(json, "truncated", "interrupted");
    return true;
}

typedef struct page_list {
    cx_json *json;
    const cx_options *options;
    cx_widths widths;
    size_t last;
} page_list;

static double measure(void *user, const char *text, size_t size, cruxel_font font)
{
    return cx_widths_measure(&((page_list *)user)->widths, (cx_span){text, size}, font);
}

static bool write_page(void *user, const cruxel_page *page)
{
    page_list *list = user;
    const cx_options *options = list->options;
    list->last = page->number;
    if (!options->given.page || page->number == (size_t)options->page)
        cx_page_write_json(page, options->to && cx_span_is(cx_span_of(options->to), "shapes"),
                           options->font, list->json);
    return true;
}

/* What a PDF has beside its pages. */
static void write_document(cx_json *json, const cruxel_book *book, size_t page_count)
{
    const char *title = cruxel_options_get(cruxel_book_options(book), "title");
    cx_json_integer(json, "page_count", (int64_t)page_count);
    if (title)
        cx_json_string(json, "title", title);
    if (book->file && book->file->author)
        cx_json_string(json, "author", book->file->author);
    cx_json_open_array(json, "bookmarks");
    const cruxel_bookmark *bookmark;
    for (size_t i = 0; (bookmark = cruxel_book_bookmark(book, i)); i++) {
        cx_json_open_object(json, NULL);
        cx_json_string(json, "title", bookmark->title);
        cx_json_integer(json, "page", (int64_t)bookmark->page);
        cx_json_integer(json, "depth", bookmark->depth);
        cx_json_close_object(json);
    }
    cx_json_close_array(json);
}

static bool answer_with_book(cruxel_request *request, cx_collector *kept, cx_json *json,
                             cx_error *error)
{
    const cx_options *options = &request->options.values;
    cx_span format = cx_span_of(options->to ? options->to : "svg");
    if (!cx_span_is(format, "svg") && !cx_span_is(format, "shapes"))
        return cx_fail_option(error, "to", "the library prints to svg or shapes, not '%s'",
                              options->to);
    page_list pages = {.json = json};
    cruxel_printer printer = {&pages, request->widths ? measure : NULL, write_page};
    if (request->widths &&
        !cx_widths_read(&pages.widths, cx_span_of(request->widths), &request->options.arena, error))
        return false;
    cruxel_book *book = cruxel_book_new(&request->options, error);
    if (!book)
        return false;
    book->allows_unsolvable = request->allows_unsolvable;
    cruxel_sink sink = cx_collector_sink(kept);
    cruxel_status status =
        cruxel_book_add_text(book, "input", request->input.data, request->input.size, &sink);
    pages.options = &cruxel_book_options(book)->values;
    *error = kept->fault;
    cruxel_book_check_options(book, &sink);
    cx_json_open_array(json, "pages");
    if (status == CRUXEL_OK)
        status = cruxel_book_print(book, &printer, error);
    if (status == CRUXEL_OK && error->message[0])
        sink.notice(sink.user, NULL, error);
    cx_json_close_array(json);
    write_document(json, book, pages.last);
    cruxel_book_free(book);
    return status == CRUXEL_OK &&
           ((size_t)options->page <= pages.last ||
            cx_fail_option(error, "page", "there is no page %zu; the last is page %zu",
                           (size_t)options->page, pages.last));
}

static bool answer(const char *text, cx_collector kept, cx_json *json, cx_error *error)
{
    cruxel_solver *solver = kept.solver;
    cruxel_request_host host = {.options = solver ? solver->options : NULL};
    cruxel_request *request = cruxel_request_parse(text, strlen(text), &host, error);
    if (!request)
        return false;
    request->options.parent = solver ? &solver->engine : NULL;
    bool answered = strcmp(request->verb, "print") == 0
                        ? answer_with_book(request, &kept, json, error)
                        : answer_with_job(request, &kept, json, error);
    if (answered && kept.notices.size > 0)
        write_notices(json, &kept);
    if (kept.output.failed || kept.notices.failed || json->out->failed)
        answered = cx_fail_memory(error);
    cx_collector_free(&kept);
    cruxel_request_free(request);
    return answered;
}

char *cruxel_call_streaming(cruxel_solver *solver, const char *request, cruxel_results_fn *take,
                            void *user)
{
    cx_collector kept = {.solver = solver, .take = take, .user = user};
    cx_buffer reply = {0};
    cx_json json = {.out = &reply};
    cx_error error;
    if (solver)
        cx_solver_start(solver);
    cx_json_open_object(&json, NULL);
    if (!answer(request, kept, &json, &error)) {
        cx_buffer_free(&reply);
        json = (cx_json){.out = &reply};
        cx_json_open_object(&json, NULL);
        write_notice(&json, "error", &error);
    }
    cx_json_close_object(&json);
    return cx_hand_over_text(&reply);
}

char *cruxel_call(cruxel_solver *solver, const char *request)
{
    return cruxel_call_streaming(solver, request, NULL, NULL);
}
