/*
 * Arranges given words into a freeform grid: connected, compact, well crossed, and with no run of
 * letters that is not one of the words. Fill-ins and classroom crosswords are made this way.
 */
#ifndef CX_GRID_LAYOUT_LAYOUT_H
#define CX_GRID_LAYOUT_LAYOUT_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/random.h"

/* A number below the task's `letter_count`. */
typedef uint16_t cx_layout_letter;

#define CX_LAYOUT_MOST_LETTERS 10000

/* A word of one letter has no place in a grid. */
typedef struct cx_layout_word {
    const cx_layout_letter *letters;
    int length;
} cx_layout_word;

typedef struct cx_layout_task {
    const cx_layout_word *words;
    int word_count, letter_count;
    int max_width, max_height;
    cx_layout_word message; /* letters that the grid should have in reading order; may be empty */
} cx_layout_task;

typedef struct cx_placement {
    int row, column;
    bool down, placed;
} cx_placement;

typedef struct cx_arrangement {
    cx_placement *placements; /* one a word */
    int width, height;
    int crossings;
    int left_out; /* how many words found no place */
} cx_arrangement;

/*
 * The result depends only on the task and `random`. It lives in the arena, along with the working
 * memory. Returns CX_ENOUGH, even if words were left out, or CX_STOPPED or CX_FAILED.
 */
cx_outcome cx_arrange_words(const cx_layout_task *task, cx_random *random, cx_budget *budget,
                            cx_arena *arena, cx_arrangement *result);

#endif
