/* The searching that `solve` and `count` share. */
#ifndef CX_API_VERBS_SEARCHES_H
#define CX_API_VERBS_SEARCHES_H

#include "api/each.h"

/* Searches the puzzles of a run together, then has `write` report each that did not fail. */
void cx_search_run(const cx_run *run, const cx_goal *goal,
                   void (*write)(cx_item item, const cx_search *search));

/* Searches one puzzle, on all the threads it may. Reports a failure and returns false. */
bool cx_search_item(cx_item item, const cx_goal *goal, cx_search *search);

/* Writes the result of `count`. */
void cx_write_count(cx_item item, const cx_search *search);

/* Why a search that has no answer to show has none, with what it had found if it timed out. */
const char *cx_search_reason(const cx_search *search, cx_context *context);

#endif
