/* Every step is held against the solution, and every proof is played through again. */
#include "support/testing.h"

#include "base/random.h"
#include "digits/check.h"
#include "digits/notation.h"
#include "kinds/digit_search.h"
#include "kinds/sudoku/explain/techniques/arguments.h"
#include "sudoku/oracle.h"

enum {
    MOST_CELLS = 144,
    MOST_DEPTH = 16,
    MOST_CELLS_FILLED = 6, /* in every way, to check an argument */
};

/* It points into itself. */
typedef struct sample {
    cx_board board;
    cx_sudoku sudoku;
    uint8_t givens[MOST_CELLS], solution[MOST_CELLS];
    uint64_t marks[MOST_CELLS];
    cx_constraint cages[MOST_CELLS];
    uint16_t caged[MOST_CELLS];
} sample;

static cx_search search_sample(test_bench *bench, const sample *made, uint64_t limit, uint64_t seed)
{
    cx_search search = {.puzzle = &made->sudoku.base};
    cx_budget budget = cx_budget_start(NULL);
    cx_digits_search(&made->sudoku.digits, &(cx_goal){.limit = limit, .keep = 1}, &search, seed,
                     &budget, &bench->context);
    return search;
}

static void fill(test_bench *bench, sample *made, int size, const char *rules, cx_random *random)
{
    *made = (sample){.board = cx_board_of_size(size)};
    add_rules(&made->board, rules, &bench->arena);
    made->sudoku = cx_sudoku_make(&made->board, made->givens);
    cx_search search = search_sample(bench, made, 1, cx_random_next(random) | 1);
    assert_int_equal(search.count, 1);
    memcpy(made->solution, search.solutions[0], (size_t)size * size);
    memcpy(made->givens, made->solution, (size_t)size * size);
}

/* Runs of cells in reading order, some with no sum, and some that overlap the next. */
static void add_cages(sample *made, cx_random *random, cx_arena *arena)
{
    int cells = cx_board_cells(&made->board), count = 0;
    for (int cell = 0; cell < cells;) {
        cx_constraint *cage = &made->cages[count++];
        cage->type = &cx_cage_type;
        int wanted = 2 + (int)cx_random_below(random, 3);
        cage->cells = &made->caged[cell];
        for (uint64_t used = 0;
             cell < cells && cage->cell_count < wanted && !(used & cx_bit(made->solution[cell]));
             cell++, cage->cell_count++) {
            made->caged[cell] = (uint16_t)cell;
            used |= cx_bit(made->solution[cell]);
            cage->number += made->solution[cell];
        }
        cage->number *= cx_random_below(random, 8) > 0;
        cell -= cage->cell_count > 1 && cx_random_below(random, 10) == 0;
    }
    assert_true(cx_board_add(&made->board, (cx_constraints){made->cages, count}, arena));
}

/* A walk by king's moves, or a straight line from one edge to another, as a clue's cells. */
static void write_random_cells(const cx_board *board, cx_random *random, cx_buffer *text)
{
    int cell = (int)cx_random_below(random, (uint64_t)cx_board_cells(board));
    bool is_straight = cx_random_below(random, 3) == 0, is_halved = cx_random_below(random, 8) == 0;
    int count = is_straight ? board->size : 1 + (int)cx_random_below(random, 6);
    cx_move move = cx_neighbours[cx_random_below(random, 8)];
    for (int back; is_straight &&
                   (back = cx_board_move(board, cell, (cx_move){-move.down, -move.right})) >= 0;)
        cell = back;
    for (int i = 0; i < count && cell >= 0; i++) {
        cx_buffer_printf(text, "%s %s", is_halved && i == count / 2 ? " /" : "",
                         cx_board_cell_name(board, cell).text);
        move = is_straight ? move : cx_neighbours[cx_random_below(random, 8)];
        cell = cx_board_move(board, cell, move);
    }
}

/* Before the colon comes nothing, a number, or what the type's own example has. */
static void write_random_clue(const cx_constraint_type *type, const cx_board *board,
                              cx_random *random, cx_buffer *text)
{
    const char *head = type->example + strcspn(type->example, " :");
    uint64_t choice = cx_random_below(random, 4);
    if (choice == 0)
        cx_buffer_printf(text, "%.*s", (int)strcspn(head, ":"), head);
    else if (choice > 1)
        cx_buffer_printf(text, " %d", (int)cx_random_below(random, choice == 2 ? 10 : 40));
    cx_buffer_printf(text, ":");
    write_random_cells(board, random, text);
}

