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
    int64_t lowered_size; /* of the clues that have been weighed */
};

/* The place of a part of the line in hand. */
cx_place cx_reader_place(const cx_constraint_reader *reader, cx_span part);

/* Whether any word of the text is a cell's name or a range. */
bool cx_names_a_cell(cx_span text);

bool cx_read_cell(const cx_constraint_reader *reader, cx_span name, int *cell);

/*
 * Takes the name of a clue or a division off the front of a line. It may have several words, as
 * "index column" and "little killer" do. Without one, it takes the first letters and gives NULL.
 */
const cx_constraint_type *cx_take_clue_name(cx_span *line);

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

/* Writes a clue's line, without its line feed. */
void cx_write_clue(const cx_constraint *clue, const cx_board *board, cx_buffer *out);

/* Writes the line that gives a cell's pencil marks. */
void cx_write_marks(const cx_digits *digits, int cell, cx_buffer *out);

/* ---- For a type's `read_clue` and `write_clue` ---- */

/*
 * Adds the cells and ranges of the text to a clue, which then points to `cells`. That must have
 * room for CX_BOARD_MAX_CELLS.
 */
bool cx_read_cells(const cx_constraint_reader *reader, cx_span text, cx_constraint *clue,
                   uint16_t *cells);

/* Reads one of the board's symbols, or a value's number. */
bool cx_read_value(const cx_constraint_reader *reader, cx_span word, uint8_t *value);

/* These write a space before each cell or value. */
void cx_write_cells(const cx_board *board, const uint16_t *cells, int count, cx_buffer *out);
void cx_write_values(const cx_board *board, const uint8_t *values, int count, cx_buffer *out);

#endif
