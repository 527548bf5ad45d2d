/*
 * A fill-in is slots that share cells, and the words that go in them. Where it has a grid, typed or
 * worked out from rules, its cells are the grid's, blocks included, and so are its slots.
 *
 * A solution is one cx_char a cell: a folded letter, or 0 where no slot passes and none is given.
 */
#ifndef CX_KINDS_FILLIN_MODEL_MODEL_H
#define CX_KINDS_FILLIN_MODEL_MODEL_H

#include "grid/grid.h"
#include "kinds/puzzle.h"
#include "lexicon/alphabet.h"
#include "lexicon/fold.h"
#include "search/words/problem.h"

/* The values of --notation. */
typedef enum cx_fillin_notation {
    CX_FILLIN_GRID,
    CX_FILLIN_RULES,
} cx_fillin_notation;

/* A letter of a slot, counted from 0. */
typedef struct cx_fillin_spot {
    uint32_t slot;
    int position;
} cx_fillin_spot;

typedef struct cx_fillin_slot {
    cx_direction direction;
    int number; /* the 5 of H5 */
    int length;
    uint32_t *cells;

    /* Set by cx_fillin_finish. */
    const char *name; /* "H5" */

    /* By position: the next spot in the same cell, in a ring. An uncrossed spot leads to itself. */
    cx_fillin_spot *partners;
} cx_fillin_slot;

typedef struct cx_fillin_word {
    cx_span spelling;       /* as typed */
    const cx_char *letters; /* folded */
    int length;
} cx_fillin_word;

typedef struct cx_fillin_given {
    uint32_t cell;
    cx_char letter; /* folded */
} cx_fillin_given;

typedef struct cx_fillin {
    cx_puzzle puzzle;
    cx_fillin_notation notation; /* how it is written, and how its places are named */
    cx_folding folding;

    bool has_grid; /* false for rules that fit no flat grid */
    cx_grid grid;  /* its cells have no numbers */

    uint32_t cell_count, slot_count, given_count, shaded_count, word_count;
    cx_fillin_slot *slots;   /* those across, and then those down */
    cx_fillin_given *givens; /* rules may give a cell two, which leaves no solution */
    uint32_t *shaded;        /* the cells of the hidden word, in order */
    cx_fillin_word *words;   /* as listed, with their repeats */

    /* Set by cx_fillin_finish. */
    cx_fillin_spot *homes; /* by cell: its first spot, whose slot is CX_FILLIN_NO_SLOT if none */
    cx_alphabet alphabet;  /* without the lone letters of solve/lone_letters.h, if it has those */
    bool has_lone_letters;
    const cx_char ***pool_words; /* by pool and word: its folded letters */
    cx_word_problem problem; /* a pool for each length that a slot or a word has, shortest first */
} cx_fillin;

#define CX_FILLIN_NO_SLOT UINT32_MAX

static inline const cx_fillin *cx_as_fillin(const cx_puzzle *puzzle)
{
    return (const cx_fillin *)puzzle;
}

/*
 * To make one: cx_fillin_new; then cx_fillin_set_grid, or fill in the cells and slots; then set the
 * words; then cx_fillin_finish. `labels` may be NULL. Returns NULL when memory runs out.
 */
cx_fillin *cx_fillin_new(const cx_labels *labels, const cx_folding *folding, cx_arena *arena);

/* Takes its slots, given letters and shading from a finished grid, whose memory it shares. */
bool cx_fillin_set_grid(cx_fillin *fillin, const cx_grid *grid, cx_arena *arena, cx_error *error);
bool cx_fillin_finish(cx_fillin *fillin, cx_arena *arena, cx_error *error);

/* False unless what a typed cell holds is one letter, as [IJ] may be. */
bool cx_fillin_fold_cell(const cx_fillin *fillin, const cx_cell *cell, cx_char *letter);

/* By length and then by the alphabet, so that the order gives nothing away. */
void cx_fillin_sort_words(cx_fillin_word *words, size_t count);

typedef struct cx_fillin_string {
    char text[sizeof(cx_char_string) * CX_MAX_WORD_LENGTH];
} cx_fillin_string;

/* "H1(5)". */
cx_fillin_string cx_fillin_spot_name(const cx_fillin *fillin, cx_fillin_spot spot);

/* "r2c11" if there is a grid, or else "H1(5)". */
cx_fillin_string cx_fillin_cell_name(const cx_fillin *fillin, uint32_t cell);

/* For a sentence, in the terms of the notation: "r2c7 across" or "H1"; "r2c11" or "H1(5)". */
cx_fillin_string cx_fillin_slot_title(const cx_fillin *fillin, uint32_t slot);
cx_fillin_string cx_fillin_cell_title(const cx_fillin *fillin, uint32_t cell);

/* "digit" in a number fill-in and "letter" in any other; likewise "number" and "word". */
const char *cx_fillin_letter_noun(const cx_fillin *fillin);
const char *cx_fillin_word_noun(const cx_fillin *fillin);

/* Whether most of its words are Hebrew or Arabic. */
bool cx_fillin_is_right_to_left(const cx_fillin *fillin);

/* One cx_char a cell, with the given letters and 0 elsewhere. NULL when memory runs out. */
cx_char *cx_fillin_start_letters(const cx_fillin *fillin, cx_arena *arena);

/* The folded letters of a word that may go in a slot. */
static inline const cx_char *cx_fillin_letters_of(const cx_fillin *fillin, uint32_t slot,
                                                  uint32_t word)
{
    return fillin->pool_words[fillin->problem.slots[slot].pool][word];
}

/* The letters of a slot, with '?' for an empty cell; and those of a word of a pool. */
cx_fillin_string cx_fillin_slot_text(const cx_fillin *fillin, const cx_char *letters,
                                     uint32_t slot);
cx_fillin_string cx_fillin_word_text(const cx_fillin *fillin, uint32_t pool, uint32_t word);

/*
 * Gives a finished fill-in the grid that has exactly its slots and crossings, if there is one; its
 * slots keep their names. Groups of slots that do not meet are set side by side. Returns false only
 * on an error.
 */
bool cx_fillin_flatten(cx_fillin *fillin, cx_arena *arena, cx_error *error);

/* Sets the fill-in's alphabet and problem. A repeated word becomes one word with several copies. */
bool cx_fillin_pose_problem(cx_fillin *fillin, cx_arena *arena, cx_error *error);

#endif
