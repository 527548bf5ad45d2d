/* Working preferred words into a fill. A high score alone would seldom bring a given word in. */
#ifndef CX_KINDS_CROSSWORD_SOLVE_PREFER_H
#define CX_KINDS_CROSSWORD_SOLVE_PREFER_H

#include "kinds/crossword/solve/race.h"

/*
 * Changes a fill so that it has each preferred word in turn, where a short search finds a way that
 * keeps the earlier ones. Sets `held` for the cells of those words. Returns false on an error.
 */
bool cx_fill_seat_preferred(cx_fill_job *job, const cx_fill_demand *demand, uint64_t seed,
                            cx_char *fill, bool *held);

#endif
