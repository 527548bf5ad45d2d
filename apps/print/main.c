/* cruxel-print, which `cruxel print` executes with the rest of its command line. */
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/command.h"
#include "common/console.h"
#include "common/help.h"
#include "common/inputs.h"
#include "print/press.h"

static bool choose_format(print_order *order, const char *to)
{
    static const char *const names[] = {[PRINT_PDF] = "pdf", "svg", "png"};
    if (!order->path && (!to || isatty(STDOUT_FILENO)))
        return complain("name the file to print to, as in -o puzzle.pdf; or pipe --to pdf, svg or "
                        "png to another program");
    const char *given = to ? to : order->path;
    const char *dot = strrchr(given, '.');
    const char *ending = dot ? dot + 1 : to ? to : "";
    for (order->format = PRINT_PDF; order->format <= PRINT_PNG; order->format++) {
        if (strcasecmp(ending, names[order->format]) == 0)
            return true;
    }
    return complain("cannot print to '%s'; %s", given,
                    to ? "--to takes pdf, svg or png" : "end the name in .pdf, .svg or .png");
}

static bool read_order(const command *line, print_order *order)
{
    const char *path = cruxel_options_get(line->options, "output");
    *order = (print_order){.path = command_has(line, "output", "-") ? NULL : path,
                           .only_page = (size_t)command_number(line, "page"),
                           .dpi = (int)command_number(line, "dpi"),
                           .font = cruxel_options_get(line->options, "font"),
                           .title = cruxel_options_get(line->options, "title")};
    return choose_format(order, cruxel_options_get(line->options, "to"));
}

/* Reads every input even after a fault, so that one run reports them all. Returns an exit code. */
static int add_inputs(cruxel_book *book, const input_list *inputs)
{
    cruxel_sink sink = {.notice = show_notice};
    bool bad = false, late = false, refused = false;
    for (size_t i = 0; i < inputs->count; i++) {
        input *in = &inputs->items[i];
        cruxel_status status =
            in->text ? cruxel_book_add_text(book, in->name, in->text, strlen(in->text), &sink)
                     : cruxel_book_add_stream(book, in->name, read_input, in, &sink);
        if (status == CRUXEL_NONE || status == CRUXEL_MULTIPLE)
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

static int print(const command *line)
{
    print_order order;
    if (!read_order(line, &order))
        return EXIT_BAD_INPUT;
    cruxel_error error;
    cruxel_book *book = cruxel_book_new(line->options, &error);
    if (!book) {
        complain("%s", error.message);
        return EXIT_BAD_INPUT;
    }

    input_list inputs;
    int code = EXIT_BAD_INPUT;
    if (inputs_find(&inputs, line->arguments, line->argument_count))
        code = add_inputs(book, &inputs);
    if (code == 0 && !press_print(book, &order))
        code = EXIT_BAD_INPUT;
    inputs_free(&inputs);
    cruxel_book_free(book);
    return code;
}

int main(int argc, char **argv)
{
    /* A file that outgrows its limit becomes a failed write, which leaves nothing behind. */
    (void)signal(SIGXFSZ, SIG_IGN);

    command line;
    int code = EXIT_BAD_INPUT;
    if (command_parse(&line, "print", argc - 1, argv + 1)) {
        if (line.wants_help)
            print_verb_help("print");
        code = line.wants_help ? 0 : print(&line);
    }
    command_free(&line);
    return code;
}
