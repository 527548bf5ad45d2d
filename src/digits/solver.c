#include "digits/solver.h"

#include "digits/leftovers.h"

enum {
    MAX_LOOSE_CELLS = 6, /* a longer leftover whose cells may repeat a value says too little */
    WORK_PER_CELL = 4,
};

typedef struct translation {
    cx_model model;
    cx_peers peers; /* only if there are sums */
    cx_domain_solver *solver;
} translation;

/* ---- Primitives ---- */

static bool narrow(void *state, uint64_t *domains)
{
    const cx_primitive *primitive = state;
    return primitive->type->narrow(primitive, domains);
}

static void explain(void *state, uint64_t *domains)
{
    const cx_primitive *primitive = state;
    primitive->type->widen(primitive, domains);
}

/* The solver keeps a primitive that has a propagator. */
static void post(cx_domain_solver *solver, cx_primitive *primitive)
{
    int variables[CX_PRIMITIVE_MAX_CELLS];
    for (int i = 0; i < primitive->count; i++)
        variables[i] = primitive->cells[i];
    if (primitive->type == &cx_all_different)
        cx_domain_all_different(solver, variables, primitive->count);
    else
        cx_domain_add_propagator(
            solver, &(cx_propagator){.variables = variables,
                                     .variable_count = primitive->count,
                                     .state = primitive,
                                     .cost = WORK_PER_CELL * (uint32_t)primitive->count,
                                     .narrow = narrow,
                                     .explain = explain});
}

static bool all_differ(const cx_peers *peers, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            if (!cx_are_peers(peers, cells[i], cells[j]))
                return false;
    return true;
}

/* ---- The sums that follow from the others and the totals of the houses ---- */

static void post_leftover(translation *work, const cx_leftover *rest)
{
    int size = work->model.board->size;
    if (rest->count == 0 || rest->count >= size)
        return;
    bool distinct = all_differ(&work->peers, rest->cells, rest->count);
    if (!distinct && rest->count > MAX_LOOSE_CELLS)
        return;
    cx_primitive *sum = CX_NEW(work->model.arena, cx_primitive, 1);
    const uint16_t *cells = cx_arena_copy(work->model.arena, rest->cells, sizeof rest->cells);
    if (!sum || !cells)
        return;
    *sum = (cx_primitive){&cx_sum_of,   .cells = cells,       .count = rest->count,
                          .size = size, .total = rest->total, .distinct = distinct};
    post(work->solver, sum);
}

/* Takes a house alone, and then with each run of those that follow it, until two overlap. */
static void post_runs_from(translation *work, const cx_primitive *const *sum_of, int first)
{
    const cx_model *model = &work->model;
    uint64_t area[CX_BOARD_MAX_CELLS / 64 + 1] = {0};
    for (int last = first;
         last < model->house_count && model->houses[last].type == model->houses[first].type;
         last++) {
        for (int i = 0; i < model->board->size; i++) {
            if (cx_bitset_has(area, model->houses[last].cells[i]))
                return;
            cx_bitset_add(area, model->houses[last].cells[i]);
        }
        cx_leftovers found = cx_find_leftovers(model->board, sum_of, area, last - first + 1);
        post_leftover(work, &found.innies);
        post_leftover(work, &found.outies);
    }
}

/* ---- The whole puzzle ---- */

/* The solver would see this too, but it is smaller and quicker for never having the values. */
static void strike_out_givens(const cx_house *house, int size, uint64_t *domains)
{
    uint64_t placed = 0;
    for (int i = 0; i < size; i++)
        if (!cx_bits_several(domains[house->cells[i]]))
            placed |= domains[house->cells[i]];
    for (int i = 0; i < size; i++)
        if (cx_bits_several(domains[house->cells[i]]))
            domains[house->cells[i]] &= ~placed;
}

static cx_domain_solver *new_solver(const cx_digits *digits, cx_position position,
                                    const cx_model *model)
{
    int cells = cx_board_cells(digits->board);
    uint64_t domains[CX_BOARD_MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        domains[cell] = cx_digits_domain(digits, cell);
    for (size_t i = 0; i < position.count; i++)
        if (position.decisions[i].variable < (uint32_t)cells)
            domains[position.decisions[i].variable] &= position.decisions[i].values;
    for (int i = 0; i < model->house_count; i++)
        strike_out_givens(&model->houses[i], digits->board->size, domains);
    return cx_domain_new(model->arena, domains, cells);
}

cx_domain_solver *cx_digits_solver(const cx_digits *digits, cx_position position, cx_arena *arena)
{
    translation work;
    cx_model *model = &work.model;
    bool has_sums = cx_board_is(digits->board, CX_HAS_SUMS);
    if (!cx_model_build(model, digits->board, arena) ||
        (has_sums && !cx_model_peers(model, arena, &work.peers)) ||
        !(work.solver = new_solver(digits, position, model)))
        return NULL;
    for (int i = 0; i < model->house_count; i++)
        post(work.solver, &(cx_primitive){&cx_all_different, .cells = model->houses[i].cells,
                                          .count = digits->board->size});
    for (int i = 0; i < model->primitive_count; i++) {
        cx_primitive *primitive = &model->primitives[i];
        if (has_sums && primitive->type == &cx_sum_of)
            primitive->distinct = all_differ(&work.peers, primitive->cells, primitive->count);
        post(work.solver, primitive);
    }
    const cx_primitive **sum_of = has_sums ? cx_sums_by_cell(model, arena) : NULL;
    for (int first = 0; sum_of && first < model->house_count; first++)
        post_runs_from(&work, sum_of, first);
    return arena->failed ? NULL : work.solver;
}
