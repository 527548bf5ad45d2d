/*
 * Intersection rules, which stand in place of a grid.
 *
 *     H1(2),V1(2)           letter 2 of H1 is letter 2 of V1
 *     H5(5),C               letter 5 of H5 is C
 *     lengths: H1=7 V1=4    needed unless all words are equally long
 *     shaded: H1(5) V2(3)   the hidden word
 */
#ifndef CX_KINDS_FILLIN_NOTATION_RULES_H
#define CX_KINDS_FILLIN_NOTATION_RULES_H

#include "kinds/fillin/notation/list.h"

/* Whether the line names a slot's letter, as "H1(2)" does, or is a `lengths:` line. */
bool cx_fillin_is_rule(cx_span line);

/* Reads rules with their `lengths:` and `shaded:` lines, and counts the slots that they name. */
typedef struct cx_fillin_rules cx_fillin_rules;
cx_fillin_rules *cx_fillin_read_rules(cx_fillin_lines lines, const cx_folding *folding,
                                      cx_fillin_demand *demand, cx_arena *arena, cx_error *error);

/* Sets the cells, slots, givens and shading of a fill-in that has its words. */
bool cx_fillin_apply_rules(cx_fillin *fillin, cx_fillin_rules *rules, cx_arena *arena,
                           cx_error *error);

/* Takes a slot's name, such as "H12", off `rest`. */
bool cx_fillin_take_slot_name(cx_span *rest, cx_direction *direction, int *number);

#endif
