#include "common/run.h"

#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "common/console.h"
#include "common/platform.h"

static cruxel_job *_Atomic running_job;
static volatile sig_atomic_t interrupted;

static void interrupt(int number)
{
    (void)number;
    interrupted = 1;
    cruxel_job *job = running_job;
    if (job)
        cruxel_job_cancel(job);
}

cruxel_status run_on_console(const command *line, cruxel_job *job,
                             bool (*write)(void *user, const char *bytes, size_t size), void *user)
{
    cruxel_sink sink = {user, write, show_notice,
                        is_terminal(STDERR_FILENO) ? show_progress : NULL};
    cruxel_error error;
    double started = seconds_now();
    running_job = job;
    catch_interruptions(interrupt);
    cruxel_status ending = cruxel_job_run(job, &sink, &error);
    running_job = NULL;
    clear_progress();

    /* A failed read or write has had its say, with the system's own reason. */
    if (ending != CRUXEL_OK && ending != CRUXEL_IO_ERROR)
        complain("%s", ending == CRUXEL_TIMEOUT && interrupted ? "interrupted" : error.message);
    if (command_has(line, "stats", "true"))
        (void)fprintf(stderr, "time: %.3f ms, nodes: %" PRIu64 ", path: %s\n",
                      1e3 * (seconds_now() - started), cruxel_job_nodes(job),
                      cruxel_job_paths(job));
    return ending;
}

int exit_code_of(const command *line, const cruxel_job *job, cruxel_status ending)
{
    if (ending == CRUXEL_TIMEOUT && interrupted)
        return EXIT_INTERRUPTED;
    if ((ending != CRUXEL_OK && ending != CRUXEL_TIMEOUT) ||
        cruxel_job_tally(job, CRUXEL_INVALID) > 0)
        return EXIT_BAD_INPUT;
    if (ending == CRUXEL_TIMEOUT || cruxel_job_tally(job, CRUXEL_TIMEOUT) > 0)
        return EXIT_TIMEOUT;
    uint64_t failures = cruxel_job_tally(job, CRUXEL_NONE) + cruxel_job_tally(job, CRUXEL_WRONG) +
                        cruxel_job_tally(job, CRUXEL_INCOMPLETE);
    if (command_has(line, "require-unique", "true"))
        failures += cruxel_job_tally(job, CRUXEL_MULTIPLE);
    return failures > 0 ? EXIT_NO : 0;
}
