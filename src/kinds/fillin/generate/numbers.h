/* Dense grids of digits. */
#ifndef CX_KINDS_FILLIN_GENERATE_NUMBERS_H
#define CX_KINDS_FILLIN_GENERATE_NUMBERS_H

#include "kinds/grid_recipe.h"

/* As cx_recipe_make, with the digits of a base from 2 to 10. */
cx_outcome cx_fillin_make_numbers(const cx_grid_recipe *recipe, int base, cx_round *round,
                                  cx_made_grid *made, cx_context *context);

#endif
