/* The table of the kind, and the verbs that are little more than those of any digit puzzle. */
#include "kinds/kakuro/kakuro.h"

#include "kinds/digit_candidates.h"
#include "kinds/digit_search.h"
#include "kinds/digit_verbs.h"

static void solve(const cx_goal *goal, cx_search *searches, size_t count, cx_context *context)
{
    for (cx_search *search = searches; search < searches + count; search++) {
        const cx_kakuro *kakuro = cx_kakuro_of(search->puzzle);
        cx_budget budget = cx_budget_start(&context->limits);
        search->reason = cx_kakuro_fault(kakuro, context->arena);
        search->path = "sums";
        if (!search->reason)
            cx_digits_search(&kakuro->digits, goal, search, (uint64_t)context->options->seed,
                             &budget, context);
    }
}

static bool branch(const cx_puzzle *puzzle, cx_position position, cx_decision *decision,
                   cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    *decision = (cx_decision){0};
    return cx_kakuro_fault(kakuro, context->arena) ||
           cx_digits_branch(&kakuro->digits, position, decision, context);
}

static bool check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                  cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    uint8_t values[CX_BOARD_MAX_CELLS];
    if (!cx_kakuro_read_attempt(kakuro, attempt, values, &context->error))
        return false;
    cx_inspection found;
    cx_judge_digits(&kakuro->digits, values, &found, judgement, context);
    if (found.is_wrong)
        judgement->diagram = cx_kakuro_diagram(kakuro, values, found.cells, context);
    return true;
}

static void list_candidates(const cx_kakuro *kakuro, const uint64_t *sets, cruxel_mark *cells,
                            cx_diagram *grid, cx_arena *arena)
{
    for (int cell = 0; cell < kakuro->cell_count; cell++) {
        char digits[CX_KAKURO_DIGITS + 1] = "", *next = digits;
        for (uint64_t left = sets[cell]; left; left &= left - 1)
            *next++ = (char)('1' + cx_bits_first(left));
        cells[cell] =
            (cruxel_mark){cx_arena_text(arena, cx_board_cell_name(&kakuro->board, cell).text),
                          cx_arena_text(arena, digits)};
        cx_spot spot = kakuro->board.spots[cell];
        if (grid)
            grid->cells[spot.row * grid->width + spot.column] = (cx_diagram_cell){
                cells[cell].value, .ink = digits[1] ? CX_INK_PLAIN : CX_INK_FOUND};
    }
}

static bool find_candidates(const cx_puzzle *puzzle, cx_true_candidates *candidates,
                            cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    size_t count = (size_t)kakuro->cell_count;
    uint64_t *sets = CX_NEW(context->arena, uint64_t, count);
    cruxel_mark *cells = CX_NEW(context->arena, cruxel_mark, count);
    const char *fault = cx_kakuro_fault(kakuro, context->arena);
    cx_budget budget = cx_budget_start(&context->limits);
    if (!sets || !cells)
        return false;
    cx_outcome outcome =
        fault ? CX_EXHAUSTED
              : cx_digits_candidates(&kakuro->digits, sets, &candidates->nodes, &budget, context);
    if (outcome != CX_EXHAUSTED || !sets[0]) {
        candidates->found.status = outcome == CX_EXHAUSTED ? CRUXEL_NONE : CRUXEL_TIMEOUT;
        candidates->found.reason = fault;
        return outcome != CX_FAILED;
    }
    cx_diagram *grid = cx_kakuro_diagram(kakuro, kakuro->digits.givens, NULL, context);
    list_candidates(kakuro, sets, cells, grid, context->arena);
    candidates->found = (cruxel_candidates){.cells = cells, .sets = sets, .count = count};
    cx_add_true_candidates(candidates, grid);
    return true;
}

const cx_kind cx_kakuro_kind = {
    .name = "kakuro",
    .notation = "The line `kind: kakuro`, and rows of cells with spaces between. A cell is "
                "`#` for a block, `.` for a blank, a given digit, or a clue `DOWN\\ACROSS`, of"
                " which either sum may be left out.",
    .example = "kind: kakuro\n"
               "#  4\\ 6\\\n"
               "\\3 .  .\n"
               "\\7 .  .\n",
    .recognise = cx_kakuro_recognise,
    .parse = cx_kakuro_parse,
    .write = cx_kakuro_write,
    .write_line = cx_kakuro_write_line,
    .solve = solve,
    .branch = branch,
    .write_solution = cx_kakuro_write_solution,
    .show = cx_kakuro_show,
    .check = check,
    .info = cx_kakuro_info,
    .explain = cx_kakuro_explain,
    .rate = cx_kakuro_rate,
    .candidates = find_candidates,
    .plan = cx_kakuro_plan,
    .generate = cx_kakuro_generate,
    .draw = cx_kakuro_draw,
};
