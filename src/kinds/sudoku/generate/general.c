/* One puzzle of any size and variant: a full grid, its regions and clues, and then the digging. */
#include <limits.h>

#include "kinds/digit_search.h"
#include "kinds/sudoku/generate/recipe.h"

enum {
    WORK_OF_A_ROUND = 5000000, /* after which it starts no further puzzle */
    MOST_WORK_TO_FILL = 100000000,
    WORK_OF_A_PROOF = 20000000,
    WORK_OF_A_QUICK_PROOF = 100000,
    TRIES_AT_CLUES_ALONE = 12,
    LARGEST_SMALL_SIZE = 6,
    SMALL_PUZZLES_IN_A_ROUND = 32,
};

typedef struct general_puzzle {
    cx_dig dig;
    cx_sudoku_generator *generator;
    cx_board board;
    cx_sudoku sudoku;
    cx_clue_placer placer; /* it holds the solution */
    uint8_t *givens;
    cx_model model;
    cx_peers peers;
    bool doubtful; /* it keeps a given that could not be proved to be needed */
} general_puzzle;

static cx_search search_within(general_puzzle *work, const cx_goal *goal, uint64_t seed,
                               uint64_t max_work)
{
    cx_budget budget = cx_budget_within(&work->generator->round->budget, max_work);
    cx_search search = {.puzzle = &work->sudoku.base};
    cx_digits_search(&work->sudoku.digits, goal, &search, seed, &budget, work->generator->context);
    cx_generator_got(work->generator, search.outcome != CX_FAILED);
    return search;
}

/* After a fixed amount of work on an empty board, another seed is a better bet. */
static bool fill(cx_clue_placer *placer, bool brief)
{
    general_puzzle *work = placer->owner;
    uint64_t cells = (uint64_t)cx_board_cells(&work->board);
    uint64_t max_work = CX_MIN(400 * cells * cells, MOST_WORK_TO_FILL) / (brief ? 8 : 1);
    uint64_t seed = cx_random_next(placer->random) | 1;
    cx_search search = search_within(work, &(cx_goal){.limit = 1, .keep = 1}, seed, max_work);
    if (search.count > 0)
        placer->solution = search.solutions[0];
    return search.count > 0;
}

/* Places the recipe's division, or its clues. */
static bool place(general_puzzle *work, cx_form form)
{
    bool placed = true;
    for (cx_constraints rest = work->generator->recipe->likeness.constraints, some;
         placed && cx_next_type(&rest, &some);)
        if (some.items->type->place && some.items->type->form == form)
            placed = some.items->type->place(&work->placer);
    return cx_generator_got(work->generator, !work->placer.arena->failed) && placed;
}

static bool rates_at_most(general_puzzle *work, int ceiling)
{
    cx_grade grade;
    return cx_generator_grade(work->generator, &work->sudoku, work->placer.solution, ceiling,
                              &grade);
}

/* With a level, digging stops short of whatever would make the puzzle too hard. */
static bool is_gentle_enough(general_puzzle *work)
{
    const cx_difficulty *wanted = &work->generator->recipe->difficulty;
    return !wanted->by_level || wanted->ceiling == CX_TOP_RATING ||
           rates_at_most(work, wanted->ceiling);
}

/* The top level has no ceiling, and a large puzzle dug to the end would be too hard to rate. */
static bool is_hard_enough(general_puzzle *work)
{
    const cx_difficulty *wanted = &work->generator->recipe->difficulty;
    return wanted->by_level && wanted->ceiling == CX_TOP_RATING &&
           work->board.size > CX_CLASSIC_SIZE && cx_dig_is_symmetric(&work->dig) &&
           !rates_at_most(work, wanted->floor - 1);
}

/* A puzzle with clues is at its best with no givens, so several layouts are tried. */
static bool place_clues(general_puzzle *work, bool *need_givens)
{
    cx_board bare = work->board;
    for (int try = 0; try < TRIES_AT_CLUES_ALONE; try++) {
        work->board = bare;
        if (!place(work, CX_FORM_CLUE))
            return false;
        if (work->board.constraints.count == bare.constraints.count)
            break;
        cx_search search = search_within(work, &(cx_goal){.limit = 2}, 0, WORK_OF_A_PROOF / 10);
        *need_givens = search.outcome != CX_EXHAUSTED || !is_gentle_enough(work);
        if (!*need_givens || search.outcome == CX_STOPPED)
            break;
    }
    return true;
}

/* Whether the last cell taken is in the house, and is the only place there for its value. */
static bool is_hidden_single(const general_puzzle *work, const cx_house *house)
{
    int clue = work->dig.clue, size = work->board.size;
    bool alone = false;
    for (int i = 0; i < size; i++)
        alone |= house->cells[i] == clue;
    for (int i = 0; alone && i < size; i++)
        alone = house->cells[i] == clue || work->givens[house->cells[i]] ||
                (cx_values_seen(&work->peers, work->givens, house->cells[i]) &
                 cx_bit(work->placer.solution[clue] - 1));
    return alone;
}

