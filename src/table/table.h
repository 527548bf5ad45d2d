/*
 * The one reader for lists and tables. It settles a text's layout once (the separator, the titles,
 * the role of each column), and then gives each entry's fields by their roles.
 */
#ifndef CX_TABLE_TABLE_H
#define CX_TABLE_TABLE_H

#include "base/file.h"
#include "table/field.h"

#define CX_MAX_COLUMNS 64

typedef enum cx_field_role {
    CX_FIELD_UNUSED,
    CX_FIELD_NUMBER,
    CX_FIELD_DIRECTION,
    CX_FIELD_SLOT,
    CX_FIELD_SCORE,
    CX_FIELD_CLUE,
    CX_FIELD_WORD,
    CX_FIELD_ROLES,
} cx_field_role;

/* Tells the answers of the crossword that a file of clues is for. */
typedef struct cx_answer_key {
    bool (*has)(const void *owner, cx_span slot, cx_span word); /* `slot` may be empty */
    const void *owner;
} cx_answer_key;

typedef struct cx_table_layout {
    char separator;
    int columns; /* 0 if each line is WORD;SCORE;CLUE or less, with a separator of its own */
    uint8_t roles[CX_MAX_COLUMNS];
    cx_span header;
    const char *body; /* the lines above this are titles */

    /* Where entries stand side by side. */
    int entry_fields; /* how many fields each has; or 0 if each starts with its number */
    int step;         /* from one's number to that of the next on its line */

    unsigned lines;              /* the features that most lines have */
    unsigned usual, seen, whole; /* those of most of the words, of any, and of all */
    bool has_affixes;            /* Hunspell's "cat/SM" */
    bool has_sections;           /* it is in lower case, but for the line above each paragraph */
    bool is_short;               /* so it was typed, and headings may stand anywhere */
} cx_table_layout;

/* A line that could have been meant otherwise, and how it was read; or NULL. */
typedef struct cx_doubt {
    cx_span line;
    const char *reading;
} cx_doubt;

typedef struct cx_table {
    const cx_answer_key *key; /* NULL for a word list */
    cx_table_layout layout;
    cx_doubt of_layout, of_row, of_scale; /* the first of each */
    bool has_high_score;                  /* above 1, which settles the scale */

    cx_span text, rest;
    uint64_t line;     /* the number of the last line taken */
    size_t joined;     /* the further lines that a quoted field in it ran on to */
    cx_span entries;   /* what is left of it, if it has several */
    cx_span direction; /* the last heading of Across or Down */
    int pass;          /* entries that are numbered down the page are read a column at a time */
    bool has_next_pass;
} cx_table;

typedef struct cx_table_row {
    cx_span text;
    uint64_t line;
    bool is_title;                   /* or a heading, though it could have been an entry */
    cx_field fields[CX_FIELD_ROLES]; /* any may be empty */
} cx_table_row;

/* With a key it is a file of clues, in which a slot's name may stand in the place of a word. */
cx_table cx_table_of(cx_span text, const cx_answer_key *key);

/* Passes over the header, and lines that plainly hold no entry. False at the end. */
bool cx_table_next(cx_table *table, cx_table_row *row);

/* Gives a warning of each doubt so far. `option` is the one that named the file, or NULL. */
void cx_table_warn(const cx_table *table, const char *option, const char *file_name,
                   const cx_warnings *warnings);

/* As much of a row as a warning quotes. */
cx_span cx_shown_line(cx_span row);

/* The separator with which a next line of just letters and a score means just that; or 0. */
char cx_table_plain_separator(const cx_table *table);

/* Whether the text has the form of "17A", "A17" or "17-Across", whatever the grid. */
bool cx_looks_like_slot(cx_span name);

#endif
