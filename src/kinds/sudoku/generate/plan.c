/* From options to a recipe, refusing at once what can never be made. */
#include "kinds/sudoku/generate/generate.h"
#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/notation/symbols.h"
#include "kinds/sudoku/rules.h"
#include "kinds/sudoku/solve/solve.h"

enum {
    WORK_TO_TRY_THE_RULES = 5000000
};

static bool read_size(const cx_options *options, cx_recipe *recipe, cx_error *error)
{
    int width = CX_CLASSIC_SIZE;
    int height = CX_CLASSIC_SIZE;
    if (!cx_options_size(options, CX_SUDOKU_MIN_SIZE, CX_SUDOKU_MAX_SIZE, &width, &height, error))
        return false;
    if (width != height)
        return cx_fail(error, CX_NOWHERE, "a sudoku is square, so --size %s will not do; try %d",
                       options->size, width);
    recipe->board = cx_board_of_size(width);
    return true;
}

static bool read_variant(cx_span name, cx_recipe *recipe, cx_error *error)
{
    name = cx_span_trim(name);
    if (cx_span_is(name, "killer"))
        recipe->killer = true;
    else if (cx_span_is(name, "jigsaw") || cx_span_is(name, "irregular"))
        recipe->jigsaw = true;
    else if (cx_rule_find(name) >= 0)
        return cx_board_add_rules(&recipe->board, name, CX_NOWHERE, error);
    else if (!cx_span_is(name, "classic"))
        return cx_fail(error, CX_NOWHERE,
                       "there is no variant '%.*s'; name any of killer, jigsaw, diagonal, windoku, "
                       "antiknight and antiking, with commas between",
                       CX_SPAN_ARGS(cx_text_clip(name, 40)));
    return true;
}

static bool read_variants(const cx_options *options, cx_recipe *recipe, cx_error *error)
{
    for (size_t i = 0; i < options->variant.count; i++) {
        cx_span rest = cx_span_of(options->variant.items[i]);
        for (cx_span name, second; cx_next_token(&rest, " ,;+", &name);) {
            if (cx_span_is(name, "anti") && cx_next_token(&rest, " ", &second))
                name = cx_span_between(name.data, cx_span_end(second));
            if (!read_variant(name, recipe, error))
                return false;
        }
    }
    if (recipe->board.box_width == 0 && !recipe->jigsaw)
        return cx_fail(error, CX_NOWHERE,
                       "no boxes fit a %dx%d grid; add --variant jigsaw, or choose another size",
                       recipe->board.size, recipe->board.size);
    return true;
}

/* Whether a short search proves that no grid obeys all the rules. A jigsaw's are not yet known. */
static bool rules_clash(const cx_recipe *recipe, cx_context *context)
{
    if (recipe->board.rules == 0 || recipe->jigsaw)
        return false;

    /* Any solution can have its values renamed so that the first row counts up. */
    uint8_t givens[CX_SUDOKU_MAX_CELLS] = {0};
    for (int column = 0; column < recipe->board.size; column++)
        givens[column] = (uint8_t)(column + 1);
    cx_sudoku sudoku = cx_sudoku_make(&recipe->board, givens);
    cx_search search = {.puzzle = &sudoku.base};
    cx_budget whole = cx_budget_start(&context->limits);
    cx_budget budget = cx_budget_within(&whole, WORK_TO_TRY_THE_RULES);
    cx_sudoku_search(&(cx_goal){.limit = 1}, &search, 0, &budget, context);
    return search.outcome == CX_EXHAUSTED;
}

/* Rounds are long on large boards and with the slowest techniques, so fewer of them may come to
 * nothing. */
static uint64_t patience_for(const cx_recipe *recipe)
{
    if (cx_recipe_is_classic(recipe))
        return recipe->difficulty.ceiling > cx_sudoku_method.ceilings[CX_LEVEL_EXPERT] ? 25 : 500;
    if (recipe->board.size == CX_SUDOKU_MIN_SIZE)
        return 100;
    return recipe->board.size <= CX_CLASSIC_SIZE ? 250 : recipe->board.size <= 16 ? 20 : 4;
}

static bool read_recipe(cx_recipe *recipe, cx_context *context)
{
    const cx_options *options = context->options;
    cx_error *error = &context->error;
    recipe->symmetry = (cx_symmetry)options->symmetry;
    if (!read_size(options, recipe, error) || !read_variants(options, recipe, error))
        return false;
    if (options->symbols && !cx_symbols_set(&recipe->board, cx_span_of(options->symbols),
                                            CX_NOWHERE, context->arena, error))
        return false;

    cx_board likeness = recipe->board;
    likeness.cage_count = recipe->killer;
    if (recipe->jigsaw)
        likeness.box_width = likeness.box_height = 0;
    return cx_difficulty_read(&recipe->difficulty, options, &likeness, error);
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
    plan->shortage = "a long search found no more such puzzles; try another size, level, "
                     "technique or variant";
    if (rules_clash(recipe, context)) {
        plan->rounds = 0;
        plan->shortage = "no grid of this size obeys all those rules; drop one, or change --size";
    }
    return true;
}
