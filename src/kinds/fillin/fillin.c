#include "kinds/fillin/fillin.h"

#include "kinds/fillin/notation/notation.h"
#include "kinds/fillin/verbs.h"

const cx_kind cx_fillin_kind = {
    .name = "fillin",
    .recognise = cx_fillin_recognise,
    .skip_detail = cx_fillin_skip_detail,
    .rule_names = "bars: circles: shaded: revealed: lengths: keepletters:",
    .parse = cx_fillin_parse,
    .write = cx_fillin_write,
    .write_line = cx_fillin_write_line,
    .solve = cx_fillin_solve,
    .branch = cx_fillin_branch,
    .write_solution = cx_fillin_write_solution,
    .show = cx_fillin_show,
    .check = cx_fillin_check,
    .info = cx_fillin_info,
    .explain = cx_fillin_explain,
    .rate = cx_fillin_rate,
    .plan = cx_fillin_plan,
    .generate = cx_fillin_generate,
    .draw = cx_fillin_draw,
};
