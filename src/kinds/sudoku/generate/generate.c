#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/sudoku.h"

enum {
    WORK_TO_GRADE = 100000000
};

bool cx_generator_grade(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                        const uint8_t *solution, int ceiling, cx_grade *grade)
{
    cx_budget budget = cx_budget_within(&generator->round->budget, WORK_TO_GRADE);
    cx_outcome outcome =
        cx_sudoku_grade(&sudoku->base, solution, ceiling, &budget, grade, generator->context);
    cx_generator_got(generator, outcome != CX_FAILED);
    return outcome == CX_EXHAUSTED;
}

void cx_generator_offer(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                        const uint8_t *solution, const char *note)
{
    const cx_difficulty *wanted = &generator->recipe->difficulty;
    cx_labels labels = {.note = note};
    if (wanted->ceiling > 0) {
        cx_grade grade;
        if (!cx_generator_grade(generator, sudoku, solution, wanted->ceiling, &grade) ||
            !cx_difficulty_is_met(wanted, &grade))
            return;
        if (!cx_generator_got(generator, cx_label_rating(&labels, &cx_sudoku_method, grade.tenths,
                                                         generator->context->arena)))
            return;
    }
    cx_sudoku made = cx_sudoku_make(sudoku->digits.board, sudoku->digits.givens);
    if (labels.note || labels.level)
        made.base.labels = &labels;
    generator->emitted++;
    generator->round->solution = solution;
    generator->closed = !generator->round->emit(generator->round, &made.base);
}

bool cx_sudoku_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    const cx_recipe *recipe = plan->details;
    uint16_t images[CX_BOARD_MAX_CELLS];
    for (int cell = 0; cell < cx_board_cells(&recipe->board); cell++)
        images[cell] = (uint16_t)cx_symmetry_image(recipe->symmetry, recipe->board.size, cell);
    cx_arena arena = {0};
    cx_context own = *context;
    own.arena = &arena;
    cx_sudoku_generator generator = {recipe, round, &own, .images = images};
    if (cx_recipe_is_classic(recipe))
        cx_generate_classic(&generator);
    else
        cx_generate_general(&generator);
    cx_arena_free(&arena);
    return !generator.failed || cx_fail_memory(&context->error);
}
