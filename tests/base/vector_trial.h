#ifndef TESTS_BASE_VECTOR_TRIAL_H
#define TESTS_BASE_VECTOR_TRIAL_H

#include "base/cpu.h"
#include "base/random.h"

/* Holds each operation of one code path against a plain loop, on one draw of operands. */
typedef void vector_trial_fn(cx_random *random);
CX_DECLARE_KERNEL(vector_trial_fn, vector_trial);

#endif
