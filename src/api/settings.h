/* The public handles for options and for the files that they name. */
#ifndef CX_API_SETTINGS_H
#define CX_API_SETTINGS_H

#include "lexicon/cache.h"
#include "options/table.h"

struct cruxel_file {
    cx_file file; /* first, so that the options' pointer to it is a pointer to the handle */
    cx_lexicon_cache lexicons; /* of this file alone, once it has been used as a word list */
    char name[];
};

/* One value that an option was given. */
typedef struct cx_setting {
    const cruxel_option_info *option;
    const char *text; /* for a file, its name */
    cruxel_file *file;
} cx_setting;

struct cruxel_options {
    cx_options values;
    cx_setting *settings; /* in the order in which they were made */
    size_t count;
    cx_arena arena;

    /* If not NULL, work under these options is cancelled, limited and watched with that engine. */
    const struct cx_engine *parent;
};

/* Checks and stores the value, whose text must outlive the options. */
bool cx_options_add(cruxel_options *options, cx_setting setting, cx_error *error);

/* The same for options that live in another arena, and so are never freed themselves. */
bool cx_options_add_in(cruxel_options *options, cx_setting setting, cx_arena *arena,
                       cx_error *error);

#endif