/* Makes clues up until one is well formed and true of the solution. Returns whether one was. */
static bool add_true_clue(sample *made, const cx_constraint_type *type, cx_random *random,
                          cx_arena *arena)
{
    for (int tries = 0; tries < 1000; tries++) {
        cx_board alone = made->board;
        cx_error error = {0};
        cx_buffer text = {0};
        cx_constraint_reader reader = {&alone, arena, .error = &error};
        write_random_clue(type, &alone, random, &text);
        bool is_read = cx_read_clue(&reader, type, (cx_span){text.data, text.size});
        cx_buffer_free(&text);
        alone.constraints.count = 0;
        if (!cx_finish_constraints(&reader, is_read))
            continue;
        cx_inspection inspection;
        cx_digits_inspect(&(cx_digits){&alone, made->givens, NULL}, made->solution, arena,
                          &inspection);
        if (!inspection.is_wrong)
            return cx_board_add(&made->board, alone.constraints, arena);
    }
    return false;
}

/* Takes out what it can of `tries` givens, with pencil marks that allow most values if wanted. */
static void dig(test_bench *bench, sample *made, int tries, bool marks, cx_random *random)
{
    int cells = cx_board_cells(&made->board), order[MOST_CELLS];
    for (int cell = 0; cell < cells; cell++)
        order[cell] = cell;
    cx_shuffle(random, order, (size_t)cells, sizeof(int));
    made->sudoku.digits.marks = marks ? made->marks : NULL;
    for (int cell = 0; cell < cells; cell++) {
        uint64_t half = cx_random_next(random);
        made->marks[cell] = (half | cx_random_next(random)) & cx_bits_below(made->board.size);
        made->marks[cell] |= cx_bit(made->solution[cell] - 1);
    }
    for (int i = 0; i < CX_MIN(tries, cells); i++) {
        made->givens[order[i]] = 0;
        if (search_sample(bench, made, 2, 0).count > 1)
            made->givens[order[i]] = made->solution[order[i]];
    }
}

static void start(cx_logic *logic, const sample *made, const uint8_t *solution, cx_budget *budget,
                  cx_arena *scratch)
{
    *logic = (cx_logic){
        .base = cx_reasoner_start(&cx_sudoku_method, CX_FOR_EXPLANATION, budget, scratch)};
    assert_true(cx_logic_start(logic, &made->sudoku, made->givens, solution));
}

static const cx_sudoku_step *take(cx_logic *logic, uint64_t techniques)
{
    return (const cx_sudoku_step *)cx_take_step(&logic->base, techniques, CX_TOP_RATING);
}

static void assert_true_to(const uint8_t *solution, const cx_sudoku_step *step)
{
    assert_int_equal(step->base.role, CX_INFERENCE);
    assert_in_range(step->base.rating, cx_sudoku_techniques[step->base.technique].least,
                    cx_sudoku_techniques[step->base.technique].most);
    if (step->sets.cell >= 0)
        assert_int_equal(step->sets.value + 1, solution[step->sets.cell]);
    for (int i = 0; i < step->removal_count; i++)
        assert_false(step->removals[i].values & cx_bit(solution[step->removals[i].cell] - 1));
}

/* A step from a clue may loosen its premises, and gives a written value as a lead. */
static void assert_premise_holds(const cx_pencil *pencil, const cx_sudoku_step *step,
                                 const cx_premise *premise)
{
    if (!(cx_bit(step->base.technique) & CX_CLUE_TECHNIQUES))
        assert_int_equal(pencil->options[premise->group], premise->options);
    else if (premise->lead)
        assert_int_equal(cx_bit(pencil->filled[premise->group]) >> 1, premise->lead);
    else
        assert_false(cx_domain_of(pencil, premise->group) & ~premise->options);
}

