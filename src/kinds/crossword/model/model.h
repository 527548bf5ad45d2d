/*
 * A crossword at any stage, from a bare pattern of blocks to a filled grid with clues. Every file
 * format is read into this and written from it. Title, author and notes are the puzzle's labels.
 *
 * A solution is one cx_char a cell: 0 where the cell is not open (or is left empty), and the cell's
 * own `letter`, CX_REBUS included, wherever that stays.
 */
#ifndef CX_KINDS_CROSSWORD_MODEL_MODEL_H
#define CX_KINDS_CROSSWORD_MODEL_MODEL_H

#include "base/rich_text.h"
#include "grid/grid.h"
#include "kinds/context.h"
#include "kinds/puzzle.h"

/* No puzzle needs more, and with them the memory for a file's clues has a bound. */
#define CX_MAX_CLUES 32768
#define CX_MAX_CLUE_CELLS (1 << 20) /* in all clues together */

typedef struct cx_clue {
    cx_direction direction;  /* the list that it stands in */
    const char *number;      /* as printed: "17", or "17/25" for a linked clue */
    const char *text;        /* plain, on one line; may be empty */
    const char *enumeration; /* "3,4" without brackets, or NULL */

    /* The text with its styles and line breaks, as cx_html_markup spells them; NULL if it has none.
     */
    const char *html;

    /* The answer's cells in order. There are none if a file did not say where they are. */
    const int *cells;
    int cell_count;

    /* The slots that those cells make up: several for a linked clue, none if they make up none. */
    const int *slots;
    int slot_count;
} cx_clue;

typedef struct cx_crossword {
    cx_puzzle puzzle;
    cx_grid grid;
    const cx_clue *clues; /* those across, and then those down, each by number */
    int clue_count;
    bool *locked; /* by slot: refilling leaves it alone */

    /* By cell, the letters that are locked singly. NULL unless the locks name a cell or `none`. */
    bool *locked_cells;
} cx_crossword;

static inline const cx_crossword *cx_as_crossword(const cx_puzzle *puzzle)
{
    return (const cx_crossword *)puzzle;
}

/*
 * A crossword with no clues and nothing locked, which shares the finished grid's memory. `labels`
 * may be NULL. Returns NULL when memory runs out.
 */
cx_crossword *cx_crossword_new(const cx_grid *grid, const cx_labels *labels, cx_arena *arena);

/*
 * These set where a clue's answer lies, and also its direction and number unless it has a number
 * already. They copy the list, and return false when memory runs out.
 */
bool cx_clue_set_slots(cx_clue *clue, const cx_grid *grid, const int *slots, int count,
                       cx_arena *arena);
bool cx_clue_set_cells(cx_clue *clue, const cx_grid *grid, const int *cells, int count,
                       cx_arena *arena);

/* Sets a clue's `text` and `html`. Running out of memory marks the arena, here and in the next. */
void cx_clue_set_text(cx_clue *clue, cx_rich_text rich, cx_arena *arena);
cx_rich_text cx_clue_rich_text(const cx_clue *clue, cx_arena *arena);

/* Moves the enumeration, if there is one, into the text: in brackets, and after that space. */
void cx_clue_join_enumeration(cx_clue *clue, const char *space, cx_arena *arena);

/* The number that its place in the grid gives a clue. NULL when memory runs out. */
const char *cx_clue_usual_number(const cx_clue *clue, const cx_grid *grid, cx_arena *arena);

/* Whether so many clues, with so many cells in all, are within the limits. */
bool cx_clues_fit(size_t count, size_t cell_count, cx_error *error);

/* Copies the clues, across before down but otherwise in order. False when memory runs out. */
bool cx_crossword_set_clues(cx_crossword *crossword, const cx_clue *clues, size_t count,
                            cx_arena *arena);

/* By slot, the clue that starts there, else one that runs on into it, else NULL. */
const cx_clue **cx_crossword_clues_by_slot(const cx_crossword *crossword, cx_arena *arena);

/* Whether no open cell is empty. */
bool cx_crossword_is_complete(const cx_crossword *crossword);

/* By its letters, or by its first clue while it has none. */
bool cx_crossword_is_right_to_left(const cx_crossword *crossword);

/* Whether it says what is locked, even if that is nothing. */
bool cx_crossword_has_locks(const cx_crossword *crossword);

/* Whether a cell is locked, singly or with an entry. */
bool cx_crossword_is_locked(const cx_crossword *crossword, int cell);

/*
 * Locks the entry or the cell of that name; `none` is a name too. Returns false if the grid has no
 * such place. Running out of memory marks the arena.
 */
bool cx_crossword_lock(cx_crossword *crossword, cx_span name, cx_arena *arena);

/* The names that give a crossword these locks, with spaces between. NULL if it has no locks. */
const char *cx_locked_names(const cx_crossword *crossword, cx_arena *arena);

/* By slot: the locked entries or, if none is, the long ones that are given. NULL without memory. */
const bool *cx_crossword_themes(const cx_crossword *crossword, cx_arena *arena);

/* Sets the flags of a slot's cells. */
void cx_slot_mark(const cx_slot *slot, bool *cells);

#endif
