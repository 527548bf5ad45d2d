/* Help, from the library's tables of verbs and options. */
#ifndef APPS_COMMON_HELP_H
#define APPS_COMMON_HELP_H

#include <stdio.h>

#include <cruxel/cruxel.h>

const cruxel_verb_info *verb_named(const char *name);

void print_overview(FILE *to);
bool print_verb_help(const char *verb);

/* Whether the default is worth stating: a flag's is not. */
bool has_default_to_show(const cruxel_option_info *option);

#endif
