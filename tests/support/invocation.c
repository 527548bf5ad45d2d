/* Nothing here calls malloc by name, so a test that fails allocations fails only the library's. */
#include "support/invocation.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/budget.h"
#include "base/compiler.h"

enum {
    MOST_FILES = 8,
    LONGEST_SETTING = 512,
};

typedef struct runner {
    const invocation *task;
    outcome *result;
    FILE *output, *notices;
    cruxel_options *options;
    cruxel_file *files[MOST_FILES];
    size_t file_count;
    cruxel_job *job;
    cruxel_sink sink;
    cx_span unread;
    double deadline;
} runner;

static bool note_status(runner *run, cruxel_status status)
{
    if (status != CRUXEL_OK)
        run->result->error.status = status;
    return status == CRUXEL_OK;
}

static bool attach(runner *run, const char *name, const char *value)
{
    if (run->file_count == MOST_FILES)
        return true;
    const invocation *task = run->task;
    cx_span bytes =
        task->words && strcmp(name, "words") == 0 ? cx_span_of(task->words) : task->file;
    cruxel_file *file = strcmp(value, "builtin") == 0
                            ? cruxel_file_builtin_words()
                            : cruxel_file_new(name, bytes.data, bytes.size);
    run->files[run->file_count++] = file;
    return note_status(run, file ? cruxel_options_attach(run->options, name, file, NULL)
                                 : CRUXEL_NO_MEMORY);
}

static bool apply(runner *run, cx_span settings)
{
    for (cx_span line; cx_next_line(&settings, &line);) {
        char name[LONGEST_SETTING];
        (void)snprintf(name, sizeof name, "%.*s", CX_SPAN_ARGS(line));
        char *value = strchr(name, '=');
        if (!value)
            continue;
        *value++ = '\0';
        const cruxel_option_info *option = cruxel_option_find(name);
        if (!option || !cruxel_verb_takes(run->task->verb, option))
            continue;
        if (option->type == CRUXEL_OPTION_FILES
                ? !attach(run, option->name, value)
                : cruxel_options_set(run->options, name, value, &run->result->error) != CRUXEL_OK)
            return false;
    }
    return true;
}

static bool is_in_time(runner *run)
{
    if (run->task->seconds == 0 || cx_seconds() < run->deadline)
        return true;
    run->result->cut_short = true;
    if (run->job)
        cruxel_job_cancel(run->job);
    return false;
}

static bool take_output(void *user, const char *bytes, size_t size)
{
    runner *run = user;
    is_in_time(run);
    return fwrite(bytes, 1, size, run->output) == size;
}

static void take_notice(void *user, const char *source_name, const cruxel_error *notice)
{
    (void)source_name;
    runner *run = user;
    (void)fprintf(run->notices, "%s: %s\n", cruxel_status_name(notice->status), notice->message);
}

static void take_progress(void *user, const cruxel_progress *progress)
{
    (void)progress;
    is_in_time(user);
}

static ptrdiff_t read_piece(void *source, char *bytes, size_t capacity, int wait_ms)
{
    (void)wait_ms;
    runner *run = source;
    size_t size = CX_MIN(CX_MIN(capacity, run->task->piece), run->unread.size);
    memcpy(bytes, run->unread.data, size);
    run->unread = cx_span_after(run->unread, size);
    return (ptrdiff_t)size;
}

static bool drop_state(void *user, const char *state, size_t size)
{
    (void)user, (void)state, (void)size;
    return true;
}

static bool resume(runner *run)
{
    cx_span state = run->task->state;
    uint64_t written;
    return !state.data ||
           (note_status(run, cruxel_job_save_to(run->job, drop_state, NULL)) &&
            (state.size == 0 || cruxel_job_resume(run->job, state.data, state.size, &written,
                                                  &run->result->error) == CRUXEL_OK));
}

static void run_job(runner *run)
{
    const invocation *task = run->task;
    outcome *result = run->result;
    run->job = cruxel_job_new(task->verb, run->options, &result->error);
    if (!run->job)
        return;
    for (size_t i = 0; i < CX_COUNT_OF(task->inputs); i++) {
        if (i == 0 && task->piece > 0)
            cruxel_job_add_stream(run->job, "input", read_piece, run);
        else if (task->inputs[i].data)
            cruxel_job_add_text(run->job, "input", task->inputs[i].data, task->inputs[i].size);
    }
    if (resume(run))
        cruxel_job_run(run->job, &run->sink, &result->error);
    for (cruxel_status status = CRUXEL_OK; status <= CRUXEL_IO_ERROR; status++)
        result->tally[status] = cruxel_job_tally(run->job, status);
    cruxel_job_free(run->job);
}

static bool take_page(void *user, const cruxel_page *page)
{
    runner *run = user;
    return note_status(run, cruxel_page_write_svg(page, NULL, &run->sink)) && is_in_time(run);
}

static void print_book(runner *run)
{
    cx_span input = run->task->inputs[0];
    cruxel_book *book = cruxel_book_new(run->options, &run->result->error);
    if (book &&
        note_status(run, cruxel_book_add_text(book, "input", input.data, input.size, &run->sink))) {
        cruxel_error error;
        cruxel_printer printer = {.user = run, .page = take_page};
        cruxel_status status = cruxel_book_print(book, &printer, &error);
        if (status != CRUXEL_OK && status != CRUXEL_IO_ERROR)
            run->result->error = error;
    }
    cruxel_book_free(book);
}

outcome invocation_run(const invocation *task)
{
    outcome result = {0};
    runner run = {.task = task,
                  .result = &result,
                  .output = open_memstream(&result.output, &result.size),
                  .notices = open_memstream(&result.notices, &result.notices_size),
                  .options = cruxel_options_new(),
                  .sink = {&run, take_output, take_notice, take_progress},
                  .unread = task->inputs[0],
                  .deadline = cx_seconds() + task->seconds};
    if (!run.output || !run.notices)
        abort();
    if (note_status(&run, run.options ? CRUXEL_OK : CRUXEL_NO_MEMORY) &&
        apply(&run, task->settings[0]) && apply(&run, task->settings[1]))
        (strcmp(task->verb, "print") == 0 ? print_book : run_job)(&run);
    result.cut_short |= result.error.status == CRUXEL_TIMEOUT || result.tally[CRUXEL_TIMEOUT] > 0;

    cruxel_options_free(run.options);
    for (size_t i = 0; i < run.file_count; i++)
        cruxel_file_free(run.files[i]);
    (void)fclose(run.output);
    (void)fclose(run.notices);
    return result;
}

void outcome_free(outcome *result)
{
    free(result->output);
    free(result->notices);
}
