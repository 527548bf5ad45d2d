/* The rules of sudoku stated afresh, and a plain backtracker. They share nothing with a solver. */
#ifndef TESTS_SUDOKU_ORACLE_H
#define TESTS_SUDOKU_ORACLE_H

#include "base/position.h"
#include "kinds/sudoku/model/model.h"

/* Each rule is known by its name alone. */
bool oracle_accepts(const cx_sudoku *sudoku, const uint8_t *solution);

/* The solutions that agree with the position. A decision about no cell is passed over. */
uint64_t oracle_count(const cx_sudoku *sudoku, cx_position position);

/* Adds the rules of a list such as "diagonal antiking", which may be empty. */
void add_rules(cx_board *board, const char *names, cx_arena *arena);

#endif
