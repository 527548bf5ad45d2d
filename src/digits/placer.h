/* What a constraint type is given when a generator asks it for clues. */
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

struct cx_clue_placer {
    cx_board *board;         /* add to it with cx_board_add */
    const uint8_t *solution; /* NULL for a division, which is placed first and calls `fill` */
    cx_symmetry symmetry;    /* clues keep it if they can */
    bool sparing;            /* the puzzle is to be very hard, so clues should say less */
    cx_random *random;
    cx_arena *arena; /* lasts as long as the board */

    /* Looks for a random solution of the board as it stands. A brief try gives up soon. */
    bool (*fill)(cx_clue_placer *placer, bool brief);
    void *owner;
};

#endif
