#include "kinds/digit_verbs.h"

#include "digits/check.h"
#include "kinds/digit_candidates.h"
#include "kinds/digit_facts.h"
#include "kinds/digit_mistakes.h"
#include "kinds/explainer.h"

enum {
    MAX_LISTED_DIFFERENCES = 12
};

bool cx_digit_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                    cx_context *context)
{
    const cx_digit_view *view = puzzle->kind->digit_view;
    const cx_digits *digits = view->digits(puzzle);
    const cx_board *board = digits->board;
    uint8_t values[CX_BOARD_MAX_CELLS];
    if (!view->read_attempt(puzzle, attempt, values, context))
        return false;
    int blanks = 0, first_blank = 0;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        values[cell] = values[cell] ? values[cell] : digits->givens[cell];
        if (values[cell] == 0 && blanks++ == 0)
            first_blank = cell;
    }
    cx_inspection found;
    cx_digits_inspect(digits, values, context->arena, &found);
    judgement->status = found.is_wrong ? CRUXEL_WRONG : blanks ? CRUXEL_INCOMPLETE : CRUXEL_CORRECT;
    judgement->reason = found.reason;
    if (judgement->status == CRUXEL_INCOMPLETE)
        judgement->reason =
            blanks == 1 ? cx_arena_printf(context->arena, "%s is blank",
                                          cx_board_cell_name(board, first_blank).text)
                        : cx_arena_printf(context->arena, "%d cells are blank, from %s on", blanks,
                                          cx_board_cell_name(board, first_blank).text);

    for (int cell = 0; cell < cx_board_cells(board); cell++)
        if (found.is_wrong ? found.cells[cell] : values[cell] == 0)
            cx_add_place(judgement, cx_board_cell_name(board, cell).text, context);
    if (found.is_wrong)
        judgement->diagram = view->diagram(puzzle, values, found.cells, context);
    return true;
}

const char *cx_why_not_unique(const cx_search *search, cx_arena *arena)
{
    const cx_board *board = search->puzzle->kind->digit_view->digits(search->puzzle)->board;
    if (search->count == 0)
        return search->reason ? search->reason : "the puzzle has no solution";
    const uint8_t *first = search->solutions[0], *second = search->solutions[1];
    int cell = 0;
    while (first[cell] == second[cell])
        cell++;
    return cx_arena_printf(arena, "the puzzle has more than one solution: %s can be %s or %s",
                           cx_board_cell_name(board, cell).text,
                           cx_board_symbol(board, CX_MIN(first[cell], second[cell])).text,
                           cx_board_symbol(board, CX_MAX(first[cell], second[cell])).text);
}

bool cx_digit_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    const cx_digit_view *view = puzzle->kind->digit_view;
    const cx_digits *digits = view->digits(puzzle);
    const char *typed = context->options->attempt;
    cx_budget budget = cx_budget_start(&context->limits);
    uint8_t entries[CX_BOARD_MAX_CELLS] = {0};
    if (typed && !view->read_attempt(puzzle, cx_lines_of(cx_span_of(typed)), entries, context))
        return cx_blame_file(&context->error, &(cx_file){.name = "the attempt"}) ||
               cx_blame_option(&context->error, "attempt");
    for (int cell = 0; cell < cx_board_cells(digits->board); cell++)
        entries[cell] = entries[cell] ? entries[cell] : digits->givens[cell];
    cx_verdict verdict;
    if (!cx_find_verdict(puzzle, (cx_position){0}, &verdict, context))
        return false;
    explanation->status = verdict.status;
    if (verdict.status == CRUXEL_TIMEOUT)
        return true;
    if (!verdict.solution)
        explanation->reason = cx_why_not_unique(&verdict.search, context->arena);
    if (verdict.status == CRUXEL_NONE)
        return !view->doubt || view->doubt(puzzle, &budget, explanation, context) ||
               cx_fail_memory(&context->error);

    cx_digit_attempt attempt = {digits, .entries = entries};
    if (typed && !cx_report_mistakes(&attempt, verdict.solution, &budget, explanation, context))
        return cx_fail_memory(&context->error);
    if (explanation->step_count > 0)
        explanation->diagram = view->diagram(puzzle, entries, attempt.flagged, context);
    if (explanation->status == CRUXEL_WRONG || budget.stopped)
        return true;
    if (memchr(entries, 0, (size_t)cx_board_cells(digits->board)))
        return view->reason_from(puzzle, entries, verdict.solution, &budget, explanation, context);
    explanation->reason = explanation->reason ? explanation->reason : "the grid is already solved";
    return true;
}

