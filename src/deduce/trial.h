/* Supposing something, to see where it leads, and then taking it back. */
#ifndef CX_DEDUCE_TRIAL_H
#define CX_DEDUCE_TRIAL_H

#include "deduce/reasoner.h"

/* The point that suppositions start from and return to. It serves any number of them in turn. */
typedef struct cx_trial {
    cx_reasoner *reasoner;
    const void *saved; /* the reasoner's state */
    int start;         /* where the latest supposition stands in the log */
    cx_arena_mark scratch, notes;
} cx_trial;

/* Fails when memory runs out. Closing frees scratch, which a costly finder need not do. */
bool cx_trial_open(cx_trial *trial, cx_reasoner *reasoner);
void cx_trial_close(cx_trial *trial);

/* The next step is the supposition, and it and those after it are one level deeper. */
void cx_trial_suppose(cx_trial *trial);

/* Both restore the state. The second also drops the supposition's steps from the log. */
void cx_trial_take_back(cx_trial *trial);
void cx_trial_forget(cx_trial *trial);

#endif
