/*
 * Bounds propagation by interval arithmetic (HC4-revise): ranges go up from the words to the two
 * sides, and what the equation then requires comes back down to the digits. Every bound is pushed
 * outwards by far more than rounding can have moved it, so a true value is never left out. A low
 * bound is never +infinity, nor a high one -infinity, so nothing here makes a NaN.
 */
#include "kinds/alphametic/solve/general/formula.h"

/* A place value is the work of up to 2,000 roundings of 2^-53, and a power of up to 1,024. */
#define SLACK 0x1p-40
#define LARGE 1e300
#define WHOLE 0x1p53 /* every double from here up is a whole number */

static inline double down(double x)
{
    return x > LARGE ? LARGE : x - __builtin_fabs(x) * SLACK;
}

static inline double up(double x)
{
    return -down(-x);
}

/* Zero times no bound at all is still zero. */
static inline double times(double a, double b)
{
    return a == 0 || b == 0 ? 0 : a * b;
}

static double round_down(double x)
{
    if (__builtin_fabs(x) >= WHOLE)
        return x;
    double whole = (double)(int64_t)x;
    return whole > x ? whole - 1 : whole;
}

/* For a whole number from 0. With an exponent above 1,100 only 0 and 1 stay finite. */
static double power(double number, double exponent)
{
    double result = 1;
    for (int rest = exponent > 0 ? (int)CX_MIN(exponent, 1100) : 0; rest > 0; rest /= 2) {
        result = rest % 2 ? times(result, number) : result;
        number *= number;
    }
    return result;
}

/* ---- Upwards ---- */

static inline cx_interval numeral_range(const cx_instruction *step, const uint64_t *domains)
{
    cx_interval range = {step->digits.size, step->digits.size};
    for (int i = 0; i < step->part_count; i++) {
        const cx_place_value *part = &step->parts[i];
        range.low += CX_MIN(part->size, LARGE) * cx_bits_first(domains[part->variable]);
        range.high += times(part->size, cx_bits_last(domains[part->variable]));
    }
    return range;
}

static inline cx_interval product_range(cx_interval a, cx_interval b)
{
    if (a.low >= 0 && b.low >= 0)
        return (cx_interval){a.low * b.low, times(a.high, b.high)};
    double corners[] = {times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)};
    cx_interval range = {times(a.low, b.low), times(a.low, b.low)};
    for (size_t i = 0; i < CX_COUNT_OF(corners); i++)
        range = (cx_interval){CX_MIN(range.low, corners[i]), CX_MAX(range.high, corners[i])};
    return range;
}

static cx_interval power_range(cx_interval number, cx_interval exponent)
{
    double least = -round_down(-number.low);
    double largest = round_down(CX_MAX(number.high, -number.low));
    double high = power(CX_MAX(largest, 1), round_down(exponent.high));
    if (least < 1)
        return (cx_interval){least < 0 ? -high : 0, high};
    return (cx_interval){power(least, -round_down(-exponent.low)), high};
}

/* Rounded down: exactly below 2^62, and otherwise by less than 2^-22 of itself. */
static double root_below(double square)
{
    if (square < 0x1p62)
        return (double)cx_whole_root((uint64_t)square);
    return 0x1p8 * root_below(square * 0x1p-16);
}

/* A root is whole, so the range is empty if it takes in no square. */
static cx_interval root_range(cx_interval square)
{
    double low = square.low > 0 ? root_below(-round_down(-square.low) - 1) + 1 : 0;
    if (square.high < 0 || square.high > LARGE)
        return (cx_interval){low, square.high};
    return (cx_interval){low, root_below(square.high) * (square.high < 0x1p62 ? 1 : 1 + 0x1p-20)};
}

