/*
 * Alternating chains. A true candidate rules out those that clash with it; where one of them is in
 * a group of two, the other is true. A chain that comes to clash with its own start rules that out,
 * and one that comes back to its start is a loop.
 */
#include "kinds/sudoku/explain/finders.h"

enum {
    SIMPLE_LOOP = 65, /* on one value, or through cells of two values alone */
    X_CHAIN = 66,
    MIXED_CHAIN = 70,
    MOST_LINKS = 48,
};

/* If some candidate is true, `lead` is false, and `to`, its partner in `group`, is true. */
typedef struct edge {
    cx_candidate lead, to;
    int group, option; /* the lead is that option of the group */
} edge;

typedef struct node {
    int first_edge, edge_end;
    int length; /* in the search in hand, from 1; or 0 if it has not been reached */
    const edge *reached_by;
    const struct node *before;
} node;

typedef struct chain_graph {
    cx_logic *logic;
    int technique;
    node *nodes; /* for each candidate */
    node **queue;
    cx_buffer edges;
} chain_graph;

static const char *say_link(cx_step_writer *w, const cx_premise *link)
{
    const char *outcome = cx_say_options(w, link->group, link->options & ~link->lead);
    if (cx_group_is_cell(w->pencil, link->group))
        return cx_phrase(w->arena, "%s (its other value)", outcome);
    return cx_phrase(w->arena, "%s (nowhere else in %s)", outcome,
                     cx_say_house(w, cx_group_house(w->pencil, link->group)));
}

const char *cx_describe_chain(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    const cx_premise *first = step->premises, *last = first + step->premise_count - 1;
    const char *start = cx_say_options(w, first->group, first->lead);
    const char *chain = cx_phrase(w->arena, "Unless %s, %s", start, say_link(w, first));
    for (const cx_premise *link = first + 1; link <= last; link++)
        chain = cx_phrase(w->arena, "%s, then %s", chain, say_link(w, link));
    if (!step->details[0])
        return cx_phrase(w->arena, "%s; either %s, or %s", chain, start,
                         cx_say_options(w, last->group, last->options & ~last->lead));
    for (const cx_premise *link = last; link > first; link--)
        chain = cx_phrase(w->arena, "%s%s%s", chain,
                          link == last ? "; and if it is, the loop runs backwards: " : ", then ",
                          cx_say_options(w, link->group, link->lead));
    return cx_phrase(w->arena, "%s; one of these two cases holds", chain);
}

static node *node_of(const chain_graph *graph, cx_candidate candidate)
{
    return &graph->nodes[cx_candidate_index(&graph->logic->pencil, candidate)];
}

static void add_edge(chain_graph *graph, cx_candidate from, edge added)
{
    if (from.cell != added.to.cell || from.value != added.to.value)
        cx_buffer_add(&graph->edges, &added, sizeof added);
}

static void add_edges_through(chain_graph *graph, cx_candidate from, cx_candidate lead)
{
    const cx_pencil *pencil = &graph->logic->pencil;
    uint64_t others = pencil->options[lead.cell] & ~cx_bit(lead.value);
    if (graph->technique != CX_X_CHAIN && cx_bits_single(others))
        add_edge(
            graph, from,
            (edge){lead, cx_candidate_at(lead.cell, cx_bits_first(others)), lead.cell, lead.value});
    for (int i = 0; graph->technique != CX_XY_CHAIN && i < pencil->house_counts[lead.cell]; i++) {
        cx_membership in = cx_houses_of(pencil, lead.cell)[i];
        int group = cx_group_of(pencil, in.house, lead.value);
        others = pencil->options[group] & ~cx_bit(in.position);
        if (!cx_bits_single(others))
            continue;
        int cell = pencil->houses[in.house].cells[cx_bits_first(others)];
        add_edge(graph, from, (edge){lead, cx_candidate_at(cell, lead.value), group, in.position});
    }
}

static void add_edges_from(chain_graph *graph, cx_candidate from)
{
    const cx_pencil *pencil = &graph->logic->pencil;
    cx_cells peers;
    cx_cells_holding(pencil, from.value, &peers);
    cx_cells_keep_seeing(pencil, from.cell, &peers);
    node_of(graph, from)->first_edge = (int)CX_BUFFER_COUNT(&graph->edges, edge);
    CX_EACH_CELL (peer, pencil, peers.bits)
        add_edges_through(graph, from, cx_candidate_at(peer, from.value));
    if (graph->technique == CX_ALTERNATING_CHAIN)
        CX_EACH_BIT (value, pencil->options[from.cell] & ~cx_bit(from.value))
            add_edges_through(graph, from, cx_candidate_at(from.cell, value));
    node_of(graph, from)->edge_end = (int)CX_BUFFER_COUNT(&graph->edges, edge);
}

static bool clash(const cx_pencil *pencil, cx_candidate one, cx_candidate other)
{
    if (one.value == other.value)
        return cx_are_peers(&pencil->peers, one.cell, other.cell);
    return one.cell == other.cell;
}

