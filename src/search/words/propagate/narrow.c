/* Narrowing the words of slots and the letters of cells, and undoing that from the trail. */
#include "search/words/state.h"

/* Weights decay after this many conflicts, so that the recent ones count most. */
enum {
    DECAY_INTERVAL = 512
};

static void clear_queue(cx_word_solver *solver)
{
    while (solver->queue_size > 0)
        solver->slots[solver->queue[--solver->queue_size]].queued = false;
}

void cx_words_open_scope(cx_word_solver *solver)
{
    /* Closing empties the queue, so what is in it must be settled outside. */
    if (solver->queue_size > 0)
        cx_words_propagate(solver);
    cx_words_push_scope(solver);
}

void cx_words_push_scope(cx_word_solver *solver)
{
    cx_arena_mark mark = cx_arena_here(solver->memory);
    cx_word_scope *scope = cx_arena_alloc(solver->memory, sizeof *scope);
    if (!scope) {
        cx_conflict(solver);
        return;
    }
    *scope = (cx_word_scope){.outer = solver->scope,
                             .memory = mark,
                             .saved_domains = solver->saved_domains,
                             .saved_cell_count = solver->saved_cell_count,
                             .open_count = solver->open_count};
    solver->scope = scope;
    solver->depth++;
}

void cx_words_close_scope(cx_word_solver *solver)
{
    if (solver->memory->failed)
        return;
    cx_word_scope *scope = solver->scope;
    assert(scope && solver->conflict_depth <= solver->depth);
    clear_queue(solver);
    for (cx_saved_domain *saved = solver->saved_domains; saved != scope->saved_domains;
         saved = saved->earlier) {
        cx_slot_state *slot = saved->slot;
        if (slot->domain.is_taken && !saved->domain.is_taken)
            cx_bitset_remove(slot->taken, slot->domain.list[0]);
        slot->domain = saved->domain;
    }
    for (size_t i = solver->saved_cell_count; i-- > scope->saved_cell_count;)
        solver->letters[solver->saved_cells[i].cell] = solver->saved_cells[i].letters;
    solver->saved_domains = scope->saved_domains;
    solver->saved_cell_count = scope->saved_cell_count;
    solver->open_count = scope->open_count;
    solver->scope = scope->outer;
    if (solver->conflict_depth == solver->depth)
        solver->conflict_depth = 0;
    solver->depth--;
    cx_arena_rewind(solver->memory, scope->memory);
}

bool cx_words_restrict(cx_word_solver *solver, uint32_t cell, uint64_t letters)
{
    letters &= solver->letters[cell];
    if (letters == 0)
        return cx_conflict(solver);
    if (letters == solver->letters[cell])
        return true;
    cx_set_letters(solver, cell, letters);
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++)
        cx_enqueue(solver, at->slot);
    return true;
}

static bool wipe_out(cx_word_solver *solver, uint32_t slot)
{
    cx_words_blame(solver, slot);
    return cx_conflict(solver);
}

/* Makes the slot's words this scope's own, and queues it as they are about to change. */
static bool edit_words(cx_word_solver *solver, uint32_t slot)
{
    cx_slot_state *state = &solver->slots[slot];
    cx_word_domain old = state->domain;
    void *words = cx_writable_words(solver, state);
    if (!words)
        return cx_conflict(solver);
    if (words != old.bits)
        memcpy(words, old.bits,
               old.is_bitset ? cx_bitset_bytes(state->pool) : old.count * sizeof(uint32_t));
    cx_enqueue(solver, slot);
    return true;
}

bool cx_words_place(cx_word_solver *solver, uint32_t slot, uint32_t word)
{
    cx_slot_state *state = &solver->slots[slot];
    if (!cx_words_has(solver, slot, word))
        return wipe_out(solver, slot);
    if (state->domain.count == 1)
        return true;
    uint32_t *list = cx_replace_words(solver, state, sizeof *list);
    if (!list)
        return cx_conflict(solver);
    list[0] = word;
    state->domain.count = 1;
    state->domain.is_bitset = false;
    cx_enqueue(solver, slot);
    return true;
}

