/*
 * The one reader for lists and tables. It settles a text's layout once (the separator, the titles,
 * the role of each column), and then gives each entry's fields by their roles.
 */
#ifndef CX_TABLE_TABLE_H
#define CX_TABLE_TABLE_H

#include "table/field.h"

#define CX_MAX_COLUMNS 64

typedef enum cx_role {
    CX_ROLE_NONE,
    CX_ROLE_NUMBER,
    CX_ROLE_DIRECTION,
    CX_ROLE_SLOT,
    CX_ROLE_SCORE,
    CX_ROLE_CLUE,
    CX_ROLE_WORD,
    CX_ROLE_COUNT,
} cx_role;

/* Tells the answers of the crossword that a file of clues is for. */
typedef struct cx_answer_key {
    bool (*has)(const void *owner, cx_span slot, cx_span word); /* `slot` may be empty */
    const void *owner;
} cx_answer_key;

typedef enum cx_letter_case {
    CX_NO_CASE,
    CX_LOWER_CASE,
    CX_CAPITALISED,
    CX_CAPITALS,
} cx_letter_case;

typedef struct cx_table_layout {
    char separator;
    int columns; /* 0 if each line is WORD;SCORE;CLUE or less, with a separator of its own */
    uint8_t roles[CX_MAX_COLUMNS];
    cx_span header;
    const char *body; /* the lines above this are titles */

    /* Where entries stand side by side. */
    int entry_fields; /* how many fields each has; or 0 if each starts with its number */
    int step;         /* from one's number to that of the next on its line */

    /* What holds for most entries. */
    bool is_marked;   /* they have bullets or numbers */
    bool is_counted;  /* those run 1, 2, 3, so "1 cat" and "1.cat" are numbered too */
    bool has_affixes; /* Hunspell's "cat/SM" */
    bool has_remarks; /* in brackets */
    bool is_annotated, is_all_annotated; /* with a score or a clue */
    bool has_phrases;
    bool has_sections; /* it is in lower case, but for the line above each paragraph */
    cx_letter_case letter_case;

    bool is_short; /* so it was typed, and headings may stand anywhere */
} cx_table_layout;

typedef struct cx_table {
    const cx_answer_key *key; /* NULL for a word list */
    cx_table_layout layout;

    /* A line that could have been meant otherwise, and how it was read; or NULL. */
    cx_span doubted;
    const char *doubt;

    cx_span text, rest;
    uint64_t line;   /* the number of the last line taken */
    size_t joined;   /* the further lines that a quoted field in it ran on to */
    cx_span entries; /* what is left of it */
    bool is_one_entry;
    cx_span direction; /* the last heading of Across or Down */
    int pass;          /* entries that are numbered down the page are read a column at a time */
    bool has_next_pass;
} cx_table;

typedef struct cx_table_row {
    cx_span text;
    uint64_t line;
    bool is_title;                  /* or a heading, though it could have been an entry */
    cx_field fields[CX_ROLE_COUNT]; /* any may be empty */
} cx_table_row;

/* With a key it is a file of clues, in which a slot's name may stand in the place of a word. */
cx_table cx_table_of(cx_span text, const cx_answer_key *key);

/* Passes over the header, and lines that plainly hold no entry. False at the end. */
bool cx_table_next(cx_table *table, cx_table_row *row);

/* The separator with which a next line of just letters and a score means just that; or 0. */
char cx_table_plain_separator(const cx_table *table);

/* Whether the text has the form of "17A", "A17" or "17-Across", whatever the grid. */
bool cx_looks_like_slot(cx_span name);

#endif
