/* `cruxel print`, which apps/print defines for its own program, or for the command to take in. */
#ifndef APPS_COMMON_PRINT_COMMAND_H
#define APPS_COMMON_PRINT_COMMAND_H

/* Where a message sends the user of a build that lacks the large libraries. */
#define THE_SITE "cruxel's site, which runs in a browser with no server (see docs/site.md)"

/* Takes the words after the verb, and gives an exit code. */
int run_print_command(int count, char **words);

/* Why this build can make neither PDF nor PNG, or NULL if it can. */
const char *canvas_fault(void);

#endif
