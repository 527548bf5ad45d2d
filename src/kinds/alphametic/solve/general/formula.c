#include "kinds/alphametic/solve/general/formula.h"

#include <stdlib.h>

#define ONE UINT32_MAX /* as a denominator, needs no instruction */
#define EXACT_LIMIT 0x1p62
#define MAX_POWERS 64

typedef struct ratio {
    uint32_t top, bottom;
} ratio;

/* ---- Clearing the fractions ---- */

static uint32_t emit(cx_formula *formula, cx_operation operation, uint32_t left, uint32_t right)
{
    if (formula->instructions)
        formula->instructions[formula->count] =
            (cx_instruction){.operation = operation, .left = left, .right = right};
    return formula->count++;
}

static uint32_t emit_numeral(cx_formula *formula, cx_numeral numeral)
{
    uint32_t index = emit(formula, CX_OP_NUMERAL, 0, 0);
    if (formula->instructions)
        formula->instructions[index].numeral = numeral;
    return index;
}

static uint32_t emit_negation(cx_formula *formula, uint32_t operand)
{
    return emit(formula, CX_OP_SUBTRACT, emit_numeral(formula, (cx_numeral){NULL, 0}), operand);
}

static uint32_t times(cx_formula *formula, uint32_t a, uint32_t b)
{
    return a == ONE ? b : b == ONE ? a : emit(formula, CX_OP_MULTIPLY, a, b);
}

static uint32_t power(cx_formula *formula, uint32_t number, uint32_t exponent)
{
    return number == ONE ? ONE : emit(formula, CX_OP_POWER, number, exponent);
}

static uint32_t as_divisor(cx_formula *formula, uint32_t index)
{
    if (formula->instructions)
        formula->instructions[index].nonzero = true;
    return index;
}

static ratio emit_power(cx_formula *formula, ratio number, uint32_t exponent, bool may_be_negative)
{
    ratio result = {.top = power(formula, number.top, exponent)};
    result.bottom = power(formula, number.bottom, exponent);
    if (may_be_negative) {
        uint32_t opposite = emit_negation(formula, exponent);
        uint32_t divisor = as_divisor(formula, power(formula, number.top, opposite));
        result.top = times(formula, result.top, power(formula, number.bottom, opposite));
        result.bottom = times(formula, result.bottom, divisor);
    }
    return result;
}

static uint32_t root(cx_formula *formula, uint32_t square)
{
    return square == ONE ? ONE : emit(formula, CX_OP_ROOT, square, square);
}

static ratio emit_arithmetic(cx_formula *formula, cx_operation operation, ratio a, ratio b)
{
    if (operation == CX_OP_NEGATE)
        return (ratio){emit_negation(formula, a.top), a.bottom};
    if (operation == CX_OP_ROOT) { /* √(t/b) is √(tb) / √(bb), whatever the sign of b */
        uint32_t top = root(formula, times(formula, a.top, a.bottom));
        return (ratio){top, root(formula, times(formula, a.bottom, a.bottom))};
    }
    if (operation == CX_OP_DIVIDE)
        b = (ratio){b.bottom, as_divisor(formula, b.top)};
    uint32_t bottom = times(formula, a.bottom, b.bottom);
    if (operation == CX_OP_MULTIPLY || operation == CX_OP_DIVIDE)
        return (ratio){times(formula, a.top, b.top), bottom};
    uint32_t left = times(formula, a.top, b.bottom);
    uint32_t right = times(formula, b.top, a.bottom);
    return (ratio){emit(formula, operation, left, right), bottom};
}

