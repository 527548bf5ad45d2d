/* A new kakuro is a pattern of white squares, and then digits whose sums give them away. */
#ifndef CX_KINDS_KAKURO_GENERATE_GENERATE_H
#define CX_KINDS_KAKURO_GENERATE_GENERATE_H

#include "kinds/kakuro/model/model.h"

enum {
    CX_KAKURO_MIN_NEW_SIDE = 4,
    CX_KAKURO_MAX_NEW_SIDE = 20,
    CX_KAKURO_MAX_NEW_SQUARES = CX_KAKURO_MAX_NEW_SIDE * CX_KAKURO_MAX_NEW_SIDE,
};

/*
 * Makes some squares white, below the top row and right of the left column: symmetric, connected,
 * in every row and column, and in runs of at least two. Returns false if it had bad luck.
 */
bool cx_kakuro_lay_out(cx_squares *grid, cx_level level, cx_random *random);

/*
 * Gives the runs sums that have one solution, and that need the techniques of the level. Ends as
 * CX_ENOUGH with that solution in `digits`, or as CX_EXHAUSTED if it gives up.
 */
cx_outcome cx_kakuro_choose_sums(cx_kakuro *kakuro, cx_level level, uint8_t *digits,
                                 cx_round *round, cx_context *context);

#endif
