/* What the options ask of a generated sudoku, and the two ways of making one. */
#ifndef CX_KINDS_SUDOKU_GENERATE_RECIPE_H
#define CX_KINDS_SUDOKU_GENERATE_RECIPE_H

#include "kinds/generator.h"
#include "kinds/sudoku/generate/difficulty.h"
#include "kinds/sudoku/generate/dig.h"

/* On larger boards, the last proofs that a given is needed are out of reach. */
#define CX_LARGEST_MINIMAL_SIZE 20

typedef struct cx_recipe {
    cx_board board; /* before any regions or cages are drawn */
    bool jigsaw, killer;
    cx_symmetry symmetry;
    cx_difficulty difficulty;
} cx_recipe;

static inline bool cx_recipe_is_classic(const cx_recipe *recipe)
{
    return cx_board_is_classic(&recipe->board) && !recipe->jigsaw && !recipe->killer;
}

/* A round in progress. */
typedef struct cx_workshop {
    const cx_recipe *recipe;
    cx_round *round;
    cx_context *context; /* its arena is the round's own, and may be reset */
    int emitted;
    bool closed; /* no more puzzles are wanted */
    bool failed; /* memory ran out */
} cx_workshop;

static inline bool cx_workshop_is_open(const cx_workshop *workshop)
{
    return !workshop->closed && !workshop->failed && !workshop->round->budget.stopped;
}

/* Passes on whether an allocation succeeded, and remembers if it did not. */
static inline bool cx_workshop_got(cx_workshop *workshop, bool succeeded)
{
    workshop->failed |= !succeeded;
    return succeeded;
}

/* Rates a unique puzzle. Returns false if it is above the ceiling, or takes too long. */
bool cx_workshop_grade(cx_workshop *workshop, const cx_board *board, const cx_dig *dig, int ceiling,
                       cx_grade *grade);

/* Emits a unique puzzle if it is as hard as the recipe asks. `note` may be NULL. */
void cx_workshop_offer(cx_workshop *workshop, const cx_board *board, const cx_dig *dig,
                       const char *note);

/* Many classic puzzles at once, in the lanes of the 9x9 kernel. */
void cx_generate_classic(cx_workshop *workshop);

/* Puzzles of any size and variant, one at a time on the general solver. */
void cx_generate_general(cx_workshop *workshop);

#endif
