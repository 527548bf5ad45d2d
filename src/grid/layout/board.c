#include "grid/layout/board.h"

#include <limits.h>

#include "base/bits.h"

enum {
    CROSSING_WORTH = 100,
    SQUARE_COST = 2,
    OBLONG_COST = 3, /* times the square of the difference between width and height */
    NOISE = 60,
};

static const cx_bounds no_bounds = {INT_MAX, INT_MAX, -1, -1};

static bool index_letters(cx_layout_board *board, cx_arena *arena)
{
    const cx_layout_task *task = board->task;
    board->first_use = CX_NEW(arena, int, task->letter_count + 1);
    board->message_places = CX_NEW(arena, uint64_t, task->letter_count + 1);
    if (!board->first_use || !board->message_places)
        return false;
    for (int index = 0; index < CX_MIN(task->message.length, 64); index++)
        board->message_places[task->message.letters[index] + 1] |= cx_bit(index);
    for (int word = 0; word < task->word_count; word++)
        for (int index = 0; index < task->words[word].length; index++)
            board->first_use[task->words[word].letters[index]]++;
    for (int letter = 1; letter <= task->letter_count; letter++)
        board->first_use[letter] += board->first_use[letter - 1];

    board->uses = CX_NEW(arena, cx_word_letter, board->first_use[task->letter_count]);
    if (!board->uses)
        return false;
    for (int word = 0; word < task->word_count; word++)
        for (int index = 0; index < task->words[word].length; index++)
            board->uses[--board->first_use[task->words[word].letters[index]]] =
                (cx_word_letter){word, index};
    return true;
}

bool cx_layout_board_start(cx_layout_board *board, const cx_layout_task *task, cx_arena *arena)
{
    *board = (cx_layout_board){.task = task, .bounds = no_bounds};
    board->rows = 2 * task->max_height + 2;
    board->columns = 2 * task->max_width + 2;
    board->squares = CX_NEW(arena, cx_layout_board_square, board->rows * board->columns);
    board->placements = CX_NEW(arena, cx_placement, task->word_count);
    if (!board->squares || !board->placements)
        return false;
    for (int square = 0; square < board->rows * board->columns; square++)
        board->squares[square] = (cx_layout_board_square){{CX_VACANT, CX_VACANT}, 0};
    return index_letters(board, arena);
}

static cx_bounds bounds_with(cx_bounds bounds, cx_placement at, int length)
{
    int last_row = at.row + (at.down ? length - 1 : 0);
    int last_column = at.column + (at.down ? 0 : length - 1);
    return (cx_bounds){CX_MIN(bounds.top, at.row), CX_MIN(bounds.left, at.column),
                       CX_MAX(bounds.bottom, last_row), CX_MAX(bounds.right, last_column)};
}

static cx_layout_board_square *first_square(const cx_layout_board *board, cx_placement at)
{
    return &board->squares[at.row * board->columns + at.column];
}

void cx_layout_board_lay(cx_layout_board *board, int word, cx_placement placement)
{
    const cx_layout_word *text = &board->task->words[word];
    int step = placement.down ? board->columns : 1;
    cx_layout_board_square *square = first_square(board, placement);
    for (int index = 0; index < text->length; index++, square += step) {
        board->crossings += square->words[!placement.down] != CX_VACANT;
        square->letter = text->letters[index] + 1;
        square->words[placement.down] = word;
    }
    board->placements[word] = placement;
    board->placed++;
    board->bounds = bounds_with(board->bounds, placement, text->length);
}

void cx_layout_board_lift(cx_layout_board *board, int word)
{
    cx_placement *at = &board->placements[word];
    int step = at->down ? board->columns : 1;
    cx_layout_board_square *square = first_square(board, *at);
    for (int index = 0; index < board->task->words[word].length; index++, square += step) {
        square->words[at->down] = CX_VACANT;
        if (square->words[!at->down] == CX_VACANT)
            square->letter = 0;
        else
            board->crossings--;
    }
    at->placed = false;
    board->placed--;
}

void cx_layout_board_measure(cx_layout_board *board)
{
    board->bounds = no_bounds;
    for (int word = 0; word < board->task->word_count; word++)
        if (board->placements[word].placed)
            board->bounds = bounds_with(board->bounds, board->placements[word],
                                        board->task->words[word].length);
}

