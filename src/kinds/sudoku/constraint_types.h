/* The rules and clues that a sudoku can have, with all that an editor needs to place them. */
#ifndef CX_KINDS_SUDOKU_CONSTRAINT_TYPES_H
#define CX_KINDS_SUDOKU_CONSTRAINT_TYPES_H

#include "kinds/facts.h"

void cx_add_constraint_types(cx_facts *facts);

#endif
