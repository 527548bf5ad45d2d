/* Prints through the cruxel-print program, so that the server neither links nor trusts cairo. */
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/console.h"
#include "common/platform.h"
#include "common/print_request.h"
#include "serve/work.h"

enum {
    MOST_FILES = 20,
    MOST_NOTICES = 10,
    SPARE_DESCRIPTORS = 100, /* ours lie above the numbers that the child gets them as */
    POLL_MICROSECONDS = 2000,
};

/* Everything goes through scratch files: files[n] becomes the child's descriptor n. */
typedef struct child_process {
    int files[MOST_FILES];
    size_t file_count;
    char program[PATH_MAX];
    char paths[MOST_FILES][32];
    char *arguments[MOST_FILES + 2];
} child_process;

static bool add_file(child_process *child, const void *data, size_t size)
{
    int first = child->file_count < MOST_FILES ? open_scratch_file() : -1;
    int file = first < 0 ? -1 : fcntl(first, F_DUPFD_CLOEXEC, SPARE_DESCRIPTORS);
    if (first >= 0)
        close(first);
    if (file < 0)
        return false;
    child->files[child->file_count++] = file;
    return size == 0 || pwrite(file, data, size, 0) == (ssize_t)size;
}

static bool add_list(child_process *child, const word_list *list, size_t index)
{
    if (index == MOST_FILES)
        return false;
    char *path = child->arguments[1 + index] = child->paths[index];
    (void)snprintf(path, sizeof *child->paths, list->data ? "/dev/fd/%zu" : "builtin",
                   child->file_count);
    return !list->data || add_file(child, list->data, list->size);
}

static bool prepare(child_process *child, const server_task *task)
{
    static char name[] = PRINT_REQUEST_NAME;
    child->arguments[0] = name;
    bool ready = path_beside_program("cruxel-print", child->program, sizeof child->program) &&
                 add_file(child, task->body.data, task->body.size);
    while (ready && child->file_count <= PRINT_NOTICE_DESCRIPTOR)
        ready = add_file(child, NULL, 0);
    for (size_t i = 0; ready && i < task->request.list_count; i++)
        ready = add_list(child, task->request.lists[i], i);
    return ready;
}

/* The child's wait status, or -1. It is killed if the task is halted. */
static int run_child(const child_process *child, server_task *task)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    bool ready = true;
    for (size_t i = 0; i < child->file_count; i++)
        ready &= posix_spawn_file_actions_adddup2(&actions, child->files[i], (int)i) == 0;
    pid_t id;
    ready = ready &&
            posix_spawn(&id, child->program, &actions, NULL, child->arguments, environment()) == 0;
    posix_spawn_file_actions_destroy(&actions);

    int status = -1;
    while (ready && waitpid(id, &status, WNOHANG) == 0) {
        if (task_halted(task) != HALT_NONE)
            kill(id, SIGKILL);
        usleep(POLL_MICROSECONDS);
    }
    return status;
}

static bool read_back(int file, bytes *contents)
{
    return lseek(file, 0, SEEK_SET) == 0 && bytes_read(contents, file);
}

static void write_reply(server_task *task, const child_process *child, bool printed)
{
    json_t *notices = json_array();
    app_notice notice, fault = {.status = CRUXEL_OK};
    for (off_t at = 0;
         pread(child->files[PRINT_NOTICE_DESCRIPTOR], &notice, sizeof notice, at) == sizeof notice;
         at += (off_t)sizeof notice) {
        if (fault.status == CRUXEL_OK)
            fault = notice;
        if (json_array_size(notices) < MOST_NOTICES || notice.page_count > 0)
            json_array_append_new(notices, json_of_notice("message", &notice));
    }

    const char *ending = request_value(&task->request, "to");
    http_reply *reply = &task->reply;
    *reply = (http_reply){.status = HTTP_OK, .type = media_type_of(ending ? ending : "pdf")};
    if (json_array_size(notices) > 0)
        bytes_json(&reply->notices, json_incref(notices));
    if (!printed && fault.status == CRUXEL_OK)
        reply_refuse(reply, HTTP_SERVER_FAULT, "server-error", "nothing was printed");
    else if (!printed)
        reply_refuse_with(reply, HTTP_UNPROCESSABLE, &fault);
    else if (!read_back(child->files[STDOUT_FILENO], &reply->body))
        reply_out_of_memory(reply);
    json_decref(notices);
}

void work_on_print(server_task *task)
{
    child_process child = {0};
    int status = prepare(&child, task) ? run_child(&child, task) : -1;
    if (status != -1 && WIFEXITED(status) && WEXITSTATUS(status) <= EXIT_TIMEOUT)
        write_reply(task, &child, WEXITSTATUS(status) == 0);
    else if (!refuse_if_halted(task))
        reply_refuse(&task->reply, HTTP_SERVER_FAULT, "server-error",
                     "the server could not run cruxel-print");

    for (size_t i = 0; i < child.file_count; i++)
        close(child.files[i]);
}
