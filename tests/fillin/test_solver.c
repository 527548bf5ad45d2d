/* The solver, the explainer and the checker against a brute force, on small random fill-ins. */
#include <stdio.h>

#include "base/bits.h"
#include "kinds/fillin/fillin.h"
#include "kinds/fillin/model/model.h"
#include "search/words/solver.h"
#include "support/testing.h"

enum {
    MOST_CELLS = 12
};

static char random_letter(cx_random *random, uint32_t letters)
{
    return (char)('A' + cx_random_below(random, letters));
}

/* Now and then a letter is changed, which mostly leaves no solution. */
static void write_word(const char *cells, const int *spots, int length, cx_random *random,
                       cx_buffer *text)
{
    for (int position = 0; position < length; position++)
        cx_buffer_char(text, cx_random_below(random, 60) ? cells[spots[position]] : 'A');
    cx_buffer_char(text, '\n');
}

static void write_runs(const char *cells, int first, int step, int count, cx_random *random,
                       cx_buffer *text)
{
    int spots[MOST_CELLS], length = 0;
    for (int index = 0; index <= count; index++) {
        if (index < count && cells[first + index * step] != '#') {
            spots[length++] = first + index * step;
            continue;
        }
        if (length > 1)
            write_word(cells, spots, length, random, text);
        length = 0;
    }
}

static void write_random_grid(cx_random *random, uint32_t letters, cx_buffer *text)
{
    enum {
        WIDTH = 4,
        HEIGHT = 3
    };
    char cells[WIDTH * HEIGHT];
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
        bool is_block = cell > 1 && cx_random_below(random, 4) == 0;
        cells[cell] = is_block ? '#' : random_letter(random, letters);
        cx_buffer_char(text, is_block || cx_random_below(random, 12) == 0 ? cells[cell] : '.');
        cx_buffer_text(text, cell % WIDTH == WIDTH - 1 ? "\n" : "");
    }
    cx_buffer_char(text, '\n');
    for (int row = 0; row < HEIGHT; row++)
        write_runs(cells, row * WIDTH, 1, WIDTH, random, text);
    for (int column = 0; column < WIDTH; column++)
        write_runs(cells, column, WIDTH, HEIGHT, random, text);
}

/* Slots over a few cells at random, so that a cell may lie in many slots, or twice in one. */
static void write_random_rules(cx_random *random, uint32_t letters, cx_buffer *text)
{
    enum {
        SLOTS = 6,
        CELLS = 9,
        LONGEST = 3
    };
    char cells[CELLS], names[CELLS][16] = {{0}};
    int spots[SLOTS][LONGEST], lengths[SLOTS];
    for (int cell = 0; cell < CELLS; cell++)
        cells[cell] = random_letter(random, letters);
    for (int slot = 0; slot < SLOTS; slot++) {
        lengths[slot] = 2 + (int)cx_random_below(random, LONGEST - 1);
        cx_buffer_printf(text, "lengths: %c%d=%d\n", "HV"[slot % 2], slot + 1, lengths[slot]);
        for (int position = 0; position < lengths[slot]; position++) {
            spots[slot][position] = (int)cx_random_below(random, CELLS);
            char *name = names[spots[slot][position]];
            if (name[0])
                cx_buffer_printf(text, "%s,%c%d(%d)\n", name, "HV"[slot % 2], slot + 1,
                                 position + 1);
            snprintf(name, sizeof names[0], "%c%c(%c)", "HV"[slot % 2], '1' + slot, '1' + position);
        }
    }
    cx_buffer_char(text, '\n');
    for (int slot = 0; slot < SLOTS; slot++)
        write_word(cells, spots[slot], lengths[slot], random, text);
}

static bool spells_the_list(const cx_fillin *fillin, const cx_char *letters)
{
    bool used[2 * MOST_CELLS] = {0};
    for (uint32_t index = 0; index < fillin->given_count; index++)
        if (letters[fillin->givens[index].cell] != fillin->givens[index].letter)
            return false;
    for (const cx_fillin_slot *slot = fillin->slots; slot < fillin->slots + fillin->slot_count;
         slot++) {
        bool found = false;
        for (uint32_t word = 0; !found && word < fillin->word_count; word++) {
            found = !used[word] && fillin->words[word].length == slot->length;
            for (int position = 0; found && position < slot->length; position++)
                found = fillin->words[word].letters[position] == letters[slot->cells[position]];
            used[word] |= found;
        }
        if (!found)
            return false;
    }
    return true;
}