/* One of the two is true. */
static void rule_out_between(cx_logic *logic, cx_candidate one, cx_candidate other)
{
    const cx_pencil *pencil = &logic->pencil;
    if (one.cell == other.cell)
        cx_logic_rule_out(logic, one.cell, ~(cx_bit(one.value) | cx_bit(other.value)));
    if (one.value == other.value) {
        cx_cells lost;
        cx_cells_holding(pencil, one.value, &lost);
        if (cx_cells_keep_seeing(pencil, one.cell, &lost) &&
            cx_cells_keep_seeing(pencil, other.cell, &lost))
            cx_logic_rule_out_cells(logic, &lost, one.value);
    } else if (cx_are_peers(&pencil->peers, one.cell, other.cell)) {
        cx_logic_rule_out(logic, one.cell, cx_bit(other.value));
        cx_logic_rule_out(logic, other.cell, cx_bit(one.value));
    }
}

static int rating_of(int technique, int links, bool is_loop)
{
    int base = MIXED_CHAIN;
    if (technique != CX_ALTERNATING_CHAIN && is_loop)
        base = SIMPLE_LOOP;
    else if (technique == CX_X_CHAIN)
        base = X_CHAIN;
    return base + cx_length_rating(2 * links + (is_loop ? 0 : 2));
}

static void offer_chain(const chain_graph *graph, const node *from, const edge *last, bool is_loop)
{
    cx_logic *logic = graph->logic;
    int count = from->length, rating = rating_of(graph->technique, count, is_loop);
    if (rating >= logic->base.bar)
        return;
    const edge *links[MOST_LINKS];
    links[count - 1] = last;
    for (int i = count - 2; i >= 0; i--, from = from->before)
        links[i] = from->reached_by;

    cx_sudoku_step *step = cx_logic_begin(logic, graph->technique, cx_describe_chain);
    step->base.rating = rating;
    step->details[0] = is_loop;
    rule_out_between(logic, last->to, links[0]->lead);
    for (int i = 1; is_loop && i < count; i++)
        rule_out_between(logic, links[i - 1]->to, links[i]->lead);
    for (int i = 0; step->removal_count > 0 && i < count; i++)
        cx_logic_rest_on(logic, links[i]->group)->lead = cx_bit(links[i]->option);
    cx_logic_offer(logic);
}

static int longest_under_bar(const chain_graph *graph)
{
    int links = 0;
    while (links < MOST_LINKS &&
           rating_of(graph->technique, links + 1, true) < graph->logic->base.bar)
        links++;
    return links;
}

/* Breadth first, so that each candidate is reached by a shortest chain. Returns the work done. */
static int search_from(chain_graph *graph, cx_candidate start, int longest)
{
    const edge *edges = CX_BUFFER_ITEMS(&graph->edges, edge);
    node *origin = node_of(graph, start), **queue = graph->queue;
    int reached = 0, work = 0;
    origin->length = 1;
    queue[reached++] = origin;
    for (int next = 0; next < reached && queue[next]->length <= longest; next++) {
        const node *from = queue[next];
        for (int i = from->first_edge; i < from->edge_end; i++, work++) {
            node *to = node_of(graph, edges[i].to);
            if (to == origin && from->length > 2)
                offer_chain(graph, from, &edges[i], true);
            if (to->length)
                continue;
            to->length = from->length + 1;
            to->reached_by = &edges[i];
            to->before = from;
            queue[reached++] = to;
            if (clash(&graph->logic->pencil, start, edges[i].to))
                offer_chain(graph, from, &edges[i], false);
        }
    }
    while (reached > 0)
        queue[--reached]->length = 0;
    return 1 + work / 3;
}

static void search_graph(chain_graph *graph)
{
    cx_logic *logic = graph->logic;
    const cx_pencil *pencil = &logic->pencil;
    for (int cell = 0; cell < pencil->cell_count; cell++) {
        CX_EACH_BIT (value, pencil->options[cell]) {
            add_edges_from(graph, cx_candidate_at(cell, value));
            cx_spend(&logic->base, pencil->size);
        }
    }
    logic->base.failed |= graph->edges.failed;
    int longest = 0, bar = 0;
    for (int count = 0; count < pencil->cell_count && !cx_is_content(&logic->base); count++) {
        logic->cursor = (logic->cursor + 1) % pencil->cell_count;
        if (bar != logic->base.bar)
            longest = longest_under_bar(graph);
        bar = logic->base.bar;
        CX_EACH_BIT (value, logic->base.failed ? 0 : pencil->options[logic->cursor])
            if (!cx_spend(&logic->base,
                          search_from(graph, cx_candidate_at(logic->cursor, value), longest)))
                return;
    }
}

void cx_find_chain(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    size_t candidates = (size_t)logic->pencil.cell_count * (size_t)logic->pencil.size;
    chain_graph graph = {logic, strategy->technique, CX_NEW(reasoner->scratch, node, candidates),
                         .queue = cx_arena_alloc(reasoner->scratch, candidates * sizeof(node *))};
    if (cx_allocated(reasoner, graph.nodes) && cx_allocated(reasoner, graph.queue))
        search_graph(&graph);
    cx_buffer_free(&graph.edges);
}
