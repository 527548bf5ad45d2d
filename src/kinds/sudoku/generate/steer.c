/*
 * A first draft, and then a local search, which keeps each change that leaves the draft no further
 * from the recipe.
 */
#include <limits.h>

#include "kinds/sudoku/generate/draft.h"

enum {
    /* The search among layouts for one that needs few givens. */
    LAYOUT_STEPS = 150,
    LAYOUT_WORK = 10000000,
    TRIES_AT_ANY_CAGES = 12,

    /* The search for the rest of the recipe. */
    STEPS_FOR_FEWER_GIVENS = 12,
    STEPS_WITH_WHOLE_SETS = 8,

    /* What a draft's faults cost, beside a given more than it should best have. */
    FOR_A_TENTH = 4,
    FOR_A_GIVEN_TOO_MANY = 20,
    FOR_AN_IDLE_VARIANT = 40,
};

typedef struct pace {
    int hints_lent, steps_without_gain;
} pace;

/* What is rare is climbed to in small steps. What is common is sooner met by roaming. */
static const pace CLIMBING = {2, 250}, ROAMING = {6, 12};

typedef struct cost {
    int faults; /* it is no use until this is 0 */
    int spare_givens;
    bool has_idle_variant;
} cost;

static const cost USELESS = {.faults = INT_MAX / 2};

typedef struct local_search {
    cx_drafter *drafter;
    cx_draft best;
    cost best_cost;
    bool has_lines, has_cages; /* which could lie elsewhere */
    pace pace;
} local_search;

static bool start_draft(cx_draft *draft, const cx_recipe *recipe, cx_arena *arena)
{
    size_t offers = recipe->clue_variants ? (size_t)cx_most_offers(&recipe->board) : 0;
    draft->offers = cx_arena_alloc(arena, (offers + 1) * sizeof *draft->offers);
    draft->kept = CX_NEW(arena, bool, (size_t)cx_board_cells(&recipe->board) + offers);
    return draft->offers && draft->kept;
}

/* ---- The search ---- */

static void copy_draft(cx_draft *to, const cx_draft *from, int cells)
{
    cx_draft copy = *from;
    copy.offers = memcpy(to->offers, from->offers, (size_t)from->offer_count * sizeof *to->offers);
    copy.kept = memcpy(to->kept, from->kept, (size_t)cells + (size_t)from->offer_count);
    *to = copy;
}

/* Keeps the draft in hand unless it is worse than the best, to which it then goes back. */
static void keep_if_no_worse(local_search *search, cost found)
{
    cx_drafter *drafter = search->drafter;
    cost best = search->best_cost;
    bool is_worse = best.faults == 0 && found.faults > 0;
    if (is_worse || found.faults + found.spare_givens > best.faults + best.spare_givens) {
        copy_draft(&drafter->draft, &search->best, drafter->cells);
    } else {
        copy_draft(&search->best, &drafter->draft, drafter->cells);
        search->best_cost = found;
    }
}

static int spare_givens(const cx_drafter *drafter)
{
    return CX_MAX(cx_draft_givens(drafter) - drafter->few_givens, 0);
}

/* ---- A first draft ---- */

/* Whether the cages are to stay whole, and should do without givens. */
static bool seeks_bare_cages(const local_search *search)
{
    return search->has_cages && search->drafter->few_givens == 0 && !search->drafter->splits_sets;
}

/* Propagation is so much quicker than digging that many layouts can be tried. Ends by trimming. */
static bool seek_layout(local_search *search)
{
    cx_drafter *drafter = search->drafter;
    const cx_budget *budget = &drafter->generator->round->budget;
    int steps = search->has_lines || search->has_cages ? LAYOUT_STEPS : 0;
    uint64_t last_work = budget->work + LAYOUT_WORK;
    search->best_cost = USELESS;
    for (int step = 0; step < steps && budget->work < last_work && !budget->stopped; step++) {
        if ((step > 0 && !cx_draft_lay_out(drafter)) || !cx_draft_take_up(drafter))
            return false;
        if (seeks_bare_cages(search))
            cx_draft_give_the_rest(drafter);
        else
            cx_draft_trim_afresh(drafter);
        if (spare_givens(drafter) == 0)
            return true;
        keep_if_no_worse(search, (cost){.spare_givens = spare_givens(drafter)});
    }
    if (!cx_draft_take_up(drafter))
        return false;
    cx_draft_trim_afresh(drafter);
    return true;
}

/* Cages that propagation solves would make a minimal killer needlessly easy, so any will do. */
static bool finds_unique_cages(cx_drafter *drafter)
{
    for (int try = 0; try < TRIES_AT_ANY_CAGES && !drafter->draft.doubtful; try++) {
        drafter->draft.offer_count = 0;
        if (!cx_draft_lay_out(drafter) || !cx_draft_take_up(drafter))
            return false;
        if (cx_draft_give_nothing(drafter))
            return true;
    }
    return false;
}

/* ---- Steps ---- */

static cost cost_of(cx_drafter *drafter)
{
    cx_sudoku_generator *generator = drafter->generator;
    int too_many = CX_MAX(cx_draft_givens(drafter) - generator->recipe->most_givens, 0);
    cost found = {FOR_A_TENTH * cx_draft_assess(drafter).miss + FOR_A_GIVEN_TOO_MANY * too_many,
                  spare_givens(drafter), false};
    int idle =
        cx_count_idle_variants(generator, cx_draft_puzzle(drafter), drafter->placer.solution);
    found.faults += FOR_AN_IDLE_VARIANT * idle;
    found.has_idle_variant = idle > 0;
    return found;
}

