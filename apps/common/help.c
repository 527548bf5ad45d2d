#include "common/help.h"

#include <limits.h>
#include <string.h>

#include "common/output.h"

enum {
    PAGE_WIDTH = 80,
    HELP_COLUMN = 26,
};

const cruxel_verb_info *verb_named(const char *name)
{
    const cruxel_verb_info *verb;
    for (size_t i = 0; (verb = cruxel_verb_at(i)) != NULL; i++)
        if (strcmp(verb->name, name) == 0)
            break;
    return verb;
}

bool has_default_to_show(const cruxel_option_info *option)
{
    return option->fallback && option->type != CRUXEL_OPTION_FLAG;
}

void print_overview(FILE *to)
{
    (void)fputs("cruxel solves, counts, explains and makes sudoku, alphametics, crosswords and\n"
                "fill-in puzzles.\n\n"
                "Usage: cruxel VERB [INPUT...] [OPTIONS]\n\n",
                to);
    const cruxel_verb_info *verb;
    for (size_t i = 0; (verb = cruxel_verb_at(i)) != NULL; i++)
        (void)fprintf(to, "  %-10s%s\n", verb->name, verb->summary);
    (void)fputs("\nAn INPUT is a file, a puzzle's own text, or - or nothing for standard input.\n\n"
                "  cruxel solve 'SEND + MORE = MONEY'\n"
                "  cruxel solve ...../...../...../...../.....\n"
                "  cruxel generate sudoku | cruxel solve\n\n"
                "'cruxel VERB --help' gives a verb's options and examples.\n",
                to);
}

/* Adds the words of `text` from `column` on, going back to `indent` at the edge of the page. */
static void add_wrapped(bytes *page, const char *text, int column, int indent)
{
    for (bool first = true; *text != '\0'; first = false) {
        int size = (int)strcspn(text, " ");
        if (!first && column + 1 + size > PAGE_WIDTH)
            column = bytes_format(page, "\n%*s", indent, "") - 1;
        else if (!first)
            column += bytes_format(page, " ");
        column += bytes_format(page, "%.*s", size, text);
        text += size + (text[size] == ' ');
    }
    bytes_text(page, "\n");
}

static void add_option(bytes *page, const cruxel_option_info *option)
{
    int column =
        option->letter ? bytes_format(page, "  -%c, ", option->letter) : bytes_format(page, "  ");
    column += bytes_format(page, "--%s", option->name);
    if (option->argument)
        column += bytes_format(page, " %s", option->argument);
    if (column + 2 > HELP_COLUMN)
        column = bytes_format(page, "\n") - 1;
    bytes_format(page, "%*s", HELP_COLUMN - column, "");

    char help[400];
    if (has_default_to_show(option))
        (void)snprintf(help, sizeof help, "%s (default: %s)", option->help, option->fallback);
    else
        (void)snprintf(help, sizeof help, "%s", option->help);
    add_wrapped(page, help, HELP_COLUMN, HELP_COLUMN);
}

/* The kinds on which an option has an effect, a bit for each; all bits if it has on every kind. */
static unsigned kinds_taking(const char *verb, const cruxel_option_info *option)
{
    unsigned takers = 0, all = 0;
    for (size_t i = 0; cruxel_kind_at(i); i++) {
        takers |= (unsigned)cruxel_kind_takes(cruxel_kind_at(i), verb, option) << i;
        all |= 1U << i;
    }
    return takers == all ? UINT_MAX : takers;
}

/* The options for every kind, for one kind but not for all, or for none. */
static void add_options(bytes *page, const char *verb, unsigned kinds, const char *heading,
                        const char *kind)
{
    const cruxel_option_info *option;
    for (size_t i = 0, listed = 0; (option = cruxel_option_at(i)) != NULL; i++) {
        unsigned takers = kinds_taking(verb, option);
        bool belongs = *kind ? takers != UINT_MAX && (takers & kinds) : takers == kinds;
        if (!belongs || !cruxel_verb_takes(verb, option))
            continue;
        if (listed++ == 0)
            bytes_format(page, "\n%s%s:\n", heading, kind);
        add_option(page, option);
    }
}

static void add_verb_help(bytes *page, const char *verb)
{
    const cruxel_verb_info *info = verb_named(verb);
    bytes_format(page, "Usage: cruxel %s %s%s[OPTIONS]\n\n", verb, info->arguments,
                 info->arguments[0] ? " " : "");
    add_wrapped(page, info->description, 0, 0);
    bytes_text(page, "\nExamples:\n");
    for (const char *example = info->examples; *example != '\0';) {
        int size = (int)strcspn(example, "\n");
        bytes_format(page, "  %.*s\n", size, example);
        example += size + (example[size] == '\n');
    }
    add_options(page, verb, UINT_MAX, "Options", "");
    for (size_t i = 0; cruxel_kind_at(i); i++)
        add_options(page, verb, 1U << i, "Options for the kind ", cruxel_kind_at(i));
    add_options(page, verb, 0, "Options that are accepted, but change nothing", "");
}

bool print_verb_help(const char *verb)
{
    bytes page = {0};
    add_verb_help(&page, verb);
    bool printed = output_whole(NULL, &page);
    bytes_free(&page);
    return printed;
}
