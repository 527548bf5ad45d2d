/*
 * The finite-domain solver. Variables are numbered from 0 and take values from 0 to 63, so a
 * domain is one word of bits. State the constraints, then search, once:
 *
 *     cx_domain_solver *solver = cx_domain_new(scratch, domains, count);
 *     cx_domain_all_different(solver, letters, letter_count);
 *     cx_domain_add_propagator(solver, &(cx_propagator){...});
 *     cx_outcome outcome = cx_domain_search(solver, &(cx_domain_goal){...}, &budget);
 *
 * All its memory is in the arena, so there is nothing to free. If memory runs out while a
 * constraint is being added, the search ends as CX_FAILED. It does the same on every machine.
 */
#ifndef CX_SEARCH_DOMAIN_DOMAIN_H
#define CX_SEARCH_DOMAIN_DOMAIN_H

#include "base/arena.h"
#include "base/bits.h"
#include "base/budget.h"
#include "base/cpu.h"

typedef struct cx_domain_solver cx_domain_solver;

/* Copies the starting domains, which may be empty. Returns NULL when memory runs out. */
cx_domain_solver *cx_domain_new(cx_arena *arena, const uint64_t *domains, int count);

/* ---- Constraints. Their arrays are copied. ---- */

/* At most 64 distinct variables. With as many values as variables, each value must go somewhere. */
void cx_domain_all_different(cx_domain_solver *solver, const int *variables, int count);

/* A constraint of the caller's own. */
typedef struct cx_propagator {
    const int *variables; /* all that it reads or narrows, each once */
    int variable_count;
    void *state;
    uint32_t cost; /* the work that one call spends from the budget */

    /*
     * Removes values from `domains`, which has an entry for each of its variables, or returns false
     * if the constraint cannot be met. It is called at the start and after any of its variables has
     * been narrowed, also by itself, so it need not loop. Of those that are due, the one added
     * first runs first. It may deduce as little as it likes, but must judge exactly once all its
     * variables have one value.
     */
    bool (*narrow)(void *state, uint64_t *domains);

    /*
     * Optional, and only used in learning. Within `domains` the constraint cannot be met. Widens
     * them as far as that stays true. Without it, the reason for a deduction is everything that was
     * known of the variables.
     */
    void (*explain)(void *state, uint64_t *domains);
} cx_propagator;

void cx_domain_add_propagator(cx_domain_solver *solver, const cx_propagator *propagator);

/* ---- Searching ---- */

typedef struct cx_domain_goal {
    /*
     * Learn from conflicts, and restart. That pays on hard problems with good reasons; otherwise
     * the search is plain depth first. Either way, each solution is found exactly once.
     */
    bool learn;
    cx_cpu cpu;          /* affects nothing but speed */
    uint64_t seed;       /* with learning, any but 0 makes the order of decisions random */
    const uint8_t *hint; /* optional, with learning: for each variable, 1 + a value to try first */
    void *user;

    /* Is shown each solution as domains of one value. Returning false ends the search. */
    bool (*found)(void *user, const uint64_t *domains);

    /* Optional, without learning. An undecided variable to branch on, or -1 for the narrowest. */
    int (*choose)(void *user, const uint64_t *domains);
} cx_domain_goal;

/* Keeps the budget's `solutions` and `share` up to date. */
cx_outcome cx_domain_search(cx_domain_solver *solver, const cx_domain_goal *goal,
                            cx_budget *budget);

/*
 * Instead of a search, draws the conclusions that need no decision. Ends as CX_EXHAUSTED if there
 * is no solution, and as CX_ENOUGH when cx_domain_values has what is left.
 */
cx_outcome cx_domain_settle(cx_domain_solver *solver, cx_budget *budget);

/* The domain of each variable. */
const uint64_t *cx_domain_values(const cx_domain_solver *solver);

/* The first undecided variable that has the fewest values, or -1. */
int cx_domain_narrowest(const cx_domain_solver *solver);

/* The decisions that the search has made. */
uint64_t cx_domain_nodes(const cx_domain_solver *solver);

#endif