/* Without clues, what makes a puzzle medium is seldom within the reach of propagation. */
static bool trimming_will_do(const cx_drafter *drafter)
{
    const cx_recipe *recipe = drafter->generator->recipe;
    return cx_difficulty_is_mild(&recipe->difficulty) && recipe->clue_variants > 0;
}

/* Of a draft that has been trimmed. */
static cost cost_when_dug(cx_drafter *drafter)
{
    cx_draft_ease(drafter);
    if (!trimming_will_do(drafter) || spare_givens(drafter) > 0)
        cx_draft_dig(drafter);
    return cost_of(drafter);
}

static cost try_other_layout(local_search *search)
{
    cx_drafter *drafter = search->drafter;
    if (!cx_draft_lay_out(drafter) || !cx_draft_take_up(drafter))
        return USELESS;
    if (seeks_bare_cages(search) && search->best_cost.spare_givens == 0)
        return cx_draft_give_nothing(drafter) ? cost_of(drafter) : USELESS;
    cx_draft_trim_afresh(drafter);
    return cost_when_dug(drafter);
}

static cost try_other_hints(local_search *search)
{
    cx_drafter *drafter = search->drafter;
    const cx_recipe *recipe = drafter->generator->recipe;
    cx_draft_lend_hints(drafter, search->pace.hints_lent);
    if (drafter->placer.gentle ||
        (trimming_will_do(drafter) && cx_draft_givens(drafter) <= recipe->most_givens))
        cx_draft_trim(drafter);
    else
        cx_draft_dig(drafter);
    bool is_new =
        memcmp(drafter->draft.kept, search->best.kept, (size_t)drafter->prover.hints) != 0;
    return is_new ? cost_of(drafter) : USELESS;
}

/* ---- The search ---- */

/* Whether the draft in hand shows that what is wanted is likely to exist, if only rarely. */
static bool comes_close(cx_drafter *drafter, cost found)
{
    const cx_recipe *recipe = drafter->generator->recipe;
    cx_assessment assessment = drafter->draft.assessment;
    cx_level level = cx_level_of(&cx_sudoku_method, recipe->difficulty.floor);
    return recipe->board.size >= CX_LARGEST_SMALL_SIZE &&
           (!found.has_idle_variant || recipe->clue_variants > 2) &&
           cx_draft_givens(drafter) <= recipe->most_givens + 1 &&
           recipe->fewest_givens <= drafter->cells / 2 &&
           (assessment.miss == 0 || cx_level_of(&cx_sudoku_method, assessment.rating) + 1 >= level);
}

/* Returns whether the draft in hand is what the recipe asks for. */
static bool climb(local_search *search)
{
    cx_drafter *drafter = search->drafter;
    cx_sudoku_generator *generator = drafter->generator;
    bool lends = !search->has_cages && !search->has_lines;
    search->best_cost = USELESS;
    cost found = cost_when_dug(drafter);
    for (int step = 0, since_gain = 0;; step++) {
        since_gain = found.faults < search->best_cost.faults ? 0 : since_gain + 1;
        keep_if_no_worse(search, found);
        cost best = search->best_cost;
        generator->came_close |= comes_close(drafter, best);
        bool may_improve = search->has_cages && best.spare_givens > 0 && !drafter->placer.gentle &&
                           step < STEPS_FOR_FEWER_GIVENS;
        if ((best.faults == 0 && !may_improve) || since_gain > search->pace.steps_without_gain ||
            !cx_generator_has_time(generator))
            return best.faults == 0;
        drafter->splits_sets |= step >= STEPS_WITH_WHOLE_SETS && !generator->recipe->negative &&
                                (best.has_idle_variant || !search->has_cages);
        found = lends ? try_other_hints(search) : try_other_layout(search);
    }
}

/* Cages are at their best with no givens at all. */
static void survey_layout(local_search *search)
{
    cx_drafter *drafter = search->drafter;
    const cx_recipe *recipe = drafter->generator->recipe;
    for (int i = 0; i < drafter->draft.offer_count; i++) {
        search->has_lines |= drafter->draft.offers[i].footprint == CX_AS_LINE;
        search->has_cages |= drafter->draft.offers[i].footprint == CX_AS_CAGE;
    }
    int few = search->has_cages ? 0 : drafter->few_givens;
    drafter->few_givens = CX_MIN(CX_MAX(few, recipe->fewest_givens), recipe->most_givens);
    bool is_common = recipe->clue_variants == 1 && !search->has_lines && !search->has_cages &&
                     recipe->most_givens >= recipe->board.size &&
                     recipe->difficulty.ceiling < CX_TOP_RATING && !recipe->difficulty.techniques;
    search->pace = is_common ? ROAMING : CLIMBING;
}

bool cx_draft_steer(cx_drafter *drafter)
{
    cx_sudoku_generator *generator = drafter->generator;
    const cx_recipe *recipe = generator->recipe;
    const cx_difficulty *wanted = &recipe->difficulty;
    local_search search = {.drafter = drafter};
    if (!cx_generator_got(generator,
                          start_draft(&drafter->draft, recipe, drafter->placer.arena) &&
                              start_draft(&search.best, recipe, drafter->placer.arena)) ||
        !cx_draft_lay_out(drafter))
        return false;
    survey_layout(&search);
    bool is_minimal = !wanted->by_level && !wanted->by_propagation;
    if (!(is_minimal && seeks_bare_cages(&search) && finds_unique_cages(drafter)) &&
        !seek_layout(&search))
        return false;
    drafter->placer.sparing = wanted->floor > cx_sudoku_method.ceilings[CX_LEVEL_HARD];
    return cx_generator_is_open(generator) && climb(&search);
}
