/* What a kind is given for any piece of work. Each thread has its own. */
#ifndef CX_KINDS_CONTEXT_H
#define CX_KINDS_CONTEXT_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/cpu.h"
#include "options/options.h"

struct cx_lexicon;

typedef struct cx_context cx_context;

struct cx_context {
    const cx_options *options;
    cx_arena *arena;   /* puzzles, solutions and reasons: lasts until they have been written */
    cx_arena *scratch; /* working memory: rewind it to where it was before returning */
    cx_limits limits;  /* start a budget from these for each puzzle */
    cx_cpu cpu;
    int threads; /* how many this piece of work may use */
    cx_warnings warnings;
    cx_error error;

    /* The word lists of the options, or the built-in one, loaded on first use. NULL on an error. */
    const struct cx_lexicon *(*lexicon)(cx_context *context);
    void *owner;
};

#endif
