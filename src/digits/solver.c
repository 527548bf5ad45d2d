#include "digits/solver.h"

#include "digits/hall.h"
#include "digits/implied/implied.h"

enum {
    WORK_PER_CELL = 4
};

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

void cx_digits_domains(const cx_digits *digits, cx_position position, uint64_t *domains)
{
    int cells = cx_board_cells(digits->board);
    for (int cell = 0; cell < cells; cell++)
        domains[cell] = cx_digits_domain(digits, cell);
    for (size_t i = 0; i < position.count; i++)
        if (position.decisions[i].variable < (uint32_t)cells)
            domains[position.decisions[i].variable] &= position.decisions[i].values;
}

/* Adds the implied sums, and tells each propagator if its cells differ. */
static bool strengthen(cx_model *model)
{
    bool has_propagators = false;
    for (int i = 0; i < model->primitive_count; i++)
        has_propagators |= model->primitives[i].type != &cx_all_different;
    cx_peers peers;
    if (has_propagators && cx_model_peers(model, model->arena, &peers)) {
        cx_imply_leftover_sums(model, &peers);
        for (cx_primitive *next = model->primitives;
             !model->arena->failed && next < model->primitives + model->primitive_count; next++)
            next->distinct = cx_all_peers(&peers, next->cells, next->count);
    }
    return !model->arena->failed;
}

cx_domain_solver *cx_digits_solver(const cx_digits *digits, cx_position position, cx_arena *arena)
{
    cx_model model;
    if (!cx_model_build(&model, digits->board, arena) || !strengthen(&model))
        return NULL;
    int size = digits->board->size;
    uint64_t domains[CX_BOARD_MAX_CELLS];
    cx_digits_domains(digits, position, domains);
    for (int i = 0; i < model.house_count; i++)
        strike_out_givens(&model.houses[i], size, domains);
    if (!cx_houses_can_be_filled(&model, domains))
        domains[0] = 0;
    cx_domain_solver *solver = cx_domain_new(arena, domains, cx_board_cells(digits->board));
    if (!solver)
        return NULL;
    for (int i = 0; i < model.house_count; i++)
        post(solver,
             &(cx_primitive){&cx_all_different, .cells = model.houses[i].cells, .count = size});
    for (int i = 0; i < model.primitive_count; i++)
        post(solver, &model.primitives[i]);
    return arena->failed ? NULL : solver;
}
