/* Standard error: messages, and the line of progress that they share it with. */
#ifndef APPS_COMMON_CONSOLE_H
#define APPS_COMMON_CONSOLE_H

#include <cruxel/cruxel.h>

#include "common/platform.h"

enum {
    EXIT_NO = 1, /* no solution, or a wrong attempt */
    EXIT_BAD_INPUT = 2,
    EXIT_TIMEOUT = 3,
    EXIT_INTERRUPTED = 130,
};

/* Prints "cruxel: " and the message. Returns false, so that a caller can `return complain(...)`. */
bool complain(const char *format, ...) PRINTF_LIKE(1);

/* These two fit a cruxel_sink, and ignore `user`. */
void show_notice(void *user, const char *source_name, const cruxel_error *notice);
void show_progress(void *user, const cruxel_progress *progress);

void clear_progress(void);

/* Whether the descriptor is a terminal that can move its cursor. */
bool is_terminal(int descriptor);

#endif
