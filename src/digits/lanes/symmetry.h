/*
 * Where renaming values keeps a solution one, and no cell's domain tells some of them apart, the
 * search finds one solution for all the ways to name those.
 */
#ifndef CX_DIGITS_LANES_SYMMETRY_H
#define CX_DIGITS_LANES_SYMMETRY_H

#include "digits/lanes/lanes.h"

/* Some values of which each domain has all or none; or 0 if it finds no two. */
unsigned cx_alike_values(const uint64_t *domains, int cell_count, int size);

/* The number of ways to name them. */
uint64_t cx_naming_count(unsigned alike);

/* Writes a solution with one of those ways, by number. The first is its own. */
void cx_rename_values(const uint8_t *solution, int cell_count, unsigned alike, uint64_t number,
                      uint8_t *renamed);

#endif
