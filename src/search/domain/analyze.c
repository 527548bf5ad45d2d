/* Conflict analysis: learns the clause of the first unique implication point (UIP), minimised. */
#include "search/domain/state.h"

enum {
    IN_CLAUSE = 1, /* or, on the conflict's own level, on the way there */
    IMPLIED = 2,   /* by the atoms in the clause */
    NOT_IMPLIED = 4,
    MAX_DEPTH = 48,
};

bool cx_analyze_prepare(cx_domain_solver *solver, const cx_domain_goal *goal)
{
    uint32_t atoms = solver->atom_count;
    solver->learning = true;
    solver->watches = CX_NEW(solver->arena, cx_index_list, 2 * (size_t)atoms);
    cx_index_list_grow(solver, &solver->learned, atoms + 1);
    cx_index_list_grow(solver, &solver->marked, atoms);
    return cx_vsids_prepare(solver, goal);
}

static void mark(cx_domain_solver *solver, uint32_t atom, uint8_t how)
{
    if (!solver->marks[atom])
        solver->marked.items[solver->marked.count++] = cx_positive(atom);
    solver->marks[atom] |= how;
}

static void note_use(cx_domain_solver *solver, cx_reason reason)
{
    if (reason.cause == CX_BY_CLAUSE) {
        cx_clause *clause = cx_clause_at(solver, reason.detail);
        if (clause->glue <= 64)
            clause->used = true;
    }
}

/*
 * Takes new literals of earlier levels into the clause, and counts those of this level. One true
 * atom stands in for all the rivals that it has ruled out, which more than halves a clause.
 */
static uint32_t absorb(cx_domain_solver *solver, cx_literals literals)
{
    /* No branch could be predicted here, so each is written, and stays only if it is news. */
    uint32_t *marked = solver->marked.items, first = solver->marked.count, end = first;
    uint8_t *marks = solver->marks;
    const cx_assignment *assignments = solver->assignments;
    for (uint32_t i = 0; i < literals.count; i++) {
        const cx_assignment *assignment = &assignments[cx_atom_of(literals.items[i])];
        cx_literal choices[] = {literals.items[i], assignment->reason.detail};
        cx_literal literal = marked[end] = choices[assignment->reason.cause == CX_BY_RIVAL];
        bool is_news = !marks[cx_atom_of(literal)] & (assignment->level > 0);
        marks[cx_atom_of(literal)] |= is_news * IN_CLAUSE;
        end += is_news;
    }
    solver->marked.count = end;
    solver->work += 4 * (uint64_t)literals.count;

    uint32_t earlier = solver->learned.count;
    for (uint32_t i = first; i < end; i++) {
        uint32_t level = assignments[cx_atom_of(marked[i])].level;
        cx_vsids_bump(&solver->vsids, cx_atom_of(marked[i]));
        solver->levels[level].stamp = solver->stamp;
        solver->learned.items[solver->learned.count] = marked[i];
        solver->learned.count += level != solver->level;
    }
    return end - first - (solver->learned.count - earlier);
}

/* Replaces this level's literals by their reasons, latest first, until one stands for them all. */
static void find_first_uip(cx_domain_solver *solver, cx_literals conflict)
{
    solver->learned.count = 1;
    note_use(solver, solver->conflict);
    uint32_t open = absorb(solver, conflict);
    for (uint32_t position = solver->trail_count;;) {
        assert(open > 0 && position > solver->levels[solver->level].start);
        cx_literal literal = solver->trail[--position];
        uint32_t atom = cx_atom_of(literal);
        if (!solver->marks[atom])
            continue;
        if (--open == 0) {
            solver->learned.items[0] = cx_negation(literal);
            return;
        }
        note_use(solver, solver->assignments[atom].reason);
        open += absorb(solver, cx_domain_reason(solver, atom));
    }
}

/* Whether the rest of the clause already forces this atom's assignment. */
static bool is_redundant(cx_domain_solver *solver, uint32_t atom, int depth)
{
    const cx_assignment *assignment = &solver->assignments[atom];
    bool traceable =
        assignment->reason.cause != CX_BY_DECISION && assignment->reason.cause != CX_BY_PROPAGATOR;
    if (!traceable || depth > MAX_DEPTH || solver->levels[assignment->level].stamp != solver->stamp)
        return false;
    cx_literals reason = cx_domain_reason(solver, atom);
    bool implied = true;
    for (uint32_t i = 0; i < reason.count && implied; i++) {
        uint32_t cause = cx_atom_of(reason.items[i]);
        uint8_t marks = solver->marks[cause];
        if (cause == atom || (marks & (IN_CLAUSE | IMPLIED)) ||
            solver->assignments[cause].level == 0)
            continue;
        implied = !marks && is_redundant(solver, cause, depth + 1);
    }
    mark(solver, atom, implied ? IMPLIED : NOT_IMPLIED);
    solver->work += 2 * (uint64_t)reason.count;
    return implied;
}

static void minimize_clause(cx_domain_solver *solver)
{
    cx_index_list *learned = &solver->learned;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < learned->count; i++)
        if (!is_redundant(solver, cx_atom_of(learned->items[i]), 0))
            learned->items[kept++] = learned->items[i];
    learned->count = kept;
}

/* Counts the clause's levels, and puts a literal of the latest earlier level second. */
static uint32_t arrange(cx_domain_solver *solver)
{
    cx_literal *literals = solver->learned.items;
    uint32_t glue = 1, latest = 0;
    solver->stamp++;
    for (uint32_t i = 1; i < solver->learned.count; i++) {
        cx_literal literal = literals[i];
        uint32_t level = solver->assignments[cx_atom_of(literal)].level;
        glue += solver->levels[level].stamp != solver->stamp;
        solver->levels[level].stamp = solver->stamp;
        if (level > latest) {
            latest = level;
            literals[i] = literals[1];
            literals[1] = literal;
        }
    }
    return glue;
}

uint32_t cx_analyze_conflict(cx_domain_solver *solver, cx_literals conflict)
{
    solver->stamp++;
    find_first_uip(solver, conflict);
    minimize_clause(solver);
    while (solver->marked.count > 0)
        solver->marks[cx_atom_of(solver->marked.items[--solver->marked.count])] = 0;
    cx_vsids_decay(&solver->vsids, solver->atom_count);
    return arrange(solver);
}