/* Tries every filling from `place` on, and asks the propagator only about whole ones. */
static bool can_fill(const cx_pencil *pencil, const cx_primitive *rule, uint64_t *domains,
                     int place)
{
    if (place == rule->count)
        return rule->type->narrow(rule, domains);
    uint64_t own = domains[place], left = own;
    for (int i = 0; i < place; i++)
        left &=
            cx_are_peers(&pencil->peers, rule->cells[i], rule->cells[place]) ? ~domains[i] : own;
    for (; left; left &= left - 1) {
        domains[place] = left & -left;
        if (can_fill(pencil, rule, domains, place + 1))
            return true;
    }
    domains[place] = own;
    return false;
}

/* The facts that a step names must be enough, with its clue, for all that it says. */
static void assert_argument_is_whole(const cx_pencil *pencil, const cx_sudoku_step *step)
{
    const cx_primitive *rule = &step->clue->rule;
    cx_clue_claim claim;
    cx_claim_of(&claim, step);
    for (int i = 0; i < rule->count; i++) {
        uint64_t denied = step->base.role == CX_CONTRADICTION && i == 0 ? UINT64_MAX : 0;
        for (int j = 0; j < step->removal_count; j++)
            if (step->removals[j].cell == rule->cells[i])
                denied = step->removals[j].values | (step->kept ? ~step->kept : 0);
        if (step->sets.cell == rule->cells[i])
            denied = ~cx_bit(step->sets.value);
        cx_clue_claim tried = claim;
        tried.known[i] &= denied;
        assert_false(denied && can_fill(pencil, rule, tried.known, 0));
    }
    if (step->base.technique != CX_CLUE_POINTING)
        return;
    for (int i = 0; i < rule->count; i++)
        claim.known[i] &= claim.is_written[i] ? UINT64_MAX : ~claim.values;
    assert_false(can_fill(pencil, rule, claim.known, 0));
}

/* On a fresh grid, each premise must follow from the steps that are left in the log. */
static void replay(const cx_logic *logic, const sample *made, cx_arena *arena)
{
    cx_pencil pencil;
    const uint64_t *saved[MOST_DEPTH];
    int depth = 0;
    assert_true(cx_pencil_start(&pencil, &made->sudoku, made->givens, arena));
    for (int index = 0; index < logic->base.log_length; index++) {
        const cx_sudoku_step *step = cx_logic_step_at(logic, index);
        if (step->base.role == CX_SUPPOSITION)
            saved[depth++] = cx_arena_copy(arena, pencil.options, pencil.block_size);
        assert_int_equal(step->base.depth, depth);
        for (int i = 0; i < step->premise_count; i++)
            assert_premise_holds(&pencil, step, &step->premises[i]);
        if ((cx_bit(step->base.technique) & CX_CLUE_TECHNIQUES) && step->clue &&
            step->clue->rule.count <= MOST_CELLS_FILLED)
            assert_argument_is_whole(&pencil, step);
        if (step->base.proof_length > 0) {
            const cx_sudoku_step *supposition = step - step->base.proof_length;
            assert_int_equal(step[-1].base.role, CX_CONTRADICTION);
            assert_int_equal(supposition->base.role, CX_SUPPOSITION);
            assert_int_equal(supposition->sets.cell, step->removals[0].cell);
            assert_int_equal(cx_bit(supposition->sets.value), step->removals[0].values);
        }
        for (int i = 0; i < step->removal_count; i++)
            cx_pencil_remove(&pencil, step->removals[i].cell, step->removals[i].values);
        if (step->sets.cell >= 0)
            cx_pencil_place(&pencil, step->sets);
        if (step->base.role == CX_CONTRADICTION && depth > 0)
            memcpy(pencil.options, saved[--depth], pencil.block_size);
    }
    assert_int_equal(depth, 0);
}

/* Asks each technique alone for a step, so that the rare ones get their turn, and takes it back. */
static uint64_t probe(cx_logic *logic, const sample *made, int techniques)
{
    const uint64_t *saved =
        cx_arena_copy(logic->base.scratch, logic->base.state, logic->base.state_size);
    int length = logic->base.log_length;
    uint64_t used = 0;
    for (int technique = 0; technique < techniques; technique++) {
        const cx_sudoku_step *step = take(logic, cx_bit(technique));
        if (step) {
            assert_true_to(made->solution, step);
            used |= cx_bit(step->base.technique);
        }
        memcpy(logic->base.state, saved, logic->base.state_size);
        logic->base.log_length = length;
    }
    return used;
}

