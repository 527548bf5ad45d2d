/*
 * Which letter to try first in a cell. Each of the cell's slots votes with its words. A word's vote
 * grows with its score, and with how many good words the slots across it have for its other
 * letters: two steps of belief propagation, on samples. Votes multiply, so they are kept as
 * cx_logarithm's.
 */
#include "search/words/state.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

enum {
    VOTERS = 400,     /* the size of the sample from the cell's own slots */
    NEIGHBOURS = 150, /* and from the slots across them */
    TOP_VOTE_BITS = 22,
    NOISE = 2 * 256,
};

/* The inverse of cx_logarithm, for a vote that lies `shortfall` below the top. It is at least 1. */
CX_INLINE uint32_t vote_of(int32_t shortfall)
{
    uint32_t capped = (uint32_t)CX_MIN(shortfall, TOP_VOTE_BITS * 256);
    return (512 - capped % 256) << (TOP_VOTE_BITS - 9) >> (capped / 256);
}

/* A greed of 100 halves a word's vote for about every 7 points that it lacks. */
CX_INLINE int32_t score_shortfall(const cx_word_search *search, const cx_word_pool *pool,
                                  uint32_t word)
{
    return pool->scores ? (pool->scores[0] - pool->scores[word]) * search->greed * 3 / 8 : 0;
}

CX_INLINE int nth_member(uint64_t set, uint32_t n)
{
#ifdef __BMI2__
    return cx_bits_first(_pdep_u64(cx_bit((int)n), set));
#else
    for (; n > 0; n--)
        set &= set - 1;
    return cx_bits_first(set);
#endif
}

/* Takes at most `size` of the slot's words, evenly spaced, and returns their number. */
static uint32_t take_sample(cx_word_solver *solver, const cx_slot_state *slot, uint32_t size,
                            uint32_t *words)
{
    uint32_t step = (slot->domain.count + size - 1) / size;
    uint32_t taken = 0;
    if (!slot->domain.is_bitset) {
        for (uint32_t i = 0; i < slot->domain.count; i += step)
            words[taken++] = slot->domain.list[i];
        return taken;
    }
    uint32_t blocks = (uint32_t)cx_pool_blocks(slot->pool);
    solver->work += 4 * (uint64_t)blocks;
    for (uint32_t block = 0, next = 0; block < blocks; block++) {
        uint64_t members = slot->domain.bits[block];
        uint32_t count = (uint32_t)cx_bits_count(members);
        for (; next < count; next += step)
            words[taken++] = block * 64 + (uint32_t)nth_member(members, next);
        next -= count;
    }
    return taken;
}

/* A sample of a slot's words, and how far each one's vote lies below the top. */
typedef struct ballot {
    const cx_slot_state *slot;
    uint32_t count;
    uint32_t words[VOTERS];
    int32_t shortfalls[VOTERS];
} ballot;

static void open_ballot(cx_word_search *search, uint32_t slot, uint32_t size, ballot *poll)
{
    poll->slot = &search->solver->slots[slot];
    poll->count = take_sample(search->solver, poll->slot, size, poll->words);
    search->solver->work += 100 + 6 * poll->count;
    for (uint32_t i = 0; i < poll->count; i++)
        poll->shortfalls[i] = score_shortfall(search, poll->slot->pool, poll->words[i]);
}

/* Adds the logarithm of each letter's votes at a position to its `support`. */
static void tally(const cx_word_solver *solver, const ballot *poll, uint32_t position,
                  int32_t *support)
{
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < poll->count; i++)
        least = CX_MIN(least, poll->shortfalls[i]);
    uint32_t votes[VOTERS];
    uint32_t total = 0;
    for (uint32_t i = 0; i < poll->count; i++)
        total += votes[i] = vote_of(poll->shortfalls[i] - least);
    uint32_t totals[CX_MAX_LETTERS] = {0};
    for (uint32_t i = 0; i < poll->count; i++)
        totals[cx_pool_word(poll->slot->pool, poll->words[i])[position]] += votes[i];

    /* A letter that a sample has missed may still have words. */
    uint32_t doubt =
        poll->count < poll->slot->domain.count ? total / (3 * poll->count) : total >> 13;
    for (uint64_t rest = solver->letters[poll->slot->cells[position]]; rest; rest &= rest - 1)
        support[cx_bits_first(rest)] += cx_logarithm(totals[cx_bits_first(rest)] + doubt + 1);
}

/* Weighs each word of the ballot by what the other slots make of its letter at one position. */
static void consult_neighbours(cx_word_search *search, ballot *poll, uint32_t slot, int position)
{
    cx_word_solver *solver = search->solver;
    uint32_t cell = poll->slot->cells[position];
    int32_t support[CX_MAX_LETTERS] = {0};
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++) {
        if (at->slot == slot)
            continue;
        ballot across;
        open_ballot(search, at->slot, NEIGHBOURS, &across);
        tally(solver, &across, at->position, support);
    }
    solver->work += 2 * (uint64_t)poll->count;
    for (uint32_t i = 0; i < poll->count; i++)
        poll->shortfalls[i] -= support[cx_pool_word(poll->slot->pool, poll->words[i])[position]];
}

int CX_KERNEL(cx_words_likeliest_letter)(cx_word_search *search, uint32_t cell)
{
    cx_word_solver *solver = search->solver;
    int32_t support[CX_MAX_LETTERS] = {0};
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++) {
        ballot poll;
        open_ballot(search, at->slot, VOTERS, &poll);
        for (int position = 0; position < poll.slot->pool->length; position++) {
            uint32_t other = poll.slot->cells[position];
            if (other != cell && cx_bits_several(solver->letters[other]))
                consult_neighbours(search, &poll, at->slot, position);
        }
        tally(solver, &poll, at->position, support);
    }

    int best = cx_bits_first(solver->letters[cell]);
    for (uint64_t rest = solver->letters[cell]; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest);
        support[letter] += (int32_t)cx_random_below(&search->random, NOISE);
        if (support[letter] > support[best])
            best = letter;
    }
    return best;
}
