/* What the threads of one job or solver share, and what each of them has for itself. */
#ifndef CX_API_ENGINE_H
#define CX_API_ENGINE_H

#include "api/settings.h"
#include "kinds/kind.h"

typedef struct cx_workspace {
    cx_context context;
    cx_arena arena, scratch;
} cx_workspace;

typedef struct cx_engine {
    cx_workspace space; /* for the thread that opened it */
    const cx_options *options;
    cx_options own_options; /* where the caller's are absent, or had to be changed */
    cx_cpu cpu;
    cx_limits limits;       /* with which each workspace starts */
    atomic_bool *cancelled; /* its own flag, unless the options name a parent */
    atomic_bool own_flag;

    struct cx_engine *word_keeper; /* whose lexicons serve: at first, its own */
    cx_lexicon_cache listed;       /* unless a file's own cache serves */
    cx_lexicon_cache chosen;       /* the same, with words banned or preferred */
    cx_lexicon_cache clued;        /* the chosen words that have clues */
} cx_engine;

/* `options` may be NULL. Neither struct may move after it has been opened. */
void cx_engine_open(cx_engine *engine, const cruxel_options *options);
void cx_engine_close(cx_engine *engine);

/* --threads, or else every core. */
int cx_engine_threads(const cx_engine *engine);

/* The context starts with one thread, and drops warnings. */
void cx_workspace_open(cx_workspace *workspace, cx_engine *engine);
void cx_workspace_close(cx_workspace *workspace);

/* As cx_failure_status, and copies the error to `error`, which may be NULL. */
cruxel_status cx_pass_failure(cx_context *context, cruxel_error *error);

#endif
