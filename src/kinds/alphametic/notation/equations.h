/* Equations written along a line, such as SEND + MORE = MONEY; M = 1. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_EQUATIONS_H
#define CX_KINDS_ALPHAMETIC_NOTATION_EQUATIONS_H

#include "kinds/alphametic/model/builder.h"

/* Whether it is a `leading-zeros:` line, or "No leading zeros". `value` may be NULL. */
bool cx_alpha_is_zero_rule(cx_span line, cx_span *value);

const char *cx_alpha_zero_rule_name(cx_zero_rule rule);

/* Adds the equations and the leading-zero rule in the rest of `lines`. */
bool cx_alpha_read_equations(cx_alpha_builder *builder, cx_lines lines);

/* A row of a sheet may have given digits after it, in brackets or after a wide gap: DONALD  D=5. */
cx_line cx_alpha_without_hint(cx_line line);
bool cx_alpha_read_hints(cx_alpha_builder *builder, cx_lines rows);

/* The line without a list mark, a label, a comment, quotes or a spreadsheet's other cells. */
cx_span cx_alpha_equation_text(cx_span line);

/* Drops "where", "and", "given that" and the like from in front of an equation. */
cx_span cx_alpha_without_linking_words(cx_span text);

/* The inside of text such as (M = 1), or else the text. */
cx_span cx_alpha_without_brackets(cx_span text);

#endif
