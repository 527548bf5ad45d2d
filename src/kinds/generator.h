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
    uint64_t first_patience; /* likewise until there is a first puzzle, if that is different */
    const char *shortage;    /* what to tell the user if there are too few puzzles */
} cx_plan;

typedef struct cx_round {
    uint64_t number;
    cx_random random; /* this round's own stream of the seed */
    cx_budget budget;
    const void *solution; /* of the next puzzle, if the kind cares to save a search for it */

    /* Takes a puzzle, and has no use for it after returning. False: the round may end now. */
    bool (*emit)(struct cx_round *round, const cx_puzzle *puzzle);
} cx_round;

#endif
