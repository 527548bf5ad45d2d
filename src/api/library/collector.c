#include "api/library/collector.h"

enum {
    MOST_NOTICES = 100
};

static bool keep_output(void *user, const char *bytes, size_t size)
{
    cx_collector *collector = user;
    if (collector->take) {
        collector->streamed += size;
        collector->was_refused |= size > 0 && !collector->take(collector->user, bytes, size);
        return !collector->was_refused;
    }
    cx_buffer_add(&collector->output, bytes, size);
    return !collector->output.failed;
}

static void keep_notice(void *user, const char *source_name, const cx_error *notice)
{
    (void)source_name;
    cx_collector *collector = user;
    cruxel_status kept = collector->fault.status;
    if (kept == CRUXEL_OK || (notice->status == CRUXEL_INVALID && kept != CRUXEL_INVALID))
        collector->fault = *notice;
    if (CX_BUFFER_COUNT(&collector->notices, cx_error) < MOST_NOTICES)
        cx_buffer_add(&collector->notices, notice, sizeof *notice);
}

static void pass_progress(void *user, const cruxel_progress *progress)
{
    cx_solver_report(((cx_collector *)user)->solver, progress);
}

cruxel_sink cx_collector_sink(cx_collector *collector)
{
    return (cruxel_sink){collector, keep_output, keep_notice,
                         collector->solver ? pass_progress : NULL};
}

void cx_collector_free(cx_collector *collector)
{
    cx_buffer_free(&collector->output);
    cx_buffer_free(&collector->notices);
}
