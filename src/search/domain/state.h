/*
 * The inside of the finite-domain solver.
 *
 * An atom is the statement "this variable has this value", and a literal is an atom or its
 * negation. A group is an at-most-one or exactly-one constraint over up to 64 atoms, which are each
 * other's rivals. The first groups are the variables themselves. What is learned is kept as
 * clauses.
 */
#ifndef CX_SEARCH_DOMAIN_STATE_H
#define CX_SEARCH_DOMAIN_STATE_H

#include <assert.h>

#include "base/random.h"
#include "search/domain/domain.h"

/* Twice the atom's number, plus 1 for its negation. */
typedef uint32_t cx_literal;

#define CX_NO_ATOM UINT32_MAX

CX_INLINE uint32_t cx_atom_of(cx_literal literal)
{
    return literal >> 1;
}

CX_INLINE cx_literal cx_positive(uint32_t atom)
{
    return atom << 1;
}

CX_INLINE cx_literal cx_negation(cx_literal literal)
{
    return literal ^ 1;
}

CX_INLINE bool cx_is_negative(cx_literal literal)
{
    return literal & 1;
}

/* An array that grows in the arena. */
typedef struct cx_index_list {
    uint32_t *items;
    uint32_t count, capacity;
} cx_index_list;

/* Lists for each of some keys, end to end: key k has items[starts[k]] to items[starts[k+1] - 1]. */
typedef struct cx_index_table {
    uint32_t *starts, *items;
} cx_index_table;

typedef struct cx_literals {
    const cx_literal *items;
    uint32_t count;
} cx_literals;

/*
 * A group's tally is a sum over its atoms that are not false: their count in the low byte, and
 * their numbers above it. So when one is left, the tally says which. A group that needs no true
 * atom, for it has one or is not exact, counts two more, and so never looks like a unit.
 */
enum {
    CX_NEEDS_NO_ATOM = 2,
    CX_MAX_ATOMS = 1 << 24,
};

CX_INLINE uint32_t cx_tally_of(uint32_t atom)
{
    return atom << 8 | 1;
}

CX_INLINE uint8_t cx_tally_count(uint32_t tally)
{
    return (uint8_t)tally;
}

CX_INLINE uint32_t cx_tally_atom(uint32_t tally)
{
    return tally >> 8;
}

typedef enum cx_reason_type {
    CX_BY_DECISION,   /* a decision, or something to be taken on trust like one */
    CX_BY_RIVAL,      /* `detail` is the negation of a true atom that shares a group with it */
    CX_BY_GROUP,      /* it is the last atom of group `detail` */
    CX_BY_CLAUSE,     /* it is the last literal of the clause at `detail` */
    CX_BY_PROPAGATOR, /* `detail` is the propagator's number */
} cx_reason_type;

typedef struct cx_reason {
    cx_reason_type cause;
    uint32_t detail;
} cx_reason;

/* When and why an atom became true or false. */
typedef struct cx_assignment {
    cx_reason reason;
    uint32_t level;
    uint32_t position; /* on the trail */
} cx_assignment;

/* A clause as it lies in the solver's `clauses`. Its first two literals are watched. */
typedef struct cx_clause {
    uint32_t size;
    uint16_t glue; /* its literal block distance: the levels that it spans; 0: keep it */
    uint16_t used; /* in a conflict since the last reduction */
    cx_literal literals[];
} cx_clause;

enum {
    CX_CLAUSE_HEADER = sizeof(cx_clause) / sizeof(uint32_t)
};

/* A level is a decision and what follows from it. Level 0 has no decision. */
typedef struct cx_decision_level {
    uint32_t start;          /* on the trail */
    uint64_t stamp;          /* for counting distinct levels */
    double share, unvisited; /* of the whole search, for the progress report alone */
} cx_decision_level;

/* The atoms in a heap, by their activity. */
typedef struct cx_vsids {
    uint64_t *activity;
    uint64_t bump;
    uint32_t *heap, *heap_index;
    uint32_t heap_count;
    bool *phase; /* the value to try first */
} cx_vsids;

/* The first levels have long trails, which a copy takes back more quickly than undoing would. */
enum {
    CX_SNAPSHOTS = 32
};

struct cx_domain_solver {
    cx_arena *arena; /* its `failed` ends the search */
    bool impossible; /* a constraint could not be met even as it was added */

    /* The problem. */
    uint32_t variable_count, atom_count, propagator_count;
    const uint64_t *first_domains;
    cx_literal *by_value; /* for each variable, the literals of the values below `span` */
    uint32_t span;
    uint8_t *values;                      /* by atom */
    cx_index_list members, member_starts; /* of each group, as in an index table */
    cx_index_list first_tallies;          /* by group, so its count is theirs */
    cx_index_table occurrences; /* the groups of each atom, of which the first is its variable */
    cx_literals *rivals; /* by atom: the negations that follow from it, once they are listed */
    cx_propagator *propagators;
    uint64_t *subscribers; /* for each variable, the set of its propagators */

