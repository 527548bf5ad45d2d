/* Gathers a puzzle's tokens and letters, and makes the finished puzzle of them. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_BUILDER_H
#define CX_KINDS_ALPHAMETIC_MODEL_BUILDER_H

#include "kinds/alphametic/model/model.h"
#include "kinds/context.h"

/* Clear it up to `letters`, and set the first four members. */
typedef struct cx_alpha_builder {
    cx_context *context;
    int base;
    cx_zero_rule zeros;
    bool turkish;      /* the capital of i is İ, and I is that of ı */
    bool letters_hide; /* as the x of a skeleton does */

    cx_token *tokens;
    uint32_t token_count, token_capacity, word_count;
    uint32_t stated_token_count; /* or 0 if all of them are */
    cx_written_sum paper;

    int letter_count, hidden_count;
    int unshown_count;         /* the last of the hidden digits, which stand on no row */
    uint8_t ascii_letters[26]; /* one more than the number of each, or 0 */
    const char *letters[CX_ALPHA_MAX_LETTERS];
} cx_alpha_builder;

/* The symbol of the letter with this upper-case name, which is new or not. */
bool cx_alpha_add_letter(cx_alpha_builder *builder, cx_span name, cx_place place,
                         cx_symbol *symbol);
bool cx_alpha_add_hidden(cx_alpha_builder *builder, cx_place place, cx_symbol *symbol);

bool cx_alpha_add_sign(cx_alpha_builder *builder, char sign, cx_place place);

/* The symbols must be writable, and in the context's arena. */
bool cx_alpha_add_numeral(cx_alpha_builder *builder, cx_numeral numeral, bool is_word,
                          cx_place place);

/* The tokens must make well-formed equations. */
const cx_alphametic *cx_alpha_finish(cx_alpha_builder *builder, const cx_labels *labels);

/* For a skeleton. Adds A*B=C, or A/B=C, or A/B=C+R/B for a division that leaves a remainder. */
bool cx_alpha_add_top_equation(cx_alpha_builder *builder);

/* Adds the working. Each equation has one row on its right, and only earlier rows on its left. */
bool cx_alpha_add_working(cx_alpha_builder *builder);

/* Two steps of cx_alpha_finish. The first makes the nodes, and fails only for want of memory. */
bool cx_alpha_build_trees(cx_alphametic *puzzle, cx_arena *arena, cx_arena *scratch);

/*
 * After this, every exponent is a whole number, and a value can outgrow CX_ALPHA_MAX_BITS only in
 * an equation that neither subtracts nor divides and whose other side cannot: there, a value too
 * large to work out is simply too large to be right.
 */
bool cx_alpha_check_sizes(const cx_alphametic *puzzle, cx_arena *scratch, cx_error *error);

#endif
