/* The folder that `split` writes, with a file for each line of its output. */
#ifndef APPS_CLI_PARTS_H
#define APPS_CLI_PARTS_H

#include "common/command.h"

/* Runs the job and returns the exit code. It leaves all of the parts in the folder, or none. */
int split_into_folder(const command *line, cruxel_job *job, const char *folder);

#endif
