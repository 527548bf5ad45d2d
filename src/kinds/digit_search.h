/* The search for any kind of digit puzzle. In a position, a variable is a cell. */
#ifndef CX_KINDS_DIGIT_SEARCH_H
#define CX_KINDS_DIGIT_SEARCH_H

#include "digits/lanes/lanes.h"
#include "kinds/context.h"
#include "kinds/search.h"

/*
 * Fills in `search`, but for its reason. Its outcome and its work depend on nothing but the
 * arguments, so a budget from cx_budget_within ends it at the same point on every machine. A seed
 * other than 0 tries values in a random order, and so fills an empty board at random.
 */
void cx_digits_search(const cx_digits *digits, const cx_goal *goal, cx_search *search,
                      uint64_t seed, cx_budget *budget, cx_context *context);

/* Whether the search runs on the lane solver, which can share it among threads. */
bool cx_digits_suit_lanes(const cx_board *board);

/*
 * For many searches on one board, which then share their set-up. It lies in the context's scratch
 * arena, which must not be rewound past it.
 */
typedef struct cx_digit_searcher {
    cx_lane_solver *lanes; /* or NULL, for the finite-domain solver */
    cx_context *context;
} cx_digit_searcher;

cx_digit_searcher cx_digit_searcher_for(const cx_board *board, cx_context *context);

/* As cx_digits_search, for digits on the searcher's board. */
void cx_digit_searcher_run(const cx_digit_searcher *searcher, const cx_digits *digits,
                           const cx_goal *goal, cx_search *search, uint64_t seed,
                           cx_budget *budget);

/* As `branch` in the table of a kind. */
bool cx_digits_branch(const cx_digits *digits, cx_position position, cx_decision *branch,
                      cx_context *context);

#endif
