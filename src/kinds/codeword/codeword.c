#include "kinds/codeword/notation/notation.h"
#include "kinds/codeword/verbs.h"

const cx_kind cx_codeword_kind = {
    .name = "codeword",
    .uses_word_list = true,
    .word_use = CX_FOR_DECODING,
    .recognise = cx_codeword_recognise,
    .rule_names = "key: bars:",
    .parse = cx_codeword_parse,
    .write = cx_codeword_write,
    .write_line = cx_codeword_write_line,
    .solve = cx_codeword_solve,
    .branch = cx_codeword_branch,
    .write_solution = cx_codeword_write_solution,
    .show = cx_codeword_show,
    .check = cx_codeword_check,
    .info = cx_codeword_info,
    .explain = cx_codeword_explain,
    .rate = cx_codeword_rate,
    .plan = cx_codeword_plan,
    .generate = cx_codeword_generate,
    .draw = cx_codeword_draw,
};
