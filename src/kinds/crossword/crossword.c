#include "kinds/crossword/crossword.h"

#include "kinds/crossword/clues/clues.h"
#include "kinds/crossword/notation/notation.h"
#include "kinds/crossword/verbs.h"

const cx_kind cx_crossword_kind = {
    .name = "crossword",
    .notation = "Rows of `#` for a block, `.` for an empty cell, and given letters. `[ABC]` "
                "is a rebus cell. Solving fills the empty cells from the word list.\n"
                "Lines after the grid add to it: `clue 1A: TEXT`, `circles: r1c1 r2c2`, "
                "`bars:`, and `locked: 1A 2D` for the entries that refilling leaves alone.",
    .example = "##CAT\n"
               "#....\n"
               ".....\n"
               "....#\n"
               "...##\n"
               "clue 1A: Pet that purrs\n",
    .many_solutions = true,
    .uses_word_list = true,
    .recognise = cx_crossword_recognise,
    .skip_detail = cx_crossword_skip_detail,
    .rule_names = "bars: circles: shaded: revealed: locked: lock: rebus: keepletters:",
    .parse = cx_crossword_parse,
    .write = cx_crossword_write,
    .write_line = cx_crossword_write_line,
    .solve = cx_crossword_solve,
    .branch = cx_crossword_branch,
    .write_solution = cx_crossword_write_solution,
    .show = cx_crossword_show,
    .filled = cx_crossword_filled,
    .check = cx_crossword_check,
    .info = cx_crossword_info,
    .explain = cx_crossword_explain,
    .suggest = cx_crossword_suggest,
    .find_clues = cx_crossword_find_clues,
    .draw = cx_crossword_draw,
    .plan = cx_crossword_plan,
    .generate = cx_crossword_generate,
};
