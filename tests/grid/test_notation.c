#include "base/random.h"
#include "grid/notation.h"
#include "support/testing.h"

typedef struct reading {
    cx_arena arena;
    cx_buffer out;
    cx_grid grid;
    cx_error error;
} reading;

static bool read_grid(reading *result, const char *text, const char *block)
{
    cx_lines lines = cx_lines_of(cx_span_of(text));
    if (!cx_grid_read(&result->grid, &lines, block, &result->arena, NULL, &result->error))
        return false;
    for (cx_line line; cx_lines_next_filled(&lines, &line);)
        if (!cx_grid_read_marks(&result->grid, line, &result->arena, &result->error))
            return false;
    return cx_grid_finish(&result->grid, &result->arena);
}

static const char *written(reading *result)
{
    result->out.size = 0;
    cx_grid_write(&result->grid, &result->out);
    return cx_buffer_string(&result->out);
}

static void release(reading *result)
{
    cx_arena_free(&result->arena);
    cx_buffer_free(&result->out);
}

static void every_spelling_gives_the_same_grid(void **state)
{
    (void)state;
    static const char *const spellings[][2] = {
        {"CA.#\n....\n#...\n"},
        {"ca_#\n____\n#___"},
        {"# a comment\nCA-.\n----  # another\n+---#third\n"},
        {"CA-#\n----\n#---\n"},
        {"C A . #\n. . . .\n# . . .\n# 3 rows\n"},
        {"C,A,,#\n,,,\n#,,,\n"},
        {"\"C\";\"A\";\"\";\"#\"\n;;;\n#; ; ;\n"},
        {"C\tA\t\t#\n\t\t\t\n#\t\t\t\n"},
        {"C,A,.,#,\n.,.,.,.,\n#,.,.,.,\n"},
        {"C;A;.;#;;\n.;.;.;.\n#;.;.;.;\n"},
        {"C,A,.,#\n.,.,.,.\n,,,\n#,.,.,.\n,,,\n"},
        {"C|A|.|#\n.|.|.|.\n#|.|.|.\n"},
        {"+-+-+-+-+\n|C|A| |#|\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n|#| | | |\n+-+-+-+-+\n"},
        {"| C | A | - | # |\n|---|:-:|---|---|\n| - | - | - | - |\n| # | - | - | - |\n"},
        {"┌──┬──┬──┬──┐\n│C │A │  │██│\n├──┼──┼──┼──┤\n│  │  │  │  │\n│██│  │  │  "
         "│\n└──┴──┴──┴──┘"},
        {"+----+\n|CA.#|\n|....|\n|#...|\n+----+\n"},
        {"CA.\n....\n ...\n"},
        {"    CA.#  \n    ....\n    #...\t\n"},
        {"CA.#/..../#..."},
        {"solved\tCA.#/..../#...\t2"},
        {"CA.#\n\n....\n\n#...\n"},
        {"CA.#\n....\n\n#...\n"},
        {"CA.#\n\n....\n#...\n"},
        {"CA□■\n□□□□\n■□□□\n"},
        {"CA.X\n....\nx...\n", "X"},
        {"CA_.\n____\n.___\n", "."},
        {"CA.-\n....\n-...\n", "-"},
    };
    for (size_t index = 0; index < CX_COUNT_OF(spellings); index++) {
        reading result = {0};
        if (!read_grid(&result, spellings[index][0], spellings[index][1]))
            fail_msg("%s in\n%s", result.error.message, spellings[index][0]);
        assert_string_equal(written(&result), "CA.#\n....\n#...\n");
        release(&result);
    }
}

static void a_blank_last_column_is_kept_unless_the_grid_is_square_without_it(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"C,A,\nO,#,\nW,R,\n", "CA.\nO#.\nWR.\n"},
        {"C,,,\n,#,,\n,,Y,\n", "C..\n.#.\n..Y\n"},
        {"C,,\n,#,,\n,,\n", "C..\n.#.\n...\n"},
        {"C,,,,\n,#,,,\n,,,,\n", "C....\n.#...\n.....\n"},
    };
    for (size_t index = 0; index < CX_COUNT_OF(cases); index++) {
        reading result = {0};
        assert_true(read_grid(&result, cases[index][0], NULL));
        assert_string_equal(written(&result), cases[index][1]);
        release(&result);
    }
}

static void faults_are_named_with_their_place(void **state)
{
    (void)state;
    static const struct {
        const char *text, *cause;
        int line, column;
    } cases[] = {
        {"...\n...\n..\n", "row 3 has 2 cells, but the rows above it have 3", 3, 1},
        {"..\n...\n...\n", "row 1 has 2 cells", 1, 1},
        {".../../...", "row 2", 1, 5},
        {"é..\né%.\n", "--block '%'", 2, 2},
        {"...\n[AB\n", "never closed", 2, 1},
        {"..\n..\ncircles: r1c1 r3c1", "no cell r3c1", 3, 15},
        {"#.\n..\nshaded: r1c1", "is a block", 3, 9},
        {"..\n..\nbars: r1c1", "not a bar", 3, 7},
    };
    for (size_t index = 0; index < CX_COUNT_OF(cases); index++) {
        reading result = {0};
        assert_false(read_grid(&result, cases[index].text, NULL));
        assert_contains(result.error.message, cases[index].cause);
        assert_int_equal(result.error.line, cases[index].line);
        assert_int_equal(result.error.column, cases[index].column);
        release(&result);
    }
}

