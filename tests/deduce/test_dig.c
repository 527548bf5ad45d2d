/* Digging, where a puzzle counts as unique while it has a clue from each of some random sets. */
#include "support/testing.h"

#include "base/bits.h"
#include "deduce/dig.h"

enum {
    CLUES = 25,
    SETS = 8,
    PUZZLES = 12,
};

typedef struct set_puzzle {
    cx_dig dig;
    uint16_t order[CLUES];
    uint64_t clues, sets[SETS];
    int asked;
} set_puzzle;

static bool is_unique(const set_puzzle *puzzle, uint64_t clues)
{
    for (int set = 0; set < SETS; set++)
        if (!(clues & puzzle->sets[set]))
            return false;
    return true;
}

/* A clue that is in no set needs no test. */
static bool remove_clue(cx_dig *dig, int clue)
{
    set_puzzle *puzzle = (set_puzzle *)dig;
    uint64_t useful = 0;
    assert_true(puzzle->clues & cx_bit(clue));
    puzzle->clues ^= cx_bit(clue);
    for (int set = 0; set < SETS; set++)
        useful |= puzzle->sets[set];
    return useful & cx_bit(clue);
}

static void restore_clue(cx_dig *dig, int clue)
{
    assert_false(((set_puzzle *)dig)->clues & cx_bit(clue));
    ((set_puzzle *)dig)->clues ^= cx_bit(clue);
}

/* Until a puzzle is finished, every wave asks about it once. */
static bool run_wave(void *owner, cx_dig *const *digs, size_t count)
{
    int *waves = owner;
    ++*waves;
    for (size_t i = 0; i < count; i++) {
        set_puzzle *puzzle = (set_puzzle *)digs[i];
        assert_int_equal(++puzzle->asked, *waves);
        digs[i]->needed = !is_unique(puzzle, puzzle->clues);
    }
    return true;
}

static void dig_side_by_side(const uint16_t *images, cx_random *random)
{
    set_puzzle puzzles[PUZZLES];
    cx_dig *digs[PUZZLES];
    for (int i = 0; i < PUZZLES; i++) {
        puzzles[i] = (set_puzzle){{CLUES, puzzles[i].order, .images = images},
                                  .clues = cx_bits_below(CLUES)};
        for (int member = 0; member < 3 * SETS; member++)
            puzzles[i].sets[member % SETS] |= cx_bit((int)cx_random_below(random, CLUES));
        cx_dig_shuffle(digs[i] = &puzzles[i].dig, random);
    }
    int waves = 0;
    assert_true(
        cx_dig_all(&(cx_digger){remove_clue, restore_clue, run_wave}, &waves, digs, PUZZLES));
    for (const set_puzzle *puzzle = puzzles; puzzle < puzzles + PUZZLES; puzzle++) {
        assert_true(is_unique(puzzle, puzzle->clues));
        for (uint64_t rest = puzzle->clues; rest; rest &= rest - 1) {
            int clue = cx_bits_first(rest);
            uint64_t pair = cx_bit(clue) | cx_bit(images ? images[clue] : clue);
            assert_int_equal(puzzle->clues & pair, pair);
            assert_false(is_unique(puzzle, puzzle->clues & ~pair));
        }
    }
}

static void test_what_is_left_is_unique_minimal_and_symmetric(void **state)
{
    (void)state;
    cx_random random = cx_random_start(1, 0);
    uint16_t half_turn[CLUES];
    for (int clue = 0; clue < CLUES; clue++)
        half_turn[clue] = (uint16_t)(CLUES - 1 - clue);
    for (int round = 0; round < 20; round++)
        dig_side_by_side(round % 2 ? half_turn : NULL, &random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_what_is_left_is_unique_minimal_and_symmetric)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
