/*
 * Which cell to decide next: one where two tight slots cross. A slot is tight if it has few words
 * for its conflicts, which is the dom/wdeg heuristic, and the more so for each slot with few words
 * across it. For a first fill, tightness then spreads once to the crossing slots, so that the
 * search starts in the hardest part of the grid. Costs are in cx_logarithm's units, 256 to a bit.
 */
#include "search/words/state.h"

enum {
    /* Stands in for the second slot of a cell that has one, and so puts that cell last. */
    UNCHECKED = 40 * 256,
    /* A long slot is tighter than its words suggest, as each letter must suit a crossing... */
    EACH_LETTER = 82,
    EACH_OPEN_CROSSING = 64,
    /* ...above all a crossing with less than this size, by a quarter of what it lacks. */
    AMPLE_SIZE = 2432,
    /* What crossing slots lack of this looseness spreads, by these 256ths of its sum and mean. */
    AMPLE_LOOSENESS = 11 * 256,
    SPREAD_OF_SUM = 28,
    SPREAD_OF_MEAN = 100,
    /* Keeps every cost above 0. */
    OFFSET = 1 << 24,
    /* Where slots have this many pairs of words, a count does well to look closer... */
    MANY_PAIRS = 1 << 13,
    /* ...at the cells that cost at most this much more than the best. */
    CLOSE = 512,
    /* With more open cells than this, a dive mostly looks at the slots that it narrowed last. */
    MANY_CELLS = 256,
    RECENT_CELLS = 96,
    RECENT_CHANGES = 128,
};

/* The cells that are being compared, in the solver's `candidates`. */
typedef struct candidate_list {
    cx_open_cell *items;
    uint32_t count;
} candidate_list;

static void add_candidate(cx_word_solver *solver, candidate_list *list, uint32_t cell)
{
    const cx_crossing *both = cx_crossings_begin(solver, cell);
    bool is_checked = cx_crossings_end(solver, cell) - both > 1;
    list->items[list->count++] = (cx_open_cell){cell, {both[0].slot, both[is_checked].slot}};
}

CX_INLINE bool is_checked(const cx_open_cell *candidate)
{
    return candidate->slots[0] != candidate->slots[1];
}

static candidate_list all_open_cells(cx_word_solver *solver)
{
    candidate_list list = {solver->candidates, 0};
    cx_words_set_decided_cells_aside(solver);
    for (uint32_t i = 0; i < solver->open_count; i++)
        add_candidate(solver, &list, solver->open_cells[i]);
    return list;
}

/* A cell is added with the first of its slots to be met. */
static candidate_list recent_open_cells(cx_word_solver *solver)
{
    candidate_list list = {solver->candidates, 0};
    uint64_t round = ++solver->measurings;
    const cx_saved_domain *saved = solver->saved_domains;
    for (int left = RECENT_CHANGES; saved && left > 0 && list.count < RECENT_CELLS;
         saved = saved->earlier, left--) {
        const cx_slot_state *slot = saved->slot;
        cx_slot_measure *measure = &solver->measures[slot - solver->slots];
        if (slot->domain.count == 1 || measure->round == round)
            continue;
        for (int position = 0; position < slot->pool->length; position++) {
            uint32_t cell = slot->cells[position];
            const cx_crossing *at = cx_crossings_begin(solver, cell);
            while (at < cx_crossings_end(solver, cell) && solver->measures[at->slot].round != round)
                at++;
            if (at == cx_crossings_end(solver, cell) && cx_bits_several(solver->letters[cell]))
                add_candidate(solver, &list, cell);
        }
        measure->round = round;
    }
    return list;
}

/* Conflicts weigh less in a full count. */
CX_INLINE cx_slot_measure measure_alone(const cx_slot_state *slot, bool counting, uint64_t round)
{
    int32_t conflicts = cx_logarithm(slot->weight) - cx_logarithm(CX_FRESH_WEIGHT);
    int32_t size = cx_logarithm(slot->domain.count);
    return (cx_slot_measure){.round = round,
                             .pressure = EACH_OPEN_CROSSING + CX_MAX(AMPLE_SIZE - size, 0) / 4,
                             .looseness = size - (counting ? conflicts / 4 : conflicts) -
                                          EACH_LETTER * slot->pool->length};
}

