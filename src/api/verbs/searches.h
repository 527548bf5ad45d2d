/* The searching that `solve` and `count` share. */
#ifndef CX_API_VERBS_SEARCHES_H
#define CX_API_VERBS_SEARCHES_H

#include "api/each.h"

/* Searches the puzzles of a run together, then has `give` report each that did not fail. */
void cx_search_run(const cx_run *run, const cx_goal *goal,
                   void (*give)(cx_item item, const cx_search *search));

/* Searches one puzzle, on all the threads it may. Reports a failure and returns false. */
bool cx_search_item(cx_item item, const cx_goal *goal, cx_search *search);

/* Gives the result of `count`. */
void cx_give_count(cx_item item, const cx_search *search);

#endif
