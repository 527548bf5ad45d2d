/* A puzzle as it is set out on paper, row under row, and as text. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_LAYOUT_H
#define CX_KINDS_ALPHAMETIC_MODEL_LAYOUT_H

#include "kinds/alphametic/model/model.h"

/* Completes the paper, of which only a skeleton has rows so far. Fails for want of memory. */
bool cx_alpha_lay_out(cx_alphametic *puzzle, cx_arena *arena);

/* The writers put in whatever `digits` knows, and it may be NULL. */
const char *cx_alpha_symbol_text(const cx_alphametic *puzzle, cx_symbol symbol,
                                 const uint8_t *digits);
void cx_alpha_write_tokens(const cx_alphametic *puzzle, uint32_t first, uint32_t end,
                           const uint8_t *digits, bool spaced, cx_buffer *out);

/* Writes the rows as whole lines. */
void cx_alpha_write_rows(const cx_alphametic *puzzle, const uint8_t *digits, bool spaced,
                         cx_buffer *out);

/* These are in the arena, and are empty if memory runs out. Long ones are cut short. */
const char *cx_alpha_numeral_text(const cx_alphametic *puzzle, cx_numeral numeral,
                                  const uint8_t *digits, cx_arena *arena);
const char *cx_alpha_equation_string(const cx_alphametic *puzzle, const cx_equation *equation,
                                     const uint8_t *digits, cx_arena *arena);

/* A letter, or for a hidden digit its row or word and its place in that, such as r2c1. */
const char *cx_alpha_variable_name(const cx_alphametic *puzzle, int variable, cx_arena *arena);

#endif
