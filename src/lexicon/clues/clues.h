/* The built-in clues: short definitions of English words and phrases. */
#ifndef CX_LEXICON_CLUES_CLUES_H
#define CX_LEXICON_CLUES_CLUES_H

#include "lexicon/entries.h"
#include "lexicon/lexicon.h"

typedef struct cx_builtin_clue {
    const char *text;
    const char *enumeration; /* "3,5" or "1-3"; NULL for one plain word */
    int level;               /* the easiest that it suits, from 0 for easy to 4 for extreme */
    int weight;              /* from 1 to 9: how good it is among the word's clues */
    bool is_model_written;   /* and otherwise it is made from WordNet */
} cx_builtin_clue;

typedef struct cx_builtin_clues {
    cx_builtin_clue *items; /* the most familiar first */
    size_t count;
} cx_builtin_clues;

/* Whether one of the files of --clues stands for the built-in ones. */
bool cx_wants_builtin_clues(cx_files files);

/* The clues of a folded word, of which there may be none. False when memory runs out. */
bool cx_builtin_clues_find(const cx_char *letters, size_t length, cx_arena *arena,
                           cx_builtin_clues *clues);

typedef struct cx_clued_terms {
    int level, min_score;
    cx_entries others;           /* words that the user has clues for */
    bool scores_are_familiarity; /* as the built-in list's are, so the level may shift them */
} cx_clued_terms;

/*
 * The words of `base` that reach the least score, and have a clue of the level or an easier one.
 * Their new scores favour those with good clues, and still reach that score. NULL on an error.
 */
cx_lexicon *cx_lexicon_with_clues(const cx_lexicon *base, const cx_clued_terms *terms,
                                  cx_error *error);

#endif
