/* The contents of a file that an option names. The library does not open it. */
#ifndef CX_BASE_FILE_H
#define CX_BASE_FILE_H

#include "base/error.h"
#include "base/span.h"

typedef struct cx_file {
    const char *name;
    cx_span bytes; /* as saved: see base/decode.h */
    bool builtin;  /* stands for the built-in word list, and has no bytes */
} cx_file;

typedef struct cx_files {
    const cx_file **items;
    size_t count;
} cx_files;

/* Where warnings go. */
typedef struct cx_warnings {
    void (*add)(void *owner, const char *file_name, const cx_error *warning);
    void *owner;
} cx_warnings;

/* A NULL `file_name` means the input in hand. `warnings` and `option` may be NULL. */
void cx_notify(const cx_warnings *warnings, cruxel_status status, cruxel_code code,
               const char *option, const char *file_name, cx_place place, const char *format, ...)
    CX_PRINTF(7);

#define cx_warn_as(warnings, ...) cx_notify(warnings, CRUXEL_OK, __VA_ARGS__)
#define cx_warn(warnings, ...) cx_warn_as(warnings, CRUXEL_CODE_WARNING, NULL, __VA_ARGS__)
#define cx_remark(warnings, status, code, option, ...) \
    cx_notify(warnings, status, code, option, NULL, CX_NOWHERE, __VA_ARGS__)

/* Moves an error's place into its message, for a fault in a file other than the input in hand. */
bool cx_blame_file(cx_error *error, const cx_file *file);

/* Names the option that gave the input at fault, unless the error has one. Returns false. */
bool cx_blame_option(cx_error *error, const char *option);

#endif
