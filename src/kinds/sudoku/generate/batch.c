/* Classic puzzles by the batch, which are filled and dug side by side in the kernel's lanes. */
#include "kinds/sudoku/generate/recipe.h"
#include "kinds/sudoku/solve/classic/classic.h"

enum {
    SIZE = CX_CLASSIC_SIZE,
    CELLS = CX_CLASSIC_CELLS,

    /* Rounds double in size: one puzzle comes soon, and a long run keeps the lanes full. */
    FIRST_BATCH = 8,
    DOUBLINGS = 5,
    LARGEST_BATCH = FIRST_BATCH << DOUBLINGS,

    /* Of the search for fewer givens. */
    MOST_EXCHANGES = 2000,
    GIVENS_LENT = 2,
};

/* Where the givens are, as sets of digits and of lines. */
typedef struct given_sets {
    uint16_t digits_in_row[SIZE], digits_in_column[SIZE], digits_in_box[SIZE];
    uint16_t rows_with_digit[SIZE], columns_with_digit[SIZE];
    uint16_t blanks_in_row[SIZE];
} given_sets;

typedef struct classic_puzzle {
    cx_dig dig;
    cx_sudoku sudoku;
    given_sets seen;
    uint16_t order[CELLS];
    uint8_t solution[CELLS], givens[CELLS];
} classic_puzzle;

typedef struct dig_batch {
    cx_sudoku_generator *generator;
    size_t count;
    classic_puzzle *puzzles;
    cx_dig *digs[LARGEST_BATCH];
    cx_search searches[LARGEST_BATCH];
    cx_decision doubts[LARGEST_BATCH];
} dig_batch;

static bool run_wave(dig_batch *all, size_t count, int keep, const cx_decision *conditions)
{
    cx_sudoku_generator *generator = all->generator;
    cx_goal goal = {.limit = 1, .keep = keep};
    cx_classic_batch wave = {.goal = &goal,
                             .searches = all->searches,
                             .count = count,
                             .conditions = conditions,
                             .budget = &generator->round->budget};
    cx_classic_run(&wave, generator->context);
    for (size_t i = 0; i < count; i++)
        generator->failed |= all->searches[i].outcome == CX_FAILED;
    return cx_generator_is_open(generator);
}

/* ---- Full grids ---- */

/* The boxes on a diagonal share no line, so any digits will do there. */
static void seed_diagonal_boxes(cx_random *random, uint8_t *givens)
{
    memset(givens, 0, CELLS);
    for (int box = 0; box < 3; box++) {
        uint8_t digits[SIZE];
        cx_shuffle_numbers(random, digits, SIZE);
        for (int i = 0; i < SIZE; i++)
            givens[(3 * box + i / 3) * SIZE + 3 * box + i % 3] = digits[i] + 1;
    }
}

/* An order of the rows, or of the columns, that keeps each with the others of its boxes. */
static void shuffle_lines(cx_random *random, uint8_t *lines)
{
    uint8_t groups[3];
    cx_shuffle_numbers(random, groups, 3);
    for (int group = 0; group < 3; group++) {
        cx_shuffle_numbers(random, &lines[3 * group], 3);
        for (int i = 0; i < 3; i++)
            lines[3 * group + i] += 3 * groups[group];
    }
}

/* The solver tries low digits first, and this leaves no digit or place favoured by that. */
static void disguise(cx_random *random, const uint8_t *grid, uint8_t *disguised)
{
    uint8_t digits[SIZE], rows[SIZE], columns[SIZE];
    cx_shuffle_numbers(random, digits, SIZE);
    shuffle_lines(random, rows);
    shuffle_lines(random, columns);
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            *disguised++ = digits[grid[rows[row] * SIZE + columns[column]] - 1] + 1;
}

static void start_puzzle(cx_sudoku_generator *generator, classic_puzzle *one, const uint8_t *grid)
{
    cx_random *random = &generator->round->random;
    disguise(random, grid, one->solution);
    memcpy(one->givens, one->solution, CELLS);
    one->dig = (cx_dig){CELLS, one->order, .images = generator->images};
    cx_dig_shuffle(&one->dig, random);
    memset(&one->seen, 0xFF, sizeof one->seen);
    memset(one->seen.blanks_in_row, 0, sizeof one->seen.blanks_in_row);
}

/* Starts a puzzle for each seed that can be completed. */
static bool fill_grids(cx_sudoku_generator *generator, dig_batch *all, size_t seeds)
{
    for (size_t i = 0; i < seeds; i++) {
        classic_puzzle *one = &all->puzzles[i];
        seed_diagonal_boxes(&generator->round->random, one->givens);
        one->sudoku = cx_sudoku_make(&generator->recipe->board, one->givens);
        all->searches[i] = (cx_search){.puzzle = &one->sudoku.base};
        all->digs[i] = &one->dig;
    }
    if (!run_wave(all, seeds, 1, NULL))
        return false;
    all->count = 0;
    for (size_t i = 0; i < seeds; i++)
        if (all->searches[i].count > 0)
            start_puzzle(generator, &all->puzzles[all->count++], all->searches[i].solutions[0]);
    return true;
}

/* ---- Digging ---- */

static int box_of(int row, int column)
{
    return row / 3 * 3 + column / 3;
}

