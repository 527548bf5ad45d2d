/*
 * The order in which to try a cell's letters, by belief propagation. At each of its cells a slot
 * makes an offer: how much it likes each letter there. Its words vote on that, and a word's vote
 * grows with its score and with the offers that it hears for its other letters. Offers stay with a
 * slot's words from one choice to the next, so word of a hard corner spreads though each choice
 * consults only the slots nearby.
 *
 * Votes use only the four basic operations, in a fixed order, so they round alike everywhere.
 */
#include "search/words/state.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

enum {
    VOTERS = 2000,      /* the size of the sample from the cell's own slots */
    FIRST_VOTERS = 600, /* or in the first run, which is all that an easy grid needs */
    NEIGHBOURS = 300,   /* the size of the sample from the slots across them */
    STALE = 4,          /* a neighbour votes again when it has this many times fewer words */
    MOST_HEARD = 24,    /* offers in one vote, which keeps it within a float's range */
    NOISE = 384,        /* in cx_logarithm's units */
};

/* The offers for a cell add up to this, and none is below the least. */
static const float whole_offer = 8, least_offer = 0.003F;

struct cx_offers {
    uint32_t word_count, depth; /* when they were made */
    float shares[];             /* [position * letter_count + letter] */
};

/* A greed of 100 halves a word's vote for about every 7 points that it lacks. */
CX_INLINE float vote_for_score(int greed, int lack)
{
    enum {
        TOP_BITS = 22
    };
    uint32_t shortfall = (uint32_t)CX_MIN(lack * greed * 3 / 8, TOP_BITS * 256);
    return (float)((512 - shortfall % 256) << (TOP_BITS - 9) >> (shortfall / 256));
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
static uint32_t take_sample(cx_word_search *search, const cx_slot_state *slot, uint32_t size,
                            uint32_t *words)
{
    uint32_t step = (slot->domain.count + size - 1) / size;
    uint32_t next = step > 1 ? cx_random_below(&search->random, step) : 0;
    uint32_t taken = 0;
    if (!slot->domain.is_bitset) {
        for (; next < slot->domain.count; next += step)
            words[taken++] = slot->domain.list[next];
        return taken;
    }
    uint32_t blocks = (uint32_t)cx_pool_blocks(slot->pool);
    search->solver->work += 4 * (uint64_t)blocks;
    if (step == 1)
        return cx_list_members(slot->domain.bits, blocks, words);
    for (uint32_t block = 0; block < blocks; block++) {
        uint64_t members = slot->domain.bits[block];
        uint32_t count = (uint32_t)cx_bits_count(members);
        for (; next < count; next += step)
            words[taken++] = block * 64 + (uint32_t)nth_member(members, next);
        next -= count;
    }
    return taken;
}

/* A sample of a slot's words, and their votes. */
typedef struct ballot {
    uint32_t count;
    const uint8_t *letters[VOTERS];
    float votes[VOTERS];
} ballot;

static void open_ballot(cx_word_search *search, const cx_slot_state *slot, uint32_t size,
                        ballot *poll)
{
    uint32_t words[VOTERS];
    poll->count = take_sample(search, slot, size, words);
    search->solver->work += 100 + 3 * poll->count;
    const cx_word_pool pool = *slot->pool;
    int top = poll->count > 0 ? cx_pool_score(&pool, words[0]) : 0, score = top;
    float vote = vote_for_score(search->greed, 0);
    for (uint32_t i = 0; i < poll->count; i++) {
        if (CX_UNLIKELY(cx_pool_score(&pool, words[i]) != score)) {
            score = cx_pool_score(&pool, words[i]);
            vote = vote_for_score(search->greed, top - score);
        }
        poll->letters[i] = cx_pool_word(&pool, words[i]);
        poll->votes[i] = vote;
    }
}

CX_INLINE float *offer_at(const cx_word_solver *solver, cx_crossing at)
{
    cx_offers *offers = solver->slots[at.slot].domain.offers;
    return offers ? offers->shares + at.position * (size_t)solver->problem->letter_count : NULL;
}

/* The offer from across an undecided cell of the slot, or NULL. */
static const float *offer_heard(const cx_word_solver *solver, uint32_t slot, uint32_t cell)
{
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++)
        if (at->slot != slot && cx_bits_several(solver->letters[cell]))
            return offer_at(solver, *at);
    return NULL;
}

