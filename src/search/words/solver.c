/* Setting a solver up, and looking at it. */
#include "search/words/state.h"

static bool link_crossings(cx_word_solver *solver)
{
    const cx_word_problem *problem = solver->problem;
    uint32_t *first = CX_NEW(solver->memory, uint32_t, (size_t)problem->cell_count + 1);
    if (!first)
        return false;
    for (uint32_t slot = 0; slot < problem->slot_count; slot++)
        for (int position = 0; position < cx_slot_pool(problem, slot)->length; position++)
            first[problem->slots[slot].cells[position]]++;

    /* A cell's entry marks the end of its crossings, and moves to the start as they come. */
    uint32_t total = 0;
    for (uint32_t cell = 0; cell <= problem->cell_count; cell++) {
        if (first[cell] > 0)
            solver->open_cells[solver->open_count++] = cell;
        total += first[cell];
        first[cell] = total;
    }
    solver->first_crossing = first;
    solver->crossings = CX_NEW(solver->memory, cx_crossing, (size_t)total + 1);
    solver->candidates = cx_arena_alloc(solver->memory, ((size_t)total + 1) * sizeof(cx_open_cell));
    if (!solver->crossings || !solver->candidates)
        return false;
    for (uint32_t slot = problem->slot_count; slot-- > 0;)
        for (uint32_t position = 0; (int)position < cx_slot_pool(problem, slot)->length; position++)
            solver->crossings[--first[problem->slots[slot].cells[position]]] =
                (cx_crossing){slot, position};
    return true;
}

/* Every word that is not banned. The slots of a pool share it until they narrow it. */
static bool whole_pool(cx_word_solver *solver, const cx_word_pool *pool, cx_word_domain *domain)
{
    size_t blocks = cx_pool_blocks(pool);
    uint64_t *bits = cx_arena_alloc(solver->memory, cx_bitset_bytes(pool));
    if (!bits)
        return false;
    *domain = (cx_word_domain){.bits = bits, .count = pool->count, .is_bitset = true};
    for (size_t block = 0; block < blocks; block++) {
        bits[block] = cx_bits_below((int)CX_MIN(pool->count - block * 64, 64));
        if (pool->banned && pool->banned[block]) {
            domain->count -= (uint32_t)cx_bits_count(bits[block] & pool->banned[block]);
            bits[block] &= ~pool->banned[block];
        }
    }
    for (int position = 0; position < pool->length; position++)
        bits[blocks + (size_t)position] = cx_bits_below(solver->problem->letter_count);
    if (pool->index && domain->count > solver->list_limit)
        return true;

    domain->is_bitset = false;
    domain->list = CX_NEW(solver->memory, uint32_t, (size_t)domain->count + 1);
    if (domain->list)
        cx_list_members(bits, blocks, domain->list);
    return domain->list != NULL;
}

static bool start_slots(cx_word_solver *solver)
{
    const cx_word_problem *problem = solver->problem;
    cx_slot_state **latest = CX_NEW(solver->memory, cx_slot_state *, problem->pool_count + 1);
    uint32_t *users = CX_NEW(solver->memory, uint32_t, problem->pool_count + 1);
    if (!latest || !users)
        return false;
    for (uint32_t number = 0; number < problem->slot_count; number++)
        users[problem->slots[number].pool]++;
    size_t largest = 1;
    for (uint32_t number = 0; number < problem->slot_count; number++) {
        cx_slot_state *slot = &solver->slots[number];
        cx_slot_state *alike = latest[problem->slots[number].pool];
        *slot = (cx_slot_state){.pool = cx_slot_pool(problem, number),
                                .cells = problem->slots[number].cells,
                                .next_alike = alike ? alike->next_alike : number,
                                .weight = CX_FRESH_WEIGHT};
        slot->is_crowded = !slot->pool->copies && users[problem->slots[number].pool] > CX_CROWD;
        if (alike) {
            slot->domain = alike->domain;
            slot->taken = alike->taken;
            alike->next_alike = number;
        } else {
            slot->taken = CX_NEW(solver->memory, uint64_t, cx_pool_blocks(slot->pool) + 1);
            if (!slot->taken || !whole_pool(solver, slot->pool, &slot->domain))
                return false;
        }
        latest[problem->slots[number].pool] = slot;
        largest = CX_MAX(largest, cx_bitset_bytes(slot->pool));
        cx_enqueue(solver, number);
    }
    solver->scratch = cx_arena_alloc_aligned(solver->memory, largest);
    return solver->scratch != NULL;
}

