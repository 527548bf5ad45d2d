/*
 * A vector of sets of values, for the lane solver's kernels. Each 16-bit lane is one cell's domain
 * in another branch of the search, and bit v stands for the value v + 1.
 *
 * A truth is all ones or all zeros in each lane. A propagator only ever removes values, and fails a
 * lane by leaving a domain empty. What it does to a lane that has failed does not matter.
 */
#ifndef CX_DIGITS_LANES_SETS_H
#define CX_DIGITS_LANES_SETS_H

#define CX_NARROW_VECTORS
#include "base/vector.h"
#include "digits/lanes/round.h"

typedef cx_byte_pairs cx_sets;

CX_INLINE cx_sets cx_sets_of(unsigned set)
{
    return (cx_sets){0} + (uint16_t)set;
}

CX_INLINE cx_sets cx_sets_empty(cx_sets sets)
{
    return (cx_sets)cx_as_mask(sets == 0);
}

CX_INLINE cx_sets cx_sets_lowest(cx_sets sets)
{
    return sets & -sets;
}

/* The truth of having at most one member. */
CX_INLINE cx_sets cx_sets_decided(cx_sets sets)
{
    return cx_sets_empty(sets & (sets - 1));
}

/* `sets` where they have one member, and otherwise nothing. */
CX_INLINE cx_sets cx_sets_if_decided(cx_sets sets)
{
    return sets & cx_sets_decided(sets);
}

/* Where a domain has any of `forced`, just those. */
CX_INLINE cx_sets cx_sets_force(cx_sets domains, cx_sets forced)
{
    return domains & (forced | cx_sets_empty(domains & forced));
}

CX_INLINE cx_sets cx_sets_unite(const cx_sets *cells, cx_number_list list)
{
    cx_sets values = {0};
    for (int i = 0; i < list.count; i++)
        values |= cells[list.items[i]];
    return values;
}

CX_INLINE void cx_sets_keep(cx_sets *cells, cx_number_list list, cx_sets values)
{
    for (int i = 0; i < list.count; i++)
        cells[list.items[i]] &= values;
}

/* The values that one or more of some domains have, and those that two or more have. */
typedef struct cx_occurrences {
    cx_sets once, twice;
} cx_occurrences;

CX_INLINE void cx_occurrences_add(cx_occurrences *seen, cx_sets domains)
{
    seen->twice |= seen->once & domains;
    seen->once |= domains;
}

#ifdef CX_HAS_SHUFFLES

/* For each byte, the entries of its low and its high four bits in two tables, added. */
CX_INLINE cx_sets cx_nibbles_look_up(cx_sets sets, const uint8_t low[16], const uint8_t high[16])
{
    return cx_bytes_look_up(sets & 0x0F0F, low) + cx_bytes_look_up(sets >> 4 & 0x0F0F, high);
}

CX_INLINE cx_sets cx_byte_counts(cx_sets sets)
{
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return cx_nibbles_look_up(sets, counts, counts);
}

CX_INLINE cx_sets cx_byte_sums(cx_sets sets)
{
    static const uint8_t low[16] = {0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10};
    static const uint8_t high[16] = {0, 5, 6, 11, 7, 12, 13, 18, 8, 13, 14, 19, 15, 20, 21, 26};
    return cx_nibbles_look_up(sets, low, high);
}

