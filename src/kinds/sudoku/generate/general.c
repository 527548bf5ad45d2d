/* One puzzle of any size and variant: a full grid, its regions and cages, and then the digging. */
#include <limits.h>

#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/generate/shapes.h"
#include "kinds/sudoku/houses.h"
#include "kinds/sudoku/solve/solve.h"

enum {
    WORK_OF_A_ROUND = 5000000, /* after which it starts no further draft */
    MOST_WORK_TO_FILL = 100000000,
    WORK_OF_A_PROOF = 20000000,
    WORK_OF_A_QUICK_PROOF = 100000,
    SWAPS_FOR_A_CELL = 12,
    SHAKES_OF_A_JIGSAW = 10,
    TRIES_AT_CAGES_ALONE = 12,
    LARGEST_SMALL_SIZE = 6,
    SMALL_PUZZLES_IN_A_ROUND = 32,
};

typedef struct draft {
    cx_workshop *workshop;
    cx_board board;
    cx_sudoku sudoku;
    cx_dig dig;
    bool doubtful; /* it keeps a given that could not be proved to be needed */
} draft;

static cx_search search_within(draft *work, const cx_goal *goal, uint64_t seed, uint64_t max_work)
{
    cx_budget budget = cx_budget_within(&work->workshop->round->budget, max_work);
    cx_search search = {.puzzle = &work->sudoku.base};
    cx_sudoku_search(goal, &search, seed, &budget, work->workshop->context);
    cx_workshop_got(work->workshop, search.outcome != CX_FAILED);
    return search;
}

/* What is spent on filling an empty board, before another seed is thought a better bet. */
static uint64_t work_to_fill(const cx_board *board)
{
    uint64_t cells = (uint64_t)cx_board_cells(board);
    return CX_MIN(400 * cells * cells, MOST_WORK_TO_FILL);
}

static bool fill_within(draft *work, uint64_t max_work)
{
    uint64_t seed = cx_random_next(&work->workshop->round->random) | 1;
    cx_search search = search_within(work, &(cx_goal){.limit = 1, .keep = 1}, seed, max_work);
    if (search.count > 0)
        work->dig.solution = search.solutions[0];
    return search.count > 0;
}

static bool fill(draft *work)
{
    return fill_within(work, work_to_fill(&work->board));
}

/*
 * Ragged regions are hard to fill, and often impossible, so the grid is filled first and they are
 * drawn around it. One solution lets them move only so far, and another then lets them move on.
 * Where regular regions have no solution at all, slightly ragged ones may.
 */
static bool fill_jigsaw(draft *work)
{
    cx_workshop *workshop = work->workshop;
    cx_random *random = &workshop->round->random;
    int size = work->board.size;
    uint8_t *regions = CX_NEW(workshop->context->arena, uint8_t, size * size);
    if (!cx_workshop_got(workshop, regions != NULL))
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
        cx_regions_shake(size, regions, work->dig.solution, SWAPS_FOR_A_CELL * size * size, random);
    while (++shakes < SHAKES_OF_A_JIGSAW && fill_within(work, work_to_fill(&work->board) / 8));
    return true;
}

static bool draw_cages(draft *work)
{
    cx_workshop *workshop = work->workshop;
    bool coarse = workshop->recipe->difficulty.floor > cx_level_ceiling(CX_LEVEL_HARD);
    return cx_workshop_got(
        workshop, cx_cages_draw(&work->board, work->dig.solution, work->dig.symmetry, coarse,
                                &workshop->round->random, workshop->context->arena));
}

static bool rates_at_most(draft *work, int ceiling)
{
    cx_grade grade;
    return cx_workshop_grade(work->workshop, &work->board, &work->dig, ceiling, &grade);
}

/* With a level, digging stops short of whatever would make the puzzle too hard. */
static bool is_gentle_enough(draft *work)
{
    const cx_difficulty *wanted = &work->workshop->recipe->difficulty;
    return !wanted->by_level || wanted->ceiling == CX_TOP_RATING ||
           rates_at_most(work, wanted->ceiling);
}

