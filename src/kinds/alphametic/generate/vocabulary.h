/* The words that puzzles are made from. */
#ifndef CX_KINDS_ALPHAMETIC_GENERATE_VOCABULARY_H
#define CX_KINDS_ALPHAMETIC_GENERATE_VOCABULARY_H

#include "kinds/context.h"
#include "lexicon/alphabet.h"

typedef struct cx_alpha_word {
    const cx_letter *letters;
    uint32_t length;
    uint64_t set;   /* of its letters */
    uint64_t value; /* what it means, in a doubly-true puzzle */
} cx_alpha_word;

typedef struct cx_vocabulary {
    cx_alphabet alphabet;
    const cx_alpha_word
        *words; /* all different, and none with more letters than there are digits */
    uint32_t count;
    uint32_t own_count; /* the first ones are the user's, and the rest are built in */
    bool has_values;
    int64_t total; /* the number of the word that --total names, or -1 */
} cx_vocabulary;

/* Gathers the words that the options ask for, in the context's arena. */
bool cx_vocabulary_read(cx_vocabulary *vocabulary, cx_context *context);

#endif
