/* Small things that the programs ask of the system. */
#ifndef APPS_COMMON_SYSTEM_H
#define APPS_COMMON_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

/* Seconds on a clock that never goes back. */
double seconds_now(void);

/* Writes the path of `name` as seen from the running program's folder, if that is known. */
bool path_beside_program(const char *name, char *path, size_t capacity);

#endif
