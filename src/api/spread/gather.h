/* Reads the JSON results of a search's parts, and adds up what the finished ones found. */
#ifndef CX_API_SPREAD_GATHER_H
#define CX_API_SPREAD_GATHER_H

#include "api/spread/part.h"
#include "api/workers.h"

/* What was asked of the parts. One with no solution answers the last two alike. */
typedef enum cx_question {
    CX_ASKED_COUNT = 1 << 0,
    CX_ASKED_ONE = 1 << 1,
    CX_ASKED_ALL = 1 << 2,
} cx_question;

typedef struct cx_finished_part {
    cx_path path;
    const char *source_name;
    uint64_t line;
} cx_finished_part;

typedef struct cx_gathering {
    cx_worker *worker;
    /* Is shown each solution of a listing as it is read, and may change it. */
    void (*list)(cx_worker *worker, json_t *result, uint64_t number);

    unsigned questions; /* those that every result so far may answer; 0 before the first */
    cx_finished_part *finished;
    size_t finished_count;
    uint64_t solutions;      /* a part that has several counts as two, unless it counted them */
    bool unproved;           /* a part found a solution and sought no second */
    json_t *first_solution;  /* the result that has it, if one was asked for; release it */
    const cx_puzzle *puzzle; /* NULL if no result was read */
    bool puzzle_is_filled;

    uint64_t listing, listed; /* the part whose solutions are being read, and how many have been */
} cx_gathering;

/* Reads all the job's inputs. On an error, fills in that of the worker's context. */
bool cx_gather(cx_gathering *gathering);

/*
 * Sorts the parts, and sets `missing` to a sentence if any are, or else to NULL. Fails if two
 * overlap, or come from different cuts.
 */
bool cx_check_cover(cx_finished_part *parts, size_t count, const char **missing,
                    cx_context *context);

#endif
