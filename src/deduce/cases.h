/* When no technique applies: supposing each value of a variable in turn, until it fails. */
#ifndef CX_DEDUCE_CASES_H
#define CX_DEDUCE_CASES_H

#include "deduce/reasoner.h"

/* What a kind supplies. A variable is any number of its own, and has at most 64 values. */
struct cx_cases {
    int technique; /* rated above every strategy, and a point more each time the cases double */
    int search;    /* the technique for cases that are too many to tell */

    /* A variable with several values, which it puts in `values`; or -1. */
    int (*choose)(cx_reasoner *reasoner, uint64_t *values);

    /* Its values that some solution has. This is asked only outside any supposition. */
    uint64_t (*working_values)(cx_reasoner *reasoner, int variable);

    void (*restrict_to)(cx_reasoner *reasoner, int variable, uint64_t values);

    /* Before that is done, puts it into words such as "E is 5 or 6", and into a step's details. */
    const char *(*describe)(cx_reasoner *reasoner, int variable, uint64_t values, cx_step *step);
};

/* Only values that no solution has are supposed, so every case ends in a contradiction. */
cx_progress cx_split_into_cases(cx_reasoner *reasoner);

#endif
