/* Choosing the given letters that leave a fill-in one solution. */
#ifndef CX_KINDS_FILLIN_GENERATE_GIVENS_H
#define CX_KINDS_FILLIN_GENERATE_GIVENS_H

#include "kinds/fillin/model/model.h"
#include "kinds/generator.h"

/*
 * Marks in `given` as few cells as it can find whose letters rule out every solution but this one.
 * The fill-in must have no givens of its own. Returns CX_ENOUGH once that is proved.
 */
cx_outcome cx_fillin_choose_givens(const cx_fillin *fillin, const cx_char *solution, bool *given,
                                   cx_round *round, cx_context *context);

#endif
