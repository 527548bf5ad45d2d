#include "kinds/sudoku/generate/generate.h"

#include <stdio.h>

#include "kinds/sudoku/generate/recipe.h"

enum {
    WORK_TO_GRADE = 100000000
};

bool cx_workshop_grade(cx_workshop *workshop, const cx_board *board, const cx_dig *dig, int ceiling,
                       cx_grade *grade)
{
    cx_sudoku sudoku = cx_sudoku_make(board, dig->givens);
    cx_budget budget = cx_budget_within(&workshop->round->budget, WORK_TO_GRADE);
    cx_outcome outcome = cx_sudoku_grade(&sudoku, dig->solution, ceiling, &budget,
                                         workshop->context->scratch, grade);
    cx_workshop_got(workshop, outcome != CX_FAILED);
    return outcome == CX_EXHAUSTED;
}

void cx_workshop_offer(cx_workshop *workshop, const cx_board *board, const cx_dig *dig,
                       const char *note)
{
    const cx_difficulty *wanted = &workshop->recipe->difficulty;
    cx_labels labels = {.note = note};
    char rating[24];
    if (wanted->ceiling > 0) {
        cx_grade grade;
        if (!cx_workshop_grade(workshop, board, dig, wanted->ceiling, &grade) ||
            !cx_difficulty_is_met(wanted, &grade))
            return;
        snprintf(rating, sizeof rating, "%d.%d", grade.tenths / 10, grade.tenths % 10);
        labels.rating = rating;
        labels.level = cx_level_name(cx_level_of_rating(grade.tenths));
    }
    cx_sudoku sudoku = cx_sudoku_make(board, dig->givens);
    if (labels.note || labels.level)
        sudoku.base.labels = &labels;
    workshop->emitted++;
    workshop->closed = !workshop->round->emit(workshop->round, &sudoku.base);
}

bool cx_sudoku_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    cx_arena drafts = {0};
    cx_context own = *context;
    own.arena = &drafts;
    cx_workshop workshop = {.recipe = plan->details, .round = round, .context = &own};
    if (cx_recipe_is_classic(workshop.recipe))
        cx_generate_classic(&workshop);
    else
        cx_generate_general(&workshop);
    cx_arena_free(&drafts);
    return !workshop.failed || cx_fail_memory(&context->error);
}
