/* Fill-ins: a grid, or rules that say how slots cross, and exactly the words that go in. */
#ifndef CX_KINDS_FILLIN_FILLIN_H
#define CX_KINDS_FILLIN_FILLIN_H

#include "kinds/kind.h"

extern const cx_kind cx_fillin_kind;

#endif
