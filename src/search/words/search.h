/*
 * Finding fills, one at a time:
 *
 *     cx_word_search search = {.restarts = true};
 *     cx_words_begin(&search, solver);
 *     while ((outcome = cx_words_next(&search, budget)) == CX_ENOUGH)
 *         read the fill with cx_words_first or cx_words_letters;
 *     cx_words_end(&search);
 *
 * The same problem, settings and seed give the same fills for the same work on every machine.
 */
#ifndef CX_SEARCH_WORDS_SEARCH_H
#define CX_SEARCH_WORDS_SEARCH_H

#include "base/random.h"
#include "search/words/solver.h"

/* Tried first, and then ruled out: a word in a slot, or a letter in a cell. */
typedef struct cx_word_choice {
    bool is_word;
    uint32_t where, what;
} cx_word_choice;

/*
 * A branching order. `last` is the latest choice that still stands, or NULL. It must choose among
 * at least two words or letters that are left, or return false to leave this choice to the solver.
 */
typedef struct cx_word_order {
    bool (*choose)(struct cx_word_order *order, const cx_word_solver *solver,
                   const cx_word_choice *last, cx_word_choice *choice);
} cx_word_order;

/*
 * An order for closed lists over few letters, by belief propagation. It lives in the arena, and
 * spends from the budget of its search. NULL if the problem does not suit it, or memory runs out.
 */
cx_word_order *cx_belief_order_new(const cx_word_problem *problem, uint64_t seed, cx_budget *budget,
                                   cx_arena *arena);

typedef enum cx_word_phase {
    CX_PHASE_DIVING,    /* for the first fill, with restarts */
    CX_PHASE_RETRACING, /* back to a first fill that was found among pinned cells */
    CX_PHASE_LISTING,
} cx_word_phase;

/* What restart.c keeps from one run to the next. */
typedef struct cx_word_runs {
    uint64_t conflicts, length; /* of this run: so far, and until the next restart */
    uint32_t conflict_slot;     /* the slot that failed last */
    uint32_t count, fewest_open, stalls;
    bool is_pinned;      /* by letters or floors, so this run cannot prove that there is no fill */
    uint8_t *letters;    /* by cell: where the last run ended */
    uint32_t *distances; /* by slot */
    uint8_t *floors;     /* by slot: the least score that a run may use */
    uint16_t *greeds;    /* by slot: what is left of the search's greed */
    uint32_t *sample, sample_room; /* for the words that a message is made from */
} cx_word_runs;

/* Set what you need of the first group, and zero the rest. */
typedef struct cx_word_search {
    bool restarts;        /* until the first fill: much the fastest way to it, but slow to count */
    uint64_t seed;        /* varies a search with restarts */
    int greed;            /* how much such a search favours high scores, from 0 to 1000 */
    int standard;         /* and the score that it goes below only where the grid gives trouble */
    cx_word_order *order; /* NULL: the letter of the tightest cell, learning from conflicts */

    /* If not NULL, a bitset of the only cells to decide. The rest may then have no fill. */
    const uint64_t *focus;

    /* If not NULL, a letter (or CX_GAP) for each cell to try first, so as to stay near a fill. */
    const uint8_t *hints;

    uint64_t nodes; /* choices tried so far */

    /* The search's own. */
    cx_word_solver *solver;
    cx_random random;
    uint32_t root;
    cx_word_phase phase;
    bool on_fill;
    cx_word_runs runs;
} cx_word_search;

/* Opens a scope. Another search may begin and end while this one rests on a fill. */
void cx_words_begin(cx_word_search *search, cx_word_solver *solver);

/*
 * CX_ENOUGH: the solver holds a fill that this search has not given before. CX_EXHAUSTED: there are
 * no more. CX_STOPPED: call again with another budget to go on. Keeps the budget's share up to
 * date.
 */
cx_outcome cx_words_next(cx_word_search *search, cx_budget *budget);

/* Leaves the solver as cx_words_begin found it, but for what it has learned of the hard slots. */
void cx_words_end(cx_word_search *search);

/* Writes each cell's letter, or CX_GAP where there are several, to serve as hints. */
void cx_words_take_hints(const cx_word_solver *solver, uint8_t *hints);

/*
 * The cell that a count would decide next, with its letters; with no letters if the solver holds a
 * fill or a conflict. `focus` may be NULL.
 */
cx_decision cx_words_branch(cx_word_solver *solver, const uint64_t *focus);

#endif
