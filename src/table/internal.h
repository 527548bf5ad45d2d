/* What the parts of the table reader share. */
#ifndef CX_TABLE_INTERNAL_H
#define CX_TABLE_INTERNAL_H

#include "table/table.h"

#define CX_DIGITS "0123456789"

/* Titles and a header are sought only this far down. */
#define CX_MOST_TITLE_LINES 8

/* Lines that may hold entries. */
typedef struct cx_sample {
    const cx_span *lines;
    int count;
} cx_sample;

static inline cx_sample cx_sample_after(cx_sample sample, int count)
{
    return (cx_sample){sample.lines + count, sample.count - count};
}

static inline void cx_raise_doubt(cx_doubt *first, cx_span line, const char *reading)
{
    *first = first->reading ? *first : (cx_doubt){line, reading};
}

/* ---- survey.c: what values are like. Every guess about a layout rests on these features. ---- */

enum {
    CX_LOWER_CASE = 1 << 0,
    CX_CAPITALISED = 1 << 1,
    CX_CAPITALS = 1 << 2,
    CX_PHRASE = 1 << 3,   /* two words or more */
    CX_SENTENCE = 1 << 4, /* three or more */
    CX_NUMERIC = 1 << 5,
    CX_RUNNING = 1 << 6,  /* it starts a count, or goes on with one */
    CX_REPEATED = 1 << 7, /* a score that has stood above */
    CX_TOO_HIGH = 1 << 8, /* for a score */
    CX_LENGTH = 1 << 9,   /* of another field in its row */
    CX_SLOT_NAME = 1 << 10,
    CX_DIRECTION_NAME = 1 << 11,
    CX_WORD_CLASS = 1 << 12,
    CX_WORDLESS = 1 << 13,
    CX_ANSWER = 1 << 14,    /* in the crossword */
    CX_SPACED = 1 << 15,    /* it has a space before it, as after a comma in prose */
    CX_ANNOTATED = 1 << 16, /* a word with a score or a clue; or a line with brackets */
    CX_MARKED = 1 << 17,    /* a line with a bullet or a number */
    CX_FEATURES = 18,

    CX_HAS_CAPITAL = CX_CAPITALISED | CX_CAPITALS,
    CX_ANY_CASE = CX_LOWER_CASE | CX_HAS_CAPITAL,
};

/* How many of some values have each feature. */
typedef struct cx_histogram {
    int values, counts[CX_FEATURES];
    int numbers, first_number, last_number, last_rise;
    uint64_t scores_seen[2];
} cx_histogram;

/* Its letter case, and whether it is a phrase or a sentence. */
unsigned cx_features_of(cx_span text);

void cx_histogram_add(cx_histogram *histogram, unsigned features);
void cx_histogram_number(cx_histogram *histogram, int number, unsigned features);
int cx_histogram_count(const cx_histogram *histogram, unsigned feature);

/* The features that more than `count` of the values have, that most have, and that all have. */
unsigned cx_in_more_than(const cx_histogram *histogram, int count);
unsigned cx_in_most(const cx_histogram *histogram);
unsigned cx_in_all(const cx_histogram *histogram);

typedef struct cx_row_fields {
    int count, filled;
    cx_span items[CX_MAX_COLUMNS];
} cx_row_fields;

/* Of the rows that have two values or more. */
typedef struct cx_survey {
    int rows, width;
    int most_filled;                          /* values in one row */
    cx_row_fields names;                      /* of the columns, if there is a header */
    cx_histogram columns[CX_MAX_COLUMNS + 2]; /* the last two stay empty, as neighbours */
} cx_survey;

void cx_split_fields(cx_span line, char separator, cx_row_fields *row);
void cx_survey_columns(const cx_table *table, cx_sample sample, cx_survey *survey);

/* ---- marks.c: what stands around a word ---- */

/* A bullet or a number before an entry. */
typedef struct cx_mark {
    bool is_there;
    cx_span digits;
    int number;   /* or -1 */
    cx_span rest; /* trimmed */
} cx_mark;

/* "7 UP" and "A. Lincoln" have one only in a list whose `lines` are CX_RUNNING. */
cx_mark cx_mark_of(cx_span line, unsigned lines);

/* Where the next entry of "1. cat  4. fox" starts, if it is at most `step` higher; or NULL. */
const char *cx_next_marked(cx_span line, unsigned lines, int step);

/* Moves what a word has in brackets after it to its clue, or drops it: "cat (n.) (A pet)". */
void cx_split_remarks(cx_table_row *row, bool are_usual);

bool cx_is_word_class(cx_span text);
int cx_count_words(cx_span text);

/* "cat, dog, ice cream, emu" */
bool cx_is_row_of_words(cx_span text, int fewest);

/* ---- headings.c: lines that are no entries ---- */

/* Whether a line is plainly none: blank, a comment, a rule, a label, a caption or a form's. */
bool cx_is_aside(const cx_table *table, cx_span line);

/* Whether the text has a word that titles have, such as "list" or "week". */
bool cx_has_title_word(cx_span text);

/* Whether a row below the titles stands out as a heading does. One that nearly does is doubted. */
bool cx_is_heading(cx_table *table, const cx_table_row *row);

/* Notes what the words have in common, and returns how many lines of titles are above them. */
int cx_count_titles(cx_table *table, cx_sample sample);

/* ---- header.c and columns.c ---- */

/* The role of a column with this name, or `loosely` with a longer one; or CX_FIELD_ROLES. */
cx_field_role cx_role_named(cx_span name, bool loosely);

/*
 * Finds the header, and surveys the rows below it. Sets the layout's `header` only if its names
 * are known ones. Returns how many lines come before the entries, or 0 if there is no header.
 */
int cx_find_header(cx_table *table, cx_sample sample, cx_survey *survey);

/* A doubt about them names the line `first`. */
void cx_choose_roles(cx_table *table, const cx_survey *survey, cx_span first);

/* ---- side_by_side.c. Each finder notes in the layout if the lines are like its example. ---- */

/* More fields than an entry with no header is likely to have. */
#define CX_WIDE_ROW 5

void cx_find_marked_entries(cx_table_layout *layout, cx_sample sample); /* 1. cat  4. fox */
void cx_find_spaced_words(cx_table *table, cx_sample sample);           /* cat dog emu fox */
void cx_find_repeated_columns(cx_table_layout *layout, const cx_survey *survey); /* 1,cat,4,fox */

/* cat, dog, emu, fox */
void cx_find_rows_of_words(cx_table_layout *layout, const cx_survey *survey, cx_sample sample);

/* Takes the next entry of a line that holds several. */
cx_span cx_take_entry(const cx_table_layout *layout, cx_span *rest);

/* ---- row.c ---- */

void cx_split_entry(const cx_table *table, cx_span entry, cx_table_row *row);

/* The line without a list mark, or a caption before a row of words. */
cx_span cx_without_prefix(const cx_table *table, cx_span line);

#endif
