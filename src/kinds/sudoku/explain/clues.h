/*
 * The clues of a board as the techniques see them: each primitive that has a propagator, and the
 * sums that follow from the totals of whole houses.
 */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_CLUES_H
#define CX_KINDS_SUDOKU_EXPLAIN_CLUES_H

#include "kinds/sudoku/explain/candidates.h"

/* Houses that do not overlap: a run of lines from `first` to `last`, or just those two. */
typedef struct cx_area {
    int first, last;
    bool is_run;
} cx_area;

/* The clues are listed in this order. */
typedef enum cx_clue_sort {
    CX_CAGES,     /* sums of cells that must differ, which have techniques of their own */
    CX_LEFTOVERS, /* innies and outies: see digits/leftovers.h */
    CX_OTHER_CLUES,
    CX_STRETCHES, /* each three cells in a row of a longer relation, which are simpler to weigh */
    CX_CLUE_SORTS
} cx_clue_sort;

/* How closely a clue is looked at. */
typedef enum cx_reading {
    CX_FROM_ONE_WRITTEN,  /* the clue by itself, or with one value that has been written in */
    CX_FROM_WRITTEN,      /* all those values together */
    CX_FROM_CANDIDATES,   /* as far as its propagator goes */
    CX_FROM_COMBINATIONS, /* trying each way to fill it, in which cells that see each other differ
                           */
    CX_READINGS,
    CX_WITH_SURROUNDINGS = CX_READINGS /* so its key does not tell whether it is spent */
} cx_reading;

/* A key is a hash of what a clue's cells hold. Two that collide can only hide a step. */
typedef struct cx_sudoku_clue {
    uint64_t key, written_key;
    uint64_t fruitless_at[CX_READINGS]; /* the key at which each reading last gave nothing */
    int empty_count;

    cx_primitive rule;
    const uint64_t *sees; /* for each cell, the others that it sees; NULL if that is no help */
    bool all_differ;
    bool differs_by_rule; /* its own rule says so, or it is a whole house */
    bool goes_by_bounds;  /* as a sum or a thermometer does */
    int cost;             /* the work of one call of its propagator */

    cx_area area; /* of a leftover */
    bool is_outside;

    /* Answers that are kept for as long as their keys last. */
    uint64_t required, required_at;
    struct {
        uint64_t *values, at; /* what the written values leave to each cell */
    } allowed[CX_FROM_WRITTEN + 1];
} cx_sudoku_clue;

typedef struct cx_clues {
    cx_sudoku_clue *items;
    int count, starts[CX_CLUE_SORTS + 1];
    bool sums_are_cages;

    int *watch_starts; /* for each cell, where `watchers` lists the clues that it is in */
    cx_sudoku_clue **watchers;
    uint64_t *options; /* of the grid that the keys are of */
    uint8_t *filled;

    /* Suppositions meet the same keys again and again, so this hash table has the fruitless. */
    uint32_t *fruitless;
    bool has_fruitless;
    uint64_t *queue; /* room for a word for each clue */
} cx_clues;

/* `clues` begins empty. Returns false when memory runs out. */
bool cx_clues_gather(cx_clues *clues, const cx_pencil *pencil, cx_arena *arena);

/* Makes room to follow the grid, once the clues are listed. Likewise. */
bool cx_clues_watch(cx_clues *clues, const cx_pencil *pencil, cx_arena *arena);

/* Brings the keys and the counts of empty cells up to date. */
void cx_clues_refresh(cx_clues *clues, const cx_pencil *pencil);

/* Whether trying combinations is known to give nothing, on the clue as it stands. */
bool cx_clues_recall_fruitless(const cx_clues *clues, const cx_sudoku_clue *clue);
void cx_clues_note_fruitless(cx_clues *clues, const cx_sudoku_clue *clue);

static inline int cx_clues_of_sort(const cx_clues *clues, cx_clue_sort sort)
{
    return clues->starts[sort + 1] - clues->starts[sort];
}

static inline int cx_area_houses(cx_area area)
{
    return area.is_run ? area.last - area.first + 1 : 2;
}

/* A filled cell's value, or else its candidates. */
static inline uint64_t cx_domain_of(const cx_pencil *pencil, int cell)
{
    return pencil->options[cell] | cx_bit(pencil->filled[cell]) >> 1;
}

/* Gives each of the clue's cells its domain. Returns false if one of them is empty. */
static inline bool cx_clue_read(const cx_sudoku_clue *clue, const cx_pencil *pencil,
                                uint64_t *domains)
{
    bool is_open = true;
    for (int i = 0; i < clue->rule.count; i++)
        is_open &= (domains[i] = cx_domain_of(pencil, clue->rule.cells[i])) != 0;
    return is_open;
}

#endif
