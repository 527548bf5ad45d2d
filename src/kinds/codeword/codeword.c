#include "kinds/codeword/model/model.h"

const cx_kind cx_codeword_kind = {
    .name = "codeword",
    .notation = "The line `kind: codeword`, rows of numbers and `#` with spaces between, and "
                "a `key:` line of the given letters. Different numbers are different letters,"
                " and the entries come from the word list.",
    .example = "kind: codeword\n"
               "1 2 3 4\n"
               "# # # 5\n"
               "# # # 5\n"
               "key: 1=Q 3=I 4=T 5=O\n",
    .uses_word_list = true,
    .word_use = CX_FOR_DECODING,
    .recognise = cx_codeword_recognise,
    .rule_names = "key: bars: starters: given: hints:",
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
