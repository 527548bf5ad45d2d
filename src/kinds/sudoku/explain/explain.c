#include "kinds/sudoku/explain/explain.h"

#include "kinds/sudoku/check.h"
#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/grade.h"
#include "kinds/sudoku/explain/mistakes.h"
#include "kinds/sudoku/explain/sentences.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/show.h"

/* What the solver says of a grid, before any reasoning. */
typedef struct verdict {
    cruxel_status status; /* ok if it has one solution; or none, multiple or timeout */
    const char *reason;
    const uint8_t *solution; /* NULL unless it is the only one */
} verdict;

static const char *describe_choice(const cx_board *board, const cx_search *search, cx_arena *arena)
{
    const uint8_t *first = search->solutions[0], *second = search->solutions[1];
    int cell = 0;
    while (first[cell] == second[cell])
        cell++;
    return cx_arena_printf(arena, "the puzzle has more than one solution: %s can be %s or %s",
                           cx_board_cell_name(board, cell).text,
                           cx_board_symbol(board, CX_MIN(first[cell], second[cell])).text,
                           cx_board_symbol(board, CX_MAX(first[cell], second[cell])).text);
}

static bool judge(const cx_sudoku *sudoku, cx_context *context, verdict *found)
{
    cx_search search = {.puzzle = &sudoku->base};
    sudoku->base.kind->solve(&(cx_goal){.limit = 2, .keep = 2}, &search, 1, context);
    if (search.outcome == CX_FAILED)
        return false;
    *found = (verdict){cx_search_status(&search), NULL, NULL};
    if (found->status == CRUXEL_UNIQUE)
        *found = (verdict){CRUXEL_OK, NULL, search.solutions[0]};
    else if (found->status == CRUXEL_NONE)
        found->reason = search.reason ? search.reason : "the puzzle has no solution";
    else if (found->status == CRUXEL_MULTIPLE)
        found->reason = describe_choice(sudoku->board, &search, context->arena);
    return true;
}

bool cx_sudoku_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    cx_budget budget = cx_budget_start(&context->limits);
    verdict found;
    if (!judge(sudoku, context, &found))
        return false;
    *rating = (cx_rating){.status = found.status, .reason = found.reason};
    if (!found.solution)
        return true;
    cx_grade grade;
    cx_outcome outcome =
        cx_sudoku_grade(sudoku, found.solution, CX_TOP_RATING, &budget, context->scratch, &grade);
    rating->status = outcome == CX_EXHAUSTED ? CRUXEL_OK : CRUXEL_TIMEOUT;
    rating->tenths = grade.tenths;
    rating->level = cx_level_of_rating(grade.tenths);
    rating->hardest = grade.used ? cx_technique_at(grade.hardest)->name : NULL;
    return outcome != CX_FAILED || cx_fail_memory(&context->error);
}

static void write_log(cx_logic *logic, cx_explanation *explanation, cx_context *context)
{
    for (int index = 0; index < cx_log_length(logic) && !logic->failed; index++)
        logic->failed = !cx_write_deduction(logic, cx_log_at(logic, index), explanation, context);
}

/*
 * A hint must give something to write down, or asking again would only repeat it. So it goes on to
 * a value, with just the steps which that needs; or, with pencil marks, to a mark to rub out.
 */
static void give_hint(cx_logic *logic, bool has_marks, cx_explanation *explanation,
                      cx_context *context)
{
    const cx_deduction *step;
    do
        step = cx_logic_step(logic, CX_TOP_RATING);
    while (step && step->sets.cell < 0 && !has_marks);
    if (!step)
        return;
    cx_log_trace(logic, 0);
    cx_log_trim(logic, 0);
    write_log(logic, explanation, context);
}

static void give_every_step(cx_logic *logic, const cx_sudoku *sudoku, cx_explanation *explanation,
                            cx_context *context)
{
    while (cx_logic_step(logic, CX_TOP_RATING))
        continue;
    write_log(logic, explanation, context);
    cx_add_diagram(explanation->facts,
                   cx_sudoku_diagram(sudoku, logic->pencil.filled, NULL, context));
}