    /* What is known. */
    int8_t *truth;     /* by literal: 1, -1, or 0 while unknown */
    uint32_t *tallies; /* by group, as far as the trail has been propagated */
    uint64_t *domains; /* likewise. They lie just after the tallies */
    bool domains_wait; /* nothing reads them during the search, so they hold only for a solution */
    cx_assignment *assignments;
    cx_literal *trail;
    uint32_t trail_count;
    uint32_t propagated;   /* the start of the trail whose consequences have been drawn */
    uint32_t *unit_groups; /* room for the groups that come down to one atom or none */
    uint64_t *due;         /* the set of propagators that need to run */
    uint64_t *scope;       /* room for the domains of one propagator */
    cx_decision_level *levels;
    uint32_t level;
    cx_reason conflict;
    cx_literal clashing; /* in a conflict of rivals, the negation of the second */

    /* The tallies and the domains as each of the first CX_SNAPSHOTS levels left them. */
    char *snapshots;
    size_t snapshot_size;

    /* Learning. */
    bool learning;
    cx_index_list clauses;
    cx_index_list
        *watches; /* by literal: pairs of a clause, and a literal of it that may be true */
    cx_vsids vsids;
    cx_index_list learned, marked, explanation;
    uint8_t *marks;
    uint64_t stamp;

    uint64_t work, nodes; /* `work` is what has yet to be charged to the budget, in eighths */
};

/* ---- build.c ---- */

bool cx_index_list_grow(cx_domain_solver *solver, cx_index_list *list, uint32_t extra);

/* Adds room for the caller to fill, or returns NULL. */
CX_INLINE uint32_t *cx_index_list_extend(cx_domain_solver *solver, cx_index_list *list,
                                         uint32_t extra)
{
    if (CX_UNLIKELY(extra > list->capacity - list->count) &&
        !cx_index_list_grow(solver, list, extra))
        return NULL;
    list->count += extra;
    return list->items + list->count - extra;
}

/* Builds what a search needs, once all constraints are in, and makes the first assignments. */
bool cx_domain_prepare(cx_domain_solver *solver);

/* ---- propagate.c ---- */

CX_INLINE void cx_domain_assign(cx_domain_solver *solver, cx_literal literal, cx_reason reason)
{
    assert(solver->truth[literal] == 0 && solver->trail_count < solver->atom_count);
    solver->truth[literal] = 1;
    solver->truth[cx_negation(literal)] = -1;
    solver->assignments[cx_atom_of(literal)] =
        (cx_assignment){reason, solver->level, solver->trail_count};
    solver->trail[solver->trail_count++] = literal;
}

CX_INLINE cx_literal cx_value_literal(const cx_domain_solver *solver, uint32_t variable, int value)
{
    return solver->by_value[variable * solver->span + (uint32_t)value];
}

CX_INLINE cx_literals cx_group_members(const cx_domain_solver *solver, uint32_t group)
{
    const uint32_t *starts = solver->member_starts.items + group;
    return (cx_literals){solver->members.items + starts[0], starts[1] - starts[0]};
}

CX_INLINE uint32_t cx_variable_of(const cx_domain_solver *solver, uint32_t atom)
{
    return solver->occurrences.items[solver->occurrences.starts[atom]];
}

/* As a set of one value. */
CX_INLINE uint64_t cx_value_of(const cx_domain_solver *solver, uint32_t atom)
{
    return cx_bit(solver->values[atom]);
}

/* Draws all consequences. Returns false on a conflict, or if budget or memory has run out. */
bool cx_domain_propagate(cx_domain_solver *solver, cx_budget *budget);

/* Forgets all that came after `level`. */
void cx_domain_backtrack(cx_domain_solver *solver, uint32_t level);

/* ---- clauses.c ---- */

CX_INLINE cx_clause *cx_clause_at(const cx_domain_solver *solver, uint32_t offset)
{
    return (cx_clause *)(void *)(solver->clauses.items + offset);
}

/* Keeps `learned` as a clause, and assigns its first literal. The others must be false. */
void cx_clauses_add_learned(cx_domain_solver *solver, uint32_t glue);

/* Visits the clauses that watch a literal that has become false. Returns false on a conflict. */
bool cx_clauses_propagate(cx_domain_solver *solver, cx_literal falsified);

/* Drops the less useful clauses. The assignments that stand lose their reasons. */
void cx_clauses_reduce(cx_domain_solver *solver);

/* ---- reasons.c and analyze.c ---- */

/* False literals that force an atom's assignment, perhaps with its own. Valid until the next. */
cx_literals cx_domain_reason(cx_domain_solver *solver, uint32_t atom);

/* False literals of which one must be true. */
cx_literals cx_domain_conflict(cx_domain_solver *solver);

bool cx_analyze_prepare(cx_domain_solver *solver, const cx_domain_goal *goal);

/*
 * Turns a conflict that involves the current level into `learned`, with its one literal of that
 * level first and the latest of the rest second. Returns its glue.
 */
uint32_t cx_analyze_conflict(cx_domain_solver *solver, cx_literals conflict);

/* ---- vsids.c ---- */

bool cx_vsids_prepare(cx_domain_solver *solver, const cx_domain_goal *goal);
void cx_vsids_bump(cx_vsids *order, uint32_t atom);
void cx_vsids_decay(cx_vsids *order, uint32_t atom_count);
void cx_vsids_insert(cx_vsids *order, uint32_t atom);

/* The most active atom that is undecided. There must be one. */
uint32_t cx_vsids_next(cx_domain_solver *solver);

#endif
