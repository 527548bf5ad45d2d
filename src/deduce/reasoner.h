/*
 * Solving as a person would, for any kind of puzzle: take the simplest deduction that there is, and
 * rate the puzzle by the hardest. A kind supplies a cx_method. Its own reasoner starts with a
 * cx_reasoner, and its own steps with a cx_deduction, so its functions cast what they are given.
 */
#ifndef CX_DEDUCE_REASONER_H
#define CX_DEDUCE_REASONER_H

#include "base/budget.h"
#include "base/buffer.h"
#include "deduce/step.h"
#include "options/options.h"

/* Ratings are in tenths. */
enum {
    CX_TOP_RATING = 120,
    CX_NO_BAR,
};

typedef struct cx_reasoner cx_reasoner;
typedef struct cx_cases cx_cases;

/* A technique is known by its index in its kind's table. In a set, bit n stands for technique n. */
typedef struct cx_technique {
    const char *name;   /* in lower case: "x-wing" */
    int least, most;    /* the ratings that a step of it can have */
    const char *family; /* optional: "fish" */
} cx_technique;

typedef enum cx_role {
    CX_INFERENCE,
    CX_SUPPOSITION,
    CX_CONTRADICTION,
} cx_role;

typedef struct cx_deduction {
    cx_role role;
    int technique, rating;
    int depth;        /* in the log: how many suppositions it rests on */
    int proof_length; /* how many steps just before it in the log are its proof */
    bool needed;      /* see cx_log_trim */

    /* Optional. Logs the steps that lead up to this one, once it has been chosen. */
    void (*prove)(cx_reasoner *reasoner, const struct cx_deduction *step);
} cx_deduction;

typedef struct cx_strategy cx_strategy;

/* Offers the steps that it finds. It may take it that the simpler finders have found nothing. */
typedef void cx_finder(cx_reasoner *reasoner, const cx_strategy *strategy);

/* One way to look for steps. */
struct cx_strategy {
    int technique; /* the simplest that it can find */
    cx_finder *find;
    int size;    /* for a finder that serves several: the number of cells, lines or links */
    bool costly; /* it is skipped once the reasoner is tired or content; its scratch is freed */
    int least;   /* its lowest rating, if that is not the technique's */
};

typedef struct cx_method {
    const cx_technique *techniques;
    const cx_strategy *strategies; /* simplest first */
    size_t strategy_count;
    int ceilings[CX_LEVEL_EXTREME + 1]; /* the highest rating of each level */
    const cx_cases *cases;              /* optional, for a kind without `keep`: see cases.h */

    bool (*is_solved)(const cx_reasoner *reasoner);
    void (*apply)(cx_reasoner *reasoner, const cx_deduction *step);

    /* Adds the sentence, and the details if they are wanted, in the scratch arena. */
    void (*describe)(cx_reasoner *reasoner, const cx_deduction *step, cx_step *told);

    /*
     * Optional. Without it, each step is described and written just before it is applied. With it,
     * steps of this size wait in the log, where proofs can be trimmed, until cx_write_log. It moves
     * what a step points to into the reasoner's notes.
     */
    void (*keep)(cx_reasoner *reasoner, cx_deduction *step);
    size_t step_size;
} cx_method;

typedef enum cx_purpose {
    CX_FOR_RATING,
    CX_FOR_HINT, /* the steps up to the first that gives something to write down */
    CX_FOR_EXPLANATION,
} cx_purpose;

typedef struct cx_grade {
    int tenths; /* 0 if no step was needed */
    int hardest;
    uint32_t place; /* of the hardest step, if the kind notes it, so that a generator can ease it */
    uint64_t used;  /* the set of techniques, leaving out those within proofs */
} cx_grade;

struct cx_reasoner {
    const cx_method *method;
    cx_purpose purpose;
    cx_budget *budget;
    cx_arena *scratch;

    /* Is given each step that is written, unless it is for a rating. False: memory ran out. */
    bool (*listen)(void *listener, const cx_step *step);
    void *listener;
    bool wants_details;

    /* The kind may set these. */
    uint64_t techniques; /* those that hold for the puzzle */
    void *state;         /* all that steps change, which a trial saves and restores */
    size_t state_size;
    bool has_hint; /* a step outside any supposition has given something to write down */
    bool failed;   /* memory ran out */

