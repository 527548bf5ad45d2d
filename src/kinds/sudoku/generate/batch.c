/*
 * Classic puzzles by the batch. Digging one puzzle is a chain of questions, each of which waits for
 * the last answer. So many are dug side by side, and each wave asks the kernel one question of
 * each.
 */
#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/solve/classic/classic.h"

enum {
    SIZE = CX_CLASSIC_SIZE,
    CELLS = CX_CLASSIC_CELLS,

    /* Rounds double in size: one puzzle comes soon, and a long run keeps the lanes full. */
    FIRST_BATCH = 8,
    DOUBLINGS = 5,
    LARGEST_BATCH = FIRST_BATCH << DOUBLINGS,
};

/* Where the givens are, as sets of digits and of lines. */
typedef struct tally {
    uint16_t digits_in_row[SIZE], digits_in_column[SIZE], digits_in_box[SIZE];
    uint16_t rows_with_digit[SIZE], columns_with_digit[SIZE];
    uint16_t blanks_in_row[SIZE];
} tally;

typedef struct quarry {
    cx_sudoku sudoku;
    cx_dig dig;
    tally tally;
    uint16_t order[CELLS];
    uint8_t solution[CELLS], givens[CELLS];
} quarry;

typedef struct batch {
    size_t count;
    quarry *quarries;
    quarry *asking[LARGEST_BATCH];
    cx_search searches[LARGEST_BATCH];
    cx_decision doubts[LARGEST_BATCH];
} batch;

static bool run_wave(cx_workshop *workshop, batch *all, size_t count, int keep,
                     const cx_decision *conditions)
{
    cx_goal goal = {.limit = 1, .keep = keep};
    cx_classic_batch wave = {.goal = &goal,
                             .searches = all->searches,
                             .count = count,
                             .conditions = conditions,
                             .budget = &workshop->round->budget};
    cx_classic_run(&wave, workshop->context);
    for (size_t i = 0; i < count; i++)
        workshop->failed |= all->searches[i].outcome == CX_FAILED;
    return cx_workshop_is_open(workshop);
}

/* ---- Full grids ---- */

static void shuffle_numbers(cx_random *random, uint8_t *numbers, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = (uint8_t)i;
    cx_shuffle(random, numbers, (size_t)count, 1);
}

/* The boxes on a diagonal share no line, so any digits will do there. */
static void seed_diagonal_boxes(cx_random *random, uint8_t *givens)
{
    memset(givens, 0, CELLS);
    for (int box = 0; box < 3; box++) {
        uint8_t digits[SIZE];
        shuffle_numbers(random, digits, SIZE);
        for (int i = 0; i < SIZE; i++)
            givens[(3 * box + i / 3) * SIZE + 3 * box + i % 3] = digits[i] + 1;
    }
}

/* An order of the rows, or of the columns, that keeps each with the others of its boxes. */
static void shuffle_lines(cx_random *random, uint8_t *lines)
{
    uint8_t groups[3];
    shuffle_numbers(random, groups, 3);
    for (int group = 0; group < 3; group++) {
        shuffle_numbers(random, &lines[3 * group], 3);
        for (int i = 0; i < 3; i++)
            lines[3 * group + i] += 3 * groups[group];
    }
}

/* The solver tries low digits first, and this leaves no digit or place favoured by that. */
static void disguise(cx_random *random, const uint8_t *grid, uint8_t *disguised)
{
    uint8_t digits[SIZE];
    uint8_t rows[SIZE];
    uint8_t columns[SIZE];
    shuffle_numbers(random, digits, SIZE);
    shuffle_lines(random, rows);
    shuffle_lines(random, columns);
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            *disguised++ = digits[grid[rows[row] * SIZE + columns[column]] - 1] + 1;
}

static void start_quarry(cx_workshop *workshop, quarry *one, const uint8_t *grid)
{
    cx_random *random = &workshop->round->random;
    disguise(random, grid, one->solution);
    one->dig = (cx_dig){.size = SIZE,
                        .symmetry = workshop->recipe->symmetry,
                        .solution = one->solution,
                        .givens = one->givens,
                        .order = one->order};
    cx_dig_start(&one->dig, random);
    memset(&one->tally, 0xFF, sizeof one->tally);
    memset(one->tally.blanks_in_row, 0, sizeof one->tally.blanks_in_row);
}

