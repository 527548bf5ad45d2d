/* What books and people put around an equation, which is no part of it. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_SURROUNDINGS_H
#define CX_KINDS_ALPHAMETIC_NOTATION_SURROUNDINGS_H

#include "base/span.h"

/* The line without a list mark, a label, a comment, quotes or a spreadsheet's other cells. */
cx_span cx_alpha_equation_text(cx_span line);

/* Drops "where", "and", "given that" and the like from in front of an equation. */
cx_span cx_alpha_without_linking_words(cx_span text);

/* The inside of text such as (M = 1), or else the text. */
cx_span cx_alpha_without_brackets(cx_span text);

#endif
