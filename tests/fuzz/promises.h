/* What the library promises whatever its input. Each of these aborts where that does not hold. */
#ifndef TESTS_FUZZ_PROMISES_H
#define TESTS_FUZZ_PROMISES_H

#include "support/invocation.h"

/* `evidence` is printed with the broken promise. */
void demand(bool holds, const char *promise, cx_span evidence);

void demand_json_lines(cx_span text);

/*
 * Runs an invocation briefly on one thread, with `more` as further settings and JSON as the default
 * format. The output is well formed, and a refusal says why. Free the outcome.
 */
outcome run_soundly(invocation task, const char *more);
void run_and_drop(invocation task, const char *settings);

/*
 * If the invocation's input is one readable puzzle: it reads back unchanged from JSON, and one of
 * the other verbs, chosen by `choice`, gives what can be checked or read back.
 */
void work_on_puzzle(invocation task, size_t choice);

#endif
