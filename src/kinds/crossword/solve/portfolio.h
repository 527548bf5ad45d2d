/* Finding one fill: by a portfolio of differently seeded searches, one on each thread. */
#ifndef CX_KINDS_CROSSWORD_SOLVE_PORTFOLIO_H
#define CX_KINDS_CROSSWORD_SOLVE_PORTFOLIO_H

#include "kinds/crossword/solve/job.h"

/*
 * For --alternatives. A fill must have `new_words` words that an earlier one has nowhere, so that
 * moving or transposing words does not count, and differ from it in two cells at least.
 */
typedef struct cx_diversity {
    const cx_fill_job *job;
    uint32_t new_words;
    bool moves_every_word; /* no slot with a wide choice keeps one, or whole corners would stay */

    uint32_t *slots; /* those of the job's problem that are compared: the ones in its region */
    uint32_t slot_count;
    struct cx_earlier_fill *earlier;
} cx_diversity;

/* It starts with both requirements, and half of the words new. False if memory runs out. */
bool cx_diversity_init(cx_diversity *diversity, const cx_fill_job *job);
bool cx_diversity_remember(cx_diversity *diversity, const cx_char *fill);

bool cx_diversity_can_relax(const cx_diversity *diversity);
void cx_diversity_relax(cx_diversity *diversity);

/* Holds a new solver of the job's problem to it. Threads may share it. */
void cx_diversity_impose(cx_diversity *diversity, cx_word_solver *solver);

/* Whether a fill that was found by other means satisfies it. */
bool cx_diversity_accepts(const void *state, const cx_char *fill);

/*
 * CX_ENOUGH with the fill, CX_EXHAUSTED if there is none, or CX_STOPPED when the job's budget or a
 * search's `max_work` runs out. The search that needs the least work wins, not the first to finish,
 * so the same seed on as many threads gives the same fill. `diversity` may be NULL.
 */
cx_outcome cx_fill_by_portfolio(cx_fill_job *job, cx_diversity *diversity, uint64_t seed,
                                uint64_t max_work, cx_char *fill);

/*
 * Changes a fill so that it has each preferred word in turn, where a short search finds a way that
 * keeps the earlier ones. Sets `held` for the cells of those words. Returns false on an error.
 */
bool cx_fill_place_preferred(cx_fill_job *job, cx_diversity *diversity, uint64_t seed,
                             cx_char *fill, bool *held);

#endif
