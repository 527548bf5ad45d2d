#include "kinds/kakuro/generate/generate.h"

#include "kinds/explainer.h"
#include "kinds/kakuro/explain/reasoner.h"
#include "kinds/kakuro/kakuro.h"

enum {
    USUAL_SIDE = 10,
    LONGEST_STRIP = 6, /* a block in the middle of the narrowest grid would cut it in two */
    LAYOUTS_A_ROUND = 30,
    PATIENCE = 500,
};

typedef struct recipe {
    int width, height;
    cx_level level;
} recipe;

bool cx_kakuro_plan(cx_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    recipe wanted = {USUAL_SIDE, USUAL_SIDE,
                     options->given.level ? (cx_level)options->level : CX_LEVEL_MEDIUM};
    if (!cx_options_size(options, CX_KAKURO_MIN_NEW_SIDE, CX_KAKURO_MAX_NEW_SIDE, &wanted.width,
                         &wanted.height, &context->error))
        return false;
    if (CX_MIN(wanted.width, wanted.height) == CX_KAKURO_MIN_NEW_SIDE &&
        CX_MAX(wanted.width, wanted.height) > LONGEST_STRIP)
        return cx_fail_option(&context->error, "size",
                              "a kakuro with one side of %d can have at most %d on the other",
                              CX_KAKURO_MIN_NEW_SIDE, LONGEST_STRIP);
    plan->details = cx_arena_copy(context->arena, &wanted, sizeof wanted);
    plan->patience = PATIENCE;
    plan->shortage = "a grid of this size has too few kakuro of this level; try a larger --size";
    return plan->details || cx_fail_memory(&context->error);
}

static void write_clues(cx_kakuro *kakuro)
{
    for (int cell = 0; cell < kakuro->cell_count; cell++) {
        cx_spot spot = kakuro->board.spots[cell];
        for (int way = CX_RUN_DOWN; way <= CX_RUN_ACROSS; way++) {
            cx_square *clue =
                cx_clue_before(&kakuro->grid, spot.row * kakuro->grid.width + spot.column, way);
            if (!clue->is_white)
                clue->sums[way] = (uint16_t)kakuro->runs[kakuro->runs_of[cell][way]].number;
        }
    }
}

bool cx_kakuro_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    const recipe *wanted = plan->details;
    cx_square squares[CX_KAKURO_MAX_NEW_SQUARES];
    cx_squares grid = {wanted->width, wanted->height, squares};
    for (int tries = 1; !cx_kakuro_lay_out(&grid, wanted->level, &round->random); tries++)
        if (tries == LAYOUTS_A_ROUND || !cx_budget_poll(&round->budget))
            return true;

    cx_labels labels = {0};
    uint8_t solution[CX_KAKURO_MAX_NEW_SQUARES];
    cx_kakuro *kakuro = cx_kakuro_new(grid, &labels, context->arena);
    cx_outcome outcome =
        kakuro ? cx_kakuro_choose_sums(kakuro, wanted->level, solution, round, context) : CX_FAILED;
    if (outcome != CX_ENOUGH)
        return outcome != CX_FAILED || cx_fail_memory(&context->error);
    write_clues(kakuro);

    cx_grade grade;
    outcome =
        cx_kakuro_grade(&kakuro->base, solution, CX_TOP_RATING, &round->budget, &grade, context);
    if (outcome == CX_FAILED ||
        !cx_label_rating(&labels, &cx_kakuro_method, grade.tenths, context->arena))
        return cx_fail_memory(&context->error);
    if (outcome == CX_EXHAUSTED && cx_level_of(&cx_kakuro_method, grade.tenths) == wanted->level) {
        round->solution = solution;
        round->emit(round, &kakuro->base);
    }
    return true;
}
