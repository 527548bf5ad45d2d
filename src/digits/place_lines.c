/* Lines for a generator, each the best that a depth-first search finds from a random cell. */
#include "digits/placer.h"

enum {
    STEPS_FROM_A_CELL = 150,

    /* A line is the better for each cell, and the worse for each slant and turn. */
    FOR_A_CELL = 6,
    FOR_A_SLANT = -2,
    FOR_A_TURN = -1,
};

typedef struct line_search {
    cx_clue_placer *placer;
    const cx_line_style *style;
    int longest, steps_left;
    uint16_t path[CX_LONGEST_LINE], best[CX_LONGEST_LINE];
    uint8_t values[CX_LONGEST_LINE];
    int best_length, best_score;
} line_search;

/* A line with no sharp turn can cross itself only by slanting between two of its own cells. */
static bool meets_itself(const line_search *search, int length, cx_move move, int next)
{
    int cell = search->path[length - 1], beside = 0;
    for (int i = 0; i < length - 1; i++) {
        if (search->path[i] == next)
            return true;
        beside += search->path[i] == cell + move.right || search->path[i] == next - move.right;
    }
    return beside == 2;
}

static void extend(line_search *search, int length, int cell, cx_move heading, int score)
{
    const cx_clue_placer *placer = search->placer;
    search->path[length] = (uint16_t)cell;
    search->values[length++] = placer->solution[cell];
    int shortfall =
        length > 1 ? search->style->shortfall(search->values, length, placer->board->size) : 1;
    if (shortfall == 0 && length >= search->style->shortest && score > search->best_score) {
        memcpy(search->best, search->path, sizeof search->best);
        search->best_length = length;
        search->best_score = score;
    }
    if (shortfall < 0 || length == search->longest || search->steps_left-- <= 0)
        return;
    int first = (int)cx_random_below(placer->random, 4);
    for (int turn = 0; turn < 8; turn++) {
        cx_move move = cx_neighbours[turn / 4 * 4 + (first + turn) % 4];
        int next = cx_board_move(placer->board, cell, move);
        if (next < 0 || move.down * heading.down + move.right * heading.right < 0 ||
            !cx_line_has_room(placer, cell, next) || meets_itself(search, length, move, next))
            continue;
        bool turns = length > 1 && (move.down != heading.down || move.right != heading.right);
        extend(search, length, next, move,
               score + FOR_A_CELL + (turn >= 4) * FOR_A_SLANT + turns * FOR_A_TURN);
    }
}

/* Returns the length of the line that it offered, or 0. */
static int offer_line(cx_clue_placer *placer, const cx_line_style *style, int cell)
{
    if (!cx_line_has_room(placer, cell, cell))
        return 0;
    int longest = CX_MAX(CX_MIN(style->longest, placer->board->size - 1), style->shortest);
    line_search search = {placer, style, longest, .steps_left = STEPS_FROM_A_CELL};
    search.longest -= longest > style->shortest && cx_random_below(placer->random, 2);
    extend(&search, 0, cell, (cx_move){0, 0}, 0);
    if (search.best_length > 0)
        cx_offer_clue(placer, CX_AS_LINE,
                      (cx_constraint){style->type, 0, search.best_length, .cells = search.best});
    return search.best_length;
}

bool cx_place_lines(cx_clue_placer *placer, const cx_line_style *style)
{
    int cells = cx_board_cells(placer->board), wanted = cells * placer->coverage / 100;
    for (int i = 0; i < placer->offer_count; i++)
        if (placer->offers[i].clue.type == style->type)
            wanted -= placer->offers[i].clue.cell_count;
    for (int try = 0; try < 2 * cells && wanted > 0; try++)
        wanted -= offer_line(placer, style, (int)cx_random_below(placer->random, (uint32_t)cells));
    return !placer->arena->failed;
}
