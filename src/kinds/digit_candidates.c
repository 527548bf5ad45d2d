#include "kinds/digit_candidates.h"

#include "digits/solver.h"
#include "kinds/digit_search.h"

enum {
    /* Listing them all is the quickest proof while there are few, as there are near the end. */
    MOST_LISTED = 5000,
    LISTING_PATIENCE = 1000, /* solutions in a row with no new candidate */
    SEEKING_PATIENCE = 8,
};

typedef struct candidate_hunt {
    cx_digits digits; /* its marks are `possible` */
    cx_digit_searcher searcher;
    cx_budget *budget;
    uint64_t nodes, searches;
    uint64_t *seen;
    uint64_t possible[CX_BOARD_MAX_CELLS];
    int without_news, patience;
} candidate_hunt;

static bool note_solution(void *listener, const void *solution, size_t size)
{
    candidate_hunt *hunt = listener;
    const uint8_t *values = solution;
    uint64_t news = 0;
    for (size_t cell = 0; cell < size; cell++) {
        news |= cx_bit(values[cell] - 1) & ~hunt->seen[cell];
        hunt->seen[cell] |= cx_bit(values[cell] - 1);
    }
    hunt->without_news = news ? 0 : hunt->without_news + 1;
    return hunt->without_news < hunt->patience;
}

static cx_outcome search_within(candidate_hunt *hunt, cx_goal goal, uint64_t seed, int patience)
{
    goal.listen = note_solution;
    goal.listener = hunt;
    goal.may_share = true;
    hunt->without_news = 0;
    hunt->patience = patience;
    cx_search search = {0};
    cx_digit_searcher_run(&hunt->searcher, &hunt->digits, &goal, &search, seed, hunt->budget);
    hunt->nodes += search.nodes;
    return search.outcome;
}

/* Seeks solutions with a value that the cell has not had yet, trying such values everywhere. */
static cx_outcome seek_unseen(candidate_hunt *hunt, int cell)
{
    uint8_t hint[CX_BOARD_MAX_CELLS];
    uint64_t seed = ++hunt->searches;
    for (int other = 0; other < cx_board_cells(hunt->digits.board); other++) {
        uint64_t unseen = hunt->possible[other] & ~hunt->seen[other];
        uint64_t later =
            unseen &
            ~cx_bits_below((int)((seed + (uint64_t)other) % (uint64_t)hunt->digits.board->size));
        hint[other] = unseen ? (uint8_t)(cx_bits_first(later ? later : unseen) + 1) : 0;
    }
    cx_decision decision = {(uint32_t)cell, hunt->possible[cell] & ~hunt->seen[cell]};
    cx_goal goal = {.limit = CX_NO_LIMIT, .position = {&decision, 1}, .hint = hint};
    cx_outcome outcome = search_within(hunt, goal, seed, SEEKING_PATIENCE);
    if (outcome == CX_EXHAUSTED)
        hunt->possible[cell] = hunt->seen[cell];
    return outcome;
}

static cx_outcome hunt_candidates(candidate_hunt *hunt)
{
    cx_outcome outcome = search_within(hunt, (cx_goal){.limit = MOST_LISTED}, 0, LISTING_PATIENCE);
    if (outcome != CX_ENOUGH)
        return outcome;
    for (int cell = 0; cell < cx_board_cells(hunt->digits.board); cell++) {
        while (hunt->possible[cell] != hunt->seen[cell]) {
            outcome = seek_unseen(hunt, cell);
            if (outcome == CX_STOPPED || outcome == CX_FAILED)
                return outcome;
        }
    }
    return CX_EXHAUSTED;
}

cx_outcome cx_digits_candidates(const cx_digits *digits, uint64_t *candidates, uint64_t *nodes,
                                cx_budget *budget, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    candidate_hunt hunt = {*digits, cx_digit_searcher_for(digits->board, context), budget,
                           .seen = candidates};
    hunt.digits.marks = hunt.possible;
    cx_digits_domains(digits, (cx_position){0}, hunt.possible);
    memset(candidates, 0, (size_t)cx_board_cells(digits->board) * sizeof *candidates);
    cx_outcome outcome = hunt_candidates(&hunt);
    *nodes += hunt.nodes;
    cx_arena_rewind(context->scratch, mark);
    return outcome;
}
