/* The public calls that read, describe and write one puzzle. */
#include "api/input/reader.h"
#include "api/job.h"
#include "api/library/collector.h"
#include "api/registry.h"

const char *cruxel_kind_at(size_t index)
{
    return cx_kind_at(index) ? cx_kind_at(index)->name : NULL;
}

cruxel_notation cruxel_notation_at(size_t index)
{
    const cx_kind *kind = cx_kind_at(index);
    return kind ? (cruxel_notation){kind->name, kind->notation, kind->example}
                : (cruxel_notation){0};
}

static void note_warning(void *puzzle, const char *file_name, const cx_error *warning)
{
    (void)file_name;
    (void)warning;
    ((cruxel_puzzle *)puzzle)->drew_warnings = true;
}

static bool read_one(cx_span bytes, cruxel_puzzle *read, cx_context *context)
{
    cx_input input = {.name = "puzzle", .bytes = bytes};
    cx_reader reader;
    cx_reader_open(&reader, &input, 1);
    cx_batch batch = {0};
    context->warnings = (cx_warnings){note_warning, read};
    if (cx_reader_take(&reader, 1, &batch, context)) {
        read->puzzle = cx_batch_parse(&batch, 0, context);
        read->line = cx_batch_line(&batch, 0);
    }
    if (read->puzzle && cx_reader_take(&reader, 1, &batch, context))
        (void)cx_fail_as(&context->error, CRUXEL_CODE_BAD_USAGE,
                         ((cx_place){cx_batch_line(&batch, 0), 1}),
                         "a second puzzle starts here; a job reads many");
    cx_batch_free(&batch);
    cx_reader_close(&reader);
    return read->puzzle && context->error.status == CRUXEL_OK;
}

cruxel_puzzle *cruxel_puzzle_parse(const void *data, size_t size, const cruxel_options *options,
                                   cruxel_error *error)
{
    cx_engine engine;
    cx_engine_open(&engine, options);
    cx_context *context = &engine.space.context;
    cruxel_puzzle read = {0};
    bool is_read = read_one((cx_span){size > 0 ? data : "", size}, &read, context);
    cruxel_puzzle *puzzle = cx_hand_over(context, is_read ? &read : NULL, sizeof read, error);
    cx_engine_close(&engine);
    return puzzle;
}

void cruxel_puzzle_free(cruxel_puzzle *puzzle)
{
    cruxel_free(puzzle);
}

const char *cruxel_puzzle_kind(const cruxel_puzzle *puzzle)
{
    return puzzle->puzzle->kind->name;
}

cruxel_status cruxel_job_add_puzzle(cruxel_job *job, const char *name, const cruxel_puzzle *puzzle)
{
    return cx_job_add_input(
        job, (cx_input){.name = name, .puzzle = puzzle->puzzle, .line = puzzle->line});
}

char *cruxel_puzzle_write(const cruxel_puzzle *puzzle, const char *format, size_t *size,
                          cruxel_error *error)
{
    cruxel_options options = {0};
    cx_options_init(&options.values);
    options.values.to = strcmp(format, "line") == 0 ? "tsv" : format;
    cruxel_job *job = cruxel_job_new("convert", &options, error);
    if (!job)
        return NULL;
    cruxel_job_add_puzzle(job, "puzzle", puzzle);
    cx_collector kept = {0};
    cruxel_sink sink = cx_collector_sink(&kept);
    cx_error outcome;
    bool ran = cruxel_job_run(job, &sink, &outcome) == CRUXEL_OK;
    if (size)
        *size = kept.output.size;
    char *file = ran && !kept.notices.failed ? cx_hand_over_text(&kept.output) : NULL;
    if (!file && (ran || kept.output.failed))
        (void)cx_fail_memory(&outcome);
    if (error)
        *error =
            file && kept.notices.size > 0 ? *CX_BUFFER_ITEMS(&kept.notices, cx_error) : outcome;
    cx_collector_free(&kept);
    cruxel_job_free(job);
    return file;
}
