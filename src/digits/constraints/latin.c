/* The rows and the columns of a Latin square, and the rule that there is no more to it. */
#include "digits/constraint.h"

static bool row(const cx_board *board, int number, uint16_t *cells)
{
    cx_board_tile(board, number, board->size, 1, cells);
    return number < board->size;
}

static bool column(const cx_board *board, int number, uint16_t *cells)
{
    cx_board_tile(board, number, 1, board->size, cells);
    return number < board->size;
}

const cx_constraint_type cx_rows_type = {
    .name = "rows",
    .form = CX_FORM_IMPLIED,
    .traits = CX_PLAIN | CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "row",
    .sentence = "Each row holds every digit once.",
    .house = row,
};

const cx_constraint_type cx_columns_type = {
    .name = "columns",
    .form = CX_FORM_IMPLIED,
    .traits = CX_PLAIN | CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "column",
    .sentence = "Each column holds every digit once.",
    .house = column,
};

/* cx_board_add takes the boxes or the regions away. */
const cx_constraint_type cx_noboxes_type = {
    .name = "noboxes",
    .aliases = "nobox boxless latin latinsquare",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .label = "no boxes",
    .example = "rule: noboxes",
    .sentence = "No digit repeats in a row or a column, and there are no boxes.",
};
