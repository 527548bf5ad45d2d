/* Running a job from the command line. */
#ifndef APPS_COMMON_RUN_H
#define APPS_COMMON_RUN_H

#include "common/command.h"

/*
 * Runs the job with notices and progress on standard error; Ctrl-C cancels it. Says what stopped
 * it, if anything did, and prints --stats.
 */
cruxel_status run_on_console(const command *line, cruxel_job *job,
                             bool (*write)(void *user, const char *bytes, size_t size), void *user);

/* The exit code for a job that has run, and ended with this status. */
int exit_code_of(const command *line, const cruxel_job *job, cruxel_status ending);

#endif
