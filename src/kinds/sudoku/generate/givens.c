/* How many givens a generated sudoku must have. */
#include "kinds/sudoku/generate/recipe.h"

enum {
    FEWEST_CLASSIC = 17, /* proved by McGuire, Tugemann and Civario */
    FEWEST_IN_REACH = 19,
    FEWEST_IN_REACH_WITH_SYMMETRY = 21,
    FEWEST_AT_SIZE_6 = 8,
};

/* Takes "30", "36-40", and "36-" or "36+" for that many or more. */
static bool read_range(cx_span text, uint64_t *fewest, uint64_t *most)
{
    const char *dash = cx_span_find_any(text, "-+");
    if (!cx_span_to_number(cx_span_trim(dash ? cx_span_between(text.data, dash) : text), fewest))
        return false;
    cx_span rest = dash ? cx_span_trim(cx_span_between(dash + 1, cx_span_end(text))) : text;
    *most = UINT64_MAX;
    return rest.size == 0 || ((!dash || *dash == '-') && cx_span_to_number(rest, most));
}

static bool check_most(const cx_recipe *recipe, cx_error *error)
{
    int most = recipe->most_givens, size = recipe->board.size;
    int in_reach = recipe->symmetry ? FEWEST_IN_REACH_WITH_SYMMETRY : FEWEST_IN_REACH;
    if (cx_recipe_is_classic(recipe) && most < in_reach)
        return cx_fail_option(error, "givens", "%s; ask for %d or more",
                              most < FEWEST_CLASSIC
                                  ? "no classic sudoku with under 17 givens has one solution"
                                  : "classic sudoku with so few givens are too rare to be found",
                              in_reach);
    if (size == 6 && cx_board_is(&recipe->likeness, CX_PLAIN) && most < FEWEST_AT_SIZE_6)
        return cx_fail_option(error, "givens",
                              "no 6x6 sudoku with under %d givens is known to have one solution",
                              FEWEST_AT_SIZE_6);
    if (cx_board_is(&recipe->likeness, CX_RELABELS) && most < size - 1)
        return cx_fail_option(error, "givens",
                              "with under %d givens, two values that are not given could be "
                              "swapped; ask for more",
                              size - 1);
    return true;
}

bool cx_recipe_read_givens(cx_recipe *recipe, const cx_options *options, cx_error *error)
{
    int size = recipe->board.size, cells = size * size;
    recipe->most_givens = cells;
    if (!options->givens)
        return true;
    uint64_t fewest, most;
    if (!read_range(cx_span_trim(cx_span_of(options->givens)), &fewest, &most) || fewest > most)
        return cx_fail_option(error, "givens",
                              "--givens takes a number such as 30, or a range such as 36-40");

    /* A second solution differs in two cells of each row and column in which it differs at all. */
    int limit = cells - (recipe->needed_count > 0 ? 4 : 1);
    if (fewest > (uint64_t)limit)
        return cx_fail_option(error, "givens", "a %dx%d puzzle%s has at most %d givens", size, size,
                              recipe->needed_count > 0 ? " that needs its variant" : "", limit);
    recipe->fewest_givens = (int)fewest;
    recipe->most_givens = (int)CX_MIN(most, (uint64_t)limit);
    bool only_pairs = size % 2 == 0 && (recipe->symmetry == CX_SYMMETRY_ROTATIONAL ||
                                        recipe->symmetry == CX_SYMMETRY_MIRROR);
    if (only_pairs && recipe->fewest_givens == recipe->most_givens && fewest % 2)
        return cx_fail_option(error, "givens",
                              "with that symmetry the givens of a %dx%d grid come in pairs; ask "
                              "for an even number",
                              size, size);
    return check_most(recipe, error);
}

/* More givens can make a puzzle too easy, or leave a variant with nothing to do. */
static bool is_unspoilt(cx_sudoku_generator *generator, const cx_sudoku *sudoku,
                        const uint8_t *solution)
{
    const cx_difficulty *wanted = &generator->recipe->difficulty;
    if ((wanted->floor > 0 || wanted->techniques) &&
        cx_generator_assess(generator, sudoku, solution, false).miss > 0)
        return false;
    return cx_count_idle_variants(generator, sudoku, solution) == 0;
}

bool cx_top_up_givens(cx_sudoku_generator *generator, const cx_sudoku *sudoku, uint8_t *givens,
                      const uint8_t *solution)
{
    if (!is_unspoilt(generator, sudoku, solution))
        return false;

    /* A wide range is taken to say "at least", so the aim is near its foot. */
    const cx_recipe *recipe = generator->recipe;
    cx_random *random = &generator->round->random;
    int spread = CX_MIN(recipe->most_givens - recipe->fewest_givens, recipe->board.size);
    int aim = recipe->fewest_givens + (int)cx_random_below(random, (uint32_t)spread + 1);
    int count = cx_count_givens(sudoku);
    uint16_t order[CX_BOARD_MAX_CELLS];
    cx_dig dig = {cx_board_cells(&recipe->board), order, .images = generator->images};
    cx_dig_shuffle(&dig, random);
    for (int i = 0; i < dig.count && count < aim && cx_generator_is_open(generator); i++) {
        int cell = order[i], image = generator->images[cell], added = 1 + (image != cell);
        if (givens[cell] || image < cell || count + added > recipe->most_givens)
            continue;
        givens[cell] = solution[cell];
        givens[image] = solution[image];
        if (is_unspoilt(generator, sudoku, solution))
            count += added;
        else
            givens[cell] = givens[image] = 0;
    }
    return count >= recipe->fewest_givens && cx_generator_is_open(generator);
}
