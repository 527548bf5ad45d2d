/*
 * One puzzle of any size and variant: a full grid, a first draft, and then a local search, which
 * keeps each change that leaves the draft no further from the recipe.
 */
#include <limits.h>

#include "kinds/digit_search.h"
#include "kinds/sudoku/generate/draft.h"

enum {
    WORK_OF_A_ROUND = 4000000, /* after which it starts no further puzzle */
    WORK_OF_A_PROMISING_ROUND = 80000000,
    MOST_WORK_TO_FILL = 100000000,
    SMALL_PUZZLES_IN_A_ROUND = 128,

    /* The percentage of the cells that lines cover. It is higher for very few givens. */
    USUAL_COVERAGE = 52,
    DENSE_COVERAGE = 70,

    /* The search among layouts for one that needs few givens. */
    LAYOUT_STEPS = 150,
    LAYOUT_WORK = 10000000,
    TRIES_AT_ANY_CAGES = 12,

    /* The search for the rest of the recipe. */
    STEPS_WITHOUT_GAIN = 250,
    STEPS_FOR_FEWER_GIVENS = 12,
    STEPS_WITH_WHOLE_SETS = 16,

    /* What a draft's faults cost, beside a given more than it should best have. */
    FOR_A_TENTH = 4,
    FOR_A_GIVEN_TOO_MANY = 20,
    FOR_AN_IDLE_VARIANT = 40,
};

typedef struct cost {
    int faults; /* it is no use until this is 0 */
    int spare_givens;
    bool has_idle_variant;
} cost;

static const cost USELESS = {.faults = INT_MAX / 2};

typedef struct round_state {
    bool is_promising; /* a draft has come close */
    cx_arena puzzle_arena;
    cx_lowering_cache cache;
} round_state;

typedef struct local_search {
    cx_drafter drafter;
    cx_draft best;
    cost best_cost;
    bool has_lines, has_cages; /* which could lie elsewhere */
    round_state *round;
} local_search;

/* ---- The full grid ---- */

/* After some work on an empty board, another seed is a better bet. Later tries may take longer. */
static bool fill(cx_clue_placer *placer, bool brief)
{
    cx_drafter *drafter = placer->owner;
    cx_sudoku_generator *generator = drafter->generator;
    uint64_t cells = (uint64_t)drafter->cells;
    uint64_t max_work = CX_MIN(400 * cells * cells, MOST_WORK_TO_FILL) / (brief ? 8 : 1);
    if (generator->recipe->has_grid)
        max_work = CX_MAX(max_work, generator->round->budget.work / 2);
    cx_budget budget = cx_budget_within(&generator->round->budget, max_work);
    cx_search search = {0};
    cx_digits_search(&(cx_digits){placer->board, drafter->givens, NULL},
                     &(cx_goal){.limit = 1, .keep = 1}, &search, cx_random_next(placer->random) | 1,
                     &budget, generator->context);
    cx_generator_got(generator, search.outcome != CX_FAILED);
    if (search.count > 0)
        placer->solution = search.solutions[0];
    return search.count > 0;
}

static bool make_full_grid(cx_drafter *drafter)
{
    cx_clue_placer *placer = &drafter->placer;
    if (!cx_draft_place(drafter, CX_FORM_DIVISION) || (!placer->solution && !fill(placer, false)))
        return false;
    cx_constraint negative = {.type = drafter->generator->recipe->negative};
    return !negative.type ||
           cx_generator_got(
               drafter->generator,
               cx_board_add(placer->board, (cx_constraints){&negative, 1}, placer->arena));
}

/* ---- The search ---- */

static void copy_draft(cx_draft *to, const cx_draft *from, int cells)
{
    cx_draft copy = *from;
    copy.offers = memcpy(to->offers, from->offers, (size_t)from->offer_count * sizeof *to->offers);
    copy.kept = memcpy(to->kept, from->kept, (size_t)(cells + from->offer_count));
    *to = copy;
}

