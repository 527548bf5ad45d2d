/*
 * How a kind makes puzzles. The work comes in numbered rounds, each of which depends only on the
 * options, the seed and its number, never on the processor or the clock. The caller runs rounds on
 * many threads, puts their puzzles in order, drops repeats and stops when it has enough.
 */
#ifndef CX_KINDS_GENERATOR_H
#define CX_KINDS_GENERATOR_H

#include "base/random.h"
#include "kinds/context.h"
#include "kinds/puzzle.h"

/* Made once, in the arena of the context that planned it, and then only read. */
typedef struct cx_plan {
    const struct cx_kind *kind;
    uint64_t seed;
    uint64_t wanted; /* how many puzzles, or CX_NO_LIMIT for --all */

    /* The kind sets the rest. */
    const void *details; /* its own */
    uint64_t rounds;   /* how many there are; starts as CX_NO_LIMIT, with which --all is refused */
    uint64_t patience; /* give up after this many rounds in a row with nothing new; 0: never */
    const char *shortage; /* what to tell the user if there are too few puzzles */
} cx_plan;

typedef struct cx_round {
    uint64_t number;
    cx_random random; /* this round's own stream of the seed */
    cx_budget budget;
    const void *solution; /* of the next puzzle, if the kind cares to save a search for it */

    /* Takes a puzzle, and has no use for it after returning. False: the round may end now. */
    bool (*emit)(struct cx_round *round, const cx_puzzle *puzzle);
} cx_round;

/* ---- For those who run the rounds ---- */

/* --seed, or else one that differs from run to run and is short enough to type again. */
uint64_t cx_choose_seed(const cx_options *options);

bool cx_plan_generation(const struct cx_kind *kind, uint64_t seed, cx_plan *plan,
                        cx_context *context);

/* A new puzzle, which lasts only until the function that is shown it returns. */
typedef struct cx_generated {
    const cx_puzzle *puzzle;
    const void *solution; /* a detail, so it may be NULL */
    uint64_t hash;        /* by which to tell a repeat from another round */
} cx_generated;

/* Returns false to fail the round: for want of memory, unless it has set the context's error. */
typedef bool cx_generated_fn(void *owner, const cx_generated *generated);

/* Shows the round's distinct puzzles to `take`, up to as many as the plan wants. */
bool cx_generate_round(const cx_plan *plan, uint64_t number, cx_generated_fn *take, void *owner,
                       cx_context *context);

/* Whether to give up after `done` rounds, of which the last `barren` gave nothing new. */
static inline bool cx_plan_is_spent(const cx_plan *plan, uint64_t done, uint64_t barren)
{
    return done >= plan->rounds || (plan->patience > 0 && barren >= plan->patience);
}

/* Whether `count` puzzles are too few, once the plan is spent. If so, `notice` says why. */
bool cx_plan_fell_short(const cx_plan *plan, uint64_t count, cx_error *notice);

#endif
