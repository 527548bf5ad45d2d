/* Sudoku, as a kind of puzzle. */
#ifndef CX_KINDS_SUDOKU_SUDOKU_H
#define CX_KINDS_SUDOKU_SUDOKU_H

#include "kinds/generator.h"
#include "kinds/kind.h"
#include "kinds/sudoku/model/model.h"

extern const cx_kind cx_sudoku_kind;

/*
 * Values, which may be blank, inside the boxes or regions. `flagged` may be NULL; its cells are in
 * bad ink. NULL if memory runs out, or if no display is wanted.
 */
cx_diagram *cx_sudoku_diagram(const cx_sudoku *sudoku, const uint8_t *values, const bool *flagged,
                              cx_context *context);

/* ---- The verbs in its table, which kind.h describes ---- */

void cx_sudoku_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);
bool cx_sudoku_shares_search(const cx_puzzle *puzzle);
bool cx_sudoku_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *decision,
                      cx_context *context);
bool cx_sudoku_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_facts *facts, cx_context *context);
bool cx_sudoku_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                     cx_context *context);
bool cx_sudoku_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);
bool cx_sudoku_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_sudoku_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);
bool cx_sudoku_candidates(const cx_puzzle *puzzle, cx_true_candidates *candidates,
                          cx_context *context);
bool cx_sudoku_plan(cx_plan *plan, cx_context *context);
bool cx_sudoku_generate(const cx_plan *plan, cx_round *round, cx_context *context);
bool cx_sudoku_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                    cx_context *context);

#endif
