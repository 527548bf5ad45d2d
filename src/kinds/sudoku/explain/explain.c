#include "kinds/digit_mistakes.h"
#include "kinds/digit_verbs.h"
#include "kinds/sudoku/explain/reasoner.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/sudoku.h"

static const char *why_not_unique(const cx_search *search, cx_arena *arena)
{
    return cx_why_not_unique(cx_sudoku_of(search->puzzle)->digits.board, search, arena);
}

bool cx_sudoku_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    static const cx_rater rater = {&cx_sudoku_method, why_not_unique, cx_sudoku_grade};
    return cx_rate_by(&rater, puzzle, rating, context);
}

/*
 * A hint must give something to write down, or asking again would only repeat it. So it goes on to
 * a value, with just the steps which that needs; or, with pencil marks, to a mark to rub out.
 */
static bool reason_from(const cx_sudoku *sudoku, const uint8_t *entries, const uint8_t *solution,
                        cx_budget *budget, cx_explanation *explanation, cx_context *context)
{
    if (!memchr(entries, 0, (size_t)cx_board_cells(sudoku->digits.board))) {
        explanation->reason =
            explanation->reason ? explanation->reason : "the grid is already solved";
        return true;
    }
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
                       cx_sudoku_diagram(sudoku, logic.pencil.filled, NULL, context));
    }
    return cx_end_explaining(&logic.base, explanation, context);
}

/* An attempt need not copy the givens. */
static bool read_entries(const cx_sudoku *sudoku, uint8_t *entries, cx_context *context)
{
    const char *attempt = context->options->attempt;
    if (attempt && !cx_sudoku_read_attempt(sudoku->digits.board, cx_lines_of(cx_span_of(attempt)),
                                           entries, &context->error))
        return cx_blame_file(&context->error, &(cx_file){.name = "the attempt"}) ||
               cx_blame_option(&context->error, "attempt");
    for (int cell = 0; cell < cx_board_cells(sudoku->digits.board); cell++)
        if (!attempt || !entries[cell])
            entries[cell] = sudoku->digits.givens[cell];
    return true;
}

/* With no solution, the grid may be a part-solved one in which any entry could be the mistake. */
static bool doubt_the_givens(const cx_sudoku *sudoku, cx_budget *budget,
                             cx_explanation *explanation, cx_context *context)
{
    static const uint8_t blank[CX_BOARD_MAX_CELLS] = {0};
    cx_sudoku bare = cx_sudoku_make(sudoku->digits.board, blank);
    cx_digit_attempt attempt = {&bare.digits, .entries = sudoku->digits.givens};
    if (!sudoku->digits.marks && !cx_report_suspects(&attempt, budget, explanation, context))
        return false;
    if (explanation->step_count > 0)
        explanation->diagram = cx_sudoku_diagram(&bare, attempt.entries, attempt.flagged, context);
    return true;
}

static bool explain_attempt(const cx_sudoku *sudoku, const uint8_t *entries,
                            const uint8_t *solution, cx_budget *budget, cx_explanation *explanation,
                            cx_context *context)
{
    cx_digit_attempt attempt = {&sudoku->digits, .entries = entries};
    if (!cx_report_mistakes(&attempt, solution, budget, explanation, context))
        return false;
    if (explanation->step_count > 0)
        explanation->diagram = cx_sudoku_diagram(sudoku, entries, attempt.flagged, context);
    return explanation->status == CRUXEL_WRONG || budget->stopped ||
           reason_from(sudoku, entries, solution, budget, explanation, context);
}

bool cx_sudoku_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    cx_budget budget = cx_budget_start(&context->limits);
    uint8_t entries[CX_BOARD_MAX_CELLS] = {0};
    cx_verdict found;
    if (!read_entries(sudoku, entries, context) ||
        !cx_find_verdict(puzzle, (cx_position){0}, &found, context))
        return false;
    explanation->status = found.status;
    if (found.status == CRUXEL_TIMEOUT)
        return true;
    if (!found.solution)
        explanation->reason = why_not_unique(&found.search, context->arena);
    if (found.status == CRUXEL_NONE)
        return doubt_the_givens(sudoku, &budget, explanation, context) ||
               cx_fail_memory(&context->error);
    if (context->options->attempt)
        return explain_attempt(sudoku, entries, found.solution, &budget, explanation, context) ||
               cx_fail_memory(&context->error);
    return reason_from(sudoku, entries, found.solution, &budget, explanation, context);
}
