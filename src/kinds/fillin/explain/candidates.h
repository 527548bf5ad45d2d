/* A fill-in as a person has it part way through: letters written in, and words crossed off. */
#ifndef CX_KINDS_FILLIN_EXPLAIN_CANDIDATES_H
#define CX_KINDS_FILLIN_EXPLAIN_CANDIDATES_H

#include "kinds/fillin/model/model.h"

typedef struct cx_slot_candidates {
    const cx_word_pool *pool;
    uint32_t *unused; /* by word: its copies that are not crossed off; the pool's slots share it */
    uint32_t *places; /* by word: the slots not yet done that may take it; shared likewise */
    uint64_t *words;  /* a bitset of those that may still go here */
    uint32_t count;
    bool is_done;

    uint64_t *letters;      /* by position: those that the words had there... */
    uint32_t letters_as_of; /* ...when they were this many */
} cx_slot_candidates;

typedef struct cx_candidates {
    const cx_fillin *fillin;
    cx_char *letters;
    cx_slot_candidates *slots;
    uint32_t slots_left;
} cx_candidates;

/*
 * Writes in `letters`, one a cell, which must lead to a solution, and crosses off the words that
 * they complete. Returns false when memory runs out.
 */
bool cx_candidates_start(cx_candidates *grid, const cx_fillin *fillin, const cx_char *letters,
                         cx_arena *arena);

void cx_candidates_write_letter(cx_candidates *grid, uint32_t cell, cx_char letter);
void cx_candidates_place(cx_candidates *grid, uint32_t slot, uint32_t word);
void cx_candidates_rule_out(cx_candidates *grid, uint32_t slot, uint32_t word);

/* The first word of a bitset over the slot's pool that is not below `from`, or CX_NO_WORD. */
uint32_t cx_next_candidate(const cx_slot_candidates *slot, const uint64_t *words, uint32_t from);

#define CX_EACH_WORD(word, slot, words)                                           \
    for (uint32_t word = cx_next_candidate(slot, words, 0); (word) != CX_NO_WORD; \
         (word) = cx_next_candidate(slot, words, (word) + 1))

/* By position, the set of letters that the slot's words have there. */
const uint64_t *cx_candidates_letters(const cx_candidates *grid, uint32_t index);

#endif
