/* The regular constraint: an automaton accepts the cells' values. It is arc consistent. */
#include "digits/primitives/automaton.h"

typedef struct node_set {
    uint64_t bits[CX_AUTOMATON_MAX_NODES / 64 + 1];
} node_set;

static void start_with(node_set *nodes, const cx_automaton *graph, uint32_t node)
{
    memset(nodes->bits, 0, cx_bitset_words(graph->node_count) * sizeof(uint64_t));
    cx_bitset_add(nodes->bits, node);
}

static void reach_from_start(const cx_primitive *line, const uint64_t *domains, node_set *reached)
{
    const cx_automaton *graph = line->automaton;
    start_with(reached, graph, graph->node_count - 1);
    for (int i = 0; i < line->count; i++)
        for (const cx_edge *edge = graph->edges + graph->ends[i + 1];
             edge < graph->edges + graph->ends[i]; edge++)
            if ((edge->values & domains[i]) && cx_bitset_has(reached->bits, edge->from))
                cx_bitset_add(reached->bits, edge->to);
}

/* Extends `accepting` back over one cell. Returns the values that join it to `reached`. */
static uint64_t step_back(const cx_automaton *graph, int place, uint64_t domain,
                          const node_set *reached, node_set *accepting)
{
    uint64_t joining = 0;
    for (const cx_edge *edge = graph->edges + graph->ends[place + 1];
         edge < graph->edges + graph->ends[place]; edge++) {
        if (!cx_bitset_has(accepting->bits, edge->to))
            continue;
        joining |= cx_bitset_has(reached->bits, edge->from) ? edge->values : 0;
        if (edge->values & domain)
            cx_bitset_add(accepting->bits, edge->from);
    }
    return joining;
}

/* The same two passes, without branches, for a graph whose sets of nodes fit in a word. */
static bool narrow_small(const cx_primitive *line, uint64_t *domains)
{
    const cx_automaton *graph = line->automaton;
    uint64_t reached = cx_bit((int)graph->node_count - 1), accepting = 1;
    for (int i = 0; i < line->count; i++) {
        uint64_t next = 0;
        for (const cx_edge *edge = graph->edges + graph->ends[i + 1];
             edge < graph->edges + graph->ends[i]; edge++)
            next |= (reached >> edge->from & ((edge->values & domains[i]) != 0)) << edge->to;
        reached |= next;
    }
    for (int i = line->count - 1; i >= 0; i--) {
        uint64_t joining = 0, before = 0;
        for (const cx_edge *edge = graph->edges + graph->ends[i + 1];
             edge < graph->edges + graph->ends[i]; edge++) {
            uint64_t values =
                edge->values & domains[i] & -(accepting >> edge->to & reached >> edge->from & 1);
            joining |= values;
            before |= (uint64_t)(values != 0) << edge->from;
        }
        accepting = before;
        domains[i] = joining;
    }
    return accepting != 0;
}

static bool narrow(const cx_primitive *line, uint64_t *domains)
{
    if (line->automaton->node_count <= 64)
        return narrow_small(line, domains);
    node_set reached, accepting;
    reach_from_start(line, domains, &reached);
    start_with(&accepting, line->automaton, 0);
    for (int i = line->count - 1; i >= 0; i--)
        if (!(domains[i] &= step_back(line->automaton, i, domains[i], &reached, &accepting)))
            return false;
    return true;
}

/* A cell need only keep out the values that would join a way from the start to a way to the end. */
static void widen(const cx_primitive *line, uint64_t *domains)
{
    node_set reached, accepting;
    reach_from_start(line, domains, &reached);
    start_with(&accepting, line->automaton, 0);
    for (int i = line->count - 1; i >= 0; i--) {
        domains[i] =
            cx_bits_below(line->size) & ~step_back(line->automaton, i, 0, &reached, &accepting);
        step_back(line->automaton, i, domains[i], &reached, &accepting);
    }
}

const cx_primitive_type cx_regular = {narrow, widen};
