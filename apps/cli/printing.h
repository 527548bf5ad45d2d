/* `generate`, `solve` and `convert` with a .pdf, .svg or .png as their output. */
#ifndef APPS_CLI_PRINTING_H
#define APPS_CLI_PRINTING_H

#include "common/command.h"

bool wants_printing(const command *line);

/* Runs the job, and has `print` set its results. Returns an exit code, if it returns. */
int run_and_print(command *line);

#endif
