/* How hard a generated sudoku must be. */
#include "kinds/sudoku/generate/recipe.h"

/* The ratings that a set of techniques can have. */
static cx_technique extent_of(uint64_t techniques)
{
    cx_technique extent = {.least = CX_TOP_RATING};
    for (; techniques; techniques &= techniques - 1) {
        const cx_technique *one = &cx_sudoku_techniques[cx_bits_first(techniques)];
        extent.least = CX_MIN(extent.least, one->least);
        extent.most = CX_MAX(extent.most, one->most);
    }
    return extent;
}

static bool read_technique(cx_difficulty *wanted, const char *typed, const cx_board *board,
                           cx_error *error)
{
    cx_span name = cx_span_trim(cx_span_of(typed));
    uint64_t named = cx_techniques_named(name);
    if (!named)
        return cx_fail_option(
            error, "technique",
            "there is no technique '%.*s'; name one as explain does, such as naked-pair, "
            "x-wing or xy-wing, or a family: singles, locked-candidates, subsets, fish, "
            "wings, uniqueness, chains, forcing-chains, sums or clues",
            CX_SPAN_ARGS(cx_text_clip(name, 40)));
    wanted->techniques = named & cx_techniques_for(board);
    if (wanted->techniques)
        return true;
    const cx_constraint_type *type;
    for (size_t i = 0; (type = cx_constraint_type_at(i)); i++)
        if (type->place && type->form == CX_FORM_CLUE &&
            (named &
             cx_techniques_for(&(cx_board){.constraints = {&(cx_constraint){.type = type}, 1}})))
            return cx_fail_option(
                error, "technique", "--technique %.*s needs %ss; add --variant %s",
                CX_SPAN_ARGS(cx_text_clip(name, 40)), type->noun, cx_variant_name(type));
    return cx_fail_option(error, "technique",
                          "--technique %.*s does not hold in this variant; drop one or the other",
                          CX_SPAN_ARGS(cx_text_clip(name, 40)));
}

/*
 * Whoever names only a technique wants to practise it, so it should be the puzzle's hardest. But a
 * puzzle without a level is minimal, and on other boards than the classic those are seldom gentle.
 */
static void settle_on_technique(cx_difficulty *wanted, const cx_board *board)
{
    cx_technique extent = extent_of(wanted->techniques);
    bool classic = cx_board_is_classic(board);
    wanted->ceiling =
        CX_MAX(extent.most, cx_sudoku_method.ceilings[classic ? CX_LEVEL_EASY : CX_LEVEL_EXPERT]);
    wanted->as_hardest = classic && extent.most == wanted->ceiling;
}

bool cx_difficulty_read(cx_difficulty *wanted, const cx_options *options, const cx_board *board,
                        cx_error *error)
{
    *wanted = (cx_difficulty){.by_level = options->given.level};
    if (options->technique && !read_technique(wanted, options->technique, board, error))
        return false;
    if (!wanted->by_level) {
        if (wanted->techniques)
            settle_on_technique(wanted, board);
        else
            wanted->by_propagation = cx_techniques_for(board) & CX_CLUE_TECHNIQUES;
        return true;
    }
    cx_level level = (cx_level)options->level;
    wanted->floor = level == CX_LEVEL_EASY ? 0 : cx_sudoku_method.ceilings[level - 1] + 1;
    wanted->ceiling = cx_sudoku_method.ceilings[level];
    int least = extent_of(wanted->techniques).least;
    if (wanted->techniques && least > wanted->ceiling)
        return cx_fail_option(
            error, "level",
            "a puzzle that needs %s is at least %s, so it cannot be %s; change --level",
            options->technique, cx_level_name(cx_level_of(&cx_sudoku_method, least)),
            cx_level_name(level));
    return true;
}

bool cx_difficulty_is_met(const cx_difficulty *wanted, const cx_grade *grade)
{
    uint64_t shown = wanted->as_hardest ? cx_bit(grade->hardest) : grade->used;
    return grade->tenths >= wanted->floor && grade->tenths <= wanted->ceiling &&
           (!wanted->techniques || (shown & wanted->techniques));
}
