/* Where a grid that has no fill goes wrong, and where one that has is tight. */
#ifndef CX_KINDS_CROSSWORD_EXPLAIN_EXPLAIN_H
#define CX_KINDS_CROSSWORD_EXPLAIN_EXPLAIN_H

#include "kinds/crossword/solve/job.h"
#include "kinds/facts.h"

/*
 * For a job that is known to have no fill, and has no flaw. Marks in `core`, by the grid's slot,
 * some that have no fill even if every other slot could take any letters. Returns whether each was
 * shown to be needed; if not, a search ran out of time, or the scratch arena has failed.
 */
bool cx_fill_find_core(cx_fill_job *job, bool *core);

/* `solver` is one of the job's problem, propagated without a conflict. */
void cx_fill_add_tightness(const cx_fill_job *job, const cx_word_solver *solver, cx_facts *facts);

#endif
