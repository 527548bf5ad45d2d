/*
 * One input as a window of decoded text, which slides forward as puzzles are taken from it. A file
 * in another format is read whole, and gives puzzles in place of text.
 */
#ifndef CX_API_INPUT_SOURCE_H
#define CX_API_INPUT_SOURCE_H

#include "base/decode.h"
#include "formats/format.h"

#define CX_LARGEST_PUZZLE ((size_t)16 << 20)

/* A stream if `read` is set, a puzzle that has been read before if that is, or else the bytes. */
typedef struct cx_input {
    const char *name;
    cruxel_read_fn *read;
    void *stream;
    cx_span bytes;
    const cx_puzzle *puzzle;
    uint64_t line; /* on which that puzzle started */
} cx_input;

typedef struct cx_source {
    cx_input input;
    cx_decoder decoder;
    cx_buffer undecoded;
    cx_buffer text;
    size_t taken;  /* of `text` */
    uint64_t line; /* the number of the window's first line */
    bool started;  /* its format is known */
    bool json;     /* it holds cruxel's own results */
    bool ended;
    bool paused;             /* the last wait brought nothing */
    const cx_format *format; /* until the last puzzle of `file` has been built */
    cx_format_file file;
} cx_source;

void cx_source_open(cx_source *source, const cx_input *input);
void cx_source_close(cx_source *source);

/*
 * Adds what has arrived to the window, waiting up to `wait_ms` for the first of it. On an error,
 * or once the window has outgrown any puzzle, the source ends with an empty window.
 */
bool cx_source_read(cx_source *source, int wait_ms, cx_context *context);

/* Builds the next puzzle of a source that has a `format`, in the context's arena; or NULL. */
const cx_puzzle *cx_source_build(cx_source *source, cx_context *context);

/* Reads to the end, unless cancelled, as text: the puzzles of a file format are written out. */
bool cx_source_read_all(cx_source *source, cx_context *context);

static inline cx_span cx_source_window(const cx_source *source)
{
    return cx_span_after(cx_buffer_view(&source->text), source->taken);
}

bool cx_fail_too_large(cx_error *error, uint64_t line);

#endif
