/* The details of a digit puzzle: enough for a program that knows no rule to draw it and play it. */
#ifndef CX_KINDS_DIGIT_FACTS_H
#define CX_KINDS_DIGIT_FACTS_H

#include "digits/model.h"
#include "kinds/facts.h"

/* Adds "symbols", "givens", "candidates", "constraints", "groups", "shapes" and "rule_text". */
void cx_add_digit_facts(cx_facts *facts, const cx_digits *digits, const cx_model *model,
                        cx_arena *scratch);

/* Adds "symbols", and as "candidates" the values in each cell's set. */
void cx_add_candidates(cx_facts *facts, const cx_board *board, const uint64_t *sets);

void cx_add_cell_names(cx_facts *parent, const char *key, const cx_board *board,
                       const uint16_t *cells, int count);

/* Adds a list that has, for each cell, the list of the values in its set. */
void cx_add_value_sets(cx_facts *parent, const char *key, const cx_board *board,
                       const uint64_t *sets);

/* "line", "area" and so on; or "grid" for all that is no clue. */
const char *cx_geometry_name(const cx_constraint_type *type);

#endif
