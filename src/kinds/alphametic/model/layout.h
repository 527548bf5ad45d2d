/* A puzzle as it is set out on paper, row under row, and as text. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_LAYOUT_H
#define CX_KINDS_ALPHAMETIC_MODEL_LAYOUT_H

#include "kinds/alphametic/model/model.h"

/* In a division, row 0 is the quotient, and row 1 is the divisor, which stands beside row 2. */
typedef struct cx_layout_row {
    cx_numeral numeral;
    uint32_t shift; /* how many columns short of the right margin it ends */
    char sign;      /* + - or * in front of it, or 0 */
    bool ruled;     /* a line is drawn above it */
} cx_layout_row;

/*
 * The number of rows of a skeleton, or of a plain sum, difference or product with one word for a
 * result. It is 0 for any other puzzle, which is written along a line.
 */
uint32_t cx_alpha_row_count(const cx_alphametic *puzzle);
cx_layout_row cx_alpha_row(const cx_alphametic *puzzle, uint32_t row, uint32_t row_count);

/* The writers put in whatever `digits` knows, and it may be NULL. */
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
