/* The options of a request, as a struct made from the one table in table.def. */
#ifndef CX_OPTIONS_OPTIONS_H
#define CX_OPTIONS_OPTIONS_H

#include "base/file.h"

typedef enum cx_verb {
    CX_SOLVE = 1 << 0,
    CX_COUNT = 1 << 1,
    CX_CHECK = 1 << 2,
    CX_EXPLAIN = 1 << 3,
    CX_RATE = 1 << 4,
    CX_GENERATE = 1 << 5,
    CX_WORDS = 1 << 6,
    CX_SUGGEST = 1 << 7,
    CX_INFO = 1 << 8,
    CX_CONVERT = 1 << 9,
    CX_PRINT = 1 << 10,
    CX_SERVE = 1 << 11,
    CX_SPLIT = 1 << 12,
    CX_MERGE = 1 << 13,
    CX_CLUES = 1 << 14,
    CX_PERSONAL = 1 << 15,

    /* The verbs that search a puzzle; that read puzzles; that also make them or look up words. */
    CX_SEARCHERS = CX_SOLVE | CX_COUNT | CX_SPLIT | CX_SUGGEST | CX_EXPLAIN,
    CX_READERS = CX_SEARCHERS | CX_CHECK | CX_RATE | CX_INFO | CX_CONVERT | CX_PRINT,
    CX_WORKERS = CX_READERS | CX_GENERATE | CX_WORDS,
    CX_JOBS = CX_WORKERS & ~CX_PRINT,
} cx_verb;

/* The values of the choices that several kinds share, in the table's order. */
typedef enum cx_layout {
    CX_LAYOUT_TEXT,
    CX_LAYOUT_LINE,
    CX_LAYOUT_JSON,
} cx_layout;

typedef enum cx_color {
    CX_COLOR_AUTO,
    CX_COLOR_ALWAYS,
    CX_COLOR_NEVER,
} cx_color;

typedef enum cx_syllable_choice {
    CX_SYLLABLES_AUTO,
    CX_SYLLABLES_ALWAYS,
    CX_SYLLABLES_NEVER,
} cx_syllable_choice;

typedef enum cx_variety {
    CX_SPELLING_AMERICAN,
    CX_SPELLING_BRITISH,
} cx_variety;

/* What a kind wants words for, which changes the words that it gets. */
typedef enum cx_word_use {
    CX_FOR_CROSSWORDS,
    CX_FOR_CLASSROOM, /* plain single words, and the family setting unless it is turned off */
    CX_FOR_DECODING,  /* every word that a codeword may hold, whatever the user's taste */
    CX_WORD_USES
} cx_word_use;

typedef enum cx_level {
    CX_LEVEL_EASY,
    CX_LEVEL_MEDIUM,
    CX_LEVEL_HARD,
    CX_LEVEL_EXPERT,
    CX_LEVEL_EXTREME,
} cx_level;

typedef struct cx_texts {
    const char **items;
    size_t count;
} cx_texts;

/* What each type of option holds. A choice is the number of its word, from 0; text may be NULL. */
typedef bool cx_option_FLAG;
typedef int64_t cx_option_INTEGER;
typedef double cx_option_SECONDS;
typedef int cx_option_CHOICE;
typedef const char *cx_option_TEXT;
typedef cx_texts cx_option_LIST;
typedef cx_files cx_option_FILES;

typedef struct cx_options {
#define CX_OPTION(field, type, ...) cx_option_##type field;
#include "options/table.def"

    /* Which of them the caller set. The others hold their default, or zero. */
    struct {
#define CX_OPTION(field, ...) bool field;
#include "options/table.def"
    } given;

    cx_word_use word_use; /* no option, but set by cx_lexicon_for */
} cx_options;

/* Fills in the defaults, except those of the server's own options, which it reads as text. */
void cx_options_init(cx_options *options);

const char *cx_level_name(cx_level level);

/*
 * Reads --size, "15x13" or "15" for a square, as a width and a height from `least` to `most`.
 * Without the option, it leaves them as they are.
 */
bool cx_options_size(const cx_options *options, int least, int most, int *width, int *height,
                     cx_error *error);

#endif
