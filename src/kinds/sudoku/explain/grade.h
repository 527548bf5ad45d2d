/* Rates a sudoku by the hardest step of a solution that always takes the simplest. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_GRADE_H
#define CX_KINDS_SUDOKU_EXPLAIN_GRADE_H

#include "base/budget.h"
#include "kinds/sudoku/explain/techniques.h"

typedef struct cx_grade {
    int tenths; /* 0 for a full grid */
    cx_technique hardest;
    uint64_t used; /* the set of techniques that `explain` shows outside suppositions */
} cx_grade;

/*
 * `solution` must be the puzzle's only one. Ends as CX_EXHAUSTED with the grade, or as CX_ENOUGH as
 * soon as no step rated `ceiling` or less is left. Grade and work are the same on every machine,
 * and a grade does not depend on the ceiling. `scratch` is left as it was.
 */
cx_outcome cx_sudoku_grade(const cx_sudoku *sudoku, const uint8_t *solution, int ceiling,
                           cx_budget *budget, cx_arena *scratch, cx_grade *grade);

#endif