static void the_limit_is_128_each_way(void **state)
{
    (void)state;
    static const int sizes[][2] = {{128, 128}, {129, 2}, {2, 129}, {2, 1000}};
    for (size_t index = 0; index < CX_COUNT_OF(sizes); index++) {
        reading result = {0};
        for (int row = 0; row < sizes[index][1]; row++) {
            cx_buffer_repeat(&result.out, ".", (size_t)sizes[index][0]);
            cx_buffer_char(&result.out, '\n');
        }
        assert_int_equal(read_grid(&result, cx_buffer_string(&result.out), NULL), index == 0);
        if (index > 0)
            assert_contains(result.error.message, "limit");
        release(&result);
    }
}

static void scanning_leaves_titles_and_words(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int rows;
    } cases[] = {
        {"Monday\n...\n...\n", 0},
        {"Puzzle no. 5\n...\n...\n", 0},
        {"Easy\n1..4\n....\n....\n4..1\n", 0},
        {"This is text.\nAnd so is this.\n", 0},
        {"PUZZLE\n SEND\n+MORE\n-----\nMONEY\n", 0},
        {"CAT\nHORSE\n", 0},
        {"CAT\nORE\nWED\n", 3},
        {"Cat\n...\n...\n", 3},
        {"+-+\n---\nAT;NO\n", 2},
        {"...\n.#.\nCAT\nHORSE\n", 2},
        {"...\n...\n\nCAT\n", 2},
        {"...\n...\n\n...\n...\n", 2},
    };
    for (size_t index = 0; index < CX_COUNT_OF(cases); index++) {
        cx_lines lines = cx_lines_of(cx_span_of(cases[index].text));
        cx_grid_survey survey = {0};
        assert_int_equal(cx_grid_scan(&lines, NULL, &survey), cases[index].rows > 0);
        assert_int_equal(lines.number, cases[index].rows + 1);
    }
}

static void slots_are_numbered_and_found_by_name(void **state)
{
    (void)state;
    reading result = {0};
    assert_true(read_grid(&result, "...~\n.#..\n....\nbars: r3c2R\n", NULL));
    static const char *const names[] = {"1A", "3A", "5A", "6A", "1D", "2D", "4D"};
    assert_int_equal(result.grid.slot_count, CX_COUNT_OF(names));
    for (int slot = 0; slot < result.grid.slot_count; slot++)
        assert_string_equal(result.grid.slots[slot].name, names[slot]);

    static const char *const ways[] = {"2D", "2d", "2-Down", "2 down", "D2", "r3c3D"};
    for (size_t index = 0; index < CX_COUNT_OF(ways); index++)
        assert_int_equal(cx_grid_find_slot(&result.grid, cx_span_of(ways[index])), 5);
    static const char *const strangers[] = {"2A", "2", "D", "", "r2c2A", "1 2D"};
    for (size_t index = 0; index < CX_COUNT_OF(strangers); index++)
        assert_int_equal(cx_grid_find_slot(&result.grid, cx_span_of(strangers[index])), CX_NO_SLOT);
    release(&result);
}

static void make_random_grid(reading *made, cx_random *random)
{
    static const char *const texts[] = {"",  "",  "A", "Z", "Ω",   "7",     "$",   "#",
                                        "-", ",", "/", "]", "A B", "A #BC", "[\\", ":"};
    cx_grid *grid = &made->grid;
    assert_true(cx_grid_init(grid, 1 + cx_random_below(random, 6), 1 + cx_random_below(random, 6),
                             &made->arena, NULL));
    for (int index = 0; index < cx_grid_size(grid); index++) {
        cx_cell *cell = &grid->cells[index];
        uint32_t roll = cx_random_below(random, 16);
        if (roll < 3) {
            cell->type = roll == 0 ? CX_CELL_OUTSIDE : CX_CELL_BLOCK;
            continue;
        }
        cx_span text = cx_span_of(texts[cx_random_below(random, CX_COUNT_OF(texts))]);
        assert_true(cx_cell_set_text(cell, text, &made->arena));
        cell->circled = roll == 3;
        if (roll == 4)
            cx_grid_shade(grid, index);
        if (roll >= 12)
            cx_grid_add_bar(grid, index, "RBLT"[roll - 12]);
    }
    assert_true(cx_grid_finish(grid, &made->arena));
}

static void any_grid_reads_back_as_itself(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        cx_random random = cx_random_start(seed, 0);
        reading made = {0}, read = {0};
        make_random_grid(&made, &random);
        if (!read_grid(&read, written(&made), NULL))
            fail_msg("%s in\n%s", read.error.message, written(&made));
        assert_string_equal(written(&read), written(&made));
        assert_int_equal(read.grid.slot_count, made.grid.slot_count);
        release(&made);
        release(&read);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_grid),
        cmocka_unit_test(a_blank_last_column_is_kept_unless_the_grid_is_square_without_it),
        cmocka_unit_test(faults_are_named_with_their_place),
        cmocka_unit_test(the_limit_is_128_each_way),
        cmocka_unit_test(scanning_leaves_titles_and_words),
        cmocka_unit_test(slots_are_numbered_and_found_by_name),
        cmocka_unit_test(any_grid_reads_back_as_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
