/* Filling a grid from a lexicon, as a problem for the word solver. */
#ifndef CX_SEARCH_WORDS_FILL_GRID_PROBLEM_H
#define CX_SEARCH_WORDS_FILL_GRID_PROBLEM_H

#include "grid/grid.h"
#include "lexicon/lexicon.h"
#include "search/words/search.h"

/* By the custom of word lists, a word that scores less is one to use only at need. */
#define CX_STANDARD_SCORE 50

/* The settings that find a fill of good words, at little cost in time. */
static inline cx_word_search cx_search_for_good_words(uint64_t seed)
{
    return (cx_word_search){
        .restarts = true, .seed = seed, .greed = 150, .standard = CX_STANDARD_SCORE};
}

typedef struct cx_fill_terms {
    const cx_lexicon *lexicon;
    int min_score;
    int max_shared; /* the most letters in a row that two entries may share, or 0 for any */
    uint64_t shunned_letters; /* those of the alphabet that no empty cell takes */
    bool repeats;
    bool require_listed; /* complete entries must be in the list too */

    bool no_dupes;       /* no new entry is a form of another entry */
    bool no_theme_parts; /* with that, nor of a part of a complete theme */
    const bool *themes;  /* by slot; if NULL, the entries that the grid itself gives */
} cx_fill_terms;

/* Why there is plainly no fill. */
typedef enum cx_flaw {
    CX_FLAW_NONE,
    CX_FLAW_REPEAT,   /* two complete entries are the same */
    CX_FLAW_UNLISTED, /* a complete entry is not in the list, and has to be */
    CX_FLAW_TOO_LONG, /* a rebus makes an open slot longer than any word */
} cx_flaw;

/*
 * The problem's slots are those of the grid that have an empty cell. Its cells are the grid's, and
 * then one for each letter of a rebus. Complete entries are banned as words.
 */
typedef struct cx_grid_problem {
    cx_word_problem words;
    const cx_grid *grid;
    const cx_char *letters;
    cx_fill_terms terms;
    int *grid_slots; /* by the problem's slot */

    cx_flaw flaw; /* with one, `words` is not to be solved */
    int flawed_slots[2];
} cx_grid_problem;

/* `letters` is as in grid/grid.h, and must last. Returns false if memory runs out. */
bool cx_grid_problem_init(cx_grid_problem *problem, const cx_grid *grid, const cx_char *letters,
                          const cx_fill_terms *terms, cx_arena *arena);

/*
 * Writes a character for each cell of the grid: its own, the solver's, or else 0. An empty cell
 * that lies in no slot gets the first letter of the alphabet.
 */
void cx_grid_problem_read(const cx_grid_problem *problem, const cx_word_solver *solver,
                          cx_char *letters);

/* The other way: writes a fill as hints, one for each of the problem's cells. */
void cx_grid_problem_hints(const cx_grid_problem *problem, const cx_char *fill, uint8_t *hints);

/*
 * Runs a search to its first fill, and leaves the solver as it was. The fill goes to `letters` as
 * cx_grid_problem_read gives it, and to `hints`; either may be NULL.
 */
cx_outcome cx_grid_problem_solve(const cx_grid_problem *problem, cx_word_solver *solver,
                                 cx_word_search *search, cx_budget *budget, cx_char *letters,
                                 uint8_t *hints);

/* The word that a slot spells in a fill, which has a character for each cell. */
cx_listed_word cx_look_up_entry(const cx_lexicon *lexicon, const cx_grid *grid, const cx_char *fill,
                                int slot);

#endif
