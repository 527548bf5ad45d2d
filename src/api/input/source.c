#include "api/input/source.h"

#include "api/input/results.h"

enum {
    FIRST_READ = CX_SIGNATURE_SIZE,
    USUAL_READ = 128 * 1024,
    PATIENT_WAIT_MS = 100, /* between looks at the cancel flag */
};

void cx_source_open(cx_source *source, const cx_input *input)
{
    *source = (cx_source){.input = *input, .line = 1};
}

void cx_source_close(cx_source *source)
{
    cx_buffer_free(&source->undecoded);
    cx_buffer_free(&source->text);
    cx_arena_free(&source->file.arena);
}

bool cx_fail_too_large(cx_error *error, uint64_t line)
{
    return cx_fail_limit(error, ((cx_place){line, 1}),
                         "the puzzle is larger than the limit of 16 MiB");
}

static ptrdiff_t read_input(cx_input *input, char *room, size_t capacity, int wait_ms)
{
    if (input->read)
        return input->read(input->stream, room, capacity, wait_ms);
    size_t size = CX_MIN(capacity, input->bytes.size);
    if (size > 0)
        memcpy(room, input->bytes.data, size);
    input->bytes = cx_span_after(input->bytes, size);
    return (ptrdiff_t)size;
}

/*
 * Adds up to `most` bytes to `into`: all that have arrived once the first has. In the middle of a
 * large puzzle it waits for each piece, as every return has all of that puzzle looked over again.
 */
static bool read_arrived(cx_source *source, cx_buffer *into, size_t most, int wait_ms,
                         cx_error *error)
{
    if (!cx_buffer_reserve(into, most))
        return cx_fail_memory(error);
    size_t got = 0;
    bool patient = into->size > USUAL_READ;
    while (got < most && !source->ended) {
        ptrdiff_t size = read_input(&source->input, into->data + into->size, most - got,
                                    got == 0 || patient ? wait_ms : 0);
        if (size == CRUXEL_READ_IDLE)
            break;
        if (size < 0) {
            cx_error_format(error, CRUXEL_IO_ERROR, CX_NOWHERE, "cannot read %s",
                            source->input.name);
            return false;
        }
        source->ended = size == 0;
        into->size += (size_t)size;
        got += (size_t)size;
    }
    source->paused = got == 0 && !source->ended;
    return true;
}

static bool read_whole_file(cx_source *source, const cx_format *format, cx_context *context)
{
    cx_buffer *bytes = &source->undecoded;
    while (!source->ended && bytes->size <= CX_LARGEST_PUZZLE) {
        if (cx_limits_cancelled(&context->limits))
            return cx_fail_timeout(&context->error);
        if (!read_arrived(source, bytes, USUAL_READ, PATIENT_WAIT_MS, &context->error))
            return false;
    }
    if (bytes->size > CX_LARGEST_PUZZLE)
        return cx_fail_too_large(&context->error, 1);
    source->format = format;
    source->file.bytes = cx_buffer_view(bytes);
    return true;
}

static void decode_arrived(cx_source *source)
{
    cx_buffer *bytes = &source->undecoded;
    size_t used = cx_decode(&source->decoder, cx_buffer_view(bytes), source->ended, &source->text);
    cx_buffer_drop_front(bytes, used);
}

/* Gathers enough of the start to tell the format by. A pause after a whole line is enough. */
static bool start(cx_source *source, int wait_ms, cx_context *context)
{
    cx_buffer *bytes = &source->undecoded;
    if (!read_arrived(source, bytes, FIRST_READ - bytes->size, wait_ms, &context->error))
        return false;
    cx_span head = cx_buffer_view(bytes);
    if (!source->ended && head.size < FIRST_READ &&
        !(source->paused && cx_span_find_any(head, "\r\n")))
        return true;

    source->started = true;
    size_t used = cx_decode(&source->decoder, head, source->ended, &source->text);
    source->json = cx_results_signature(cx_buffer_view(&source->text));
    const cx_format *format = source->json ? NULL : cx_format_of(head);
    if (format) {
        source->text.size = 0;
        return read_whole_file(source, format, context);
    }
    cx_buffer_drop_front(bytes, used);
    return true;
}

static bool read_more(cx_source *source, int wait_ms, cx_error *error)
{
    cx_buffer *text = &source->text;
    cx_buffer_drop_front(text, source->taken);
    source->taken = 0;
    if (text->size > CX_LARGEST_PUZZLE + USUAL_READ)
        return cx_fail_too_large(error, source->line);

    /* Doubling keeps the cost of looking a large puzzle over again and again linear. */
    size_t old_size = text->size;
    size_t room = CX_LARGEST_PUZZLE - CX_MIN(old_size, CX_LARGEST_PUZZLE);
    if (!read_arrived(source, text, CX_MAX(USUAL_READ, CX_MIN(old_size / 2, room)), wait_ms, error))
        return false;

    /* Plain text, the usual case, is already where it belongs. */
    cx_span arrived = cx_span_after(cx_buffer_view(text), old_size);
    if (source->undecoded.size > 0 || !cx_decode_is_plain(&source->decoder, arrived)) {
        cx_buffer_span(&source->undecoded, arrived);
        text->size = old_size;
        decode_arrived(source);
    }
    return true;
}

bool cx_source_read(cx_source *source, int wait_ms, cx_context *context)
{
    bool read = source->started ? read_more(source, wait_ms, &context->error)
                                : start(source, wait_ms, context);
    if (source->text.failed || source->undecoded.failed)
        read = cx_fail_memory(&context->error);
    if (!read) {
        source->started = source->ended = true;
        source->taken = source->text.size;
    }
    return read;
}

/* Results and part files carry a puzzle as text, which must be short enough to be read back. */
static bool fits_as_text(const cx_puzzle *puzzle, cx_error *error)
{
    cx_buffer text = {0};
    cx_puzzle_write(puzzle, &text);
    bool fits = text.failed ? cx_fail_memory(error)
                            : text.size <= CX_LARGEST_PUZZLE || cx_fail_too_large(error, 1);
    cx_buffer_free(&text);
    return fits;
}

const cx_puzzle *cx_source_build(cx_source *source, cx_context *context)
{
    const cx_puzzle *puzzle = source->format->read(&source->file, context);
    if (puzzle && !fits_as_text(puzzle, &context->error))
        puzzle = NULL;
    if (!source->file.rest)
        source->format = NULL;
    return puzzle;
}

bool cx_source_read_all(cx_source *source, cx_context *context)
{
    while (!source->ended) {
        if (cx_limits_cancelled(&context->limits))
            return cx_fail_timeout(&context->error);
        if (!cx_source_read(source, PATIENT_WAIT_MS, context))
            return false;
    }
    while (source->format) {
        const cx_puzzle *puzzle = cx_source_build(source, context);
        if (!puzzle)
            return false;
        cx_puzzle_write(puzzle, &source->text);
        cx_buffer_text(&source->text, "===\n");
    }
    return !source->text.failed || cx_fail_memory(&context->error);
}
