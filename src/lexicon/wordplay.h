/*
 * Material for cryptic clues. Both searches call back phrases, best first, with a space between
 * their words. A phrase scores as its weakest word, less a little for each further word and for a
 * very short one. They fail as cx_lexicon_match does.
 */
#ifndef CX_LEXICON_WORDPLAY_H
#define CX_LEXICON_WORDPLAY_H

#include "lexicon/lexicon.h"

#define CX_MAX_WORDPLAY_LETTERS 32
#define CX_MAX_ANAGRAM_WORDS 5

typedef struct cx_wordplay {
    const cx_lexicon *lexicon;
    const char *option; /* that gave the letters */
    cx_span letters;    /* as typed */
    int min_score;
    cx_budget *budget;
    cx_match_fn *found;
    void *owner;
    cx_error *error;
    bool has_spellings; /* the built-in list's spellings apply */
} cx_wordplay;

/* What a phrase of so many words loses. */
static inline int cx_phrase_penalty(int word_count)
{
    return 8 * (word_count - 1);
}

static inline cx_span cx_wordplay_spelling(const cx_wordplay *task, cx_span word,
                                           cx_spelling_room *room)
{
    return task->has_spellings ? cx_builtin_spelling(word, room) : word;
}

/* Folds the letters, and returns how many they are. Returns 0 on an error. */
int cx_wordplay_read(const cx_wordplay *task, cx_char letters[CX_MAX_WORDPLAY_LETTERS]);

/* Each set of words comes once. The work has a fixed bound, and `gave_up` says if it was met. */
bool cx_find_anagrams(const cx_wordplay *task, int most_words, bool *gave_up);

/*
 * Phrases in which the letters run across a break, and reach neither end. The list's own phrases
 * come before any that is made up, whatever their scores.
 */
bool cx_find_hiding_phrases(const cx_wordplay *task);

#endif
