/* Recording what went wrong. Each returns false, so that a caller can `return cx_fail(...)`. */
#ifndef CX_BASE_ERROR_H
#define CX_BASE_ERROR_H

#include <stdarg.h>

#include <cruxel/cruxel.h>

#include "base/compiler.h"

typedef cruxel_error cx_error;

/* Lines and columns count from 1. Zero means unknown. */
typedef struct cx_place {
    uint64_t line, column;
} cx_place;

#define CX_NOWHERE ((cx_place){0, 0})

/* `error` may be NULL. */
void cx_error_set(cx_error *error, cruxel_status status, cx_place place, const char *format,
                  va_list arguments);
void cx_error_format(cx_error *error, cruxel_status status, cx_place place, const char *format, ...)
    CX_PRINTF(4);

/* Replaces the code that goes with the error's status. `option` is an option's name, or NULL. */
void cx_error_tag(cx_error *error, cruxel_code code, const char *option);

/* Macros, so that static analysis sees the false. cx_fail is for input that cannot be read. */
#define cx_fail(error, place, ...) \
    (cx_error_format(error, CRUXEL_INVALID, place, __VA_ARGS__), cx_false())
#define cx_fail_as(error, code, place, ...) \
    ((void)cx_fail(error, place, __VA_ARGS__), cx_error_tag(error, code, NULL), cx_false())
#define cx_fail_limit(error, place, ...) \
    cx_fail_as(error, CRUXEL_CODE_OVER_LIMIT, place, __VA_ARGS__)
#define cx_fail_usage(error, ...) cx_fail_as(error, CRUXEL_CODE_BAD_USAGE, CX_NOWHERE, __VA_ARGS__)
#define cx_fail_option_as(error, code, option, ...) \
    ((void)cx_fail(error, CX_NOWHERE, __VA_ARGS__), cx_error_tag(error, code, option), cx_false())
#define cx_fail_option(error, option, ...) \
    cx_fail_option_as(error, CRUXEL_CODE_BAD_OPTION, option, __VA_ARGS__)
#define cx_fail_memory(error) \
    (cx_error_format(error, CRUXEL_NO_MEMORY, CX_NOWHERE, "out of memory"), cx_false())
#define cx_fail_timeout(error) \
    (cx_error_format(error, CRUXEL_TIMEOUT, CX_NOWHERE, "out of time"), cx_false())

static inline bool cx_false(void)
{
    return false;
}

/* The ending of a counted noun: "1 cell", "2 cells". */
static inline const char *cx_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
