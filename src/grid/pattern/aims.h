/* What one puzzle's pattern should be like. Some of it is drawn at random, so that puzzles differ.
 */
#ifndef CX_GRID_PATTERN_AIMS_H
#define CX_GRID_PATTERN_AIMS_H

#include "grid/pattern/draft.h"

/* Slack, which cost.c explains, is counted in these fractions of a bit. */
#define CX_SLACK_BIT 64

typedef struct cx_pattern_aims {
    int words;
    int max_words;                 /* or 0 for any number */
    int long_length, long_entries; /* so many, beside the themes, of at least this length */
    int distaste[CX_DRAFT_SIDE];   /* for each entry of a length */
    int wanted[CX_DRAFT_SIDE];     /* how many words want a slot of each length */
    int margin; /* the slack that an entry should have for each empty cell, before any leniency */
    int weight; /* in 64ths: the cost of a lack of one bit in a window */
} cx_pattern_aims;

cx_pattern_aims cx_choose_aims(const cx_pattern_spec *spec, cx_random *random);

#endif
