/* Runs any verb through the public interface, on text in memory, and keeps what it gives. */
#ifndef TESTS_SUPPORT_INVOCATION_H
#define TESTS_SUPPORT_INVOCATION_H

#include <cruxel/cruxel.h>

#include "base/span.h"

typedef struct invocation {
    const char *verb;
    cx_span inputs[2]; /* one without data is left out */

    /*
     * Lines of `name=value`, the second lot after the first. An option that the verb does not take
     * is passed over. One that names a file gets `file`, unless its value is `builtin`.
     */
    cx_span settings[2];
    cx_span file;
    const char *words; /* if not NULL, what the option `words` gets in place of `file` */

    cx_span state; /* if it has data, the job saves its state, and goes on from this unless empty */

    size_t piece;   /* if not 0, the first input is a stream of pieces this long */
    double seconds; /* if not 0, the invocation is cancelled after about this long */
} invocation;

typedef struct outcome {
    cruxel_error error;
    uint64_t tally[CRUXEL_IO_ERROR + 1];
    bool cut_short; /* by a timeout, so another run may give something else */
    char *output;   /* for "print", the pages as SVG */
    size_t size;
    char *notices; /* one a line, each after its status */
    size_t notices_size;
} outcome;

outcome invocation_run(const invocation *task);
void outcome_free(outcome *result);

static inline cx_span outcome_text(const outcome *result)
{
    return (cx_span){result->output, result->size};
}

#endif
