/* One puzzle of any size and variant: a full grid, its regions and cages, and then the digging. */
#include <limits.h>

#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/generate/shapes.h"
#include "kinds/sudoku/houses.h"
#include "kinds/sudoku/solve/solve.h"

enum {
    WORK_OF_A_ROUND = 5000000, /* after which it starts no further puzzle */
    MOST_WORK_TO_FILL = 100000000,
    WORK_OF_A_PROOF = 20000000,
    WORK_OF_A_QUICK_PROOF = 100000,
    SWAPS_FOR_A_CELL = 12,
    SHAKES_OF_A_JIGSAW = 10,
    TRIES_AT_CAGES_ALONE = 12,
    LARGEST_SMALL_SIZE = 6,
    SMALL_PUZZLES_IN_A_ROUND = 32,
};

typedef struct general_puzzle {
    cx_dig dig;
    cx_sudoku_generator *generator;
    cx_board board;
    cx_sudoku sudoku;
    const uint8_t *solution;
    uint8_t *givens;
    cx_peers peers;
    bool doubtful; /* it keeps a given that could not be proved to be needed */
} general_puzzle;

static cx_search search_within(general_puzzle *work, const cx_goal *goal, uint64_t seed,
                               uint64_t max_work)
{
    cx_budget budget = cx_budget_within(&work->generator->round->budget, max_work);
    cx_search search = {.puzzle = &work->sudoku.base};
    cx_sudoku_search(goal, &search, seed, &budget, work->generator->context);
    cx_generator_got(work->generator, search.outcome != CX_FAILED);
    return search;
}

/* What is spent on filling an empty board, before another seed is thought a better bet. */
static uint64_t work_to_fill(const cx_board *board)
{
    uint64_t cells = (uint64_t)cx_board_cells(board);
    return CX_MIN(400 * cells * cells, MOST_WORK_TO_FILL);
}

static bool fill_within(general_puzzle *work, uint64_t max_work)
{
    uint64_t seed = cx_random_next(&work->generator->round->random) | 1;
    cx_search search = search_within(work, &(cx_goal){.limit = 1, .keep = 1}, seed, max_work);
    if (search.count > 0)
        work->solution = search.solutions[0];
    return search.count > 0;
}

static bool fill(general_puzzle *work)
{
    return fill_within(work, work_to_fill(&work->board));
}

/*
 * Ragged regions are hard to fill, and often impossible, so the grid is filled first and they are
 * drawn around it. One solution lets them move only so far, and another then lets them move on.
 * Where regular regions have no solution at all, slightly ragged ones may.
 */
static bool fill_jigsaw(general_puzzle *work)
{
    cx_sudoku_generator *generator = work->generator;
    cx_random *random = &generator->round->random;
    int size = work->board.size;
    uint8_t *regions = CX_NEW(generator->context->arena, uint8_t, size * size);
    if (!cx_generator_got(generator, regions != NULL))
        return false;
    cx_regions_start(&work->board, regions);
    work->board.regions = regions;
    work->board.box_width = work->board.box_height = 0;
    if (!fill(work)) {
        cx_regions_shake(size, regions, NULL, size * size, random);
        if (!fill(work))
            return false;
    }
    int shakes = 0;
    do
        cx_regions_shake(size, regions, work->solution, SWAPS_FOR_A_CELL * size * size, random);
    while (++shakes < SHAKES_OF_A_JIGSAW && fill_within(work, work_to_fill(&work->board) / 8));
    return true;
}

static bool draw_cages(general_puzzle *work)
{
    cx_sudoku_generator *generator = work->generator;
    bool coarse = generator->recipe->difficulty.floor > cx_sudoku_method.ceilings[CX_LEVEL_HARD];
    return cx_generator_got(
        generator, cx_cages_draw(&work->board, work->solution, generator->recipe->symmetry, coarse,
                                 &generator->round->random, generator->context->arena));
}

static bool rates_at_most(general_puzzle *work, int ceiling)
{
    cx_grade grade;
    return cx_generator_grade(work->generator, &work->sudoku, work->solution, ceiling, &grade);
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

/* A killer is at its best with no givens. Returns whether it found cages that need none. */
static bool draw_sufficient_cages(general_puzzle *work)
{
    for (int try = 0; try < TRIES_AT_CAGES_ALONE && draw_cages(work); try++) {
        cx_search search = search_within(work, &(cx_goal){.limit = 2}, 0, WORK_OF_A_PROOF / 10);
        if (search.outcome == CX_EXHAUSTED && is_gentle_enough(work))
            return true;
        if (search.outcome == CX_STOPPED)
            break;
    }
    return false;
}

/* Whether the givens among its peers leave the last cell taken no other value. */
static bool is_evident(const general_puzzle *work)
{
    const cx_peers *peers = &work->peers;
    uint64_t others = cx_differs_at(work->dig.clue, work->solution, work->board.size).values;
    const uint64_t *set = cx_peers_of(peers, work->dig.clue);
    for (size_t word = 0; word < peers->words; word++)
        for (uint64_t left = set[word]; left; left &= left - 1)
            others &= ~(cx_bit(work->givens[64 * word + cx_bits_first(left)]) >> 1);
    return others == 0;
}

/* Once one proof has been too long, the puzzle cannot be called minimal, and the rest are brief. */
static bool is_still_unique(general_puzzle *work)
{
    cx_decision doubt = cx_differs_at(work->dig.clue, work->solution, work->board.size);
    cx_goal goal = {.limit = 1, .position = {&doubt, 1}};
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
    work->givens[cell] = work->solution[cell];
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
    if (!cx_generator_got(generator,
                          cx_board_peers(&work->board, generator->context->arena, &work->peers)) ||
        !cx_generator_is_open(generator))
        return;
    memcpy(work->givens, work->solution, (size_t)work->dig.count);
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
    if (!(recipe->jigsaw ? fill_jigsaw(&work) : fill(&work)))
        return;
    if (!recipe->killer || !draw_sufficient_cages(&work))
        dig_out(&work);
    bool needs_note = work.doubtful && !recipe->difficulty.by_level;
    if (cx_generator_is_open(generator))
        cx_generator_offer(generator, &work.sudoku, work.solution,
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
