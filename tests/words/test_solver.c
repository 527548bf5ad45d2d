/* The word solver against plain backtracking, on random problems of every shape. */
#include "support/testing.h"

#include "base/bits.h"
#include "search/words/beam.h"

enum {
    MOST_SLOTS = 80,
    MOST_CELLS = 512,
    MOST_POOLS = 2,
};

typedef struct sample {
    cx_arena arena;
    cx_random random;
    cx_word_problem problem;
    cx_word_pool pools[MOST_POOLS];
    cx_word_slot slots[MOST_SLOTS];
    uint64_t cell_letters[MOST_CELLS];
    uint8_t alphabet[CX_MAX_LETTERS]; /* the codes in use */
    uint32_t letters_used;
} sample;

/* A set of fills, whatever their order. */
typedef struct tally {
    uint64_t count, checksum;
} tally;

static uint32_t below(sample *test, uint32_t bound)
{
    return cx_random_below(&test->random, bound);
}

static void start_sample(sample *test, uint64_t seed, int letter_count, uint32_t letters_used)
{
    *test = (sample){.random = cx_random_start(seed, 0), .letters_used = letters_used};
    test->problem = (cx_word_problem){.letter_count = letter_count,
                                      .cell_letters = test->cell_letters,
                                      .slots = test->slots,
                                      .pools = test->pools};
    memset(test->cell_letters, 0xFF, sizeof test->cell_letters);
    for (int letter = 0; letter < letter_count; letter++)
        test->alphabet[letter] = (uint8_t)letter;
    cx_shuffle(&test->random, test->alphabet, (size_t)letter_count, 1);
}

static void index_pool(sample *test, cx_word_pool *pool)
{
    size_t blocks = cx_bitset_words(pool->count);
    size_t letter_count = (size_t)test->problem.letter_count;
    uint64_t *index = CX_NEW(&test->arena, uint64_t, (size_t)pool->length * letter_count * blocks);
    for (uint32_t word = 0; word < pool->count; word++)
        for (size_t at = 0; at < (size_t)pool->length; at++)
            cx_bitset_add(index + (at * letter_count + cx_pool_word(pool, word)[at]) * blocks,
                          word);
    pool->index = index;
}

/* Makes `tries` random words, and keeps the distinct ones. */
static cx_word_pool *add_pool(sample *test, int length, uint32_t tries)
{
    size_t size = (size_t)length;
    uint8_t *letters = CX_NEW(&test->arena, uint8_t, tries * size + CX_WORDS_PADDING);
    uint8_t *scores = CX_NEW(&test->arena, uint8_t, tries);
    uint32_t count = 0;
    for (uint32_t i = 0; i < tries; i++) {
        uint8_t *word = letters + count * size;
        for (size_t at = 0; at < size; at++)
            word[at] = test->alphabet[below(test, test->letters_used)];
        uint32_t same = 0;
        while (memcmp(letters + same * size, word, size) != 0)
            same++;
        scores[count] = (uint8_t)(100 - 100 * i / tries);
        count += same == count;
    }
    cx_word_pool *pool = &test->pools[test->problem.pool_count++];
    *pool = (cx_word_pool){.length = length, .count = count, .letters = letters, .scores = scores};
    index_pool(test, pool);
    return pool;
}

static uint32_t *add_slot(sample *test, uint32_t pool)
{
    uint32_t *cells = CX_NEW(&test->arena, uint32_t, (size_t)test->pools[pool].length);
    test->slots[test->problem.slot_count++] = (cx_word_slot){pool, cells};
    return cells;
}

/* Slots that share cells anyhow: `joins` of their letters fall on a cell that is in use. */
static void add_tangle(sample *test, uint32_t slots, uint32_t joins)
{
    cx_word_problem *problem = &test->problem;
    for (uint32_t slot = 0; slot < slots; slot++) {
        uint32_t pool = below(test, problem->pool_count);
        uint32_t length = (uint32_t)test->pools[pool].length;
        uint32_t *cells = add_slot(test, pool);
        for (uint32_t at = 0; at < length; at++)
            cells[at] = problem->cell_count > 0 && below(test, length) < joins
                            ? below(test, problem->cell_count)
                            : problem->cell_count++;
    }
}

/* ---- The reference ---- */

