/*
 * A codeword as a problem for the word solver. The solver's cells are the symbols, so all cells of
 * one number are decided at once, and its slots are the grid's. A slot's pool has only the words
 * whose letters repeat just where its numbers do.
 */
#ifndef CX_KINDS_CODEWORD_SOLVE_SOLVE_H
#define CX_KINDS_CODEWORD_SOLVE_SOLVE_H

#include "kinds/codeword/verbs.h"
#include "search/words/search.h"

typedef struct cx_cipher {
    const cx_codeword *codeword;
    const cx_lexicon *lexicon;
    const cx_alphabet *alphabet;
    cx_word_problem words; /* without the starters */
} cx_cipher;

/* In the scratch arena. Fails on an error, or when the budget stops. */
bool cx_cipher_init(cx_cipher *cipher, const cx_codeword *codeword, int min_score,
                    cx_budget *budget, cx_context *context);

/* A letter's number in the word list's alphabet, or CX_NO_LETTER. */
int cx_cipher_letter(const cx_cipher *cipher, cx_char letter);

/* Searches from the codeword's starters and the goal's position. */
void cx_cipher_search(const cx_cipher *cipher, const cx_goal *goal, cx_search *result,
                      cx_budget *budget, cx_context *context);

#endif
