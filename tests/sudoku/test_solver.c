/* Every size and variant, on seeded puzzles, against the oracle. */
#include "support/testing.h"

#include "digits/check.h"
#include "kinds/digit_search.h"
#include "kinds/sudoku/sudoku.h"
#include "sudoku/oracle.h"

enum {
    MAX_CELLS = CX_BOARD_MAX_CELLS,
    MAX_CAGE = 6,
    MAX_THERMOS = 8,
};

typedef struct recipe {
    int size;
    const char *rules;
    int blanks; /* at most */
    bool tall_boxes, jigsaw, killer, thermo;
} recipe;

typedef struct sample {
    cx_sudoku sudoku;
    cx_board board, bare; /* with and without its clues */
    uint8_t solution[MAX_CELLS], givens[MAX_CELLS];
    uint16_t regions[MAX_CELLS];
    uint64_t marks[MAX_CELLS];
    cx_constraint cages[MAX_CELLS];
    uint16_t cage_cells[MAX_CELLS][MAX_CAGE], thermo_cells[MAX_THERMOS][MAX_CAGE];
    cx_arena *arena;
} sample;

static int below(cx_random *random, int bound)
{
    return (int)cx_random_below(random, (uint32_t)bound);
}

static cx_search search_domains(test_bench *bench, const cx_sudoku *sudoku, cx_goal goal,
                                uint64_t seed)
{
    cx_search search = {.puzzle = &sudoku->base};
    cx_budget budget = cx_budget_start(NULL);
    cx_digits_search(&sudoku->digits, &goal, &search, seed, &budget, &bench->context);
    return search;
}

/* ---- Making puzzles ---- */

/* Two cells of equal value can trade regions, and the solution stands. */
static void draw_regions(sample *puzzle, cx_random *random)
{
    int cells = cx_board_cells(&puzzle->board);
    for (int cell = 0; cell < cells; cell++)
        puzzle->regions[cell] = (uint16_t)cx_board_region(&puzzle->board, cell);
    for (int tries = 0; tries < 2 * cells; tries++) {
        int one = below(random, cells), other = below(random, cells);
        uint16_t region = puzzle->regions[one];
        if (puzzle->solution[one] == puzzle->solution[other]) {
            puzzle->regions[one] = puzzle->regions[other];
            puzzle->regions[other] = region;
        }
    }
    assert_true(cx_board_set_regions(&puzzle->board, puzzle->regions, puzzle->arena));
}

/* A walk from `cell`. A tidy one keeps out of other cages, as the rule of 45 needs. */
static cx_constraint draw_cage(const sample *puzzle, cx_random *random, int cell, bool *caged,
                               bool tidy, uint16_t *cells)
{
    static const cx_move steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    cx_constraint cage = {&cx_cage_type, .cells = cells};
    uint64_t held = 0;
    for (int tries = below(random, 12); tries >= 0 && cage.cell_count < MAX_CAGE; tries--) {
        if (cell >= 0 && !(tidy && caged[cell]) && !(held >> puzzle->solution[cell] & 1)) {
            held |= cx_bit(puzzle->solution[cell]);
            caged[cell] = true;
            cage.number += puzzle->solution[cell];
            cells[cage.cell_count++] = (uint16_t)cell;
        }
        cell = cx_board_move(&puzzle->board, cells[cage.cell_count - 1], steps[below(random, 4)]);
    }
    return cage;
}

/* Cages may leave gaps, overlap, have no sum or have a wrong one. */
static void draw_cages(sample *puzzle, cx_random *random)
{
    bool caged[MAX_CELLS] = {0}, tidy = below(random, 2);
    int count = 0;
    for (int cell = 0; cell < cx_board_cells(&puzzle->board); cell++) {
        if (caged[cell] || (!tidy && below(random, 3) == 0))
            continue;
        puzzle->cages[count] =
            draw_cage(puzzle, random, cell, caged, tidy, puzzle->cage_cells[count]);
        if (!tidy && below(random, 4) == 0)
            puzzle->cages[count].number = 0;
        count++;
    }
    if (count > 0 && below(random, 6) == 0)
        puzzle->cages[below(random, count)].number++;
    assert_true(
        cx_board_add(&puzzle->board, (cx_constraints){puzzle->cages, count}, puzzle->arena));
}

