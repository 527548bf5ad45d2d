/* Choosing a grid's size, and moving words about in it until all is well. */
#include "kinds/wordsearch/generate/generate.h"

enum {
    /* Without --size, the words and the message take up to this many hundredths of the grid. */
    USUAL_DENSITY = 75,
    LEAST_SIDE = 5,
    MOST_GROWTHS = 8,
    MOST_OBLONG = 3, /* by how much the sides of a grid may differ, for the sake of a message */

    /* The work that one size gets. */
    QUICK_WORK = 2000000,
    THOROUGH_WORK = 20000000,
};

static int first_waiting(const cx_word_layout *layout)
{
    const cx_wordsearch_recipe *recipe = layout->recipe;
    for (int i = 0; i < recipe->host_count; i++)
        if (layout->words[recipe->hosts[i]].ray.length == 0)
            return recipe->hosts[i];
    return -1;
}

static void lift_any(cx_word_layout *layout)
{
    const cx_wordsearch_recipe *recipe = layout->recipe;
    uint32_t index = cx_random_below(&layout->round->random, (uint32_t)recipe->host_count);
    cx_word_layout_lift(layout, recipe->hosts[index]);
}

static bool has_room_for_message(const cx_word_layout *layout)
{
    int spare = layout->free_cells - layout->recipe->message_length;
    return layout->is_exact ? spare == 0 : spare >= 0;
}

/* Starts a layout of this size, and returns whether it could be finished with every word in. */
static bool arrange(cx_word_layout *layout, int width, int height, bool is_exact, uint64_t work,
                    cx_arena *arena)
{
    *layout = (cx_word_layout){
        layout->recipe, layout->round, {width, height, NULL}, .is_exact = is_exact};
    if (!cx_word_layout_start(layout, arena))
        return false;
    cx_budget *budget = &layout->round->budget;
    for (uint64_t end = budget->work + work; budget->work < end && cx_budget_spend(budget, 1);) {
        int word = first_waiting(layout);
        if (word >= 0)
            cx_word_layout_place(layout, word, true);
        else if (has_room_for_message(layout) && cx_word_layout_fill(layout))
            return true;
        else
            lift_any(layout); /* or a word at fault could go back and forth between two places */
    }
    return false;
}

/* Finishes a layout with those of the waiting words that still have a free place. */
static bool settle_for_fewer(cx_word_layout *layout)
{
    const cx_wordsearch_recipe *recipe = layout->recipe;
    for (int i = 0; i < recipe->host_count; i++)
        if (layout->words[recipe->hosts[i]].ray.length == 0)
            cx_word_layout_place(layout, recipe->hosts[i], false);
    while (layout->waiting_letters < recipe->letter_count && !layout->round->budget.stopped) {
        if (!has_room_for_message(layout))
            lift_any(layout);
        else if (cx_word_layout_fill(layout))
            return true;
    }
    return false;
}

/* Whether a likely number of crossings would leave just the message over. */
static bool may_be_exact(const cx_wordsearch_recipe *recipe, int width, int height)
{
    int crossings = recipe->letter_count + recipe->message_length - width * height;
    return recipe->message_length > 0 && crossings >= 0 &&
           crossings <= (recipe->level == CX_LEVEL_EASY ? 0 : recipe->host_count) &&
           CX_MAX(width, height) >= recipe->blank.words[recipe->hosts[0]].length;
}

/* Tries the squarest sizes that could leave just the message, and then roomy squares. */
static bool arrange_in_any_size(cx_word_layout *layout, cx_arena *arena)
{
    const cx_wordsearch_recipe *recipe = layout->recipe;
    for (int extra = 0; extra <= MOST_OBLONG; extra++)
        for (int side = CX_GRID_MAX_SIDE - extra; side > 1; side--)
            if (may_be_exact(recipe, side + extra, side) &&
                arrange(layout, side + extra, side, true, QUICK_WORK, arena))
                return true;

    int side = CX_MAX(recipe->blank.words[recipe->hosts[0]].length, LEAST_SIDE);
    while (side < CX_GRID_MAX_SIDE &&
           side * side * USUAL_DENSITY < 100 * (recipe->letter_count + recipe->message_length))
        side++;
    for (int growths = 0; growths < MOST_GROWTHS && side < CX_GRID_MAX_SIDE; growths++) {
        uint64_t work = QUICK_WORK / 8 + (uint64_t)(side * side) * 2000;
        if (arrange(layout, side, side, false, work, arena))
            return true;
        side = CX_MIN(side + 1 + side / 16, CX_GRID_MAX_SIDE);
    }
    return arrange(layout, side, side, false, THOROUGH_WORK, arena);
}

