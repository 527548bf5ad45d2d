/*
 * In a closed list, takes from a slot each word that no complete matching of words to slots gives
 * it. That covers a word with one place left, two words that own two slots, and all larger cases.
 *
 * Régin's filtering for all-different. Keep one complete matching, repaired by augmenting paths,
 * and draw an edge from each word to every word that a slot matched to it could take instead. A
 * slot can change to a word exactly when the words can move round a cycle, which is when both lie
 * in one strongly connected component.
 */
#include "search/words/state.h"

/* The graph grows with the square of a pool's words, so a larger pool goes without it. */
enum {
    MOST_WORDS = 4096
};

/* The slots and words of one pool. Slots are numbered within it. */
typedef struct slot_group {
    const cx_word_pool *pool; /* NULL if it is too large */
    size_t blocks;
    uint32_t slot_count;
    uint32_t *slots;   /* their numbers in the problem */
    uint64_t *domains; /* a bitset a slot, as this propagator last left it */
    uint32_t *matches; /* by slot: its word, or CX_WORDS_NONE */
    uint32_t *unused;  /* by word: copies that are not matched */
    bool is_settled;   /* nothing more follows from `domains` */
} slot_group;

typedef struct matching {
    slot_group *groups; /* by pool */
    uint64_t work;      /* in bitset operations */

    /* Working memory, large enough for any group. */
    uint64_t *edges, *components; /* a bitset a word */
    uint64_t *unvisited, *open, *fresh;
    uint32_t *stack;  /* of slots or words */
    uint32_t *parent; /* by word: the slot from which a search came to it, or its component */
} matching;

static uint64_t *set_at(uint64_t *sets, const slot_group *group, uint32_t index)
{
    return sets + index * group->blocks;
}

static uint32_t next_common(const uint64_t *a, const uint64_t *b, size_t block, size_t blocks)
{
    for (; block < blocks; block++)
        if (a[block] & b[block])
            return (uint32_t)(block * 64) + (uint32_t)cx_bits_first(a[block] & b[block]);
    return CX_WORDS_NONE;
}

static void add_all(uint64_t *set, const uint64_t *more, size_t blocks)
{
    for (size_t block = 0; block < blocks; block++)
        set[block] |= more[block];
}

static void mark_all_unvisited(matching *state, const slot_group *group)
{
    for (size_t block = 0; block < group->blocks; block++)
        state->unvisited[block] = cx_bits_below((int)CX_MIN(group->pool->count - block * 64, 64));
}

/* Writes the slot's words as a bitset. */
static void read_words(const cx_word_domain *domain, size_t blocks, uint64_t *words)
{
    if (domain->is_bitset) {
        memcpy(words, domain->bits, blocks * sizeof *words);
    } else if (blocks == 1) { /* which spares a chain of stores and loads */
        uint64_t block = 0;
        for (uint32_t i = 0; i < domain->count; i++)
            block |= cx_bit((int)domain->list[i]);
        *words = block;
    } else {
        memset(words, 0, blocks * sizeof *words);
        for (uint32_t i = 0; i < domain->count; i++)
            cx_bitset_add(words, domain->list[i]);
    }
}

/* Reads the slots' words, and drops the matches that are no longer among them. */
static void refresh(matching *state, slot_group *group, const cx_word_solver *solver)
{
    for (uint32_t slot = 0; slot < group->slot_count; slot++) {
        uint64_t *domain = set_at(group->domains, group, slot);
        read_words(&solver->slots[group->slots[slot]].domain, group->blocks, state->fresh);
        for (size_t block = 0; block < group->blocks; block++) {
            group->is_settled &= domain[block] == state->fresh[block];
            domain[block] = state->fresh[block];
        }
        uint32_t word = group->matches[slot];
        if (word != CX_WORDS_NONE && !cx_bitset_has(domain, word)) {
            group->matches[slot] = CX_WORDS_NONE;
            group->unused[word]++;
        }
    }
    state->work += 8 * group->slot_count * group->blocks;
}

/* Gives the word to the slot that reached it, that slot's old word to its own parent, and so on. */
static void augment(const matching *state, slot_group *group, uint32_t word)
{
    assert(group->unused[word] > 0);
    group->unused[word]--;
    while (word != CX_WORDS_NONE) {
        uint32_t slot = state->parent[word], given_up = group->matches[slot];
        group->matches[slot] = word;
        word = given_up;
    }
}

