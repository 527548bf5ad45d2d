/* Prints through the cruxel-print program, so that the server neither links nor trusts cairo. */
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/console.h"
#include "common/system.h"
#include "serve/work.h"

enum {
    MOST_FILES = 16,
    SPARE_DESCRIPTORS = 100, /* ours lie above the numbers that the child gets them as */
    POLL_MICROSECONDS = 2000,
};

/* Everything goes through files in memory: files[n] becomes the child's descriptor n. */
typedef struct child {
    int files[MOST_FILES];
    size_t file_count;
    char program[PATH_MAX];
    char *arguments[MOST_SETTINGS + 3]; /* the program, then options that are allocated */
    size_t argument_count;
} child;

static bool add_file(child *press, const void *data, size_t size)
{
    int first = press->file_count < MOST_FILES ? memfd_create("cruxel", MFD_CLOEXEC) : -1;
    int file = first < 0 ? -1 : fcntl(first, F_DUPFD_CLOEXEC, SPARE_DESCRIPTORS);
    if (first >= 0)
        close(first);
    if (file < 0)
        return false;
    press->files[press->file_count++] = file;
    return size == 0 || pwrite(file, data, size, 0) == (ssize_t)size;
}

static bool add_argument(child *press, const char *option, const char *value)
{
    char *argument;
    if (asprintf(&argument, "--%s=%s", option, value) < 0)
        return false;
    press->arguments[press->argument_count++] = argument;
    return true;
}

static bool add_setting(child *press, const setting *given)
{
    if (!given->list)
        return add_argument(press, given->option->name, given->text);
    if (!given->list->data)
        return add_argument(press, given->option->name, given->list->name);
    char path[32];
    (void)snprintf(path, sizeof path, "/dev/fd/%zu", press->file_count);
    return add_file(press, given->list->data, given->list->size) &&
           add_argument(press, given->option->name, path);
}

static bool prepare(child *press, const request *asked)
{
    if (!path_beside_program("cruxel-print", press->program, sizeof press->program))
        return false;
    press->arguments[press->argument_count++] = press->program;
    bool ready = add_argument(press, "to", "pdf") &&
                 add_file(press, asked->input, asked->input_size) && add_file(press, NULL, 0) &&
                 add_file(press, NULL, 0);
    for (size_t i = 0; ready && i < asked->setting_count; i++)
        ready = add_setting(press, &asked->settings[i]);
    return ready;
}

/* The child's wait status, or -1. It is killed if the task is halted. */
static int run_child(const child *press, task *work)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    bool ready = true;
    for (size_t i = 0; i < press->file_count; i++)
        ready &= posix_spawn_file_actions_adddup2(&actions, press->files[i], (int)i) == 0;
    pid_t id;
    ready = ready &&
            posix_spawn(&id, press->arguments[0], &actions, NULL, press->arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);

    int status = -1;
    while (ready && waitpid(id, &status, WNOHANG) == 0) {
        if (task_halted(work) != HALT_NONE)
            kill(id, SIGKILL);
        usleep(POLL_MICROSECONDS);
    }
    return status;
}

static bool read_back(int file, bytes *contents)
{
    return lseek(file, 0, SEEK_SET) == 0 && bytes_read(contents, file);
}

/* A line of the child's standard error: "<stdin>:LINE:COLUMN: text", or "NAME: text". */
static app_notice read_notice(const char *line)
{
    app_notice notice = {.status = CRUXEL_INVALID, .code = "bad-input"};
    char *rest = strchr(line, ':');
    if (rest && rest[1] != ' ') {
        notice.line = strtoull(rest + 1, &rest, 10);
        notice.column = *rest == ':' ? strtoull(rest + 1, &rest, 10) : 0;
    }
    const char *text = rest && rest[0] == ':' && rest[1] == ' ' ? rest + 2 : line;
    if (strncmp(text, "warning: ", strlen("warning: ")) == 0) {
        notice.status = CRUXEL_OK;
        strcpy(notice.code, "warning");
        text += strlen("warning: ");
    }
    (void)snprintf(notice.message, sizeof notice.message, "%s", text);
    return notice;
}

static void write_reply(task *work, const child *press, bool printed)
{
    enum {
        MOST_NOTICES = 10
    };
    bytes said = {0};
    json_t *notices = json_array();
    app_notice fault = {.code = "server-error", .message = "nothing was printed"};
    bytes_text(&said, "");
    char *rest = read_back(press->files[STDERR_FILENO], &said) ? said.data : NULL;
    for (char *line; (line = strsep(&rest, "\n")) != NULL && line[0] != '\0';) {
        app_notice notice = read_notice(line);
        if (notice.status != CRUXEL_OK && fault.status == CRUXEL_OK)
            fault = notice;
        if (json_array_size(notices) < MOST_NOTICES)
            json_array_append_new(notices, json_of_notice("message", &notice));
    }

    const char *ending = request_value(&work->asked, "to");
    reply *answer = &work->answer;
    *answer = (reply){.code = HTTP_OK, .type = media_type_of(ending ? ending : "pdf")};
    if (json_array_size(notices) > 0)
        bytes_json(&answer->notices, json_incref(notices));
    if (!printed)
        reply_refuse_with(answer, HTTP_UNPROCESSABLE, &fault);
    else if (!read_back(press->files[STDOUT_FILENO], &answer->body))
        reply_out_of_memory(answer);
    json_decref(notices);
    bytes_free(&said);
}

void work_on_print(task *work)
{
    child press = {0};
    int status = prepare(&press, &work->asked) ? run_child(&press, work) : -1;
    if (status != -1 && WIFEXITED(status) && WEXITSTATUS(status) <= EXIT_TIMEOUT)
        write_reply(work, &press, WEXITSTATUS(status) == 0);
    else if (!refuse_if_halted(work))
        reply_refuse(&work->answer, HTTP_SERVER_FAULT, "server-error",
                     "the server could not run cruxel-print");

    for (size_t i = 0; i < press.file_count; i++)
        close(press.files[i]);
    for (size_t i = 1; i < press.argument_count; i++)
        free(press.arguments[i]);
}
