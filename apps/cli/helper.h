/* Printing and serving are programs of their own, so that only they load their large libraries. */
#ifndef APPS_CLI_HELPER_H
#define APPS_CLI_HELPER_H

#include <stdbool.h>

bool has_helper(const char *verb);

/* Becomes cruxel-VERB, with the arguments from words[1] on. Returns only to say that it cannot. */
void become_helper(const char *verb, char **words);

#endif
