/* `suggest` on a sudoku: its true candidates, as texts and as a grid of pencil marks. */
#include "kinds/digit_candidates.h"
#include "kinds/digit_facts.h"
#include "kinds/digit_verbs.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/sudoku.h"

static const char *text_of(const cx_board *board, uint64_t values, cx_arena *arena)
{
    cx_buffer text = {0};
    cx_sudoku_write_values(board, values, &text);
    const char *copy = cx_arena_string(arena, cx_buffer_view(&text));
    arena->failed |= text.failed;
    cx_buffer_free(&text);
    return copy;
}

static const cx_diagram *grid_of(const cx_sudoku *sudoku, const cruxel_candidates *found,
                                 cx_context *context)
{
    cx_diagram *grid = cx_sudoku_diagram(sudoku, sudoku->digits.givens, NULL, context);
    if (!grid)
        return NULL;
    grid->text_width = CX_FIT_EACH_COLUMN;
    for (size_t cell = 0; cell < found->count; cell++) {
        grid->cells[cell].text = found->cells[cell].value;
        if (!sudoku->digits.givens[cell])
            grid->cells[cell].ink =
                cx_bits_several(found->sets[cell]) ? CX_INK_PLAIN : CX_INK_FOUND;
    }
    return grid;
}

bool cx_sudoku_candidates(const cx_puzzle *puzzle, cx_true_candidates *candidates,
                          cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    cruxel_candidates *found = &candidates->found;
    int count = cx_board_cells(board);
    uint64_t *sets = CX_NEW(context->arena, uint64_t, (size_t)count);
    cruxel_mark *cells = CX_NEW(context->arena, cruxel_mark, (size_t)count);
    if (!sets || !cells)
        return false;
    cx_budget budget = cx_budget_start(&context->limits);
    cx_outcome outcome =
        cx_digits_candidates(&sudoku->digits, sets, &candidates->nodes, &budget, context);
    if (outcome != CX_EXHAUSTED) {
        found->status = CRUXEL_TIMEOUT;
        return outcome != CX_FAILED;
    }
    if (!sets[0]) {
        found->status = CRUXEL_NONE;
        found->reason = cx_digits_plain_fault(&sudoku->digits, context->arena, context->scratch);
        return true;
    }
    for (int cell = 0; cell < count; cell++)
        cells[cell] =
            (cruxel_mark){cx_arena_text(context->arena, cx_board_cell_name(board, cell).text),
                          text_of(board, sets[cell], context->arena)};
    *found = (cruxel_candidates){.cells = cells, .sets = sets, .count = (size_t)count};
    cx_add_true_candidates(candidates, grid_of(sudoku, found, context));
    if (cx_wants(context, CX_DETAILS))
        cx_add_candidates(candidates->facts, board, sets);
    return true;
}
