/* The condition of --alternatives: a fill that really differs from each of the earlier ones. */
#ifndef CX_KINDS_CROSSWORD_SOLVE_VARIETY_H
#define CX_KINDS_CROSSWORD_SOLVE_VARIETY_H

#include "kinds/crossword/solve/portfolio.h"

/*
 * A fill must have `new_words` words that an earlier one has nowhere, so that moving or transposing
 * words does not count, and differ from it in two cells at least.
 */
typedef struct cx_variety {
    cx_fill_condition condition;
    const cx_fill_job *job;
    uint32_t new_words;
    bool
        moves_every_word; /* no slot with a wide choice may keep one, or whole corners would stay */

    uint32_t *slots; /* those of the job's problem that are compared: the ones in its region */
    uint32_t slot_count;
    struct cx_earlier_fill *earlier;
} cx_variety;

/* It starts with both requirements, and half of the words new. These return false if memory runs
 * out. */
bool cx_variety_init(cx_variety *variety, const cx_fill_job *job);
bool cx_variety_remember(cx_variety *variety, const cx_char *fill);

bool cx_variety_can_relax(const cx_variety *variety);
void cx_variety_relax(cx_variety *variety);

#endif
