/* The last word on formulas whose values do not fit a machine word. */
#include "kinds/alphametic/solve/general/formula.h"

#include "kinds/alphametic/model/bigint.h"

/* Whether every variable is decided, leaving aside the instruction `except`. */
static bool is_decided(const cx_formula *formula, const uint64_t *domains, uint32_t except)
{
    for (uint32_t i = 0; i < formula->count; i++) {
        const cx_instruction *step = &formula->instructions[i];
        for (int p = 0; p < step->part_count && i != except; p++)
            if (cx_bits_several(domains[step->parts[p].variable]))
                return false;
    }
    return true;
}

static cx_bigint perform(cx_operation operation, cx_bigint a, cx_bigint b, cx_arena *scratch)
{
    if (operation == CX_OP_MULTIPLY)
        return cx_bigint_multiply(a, b, scratch);
    if (operation == CX_OP_POWER)
        return b.negative ? cx_bigint_one : cx_bigint_power(a, b, scratch);
    return cx_bigint_add(a, operation == CX_OP_ADD ? b : cx_bigint_negate(b), scratch);
}

/* Works out all but the final difference. Returns NULL on a division by zero or a root not whole.
 */
static const cx_bigint *evaluate(cx_formula *formula, const uint64_t *domains, cx_arena *scratch)
{
    cx_bigint *values = CX_NEW(scratch, cx_bigint, formula->count);
    for (int slot = 0; slot < formula->variable_count; slot++)
        formula->digits[formula->variables[slot]] = (uint8_t)cx_bits_first(domains[slot]);
    for (uint32_t i = 0; values && i + 1 < formula->count; i++) {
        const cx_instruction *step = &formula->instructions[i];
        if (step->operation == CX_OP_NUMERAL)
            values[i] =
                cx_bigint_of_numeral(step->numeral, formula->digits, formula->base, scratch);
        else if (step->operation != CX_OP_ROOT)
            values[i] = perform(step->operation, values[step->left], values[step->right], scratch);
        else if (!cx_bigint_root(values[step->left], &values[i], scratch))
            return NULL;
        if (step->nonzero && cx_bigint_is_zero(values[i]))
            return NULL;
    }
    return values;
}

/* Writes the value into the word's variables. */
static bool spell_out(cx_formula *formula, const cx_instruction *word, cx_bigint value,
                      uint64_t *domains, cx_arena *scratch)
{
    cx_numeral numeral = word->numeral;
    uint8_t digits[CX_ALPHA_MAX_WORD_LENGTH];
    if (value.negative || !cx_bigint_digits(value, formula->base, digits, numeral.length, scratch))
        return false;
    for (uint32_t i = 0; i < numeral.length; i++)
        if (!cx_symbol_is_digit(numeral.symbols[i]))
            formula->digits[cx_symbol_variable(numeral.symbols[i])] = digits[i];
    for (uint32_t i = 0; i < numeral.length; i++)
        if (cx_symbol_value(numeral.symbols[i], formula->digits) != digits[i])
            return false;
    for (int p = 0; p < word->part_count; p++) {
        int slot = word->parts[p].variable;
        domains[slot] &= cx_bit(formula->digits[formula->variables[slot]]);
        if (!domains[slot])
            return false;
    }
    return true;
}

bool cx_formula_narrow_exactly(cx_formula *formula, uint64_t *domains, cx_arena *scratch)
{
    const cx_instruction *last = &formula->instructions[formula->count - 1];
    bool word_on_right = formula->instructions[last->right].operation == CX_OP_NUMERAL;
    uint32_t side = word_on_right ? last->right : last->left;
    const cx_instruction *word = &formula->instructions[side];
    bool is_lone_word = word->operation == CX_OP_NUMERAL;
    if (!is_decided(formula, domains, is_lone_word ? side : UINT32_MAX))
        return true;
    cx_arena_mark mark = cx_arena_here(scratch);
    const cx_bigint *values = evaluate(formula, domains, scratch);
    bool holds = values != NULL;
    if (holds) {
        cx_bigint other = values[word_on_right ? last->left : last->right];
        holds = is_lone_word ? spell_out(formula, word, other, domains, scratch)
                             : cx_bigint_equal(values[side], other);
    }
    cx_arena_rewind(scratch, mark);
    return holds;
}
