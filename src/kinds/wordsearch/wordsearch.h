/* Word searches: a grid of letters, and words that stand in it in any of eight directions. */
#ifndef CX_KINDS_WORDSEARCH_WORDSEARCH_H
#define CX_KINDS_WORDSEARCH_WORDSEARCH_H

#include "kinds/kind.h"
#include "kinds/wordsearch/model/model.h"

extern const cx_kind cx_wordsearch_kind;

/* ---- The members of that table. A solution is a cx_ray for each word. ---- */

cx_match cx_wordsearch_recognise(cx_lines *lines, const cx_options *options, bool named);
const cx_puzzle *cx_wordsearch_parse(cx_lines lines, const cx_labels *labels, cx_context *context);
void cx_wordsearch_write(const cx_puzzle *base, cx_buffer *out);
bool cx_wordsearch_write_line(const cx_puzzle *base, cx_buffer *out);
void cx_wordsearch_solve(const cx_goal *goal, cx_search *searches, size_t count,
                         cx_context *context);
bool cx_wordsearch_branch(const cx_puzzle *puzzle, cx_position position, cx_decision *branch,
                          cx_context *context);
void cx_wordsearch_write_solution(const cx_puzzle *base, const void *solution, cx_buffer *out);
bool cx_wordsearch_show(const cx_puzzle *base, const void *solution, const void *other,
                        cx_facts *facts, cx_context *context);
bool cx_wordsearch_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                         cx_context *context);
bool cx_wordsearch_info(const cx_puzzle *base, cx_facts *facts, cx_context *context);
bool cx_wordsearch_explain(const cx_puzzle *base, cx_explanation *explanation, cx_context *context);
bool cx_wordsearch_rate(const cx_puzzle *puzzle, cx_rating *rating, cx_context *context);
bool cx_wordsearch_plan(cx_plan *plan, cx_context *context);
bool cx_wordsearch_generate(const cx_plan *plan, cx_round *round, cx_context *context);
bool cx_wordsearch_draw(const cx_puzzle *base, const void *solution, struct cx_figure *figure,
                        cx_context *context);

/* ---- What they share ---- */

/* Why the puzzle has no solution or several, from a search that has kept two; or NULL. */
const char *cx_wordsearch_fault(const cx_search *search, cx_arena *arena);

/* As `check`, and marks in `found` each word that the attempt has right. */
bool cx_wordsearch_judge(const cx_wordsearch *puzzle, cx_lines attempt, bool *found,
                         cx_judgement *judgement, cx_context *context);

/* Fills in the rating, the level and the hardest technique. */
void cx_wordsearch_grade(const cx_wordsearch *puzzle, const cx_ray *solution, cx_rating *rating);

#endif
