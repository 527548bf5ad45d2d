#include "kinds/wordsearch/wordsearch.h"

const cx_kind cx_wordsearch_kind = {
    .name = "wordsearch",
    .notation = "The line `kind: wordsearch`, rows of letters, a blank line, and then the "
                "words. It is unique if each word occurs once in the eight directions.",
    .example = "kind: wordsearch\n"
               "C A T S\n"
               "O X E U\n"
               "W R E N\n"
               "\n"
               "cat\n"
               "cow\n"
               "sun\n"
               "wren\n",
    .recognise = cx_wordsearch_recognise,
    .rule_names = "hidden: keepletters:",
    .parse = cx_wordsearch_parse,
    .write = cx_wordsearch_write,
    .write_line = cx_wordsearch_write_line,
    .solve = cx_wordsearch_solve,
    .write_solution = cx_wordsearch_write_solution,
    .show = cx_wordsearch_show,
    .check = cx_wordsearch_check,
    .info = cx_wordsearch_info,
    .explain = cx_wordsearch_explain,
    .rate = cx_wordsearch_rate,
    .plan = cx_wordsearch_plan,
    .generate = cx_wordsearch_generate,
    .draw = cx_wordsearch_draw,
};
