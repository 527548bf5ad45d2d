/* Making a slot's messages from a sample of its words. */
#include "search/words/branch/messages.h"
#include "search/words/propagate/row_scan.h"

enum {
    MOST_INCOMING = 24, /* messages in one weight, which keeps it within a float's range */
    WEAK_WORD_GREED = 60,
    NEGLIGIBLE = 4000, /* points times greed, which leave a word a sixtieth of its weight */
};

/* A message's shares add up to this, and none is below the least. */
static const float whole_message = 8, least_share = 0.002F;

/*
 * A greed of 100 halves a word's weight for about every 7 points that it lacks. Those below the
 * search's standard count against it even where greed has been given up.
 */
static float weight_for_score(const cx_word_search *search, int greed, int top, int score)
{
    enum {
        TOP_BITS = 22
    };
    int weakness = CX_MAX(CX_MIN(search->standard, top) - score, 0);
    int penalty = (top - score) * greed + weakness * WEAK_WORD_GREED;
    uint32_t shortfall = (uint32_t)CX_MIN(penalty * 3 / 8, TOP_BITS * 256);
    return (float)((512 - shortfall % 256) << (TOP_BITS - 9) >> (shortfall / 256)) /
           (1 << TOP_BITS);
}

/* Samples the members whose numbers are `first` plus a multiple of `step`. */
static uint32_t comb_bitset(cx_word_search *search, const cx_slot_state *slot, uint32_t first,
                            uint32_t step, size_t blocks)
{
    cx_word_solver *solver = search->solver;
    uint64_t comb = 0;
    for (uint32_t tooth = 0; tooth < 64; tooth += step)
        comb |= cx_bit((int)tooth);
    uint32_t drift = (step - 64 % step) % step, count = 0;
    size_t block = 0;
    for (; block < blocks; block++) {
        solver->scratch[block] = first < 64 ? slot->domain.bits[block] & comb << first : 0;
        count += (uint32_t)cx_bits_count(solver->scratch[block]);
        if (count + CX_ROW_OVERRUN > search->runs.sample_room)
            break;
        first += drift;
        first -= first >= step ? step : 0;
    }
    solver->work += 3 * block;
    return cx_row_members(solver->scratch, slot->taken, block, search->runs.sample);
}

/* How many of the pool's words are not far lighter than the slot's best. They come first. */
static uint32_t count_weighty(const cx_word_search *search, uint32_t number)
{
    const cx_word_pool *pool = search->solver->slots[number].pool;
    int greed = search->runs.greeds[number];
    if (greed == 0 || !pool->scores)
        return pool->count;
    int least = pool->scores[cx_words_first(search->solver, number)] - NEGLIGIBLE / greed;
    return cx_words_scoring(&(cx_words){.count = pool->count, .scores = pool->scores}, least);
}

/* Takes about `size` of the slot's words, evenly spaced, and returns their number. */
static uint32_t take_sample(cx_word_search *search, uint32_t number, uint32_t size)
{
    const cx_slot_state *slot = &search->solver->slots[number];
    uint32_t end = slot->pool->count, count = slot->domain.count;
    if (slot->domain.is_bitset && count > size) {
        end = count_weighty(search, number);
        count = (uint32_t)((uint64_t)count * end / slot->pool->count) + 1;
    }
    uint32_t step = (count + size - 1) / size;
    uint32_t next = step > 1 ? cx_random_below(&search->random, step) : 0;
    if (slot->domain.is_bitset)
        return comb_bitset(search, slot, next, step, cx_bitset_words(end));
    uint32_t taken = 0;
    for (; next < count; next += step)
        search->runs.sample[taken++] = slot->domain.list[next];
    return taken;
}

/* The undecided positions of a slot, and the weight of its words with each letter at each. */
typedef struct letter_totals {
    int count;
    uint8_t positions[CX_MAX_WORD_LENGTH];
    const float *incoming[CX_MAX_WORD_LENGTH];
    float even[CX_MAX_LETTERS]; /* stands in for a message that has not been sent */
    float sums[CX_MAX_WORD_LENGTH][CX_MAX_LETTERS];
} letter_totals;

static const float *incoming_message(const cx_word_solver *solver, uint32_t slot, uint32_t cell)
{
    const cx_crossing *end = cx_crossings_end(solver, cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, cell); at < end; at++)
        if (at->slot != slot)
            return cx_message_at(solver, *at);
    return NULL;
}

static void start_totals(const cx_word_solver *solver, uint32_t number, letter_totals *totals)
{
    const cx_slot_state *slot = &solver->slots[number];
    for (int letter = 0; letter < CX_MAX_LETTERS; letter++)
        totals->even[letter] = 1;
    totals->count = 0;
    for (int position = 0; position < slot->pool->length; position++) {
        uint32_t cell = slot->cells[position];
        if (!cx_bits_several(solver->letters[cell]))
            continue;
        int open = totals->count++;
        const float *message = open < MOST_INCOMING ? incoming_message(solver, number, cell) : NULL;
        totals->positions[open] = (uint8_t)position;
        totals->incoming[open] = message ? message : totals->even;
        memset(totals->sums[open], 0, sizeof totals->sums[open]);
    }
}

