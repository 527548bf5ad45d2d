#include "kinds/alphametic/alphametic.h"

#include "kinds/alphametic/notation/notation.h"
#include "kinds/alphametic/solve/solve.h"

const cx_kind cx_alphametic_kind = {
    .name = "alphametic",
    .notation = "An equation of words, with `+ - * / ^` and brackets. `;` joins equations. "
                "Different letters are different digits, and no word starts with 0. A digit "
                "stands for itself, `?` is a hidden digit, and `O=0` gives a letter's digit. "
                "A line `base: 16` above sets the base.\n"
                "A sum, a long multiplication or a long division may also be stacked as on "
                "paper.",
    .example = "SEND + MORE = MONEY\n",
    .clean_line = cx_alpha_clean_line,
    .recognise = cx_alpha_recognise,
    .skip_detail = cx_alpha_skip_detail,
    .rule_names = "base radix=base hexadecimal=base octal=base leadingzero=leading",
    .parse = cx_alpha_parse,
    .write = cx_alpha_write,
    .write_line = cx_alpha_write_line,
    .solve = cx_alpha_solve,
    .branch = cx_alpha_branch,
    .write_solution = cx_alpha_write_solution,
    .show = cx_alpha_show,
    .check = cx_alpha_check,
    .info = cx_alpha_info,
    .explain = cx_alpha_explain,
    .rate = cx_alpha_rate,
    .plan = cx_alpha_plan,
    .generate = cx_alpha_generate,
    .draw = cx_alpha_draw,
};
