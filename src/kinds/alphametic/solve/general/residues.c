/*
 * The last k digits of a sum, a product or a power depend only on the last k digits of its words.
 * So while the other columns are open, the formula must already be a multiple of base^k.
 */
#include "kinds/alphametic/solve/general/formula.h"

static inline uint64_t reduced(uint64_t value, uint64_t modulus)
{
    return modulus ? value % modulus : value;
}

/* A multiple times the inverse is the quotient, and so is small. Other numbers come out large. */
static inline bool is_multiple(uint64_t size, cx_divisor divisor)
{
    uint64_t quotient = size * divisor.inverse;
    return (quotient >> divisor.twos | quotient << (-divisor.twos & 63)) <= divisor.limit;
}

static uint64_t power(uint64_t number, int64_t exponent, uint64_t modulus)
{
    uint64_t result = 1;
    for (; exponent > 0; exponent /= 2) {
        result = exponent % 2 ? reduced(result * number, modulus) : result;
        number = reduced(number * number, modulus);
    }
    return result;
}

/* Each numeral is start + digit * stride, with the other open variables at their least. */
static void prepare_numerals(const cx_formula *formula, const uint64_t *domains, int open,
                             uint64_t *strides)
{
    for (uint32_t i = 0; i < formula->count; i++) {
        const cx_instruction *step = &formula->instructions[i];
        uint64_t start = step->digits.residue;
        strides[i] = 0;
        for (int p = 0; p < step->part_count; p++) {
            const cx_place_value *part = &step->parts[p];
            start += part->residue * (uint64_t)cx_bits_first(domains[part->variable]);
            strides[i] = part->variable == open ? part->residue : strides[i];
        }
        formula->residues[i] = start;
    }
}

/* The size of the formula's value, or its residue, after moving the open digit up by `advance`. */
static inline uint64_t evaluate(const cx_formula *formula, const uint64_t *strides, int advance)
{
    uint64_t *values = formula->residues;
    for (uint32_t i = 0; i < formula->count; i++) {
        const cx_instruction *step = &formula->instructions[i];
        uint64_t modulus = step->exact ? 0 : formula->modulus;
        uint64_t a = values[step->left];
        uint64_t b = values[step->right];
        uint64_t value;
        if (step->operation == CX_OP_NUMERAL)
            value = values[i] + (uint64_t)advance * strides[i];
        else if (step->operation == CX_OP_MULTIPLY)
            value = a * b;
        else if (step->operation == CX_OP_SUBTRACT)
            value = a + modulus - b;
        else if (step->operation == CX_OP_ADD)
            value = a + b;
        else if (step->operation == CX_OP_POWER)
            value = power(a, (int64_t)b, modulus);
        else
            value = cx_whole_root(a);
        values[i] = reduced(value, modulus);
    }
    uint64_t result = values[formula->count - 1];
    return (int64_t)result < 0 ? -result : result;
}

static bool divides_by_zero(const cx_formula *formula)
{
    for (uint32_t i = 0; i < formula->count; i++)
        if (formula->instructions[i].nonzero && formula->residues[i] == 0)
            return true;
    return false;
}

/* All that is under a root must be known, as it is once no variable of column 0 is open. */
static bool roots_are_whole(const cx_formula *formula)
{
    for (uint32_t i = 0; i < formula->count; i++) {
        if (formula->instructions[i].operation != CX_OP_ROOT)
            continue;
        uint64_t square = formula->residues[formula->instructions[i].left],
                 root = cx_whole_root(square);
        if ((int64_t)square < 0 || root * root != square)
            return false;
    }
    return true;
}

static int next_open(const cx_formula *formula, const uint64_t *domains, int slot)
{
    while (slot < formula->variable_count && !cx_bits_several(domains[slot]))
        slot++;
    return slot;
}

/* Whether the formula may hold, if it is known in all columns before that of `unknown`. */
static inline bool may_hold(const cx_formula *formula, uint64_t size, int unknown)
{
    if (unknown < formula->variable_count)
        return is_multiple(
            size, formula->divisors[CX_MIN(formula->columns[unknown], formula->precision)]);
    return size == 0 && !(formula->exact && divides_by_zero(formula)) && roots_are_whole(formula);
}

bool cx_formula_narrow_by_residue(cx_formula *formula, uint64_t *domains)
{
    if (!formula->modulus)
        return true;
    uint64_t *strides = formula->residues + formula->count;
    int count = formula->variable_count;
    for (int open = next_open(formula, domains, 0);;) {
        int after = open < count ? next_open(formula, domains, open + 1) : count;
        prepare_numerals(formula, domains, open, strides);
        if (open == count || (after < count && formula->columns[after] == formula->columns[open]))
            return may_hold(formula, evaluate(formula, strides, 0), open);
        int current = cx_bits_first(domains[open]);
        for (uint64_t rest = domains[open]; rest; rest &= rest - 1) {
            int digit = cx_bits_first(rest);
            if (!may_hold(formula, evaluate(formula, strides, digit - current), after))
                domains[open] ^= cx_bit(digit);
            current = digit;
        }
        if (!cx_bits_single(domains[open]) || after == count)
            return domains[open] != 0;
        open = after;
    }
}

bool cx_formula_last_digits_agree(cx_formula *formula, const uint64_t *domains)
{
    if (!formula->modulus)
        return true;
    uint64_t *strides = formula->residues + formula->count;
    prepare_numerals(formula, domains, -1, strides);
    int open = next_open(formula, domains, 0);
    return may_hold(formula, evaluate(formula, strides, 0), open) &&
           (open == formula->variable_count || formula->columns[open] == 0 ||
            roots_are_whole(formula));
}