/* Thermometers may cross and jump, and now and then one falls. */
static void draw_thermos(sample *puzzle, cx_random *random)
{
    cx_constraint thermos[MAX_THERMOS];
    int count = 1 + below(random, MAX_THERMOS);
    for (int number = 0; number < count; number++) {
        uint16_t *cells = puzzle->thermo_cells[number];
        int length = 0;
        for (int tries = 3 + below(random, 12); tries > 0 && length < MAX_CAGE; tries--) {
            int cell = below(random, cx_board_cells(&puzzle->board));
            if (length == 0 || puzzle->solution[cell] > puzzle->solution[cells[length - 1]])
                cells[length++] = (uint16_t)cell;
        }
        if (below(random, 6 * count) == 0)
            cx_shuffle(random, cells, (size_t)length, sizeof *cells);
        thermos[number] = (cx_constraint){&cx_thermo_type, .cell_count = length, .cells = cells};
    }
    assert_true(cx_board_add(&puzzle->board, (cx_constraints){thermos, count}, puzzle->arena));
}

/* Some puzzles get a wrong given, and some pencil marks that may lack the answer. */
static void draw_clues(sample *puzzle, cx_random *random, int blanks)
{
    int size = puzzle->board.size, cells = size * size;
    memcpy(puzzle->givens, puzzle->solution, (size_t)cells);
    memset(puzzle->givens, 0, (size_t)(blanks - below(random, blanks / 4)));
    cx_shuffle(random, puzzle->givens, (size_t)cells, 1);
    for (int cell = 0; cell < cells; cell++) {
        puzzle->givens[cell] = puzzle->givens[cell] ? puzzle->solution[cell] : 0;
        puzzle->marks[cell] = cx_bits_below(size);
        int struck = below(random, size);
        if (struck + 1 != puzzle->solution[cell] || below(random, cells / size) == 0)
            puzzle->marks[cell] ^= cx_bit(struck);
    }
    if (below(random, 6) == 0)
        puzzle->givens[below(random, cells)] = (uint8_t)(1 + below(random, size));
    if (below(random, 4) == 0)
        puzzle->sudoku.digits.marks = puzzle->marks;
}

/* A size with no boxes starts from regions that are its rows. */
static void start_board(sample *puzzle, recipe kind)
{
    cx_board *board = &puzzle->board;
    *board = cx_board_of_size(kind.size);
    if (kind.tall_boxes) {
        board->box_height = board->box_width;
        board->box_width = kind.size / board->box_height;
    }
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        puzzle->regions[cell] = (uint16_t)(cell / kind.size);
    if (board->box_width == 0)
        assert_true(cx_board_set_regions(board, puzzle->regions, puzzle->arena));
    add_rules(board, kind.rules, puzzle->arena);
    memset(puzzle->givens, 0, sizeof puzzle->givens);
    puzzle->sudoku = cx_sudoku_make(board, puzzle->givens);
}

static sample *new_sample(test_bench *bench, recipe kind, cx_random *random)
{
    sample *puzzle = CX_NEW(&bench->arena, sample, 1);
    puzzle->arena = &bench->arena;
    start_board(puzzle, kind);
    cx_search full = search_domains(bench, &puzzle->sudoku, (cx_goal){.limit = 1, .keep = 1},
                                    1 + cx_random_below(random, 1000));
    assert_int_equal(full.count, 1);
    assert_true(oracle_accepts(&puzzle->sudoku, full.solutions[0]));
    memcpy(puzzle->solution, full.solutions[0], (size_t)cx_board_cells(&puzzle->board));
    if (kind.jigsaw)
        draw_regions(puzzle, random);
    puzzle->bare = puzzle->board;
    return puzzle;
}

