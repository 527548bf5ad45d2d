/* The kinds of puzzle, and which options each of them takes. */
#ifndef CX_API_REGISTRY_H
#define CX_API_REGISTRY_H

#include "kinds/kind.h"

/* By number from 0, in the order in which they may claim a text; then NULL. */
const cx_kind *cx_kind_at(size_t index);

/* Reads a kind's name as --kind does. NULL, with an error at `place`, if there is none. */
const cx_kind *cx_kind_named(cx_span name, cx_place place, cx_error *error);

/* The kind that --kind names, or NULL. */
const cx_kind *cx_kind_chosen(const cx_options *options);

/* A set of kinds has one bit for each. */
unsigned cx_kind_bit(const cx_kind *kind);

/* Warns of each option that was given, but that no kind takes in the set `seen`, if it has any. */
void cx_warn_of_unused_options(const char *verb, unsigned seen, cx_context *context);

#endif
