/* Finding a grid's entries in a lexicon. */
#ifndef CX_SEARCH_WORDS_FILL_LOOK_UP_H
#define CX_SEARCH_WORDS_FILL_LOOK_UP_H

#include "grid/grid.h"
#include "lexicon/lexicon.h"

/* Its number is CX_NO_WORD, and its score 0, if the lexicon lacks it. */
typedef struct cx_listed_word {
    uint32_t length, number;
    int score;
} cx_listed_word;

/* `chars` are folded. */
cx_listed_word cx_look_up_word(const cx_lexicon *lexicon, const cx_char *chars, size_t length);

/* The word that a slot spells in a fill, which has a character for each cell. */
cx_listed_word cx_look_up_entry(const cx_lexicon *lexicon, const cx_grid *grid, const cx_char *fill,
                                int slot);

#endif
