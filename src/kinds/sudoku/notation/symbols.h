/* What the cells of a grid mean: which symbols it uses, and the value of each. */
#ifndef CX_KINDS_SUDOKU_NOTATION_SYMBOLS_H
#define CX_KINDS_SUDOKU_NOTATION_SYMBOLS_H

#include "kinds/sudoku/notation/scan.h"

/* Gives a board the symbols listed in `text`, or numbers if that is "numbers". */
bool cx_symbols_set(cx_board *board, cx_span text, cx_place place, cx_arena *arena,
                    cx_error *error);

/* Gives a board the symbols that the cells suggest: the usual ones, hexadecimal, A-Z or numbers. */
bool cx_symbols_infer(cx_board *board, const cx_scan *scan, cx_arena *arena, cx_error *error);

/* The values that a word names: one or, up to size 9, several. The empty set if it names none. */
uint64_t cx_symbols_read_set(const cx_board *board, cx_span word);

/* Says that the word is no value of the board, and returns false. */
bool cx_symbols_refuse(const cx_board *board, cx_span word, cx_place place, cx_error *error);

/*
 * Reads the cells that were found in `lines`. A cell with one value gets it in `values`, and the
 * others 0. `marks` gets the set that each cell allows.
 */
bool cx_symbols_read_cells(const cx_board *board, const cx_scan *scan, cx_lines lines,
                           uint8_t *values, uint64_t *marks, cx_error *error);

#endif
