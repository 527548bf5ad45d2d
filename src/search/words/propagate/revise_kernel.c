/*
 * Arc consistency (AC-3) between slots and cells. Revising a slot drops its words that disagree
 * with its cells, and then drops the letters of its cells that none of its words supports.
 */
#include "search/words/propagate/row_scan.h"
#include "search/words/propagate/word_scan.h"
#include "search/words/state.h"

enum {
    REVISION_WORK = 200,
    /* A lazy solver tells a bitset nothing of a cell that keeps more letters than this... */
    LAZY_LETTERS = 6,
    /* ...and does not ask which letters so many words lack. They lack few. */
    LAZY_WORDS = 1500,
    /* The next slot to revise is sought among this many, the latest to be queued. */
    QUEUE_REACH = 64,
};

CX_INLINE cx_window window_at(const cx_word_pool *pool, int position, int first_letter)
{
    return (cx_window){pool->letters + position, (size_t)pool->length,
                       CX_MIN(pool->length - position, CX_WINDOW_POSITIONS), first_letter};
}

/* Leaves a cell only the letters that the slot's words have there. */
CX_INLINE bool support_cell(cx_word_solver *solver, uint32_t slot, int position, uint64_t found)
{
    uint32_t cell = solver->slots[slot].cells[position];
    uint64_t letters = solver->letters[cell] & found;
    if (letters == solver->letters[cell])
        return true;
    cx_set_letters(solver, cell, letters);
    bool is_slight = solver->is_lazy && cx_bits_count(letters) > LAZY_LETTERS;
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++) {
        bool is_source = at->slot == slot && at->position == (uint32_t)position;
        if (!is_source && !(is_slight && solver->slots[at->slot].domain.is_bitset))
            cx_enqueue(solver, at->slot);
    }
    return letters != 0;
}

/* ---- Few words: a list ---- */

CX_INLINE uint32_t filter_window(const cx_word_solver *solver, const cx_slot_state *slot, int start,
                                 int first_letter, const uint32_t *words, uint32_t count)
{
    cx_window window = window_at(slot->pool, start, first_letter);
    uint32_t forbidden[CX_WINDOW_POSITIONS] = {0};
    for (int i = 0; i < window.positions; i++)
        forbidden[i] = (uint32_t)(~solver->letters[slot->cells[start + i]] >> first_letter);
    return cx_window_filter(window, forbidden, words, count, slot->domain.list);
}

static uint32_t drop_taken(const cx_slot_state *slot, uint32_t count)
{
    uint32_t *list = slot->domain.list, kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        list[kept] = list[i];
        kept += !cx_bitset_has(slot->taken, list[i]);
    }
    return kept;
}

CX_INLINE bool filter_list(cx_word_solver *solver, cx_slot_state *slot)
{
    const uint32_t *words = slot->domain.list;
    uint32_t count = slot->domain.count;
    if (!cx_writable_words(solver, slot))
        return false;
    for (int start = 0; start < slot->pool->length; start += CX_WINDOW_POSITIONS) {
        solver->work += count;
        count = filter_window(solver, slot, start, 0, words, count);
        words = slot->domain.list;
        if (solver->problem->letter_count > CX_WINDOW_LETTERS)
            count = filter_window(solver, slot, start, CX_WINDOW_LETTERS, words, count);
    }
    if (CX_UNLIKELY(slot->is_crowded) && !slot->domain.is_taken)
        count = drop_taken(slot, count);
    slot->domain.count = count;
    return count > 0;
}

CX_INLINE bool support_from_list(cx_word_solver *solver, uint32_t slot)
{
    const cx_word_pool *pool = solver->slots[slot].pool;
    cx_word_domain domain = solver->slots[slot].domain;
    for (int start = 0; start < pool->length; start += CX_WINDOW_POSITIONS) {
        uint32_t low[CX_WINDOW_POSITIONS];
        uint32_t high[CX_WINDOW_POSITIONS] = {0};
        cx_window window = window_at(pool, start, 0);
        solver->work += domain.count;
        cx_window_gather(window, domain.list, domain.count, low);
        if (solver->problem->letter_count > CX_WINDOW_LETTERS)
            cx_window_gather(window_at(pool, start, CX_WINDOW_LETTERS), domain.list, domain.count,
                             high);
        for (int i = 0; i < window.positions; i++)
            if (!support_cell(solver, slot, start + i,
                              low[i] | (uint64_t)high[i] << CX_WINDOW_LETTERS))
                return false;
    }
    return true;
}

/* ---- Many words: a bitset ---- */

/* Works from the letters lost or from those kept, whichever are fewer. `old` may be `bits`. */
static void filter_position(cx_word_solver *solver, const cx_word_pool *pool, const uint64_t *old,
                            int position, uint64_t kept, uint64_t lost, uint64_t *bits)
{
    bool by_loss = cx_bits_count(lost) < cx_bits_count(kept);
    const uint64_t *rows[CX_MAX_LETTERS];
    size_t count = 0, blocks = cx_pool_blocks(pool);
    for (uint64_t rest = by_loss ? lost : kept; rest; rest &= rest - 1)
        rows[count++] = cx_index_row(solver, pool, position, cx_bits_first(rest));
    solver->work += count * blocks / 4;
    cx_rows_sift(old, rows, count, by_loss, blocks, bits);
}