static void draw_puzzle(sample *puzzle, recipe kind, cx_random *random)
{
    puzzle->sudoku.digits.marks = NULL;
    puzzle->board = puzzle->bare;
    if (kind.thermo)
        draw_thermos(puzzle, random);
    if (kind.killer)
        draw_cages(puzzle, random);
    draw_clues(puzzle, random, kind.blanks);
}

/* ---- Properties ---- */

typedef struct audience {
    const cx_sudoku *sudoku;
    size_t heard;
    uint64_t hashes[64];
} audience;

static bool hear(void *listener, const void *solution, size_t size)
{
    audience *ears = listener;
    assert_true(oracle_accepts(ears->sudoku, solution));
    uint64_t hash = cx_hash((cx_span){solution, size});
    for (size_t i = 0; i < ears->heard; i++)
        assert_true(ears->hashes[i] != hash);
    ears->hashes[ears->heard++] = hash;
    return ears->heard < CX_COUNT_OF(ears->hashes);
}

static uint64_t count_at(test_bench *bench, const cx_sudoku *sudoku, cx_position position)
{
    cx_search search = {.puzzle = &sudoku->base};
    cx_goal goal = {.limit = CX_NO_LIMIT, .position = position};
    cx_sudoku_kind.solve(&goal, &search, 1, &bench->context);
    assert_int_equal(search.outcome, CX_EXHAUSTED);
    return search.count;
}

static uint64_t count_as_written(test_bench *bench, const cx_sudoku *sudoku)
{
    cx_buffer text = {0};
    cx_sudoku_kind.write(&sudoku->base, &text);
    const cx_puzzle *read =
        test_parse(bench, &cx_sudoku_kind, cx_arena_string(&bench->arena, cx_buffer_view(&text)));
    cx_buffer_free(&text);
    return count_at(bench, cx_sudoku_of(read), (cx_position){0});
}

/* `check` passes any part of a solution, and agrees with the oracle when two values trade places.
 */
static void assert_checked_rightly(test_bench *bench, const cx_sudoku *sudoku,
                                   const uint8_t *solution, uint64_t seed)
{
    cx_random random = cx_random_start(seed, 7);
    int size = sudoku->digits.board->size, one = 1 + below(&random, size),
        other = 1 + below(&random, size);
    uint8_t part[MAX_CELLS], traded[MAX_CELLS], blank[MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        part[cell] = below(&random, 2) ? solution[cell] : 0;
        traded[cell] = (uint8_t)(solution[cell] == one     ? other
                                 : solution[cell] == other ? one
                                                           : solution[cell]);
    }
    cx_sudoku bare = cx_sudoku_make(sudoku->digits.board, blank);
    cx_inspection inspection;
    cx_digits_inspect(&sudoku->digits, part, &bench->arena, &inspection);
    assert_false(inspection.is_wrong);
    cx_digits_inspect(&bare.digits, traded, &bench->arena, &inspection);
    assert_int_equal(inspection.is_wrong, !oracle_accepts(&bare, traded));
    assert_false(inspection.is_wrong && cx_board_is(sudoku->digits.board, CX_RELABELS));
}

/* Returns the count. */
static uint64_t assert_solved_rightly(test_bench *bench, const cx_sudoku *sudoku, uint64_t seed)
{
    uint64_t count = oracle_count(sudoku, (cx_position){0});
    assert_int_equal(count_as_written(bench, sudoku), count);

    cx_search two = search_domains(bench, sudoku, (cx_goal){.limit = 2, .keep = 2}, 0);
    assert_int_equal(two.count, CX_MIN(count, 2));
    assert_int_equal(two.outcome, count < 2 ? CX_EXHAUSTED : CX_ENOUGH);
    for (uint64_t kept = 0; kept < two.count; kept++)
        assert_true(oracle_accepts(sudoku, two.solutions[kept]));

    for (uint64_t kept = 0; kept < two.count; kept++)
        assert_checked_rightly(bench, sudoku, two.solutions[kept], seed);

    audience ears = {.sudoku = sudoku};
    cx_goal listing = {.limit = CX_NO_LIMIT, .listen = hear, .listener = &ears};
    cx_search search = search_domains(bench, sudoku, listing, seed);
    assert_int_equal(ears.heard, CX_MIN(count, CX_COUNT_OF(ears.hashes)));
    assert_int_equal(search.outcome, count < CX_COUNT_OF(ears.hashes) ? CX_EXHAUSTED : CX_ENOUGH);
    return count;
}