static bool check_sentence(void *listener, const cx_step *step)
{
    (void)listener;
    assert_true(step->sentence[0] != '.' && step->place_count > 0);
    assert_null(strstr(step->sentence, "  "));
    assert_null(strstr(step->sentence, " ,"));
    return true;
}

/* Solves without sight of the solution, by a random few techniques at a time. Returns those used.
 */
static uint64_t solve_blind(test_bench *bench, const sample *made, cx_random *random)
{
    const uint64_t singles = cx_bit(CX_LAST_VALUE) | cx_bit(CX_NAKED_SINGLE);
    cx_budget budget = cx_budget_start(NULL);
    cx_logic logic;
    uint64_t used = 0;
    start(&logic, made, made->solution, &budget, &bench->scratch);
    logic.solution = NULL;
    logic.base.techniques &= ~cx_bit(CX_SEARCH);
    logic.base.tires_at = UINT64_MAX;
    while (*logic.pencil.empty_count > 0) {
        const cx_sudoku_step *step = take(&logic, singles);
        if (!step) {
            bool thorough = cx_random_below(random, 16) == 0;
            used |= probe(&logic, made, thorough ? CX_SEARCH : CX_NISHIO);
            uint64_t few = cx_random_next(random);
            step = take(&logic, few & cx_random_next(random));
        }
        step = step ? step : take(&logic, UINT64_MAX);
        assert_non_null(step);
        assert_true_to(made->solution, step);
        used |= cx_bit(step->base.technique);
    }
    replay(&logic, made, &bench->scratch);

    logic.base.listen = check_sentence;
    logic.base.wants_details = true;
    cx_write_log(&logic.base);
    assert_false(logic.base.failed);
    cx_reasoner_end(&logic.base);
    cx_arena_reset(&bench->scratch);
    return used;
}

/* Random puzzles too seldom have a unique loop. */
static uint64_t solve_a_loop(test_bench *bench)
{
    static const char text[] =
        "51.4.......7.3.54......6...6...18.9..31.2...8.....97........4.3.25.......4..7.8..";
    sample made = {.board = cx_classic_board};
    made.sudoku = cx_sudoku_make(&made.board, made.givens);
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        made.givens[cell] = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
    cx_search search = search_sample(bench, &made, 2, 0);
    cx_budget budget = cx_budget_start(NULL);
    cx_logic logic;
    uint64_t used = 0;
    start(&logic, &made, search.solutions[0], &budget, &bench->scratch);
    for (const cx_sudoku_step *step; (step = take(&logic, UINT64_MAX));) {
        assert_true_to(search.solutions[0], step);
        used |= cx_bit(step->base.technique);
    }
    cx_reasoner_end(&logic.base);
    return used;
}

static void test_no_step_removes_a_true_value(void **state)
{
    static const struct {
        const char *rules;
        int size, puzzles, tries;
        bool cages, marks;
    } boards[] = {
        {"", 9, 120, 81, false, false},
        {"", 6, 10, 36, false, false},
        {"", 12, 1, 125, false, false},
        {"", 9, 4, 81, false, true},
        {"diagonal", 9, 4, 75, false, false},
        {"windoku", 9, 3, 72, false, false},
        {"disjoint", 9, 2, 70, false, false},
        {"noboxes", 7, 6, 49, false, false},
        {"noboxes diagonal", 7, 3, 49, false, false},
        {"antiknight", 9, 2, 68, false, false},
        {"antiking", 6, 5, 36, false, false},
        {"", 6, 10, 36, true, false},
        {"noboxes", 6, 4, 36, true, true},
        {"diagonal", 9, 2, 68, true, false},
    };
    test_bench bench;
    cx_random random = cx_random_start(1, 0);
    uint64_t used = 0;
    (void)state;
    test_open(&bench);
    for (size_t i = 0; i < CX_COUNT_OF(boards); i++) {
        for (int puzzle = 0; puzzle < boards[i].puzzles; puzzle++) {
            sample made;
            fill(&bench, &made, boards[i].size, boards[i].rules, &random);
            if (boards[i].cages)
                add_cages(&made, &random, &bench.arena);
            dig(&bench, &made, boards[i].tries, boards[i].marks, &random);
            uint64_t here = solve_blind(&bench, &made, &random);
            assert_false(here & ~cx_techniques_for(&made.board));
            used |= here;
        }
    }
    used |= solve_a_loop(&bench);
    for (int technique = 0; technique < CX_SEARCH; technique++)
        if (!((used | CX_CLUE_TECHNIQUES) & cx_bit(technique)))
            fail_msg("no puzzle used %s", cx_sudoku_techniques[technique].name);
    test_close(&bench);
}

