/* Fill-ins as text: a grid or rules, and the words before or after. See the table in kind.h. */
#ifndef CX_KINDS_FILLIN_NOTATION_NOTATION_H
#define CX_KINDS_FILLIN_NOTATION_NOTATION_H

#include "kinds/fillin/notation/list.h"
#include "kinds/kind.h"

cx_match cx_fillin_recognise(cx_lines *lines, const cx_options *options, bool named);
bool cx_fillin_skip_detail(cx_lines *lines);
const cx_puzzle *cx_fillin_parse(cx_lines lines, const cx_labels *labels, cx_context *context);
void cx_fillin_write(const cx_puzzle *puzzle, cx_buffer *out);
bool cx_fillin_write_line(const cx_puzzle *puzzle, cx_buffer *out);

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

/* ---- What recognising and parsing share ---- */

/* A puzzle's lines, sorted by what they are. Zero it to begin, and free both buffers. */
typedef struct cx_fillin_parts {
    bool has_grid;
    cx_lines grid;
    cx_buffer words, details; /* of cx_line; the details are rules and marks */
    cx_span keep_letters;
} cx_fillin_parts;

/* As `recognise`, but keeps the lines that it takes. */
cx_match cx_fillin_sort(cx_fillin_parts *parts, cx_lines *lines, const char *block, bool named);

/* What holds the words: a grid, or else rules. */
typedef struct cx_fillin_frame {
    cx_grid grid;
    cx_fillin_rules *rules;
    cx_slot_lengths lengths;
} cx_fillin_frame;

bool cx_fillin_read_frame(cx_fillin_frame *frame, const cx_fillin_parts *parts, const char *block,
                          const cx_folding *folding, cx_arena *arena, const cx_warnings *warnings,
                          cx_error *error);

#endif
