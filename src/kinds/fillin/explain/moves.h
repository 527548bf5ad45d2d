/* Solving as a person does: always the easiest deduction that there is. */
#ifndef CX_KINDS_FILLIN_EXPLAIN_MOVES_H
#define CX_KINDS_FILLIN_EXPLAIN_MOVES_H

#include "kinds/context.h"
#include "kinds/fillin/explain/sheet.h"
#include "search/words/solver.h"

/* Easiest first. */
typedef enum cx_fillin_technique {
    CX_FILLIN_ONLY_WORD,     /* one word is left for a slot */
    CX_FILLIN_ONLY_SLOT,     /* one slot is left for a word */
    CX_FILLIN_SHARED_LETTER, /* a slot's words all have the same letter in some cell */
    CX_FILLIN_CROSSING,      /* all of a slot's words but one leave a crossing slot with none */
    CX_FILLIN_NARROWING,     /* some of them do */
    CX_FILLIN_RESERVED,      /* some slots need as many words between them, so no other has one */
    CX_FILLIN_TRIAL,         /* all of a slot's words but one lead by forced steps to a dead end */
    CX_FILLIN_SEARCH,        /* nothing short of a search tells */
} cx_fillin_technique;

typedef struct cx_fillin_move {
    cx_fillin_technique technique;
    int rating; /* in tenths */
    uint32_t slot;
    uint32_t word;        /* to place there, or CX_NO_WORD */
    int position;         /* of a shared letter */
    const uint64_t *lost; /* the words that narrowing or reserving takes from the slot */
    uint32_t owner;       /* a slot whose words are the reserved ones */
} cx_fillin_move;

typedef struct cx_fillin_thinker {
    cx_sheet sheet;
    const cx_char *solution;
    bool is_unique;
    cx_budget *budget;
    cx_context *context;

    uint64_t *lost;
    uint32_t *tally;
    uint64_t *cell_letters;
    cx_word_solver *solver; /* for trials, made on need */
} cx_fillin_thinker;

/*
 * `letters` are those written so far, and `solution` agrees with them. It takes memory from the
 * scratch arena, and returns false when that runs out. Close it either way.
 */
bool cx_fillin_think(cx_fillin_thinker *thinker, const cx_fillin *fillin, const cx_char *letters,
                     const cx_char *solution, bool is_unique, cx_budget *budget,
                     cx_context *context);
void cx_fillin_stop_thinking(cx_fillin_thinker *thinker);

/* CX_ENOUGH with a move; CX_EXHAUSTED when the sheet is full, or what is left is a free choice. */
cx_outcome cx_fillin_find_move(cx_fillin_thinker *thinker, cx_fillin_move *move);
void cx_fillin_make_move(cx_fillin_thinker *thinker, const cx_fillin_move *move);

const char *cx_fillin_technique_name(cx_fillin_technique technique);

/* Whether all of a slot's words are among those of `owner`. */
bool cx_fillin_is_within(const cx_sheet *sheet, uint32_t slot, uint32_t owner);

#endif
