/*
 * What the verbs answer about a puzzle. A result lives in the context's arena, and may point into
 * the puzzle. Places are named as users name them: "r1c1", "M", "17A".
 */
#ifndef CX_KINDS_RESULTS_H
#define CX_KINDS_RESULTS_H

#include "deduce/step.h"
#include "kinds/facts.h"

/* Of an attempt. */
typedef struct cx_judgement {
    cruxel_status status; /* correct, wrong or incomplete */
    const char *reason;   /* NULL if it is correct */
    const char **places;  /* those at fault, or still blank; a detail */
    size_t place_count;
    const cx_diagram *diagram; /* of the faults, or NULL */
} cx_judgement;

typedef struct cx_rating {
    cruxel_status status; /* ok, or why there is no rating: none, multiple or timeout */
    const char *reason;
    int tenths;
    cx_level level;
    const char *hardest; /* the hardest technique needed, or NULL */
} cx_rating;

typedef struct cx_explanation {
    cruxel_status status; /* ok, none, multiple, timeout, or wrong for an attempt */
    const char *reason;
    const cx_diagram *diagram; /* to look at before the steps, or NULL */
    cx_step *steps;
    size_t step_count;
    cx_facts *facts; /* what follows the steps */
} cx_explanation;

typedef struct cx_true_candidates {
    cruxel_candidates found;
    cx_facts *facts;
    uint64_t nodes;
} cx_true_candidates;

/*
 * Each of these adds a copy, texts and all, but leaves out details that are not wanted. When memory
 * runs out, they return false and the context's arena has failed.
 */
bool cx_add_place(cx_judgement *judgement, const char *place, cx_context *context);
bool cx_add_step(cx_explanation *explanation, const cx_step *step, cx_context *context);

#endif
