/* A book: sections of puzzles with their answers. Without a book file, it has one nameless section.
 */
#ifndef CX_API_BOOK_BOOK_H
#define CX_API_BOOK_BOOK_H

#include "api/book/file.h"
#include "api/engine.h"
#include "api/input/source.h"
#include "draw/pages.h"

/* The values of the choices of --answers and --layout, in the table's order. */
enum {
    CX_ANSWERS_END,
    CX_ANSWERS_NONE,
    CX_ANSWERS_ONLY,
};
enum {
    CX_FOR_SOLVERS,
    CX_FOR_SUBMISSION,
};

typedef struct cx_book_entry {
    const cx_puzzle *puzzle;
    const void *solution; /* NULL for a crossword, which holds its own */
    const char *level;
    const cruxel_options *options; /* of its recipe or file; NULL for the book's own */
    bool has_answer;
    size_t page, answer_page; /* where the last layout put them, or 0 */
} cx_book_entry;

typedef struct cx_book_section {
    const cx_section_plan *plan; /* NULL without a book file */
    const cx_options *options;
    cx_book_entry *entries;
    size_t count;
    cx_book_entry example; /* for its page of rules; may have no puzzle */
    size_t page;           /* where the last layout started it */
} cx_book_section;

struct cruxel_book {
    const cruxel_options *given;
    const cruxel_options *options; /* those, with the book file's own */
    cx_engine engine;              /* under `options` */
    cx_paper paper;
    cruxel_file *(*find_file)(void *user, const char *name);
    void *finder;
    bool allows_unsolvable; /* a puzzle with no solution is printed, without an answer */

    cx_arena arena;           /* keeps all that follows */
    cx_arena figure_arena;    /* is reset for each figure */
    const cx_book_file *file; /* or NULL */
    cx_book_section *sections;
    size_t section_count;
    size_t answers_page;
    cruxel_bookmark *bookmarks;
    size_t bookmark_count;
};

/* Where the faults and warnings of one input go. */
typedef struct cx_reporter {
    const cruxel_sink *sink;
    const char *name;
    cx_place place; /* for a notice that has none */
    cruxel_status gravest;
} cx_reporter;

/* Fits a cx_warnings, and a sink's `notice`. */
void cx_report(void *owner, const char *file_name, const cx_error *notice);
void cx_report_no_memory(cx_reporter *reporter);

/* Returns false with the context's error to refuse the puzzle. */
typedef bool cx_puzzle_taker(void *owner, const cx_puzzle *puzzle, cx_context *context);

/* Offers each puzzle of the input, and goes on after any fault, which it reports. */
void cx_read_puzzles(const cx_input *input, cx_puzzle_taker *take, void *owner,
                     cx_reporter *reporter, cx_context *context);

/* Solves and rates the puzzle, or says why it cannot be printed. */
bool cx_book_prepare(cruxel_book *book, const cx_puzzle *puzzle, cx_book_entry *entry,
                     cx_context *context);

/* Draws the view that the figure names, in the book's figure arena. Free the figure either way. */
bool cx_book_draw(cruxel_book *book, const cx_book_entry *entry, cx_figure *figure,
                  cx_context *context);

/* Reads a book file into an empty book, and finds or makes all its puzzles. */
void cx_book_compile(cruxel_book *book, cx_span bytes, cx_reporter *reporter);

#endif