static bool turn_into_list(cx_word_solver *solver, cx_slot_state *slot, const uint64_t *bits,
                           uint32_t count)
{
    uint32_t *list = cx_replace_words(solver, slot, (count + CX_ROW_OVERRUN) * sizeof *list);
    if (!list)
        return false;
    slot->domain.is_bitset = false;
    slot->domain.count = cx_row_members(bits, slot->taken, cx_pool_blocks(slot->pool), list);
    return slot->domain.count > 0;
}

/* An outer scope's bitset is filtered into the scratch one, as it may end up as a short list. */
static bool filter_bitset(cx_word_solver *solver, cx_slot_state *slot)
{
    const cx_word_pool *pool = slot->pool;
    size_t blocks = cx_pool_blocks(pool);
    uint64_t *bits = slot->domain.bits;
    uint64_t *narrower = slot->domain.depth == solver->depth ? bits : solver->scratch;
    for (int position = 0; position < pool->length; position++) {
        uint64_t seen = bits[blocks + (size_t)position];
        uint64_t kept = seen & solver->letters[slot->cells[position]];
        if (kept == seen)
            continue;
        if (kept == 0)
            return false;
        if (narrower != bits)
            memcpy(narrower + blocks, bits + blocks, (size_t)pool->length * sizeof *bits);
        narrower[blocks + (size_t)position] = kept;
        filter_position(solver, pool, bits, position, kept, seen & ~kept, narrower);
        bits = narrower;
    }
    uint32_t count = 0;
    for (size_t block = 0; block < blocks; block++)
        count += (uint32_t)cx_bits_count(bits[block]);
    solver->work += blocks;
    if (count <= solver->list_limit)
        return count > 0 && turn_into_list(solver, slot, bits, count);
    if (bits == solver->scratch) {
        if (!cx_replace_words(solver, slot, cx_bitset_bytes(pool)))
            return false;
        memcpy(slot->domain.bits, bits, cx_bitset_bytes(pool));
    }
    slot->domain.count = count;
    return true;
}

static bool support_from_bitset(cx_word_solver *solver, uint32_t slot)
{
    cx_slot_state *state = &solver->slots[slot];
    size_t blocks = cx_pool_blocks(state->pool);
    uint64_t *bits = state->domain.bits;
    for (int position = 0; position < state->pool->length; position++) {
        uint64_t found = bits[blocks + (size_t)position];
        solver->work += (uint64_t)cx_bits_count(found) * 8;
        for (uint64_t rest = found; rest; rest &= rest - 1) {
            int letter = cx_bits_first(rest);
            if (!cx_rows_meet(bits, cx_index_row(solver, state->pool, position, letter), blocks))
                found &= ~cx_bit(letter);
        }

        /* No copy is needed: whoever shares these words may know this of them too. */
        bits[blocks + (size_t)position] = found;
        if (!support_cell(solver, slot, position, found))
            return false;
    }
    return true;
}

/* ---- The queue ---- */

CX_INLINE bool revise(cx_word_solver *solver, uint32_t slot)
{
    cx_slot_state *state = &solver->slots[slot];
    assert(state->domain.depth <= solver->depth && !state->queued);
    solver->work += REVISION_WORK;
    if (!(state->domain.is_bitset ? filter_bitset(solver, state) : filter_list(solver, state)))
        return false;
    if (!state->domain.is_bitset)
        return support_from_list(solver, slot);
    return (solver->is_lazy && state->domain.count > LAZY_WORDS) ||
           support_from_bitset(solver, slot);
}

/* The slot with the fewest words is the cheapest to revise, and the likeliest to fail. */
CX_INLINE uint32_t take_smallest(cx_word_solver *solver)
{
    uint64_t best = UINT64_MAX;
    uint32_t reach = CX_MIN(solver->queue_size, QUEUE_REACH);
    for (uint32_t i = solver->queue_size - reach; i < solver->queue_size; i++) {
        uint64_t key = (uint64_t)solver->slots[solver->queue[i]].domain.count << 32 | i;
        best = CX_MIN(best, key);
    }
    solver->work += reach;
    uint32_t slot = solver->queue[(uint32_t)best];
    solver->queue[(uint32_t)best] = solver->queue[--solver->queue_size];
    solver->slots[slot].queued = false;
    return slot;
}

bool CX_KERNEL(cx_words_revise_queue)(cx_word_solver *solver)
{
    while (solver->queue_size > 0) {
        uint32_t slot = take_smallest(solver);
        if (!revise(solver, slot)) {
            cx_words_blame(solver, slot);
            return false;
        }
        if (solver->slots[slot].domain.count == 1 && !solver->problem->repeats &&
            !cx_words_use_up(solver, slot))
            return false;
        if (CX_UNLIKELY(solver->work > solver->pause_at))
            break;
    }
    return true;
}
