#include "kinds/alphametic/solve/general/sieve_kernel.h"

#include "kinds/alphametic/model/lanes.h"

/* The test takes this many vectors through each step, which shares out the cost of reading it. */
#define BLOCK 4
#define EACH_OF_BLOCK(i) _Pragma("GCC unroll 4") for (uint32_t i = 0; (i) < BLOCK; (i)++)

typedef struct block {
    cx_vector vectors[BLOCK];
} block;

/* Appends the chosen lanes, and returns the new count. */
CX_INLINE uint32_t append(cx_sieve_nodes *nodes, uint32_t count, cx_vector low, cx_vector high,
                          cx_lanes chosen)
{
    cx_store_chosen(nodes->halves[0] + count, low, chosen);
    cx_store_chosen(nodes->halves[1] + count, high, chosen);
    return count + (uint32_t)cx_bits_count(chosen);
}

uint32_t CX_KERNEL(cx_sieve_expand)(const cx_sieve_level *level_in_memory,
                                    const cx_sieve_nodes *parents, uint32_t first,
                                    cx_sieve_nodes *children)
{
    const cx_sieve_level level = *level_in_memory;
    const uint32_t count = parents->count;
    const uint32_t in_high = -level.field.half;
    uint32_t made = 0;
    for (; first < count && made < CX_SIEVE_BATCH; first += CX_LANES) {
        cx_vector low = cx_vector_load(parents->halves[0] + first);
        cx_vector high = cx_vector_load(parents->halves[1] + first);
        cx_vector untried =
            (low | ~level.exclusive) & level.allowed & cx_lanes_before(count - first);
        for (cx_lanes busy; (busy = cx_lanes_zero(untried) ^ CX_ALL_LANES) != 0;) {
            cx_vector bit = untried & -untried;
            cx_vector digit = cx_digit_of(bit) << level.field.shift;
            made = append(children, made, (low ^ (bit & level.exclusive)) | (digit & ~in_high),
                          high | (digit & in_high), busy);
            untried ^= bit;
        }
    }
    children->count = made;
    return first;
}

CX_INLINE block numeral(const cx_sieve_test *test, cx_sieve_step step, const cx_sieve_nodes *nodes,
                        uint32_t at)
{
    block value;
    EACH_OF_BLOCK(i) value.vectors[i] = cx_vector_of(step.constant);
    for (uint32_t t = step.left; t < step.right; t++) {
        cx_sieve_term term = test->terms[t];
        const uint32_t *words = nodes->halves[term.field.half] + at;
        EACH_OF_BLOCK(i)
        value.vectors[i] +=
            (cx_vector_load(words + (size_t)i * CX_LANES) >> term.field.shift & 15) * term.weight;
    }
    return value;
}

/* Rounding may miss the true quotient, which leaves the result larger but no less congruent. */
CX_INLINE cx_vector reduced(cx_vector value, uint32_t modulus, float reciprocal)
{
    cx_floats quotient = __builtin_convertvector((cx_signed_vector)value, cx_floats) * reciprocal;
    return value - (cx_vector) __builtin_convertvector(quotient, cx_signed_vector) * modulus;
}

CX_INLINE void evaluate(const cx_sieve_test *test, const cx_sieve_nodes *nodes, uint32_t at,
                        block *values)
{
    for (uint32_t index = 0; index < test->step_count; index++) {
        cx_sieve_step step = test->steps[index];
        cx_vector *result = values[index].vectors;
        if (step.operation == CX_OP_NUMERAL) {
            block value = numeral(test, step, nodes, at);
            EACH_OF_BLOCK(i) result[i] = value.vectors[i];
            continue;
        }
        const cx_vector *a = values[step.left].vectors;
        const cx_vector *b = values[step.right].vectors;
        if (step.operation == CX_OP_MULTIPLY)
            EACH_OF_BLOCK(i) result[i] = a[i] * b[i];
        else if (step.operation == CX_OP_SUBTRACT)
            EACH_OF_BLOCK(i) result[i] = a[i] - b[i];
        else if (step.operation == CX_OP_ADD)
            EACH_OF_BLOCK(i) result[i] = a[i] + b[i];
        else
            EACH_OF_BLOCK(i) result[i] = reduced(a[i], test->modulus, test->reciprocal);
    }
}

CX_INLINE cx_vector is_multiple(const cx_sieve_test *test, cx_vector value)
{
    cx_vector sign = (cx_vector)((cx_signed_vector)value >> 31);
    cx_vector quotient = ((value ^ sign) - sign) * test->inverse;
    return (cx_vector)((quotient >> test->twos | quotient << (-test->twos & 31)) <= test->limit);
}

void CX_KERNEL(cx_sieve_sift)(const cx_sieve_test *restrict test, cx_sieve_nodes *restrict nodes)
{
    block values[CX_SIEVE_MAX_STEPS];
    const uint32_t count = nodes->count;
    uint32_t kept = 0;
    for (uint32_t at = 0; at < count; at += BLOCK * CX_LANES) {
        evaluate(test, nodes, at, values);
        EACH_OF_BLOCK(i)
        {
            uint32_t from = at + i * CX_LANES;
            cx_vector passes = is_multiple(test, values[test->step_count - 1].vectors[i]);
            kept = append(nodes, kept, cx_vector_load(nodes->halves[0] + from),
                          cx_vector_load(nodes->halves[1] + from),
                          cx_lanes_negative(passes & cx_lanes_before(count - from)));
        }
    }
    nodes->count = kept;
}
