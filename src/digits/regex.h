/*
 * A regular expression over values, as its position automaton (Glushkov's). Each set of values in
 * the expression, once counted repeats are written out, is a position.
 */
#ifndef CX_DIGITS_REGEX_H
#define CX_DIGITS_REGEX_H

#include "digits/pattern.h"

enum {
    CX_REGEX_END = 0, /* the position that follows a whole match, and takes no value */
    CX_REGEX_MAX_POSITIONS = 1000,
};

typedef struct cx_regex_set {
    uint64_t bits[CX_REGEX_MAX_POSITIONS / 64 + 1];
} cx_regex_set;

typedef struct cx_regex_position {
    uint64_t values;
    cx_regex_set next; /* the positions that may follow it */
} cx_regex_position;

typedef struct cx_regex {
    cx_regex_set first;
    cx_regex_position *positions;
    int count; /* with the end */
} cx_regex;

/* Builds it in the arena, from all that the reader has left. */
bool cx_regex_compile(cx_pattern_reader *reader, cx_arena *arena, cx_regex *regex);

/* The positions that may come next, when those of `now` have been offered a set of values. */
cx_regex_set cx_regex_advance(const cx_regex *regex, const cx_regex_set *now, uint64_t values);

/* Keeps just the positions that are also in `other`, and tells whether any are left. */
bool cx_regex_intersect(cx_regex_set *set, const cx_regex_set *other);

#endif
