/*
 * Fitting a crossword to what a format can hold, with a warning of all that is lost. Without
 * CX_HOLDS_PATHS it then has exactly one clue for each slot, in the slots' order; with it, a slot
 * under the usual numbers that has no clue gets an empty one.
 */
#ifndef CX_FORMATS_FIT_H
#define CX_FORMATS_FIT_H

#include "formats/format.h"
#include "formats/losses.h"
#include "kinds/crossword/model/model.h"
#include "kinds/crossword/model/name_list.h"

/* What only some formats hold. All hold a title, an author, notes, circles and rebus cells. */
typedef enum cx_holds {
    CX_HOLDS_BARS = 1 << 0,
    CX_HOLDS_SHADING = 1 << 1,
    CX_HOLDS_OUTSIDE = 1 << 2,
    CX_HOLDS_REVEALED = 1 << 3,
    CX_HOLDS_PATHS = 1 << 4, /* own numbers, and clues for any cells, with their enumerations */
    CX_HOLDS_LOCKS = 1 << 5,
    CX_HOLDS_LEVEL = 1 << 6,
    CX_HOLDS_RATING = 1 << 7,
    CX_HOLDS_STYLES = 1 << 8, /* and line breaks, in clues */
    CX_HOLDS_ALL = (1 << 9) - 1,
} cx_holds;

/* Sets an error that names the formats for this kind of puzzle. */
void cx_refuse_kind(const cx_puzzle *puzzle, const char *format, cx_error *error);

/* Adds a clue to a list for a message, and warns ".puz cannot hold WHAT: NAMES" if it has any. */
void cx_name_clue(cx_name_list *names, const cx_clue *clue);
void cx_warn_of_lost_clues(cx_context *context, const char *format, const char *what,
                           cx_name_list *names);

#define CX_MAX_REBUSES 250

/* Where a format has one character a cell, the others' texts go in a table. Zero it to begin. */
typedef struct cx_rebus_table {
    const char *texts[CX_MAX_REBUSES];
    int count;
} cx_rebus_table;

/* The place of a cell's text in the table, which it joins if it is new. -1 if `most` are there. */
int cx_rebus_key(cx_rebus_table *table, const cx_cell *cell, int most, cx_arena *arena);

#endif
