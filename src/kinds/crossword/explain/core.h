/* Where a grid that has no fill goes wrong. */
#ifndef CX_KINDS_CROSSWORD_EXPLAIN_CORE_H
#define CX_KINDS_CROSSWORD_EXPLAIN_CORE_H

#include "kinds/crossword/solve/job.h"

/* A set of slots that have no fill even if every other slot could take any letters. */
typedef struct cx_fill_core {
    bool *slots;     /* by the grid's slot */
    bool is_minimal; /* each was shown to be needed; if not, a search ran out of time */
} cx_fill_core;

/* For a job that is known to have no fill, and has no flaw. Returns false if memory runs out. */
bool cx_fill_find_core(cx_fill_job *job, cx_fill_core *core);

#endif
