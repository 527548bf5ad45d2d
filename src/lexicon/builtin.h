/*
 * The built-in English list. The build turns data/english.txt into one image, which is read in
 * place. Its numbers are little-endian.
 *
 *     for each length from 0 to 128:   where its words start, how many, and how many spellings
 *     for each length:                 the letters (A to Z as 0 to 25) and their padding
 *                                      three columns with a byte for each word:
 *                                          its score
 *                                          its score in edition 1, or 0, plus CX_IMAGE_NOT_PLAIN
 *                                          its score with British spelling, plus CX_IMAGE_MATURE
 *                                      the spellings, in the alphabetical order of their letters
 *
 * Only a word with spaces or punctuation has a spelling: the word's number, then a byte for each
 * mark, which is four times the number of letters before it plus its place in CX_IMAGE_MARKS.
 */
#ifndef CX_LEXICON_BUILTIN_H
#define CX_LEXICON_BUILTIN_H

#include "lexicon/words.h"

#define CX_IMAGE_NUMBER_SIZE 4
#define CX_IMAGE_ROW_SIZE (3 * CX_IMAGE_NUMBER_SIZE)
#define CX_IMAGE_NOT_PLAIN 0x80 /* a phrase, a name, an abbreviation or a contraction */
#define CX_IMAGE_MATURE 0x80
#define CX_IMAGE_MARKS " -'."
#define CX_IMAGE_WORD_NUMBER_SIZE 3
#define CX_IMAGE_MOST_MARKS 5
#define CX_IMAGE_SPELLING_SIZE (CX_IMAGE_WORD_NUMBER_SIZE + CX_IMAGE_MOST_MARKS)

/* Ways to choose and score the words, which combine. With none, the list is used where it lies. */
typedef enum cx_list_view {
    CX_LIST_FIRST_EDITION = 1 << 0, /* its very words, scores and order, which stored files name */
    CX_LIST_BRITISH = 1 << 1,
    CX_LIST_FAMILY = 1 << 2, /* without the mature words */
    CX_LIST_MATURE = 1 << 3, /* with nothing else */
    /* Only the words of edition 1, so that its codewords stay unique, and the plain ones first. */
    CX_LIST_PLAIN = 1 << 4,
} cx_list_view;

/* Sorted, but not indexed. `length` is from 1 to CX_MAX_WORD_LENGTH. */
cx_words cx_builtin_words(int length);

/* The same in any views. Fails if memory runs out. */
bool cx_builtin_view(int length, unsigned views, cx_arena *arena, cx_words *words);

/* Room for any spelling. */
typedef struct cx_spelling_room {
    char text[CX_MAX_WORD_LENGTH + CX_IMAGE_MOST_MARKS];
} cx_spelling_room;

/* Gives "ICE CREAM" for "ICECREAM", in `room`. Any other word is given back as it is. */
cx_span cx_builtin_spelling(cx_span word, cx_spelling_room *room);

#endif
