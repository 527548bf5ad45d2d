#include "kinds/digit_mistakes.h"
#include "kinds/digit_verbs.h"
#include "kinds/sudoku/explain/reasoner.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/sudoku.h"

bool cx_sudoku_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    static const cx_rater rater = {&cx_sudoku_method, cx_why_not_unique, cx_sudoku_grade};
    return cx_rate_by(&rater, puzzle, rating, context);
}

/*
 * A hint must give something to write down, or asking again would only repeat it. So it goes on to
 * a value, with just the steps which that needs; or, with pencil marks, to a mark to rub out.
 */
static bool reason_from(const cx_puzzle *puzzle, uint8_t *entries, const uint8_t *solution,
                        cx_budget *budget, cx_explanation *explanation, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    cx_logic logic = {.base = cx_start_explaining(&cx_sudoku_method, explanation, budget, context),
                      .hints_at_marks = sudoku->digits.marks && !context->options->attempt};
    cx_logic_start(&logic, sudoku, entries, solution);
    if (cx_deduce(&logic.base) == CX_HINTED && !logic.base.failed) {
        cx_logic_trace(&logic, 0);
        cx_log_trim(&logic.base, 0);
        cx_write_log(&logic.base);
    } else if (!context->options->next && !logic.base.failed) {
        cx_write_log(&logic.base);
        cx_add_diagram(explanation->facts,
                       cx_sudoku_diagram(puzzle, logic.pencil.filled, NULL, context));
    }
    return cx_end_explaining(&logic.base, explanation, context);
}

/* With no solution, the grid may be a part-solved one in which any entry could be the mistake. */
static bool doubt_the_givens(const cx_puzzle *puzzle, cx_budget *budget,
                             cx_explanation *explanation, cx_context *context)
{
    static const uint8_t blank[CX_BOARD_MAX_CELLS] = {0};
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    cx_sudoku bare = cx_sudoku_make(sudoku->digits.board, blank);
    cx_digit_attempt attempt = {&bare.digits, .entries = sudoku->digits.givens};
    if (!sudoku->digits.marks && !cx_report_suspects(&attempt, budget, explanation, context))
        return false;
    if (explanation->step_count > 0)
        explanation->diagram =
            cx_sudoku_diagram(&bare.base, attempt.entries, attempt.flagged, context);
    return true;
}

static bool read_attempt(const cx_puzzle *puzzle, cx_lines attempt, uint8_t *values,
                         cx_context *context)
{
    return cx_sudoku_read_attempt(cx_sudoku_digits(puzzle)->board, attempt, values,
                                  &context->error);
}

const cx_digit_view cx_sudoku_view = {
    .digits = cx_sudoku_digits,
    .read_attempt = read_attempt,
    .diagram = cx_sudoku_diagram,
    .write_values = cx_sudoku_write_values,
    .reason_from = reason_from,
    .doubt = doubt_the_givens,
};
