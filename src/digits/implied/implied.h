/*
 * Primitives that follow from a model's own. They change no answer and shorten a hard search. Each
 * function adds them to the model, whose arena remembers if memory runs out.
 */
#ifndef CX_DIGITS_IMPLIED_IMPLIED_H
#define CX_DIGITS_IMPLIED_IMPLIED_H

#include "digits/model.h"

/* Innies and outies: what is left when the sums in some houses are taken from their total. */
void cx_imply_leftover_sums(cx_model *model, const cx_peers *peers);

/* Sums that are each near their least or most, and together leave even less slack. */
void cx_imply_joined_sums(cx_model *model, const cx_peers *peers);

/*
 * The law of leftovers: where some houses nearly cover as many others, the cells that stick out of
 * each hold the same values. Where they fill all but one, what is left is a house too.
 */
void cx_imply_leftover_values(cx_model *model);

#endif