bool cx_words_remove(cx_word_solver *solver, uint32_t slot, uint32_t word)
{
    cx_word_domain *domain = &solver->slots[slot].domain;
    if (!cx_words_has(solver, slot, word))
        return true;
    if (domain->count == 1)
        return wipe_out(solver, slot);
    if (!edit_words(solver, slot))
        return false;
    domain->count--;
    if (domain->is_bitset) {
        cx_bitset_remove(domain->bits, word);
        return true;
    }
    uint32_t at = 0;
    while (domain->list[at] != word)
        at++;
    memmove(domain->list + at, domain->list + at + 1, (domain->count - at) * sizeof(uint32_t));
    return true;
}

static uint32_t count_outside(const cx_slot_state *slot, const uint64_t *words)
{
    uint32_t count = 0;
    if (!slot->domain.is_bitset) {
        for (uint32_t i = 0; i < slot->domain.count; i++)
            count += !cx_bitset_has(words, slot->domain.list[i]);
        return count;
    }
    for (size_t block = 0; block < cx_pool_blocks(slot->pool); block++)
        if (slot->domain.bits[block] & ~words[block])
            count += (uint32_t)cx_bits_count(slot->domain.bits[block] & ~words[block]);
    return count;
}

bool cx_words_keep(cx_word_solver *solver, uint32_t slot, const uint64_t *words)
{
    cx_slot_state *state = &solver->slots[slot];
    cx_word_domain *domain = &state->domain;
    uint32_t lost = count_outside(state, words);
    if (lost == domain->count)
        return wipe_out(solver, slot);
    if (lost == 0)
        return true;
    if (!edit_words(solver, slot))
        return false;
    if (domain->is_bitset) {
        for (size_t block = 0; block < cx_pool_blocks(state->pool); block++)
            domain->bits[block] &= words[block];
    } else {
        for (uint32_t i = 0, kept = 0; i < domain->count; i++)
            if (cx_bitset_has(words, domain->list[i]))
                domain->list[kept++] = domain->list[i];
    }
    domain->count -= lost;
    return true;
}

bool cx_words_keep_scoring(cx_word_solver *solver, uint32_t slot, int least)
{
    cx_slot_state *state = &solver->slots[slot];
    cx_word_domain *domain = &state->domain;
    if (!cx_pool_goes_below(state->pool, least))
        return true;
    uint32_t end = cx_words_scoring(
        &(cx_words){.count = state->pool->count, .scores = state->pool->scores}, least);
    if (domain->is_bitset) {
        memset(solver->scratch, 0, cx_pool_blocks(state->pool) * sizeof(uint64_t));
        memset(solver->scratch, 0xFF, end / 64 * sizeof(uint64_t));
        solver->scratch[end / 64] = cx_bits_below((int)(end % 64));
        return cx_words_keep(solver, slot, solver->scratch);
    }
    uint32_t kept = domain->count;
    while (kept > 0 && domain->list[kept - 1] >= end)
        kept--;
    if (kept == 0)
        return wipe_out(solver, slot);
    if (kept < domain->count && !edit_words(solver, slot))
        return false;
    domain->count = kept;
    return true;
}

bool cx_words_go_to(cx_word_solver *solver, cx_position position)
{
    for (size_t i = 0; i < position.count; i++) {
        cx_decision decision = position.decisions[i];
        if (decision.variable >= solver->problem->cell_count)
            return cx_conflict(solver);
        if (!cx_words_restrict(solver, decision.variable, decision.values))
            return false;
    }
    return true;
}

/* A bitset of one word does not count until it has become a list. */
static bool is_settled_on(const cx_word_domain *domain, uint32_t word)
{
    return domain->count == 1 && !domain->is_bitset && domain->list[0] == word;
}

