#include "kinds/digit_verbs.h"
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
    cx_inspection found;
    cx_judge_digits(&sudoku->digits, values, &found, judgement, context);
    if (found.is_wrong)
        judgement->diagram = cx_sudoku_diagram(sudoku, values, found.cells, context);
    return true;
}
