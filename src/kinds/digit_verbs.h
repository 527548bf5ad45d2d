/* The verbs of any digit puzzle, whatever its grid looks like, for the table of its kind. */
#ifndef CX_KINDS_DIGIT_VERBS_H
#define CX_KINDS_DIGIT_VERBS_H

#include "digits/board.h"
#include "kinds/kind.h"

/* What a kind supplies. Values and entries have a digit or 0 for each cell. */
typedef struct cx_digit_view {
    const cx_digits *(*digits)(const cx_puzzle *puzzle);
    bool (*read_attempt)(const cx_puzzle *puzzle, cx_lines attempt, uint8_t *values,
                         cx_context *context);

    /* `flagged` may be NULL. NULL if memory runs out, or if no display is wanted. */
    cx_diagram *(*diagram)(const cx_puzzle *puzzle, const uint8_t *values, const bool *flagged,
                           cx_context *context);

    /* Optional. Why there is no solution, if that is so plain that no search may be tried. */
    const char *(*fault)(const cx_puzzle *puzzle, cx_arena *arena);

    /* Optional. Writes a set of values, where each is not just its symbol. */
    void (*write_values)(const cx_board *board, uint64_t values, cx_buffer *out);

    /* Adds the steps from entries that lead to a solution. `solution` is NULL if there are more. */
    bool (*reason_from)(const cx_puzzle *puzzle, uint8_t *entries, const uint8_t *solution,
                        cx_budget *budget, cx_explanation *explanation, cx_context *context);

    /* Optional. Adds the steps for a puzzle with no solution. False when memory runs out. */
    bool (*doubt)(const cx_puzzle *puzzle, cx_budget *budget, cx_explanation *explanation,
                  cx_context *context);
} cx_digit_view;

bool cx_digit_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                    cx_context *context);
bool cx_digit_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                   cx_facts *facts, cx_context *context);
bool cx_digit_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context);
bool cx_digit_suggest(const cx_puzzle *puzzle, cx_true_candidates *candidates, cx_context *context);

/* Of a search that has found no solution, or has kept two. */
const char *cx_why_not_unique(const cx_search *search, cx_arena *arena);

#endif