/* With some givens gone it may have several solutions, and every step must then hold for each. */
static uint64_t solve_loosened(test_bench *bench, sample *made, cx_random *random)
{
    for (int cell = 0; cell < cx_board_cells(&made->board); cell++)
        made->givens[cell] *= cx_random_below(random, 3) > 0;
    cx_search search = {.puzzle = &made->sudoku.base};
    cx_budget budget = cx_budget_start(NULL);
    cx_digits_search(&made->sudoku.digits, &(cx_goal){.limit = 2, .keep = 2}, &search, 0, &budget,
                     &bench->context);
    cx_logic logic;
    uint64_t used = 0;
    start(&logic, made, NULL, &budget, &bench->scratch);
    for (const cx_sudoku_step *step; (step = take(&logic, UINT64_MAX));) {
        for (uint64_t i = 0; i < search.count; i++)
            assert_true_to(search.solutions[i], step);
        assert_true_to(made->solution, step);
        used |= cx_bit(step->base.technique);
    }
    replay(&logic, made, &bench->scratch);
    cx_reasoner_end(&logic.base);
    cx_arena_reset(&bench->scratch);
    return used;
}

static const cx_constraint_type *next_clue_type(size_t *index)
{
    for (;; ++*index) {
        *index = cx_constraint_type_at(*index) ? *index : 0;
        if (cx_constraint_type_at(*index)->form == CX_FORM_CLUE)
            return cx_constraint_type_at((*index)++);
    }
}

/* The types take turns, so each meets several boards and several other types. */
static void test_no_step_from_a_clue_removes_a_true_value(void **state)
{
    static const struct {
        const char *rules;
        int size, puzzles, types, tries;
    } boards[] = {
        {"", 6, 30, 2, 36},
        {"noboxes", 5, 20, 3, 25},
        {"noboxes diagonal+", 6, 10, 5, 36},
        {"", 4, 10, 5, 16},
        {"", 9, 5, 5, 62},
        {"", 12, 1, 9, 88},
        {"nonconsecutive", 6, 3, 1, 36},
        {"noboxes alldifferences", 6, 2, 1, 36},
        {"allratios", 9, 1, 1, 60},
        {"noboxes alldots", 9, 1, 1, 60},
        {"allxv", 9, 1, 1, 60},
    };
    test_bench bench;
    cx_random random = cx_random_start(4, 0);
    uint64_t used = 0, types_met[2] = {0};
    size_t index = 0;
    (void)state;
    test_open(&bench);
    for (size_t i = 0; i < CX_COUNT_OF(boards); i++) {
        for (int puzzle = 0; puzzle < boards[i].puzzles; puzzle++) {
            sample made;
            fill(&bench, &made, boards[i].size, boards[i].rules, &random);
            for (int count = 0; count < boards[i].types; count++) {
                const cx_constraint_type *type = next_clue_type(&index);
                for (int clue = 0; clue < 3 && add_true_clue(&made, type, &random, &bench.arena);
                     clue++)
                    cx_bitset_add(types_met, index - 1);
            }
            bool is_plain = cx_board_is(&made.board, CX_HOUSES_ONLY);
            dig(&bench, &made, boards[i].tries, false, &random);
            used |= solve_blind(&bench, &made, &random) & (is_plain ? 0 : UINT64_MAX);
            used |= solve_loosened(&bench, &made, &random);
        }
    }
    assert_false(used & CX_UNIQUENESS_TECHNIQUES);
    assert_int_equal(used & CX_CLUE_TECHNIQUES, CX_CLUE_TECHNIQUES);
    for (const cx_constraint_type *type = cx_constraint_type_at(index = 0); type;
         type = cx_constraint_type_at(++index))
        if (type->form == CX_FORM_CLUE && !cx_bitset_has(types_met, index))
            fail_msg("no puzzle had a %s", type->noun);
    test_close(&bench);
}

