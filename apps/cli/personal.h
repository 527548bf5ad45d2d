/* The verb `personal`, which shows and changes the user's personal word list. */
#ifndef APPS_CLI_PERSONAL_H
#define APPS_CLI_PERSONAL_H

#include "common/command.h"

/* Returns the exit code. */
int run_personal(const command *line);

#endif
