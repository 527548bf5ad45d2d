/*
 * The built-in English list. The build turns data/english.txt into an image that is read in place:
 *
 *     for each length from 0 to 128:   where its words start, and how many (little-endian)
 *     for each length:                 the letters (A to Z as 0 to 25), the padding, the scores
 */
#ifndef CX_LEXICON_BUILTIN_H
#define CX_LEXICON_BUILTIN_H

#include "lexicon/words.h"

#define CX_IMAGE_NUMBER_SIZE 4
#define CX_IMAGE_ROW_SIZE (2 * CX_IMAGE_NUMBER_SIZE)

/* Sorted, but not indexed. `length` is from 1 to CX_MAX_WORD_LENGTH. */
cx_words cx_builtin_words(int length);

#endif
