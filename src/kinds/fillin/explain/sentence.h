/* Putting a move into words. */
#ifndef CX_KINDS_FILLIN_EXPLAIN_SENTENCE_H
#define CX_KINDS_FILLIN_EXPLAIN_SENTENCE_H

#include "kinds/fillin/explain/moves.h"

/* The move must not have been made yet. */
void cx_fillin_describe_move(const cx_fillin_thinker *thinker, const cx_fillin_move *move,
                             cx_buffer *out);

#endif
