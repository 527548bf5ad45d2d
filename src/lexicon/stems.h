/*
 * English stemming, by spelling alone. Editors call two entries dupes if they are forms of one
 * word, as ENSURED and ENSURES are, or if one is part of a theme phrase. Spelling often allows
 * several stems, so a word has a few, and two words are dupes if they have one in common.
 */
#ifndef CX_LEXICON_STEMS_H
#define CX_LEXICON_STEMS_H

#include "base/unicode.h"

#define CX_MAX_STEMS 12

/* Each stem is a hash of its letters. The first is the word itself. */
typedef struct cx_stems {
    int count;
    uint64_t hashes[CX_MAX_STEMS];
} cx_stems;

/* `word` is folded. */
cx_stems cx_stems_of(const cx_char *word, size_t length);

bool cx_stems_meet(const cx_stems *a, const cx_stems *b);

/* A run of a phrase's letters that may be one of its words. Zero it to begin. */
typedef struct cx_phrase_part {
    size_t start, length;
} cx_phrase_part;

/* Moves to the next run of three or more letters that is not the whole phrase. */
bool cx_next_phrase_part(size_t phrase_length, cx_phrase_part *part);

#endif
