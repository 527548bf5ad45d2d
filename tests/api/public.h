/* Shorthands for the tests of the public header. They fail the test on an error. */
#ifndef TESTS_API_PUBLIC_H
#define TESTS_API_PUBLIC_H

#include "support/testing.h"

cruxel_puzzle *public_parse(const char *text);

/* New options with one of them set. */
cruxel_options *public_options(const char *name, const char *value);

#endif
