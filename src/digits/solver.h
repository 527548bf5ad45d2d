/* Puts a digit puzzle to the finite-domain solver, with a variable for each cell. */
#ifndef CX_DIGITS_SOLVER_H
#define CX_DIGITS_SOLVER_H

#include "base/position.h"
#include "digits/board.h"
#include "search/domain/domain.h"

/* The values that each cell's given, its pencil marks and a position allow. */
void cx_digits_domains(const cx_digits *digits, cx_position position, uint64_t *domains);

/* A solver for the solutions that agree with a position, or NULL when memory runs out. */
cx_domain_solver *cx_digits_solver(const cx_digits *digits, cx_position position, cx_arena *arena);

#endif
