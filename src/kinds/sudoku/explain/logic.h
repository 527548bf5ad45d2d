/*
 * Solving as a person would. Each technique has a finder, which drafts deductions and offers them;
 * the ladder calls the finders from the simplest up, and takes the simplest deduction on offer.
 */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_LOGIC_H
#define CX_KINDS_SUDOKU_EXPLAIN_LOGIC_H

#include "base/budget.h"
#include "kinds/sudoku/explain/pencil.h"
#include "kinds/sudoku/explain/techniques.h"

enum {
    CX_MOST_PREMISES = 48,
    CX_MOST_REMOVALS = 96, /* any more are left for a later step */
};

typedef struct cx_logic cx_logic;
typedef struct cx_teller cx_teller;

/* That a group has no options but these. */
typedef struct cx_premise {
    int group;
    uint64_t options;
    uint64_t lead; /* in a link of a chain, those that the argument rules out */
} cx_premise;

typedef struct cx_removal {
    int cell;
    uint64_t values;
} cx_removal;

typedef enum cx_role {
    CX_INFERENCE,
    CX_SUPPOSITION,
    CX_CONTRADICTION,
} cx_role;

/* Gives the clause of a step's sentence that says why. See words.h. */
typedef const char *cx_tell(cx_teller *teller);

typedef struct cx_deduction {
    cx_role role;
    cx_technique technique;
    int rating;
    cx_tell *tell;
    int details[3]; /* for `tell` */

    cx_premise *premises;
    int premise_count;
    bool rests_on_all; /* on every candidate of the grid, beside the premises */

    cx_candidate sets; /* its cell is -1 if there is none */
    cx_removal *removals;
    int removal_count;

    /* Optional. Logs the steps that lead up to this one, once it has been chosen. */
    void (*prove)(cx_logic *logic, const struct cx_deduction *deduction);
    int proof_length; /* how many steps just before it in the log are its proof */
    int depth;
    bool needed; /* used while a proof is trimmed */
} cx_deduction;

typedef struct cx_deduction_draft {
    cx_deduction deduction;
    cx_premise premises[CX_MOST_PREMISES];
    cx_removal removals[CX_MOST_REMOVALS];
} cx_deduction_draft;

/* It points into itself, so it must stay where it was started. */
struct cx_logic {
    cx_pencil pencil;
    const uint8_t *solution; /* the only one, or NULL if there may be several */
    uint64_t techniques;     /* those that hold */
    struct cx_sums *sums;    /* NULL without cages */
    cx_arena *scratch;

    /* For each value, its holders when two links on it last gave nothing; and likewise for more. */
    uint64_t *barren;

    cx_deduction_draft drafts[2];
    cx_deduction_draft *draft, *best;
    int bar;    /* the rating of `best`, which a draft must be under; or CX_NO_BAR */
    int cursor; /* the cell at which the costly finders take up their round of the grid */

    bool logging;    /* steps under a supposition are logged in any case */
    cx_buffer log;   /* of cx_deduction */
    cx_arena notes;  /* the premises and removals of the log */
    int depth;       /* of suppositions */
    int supposed_at; /* where the outermost of them stands in the log */

    /* Effort is counted apart from the budget, so that a time limit never changes a step. */
    cx_budget *budget;
    uint64_t work, step_began, tires_at;
    bool failed; /* memory ran out */
};

enum {
    CX_NO_BAR = CX_TOP_RATING + 1
};

/* `filled` must lead to a solution. Call cx_logic_end even if this fails for lack of memory. */
bool cx_logic_start(cx_logic *logic, const cx_sudoku *sudoku, const uint8_t *filled,
                    const uint8_t *solution, cx_budget *budget, cx_arena *scratch);
void cx_logic_end(cx_logic *logic);

static inline bool cx_logic_halted(const cx_logic *logic)
{
    return logic->failed || logic->budget->stopped;
}

/* Returns whether a costly finder may go on. */
static inline bool cx_logic_spend(cx_logic *logic, int work)
{
    logic->work += (uint64_t)work;
    return cx_budget_spend(logic->budget, (uint64_t)work) && logic->work < logic->tires_at &&
           !logic->failed;
}

/* Whether there is a step in hand, and enough has been spent on looking for a simpler one. */
bool cx_logic_content(const cx_logic *logic);

/* Passes on the result of an allocation, and notes if it failed. */
static inline bool cx_logic_has(cx_logic *logic, const void *memory)
{
    logic->failed |= !memory;
    return memory != NULL;
}

/* ---- Drafting a deduction ---- */

/* Begins a draft at the technique's least rating. */
cx_deduction *cx_logic_draft(cx_logic *logic, cx_technique technique, cx_tell *tell);

/* Adds a group as it stands to the draft's premises. */
cx_premise *cx_logic_rest_on(cx_logic *logic, int group);

/* These add to the draft those of the candidates that are still there. */
void cx_logic_rule_out(cx_logic *logic, int cell, uint64_t values);
void cx_logic_rule_out_cells(cx_logic *logic, const cx_cells *cells, int value);

/* Keeps the draft if it achieves something and is under the bar. Returns whether it did. */
bool cx_logic_offer(cx_logic *logic);

/* Logs a deduction and carries it out. */
void cx_logic_apply(cx_logic *logic, const cx_deduction *deduction);

/* What the scale adds for a chain or a proof that names this many candidates. */
int cx_length_rating(int candidates);

/* ---- The log ---- */

static inline int cx_log_length(const cx_logic *logic)
{
    return (int)CX_BUFFER_COUNT(&logic->log, cx_deduction);
}

static inline cx_deduction *cx_log_at(const cx_logic *logic, int index)
{
    return &CX_BUFFER_ITEMS(&logic->log, cx_deduction)[index];
}

static inline void cx_log_cut(cx_logic *logic, int length)
{
    logic->log.size = (size_t)length * sizeof(cx_deduction);
}

/*
 * Marks the steps from `start` on that the last one rests on, and returns how many candidates they
 * name. The grid must be as the last step left it.
 */
int cx_log_trace(cx_logic *logic, int start);

/* Drops the steps from `start` on that cx_log_trace did not mark. */
void cx_log_trim(cx_logic *logic, int start);

#endif
