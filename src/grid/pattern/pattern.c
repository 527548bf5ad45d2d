/* Simulated annealing: move blocks or bars, and keep a change unless it is much worse. */
#include "grid/pattern/pattern.h"

#include <limits.h>

#include "grid/pattern/cost.h"

enum {
    LAST_TOLERANCE = 40,
    OTHER_LOT_COST = 6000,
    ILLEGAL_COST = 1000000,
    THEME_PLACINGS = 10, /* that an ambitious design compares */
    MENDING_REACH = 2,   /* in cells, from the slot that gave most trouble */
    BLAME_STEP = 30,     /* for each mend that has not helped */
    WORK_A_MOVE = 30,
};

typedef struct schedule {
    int moves_a_cell;
    int first_tolerance; /* the greatest rise in cost that may be accepted */
} schedule;

static const schedule plain = {80, 1800}, plain_lattice = {50, 1800}, trial = {20, 1200},
                      thorough = {200, 1600}, mending = {20, 300};

/* The cells that moves start from. */
typedef struct cell_range {
    int top, left, height, width;
} cell_range;

struct cx_designer {
    const cx_pattern_spec *spec;
    cx_random *random;
    cx_budget *budget;
    cx_evaluator *evaluator;
    cx_pattern_draft draft;
    int mends; /* since it was drawn */
};

/* ---- Moves ---- */

static int random_below(cx_random *random, int bound)
{
    return (int)cx_random_below(random, (uint32_t)bound);
}

static cx_stretch random_cell(cell_range range, cx_random *random)
{
    int row = range.top + random_below(random, range.height);
    int column = range.left + random_below(random, range.width);
    return random_below(random, 2) ? (cx_stretch){CX_ACROSS, row, column, 1}
                                   : (cx_stretch){CX_DOWN, column, row, 1};
}

static bool is_block(const cx_pattern_draft *draft, cx_stretch at)
{
    return at.start < cx_line_length(draft->spec, at.direction) &&
           !(draft->shape.open.lines[at.direction][at.line] >> at.start & 1);
}

/* Adds a block; or takes up a line of up to three, and perhaps puts them down again close by. */
static void move_blocks(cx_pattern_draft *draft, cell_range range, cx_random *random)
{
    cx_stretch at = random_cell(range, random);
    for (int try = 0; try < 4 && !is_block(draft, at); try++)
        at = random_cell(range, random);
    if (!is_block(draft, at)) {
        cx_draft_set_open(draft, at.direction, at.line, at.start, false);
        return;
    }
    int first = at.start, end = first + 1 + random_below(random, 3);
    for (; at.start < end && is_block(draft, at); at.start++)
        cx_draft_set_open(draft, at.direction, at.line, at.start, true);
    if (random_below(random, 4) == 0)
        return;
    int shift = 1 + random_below(random, 2);
    shift *= random_below(random, 2) ? 1 : -1;
    int sideways = random_below(random, 2) ? shift : 0, forwards = shift - sideways;
    for (int along = first; along < at.start; along++)
        cx_draft_set_open(draft, at.direction, at.line + sideways, along + forwards, false);
}

/* Adds or removes a bar, or two in a row, which may slide one; or lays a new entry. */
static void move_bars(cx_pattern_draft *draft, cell_range range, cx_random *random)
{
    cx_stretch at = random_cell(range, random);
    int room = cx_line_length(draft->spec, at.direction), toggles = random_below(random, 3);
    uint32_t barred = draft->shape.barred[at.direction].lines[at.direction][at.line];
    for (int along = at.start; along < at.start + toggles; along++)
        cx_draft_set_bar(draft, at.direction, at.line, along, !(barred >> along & 1));
    if (toggles > 0)
        return;
    at.length = CX_SHORTEST_ENTRY + random_below(random, room - CX_SHORTEST_ENTRY + 1);
    at.start = CX_MIN(CX_MAX(at.start - at.length / 2, 0), room - at.length);
    cx_draft_lay_entry(draft, at);
}

/* ---- Annealing ---- */

