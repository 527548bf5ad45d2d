/* Taking the givens out of a full grid, one at a time in a random order that keeps a symmetry. */
#ifndef CX_KINDS_SUDOKU_GENERATE_DIG_H
#define CX_KINDS_SUDOKU_GENERATE_DIG_H

#include "base/position.h"
#include "base/random.h"
#include "kinds/sudoku/model/model.h"

/* In the order of the option's choices. */
typedef enum cx_symmetry {
    CX_SYMMETRY_NONE,
    CX_SYMMETRY_ROTATIONAL,
    CX_SYMMETRY_MIRROR,
    CX_SYMMETRY_DIAGONAL,
} cx_symmetry;

/* The cell that must match this one, which may be itself. */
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

typedef struct cx_dig {
    int size;
    cx_symmetry symmetry;
    const uint8_t *solution;
    uint8_t *givens;
    uint16_t *order; /* every cell, each next to its image */
    int tried;       /* how far along the order it is */
    int cell;        /* the one last taken */
} cx_dig;

/* The caller has set the first five members. Fills the givens and the order. */
void cx_dig_start(cx_dig *dig, cx_random *random);

/* Blanks the next cell. Returns false if every cell has been tried. */
static inline bool cx_dig_take(cx_dig *dig)
{
    if (dig->tried == dig->size * dig->size)
        return false;
    dig->cell = dig->order[dig->tried++];
    dig->givens[dig->cell] = 0;
    return true;
}

/* False between the taking of a cell and of its image. */
static inline bool cx_dig_is_symmetric(const cx_dig *dig)
{
    return cx_symmetry_image(dig->symmetry, dig->size, dig->cell) <= dig->cell;
}

/*
 * The puzzle was unique before the last cell was taken, so any second solution differs in that
 * cell. It is still unique if it has no solution under this condition.
 */
static inline cx_decision cx_dig_doubt(const cx_dig *dig)
{
    uint64_t value = cx_bit(dig->solution[dig->cell] - 1);
    return (cx_decision){(uint32_t)dig->cell, cx_bits_below(dig->size) ^ value};
}

/* Puts back the last cell and its image, for good: with fewer givens they are needed all the more.
 */
void cx_dig_put_back(cx_dig *dig);

#endif
