/* The solver's own branching order: which cell to decide, and which letter to try in it. */
#include "search/words/state.h"

/* 256 times the base-2 logarithm, drawn straight between powers of two. `number` is not 0. */
CX_INLINE int32_t logarithm(uint64_t number)
{
    int whole = cx_bits_last(number);
    return whole * 256 + (int32_t)((number << (63 - whole) >> 55) & 255);
}

/* Low for a slot with few words and many conflicts. */
CX_INLINE int32_t looseness(const cx_slot_state *slot)
{
    return logarithm(slot->domain.count) - logarithm(slot->weight);
}

uint32_t CX_KERNEL(cx_words_tightest_cell)(cx_word_solver *solver, const uint64_t *focus,
                                           bool counting)
{
    enum {
        UNCHECKED = 40 * 256,
        OFFSET = 1 << 20
    };
    (void)counting;
    uint64_t best = UINT64_MAX;
    solver->work += 8 * (uint64_t)solver->open_count;
    for (uint32_t i = solver->open_count; i-- > 0;) {
        uint32_t cell = solver->open_cells[i];
        if (!cx_bits_several(solver->letters[cell])) {
            solver->open_cells[i] = solver->open_cells[--solver->open_count];
            solver->open_cells[solver->open_count] = cell;
            continue;
        }
        if (focus && !cx_bitset_has(focus, cell))
            continue;
        const cx_crossing *crossings = &solver->crossings[solver->first_crossing[cell]];
        bool checked = solver->first_crossing[cell + 1] - solver->first_crossing[cell] > 1;
        int32_t cost = OFFSET + looseness(&solver->slots[crossings[0].slot]) +
                       (checked ? looseness(&solver->slots[crossings[1].slot]) : UNCHECKED);
        best = CX_MIN(best, (uint64_t)cost << 32 | cell);
    }
    return (uint32_t)best;
}

/* Adds up the worth of a slot's words by their letter at one position. */
static void weigh_letters(cx_word_solver *solver, cx_crossing crossing, uint64_t letters,
                          uint64_t *totals)
{
    const cx_slot_state *slot = &solver->slots[crossing.slot];
    const cx_word_pool *pool = slot->pool;
    if (!slot->domain.is_bitset) {
        solver->work += 2 * (uint64_t)slot->domain.count;
        for (uint32_t i = 0; i < slot->domain.count; i++) {
            uint32_t word = slot->domain.list[i];
            totals[cx_pool_word(pool, word)[crossing.position]] +=
                solver->worth[cx_pool_score(pool, word)];
        }
        return;
    }

    /* The words of a block score much alike. */
    size_t blocks = cx_pool_blocks(pool);
    for (size_t block = 0; block < blocks; block++)
        solver->scratch[block] = solver->worth[cx_pool_score(pool, (uint32_t)block * 64)];
    solver->work += blocks * (uint64_t)cx_bits_count(letters);
    for (; letters; letters &= letters - 1) {
        int letter = cx_bits_first(letters);
        const uint64_t *row = cx_index_row(solver, pool, (int)crossing.position, letter);
        uint64_t total = 0;
        for (size_t block = 0; block < blocks; block++)
            total += solver->scratch[block] *
                     (uint64_t)cx_bits_count(row[block] & slot->domain.bits[block]);
        totals[letter] = total;
    }
}

int CX_KERNEL(cx_words_likeliest_letter)(cx_word_solver *solver, uint32_t cell, cx_random *random)
{
    uint64_t letters = solver->letters[cell];
    int64_t promise[64] = {0};
    for (uint32_t i = solver->first_crossing[cell]; i < solver->first_crossing[cell + 1]; i++) {
        uint64_t totals[64] = {0};
        weigh_letters(solver, solver->crossings[i], letters, totals);
        for (uint64_t rest = letters; rest; rest &= rest - 1)
            promise[cx_bits_first(rest)] += logarithm(totals[cx_bits_first(rest)] + 1);
    }
    int best = cx_bits_first(letters);
    for (; letters; letters &= letters - 1) {
        int letter = cx_bits_first(letters);
        promise[letter] += cx_random_below(random, 256);
        if (promise[letter] > promise[best])
            best = letter;
    }
    return best;
}
