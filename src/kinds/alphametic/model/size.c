/* Refuses, before any search, arithmetic that could not be carried out exactly. */
#include "kinds/alphametic/model/builder.h"

/* The margin covers rounding here, and the whole limbs in which numbers are held. */
#define ROOM (CX_ALPHA_MAX_BITS - 1024.0)
#define TOTAL_ROOM 0x1p30
#define ROOT_ROOM 8192 /* see cx_bigint_root */

/* Bounds on log2 of a value's numerator and denominator, when no fraction is ever reduced. */
typedef struct extent {
    double top, bottom;
    bool may_be_fraction;
} extent;

/* Loading the maths library would slow every start, and rough upper bounds serve as well. */

/* At least log2(2^a + 2^b), which is max + log2(1 + x) for some x up to 1. */
static double log_of_sum(double a, double b)
{
    double gap = CX_MAX(a, b) - CX_MIN(a, b);
    return CX_MAX(a, b) + (gap < 1 ? 1 : 1.5 / (double)cx_bit((int)CX_MIN(gap, 60)));
}

/* At least log2(number). Each squaring brings out one more bit of the logarithm. */
static double log_above(uint64_t number)
{
    if (number <= 1)
        return 0;
    double log = cx_bits_last(number);
    double rest = (double)number / (double)cx_bit(cx_bits_last(number));
    for (int bit = 1; bit <= 12; bit++) {
        rest *= rest;
        if (rest >= 2) {
            rest /= 2;
            log += 1 / (double)cx_bit(bit);
        }
    }
    return log + 0x1p-11;
}

/* At least 2^log, or else more than any exponent that could be worked out. */
static double power_above(double log)
{
    int whole = (int)CX_MIN(log, 60);
    return (double)cx_bit(whole) * (1 + log - whole);
}

static extent extent_of_numeral(cx_numeral numeral, int base)
{
    if (numeral.length > 8 || !cx_numeral_is_literal(numeral))
        return (extent){.top = numeral.length * log_above((uint64_t)base)};
    uint64_t value = 0;
    for (uint32_t i = 0; i < numeral.length; i++)
        value = value * (uint64_t)base + numeral.symbols[i];
    return (extent){.top = log_above(value)};
}

static extent extent_of(cx_operation operation, extent a, extent b, bool b_may_be_negative)
{
    extent result = {a.top, a.bottom, a.may_be_fraction || b.may_be_fraction};
    if (operation == CX_OP_ADD || operation == CX_OP_SUBTRACT) {
        result.top = log_of_sum(a.top + b.bottom, b.top + a.bottom);
        result.bottom = a.bottom + b.bottom;
    } else if (operation == CX_OP_MULTIPLY) {
        result.top = a.top + b.top;
        result.bottom = a.bottom + b.bottom;
    } else if (operation == CX_OP_DIVIDE) {
        result = (extent){a.top + b.bottom, a.bottom + b.top, true};
    } else if (operation == CX_OP_POWER) {
        double exponent = power_above(b.top);
        result.may_be_fraction |= b_may_be_negative;
        result.top = exponent * (b_may_be_negative ? CX_MAX(a.top, a.bottom) : a.top);
        result.bottom = b_may_be_negative ? result.top : exponent * a.bottom;
    } else if (operation == CX_OP_ROOT) {
        result.top = (a.top + a.bottom) / 2;
    }
    result.top = CX_MIN(result.top, TOTAL_ROOM);
    result.bottom = CX_MIN(result.bottom, TOTAL_ROOM);
    return result;
}

static bool refuse(const cx_alphametic *puzzle, uint32_t node, cx_error *error)
{
    bool is_power = puzzle->nodes[node].operation == CX_OP_POWER;
    return cx_fail_limit(
        error, puzzle->tokens[puzzle->nodes[node].token].place,
        "this %s is too large to compute: the limit is about 78,000 digits; use %s",
        is_power ? "power" : "expression",
        is_power ? "a shorter exponent" : "fewer or shorter words");
}

static bool check_equation(const cx_alphametic *puzzle, const cx_equation *equation,
                           extent *extents, cx_error *error)
{
    uint32_t oversized = UINT32_MAX;
    bool side_oversized[2] = {false, false};
    double total = 0;
    for (uint32_t n = equation->first; n <= equation->right; n++) {
        const cx_node *node = &puzzle->nodes[n];
        if (node->operation == CX_OP_POWER && extents[node->right].may_be_fraction)
            return cx_fail_as(error, CRUXEL_CODE_UNSUPPORTED, puzzle->tokens[node->token].place,
                              "this exponent could be a fraction; write it without division");
        if (node->operation == CX_OP_ROOT &&
            extents[node->left].top + extents[node->left].bottom > ROOT_ROOM)
            return cx_fail_limit(error, puzzle->tokens[node->token].place,
                                 "the limit is about 2,400 digits under a root; square both sides");
        extents[n] = node->operation == CX_OP_NUMERAL
                         ? extent_of_numeral(cx_node_numeral(puzzle, n), puzzle->base)
                         : extent_of(node->operation, extents[node->left], extents[node->right],
                                     puzzle->nodes[node->right].may_be_negative);
        double size = extents[n].top + extents[n].bottom;
        if (size > ROOM) {
            oversized = CX_MIN(oversized, n);
            side_oversized[n > equation->left] = true;
        }
        total += CX_MIN(size, ROOM);
        if (total > TOTAL_ROOM)
            return refuse(puzzle, n, error);
    }
    extent difference =
        extent_of(CX_OP_ADD, extents[equation->left], extents[equation->right], false);
    if (oversized == UINT32_MAX)
        return difference.top <= ROOM + 1 || refuse(puzzle, equation->right, error);
    bool only_grows = !puzzle->nodes[equation->left].may_be_negative &&
                      !puzzle->nodes[equation->right].may_be_negative &&
                      !difference.may_be_fraction;
    return (only_grows && side_oversized[0] != side_oversized[1]) ||
           refuse(puzzle, oversized, error);
}

bool cx_alpha_check_sizes(const cx_alphametic *puzzle, cx_arena *scratch, cx_error *error)
{
    uint32_t node = 0;
    while (node < puzzle->node_count && puzzle->nodes[node].operation < CX_OP_MULTIPLY)
        node++;
    if (node == puzzle->node_count)
        return true;
    extent *extents = CX_NEW(scratch, extent, puzzle->node_count);
    if (!extents)
        return cx_fail_memory(error);
    for (uint32_t e = 0; e < puzzle->equation_count; e++)
        if (!check_equation(puzzle, &puzzle->equations[e], extents, error))
            return false;
    return true;
}
