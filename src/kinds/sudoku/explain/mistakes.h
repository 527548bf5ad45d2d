/* Pointing at the wrong entries of a part-solved grid. Both return false when memory runs out. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_MISTAKES_H
#define CX_KINDS_SUDOKU_EXPLAIN_MISTAKES_H

#include "kinds/context.h"
#include "kinds/results.h"
#include "kinds/sudoku/model/model.h"

/* Names the entries that differ from the puzzle's only solution, without giving that away. */
bool cx_report_wrong_entries(const cx_sudoku *sudoku, const uint8_t *entries,
                             const uint8_t *solution, cx_explanation *explanation,
                             cx_context *context);

/*
 * For entries that lead to no solution, names the fewest whose removal would correct that, if it
 * can find them. The givens of `sudoku` are above suspicion.
 */
bool cx_report_suspects(const cx_sudoku *sudoku, const uint8_t *entries, cx_budget *budget,
                        cx_explanation *explanation, cx_context *context);

#endif
