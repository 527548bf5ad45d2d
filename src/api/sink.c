/* The job's side of the caller's sink: one call at a time, and none after a halt. */
#include "api/job.h"

static const double SECONDS_BETWEEN_REPORTS = 0.1;

void cx_tally_path(cx_tally *tally, const char *path)
{
    for (size_t i = 0; path && i < CX_MOST_PATHS; i++) {
        if (!tally->paths[i])
            tally->paths[i] = path;
        if (tally->paths[i] == path || strcmp(tally->paths[i], path) == 0)
            return;
    }
}

void cx_tally_add(cx_tally *total, const cx_tally *part)
{
    for (size_t i = 0; i < CX_COUNT_OF(total->statuses); i++)
        total->statuses[i] += part->statuses[i];
    total->nodes += part->nodes;
    for (size_t i = 0; i < CX_MOST_PATHS; i++)
        cx_tally_path(total, part->paths[i]);
}

static void halt_while_locked(cruxel_job *job)
{
    job->halted = true;
    cruxel_job_cancel(job);
}

void cx_job_halt(cruxel_job *job, const cx_error *failure)
{
    cx_lock(&job->sink_lock);
    if (failure && !job->halted)
        job->failure = *failure;
    halt_while_locked(job);
    cx_unlock(&job->sink_lock);
}

static void write_while_locked(cruxel_job *job, cx_span bytes)
{
    job->done.written += bytes.size;
    if (job->halted || job->sink.write(job->sink.user, bytes.data, bytes.size))
        return;
    cx_error_format(&job->failure, CRUXEL_IO_ERROR, CX_NOWHERE, "cannot write the output");
    halt_while_locked(job);
}

void cx_job_write(cruxel_job *job, cx_span bytes)
{
    if (bytes.size == 0)
        return;
    cx_lock(&job->sink_lock);
    if (job->done.written == 0 && job->target && job->target->header)
        write_while_locked(job, cx_span_of(job->target->header));
    write_while_locked(job, bytes);
    cx_unlock(&job->sink_lock);
}

void cx_job_save(cruxel_job *job, cx_span state)
{
    cx_lock(&job->sink_lock);
    if (!job->halted && !job->checkpoint.save(job->checkpoint.user, state.data, state.size)) {
        cx_error_format(&job->failure, CRUXEL_IO_ERROR, CX_NOWHERE, "cannot save the checkpoint");
        halt_while_locked(job);
    }
    cx_unlock(&job->sink_lock);
}

void cx_job_notice(void *owner, const char *source_name, const cx_error *notice)
{
    cruxel_job *job = owner;
    cx_lock(&job->sink_lock);
    if (!job->halted && job->sink.notice)
        job->sink.notice(job->sink.user, source_name, notice);
    cx_unlock(&job->sink_lock);
}

void cx_job_count(cruxel_job *job, const cx_tally *tally)
{
    cx_lock(&job->sink_lock);
    if (!job->halted)
        cx_tally_add(&job->done.tally, tally);
    cx_unlock(&job->sink_lock);
}

bool cx_job_progress(cruxel_job *job, uint64_t solutions, double share)
{
    double now = cx_seconds();
    cx_lock(&job->sink_lock);
    bool due = !job->halted && now >= job->last_report + SECONDS_BETWEEN_REPORTS;
    if (due)
        job->last_report = now;
    if (due && job->sink.progress) {
        cruxel_progress progress = {
            .solutions = solutions, .share = share, .seconds = now - job->started};
        for (size_t i = 0; i < CX_COUNT_OF(job->done.tally.statuses); i++)
            progress.puzzles += job->done.tally.statuses[i];
        job->sink.progress(job->sink.user, &progress);
    }
    cx_unlock(&job->sink_lock);
    return due;
}
