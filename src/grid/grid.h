/*
 * A word grid: its cells, and the slots and numbers that follow from them. Make one with
 * cx_grid_init, set its cells, and call cx_grid_finish. A cell's index is row * width + column.
 *
 * Wherever `letters` goes with a grid, it has one cx_char a cell and stands in for the cells' own
 * letters. NULL means the grid's own.
 */
#ifndef CX_GRID_GRID_H
#define CX_GRID_GRID_H

#include "base/arena.h"
#include "base/lines.h"
#include "base/unicode.h"

#define CX_GRID_MAX_SIDE 128
#define CX_NO_SLOT (-1)

/* The most bytes in a cell's printed number. */
#define CX_NUMBER_MAX_SIZE 15

/* Stands for the letter of a cell that holds several. It is no Unicode character. */
#define CX_REBUS 0x110000U

typedef enum cx_direction {
    CX_ACROSS,
    CX_DOWN,
} cx_direction;

typedef enum cx_cell_type {
    CX_CELL_OPEN, /* holds a letter, or will */
    CX_CELL_BLOCK,
    CX_CELL_OUTSIDE, /* no part of a shaped grid */
} cx_cell_type;

typedef struct cx_cell {
    cx_cell_type type;
    cx_char letter;    /* in upper case with its accents; CX_REBUS; or 0 when there is none */
    const char *rebus; /* the letters of a CX_REBUS cell */
    bool bar[2];       /* by direction: a bar after the cell, on its right or below it */
    bool circled;
    bool shaded;   /* set with cx_grid_shade */
    bool revealed; /* its letter is printed in the blank puzzle */

    /* Set by cx_grid_finish, but for the numbers of a grid with `own_numbers`. */
    const char *number; /* printed in its corner, or NULL */
    int slot[2];        /* by direction, or CX_NO_SLOT */
} cx_cell;

/* A run of two or more open cells. */
typedef struct cx_slot {
    cx_direction direction;
    int first, step, length; /* in cells, so that a rebus counts once */
    const char *name;        /* "17A", or "r3c1A" where own numbers leave it without one */
    uint64_t rank;           /* the highest number in a name so far in its direction */
} cx_slot;

typedef struct cx_grid {
    int width, height;
    cx_cell *cells;
    int *shaded; /* the shaded cells, in the order in which they were named */
    int shaded_count;
    bool own_numbers; /* the cells' numbers are the author's, and not the usual ones */

    /* Set by cx_grid_finish: the slots across in reading order, and then those down. */
    cx_slot *slots;
    int slot_count, across_count;
} cx_grid;

/* All cells start open and empty. Fails on a size past the limit, or for want of memory. */
bool cx_grid_init(cx_grid *grid, int64_t width, int64_t height, cx_arena *arena, cx_error *error);

/* Gives `copy` cells of its own to change. It needs finishing again only if its shape changes. */
bool cx_grid_copy(cx_grid *copy, const cx_grid *grid, cx_arena *arena);

/* Finds the slots and numbers them. Returns false when memory runs out. */
bool cx_grid_finish(cx_grid *grid, cx_arena *arena);

/* Shades a cell, after those already shaded. A second time changes nothing. */
void cx_grid_shade(cx_grid *grid, int cell);

/* Puts a bar on the side 'R', 'B', 'L' or 'T' of a cell. The grid's edge takes none. */
void cx_grid_add_bar(cx_grid *grid, int cell, char side);

/* Whether a cell has a bar on that side. */
bool cx_grid_has_bar(const cx_grid *grid, int cell, char side);

/* Sets a cell to a letter, a rebus or (for no text) nothing. False when memory runs out. */
bool cx_cell_set_text(cx_cell *cell, cx_span text, cx_arena *arena);

static inline int cx_grid_size(const cx_grid *grid)
{
    return grid->width * grid->height;
}

static inline bool cx_grid_is_open(const cx_grid *grid, int cell)
{
    return grid->cells[cell].type == CX_CELL_OPEN;
}

static inline cx_char cx_grid_letter(const cx_grid *grid, const cx_char *letters, int cell)
{
    return letters ? letters[cell] : grid->cells[cell].letter;
}

/* What a cell shows with this letter in it, as a string that lasts to the end of the block. */
#define CX_CELL_TEXT(cell, letter) \
    ((letter) == CX_REBUS ? (cell)->rebus : (cx_char_string[]) { cx_char_text(letter) } -> text)

static inline bool cx_cell_is_in_slot(const cx_cell *cell)
{
    return cell->slot[CX_ACROSS] != CX_NO_SLOT || cell->slot[CX_DOWN] != CX_NO_SLOT;
}

static inline bool cx_grid_starts_slot(const cx_grid *grid, int cell, cx_direction direction)
{
    int slot = grid->cells[cell].slot[direction];
    return slot != CX_NO_SLOT && grid->slots[slot].first == cell;
}

static inline cx_cell_string cx_grid_cell_name(const cx_grid *grid, int cell)
{
    return cx_cell_name(cell / grid->width, cell % grid->width);
}

static inline int cx_slot_cell(const cx_slot *slot, int position)
{
    return slot->first + position * slot->step;
}

/* Lists the cells that are next to this one in its slots, and returns their number. */
int cx_grid_neighbours(const cx_grid *grid, int cell, int neighbours[4]);

/* The cell that "r2c11" names, or -1. */
int cx_grid_find_cell(const cx_grid *grid, cx_span name);

/* The slot that "17A", "17-Across", "a17" or "r3c1A" (any cell of it) names, or CX_NO_SLOT. */
int cx_grid_find_slot(const cx_grid *grid, cx_span name);

typedef struct cx_slot_string {
    char text[32];
} cx_slot_string;

/* A slot's name for a sentence: "17-Across". */
cx_slot_string cx_slot_title(const cx_slot *slot);

/* "across" or "down". */
const char *cx_direction_name(cx_direction direction);

/*
 * Whether most of its letters are Hebrew or Arabic, or else `otherwise` if it has none. Column 1 is
 * then shown at the right, where an editor shows the start of such a row. Nothing else changes.
 */
bool cx_grid_is_right_to_left(const cx_grid *grid, bool otherwise);

/* Its length in letters, of which a rebus has several. */
int cx_slot_letter_count(const cx_grid *grid, const cx_slot *slot);

bool cx_slot_is_complete(const cx_grid *grid, const cx_slot *slot, const cx_char *letters);

/* Write the letters with nothing around a rebus, and '?' for an empty cell: "Q?ZK?". */
void cx_cell_write(const cx_grid *grid, int cell, const cx_char *letters, cx_buffer *out);
void cx_slot_write(const cx_grid *grid, const cx_slot *slot, const cx_char *letters,
                   cx_buffer *out);

#endif