static bool reason_from(const cx_sudoku *sudoku, const uint8_t *entries, const uint8_t *solution,
                        cx_budget *budget, cx_explanation *explanation, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_logic logic;
    if (cx_logic_start(&logic, sudoku, entries, solution, budget, context->scratch)) {
        logic.logging = true;
        if (*logic.pencil.empty_count == 0)
            explanation->reason =
                explanation->reason ? explanation->reason : "the grid is already solved";
        else if (context->options->next)
            give_hint(&logic, sudoku->marks && !context->options->attempt, explanation, context);
        else
            give_every_step(&logic, sudoku, explanation, context);
    }
    cx_logic_end(&logic);
    cx_arena_rewind(context->scratch, mark);
    if (budget->stopped && explanation->status == CRUXEL_OK)
        explanation->status = CRUXEL_TIMEOUT;
    return !logic.failed;
}

/* An attempt need not copy the givens. */
static bool read_entries(const cx_sudoku *sudoku, uint8_t *entries, cx_context *context)
{
    const char *attempt = context->options->attempt;
    if (attempt && !cx_sudoku_read_attempt(sudoku->board, cx_lines_of(cx_span_of(attempt)), entries,
                                           &context->error))
        return cx_blame_file(&context->error, &(cx_file){.name = "the attempt"});
    for (int cell = 0; cell < cx_board_cells(sudoku->board); cell++)
        if (!attempt || !entries[cell])
            entries[cell] = sudoku->givens[cell];
    return true;
}

/* With no solution, the grid may be a part-solved one in which any entry could be the mistake. */
static bool doubt_the_givens(const cx_sudoku *sudoku, cx_budget *budget,
                             cx_explanation *explanation, cx_context *context)
{
    static const uint8_t blank[CX_SUDOKU_MAX_CELLS] = {0};
    cx_sudoku bare = *sudoku;
    bare.givens = blank;
    bare.marks = NULL;
    return sudoku->marks || cx_report_suspects(&bare, sudoku->givens, budget, explanation, context);
}

static bool explain_attempt(const cx_sudoku *sudoku, const uint8_t *entries,
                            const uint8_t *solution, cx_budget *budget, cx_explanation *explanation,
                            cx_context *context)
{
    cx_breaches breaches;
    cx_sudoku_find_breaches(sudoku, entries, context->arena, &breaches);
    bool wrong = breaches.count > 0;
    for (int cell = 0; solution && cell < cx_board_cells(sudoku->board); cell++)
        wrong |= entries[cell] && entries[cell] != solution[cell];
    if (!solution && !wrong) {
        cx_sudoku tried = *sudoku;
        tried.givens = entries;
        verdict found;
        if (!judge(&tried, context, &found))
            return false;
        if (found.status == CRUXEL_TIMEOUT)
            return true;
        wrong = found.status == CRUXEL_NONE;
    }
    if (!wrong)
        return reason_from(sudoku, entries, solution, budget, explanation, context);
    explanation->status = CRUXEL_WRONG;
    explanation->reason = breaches.first ? breaches.first : "the attempt leads to no solution";
    return solution ? cx_report_wrong_entries(sudoku, entries, solution, explanation, context)
                    : cx_report_suspects(sudoku, entries, budget, explanation, context);
}

bool cx_sudoku_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    cx_budget budget = cx_budget_start(&context->limits);
    uint8_t entries[CX_SUDOKU_MAX_CELLS] = {0};
    verdict found;
    if (!read_entries(sudoku, entries, context) || !judge(sudoku, context, &found))
        return false;
    explanation->status = found.status;
    explanation->reason = found.reason;
    bool done = true;
    if (found.status == CRUXEL_NONE)
        done = doubt_the_givens(sudoku, &budget, explanation, context);
    else if (found.status != CRUXEL_TIMEOUT && context->options->attempt)
        done = explain_attempt(sudoku, entries, found.solution, &budget, explanation, context);
    else if (found.status != CRUXEL_TIMEOUT)
        done = reason_from(sudoku, entries, found.solution, &budget, explanation, context);
    return done || cx_fail_memory(&context->error);
}
