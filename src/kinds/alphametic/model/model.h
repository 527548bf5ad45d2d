/*
 * An alphametic is a list of equations over numerals, each a row of symbols. A symbol is a digit or
 * a variable. The first variables are the letters, which all differ; the others are the hidden
 * digits (`?`), which may be anything. A solution is one byte for each variable: its digit.
 */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_MODEL_H
#define CX_KINDS_ALPHAMETIC_MODEL_MODEL_H

#include "base/bits.h"
#include "base/unicode.h"
#include "kinds/puzzle.h"

enum {
    CX_ALPHA_MAX_BASE = 36,
    CX_ALPHA_MAX_WORD_LENGTH = 1000,
    CX_ALPHA_MAX_WORDS = 100000,
    CX_ALPHA_MAX_NESTING = 100,
    CX_ALPHA_MAX_LETTERS = 250,
    CX_ALPHA_MAX_HIDDEN = 10000,
    CX_ALPHA_MAX_BITS = 1 << 18, /* of any number that has to be worked out */
    CX_ALPHA_UNKNOWN = 0xFF,     /* in place of a digit, in a part-solved puzzle */
};

/* Stands for √ among the signs, which are one byte each. */
#define CX_ALPHA_ROOT "v"
#define CX_ALPHA_ROOT_SIGN (CX_ALPHA_ROOT[0])

/* In the order of the option's words. */
typedef enum cx_zero_rule {
    CX_ZEROS_NONE,
    CX_ZEROS_SINGLE,
    CX_ZEROS_ANY,
} cx_zero_rule;

/* A digit, or CX_ALPHA_MAX_BASE plus the number of a variable. */
typedef uint16_t cx_symbol;

typedef struct cx_numeral {
    const cx_symbol *symbols; /* as written: the units come last */
    uint32_t length;
} cx_numeral;

typedef struct cx_token {
    cx_numeral numeral;
    char sign;    /* one of + - * / ^ ( ) = ; or the root sign, or 0 for a numeral */
    bool is_word; /* the leading-zero rule applies to it */
    cx_place place;
} cx_token;

typedef enum cx_operation {
    CX_OP_NUMERAL,
    CX_OP_NEGATE, /* has one operand, which is both `left` and `right` */
    CX_OP_ADD,
    CX_OP_SUBTRACT,
    CX_OP_MULTIPLY,
    CX_OP_DIVIDE,
    CX_OP_POWER,
    CX_OP_ROOT, /* has one operand too. It has no value unless that is the square of a fraction */
} cx_operation;

/* Nodes are in postfix order, so a loop meets operands first and nothing needs to recurse. */
typedef struct cx_node {
    cx_operation operation;
    uint32_t left, right;
    uint32_t token;
    bool may_be_negative; /* it has a minus sign in it */
} cx_node;

/* The left side is the nodes `first` to `left`; the right side follows, up to `right`. */
typedef struct cx_equation {
    uint32_t first, left, right;
    uint32_t first_token, end_token;
    bool is_given;         /* such as M=1 */
    uint8_t letter, digit; /* which it then gives */
} cx_equation;

typedef enum cx_paper_form {
    CX_PAPER_NONE,     /* it is written along a line, and has no rows */
    CX_PAPER_ADDITION, /* the addends, the total */
    CX_PAPER_STACK,    /* any other plain sum or product, with one word for a result */
    CX_PAPER_PRODUCT,  /* multiplicand, multiplier, the partial products, the product */
    CX_PAPER_DIVISION, /* quotient, divisor, dividend, then by turns a product and a remainder */
} cx_paper_form;

/* In a division, the divisor stands beside the dividend. */
typedef struct cx_paper_row {
    cx_numeral numeral;
    uint32_t shift; /* how many columns short of the right margin it ends */
    char sign;      /* + - or * in front of it, or 0 */
    bool ruled;     /* a line is drawn above it */
} cx_paper_row;

/* A puzzle as it is set out on paper, row under row. */
typedef struct cx_written_sum {
    cx_paper_form form;
    cx_paper_row *rows;
    uint32_t row_count, column_count;
} cx_written_sum;

typedef struct cx_alphametic {
    cx_puzzle header;
    int base;
    cx_zero_rule zeros;

    int letter_count, variable_count;
    int shown_count;            /* any later variables are the digits of divisor - remainder - 1 */
    const char *const *letters; /* in upper case, in order of appearance */
    const bool *leads;          /* for each variable, whether the leading-zero rule bars 0 */

    /* A skeleton has its top equation, the user's own, and then those that its rows imply. */
    const cx_token *tokens;
    uint32_t token_count, stated_token_count;
    const cx_node *nodes;
    uint32_t node_count;
    const cx_equation *equations;
    uint32_t equation_count;
    const cx_equation *only_equation; /* the one that is not a given digit, or NULL */
    cx_written_sum paper;
} cx_alphametic;

static inline const cx_alphametic *cx_as_alphametic(const cx_puzzle *puzzle)
{
    return (const cx_alphametic *)puzzle;
}

static inline bool cx_has_roots(const cx_alphametic *puzzle)
{
    for (uint32_t node = 0; node < puzzle->node_count; node++)
        if (puzzle->nodes[node].operation == CX_OP_ROOT)
            return true;
    return false;
}

/* Whether it is a long multiplication or division that shows its working. */
static inline bool cx_is_skeleton(const cx_alphametic *puzzle)
{
    return puzzle->paper.form >= CX_PAPER_PRODUCT;
}

static inline bool cx_symbol_is_digit(cx_symbol symbol)
{
    return symbol < CX_ALPHA_MAX_BASE;
}

static inline int cx_symbol_variable(cx_symbol symbol)
{
    return symbol - CX_ALPHA_MAX_BASE;
}

/* The symbol's digit, which is CX_ALPHA_UNKNOWN for a variable if `digits` is NULL. */
static inline int cx_symbol_value(cx_symbol symbol, const uint8_t *digits)
{
    if (cx_symbol_is_digit(symbol))
        return symbol;
    return digits ? digits[cx_symbol_variable(symbol)] : CX_ALPHA_UNKNOWN;
}

/* Column 0 is the units. */
static inline cx_symbol cx_numeral_at(cx_numeral numeral, uint32_t column)
{
    return numeral.symbols[numeral.length - 1 - column];
}

static inline bool cx_numeral_is_literal(cx_numeral numeral)
{
    for (uint32_t i = 0; i < numeral.length; i++)
        if (!cx_symbol_is_digit(numeral.symbols[i]))
            return false;
    return true;
}

static inline cx_numeral cx_node_numeral(const cx_alphametic *puzzle, uint32_t node)
{
    return puzzle->tokens[puzzle->nodes[node].token].numeral;
}

static inline const char *cx_digit_text(int digit)
{
    static const char names[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B",
                                    "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N",
                                    "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z"};
    return names[digit];
}

static inline cx_char_string cx_sign_text(char sign)
{
    return sign == CX_ALPHA_ROOT_SIGN ? (cx_char_string){"√"} : (cx_char_string){{sign}};
}

/* Modulo 2^64, so that multiplying a multiple of `odd` by it divides exactly. */
static inline uint64_t cx_inverse_of_odd(uint64_t odd)
{
    uint64_t inverse = odd;
    for (int round = 0; round < 5; round++) /* Newton's method doubles the good bits each time. */
        inverse *= 2 - odd * inverse;
    return inverse;
}

#endif
