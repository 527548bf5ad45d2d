#include "kinds/fillin/fillin.h"

#include "kinds/fillin/notation/notation.h"
#include "kinds/fillin/verbs.h"

const cx_kind cx_fillin_kind = {
    .name = "fillin",
    .notation = "A crossword's grid, a blank line, and then the words, each of which is used "
                "as often as it is listed. `shaded:` names the cells that spell a hidden "
                "word, in order.\n"
                "In place of the grid there may be intersection rules: `H1(2),V1(2)` says "
                "that letter 2 of H1 is letter 2 of V1.",
    .example = "....\n"
               ".##.\n"
               ".##.\n"
               "###.\n"
               "\n"
               "PEAR\n"
               "PIG\n"
               "ROSE\n",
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