/* The offer leaves out what was heard from its receiver, or that would echo. */
static void tally(const ballot *poll, int position, uint64_t letters, const float *heard,
                  float doubt, float *offer)
{
    /* Neighbouring words often share a letter, and would wait on one total. */
    float totals[CX_MAX_LETTERS] = {0}, odd_totals[CX_MAX_LETTERS] = {0};
    uint32_t i = 0;
    for (; i + 1 < poll->count; i += 2) {
        totals[poll->letters[i][position]] += poll->votes[i];
        odd_totals[poll->letters[i + 1][position]] += poll->votes[i + 1];
    }
    if (i < poll->count)
        totals[poll->letters[i][position]] += poll->votes[i];
    float sum = 0;
    for (uint64_t rest = letters; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest);
        totals[letter] = (totals[letter] + odd_totals[letter]) / (heard ? heard[letter] : 1);
        sum += totals[letter];
    }
    float scale = sum > 1e-30F ? whole_offer / sum : 0;
    for (uint64_t rest = letters; rest; rest &= rest - 1)
        offer[cx_bits_first(rest)] = totals[cx_bits_first(rest)] * scale + doubt;
}

/* Gives the slot offers of this scope's own, all at the least. False if memory runs out. */
static bool clear_offers(cx_word_solver *solver, cx_slot_state *slot)
{
    size_t count = (size_t)slot->pool->length * (size_t)solver->problem->letter_count;
    cx_offers *offers = slot->domain.offers;
    if (!offers || offers->depth != solver->depth) {
        offers = cx_save_domain(solver, slot, sizeof *offers + count * sizeof(float));
        if (!offers)
            return false;
        slot->domain.offers = offers;
    }
    *offers = (cx_offers){slot->domain.count, solver->depth};
    for (size_t i = 0; i < count; i++)
        offers->shares[i] = least_offer;
    return true;
}

static void make_offers(cx_word_search *search, uint32_t number, uint32_t sample_size)
{
    cx_word_solver *solver = search->solver;
    cx_slot_state *slot = &solver->slots[number];
    if (!clear_offers(solver, slot))
        return;
    ballot poll;
    open_ballot(search, slot, sample_size, &poll);

    const float *heard[CX_MAX_WORD_LENGTH];
    for (int position = 0, left = MOST_HEARD; position < slot->pool->length; position++) {
        const float *offer = left > 0 ? offer_heard(solver, number, slot->cells[position]) : NULL;
        heard[position] = offer;
        left -= offer != NULL;
        for (uint32_t i = 0; offer && i < poll.count; i++)
            poll.votes[i] *= offer[poll.letters[i][position]];
    }

    /* A letter that a sample has missed may still have words. */
    float doubt =
        least_offer + (poll.count < slot->domain.count ? whole_offer / (float)poll.count : 0);
    for (int position = 0; position < slot->pool->length; position++) {
        uint64_t letters = solver->letters[slot->cells[position]];
        if (!cx_bits_several(letters))
            continue;
        solver->work += 60 + 3 * poll.count;
        tally(&poll, position, letters, heard[position], doubt,
              offer_at(solver, (cx_crossing){number, (uint32_t)position}));
    }
}

void CX_KERNEL(cx_words_poll_slots)(cx_word_search *search)
{
    for (uint32_t slot = 0; slot < search->solver->problem->slot_count; slot++)
        make_offers(search, slot, VOTERS);
}

/* Brings the offers that a slot hears up to date, but for the one in `cell`. */
static void consult_neighbours(cx_word_search *search, uint32_t slot, uint32_t cell)
{
    const cx_word_solver *solver = search->solver;
    for (int position = 0; position < solver->slots[slot].pool->length; position++) {
        uint32_t other = solver->slots[slot].cells[position];
        if (other == cell || !cx_bits_several(solver->letters[other]))
            continue;
        const cx_crossing *end = cx_crossings_end(solver, other);
        for (const cx_crossing *at = cx_crossings_begin(solver, other); at < end; at++) {
            const cx_domain *words = &solver->slots[at->slot].domain;
            if (at->slot != slot &&
                (!words->offers || words->count * STALE < words->offers->word_count))
                make_offers(search, at->slot, NEIGHBOURS);
        }
    }
}

void CX_KERNEL(cx_words_rank_letters)(cx_word_search *search, uint32_t cell, uint8_t *ranking)
{
    cx_word_solver *solver = search->solver;
    int32_t support[CX_MAX_LETTERS] = {0};
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++) {
        consult_neighbours(search, at->slot, cell);
        make_offers(search, at->slot, search->runs.count > 0 ? VOTERS : FIRST_VOTERS);
        const float *offer = offer_at(solver, *at);
        for (uint64_t rest = solver->letters[cell]; offer && rest; rest &= rest - 1)
            support[cx_bits_first(rest)] +=
                cx_logarithm((uint64_t)(offer[cx_bits_first(rest)] * 1e6F));
    }

    int count = 0;
    for (uint64_t rest = solver->letters[cell]; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest), at = count++;
        support[letter] += (int32_t)cx_random_below(&search->random, NOISE);
        for (; at > 0 && support[ranking[at - 1]] < support[letter]; at--)
            ranking[at] = ranking[at - 1];
        ranking[at] = (uint8_t)letter;
    }
}