void cx_formula_measure(cx_formula *formula, const uint64_t *domains)
{
    cx_interval *ranges = formula->intervals;
    for (uint32_t i = 0; i < formula->count; i++) {
        const cx_instruction *step = &formula->instructions[i];
        cx_interval a = ranges[step->left];
        cx_interval b = ranges[step->right];
        cx_interval range;
        if (step->operation == CX_OP_NUMERAL)
            range = numeral_range(step, domains);
        else if (step->operation == CX_OP_MULTIPLY)
            range = product_range(a, b);
        else if (step->operation == CX_OP_SUBTRACT)
            range = (cx_interval){a.low - b.high, a.high - b.low};
        else if (step->operation == CX_OP_ADD)
            range = (cx_interval){a.low + b.low, a.high + b.high};
        else if (step->operation == CX_OP_POWER)
            range = power_range(a, b);
        else
            range = root_range(a);
        formula->targets[i] = ranges[i] = (cx_interval){down(range.low), up(range.high)};
    }
}

/* ---- Downwards ---- */

static inline void intersect(cx_interval *target, double low, double high)
{
    target->low = CX_MAX(target->low, down(low));
    target->high = CX_MIN(target->high, up(high));
}

static inline void intersect_factor(cx_interval *target, cx_interval product, cx_interval other)
{
    if (other.low > 0 && product.low >= 0)
        intersect(target, product.low / other.high, product.high / other.low);
}

/* How many steps of a place value fit in a gap, up to more than any digit. */
static inline int steps_within(double gap, double size)
{
    double steps = up(gap / size);
    return steps < CX_ALPHA_MAX_BASE ? (int)steps : CX_ALPHA_MAX_BASE;
}

static inline bool narrow_numeral(const cx_instruction *step, cx_interval range, cx_interval target,
                                  uint64_t *domains)
{
    if (range.high > LARGE)
        return true;
    for (int i = 0; i < step->part_count; i++) {
        const cx_place_value *part = &step->parts[i];
        uint64_t domain = domains[part->variable];
        if (!cx_bits_several(domain))
            continue;
        int least = cx_bits_first(domain);
        int most = cx_bits_last(domain);
        int above = least + steps_within(target.high - range.low, part->size);
        int below = most - steps_within(range.high - target.low, part->size);
        if (above >= most && below <= least)
            return true;
        domain &= cx_bits_below(above + 1) & ~cx_bits_below(CX_MAX(below, 0));
        if (!domain)
            return false;
        domains[part->variable] = domain;
        /* The slack in the range covers the rounding of what is taken from it. */
        range.low = down(range.low + part->size * (cx_bits_first(domain) - least));
        range.high -= down(part->size * (most - cx_bits_last(domain)));
        if (range.low > target.high || range.high < target.low)
            return false;
    }
    return true;
}

bool cx_formula_narrow_by_size(cx_formula *formula, uint64_t *domains)
{
    cx_formula_measure(formula, domains);
    cx_interval *targets = formula->targets;
    intersect(&targets[formula->count - 1], 0, 0);
    for (uint32_t i = formula->count; i-- > 0;) {
        const cx_instruction *step = &formula->instructions[i];
        cx_interval own = targets[i];
        cx_interval *a = &targets[step->left];
        cx_interval *b = &targets[step->right];
        if (own.low > own.high)
            return false;
        if (step->operation == CX_OP_NUMERAL) {
            if (!narrow_numeral(step, formula->intervals[i], own, domains))
                return false;
        } else if (step->operation == CX_OP_MULTIPLY) {
            intersect_factor(a, own, *b);
            intersect_factor(b, own, *a);
        } else if (step->operation == CX_OP_SUBTRACT) {
            intersect(a, own.low + b->low, own.high + b->high);
            intersect(b, a->low - own.high, a->high - own.low);
        } else if (step->operation == CX_OP_ADD) {
            intersect(a, own.low - b->high, own.high - b->low);
            intersect(b, own.low - a->high, own.high - a->low);
        } else if (step->operation == CX_OP_ROOT) {
            intersect(a, own.low * own.low, own.high * own.high);
        }
    }
    return true;
}