CX_INLINE cx_sets cx_bytes_reversed(cx_sets sets)
{
    static const uint8_t low[16] = {0,  128, 64, 192, 32, 160, 96,  224,
                                    16, 144, 80, 208, 48, 176, 112, 240};
    static const uint8_t high[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    return cx_nibbles_look_up(sets, low, high);
}

/* 2 to the power of numbers from 0 to 15. */
CX_INLINE cx_sets cx_sets_bit(cx_sets numbers)
{
    static const uint8_t powers[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    return cx_bytes_look_up((numbers | numbers << 8) - 0x0800, powers);
}

CX_INLINE cx_sets cx_sets_image(cx_sets sets, const cx_value_map *map, int size)
{
    cx_sets low = {0}, high = {0};
    for (int nibble = 0; 4 * nibble < size; nibble++, sets >>= 4) {
        low |= cx_bytes_look_up(sets & 15, map->low[nibble]);
        high |= cx_bytes_look_up(sets & 15, map->high[nibble]);
    }
    return low | high << 8;
}

/* The entries for numbers from 0 to 15, and 0 for -1. The table's first must be 0. */
CX_INLINE cx_sets cx_numbers_look_up(cx_sets numbers, const uint8_t table[16])
{
    return cx_bytes_look_up(numbers, table);
}

#else

CX_INLINE cx_sets cx_byte_counts(cx_sets sets)
{
    sets -= sets >> 1 & 0x5555;
    sets = (sets & 0x3333) + (sets >> 2 & 0x3333);
    return (sets + (sets >> 4)) & 0x0F0F;
}

CX_INLINE cx_sets cx_byte_sums(cx_sets sets)
{
    cx_sets sums = {0};
    for (uint16_t value = 1; value <= 8; value++, sets >>= 1)
        sums += (sets & 0x0101) * value;
    return sums;
}

CX_INLINE cx_sets cx_bytes_reversed(cx_sets sets)
{
    sets = (sets & 0x5555) << 1 | (sets >> 1 & 0x5555);
    sets = (sets & 0x3333) << 2 | (sets >> 2 & 0x3333);
    return (sets & 0x0F0F) << 4 | (sets >> 4 & 0x0F0F);
}

CX_INLINE cx_sets cx_sets_bit(cx_sets numbers)
{
    cx_sets powers = 1 + (numbers & 1);
    for (int step = 2; step < 16; step *= 2)
        powers ^= (powers ^ powers << step) & ~cx_sets_empty(numbers & (uint16_t)step);
    return powers;
}

CX_INLINE cx_sets cx_sets_image(cx_sets sets, const cx_value_map *map, int size)
{
    cx_sets image = {0};
    for (int value = 0; value < size; value++, sets >>= 1)
        image |= -(sets & 1) & map->of_value[value];
    return image;
}

CX_INLINE cx_sets cx_numbers_look_up(cx_sets numbers, const uint8_t table[16])
{
    for (int lane = 0; lane < CX_SHORT_LANES; lane++)
        numbers[lane] = numbers[lane] < 16 ? table[numbers[lane]] : 0;
    return numbers;
}

#endif

CX_INLINE cx_sets cx_sets_count(cx_sets sets)
{
    return cx_byte_counts(sets) * 0x0101 >> 8;
}

/* The sum of the values. Each of the upper byte's is 8 more than its place there. */
CX_INLINE cx_sets cx_sets_sum(cx_sets sets, int size)
{
    cx_sets upper = size <= 9 ? sets & 0xFF00 : cx_byte_counts(sets) & 0xFF00;
    return (cx_byte_sums(sets) * 0x0101 + (upper << 3)) >> 8;
}

/* Each value v becomes size + 1 - v. */
CX_INLINE cx_sets cx_sets_mirror(cx_sets sets, int size)
{
    cx_sets bytes = cx_bytes_reversed(sets);
    return (bytes << 8 | bytes >> 8) >> (16 - size);
}

/* ---- The propagators ---- */

/* As in a round's report. */
typedef struct cx_failures {
    cx_sets culprits, faults;
} cx_failures;

/* Names `culprit` in the lanes where it has failed, unless something else was first. */
CX_INLINE cx_sets cx_blame(cx_sets culprits, int culprit, cx_sets has_failed)
{
    cx_sets is_first = has_failed & (cx_sets)(culprits == CX_NO_CULPRIT);
    return culprits & (~is_first | (uint16_t)culprit);
}

cx_failures CX_KERNEL(cx_lanes_houses)(const cx_lane_program *program, cx_sets *cells,
                                       cx_sets *scratch, unsigned round);
void CX_KERNEL(cx_lanes_sum)(const cx_lane_rule *rule, cx_sets *cells, int size);
void CX_KERNEL(cx_lanes_combinations)(const cx_lane_rule *rule, cx_sets *cells);
void CX_KERNEL(cx_lanes_cardinality)(const cx_lane_rule *rule, cx_sets *cells, int size);
void CX_KERNEL(cx_lanes_narrow)(const cx_lane_rule *rule, cx_sets *cells, cx_sets *scratch,
                                int size);

#endif
