/* Writing puzzles and solutions, and describing a puzzle: entries of the kind's table. */
#ifndef CX_KINDS_ALPHAMETIC_SHOW_H
#define CX_KINDS_ALPHAMETIC_SHOW_H

#include "kinds/kind.h"

void cx_alpha_write(const cx_puzzle *header, cx_buffer *out);
bool cx_alpha_write_line(const cx_puzzle *header, cx_buffer *out);
void cx_alpha_write_solution(const cx_puzzle *header, const void *solution, cx_buffer *out);
bool cx_alpha_show(const cx_puzzle *header, const void *solution, const void *other,
                   cx_facts *facts, cx_context *context);
bool cx_alpha_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context);

#endif
