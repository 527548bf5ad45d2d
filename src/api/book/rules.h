/*
 * What a section's page of rules says: each sentence that holds for all its puzzles, and then each
 * that holds for all the puzzles of one name. A puzzle is left with only the sentences of its own.
 */
#ifndef CX_API_BOOK_RULES_H
#define CX_API_BOOK_RULES_H

#include "draw/figure.h"

typedef struct cx_named_rules {
    const char *name, *shared;
} cx_named_rules;

/* Set the arena, which a failure marks, and zero the rest. */
typedef struct cx_section_rules {
    cx_arena *arena;
    const char *shared;   /* by all; NULL until there is a first figure */
    cx_language language; /* of the last figure */
    cx_named_rules *named;
    size_t count;
} cx_section_rules;

void cx_rules_add(cx_section_rules *rules, const cx_figure *figure);

/* What the puzzles of one name have beyond what all have. */
const char *cx_rules_of_name(const cx_section_rules *rules, size_t index);

/* What is left to say beside the figure, in its arena; or with `in_full`, all that there is. */
const char *cx_rules_untold(const cx_section_rules *rules, const cx_figure *figure, bool in_full);

#endif
