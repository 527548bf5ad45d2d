/* Unrolls a machine forwards, and then goes back to drop dead ends and merge nodes that are alike.
 */
#include "digits/primitives/automaton.h"

#define NO_NODE UINT32_MAX

/* Numbers the different keys of one layer, in the order in which they come. */
typedef struct numbering {
    size_t key_size;
    char *keys;
    uint32_t count, capacity;
    uint32_t *slots; /* open addressing, twice the capacity: 1 + a key's number, or 0 */
} numbering;

static uint32_t *slot_for(const numbering *table, const void *key)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < table->key_size; at += 4)
        hash = (hash + cx_little_endian((const char *)key + at, 4)) * 0x9E3779B97F4A7C15U;
    for (uint32_t index = (uint32_t)(hash >> 40);; index++) {
        uint32_t *slot = &table->slots[index & (2 * table->capacity - 1)];
        if (!*slot || !memcmp(table->keys + (*slot - 1) * table->key_size, key, table->key_size))
            return slot;
    }
}

static bool grow(numbering *table, cx_arena *arena)
{
    uint32_t capacity = CX_MAX(2 * table->capacity, 32);
    char *keys = cx_arena_alloc(arena, capacity * table->key_size);
    uint32_t *slots = CX_NEW(arena, uint32_t, 2 * (size_t)capacity);
    if (!keys || !slots)
        return false;
    table->capacity = capacity;
    table->slots = slots;
    table->keys = table->count ? memcpy(keys, table->keys, table->count * table->key_size) : keys;
    for (uint32_t number = 0; number < table->count; number++)
        *slot_for(table, keys + number * table->key_size) = number + 1;
    return true;
}

/* NO_NODE when memory runs out. */
static uint32_t number_of(numbering *table, const void *key, cx_arena *arena)
{
    if (arena->failed || (table->count == table->capacity && !grow(table, arena)))
        return NO_NODE;
    uint32_t *slot = slot_for(table, key);
    if (!*slot) {
        memcpy(table->keys + table->count * table->key_size, key, table->key_size);
        *slot = ++table->count;
    }
    return *slot - 1;
}

/* The states before one cell, each with a row that gives the next state for each value. */
typedef struct graph_layer {
    uint32_t count;
    uint32_t *next;
} graph_layer;

/* Returns how many states it came to, or 0 if that is too many or memory runs out. */
static uint32_t unroll(const cx_machine *machine, int count, int size, graph_layer *layers,
                       cx_arena *scratch)
{
    numbering states = {.key_size = sizeof(uint64_t)};
    number_of(&states, &machine->start, scratch);
    uint32_t nodes = 1;
    for (int place = 0; place < count; place++) {
        numbering following = {.key_size = sizeof(uint64_t)};
        uint32_t *next = CX_NEW(scratch, uint32_t, (size_t)states.count * (size_t)size + 1);
        layers[place] = (graph_layer){states.count, next};
        for (uint32_t number = 0; !scratch->failed && number < states.count; number++) {
            uint64_t state;
            memcpy(&state, states.keys + number * sizeof state, sizeof state);
            for (int value = 1; value <= size; value++) {
                uint64_t after = machine->step(machine->data, state, place, value);
                *next++ = after == CX_REJECT   ? NO_NODE
                          : place == count - 1 ? 0
                                               : number_of(&following, &after, scratch);
            }
            if (nodes + following.count >= CX_AUTOMATON_MAX_NODES)
                return 0;
        }
        nodes += following.count;
        states = following;
    }
    return scratch->failed ? 0 : nodes;
}

typedef struct graph_builder {
    int size;
    uint32_t node_count, edge_count;
    cx_edge *edges;
    cx_arena *scratch;
} graph_builder;

/* One edge for each node that the row leads to. */
static void add_node(graph_builder *graph, const uint32_t *row)
{
    for (uint64_t left = cx_bits_below(graph->size); left;) {
        cx_edge edge = {graph->node_count, row[cx_bits_first(left)], 0};
        for (int value = cx_bits_first(left); value < graph->size; value++)
            edge.values |= (uint64_t)(row[value] == edge.to) << value;
        left &= ~edge.values;
        if (edge.to != NO_NODE)
            (void)CX_APPEND(graph->scratch, graph->edges, graph->edge_count, edge);
    }
    graph->node_count++;
}

/* Given the node of each state of the layer after, returns the node of each of this one's. */
static const uint32_t *merge_layer(graph_builder *graph, graph_layer layer, const uint32_t *after)
{
    numbering rows = {.key_size = (size_t)graph->size * sizeof(uint32_t)};
    uint32_t *nodes = CX_NEW(graph->scratch, uint32_t, layer.count + 1), first = graph->node_count;
    for (uint32_t state = 0; !graph->scratch->failed && state < layer.count; state++) {
        uint32_t *row = layer.next + state * (size_t)graph->size;
        bool is_live = false;
        for (int value = 0; value < graph->size; value++) {
            row[value] = row[value] == NO_NODE ? NO_NODE : after[row[value]];
            is_live |= row[value] != NO_NODE;
        }
        nodes[state] = is_live ? first + number_of(&rows, row, graph->scratch) : NO_NODE;
        if (nodes[state] == graph->node_count)
            add_node(graph, row);
    }
    return nodes;
}

const cx_automaton *cx_automaton_unroll(const cx_machine *machine, int count, int size,
                                        cx_arena *arena)
{
    cx_arena scratch = {0};
    graph_layer layers[CX_PRIMITIVE_MAX_CELLS] = {{0}};
    graph_builder built = {size, .node_count = 1, .scratch = &scratch};
    uint32_t *ends = CX_NEW(arena, uint32_t, (size_t)count + 1);
    cx_automaton *graph = CX_NEW(arena, cx_automaton, 1);
    uint32_t states = ends && graph ? unroll(machine, count, size, layers, &scratch) : 0;
    bool fits = states > 0;
    const uint32_t *nodes = &(uint32_t){0};
    for (int place = count - 1; fits && place >= 0; place--) {
        nodes = merge_layer(&built, layers[place], nodes);
        ends[place] = built.edge_count;
    }
    cx_edge *edges = CX_NEW(arena, cx_edge, built.edge_count + 1);
    arena->failed |= scratch.failed;
    if (fits && !arena->failed) {
        if (built.edge_count > 0)
            memcpy(edges, built.edges, built.edge_count * sizeof *edges);
        *graph = (cx_automaton){built.node_count, edges, ends, states * (uint32_t)size};
    }
    cx_arena_free(&scratch);
    return fits && !arena->failed ? graph : NULL;
}
