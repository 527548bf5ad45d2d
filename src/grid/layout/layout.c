/*
 * Ruin and recreate: lift a few neighbouring words, and any that were connected only through them,
 * then lay each back where it does most good. A result is kept unless it is much worse, and what
 * counts as "much" shrinks to nothing as the search goes on (threshold accepting).
 */
#include "grid/layout/layout.h"

#include "grid/layout/board.h"

enum {
    LEFT_OUT_COST = 500,
    OUT_OF_ORDER_COST = 200, /* a letter of the message */
    FIRST_TOLERANCE = 150,
    MOST_LIFTED = 4,
    MOST_STRANDED = 16,
    DISORDER = 6,
    PENALTY_PER_LETTER = 100,

    /* Work is counted in letters looked at. */
    WORK_PER_STEP = 50,
    WORK_PER_PAIR = 2000, /* of words */
    LEAST_WORK = 300000,
    MOST_WORK = 30000000,
    PERSISTENCE = 12, /* how many times as long to go on while a word is left out */
};

typedef struct arranger {
    cx_layout_board board;
    int word_count;
    cx_random *random;
    uint64_t work;
    cx_placement *before; /* the layout that the step in hand started from */
    int *penalties;       /* by word: grows while it is left out, until it displaces another */
    int *queue, *lifted;
    int *group; /* for each word, the word from which its connected group was explored */
} arranger;

static bool is_placed(const arranger *state, int word)
{
    return state->board.placements[word].placed;
}

static int length_of(const arranger *state, int word)
{
    return state->board.task->words[word].length;
}

static int64_t worth(const arranger *state)
{
    int64_t total =
        cx_layout_worth(state->board.crossings, state->board.bounds) -
        (int64_t)OUT_OF_ORDER_COST * cx_layout_board_letters_out_of_order(&state->board);
    for (int word = 0; word < state->word_count; word++)
        total -= is_placed(state, word) ? 0 : LEFT_OUT_COST + state->penalties[word];
    return total;
}

/*
 * Two words that cross this one side by side would be left touching, as an accidental entry, so one
 * of them is lifted too, and so on.
 */
static void lift_cleanly(arranger *state, int first)
{
    cx_layout_board *board = &state->board;
    int count = 0;
    state->lifted[count++] = first;
    while (count > 0) {
        int word = state->lifted[--count];
        if (!is_placed(state, word))
            continue;
        for (int index = 1; index < length_of(state, word); index++)
            if (cx_layout_board_crosser(board, word, index - 1) != CX_VACANT &&
                cx_layout_board_crosser(board, word, index) != CX_VACANT)
                state->lifted[count++] = cx_layout_board_crosser(board, word, index);
        cx_layout_board_lift(board, word);
    }
}

/* Lifts a word, then one that crossed it, and so on: the gap that they leave is in one place. */
static void lift_neighbours(arranger *state)
{
    int word = (int)cx_random_below(state->random, (uint32_t)state->word_count);
    int count = 1 + (int)cx_random_below(state->random, MOST_LIFTED);
    while (count-- > 0 && word != CX_VACANT && is_placed(state, word)) {
        int next = CX_VACANT;
        uint32_t seen = 0;
        for (int index = 0; index < length_of(state, word); index++) {
            int crosser = cx_layout_board_crosser(&state->board, word, index);
            if (crosser != CX_VACANT && cx_random_below(state->random, ++seen) == 0)
                next = crosser;
        }
        lift_cleanly(state, word);
        word = next;
    }
}

/* Marks the words that are connected to this one, and returns their number. */
static int explore_group(arranger *state, int first)
{
    int count = 0;
    state->queue[count++] = first;
    state->group[first] = first;
    for (int next = 0; next < count; next++) {
        int word = state->queue[next];
        for (int index = 0; index < length_of(state, word); index++) {
            int crosser = cx_layout_board_crosser(&state->board, word, index);
            if (crosser != CX_VACANT && state->group[crosser] == CX_VACANT) {
                state->group[crosser] = first;
                state->queue[count++] = crosser;
            }
        }
        state->work += (uint64_t)length_of(state, word);
    }
    return count;
}

/* Lifts all but the largest connected group. False, and lifts nothing, if that is far too much. */
static bool keep_largest_group(arranger *state)
{
    int largest = CX_VACANT, largest_size = 0;
    for (int word = 0; word < state->word_count; word++)
        state->group[word] = CX_VACANT;
    for (int word = 0; word < state->word_count; word++) {
        if (!is_placed(state, word) || state->group[word] != CX_VACANT)
            continue;
        int size = explore_group(state, word);
        if (size > largest_size) {
            largest = word;
            largest_size = size;
        }
    }
    if (state->board.placed - largest_size > MOST_STRANDED)
        return false;
    for (int word = 0; word < state->word_count; word++)
        if (is_placed(state, word) && state->group[word] != largest)
            cx_layout_board_lift(&state->board, word);
    return true;
}

