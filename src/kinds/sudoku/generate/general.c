/* Puzzles of any size and variant, one at a time: a full grid, and then a draft of its hints. */
#include "kinds/digit_search.h"
#include "kinds/sudoku/generate/draft.h"

enum {
    MOST_WORK_TO_FILL = 100000000,
    USES_OF_A_LATIN_SQUARE = 8,
    SMALL_PUZZLES_IN_A_ROUND = 128,

    /* The percentage of the cells that lines cover. It is higher for very few givens. */
    USUAL_COVERAGE = 52,
    DENSE_COVERAGE = 70,
};

/* What a round keeps from one puzzle to the next. */
typedef struct round_state {
    cx_arena puzzle_arena;
    cx_lowering_cache cache;
    uint8_t square[CX_BOARD_MAX_CELLS]; /* the last Latin square that was filled */
    int uses_left;
} round_state;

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

/* With its rows, columns and values shuffled, a Latin square gives wholly different clues. */
static bool shuffle_latin_square(cx_clue_placer *placer, round_state *round)
{
    int size = placer->board->size;
    if (round->uses_left == 0) {
        if (!fill(placer, false))
            return false;
        memcpy(round->square, placer->solution, (size_t)cx_board_cells(placer->board));
        round->uses_left = USES_OF_A_LATIN_SQUARE;
    }
    round->uses_left--;
    uint8_t rows[CX_BOARD_MAX_SIZE], columns[CX_BOARD_MAX_SIZE], values[CX_BOARD_MAX_SIZE];
    cx_shuffle_numbers(placer->random, rows, size);
    cx_shuffle_numbers(placer->random, columns, size);
    cx_shuffle_numbers(placer->random, values, size);
    uint8_t *grid = CX_NEW(placer->arena, uint8_t, (size_t)cx_board_cells(placer->board));
    for (int cell = 0; grid && cell < size * size; cell++)
        grid[cell] = values[round->square[rows[cell / size] * size + columns[cell % size]] - 1] + 1;
    placer->solution = grid;
    return cx_generator_got(((cx_drafter *)placer->owner)->generator, grid);
}

static bool make_full_grid(cx_drafter *drafter, round_state *round)
{
    cx_clue_placer *placer = &drafter->placer;
    if (!cx_draft_place(drafter, CX_FORM_DIVISION))
        return false;
    /* Its constraints are then the rows, the columns and that there are no boxes. */
    bool is_latin = !cx_board_is_divided(placer->board) && placer->board->constraints.count == 3;
    if (!placer->solution && !(is_latin && drafter->generator->recipe->clue_variants > 0
                                   ? shuffle_latin_square(placer, round)
                                   : fill(placer, false)))
        return false;
    cx_constraint negative = {.type = drafter->generator->recipe->negative};
    return !negative.type ||
           cx_generator_got(
               drafter->generator,
               cx_board_add(placer->board, (cx_constraints){&negative, 1}, placer->arena));
}

/* ---- Puzzles ---- */

static bool start_drafter(cx_drafter *drafter, cx_sudoku_generator *generator, round_state *round)
{
    const cx_recipe *recipe = generator->recipe;
    const cx_difficulty *wanted = &recipe->difficulty;
    cx_arena *arena = generator->context->arena;
    bool gentle = wanted->by_level && wanted->floor == 0;
    int cells = cx_board_cells(&recipe->board), usual = recipe->board.size * (gentle ? 4 : 2) / 3;
    size_t hints = (size_t)cells + (size_t)cx_most_offers(&recipe->board);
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
    return cx_generator_got(generator, drafter->dig.order && drafter->order && drafter->givens);
}

static void make_puzzle(cx_drafter *drafter, round_state *round)
{
    cx_sudoku_generator *generator = drafter->generator;
    bool is_filled = make_full_grid(drafter, round);
    generator->came_close |= !is_filled && generator->recipe->has_grid;
    if (!is_filled || !cx_draft_steer(drafter))
        return;
    const cx_sudoku *sudoku = cx_draft_puzzle(drafter);
    bool needs_note = drafter->draft.doubtful && !generator->recipe->difficulty.by_level;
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

void cx_generate_general(cx_sudoku_generator *generator)
{
    cx_context *context = generator->context;
    cx_arena_mark empty = cx_arena_here(context->arena);
    int size = generator->recipe->board.size;
    int enough = size <= CX_LARGEST_SMALL_SIZE ? SMALL_PUZZLES_IN_A_ROUND : 1;
    round_state round = {0};
    /* Or a book's puzzles of each level and variant would have the same solutions. */
    generator->round->random.state ^= salt_of(generator->recipe);
    cx_drafter drafter;
    do {
        if (start_drafter(&drafter, generator, &round))
            make_puzzle(&drafter, &round);
        cx_arena_rewind(context->scratch, drafter.unused);
        cx_arena_rewind(context->arena, empty);
    } while (generator->emitted < enough && cx_generator_has_time(generator));
    cx_arena_free(&round.puzzle_arena);
    cx_arena_free(&round.cache.arena);
}