/* Takes a word from each of the slot's like that has not settled on it. */
static bool use_last_copy(cx_word_solver *solver, uint32_t slot, uint32_t word, uint32_t copies)
{
    cx_slot_state *slots = solver->slots;
    uint32_t used = 1;
    for (uint32_t other = slots[slot].next_alike; other != slot; other = slots[other].next_alike)
        used += is_settled_on(&slots[other].domain, word);
    if (slots[slot].pool->index) /* a small pool costs too little to count */
        solver->work += 4 * (uint64_t)solver->problem->slot_count;
    if (used != copies)
        return used < copies || wipe_out(solver, slot);
    slots[slot].domain.is_taken |= !cx_bitset_has(slots[slot].taken, word);
    cx_bitset_add(slots[slot].taken, word);
    for (uint32_t other = slots[slot].next_alike; other != slot; other = slots[other].next_alike)
        if (slots[other].domain.count > 1 && !slots[other].domain.is_bitset &&
            !cx_words_remove(solver, other, word))
            return false;
    return true;
}

bool cx_words_use_up(cx_word_solver *solver, uint32_t slot)
{
    cx_slot_state *slots = solver->slots;
    const cx_word_pool *pool = slots[slot].pool;
    assert(slots[slot].domain.count == 1 && !slots[slot].domain.is_bitset);
    uint32_t word = slots[slot].domain.list[0];
    if (pool->copies && pool->copies[word] != 1)
        return use_last_copy(solver, slot, word, pool->copies[word]);
    if (slots[slot].domain.is_taken)
        return true;
    if (cx_bitset_has(slots[slot].taken, word))
        return wipe_out(solver, slot);
    cx_bitset_add(slots[slot].taken, word);
    slots[slot].domain.is_taken = true;
    if (solver->problem->is_closed && pool->index)
        return true; /* matching.c takes many such words from the other slots in one sweep */

    if (slots[slot].is_crowded)
        return true;

    /* The letters at the two ends rule out most slots without a look at their words. */
    const uint64_t *allowed = solver->letters;
    int last = pool->length - 1;
    int first_letter = cx_pool_word(pool, word)[0], last_letter = cx_pool_word(pool, word)[last];
    for (uint32_t other = slots[slot].next_alike; other != slot; other = slots[other].next_alike) {
        const uint32_t *cells = slots[other].cells;
        uint64_t fits =
            (allowed[cells[0]] >> first_letter) & (allowed[cells[last]] >> last_letter) & 1;
        solver->work += 2;
        if (fits && !slots[other].domain.is_bitset && !cx_words_remove(solver, other, word))
            return false;
    }
    return true;
}

/* Stops at the first that narrows anything, as the crossings are cheaper to ask. */
static bool run_propagators(cx_word_solver *solver)
{
    for (cx_propagator_link *at = solver->propagators; at && solver->queue_size == 0; at = at->next)
        if (!at->propagate(at->state, solver) || solver->conflict_depth != 0)
            return false;
    return true;
}

/* Spends the work so far, if there is a budget to spend it from. */
static bool may_go_on(cx_word_solver *solver, cx_budget *budget)
{
    uint64_t work = budget ? solver->work / 16 : 0;
    solver->work -= 16 * work;
    solver->pause_at = solver->work + CX_WORK_BETWEEN_PAUSES;
    return !budget || cx_budget_spend(budget, work);
}

bool cx_words_propagate_within(cx_word_solver *solver, cx_budget *budget)
{
    bool sound = solver->conflict_depth == 0;
    if (sound)
        solver->culprit = CX_WORDS_NONE;
    while (sound) {
        sound =
            CX_PICK_KERNEL(solver->cpu, cx_words_revise_queue)(solver) && run_propagators(solver);
        if (sound && (solver->queue_size == 0 ||
                      (CX_UNLIKELY(solver->work > solver->pause_at) && !may_go_on(solver, budget))))
            return true;
    }
    clear_queue(solver);
    return cx_conflict(solver);
}

bool cx_words_propagate(cx_word_solver *solver)
{
    return cx_words_propagate_within(solver, NULL);
}

void cx_words_blame(cx_word_solver *solver, uint32_t slot)
{
    solver->culprit = slot;
    solver->slots[slot].weight += CX_FRESH_WEIGHT;
    if (++solver->blames % DECAY_INTERVAL != 0)
        return;
    for (uint32_t i = 0; i < solver->problem->slot_count; i++)
        solver->slots[i].weight -= (solver->slots[i].weight - CX_FRESH_WEIGHT + 4) / 5;
}

void cx_words_charge(cx_word_solver *solver, uint64_t work)
{
    solver->work += work * 16;
}
