/* What the values in each column of a table are like. */
#ifndef CX_TABLE_SURVEY_H
#define CX_TABLE_SURVEY_H

#include "table/internal.h"

/* A cx_letter_case is a trait too. */
typedef enum cx_trait {
    CX_FILLED = CX_CAPITALS + 1,
    CX_SPACED, /* it has a space before it, as after a comma in prose */
    CX_NUMERIC,
    CX_RUNNING,  /* one above the number before, or rising as that did */
    CX_REPEATED, /* a score that has stood above */
    CX_TOO_HIGH, /* for a score */
    CX_LENGTH,   /* of another field in its row */
    CX_SLOT_NAME,
    CX_DIRECTION_NAME,
    CX_WORD_CLASS,
    CX_WORDLESS,
    CX_PHRASE,   /* two words or more */
    CX_SENTENCE, /* three or more */
    CX_ANSWER,
    CX_TRAIT_COUNT,
} cx_trait;

typedef struct cx_column {
    int counts[CX_TRAIT_COUNT];
    int first_number, last_number, last_rise;
    uint64_t scores_seen[2];
} cx_column;

/* Of the rows that have two values or more. */
typedef struct cx_survey {
    int rows, width;
    int most_filled; /* values in one row */
    cx_column columns[CX_MAX_COLUMNS + 1];
} cx_survey;

typedef struct cx_row_fields {
    int count, filled;
    cx_span items[CX_MAX_COLUMNS];
} cx_row_fields;

void cx_split_fields(cx_span line, char separator, cx_row_fields *row);
void cx_survey_columns(const cx_table *table, cx_sample sample, cx_survey *survey);

static inline bool cx_is_mostly(const cx_column *column, int trait)
{
    return 2 * column->counts[trait] > column->counts[CX_FILLED];
}

static inline bool cx_is_all(const cx_column *column, int trait)
{
    return column->counts[trait] > 0 && column->counts[trait] == column->counts[CX_FILLED];
}

bool cx_is_running(const cx_column *column);
bool cx_have_same_case(const cx_column *a, const cx_column *b);

/* ---- side_by_side.c ---- */

/* More fields than an entry with no header is likely to have. */
#define CX_WIDE_ROW 5

/* Whether every field is a word: "cat, dog, emu, fox". */
bool cx_has_rows_of_words(const cx_table *table, const cx_survey *survey,
                          const cx_row_fields *names, cx_sample sample);

/* Notes in the layout if each row is like "Word,Clue,Word,Clue" or "1,cat,4,fox". */
void cx_find_repeated_columns(cx_table_layout *layout, const cx_survey *survey,
                              const cx_row_fields *names);

/* ---- header.c ---- */

#define CX_UNNAMED CX_ROLE_COUNT

/* The role of a column with this name; or, `loosely`, with a longer one: "Spelling word". */
cx_role cx_role_named(cx_span name, bool loosely);

/*
 * Finds the header, and surveys the rows below it. Sets the layout's `header` only if its names
 * are known ones. Returns how many lines come before the entries, and their names if there are any.
 */
int cx_find_header(cx_table *table, cx_sample sample, cx_row_fields *names, cx_survey *survey);

#endif