bool cx_digit_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                   cx_facts *facts, cx_context *context)
{
    const cx_digit_view *view = puzzle->kind->digit_view;
    const cx_board *board = view->digits(puzzle)->board;
    const uint8_t *first = solution, *second = other;
    if (second && cx_wants(context, CX_DETAILS)) {
        cx_buffer text = {0};
        puzzle->kind->write_solution(puzzle, second, &text);
        cx_add_buffer(facts, "other_solution", &text);
    }
    if (!cx_wants(context, CX_DISPLAY))
        return true;
    bool differs[CX_BOARD_MAX_CELLS] = {false};
    int count = 0;
    for (int cell = 0; second && cell < cx_board_cells(board); cell++)
        count += differs[cell] = first[cell] != second[cell];
    cx_add_diagram(facts, view->diagram(puzzle, first, differs, context));
    if (count == 0)
        return true;
    cx_add_prose(facts, "Another solution differs in the %d cells in round brackets:", count);
    for (int cell = 0, listed = 0; listed < CX_MIN(count, MAX_LISTED_DIFFERENCES); cell++)
        if (differs[cell])
            cx_add_prose(facts, "%s%s=%s", listed++ ? " " : "\n",
                         cx_board_cell_name(board, cell).text,
                         cx_board_symbol(board, second[cell]).text);
    cx_add_prose(facts, count > MAX_LISTED_DIFFERENCES ? " ...\n" : "\n");
    return true;
}

static const char *text_of(const cx_digit_view *view, const cx_board *board, uint64_t values,
                           cx_arena *arena)
{
    cx_buffer text = {0};
    if (view->write_values)
        view->write_values(board, values, &text);
    CX_EACH_BIT (value, view->write_values ? 0 : values)
        cx_buffer_text(&text, cx_board_symbol(board, (int)value + 1).text);
    return cx_buffer_keep(&text, arena);
}

/* As pencil marks. */
static const cx_diagram *grid_of(const cx_puzzle *puzzle, const cruxel_candidates *found,
                                 cx_context *context)
{
    const cx_digits *digits = puzzle->kind->digit_view->digits(puzzle);
    const cx_spot *spots = digits->board->spots;
    cx_diagram *grid = puzzle->kind->digit_view->diagram(puzzle, digits->givens, NULL, context);
    for (int cell = 0; grid && cell < (int)found->count; cell++) {
        cx_diagram_cell *shown =
            &grid->cells[spots ? spots[cell].row * grid->width + spots[cell].column : cell];
        grid->text_width = CX_FIT_EACH_COLUMN;
        shown->text = found->cells[cell].value;
        if (!digits->givens[cell])
            shown->ink = cx_bits_several(found->sets[cell]) ? CX_INK_PLAIN : CX_INK_FOUND;
    }
    return grid;
}

static void add_true_candidates(cx_true_candidates *candidates, const cx_diagram *grid)
{
    const cruxel_candidates *found = &candidates->found;
    cx_facts *facts = candidates->facts;
    int open = 0;
    for (size_t cell = 0; cell < found->count; cell++)
        open += cx_bits_several(found->sets[cell]);
    cx_add_diagram(facts, grid);
    if (grid && open > 0)
        cx_add_comment(facts, "%d cell%s can take several values, each of them in some solution",
                       open, cx_plural((uint64_t)open));
    else if (grid)
        cx_add_comment(facts, "every cell has one value, so this is the only solution");

    cx_facts *rows = cx_set_aspects(cx_add_list(facts, "cells"), CX_SUMMARY | CX_DETAILS);
    for (size_t cell = 0; cell < found->count; cell++) {
        cx_facts *row = cx_add_record(rows, NULL);
        cx_add_text(row, "place", found->cells[cell].place);
        cx_add_text(row, "value", found->cells[cell].value);
    }
}

bool cx_digit_suggest(const cx_puzzle *puzzle, cx_true_candidates *candidates, cx_context *context)
{
    const cx_digit_view *view = puzzle->kind->digit_view;
    const cx_digits *digits = view->digits(puzzle);
    cruxel_candidates *found = &candidates->found;
    size_t count = (size_t)cx_board_cells(digits->board);
    uint64_t *sets = CX_NEW(context->arena, uint64_t, count);
    cruxel_mark *cells = CX_NEW(context->arena, cruxel_mark, count);
    const char *fault = view->fault ? view->fault(puzzle, context->arena) : NULL;
    if (!sets || !cells)
        return false;
    cx_budget budget = cx_budget_start(&context->limits);
    cx_outcome outcome =
        fault ? CX_EXHAUSTED
              : cx_digits_candidates(digits, sets, &candidates->nodes, &budget, context);
    if (outcome != CX_EXHAUSTED) {
        found->status = CRUXEL_TIMEOUT;
        return outcome != CX_FAILED;
    }
    if (!sets[0]) {
        found->status = CRUXEL_NONE;
        found->reason =
            view->fault ? fault : cx_digits_plain_fault(digits, context->arena, context->scratch);
        return true;
    }
    for (int cell = 0; cell < (int)count; cell++)
        cells[cell] = (cruxel_mark){
            cx_arena_text(context->arena, cx_board_cell_name(digits->board, cell).text),
            text_of(view, digits->board, sets[cell], context->arena)};
    *found = (cruxel_candidates){.cells = cells, .sets = sets, .count = count};
    add_true_candidates(candidates, grid_of(puzzle, found, context));
    if (cx_wants(context, CX_DETAILS))
        cx_add_candidates(candidates->facts, digits->board, sets);
    return true;
}
