/*
 * How a constraint type offers a generator clues that a solution obeys. The generator keeps those
 * that the puzzle needs. The helpers here find the room for them, so that none overlap.
 */
#ifndef CX_DIGITS_PLACER_H
#define CX_DIGITS_PLACER_H

#include "base/random.h"
#include "digits/constraint.h"

/* In the order of the option's choices. */
typedef enum cx_symmetry {
    CX_SYMMETRY_NONE,
    CX_SYMMETRY_ROTATIONAL,
    CX_SYMMETRY_MIRROR,
    CX_SYMMETRY_DIAGONAL,
} cx_symmetry;

/* The cell of a square board that must match this one, which may be itself. */
static inline int cx_symmetry_image(cx_symmetry symmetry, int size, int cell)
{
    switch (symmetry) {
    case CX_SYMMETRY_ROTATIONAL:
        return size * size - 1 - cell;
    case CX_SYMMETRY_MIRROR:
        return cell / size * size + (size - 1 - cell % size);
    case CX_SYMMETRY_DIAGONAL:
        return cell % size * size + cell / size;
    default:
        return cell;
    }
}

/* What a clue takes up on the page. */
typedef enum cx_footprint {
    CX_AS_LINE,    /* the middles of its cells, and the edges and corners between them */
    CX_AS_MARK,    /* the edge between its two cells */
    CX_AS_OUTSIDE, /* the place in the margin from which it looks along its cells */
    CX_AS_CAGE,    /* its cells, which other cages then keep out of */
} cx_footprint;

typedef struct cx_offered_clue {
    cx_constraint clue;
    cx_footprint footprint;
    bool in_set; /* see `as_set` */
    int rank;    /* settles ties in sorting, which each C library settles in its own way */
} cx_offered_clue;

/* No board has room for more. */
static inline int cx_most_offers(const cx_board *board)
{
    return 4 * cx_board_cells(board) + 4;
}

struct cx_clue_placer {
    cx_board *board;         /* a division sets its regions here */
    const uint8_t *solution; /* NULL for a division, which is placed first and calls `fill` */
    cx_symmetry symmetry;    /* cages keep it */
    bool gentle;             /* the puzzle is to be easy */
    bool sparing;            /* it is to be very hard, so clues should say less */
    bool mixed;              /* other variants need room for their clues too */
    int coverage;            /* the percentage of the cells for each type's lines */
    cx_random *random;
    cx_arena *arena; /* lasts as long as the board, and remembers if memory runs out */

    /* Looks for a random solution of the board as it stands. A brief try gives up soon. */
    bool (*fill)(cx_clue_placer *placer, bool brief);
    void *owner;

    /* A type sets this before its offers if they are printed in full, needed or not. */
    bool as_set;

    cx_offered_clue *offers; /* with room for cx_most_offers */
    int offer_count;
    uint8_t *taken; /* see cx_placer_clear */
};

/* Withdraws all offers, and frees their room. Returns false when memory runs out. */
bool cx_placer_clear(cx_clue_placer *placer);

/* Offers a clue whose cells last, unless its room is taken. */
void cx_offer_again(cx_clue_placer *placer, const cx_offered_clue *offer);

/* Likewise, but copies the cells. */
void cx_offer_clue(cx_clue_placer *placer, cx_footprint footprint, cx_constraint clue);

/* Whether a line may go on from one cell to the next, or start in a cell if they are the same. */
bool cx_line_has_room(const cx_clue_placer *placer, int cell, int next);
bool cx_is_caged(const cx_clue_placer *placer, int cell);

/* ---- For a type's `place`. They return false when memory runs out. ---- */

/* Offers each pair of side neighbours that the mark `fits`, or only those within a box or region.
 */
bool cx_place_marks(cx_clue_placer *placer, const cx_constraint_type *type,
                    bool (*fits)(const cx_constraint *mark, int first, int second), bool within);

/* The sides of the grid, in the order of cx_neighbours. */
enum {
    CX_TOP_AND_LEFT = 2,
    CX_ALL_SIDES = 4
};

typedef struct cx_outside_style {
    const cx_constraint_type *type;
    int sides;
    int (*number)(const uint8_t *values, int count);
    bool slanting; /* it looks along diagonals, which all turn one way around the grid */
} cx_outside_style;

bool cx_place_outside(cx_clue_placer *placer, const cx_outside_style *style);

enum {
    CX_LONGEST_LINE = 8 /* nor has a cage more cells */
};

typedef struct cx_line_style {
    const cx_constraint_type *type;
    int shortest, longest;
    /* 0 if the values make a line, more if they may yet with more cells, and less if never. */
    int (*shortfall)(const uint8_t *values, int count, int size);
} cx_line_style;

/* Grows lines until they have their share of the cells. None crosses another or turns sharply. */
bool cx_place_lines(cx_clue_placer *placer, const cx_line_style *style);

typedef struct cx_cage_style {
    int largest;
    bool distinct; /* no cage holds a value twice */
    /* Sets the type and the number of a cage with these values. */
    void (*label)(cx_constraint *cage, const uint8_t *values, cx_clue_placer *placer);
} cx_cage_style;

/* Divides the cells that are in no cage into cages, which are a set. */
bool cx_place_cages(cx_clue_placer *placer, const cx_cage_style *style);

#endif
