#include "kinds/sudoku/generate/generate.h"

#include "kinds/sudoku/generate/recipe.h"

void cx_workshop_offer(cx_workshop *workshop, const cx_board *board, const cx_dig *dig,
                       const char *note)
{
    cx_sudoku sudoku = cx_sudoku_make(board, dig->givens);
    cx_labels labels = {.note = note};
    if (note)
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
