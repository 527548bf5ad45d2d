/* Word searches: a grid of letters, and words that stand in it in any of eight directions. */
#ifndef CX_KINDS_WORDSEARCH_WORDSEARCH_H
#define CX_KINDS_WORDSEARCH_WORDSEARCH_H

#include "kinds/kind.h"
#include "kinds/wordsearch/model/model.h"

extern const cx_kind cx_wordsearch_kind;

/* A solution is a cx_ray for each word. */
CX_DECLARE_NOTATION(wordsearch);
CX_DECLARE_VERBS(wordsearch);

/* Why the puzzle has no solution or several, from a search that has kept two; or NULL. */
const char *cx_wordsearch_fault(const cx_search *search, cx_arena *arena);

/* As `check`, and marks in `found` each word that the attempt has right. */
bool cx_wordsearch_judge(const cx_wordsearch *puzzle, cx_lines attempt, bool *found,
                         cx_judgement *judgement, cx_context *context);

/* Fills in the rating, the level and the hardest technique. */
void cx_wordsearch_grade(const cx_wordsearch *puzzle, const cx_ray *solution, cx_rating *rating);

#endif
