/* A build tool that writes the manual page or the bash completion from the library's tables. */
#include <string.h>

#include "common/help.h"

static void print_roff(const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '-' || *text == '\\')
            printf("\\%c", *text == '-' ? '-' : 'e');
        else if (*text == '\'')
            printf("\\(aq");
        else if ((unsigned char)*text >= 0xC2 && (unsigned char)*text <= 0xDF)
            printf("\\[u%04X]", (unsigned)(text[0] & 0x1F) << 6 | (unsigned)(text[1] & 0x3F));
        else if ((unsigned char)*text < 0x80)
            putchar(*text);
    }
}

static void print_verb_section(const cruxel_verb_info *verb)
{
    printf(".SS \"cruxel %s %s\"\n", verb->name, verb->arguments);
    print_roff(verb->description);
    puts("\n.PP\n.RS\n.nf");
    print_roff(verb->examples);
    puts("\n.fi\n.RE");
}

static void print_option_entry(const cruxel_option_info *option)
{
    puts(".TP");
    if (option->letter)
        printf("\\fB\\-%c\\fR, ", option->letter);
    printf("\\fB\\-\\-");
    print_roff(option->name);
    printf("\\fR \\fI");
    print_roff(option->argument ? option->argument : "");
    printf("\\fR\n\\&");
    print_roff(option->help);
    if (has_default_to_show(option))
        printf(" (default: %s)", option->fallback);
    printf(".\nFor");
    const char *separator = " ";
    for (size_t i = 0; cruxel_verb_at(i); i++) {
        if (cruxel_verb_takes(cruxel_verb_at(i)->name, option)) {
            printf("%s%s", separator, cruxel_verb_at(i)->name);
            separator = ", ";
        }
    }
    printf(option->topic ? ", with the kind %s.\n" : ".%s\n", option->topic ? option->topic : "");
}

static void print_manual(void)
{
    printf(".TH CRUXEL 1 \"\" \"cruxel %s\"\n", cruxel_version());
    puts(".SH NAME\n"
         "cruxel \\- solve and make sudoku, alphametics, crosswords and fill-in puzzles\n"
         ".SH SYNOPSIS\n"
         "\\fBcruxel\\fR \\fIVERB\\fR [\\fIINPUT\\fR...] [\\fIOPTIONS\\fR]\n"
         ".SH DESCRIPTION\n"
         "An INPUT is a file, a puzzle's own text, or \\- or nothing for standard input.\n"
         "It may hold many puzzles of any kinds, and results come in the same order.\n"
         "Options may stand anywhere, and \\-\\- ends them.\n"
         ".SH VERBS");
    for (size_t i = 0; cruxel_verb_at(i); i++)
        print_verb_section(cruxel_verb_at(i));
    puts(".SH OPTIONS");
    for (size_t i = 0; cruxel_option_at(i); i++)
        print_option_entry(cruxel_option_at(i));
    puts(".SH EXIT STATUS\n"
         ".TP\n0\nSolved, counted or correct.\n"
         ".TP\n1\nNo solution, a wrong or incomplete attempt, or too few puzzles made.\n"
         ".TP\n2\nBad usage, unreadable input or an I/O error.\n"
         ".TP\n3\nUndecided in the time allowed.\n"
         ".TP\n130\nInterrupted.\n"
         ".PP\nOver many puzzles 2 wins, then 3, then 1.\n"
         ".SH ENVIRONMENT\n"
         ".TP\nCRUXEL_CPU\nThe highest code path to use: scalar, avx2 or avx512; on ARM, "
         "scalar or neon.\n"
         ".TP\nCRUXEL_DICTIONARIES\nWhere the word lists of --language are: /usr/share/dict.\n"
         ".TP\nNO_COLOR\nIf set, output has no colour.\n"
         ".SH SEE ALSO\n"
         "The notation of each kind of puzzle is in share/doc/cruxel/docs.");
}

static void print_completion(void)
{
    printf("_cruxel() {\n"
           "    local word=${COMP_WORDS[COMP_CWORD]} choices=\n"
           "    case $COMP_CWORD:${COMP_WORDS[1]}:$word in\n"
           "    1:*) choices='");
    for (size_t i = 0; cruxel_verb_at(i); i++)
        printf("%s ", cruxel_verb_at(i)->name);
    puts("help' ;;");
    for (size_t i = 0; cruxel_verb_at(i); i++) {
        printf("    *:%s:-*) choices='", cruxel_verb_at(i)->name);
        for (size_t j = 0; cruxel_option_at(j); j++)
            if (cruxel_verb_takes(cruxel_verb_at(i)->name, cruxel_option_at(j)))
                printf("--%s ", cruxel_option_at(j)->name);
        puts("--help' ;;");
    }
    printf("    2:generate:*) choices='%s' ;;\n", cruxel_option_find("kind")->argument);
    puts("    esac\n    case ${COMP_WORDS[COMP_CWORD - 1]} in");
    for (size_t i = 0; cruxel_option_at(i); i++)
        if (cruxel_option_at(i)->type == CRUXEL_OPTION_CHOICE)
            printf("    --%s) choices='%s' ;;\n", cruxel_option_at(i)->name,
                   cruxel_option_at(i)->argument);
    puts("    esac\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"${choices//|/ }\" -- \"$word\")\n"
         "}\n"
         "complete -o default -F _cruxel cruxel");
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "manual") == 0)
        print_manual();
    else if (argc == 2 && strcmp(argv[1], "completion") == 0)
        print_completion();
    else
        return 2;
    return fflush(stdout) != 0;
}