/* Counts through every way to letter the cells, like an odometer. */
static uint64_t count_by_brute_force(const cx_fillin *fillin, uint32_t alphabet, cx_arena *arena)
{
    cx_char *letters = cx_fillin_start_letters(fillin, arena);
    uint32_t cells[MOST_CELLS] = {0}, count = 0;
    for (uint32_t cell = 0; cell < fillin->cell_count; cell++) {
        if (fillin->homes[cell].slot != CX_FILLIN_NO_SLOT) {
            cells[count++] = cell;
            letters[cell] = 'A';
        }
    }
    uint64_t solutions = 0;
    for (uint32_t carry = 0; carry < count;) {
        solutions += spells_the_list(fillin, letters);
        for (carry = 0; carry < count && ++letters[cells[carry]] == 'A' + alphabet; carry++)
            letters[cells[carry]] = 'A';
    }
    return solutions;
}

static void expect_solution_to_pass(test_bench *bench, const cx_puzzle *puzzle)
{
    cx_search search = test_solve(bench, puzzle, 2);
    assert_true(spells_the_list(cx_as_fillin(puzzle), search.solutions[0]));
    cx_buffer attempt = {0};
    puzzle->kind->write_solution(puzzle, search.solutions[0], &attempt);
    cx_judgement found;
    assert_true(cx_check(puzzle, cx_lines_of(cx_buffer_view(&attempt)), &found, &bench->context));
    assert_int_equal(found.status, CRUXEL_CORRECT);
    cx_buffer_free(&attempt);
}

/* Sound deductions get to the end exactly when there is one solution. */
static void expect_explanation(test_bench *bench, const cx_puzzle *puzzle, uint64_t count)
{
    cx_explanation found;
    assert_true(cx_explain(puzzle, &found, &bench->context));
    assert_int_equal(found.status, count == 0   ? CRUXEL_NONE
                                   : count == 1 ? CRUXEL_OK
                                                : CRUXEL_MULTIPLE);
}

static uint64_t try_puzzle(const char *text, uint32_t letters)
{
    static const char *const orders[] = {"given", "fewest", "crossings", "adjacent", "auto"};
    test_bench bench;
    test_open(&bench);
    const cx_puzzle *puzzle = test_parse(&bench, &cx_fillin_kind, text);
    uint64_t count = count_by_brute_force(cx_as_fillin(puzzle), letters, &bench.arena);
    for (size_t order = 0; order < CX_COUNT_OF(orders); order++) {
        test_set(&bench, "order", orders[order]);
        assert_int_equal(test_solve(&bench, puzzle, CX_NO_LIMIT).count, count);
        assert_int_equal(test_solve(&bench, puzzle, 1000).count, count);
    }
    assert_int_equal(test_positions(&bench, puzzle, 3, count), count);
    if (count > 0)
        expect_solution_to_pass(&bench, puzzle);
    expect_explanation(&bench, puzzle, count);

    cx_buffer written = {0};
    puzzle->kind->write(puzzle, &written);
    const cx_puzzle *again = test_parse(&bench, &cx_fillin_kind, cx_buffer_string(&written));
    assert_int_equal(test_solve(&bench, again, CX_NO_LIMIT).count, count);
    cx_buffer_free(&written);
    test_close(&bench);
    return count;
}

static void try_many(void (*write)(cx_random *, uint32_t, cx_buffer *))
{
    int seen[3] = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        cx_random random = cx_random_start(seed, 0);
        uint32_t letters = seed % 10 == 0 ? 3 : 2;
        cx_buffer text = {0};
        write(&random, letters, &text);
        uint64_t count = try_puzzle(cx_buffer_string(&text), letters);
        seen[CX_MIN(count, 2)]++;
        cx_buffer_free(&text);
    }
    assert_true(seen[0] > 5 && seen[1] > 5 && seen[2] > 5);
}

static void grids_agree_with_brute_force(void **state)
{
    (void)state;
    try_many(write_random_grid);
}

static void rules_agree_with_brute_force(void **state)
{
    (void)state;
    try_many(write_random_rules);
}

