#include "base/vector.h"
#include "support/testing.h"
#include "vector_trial.h"

/* Zeros, single bits and extremes are common, as the operations are most often wrong on those. */
static cx_vector draw(cx_random *random)
{
    uint16_t halves[CX_SHORT_LANES];
    uint32_t zeros = cx_random_below(random, 12);
    for (int lane = 0; lane < CX_SHORT_LANES; lane++) {
        const uint32_t choices[] = {UINT16_MAX, 1U << cx_random_below(random, 16),
                                    cx_random_below(random, 1 << 16)};
        uint32_t choice = cx_random_below(random, 3 + zeros);
        halves[lane] = choice < 3 ? (uint16_t)choices[choice] : 0;
    }
    return cx_vector_load(halves);
}

static void try_lanes(cx_vector a, cx_vector b, cx_vector mask)
{
    cx_lanes negative = 0, zero = 0;
    for (int lane = 0; lane < CX_LANES; lane++) {
        negative |= (cx_lanes)(a[lane] > INT32_MAX) << lane;
        zero |= (cx_lanes)(a[lane] == 0) << lane;
        assert_int_equal(cx_vector_indexes()[lane], lane);
        assert_int_equal(cx_vector_blend(mask, a, b)[lane],
                         b[lane] ^ ((a[lane] ^ b[lane]) & mask[lane]));
    }
    assert_int_equal(cx_lanes_negative(a), negative);
    assert_int_equal(cx_lanes_zero(a), zero);
}

static void try_shorts(cx_shorts a, cx_shorts b, cx_shorts value)
{
    cx_shorts least = cx_shorts_min(a, b), most = cx_shorts_max(a, b);
    cx_shorts met = cx_shorts_if_meeting(a, b, value);
    cx_shorts unmet = cx_shorts_unless_meeting(a, b, value);
    cx_lanes zero = cx_short_lanes_zero(a);
    cx_byte_pairs mask = cx_short_lanes_mask(zero);
    assert_int_equal(zero & ~CX_ALL_SHORT_LANES, 0);
    for (int lane = 0; lane < CX_SHORT_LANES; lane++) {
        assert_int_equal(least[lane], CX_MIN(a[lane], b[lane]));
        assert_int_equal(most[lane], CX_MAX(a[lane], b[lane]));
        assert_int_equal(met[lane], a[lane] & b[lane] ? value[lane] : 0);
        assert_int_equal(unmet[lane], a[lane] & b[lane] ? 0 : value[lane]);
        assert_int_equal(zero >> lane & 1, a[lane] == 0);
        assert_int_equal(mask[lane], a[lane] == 0 ? UINT16_MAX : 0);
    }
}

#ifdef CX_HAS_LANE_SHIFTS
static void try_shifts(cx_vector vector, cx_signed_vector counts)
{
    cx_vector left = cx_vector_shift_left(vector, counts);
    cx_vector right = cx_vector_shift_right(vector, counts);
    for (int lane = 0; lane < CX_LANES; lane++) {
        int count = CX_MAX(counts[lane], 0);
        assert_int_equal(left[lane], count < 32 ? vector[lane] << count : 0);
        assert_int_equal(right[lane], count < 32 ? vector[lane] >> count : 0);
    }
}
#endif

#ifdef CX_HAS_SHUFFLES
static void try_compress(cx_vector vector, cx_lanes chosen)
{
    cx_vector packed = cx_vector_compress(vector, chosen);
    for (int lane = 0, count = 0; lane < CX_LANES; lane++)
        if (chosen >> lane & 1)
            assert_int_equal(packed[count++], vector[lane]);
}

static void try_look_up(cx_vector indexes, cx_vector entries)
{
    uint8_t bytes[sizeof(cx_vector)], table[sizeof(cx_vector)], found[sizeof(cx_vector)];
    indexes &= 0x8F8F8F8F | (indexes >> 7 & 0x01010101) * 0x70;
    cx_vector_store(bytes, indexes);
    cx_vector_store(table, entries);
    cx_vector_store(found, (cx_vector)cx_bytes_look_up((cx_byte_pairs)indexes, table));
    for (size_t i = 0; i < sizeof bytes; i++)
        assert_int_equal(found[i], bytes[i] < 16 ? table[bytes[i]] : 0);
}