static bool share_too_much(const cx_word_problem *problem, const uint32_t *words, uint32_t a,
                           uint32_t b)
{
    const cx_word_pool *left = cx_slot_pool(problem, a);
    const cx_word_pool *right = cx_slot_pool(problem, b);
    int size = problem->max_shared + 1;
    for (int i = 0; problem->max_shared > 0 && i + size <= left->length; i++)
        for (int j = 0; j + size <= right->length; j++)
            if (memcmp(cx_pool_word(left, words[a]) + i, cx_pool_word(right, words[b]) + j,
                       (size_t)size) == 0)
                return true;
    return false;
}

/* Whether the word in `slot` goes with those before it. Writes it into `cells`. */
static bool goes_with_earlier(const cx_word_problem *problem, const uint32_t *words, uint32_t slot,
                              uint8_t *cells)
{
    const cx_word_pool *pool = cx_slot_pool(problem, slot);
    for (int at = 0; at < pool->length; at++) {
        uint32_t cell = problem->slots[slot].cells[at];
        uint8_t letter = cx_pool_word(pool, words[slot])[at];
        if ((cells[cell] != CX_GAP && cells[cell] != letter) ||
            !(problem->cell_letters[cell] & cx_bit(letter)))
            return false;
        cells[cell] = letter;
    }
    uint32_t uses = 1;
    for (uint32_t other = 0; other < slot; other++) {
        uses += cx_slot_pool(problem, other) == pool && words[other] == words[slot];
        if (share_too_much(problem, words, other, slot))
            return false;
    }
    return !(pool->banned && cx_bitset_has(pool->banned, words[slot])) &&
           (problem->repeats || uses <= (pool->copies ? pool->copies[words[slot]] : 1));
}

static void add_to_tally(tally *fills, const uint32_t *words, uint32_t count)
{
    fills->count++;
    fills->checksum += cx_hash((cx_span){(const char *)words, count * sizeof *words});
}

static void backtrack(const cx_word_problem *problem, uint32_t slot, uint32_t *words,
                      const uint8_t *cells, tally *fills)
{
    if (slot == problem->slot_count) {
        add_to_tally(fills, words, slot);
        return;
    }
    for (words[slot] = 0; words[slot] < cx_slot_pool(problem, slot)->count; words[slot]++) {
        uint8_t next[MOST_CELLS];
        memcpy(next, cells, problem->cell_count);
        if (goes_with_earlier(problem, words, slot, next))
            backtrack(problem, slot + 1, words, next, fills);
    }
}

static tally reference_fills(const cx_word_problem *problem)
{
    uint32_t words[MOST_SLOTS];
    uint8_t cells[MOST_CELLS];
    tally fills = {0};
    memset(cells, CX_GAP, sizeof cells);
    backtrack(problem, 0, words, cells, &fills);
    return fills;
}

/* ---- The solver ---- */

static void take_fill(const cx_word_solver *solver, tally *fills)
{
    const cx_word_problem *problem = cx_words_problem(solver);
    uint32_t words[MOST_SLOTS];
    uint8_t cells[MOST_CELLS];
    memset(cells, CX_GAP, sizeof cells);
    for (uint32_t slot = 0; slot < problem->slot_count; slot++) {
        assert_int_equal(cx_words_count(solver, slot), 1);
        words[slot] = cx_words_first(solver, slot);
        assert_true(goes_with_earlier(problem, words, slot, cells));
    }
    add_to_tally(fills, words, problem->slot_count);
}

/* In slices of work, since a search must go on from wherever it was stopped. */
static void take_fills(cx_word_solver *solver, cx_word_search search, tally *fills)
{
    cx_budget whole = cx_budget_start(NULL);
    cx_words_begin(&search, solver);
    for (cx_outcome outcome = CX_STOPPED; outcome != CX_EXHAUSTED;) {
        cx_budget slice = cx_budget_within(&whole, 300);
        outcome = cx_words_next(&search, &slice);
        assert_int_not_equal(outcome, CX_FAILED);
        if (outcome == CX_ENOUGH)
            take_fill(solver, fills);
    }
    cx_words_end(&search);
}

static void take_fills_by_position(cx_word_solver *solver, int depth, tally *fills)
{
    cx_decision branch = depth > 0 ? cx_words_branch(solver, NULL) : (cx_decision){0, 0};
    if (branch.values == 0)
        take_fills(solver, (cx_word_search){0}, fills);
    for (uint64_t rest = branch.values; rest; rest &= rest - 1) {
        cx_words_open_scope(solver);
        cx_words_go_to(solver, (cx_position){&(cx_decision){branch.variable, rest & -rest}, 1});
        take_fills_by_position(solver, depth - 1, fills);
        cx_words_close_scope(solver);
    }
}

