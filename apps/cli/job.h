/* Runs a verb that the library does itself. */
#ifndef APPS_CLI_JOB_H
#define APPS_CLI_JOB_H

#include "common/command.h"

/* Returns the exit code. */
int run_job(command *line);

#endif
