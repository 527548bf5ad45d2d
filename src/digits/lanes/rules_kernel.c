/* The lanes' propagators for relations, tables, automata and equal sets of cells. */
#include "digits/lanes/sets.h"

CX_INLINE void narrow_relation(const cx_lane_rule *rule, cx_sets *cells, int size)
{
    const uint16_t *line = rule->cells;
    cx_sets domains = cells[line[0]];
    for (int i = 1; i < rule->count; i++)
        domains = cells[line[i]] &= cx_sets_image(domains, &rule->maps[0], size);
    for (int i = rule->count - 2; i >= 0; i--)
        domains = cells[line[i]] &= cx_sets_image(domains, &rule->maps[1], size);
}

/* In a row whose sets have no value to spare, cells that differ must use every one. */
static void narrow_table(const cx_lane_rule *rule, cx_sets *cells, cx_sets *support)
{
    int count = rule->count;
    cx_sets *domains = support + count;
    for (int i = 0; i < count; i++) {
        domains[i] = cells[rule->cells[i]];
        support[i] = (cx_sets){0};
    }
    for (const uint16_t *row = rule->rows; row < rule->rows + rule->row_count * count;
         row += count) {
        cx_sets least = ~(cx_sets){0}, covered = {0};
        for (int i = 0; i < count; i++) {
            least = cx_byte_pairs_min(least, domains[i] & row[i]);
            covered |= domains[i] & row[i];
        }
        cx_sets fits = ~cx_sets_empty(least);
        if (rule->distinct)
            fits &= (cx_sets)((cx_shorts)cx_sets_count(covered) >= (int16_t)count);
        if (cx_short_lanes_zero((cx_shorts)fits) == CX_ALL_SHORT_LANES)
            continue;
        for (int i = 0; i < count; i++)
            support[i] |= fits & row[i];
    }
    for (int i = 0; i < count; i++)
        cells[rule->cells[i]] &= support[i];
}

/* `nodes` holds the truth of being reachable, and then of lying on a whole path. */
static void narrow_automaton(const cx_lane_rule *rule, cx_sets *cells, cx_sets *nodes)
{
    const cx_automaton *graph = rule->automaton;
    const cx_edge *edges = graph->edges;
    memset(nodes, 0, graph->node_count * sizeof *nodes);
    nodes[graph->node_count - 1] = ~(cx_sets){0};
    for (int i = 0; i < rule->count; i++) {
        cx_sets domains = cells[rule->cells[i]];
        for (const cx_edge *edge = edges + graph->ends[i + 1], *end = edges + graph->ends[i];
             edge < end; edge++)
            nodes[edge->to] |= nodes[edge->from] & ~cx_sets_empty(domains & (uint16_t)edge->values);
    }
    for (int i = rule->count - 1; i >= 0; i--) {
        cx_sets domains = cells[rule->cells[i]], support = {0};
        for (const cx_edge *edge = edges + graph->ends[i + 1], *end = edges + graph->ends[i];
             edge < end;) {
            uint32_t from = edge->from;
            cx_sets onwards = {0};
            for (; edge < end && edge->from == from; edge++)
                onwards |= nodes[edge->to] & (uint16_t)edge->values;
            onwards &= nodes[from] & domains;
            support |= onwards;
            nodes[from] = ~cx_sets_empty(onwards);
        }
        cells[rule->cells[i]] = support;
    }
}

static void narrow_same_values(const cx_lane_rule *rule, cx_sets *cells)
{
    int half = rule->count / 2;
    cx_sets_keep(cells, (cx_number_list){rule->cells, rule->count},
                 cx_sets_unite(cells, (cx_number_list){rule->cells, half}) &
                     cx_sets_unite(cells, (cx_number_list){rule->cells + half, half}));
}

void CX_KERNEL(cx_lanes_narrow)(const cx_lane_rule *rule, cx_sets *cells, cx_sets *scratch,
                                int size)
{
    switch (rule->type) {
    case CX_LANE_RELATION:
        if (size == 9)
            narrow_relation(rule, cells, 9);
        else
            narrow_relation(rule, cells, size);
        break;
    case CX_LANE_COMBINATIONS:
        CX_KERNEL(cx_lanes_combinations)(rule, cells);
        break;
    case CX_LANE_SUM:
        CX_KERNEL(cx_lanes_sum)(rule, cells, size);
        break;
    case CX_LANE_TABLE:
        narrow_table(rule, cells, scratch);
        break;
    case CX_LANE_CARDINALITY:
        CX_KERNEL(cx_lanes_cardinality)(rule, cells, size);
        break;
    case CX_LANE_AUTOMATON:
        narrow_automaton(rule, cells, scratch);
        break;
    case CX_LANE_SAME_VALUES:
        narrow_same_values(rule, cells);
        break;
    }
}