static void assert_all_solved_rightly(const recipe *kinds, size_t kind_count, int each)
{
    int statuses[3] = {0};
    for (size_t i = 0; i < kind_count; i++) {
        test_bench bench;
        test_open(&bench);
        cx_random random = cx_random_start(1, i);
        sample *puzzle = new_sample(&bench, kinds[i], &random);
        for (int made = 0; made < each; made++) {
            draw_puzzle(puzzle, kinds[i], &random);
            uint64_t count = assert_solved_rightly(&bench, &puzzle->sudoku, (uint64_t)made);
            statuses[CX_MIN(count, 2)]++;
        }
        test_close(&bench);
    }
    assert_true(statuses[0] > 2 && statuses[1] > 2 && statuses[2] > 2);
}

static void every_small_size_is_counted_exactly(void **state)
{
    (void)state;
    static const recipe kinds[] = {
        {4, "", .blanks = 16},
        {5, "", .blanks = 21, .jigsaw = true},
        {6, "", .blanks = 28},
        {6, "", .blanks = 28, .tall_boxes = true},
        {7, "", .blanks = 35, .jigsaw = true},
        {8, "", .blanks = 44},
        {9, "", .blanks = 52},
        {10, "", .blanks = 62, .tall_boxes = true},
        {12, "", .blanks = 84},
    };
    assert_all_solved_rightly(kinds, CX_COUNT_OF(kinds), 20);
}

static void large_sizes_are_counted_exactly(void **state)
{
    (void)state;
    static const recipe kinds[] = {
        {13, "", .blanks = 80, .jigsaw = true},
        {16, "", .blanks = 130},
        {16, "diagonal", .blanks = 170, .killer = true},
        {20, "", .blanks = 190},
        {25, "", .blanks = 270},
        {36, "", .blanks = 450},
    };
    assert_all_solved_rightly(kinds, CX_COUNT_OF(kinds), 4);
}

static const recipe VARIANTS[] = {
    {4, "diagonal", .blanks = 16},
    {4, "antiknight", .blanks = 16},
    {4, "windoku", .blanks = 16, .killer = true},
    {5, "diagonal antiking", .blanks = 25, .jigsaw = true},
    {6, "", .blanks = 36, .killer = true},
    {6, "antiking", .blanks = 32},
    {6, "windoku", .blanks = 30, .tall_boxes = true},
    {6, "antiknight", .blanks = 36, .killer = true, .jigsaw = true},
    {8, "diagonal windoku", .blanks = 50},
    {9, "", .blanks = 52},
    {9, "", .blanks = 52, .jigsaw = true},
    {9, "", .blanks = 62, .killer = true},
    {9, "diagonal", .blanks = 57},
    {9, "windoku", .blanks = 59},
    {9, "antiknight", .blanks = 63},
    {9, "antiking", .blanks = 57},
    {9, "antiknight antiking", .blanks = 66},
    {9, "diagonal windoku antiking", .blanks = 68, .killer = true, .jigsaw = true},
    {16, "", .blanks = 135},
    {4, "", .blanks = 16, .thermo = true},
    {6, "", .blanks = 31, .thermo = true},
    {9, "", .blanks = 55, .thermo = true},
    {9, "antiking", .blanks = 64, .killer = true, .jigsaw = true, .thermo = true},
    {16, "", .blanks = 135, .thermo = true},
};

static void variants_and_their_mixes_are_counted_exactly(void **state)
{
    (void)state;
    assert_all_solved_rightly(VARIANTS, CX_COUNT_OF(VARIANTS), 16);
}

/* ---- Positions ---- */

