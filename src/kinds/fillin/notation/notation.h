/* Fill-ins as text: a grid or rules, and the words before or after. See the table in kind.h. */
#ifndef CX_KINDS_FILLIN_NOTATION_NOTATION_H
#define CX_KINDS_FILLIN_NOTATION_NOTATION_H

#include "kinds/fillin/notation/list.h"
#include "kinds/kind.h"

cx_match cx_fillin_recognise(cx_lines *lines, const cx_options *options, bool named);
const cx_puzzle *cx_fillin_parse(cx_lines lines, const cx_labels *labels, cx_context *context);
void cx_fillin_write(const cx_puzzle *puzzle, cx_buffer *out);
bool cx_fillin_write_line(const cx_puzzle *puzzle, cx_buffer *out);

/* ---- What recognising and parsing share ---- */

/* If rows that no list could be begin at the next line, moves `lines` past them. */
bool cx_fillin_skip_sure_grid(cx_lines *lines, const char *block);

/* A line of shading, bars and the like, or a `keep-letters:` line. */
bool cx_fillin_is_setting(cx_span line);

/* A comment, or a line with nothing but ruling and separators. */
bool cx_fillin_is_decoration(cx_span line);

/* Whether such a line is no first row of a grid either, going by the lines after it. */
bool cx_fillin_is_ruling(cx_span line, cx_lines rest);

/* Whether the line is a rule between a heading and its words. */
bool cx_fillin_underlines(cx_span line, cx_span above, cx_lines rest);

/* Whether the line belongs to the rules that `rest` goes on with, though it may be malformed. */
bool cx_fillin_continues_rules(cx_span line, cx_lines rest);

cx_slot_lengths cx_slot_lengths_of(const cx_grid *grid);

/*
 * The one-line form is the grid's rows joined by '/', the words joined by ',', and any shading:
 *
 *     C../.../... words: CAT,ORE,WED,COW,ARE,TED shaded: r1c1 r2c2
 *
 * Cuts such a line into those parts, of which the last may be empty.
 */
bool cx_fillin_cut_line(cx_span line, cx_span parts[3]);

/* ---- Intersection rules ---- */

/* Whether the line names a slot's letter, as "H1(2)" does, or is a `lengths:` line. */
bool cx_fillin_is_rule(cx_span line);

/* Reads rules with their `lengths:` and `shaded:` lines, and counts the slots that they name. */
typedef struct cx_fillin_rules cx_fillin_rules;
cx_fillin_rules *cx_fillin_read_rules(cx_fillin_lines lines, const cx_folding *folding,
                                      cx_slot_lengths *lengths, cx_arena *arena, cx_error *error);

/* Sets the cells, slots, givens and shading of a fill-in that has its words. */
bool cx_fillin_apply_rules(cx_fillin *fillin, cx_fillin_rules *rules, cx_arena *arena,
                           cx_error *error);

/* Takes a slot's name, such as "H12", off `rest`. */
bool cx_fillin_take_slot_name(cx_span *rest, cx_direction *direction, int *number);

#endif
