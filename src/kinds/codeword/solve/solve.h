/* A codeword on the word solver, whose cells are its symbols. */
#ifndef CX_KINDS_CODEWORD_SOLVE_SOLVE_H
#define CX_KINDS_CODEWORD_SOLVE_SOLVE_H

#include "kinds/codeword/model/model.h"
#include "search/words/fill/cipher_problem.h"

typedef struct cx_cipher {
    const cx_codeword *codeword;
    const cx_lexicon *lexicon;
    const cx_alphabet *alphabet;
    cx_word_problem words; /* without the starters */
} cx_cipher;

/* In the scratch arena. Fails on an error, or when the budget stops. */
bool cx_cipher_init(cx_cipher *cipher, const cx_codeword *codeword, int min_score,
                    cx_budget *budget, cx_context *context);

/* Searches from the codeword's starters and the goal's position. */
void cx_cipher_search(const cx_cipher *cipher, const cx_goal *goal, cx_search *result,
                      cx_budget *budget, cx_context *context);

#endif
