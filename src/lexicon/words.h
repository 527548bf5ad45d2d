/*
 * The distinct words of one length, numbered best first, and their index.
 *
 *     letters   C A T  D O G  C O W  (padding)     word w starts at letters[w * length]
 *     scores    90     70     70
 *     index     position 0, C:  1 0 1              a bitset over the words, `blocks` uint64s long,
 *               position 1, O:  0 1 1              for each position and letter of the alphabet
 */
#ifndef CX_LEXICON_WORDS_H
#define CX_LEXICON_WORDS_H

#include "base/arena.h"
#include "lexicon/alphabet.h"

#define CX_MAX_WORD_LENGTH 128
#define CX_DEFAULT_SCORE 50
#define CX_MAX_SCORE 100
#define CX_NO_WORD UINT32_MAX

/* This many bytes, all zero, may be read past the end of `letters` and of `index`. */
#define CX_WORDS_PADDING 64

typedef struct cx_words {
    int length;
    uint32_t count;
    const cx_letter *letters;
    const uint8_t *scores; /* never rising */

    /* The rest is set by cx_lexicon_indexed. */
    int alphabet_size;
    size_t blocks;         /* (count + 63) / 64; the bits past `count` are zero */
    const uint64_t *index; /* its bitsets are not aligned for vectors */
} cx_words;

static inline const cx_letter *cx_words_at(const cx_words *words, uint32_t word)
{
    return words->letters + (size_t)word * (size_t)words->length;
}

/* The set of words that have this letter at this position. */
static inline const uint64_t *cx_words_with(const cx_words *words, int position, int letter)
{
    return words->index + (size_t)(position * words->alphabet_size + letter) * words->blocks;
}

/* How many words score at least this. They are the first ones. */
uint32_t cx_words_scoring(const cx_words *words, int min_score);

/* The number of the word with these letters, or CX_NO_WORD. Needs the index. */
uint32_t cx_words_find(const cx_words *words, const cx_letter *letters);

/* Builds the index of words whose first four members are set. Fails if memory runs out. */
bool cx_words_index(cx_words *words, int alphabet_size, cx_arena *arena);

#endif
