/* Where errors and warnings go: to standard error as text, or to the server as data. */
#ifndef APPS_PRINT_REPORT_H
#define APPS_PRINT_REPORT_H

#include <cruxel/cruxel.h>

#include "common/platform.h"

/* From now on, each is written to that descriptor as an app_notice. */
void report_to_descriptor(int descriptor);

/* Fits a cruxel_sink. */
void report_notice(void *user, const char *source_name, const cruxel_error *notice);

/* Says that only one of so many pages was printed: the one chosen, or with 0 the first. */
void report_page_count(size_t chosen, size_t count);

/* These return false. `option` may be NULL. */
bool report_error(const cruxel_error *error);
bool report(cruxel_code code, const char *option, const char *format, ...) PRINTF_LIKE(3);

#endif