/* Finds a word for an unmatched slot, by a breadth-first search for an augmenting path. */
static bool match_slot(matching *state, slot_group *group, uint32_t unmatched)
{
    mark_all_unvisited(state, group);
    uint32_t queued = 0;
    state->stack[queued++] = unmatched;
    for (uint32_t next = 0; next < queued; next++) {
        uint32_t slot = state->stack[next];
        const uint64_t *domain = set_at(group->domains, group, slot);
        memset(state->fresh, 0, group->blocks * sizeof(uint64_t));
        bool reached_any = false;
        uint32_t word = 0;
        while ((word = next_common(domain, state->unvisited, word / 64, group->blocks)) !=
               CX_WORDS_NONE) {
            cx_bitset_remove(state->unvisited, word);
            cx_bitset_add(state->fresh, word);
            state->parent[word] = slot;
            reached_any = true;
            if (group->unused[word] > 0) {
                augment(state, group, word);
                return true;
            }
        }
        for (uint32_t other = 0; reached_any && other < group->slot_count; other++)
            if (group->matches[other] != CX_WORDS_NONE &&
                cx_bitset_has(state->fresh, group->matches[other]))
                state->stack[queued++] = other;
        state->work += group->slot_count;
    }
    return false;
}

static void build_graph(matching *state, slot_group *group)
{
    memset(state->edges, 0, group->pool->count * group->blocks * sizeof(uint64_t));
    for (uint32_t slot = 0; slot < group->slot_count; slot++)
        add_all(set_at(state->edges, group, group->matches[slot]),
                set_at(group->domains, group, slot), group->blocks);
}

/* Until a word is finished, its entry in `components` holds the words that were open before it. */
static void open_word(matching *state, const slot_group *group, uint32_t word)
{
    uint64_t *earlier = set_at(state->components, group, word);
    for (size_t block = 0; block < group->blocks; block++)
        earlier[block] = state->open[block];
    cx_bitset_add(state->open, word);
    cx_bitset_remove(state->unvisited, word);
}

/* The words opened since `root` make up its component. */
static void close_component(matching *state, const slot_group *group, uint32_t root)
{
    uint64_t *component = set_at(state->components, group, root);
    for (size_t block = 0; block < group->blocks; block++) {
        uint64_t members = state->open[block] & ~component[block];
        state->open[block] = component[block];
        component[block] = members;
        for (; members; members &= members - 1)
            state->parent[block * 64 + (size_t)cx_bits_first(members)] = root;
    }
}

/* Tarjan's algorithm, where a word's edges take in its descendants' in place of a low link. */
static void find_components(matching *state, const slot_group *group)
{
    size_t blocks = group->blocks;
    mark_all_unvisited(state, group);
    memset(state->open, 0, blocks * sizeof(uint64_t));
    for (uint32_t depth = 0;;) {
        uint32_t word = depth > 0 ? state->stack[depth - 1] : CX_WORDS_NONE;
        uint64_t *edges = depth > 0 ? set_at(state->edges, group, word) : state->unvisited;
        uint32_t next = next_common(edges, state->unvisited, 0, blocks);
        if (next != CX_WORDS_NONE) {
            open_word(state, group, next);
            state->stack[depth++] = next;
        } else if (depth-- == 0) {
            return;
        } else if (next_common(edges, set_at(state->components, group, word), 0, blocks) ==
                   CX_WORDS_NONE) {
            close_component(state, group, word);
        } else {
            add_all(set_at(state->edges, group, state->stack[depth - 1]), edges, blocks);
        }
    }
}

/* Narrowing copies a bitset, so it waits until a cell loses a letter, or the slot half its words.
 */
static bool is_worth_narrowing(const cx_word_solver *solver, uint32_t number, const uint64_t *words)
{
    const cx_slot_state *slot = &solver->slots[number];
    size_t blocks = cx_pool_blocks(slot->pool);
    if (!slot->domain.is_bitset)
        return true;
    for (int position = 0; position < slot->pool->length; position++)
        for (uint64_t rest = solver->letters[slot->cells[position]]; rest; rest &= rest - 1)
            if (next_common(words, cx_index_row(solver, slot->pool, position, cx_bits_first(rest)),
                            0, blocks) == CX_WORDS_NONE)
                return true;
    uint32_t count = 0;
    for (size_t block = 0; block < blocks; block++)
        count += (uint32_t)cx_bits_count(words[block]);
    return count <= slot->domain.count / 2;
}

