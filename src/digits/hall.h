/*
 * Hall's condition: any k cells of a house need k values between them. A search would take k!
 * steps to see that they lack one, as in the pigeonhole principle; a matching sees it at once.
 */
#ifndef CX_DIGITS_HALL_H
#define CX_DIGITS_HALL_H

#include "digits/model.h"

/* Whether each house, taken by itself, can be filled from these domains. */
bool cx_houses_can_be_filled(const cx_model *model, const uint64_t *domains);

#endif
