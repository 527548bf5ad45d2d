#include "kinds/sudoku/sudoku.h"

#include "kinds/sudoku/notation/notation.h"

const cx_digits *cx_sudoku_digits(const cx_puzzle *puzzle)
{
    return &cx_sudoku_of(puzzle)->digits;
}

const cx_kind cx_sudoku_kind = {
    .name = "sudoku",
    .notation = "One line of all the cells, or one line a row, with or without ruling. A "
                "blank is `.` or `0`. The values are 1 to 9, then A for 10 and so on, in "
                "grids of up to 36 by 36.\n"
                "Each further rule or clue is a line after the grid. Cells are listed in "
                "order along a line, and `r1c1-r1c4` is a range along a row, a column or a "
                "diagonal.",
    .example = "1.../..../..../...3\n"
               "cage 7: r1c2 r1c3\n"
               "thermo: r2c2 r3c2 r3c3\n",
    .clean_line = cx_sudoku_clean_line,
    .recognise = cx_sudoku_recognise,
    .skip_detail = cx_sudoku_skip_detail,
    .rule_names = cx_sudoku_rule_names,
    .parse = cx_sudoku_parse,
    .write = cx_sudoku_write,
    .write_line = cx_sudoku_write_line,
    .solve = cx_sudoku_solve,
    .shares_search = cx_sudoku_shares_search,
    .branch = cx_sudoku_branch,
    .write_solution = cx_sudoku_write_solution,
    .show = cx_digit_show,
    .check = cx_digit_check,
    .info = cx_sudoku_info,
    .explain = cx_digit_explain,
    .rate = cx_sudoku_rate,
    .candidates = cx_digit_suggest,
    .plan = cx_sudoku_plan,
    .generate = cx_sudoku_generate,
    .digits = cx_sudoku_digits,
    .digit_view = &cx_sudoku_view,
    .draw = cx_sudoku_draw,
};
