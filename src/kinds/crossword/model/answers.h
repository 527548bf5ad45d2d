/* The entries of a grid as words: folded, scored, and compared with each other. */
#ifndef CX_KINDS_CROSSWORD_MODEL_ANSWERS_H
#define CX_KINDS_CROSSWORD_MODEL_ANSWERS_H

#include "kinds/crossword/model/model.h"
#include "kinds/lettering.h"

#define CX_UNLISTED (-1)

typedef struct cx_answer {
    const char *text; /* as in the grid, with '?' for an empty cell */
    bool is_complete;

    /* These say something only of a complete entry. */
    const cx_char *letters; /* folded */
    size_t length;
    int twin;  /* the first slot with the same word, if that is an earlier one; else CX_NO_SLOT */
    int score; /* or CX_UNLISTED, which is all that it is until cx_answers_score */
} cx_answer;

typedef struct cx_answers {
    cx_answer *items; /* by slot */
    int count;
    cx_answer **sorted; /* the complete ones, with equal words together in the slots' order */
    int complete_count;
    bool are_scored;
    const cx_labels *labels;
    cx_folding folding;
} cx_answers;

/* They live in the context's arena. */
bool cx_answers_read(cx_answers *answers, const cx_grid *grid, const cx_labels *labels,
                     cx_context *context);

/* Looks the complete entries up. The word lists are loaded only if there is one. */
bool cx_answers_score(cx_answers *answers, cx_context *context);

/* The same, but leaves them unscored if the language's dictionary is not installed. */
bool cx_answers_score_if_able(cx_answers *answers, cx_context *context);

/* The mean of the listed entries' scores in tenths, or CX_UNLISTED if there is none. */
int cx_answers_mean_score(const cx_answers *answers);

/* The first slot that holds this word, however it is typed, or CX_NO_SLOT. */
int cx_answers_find(const cx_answers *answers, cx_span word);

/* Whether two cells hold the same letters, but for case and accents. */
bool cx_cells_match(const cx_cell *a, const cx_cell *b, const cx_folding *folding);

#endif
