/* The board on which words are laid down and lifted again while a layout is sought. */
#ifndef CX_GRID_LAYOUT_BOARD_H
#define CX_GRID_LAYOUT_BOARD_H

#include "grid/layout/layout.h"

#define CX_VACANT (-1)

typedef struct cx_layout_board_square {
    int16_t words[2];        /* across, then down; or CX_VACANT */
    cx_layout_letter letter; /* one more than the letter, or 0 when empty */
} cx_layout_board_square;

/* A letter of a word. */
typedef struct cx_word_letter {
    int16_t word, index;
} cx_word_letter;

/* The smallest rectangle around the words; all four sides are inclusive. */
typedef struct cx_bounds {
    int top, left, bottom, right;
} cx_bounds;

/* It is twice the allowed size each way, so that a layout can grow in any direction. */
typedef struct cx_layout_board {
    const cx_layout_task *task;
    int rows, columns;
    cx_layout_board_square *squares;
    cx_placement *placements;
    int placed, crossings;
    cx_bounds bounds;

    /* Where each letter occurs in the words: from first_use[letter] to first_use[letter + 1]. */
    cx_word_letter *uses;
    int *first_use;

    uint64_t *message_places; /* by a square's letter: where the message's first 64 have it */
} cx_layout_board;

bool cx_layout_board_start(cx_layout_board *board, const cx_layout_task *task, cx_arena *arena);

/* These two leave `bounds` too large after a lift, until cx_layout_board_measure. */
void cx_layout_board_lay(cx_layout_board *board, int word, cx_placement placement);
void cx_layout_board_lift(cx_layout_board *board, int word);
void cx_layout_board_measure(cx_layout_board *board);

/* The word that crosses a letter of a placed word, or CX_VACANT. */
static inline int cx_layout_board_crosser(const cx_layout_board *board, int word, int index)
{
    const cx_placement *at = &board->placements[word];
    int step = at->down ? board->columns : 1;
    return board->squares[at->row * board->columns + at->column + index * step].words[!at->down];
}

/* How many of the message's first 64 letters must be dropped for the rest to read in order. */
int cx_layout_board_letters_out_of_order(const cx_layout_board *board);

/* What a layout is worth: crossings, less a charge for its area and for being far from square. */
int cx_layout_worth(int crossings, cx_bounds bounds);

/* The place that adds the most worth, give or take some noise; not `placed` if there is none. */
cx_placement cx_layout_board_best_place(const cx_layout_board *board, int word, cx_random *random,
                                        uint64_t *work);

#endif
