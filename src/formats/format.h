/* A file format other than cruxel's own text. */
#ifndef CX_FORMATS_FORMAT_H
#define CX_FORMATS_FORMAT_H

#include "kinds/kind.h"

/* How much of the start of a file a signature may look at. */
#define CX_SIGNATURE_SIZE 4096

/* The most that one file may hold once it is unzipped, and how deep its XML may nest. */
#define CX_FORMAT_MAX_SIZE (16 << 20)
#define CX_FORMAT_MAX_DEPTH 100

/* In bytes. A table may put one text in every cell. */
#define CX_FORMAT_MAX_REBUS 256

/* A whole file being read. Zero all but the bytes to begin, and free the arena at the end. */
typedef struct cx_format_file {
    cx_span bytes;
    cx_arena arena; /* what a reader keeps from one puzzle to the next */
    void *rest;     /* the reader's place while more puzzles follow, and otherwise NULL */
} cx_format_file;

struct cx_crossword;

typedef struct cx_format {
    const char *name; /* also its file ending, without the dot */

    /*
     * Optional, with `read`. Whether a file that starts with these bytes is in this format. `text`
     * is the same start decoded and trimmed.
     */
    bool (*signature)(cx_span bytes, cx_span text);

    /*
     * Builds the file's next puzzle in the context's arena, with no pointer into the file. It must
     * be just what its own text would parse to. Returns NULL on an error, which is
     * the end of the file unless that still has a `rest`.
     */
    const cx_puzzle *(*read)(cx_format_file *file, cx_context *context);

    /* Optional. Writes a crossword that has been fitted to what the format `holds`: see fit.h. */
    bool (*write_crossword)(const struct cx_crossword *crossword, cx_buffer *out,
                            cx_context *context);
    unsigned holds;

    /* Optional. Writes a puzzle of any other kind, or refuses it. */
    bool (*write)(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                  cx_context *context);

    bool holds_many;    /* the writes of several puzzles, one after another, make a file */
    const char *header; /* what goes before the first of them, or NULL */
} cx_format;

/*
 * The format whose signature fits, or NULL. The bytes are as saved, and fewer than
 * CX_SIGNATURE_SIZE if the file is short or its pipe has paused.
 */
const cx_format *cx_format_of(cx_span start);

/* The format of that name, in any letter case, or NULL. */
const cx_format *cx_format_named(cx_span name);

/* The format that a file's name ends in, or NULL. An ending may have a dot of its own: puz.txt. */
const cx_format *cx_format_of_path(cx_span path);

/*
 * Writes one puzzle, and warns of whatever the format cannot hold. `solution` is NULL unless the
 * verb has found one; a crossword already has it written in.
 */
bool cx_format_write(const cx_format *format, const cx_puzzle *puzzle, const void *solution,
                     cx_buffer *out, cx_context *context);

/* A file's puzzle with what the options add to it, such as --clues. NULL on an error. */
const cx_puzzle *cx_format_apply_options(const cx_puzzle *puzzle, cx_context *context);

/* The formats. A new one is a file in this folder, and a line here and in registry.c. */
extern const cx_format cx_zip_format;
extern const cx_format cx_puz_format;
extern const cx_format cx_across_text_format;
extern const cx_format cx_ipuz_format;
extern const cx_format cx_jpz_format;
extern const cx_format cx_xd_format;
extern const cx_format cx_opensudoku_format;
extern const cx_format cx_sdm_format;
extern const cx_format cx_sdk_format;
extern const cx_format cx_csv_format;
extern const cx_format cx_fpuzzles_format;
extern const cx_format cx_sudokupad_format;

#endif