/* Whether the givens alone make the last cell taken a single, which saves setting up a search. */
static bool is_evident(const general_puzzle *work)
{
    uint64_t seen = cx_values_seen(&work->peers, work->givens, work->dig.clue);
    bool evident = cx_bits_single(cx_bits_below(work->board.size) & ~seen);
    for (int i = 0; !evident && i < work->model.house_count; i++)
        evident = is_hidden_single(work, &work->model.houses[i]);
    return evident;
}

/* Once one proof has been too long, the puzzle cannot be called minimal, and the rest are brief. */
static bool is_still_unique(general_puzzle *work)
{
    cx_decision doubt = cx_differs_at(work->dig.clue, work->placer.solution, work->board.size);
    cx_goal goal = {.limit = 1, .position = {&doubt, 1}, .hint = work->placer.solution};
    bool brief = work->doubtful || work->board.size > CX_LARGEST_MINIMAL_SIZE;
    uint64_t max_work = brief ? WORK_OF_A_QUICK_PROOF : WORK_OF_A_PROOF;
    cx_outcome outcome = search_within(work, &goal, 0, max_work).outcome;
    work->doubtful |= outcome == CX_STOPPED;
    return outcome == CX_EXHAUSTED;
}

static bool remove_given(cx_dig *dig, int cell)
{
    ((general_puzzle *)dig)->givens[cell] = 0;
    return true;
}

static void restore_given(cx_dig *dig, int cell)
{
    general_puzzle *work = (general_puzzle *)dig;
    work->givens[cell] = work->placer.solution[cell];
}

static bool test_removal(void *owner, cx_dig *const *digs, size_t count)
{
    (void)count;
    general_puzzle *work = owner;
    digs[0]->needed = !(is_evident(work) || is_still_unique(work)) || !is_gentle_enough(work);
    return (digs[0]->needed || !is_hard_enough(work)) && cx_generator_is_open(work->generator);
}

static void dig_out(general_puzzle *work)
{
    static const cx_digger digger = {remove_given, restore_given, test_removal};
    cx_sudoku_generator *generator = work->generator;
    cx_arena *arena = generator->context->arena;
    if (!cx_generator_got(generator, cx_model_build(&work->model, &work->board, arena) &&
                                         cx_model_peers(&work->model, arena, &work->peers)) ||
        !cx_generator_is_open(generator))
        return;
    memcpy(work->givens, work->placer.solution, (size_t)work->dig.count);
    cx_dig_shuffle(&work->dig, &generator->round->random);
    cx_dig_all(&digger, work, &(cx_dig *){&work->dig}, 1);
}

static void make_puzzle(cx_sudoku_generator *generator)
{
    const cx_recipe *recipe = generator->recipe;
    cx_arena *arena = generator->context->arena;
    size_t cells = (size_t)cx_board_cells(&recipe->board);
    general_puzzle work = {.dig = {(int)cells, CX_NEW(arena, uint16_t, cells), generator->images},
                           .generator = generator,
                           .board = recipe->board,
                           .givens = CX_NEW(arena, uint8_t, cells)};
    if (!cx_generator_got(generator, work.givens && work.dig.order))
        return;
    work.sudoku = cx_sudoku_make(&work.board, work.givens);
    bool sparing = recipe->difficulty.floor > cx_sudoku_method.ceilings[CX_LEVEL_HARD];
    work.placer = (cx_clue_placer){
        &work.board, NULL, recipe->symmetry, sparing, &generator->round->random, arena,
        fill,        &work};
    bool need_givens = true;
    if (!place(&work, CX_FORM_DIVISION) || (!work.placer.solution && !fill(&work.placer, false)) ||
        !place_clues(&work, &need_givens))
        return;
    if (need_givens)
        dig_out(&work);
    bool needs_note = work.doubtful && !recipe->difficulty.by_level;
    if (cx_generator_is_open(generator))
        cx_generator_offer(generator, &work.sudoku, work.placer.solution,
                           needs_note ? "proved unique, but not proved minimal" : NULL);
}

/* A round is long enough to be worth starting, and short enough that its puzzles come soon. */
void cx_generate_general(cx_sudoku_generator *generator)
{
    const cx_budget *budget = &generator->round->budget;
    uint64_t last_work = budget->work + WORK_OF_A_ROUND;
    int size = generator->recipe->board.size;
    int enough = size <= LARGEST_SMALL_SIZE ? SMALL_PUZZLES_IN_A_ROUND : 1;
    int tries_left = size == CX_SUDOKU_MIN_SIZE ? SMALL_PUZZLES_IN_A_ROUND : INT_MAX;
    while (cx_generator_is_open(generator) && generator->emitted < enough && tries_left-- > 0 &&
           budget->work < last_work) {
        make_puzzle(generator);
        cx_arena_reset(generator->context->arena);
    }
}
