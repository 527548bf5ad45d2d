/*
 * Looks for a solution of the groups by noisy belief propagation. It proves nothing, but on large
 * grids it often finds one far sooner than a search does. Each group tells each of its atoms how
 * much its other atoms want to be true. With a little self-doubt mixed in, these beliefs hover on
 * the edge of freezing, and noise shakes their flaws until they cancel.
 *
 * Several walks go side by side in the lanes of a vector. They use only the four basic operations,
 * which round alike on every processor.
 */
#ifndef CX_SEARCH_DOMAIN_SAMPLER_H
#define CX_SEARCH_DOMAIN_SAMPLER_H

#include "search/domain/state.h"

enum {
    CX_WALKS = 8,
    CX_SWEEPS_PER_SHAKE = 8,
};

/* A number for each walk. */
typedef struct cx_walks {
    _Alignas(32) float of[CX_WALKS];
} cx_walks;

/* What was undecided when it began, numbered afresh. */
typedef struct cx_sampler {
    uint32_t atom_count, group_count;
    uint32_t *atoms;       /* the solver's number for each */
    cx_index_table groups; /* the atoms of each */
    bool *exact;

    cx_walks *against; /* by place in `groups`: the weight of the atom's rivals there */
    cx_walks *luck;    /* by atom: the noise */
    cx_walks *odds;    /* by atom: its luck, divided by all that is against it */
    uint32_t noise[CX_WALKS];
} cx_sampler;

/* The solver must be at level 0, with all consequences drawn. Returns NULL if memory runs out. */
cx_sampler *cx_sampler_new(cx_domain_solver *solver, uint64_t seed);

/*
 * Goes on until the budget's work has reached `until`. If it finds a solution, makes that the one
 * that the solver will try next, and returns true.
 */
bool cx_sampler_run(cx_sampler *sampler, cx_domain_solver *solver, cx_cpu cpu, cx_budget *budget,
                    uint64_t until);

/* Draws new noise and sweeps. Returns the first walk whose likely atoms are a solution, or -1. */
typedef int cx_sampler_shake_fn(cx_sampler *sampler);
CX_DECLARE_KERNEL(cx_sampler_shake_fn, cx_sampler_shake);

#endif
