/* Filling crosswords: the entries of the kind's table that search. */
#ifndef CX_KINDS_CROSSWORD_SOLVE_SOLVE_H
#define CX_KINDS_CROSSWORD_SOLVE_SOLVE_H

#include "kinds/kind.h"

void cx_crossword_solve(const cx_goal *goal, cx_search *searches, size_t count,
                        cx_context *context);
bool cx_crossword_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                         cx_context *context);
cx_outcome cx_crossword_suggest(const cx_puzzle *puzzle, uint64_t limit, cx_word_sink *sink,
                                const char **reason, cx_context *context);
bool cx_crossword_explain(const cx_puzzle *puzzle, cx_explanation *explanation,
                          cx_context *context);

#endif