/* Keeps the draft in hand unless it is worse than the best, to which it then goes back. */
static void keep_if_no_worse(local_search *search, cost found)
{
    cx_drafter *drafter = &search->drafter;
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

/* Whether the cages are to stay whole, and should do without givens. */
static bool seeks_bare_cages(const local_search *search)
{
    return search->has_cages && search->drafter.few_givens == 0 && !search->drafter.splits_sets;
}

/* Propagation is so much quicker than digging that many layouts can be tried. Ends by trimming. */
static bool seek_layout(local_search *search)
{
    cx_drafter *drafter = &search->drafter;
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

/* Of a draft that has been trimmed. */
static cost cost_when_dug(cx_drafter *drafter)
{
    cx_draft_ease(drafter);
    cx_draft_dig(drafter);
    return cost_of(drafter);
}

static cost try_other_layout(local_search *search)
{
    cx_drafter *drafter = &search->drafter;
    if (!cx_draft_lay_out(drafter) || !cx_draft_take_up(drafter))
        return USELESS;
    if (seeks_bare_cages(search) && search->best_cost.spare_givens == 0)
        return cx_draft_give_nothing(drafter) ? cost_of(drafter) : USELESS;
    cx_draft_trim_afresh(drafter);
    return cost_when_dug(drafter);
}

static cost try_other_hints(local_search *search)
{
    cx_drafter *drafter = &search->drafter;
    const cx_recipe *recipe = drafter->generator->recipe;
    cx_draft_lend_hints(drafter);
    /* Without clues, what makes a puzzle medium is seldom within the reach of propagation. */
    if (drafter->placer.gentle ||
        (cx_difficulty_is_mild(&recipe->difficulty) && recipe->clue_variants > 0 &&
         cx_draft_givens(drafter) <= recipe->most_givens))
        cx_draft_trim(drafter);
    else
        cx_draft_dig(drafter);
    bool is_new =
        memcmp(drafter->draft.kept, search->best.kept, (size_t)drafter->prover.hints) != 0;
    return is_new ? cost_of(drafter) : USELESS;
}

/* Whether the draft in hand shows that what is wanted is likely to exist, if only rarely. */
static bool comes_close(cx_drafter *drafter, cost found)
{
    const cx_recipe *recipe = drafter->generator->recipe;
    cx_assessment assessment = drafter->draft.assessment;
    cx_level level = cx_level_of(&cx_sudoku_method, recipe->difficulty.floor);
    return recipe->board.size >= CX_LARGEST_SMALL_SIZE && (!found.has_idle_variant || recipe->clue_variants > 2) &&
           cx_draft_givens(drafter) <= recipe->most_givens + 1 &&
           recipe->fewest_givens <= drafter->cells / 2 &&
           (assessment.miss == 0 || cx_level_of(&cx_sudoku_method, assessment.rating) + 1 >= level);
}

/* A request that looks hopeless gets short rounds, and so a prompt answer. */
static bool has_time(const local_search *search)
{
    cx_sudoku_generator *generator = search->drafter.generator;
    bool is_long = search->round->is_promising || search->drafter.cells > CX_CLASSIC_CELLS;
    return cx_generator_is_open(generator) &&
           generator->round->budget.work <
               (is_long && generator->emitted == 0 ? WORK_OF_A_PROMISING_ROUND : WORK_OF_A_ROUND);
}

/* Returns whether the draft in hand is what the recipe asks for. */
static bool steer(local_search *search)
{
    cx_drafter *drafter = &search->drafter;
    cx_sudoku_generator *generator = drafter->generator;
    bool lends = !search->has_cages && !search->has_lines;
    search->best_cost = USELESS;
    cost found = cost_when_dug(drafter);
    for (int step = 0, since_gain = 0;; step++) {
        since_gain = found.faults < search->best_cost.faults ? 0 : since_gain + 1;
        keep_if_no_worse(search, found);
        cost best = search->best_cost;
        search->round->is_promising |= comes_close(drafter, best);
        bool may_improve = search->has_cages && best.spare_givens > 0 && !drafter->placer.gentle &&
                           step < STEPS_FOR_FEWER_GIVENS;
        if ((best.faults == 0 && !may_improve) || since_gain > STEPS_WITHOUT_GAIN ||
            !has_time(search))
            return best.faults == 0;
        drafter->splits_sets |= step >= STEPS_WITH_WHOLE_SETS && !generator->recipe->negative &&
                                (best.has_idle_variant || !search->has_cages);
        found = lends ? try_other_hints(search) : try_other_layout(search);
    }
}

/* ---- A puzzle ---- */

static bool start_draft(cx_draft *draft, const cx_recipe *recipe, cx_arena *arena)
{
    size_t offers = recipe->clue_variants ? (size_t)cx_most_offers(&recipe->board) : 0;
    draft->offers = cx_arena_alloc(arena, (offers + 1) * sizeof *draft->offers);
    draft->kept = CX_NEW(arena, bool, (size_t)cx_board_cells(&recipe->board) + offers);
    return draft->offers && draft->kept;
}

static bool start_search(local_search *search, cx_sudoku_generator *generator, round_state *round)
{
    const cx_recipe *recipe = generator->recipe;
    const cx_difficulty *wanted = &recipe->difficulty;
    cx_arena *arena = generator->context->arena;
    bool gentle = wanted->by_level && wanted->floor == 0;
    int cells = cx_board_cells(&recipe->board), usual = recipe->board.size * (gentle ? 4 : 2) / 3;
    size_t hints = (size_t)(cells + cx_most_offers(&recipe->board));
    cx_drafter *drafter = &search->drafter;
    *search = (local_search){.round = round};
    *drafter = (cx_drafter){.dig.order = CX_NEW(arena, uint16_t, hints),
                            .generator = generator,
                            .puzzle_arena = &round->puzzle_arena,
                            .rules = recipe->board,
                            .unused = cx_arena_here(generator->context->scratch),
                            .cells = cells,
                            .few_givens = recipe->clue_variants ? usual : cells,
                            .splits_sets = recipe->clue_variants > 1,
                            .order = CX_NEW(arena, uint16_t, hints),
                            .givens = CX_NEW(arena, uint8_t, (size_t)cells)};
    drafter->rules.cache = &round->cache;
    drafter->placer = (cx_clue_placer){
        .board = &drafter->rules,
        .symmetry = recipe->symmetry,
        .gentle = gentle,
        .mixed = recipe->clue_variants > 1,
        .coverage = (2 * recipe->most_givens < usual ? DENSE_COVERAGE : USUAL_COVERAGE) * 2 /
                    (recipe->clue_variants + 1),
        .random = &generator->round->random,
        .arena = arena,
        .fill = fill,
        .owner = drafter};
    return cx_generator_got(generator, drafter->dig.order && drafter->order && drafter->givens &&
                                           start_draft(&drafter->draft, recipe, arena) &&
                                           start_draft(&search->best, recipe, arena));
}

/* Cages are at their best with no givens at all. */
static void survey_layout(local_search *search)
{
    cx_drafter *drafter = &search->drafter;
    const cx_recipe *recipe = drafter->generator->recipe;
    for (int i = 0; i < drafter->draft.offer_count; i++) {
        search->has_lines |= drafter->draft.offers[i].footprint == CX_AS_LINE;
        search->has_cages |= drafter->draft.offers[i].footprint == CX_AS_CAGE;
    }
    int few = search->has_cages ? 0 : drafter->few_givens;
    drafter->few_givens = CX_MIN(CX_MAX(few, recipe->fewest_givens), recipe->most_givens);
}

static void make_puzzle(local_search *search)
{
    cx_drafter *drafter = &search->drafter;
    cx_sudoku_generator *generator = drafter->generator;
    const cx_difficulty *wanted = &generator->recipe->difficulty;
    bool is_filled = make_full_grid(drafter);
    search->round->is_promising |= !is_filled && generator->recipe->has_grid;
    if (!is_filled || !cx_draft_lay_out(drafter))
        return;
    survey_layout(search);
    bool is_minimal = !wanted->by_level && !wanted->by_propagation;
    if (!(is_minimal && seeks_bare_cages(search) && finds_unique_cages(drafter)) &&
        !seek_layout(search))
        return;
    drafter->placer.sparing = wanted->floor > cx_sudoku_method.ceilings[CX_LEVEL_HARD];
    if (!cx_generator_is_open(generator) || !steer(search))
        return;
    const cx_sudoku *sudoku = cx_draft_puzzle(drafter);
    bool needs_note = drafter->draft.doubtful && !wanted->by_level;
    if (cx_generator_is_open(generator))
        cx_generator_offer(generator, sudoku, drafter->placer.solution, &drafter->draft.assessment,
                           needs_note ? "proved unique, but not proved minimal" : NULL);
}

static uint64_t salt_of(const cx_recipe *recipe)
{
    uint64_t salt = (uint64_t)recipe->difficulty.ceiling;
    for (int i = 0; i < recipe->needed_count; i++)
        salt += cx_hash(cx_span_of(recipe->needed[i]));
    return cx_scramble(salt);
}

/* A round is long enough to be worth starting, and short enough that its puzzles come soon. */
void cx_generate_general(cx_sudoku_generator *generator)
{
    cx_context *context = generator->context;
    cx_arena_mark empty = cx_arena_here(context->arena);
    int size = generator->recipe->board.size;
    int enough = size <= CX_LARGEST_SMALL_SIZE ? SMALL_PUZZLES_IN_A_ROUND : 1;
    round_state round = {0};
    /* Or a book's puzzles of each level and variant would have the same solutions. */
    generator->round->random.state ^= salt_of(generator->recipe);
    local_search search;
    do {
        if (start_search(&search, generator, &round))
            make_puzzle(&search);
        cx_arena_rewind(context->scratch, search.drafter.unused);
        cx_arena_rewind(context->arena, empty);
    } while (generator->emitted < enough && has_time(&search));
    cx_arena_free(&round.puzzle_arena);
    cx_arena_free(&round.cache.arena);
}
