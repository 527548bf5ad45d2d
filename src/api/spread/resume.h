/* Checkpoints of the verbs that answer a list of puzzles: between puzzles, and within a search. */
#ifndef CX_API_SPREAD_RESUME_H
#define CX_API_SPREAD_RESUME_H

#include "api/each.h"
#include "base/hash_set.h"

/* The bookmark after the first `count` records of a batch that starts at `start`. */
cx_bookmark cx_bookmark_after(cx_bookmark start, cx_worker *worker, size_t count);

/* Reads past the puzzles that an earlier run answered, and checks that they are the same. */
bool cx_skip_answered(cx_reader *reader, cx_worker *worker, cx_bookmark *reached);

/* Notes that a chunk has been written, and saves if it is time to or if the job was stopped. */
void cx_save_after_chunk(cruxel_job *job, const cx_chunk *chunk);

/* Whether a search for this goal is saved as it goes. */
bool cx_is_saved_within(const cruxel_job *job, const cx_goal *goal);

/* How many of the item's solutions an earlier run found. */
uint64_t cx_found_earlier(cx_item item);

/* As cx_solve_spread, but goes on from the checkpoint, and saves a long search as it goes. */
void cx_search_saving(cx_item item, const cx_goal *goal, cx_search *search);

/* Ends a job whose first puzzle did not take up the checkpoint's search, which would be lost. */
void cx_guard_unfinished_search(cx_worker *worker);

/* How far `generate` has got. */
typedef struct cx_rounds {
    const cx_kind *kind;
    uint64_t seed;
    uint64_t done;
    uint64_t barren;  /* how many of the last rounds brought nothing new */
    cx_hash_set seen; /* the puzzles that have been written */
} cx_rounds;

void cx_save_rounds(cruxel_job *job, const cx_rounds *rounds);

/* Takes all but the kind from the job's checkpoint. A seed that the user gave must agree. */
bool cx_resume_rounds(const cruxel_job *job, cx_rounds *rounds, cx_error *error);

#endif