static bool arrange_all(cx_word_layout *layout, cx_arena *arena)
{
    int width = layout->recipe->blank.grid.width, height = layout->recipe->blank.grid.height;
    if (width == 0)
        return arrange_in_any_size(layout, arena);
    return (may_be_exact(layout->recipe, width, height) &&
            arrange(layout, width, height, true, QUICK_WORK, arena)) ||
           arrange(layout, width, height, false, THOROUGH_WORK, arena);
}

static void note_ray(void *rays, int word, cx_ray ray)
{
    ((cx_ray *)rays)[word] = ray;
}

/* The puzzle of the words that the grid has, with their rays. It lists the others. */
static cx_ray *read_off(const cx_word_layout *layout, cx_wordsearch *puzzle, cx_list *unplaced)
{
    const cx_wordsearch *blank = &layout->recipe->blank;
    cx_ray *rays = CX_NEW(unplaced->arena, cx_ray, blank->word_count);
    *puzzle = *blank;
    puzzle->grid = layout->grid;
    puzzle->words = CX_NEW(unplaced->arena, cx_sought_word, blank->word_count);
    puzzle->word_count = 0;
    if (!rays || !puzzle->words)
        return NULL;
    cx_trie_scan(&blank->trie, &layout->grid, note_ray, rays);
    for (int i = 0; i < blank->word_count; i++) {
        if (rays[i].length == 0) {
            cx_list_add(unplaced, blank->words[i].spelling);
            continue;
        }
        rays[puzzle->word_count] = rays[i];
        puzzle->words[puzzle->word_count++] = blank->words[i];
    }
    return rays;
}

static bool emit(cx_wordsearch *puzzle, const cx_ray *solution, cx_round *round,
                 cx_context *context)
{
    cx_rating rating;
    cx_wordsearch_grade(puzzle, solution, &rating);
    cx_labels labels = {
        .level = cx_level_name(rating.level),
        .rating = cx_phrase(context->arena, "%d.%d", rating.tenths / 10, rating.tenths % 10)};
    if (context->arena->failed || !cx_wordsearch_finish(puzzle, context))
        return cx_fail_memory(&context->error);
    if (context->options->given.level && (int)rating.level != context->options->level)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "level", NULL, CX_NOWHERE,
                   "the directions that these words allow make the puzzle %s", labels.level);
    puzzle->puzzle = (cx_puzzle){&cx_wordsearch_kind, &labels};
    round->solution = solution;
    round->emit(round, &puzzle->puzzle);
    return true;
}

/* Giving up is an error in the first round, and bad luck in a later one. */
bool cx_wordsearch_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    cx_error *error = &context->error;
    cx_wordsearch_recipe recipe = *(const cx_wordsearch_recipe *)plan->details;
    if (recipe.hands > 1 && !cx_wordsearch_deal(&recipe, plan->seed, round->number, context))
        return false;
    cx_word_layout layout = {&recipe, .round = round};
    bool is_laid = arrange_all(&layout, context->arena) ||
                   (!context->arena->failed && settle_for_fewer(&layout));
    if (context->arena->failed)
        return cx_fail_memory(error);
    if (!is_laid)
        return round->number > 0 || round->budget.stopped ||
               cx_fail_option(error, "size",
                              "found no %dx%d grid that has a word just once%s; try another --size",
                              layout.grid.width, layout.grid.height,
                              context->options->hidden ? ", and room for the message" : "");

    cx_wordsearch puzzle;
    cx_list unplaced = {.arena = context->arena};
    const cx_ray *solution = read_off(&layout, &puzzle, &unplaced);
    if (!solution)
        return cx_fail_memory(error);
    if (unplaced.count > 0 && !context->options->drop_unplaced)
        return round->number > 0 ||
               cx_fail_option(error, "words",
                              "found no place for %s in a %dx%d grid; raise --size, or use "
                              "--drop-unplaced",
                              cx_list_some(&unplaced), layout.grid.width, layout.grid.height);
    if (unplaced.count > 0)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "words", NULL, CX_NOWHERE,
                   "left out for want of a place: %s", cx_list_some(&unplaced));
    return emit(&puzzle, solution, round, context);
}
