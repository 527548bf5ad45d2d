/* How hard a generated sudoku must be: --level and --technique. */
#ifndef CX_KINDS_SUDOKU_GENERATE_DIFFICULTY_H
#define CX_KINDS_SUDOKU_GENERATE_DIFFICULTY_H

#include "kinds/sudoku/explain/reasoner.h"

/* Zero asks for nothing, and then no puzzle is rated. Ratings are in tenths. */
typedef struct cx_difficulty {
    int floor, ceiling;  /* the lowest and highest rating */
    bool by_level;       /* so givens may be kept to stay under the ceiling */
    uint64_t techniques; /* one of which must be used; or none */
    bool as_hardest;     /* and nothing harder */
} cx_difficulty;

/* `board` stands for the boards to come: only its size and its traits matter. */
bool cx_difficulty_read(cx_difficulty *wanted, const cx_options *options, const cx_board *board,
                        cx_error *error);

bool cx_difficulty_is_met(const cx_difficulty *wanted, const cx_grade *grade);

#endif