/* Starts a quarry for each seed that can be completed. */
static bool fill_grids(cx_workshop *workshop, batch *all, size_t seeds)
{
    for (size_t i = 0; i < seeds; i++) {
        quarry *one = &all->quarries[i];
        seed_diagonal_boxes(&workshop->round->random, one->givens);
        one->sudoku = cx_sudoku_make(&workshop->recipe->board, one->givens);
        all->searches[i] = (cx_search){.puzzle = &one->sudoku.base};
    }
    if (!run_wave(workshop, all, seeds, 1, NULL))
        return false;
    all->count = 0;
    for (size_t i = 0; i < seeds; i++)
        if (all->searches[i].count > 0)
            start_quarry(workshop, &all->quarries[all->count++], all->searches[i].solutions[0]);
    return true;
}

/* ---- Digging ---- */

static int box_of(int row, int column)
{
    return row / 3 * 3 + column / 3;
}

/* Notes that a given has become a blank, or a blank a given. */
static void toggle(quarry *one, int cell)
{
    int row = cell / SIZE;
    int column = cell % SIZE;
    int digit = one->solution[cell] - 1;
    tally *seen = &one->tally;
    seen->digits_in_row[row] ^= cx_bit(digit);
    seen->digits_in_column[column] ^= cx_bit(digit);
    seen->digits_in_box[box_of(row, column)] ^= cx_bit(digit);
    seen->rows_with_digit[digit] ^= cx_bit(row);
    seen->columns_with_digit[digit] ^= cx_bit(column);
    seen->blanks_in_row[row] ^= cx_bit(column);
}

/* Whether the givens alone make a blank cell a naked single, or a hidden single in its box. */
static bool is_evident(const quarry *one, int cell)
{
    int row = cell / SIZE;
    int column = cell % SIZE;
    int digit = one->solution[cell] - 1;
    const tally *seen = &one->tally;
    uint16_t candidates = ~(seen->digits_in_row[row] | seen->digits_in_column[column] |
                            seen->digits_in_box[box_of(row, column)]);
    unsigned open_columns = (7U << column / 3 * 3) & ~(unsigned)seen->columns_with_digit[digit];
    uint64_t places = 0;
    for (int line = row / 3 * 3; line < row / 3 * 3 + 3; line++) {
        unsigned if_open = (seen->rows_with_digit[digit] >> line & 1U) - 1;
        places = places << SIZE | (seen->blanks_in_row[line] & open_columns & if_open);
    }
    return !cx_bits_several(candidates) || !cx_bits_several(places);
}

/* Takes givens up to the first whose loss is in doubt. Returns false if none is left to try. */
static bool dig_until_doubt(quarry *one)
{
    while (cx_dig_take(&one->dig)) {
        toggle(one, one->dig.cell);
        if (!is_evident(one, one->dig.cell))
            return true;
    }
    return false;
}

static void put_back(quarry *one)
{
    int image = cx_symmetry_image(one->dig.symmetry, SIZE, one->dig.cell);
    toggle(one, one->dig.cell);
    if (image < one->dig.cell)
        toggle(one, image);
    cx_dig_put_back(&one->dig);
}

static bool dig_grids(cx_workshop *workshop, batch *all)
{
    for (;;) {
        size_t count = 0;
        for (quarry *one = all->quarries; one < all->quarries + all->count; one++) {
            if (!dig_until_doubt(one))
                continue;
            all->asking[count] = one;
            all->doubts[count] = cx_dig_doubt(&one->dig);
            all->searches[count++] = (cx_search){.puzzle = &one->sudoku.base};
        }
        if (count == 0)
            return true;
        if (!run_wave(workshop, all, count, 0, all->doubts))
            return false;
        for (size_t i = 0; i < count; i++)
            if (all->searches[i].count > 0)
                put_back(all->asking[i]);
    }
}

void cx_generate_classic(cx_workshop *workshop)
{
    cx_arena *arena = workshop->context->arena;
    size_t seeds = (size_t)FIRST_BATCH << CX_MIN(workshop->round->number, DOUBLINGS);
    batch *all = cx_arena_alloc(arena, sizeof *all);
    quarry *quarries = cx_arena_alloc(arena, seeds * sizeof *quarries);
    if (!cx_workshop_got(workshop, all && quarries))
        return;
    all->quarries = quarries;
    if (!fill_grids(workshop, all, seeds) || !dig_grids(workshop, all))
        return;
    for (size_t i = 0; i < all->count && cx_workshop_is_open(workshop); i++)
        cx_workshop_offer(workshop, &workshop->recipe->board, &quarries[i].dig, NULL);
}
