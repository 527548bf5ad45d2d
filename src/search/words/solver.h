/*
 * The word solver: the words that each slot may still take and the letters that each cell may still
 * hold, with the means to narrow them and to take that back. search.h finds fills with it.
 *
 * A function that narrows returns false if it sees at once that no fill is left. The solver then
 * stays in conflict until the scope is closed, so a caller may also narrow several times and look
 * only at the result of cx_words_propagate. Running out of memory is a conflict that never ends.
 */
#ifndef CX_SEARCH_WORDS_SOLVER_H
#define CX_SEARCH_WORDS_SOLVER_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/cpu.h"
#include "base/position.h"
#include "search/words/problem.h"

#define CX_WORDS_NONE UINT32_MAX

typedef struct cx_word_solver cx_word_solver;

/*
 * The solver lives in the arena, whose `failed` says if memory has run out; NULL if it does so at
 * once. Closing a scope rewinds the arena, so what others allocate there while a scope is open goes
 * with it. The problem must outlast the solver, which one thread may use.
 */
cx_word_solver *cx_words_new(const cx_word_problem *problem, cx_cpu cpu, cx_arena *arena);

/*
 * Further reasoning, run whenever the crossings have nothing more to say, and again after it has
 * narrowed anything. It returns false if no fill is left. It is not told of backtracking, so what
 * it remembers can only be a hint.
 */
typedef bool cx_word_propagator(void *state, cx_word_solver *solver);

/* Propagators run in the order of adding. No scope may be open. */
void cx_words_add_propagator(cx_word_solver *solver, cx_word_propagator *propagate, void *state);

/* ---- Looking ---- */

const cx_word_problem *cx_words_problem(const cx_word_solver *solver);

/* The slot that ran out of words in the latest conflict, or CX_WORDS_NONE if none is to blame. */
uint32_t cx_words_culprit(const cx_word_solver *solver);

/* Grows with the slot's recent conflicts, from 0. */
uint32_t cx_words_trouble(const cx_word_solver *solver, uint32_t slot);

uint64_t cx_words_letters(const cx_word_solver *solver, uint32_t cell);
uint32_t cx_words_count(const cx_word_solver *solver, uint32_t slot);

/* The slot's best word, which in a fill is its only one. The slot must have a word. */
uint32_t cx_words_first(const cx_word_solver *solver, uint32_t slot);
bool cx_words_has(const cx_word_solver *solver, uint32_t slot, uint32_t word);

/* Writes the slot's words in rising order, and returns their number. */
uint32_t cx_words_list(const cx_word_solver *solver, uint32_t slot, uint32_t *words);

/* ---- Narrowing ---- */

/* Closing a scope takes back all that was narrowed since it was opened. Scopes nest. */
void cx_words_open_scope(cx_word_solver *solver);
void cx_words_close_scope(cx_word_solver *solver);

bool cx_words_restrict(cx_word_solver *solver, uint32_t cell, uint64_t letters);
bool cx_words_place(cx_word_solver *solver, uint32_t slot, uint32_t word);
bool cx_words_remove(cx_word_solver *solver, uint32_t slot, uint32_t word);

/* Keeps the words that are in a bitset over the slot's pool. */
bool cx_words_keep(cx_word_solver *solver, uint32_t slot, const uint64_t *words);

/* Keeps the words that score at least this much. */
bool cx_words_keep_scoring(cx_word_solver *solver, uint32_t slot, int least);

/* A decision's variable is a cell, and its values are letters. An unknown cell is a conflict. */
bool cx_words_go_to(cx_word_solver *solver, cx_position position);

/*
 * Draws every consequence, so that each word left agrees with its cells and each letter left has a
 * word in each of its slots. A slot of many words may still have one that another has settled on.
 * Returns false on a conflict.
 */
bool cx_words_propagate(cx_word_solver *solver);

/* The same, but if the budget stops it returns true, and leaves the rest for a later call. */
bool cx_words_propagate_within(cx_word_solver *solver, cx_budget *budget);

/* For a propagator: adds its work to what the search will spend from its budget. */
void cx_words_charge(cx_word_solver *solver, uint64_t work);

#endif