/* The longest common subsequence, with a bit for each letter of the message (Allison and Dix). */
int cx_layout_board_letters_out_of_order(const cx_layout_board *board)
{
    int length = CX_MIN(board->task->message.length, 64);
    if (length == 0)
        return 0;
    const uint64_t *places = board->message_places;
    uint64_t unmatched = UINT64_MAX;
    for (int row = board->bounds.top; row <= board->bounds.bottom; row++) {
        for (int column = board->bounds.left; column <= board->bounds.right; column++) {
            uint64_t here = places[board->squares[row * board->columns + column].letter];
            unmatched = (unmatched + (unmatched & here)) | (unmatched & ~here);
        }
    }
    return cx_bits_count(unmatched & cx_bits_below(length));
}

int cx_layout_worth(int crossings, cx_bounds bounds)
{
    int width = bounds.right - bounds.left + 1, height = bounds.bottom - bounds.top + 1;
    return CROSSING_WORTH * crossings - SQUARE_COST * width * height -
           OBLONG_COST * (width - height) * (width - height);
}

/* The board's outermost squares stay empty, so that every letter has four neighbours. */
static bool within_limits(const cx_layout_board *board, cx_bounds bounds)
{
    return bounds.top > 0 && bounds.left > 0 && bounds.bottom < board->rows - 1 &&
           bounds.right < board->columns - 1 &&
           bounds.bottom - bounds.top < board->task->max_height &&
           bounds.right - bounds.left < board->task->max_width;
}

/* How many words it would cross there, or 0 if it would clash with a letter or touch one. */
static int crossings_at(const cx_layout_board *board, const cx_layout_word *text, cx_placement at)
{
    int step = at.down ? board->columns : 1, aside = at.down ? 1 : board->columns;
    const cx_layout_board_square *square = first_square(board, at);
    if (square[-step].letter || square[text->length * step].letter)
        return 0;
    int crossings = 0;
    for (int index = 0; index < text->length; index++, square += step) {
        if (!square->letter) {
            if (square[-aside].letter || square[aside].letter)
                return 0;
        } else if (square->letter == text->letters[index] + 1 &&
                   square->words[at.down] == CX_VACANT) {
            crossings++;
        } else {
            return 0;
        }
    }
    return crossings;
}

/* The place at which letter `index` of a word lies on a letter of a placed word. */
static cx_placement place_across(cx_placement host, int host_index, int index)
{
    if (host.down)
        return (cx_placement){host.row + host_index, host.column - index, false, true};
    return (cx_placement){host.row - index, host.column + host_index, true, true};
}

static cx_placement opening_place(const cx_layout_board *board, int length, cx_random *random)
{
    bool fits_across = length <= board->task->max_width;
    bool fits_down = length <= board->task->max_height;
    bool down = fits_down && (!fits_across || cx_random_below(random, 2));
    return (cx_placement){(board->rows - (down ? length : 1)) / 2,
                          (board->columns - (down ? 1 : length)) / 2, down,
                          fits_across || fits_down};
}

cx_placement cx_layout_board_best_place(const cx_layout_board *board, int word, cx_random *random,
                                        uint64_t *work)
{
    const cx_layout_word *text = &board->task->words[word];
    if (text->length < 2)
        return (cx_placement){0};
    if (board->placed == 0)
        return opening_place(board, text->length, random);

    cx_placement best = {0};
    int best_worth = INT_MIN;
    for (int index = 0; index < text->length; index++) {
        const int *range = &board->first_use[text->letters[index]];
        *work += (uint64_t)(range[1] - range[0]);
        for (int use = range[0]; use < range[1]; use++) {
            cx_word_letter host = board->uses[use];
            if (!board->placements[host.word].placed ||
                cx_layout_board_crosser(board, host.word, host.index) != CX_VACANT)
                continue;
            cx_placement at = place_across(board->placements[host.word], host.index, index);
            cx_bounds bounds = bounds_with(board->bounds, at, text->length);
            int crossings = within_limits(board, bounds) ? crossings_at(board, text, at) : 0;
            if (crossings == 0)
                continue;
            int worth = cx_layout_worth(crossings, bounds) + (int)cx_random_below(random, NOISE);
            if (worth > best_worth) {
                best_worth = worth;
                best = at;
            }
        }
    }
    return best;
}