/* `path` has room for `levels` more decisions. Returns how many branches it tried. */
static int assert_branches_add_up(test_bench *bench, const cx_sudoku *sudoku, cx_decision *path,
                                  size_t depth, int levels)
{
    cx_position position = {path, depth};
    uint64_t count = count_at(bench, sudoku, position), sum = 0;
    cx_decision branch;
    assert_true(cx_sudoku_kind.branch(&sudoku->base, position, &branch, &bench->context));
    if (branch.values == 0)
        assert_true(count <= 1);
    if (branch.values == 0 || levels == 0)
        return 0;
    assert_true(cx_bits_several(branch.values));
    int tried = 0;
    for (uint64_t left = branch.values; left; left &= left - 1) {
        path[depth] = (cx_decision){branch.variable, left & -left};
        sum += count_at(bench, sudoku, (cx_position){path, depth + 1});
        tried += 1 + assert_branches_add_up(bench, sudoku, path, depth + 1, levels - 1);
    }
    assert_int_equal(sum, count);
    return tried;
}

/* Cells past the grid, values past the size, no values at all, or a cell that is named again. */
static cx_decision damaged_decision(cx_random *random, const cx_board *board)
{
    uint32_t cells = (uint32_t)cx_board_cells(board);
    const uint32_t variables[] = {0, cx_random_below(random, cells), cx_random_below(random, cells),
                                  cells, UINT32_MAX >> below(random, 20)};
    const uint64_t values[] = {0,
                               UINT64_MAX,
                               cx_bit(board->size),
                               ~cx_bit(below(random, 9)),
                               cx_random_next(random),
                               ~cx_bit(below(random, 4))};
    uint32_t variable = variables[below(random, CX_COUNT_OF(variables))];
    return (cx_decision){variable, values[below(random, CX_COUNT_OF(values))]};
}

static void positions_share_out_the_solutions_even_when_damaged(void **state)
{
    (void)state;
    int branches = 0;
    for (size_t i = 0; i < CX_COUNT_OF(VARIANTS); i++) {
        test_bench bench;
        test_open(&bench);
        cx_random random = cx_random_start(2, i);
        sample *puzzle = new_sample(&bench, VARIANTS[i], &random);
        for (size_t made = 0; made < 9; made++) {
            bench.context.cpu = CX_MIN(cx_cpu_detect(), (cx_cpu)(made / 3));
            draw_puzzle(puzzle, VARIANTS[i], &random);
            cx_decision path[5];
            cx_position start = {path, made % 3};
            for (size_t depth = 0; depth < start.count; depth++)
                path[depth] = damaged_decision(&random, &puzzle->board);
            uint64_t count = oracle_count(&puzzle->sudoku, start);
            cx_goal two = {.limit = 2, .position = start};
            assert_int_equal(count_at(&bench, &puzzle->sudoku, start), count);
            assert_int_equal(search_domains(&bench, &puzzle->sudoku, two, 0).count,
                             CX_MIN(count, 2));
            branches += assert_branches_add_up(&bench, &puzzle->sudoku, path, start.count, 3);
        }
        test_close(&bench);
    }
    assert_true(branches > 200);
}

/* ---- Long searches ---- */

/* These are long enough to restart and to drop learned clauses between two solutions. */
static void long_counts_agree_with_the_kernel_and_the_literature(void **state)
{
    (void)state;
    test_bench bench;
    test_open(&bench);
    const cx_puzzle *loose = test_parse(
        &bench, &cx_sudoku_kind,
        ".......9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    cx_goal all = {.limit = CX_NO_LIMIT};
    uint64_t count = test_solve(&bench, loose, CX_NO_LIMIT).count;
    assert_true(count > 100);
    assert_int_equal(search_domains(&bench, cx_sudoku_of(loose), all, 0).count, count);

    const cx_puzzle *one_row =
        test_parse(&bench, &cx_sudoku_kind, "123456\n......\n......\n......\n......\n......\n");
    assert_int_equal(test_solve(&bench, one_row, CX_NO_LIMIT).count, 28200960 / 720);
    test_close(&bench);
}

/* Returns the solutions of a plain 16x16, up to two. A seed leads the search another way. */
static uint64_t count_both_ways(test_bench *bench, const cx_sudoku *sudoku, uint64_t *guesses)
{
    cx_goal goal = {.limit = 2, .keep = 2};
    cx_search seeded = search_domains(bench, sudoku, goal, 1), first = {0};
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        bench->context.cpu = cpu;
        cx_search plain = search_domains(bench, sudoku, goal, 0);
        first = cpu == CX_CPU_SCALAR ? plain : first;
        assert_int_equal(plain.count, seeded.count);
        assert_int_equal(plain.outcome, seeded.outcome);
        assert_int_equal(plain.nodes, first.nodes);
    }
    for (uint64_t kept = 0; kept < first.count; kept++)
        assert_true(oracle_accepts(sudoku, first.solutions[kept]));
    if (first.count == 2)
        assert_memory_not_equal(first.solutions[0], first.solutions[1], 16 * 16);
    *guesses += first.nodes;
    return first.count;
}

