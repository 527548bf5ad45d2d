/* Shading the cells that spell a hidden word. */
#ifndef CX_KINDS_FILLIN_GENERATE_HIDDEN_H
#define CX_KINDS_FILLIN_GENERATE_HIDDEN_H

#include "kinds/grid_recipe.h"

/* How well a grid can hide a word, worst first. */
typedef enum cx_hiding {
    CX_HIDING_NONE,
    CX_HIDING_JUMBLED,
    CX_HIDING_IN_ORDER,
} cx_hiding;

cx_hiding cx_fillin_hiding(const cx_made_grid *made, const cx_theme *hidden);

/* Fails, naming them, if `letters` lack some of the hidden word's. `owner` is whose they are. */
bool cx_fillin_check_hidden(const cx_theme *hidden, const cx_char *letters, size_t count,
                            const char *owner, cx_error *error);

/*
 * The grid must be able to hide the word. The shading is spread over it, in reading order if that
 * can be, and off the given letters if that can be too.
 */
void cx_fillin_shade(cx_made_grid *made, const cx_theme *hidden, const bool *given,
                     cx_random *random);

#endif
