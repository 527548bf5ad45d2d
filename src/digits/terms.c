#include "digits/terms.h"

#include <stdlib.h>

/* Up to 64 of a sum's cells, as a graph in which cells that differ and weigh one way are joined. */
typedef struct term_graph {
    const uint16_t *cells;
    int weights[64]; /* what is not yet in a group */
    uint64_t neighbours[64];
} term_graph;

static int best_joined(const term_graph *graph, uint64_t among)
{
    int best = 0, most = -1;
    for (uint64_t left = among; left; left &= left - 1) {
        int degree = cx_bits_count(graph->neighbours[cx_bits_first(left)] & among);
        if (degree > most) {
            best = cx_bits_first(left);
            most = degree;
        }
    }
    return best;
}

static uint64_t find_clique(const term_graph *graph, uint64_t among, int limit)
{
    uint64_t clique = 0;
    for (; among && limit > 0; limit--) {
        int next = best_joined(graph, among);
        clique |= cx_bit(next);
        among &= graph->neighbours[next];
    }
    return clique;
}

/* Gives the group the weight of its lightest cell, and returns the cells that have none left. */
static uint64_t add_group(cx_sum_terms *terms, term_graph *graph, uint64_t clique, int size)
{
    cx_term_group group = {0, graph->weights[cx_bits_first(clique)]};
    for (uint64_t left = clique; left; left &= left - 1, group.count++)
        if (abs(graph->weights[cx_bits_first(left)]) < abs(group.weight))
            group.weight = graph->weights[cx_bits_first(left)];
    for (uint64_t left = clique; left; left &= left - 1) {
        terms->cells[terms->count++] = graph->cells[cx_bits_first(left)];
        if ((graph->weights[cx_bits_first(left)] -= group.weight) != 0)
            clique &= ~cx_bit(cx_bits_first(left));
    }
    terms->groups[terms->group_count++] = group;
    int64_t low = group.count * (group.count + 1) / 2, high = group.count * (size + 1) - low;
    terms->least += group.weight * (group.weight > 0 ? low : high);
    terms->most += group.weight * (group.weight > 0 ? high : low);
    return clique;
}

void cx_group_terms(const cx_primitive *sum, const cx_peers *peers, cx_sum_terms *terms)
{
    terms->least = terms->most = terms->count = terms->group_count = 0;
    for (int first = 0; first < sum->count; first += 64) {
        int count = CX_MIN(sum->count - first, 64);
        term_graph graph;
        graph.cells = sum->cells + first;
        for (int i = 0; i < count; i++) {
            graph.weights[i] = cx_weight_of(sum, first + i);
            graph.neighbours[i] = 0;
            for (int j = 0; j < i; j++) {
                uint64_t joined = cx_are_peers(peers, graph.cells[i], graph.cells[j]) &
                                  ((graph.weights[i] > 0) == (graph.weights[j] > 0));
                graph.neighbours[i] |= joined << j;
                graph.neighbours[j] |= joined << i;
            }
        }
        for (uint64_t left = cx_bits_below(count); left;) {
            bool has_room = terms->count + sum->size <= CX_MAX_TERMS - sum->count;
            left &= ~add_group(terms, &graph, find_clique(&graph, left, has_room ? sum->size : 1),
                               sum->size);
        }
    }
}
