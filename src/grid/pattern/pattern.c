/* Simulated annealing: add, remove or slide blocks, and keep a change unless it is much worse. */
#include "grid/pattern/pattern.h"

#include <limits.h>

#include "grid/pattern/draft.h"

enum {
    MOVES_PER_CELL = 80,
    FIRST_TOLERANCE = 1800,
    LAST_TOLERANCE = 40,
    CUT_OFF_COST = 3000,
    OTHER_LOT_COST = 6000,
};

typedef struct grid_point {
    int row, column;
} grid_point;

static grid_point random_step(cx_random *random)
{
    static const grid_point steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    return steps[cx_random_below(random, CX_COUNT_OF(steps))];
}

static bool is_inside(const cx_pattern_draft *draft, grid_point at)
{
    return at.row >= 0 && at.row < draft->spec->height && at.column >= 0 &&
           at.column < draft->spec->width;
}

static bool is_block(const cx_pattern_draft *draft, grid_point at)
{
    return is_inside(draft, at) && !cx_set_has(&draft->open, at.row, at.column);
}

/* Changes nothing outside the grid, or where a theme has its say. */
static void set_open(cx_pattern_draft *draft, grid_point at, bool open)
{
    if (is_inside(draft, at) &&
        !cx_set_has(open ? &draft->kept_closed : &draft->kept_open, at.row, at.column))
        cx_set_put(&draft->open, draft->spec, at.row, at.column, open);
}

static grid_point random_cell(const cx_pattern_draft *draft, cx_random *random)
{
    int row = (int)cx_random_below(random, (uint32_t)draft->spec->height);
    return (grid_point){row, (int)cx_random_below(random, (uint32_t)draft->spec->width)};
}

/* Adds a block; or takes up a line of up to three, and perhaps puts them down again close by. */
static void make_move(cx_pattern_draft *draft, cx_random *random)
{
    grid_point at = random_cell(draft, random);
    for (int try = 0; try < 4 && !is_block(draft, at); try++)
        at = random_cell(draft, random);
    if (!is_block(draft, at)) {
        set_open(draft, at, false);
        return;
    }
    grid_point along = random_step(random), shift = random_step(random), taken[3];
    int count = 0, most = 1 + (int)cx_random_below(random, CX_COUNT_OF(taken));
    for (; count < most && is_block(draft, at); count++) {
        taken[count] = at;
        set_open(draft, at, true);
        at = (grid_point){at.row + along.row, at.column + along.column};
    }
    int distance = (int)cx_random_below(random, 3);
    for (int index = 0; distance > 0 && index < count; index++)
        set_open(draft,
                 (grid_point){taken[index].row + distance * shift.row,
                              taken[index].column + distance * shift.column},
                 false);
}

static cx_pattern_cost with_connection(cx_pattern_cost result, const cx_pattern_draft *draft)
{
    bool is_cut = cx_pattern_draft_is_cut(draft);
    return (cx_pattern_cost){result.cost + CUT_OFF_COST * is_cut, result.faults + is_cut};
}

typedef struct best_pattern {
    cx_pattern_cells open;
    int cost;
} best_pattern;

static bool is_in_lot(const cx_pattern_draft *draft)
{
    const uint32_t *rows = draft->open.lines[CX_ACROSS];
    uint64_t hash = 0;
    for (int row = 0; draft->spec->lot && row < draft->spec->height; row++)
        hash = cx_scramble(hash + rows[row]);
    return !draft->spec->lot || (int)(hash % CX_PATTERN_LOTS) + 1 == draft->spec->lot;
}

/* The lot has no say in the walk, which also shows it the patterns that it does not move to. */
static void consider(best_pattern *best, const cx_pattern_draft *draft, cx_pattern_cost result)
{
    if (result.faults > 0 || result.cost >= best->cost)
        return;
    int cost = result.cost + (is_in_lot(draft) ? 0 : OTHER_LOT_COST);
    if (cost < best->cost && !cx_pattern_draft_is_cut(draft))
        *best = (best_pattern){draft->open, cost};
}

/* Leaves the best legal pattern that it met in the draft. */
static cx_outcome anneal(cx_pattern_draft *draft, cx_evaluator *evaluator, cx_random *random,
                         cx_budget *budget)
{
    int area = draft->spec->width * draft->spec->height, moves = MOVES_PER_CELL * area;
    cx_pattern_cost current = with_connection(cx_evaluate_pattern(evaluator), draft);
    best_pattern best = {draft->open, INT_MAX};
    consider(&best, draft, current);
    for (int move = 0; move < moves; move++) {
        if (!cx_budget_spend(budget, (uint64_t)area / 8))
            return CX_STOPPED;
        uint32_t tolerance =
            LAST_TOLERANCE + FIRST_TOLERANCE * (uint32_t)(moves - move) / (uint32_t)moves;
        int bound = current.cost + (int)cx_random_below(random, cx_random_below(random, tolerance));
        cx_pattern_cells before = draft->open;
        make_move(draft, random);
        cx_pattern_cost result = {INT_MAX, 0};
        if (cx_pattern_draft_tidy(draft) && memcmp(&before, &draft->open, sizeof before) != 0)
            result = cx_evaluate_pattern(evaluator);
        consider(&best, draft, result);
        if (result.cost <= bound)
            result = with_connection(result, draft);
        if (result.cost > bound)
            draft->open = before;
        else
            current = result;
    }
    draft->open = best.open;
    return best.cost < INT_MAX ? CX_ENOUGH : CX_EXHAUSTED;
}

static bool make_grid(const cx_pattern_draft *draft, cx_arena *arena, cx_grid *grid)
{
    if (!cx_grid_init(grid, draft->spec->width, draft->spec->height, arena, NULL))
        return false;
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        int row = cell / grid->width, column = cell % grid->width;
        grid->cells[cell].type =
            cx_set_has(&draft->open, row, column) ? CX_CELL_OPEN : CX_CELL_BLOCK;
        grid->cells[cell].letter = draft->letters[row][column];
    }
    return cx_grid_finish(grid, arena);
}

cx_outcome cx_design_pattern(const cx_pattern_spec *spec, cx_random *random, cx_budget *budget,
                             cx_arena *arena, cx_grid *grid)
{
    cx_pattern_draft draft;
    cx_pattern_draft_start(&draft, spec);
    if (!cx_pattern_draft_place_themes(&draft, random))
        return CX_EXHAUSTED;

    cx_arena_mark mark = cx_arena_here(arena);
    cx_evaluator *evaluator = cx_evaluator_new(&draft, arena);
    cx_outcome outcome = evaluator ? anneal(&draft, evaluator, random, budget) : CX_FAILED;
    cx_arena_rewind(arena, mark);
    return outcome == CX_ENOUGH && !make_grid(&draft, arena, grid) ? CX_FAILED : outcome;
}
