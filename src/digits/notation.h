/* Constraints as lines of text. This is strict: whatever it does not know is an error. */
#ifndef CX_DIGITS_NOTATION_H
#define CX_DIGITS_NOTATION_H

#include "digits/constraint.h"

/* What may stand between the words of a clue. */
#define CX_CLUE_SEPARATORS " \t,;:="

/* Gathers constraints for a board. Set the first three members, and zero the rest. */
struct cx_constraint_reader {
    cx_board *board;
    cx_arena *arena;
    cx_error *error;
    cx_line line; /* in hand, for the places of errors; zero where there is no text */
    cx_buffer found;
};

/* The place of a part of the line in hand. */
cx_place cx_reader_place(const cx_constraint_reader *reader, cx_span part);

/* Whether any word of the text is a cell's name or a range. */
bool cx_names_a_cell(cx_span text);

bool cx_read_cell(const cx_constraint_reader *reader, cx_span name, int *cell);

/* Reads what follows a clue's name: its number, if it has one, and its cells and ranges. */
bool cx_read_clue(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text);

/* Reads a list such as "diagonal, anti-knight". */
bool cx_read_rules(cx_constraint_reader *reader, cx_span names);

/* Takes the next name of such a list. */
bool cx_next_rule_name(cx_span *names, cx_span *name);

/* Refuses a constraint that is malformed or does not fit the board, or else takes a copy of it. */
bool cx_take_constraint(cx_constraint_reader *reader, cx_constraint constraint, cx_place place);

/* If `sound`, adds what has been taken to the board. Frees the reader either way. */
bool cx_finish_constraints(cx_constraint_reader *reader, bool sound);

/* Writes a line for each constraint that needs one. */
void cx_write_constraints(const cx_board *board, cx_buffer *out);

/* The names of the types of one form, with commas between. Empty when memory runs out. */
const char *cx_list_constraint_types(cx_form form, cx_arena *arena);

#endif
