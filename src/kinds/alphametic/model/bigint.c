/*
 * GMP aborts when it cannot allocate, so this uses only calls that need no memory of their own, and
 * that mini-gmp, its portable subset, has too.
 */
#include "kinds/alphametic/model/bigint.h"

#define LIMB_BITS (8 * (int)sizeof(mp_limb_t))
#define MAX_LIMBS (CX_ALPHA_MAX_BITS / LIMB_BITS)

static const mp_limb_t limb_of_one = 1;
const cx_bigint cx_bigint_one = {.limbs = &limb_of_one, .size = 1};
static const cx_bigint zero = {0};
static const cx_bigint huge = {.huge = true};

static mp_limb_t *new_limbs(cx_arena *arena, mp_size_t count)
{
    return CX_NEW(arena, mp_limb_t, (size_t)count + 1);
}

static cx_bigint trimmed(const mp_limb_t *limbs, mp_size_t size, bool negative)
{
    while (size > 0 && limbs[size - 1] == 0)
        size--;
    return size > MAX_LIMBS ? huge : (cx_bigint){limbs, size, negative && size > 0, false};
}

cx_bigint cx_bigint_of_numeral(cx_numeral numeral, const uint8_t *digits, int base, cx_arena *arena)
{
    mp_limb_t *limbs = new_limbs(arena, (mp_size_t)numeral.length * 6 / LIMB_BITS + 1);
    if (!limbs)
        return zero;
    mp_size_t size = 1;
    for (uint32_t i = 0; i < numeral.length; i++) {
        mp_limb_t digit = (mp_limb_t)cx_symbol_value(numeral.symbols[i], digits);
        limbs[size] = mpn_mul_1(limbs, limbs, size, (mp_limb_t)base);
        limbs[size] += mpn_add_1(limbs, limbs, size, digit);
        size += limbs[size] != 0;
    }
    return trimmed(limbs, size, false);
}

static int compare_sizes(cx_bigint a, cx_bigint b)
{
    if (a.size != b.size)
        return a.size < b.size ? -1 : 1;
    return a.size == 0 ? 0 : mpn_cmp(a.limbs, b.limbs, a.size);
}

bool cx_bigint_equal(cx_bigint a, cx_bigint b)
{
    return !a.huge && !b.huge && a.negative == b.negative && compare_sizes(a, b) == 0;
}

cx_bigint cx_bigint_add(cx_bigint a, cx_bigint b, cx_arena *arena)
{
    if (a.huge || b.huge)
        return huge;
    bool a_is_larger = compare_sizes(a, b) >= 0;
    cx_bigint larger = a_is_larger ? a : b;
    cx_bigint smaller = a_is_larger ? b : a;
    if (smaller.size == 0)
        return larger;
    mp_limb_t *limbs = new_limbs(arena, larger.size);
    if (!limbs)
        return zero;
    if (a.negative == b.negative)
        limbs[larger.size] = mpn_add(limbs, larger.limbs, larger.size, smaller.limbs, smaller.size);
    else
        mpn_sub(limbs, larger.limbs, larger.size, smaller.limbs, smaller.size);
    return trimmed(limbs, larger.size + 1, larger.negative);
}

cx_bigint cx_bigint_multiply(cx_bigint a, cx_bigint b, cx_arena *arena)
{
    if (cx_bigint_is_zero(a) || cx_bigint_is_zero(b))
        return zero;
    if (a.huge || b.huge || a.size + b.size - 1 > MAX_LIMBS)
        return huge;
    mp_limb_t *limbs = new_limbs(arena, a.size + b.size);
    if (!limbs)
        return zero;
    for (mp_size_t i = 0; i < b.size; i++)
        limbs[i + a.size] = mpn_addmul_1(limbs + i, a.limbs, a.size, b.limbs[i]);
    return trimmed(limbs, a.size + b.size, a.negative != b.negative);
}

cx_bigint cx_bigint_power(cx_bigint number, cx_bigint exponent, cx_arena *arena)
{
    if (cx_bigint_is_zero(exponent))
        return cx_bigint_one;
    if (cx_bigint_is_zero(number))
        return zero;
    if (number.size == 1 && number.limbs[0] == 1)
        return exponent.huge || exponent.limbs[0] % 2 == 0 ? cx_bigint_one : number;
    if (exponent.size != 1 || exponent.limbs[0] > CX_ALPHA_MAX_BITS)
        return huge;
    cx_bigint result = number;
    for (int bit = cx_bits_last(exponent.limbs[0]) - 1; bit >= 0; bit--) {
        result = cx_bigint_multiply(result, result, arena);
        if ((exponent.limbs[0] >> bit) & 1)
            result = cx_bigint_multiply(result, number, arena);
    }
    return result;
}

/* The longhand method in base 2: each pair of the number's bits settles one bit of the root. */
bool cx_bigint_root(cx_bigint number, cx_bigint *root, cx_arena *arena)
{
    mp_size_t size = number.size;
    mp_limb_t *rest = new_limbs(arena, size), *limbs = new_limbs(arena, size);
    if (!rest || !limbs || number.negative)
        return false;
    if (size > 0)
        mpn_copyi(rest, number.limbs, size);
    for (mp_size_t place = size * LIMB_BITS - 2; place >= 0; place -= 2) {
        mp_limb_t *limb = &limbs[place / LIMB_BITS], bit = limb_of_one << place % LIMB_BITS;
        *limb |= bit;
        bool fits = mpn_cmp(rest, limbs, size) >= 0;
        if (fits)
            mpn_sub_n(rest, rest, limbs, size);
        *limb &= ~bit;
        mpn_rshift(limbs, limbs, size, 1);
        *limb |= fits ? bit : 0;
    }
    *root = trimmed(limbs, size, false);
    return trimmed(rest, size, false).size == 0;
}

/* Short division in place, by half limbs. Returns the remainder. */
static mp_limb_t divide(mp_limb_t *limbs, mp_size_t size, mp_limb_t divisor)
{
    const int half = LIMB_BITS / 2;
    mp_limb_t remainder = 0;
    while (size-- > 0) {
        mp_limb_t high = remainder << half | limbs[size] >> half;
        mp_limb_t low = high % divisor << half | limbs[size] << half >> half;
        limbs[size] = high / divisor << half | low / divisor;
        remainder = low % divisor;
    }
    return remainder;
}

bool cx_bigint_digits(cx_bigint number, int base, uint8_t *digits, size_t count, cx_arena *arena)
{
    memset(digits, 0, count);
    mp_limb_t *limbs = new_limbs(arena, number.size);
    if (!limbs || number.huge)
        return false;
    mp_size_t size = number.size;
    if (size > 0)
        mpn_copyi(limbs, number.limbs, size);
    while (count > 0 && size > 0) {
        digits[--count] = (uint8_t)divide(limbs, size, (mp_limb_t)base);
        size -= limbs[size - 1] == 0;
    }
    return size == 0;
}