/* Longer words tend to go first: they are harder to place, and give the others more crossings. */
static int queue_loose_words(arranger *state)
{
    int count = 0, *urgency = state->group;
    for (int word = 0; word < state->word_count; word++) {
        if (is_placed(state, word))
            continue;
        urgency[word] = length_of(state, word) + state->penalties[word] / PENALTY_PER_LETTER +
                        (int)cx_random_below(state->random, DISORDER);
        int place = count++;
        for (; place > 0 && urgency[state->queue[place - 1]] < urgency[word]; place--)
            state->queue[place] = state->queue[place - 1];
        state->queue[place] = word;
        state->work += (uint64_t)(count - place);
    }
    return count;
}

static void lay_loose_words(arranger *state)
{
    cx_layout_board *board = &state->board;
    cx_layout_board_measure(board);
    for (int count = queue_loose_words(state), before = -1; count != before;) {
        before = count;
        count = 0;
        for (int index = 0; index < before; index++) {
            int word = state->queue[index];
            cx_placement place =
                cx_layout_board_best_place(board, word, state->random, &state->work);
            if (place.placed)
                cx_layout_board_lay(board, word, place);
            else
                state->queue[count++] = word;
        }
    }
}

static bool is_same_place(cx_placement a, cx_placement b)
{
    return a.placed == b.placed && a.row == b.row && a.column == b.column && a.down == b.down;
}

static void go_back_to(arranger *state, const cx_placement *placements)
{
    cx_layout_board *board = &state->board;
    for (int word = 0; word < state->word_count; word++)
        if (is_placed(state, word) && !is_same_place(board->placements[word], placements[word]))
            cx_layout_board_lift(board, word);
    for (int word = 0; word < state->word_count; word++)
        if (!is_placed(state, word) && placements[word].placed)
            cx_layout_board_lay(board, word, placements[word]);
}

static void save(const arranger *state, cx_placement *placements)
{
    memcpy(placements, state->board.placements, (size_t)state->word_count * sizeof *placements);
}

static void take_step(arranger *state, uint32_t tolerance)
{
    for (int word = 0; word < state->word_count; word++)
        state->penalties[word] += is_placed(state, word) ? 0 : 2;
    int64_t least_worth = worth(state) - cx_random_below(state->random, tolerance + 1);
    cx_bounds bounds = state->board.bounds;
    save(state, state->before);
    lift_neighbours(state);
    if (keep_largest_group(state)) {
        lay_loose_words(state);
        if (worth(state) >= least_worth)
            return;
    }
    go_back_to(state, state->before);
    state->board.bounds = bounds;
}

/* More words beat anything else, and then more of the message in order. */
static int64_t rank(const cx_layout_board *board)
{
    int64_t merit = (int64_t)board->placed * 128 - cx_layout_board_letters_out_of_order(board);
    return merit * INT32_MAX + cx_layout_worth(board->crossings, board->bounds);
}

/* Leaves the best layout on the board. False if the budget ran out. */
static bool improve(arranger *state, cx_placement *best, cx_budget *budget)
{
    lay_loose_words(state);
    if (state->board.placed == 0)
        return true;
    save(state, best);
    int64_t best_rank = rank(&state->board);
    bool is_whole = state->board.placed == state->word_count;
    uint64_t pairs = (uint64_t)state->word_count * (uint64_t)state->word_count;
    uint64_t allowance = CX_MIN(LEAST_WORK + pairs * WORK_PER_PAIR, MOST_WORK);
    while (state->work < allowance * (is_whole ? 1 : PERSISTENCE)) {
        uint64_t before = state->work;
        take_step(state,
                  (uint32_t)(FIRST_TOLERANCE * (allowance - before % allowance) / allowance));
        state->work += WORK_PER_STEP + (uint64_t)state->word_count;
        if (rank(&state->board) > best_rank) {
            best_rank = rank(&state->board);
            is_whole = state->board.placed == state->word_count;
            save(state, best);
        }
        if (!cx_budget_spend(budget, (state->work - before) / 2))
            return false;
    }
    go_back_to(state, best);
    cx_layout_board_measure(&state->board);
    return true;
}

cx_outcome cx_arrange_words(const cx_layout_task *task, cx_random *random, cx_budget *budget,
                            cx_arena *arena, cx_arrangement *result)
{
    size_t letters = 0;
    for (int word = 0; word < task->word_count; word++)
        letters += (size_t)task->words[word].length;
    arranger state = {.word_count = task->word_count,
                      .random = random,
                      .before = CX_NEW(arena, cx_placement, task->word_count),
                      .penalties = CX_NEW(arena, int, task->word_count),
                      .queue = CX_NEW(arena, int, task->word_count),
                      .lifted = CX_NEW(arena, int, letters),
                      .group = CX_NEW(arena, int, task->word_count)};
    cx_placement *best = CX_NEW(arena, cx_placement, task->word_count);
    if (arena->failed || !cx_layout_board_start(&state.board, task, arena))
        return CX_FAILED;
    if (!improve(&state, best, budget))
        return CX_STOPPED;

    const cx_layout_board *board = &state.board;
    *result = (cx_arrangement){best, 0, 0, board->crossings, task->word_count - board->placed};
    if (board->placed == 0)
        return CX_ENOUGH;
    result->width = board->bounds.right - board->bounds.left + 1;
    result->height = board->bounds.bottom - board->bounds.top + 1;
    for (int word = 0; word < task->word_count; word++) {
        best[word].row -= board->bounds.top;
        best[word].column -= board->bounds.left;
    }
    return CX_ENOUGH;
}
