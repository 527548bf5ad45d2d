/* The steps of making a fill-in that has exactly one solution. */
#ifndef CX_KINDS_FILLIN_GENERATE_GENERATE_H
#define CX_KINDS_FILLIN_GENERATE_GENERATE_H

#include "kinds/fillin/verbs.h"
#include "kinds/grid_plan.h"

/* Only a freeform grid can be this large. It cannot afford a search or a rating for each letter. */
static inline bool cx_fillin_is_large(const cx_fillin *fillin)
{
    return fillin->cell_count > CX_PATTERN_MAX_SIDE * CX_PATTERN_MAX_SIDE;
}

/* As cx_grid_plan_make, with the digits of a base from 2 to 10. */
cx_outcome cx_fillin_make_numbers(const cx_grid_plan *plan, int base, cx_round *round,
                                  cx_made_grid *made, cx_context *context);

/*
 * Marks in `given` as few cells as it can find whose letters rule out every solution but this one.
 * The fill-in must have no givens of its own. Returns CX_ENOUGH once that is proved.
 */
cx_outcome cx_fillin_choose_givens(const cx_fillin *fillin, const cx_char *solution, bool *given,
                                   cx_round *round, cx_context *context);

/* A dense grid that comes out too easy is made again at the next stage of steering. */
#define CX_FILLIN_STAGES 13

int cx_fillin_first_stage(cx_level level);

/*
 * An extreme grid of words needs many words that cross few others, so it is a large lattice unless
 * the options say otherwise. Fails if they ask for one that the built-in list does not give.
 */
bool cx_fillin_shape_extreme(cx_grid_plan *plan, cx_context *context);

/* Sets a dense grid's plan for a stage, and the base of its numbers unless that is NULL. */
void cx_fillin_steer(cx_grid_plan *plan, int *base, int stage);

/* How well a grid can hide a word, worst first. */
typedef enum cx_hiding {
    CX_HIDING_NONE,
    CX_HIDING_JUMBLED,
    CX_HIDING_IN_ORDER,
} cx_hiding;

cx_hiding cx_fillin_hiding(const cx_made_grid *made, const cx_folded_word *hidden);

/* Fails, naming them, if `letters` lack some of the hidden word's. `owner` is whose they are. */
bool cx_fillin_check_hidden(const cx_folded_word *hidden, const cx_char *letters, size_t count,
                            const char *owner, cx_error *error);

/*
 * The grid must be able to hide the word. The shading is spread over it, in reading order if that
 * can be, and off the given letters if that can be too.
 */
void cx_fillin_shade(cx_made_grid *made, const cx_folded_word *hidden, const bool *given,
                     cx_random *random);

#endif
