/* How far `generate` has got, and its checkpoints. */
#ifndef CX_API_SPREAD_ROUNDS_H
#define CX_API_SPREAD_ROUNDS_H

#include "api/job.h"
#include "base/hash_set.h"

typedef struct cx_rounds {
    const cx_kind *kind;
    uint64_t seed;
    uint64_t done;
    uint64_t barren;  /* how many of the last rounds brought nothing new */
    cx_hash_set seen; /* the puzzles that have been written */
} cx_rounds;

void cx_save_rounds(cruxel_job *job, const cx_rounds *rounds);

/* Takes all but the kind from the job's checkpoint. A seed that the user gave must agree. */
bool cx_resume_rounds(const cruxel_job *job, cx_rounds *rounds, cx_error *error);

#endif
