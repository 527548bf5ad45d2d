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

static bool holds_words(server_task *task, word_list *list, json_t *notices)
{
    cruxel_error error = {.status = CRUXEL_NO_MEMORY, .message = "out of memory"};
    cruxel_options *options = cruxel_options_new();
    bool ready = options &&
                 cruxel_options_attach(options, "words", list->file, &error) == CRUXEL_OK &&
                 cruxel_options_set(options, "limit", "1", &error) == CRUXEL_OK;
    cruxel_job *job = ready ? cruxel_job_new("words", options, &error) : NULL;
    task_set_job(task, job);
    bool read = job && cruxel_job_add_text(job, "pattern", "*", 1) == CRUXEL_OK &&
                cruxel_job_run(job, &(cruxel_sink){notices, drop_output, keep_warning, NULL},
                               &error) == CRUXEL_OK;
    task_set_job(task, NULL);
    if (!read && !refuse_if_halted(task))
        reply_refuse_for(&task->reply, &error);
    else if (read && cruxel_job_tally(job, CRUXEL_OK) == 0)
        read = reply_refuse(&task->reply, HTTP_UNPROCESSABLE, "bad-input", "the list has no words");
    cruxel_job_free(job);
    cruxel_options_free(options);
    return read;
}

static bool unwrap(server_task *task)
{
    if (task->body.size == 0 || task->body.data[0] != '{')
        return true;
    if (!request_parse(&task->request, UPLOAD_VERB, &task->body, task->shared->lists, &task->reply))
        return false;
    size_t size;
    const void *list = cruxel_request_input(task->request.parsed, &size);
    task->body.size = 0;
    bytes_add(&task->body, list, size);
    return true;
}

void work_on_upload(server_task *task)
{
    if (!unwrap(task))
        return;
    word_list *list = word_lists_add(task->shared->lists, &task->body);
    if (!list) {
        reply_out_of_memory(&task->reply);
        return;
    }
    json_t *notices = json_array();
    if (holds_words(task, list, notices)) {
        task->reply.status = HTTP_OK;
        task->reply.type = JSON_TYPE;
        bytes_json(&task->reply.body,
                   json_pack("{sssO}", "hash", list->hash.hex, "notices", notices));
        bytes_text(&task->reply.body, "\n");
    }
    json_decref(notices);
    word_lists_release(task->shared->lists, list);
}
