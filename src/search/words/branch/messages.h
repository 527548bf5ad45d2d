/*
 * Loopy belief propagation. At each of its cells a slot sends a message to the slot that crosses
 * there: the probability of each letter, estimated from a sample of its words. A word's weight
 * grows with its score and with the incoming messages for its other letters. Messages are kept from
 * one decision to the next, so the effect of a hard corner spreads, though each decision updates
 * only the slots nearby.
 *
 * Weights use only the four basic operations, in a fixed order, so they round alike everywhere.
 */
#ifndef CX_SEARCH_WORDS_BRANCH_MESSAGES_H
#define CX_SEARCH_WORDS_BRANCH_MESSAGES_H

#include "search/words/state.h"

/* A slot's words weigh about its scale times the product of its messages, letter by letter. */
struct cx_messages {
    uint32_t word_count, depth; /* when they were made */
    int32_t log_scale;
    float shares[]; /* [position * letter_count + letter], for the letters that cells had then */
};

/* NULL until the slot has sent any. */
CX_INLINE const float *cx_message_at(const cx_word_solver *solver, cx_crossing at)
{
    const cx_messages *messages = solver->slots[at.slot].domain.messages;
    return messages ? messages->shares + at.position * (size_t)solver->problem->letter_count : NULL;
}

/* 256 times the base-2 logarithm of a positive number: a parabola between powers of two. */
CX_INLINE int32_t cx_log_weight(double weight)
{
    int64_t bits;
    memcpy(&bits, &weight, sizeof bits);
    int32_t straight = (int32_t)(bits >> 44) - 1023 * 256, fraction = straight & 255;
    return straight + (fraction * (256 - fraction) * 89 >> 16);
}

/* The sample has about so many words, and at most the search's `sample_room`. */
typedef void cx_send_messages_fn(cx_word_search *search, uint32_t slot, uint32_t sample_size);
CX_DECLARE_KERNEL(cx_send_messages_fn, cx_words_send_messages);

static inline void cx_send_messages(cx_word_search *search, uint32_t slot, uint32_t sample_size)
{
    CX_PICK_KERNEL(search->solver->cpu, cx_words_send_messages)(search, slot, sample_size);
}

/* Writes the cell's letters, likeliest first, and returns how many. `odds` is set by letter. */
int cx_rank_by_messages(cx_word_search *search, uint32_t cell, uint32_t noise, uint8_t *ranking,
                        int32_t *odds);

#endif