static bool choose_first_word(cx_word_order *order, const cx_word_solver *solver,
                              const cx_word_choice *last, cx_word_choice *choice)
{
    (void)order;
    for (uint32_t slot = last ? last->where : 0; slot < cx_words_problem(solver)->slot_count;
         slot++) {
        *choice = (cx_word_choice){true, slot, cx_words_first(solver, slot)};
        if (cx_words_count(solver, slot) > 1)
            return true;
    }
    return false;
}

/* The beam finds a fill if and only if there is one. Returns its work. */
static uint64_t check_beam(const sample *test, bool has_fill, cx_cpu cpu)
{
    cx_arena arena = {0};
    cx_word_solver *solver = cx_words_new(&test->problem, cpu, &arena);
    cx_word_beam *beam = cx_beam_new(solver, (cx_word_search){.greed = 15, .standard = 70});
    cx_budget whole = cx_budget_start(NULL);
    cx_outcome outcome = CX_STOPPED;
    for (uint64_t nodes = 0; outcome == CX_STOPPED;) {
        cx_budget slice = cx_budget_within(&whole, 300);
        outcome = cx_beam_run(beam, &slice, &nodes);
    }
    assert_int_equal(outcome, has_fill ? CX_ENOUGH : CX_EXHAUSTED);

    cx_word_problem solved = test->problem;
    uint64_t *letters = CX_NEW(&arena, uint64_t, (size_t)solved.cell_count + 1);
    for (uint32_t cell = 0; cell < solved.cell_count; cell++)
        letters[cell] = cx_words_letters(solver, cell);
    solved.cell_letters = letters;
    if (has_fill)
        assert_int_equal(reference_fills(&solved).count, 1);
    cx_arena_free(&arena);
    return whole.work;
}

/* Holds every way of searching, on one solver, to the same fills. Returns their number. */
static uint64_t check_searches(const sample *test, tally expected, cx_cpu cpu)
{
    cx_arena arena = {0};
    cx_word_solver *solver = cx_words_new(&test->problem, cpu, &arena);
    tally found[4] = {{0}};
    cx_word_search good = {
        .restarts = true, .seed = test->random.state, .greed = 90, .standard = 70};
    take_fills(solver, good, &found[0]);
    take_fills(solver, (cx_word_search){0}, &found[1]);
    take_fills(solver, (cx_word_search){.order = &(cx_word_order){choose_first_word}}, &found[2]);
    take_fills_by_position(solver, 2, &found[3]);
    for (size_t i = 0; i < CX_COUNT_OF(found); i++) {
        assert_int_equal(found[i].count, expected.count);
        assert_int_equal(found[i].checksum, expected.checksum);
    }
    cx_arena_free(&arena);
    check_beam(test, expected.count > 0, cpu);
    return expected.count;
}

static uint64_t check_sample(sample *test)
{
    cx_cpu cpu = (cx_cpu)below(test, (uint32_t)cx_cpu_detect() + 1);
    uint64_t count = check_searches(test, reference_fills(&test->problem), cpu);
    cx_arena_free(&test->arena);
    return count;
}

static void vary_pool(sample *test, cx_word_pool *pool)
{
    uint32_t *copies = CX_NEW(&test->arena, uint32_t, pool->count);
    uint64_t *banned = CX_NEW(&test->arena, uint64_t, cx_bitset_words(pool->count));
    for (uint32_t word = 0; word < pool->count; word++) {
        copies[word] = below(test, 4);
        if (below(test, 8) == 0)
            cx_bitset_add(banned, word);
    }
    pool->copies = below(test, 3) == 0 ? copies : NULL;
    pool->banned = below(test, 3) == 0 ? banned : NULL;
    pool->index = below(test, 3) == 0 ? NULL : pool->index;
    pool->scores = below(test, 3) == 0 ? NULL : pool->scores;
}

