/* The entries of the crossword's table that need no search. kinds/kind.h describes them. */
#ifndef CX_KINDS_CROSSWORD_VERBS_H
#define CX_KINDS_CROSSWORD_VERBS_H

#include "kinds/crossword/model/model.h"
#include "kinds/kind.h"

void cx_crossword_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);
bool cx_crossword_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                       cx_facts *facts, cx_context *context);
const cx_puzzle *cx_crossword_filled(const cx_puzzle *puzzle, const void *solution,
                                     cx_context *context);
bool cx_crossword_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                        cx_context *context);
bool cx_crossword_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);

#endif
