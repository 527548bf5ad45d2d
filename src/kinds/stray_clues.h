/*
 * Tells a line that was meant as a clue, but that no notation has, from a title. To pass over a
 * clue would answer some other puzzle.
 */
#ifndef CX_KINDS_STRAY_CLUES_H
#define CX_KINDS_STRAY_CLUES_H

#include "base/span.h"

typedef enum cx_likeness {
    CX_LIKE_PROSE,
    CX_MENTIONS_RULE, /* among other words, as a title may: "Arrow of time" */
    CX_NAMES_RULE,    /* and says little else: "Anti-knight sudoku 12" */
    CX_LIKE_CLUE,     /* it has cells, or a key with numbers: "sandwich row 1: 5" */
} cx_likeness;

/* `rule_names` are as in the table of a kind. Those of rules that `puzzle` states do not count. */
cx_likeness cx_clue_likeness(cx_span line, const char *rule_names, cx_span puzzle);

/* As that, but going only by the names of rules. */
cx_likeness cx_rule_likeness(cx_span line, const char *rule_names, cx_span puzzle);

/* The first name in some prose of a rule that `puzzle` does not state. It may be empty. */
cx_span cx_unstated_rule(cx_span prose, const char *rule_names, cx_span puzzle);

/* Whether the text has a cell such as r1c2, or several such as A1, (1,2) or "row 1". */
bool cx_names_cells(cx_span text);

#endif
