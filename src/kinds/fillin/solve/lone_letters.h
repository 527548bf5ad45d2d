/*
 * The word solver has 64 letters, and a list of Chinese words or Indic syllables has more. But most
 * of those are lone: they occur once in the whole list, and so can never stand where words cross.
 * Only the others join the alphabet. Lone letters share the numbers that are left, in such a way
 * that different words still differ, and crossing cells refuse those numbers.
 */
#ifndef CX_KINDS_FILLIN_SOLVE_LONE_LETTERS_H
#define CX_KINDS_FILLIN_SOLVE_LONE_LETTERS_H

#include "base/position.h"
#include "kinds/fillin/model/model.h"

/*
 * Gives the fill-in an alphabet of the letters that are given or repeated. Fails if that leaves no
 * number for the lone ones, or if memory runs out.
 */
bool cx_fillin_set_lone_letters_apart(cx_fillin *fillin, cx_arena *arena);

/* The number of a letter in a cell of some slot, or CX_NO_LETTER if no word can put it there. */
int cx_fillin_number_at(const cx_fillin *fillin, uint32_t cell, cx_char letter);

/* Narrows `by_cell` to the solutions with that letter there. A lone one brings its whole word. */
void cx_fillin_decide_letter(const cx_fillin *fillin, uint32_t cell, cx_char letter,
                             cx_decision *by_cell);

#endif
