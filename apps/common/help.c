#include "common/help.h"

#include <string.h>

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

/* Prints the words of `text` from `column` on, going back to `indent` at the edge of the page. */
static void print_wrapped(const char *text, int column, int indent)
{
    for (bool first = true; *text != '\0'; first = false) {
        int size = (int)strcspn(text, " ");
        if (!first && column + 1 + size > PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        else if (!first)
            column += printf(" ");
        column += printf("%.*s", size, text);
        text += size + (text[size] == ' ');
    }
    putchar('\n');
}

static void print_option(const cruxel_option_info *option)
{
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
    column += printf("--%s", option->name);
    if (option->argument)
        column += printf(" %s", option->argument);
    if (column + 2 > HELP_COLUMN)
        column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");

    char help[400];
    if (has_default_to_show(option))
        (void)snprintf(help, sizeof help, "%s (default: %s)", option->help, option->fallback);
    else
        (void)snprintf(help, sizeof help, "%s", option->help);
    print_wrapped(help, HELP_COLUMN, HELP_COLUMN);
}

static const char *topic_of(const cruxel_option_info *option)
{
    return option->topic ? option->topic : "";
}

static bool opens_topic(const char *verb, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (cruxel_verb_takes(verb, cruxel_option_at(i)) &&
            strcmp(topic_of(cruxel_option_at(i)), topic_of(cruxel_option_at(index))) == 0)
            return false;
    return cruxel_verb_takes(verb, cruxel_option_at(index));
}

static void print_topic(const char *verb, const char *topic)
{
    printf("\nOptions%s%s:\n", topic[0] ? " for the kind " : "", topic);
    const cruxel_option_info *option;
    for (size_t i = 0; (option = cruxel_option_at(i)) != NULL; i++)
        if (cruxel_verb_takes(verb, option) && strcmp(topic_of(option), topic) == 0)
            print_option(option);
}

void print_verb_help(const char *verb)
{
    const cruxel_verb_info *info = verb_named(verb);
    printf("Usage: cruxel %s %s%s[OPTIONS]\n\n", verb, info->arguments,
           info->arguments[0] ? " " : "");
    print_wrapped(info->description, 0, 0);
    puts("\nExamples:");
    for (const char *example = info->examples; *example != '\0';) {
        int size = (int)strcspn(example, "\n");
        printf("  %.*s\n", size, example);
        example += size + (example[size] == '\n');
    }
    for (size_t i = 0; cruxel_option_at(i); i++)
        if (opens_topic(verb, i))
            print_topic(verb, topic_of(cruxel_option_at(i)));
}
