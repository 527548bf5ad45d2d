/* Positions come from users' files, so any at all must be safe to search. */
#include "base/bits.h"
#include "base/random.h"
#include "support/testing.h"

enum {
    MOST_DECISIONS = 8,
    DAMAGED_POSITIONS = 12,
};

static uint64_t count_at(test_bench *bench, const cx_puzzle *puzzle, cx_position position,
                         uint64_t limit)
{
    cx_search search = {.puzzle = puzzle};
    puzzle->kind->solve(&(cx_goal){.limit = limit, .keep = 2, .position = position}, &search, 1,
                        &bench->context);
    assert_int_equal(search.outcome, CX_EXHAUSTED);
    return search.count;
}

/* The position is the first `count` of `decisions`, which has room for more. */
static uint64_t count_and_split(test_bench *bench, const cx_puzzle *puzzle, cx_decision *decisions,
                                size_t count, size_t depth)
{
    cx_position position = {decisions, count};
    uint64_t whole = count_at(bench, puzzle, position, CX_NO_LIMIT);
    assert_int_equal(count_at(bench, puzzle, position, whole + 1), whole);
    cx_decision branch;
    assert_true(puzzle->kind->branch(puzzle, position, &branch, &bench->context));
    if (branch.values == 0 || depth == 0)
        return whole;
    assert_true(cx_bits_several(branch.values));
    uint64_t parts = 0;
    for (uint64_t rest = branch.values; rest; rest &= rest - 1) {
        decisions[count] = (cx_decision){branch.variable, rest & -rest};
        parts += count_and_split(bench, puzzle, decisions, count + 1, depth - 1);
    }
    assert_int_equal(parts, whole);
    return whole;
}

static cx_decision damaged_decision(cx_random *random)
{
    static const uint32_t far[] = {64, 10000, INT32_MAX, UINT32_MAX};
    uint32_t variable = cx_random_below(random, 20);
    const uint64_t sets[] = {0, UINT64_MAX, cx_bit(63), cx_bit((int)cx_random_below(random, 12)),
                             cx_scramble(cx_random_below(random, UINT32_MAX))};
    size_t pick = cx_random_below(random, 8);
    return (cx_decision){variable < CX_COUNT_OF(far) ? far[variable] : variable - CX_COUNT_OF(far),
                         sets[CX_MIN(pick, CX_COUNT_OF(sets) - 1)]};
}

uint64_t test_positions(test_bench *bench, const cx_puzzle *puzzle, size_t depth, uint64_t seed)
{
    cx_decision decisions[MOST_DECISIONS];
    assert_true(depth <= MOST_DECISIONS);
    uint64_t whole = count_and_split(bench, puzzle, decisions, 0, depth);
    cx_random random = cx_random_start(seed, 0);
    for (size_t round = 0; round < DAMAGED_POSITIONS; round++) {
        size_t count = 1 + round % 3;
        for (size_t i = 0; i < count; i++)
            decisions[i] = damaged_decision(&random);
        assert_true(count_and_split(bench, puzzle, decisions, count, 1) <= whole);
    }
    return whole;
}
