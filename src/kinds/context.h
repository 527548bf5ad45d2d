/* What a kind is given for any piece of work. Each thread has its own. */
#ifndef CX_KINDS_CONTEXT_H
#define CX_KINDS_CONTEXT_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/cpu.h"
#include "options/options.h"

struct cx_lexicon;

/* The aspects of a result. A caller seldom reads them all, and the rest need not be made. */
typedef enum cx_aspect {
    CX_SUMMARY = 1 << 0, /* the answer, and a few flat facts */
    CX_DISPLAY = 1 << 1, /* diagrams and prose, for people */
    CX_DETAILS = 1 << 2, /* all the structure, for programs */
} cx_aspect;

typedef struct cx_context cx_context;

struct cx_context {
    const cx_options *options;
    cx_arena *arena;   /* puzzles, solutions and results: lasts until they have been written */
    cx_arena *scratch; /* working memory: rewind it to where it was before returning */
    cx_limits limits;  /* start a budget from these for each puzzle */
    cx_cpu cpu;
    int threads;       /* how many this piece of work may use */
    unsigned unwanted; /* the aspects that the caller will not read */
    cx_warnings warnings;
    cx_error error;

    /* The word lists of the options, or the built-in one, loaded on first use. NULL on an error. */
    const struct cx_lexicon *(*lexicon)(cx_context *context);
    /* The same, without the words that --clues and --level have no clue for. */
    const struct cx_lexicon *(*clued_lexicon)(cx_context *context);
    void *owner;
};

/* Whether the caller will read any of these aspects. */
static inline bool cx_wants(const cx_context *context, unsigned aspects)
{
    return (aspects & ~context->unwanted) != 0;
}

/* Why a kind's function failed: invalid, timeout or no memory. Completes the context's error. */
static inline cruxel_status cx_failure_status(cx_context *context)
{
    if (context->error.status == CRUXEL_OK || context->arena->failed || context->scratch->failed)
        (void)cx_fail_memory(&context->error);
    return context->error.status;
}

#endif