static bool is_in_lot(const cx_pattern_draft *draft)
{
    uint64_t hash = 0;
    for (int row = 0; draft->spec->lot && row < draft->spec->height; row++)
        hash = cx_scramble(hash + cx_shape_links(&draft->shape, CX_ACROSS, row));
    return !draft->spec->lot || (int)(hash % CX_PATTERN_LOTS) + 1 == draft->spec->lot;
}

typedef struct best_pattern {
    cx_pattern_shape shape;
    int cost;
} best_pattern;

/* The lot has no say in the walk, which also shows it the patterns that it does not move to. */
static void consider(best_pattern *best, const cx_designer *designer, cx_pattern_cost result,
                     int bound)
{
    if (result.cost >= best->cost)
        return;
    int lot_cost = is_in_lot(&designer->draft) ? 0 : OTHER_LOT_COST;
    if (result.cost > bound && (result.faults > 0 || lot_cost > 0))
        return;
    if (result.cost > bound)
        result = cx_evaluate_pattern(designer->evaluator, best->cost);
    int cost = result.cost + lot_cost + (result.faults > 0 ? ILLEGAL_COST : 0);
    if (cost < best->cost)
        *best = (best_pattern){designer->draft.shape, cost};
}

/* Leaves the best pattern that it met in the draft, and returns its cost. */
static int anneal(cx_designer *designer, schedule plan, cell_range range)
{
    cx_pattern_draft *draft = &designer->draft;
    cx_random *random = designer->random;
    int moves = plan.moves_a_cell * range.height * range.width;
    cx_pattern_cost current = cx_evaluate_pattern(designer->evaluator, INT_MAX);
    cx_pattern_shape before = draft->shape;
    best_pattern best = {before, INT_MAX};
    consider(&best, designer, current, INT_MAX);
    for (int left = moves; left > 0 && cx_budget_spend(designer->budget, WORK_A_MOVE); left--) {
        (designer->spec->style == CX_STYLE_BARRED ? move_bars : move_blocks)(draft, range, random);
        if (cx_draft_tidy(draft) && memcmp(&before, &draft->shape, sizeof before) != 0) {
            int tolerance = LAST_TOLERANCE + plan.first_tolerance * left / moves;
            int bound = current.cost + random_below(random, random_below(random, tolerance));
            cx_pattern_cost result = cx_evaluate_pattern(designer->evaluator, bound);
            consider(&best, designer, result, bound);
            if (result.cost <= bound) {
                current = result;
                before = draft->shape;
            }
        }
        draft->shape = before;
    }
    draft->shape = best.shape;
    return best.cost;
}

/* Makes a grid of the draft, if annealing has left it with this cost. */
static cx_outcome conclude(const cx_designer *designer, int cost, cx_arena *arena, cx_grid *grid)
{
    const cx_pattern_draft *draft = &designer->draft;
    if (designer->budget->stopped || cost >= ILLEGAL_COST)
        return designer->budget->stopped ? CX_STOPPED : CX_EXHAUSTED;
    if (!cx_grid_init(grid, draft->spec->width, draft->spec->height, arena, NULL))
        return CX_FAILED;
    for (int index = 0; index < cx_grid_size(grid); index++) {
        int row = index / grid->width, column = index % grid->width;
        cx_cell *cell = &grid->cells[index];
        cell->type = cx_set_has(&draft->shape.open, row, column) ? CX_CELL_OPEN : CX_CELL_BLOCK;
        cell->letter = draft->letters[row][column];
        for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++)
            cell->bar[direction] = cx_set_has(&draft->shape.barred[direction], row, column);
    }
    return cx_grid_finish(grid, arena) ? CX_ENOUGH : CX_FAILED;
}

cx_designer *cx_designer_new(const cx_pattern_spec *spec, cx_random *random, cx_budget *budget,
                             cx_arena *arena)
{
    cx_designer *designer = CX_NEW(arena, cx_designer, 1);
    cx_evaluator *evaluator = cx_evaluator_new(spec, random, arena);
    if (!designer || !evaluator)
        return NULL;
    *designer = (cx_designer){spec, random, budget, .evaluator = evaluator};
    return designer;
}

