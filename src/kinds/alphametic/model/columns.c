#include "kinds/alphametic/model/columns.h"

#include <stdlib.h>

#define MAX_VARIABLES 400
#define MAX_WEIGHT (1 << 24) /* so that a column's total fits 32 bits */
#define MAX_SHIFT 2000

/* What a node is multiplied by on its way to the top: times * base^shift. */
typedef struct factor {
    int32_t times;
    uint32_t shift;
} factor;

static bool is_literal(const cx_alphametic *puzzle, uint32_t node)
{
    return puzzle->nodes[node].operation == CX_OP_NUMERAL &&
           cx_numeral_is_literal(cx_node_numeral(puzzle, node));
}

static bool scale(factor *scaled, cx_numeral literal, int base)
{
    while (literal.length > 1 && literal.symbols[literal.length - 1] == 0) {
        literal.length--;
        scaled->shift++;
    }
    int64_t value = 0;
    for (uint32_t i = 0; i < literal.length && value <= MAX_WEIGHT; i++)
        value = value * base + literal.symbols[i];
    value *= scaled->times;
    scaled->times = (int32_t)value;
    return llabs(value) <= MAX_WEIGHT && scaled->shift <= MAX_SHIFT;
}

/* Hands a node's factor down to its operands. A literal multiplier keeps the factor 0. */
static bool hand_down(const cx_alphametic *puzzle, uint32_t index, factor *factors, uint32_t first)
{
    const cx_node *node = &puzzle->nodes[index];
    factor own = factors[index - first];
    if (node->operation == CX_OP_MULTIPLY) {
        bool on_right = is_literal(puzzle, node->right);
        uint32_t literal = on_right ? node->right : node->left;
        factor *other = &factors[(on_right ? node->left : node->right) - first];
        *other = own;
        return is_literal(puzzle, literal) &&
               scale(other, cx_node_numeral(puzzle, literal), puzzle->base);
    }
    factors[node->left - first] = own;
    own.times = node->operation == CX_OP_ADD ? own.times : -own.times;
    factors[node->right - first] = own;
    return node->operation < CX_OP_MULTIPLY;
}

static void add_numeral(int32_t *counts, int variable_count, cx_numeral numeral, factor by)
{
    int32_t *column = counts + (size_t)by.shift * (size_t)(variable_count + 1);
    for (uint32_t i = numeral.length; i-- > 0; column += variable_count + 1) {
        cx_symbol symbol = numeral.symbols[i];
        if (cx_symbol_is_digit(symbol))
            column[variable_count] += by.times * symbol;
        else
            column[cx_symbol_variable(symbol)] += by.times;
    }
}

bool cx_columns_of(const cx_alphametic *puzzle, const cx_equation *equation, cx_arena *arena,
                   cx_sum_columns *columns)
{
    uint32_t first = equation->first;
    factor *factors = CX_NEW(arena, factor, equation->right - first + 1);
    if (!factors || puzzle->variable_count > MAX_VARIABLES)
        return false;
    factors[equation->left - first].times = 1;
    factors[equation->right - first].times = -1;
    *columns = (cx_sum_columns){.base = puzzle->base, .variable_count = puzzle->variable_count};
    for (uint32_t n = equation->right + 1; n-- > first;) {
        if (puzzle->nodes[n].operation != CX_OP_NUMERAL) {
            if (!hand_down(puzzle, n, factors, first))
                return false;
        } else if (factors[n - first].times != 0) {
            uint32_t reach = cx_node_numeral(puzzle, n).length + factors[n - first].shift;
            columns->count = CX_MAX(columns->count, reach);
            columns->weight += abs(factors[n - first].times);
            if (columns->weight > MAX_WEIGHT)
                return false;
        }
    }
    int32_t *counts =
        CX_NEW(arena, int32_t, (size_t)columns->count * (size_t)(puzzle->variable_count + 1));
    for (uint32_t n = first; counts && n <= equation->right; n++)
        if (puzzle->nodes[n].operation == CX_OP_NUMERAL && factors[n - first].times != 0)
            add_numeral(counts, puzzle->variable_count, cx_node_numeral(puzzle, n),
                        factors[n - first]);
    columns->counts = counts;
    return counts != NULL;
}

bool cx_columns_hold(const cx_sum_columns *columns, const uint8_t *digits)
{
    int32_t carry = 0;
    for (uint32_t column = 0; column < columns->count; column++) {
        const int32_t *counts = cx_columns_at(columns, column);
        int32_t total = carry + counts[columns->variable_count];
        for (int variable = 0; variable < columns->variable_count; variable++)
            total += counts[variable] * digits[variable];
        if (total % columns->base != 0)
            return false;
        carry = total / columns->base;
    }
    return carry == 0;
}
