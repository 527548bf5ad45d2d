/*
 * Values that neither a rule nor a domain tells apart, such as all those of an empty jigsaw, or the
 * 1 and the 9 of a sandwich sudoku. The search finds one solution for all the ways to name them.
 */
#ifndef CX_DIGITS_LANES_SYMMETRY_H
#define CX_DIGITS_LANES_SYMMETRY_H

#include "digits/lanes/lanes.h"
#include "digits/model.h"

/* The largest set of such values, or 0 if there are no two. */
unsigned cx_alike_values(const cx_model *model, const uint64_t *domains);

/* The number of ways to name them. */
uint64_t cx_naming_count(unsigned alike);

/* Writes a solution with one of those ways, by number. The first is its own. */
void cx_rename_values(const uint8_t *solution, int cell_count, unsigned alike, uint64_t number,
                      uint8_t *renamed);

#endif
