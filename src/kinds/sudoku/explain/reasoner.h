/* A sudoku's steps, and how the finders put them together. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_REASONER_H
#define CX_KINDS_SUDOKU_EXPLAIN_REASONER_H

#include "kinds/explainer.h"
#include "kinds/sudoku/explain/clues.h"
#include "kinds/sudoku/explain/techniques.h"

enum {
    CX_MOST_PREMISES = CX_PRIMITIVE_MAX_CELLS,
    CX_MOST_REMOVALS = 96, /* any more are left for a later step */
};

typedef struct cx_logic cx_logic;
typedef struct cx_step_writer cx_step_writer;

/* That a group has no options but these. */
typedef struct cx_premise {
    int group;
    uint64_t options;
    uint64_t lead; /* in a chain's link, those that the argument rules out; see also arguments.h */
} cx_premise;

typedef struct cx_removal {
    int cell;
    uint64_t values;
} cx_removal;

/* Gives the clause of a step's sentence that says why. See sentences.h. */
typedef const char *cx_describer(cx_step_writer *w);

typedef struct cx_sudoku_step {
    cx_deduction base;
    cx_describer *describe;
    int details[3]; /* for `describe` */

    /* Optional. Drops the premises that it does not need, once it proves to be needed itself. */
    void (*simplify)(cx_logic *logic, struct cx_sudoku_step *step);

    const cx_sudoku_clue *clue; /* that it argues from, if any */
    cx_premise *premises;
    int premise_count;
    bool rests_on_all; /* on every candidate of the grid, beside the premises */

    cx_candidate sets; /* its cell is -1 if there is none */
    cx_removal *removals;
    int removal_count;
    uint64_t kept; /* optional: the step shows that each of those cells has one of these */
} cx_sudoku_step;

typedef struct cx_step_storage {
    cx_sudoku_step step;
    cx_premise premises[CX_MOST_PREMISES];
    cx_removal removals[CX_MOST_REMOVALS];
} cx_step_storage;

/* It points into itself, so it must stay where it was started. */
struct cx_logic {
    cx_reasoner base;
    cx_pencil pencil;
    const uint8_t *solution; /* the only one, or NULL if there may be several */
    cx_clues clues;
    bool hints_at_marks; /* a pencil mark to rub out will do for a hint */

    /* For each value, its holders when two links on it last gave nothing; and likewise for more. */
    uint64_t *fruitless;
    uint64_t *companions; /* of each position of each house, once locked.c has needed them */
    uint64_t *stalled;    /* for each cell, the values whose last nested trial led nowhere */
    uint64_t hurries_at;  /* the work after which nested proofs are no longer weighed with care */
    int *groups;          /* room to list every group */
    int cursor;           /* the cell at which the costly finders take up their round of the grid */

    cx_step_storage storage[2]; /* for the step in hand, and for the new one */
    cx_step_storage *next;
};

static inline cx_logic *cx_as_logic(cx_reasoner *reasoner)
{
    return (cx_logic *)reasoner;
}

/*
 * Sets up the rest of a reasoner whose `base` has been started. `filled` must lead to a solution.
 * Returns false when memory runs out.
 */
bool cx_logic_start(cx_logic *logic, const cx_sudoku *sudoku, const uint8_t *filled,
                    const uint8_t *solution);

/* See cx_rater. */
cx_outcome cx_sudoku_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                           cx_budget *budget, cx_grade *grade, cx_context *context);

/* ---- Putting a step together ---- */

/* Begins a new step at the technique's least rating. */
cx_sudoku_step *cx_logic_begin(cx_logic *logic, int technique, cx_describer *describe);

/* Adds a group as it stands to the new step's premises. */
cx_premise *cx_logic_rest_on(cx_logic *logic, int group);

/* These add to the new step those of the candidates that are still there. */
void cx_logic_rule_out(cx_logic *logic, int cell, uint64_t values);
void cx_logic_rule_out_cells(cx_logic *logic, const cx_cells *cells, int value);

/* One of the premises' cells has the value, so it goes from those that see all that could. */
void cx_logic_rule_out_around(cx_logic *logic, int value);

/* Offers the new step, if it achieves something. Returns whether it was taken. */
bool cx_logic_offer(cx_logic *logic);

/* What the scale adds for a chain or a proof that names this many candidates. */
int cx_length_rating(int candidates);

/* ---- The log ---- */

static inline cx_sudoku_step *cx_logic_step_at(const cx_logic *logic, int index)
{
    return &CX_BUFFER_ITEMS(&logic->base.log, cx_sudoku_step)[index];
}

/*
 * Marks the steps from `start` on that the last one rests on, and returns how many candidates they
 * name. The grid must be as the last step left it.
 */
int cx_logic_trace(cx_logic *logic, int start);

#endif