/* In a ring of slots, each with two words, one choice settles them all; words lie past 64. */
static void matching_sees_what_crossings_cannot(void **state)
{
    (void)state;
    enum {
        WORDS = 100,
        RING = 90
    };
    uint8_t letters[2 * WORDS + CX_WORDS_PADDING] = {0};
    uint32_t cells[2 * WORDS], copies[WORDS];
    cx_word_slot slots[WORDS];
    for (size_t word = 0; word < WORDS; word++) {
        letters[2 * word] = word / 10;
        letters[2 * word + 1] = word % 10;
        cells[2 * word] = 2 * word;
        cells[2 * word + 1] = 2 * word + 1;
        copies[word] = 1;
        slots[word] = (cx_word_slot){0, &cells[2 * word]};
    }
    cx_word_pool pool = {.length = 2, .count = WORDS, .letters = letters, .copies = copies};
    cx_word_problem problem = {
        10, 2 * WORDS, WORDS, 1, .slots = slots, .pools = &pool, .is_closed = true};
    cx_arena arena = {0};
    cx_word_solver *solver = cx_words_new(&problem, cx_cpu_detect(), &arena);
    for (uint32_t slot = 0; slot < RING; slot++) {
        uint64_t pair[2] = {0};
        cx_bitset_add(pair, slot);
        cx_bitset_add(pair, (slot + 1) % RING);
        assert_true(cx_words_keep(solver, slot, pair));
    }
    assert_true(cx_words_propagate(solver));
    for (uint32_t slot = 0; slot < WORDS; slot++)
        assert_int_equal(cx_words_count(solver, slot), slot < RING ? 2 : WORDS - RING);

    /* Every slot still has a word, but one word has no slot. */
    for (uint32_t slot = RING; slot < WORDS; slot++)
        assert_true(cx_words_remove(solver, slot, WORDS - 1));
    assert_false(cx_words_propagate(solver));
    cx_arena_free(&arena);
}

/* Three given digits leave a slot ten of the 10,000 words, and every other slot has a fourth. */
static void a_long_propagation_stops_with_its_budget_and_goes_on(void **state)
{
    (void)state;
    enum {
        WORDS = 10000,
        LENGTH = 4,
        CELLS = WORDS * LENGTH
    };
    cx_arena arena = {0};
    uint8_t *letters = CX_NEW(&arena, uint8_t, CELLS + CX_WORDS_PADDING);
    uint32_t *copies = CX_NEW(&arena, uint32_t, WORDS), *cells = CX_NEW(&arena, uint32_t, CELLS);
    uint64_t *allowed = CX_NEW(&arena, uint64_t, CELLS);
    cx_word_slot *slots = CX_NEW(&arena, cx_word_slot, WORDS);
    for (uint32_t word = 0; word < WORDS; word++) {
        copies[word] = 1;
        slots[word].cells = cells + (size_t)word * LENGTH;
        for (uint32_t at = 0, rest = word; at < LENGTH; at++, rest /= 10) {
            uint32_t cell = word * LENGTH + at;
            cells[cell] = cell;
            letters[cell] = (uint8_t)(rest % 10);
            allowed[cell] = at == 0 ? UINT64_MAX : cx_bit(letters[cell]);
        }
    }
    cx_words words = {LENGTH, WORDS, .letters = letters};
    assert_true(cx_words_index(&words, 10, &arena));
    cx_word_pool pool = {LENGTH, WORDS, letters, .copies = copies, .index = words.index};
    cx_word_problem problem = {10, CELLS, WORDS, 1, allowed, slots, &pool, .is_closed = true};
    cx_word_solver *solver = cx_words_new(&problem, cx_cpu_detect(), &arena);
    for (uint32_t slot = 0; slot < WORDS; slot += 2)
        cx_words_restrict(solver, slot * LENGTH, cx_bit((int)(slot % 10)));

    cx_budget budget = cx_budget_start(&(cx_limits){.work = 1});
    assert_true(cx_words_propagate_within(solver, &budget) && budget.stopped);
    uint32_t untouched = 0;
    for (uint32_t slot = 0; slot < WORDS; slot++)
        untouched += cx_words_count(solver, slot) == WORDS;
    assert_true(untouched > 0);
    assert_true(cx_words_propagate(solver));
    for (uint32_t slot = 0; slot < WORDS; slot++)
        assert_int_equal(cx_words_count(solver, slot), slot % 2 == 0 ? 1 : 5);
    cx_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_agree_with_brute_force),
        cmocka_unit_test(rules_agree_with_brute_force),
        cmocka_unit_test(matching_sees_what_crossings_cannot),
        cmocka_unit_test(a_long_propagation_stops_with_its_budget_and_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
