/* Turns a puzzle's tokens into its nodes and equations. */
#ifndef CX_KINDS_ALPHAMETIC_MODEL_TREE_H
#define CX_KINDS_ALPHAMETIC_MODEL_TREE_H

#include "kinds/alphametic/model/model.h"

/* The tokens must be well formed. Fails only when memory runs out. */
bool cx_alpha_build_trees(cx_alphametic *puzzle, cx_arena *arena, cx_arena *scratch);

#endif
