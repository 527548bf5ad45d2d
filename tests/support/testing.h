/* cmocka with the headers that it needs, and a context to run a kind's functions in. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "kinds/verbs.h"

/* It points into itself, so it must stay where it was opened. */
typedef struct test_bench {
    cx_context context;
    cx_options options;
    cx_arena arena, scratch;
    struct cx_lexicon *lexicon;
    cx_buffer warnings; /* one a line */
    cx_buffer output;   /* for a test's own use */
} test_bench;

void test_open(test_bench *bench);
void test_close(test_bench *bench);

/* These fail the test on an error. The texts must outlive the bench. */
void test_set(test_bench *bench, const char *option, const char *value);
void test_attach(test_bench *bench, const char *option, const char *contents);
const cx_puzzle *test_parse(test_bench *bench, const cx_kind *kind, const char *text);

/* Searches for up to `limit` solutions, and keeps the first two. */
cx_search test_solve(test_bench *bench, const cx_puzzle *puzzle, uint64_t limit);

/*
 * Fails the test unless the count at each position, down to `depth` decisions, is the sum of the
 * counts of its branches, and random positions are searched without harm. Returns the whole count.
 */
uint64_t test_positions(test_bench *bench, const cx_puzzle *puzzle, size_t depth, uint64_t seed);

/* Calls `visit` on each file that matches, and fails the test if none does. */
void test_each_file(const char *pattern,
                    void (*visit)(const void *, const char *path, cx_span bytes), const void *user);

#define assert_contains(text, part) test_assert_contains(text, part, __FILE__, __LINE__)
void test_assert_contains(const char *text, const char *part, const char *file, int line);

#endif
