/* The state in which a book file is turned into sections of puzzles. Faults go to its reporter. */
#ifndef CX_API_BOOK_COMPILER_H
#define CX_API_BOOK_COMPILER_H

#include "api/book/book.h"
#include "base/hash_set.h"

/* The puzzles that a source has given. */
typedef struct cx_entry_list {
    cx_book_entry *entries;
    size_t count;
} cx_entry_list;

typedef struct cx_compiler {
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
    cx_entry_list *list;
    const cruxel_options *reading;
    size_t wanted;
    cruxel_job *job;
    cx_buffer generated;
    uint64_t last_blame; /* a hash of the last notice about a generated puzzle */
    cx_error shortage;   /* why the generator stopped early */
} cx_compiler;

static inline bool cx_compiler_is_sound(const cx_compiler *compiling)
{
    return compiling->reporter->gravest == CRUXEL_OK;
}

/* Reports at the line that set the option at fault, or else at the source in hand. */
void cx_compiler_report(void *owner, const char *file_name, const cx_error *notice);

/*
 * The options of a verb for the source, the section or the book in hand, in the book's arena; or
 * NULL. With a kind, only those that a recipe for it may have.
 */
cruxel_options *cx_compiler_options(cx_compiler *compiling, const char *verb, const cx_kind *kind);
bool cx_compiler_set(cx_compiler *compiling, cruxel_options *options, const char *name,
                     const char *text);

/* Adds the input's puzzles that are new to the list in hand, until it has as many as are wanted. */
void cx_compiler_read(cx_compiler *compiling, const cx_input *input, const cruxel_options *options,
                      cx_reporter *reporter);

/* Makes the puzzles of the recipe in hand, and `spare` more if any give no answer away. */
void cx_compiler_make(cx_compiler *compiling, size_t spare);

#endif
