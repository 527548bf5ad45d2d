/*
 * The order in which to try a cell's letters, by loopy belief propagation. At each of its cells a
 * slot sends a message to the slot that crosses there: the probability of each letter, estimated
 * from a sample of its words. A word's weight grows with its score and with the incoming messages
 * for its other letters. Messages are kept from one decision to the next, so the effect of a hard
 * corner spreads, though each decision updates only the slots nearby.
 *
 * Weights use only the four basic operations, in a fixed order, so they round alike everywhere.
 */
#include "search/words/state.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

enum {
    SAMPLE_SIZE = 2000,      /* the size of the sample from the cell's own slots */
    FIRST_SAMPLE_SIZE = 600, /* or in the first run, which is all that an easy grid needs */
    NEIGHBOUR_SAMPLE = 300,  /* the size of the sample from the slots across them */
    STALE = 4,               /* a neighbour is updated when it has this many times fewer words */
    MOST_INCOMING = 24,      /* messages in one weight, which keeps it within a float's range */
    NOISE = 384,             /* in cx_logarithm's units */
};

/* A message's shares add up to this, and none is below the least. */
static const float whole_message = 8, least_share = 0.003F;

struct cx_messages {
    uint32_t word_count, depth; /* when they were made */
    float shares[];             /* [position * letter_count + letter] */
};

/* A greed of 100 halves a word's weight for about every 7 points that it lacks. */
CX_INLINE float weight_for_score(int greed, int lack)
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

/* A sample of a slot's words, and their weights. */
typedef struct word_sample {
    uint32_t count;
    const uint8_t *letters[SAMPLE_SIZE];
    float weights[SAMPLE_SIZE];
} word_sample;

static void weigh_sample(cx_word_search *search, const cx_slot_state *slot, uint32_t size,
                         word_sample *sample)
{
    uint32_t words[SAMPLE_SIZE];
    sample->count = take_sample(search, slot, size, words);
    search->solver->work += 100 + 3 * sample->count;
    const cx_word_pool pool = *slot->pool;
    int top = sample->count > 0 ? cx_pool_score(&pool, words[0]) : 0, score = top;
    float weight = weight_for_score(search->greed, 0);
    for (uint32_t i = 0; i < sample->count; i++) {
        if (CX_UNLIKELY(cx_pool_score(&pool, words[i]) != score)) {
            score = cx_pool_score(&pool, words[i]);
            weight = weight_for_score(search->greed, top - score);
        }
        sample->letters[i] = cx_pool_word(&pool, words[i]);
        sample->weights[i] = weight;
    }
}

CX_INLINE float *message_at(const cx_word_solver *solver, cx_crossing at)
{
    cx_messages *messages = solver->slots[at.slot].domain.messages;
    return messages ? messages->shares + at.position * (size_t)solver->problem->letter_count : NULL;
}

/* The message from across an undecided cell of the slot, or NULL. */
static const float *incoming_message(const cx_word_solver *solver, uint32_t slot, uint32_t cell)
{
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++)
        if (at->slot != slot && cx_bits_several(solver->letters[cell]))
            return message_at(solver, *at);
    return NULL;
}

/* A message is divided by the one that came from its receiver, which would else count twice. */
static void marginalise(const word_sample *sample, int position, uint64_t letters,
                        const float *incoming, float doubt, float *message)
{
    /* Neighbouring words often share a letter, and would wait on one total. */
    float totals[CX_MAX_LETTERS] = {0}, odd_totals[CX_MAX_LETTERS] = {0};
    uint32_t i = 0;
    for (; i + 1 < sample->count; i += 2) {
        totals[sample->letters[i][position]] += sample->weights[i];
        odd_totals[sample->letters[i + 1][position]] += sample->weights[i + 1];
    }
    if (i < sample->count)
        totals[sample->letters[i][position]] += sample->weights[i];
    float sum = 0;
    for (uint64_t rest = letters; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest);
        totals[letter] = (totals[letter] + odd_totals[letter]) / (incoming ? incoming[letter] : 1);
        sum += totals[letter];
    }
    float scale = sum > 1e-30F ? whole_message / sum : 0;
    for (uint64_t rest = letters; rest; rest &= rest - 1)
        message[cx_bits_first(rest)] = totals[cx_bits_first(rest)] * scale + doubt;
}

/* Gives the slot messages of this scope's own, all at the least. False if memory runs out. */
static bool clear_messages(cx_word_solver *solver, cx_slot_state *slot)
{
    size_t count = (size_t)slot->pool->length * (size_t)solver->problem->letter_count;
    cx_messages *messages = slot->domain.messages;
    if (!messages || messages->depth != solver->depth) {
        messages = cx_save_domain(solver, slot, sizeof *messages + count * sizeof(float));
        if (!messages)
            return false;
        slot->domain.messages = messages;
    }
    *messages = (cx_messages){slot->domain.count, solver->depth};
    for (size_t i = 0; i < count; i++)
        messages->shares[i] = least_share;
    return true;
}

static void send_messages(cx_word_search *search, uint32_t number, uint32_t sample_size)
{
    cx_word_solver *solver = search->solver;
    cx_slot_state *slot = &solver->slots[number];
    if (!clear_messages(solver, slot))
        return;
    word_sample sample;
    weigh_sample(search, slot, sample_size, &sample);

    const float *incoming[CX_MAX_WORD_LENGTH];
    for (int position = 0, left = MOST_INCOMING; position < slot->pool->length; position++) {
        const float *message =
            left > 0 ? incoming_message(solver, number, slot->cells[position]) : NULL;
        incoming[position] = message;
        left -= message != NULL;
        for (uint32_t i = 0; message && i < sample.count; i++)
            sample.weights[i] *= message[sample.letters[i][position]];
    }

    /* A letter that a sample has missed may still have words. */
    float doubt =
        least_share + (sample.count < slot->domain.count ? whole_message / (float)sample.count : 0);
    for (int position = 0; position < slot->pool->length; position++) {
        uint64_t letters = solver->letters[slot->cells[position]];
        if (!cx_bits_several(letters))
            continue;
        solver->work += 60 + 3 * sample.count;
        marginalise(&sample, position, letters, incoming[position], doubt,
                    message_at(solver, (cx_crossing){number, (uint32_t)position}));
    }
}

void CX_KERNEL(cx_words_send_all_messages)(cx_word_search *search)
{
    for (uint32_t slot = 0; slot < search->solver->problem->slot_count; slot++)
        send_messages(search, slot, SAMPLE_SIZE);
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
                send_messages(search, at->slot, NEIGHBOUR_SAMPLE);
        }
    }
}

void CX_KERNEL(cx_words_rank_letters)(cx_word_search *search, uint32_t cell, uint8_t *ranking)
{
    cx_word_solver *solver = search->solver;
    int32_t support[CX_MAX_LETTERS] = {0};
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++) {
        update_neighbours(search, at->slot, cell);
        send_messages(search, at->slot, search->runs.count > 0 ? SAMPLE_SIZE : FIRST_SAMPLE_SIZE);
        const float *message = message_at(solver, *at);
        for (uint64_t rest = solver->letters[cell]; message && rest; rest &= rest - 1)
            support[cx_bits_first(rest)] +=
                cx_logarithm((uint64_t)(message[cx_bits_first(rest)] * 1e6F));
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
