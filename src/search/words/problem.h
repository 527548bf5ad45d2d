/*
 * What the word solver is asked: put a word in each slot, so that slots agree on the cells that
 * they share. It knows nothing of grids. Letters are codes from 0 to letter_count - 1, and a set of
 * them is a 64-bit mask. A problem is only read, so threads may share it.
 */
#ifndef CX_SEARCH_WORDS_PROBLEM_H
#define CX_SEARCH_WORDS_PROBLEM_H

#include "lexicon/words.h"

/* Stands between words, and for a letter that is undecided or outside the alphabet. */
#define CX_GAP 0xFF

/* Distinct words of one length, numbered from 0, best first. */
typedef struct cx_word_pool {
    int length;
    uint32_t count;
    const uint8_t *letters; /* [word * length + position], then CX_WORDS_PADDING bytes */
    const uint8_t *scores;  /* from 0 to 100 and never rising, or NULL if all are alike */
    const uint32_t *copies; /* how many slots may take each word, or NULL for one */
    const uint64_t *banned; /* a bitset of the words that no slot may take, or NULL */

    /*
     * Bitsets of the words with a letter at a position, each of cx_bitset_words(count) blocks:
     * [(position * letter_count + letter) * blocks + block]. If NULL, the solver reads the words
     * one by one, which is as fast for up to a few hundred.
     */
    const uint64_t *index;
} cx_word_pool;

typedef struct cx_word_slot {
    uint32_t pool;
    const uint32_t *cells; /* as many as the pool's words have letters */
} cx_word_slot;

/* No two slots may take words with a stem in common, as lexicon/stems.h finds them. */
typedef struct cx_dupe_rule {
    const cx_alphabet *alphabet;
    const uint64_t *used; /* in rising order: the stems of words outside the problem */
    size_t used_count;
} cx_dupe_rule;

/* A cell may lie in any number of slots, even twice in one. One that lies in none is ignored. */
typedef struct cx_word_problem {
    int letter_count;
    uint32_t cell_count, slot_count, pool_count;
    const uint64_t *cell_letters; /* what each cell may hold, or NULL for anything */
    const cx_word_slot *slots;
    const cx_word_pool *pools;
    bool repeats; /* any number of slots may take the same word */

    /* Every copy of every word must be used: each pool has `copies`, as many as it has slots. */
    bool is_closed;

    /* If not 0, the most letters in a row that a slot may share with another, or with `others`. */
    int max_shared;
    const uint8_t *others; /* words outside the problem, each followed by CX_GAP */
    size_t others_size;

    const cx_dupe_rule *dupes; /* or NULL */
} cx_word_problem;

static inline const cx_word_pool *cx_slot_pool(const cx_word_problem *problem, uint32_t slot)
{
    return &problem->pools[problem->slots[slot].pool];
}

static inline const uint8_t *cx_pool_word(const cx_word_pool *pool, uint32_t word)
{
    return pool->letters + (size_t)word * (size_t)pool->length;
}

static inline int cx_pool_score(const cx_word_pool *pool, uint32_t word)
{
    return pool->scores ? pool->scores[word] : 0;
}

static inline bool cx_pool_goes_below(const cx_word_pool *pool, int score)
{
    return pool->scores && pool->count > 0 && pool->scores[pool->count - 1] < score;
}

#endif
