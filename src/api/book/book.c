/* The public book, and how it takes an input: as puzzles, or as a book file. */
#include "api/book/book.h"

#include <stdlib.h>

#include "api/registry.h"

#define READ_SIZE 65536
#define WAIT_MS 100

cruxel_book *cruxel_book_new(const cruxel_options *options, cruxel_error *error)
{
    cruxel_book *book = calloc(1, sizeof *book);
    if (!book) {
        (void)cx_fail_memory(error);
        return NULL;
    }
    book->given = book->options = options;
    cx_engine_open(&book->engine, options);
    cx_book_section section = {.options = book->engine.options};
    if ((CX_APPEND(&book->arena, book->sections, book->section_count, section) ||
         cx_fail_memory(error)) &&
        cx_paper_read(&book->paper, book->engine.options, error))
        return book;
    cruxel_book_free(book);
    return NULL;
}

void cruxel_book_free(cruxel_book *book)
{
    if (!book)
        return;
    cx_engine_close(&book->engine);
    cx_arena_free(&book->figure_arena);
    cx_arena_free(&book->arena);
    free(book);
}

void cruxel_book_find_files(cruxel_book *book,
                            cruxel_file *(*find_file)(void *user, const char *name), void *user)
{
    book->find_file = find_file;
    book->finder = user;
}

const cruxel_options *cruxel_book_options(const cruxel_book *book)
{
    return book->options;
}

static bool add_puzzle(void *owner, const cx_puzzle *puzzle, cx_context *context)
{
    cruxel_book *book = owner;
    cx_book_entry entry;
    return cx_book_prepare(book, puzzle, &entry, context) &&
           CX_APPEND(context->arena, book->sections->entries, book->sections->count, entry);
}

/* `start` is all of the input, or more of it than a book file may have. */
static cruxel_status add_input(cruxel_book *book, const cx_input *input, cx_span start,
                               const cruxel_sink *sink)
{
    cx_reporter reporter = {.sink = sink, .name = input->name};
    bool is_book_file = cx_is_book_file(start, &book->arena);
    if (book->arena.failed) {
        cx_report_no_memory(&reporter);
    } else if (book->file || (is_book_file && book->sections->count > 0)) {
        cx_error error;
        (void)cx_fail_usage(&error, "a book file is printed alone; name other inputs in it, on "
                                    "'file:' lines");
        cx_report(&reporter, NULL, &error);
    } else if (is_book_file) {
        cx_book_compile(book, start, &reporter);
    } else {
        cx_read_puzzles(input, add_puzzle, book, &reporter, &book->engine.space.context);
    }
    return reporter.gravest;
}

cruxel_status cruxel_book_add_text(cruxel_book *book, const char *name, const void *data,
                                   size_t size, const cruxel_sink *sink)
{
    cx_span bytes = {size > 0 ? data : "", size};
    return add_input(book, &(cx_input){.name = name, .bytes = bytes}, bytes, sink);
}

/* A stream whose start has been read already. */
typedef struct replay {
    cx_span start;
    ptrdiff_t last_read; /* ends the stream after its start, unless it is positive */
    cruxel_read_fn *read;
    void *source;
} replay;

static ptrdiff_t read_again(void *source, char *bytes, size_t capacity, int wait_ms)
{
    replay *stream = source;
    size_t size = CX_MIN(capacity, stream->start.size);
    if (size == 0)
        return stream->last_read > 0 ? stream->read(stream->source, bytes, capacity, wait_ms)
                                     : stream->last_read;
    memcpy(bytes, stream->start.data, size);
    stream->start = cx_span_after(stream->start, size);
    return (ptrdiff_t)size;
}

cruxel_status cruxel_book_add_stream(cruxel_book *book, const char *name, cruxel_read_fn *read,
                                     void *source, const cruxel_sink *sink)
{
    cx_buffer start = {0};
    ptrdiff_t size = 1;
    while ((size > 0 || size == CRUXEL_READ_IDLE) && start.size <= CX_LARGEST_BOOK_FILE &&
           cx_buffer_reserve(&start, READ_SIZE)) {
        size = read(source, start.data + start.size, READ_SIZE, WAIT_MS);
        start.size += (size_t)CX_MAX(size, 0);
    }
    replay stream = {cx_buffer_view(&start), size, read, source};
    cx_input input = {.name = name, .read = read_again, .stream = &stream};
    cruxel_status status = CRUXEL_NO_MEMORY;
    if (start.failed)
        cx_report_no_memory(&(cx_reporter){.sink = sink, .name = name});
    else
        status = add_input(book, &input, size < 0 ? cx_span_of("") : stream.start, sink);
    cx_buffer_free(&start);
    return status;
}

void cruxel_book_check_options(cruxel_book *book, const cruxel_sink *sink)
{
    /* A book file's recipes may use any option, and its own settings have been checked. */
    if (book->file)
        return;
    cx_context context = book->engine.space.context;
    context.warnings = (cx_warnings){sink->notice, sink->user};
    unsigned kinds = 0;
    for (size_t i = 0; i < book->sections->count; i++)
        kinds |= cx_kind_bit(book->sections->entries[i].puzzle->kind);
    cx_warn_of_unused_options("print", kinds, &context);
}

const cruxel_bookmark *cruxel_book_bookmark(const cruxel_book *book, size_t index)
{
    return index < book->bookmark_count ? &book->bookmarks[index] : NULL;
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
