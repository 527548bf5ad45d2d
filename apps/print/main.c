/* cruxel-print, which `cruxel print` executes with the rest of its command line. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/command.h"
#include "common/console.h"
#include "common/help.h"
#include "common/inputs.h"
#include "common/personal.h"
#include "common/print_request.h"
#include "print/book_files.h"
#include "print/export.h"
#include "print/report.h"

static const cruxel_sink notices = {.notice = report_notice};

static bool print_book(cruxel_book *book, const export_settings *settings)
{
    cruxel_book_check_options(book, &notices);
    return export_book(book, settings);
}

static cruxel_book *open_book(const cruxel_options *options)
{
    cruxel_error error;
    cruxel_book *book = cruxel_book_new(options, &error);
    if (!book)
        report_error(&error);
    return book;
}

/* ---- From a command line ---- */

/* Reads every input even after a fault, so that one run reports them all. Returns an exit code. */
static int add_inputs(cruxel_book *book, const input_list *inputs, book_files *files)
{
    cruxel_sink sink = {.notice = report_notice,
                        .progress = is_terminal(STDERR_FILENO) ? show_progress : NULL};
    cruxel_book_find_files(book, find_book_file, files);
    bool bad = false, late = false, refused = false;
    for (size_t i = 0; i < inputs->count; i++) {
        input *in = &inputs->items[i];
        files->book_path = in->path;
        cruxel_status status =
            in->text ? cruxel_book_add_text(book, in->name, in->text, strlen(in->text), &sink)
                     : cruxel_book_add_stream(book, in->name, read_input, in, &sink);
        clear_progress();
        if (status == CRUXEL_NONE || status == CRUXEL_MULTIPLE || status == CRUXEL_INCOMPLETE)
            refused = true;
        else if (status == CRUXEL_TIMEOUT)
            late = true;
        else if (status != CRUXEL_OK)
            bad = true;
    }
    if (bad || late || refused)
        complain("nothing was printed");
    return bad ? EXIT_BAD_INPUT : late ? EXIT_TIMEOUT : refused ? EXIT_NO : 0;
}

/* A book file's puzzles are made on every core. */
static bool choose_threads(command *line)
{
    char cores[16];
    (void)snprintf(cores, sizeof cores, "%u", MIN(g_get_num_processors(), 256));
    return cruxel_options_get(line->options, "threads") || command_set(line, "threads", cores);
}

static int print_inputs(const command *line)
{
    export_settings settings;
    cruxel_book *book =
        export_settings_read(&settings, line->options, NULL) ? open_book(line->options) : NULL;
    if (!book)
        return EXIT_BAD_INPUT;
    input_list inputs;
    book_files files = {0};
    int code = EXIT_BAD_INPUT;
    if (inputs_find(&inputs, line->arguments, line->argument_count))
        code = add_inputs(book, &inputs, &files);
    if (code == 0 && !print_book(book, &settings))
        code = EXIT_BAD_INPUT;
    inputs_free(&inputs);
    cruxel_book_free(book);
    book_files_free(&files);
    return code;
}

static int run_command(int count, char **words)
{
    command line;
    int code = EXIT_BAD_INPUT;
    if (command_parse(&line, "print", count, words) && choose_threads(&line) &&
        use_personal_list(&line)) {
        if (line.wants_help)
            print_verb_help("print");
        code = line.wants_help ? 0 : print_inputs(&line);
    }
    command_free(&line);
    return code;
}

/* ---- From the server's request ---- */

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
                   cruxel_book_add_text(book, "input", puzzles, size, &notices) == CRUXEL_OK &&
                   print_book(book, &settings);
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
    /* A file that outgrows its limit becomes a failed write, which leaves nothing behind. */
    (void)signal(SIGXFSZ, SIG_IGN);
    return strcmp(argv[0], PRINT_REQUEST_NAME) == 0 ? run_request(argc - 1, argv + 1)
                                                    : run_command(argc - 1, argv + 1);
}
