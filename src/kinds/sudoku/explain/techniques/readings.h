/* What the techniques for cages and for other clues share: going through the clues in order. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_READINGS_H
#define CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_READINGS_H

#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/ways.h"

/* The details of a step. */
enum {
    CX_DETAIL_VALUE, /* that the clue must contain */
    CX_DETAIL_OWN,
};

typedef struct cx_clue_technique cx_clue_technique;

struct cx_clue_technique {
    int technique;
    cx_clue_sort first, last;
    cx_reading reading;
    int fewest_empty, most_empty;
    int free_cells, per_cell; /* each empty cell past the free ones adds tenths to the rating */

    /* Offers a step from the clue, which is under the bar, if there is one. */
    bool (*offer)(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *clue);
};

/* Takes the clues with few empty cells first, and passes over those that are known to be spent. */
void cx_read_clues(cx_logic *logic, const cx_clue_technique *how);

cx_sudoku_step *cx_begin_on_clue(cx_logic *logic, const cx_clue_technique *how,
                                 const cx_sudoku_clue *clue, cx_describer *describe);

typedef enum cx_finding {
    CX_FOUND_NOTHING,
    CX_FOUND_REMOVALS,
    CX_FOUND_NO_WAY,
} cx_finding;

/* Puts in `left` what the clue leaves of its cells' candidates, unless it finds nothing. */
cx_finding cx_weigh_clue(cx_logic *logic, cx_sudoku_clue *clue, cx_insight insight, uint64_t *left);

/* Offers the step by which a value that the clue must contain goes from cells outside it. */
bool cx_offer_pointing(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *clue,
                       cx_sudoku_step *(*begin)(cx_logic *, const cx_clue_technique *,
                                                const cx_sudoku_clue *));

#endif
