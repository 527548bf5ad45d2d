/*
 * Near the bottom of a search, a node of the solver costs far more than the arithmetic that it
 * guards. So once an equation between two products has few choices left, this works through them
 * from the units upwards, dropping a choice at the first column whose digits disagree.
 */
#include "kinds/alphametic/solve/general/formula.h"

#define MOST_OPEN 8
#define FACTORS 4 /* on each side */
#define MOST_CHOICES 720

/* The factors on the left and then those on the right. Missing ones are 1. */
typedef struct factor_values {
    uint64_t values[2 * FACTORS];
} factor_values;

typedef struct lookahead_level {
    factor_values strides; /* what one more in this digit adds to each word */
    uint64_t domain, supported;
    uint64_t exclusive; /* all ones for a letter, whose digit no other letter may take */
    cx_divisor divisor; /* the sides must differ by a multiple of this once the digit is chosen */
    bool ends_column;
    int slot;
} lookahead_level;

typedef struct lookahead {
    lookahead_level levels[MOST_OPEN];
    int depth;
    factor_values start;
    uint32_t nonzero; /* the set of words that are divisors */
} lookahead;

CX_INLINE uint64_t word_with(const lookahead_level *here, const factor_values *start, int word,
                             uint64_t digit)
{
    return start->values[word] + digit * here->strides.values[word];
}

CX_INLINE uint64_t side_with(const lookahead_level *here, const factor_values *start, int first,
                             uint64_t digit)
{
    return word_with(here, start, first, digit) * word_with(here, start, first + 1, digit) *
           word_with(here, start, first + 2, digit) * word_with(here, start, first + 3, digit);
}

/* Those of the digits with which the two sides end alike. */
CX_INLINE uint64_t agreeing(const lookahead_level *here, const factor_values *start,
                            uint64_t digits)
{
    uint64_t kept = 0;
    for (; digits; digits &= digits - 1) {
        int digit = cx_bits_first(digits);
        uint64_t left = side_with(here, start, 0, (uint64_t)digit);
        uint64_t right = side_with(here, start, FACTORS, (uint64_t)digit);
        kept |= (uint64_t)cx_is_multiple(CX_MAX(left, right) - CX_MIN(left, right), here->divisor)
                << digit;
    }
    return kept;
}

static bool divides_by_zero(const lookahead *ahead, const factor_values *at)
{
    for (uint32_t rest = ahead->nonzero; rest; rest &= rest - 1)
        if (at->values[cx_bits_first(rest)] == 0)
            return true;
    return false;
}

static bool explore(lookahead *ahead, int depth, const factor_values *start, uint64_t taken)
{
    lookahead_level *here = &ahead->levels[depth];
    uint64_t digits = here->domain & ~(taken & here->exclusive);
    uint64_t supported = 0;
    for (uint64_t rest = here->ends_column ? agreeing(here, start, digits) : digits; rest;
         rest &= rest - 1) {
        factor_values next;
#pragma GCC unroll 8
        for (int word = 0; word < 2 * FACTORS; word++)
            next.values[word] = word_with(here, start, word, (uint64_t)cx_bits_first(rest));
        uint64_t bit = rest & -rest;
        if (depth + 1 == ahead->depth
                ? !divides_by_zero(ahead, &next)
                : explore(ahead, depth + 1, &next, taken | (bit & here->exclusive)))
            supported |= bit;
    }
    here->supported |= supported;
    return supported != 0;
}

/* Fails if there are too many choices. Letters have fewer as others take their digits. */
static bool plan_levels(lookahead *ahead, const cx_formula *formula, const uint64_t *domains)
{
    static const cx_divisor only_zero = {1, 0, 0};
    int choices = 1;
    int letters = 0;
    uint64_t digits = 0;
    ahead->depth = 0;
    for (int slot = 0; slot < formula->variable_count; slot++) {
        if (!cx_bits_several(domains[slot]))
            continue;
        bool is_letter = formula->variables[slot] < formula->letter_count;
        digits |= is_letter ? domains[slot] : 0;
        choices *=
            is_letter ? CX_MAX(cx_bits_count(digits) - letters, 1) : cx_bits_count(domains[slot]);
        letters += is_letter;
        if (choices > MOST_CHOICES || ahead->depth == MOST_OPEN)
            return false;
        if (ahead->depth > 0) {
            lookahead_level *before = &ahead->levels[ahead->depth - 1];
            before->ends_column = formula->columns[slot] > formula->columns[before->slot];
            before->divisor = formula->divisors[CX_MIN(formula->columns[slot], formula->precision)];
        }
        ahead->levels[ahead->depth++] = (lookahead_level){
            {{0}}, domains[slot], 0, is_letter ? UINT64_MAX : 0, only_zero, true, slot};
    }
    return ahead->depth > 0;
}

static void plan_word(lookahead *ahead, const cx_instruction *step, const uint64_t *domains,
                      int word)
{
    uint64_t start = step->digits.residue;
    for (const cx_place_value *part = step->parts; part < step->parts + step->part_count; part++) {
        if (!cx_bits_several(domains[part->variable])) {
            start += part->residue * (uint64_t)cx_bits_first(domains[part->variable]);
            continue;
        }
        lookahead_level *open = ahead->levels;
        while (open->slot != part->variable)
            open++;
        open->strides.values[word] = part->residue;
    }
    ahead->start.values[word] = start;
}

/* Lists one side's factors from word `first` on. Fails unless it is a product of a few words. */
static bool plan_side(lookahead *ahead, const cx_formula *formula, const uint64_t *domains,
                      uint32_t side, int first)
{
    uint32_t factors[FACTORS] = {side};
    bool nonzero[FACTORS] = {false};
    int count = 1;
    for (int i = 0; i < count;) {
        const cx_instruction *step = &formula->instructions[factors[i]];
        nonzero[i] |= step->nonzero;
        if (step->operation == CX_OP_NUMERAL) {
            ahead->nonzero |= (uint32_t)nonzero[i] << (first + i);
            plan_word(ahead, step, domains, first + i++);
        } else if (step->operation == CX_OP_MULTIPLY && count < FACTORS) {
            factors[i] = step->left;
            nonzero[count] = nonzero[i];
            factors[count++] = step->right;
        } else {
            return false;
        }
    }
    for (; count < FACTORS; count++)
        ahead->start.values[first + count] = 1;
    return true;
}

bool cx_formula_narrow_by_columns(const cx_formula *formula, uint64_t *domains, bool *done)
{
    const cx_instruction *difference = &formula->instructions[formula->count - 1];
    lookahead ahead;
    ahead.nonzero = 0;
    *done = formula->exact && plan_levels(&ahead, formula, domains) &&
            plan_side(&ahead, formula, domains, difference->left, 0) &&
            plan_side(&ahead, formula, domains, difference->right, FACTORS);
    if (!*done)
        return true;
    if (!explore(&ahead, 0, &ahead.start, 0))
        return false;
    for (int depth = 0; depth < ahead.depth; depth++)
        domains[ahead.levels[depth].slot] = ahead.levels[depth].supported;
    return true;
}
