/* Alphametics: arithmetic in which letters, or question marks, stand for digits. */
#ifndef CX_KINDS_ALPHAMETIC_ALPHAMETIC_H
#define CX_KINDS_ALPHAMETIC_ALPHAMETIC_H

#include "kinds/kind.h"

extern const cx_kind cx_alphametic_kind;

/* ---- The entries of that table, but for those that read or search. See kinds/kind.h. ---- */

void cx_alpha_write(const cx_puzzle *header, cx_buffer *out);
bool cx_alpha_write_line(const cx_puzzle *header, cx_buffer *out);
void cx_alpha_write_solution(const cx_puzzle *header, const void *solution, cx_buffer *out);
bool cx_alpha_show(const cx_puzzle *header, const void *solution, const void *other,
                   cx_facts *facts, cx_context *context);
bool cx_alpha_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);
bool cx_alpha_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                    cx_context *context);
bool cx_alpha_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_alpha_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);
bool cx_alpha_plan(cx_plan *plan, cx_context *context);
bool cx_alpha_generate(const cx_plan *plan, cx_round *round, cx_context *context);
bool cx_alpha_draw(const cx_puzzle *puzzle, const void *solution, struct cx_figure *figure,
                   cx_context *context);

#endif
