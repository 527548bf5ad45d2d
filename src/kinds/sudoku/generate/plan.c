/* From options to a recipe, refusing at once what can never be made. */
#include "kinds/digit_search.h"
#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/notation/symbols.h"
#include "kinds/sudoku/sudoku.h"

enum {
    WORK_TO_TRY_THE_RULES = 50000000,
    WORK_TO_TRY_LARGE_RULES = 5000000, /* where a proof is out of reach anyway */
};

static bool is_jigsaw(const cx_recipe *recipe)
{
    return cx_board_constraints_of(&recipe->likeness, &cx_regions_type).count > 0;
}

/* Whether a short search proves that no grid obeys all the rules. A jigsaw's are not yet known. */
static bool rules_clash(cx_recipe *recipe, cx_context *context)
{
    if (is_jigsaw(recipe) || cx_board_is(&recipe->board, CX_PLAIN))
        return false;

    /* Where values can be renamed, a solution may as well have a first row that counts up. */
    uint8_t givens[CX_BOARD_MAX_CELLS] = {0};
    for (int column = 0; column < recipe->board.size && cx_board_is(&recipe->board, CX_RELABELS);
         column++)
        givens[column] = (uint8_t)(column + 1);
    cx_digits digits = {&recipe->board, givens, NULL};
    cx_search search = {0};
    cx_budget whole = cx_budget_start(&context->limits);
    cx_budget budget =
        cx_budget_within(&whole, recipe->board.size <= CX_CLASSIC_SIZE ? WORK_TO_TRY_THE_RULES
                                                                       : WORK_TO_TRY_LARGE_RULES);
    cx_digits_search(&digits, &(cx_goal){.limit = 1}, &search, 0, &budget, context);
    recipe->has_grid = search.count > 0;
    return search.outcome == CX_EXHAUSTED;
}

/* Rounds are long on large boards and with the slowest techniques, so fewer may be fruitless. */
static uint64_t patience_for(const cx_recipe *recipe)
{
    if (cx_recipe_is_classic(recipe))
        return recipe->difficulty.ceiling > cx_sudoku_method.ceilings[CX_LEVEL_EXPERT] ? 25 : 500;
    return recipe->board.size <= CX_CLASSIC_SIZE ? 100 : recipe->board.size <= 16 ? 20 : 4;
}

/* Until there is a first puzzle there may be none at all, which should not take long to say. */
static uint64_t first_patience_for(const cx_recipe *recipe)
{
    bool is_awaited = recipe->difficulty.techniques ||
                      (cx_recipe_is_classic(recipe) && recipe->most_givens == CX_CLASSIC_CELLS);
    uint64_t rounds = recipe->board.size < CX_LARGEST_SMALL_SIZE ? 4 : 8;
    return is_awaited ? 0 : CX_MIN(patience_for(recipe), rounds);
}

/* What is known to rule out every puzzle, or NULL. */
static const char *obstacle_to(cx_recipe *recipe, cx_context *context)
{
    /* There are few enough for all to have been rated. */
    if (recipe->board.size == CX_SUDOKU_MIN_SIZE && cx_board_is(&recipe->likeness, CX_PLAIN) &&
        recipe->difficulty.floor > 0)
        return "every 4x4 sudoku is easy; try a larger --size";
    if (rules_clash(recipe, context))
        return "no grid of this size obeys all those rules; drop one, or change --size";
    return NULL;
}

static bool read_recipe(cx_recipe *recipe, cx_context *context)
{
    const cx_options *options = context->options;
    cx_error *error = &context->error;
    recipe->symmetry = (cx_symmetry)options->symmetry;
    if (!cx_recipe_read_variants(recipe, context))
        return false;
    if (options->symbols && !cx_symbols_set(&recipe->board, cx_span_of(options->symbols),
                                            CX_NOWHERE, context->arena, error))
        return false;
    return cx_difficulty_read(&recipe->difficulty, options, &recipe->likeness, error) &&
           cx_recipe_read_givens(recipe, options, error);
}

bool cx_sudoku_plan(cx_plan *plan, cx_context *context)
{
    cx_recipe *recipe = CX_NEW(context->arena, cx_recipe, 1);
    if (!recipe)
        return cx_fail_memory(&context->error);
    if (!read_recipe(recipe, context))
        return false;

    if (recipe->board.size > CX_LARGEST_MINIMAL_SIZE && !recipe->difficulty.by_level)
        cx_warn(&context->warnings, NULL, CX_NOWHERE,
                "above size %d, puzzles are proved unique but may have givens to spare",
                CX_LARGEST_MINIMAL_SIZE);
    plan->details = recipe;
    plan->patience = patience_for(recipe);
    plan->first_patience = first_patience_for(recipe);
    plan->shortage = obstacle_to(recipe, context);
    if (plan->shortage)
        plan->rounds = 0;
    else
        plan->shortage = "the search found no more, so such puzzles are rare or do not exist; try "
                         "another size, level, technique, variant or number of givens";
    return true;
}