/* The top level has no ceiling, and a large puzzle dug to the end would be too hard to rate. */
static bool is_hard_enough(draft *work)
{
    const cx_difficulty *wanted = &work->workshop->recipe->difficulty;
    return wanted->by_level && wanted->ceiling == CX_TOP_RATING &&
           work->board.size > CX_CLASSIC_SIZE && cx_dig_is_symmetric(&work->dig) &&
           !rates_at_most(work, wanted->floor - 1);
}

/* A killer is at its best with no givens. Returns whether it found cages that need none. */
static bool draw_sufficient_cages(draft *work)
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
static bool is_evident(const draft *work, const cx_peers *peers)
{
    uint64_t others = cx_dig_doubt(&work->dig).values;
    const uint64_t *set = cx_peers_of(peers, work->dig.cell);
    for (size_t word = 0; word < peers->words; word++)
        for (uint64_t left = set[word]; left; left &= left - 1)
            others &= ~(cx_bit(work->dig.givens[64 * word + cx_bits_first(left)]) >> 1);
    return others == 0;
}

/* Once one proof has been too long, the puzzle cannot be called minimal, and the rest are brief. */
static bool is_still_unique(draft *work)
{
    cx_decision doubt = cx_dig_doubt(&work->dig);
    cx_goal goal = {.limit = 1, .position = {&doubt, 1}};
    bool brief = work->doubtful || work->board.size > CX_LARGEST_MINIMAL_SIZE;
    uint64_t max_work = brief ? WORK_OF_A_QUICK_PROOF : WORK_OF_A_PROOF;
    cx_outcome outcome = search_within(work, &goal, 0, max_work).outcome;
    work->doubtful |= outcome == CX_STOPPED;
    return outcome == CX_EXHAUSTED;
}

static void dig_out(draft *work)
{
    cx_workshop *workshop = work->workshop;
    cx_peers peers;
    if (!cx_workshop_got(workshop, cx_board_peers(&work->board, workshop->context->arena, &peers)))
        return;
    cx_dig_start(&work->dig, &workshop->round->random);
    while (cx_workshop_is_open(workshop) && cx_dig_take(&work->dig)) {
        bool unique = is_evident(work, &peers) || is_still_unique(work);
        if (!unique || !is_gentle_enough(work))
            cx_dig_put_back(&work->dig);
        else if (is_hard_enough(work))
            return;
    }
}

static void make_draft(cx_workshop *workshop)
{
    const cx_recipe *recipe = workshop->recipe;
    cx_arena *arena = workshop->context->arena;
    size_t cells = (size_t)cx_board_cells(&recipe->board);
    draft work = {.workshop = workshop,
                  .board = recipe->board,
                  .dig = {.size = recipe->board.size,
                          .symmetry = recipe->symmetry,
                          .givens = CX_NEW(arena, uint8_t, cells),
                          .order = CX_NEW(arena, uint16_t, cells)}};
    if (!cx_workshop_got(workshop, work.dig.givens && work.dig.order))
        return;
    work.sudoku = cx_sudoku_make(&work.board, work.dig.givens);
    if (!(recipe->jigsaw ? fill_jigsaw(&work) : fill(&work)))
        return;
    if (!recipe->killer || !draw_sufficient_cages(&work))
        dig_out(&work);
    bool needs_note = work.doubtful && !recipe->difficulty.by_level;
    if (cx_workshop_is_open(workshop))
        cx_workshop_offer(workshop, &work.board, &work.dig,
                          needs_note ? "proved unique, but not proved minimal" : NULL);
}

/* A round is long enough to be worth starting, and short enough that its puzzles come soon. */
void cx_generate_general(cx_workshop *workshop)
{
    const cx_budget *budget = &workshop->round->budget;
    uint64_t last_work = budget->work + WORK_OF_A_ROUND;
    int size = workshop->recipe->board.size;
    int enough = size <= LARGEST_SMALL_SIZE ? SMALL_PUZZLES_IN_A_ROUND : 1;
    int drafts_left = size == CX_SUDOKU_MIN_SIZE ? SMALL_PUZZLES_IN_A_ROUND : INT_MAX;
    while (cx_workshop_is_open(workshop) && workshop->emitted < enough && drafts_left-- > 0 &&
           budget->work < last_work) {
        make_draft(workshop);
        cx_arena_reset(workshop->context->arena);
    }
}
