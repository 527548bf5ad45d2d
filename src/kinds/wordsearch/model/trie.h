/* A trie of words in any alphabet, which finds them all in one pass over a grid. */
#ifndef CX_KINDS_WORDSEARCH_MODEL_TRIE_H
#define CX_KINDS_WORDSEARCH_MODEL_TRIE_H

#include "kinds/wordsearch/model/ray.h"

typedef struct cx_trie {
    struct cx_trie_node *nodes; /* a hash table by parent and letter */
    uint32_t mask;
} cx_trie;

/* Makes room for words with this many letters in all. False when memory runs out. */
bool cx_trie_init(cx_trie *trie, size_t letters, cx_arena *arena);

/* Adds a word under a number, and returns that; or the number that it already has. */
int cx_trie_add(cx_trie *trie, const cx_char *letters, int length, int word);

typedef void cx_sighting(void *owner, int word, cx_ray ray);

/*
 * Reports each place of each word, in the reading order of their first letters. A palindrome's
 * cells count once, from the end that comes first.
 */
void cx_trie_scan(const cx_trie *trie, const cx_letter_grid *grid, cx_sighting *sight, void *owner);

#endif
