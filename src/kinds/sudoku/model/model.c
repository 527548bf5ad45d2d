#include "kinds/sudoku/model/model.h"

#include "kinds/sudoku/sudoku.h"

static const cx_constraint PLAIN[] = {
    {.type = &cx_rows_type}, {.type = &cx_columns_type}, {.type = &cx_boxes_type}};

const cx_board cx_classic_board = {CX_CLASSIC_SIZE, CX_CLASSIC_SIZE,
                                   CX_CLASSIC_SIZE, {PLAIN, CX_COUNT_OF(PLAIN)},
                                   .box_width = 3,  .box_height = 3};

cx_board cx_board_of_size(int size)
{
    int box_width = cx_usual_box_width(size);
    return (cx_board){size,
                      size,
                      size,
                      {PLAIN, (int)CX_COUNT_OF(PLAIN) - (box_width == 0)},
                      .box_width = box_width,
                      .box_height = box_width ? size / box_width : 0,
                      .numbered = size == CX_BOARD_MAX_SIZE};
}

const cx_board *cx_board_keep(const cx_board *board, cx_arena *arena)
{
    if (cx_board_is_classic(board) && !board->symbols)
        return &cx_classic_board;
    return cx_arena_copy(arena, board, sizeof *board);
}

cx_sudoku cx_sudoku_make(const cx_board *board, const uint8_t *givens)
{
    return (cx_sudoku){{&cx_sudoku_kind, &cx_no_labels}, {board, givens, NULL}};
}

bool cx_sudoku_keep_marks(cx_sudoku *sudoku, uint8_t *givens, const uint64_t *marks,
                          cx_arena *arena)
{
    int cells = cx_board_cells(sudoku->digits.board);
    bool needed = false;
    for (int cell = 0; cell < cells; cell++) {
        if (cx_bits_single(marks[cell]))
            givens[cell] = (uint8_t)(cx_bits_first(marks[cell]) + 1);
        needed |= marks[cell] != cx_digits_domain(&sudoku->digits, cell);
    }
    if (needed)
        sudoku->digits.marks = cx_arena_copy(arena, marks, (size_t)cells * sizeof *marks);
    return !needed || sudoku->digits.marks;
}
