/* Working a grid out from intersection rules. */
#ifndef CX_KINDS_FILLIN_MODEL_FLATTEN_H
#define CX_KINDS_FILLIN_MODEL_FLATTEN_H

#include "kinds/fillin/model/model.h"

/*
 * Gives a finished fill-in the grid that has exactly its slots and crossings, if there is one; its
 * slots keep their names. Groups of slots that do not meet are set side by side. Returns false only
 * on an error.
 */
bool cx_fillin_flatten(cx_fillin *fillin, cx_arena *arena, cx_error *error);

#endif
