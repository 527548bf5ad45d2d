#include "kinds/alphametic/solve/general/network.h"

typedef struct network_builder {
    const cx_alphametic *puzzle;
    cx_arena *arena;
    cx_arena temporary; /* for the table of one equation's columns */
    cx_buffer constraints, domains;
    int *slots;
    uint8_t *digits;
} network_builder;

static bool add_columns(network_builder *b, const cx_equation *equation)
{
    cx_sum_columns columns;
    cx_arena_reset(&b->temporary);
    if (!cx_columns_of(b->puzzle, equation, &b->temporary, &columns))
        return false;
    int first_carry = (int)CX_BUFFER_COUNT(&b->domains, uint64_t);
    const cx_column *equations =
        cx_column_equations(&columns, b->puzzle->letter_count, first_carry, b->arena);
    for (uint32_t index = 0; equations && index < columns.count; index++) {
        const cx_column *column = &equations[index];
        cx_alpha_constraint constraint = {equation,          column,       index, NULL,
                                          column->variables, column->count};
        cx_buffer_add(&b->constraints, &constraint, sizeof constraint);
        if (column->carry_out != CX_NO_CARRY)
            cx_buffer_add(&b->domains, &column->carries_out, sizeof column->carries_out);
    }
    return equations != NULL;
}

static bool add_formula(network_builder *b, const cx_equation *equation)
{
    cx_formula *formula = cx_formula_new(b->puzzle, equation, b->slots, b->digits, b->arena);
    if (!formula)
        return false;
    cx_alpha_constraint constraint = {
        equation, NULL, 0, formula, formula->variables, formula->variable_count};
    cx_buffer_add(&b->constraints, &constraint, sizeof constraint);
    return true;
}

bool cx_network_build(cx_network *network, const cx_alphametic *puzzle, const uint64_t *domains,
                      cx_arena *arena)
{
    size_t variables = (size_t)puzzle->variable_count;
    network_builder b = {.puzzle = puzzle,
                         .arena = arena,
                         .slots = CX_NEW(arena, int, variables),
                         .digits = CX_NEW(arena, uint8_t, variables)};
    cx_buffer_add(&b.domains, domains, variables * sizeof *domains);
    bool sound = b.slots && b.digits;
    for (uint32_t e = 0; sound && e < puzzle->equation_count; e++) {
        const cx_equation *equation = &puzzle->equations[e];
        sound = equation->is_given || add_columns(&b, equation) ||
                (!b.temporary.failed && add_formula(&b, equation));
    }
    *network = (cx_network){
        .puzzle = puzzle,
        .constraint_count = (uint32_t)CX_BUFFER_COUNT(&b.constraints, cx_alpha_constraint),
        .variable_count = (int)CX_BUFFER_COUNT(&b.domains, uint64_t),
    };
    network->constraints = cx_buffer_keep(&b.constraints, arena);
    network->domains = cx_buffer_keep(&b.domains, arena);
    cx_arena_free(&b.temporary);
    return sound && network->constraints && network->domains;
}