/* Notes that a given has become a blank, or a blank a given. */
static void toggle(classic_puzzle *one, int cell)
{
    int row = cell / SIZE, column = cell % SIZE, digit = one->solution[cell] - 1;
    given_sets *seen = &one->seen;
    seen->digits_in_row[row] ^= cx_bit(digit);
    seen->digits_in_column[column] ^= cx_bit(digit);
    seen->digits_in_box[box_of(row, column)] ^= cx_bit(digit);
    seen->rows_with_digit[digit] ^= cx_bit(row);
    seen->columns_with_digit[digit] ^= cx_bit(column);
    seen->blanks_in_row[row] ^= cx_bit(column);
}

/* Whether the givens alone make a blank cell a naked single, or a hidden single in its box. */
static bool is_evident(const classic_puzzle *one, int cell)
{
    int row = cell / SIZE, column = cell % SIZE, digit = one->solution[cell] - 1;
    const given_sets *seen = &one->seen;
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

static bool remove_given(cx_dig *dig, int cell)
{
    classic_puzzle *one = (classic_puzzle *)dig;
    one->givens[cell] = 0;
    toggle(one, cell);
    return !is_evident(one, cell);
}

static void restore_given(cx_dig *dig, int cell)
{
    classic_puzzle *one = (classic_puzzle *)dig;
    one->givens[cell] = one->solution[cell];
    toggle(one, cell);
}

static bool seek_other_solutions(void *owner, cx_dig *const *digs, size_t count)
{
    dig_batch *all = owner;
    for (size_t i = 0; i < count; i++) {
        const classic_puzzle *one = (const classic_puzzle *)digs[i];
        all->doubts[i] = cx_differs_at(one->dig.clue, one->solution, SIZE);
        all->searches[i] = (cx_search){.puzzle = &one->sudoku.base};
    }
    bool going = run_wave(all, count, 0, all->doubts);
    for (size_t i = 0; i < count; i++)
        digs[i]->needed = all->searches[i].count > 0;
    return going;
}

static const cx_digger DIGGER = {remove_given, restore_given, seek_other_solutions};

/* ---- Fewer givens, by local search ---- */

/* Adds a few givens, and readies a dig that tries the old ones first, as they may now be spare. */
static void lend_givens(cx_sudoku_generator *generator, classic_puzzle *one)
{
    cx_random *random = &generator->round->random;
    uint16_t firsts[CELLS];
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (one->givens[cell] && generator->images[cell] >= cell)
            firsts[count++] = (uint16_t)cell;
    cx_shuffle(random, firsts, (size_t)count, sizeof *firsts);
    for (int i = 0; i < GIVENS_LENT; i++) {
        int cell = (int)cx_random_below(random, CELLS), image = generator->images[cell];
        if (one->givens[cell])
            continue;
        restore_given(&one->dig, cell);
        if (image != cell)
            restore_given(&one->dig, image);
        firsts[count++] = (uint16_t)CX_MIN(cell, image);
    }
    one->dig = (cx_dig){0, one->order, .images = generator->images};
    cx_dig_in_order(&one->dig, firsts, count);
}

/* Digs each puzzle again with some more givens, and keeps the result unless it has more. */
static bool exchange_givens(dig_batch *all, classic_puzzle **puzzles, classic_puzzle *before)
{
    for (size_t i = 0; i < all->count; i++) {
        before[i] = *puzzles[i];
        lend_givens(all->generator, puzzles[i]);
        all->digs[i] = &puzzles[i]->dig;
    }
    if (!cx_dig_all(&DIGGER, all, all->digs, all->count))
        return false;
    for (size_t i = 0; i < all->count; i++) {
        cx_sudoku earlier = cx_sudoku_make(puzzles[i]->sudoku.digits.board, before[i].givens);
        if (cx_count_givens(&puzzles[i]->sudoku) > cx_count_givens(&earlier))
            *puzzles[i] = before[i];
    }
    return true;
}

/* Offers those that have few enough givens, and leaves the rest in the list. */
static void offer_finished(dig_batch *all, classic_puzzle **puzzles)
{
    cx_sudoku_generator *generator = all->generator;
    int most = generator->recipe->most_givens;
    size_t left = 0;
    for (size_t i = 0; i < all->count && cx_generator_is_open(generator); i++) {
        if (most < CELLS && cx_count_givens(&puzzles[i]->sudoku) > most)
            puzzles[left++] = puzzles[i];
        else
            cx_generator_offer(generator, &puzzles[i]->sudoku, puzzles[i]->solution, NULL, NULL);
    }
    all->count = left;
}

void cx_generate_classic(cx_sudoku_generator *generator)
{
    cx_arena *arena = generator->context->arena;
    size_t seeds = (size_t)FIRST_BATCH << CX_MIN(generator->round->number, DOUBLINGS);
    dig_batch *all = cx_arena_alloc(arena, sizeof *all);
    classic_puzzle *puzzles = cx_arena_alloc(arena, 2 * seeds * sizeof *puzzles);
    if (!cx_generator_got(generator, all && puzzles))
        return;
    all->generator = generator;
    all->puzzles = puzzles;
    if (!fill_grids(generator, all, seeds) || !cx_dig_all(&DIGGER, all, all->digs, all->count))
        return;
    classic_puzzle *unfinished[LARGEST_BATCH];
    for (size_t i = 0; i < all->count; i++)
        unfinished[i] = &puzzles[i];

    /* The last few would leave the lanes empty, and have the least promising grids. */
    int exchanges = 0;
    do
        offer_finished(all, unfinished);
    while (all->count > seeds / 2 && exchanges++ < MOST_EXCHANGES &&
           cx_generator_is_open(generator) && exchange_givens(all, unfinished, puzzles + seeds));
}
