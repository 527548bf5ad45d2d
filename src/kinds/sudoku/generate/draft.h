/*
 * A draft is a unique puzzle in the making: a choice among the hints that a full grid offers, which
 * are numbered as in prover.h.
 */
#ifndef CX_KINDS_SUDOKU_GENERATE_DRAFT_H
#define CX_KINDS_SUDOKU_GENERATE_DRAFT_H

#include "kinds/sudoku/generate/prover.h"
#include "kinds/sudoku/generate/recipe.h"

typedef struct cx_draft {
    cx_offered_clue *offers;
    int offer_count;
    bool *kept;    /* by hint */
    bool doubtful; /* it keeps a hint that could not be proved to be needed */
    bool assessed;
    cx_assessment assessment;
} cx_draft;

/* What the drafts of one full grid share. */
typedef struct cx_drafter {
    cx_dig dig;
    cx_sudoku_generator *generator;
    cx_board rules;        /* the board without clues */
    cx_clue_placer placer; /* it holds the solution */
    cx_prover prover;      /* of the offers of the draft in hand */
    cx_arena_mark unused;  /* the scratch arena without a prover */
    int cells;
    int few_givens;   /* as many as may stay once the puzzle is hard enough */
    bool splits_sets; /* clues that came as a set may be dropped too */

    cx_draft draft;  /* in hand */
    uint16_t *order; /* of the hints to try without: the lower of each with its image */
    int order_count;

    /* For cx_draft_puzzle. */
    cx_arena *puzzle_arena;
    cx_board board;
    uint8_t *givens;
    cx_sudoku sudoku;
} cx_drafter;

/* The draft in hand as a puzzle, which lasts until the next call. */
const cx_sudoku *cx_draft_puzzle(cx_drafter *drafter);

int cx_draft_givens(const cx_drafter *drafter);
cx_assessment cx_draft_assess(cx_drafter *drafter);

/* ---- Dropping the hints of `order` ---- */

/* Drops those that propagation does not need. This is quick, and leaves it gentle. */
void cx_draft_trim(cx_drafter *drafter);

/* Puts some back if trimming has left it above its level. */
void cx_draft_ease(cx_drafter *drafter);

/* Drops them while it stays unique and within its level, until it is hard enough. */
void cx_draft_dig(cx_drafter *drafter);

/* ---- Changes. Those that return false have run out of memory. ---- */

/* Has the recipe's division placed, or its clues offered. A division may also just fail. */
bool cx_draft_place(cx_drafter *drafter, cx_form form);

/* Takes away any clues around one cell, and has the room that is left filled with new ones. */
bool cx_draft_lay_out(cx_drafter *drafter);

/* Starts the prover, and keeps every clue. The givens stay as they were, and may be too few. */
bool cx_draft_take_up(cx_drafter *drafter);

/* These follow it. The first gives every cell, and trims. */
void cx_draft_trim_afresh(cx_drafter *drafter);

/* Gives the cells that propagation does not find, which shows where the clues say too little. */
void cx_draft_give_the_rest(cx_drafter *drafter);

/* Gives no cell. Returns whether it is unique. */
bool cx_draft_give_nothing(cx_drafter *drafter);

/* Adds some hints, and orders them last, so that others may go in their place. */
void cx_draft_lend_hints(cx_drafter *drafter, int count);

/* ---- The whole search ---- */

/* Makes drafts for the placer's solution. Returns whether the one in hand is what is asked for. */
bool cx_draft_steer(cx_drafter *drafter);

#endif
