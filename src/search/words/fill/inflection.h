/* Editors frown on two forms of one word in a grid, such as LETTER and LETTERS. */
#ifndef CX_SEARCH_WORDS_FILL_INFLECTION_H
#define CX_SEARCH_WORDS_FILL_INFLECTION_H

#include "search/words/fill/grid_problem.h"

/*
 * A slot whose entry is this one's with a regular English ending added or taken off, or CX_NO_SLOT.
 * It goes by spelling alone. `letters` is as in grid/grid.h.
 */
int cx_other_form(const cx_grid *grid, const cx_char *letters, int slot);

/*
 * Changes a complete fill of the grid where it has two forms of a word, as far as the budget
 * allows. Returns false if memory runs out.
 */
bool cx_separate_inflections(const cx_grid *grid, const cx_fill_terms *terms, uint64_t seed,
                             cx_cpu cpu, cx_budget *budget, cx_char *fill);

#endif