/* With no room for the instructions, it only counts them. */
static void emit_equation(cx_formula *formula, const cx_alphametic *puzzle,
                          const cx_equation *equation, ratio *operands)
{
    uint32_t first = equation->first;
    formula->count = 0;
    for (uint32_t n = first; n <= equation->right; n++) {
        const cx_node *node = &puzzle->nodes[n];
        ratio *result = &operands[n - first];
        if (node->operation == CX_OP_NUMERAL) {
            *result = (ratio){emit_numeral(formula, cx_node_numeral(puzzle, n)), ONE};
            continue;
        }
        ratio a = operands[node->left - first];
        ratio b = operands[node->right - first];
        *result = node->operation == CX_OP_POWER
                      ? emit_power(formula, a, b.top, puzzle->nodes[node->right].may_be_negative)
                      : emit_arithmetic(formula, node->operation, a, b);
    }
    ratio a = operands[equation->left - first];
    ratio b = operands[equation->right - first];
    uint32_t left = times(formula, a.top, b.bottom);
    emit(formula, CX_OP_SUBTRACT, left, times(formula, b.top, a.bottom));
}

/* ---- Variables and their place values ---- */

/* An exponent or a square gives a residue only if it is known in full, so those are exact. */
static void mark_exponents(cx_formula *formula)
{
    for (uint32_t i = formula->count; i-- > 0;) {
        const cx_instruction *step = &formula->instructions[i];
        if (step->operation == CX_OP_NUMERAL)
            continue;
        formula->instructions[step->left].exact |= step->exact;
        formula->instructions[step->right].exact |= step->exact || step->operation >= CX_OP_POWER;
    }
}

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Whether `slots` leads to the variable's entry. It is never cleared, so it may lead anywhere. */
static bool is_listed(const uint32_t *keys, int count, int slot, int variable)
{
    return slot >= 0 && slot < count && (int)(keys[slot] & 0xFFFF) == variable;
}

static bool list_variables(cx_formula *formula, size_t most, int *slots, cx_arena *arena)
{
    uint32_t *keys = CX_NEW(arena, uint32_t, most); /* a column above a variable, 16 bits each */
    formula->variables = CX_NEW(arena, int, most);
    if (!keys || !formula->variables)
        return false;
    int count = 0;
    for (uint32_t i = 0; i < formula->count; i++) {
        const cx_instruction *step = &formula->instructions[i];
        for (uint32_t column = 0; column < step->numeral.length; column++) {
            int variable = cx_symbol_variable(cx_numeral_at(step->numeral, column));
            if (variable < 0)
                continue;
            uint32_t key = (step->exact ? 0 : column << 16) | (uint32_t)variable;
            if (!is_listed(keys, count, slots[variable], variable))
                keys[slots[variable] = count++] = key;
            keys[slots[variable]] = CX_MIN(keys[slots[variable]], key);
        }
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int slot = 0; slot < count; slot++) {
        formula->variables[slot] = (int)(keys[slot] & 0xFFFF);
        slots[formula->variables[slot]] = slot;
        keys[slot] >>= 16;
    }
    formula->columns = keys;
    formula->variable_count = count;
    return true;
}

static cx_place_value *part_for(cx_instruction *step, int variable)
{
    for (int i = 0; i < step->part_count; i++)
        if (step->parts[i].variable == variable)
            return &step->parts[i];
    step->parts[step->part_count] = (cx_place_value){.variable = variable};
    return &step->parts[step->part_count++];
}

/* With a modulus of 0, residues wrap round at 2^64. */
static void weigh_numeral(cx_instruction *step, int base, const int *slots, uint64_t modulus)
{
    step->part_count = 0;
    step->digits = (cx_place_value){0};
    for (uint32_t i = 0; i < step->numeral.length; i++)
        if (!cx_symbol_is_digit(step->numeral.symbols[i]))
            part_for(step, slots[cx_symbol_variable(step->numeral.symbols[i])]);
    cx_place_value place = {1, 1, 1, 0};
    for (uint32_t column = 0; column < step->numeral.length; column++) {
        cx_symbol symbol = cx_numeral_at(step->numeral, column);
        bool is_digit = cx_symbol_is_digit(symbol);
        cx_place_value *part =
            is_digit ? &step->digits : part_for(step, slots[cx_symbol_variable(symbol)]);
        if (symbol != 0)
            part->size += place.size * (is_digit ? symbol : 1);
        part->residue += place.residue * (is_digit ? symbol : 1);
        part->low_bits += place.low_bits * (is_digit ? symbol : 1U);
        place.size *= base;
        place.low_bits *= (uint32_t)base;
        place.residue *= (uint64_t)base;
        if (modulus) {
            part->residue %= modulus;
            place.residue %= modulus;
        }
    }
}