/* How good a placing of the themes is shows only once there are blocks around them. */
static bool place_themes(cx_designer *designer, cell_range whole)
{
    const cx_pattern_spec *spec = designer->spec;
    int placings =
        spec->is_ambitious && spec->theme_count + spec->preferred_count > 0 ? THEME_PLACINGS : 1;
    int least = INT_MAX;
    cx_pattern_draft best;
    for (int try = 0; try < placings; try++) {
        cx_draft_start(&designer->draft, spec);
        if (!cx_draft_place_themes(&designer->draft, designer->random))
            break;
        cx_evaluator_start(designer->evaluator, &designer->draft);
        int cost = placings > 1 ? anneal(designer, trial, whole) : 0;
        if (cost < least) {
            least = cost;
            best = designer->draft;
        }
    }
    if (least == INT_MAX)
        return false;
    designer->draft = best;
    cx_evaluator_start(designer->evaluator, &designer->draft);
    return true;
}

cx_outcome cx_designer_draw(cx_designer *designer, cx_arena *arena, cx_grid *grid)
{
    const cx_pattern_spec *spec = designer->spec;
    cell_range whole = {0, 0, spec->height, spec->width};
    designer->mends = 0;
    if (!place_themes(designer, whole))
        return CX_EXHAUSTED;
    schedule quick = spec->style == CX_STYLE_BRITISH ? plain_lattice : plain;
    return conclude(designer, anneal(designer, spec->is_ambitious ? thorough : quick, whole), arena,
                    grid);
}

static cx_stretch stretch_of(const cx_grid *grid, const cx_slot *slot)
{
    int row = slot->first / grid->width, column = slot->first % grid->width;
    return slot->direction == CX_ACROSS ? (cx_stretch){CX_ACROSS, row, column, slot->length}
                                        : (cx_stretch){CX_DOWN, column, row, slot->length};
}

static cell_range range_around(const cx_pattern_spec *spec, cx_stretch stretch)
{
    int top = CX_MAX(cx_stretch_row(stretch, 0) - MENDING_REACH, 0);
    int left = CX_MAX(cx_stretch_column(stretch, 0) - MENDING_REACH, 0);
    int bottom = cx_stretch_row(stretch, stretch.length - 1) + MENDING_REACH;
    int right = cx_stretch_column(stretch, stretch.length - 1) + MENDING_REACH;
    return (cell_range){top, left, CX_MIN(bottom + 1, spec->height) - top,
                        CX_MIN(right + 1, spec->width) - left};
}

cx_outcome cx_designer_mend(cx_designer *designer, const uint32_t *trouble, cx_arena *arena,
                            cx_grid *grid)
{
    int worst = 0;
    for (int slot = 0; slot < grid->slot_count; slot++)
        worst = trouble[slot] > trouble[worst] ? slot : worst;
    if (trouble[worst] == 0)
        return CX_EXHAUSTED;
    uint64_t weight = 100 + BLAME_STEP * (uint64_t)designer->mends++;
    for (int slot = 0; slot < grid->slot_count; slot++)
        cx_evaluator_blame(designer->evaluator, stretch_of(grid, &grid->slots[slot]),
                           (int)(weight * trouble[slot] / trouble[worst]));
    cell_range range = range_around(designer->spec, stretch_of(grid, &grid->slots[worst]));
    return conclude(designer, anneal(designer, mending, range), arena, grid);
}

int cx_designer_ugliness(cx_designer *designer)
{
    return cx_evaluate_pattern(designer->evaluator, 0).looks;
}

cx_outcome cx_design_pattern(const cx_pattern_spec *spec, cx_random *random, cx_budget *budget,
                             cx_arena *arena, cx_grid *grid)
{
    cx_arena scratch = {0};
    cx_designer *designer = cx_designer_new(spec, random, budget, &scratch);
    cx_outcome outcome = designer ? cx_designer_draw(designer, arena, grid) : CX_FAILED;
    cx_arena_free(&scratch);
    return outcome;
}
