/* A fill-in as a person has it part way through: letters written in, and words crossed off. */
#ifndef CX_KINDS_FILLIN_EXPLAIN_SHEET_H
#define CX_KINDS_FILLIN_EXPLAIN_SHEET_H

#include "kinds/fillin/model/model.h"

typedef struct cx_sheet_slot {
    const cx_word_pool *pool;
    uint32_t *unused; /* by word: its copies that are not crossed off; the pool's slots share it */
    uint64_t *words;  /* a bitset of those that may still go here */
    uint32_t count;
    bool is_done;
} cx_sheet_slot;

typedef struct cx_sheet {
    const cx_fillin *fillin;
    cx_char *letters;
    cx_sheet_slot *slots;
    uint32_t slots_left;
} cx_sheet;

/*
 * Writes in `letters`, one a cell, which must lead to a solution, and crosses off the words that
 * they complete. Returns false when memory runs out.
 */
bool cx_sheet_start(cx_sheet *sheet, const cx_fillin *fillin, const cx_char *letters,
                    cx_arena *arena);

void cx_sheet_write_letter(cx_sheet *sheet, uint32_t cell, cx_char letter);
void cx_sheet_place(cx_sheet *sheet, uint32_t slot, uint32_t word);
void cx_sheet_rule_out(cx_sheet *sheet, uint32_t slot, uint32_t word);

/* The first word of a bitset over the slot's pool that is not below `from`, or CX_NO_WORD. */
uint32_t cx_sheet_next_in(const cx_sheet_slot *slot, const uint64_t *words, uint32_t from);

#define CX_EACH_WORD(word, slot, words)                                          \
    for (uint32_t word = cx_sheet_next_in(slot, words, 0); (word) != CX_NO_WORD; \
         (word) = cx_sheet_next_in(slot, words, (word) + 1))

/* The set of letters that the slot's words have at a position. */
uint64_t cx_sheet_letters_at(const cx_sheet *sheet, cx_fillin_spot spot);

#endif
