#include "kinds/sudoku/explain/grade.h"

#include "kinds/sudoku/explain/finders.h"

static cx_outcome climb_to_the_end(cx_logic *logic, int ceiling, cx_grade *grade)
{
    for (const cx_deduction *step; (step = cx_logic_step(logic, ceiling));) {
        grade->used |= cx_bit(step->technique);
        if (step->rating > grade->tenths) {
            grade->tenths = step->rating;
            grade->hardest = step->technique;
        }
        if (step->rating == CX_TOP_RATING)
            return CX_EXHAUSTED;
        /* A nested chain leaves its proof in the log. */
        if (step->proof_length > 0) {
            cx_log_cut(logic, 0);
            cx_arena_reset(&logic->notes);
        }
    }
    if (*logic->pencil.empty_count == 0)
        return CX_EXHAUSTED;
    return logic->budget->stopped ? CX_STOPPED : CX_ENOUGH;
}

cx_outcome cx_sudoku_grade(const cx_sudoku *sudoku, const uint8_t *solution, int ceiling,
                           cx_budget *budget, cx_arena *scratch, cx_grade *grade)
{
    cx_arena_mark mark = cx_arena_here(scratch);
    cx_logic logic;
    cx_outcome outcome = CX_FAILED;
    *grade = (cx_grade){0};
    if (cx_logic_start(&logic, sudoku, sudoku->givens, solution, budget, scratch))
        outcome = climb_to_the_end(&logic, ceiling, grade);
    cx_logic_end(&logic);
    cx_arena_rewind(scratch, mark);
    return logic.failed ? CX_FAILED : outcome;
}
