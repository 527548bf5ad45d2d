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
    bool
        by_propagation; /* nothing was asked for, and a minimal puzzle would be too hard to enjoy */
} cx_difficulty;

/* `board` stands for the boards to come: only its size and its traits matter. */
bool cx_difficulty_read(cx_difficulty *wanted, const cx_options *options, const cx_board *board,
                        cx_error *error);

bool cx_difficulty_is_met(const cx_difficulty *wanted, const cx_grade *grade);

/* Whether it is a level at which propagation does about as much as a solver may have to. */
static inline bool cx_difficulty_is_mild(const cx_difficulty *wanted)
{
    return wanted->by_level && wanted->ceiling <= cx_sudoku_method.ceilings[CX_LEVEL_MEDIUM];
}

enum {
    CX_MOST_VARIANTS = 24,
    CX_LARGEST_SMALL_SIZE = 6, /* whose puzzles take microseconds, and are seldom hard */
};

typedef struct cx_recipe {
    cx_board board;    /* before any regions or clues are placed */
    cx_board likeness; /* the same with an empty constraint of each type that is to be placed */
    cx_symmetry symmetry;
    cx_difficulty difficulty;
    int fewest_givens, most_givens;
    bool has_grid; /* a search has shown that its further rules can be obeyed */

    /* The cx_variant_name of each rule and sort of clue that a puzzle must need. */
    const char *needed[CX_MOST_VARIANTS];
    int needed_count;
    int clue_variants;                  /* how many of them are clues */
    const cx_constraint_type *negative; /* see cx_variant. It is added to the full grid */
} cx_recipe;

/* These take a recipe whose earlier members are set. */
bool cx_recipe_read_variants(cx_recipe *recipe, cx_context *context);
bool cx_recipe_read_givens(cx_recipe *recipe, const cx_options *options, cx_error *error);

static inline bool cx_recipe_is_classic(const cx_recipe *recipe)
{
    return cx_board_is_classic(&recipe->likeness);
}

/* A round in progress. */
typedef struct cx_sudoku_generator {
    const cx_recipe *recipe;
    cx_round *round;
    cx_context *context;    /* its arena is the round's own, and may be reset */
    const uint16_t *images; /* of each cell under the symmetry; after them, each number's own */
    int emitted;
    bool came_close; /* what is wanted is likely to exist, if only rarely */
    bool closed;     /* no more puzzles are wanted */
    bool failed;     /* memory ran out */
} cx_sudoku_generator;

static inline bool cx_generator_is_open(const cx_sudoku_generator *generator)
{
    return !generator->closed && !generator->failed && !generator->round->budget.stopped;
}

/* Whether a round on the general path may go on. */
bool cx_generator_has_time(const cx_sudoku_generator *generator);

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

/* The numbers from 0 to count - 1, in a random order. */
static inline void cx_shuffle_numbers(cx_random *random, uint8_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = (uint8_t)i;
    cx_shuffle(random, numbers, (size_t)count, 1);
}

static inline int cx_count_givens(const cx_sudoku *sudoku)
{
    int count = 0;
    for (int cell = 0; cell < cx_board_cells(sudoku->digits.board); cell++)
        count += sudoku->digits.givens[cell] != 0;
    return count;
}

/* ---- Holding a unique puzzle against the recipe ---- */

typedef struct cx_assessment {
    int miss;      /* how far it is from the difficulty, in about tenths; 0 if it has it */
    bool too_hard; /* or too slow to rate */
    int rating;    /* in tenths, or -1 if rating ended early */
} cx_assessment;

/* Unless `in_full`, rating ends as soon as a puzzle proves to be of the top level. */
cx_assessment cx_generator_assess(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                                  const uint8_t *solution, bool in_full);

/* How many of the variants it does not need, as it is unique without them. */
int cx_count_idle_variants(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                           const uint8_t *solution);

/* Adds to its `givens` until it has enough, unless they would spoil it. Returns whether it has. */
bool cx_top_up_givens(cx_sudoku_generator *generator, const cx_sudoku *sudoku, uint8_t *givens,
                      const uint8_t *solution);

/*
 * Emits it if it is as hard as the recipe asks, and has or can be given the number of givens.
 * `known` is its assessment, or NULL, and so may `note` be.
 */
void cx_generator_offer(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                        const uint8_t *solution, const cx_assessment *known, const char *note);

/* ---- Rounds ---- */

/* Many classic puzzles at once, in the lanes of the 9x9 kernel. */
void cx_generate_classic(cx_sudoku_generator *generator);

/* Puzzles of any size and variant, one at a time. */
void cx_generate_general(cx_sudoku_generator *generator);

#endif
