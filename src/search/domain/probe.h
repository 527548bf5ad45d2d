/* Walking up and down a solver's search tree by hand, in place of a search. */
#ifndef CX_SEARCH_DOMAIN_PROBE_H
#define CX_SEARCH_DOMAIN_PROBE_H

#include "search/domain/domain.h"

/* As cx_domain_settle, after which the other two may be called. */
cx_outcome cx_domain_begin_probing(cx_domain_solver *solver, cx_budget *budget);

/*
 * Gives an undecided variable one of its values, and draws the conclusions. Returns false on a
 * conflict, or if budget or memory has run out. Either way it stands until it is retracted.
 */
bool cx_domain_assume(cx_domain_solver *solver, int variable, int value, cx_budget *budget);

/* Takes back the last assumption that stands. */
void cx_domain_retract(cx_domain_solver *solver);

#endif
