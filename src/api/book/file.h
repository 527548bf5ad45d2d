/* A book file, as read: what it says of the book, its sections, and where their puzzles come from.
 */
#ifndef CX_API_BOOK_FILE_H
#define CX_API_BOOK_FILE_H

#include "api/settings.h"
#include "kinds/kind.h"

#define CX_BOOK_VERSION 1
#define CX_LARGEST_BOOK_FILE ((size_t)1 << 20)
#define CX_LONGEST_BOOK_TEXT 10000
#define CX_MOST_RECIPE_PUZZLES 10000

/* An option that the file sets. For an option that takes a file, the text is the file's name. */
typedef struct cx_book_setting {
    cx_setting setting;
    cx_place place; /* of the value */
    bool used;      /* by some puzzles, or by the layout */
} cx_book_setting;

/* The settings of the book, a section or a recipe. The innermost scope that has an option wins. */
typedef struct cx_scope {
    cx_book_setting *settings;
    size_t count;
} cx_scope;

/* A file of puzzles, puzzles that are written out in the book file, or a recipe for new ones. */
typedef struct cx_book_source {
    cx_place place;
    const char *path; /* of a file */
    const char *text; /* of those written out, which starts at `place`, without its indentation */
    bool is_example;  /* that text is for the section's opening */

    const cx_kind *kind; /* NULL unless it is a recipe, which the rest are for */
    size_t count;
    cx_scope scope;
} cx_book_source;

typedef struct cx_section_plan {
    const char *heading;
    cx_place place;
    const char *text; /* paragraphs with line feeds between, or NULL */
    bool without_rules;
    cx_scope scope;
    cx_book_source *sources;
    size_t source_count;
} cx_section_plan;

typedef struct cx_book_file {
    const char *subtitle, *author, *copyright, *introduction; /* any may be NULL */
    bool without_contents;
    cx_scope scope;
    cx_section_plan *sections;
    size_t section_count;
} cx_book_file;

/* Whether this is the start of a book file. */
bool cx_is_book_text(cx_span text);

/* The same for bytes as they were saved. May mark the arena. */
bool cx_is_book_file(cx_span bytes, cx_arena *arena);

/* Everything is copied to the arena. */
bool cx_book_file_read(cx_span bytes, cx_book_file *file, cx_arena *arena, cx_error *error);

/* Reads "40 hard killers --symmetry rotational", which is part of the line. */
bool cx_recipe_read(cx_line line, cx_span text, cx_book_source *recipe, cx_arena *arena,
                    cx_error *error);

/* Drops quotes that enclose all of the text. */
cx_span cx_unquoted(cx_span text);

/* The option of that name, if a book file may set it. */
const cruxel_option_info *cx_book_option(cx_span name);

/* Checks the value, and adds it. */
bool cx_scope_set(cx_scope *scope, const cruxel_option_info *option, cx_span value, cx_place place,
                  cx_arena *arena, cx_error *error);

/* The scope's first setting of the option, or NULL. */
const cx_book_setting *cx_scope_find(const cx_scope *scope, const cruxel_option_info *option);

#endif