static void test_small_tangles(void **state)
{
    (void)state;
    int with_fills = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        sample test;
        start_sample(&test, seed, seed % 2 ? 64 : 5, 3);
        for (int i = 0; i < MOST_POOLS; i++)
            vary_pool(&test, add_pool(&test, 1 + 2 * i + (int)below(&test, 2), below(&test, 16)));
        add_tangle(&test, below(&test, 6), 1 + below(&test, 2));
        test.cell_letters[below(&test, 12)] = cx_random_next(&test.random);
        test.problem.repeats = below(&test, 4) == 0;
        test.problem.max_shared = below(&test, 4) == 0 ? 1 + (int)below(&test, 2) : 0;
        with_fills += check_sample(&test) > 0;
    }
    assert_in_range(with_fills, 75, 275);
}

static void test_long_words(void **state)
{
    (void)state;
    uint64_t fills = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        sample test;
        start_sample(&test, seed, seed % 2 ? 64 : 26, 3);
        add_pool(&test, CX_MAX_WORD_LENGTH - (int)seed * 10, 12);
        add_tangle(&test, 3, 2);
        fills += check_sample(&test);
    }
    assert_true(fills > 0);
}

static void test_pools_large_enough_for_bitsets(void **state)
{
    (void)state;
    uint64_t fills = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        sample test;
        start_sample(&test, seed, seed % 2 ? 64 : 12, 10);
        vary_pool(&test, add_pool(&test, 4, seed < 2 ? 1800 : 700));
        for (uint32_t slot = 0; slot < 3; slot++) {
            uint32_t *cells = add_slot(&test, 0);
            for (uint32_t at = 0; at < 4; at++)
                cells[at] = (at + slot) % 4;
        }
        test.problem.cell_count = 4;
        fills += check_sample(&test);
    }
    assert_true(fills > 0);
}

/* A strip of squares, each joined to the next by a corner: hard enough to restart, and long. */
static void add_chain(sample *test, uint32_t squares)
{
    enum {
        SIDE = 4
    };
    for (uint32_t first = 0; squares-- > 0; first += SIDE * SIDE - 1) {
        for (uint32_t line = 0; line < SIDE; line++) {
            uint32_t *across = add_slot(test, 0);
            uint32_t *down = add_slot(test, 0);
            for (uint32_t at = 0; at < SIDE; at++) {
                across[at] = first + line * SIDE + at;
                down[at] = first + at * SIDE + line;
            }
        }
        test->problem.cell_count = first + SIDE * SIDE;
    }
}

/* Too large for the reference, so the search without restarts stands in for it. */
static void test_restarts_lose_no_fill(void **state)
{
    (void)state;
    uint64_t fills = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        sample test;
        start_sample(&test, seed, 8, 8);
        add_pool(&test, 4, 88);
        add_chain(&test, 2);
        test.problem.repeats = true;
        cx_word_solver *solver = cx_words_new(&test.problem, cx_cpu_detect(), &test.arena);
        tally plain = {0};
        tally restarted = {0};
        take_fills(solver, (cx_word_search){.restarts = true, .seed = seed, .standard = 90},
                   &restarted);
        take_fills(solver, (cx_word_search){0}, &plain);
        assert_memory_equal(&plain, &restarted, sizeof plain);
        check_beam(&test, plain.count > 0, cx_cpu_detect());
        fills += plain.count;
        cx_arena_free(&test.arena);
    }
    assert_true(fills > 0);
}

static void test_every_path_does_the_same_work(void **state)
{
    (void)state;
    sample test;
    start_sample(&test, 1, 40, 14);
    add_pool(&test, 4, 900);
    add_chain(&test, 5);
    tally first = {0};
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        cx_word_solver *solver = cx_words_new(&test.problem, cpu, &test.arena);
        cx_word_search search = {.restarts = true, .seed = 7, .greed = 90, .standard = 50};
        cx_budget budget = cx_budget_start(NULL);
        cx_words_begin(&search, solver);
        assert_int_equal(cx_words_next(&search, &budget), CX_ENOUGH);
        tally found = {budget.work, check_beam(&test, true, cpu)};
        take_fill(solver, &found);
        first = cpu == CX_CPU_SCALAR ? found : first;
        assert_memory_equal(&found, &first, sizeof first);
    }
    cx_arena_free(&test.arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_small_tangles),
        cmocka_unit_test(test_long_words),
        cmocka_unit_test(test_pools_large_enough_for_bitsets),
        cmocka_unit_test(test_restarts_lose_no_fill),
        cmocka_unit_test(test_every_path_does_the_same_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
