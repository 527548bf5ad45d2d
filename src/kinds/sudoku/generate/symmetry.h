/* The symmetries that the givens and cages of a new puzzle can have. */
#ifndef CX_KINDS_SUDOKU_GENERATE_SYMMETRY_H
#define CX_KINDS_SUDOKU_GENERATE_SYMMETRY_H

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

#endif
