/*
 * The one reader for lists and tables. It settles a text's layout once (the separator, the titles,
 * the role of each column), and then gives each row's fields by their roles.
 */
#ifndef CX_TABLE_TABLE_H
#define CX_TABLE_TABLE_H

#include "table/field.h"

#define CX_MAX_COLUMNS 64

typedef enum cx_role {
    CX_ROLE_NONE,
    CX_ROLE_WORD,
    CX_ROLE_SCORE,
    CX_ROLE_CLUE,
    CX_ROLE_COUNT,
} cx_role;

typedef struct cx_table {
    cx_span rest;
    uint64_t line; /* the number of the last line taken */
    cx_span items; /* what is left of a line that holds several entries */

    bool is_for_clues;
    char separator;
    bool rows_of_words; /* every field is a word: "cat, dog, emu" */
    const char *body;   /* the lines above this are titles */
    cx_span header;     /* the line that names the columns, if there is one */
    int columns;
    uint8_t roles[CX_MAX_COLUMNS];
} cx_table;

typedef struct cx_table_row {
    cx_span text;
    uint64_t line;
    bool is_title;
    cx_field fields[CX_ROLE_COUNT]; /* any may be empty */
} cx_table_row;

/* In a table that is for clues, a slot's name may stand in the place of a word. */
cx_table cx_table_of(cx_span text, bool is_for_clues);

/* Passes over the header, and lines that plainly hold no entry. False at the end. */
bool cx_table_next(cx_table *table, cx_table_row *row);

cx_table_row cx_table_split(const cx_table *table, cx_span line);

/* Whether a line is blank, a comment, a rule, a label or a heading. */
bool cx_table_is_aside(const cx_table *table, cx_span line);

/* Whether the text has the form of "17A" or "17-Across", whatever the grid. */
bool cx_looks_like_slot(cx_span name);

#endif
