/* Why a fill-in has no solution, where that is plain without a search. */
#ifndef CX_KINDS_FILLIN_SOLVE_REASONS_H
#define CX_KINDS_FILLIN_SOLVE_REASONS_H

#include "kinds/fillin/model/model.h"

/* Whether each length has as many words as slots. */
bool cx_fillin_counts_agree(const cx_fillin *fillin);

/* NULL if there is no plain reason, or if memory runs out. */
const char *cx_fillin_plain_reason(const cx_fillin *fillin, cx_arena *arena);

/* Whether a word of the slot's pool agrees with the letters so far, of which 0 is unknown. */
bool cx_fillin_fits(const cx_fillin *fillin, const cx_char *letters, uint32_t slot, uint32_t word);

#endif
