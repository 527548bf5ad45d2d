/* Takes a word list, as the body itself or as its "input", and reads it once to find any fault. */
#include "serve/work.h"

static bool drop_output(void *user, const char *data, size_t size)
{
    (void)user;
    (void)data;
    (void)size;
    return true;
}

static void keep_warning(void *notices, const char *source_name, const cruxel_error *notice)
{
    (void)source_name;
    if (notice->status == CRUXEL_OK)
        json_array_append_new(notices, json_of_error("message", notice));
}

static bool holds_words(task *work, word_list *list, json_t *notices)
{
    cruxel_error error = {.status = CRUXEL_NO_MEMORY, .message = "out of memory"};
    cruxel_options *options = cruxel_options_new();
    bool ready = options &&
                 cruxel_options_attach(options, "words", list->file, &error) == CRUXEL_OK &&
                 cruxel_options_set(options, "limit", "1", &error) == CRUXEL_OK;
    cruxel_job *job = ready ? cruxel_job_new("words", options, &error) : NULL;
    task_set_job(work, job);
    bool read = job && cruxel_job_add_text(job, "pattern", "*", 1) == CRUXEL_OK &&
                cruxel_job_run(job, &(cruxel_sink){notices, drop_output, keep_warning, NULL},
                               &error) == CRUXEL_OK;
    task_set_job(work, NULL);
    if (!read && !refuse_if_halted(work))
        reply_refuse_for(&work->answer, &error);
    else if (read && cruxel_job_tally(job, CRUXEL_OK) == 0)
        read =
            reply_refuse(&work->answer, HTTP_UNPROCESSABLE, "bad-input", "the list has no words");
    cruxel_job_free(job);
    cruxel_options_free(options);
    return read;
}

static bool unwrap(task *work)
{
    if (work->body.size == 0 || work->body.data[0] != '{')
        return true;
    if (!request_parse(&work->asked, UPLOAD_VERB, &work->body, work->shared->lists, &work->answer))
        return false;
    work->body.size = 0;
    bytes_add(&work->body, work->asked.input, work->asked.input_size);
    return true;
}

void work_on_upload(task *work)
{
    if (!unwrap(work))
        return;
    word_list *list = shelf_add(work->shared->lists, &work->body);
    if (!list) {
        reply_out_of_memory(&work->answer);
        return;
    }
    json_t *notices = json_array();
    if (holds_words(work, list, notices)) {
        work->answer.code = HTTP_OK;
        work->answer.type = JSON_TYPE;
        bytes_json(&work->answer.body,
                   json_pack("{sssO}", "hash", list->hash.hex, "notices", notices));
        bytes_text(&work->answer.body, "\n");
    }
    json_decref(notices);
    shelf_release(work->shared->lists, list);
}
