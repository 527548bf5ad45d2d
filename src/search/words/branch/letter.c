/* The order in which to try a cell's letters. */
#include "search/words/branch/messages.h"

enum {
    FIRST_SAMPLE_SIZE = 600, /* from the cell's own slots in the first run, which is often all */
    NEIGHBOUR_SAMPLE = 300,  /* the size of the sample from the slots across them */
    STALE = 4,               /* a neighbour is updated when it has this many times fewer words */
    NOISE = 384,             /* in cx_logarithm's units */
};

void cx_words_send_all_messages(cx_word_search *search)
{
    for (uint32_t slot = 0; slot < search->solver->problem->slot_count; slot++)
        cx_send_messages(search, slot, CX_SAMPLE_SIZE);
}

/* Brings a slot's incoming messages up to date, but for the one in `cell`. */
static void update_neighbours(cx_word_search *search, uint32_t slot, uint32_t cell)
{
    const cx_word_solver *solver = search->solver;
    for (int position = 0; position < solver->slots[slot].pool->length; position++) {
        uint32_t other = solver->slots[slot].cells[position];
        if (other == cell || !cx_bits_several(solver->letters[other]))
            continue;
        const cx_crossing *end = cx_crossings_end(solver, other);
        for (const cx_crossing *at = cx_crossings_begin(solver, other); at < end; at++) {
            const cx_word_domain *words = &solver->slots[at->slot].domain;
            if (at->slot != slot &&
                (!words->messages || words->count * STALE < words->messages->word_count))
                cx_send_messages(search, at->slot, NEIGHBOUR_SAMPLE);
        }
    }
}

int cx_rank_by_messages(cx_word_search *search, uint32_t cell, uint32_t noise, uint8_t *ranking,
                        int32_t *odds)
{
    const cx_word_solver *solver = search->solver;
    const cx_crossing *end = cx_crossings_end(solver, cell);
    int count = 0;
    for (uint64_t rest = solver->letters[cell]; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest), place = count++;
        odds[letter] = (int32_t)cx_random_below(&search->random, noise);
        for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++)
            if (cx_message_at(solver, *at))
                odds[letter] += cx_log_weight(cx_message_at(solver, *at)[letter]);
        for (; place > 0 && odds[ranking[place - 1]] < odds[letter]; place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = (uint8_t)letter;
    }
    return count;
}

void cx_words_rank_letters(cx_word_search *search, uint32_t cell, uint8_t *ranking)
{
    const cx_crossing *end = cx_crossings_end(search->solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(search->solver, cell); at < end; at++) {
        update_neighbours(search, at->slot, cell);
        cx_send_messages(search, at->slot,
                         search->runs.count > 0 ? CX_SAMPLE_SIZE : FIRST_SAMPLE_SIZE);
    }
    int32_t odds[CX_MAX_LETTERS];
    cx_rank_by_messages(search, cell, NOISE, ranking, odds);
}
