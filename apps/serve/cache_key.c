/* Requests that differ only in spelling, spacing or the order of options get the same key. */
#include <string.h>

#include "serve/work.h"

static void note_notice(void *normal, const char *source_name, const cruxel_error *notice)
{
    (void)source_name;
    (void)notice;
    ((bytes *)normal)->failed = true;
}

/* The puzzles as cruxel writes them. Fails if reading them had anything to say of their text. */
static bool normalise(task *work, bytes *normal)
{
    cruxel_error error;
    cruxel_options *options = request_options(&work->asked, "convert", &error);
    cruxel_job *job = options ? cruxel_job_new("convert", options, NULL) : NULL;
    cruxel_sink sink = {.user = normal, .write = bytes_write, .notice = note_notice};
    task_set_job(work, job);
    bool read =
        job &&
        cruxel_job_add_text(job, "input", work->asked.input, work->asked.input_size) == CRUXEL_OK &&
        cruxel_job_run(job, &sink, NULL) == CRUXEL_OK;
    task_set_job(work, NULL);
    cruxel_job_free(job);
    cruxel_options_free(options);
    return read && !normal->failed;
}

static void digest_text(digester *state, const char *text)
{
    digest_field(state, text, strlen(text));
}

static void digest_input(digester *state, task *work)
{
    bytes normal = {0};
    bool normalised = reads_puzzles(work->verb) && normalise(work, &normal);
    digest_text(state, normalised ? "normal" : "as typed");
    if (normalised)
        digest_field(state, normal.data, normal.size);
    else
        digest_field(state, work->asked.input, work->asked.input_size);
    digest_text(state, work->asked.attempt ? work->asked.attempt : "");
    bytes_free(&normal);
}

void find_cache_key(task *work)
{
    const request *asked = &work->asked;
    bool random = strcmp(work->verb, "generate") == 0 && !request_value(asked, "seed");
    work->cacheable = !random && !request_value(asked, "improve") && !gives_file(work->verb);
    if (!work->cacheable)
        return;

    digester state;
    sha256_init(&state);
    digest_text(&state, cruxel_version());
    digest_text(&state, work->verb);
    digest_text(&state, work->streams ? NDJSON_TYPE : JSON_TYPE);
    digest_input(&state, work);
    for (size_t i = 0; i < asked->setting_count; i++) {
        digest_text(&state, asked->settings[i].option->name);
        digest_text(&state, asked->settings[i].text);
    }
    work->key = digest_end(&state);
}
