/* Turns a formula into the steps that work it out, modulo some number, in lanes of 32 bits. */
#include "kinds/alphametic/solve/general/sieve_kernel.h"

/* Rounding three times by 2^-24 moves a multiple of the modulus below 2^31 by less than this. */
#define REDUCTION_ERROR 512

typedef struct compiler {
    cx_sieve_test *test;
    const uint64_t *domains;
    const int *slots;
    bool wraps; /* the modulus divides 2^32, so overflow does no harm */
    bool failed;
    uint64_t sizes[CX_SIEVE_MAX_STEPS]; /* unless it wraps, no step's value is further from 0 */
} compiler;

static uint32_t emit(compiler *c, cx_sieve_step step, uint64_t size)
{
    c->failed |= c->test->step_count == CX_SIEVE_MAX_STEPS;
    if (c->failed)
        return 0;
    c->sizes[c->test->step_count] = c->wraps ? 0 : size;
    c->test->steps[c->test->step_count] = step;
    return c->test->step_count++;
}

static uint32_t emit_arithmetic(compiler *c, cx_operation operation, uint32_t a, uint32_t b)
{
    while (!c->failed) {
        uint64_t size =
            operation == CX_OP_MULTIPLY ? c->sizes[a] * c->sizes[b] : c->sizes[a] + c->sizes[b];
        if (size <= INT32_MAX - REDUCTION_ERROR)
            return emit(c, (cx_sieve_step){operation, a, b, 0}, size);
        uint32_t *larger = c->sizes[a] > c->sizes[b] ? &a : &b;
        *larger = emit(c, (cx_sieve_step){CX_OP_DIVIDE, *larger, *larger, 0},
                       c->test->modulus + REDUCTION_ERROR);
    }
    return 0;
}

/* A modulus is a power of the base below 2^32, so a residue that is exact or reduced serves. */
static uint32_t weight_of(const compiler *c, const cx_place_value *part)
{
    return c->test->modulus ? (uint32_t)(part->residue % c->test->modulus) : part->low_bits;
}

static uint32_t emit_numeral(compiler *c, const cx_instruction *word)
{
    cx_sieve_test *test = c->test;
    cx_sieve_step step = {CX_OP_NUMERAL, test->term_count, 0, 0};
    uint64_t constant = weight_of(c, &word->digits);
    uint64_t size = 0;
    for (const cx_place_value *part = word->parts; part < word->parts + word->part_count; part++) {
        uint32_t weight = weight_of(c, part);
        uint64_t domain = c->domains[part->variable];
        if (!cx_bits_several(domain)) {
            constant += (uint64_t)weight * (uint64_t)cx_bits_first(domain);
        } else if (weight > 0 && test->term_count == CX_SIEVE_MAX_TERMS) {
            c->failed = true;
        } else if (weight > 0) {
            int depth = 0;
            while (c->slots[depth] != part->variable)
                depth++;
            test->terms[test->term_count++] = (cx_sieve_term){cx_sieve_field_of(depth), weight};
            size += (uint64_t)weight * (uint64_t)cx_bits_last(domain);
        }
    }
    step.right = test->term_count;
    step.constant = (uint32_t)(test->modulus ? constant % test->modulus : constant);
    return emit(c, step, size + step.constant);
}

/* By squaring. The exponent has to be a numeral whose digits are all known. */
static uint32_t emit_power(compiler *c, uint32_t number, const cx_instruction *exponent)
{
    uint64_t power = exponent->digits.residue;
    c->failed |= exponent->operation != CX_OP_NUMERAL;
    for (int i = 0; i < exponent->part_count; i++) {
        uint64_t domain = c->domains[exponent->parts[i].variable];
        c->failed |= cx_bits_several(domain);
        power += exponent->parts[i].residue * (uint64_t)cx_bits_first(domain);
    }
    if (power == 0)
        return emit(c, (cx_sieve_step){CX_OP_NUMERAL, 0, 0, 1}, 1);
    uint32_t result = number;
    for (int bit = cx_bits_last(power); bit-- > 0;) {
        result = emit_arithmetic(c, CX_OP_MULTIPLY, result, result);
        if (power >> bit & 1)
            result = emit_arithmetic(c, CX_OP_MULTIPLY, result, number);
    }
    return result;
}

static void set_modulus(cx_sieve_test *test, uint32_t modulus)
{
    cx_divisor divisor = cx_divisor_of(CX_MAX(modulus, 1));
    test->modulus = modulus;
    test->inverse = (uint32_t)divisor.inverse;
    test->twos = (uint32_t)divisor.twos;
    test->limit = modulus ? UINT32_MAX / modulus : 0;
    test->reciprocal = modulus ? 1 / (float)modulus : 0;
}

bool cx_sieve_compile(cx_sieve_test *test, const cx_formula *formula, const uint64_t *domains,
                      const int *slots, uint32_t modulus)
{
    compiler c = {test, domains, slots, .wraps = !cx_bits_several(modulus)};
    uint32_t results[CX_SIEVE_MAX_STEPS] = {0};
    test->step_count = test->term_count = 0;
    set_modulus(test, modulus);
    c.failed = formula->count > CX_SIEVE_MAX_STEPS;
    for (uint32_t i = 0; i < formula->count && !c.failed; i++) {
        const cx_instruction *step = &formula->instructions[i];
        uint32_t a = results[step->left];
        uint32_t b = results[step->right];
        if (step->operation == CX_OP_NUMERAL)
            results[i] = emit_numeral(&c, step);
        else if (step->operation == CX_OP_POWER)
            results[i] = emit_power(&c, a, &formula->instructions[step->right]);
        else if (step->operation == CX_OP_ROOT)
            c.failed = true;
        else
            results[i] = emit_arithmetic(&c, step->operation, a, b);
    }
    return !c.failed;
}
