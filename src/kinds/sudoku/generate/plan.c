/* From options to a recipe, refusing at once what can never be made. */
#include "base/phrase.h"
#include "digits/notation.h"
#include "kinds/digit_search.h"
#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/notation/symbols.h"
#include "kinds/sudoku/sudoku.h"

enum {
    WORK_TO_TRY_THE_RULES = 5000000
};

static bool read_size(const cx_options *options, cx_recipe *recipe, cx_error *error)
{
    int width = CX_CLASSIC_SIZE;
    int height = CX_CLASSIC_SIZE;
    if (!cx_options_size(options, CX_SUDOKU_MIN_SIZE, CX_BOARD_MAX_SIZE, &width, &height, error))
        return false;
    if (width != height)
        return cx_fail_option(error, "size", "a sudoku is square, so --size %s will not do; try %d",
                              options->size, width);
    recipe->board = cx_board_of_size(width);
    return true;
}

static bool read_variant(cx_span name, cx_recipe *recipe, cx_context *context)
{
    const cx_constraint_type *named = cx_constraint_type_named(name), *type;
    cx_list known = {.arena = context->arena};
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++) {
        if (cx_is_variant(type))
            cx_list_add(&known, cx_variant_name(type));
        named = cx_span_is(name, cx_variant_name(type)) ? type : named;
    }
    if (!named || !cx_is_variant(named))
        return cx_fail_option(&context->error, "variant",
                              "there is no variant '%.*s'; name any of %s, with commas between",
                              CX_SPAN_ARGS(cx_text_clip(name, 40)), cx_list_and(&known));
    cx_constraint constraint = {.type = named};
    cx_constraint_reader reader = {&recipe->board, context->arena, .error = &context->error};
    if (!named->place &&
        !cx_finish_constraints(&reader, cx_take_constraint(&reader, constraint, CX_NOWHERE))) {
        if (context->error.status == CRUXEL_INVALID)
            cx_error_tag(&context->error, CRUXEL_CODE_BAD_OPTION, "variant");
        return false;
    }
    return cx_board_add(&recipe->likeness, (cx_constraints){&constraint, 1}, context->arena) ||
           cx_fail_memory(&context->error);
}

static bool is_jigsaw(const cx_recipe *recipe)
{
    return cx_board_constraints_of(&recipe->likeness, &cx_regions_type).count > 0;
}

static bool read_variants(cx_recipe *recipe, cx_context *context)
{
    const cx_texts *lists = &context->options->variant;
    recipe->likeness = recipe->board;
    for (size_t i = 0; i < lists->count; i++)
        for (cx_span rest = cx_span_of(lists->items[i]), name; cx_next_rule_name(&rest, &name);)
            if (!cx_span_is(name, "classic") && !read_variant(name, recipe, context))
                return false;
    if (recipe->board.box_width == 0 && !is_jigsaw(recipe))
        return cx_fail_option(
            &context->error, "size",
            "no boxes fit a %dx%d grid; add --variant jigsaw, or choose another size",
            recipe->board.size, recipe->board.size);
    return true;
}

/* Whether a short search proves that no grid obeys all the rules. A jigsaw's are not yet known. */
static bool rules_clash(const cx_recipe *recipe, cx_context *context)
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
    cx_budget budget = cx_budget_within(&whole, WORK_TO_TRY_THE_RULES);
    cx_digits_search(&digits, &(cx_goal){.limit = 1}, &search, 0, &budget, context);
    return search.outcome == CX_EXHAUSTED;
}

/* Rounds are long on large boards and with the slowest techniques, so fewer may be fruitless. */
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
    if (!read_size(options, recipe, error) || !read_variants(recipe, context))
        return false;
    if (options->symbols && !cx_symbols_set(&recipe->board, cx_span_of(options->symbols),
                                            CX_NOWHERE, context->arena, error))
        return false;
    return cx_difficulty_read(&recipe->difficulty, options, &recipe->likeness, error);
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
