/* How much room each slot and cell of a grid has, once the crossings have had their say. */
#ifndef CX_KINDS_CROSSWORD_EXPLAIN_TIGHTNESS_H
#define CX_KINDS_CROSSWORD_EXPLAIN_TIGHTNESS_H

#include "kinds/crossword/solve/job.h"
#include "kinds/facts.h"

/* `solver` is one of the job's problem, propagated without a conflict. False if memory runs out. */
bool cx_fill_add_tightness(const cx_fill_job *job, const cx_word_solver *solver, cx_facts *facts);

#endif
