/* An error, a warning or a remark as plain data, whether the library or a program made it. */
#ifndef APPS_COMMON_NOTICE_H
#define APPS_COMMON_NOTICE_H

#include <stdarg.h>

#include <cruxel/cruxel.h>

#include "common/platform.h"

/* It holds no pointer, so one program may write it to another as it is. */
typedef struct app_notice {
    cruxel_status status; /* CRUXEL_OK for a warning */
    uint64_t line, column;
    uint64_t page_count; /* in the remark that a file holds only the first page */
    char code[24];
    char option[32]; /* as a request spells it, or empty */
    char message[400];
} app_notice;

app_notice notice_of(const cruxel_error *error);

/* `option` may be NULL. */
app_notice notice_format(cruxel_status status, const char *code, const char *option,
                         const char *format, ...) PRINTF_LIKE(4);
app_notice notice_vformat(cruxel_status status, const char *code, const char *option,
                          const char *format, va_list arguments);

#endif
