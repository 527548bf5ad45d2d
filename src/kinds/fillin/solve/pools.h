/* A fill-in as the word solver sees it. */
#ifndef CX_KINDS_FILLIN_SOLVE_POOLS_H
#define CX_KINDS_FILLIN_SOLVE_POOLS_H

#include "kinds/fillin/model/model.h"

/* Sets the fill-in's alphabet and problem. A repeated word becomes one word with several copies. */
bool cx_fillin_pose_problem(cx_fillin *fillin, cx_arena *arena, cx_error *error);

#endif
