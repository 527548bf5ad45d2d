/* Numbers the folded letters in use from 0, so that a set of them fits one machine word. */
#ifndef CX_LEXICON_ALPHABET_H
#define CX_LEXICON_ALPHABET_H

#include "base/unicode.h"

#define CX_MAX_LETTERS 64
#define CX_LATIN_LETTERS 26
#define CX_NO_LETTER (-1)

/* A letter's number in an alphabet. */
typedef uint8_t cx_letter;

/* Zeroed, it is empty. It may be copied. */
typedef struct cx_alphabet {
    int size;
    cx_char chars[CX_MAX_LETTERS];
    uint8_t hints[128]; /* by a character's low bits: the number to try first */
} cx_alphabet;

/* A to Z, as 0 to 25. */
cx_alphabet cx_alphabet_latin(void);

/* The number of a folded letter, or CX_NO_LETTER. */
int cx_alphabet_find(const cx_alphabet *alphabet, cx_char c);

/* As cx_alphabet_find, but a new letter gets the next number unless the alphabet is full. */
int cx_alphabet_add(cx_alphabet *alphabet, cx_char c);

/* Numbers a folded word's letters. Fails if the alphabet lacks one. */
bool cx_alphabet_find_word(const cx_alphabet *alphabet, const cx_char *chars, size_t length,
                           cx_letter *letters);

/* Numbers a folded word's letters, adding the new ones. Fails if the alphabet is full. */
bool cx_alphabet_add_word(cx_alphabet *alphabet, const cx_char *chars, size_t length,
                          cx_letter *letters);

/* Appends the word as UTF-8. */
void cx_alphabet_spell(const cx_alphabet *alphabet, const cx_letter *letters, size_t length,
                       cx_buffer *text);

#endif
