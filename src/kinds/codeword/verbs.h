/* The functions of the kind's table that are not about its notation. See kinds/kind.h. */
#ifndef CX_KINDS_CODEWORD_VERBS_H
#define CX_KINDS_CODEWORD_VERBS_H

#include "kinds/codeword/model/model.h"

void cx_codeword_solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context);
bool cx_codeword_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                        cx_context *context);
void cx_codeword_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);
bool cx_codeword_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                      cx_facts *facts, cx_context *context);
bool cx_codeword_check(const cx_puzzle *puzzle, cx_lines lines, cx_judgement *judgement,
                       cx_context *context);
bool cx_codeword_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);
bool cx_codeword_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_codeword_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);
bool cx_codeword_plan(cx_plan *plan, cx_context *context);
bool cx_codeword_generate(const cx_plan *plan, cx_round *round, cx_context *context);
bool cx_codeword_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                      cx_context *context);

#endif
