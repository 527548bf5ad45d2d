/* A word search, and what can be read off one of its solutions. */
#ifndef CX_KINDS_WORDSEARCH_MODEL_MODEL_H
#define CX_KINDS_WORDSEARCH_MODEL_MODEL_H

#include "base/phrase.h"
#include "grid/grid.h"
#include "kinds/context.h"
#include "kinds/puzzle.h"
#include "kinds/wordsearch/model/trie.h"
#include "lexicon/fold.h"

#define CX_WORDSEARCH_MAX_WORDS 2000
#define CX_WORDSEARCH_MAX_CELLS (CX_GRID_MAX_SIDE * CX_GRID_MAX_SIDE)

typedef struct cx_sought_word {
    const char *spelling; /* as typed */
    const char *name;     /* its folded letters */
    const cx_char *letters;
    int length;
    bool is_quoted; /* so its spaces never part it into several words */
} cx_sought_word;

typedef struct cx_wordsearch {
    cx_puzzle puzzle;
    cx_folding folding;
    cx_letter_grid grid;
    cx_sought_word *words; /* all different */
    int word_count;
    cx_trie trie;

    /* The lengths of the words of a message that the first letters left over spell, if any. */
    int *hidden;
    int hidden_count;
} cx_wordsearch;

static inline const cx_wordsearch *cx_as_wordsearch(const cx_puzzle *puzzle)
{
    return (const cx_wordsearch *)puzzle;
}

/* Sets the folding, by `keep_letters` in place of the option. The labels may be NULL. */
bool cx_wordsearch_set_folding(cx_wordsearch *puzzle, const char *keep_letters,
                               cx_context *context);

/* Whether it is shown with its first column on the right. */
static inline bool cx_wordsearch_is_mirrored(const cx_wordsearch *puzzle)
{
    return cx_text_is_right_to_left(cx_span_of(puzzle->words[0].name));
}

/* Copies and folds a word, which may prove to have no letters. Fails if it has too many. */
bool cx_sought_word_read(cx_sought_word *word, cx_span spelling, cx_place place,
                         const cx_folding *folding, cx_context *context);

/* Reads the words of --words into a puzzle that has none. */
bool cx_wordsearch_borrow_words(cx_wordsearch *puzzle, cx_context *context);

/* Indexes the words, and drops any repeat with a warning. Fails if there are too many. */
bool cx_wordsearch_finish(cx_wordsearch *puzzle, cx_context *context);

/* Counts the words in each cell, up to 2. */
void cx_wordsearch_cover(const cx_wordsearch *puzzle, const cx_ray *solution,
                         uint8_t cover[CX_WORDSEARCH_MAX_CELLS]);

/* Writes the letters that are in no word: all of them, or the message with its spaces. */
void cx_wordsearch_write_leftovers(const cx_wordsearch *puzzle, const cx_ray *solution,
                                   bool as_message, cx_buffer *out);

/* Each gives a phrase: "r1c3", and "r1c1-r1c3". */
const char *cx_ray_cell_name(cx_ray ray, int position, cx_arena *arena);
const char *cx_ray_name(cx_ray ray, cx_arena *arena);

#endif
