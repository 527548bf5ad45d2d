/*
 * The argument of a step from a clue: the facts that it uses, and its words. Its premises are
 * cells of the clue. A written value is a premise's `lead`, and then that value is all that the
 * premise denies to the candidates, so that it rests on the step that wrote it and no other.
 */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_ARGUMENTS_H
#define CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_ARGUMENTS_H

#include "kinds/sudoku/explain/techniques/readings.h"

enum {
    CX_DETAIL_INSIGHT = CX_DETAIL_OWN
};

/* That a clue cannot be filled from some domains, once a cell or a value is put to the test. */
typedef struct cx_clue_claim {
    const cx_sudoku_clue *clue;
    cx_insight insight;
    uint64_t known[CX_PRIMITIVE_MAX_CELLS];
    bool is_written[CX_PRIMITIVE_MAX_CELLS];
    int target;      /* the place of the cell that is tried with `values`, or -1 */
    uint64_t values; /* without a target, those that the empty cells are tried without */
    int work;
} cx_clue_claim;

/* The claim that a step makes by its premises and its first removal. */
void cx_claim_of(cx_clue_claim *claim, const cx_sudoku_step *step);

bool cx_claim_holds(cx_clue_claim *claim);

/* Forgets or loosens each fact that it can do without, and takes the plainest insight that does. */
void cx_claim_simplify(cx_clue_claim *claim, cx_logic *logic);

/* Makes its facts the step's premises. */
void cx_rest_on_claim(cx_sudoku_step *step, const cx_clue_claim *claim);

static inline int cx_place_in_clue(const cx_sudoku_clue *clue, int cell)
{
    int place = 0;
    while (clue->rule.cells[place] != cell)
        place++;
    return place;
}

cx_describer cx_describe_argument;

#endif
