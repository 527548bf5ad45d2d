/*
 * Which cell to decide next: one where two tight slots cross. A slot is tight if it has few words
 * for its conflicts, which is the dom/wdeg heuristic. Costs are in cx_logarithm's units.
 */
#include "search/words/state.h"

enum {
    /* Stands in for the second slot of a cell that has one, and so puts that cell last. */
    UNCHECKED = 40 * 256,
    /* A long slot is tighter than its words suggest, as each letter must suit a crossing. */
    EACH_LETTER = 120,
    EACH_OPEN_CROSSING = 150,
    /* Keeps every cost above 0. */
    OFFSET = 1 << 20,
    /* Where slots have this many pairs of words, a count does well to look closer... */
    MANY_PAIRS = 1 << 13,
    /* ...at the cells that cost at most this much more than the best. */
    CLOSE = 2 * 256,
};

CX_INLINE bool is_checked(const cx_word_solver *solver, uint32_t cell)
{
    return cx_crossings_end(solver, cell) - cx_crossings_begin(solver, cell) > 1;
}

/* Low for a slot with few words and many conflicts, which weigh less in a full count. */
CX_INLINE int32_t looseness_of(const cx_slot_state *slot, bool counting)
{
    int32_t conflicts = cx_logarithm(slot->weight) - cx_logarithm(CX_FRESH_WEIGHT);
    return cx_logarithm(slot->domain.count) - (counting ? conflicts / 4 : conflicts) -
           EACH_LETTER * slot->pool->length;
}

/* Sets the looseness of each slot that has an open cell. */
static void measure_slots(cx_word_solver *solver, bool counting)
{
    uint64_t round = ++solver->measurings;
    for (uint32_t i = 0; i < solver->open_count; i++) {
        uint32_t cell = solver->open_cells[i];
        int32_t crossing_cost = is_checked(solver, cell) ? EACH_OPEN_CROSSING : 0;
        const cx_crossing *end = cx_crossings_end(solver, cell);
        for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++) {
            cx_slot_state *slot = &solver->slots[at->slot];
            if (slot->measured != round)
                slot->looseness = looseness_of(slot, counting);
            slot->measured = round;
            slot->looseness -= crossing_cost;
        }
    }
}

/* A count tries every letter of the cell, so it also minds how many there are. */
CX_INLINE int32_t cost_of(const cx_word_solver *solver, uint32_t cell, bool counting)
{
    const cx_crossing *crossings = cx_crossings_begin(solver, cell);
    return solver->slots[crossings[0].slot].looseness +
           (is_checked(solver, cell) ? solver->slots[crossings[1].slot].looseness : UNCHECKED) +
           (counting ? cx_logarithm((uint64_t)cx_bits_count(solver->letters[cell])) : 0);
}

static void count_by_letter(cx_word_solver *solver, cx_crossing crossing, uint64_t letters,
                            uint32_t *counts)
{
    const cx_slot_state *slot = &solver->slots[crossing.slot];
    if (!slot->domain.is_bitset) {
        solver->work += 2 * (uint64_t)slot->domain.count;
        for (uint32_t i = 0; i < slot->domain.count; i++)
            counts[cx_pool_word(slot->pool, slot->domain.list[i])[crossing.position]]++;
        return;
    }
    size_t blocks = cx_pool_blocks(slot->pool);
    solver->work += blocks * (uint64_t)cx_bits_count(letters);
    for (; letters; letters &= letters - 1) {
        int letter = cx_bits_first(letters);
        const uint64_t *row = cx_index_row(solver, slot->pool, (int)crossing.position, letter);
        uint32_t count = 0;
        for (size_t block = 0; block < blocks; block++)
            count += (uint32_t)cx_bits_count(row[block] & slot->domain.bits[block]);
        counts[letter] = count;
    }
}

/* How many pairs of words from the cell's two slots agree in it: what deciding it leaves to do. */
static uint64_t agreeing_pairs(cx_word_solver *solver, uint32_t cell)
{
    uint32_t counts[2][CX_MAX_LETTERS] = {{0}};
    for (int i = 0; i < 2; i++)
        count_by_letter(solver, cx_crossings_begin(solver, cell)[i], solver->letters[cell],
                        counts[i]);
    uint64_t pairs = 0;
    for (int letter = 0; letter < solver->problem->letter_count; letter++)
        pairs += (uint64_t)counts[0][letter] * counts[1][letter];
    return pairs;
}

static uint32_t look_closer(cx_word_solver *solver, const uint64_t *focus, int32_t best_cost)
{
    uint32_t best = CX_WORDS_NONE;
    uint64_t fewest = UINT64_MAX;
    for (uint32_t i = 0; i < solver->open_count; i++) {
        uint32_t cell = solver->open_cells[i];
        if ((focus && !cx_bitset_has(focus, cell)) || !is_checked(solver, cell) ||
            cost_of(solver, cell, true) > best_cost + CLOSE)
            continue;
        uint64_t pairs = agreeing_pairs(solver, cell);
        if (pairs < fewest || (pairs == fewest && cell < best)) {
            fewest = pairs;
            best = cell;
        }
    }
    return best;
}

static void set_decided_cells_aside(cx_word_solver *solver)
{
    for (uint32_t i = solver->open_count; i-- > 0;) {
        uint32_t cell = solver->open_cells[i];
        if (!cx_bits_several(solver->letters[cell])) {
            solver->open_cells[i] = solver->open_cells[--solver->open_count];
            solver->open_cells[solver->open_count] = cell;
        }
    }
}

uint32_t CX_KERNEL(cx_words_tightest_cell)(cx_word_solver *solver, const uint64_t *focus,
                                           bool counting)
{
    solver->work += 16 * (uint64_t)solver->open_count;
    set_decided_cells_aside(solver);
    measure_slots(solver, counting);
    uint64_t best = UINT64_MAX;
    for (uint32_t i = 0; i < solver->open_count; i++) {
        uint32_t cell = solver->open_cells[i];
        uint64_t key = (uint64_t)(OFFSET + cost_of(solver, cell, counting)) << 32 | cell;
        if (!focus || cx_bitset_has(focus, cell))
            best = CX_MIN(best, key);
    }
    uint32_t cell = (uint32_t)best;
    if (!counting || cell == CX_WORDS_NONE || !is_checked(solver, cell))
        return cell;
    const cx_crossing *both = cx_crossings_begin(solver, cell);
    uint64_t pairs = (uint64_t)solver->slots[both[0].slot].domain.count *
                     solver->slots[both[1].slot].domain.count;
    return pairs > MANY_PAIRS ? look_closer(solver, focus, cost_of(solver, cell, true)) : cell;
}
