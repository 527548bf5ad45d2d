/* Reading and writing sudoku as text. These are as in the table of a kind. */
#ifndef CX_KINDS_SUDOKU_NOTATION_NOTATION_H
#define CX_KINDS_SUDOKU_NOTATION_NOTATION_H

#include "kinds/kind.h"
#include "kinds/sudoku/model/model.h"

extern const char cx_sudoku_rule_names[];

size_t cx_sudoku_clean_line(cx_span text);
cx_match cx_sudoku_recognise(cx_lines *lines, const cx_options *options, bool named);
bool cx_sudoku_skip_detail(cx_lines *lines);
const cx_puzzle *cx_sudoku_parse(cx_lines lines, const cx_labels *labels, cx_context *context);
void cx_sudoku_write(const cx_puzzle *puzzle, cx_buffer *out);
bool cx_sudoku_write_line(const cx_puzzle *puzzle, cx_buffer *out);
void cx_sudoku_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out);

/* A set of values, spelled as in a solution. */
void cx_sudoku_write_values(const cx_board *board, uint64_t values, cx_buffer *out);

/* Reads a part-solved or solved copy of a grid, in any layout, as one byte a cell. */
bool cx_sudoku_read_attempt(const cx_board *board, cx_lines attempt, uint8_t *values,
                            cx_error *error);

#endif
