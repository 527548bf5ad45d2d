#include "kinds/sudoku/sudoku.h"

#include "kinds/sudoku/notation/notation.h"

static const cx_digits *digits_of(const cx_puzzle *puzzle)
{
    return &cx_sudoku_of(puzzle)->digits;
}

const cx_kind cx_sudoku_kind = {
    .name = "sudoku",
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
    .show = cx_sudoku_show,
    .check = cx_sudoku_check,
    .info = cx_sudoku_info,
    .explain = cx_sudoku_explain,
    .rate = cx_sudoku_rate,
    .candidates = cx_sudoku_candidates,
    .plan = cx_sudoku_plan,
    .generate = cx_sudoku_generate,
    .digits = digits_of,
    .draw = cx_sudoku_draw,
};
