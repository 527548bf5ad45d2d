/* The public handles for options and for the files that they name. */
#ifndef CX_API_SETTINGS_H
#define CX_API_SETTINGS_H

#include "base/thread.h"
#include "lexicon/lexicon.h"
#include "options/table.h"

struct cruxel_file {
    cx_file file; /* first, so that the options' pointer to it is a pointer to the handle */
    cx_mutex lock;
    cx_lexicon *lexicon; /* of this file alone, once it has been used as a word list */
    char name[];
};

struct cruxel_options {
    cx_options values;
    const char *texts[CX_OPTION_COUNT]; /* as they were set */
    cx_arena arena;
};

#endif
