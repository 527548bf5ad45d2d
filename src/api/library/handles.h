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
    cx_workspace space;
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

/* Reports between puzzles, since a run of short searches never reports by itself. */
void cx_solver_advance(cruxel_solver *solver, uint64_t finished);

/* Shows the progress to the solver's watcher, if it has one, who may cancel it. */
void cx_solver_report(cruxel_solver *solver, const cruxel_progress *progress);

/* Gives the caller a copy of `value` and all of the arena, which is left empty; or NULL. */
void *cx_hand_over(cx_arena *arena, const void *value, size_t size);

/* The same for text, with a NUL after it. Frees the buffer. */
char *cx_hand_over_text(cx_buffer *text);

/* Completes the context's error and copies it to `error`, which may be NULL. */
void cx_pass_failure(cx_context *context, cruxel_error *error);

#endif
