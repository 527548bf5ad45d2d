/*
 * One puzzle of any size and variant: a full grid, a first draft, and then a local search, which
 * keeps each change that leaves the draft no further from the recipe.
 */
#include <limits.h>
#include <stdlib.h>

#include "kinds/digit_search.h"
#include "kinds/sudoku/generate/draft.h"

enum {
    WORK_OF_A_ROUND = 4000000, /* after which it starts no further puzzle */
    WORK_OF_A_PROMISING_ROUND = 80000000,
    MOST_WORK_TO_FILL = 100000000,
    SMALL_PUZZLES_IN_A_ROUND = 32,

    /* The percentage of the cells that lines cover, which is higher if givens are to be very few.
     */
    USUAL_COVERAGE = 52,
    DENSE_COVERAGE = 70,

    /* The search among layouts for one that needs few givens. */
    LAYOUT_STEPS = 150,
    LAYOUT_WORK = 10000000,

    /* The search for the rest of the recipe. */
    LAYOUTS_WITHOUT_GAIN = 60,
    LOANS_WITHOUT_GAIN = 250,
    STEPS_FOR_FEWER_GIVENS = 12,
    STEPS_WITH_WHOLE_CAGES = 12,
    HINTS_LENT = 2,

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

typedef struct round_state {
    bool is_promising; /* a draft has come close */
    cx_arena puzzle_arena;
} round_state;

typedef struct local_search {
    cx_drafter drafter;
    cx_draft best;
    cost best_cost;
    bool has_lines, has_cages; /* which could lie elsewhere */
    round_state *round;
    cx_arena_mark unused; /* the scratch arena without a prover */
} local_search;

/* ---- The full grid ---- */

/* After a fixed amount of work on an empty board, another seed is a better bet. */
static bool fill(cx_clue_placer *placer, bool brief)
{
    cx_drafter *drafter = placer->owner;
    cx_sudoku_generator *generator = drafter->generator;
    uint64_t cells = (uint64_t)drafter->cells;
    uint64_t max_work = CX_MIN(400 * cells * cells, MOST_WORK_TO_FILL) / (brief ? 8 : 1);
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

/* Places the recipe's division, or has its clues offered. */
static bool place(cx_drafter *drafter, cx_form form)
{
    bool placed = true;
    for (cx_constraints rest = drafter->generator->recipe->likeness.constraints, some;
         placed && cx_next_type(&rest, &some);) {
        drafter->placer.as_set = drafter->generator->recipe->negative;
        if (some.items->type->place && some.items->type->form == form)
            placed = some.items->type->place(&drafter->placer);
    }
    return cx_generator_got(drafter->generator, !drafter->placer.arena->failed) && placed;
}

static bool make_full_grid(cx_drafter *drafter)
{
    cx_clue_placer *placer = &drafter->placer;
    if (!place(drafter, CX_FORM_DIVISION) || (!placer->solution && !fill(placer, false)))
        return false;
    cx_constraint negative = {.type = drafter->generator->recipe->negative};
    return !negative.type ||
           cx_generator_got(
               drafter->generator,
               cx_board_add(placer->board, (cx_constraints){&negative, 1}, placer->arena));
}

/* ---- Changes ---- */

/* Adds, in a random order, the hints of a range that are kept, or else those that are not. */
static void order_hints(cx_drafter *drafter, int first, int end, bool kept)
{
    const cx_draft *draft = &drafter->draft;
    uint16_t *added = drafter->order + drafter->order_count;
    int count = 0;
    for (int hint = first; hint < end; hint++) {
        bool is_fixed = hint >= drafter->cells && draft->offers[hint - drafter->cells].in_set &&
                        !drafter->splits_sets;
        if (draft->kept[hint] == kept && drafter->generator->images[hint] >= hint && !is_fixed)
            added[count++] = (uint16_t)hint;
    }
    cx_shuffle(drafter->placer.random, added, (size_t)count, sizeof *added);
    drafter->order_count += count;
}

static bool is_near(const cx_constraint *clue, int cell, int size)
{
    for (int i = 0; i < clue->cell_count; i++)
        if (abs(clue->cells[i] / size - cell / size) + abs(clue->cells[i] % size - cell % size) <=
            1)
            return true;
    return false;
}

/* A given marks a place where the clues say too little. */
static int pick_weak_spot(const cx_drafter *drafter)
{
    int cell = 0;
    for (int try = 0; try < drafter->cells / 2 && (try == 0 || !drafter->draft.kept[cell]); try++)
        cell = (int)cx_random_below(drafter->placer.random, (uint32_t)drafter->cells);
    return cell;
}

static int compare_offers(const void *one, const void *other)
{
    const cx_offered_clue *a = one, *b = other;
    if (a->clue.cells[0] != b->clue.cells[0])
        return a->clue.cells[0] - b->clue.cells[0];
    if (a->footprint != b->footprint)
        return (int)a->footprint - (int)b->footprint;
    return a->clue.cells[a->clue.cell_count - 1] - b->clue.cells[b->clue.cell_count - 1];
}

/* Takes away the clues around one cell, and has the room that is left filled with new ones. */
static bool offer_clues(cx_drafter *drafter)
{
    cx_draft *draft = &drafter->draft;
    cx_clue_placer *placer = &drafter->placer;
    placer->offers = draft->offers;
    if (!cx_generator_got(drafter->generator, cx_placer_clear(placer)))
        return false;
    int spot = draft->offer_count > 0 ? pick_weak_spot(drafter) : 0, size = drafter->rules.size;
    for (int i = 0; i < draft->offer_count; i++) {
        cx_offered_clue offer = draft->offers[i];
        if (draft->kept[drafter->cells + i] && !is_near(&offer.clue, spot, size) &&
            !is_near(&offer.clue, drafter->generator->images[spot], size))
            cx_offer_again(placer, &offer);
    }
    if (!place(drafter, CX_FORM_CLUE))
        return false;
    draft->offer_count = placer->offer_count;
    qsort(draft->offers, (size_t)draft->offer_count, sizeof *draft->offers, compare_offers);
    return true;
}

/* Starts again from every given. The draft's own go last, and so are likeliest to stay. */
static bool trim_afresh(local_search *search)
{
    cx_drafter *drafter = &search->drafter;
    cx_sudoku_generator *generator = drafter->generator;
    cx_draft *draft = &drafter->draft;
    cx_arena *scratch = generator->context->scratch;
    cx_arena_rewind(scratch, search->unused);
    drafter->placer.offer_count = draft->offer_count;
    if (!cx_generator_got(generator,
                          cx_prover_start(&drafter->prover, &drafter->placer, generator->images,
                                          &generator->round->budget, scratch)))
        return false;
    drafter->order_count = 0;
    order_hints(drafter, 0, drafter->cells, false);
    order_hints(drafter, 0, drafter->cells, true);
    memset(draft->kept, true, (size_t)drafter->prover.hints);
    order_hints(drafter, drafter->cells, drafter->prover.hints, true);
    draft->doubtful = false;
    cx_draft_trim(drafter);
    return cx_generator_is_open(generator);
}

static bool lay_out(local_search *search)
{
    return offer_clues(&search->drafter) && trim_afresh(search);
}

/* Adds a few hints, which are tried last, so that others may go in their place. */
static void lend_hints(cx_drafter *drafter)
{
    int hints = drafter->prover.hints;
    drafter->order_count = 0;
    order_hints(drafter, 0, drafter->cells, true);
    order_hints(drafter, drafter->cells, hints, true);
    int own = drafter->order_count;
    bool lends_clues = hints > drafter->cells && cx_random_below(drafter->placer.random, 4) > 0;
    order_hints(drafter, lends_clues ? drafter->cells : 0, hints, false);
    if (drafter->order_count == own)
        order_hints(drafter, 0, hints, false);
    drafter->order_count = CX_MIN(drafter->order_count, own + HINTS_LENT);
    for (int i = own; i < drafter->order_count; i++) {
        int hint = drafter->order[i];
        drafter->draft.kept[hint] = drafter->draft.kept[drafter->generator->images[hint]] = true;
    }
    drafter->draft.assessed = false;
    if (drafter->placer.gentle)
        cx_draft_trim(drafter);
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

/* Trimming is so much quicker than digging that many layouts can be tried. */
static void seek_layout(local_search *search)
{
    const cx_budget *budget = &search->drafter.generator->round->budget;
    uint64_t last_work = budget->work + LAYOUT_WORK;
    search->best_cost = (cost){.faults = INT_MAX / 2};
    for (int step = 0;; step++) {
        keep_if_no_worse(search, (cost){.spare_givens = spare_givens(&search->drafter)});
        if (search->best_cost.spare_givens == 0)
            return;
        if (step == LAYOUT_STEPS || budget->work > last_work)
            break;
        if (!lay_out(search))
            return;
    }
    trim_afresh(search); /* the prover may be that of a layout that was given up */
}

static cost dig_and_judge(local_search *search, bool was_lent)
{
    cx_drafter *drafter = &search->drafter;
    cx_sudoku_generator *generator = drafter->generator;
    cx_draft_dig(drafter);
    if (was_lent &&
        !memcmp(drafter->draft.kept, search->best.kept, (size_t)drafter->prover.hints)) {
        copy_draft(&drafter->draft, &search->best, drafter->cells);
        return search->best_cost;
    }
    int too_many = CX_MAX(cx_draft_givens(drafter) - generator->recipe->most_givens, 0);
    int idle =
        cx_count_idle_variants(generator, cx_draft_puzzle(drafter), drafter->placer.solution);
    return (cost){FOR_A_TENTH * cx_draft_assess(drafter).miss + FOR_A_GIVEN_TOO_MANY * too_many +
                      FOR_AN_IDLE_VARIANT * idle,
                  spare_givens(drafter), idle > 0};
}

/* Whether the draft in hand shows that what is wanted is likely to exist, if only rarely. */
static bool comes_close(cx_drafter *drafter, cost found)
{
    const cx_recipe *recipe = drafter->generator->recipe;
    cx_assessment assessment = drafter->draft.assessment;
    cx_level level = cx_level_of(&cx_sudoku_method, recipe->difficulty.floor);
    return recipe->board.size >= CX_LARGEST_SMALL_SIZE && !found.has_idle_variant &&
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
    search->best_cost = (cost){.faults = INT_MAX / 2};
    for (int step = 0, since_gain = 0;; step++) {
        cost found = dig_and_judge(search, step > 0 && lends);
        since_gain = found.faults < search->best_cost.faults ? 0 : since_gain + 1;
        keep_if_no_worse(search, found);
        cost best = search->best_cost;
        search->round->is_promising |= comes_close(drafter, best);
        bool may_improve = search->has_cages && best.spare_givens > 0 && !drafter->placer.gentle &&
                           step < STEPS_FOR_FEWER_GIVENS;
        if ((best.faults == 0 && !may_improve) ||
            since_gain > (lends ? LOANS_WITHOUT_GAIN : LAYOUTS_WITHOUT_GAIN) || !has_time(search))
            return best.faults == 0;
        drafter->splits_sets |= search->has_cages
                                    ? best.has_idle_variant && step >= STEPS_WITH_WHOLE_CAGES
                                    : !generator->recipe->negative;
        if (lends)
            lend_hints(drafter);
        else if (!lay_out(search))
            return false;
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
    int cells = cx_board_cells(&recipe->board), usual = 2 * recipe->board.size / 3;
    size_t hints = (size_t)(cells + cx_most_offers(&recipe->board));
    cx_drafter *drafter = &search->drafter;
    *search = (local_search){.round = round, .unused = cx_arena_here(generator->context->scratch)};
    *drafter = (cx_drafter){.dig.order = CX_NEW(arena, uint16_t, hints),
                            .generator = generator,
                            .puzzle_arena = &round->puzzle_arena,
                            .rules = recipe->board,
                            .cells = cells,
                            .few_givens = recipe->clue_variants ? usual : cells,
                            .splits_sets = recipe->clue_variants > 1,
                            .order = CX_NEW(arena, uint16_t, hints),
                            .givens = CX_NEW(arena, uint8_t, (size_t)cells)};
    drafter->placer = (cx_clue_placer){
        .board = &drafter->rules,
        .symmetry = recipe->symmetry,
        .gentle = wanted->by_level && wanted->floor == 0,
        .sparing = wanted->floor > cx_sudoku_method.ceilings[CX_LEVEL_HARD],
        .mixed = recipe->clue_variants > 1,
        .coverage = (recipe->most_givens < usual ? DENSE_COVERAGE : USUAL_COVERAGE) * 2 /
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
    if (!make_full_grid(drafter) || !lay_out(search))
        return;
    survey_layout(search);
    /* Cages that propagation solves alone are too easy for the higher levels. */
    bool is_mild = wanted->by_propagation || cx_difficulty_is_mild(wanted);
    if (search->has_lines || (search->has_cages && is_mild))
        seek_layout(search);
    if (!cx_generator_is_open(generator) || !steer(search))
        return;
    const cx_sudoku *sudoku = cx_draft_puzzle(drafter);
    bool needs_note = drafter->draft.doubtful && !wanted->by_level;
    if (cx_generator_is_open(generator))
        cx_generator_offer(generator, sudoku, drafter->placer.solution, &drafter->draft.assessment,
                           needs_note ? "proved unique, but not proved minimal" : NULL);
}

/* A round is long enough to be worth starting, and short enough that its puzzles come soon. */
void cx_generate_general(cx_sudoku_generator *generator)
{
    cx_context *context = generator->context;
    cx_arena_mark empty = cx_arena_here(context->arena);
    int size = generator->recipe->board.size;
    int enough = size <= CX_LARGEST_SMALL_SIZE ? SMALL_PUZZLES_IN_A_ROUND : 1;
    round_state round = {0};
    local_search search;
    do {
        if (start_search(&search, generator, &round))
            make_puzzle(&search);
        cx_arena_rewind(context->scratch, search.unused);
        cx_arena_rewind(context->arena, empty);
    } while (generator->emitted < enough && has_time(&search));
    cx_arena_free(&round.puzzle_arena);
}