static void measure_slots(cx_word_solver *solver, candidate_list list, bool counting)
{
    uint64_t round = ++solver->measurings;
    cx_slot_measure *measures = solver->measures;
    for (const cx_open_cell *at = list.items; at < list.items + list.count; at++) {
        cx_slot_measure *one = &measures[at->slots[0]], *other = &measures[at->slots[1]];
        if (one->round != round)
            *one = measure_alone(&solver->slots[at->slots[0]], counting, round);
        if (other->round != round)
            *other = measure_alone(&solver->slots[at->slots[1]], counting, round);
        if (is_checked(at)) {
            one->looseness -= other->pressure;
            other->looseness -= one->pressure;
            one->crossings++;
            other->crossings++;
        }
    }
    for (const cx_open_cell *at = list.items; !counting && at < list.items + list.count; at++) {
        cx_slot_measure *one = &measures[at->slots[0]], *other = &measures[at->slots[1]];
        if (is_checked(at)) {
            one->nearby += CX_MAX(AMPLE_LOOSENESS - other->looseness, 0);
            other->nearby += CX_MAX(AMPLE_LOOSENESS - one->looseness, 0);
        }
    }
}

/* Spreads the slot's share of `nearby` the first time that it is asked for. */
CX_INLINE int32_t looseness_of(cx_slot_measure *measure)
{
    if (measure->nearby > 0)
        measure->looseness -=
            measure->nearby / 256 * (SPREAD_OF_SUM + SPREAD_OF_MEAN / measure->crossings);
    measure->nearby = 0;
    return measure->looseness;
}

CX_INLINE int32_t cost_of(cx_word_solver *solver, const cx_open_cell *at)
{
    return looseness_of(&solver->measures[at->slots[0]]) +
           (is_checked(at) ? looseness_of(&solver->measures[at->slots[1]]) : UNCHECKED) +
           cx_logarithm((uint64_t)cx_bits_count(solver->letters[at->cell])) / 2;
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

/* Weighs the pairs that agree against the first cost, and against the pairs that there were. */
static uint32_t look_closer(cx_word_solver *solver, candidate_list list, const uint64_t *focus,
                            int32_t best_cost)
{
    uint32_t best = CX_WORDS_NONE;
    int32_t least = INT32_MAX;
    for (const cx_open_cell *at = list.items; at < list.items + list.count; at++) {
        if ((focus && !cx_bitset_has(focus, at->cell)) || !is_checked(at) ||
            cost_of(solver, at) > best_cost + CLOSE)
            continue;
        int32_t sizes = cx_logarithm((uint64_t)solver->slots[at->slots[0]].domain.count *
                                     solver->slots[at->slots[1]].domain.count);
        int32_t cost = cx_logarithm(agreeing_pairs(solver, at->cell) + 1) - sizes / 2 +
                       cost_of(solver, at) / 2;
        if (cost < least || (cost == least && at->cell < best)) {
            least = cost;
            best = at->cell;
        }
    }
    return best;
}

static uint32_t tightest_of(cx_word_solver *solver, candidate_list list, const uint64_t *focus,
                            bool counting)
{
    solver->work += 24 * (uint64_t)list.count;
    measure_slots(solver, list, counting);
    const cx_open_cell *best = NULL;
    uint64_t least = UINT64_MAX;
    for (const cx_open_cell *at = list.items; at < list.items + list.count; at++) {
        uint64_t key = (uint64_t)(OFFSET + cost_of(solver, at)) << 32 | at->cell;
        if (key < least && (!focus || cx_bitset_has(focus, at->cell))) {
            least = key;
            best = at;
        }
    }
    if (!best)
        return CX_WORDS_NONE;
    uint64_t pairs = (uint64_t)solver->slots[best->slots[0]].domain.count *
                     solver->slots[best->slots[1]].domain.count;
    return counting && is_checked(best) && pairs > MANY_PAIRS
               ? look_closer(solver, list, focus, cost_of(solver, best))
               : best->cell;
}

uint32_t CX_KERNEL(cx_words_tightest_cell)(cx_word_solver *solver, const uint64_t *focus,
                                           bool counting)
{
    /* The whole grid has its turn as often as keeps the mean cost of a choice level. */
    uint32_t cell = CX_WORDS_NONE;
    if (!counting && solver->open_count > MANY_CELLS &&
        ++solver->local_choices < solver->open_count / (RECENT_CELLS / 2))
        cell = tightest_of(solver, recent_open_cells(solver), focus, false);
    if (cell != CX_WORDS_NONE)
        return cell;
    solver->local_choices = 0;
    return tightest_of(solver, all_open_cells(solver), focus, counting);
}