cx_word_solver *cx_words_new(const cx_word_problem *problem, cx_cpu cpu, cx_arena *arena)
{
    size_t cells = (size_t)problem->cell_count + 1;
    size_t slots = (size_t)problem->slot_count + 1;
    cx_word_solver *solver = cx_arena_alloc(arena, sizeof *solver);
    if (!solver)
        return NULL;
    *solver = (cx_word_solver){problem, cpu, arena, .depth = 1, .culprit = CX_WORDS_NONE};
    solver->pause_at = CX_WORK_BETWEEN_PAUSES;
    solver->list_limit = problem->is_closed ? CX_CLOSED_LIST_LIMIT : CX_LIST_LIMIT;
    solver->slots = CX_NEW(arena, cx_slot_state, slots);
    solver->queue = CX_NEW(arena, uint32_t, slots);
    solver->letters = CX_NEW(arena, uint64_t, cells);
    solver->open_cells = CX_NEW(arena, uint32_t, cells);
    solver->measures = CX_NEW(arena, cx_slot_measure, slots);

    /* Each entry stands for at least one letter lost. */
    solver->saved_cells =
        cx_arena_alloc(arena, cells * ((size_t)problem->letter_count + 1) * sizeof(cx_saved_cell));
    if (arena->failed || !link_crossings(solver) || !start_slots(solver))
        return NULL;

    for (uint32_t cell = 0; cell < problem->cell_count; cell++)
        solver->letters[cell] = cx_bits_below(problem->letter_count) &
                                (problem->cell_letters ? problem->cell_letters[cell] : UINT64_MAX);
    if (problem->max_shared > 0)
        cx_words_limit_sharing(solver);
    if (problem->dupes)
        cx_words_forbid_dupes(solver);
    if (problem->is_closed)
        cx_words_add_matching(solver);
    return arena->failed ? NULL : solver;
}

void cx_words_add_propagator(cx_word_solver *solver, cx_word_propagator *propagate, void *state)
{
    cx_propagator_link added = {propagate, state, NULL}, **end = &solver->propagators;
    while (*end)
        end = &(*end)->next;
    *end = cx_arena_copy(solver->memory, &added, sizeof added);
}

const cx_word_problem *cx_words_problem(const cx_word_solver *solver)
{
    return solver->problem;
}

uint32_t cx_words_culprit(const cx_word_solver *solver)
{
    return solver->culprit;
}

uint32_t cx_words_trouble(const cx_word_solver *solver, uint32_t slot)
{
    return CX_MAX(solver->slots[slot].weight, CX_FRESH_WEIGHT) - CX_FRESH_WEIGHT;
}

uint64_t cx_words_letters(const cx_word_solver *solver, uint32_t cell)
{
    return solver->letters[cell];
}

uint32_t cx_words_count(const cx_word_solver *solver, uint32_t slot)
{
    return solver->slots[slot].domain.count;
}

uint32_t cx_words_first(const cx_word_solver *solver, uint32_t slot)
{
    const cx_word_domain *domain = &solver->slots[slot].domain;
    assert(domain->count > 0);
    if (!domain->is_bitset)
        return domain->list[0];
    uint32_t block = 0;
    while (domain->bits[block] == 0)
        block++;
    return block * 64 + (uint32_t)cx_bits_first(domain->bits[block]);
}

bool cx_words_has(const cx_word_solver *solver, uint32_t slot, uint32_t word)
{
    const cx_word_domain *domain = &solver->slots[slot].domain;
    if (domain->is_bitset)
        return cx_bitset_has(domain->bits, word);
    const uint32_t *low = domain->list;
    for (uint32_t size = domain->count; size > 1; size -= size / 2)
        low += low[size / 2] <= word ? size / 2 : 0;
    return domain->count > 0 && *low == word;
}

uint32_t cx_words_list(const cx_word_solver *solver, uint32_t slot, uint32_t *words)
{
    const cx_slot_state *state = &solver->slots[slot];
    if (state->domain.is_bitset)
        return cx_list_members(state->domain.bits, cx_pool_blocks(state->pool), words);
    memcpy(words, state->domain.list, state->domain.count * sizeof *words);
    return state->domain.count;
}
