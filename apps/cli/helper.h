/*
 * Printing and serving are programs of their own, so that only they load their large libraries.
 * helper_programs.c runs them. A build without those libraries has helper_built_in.c instead.
 */
#ifndef APPS_CLI_HELPER_H
#define APPS_CLI_HELPER_H

/* Both take the arguments from words[1] on, and give an exit code. The first need not return. */
int become_helper(const char *verb, char **words);
int run_helper(const char *verb, char **words);

/* Why only SVG can be printed, or NULL if that is not known before the helper runs. */
const char *known_canvas_fault(void);

#endif
