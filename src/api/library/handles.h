/* What stands behind the public handles for puzzles and solvers, and what the caller owns. */
#ifndef CX_API_LIBRARY_HANDLES_H
#define CX_API_LIBRARY_HANDLES_H

#include "api/engine.h"

struct cruxel_puzzle {
    const cx_puzzle *puzzle;
    uint64_t line; /* on which it started */
    bool drew_warnings;
};

struct cruxel_solver {
    cx_engine engine;
    const cruxel_options *options;
    cx_buffer line;
    atomic_bool stays_cancelled; /* the engine's own flag is also set by a job that halts */

    cruxel_watch_fn *watch;
    void *user;
    double started; /* the call in hand */
    uint64_t finished;
};

/* Readies the solver's limits for a call. */
void cx_solver_start(cruxel_solver *solver);

/* Shows the progress to the solver's watcher, if it has one, who may cancel it. */
void cx_solver_report(cruxel_solver *solver, const cruxel_progress *progress);

/*
 * Gives the caller a copy of `value` and all of the context's arena, which is left empty. If
 * `value` is NULL or memory has run out, gives NULL and the context's error.
 */
void *cx_hand_over(cx_context *context, const void *value, size_t size, cruxel_error *error);

/* Gives the caller the text with a NUL after it, or NULL. Frees the buffer. */
char *cx_hand_over_text(cx_buffer *text);

#endif