/* Adds a word to the totals, and returns its weight. The loops unroll where `count` is constant. */
CX_INLINE float add_word(letter_totals *restrict totals, int count, const uint8_t *word,
                         float weight)
{
    size_t letters[CX_MAX_WORD_LENGTH];
#pragma GCC unroll 8
    for (int open = 0; open < count; open++) {
        letters[open] = word[totals->positions[open]];
        weight *= totals->incoming[open][letters[open]];
    }
#pragma GCC unroll 8
    for (int open = 0; open < count; open++)
        totals->sums[open][letters[open]] += weight;
    return weight;
}

/* Returns the weight of the whole sample. */
CX_INLINE float add_words(const cx_word_search *search, uint32_t number, uint32_t size, int count,
                          letter_totals *restrict totals)
{
    const cx_word_pool pool = *search->solver->slots[number].pool;
    const uint32_t *sample = search->runs.sample;
    int greed = search->runs.greeds[number], top = cx_pool_score(&pool, 0), score = top;
    float weight = 1, sum = 0;
    for (uint32_t i = 0; i < size; i++) {
        if (CX_UNLIKELY(cx_pool_score(&pool, sample[i]) != score)) {
            score = cx_pool_score(&pool, sample[i]);
            weight = weight_for_score(search, greed, top, score);
        }
        sum += add_word(totals, count, cx_pool_word(&pool, sample[i]), weight);
    }
    return sum;
}

static float add_sample(const cx_word_search *search, uint32_t number, uint32_t size,
                        letter_totals *totals)
{
    switch (totals->count) {
    case 3:
        return add_words(search, number, size, 3, totals);
    case 4:
        return add_words(search, number, size, 4, totals);
    case 5:
        return add_words(search, number, size, 5, totals);
    case 6:
        return add_words(search, number, size, 6, totals);
    default:
        return add_words(search, number, size, totals->count, totals);
    }
}

/*
 * A message is divided by the one that came from its receiver, which would else count twice.
 * Returns the weight that the two give the cell.
 */
static float write_message(const float *sums, const float *incoming, uint64_t letters, float doubt,
                           float *message)
{
    float sum = 0, weight = 0;
    for (uint64_t rest = letters; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest);
        sum += message[letter] = sums[letter] / incoming[letter];
    }
    float scale = sum > 1e-30F ? whole_message / sum : 0;
    for (uint64_t rest = letters; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest);
        message[letter] = message[letter] * scale + doubt;
        weight += message[letter] * incoming[letter];
    }
    return weight;
}

/* Gives the slot messages of this scope's own, all of 1. NULL if memory runs out. */
static cx_messages *new_messages(cx_word_solver *solver, cx_slot_state *slot)
{
    size_t count = (size_t)slot->pool->length * (size_t)solver->problem->letter_count;
    cx_messages *messages = slot->domain.messages;
    if (!messages || messages->depth != solver->depth) {
        messages = cx_save_domain(solver, slot, sizeof *messages + count * sizeof(float));
        if (!messages)
            return NULL;
        slot->domain.messages = messages;
    }
    *messages = (cx_messages){slot->domain.count, solver->depth, 0};
    for (size_t i = 0; i < count; i++)
        messages->shares[i] = 1;
    return messages;
}

void CX_KERNEL(cx_words_send_messages)(cx_word_search *search, uint32_t number,
                                       uint32_t sample_size)
{
    cx_word_solver *solver = search->solver;
    cx_slot_state *slot = &solver->slots[number];
    cx_messages *messages = new_messages(solver, slot);
    if (!messages || slot->domain.count == 0)
        return;
    letter_totals totals;
    start_totals(solver, number, &totals);
    uint32_t size = take_sample(search, number, sample_size);
    double weight = add_sample(search, number, size, &totals) + 1e-37;
    solver->work += 100 + 3 * size + (uint64_t)totals.count * (60 + 2 * size);

    /* A letter that a sample has missed may still have words. */
    float doubt = least_share;
    if (slot->domain.count > sample_size) {
        doubt += whole_message / (float)(size + 1);
        weight *= (double)slot->domain.count / (size + 1);
    }
    for (int open = 0; open < totals.count; open++) {
        size_t position = totals.positions[open];
        weight /= write_message(
            totals.sums[open], totals.incoming[open], solver->letters[slot->cells[position]], doubt,
            messages->shares + position * (size_t)solver->problem->letter_count);
    }
    messages->log_scale = cx_log_weight(weight);
}