static bool prune(matching *state, slot_group *group, cx_word_solver *solver)
{
    for (uint32_t slot = 0; slot < group->slot_count; slot++) {
        uint64_t *domain = set_at(group->domains, group, slot), lost = 0;
        const uint64_t *component =
            set_at(state->components, group, state->parent[group->matches[slot]]);
        for (size_t block = 0; block < group->blocks; block++) {
            lost |= domain[block] & ~component[block];
            domain[block] &= component[block];
        }
        assert(cx_bitset_has(domain, group->matches[slot]));
        if (lost && is_worth_narrowing(solver, group->slots[slot], domain) &&
            !cx_words_keep(solver, group->slots[slot], domain))
            return false;
    }
    return true;
}

static bool settle_group(matching *state, slot_group *group, cx_word_solver *solver)
{
    refresh(state, group, solver);
    if (group->is_settled)
        return true;
    for (uint32_t slot = 0; slot < group->slot_count; slot++) {
        if (group->matches[slot] == CX_WORDS_NONE && !match_slot(state, group, slot)) {
            cx_words_blame(solver, group->slots[slot]);
            return false;
        }
    }
    build_graph(state, group);
    find_components(state, group);
    state->work += 16 * group->slot_count * group->blocks;
    group->is_settled = prune(state, group, solver);
    return group->is_settled;
}

/* Takes the words that are used up from the lists of the pools that have an index. */
static bool sweep_taken_words(void *state, cx_word_solver *solver)
{
    (void)state;
    for (uint32_t number = 0; number < solver->problem->slot_count; number++) {
        const cx_slot_state *slot = &solver->slots[number];
        solver->work += 2;
        if (!slot->pool->index || slot->domain.is_bitset || slot->domain.count == 1)
            continue;
        solver->work += slot->domain.count;
        for (uint32_t i = slot->domain.count; i-- > 0;)
            if (cx_bitset_has(slot->taken, slot->domain.list[i]) &&
                !cx_words_remove(solver, number, slot->domain.list[i]))
                return false;
    }
    return true;
}

static bool propagate(void *own_state, cx_word_solver *solver)
{
    matching *state = own_state;
    bool sound = true;
    state->work = 0;
    for (uint32_t group = 0; sound && group < solver->problem->pool_count; group++)
        sound = !state->groups[group].pool || settle_group(state, &state->groups[group], solver);
    cx_words_charge(solver, state->work / 16);
    return sound;
}

static void start_group(slot_group *group, const cx_word_problem *problem, uint32_t pool,
                        cx_arena *arena)
{
    group->pool = &problem->pools[pool];
    group->blocks = cx_pool_blocks(group->pool);
    size_t size = 0;
    for (uint32_t word = 0; word < group->pool->count; word++)
        size += group->pool->copies[word];
    group->slots = CX_NEW(arena, uint32_t, size);
    group->matches = CX_NEW(arena, uint32_t, size);
    group->domains = CX_NEW(arena, uint64_t, size * group->blocks);
    group->unused =
        cx_arena_copy(arena, group->pool->copies, group->pool->count * sizeof(uint32_t));
}

void cx_words_add_matching(cx_word_solver *solver)
{
    const cx_word_problem *problem = solver->problem;
    cx_arena *arena = solver->memory;
    slot_group *groups = CX_NEW(arena, slot_group, problem->pool_count);
    size_t words = 0;
    bool has_index = false;
    for (uint32_t pool = 0; groups && pool < problem->pool_count; pool++) {
        has_index |= problem->pools[pool].index != NULL;
        if (problem->pools[pool].count > MOST_WORDS)
            continue;
        start_group(&groups[pool], problem, pool, arena);
        words = CX_MAX(words, problem->pools[pool].count);
    }
    for (uint32_t slot = 0; groups && !arena->failed && slot < problem->slot_count; slot++) {
        slot_group *group = &groups[problem->slots[slot].pool];
        if (!group->pool)
            continue;
        group->matches[group->slot_count] = CX_WORDS_NONE;
        group->slots[group->slot_count++] = slot;
    }
    size_t blocks = cx_bitset_words(words);
    matching state = {.groups = groups,
                      .edges = CX_NEW(arena, uint64_t, words * blocks),
                      .components = CX_NEW(arena, uint64_t, words * blocks),
                      .unvisited = CX_NEW(arena, uint64_t, blocks),
                      .open = CX_NEW(arena, uint64_t, blocks),
                      .fresh = CX_NEW(arena, uint64_t, blocks),
                      .stack = CX_NEW(arena, uint32_t, problem->slot_count + words),
                      .parent = CX_NEW(arena, uint32_t, words)};
    if (has_index)
        cx_words_add_propagator(solver, sweep_taken_words, NULL);
    cx_words_add_propagator(solver, propagate, cx_arena_copy(arena, &state, sizeof state));
}
