/*
 * One crossword under one request's options, ready to be searched. A fill is a solution as in
 * model.h. Everything here lives in the context's scratch arena, and only the thread that opened a
 * job may allocate there.
 */
#ifndef CX_KINDS_CROSSWORD_SOLVE_JOB_H
#define CX_KINDS_CROSSWORD_SOLVE_JOB_H

#include "kinds/crossword/model/model.h"
#include "search/words/fill/grid_problem.h"

typedef struct cx_fill_job {
    cx_context *context;
    cx_arena_mark mark;
    const cx_crossword *crossword;
    const cx_grid *grid;
    size_t size; /* of the grid, in cells */
    cx_fill_terms terms;
    cx_budget budget;
    uint64_t nodes;

    cx_char *start;          /* the letters that are given, once --refill has cleared its own */
    const bool *region;      /* by cell: what --region names, or NULL for everything */
    cx_grid_problem problem; /* of `start`, from cx_fill_job_pose */
} cx_fill_job;

/* These two return false on an error, or for want of memory. Close the job either way. */
bool cx_fill_job_open(cx_fill_job *job, const cx_puzzle *puzzle, cx_context *context);
bool cx_fill_job_pose(cx_fill_job *job);
void cx_fill_job_close(cx_fill_job *job);

static inline cx_word_solver *cx_fill_solver(const cx_fill_job *job, cx_arena *arena)
{
    return cx_words_new(&job->problem.words, job->context->cpu, arena);
}

/* Whether a cell lies in one of some slots, such as the locked ones. */
bool cx_fill_lies_in(const cx_fill_job *job, int cell, const bool *slots);

/*
 * Whether improving may change a cell: it is empty, or it is part of an entry of a saved fill and
 * not locked. A grid counts as a saved fill if it is complete or locks anything. A rebus stays.
 */
bool *cx_fill_loose_cells(const cx_fill_job *job);

/* Whether the region holds all of a slot but its given letters. */
bool cx_fill_slot_is_wanted(const cx_fill_job *job, int slot);

/* Empties the cells of a fill that lie outside the region, but for the given ones. */
void cx_fill_trim_to_region(const cx_fill_job *job, cx_char *fill);

/* A fill's letters as hints for a search of the job's problem. NULL if memory runs out. */
uint8_t *cx_fill_hints(const cx_fill_job *job, const cx_char *fill);

static inline cx_listed_word cx_fill_word_at(const cx_fill_job *job, const cx_char *fill, int slot)
{
    return cx_look_up_entry(job->terms.lexicon, job->grid, fill, slot);
}

/* The problem's slot with the fewest words. */
uint32_t cx_fill_tightest_slot(const cx_fill_job *job, const cx_word_solver *solver);

/* A slot with its given letters, for a sentence: "17-Across (Q?ZK?)". It lasts as the job does. */
const char *cx_fill_slot_label(const cx_fill_job *job, int slot);

/* ---- Breaking the symmetry of a grid that is its own transpose ---- */

bool cx_fill_is_mirrored(const cx_fill_job *job);

/* Does nothing unless the job is mirrored. `arena` is the solver's. */
void cx_fill_break_symmetry(const cx_fill_job *job, cx_position position, cx_word_solver *solver,
                            cx_arena *arena);

/* Transposes a fill, and returns whether that has changed it. */
bool cx_fill_transpose(const cx_fill_job *job, cx_char *fill);

/* ---- Why there is no fill: a constant, or in the context's arena ---- */

/* A reason that lies in one slot or two, which it gives in `slots`; or NULL if there is none. */
const char *cx_fill_plain_reason(const cx_fill_job *job, int slots[2]);

/* The best that can be said without a search, once one has shown that there is no fill. */
const char *cx_fill_reason(const cx_fill_job *job);

/* What the user might do about it: "try a lower --min-score, or move a block". */
const char *cx_fill_advice(const cx_fill_job *job);

#endif
