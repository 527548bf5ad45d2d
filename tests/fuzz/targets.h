/*
 * The fuzz targets. Each takes any bytes, and aborts if the library breaks a promise. libFuzzer
 * calls them through entry.c, and test_replay.c calls them on all that is kept in inputs/NAME.
 */
#ifndef TESTS_FUZZ_TARGETS_H
#define TESTS_FUZZ_TARGETS_H

#include "base/span.h"

typedef struct fuzz_target {
    const char *name;
    void (*run)(cx_span input);
} fuzz_target;

/* Ends with an entry that has no name. */
extern const fuzz_target fuzz_targets[];

void fuzz_request(cx_span input);
void fuzz_stored(cx_span input);

#endif
