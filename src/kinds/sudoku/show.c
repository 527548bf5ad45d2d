/* Sudoku for people to read. */
#include "kinds/sudoku/sudoku.h"

cx_diagram *cx_sudoku_diagram(const cx_puzzle *puzzle, const uint8_t *values, const bool *flagged,
                              cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    cx_diagram *diagram = cx_diagram_new(CX_DIAGRAM_REGIONS, board->size, board->size, context);
    cx_char_string *symbols =
        diagram ? CX_NEW(context->arena, cx_char_string, (size_t)board->size + 1) : NULL;
    if (!symbols)
        return NULL;
    for (int value = 0; value <= board->size; value++) {
        symbols[value] = value ? cx_board_symbol(board, value) : cx_char_text('.');
        size_t width = cx_text_width(cx_span_of(symbols[value].text));
        diagram->text_width = CX_MAX(diagram->text_width, width);
    }
    bool is_divided = cx_board_is_divided(board);
    diagram->box_width = board->regions ? 1 : is_divided ? board->box_width : board->size;
    diagram->box_height = board->regions ? 1 : is_divided ? board->box_height : board->size;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        cx_ink ink = flagged && flagged[cell]      ? CX_INK_BAD
                     : sudoku->digits.givens[cell] ? CX_INK_GIVEN
                     : values[cell]                ? CX_INK_FOUND
                                                   : CX_INK_FAINT;
        diagram->cells[cell] = (cx_diagram_cell){symbols[values[cell]].text, ink,
                                                 is_divided ? cx_board_region(board, cell) : 0};
    }
    return diagram;
}
