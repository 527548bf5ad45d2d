/* The calls that need callbacks. The loader makes all others straight to the library. */
#include "host.h"

static bool pass_results(void *user, const char *lines, size_t size)
{
    (void)user;
    host_results(lines, size);
    return true;
}

static bool pass_progress(void *user, const cruxel_progress *progress)
{
    (void)user;
    host_progress((double)progress->puzzles, (double)progress->solutions, progress->share,
                  progress->seconds);
    return true;
}

char *module_call(const cruxel_options *options, const char *request, bool streams)
{
    cruxel_solver *solver = cruxel_solver_new(options);
    if (!solver)
        return NULL;
    cruxel_solver_watch(solver, pass_progress, NULL);
    char *reply = cruxel_call_streaming(solver, request, streams ? pass_results : NULL, NULL);
    cruxel_solver_free(solver);
    return reply;
}
