/* Printing from a command line. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/command.h"
#include "common/console.h"
#include "common/help.h"
#include "common/inputs.h"
#include "common/personal.h"
#include "common/print_command.h"
#include "print/book_files.h"
#include "print/export.h"
#include "print/report.h"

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
    (void)snprintf(cores, sizeof cores, "%d", core_count() < 256 ? core_count() : 256);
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
    if (code == 0 && !export_book(book, &settings))
        code = EXIT_BAD_INPUT;
    inputs_free(&inputs);
    cruxel_book_free(book);
    book_files_free(&files);
    return code;
}

int run_print_command(int count, char **words)
{
    command line;
    int code = EXIT_BAD_INPUT;
    if (command_parse(&line, "print", count, words) && choose_threads(&line) &&
        use_personal_list(&line))
        code = !line.wants_help           ? print_inputs(&line)
               : print_verb_help("print") ? 0
                                          : EXIT_BAD_INPUT;
    command_free(&line);
    return code;
}
