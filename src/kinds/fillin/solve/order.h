/* The textbook branching orders of --order. Each picks a slot, and tries its words as listed. */
#ifndef CX_KINDS_FILLIN_SOLVE_ORDER_H
#define CX_KINDS_FILLIN_SOLVE_ORDER_H

#include "kinds/fillin/model/model.h"
#include "search/words/search.h"

/* The values of --order. */
typedef enum cx_fillin_order {
    CX_ORDER_GIVEN,
    CX_ORDER_FEWEST,
    CX_ORDER_CROSSINGS,
    CX_ORDER_ADJACENT,
    CX_ORDER_AUTO,
} cx_fillin_order;

/* For any order but auto. Returns NULL when memory runs out. */
cx_word_order *cx_fillin_order_new(const cx_fillin *fillin, cx_fillin_order order, cx_arena *arena);

#endif
