/* The steps of making a word search in which each word occurs once. */
#ifndef CX_KINDS_WORDSEARCH_GENERATE_GENERATE_H
#define CX_KINDS_WORDSEARCH_GENERATE_GENERATE_H

#include "kinds/wordsearch/wordsearch.h"

typedef struct cx_wordsearch_recipe {
    cx_wordsearch blank; /* all but the letters; without --size, the grid has no size either */
    cx_level level;
    int hands; /* how many puzzles share the list; if several, each round deals its own */

    /* The words to place, longest first. Each of the others stands inside one of these. */
    int *hosts;
    int host_count, letter_count;

    cx_char *message, *filler; /* the filler has each letter as often as it is to be drawn */
    int message_length, filler_count;
    cx_trie excluded;
} cx_wordsearch_recipe;

/* Keeps the round's hand, and readies it for placing. A list that is used up is shuffled anew. */
bool cx_wordsearch_deal(cx_wordsearch_recipe *recipe, uint64_t seed, uint64_t round,
                        cx_context *context);

typedef struct cx_placed_word {
    cx_ray ray;        /* of no length while the word is out of the grid */
    cx_ray taboo;      /* where it last was, lest it go straight back */
    unsigned headings; /* the set that it may take */
    int weight;        /* the cost of pushing it out, which grows each time that it is */
} cx_placed_word;

/* A grid on its way. A cell is in at most one word along each axis. */
typedef struct cx_word_layout {
    const cx_wordsearch_recipe *recipe;
    cx_round *round;
    cx_letter_grid grid;
    cx_placed_word *words;
    uint16_t (*owners)[CX_AXES]; /* by cell: a word's number plus 1, or 0 */
    uint16_t *order;             /* the cells, shuffled */
    int uses[CX_HEADINGS];
    int free_cells;
    int waiting_letters; /* of the words that are out */
    bool is_exact;       /* the free cells are to hold the message and nothing else */
} cx_word_layout;

/* Starts with the size and every word out. False when memory runs out. */
bool cx_word_layout_start(cx_word_layout *layout, cx_arena *arena);

static inline bool cx_word_layout_is_free(const cx_word_layout *layout, int cell)
{
    static const uint16_t nobody[CX_AXES];
    return memcmp(layout->owners[cell], nobody, sizeof nobody) == 0;
}

/* Puts a word in its best place. Where none is free, it pushes others out if it may. */
void cx_word_layout_place(cx_word_layout *layout, int word, bool may_push);

/* Takes a word out, if it is in. */
void cx_word_layout_lift(cx_word_layout *layout, int word);

/*
 * Writes the message and the filler in the free cells, so that the grid spells no word twice and
 * nothing excluded. Where the filler is not to blame for that, it lifts words and returns false.
 */
bool cx_word_layout_fill(cx_word_layout *layout);

#endif