static void try_transpose(cx_random *random)
{
    cx_byte_pairs before[8], after[8];
    for (int i = 0; i < 8; i++)
        after[i] = before[i] = (cx_byte_pairs)draw(random);
    cx_byte_pairs_transpose(after);
    for (int i = 0; i < 8; i++)
        for (int lane = 0; lane < CX_SHORT_LANES; lane++)
            assert_int_equal(after[i][lane], before[lane % 8][lane / 8 * 8 + i]);
}
#endif

#if CX_LANES <= 8
static void try_byte_pairs(cx_byte_pairs a, cx_byte_pairs b)
{
    cx_byte_pairs least = cx_byte_pairs_min(a, b), high = cx_byte_pairs_multiply_high(a, b);
    for (int lane = 0; lane < CX_SHORT_LANES; lane++) {
        assert_int_equal(least[lane], CX_MIN(a[lane], b[lane]));
        assert_int_equal(high[lane], (uint32_t)a[lane] * b[lane] / 65536);
    }
}

static void try_floats(cx_signed_vector one, cx_signed_vector other)
{
    cx_floats a = __builtin_convertvector(one, cx_floats);
    cx_floats b = __builtin_convertvector(other, cx_floats);
    a[0] = __builtin_nanf("");
    cx_floats least = cx_floats_min(a, b), most = cx_floats_max(a, b);
    for (int lane = 0; lane < CX_LANES; lane++) {
        assert_true(least[lane] == CX_MIN(a[lane], b[lane]));
        assert_true(most[lane] == CX_MAX(a[lane], b[lane]));
    }
}

static void try_bytes(cx_vector vector)
{
    cx_bytes16 bytes;
    memcpy(&bytes, &vector, sizeof bytes);
    unsigned mask = 0;
    for (int i = 0; i < 16; i++)
        mask |= (unsigned)(bytes[i] >= 128) << i;
    assert_int_equal(cx_bytes16_mask(bytes), mask);
}
#endif

#if CX_LANES <= 8 && defined(CX_HAS_SHUFFLES)
static void try_bits(cx_random *random, cx_vector other)
{
    uint8_t bytes[CX_LANES], first = (uint8_t)cx_random_below(random, 64);
    for (int lane = 0; lane < CX_LANES; lane++)
        bytes[lane] = (uint8_t)cx_random_below(random, lane % 3 ? 96 : 256);
    cx_vector bits = cx_vector_load_bits(bytes, first);
    uint32_t common = 0;
    for (int lane = 0; lane < CX_LANES; lane++) {
        int bit = bytes[lane] - first;
        assert_int_equal(bits[lane], bit >= 0 && bit < 32 ? 1U << bit : 0);
        common |= bits[lane] & other[lane];
    }
    assert_int_equal(cx_vectors_disjoint(bits, other), common == 0);
}
#endif

void CX_KERNEL(vector_trial)(cx_random *random)
{
    cx_vector a = draw(random), b = draw(random), c = draw(random);
    try_lanes(a, b, c);
    try_shorts((cx_shorts)a & INT16_MAX, (cx_shorts)b & INT16_MAX, (cx_shorts)c & INT16_MAX);
#ifdef CX_HAS_LANE_SHIFTS
    try_shifts(a, (cx_signed_vector)b);
    try_shifts(a, (cx_signed_vector)b % 40);
#endif
#ifdef CX_HAS_SHUFFLES
    try_compress(a, cx_random_below(random, CX_ALL_LANES + 1));
    try_look_up(a, ~b);
    try_transpose(random);
#endif
#if CX_LANES <= 8
    try_byte_pairs((cx_byte_pairs)a, (cx_byte_pairs)b);
    try_floats((cx_signed_vector)a, (cx_signed_vector)b);
    try_bytes(a);
#endif
#if CX_LANES <= 8 && defined(CX_HAS_SHUFFLES)
    try_bits(random, a);
#endif
}
