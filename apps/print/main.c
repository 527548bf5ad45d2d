/*
 * cruxel-print, which `cruxel print` executes with the rest of its command line, and the server
 * with a request.
 */
#include <stdlib.h>
#include <string.h>

#include "common/command.h"
#include "common/console.h"
#include "common/print_command.h"
#include "common/print_request.h"
#include "print/export.h"
#include "print/report.h"

typedef struct list_supply {
    char **paths; /* ends with NULL */
    loaded_file *files;
    size_t count;
} list_supply;

/* The server read the same request, so the lists are asked for in the order in which it met them.
 */
static cruxel_file *next_list(void *user, const char *name)
{
    (void)name;
    list_supply *lists = user;
    const char *path = lists->paths[lists->count];
    if (!path)
        return NULL;
    loaded_file *loaded = &lists->files[lists->count++];
    if (strcmp(path, "builtin") == 0)
        loaded->file = cruxel_file_builtin_words();
    else if (load_file(path, loaded))
        loaded->file = cruxel_file_new("the word list", loaded->bytes, loaded->size);
    return loaded->file;
}

static bool print_request(const loaded_file *body, list_supply *lists)
{
    cruxel_error error;
    cruxel_request_host host = {.verb = "print", .find_file = next_list, .user = lists};
    cruxel_request *request = cruxel_request_parse(body->bytes, body->size, &host, &error);
    if (!request)
        return report_error(&error);
    const cruxel_options *options = cruxel_request_options(request);
    size_t size;
    const void *puzzles = cruxel_request_input(request, &size);
    export_settings settings;
    cruxel_book *book = export_settings_read(&settings, options, "pdf") ? open_book(options) : NULL;
    bool printed = book &&
                   cruxel_book_add_text(book, "input", puzzles, size,
                                        &(cruxel_sink){.notice = report_notice}) == CRUXEL_OK &&
                   export_book(book, &settings);
    cruxel_book_free(book);
    cruxel_request_free(request);
    return printed;
}

static int run_request(int count, char **paths)
{
    report_to_descriptor(PRINT_NOTICE_DESCRIPTOR);
    loaded_file body = {0};
    list_supply lists = {.paths = paths, .files = calloc((size_t)count + 1, sizeof *lists.files)};
    bool printed = lists.files && load_file("-", &body) && print_request(&body, &lists);
    for (size_t i = 0; i < lists.count; i++)
        unload_file(&lists.files[i]);
    free(lists.files);
    unload_file(&body);
    return printed ? 0 : EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    prepare_process();
    return strcmp(argv[0], PRINT_REQUEST_NAME) == 0 ? run_request(argc - 1, argv + 1)
                                                    : run_print_command(argc - 1, argv + 1);
}
