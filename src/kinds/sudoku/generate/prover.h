/*
 * Quick proofs about the puzzles that a set of hints can make. A hint is a given, by the number of
 * its cell, or an offered clue, numbered on from there. The clues are lowered once, and each
 * question only switches some of them on, so it costs far less than setting up a solver.
 */
#ifndef CX_KINDS_SUDOKU_GENERATE_PROVER_H
#define CX_KINDS_SUDOKU_GENERATE_PROVER_H

#include "base/budget.h"
#include "digits/model.h"
#include "digits/placer.h"

/* How far propagation goes. The first two are close to what the levels of those names allow. */
typedef enum cx_reach {
    CX_REACH_EASY,   /* it writes in no naked singles, and clues read only what is written in */
    CX_REACH_MEDIUM, /* a clue with many blank cells still reads only that */
    CX_REACH_FULL,
} cx_reach;

/* Its propagators are the model's houses, and then its primitives. */
typedef struct cx_prover {
    cx_board board; /* with every offered clue */
    cx_model model;
    const uint8_t *solution;
    const uint16_t *images; /* for each hint, the one that goes or stays with it */
    cx_budget *budget;
    cx_arena *arena;
    int cells, hints;

    size_t words;       /* in a set of propagators */
    uint64_t *watchers; /* for each cell, the set that reads it */
    uint64_t *pending;  /* the set that has yet to see a change */
    int *starts;        /* for each offered clue, its first propagator; then the end of the last */
    cx_reach reach;

    /*
     * Unavoidable sets: the hints that some second solution breaks, of which a unique puzzle must
     * have one. Set `learns` to keep them, which pays if there are to be many questions.
     */
    bool learns;
    uint64_t *unavoidable;
    size_t unavoidable_count;
} cx_prover;

/* Here and below, the arena remembers if memory runs out. The prover must stay where it is. */
bool cx_prover_start(cx_prover *prover, const cx_clue_placer *placer, const uint16_t *images,
                     cx_budget *budget, cx_arena *arena);

/* Drops each hint of `order` in turn, with its image, if propagation solves the puzzle without it.
 */
void cx_prover_trim(cx_prover *prover, bool *kept, const uint16_t *order, int count,
                    cx_reach reach);

/* Counts the cells that propagation leaves blank, and marks them in `blanks` unless that is NULL.
 */
int cx_prover_blanks(cx_prover *prover, const bool *kept, cx_reach reach, bool *blanks);

typedef enum cx_proof {
    CX_PROOF_UNIQUE,
    CX_PROOF_MULTIPLE,
    CX_PROOF_UNKNOWN, /* the branches or the memory ran out */
} cx_proof;

/* Seeks a second solution of the hints that are `kept`, which differs at `doubt` unless that is -1.
 */
cx_proof cx_prover_judge(cx_prover *prover, const bool *kept, int doubt, int branches);

#endif