/* The first value of a puzzle whose singles have been used up, with only the steps it needs. */
static void test_a_trimmed_hint_still_follows(void **state)
{
    test_bench bench;
    cx_random random = cx_random_start(2, 0);
    int dropped = 0;
    (void)state;
    test_open(&bench);
    for (int puzzle = 0; puzzle < 15; puzzle++) {
        sample made;
        fill(&bench, &made, CX_CLASSIC_SIZE, "", &random);
        dig(&bench, &made, CX_CLASSIC_CELLS, false, &random);
        while (memchr(made.givens, 0, CX_CLASSIC_CELLS)) {
            cx_budget budget = cx_budget_start(NULL);
            cx_logic logic;
            start(&logic, &made, made.solution, &budget, &bench.scratch);
            cx_candidate sets = {-1, 0};
            while (sets.cell < 0)
                sets = take(&logic, UINT64_MAX)->sets;
            dropped += logic.base.log_length;
            cx_logic_trace(&logic, 0);
            cx_log_trim(&logic.base, 0);
            dropped -= logic.base.log_length;
            replay(&logic, &made, &bench.scratch);
            made.givens[sets.cell] = (uint8_t)(sets.value + 1);
            cx_reasoner_end(&logic.base);
            cx_arena_reset(&bench.scratch);
        }
    }
    assert_true(dropped > 0);
    test_close(&bench);
}

static cx_outcome grade_sample(test_bench *bench, const sample *made, int ceiling, cx_grade *grade)
{
    cx_budget budget = cx_budget_start(NULL);
    return cx_sudoku_grade(&made->sudoku.base, made->solution, ceiling, &budget, grade,
                           &bench->context);
}

static void test_a_ceiling_stops_a_grade_but_never_changes_it(void **state)
{
    test_bench bench;
    cx_random random = cx_random_start(3, 0);
    (void)state;
    test_open(&bench);
    for (int puzzle = 0; puzzle < 15; puzzle++) {
        sample made;
        cx_grade unbounded, bounded;
        fill(&bench, &made, CX_CLASSIC_SIZE, "", &random);
        dig(&bench, &made, CX_CLASSIC_CELLS, false, &random);
        assert_int_equal(grade_sample(&bench, &made, CX_TOP_RATING, &unbounded), CX_EXHAUSTED);
        assert_true(unbounded.used & cx_bit(unbounded.hardest));
        assert_int_equal(grade_sample(&bench, &made, unbounded.tenths, &bounded), CX_EXHAUSTED);
        assert_int_equal(bounded.tenths, unbounded.tenths);
        assert_int_equal(bounded.used, unbounded.used);
        assert_int_equal(grade_sample(&bench, &made, unbounded.tenths - 1, &bounded), CX_ENOUGH);
    }
    test_close(&bench);
}

static uint64_t named(const char *name)
{
    return cx_techniques_named(cx_span_of(name));
}

static void test_names_and_levels(void **state)
{
    (void)state;
    for (int technique = 0; technique < CX_TECHNIQUE_COUNT; technique++)
        assert_true(named(cx_sudoku_techniques[technique].name) & cx_bit(technique));
    assert_int_equal(named("XWing"), cx_bit(CX_X_WING));
    assert_int_equal(named("naked-pairs"), cx_bit(CX_NAKED_PAIR));
    assert_int_equal(named("BUG"), cx_bit(CX_BUG));
    assert_int_equal(named("fish"),
                     cx_bit(CX_X_WING) | cx_bit(CX_SWORDFISH) | cx_bit(CX_JELLYFISH));
    assert_int_equal(named("naked") | named("") | named("x-wingspan"), 0);
    for (cx_level level = CX_LEVEL_EASY; level < CX_LEVEL_EXTREME; level++) {
        assert_int_equal(cx_level_of(&cx_sudoku_method, cx_sudoku_method.ceilings[level]), level);
        assert_int_equal(cx_level_of(&cx_sudoku_method, cx_sudoku_method.ceilings[level] + 1),
                         level + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_step_removes_a_true_value),
        cmocka_unit_test(test_no_step_from_a_clue_removes_a_true_value),
        cmocka_unit_test(test_a_trimmed_hint_still_follows),
        cmocka_unit_test(test_a_ceiling_stops_a_grade_but_never_changes_it),
        cmocka_unit_test(test_names_and_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
