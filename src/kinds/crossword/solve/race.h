/* Finding one fill, with a differently seeded search on each thread. */
#ifndef CX_KINDS_CROSSWORD_SOLVE_RACE_H
#define CX_KINDS_CROSSWORD_SOLVE_RACE_H

#include "kinds/crossword/solve/job.h"

/* What a fill must satisfy beyond the job's problem. Threads share it. */
typedef struct cx_fill_demand {
    /* Adds its rules to a new solver of the job's problem. False if memory runs out. */
    bool (*impose)(const struct cx_fill_demand *demand, cx_word_solver *solver);

    /* Whether a fill that was found by other means satisfies it. */
    bool (*accepts)(const void *demand, const cx_char *fill);
} cx_fill_demand;

/* A solver of the job's problem under a demand, which may be NULL. NULL if memory runs out. */
cx_word_solver *cx_fill_solver(const cx_fill_job *job, const cx_fill_demand *demand);

/*
 * CX_ENOUGH with the fill, CX_EXHAUSTED if there is none, or CX_STOPPED when the job's budget or a
 * search's `max_work` runs out. The search that needs the least work wins, not the first to finish,
 * so the same seed on as many threads gives the same fill.
 */
cx_outcome cx_fill_race(cx_fill_job *job, const cx_fill_demand *demand, uint64_t seed,
                        uint64_t max_work, cx_char *fill);

#endif
