/* Making a filled word grid as the options of `generate` ask, for the kinds that have one. */
#ifndef CX_KINDS_GRID_PLAN_H
#define CX_KINDS_GRID_PLAN_H

#include "grid/layout/layout.h"
#include "kinds/generator.h"
#include "lexicon/entries.h"
#include "search/words/fill/compose.h"

#define CX_MAX_FREEFORM_WORDS 1000

typedef struct cx_grid_plan {
    cx_word_use word_use; /* set before reading */
    cx_folding folding;
    bool is_freeform;

    /* For a freeform grid. The task's words are the entries, one for one. */
    cx_entries entries;
    cx_char *letters; /* by their numbers in the task */
    cx_layout_task task;

    /* For a dense one. */
    cx_pattern_spec spec;
    cx_fill_terms terms;
    bool is_hasty;    /* as in a cx_composition */
    bool needs_clues; /* only words that have one will do; set it before reading the plan */
} cx_grid_plan;

typedef struct cx_made_grid {
    cx_grid grid;             /* finished; its own letters are the themes */
    cx_char *letters;         /* the fill */
    const cx_entry **entries; /* by slot, in a freeform grid; otherwise NULL */
} cx_made_grid;

/*
 * Reads the options into the context's arena. Without `repeats`, a word listed again is dropped.
 * The spec's symmetry and limits are the caller's to set beforehand.
 */
bool cx_grid_plan_read(cx_grid_plan *plan, bool repeats, cx_context *context);

/* Numbers a word's letters for the task, adding the new ones. */
bool cx_grid_plan_number(cx_grid_plan *plan, const cx_char *letters, int length,
                         cx_layout_word *word, cx_context *context);

/* Reads --size and --style alone, for a dense grid that needs no words. */
bool cx_grid_plan_read_shape(cx_grid_plan *plan, cx_context *context);

/* Folds an option's text into the context's arena. False when memory runs out. */
bool cx_grid_plan_fold(const cx_grid_plan *plan, const char *text, cx_folded_word *folded,
                       cx_context *context);

/*
 * Makes a grid in the context's arena, and returns CX_ENOUGH. If it gives up, it returns
 * CX_EXHAUSTED and the context's error says why. A dense grid holds the letters of `scattered`,
 * which may be NULL, in reading order.
 */
cx_outcome cx_grid_plan_make(const cx_grid_plan *plan, const cx_folded_word *scattered,
                             cx_round *round, cx_made_grid *made, cx_context *context);

/* Names the words that a freeform grid leaves out, if any. */
void cx_grid_plan_warn_of_unplaced(const cx_grid_plan *plan, const cx_made_grid *made,
                                   cx_context *context);

/*
 * What a kind's `generate` returns after an outcome other than CX_ENOUGH. Giving up is an error in
 * the first round, and bad luck in a later one.
 */
bool cx_grid_plan_end_round(cx_outcome outcome, const cx_round *round, cx_context *context);

#endif
