/* Saying why a crossword has no fill. Reasons are constants, or live in the context's arena. */
#ifndef CX_KINDS_CROSSWORD_SOLVE_REASON_H
#define CX_KINDS_CROSSWORD_SOLVE_REASON_H

#include "kinds/crossword/solve/job.h"

/* A reason that lies in one slot or two, which it gives in `slots`; or NULL if there is none. */
const char *cx_fill_plain_reason(const cx_fill_job *job, int slots[2]);

/* The best that can be said without a search, once one has shown that there is no fill. */
const char *cx_fill_reason(const cx_fill_job *job);

/* What the user might do about it: "try a lower --min-score, or move a block". */
const char *cx_fill_advice(const cx_fill_job *job);

#endif