    bool has_chosen; /* it has taken one of several values that all lead to a solution */

    cx_deduction *best; /* the step in hand, unless the bar is CX_NO_BAR */
    int bar;            /* no strategy that is rated this high can better it */
    int ceiling;        /* no step above it is taken */
    cx_grade grade;
    int step_count, case_count;

    cx_buffer log;
    int log_length;
    cx_arena notes;
    int depth;       /* of suppositions */
    int supposed_at; /* where the outermost of them stands in the log */

    /* Effort is counted apart from the budget, so that a time limit never changes a step. */
    uint64_t work, step_began, tires_at;
    cx_arena_mark start;
};

/* Ending gives back all that has been taken from `scratch` since the start. */
cx_reasoner cx_reasoner_start(const cx_method *method, cx_purpose purpose, cx_budget *budget,
                              cx_arena *scratch);
void cx_reasoner_end(cx_reasoner *reasoner);

typedef enum cx_progress {
    CX_MOVING,
    CX_SOLVED,  /* or, for a rating, it can rise no further */
    CX_HINTED,  /* only for a hint */
    CX_REFUTED, /* it has met a contradiction */
    CX_STUCK,   /* no step under the ceiling is left, or it has halted */
} cx_progress;

/* Takes steps for as long as it can and the purpose needs, and grades them. */
cx_progress cx_deduce(cx_reasoner *reasoner);

/* Takes the simplest step of these techniques. Returns it, to be read before the next; or NULL. */
const cx_deduction *cx_take_step(cx_reasoner *reasoner, uint64_t techniques, int ceiling);

/*
 * Grades a puzzle that has one solution. Ends as CX_EXHAUSTED, or as CX_ENOUGH as soon as it proves
 * to be above the ceiling. Grade and work are the same on every machine, and a grade does not
 * depend on the ceiling.
 */
cx_outcome cx_reasoner_grade(cx_reasoner *reasoner, int ceiling, cx_grade *grade);

/* Counts a step towards the grade. Returns CX_MOVING unless that ends the reasoning. */
cx_progress cx_raise_grade(cx_reasoner *reasoner, int technique, int rating);

cx_level cx_level_of(const cx_method *method, int tenths);

/* ---- For finders ---- */

/* Takes the step in hand if it is under the bar. It must stay as it is until one betters it. */
static inline bool cx_offer(cx_reasoner *reasoner, cx_deduction *step)
{
    if (step->rating >= reasoner->bar)
        return false;
    reasoner->best = step;
    reasoner->bar = step->rating;
    return true;
}

static inline bool cx_halted(const cx_reasoner *reasoner)
{
    return reasoner->failed || reasoner->budget->stopped;
}

/* Returns whether a costly finder may go on. */
static inline bool cx_spend(cx_reasoner *reasoner, int work)
{
    reasoner->work += (uint64_t)work;
    return cx_budget_spend(reasoner->budget, (uint64_t)work) &&
           reasoner->work < reasoner->tires_at && !reasoner->failed;
}

/* Whether there is a step in hand, and enough has been spent on looking for a simpler one. */
bool cx_is_content(const cx_reasoner *reasoner);

/* Passes on the result of an allocation, and notes if it failed. */
static inline bool cx_allocated(cx_reasoner *reasoner, const void *memory)
{
    reasoner->failed |= !memory;
    return memory != NULL;
}

/* ---- The log ---- */

/* A rating logs only the steps under a supposition, as it goes by the length of their proof. */
static inline bool cx_is_logging(const cx_reasoner *reasoner)
{
    return reasoner->purpose != CX_FOR_RATING || reasoner->depth > 0;
}

/* Logs or writes a step, and carries it out. */
void cx_apply(cx_reasoner *reasoner, const cx_deduction *step);

static inline cx_deduction *cx_log_at(const cx_reasoner *reasoner, int index)
{
    return (void *)(reasoner->log.data + (size_t)index * reasoner->method->step_size);
}

/* Drops the steps from `start` on that are not marked as needed. */
void cx_log_trim(cx_reasoner *reasoner, int start);

void cx_write_log(cx_reasoner *reasoner);

/* Writes a step that is already in words, such as a statement of the rules. */
void cx_write_step(cx_reasoner *reasoner, const cx_step *step);

#endif
