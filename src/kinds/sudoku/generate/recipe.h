/* What the options ask of a generated sudoku, and the two ways of making one. */
#ifndef CX_KINDS_SUDOKU_GENERATE_RECIPE_H
#define CX_KINDS_SUDOKU_GENERATE_RECIPE_H

#include "base/position.h"
#include "deduce/dig.h"
#include "digits/placer.h"
#include "kinds/generator.h"
#include "kinds/sudoku/explain/reasoner.h"

/* On larger boards, the last proofs that a given is needed are out of reach. */
#define CX_LARGEST_MINIMAL_SIZE 20

/* --level and --technique, in tenths. Zero asks for nothing, and then no puzzle is rated. */
typedef struct cx_difficulty {
    int floor, ceiling;  /* the lowest and highest rating */
    bool by_level;       /* so givens may be kept to stay under the ceiling */
    uint64_t techniques; /* one of which must be used; or none */
    bool as_hardest;     /* and nothing harder */
} cx_difficulty;

/* `board` stands for the boards to come: only its size and its traits matter. */
bool cx_difficulty_read(cx_difficulty *wanted, const cx_options *options, const cx_board *board,
                        cx_error *error);

bool cx_difficulty_is_met(const cx_difficulty *wanted, const cx_grade *grade);

typedef struct cx_recipe {
    cx_board board;    /* before any regions or clues are placed */
    cx_board likeness; /* the same with an empty constraint of each type that is to be placed */
    cx_symmetry symmetry;
    cx_difficulty difficulty;
} cx_recipe;

static inline bool cx_recipe_is_classic(const cx_recipe *recipe)
{
    return cx_board_is_classic(&recipe->likeness);
}

/* A round in progress. */
typedef struct cx_sudoku_generator {
    const cx_recipe *recipe;
    cx_round *round;
    cx_context *context;    /* its arena is the round's own, and may be reset */
    const uint16_t *images; /* of each cell, under the symmetry */
    int emitted;
    bool closed; /* no more puzzles are wanted */
    bool failed; /* memory ran out */
} cx_sudoku_generator;

static inline bool cx_generator_is_open(const cx_sudoku_generator *generator)
{
    return !generator->closed && !generator->failed && !generator->round->budget.stopped;
}

/* Passes on whether an allocation succeeded, and remembers if it did not. */
static inline bool cx_generator_got(cx_sudoku_generator *generator, bool succeeded)
{
    generator->failed |= !succeeded;
    return succeeded;
}

/*
 * The puzzle was unique before the last cell was taken, so any second solution differs in that
 * cell. It is still unique if it has no solution under this condition.
 */
static inline cx_decision cx_differs_at(int cell, const uint8_t *solution, int size)
{
    return (cx_decision){(uint32_t)cell, cx_bits_below(size) ^ cx_bit(solution[cell] - 1)};
}

/* Rates a unique puzzle. Returns false if it is above the ceiling, or takes too long. */
bool cx_generator_grade(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                        const uint8_t *solution, int ceiling, cx_grade *grade);

/* Emits a unique puzzle if it is as hard as the recipe asks. `note` may be NULL. */
void cx_generator_offer(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                        const uint8_t *solution, const char *note);

/* Many classic puzzles at once, in the lanes of the 9x9 kernel. */
void cx_generate_classic(cx_sudoku_generator *generator);

/* Puzzles of any size and variant, one at a time on the general solver. */
void cx_generate_general(cx_sudoku_generator *generator);

#endif
