/*
 * A grid of up to 64 symbols that stand for different letters, as a problem for the word solver.
 * The solver's cells are the symbols, so all the grid's cells with one symbol are decided at once.
 * Its slots are the grid's, and a slot's pool has only the words that repeat letters just where it
 * repeats symbols. Every pool has an index.
 */
#ifndef CX_SEARCH_WORDS_FILL_CIPHER_PROBLEM_H
#define CX_SEARCH_WORDS_FILL_CIPHER_PROBLEM_H

#include "search/words/fill/grid_problem.h"

/* `symbols` has one for each cell. Fails when memory runs out or the budget stops. */
bool cx_cipher_problem_init(cx_word_problem *problem, const cx_grid *grid, const uint8_t *symbols,
                            const cx_fill_terms *terms, cx_budget *budget, cx_arena *arena);

/* Has a set of symbols, which must outlast the solver, take different letters. */
void cx_words_add_all_different(cx_word_solver *solver, const uint64_t *symbols);

/* Whether a word of the slot's pool has only letters that its symbols are allowed. */
bool cx_slot_has_word(const cx_word_problem *problem, uint32_t slot, const uint64_t *allowed);

#endif
