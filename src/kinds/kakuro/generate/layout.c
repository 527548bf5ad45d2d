/* Starts all white, and blocks squares where the runs are longest, as setters do. */
#include "kinds/kakuro/generate/generate.h"

enum {
    MOST_BLOCKED_AT_ONCE = 6, /* more would leave a blot */
    SQUARES_COMPARED = 5,
    TRIES_PER_SQUARE = 4,
};

/* By level. */
static const struct {
    int longest_run, white_percent;
} STYLES[] = {{5, 73}, {6, 75}, {7, 76}, {9, 76}, {9, 76}};

static int run_length(const cx_squares *grid, int square, int way)
{
    return cx_whites_beside(grid, square, way, -1) + 1 + cx_whites_beside(grid, square, way, 1);
}

/* Blocks a square, its image, and any that would be left as a run of one. Returns how many. */
static int block(cx_squares *grid, int square)
{
    int size = grid->width * grid->height, count = 1;
    grid->items[square].is_white = false;
    int image = size + grid->width - square;
    const int near[] = {image, square - 1, square + 1, square - grid->width, square + grid->width};
    for (const int *other = near; other < near + CX_COUNT_OF(near); other++)
        if (*other < size && grid->items[*other].is_white &&
            (*other == image || run_length(grid, *other, CX_RUN_DOWN) == 1 ||
             run_length(grid, *other, CX_RUN_ACROSS) == 1))
            count += block(grid, *other);
    return count;
}

/* Whether all the white squares are joined, and reach every side. */
static bool is_whole(const cx_squares *grid, int whites)
{
    int width = grid->width, size = width * grid->height, count = 0;
    int reached[CX_KAKURO_MAX_NEW_SQUARES];
    bool seen[CX_KAKURO_MAX_NEW_SQUARES] = {false}, reaches_left = false;
    for (int square = width; square < 2 * width && count == 0; square++)
        if (grid->items[square].is_white)
            seen[reached[count++] = square] = true;
    for (int i = 0; i < count; i++) {
        const int near[] = {reached[i] - 1, reached[i] + 1, reached[i] - width, reached[i] + width};
        reaches_left |= reached[i] % width == 1;
        for (const int *other = near; other < near + CX_COUNT_OF(near); other++)
            if (*other < size && grid->items[*other].is_white && !seen[*other])
                seen[reached[count++] = *other] = true;
    }
    return count == whites && reaches_left;
}

/* How much a square would gain by a block. It is negative for one that has a block. */
static int openness(const cx_squares *grid, int square, int longest)
{
    if (!grid->items[square].is_white)
        return -1;
    int down = run_length(grid, square, CX_RUN_DOWN),
        across = run_length(grid, square, CX_RUN_ACROSS);
    return down * across + (CX_MAX(down, across) > longest ? CX_KAKURO_MAX_NEW_SQUARES : 0);
}

static int list_overlong(const cx_squares *grid, int longest, int *squares)
{
    int count = 0;
    for (int square = 0; square < grid->width * grid->height; square++)
        if (openness(grid, square, longest) > CX_KAKURO_MAX_NEW_SQUARES)
            squares[count++] = square;
    return count;
}

bool cx_kakuro_lay_out(cx_squares *grid, cx_level level, cx_random *random)
{
    int size = grid->width * grid->height, longest = STYLES[level].longest_run;
    int whites = (grid->width - 1) * (grid->height - 1);
    int wanted = whites * STYLES[level].white_percent / 100 + 1;
    for (int square = 0; square < size; square++)
        grid->items[square] = (cx_square){.is_white = square > grid->width && square % grid->width};

    int overlong[CX_KAKURO_MAX_NEW_SQUARES], count = list_overlong(grid, longest, overlong);
    for (int tries = 0; tries < TRIES_PER_SQUARE * size && (count > 0 || whites > wanted);
         tries++) {
        int best = 0;
        for (int i = 0; i < SQUARES_COMPARED; i++) {
            int square = count > 0 ? overlong[cx_random_below(random, (uint32_t)count)]
                                   : (int)cx_random_below(random, (uint32_t)size);
            best = openness(grid, square, longest) > openness(grid, best, longest) ? square : best;
        }
        if (best == 0)
            continue;
        cx_square before[CX_KAKURO_MAX_NEW_SQUARES];
        memcpy(before, grid->items, (size_t)size * sizeof *before);
        int blocked = block(grid, best);
        if (blocked > MOST_BLOCKED_AT_ONCE || !is_whole(grid, whites - blocked)) {
            memcpy(grid->items, before, (size_t)size * sizeof *before);
            continue;
        }
        whites -= blocked;
        count = list_overlong(grid, longest, overlong);
    }
    return count == 0 && whites >= wanted * 9 / 10;
}
