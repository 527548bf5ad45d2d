#include "digits/check.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/sudoku.h"

bool cx_sudoku_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                     cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    uint8_t values[CX_BOARD_MAX_CELLS];
    if (!cx_sudoku_read_attempt(board, attempt, values, &context->error))
        return false;

    /* An attempt need not copy the givens. */
    int blanks = 0, first_blank = 0;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        values[cell] = values[cell] ? values[cell] : sudoku->digits.givens[cell];
        if (values[cell] == 0 && blanks++ == 0)
            first_blank = cell;
    }
    cx_inspection found;
    cx_digits_inspect(&sudoku->digits, values, context->arena, &found);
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
        judgement->diagram = cx_sudoku_diagram(sudoku, values, found.cells, context);
    return true;
}
