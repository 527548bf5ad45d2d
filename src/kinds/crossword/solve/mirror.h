/*
 * Where a grid is its own transpose, so is its set of fills. Of each pair the solver then seeks
 * only the one that comes first in the alphabet, which halves the search. A position stands for the
 * fills that agree with it and for their transposes, so positions still share out the fills
 * exactly. Cells are compared from that of its first decision, and then in reading order.
 */
#ifndef CX_KINDS_CROSSWORD_SOLVE_MIRROR_H
#define CX_KINDS_CROSSWORD_SOLVE_MIRROR_H

#include "kinds/crossword/solve/job.h"

bool cx_fill_is_mirrored(const cx_fill_job *job);

/* For a job that is mirrored. Returns false if memory runs out. */
bool cx_fill_add_mirror_rule(const cx_fill_job *job, cx_position position, cx_word_solver *solver);

/* Returns whether that has changed it. */
bool cx_fill_transpose(const cx_fill_job *job, cx_char *fill);

#endif