/* Nearly minimal grids are beyond the oracle, and are where the solver learns most. */
static void every_seed_and_path_agrees_while_a_16x16_is_dug(void **state)
{
    (void)state;
    test_bench bench;
    test_open(&bench);
    cx_random random = cx_random_start(3, 0);
    sample *puzzle = new_sample(&bench, (recipe){16, "", .blanks = 0}, &random);
    uint8_t order[16 * 16];
    for (size_t cell = 0; cell < sizeof order; cell++) {
        order[cell] = (uint8_t)cell;
        puzzle->givens[cell] = puzzle->solution[cell];
    }
    cx_shuffle(&random, order, sizeof order, 1);
    uint64_t guesses = 0;
    for (size_t i = 0; i < sizeof order; i++) {
        puzzle->givens[order[i]] = 0;
        if (count_both_ways(&bench, &puzzle->sudoku, &guesses) > 1)
            puzzle->givens[order[i]] = puzzle->solution[order[i]];
    }
    assert_true(guesses > 3000);
    test_close(&bench);
}

/* Blanks spread evenly over the houses are the hardest. Learning alone runs out of work. */
static void a_loose_25x25_is_filled_alike_on_every_path(void **state)
{
    (void)state;
    test_bench bench;
    test_open(&bench);
    cx_random random = cx_random_start(6, 0);
    sample *puzzle = new_sample(&bench, (recipe){25, "", .blanks = 0}, &random);
    const sample *stencil = new_sample(&bench, (recipe){25, "", .blanks = 0}, &random);
    for (int cell = 0; cell < 25 * 25; cell++)
        puzzle->givens[cell] = stencil->solution[cell] > 14 ? puzzle->solution[cell] : 0;

    const void *first = NULL;
    for (cx_cpu cpu = CX_CPU_SCALAR; cpu <= cx_cpu_detect(); cpu++) {
        bench.context.cpu = cpu;
        cx_search search = {.puzzle = &puzzle->sudoku.base};
        cx_budget unlimited = cx_budget_start(NULL), budget = cx_budget_within(&unlimited, 3000000);
        cx_digits_search(&puzzle->sudoku.digits, &(cx_goal){.limit = 1, .keep = 1}, &search, 0,
                         &budget, &bench.context);
        assert_int_equal(search.outcome, CX_ENOUGH);
        assert_true(oracle_accepts(&puzzle->sudoku, search.solutions[0]));
        first = first ? first : search.solutions[0];
        assert_memory_equal(search.solutions[0], first, 25 * 25);
    }
    test_close(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_size_is_counted_exactly),
        cmocka_unit_test(large_sizes_are_counted_exactly),
        cmocka_unit_test(variants_and_their_mixes_are_counted_exactly),
        cmocka_unit_test(positions_share_out_the_solutions_even_when_damaged),
        cmocka_unit_test(long_counts_agree_with_the_kernel_and_the_literature),
        cmocka_unit_test(every_seed_and_path_agrees_while_a_16x16_is_dug),
        cmocka_unit_test(a_loose_25x25_is_filled_alike_on_every_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
