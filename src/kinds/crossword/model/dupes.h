/* The pairs of complete entries that editors call dupes, as lexicon/stems.h defines them. */
#ifndef CX_KINDS_CROSSWORD_MODEL_DUPES_H
#define CX_KINDS_CROSSWORD_MODEL_DUPES_H

#include "kinds/crossword/model/answers.h"

typedef enum cx_dupe_sort {
    CX_DUPE_FORM,       /* `slot` is the longer form, or else the later */
    CX_DUPE_PART,       /* `slot` is a form of some letters of the theme `other`... */
    CX_DUPE_SHORT_PART, /* ...or of just three in its middle, which is mostly chance */
} cx_dupe_sort;

typedef struct cx_dupe {
    int slot, other;
    cx_dupe_sort sort;
} cx_dupe;

/* Each pair once, in the order of `slot`. Repeats of a word are left out. */
typedef struct cx_dupes {
    cx_dupe *items;
    size_t count;
} cx_dupes;

/* Running out of memory marks the arena. */
cx_dupes cx_find_dupes(const cx_crossword *crossword, const cx_answers *answers, cx_arena *arena);

#endif