/* ---- Choosing the arithmetic ---- */

cx_divisor cx_divisor_of(uint64_t number)
{
    int twos = cx_bits_first(number);
    return (cx_divisor){cx_inverse_of_odd(number >> twos), UINT64_MAX / number, twos};
}

static bool choose_arithmetic(cx_formula *formula, const int *slots, cx_arena *arena)
{
    uint64_t *domains = CX_NEW(arena, uint64_t, (size_t)formula->variable_count);
    formula->divisors = cx_arena_alloc(arena, MAX_POWERS * sizeof(cx_divisor));
    if (!domains || !formula->divisors)
        return false;
    for (int slot = 0; slot < formula->variable_count; slot++)
        domains[slot] = cx_bits_below(formula->base);
    cx_formula_measure(formula, domains);
    bool exponents_fit = true;
    formula->exact = true;
    for (uint32_t i = 0; i < formula->count; i++) {
        cx_interval range = formula->intervals[i];
        bool fits = range.low > -EXACT_LIMIT && range.high < EXACT_LIMIT;
        formula->exact &= fits;
        exponents_fit &= fits || !formula->instructions[i].exact;
    }
    uint64_t most = (formula->exact ? (uint64_t)1 << 62 : UINT32_MAX) / (uint64_t)formula->base;
    uint64_t modulus = 1;
    formula->divisors[0] = cx_divisor_of(1);
    while (modulus <= most) {
        modulus *= (uint64_t)formula->base;
        formula->divisors[++formula->precision] = cx_divisor_of(modulus);
    }
    formula->modulus = exponents_fit ? modulus : 0;
    for (uint32_t i = 0; i < formula->count; i++) {
        cx_instruction *step = &formula->instructions[i];
        step->exact |= formula->exact;
        if (!step->exact)
            weigh_numeral(step, formula->base, slots, modulus);
    }
    return true;
}

static bool prepare_numerals(cx_formula *formula, int puzzle_variables, int *slots, cx_arena *arena)
{
    size_t symbols = 0;
    for (uint32_t i = 0; i < formula->count; i++)
        symbols += formula->instructions[i].numeral.length;
    if (!list_variables(formula, CX_MIN(symbols, (size_t)puzzle_variables), slots, arena))
        return false;
    for (uint32_t i = 0; i < formula->count; i++) {
        cx_instruction *step = &formula->instructions[i];
        size_t most = CX_MIN(step->numeral.length, (uint32_t)formula->variable_count);
        step->parts = cx_arena_alloc(arena, most * sizeof *step->parts);
        if (!step->parts)
            return false;
        weigh_numeral(step, formula->base, slots, 0);
    }
    return true;
}

cx_formula *cx_formula_new(const cx_alphametic *puzzle, const cx_equation *equation, int *slots,
                           uint8_t *digits, cx_arena *arena)
{
    cx_formula *formula = CX_NEW(arena, cx_formula, 1);
    ratio *operands = CX_NEW(arena, ratio, equation->right - equation->first + 1);
    if (!formula || !operands)
        return NULL;
    emit_equation(formula, puzzle, equation, operands);
    formula->base = puzzle->base;
    formula->letter_count = puzzle->letter_count;
    formula->digits = digits;
    formula->instructions = CX_NEW(arena, cx_instruction, formula->count);
    formula->intervals = CX_NEW(arena, cx_interval, formula->count);
    formula->targets = CX_NEW(arena, cx_interval, formula->count);
    formula->residues = CX_NEW(arena, uint64_t, 2 * (size_t)formula->count);
    if (!formula->instructions || !formula->intervals || !formula->targets || !formula->residues)
        return NULL;
    emit_equation(formula, puzzle, equation, operands);
    mark_exponents(formula);
    return prepare_numerals(formula, puzzle->variable_count, slots, arena) &&
                   choose_arithmetic(formula, slots, arena)
               ? formula
               : NULL;
}
