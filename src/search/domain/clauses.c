/* Learned clauses: keeping them, propagating them by two watched literals, and dropping them. */
#include "search/domain/state.h"

enum {
    ALWAYS_KEPT_GLUE = 2,
    GLUE_CLASSES = 64,
};

static void watch(cx_domain_solver *solver, cx_literal literal, uint32_t offset, cx_literal other)
{
    uint32_t *pair = cx_index_list_extend(solver, &solver->watches[literal], 2);
    if (pair) {
        pair[0] = offset;
        pair[1] = other;
    }
}

static void watch_clause(cx_domain_solver *solver, uint32_t offset)
{
    const cx_literal *literals = cx_clause_at(solver, offset)->literals;
    watch(solver, literals[0], offset, literals[1]);
    watch(solver, literals[1], offset, literals[0]);
}

void cx_clauses_add_learned(cx_domain_solver *solver, uint32_t glue)
{
    const cx_index_list *learned = &solver->learned;
    cx_reason reason = {CX_BY_DECISION, 0};
    uint32_t offset = solver->clauses.count;
    if (learned->count > 1 &&
        cx_index_list_extend(solver, &solver->clauses, CX_CLAUSE_HEADER + learned->count)) {
        cx_clause *clause = cx_clause_at(solver, offset);
        *clause = (cx_clause){learned->count, (uint16_t)CX_MIN(glue, GLUE_CLASSES - 1), false};
        memcpy(clause->literals, learned->items, learned->count * sizeof(cx_literal));
        watch_clause(solver, offset);
        reason = (cx_reason){CX_BY_CLAUSE, offset};
    }
    for (uint32_t i = 1; i < learned->count; i++)
        assert(solver->truth[learned->items[i]] < 0);
    cx_domain_assign(solver, learned->items[0], reason);
}

/* The index of an unwatched literal that is not false, or the clause's size. */
static uint32_t find_new_watch(const int8_t *truth, const cx_clause *clause)
{
    uint32_t index = 2;
    while (index < clause->size && truth[clause->literals[index]] < 0)
        index++;
    return index;
}

bool cx_clauses_propagate(cx_domain_solver *solver, cx_literal falsified)
{
    const int8_t *truth = solver->truth;
    cx_index_list *watches = &solver->watches[falsified];
    uint32_t *kept = watches->items;
    const uint32_t *next = kept, *end = kept + watches->count;
    bool consistent = true;
    solver->work += watches->count;
    for (; next < end; next += 2) {
        uint32_t offset = next[0];
        cx_literal other = next[1];
        if (truth[other] <= 0 && consistent) {
            cx_clause *clause = cx_clause_at(solver, offset);
            assert(clause->literals[0] == falsified || clause->literals[1] == falsified);
            other = clause->literals[0] ^ clause->literals[1] ^ falsified;
            if (truth[other] <= 0) {
                uint32_t index = find_new_watch(truth, clause);
                if (index < clause->size) {
                    clause->literals[0] = other;
                    clause->literals[1] = clause->literals[index];
                    clause->literals[index] = falsified;
                    watch(solver, clause->literals[1], offset, other);
                    continue;
                }
                consistent = truth[other] == 0;
                if (consistent)
                    cx_domain_assign(solver, other, (cx_reason){CX_BY_CLAUSE, offset});
                else
                    solver->conflict = (cx_reason){CX_BY_CLAUSE, offset};
            }
        }
        *kept++ = offset;
        *kept++ = other;
    }
    watches->count = (uint32_t)(kept - watches->items);
    return consistent;
}

static bool may_drop(const cx_clause *clause)
{
    return clause->glue > ALWAYS_KEPT_GLUE && !clause->used;
}

/* How many clauses of each glue to drop: the worse half of those that may go. */
static void set_quotas(const cx_domain_solver *solver, uint32_t quotas[GLUE_CLASSES])
{
    uint32_t total = 0;
    for (uint32_t offset = 0; offset < solver->clauses.count;) {
        const cx_clause *clause = cx_clause_at(solver, offset);
        quotas[clause->glue] += may_drop(clause);
        total += may_drop(clause);
        offset += CX_CLAUSE_HEADER + clause->size;
    }
    uint32_t left = total * 75 / 100;
    for (int glue = GLUE_CLASSES - 1; glue >= 0; glue--) {
        quotas[glue] = CX_MIN(quotas[glue], left);
        left -= quotas[glue];
    }
}

static bool holds_for_good(const cx_domain_solver *solver, const cx_clause *clause)
{
    for (uint32_t i = 0; i < clause->size; i++) {
        cx_literal literal = clause->literals[i];
        if (solver->truth[literal] > 0 && solver->assignments[cx_atom_of(literal)].level == 0)
            return true;
    }
    return false;
}

void cx_clauses_reduce(cx_domain_solver *solver)
{
    for (uint32_t i = 0; i < solver->trail_count; i++)
        solver->assignments[cx_atom_of(solver->trail[i])].reason.cause = CX_BY_DECISION;
    for (uint32_t literal = 0; literal < 2 * solver->atom_count; literal++)
        solver->watches[literal].count = 0;

    uint32_t quotas[GLUE_CLASSES] = {0};
    set_quotas(solver, quotas);
    uint32_t kept = 0;
    for (uint32_t offset = 0, words; offset < solver->clauses.count; offset += words) {
        cx_clause *clause = cx_clause_at(solver, offset);
        words = CX_CLAUSE_HEADER + clause->size;
        if (may_drop(clause) && quotas[clause->glue] > 0) {
            quotas[clause->glue]--;
        } else if (!holds_for_good(solver, clause)) {
            clause->used = false;
            memmove(cx_clause_at(solver, kept), clause, words * sizeof(uint32_t));
            watch_clause(solver, kept);
            kept += words;
        }
    }
    solver->work += solver->clauses.count;
    solver->clauses.count = kept;
}
