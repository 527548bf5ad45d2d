/*
 * A board's constraints, lowered to the few primitives that solvers and explainers know: houses,
 * smaller groups of cells that all differ, sums, and relations between neighbours.
 */
#ifndef CX_DIGITS_MODEL_H
#define CX_DIGITS_MODEL_H

#include "digits/constraint.h"
#include "digits/primitives/primitive.h"

/* As many cells as there are values, in reading order, which hold every value once. */
typedef struct cx_house {
    const cx_constraint_type *type; /* its noun is "row", "box", "window" and so on */
    int number;                     /* from 1, among those of its type */
    uint16_t cells[CX_BOARD_MAX_SIZE];
} cx_house;

/* Its lists follow the constraints' order, so a sudoku's rows, columns and boxes come first. */
struct cx_model {
    const cx_board *board;
    cx_house *houses;
    cx_primitive *primitives;
    int house_count, primitive_count;

    /* While it is being built. */
    cx_arena *arena;
    const cx_constraint *source;
};

/* Returns false when memory runs out. */
bool cx_model_build(cx_model *model, const cx_board *board, cx_arena *arena);

/* ---- For a type's `lower`. The cells must last as long as the model. ---- */

void cx_model_all_different(cx_model *model, const uint16_t *cells, int count);

/* At most CX_BOARD_MAX_SIZE cells, whose values may repeat unless something else forbids it. */
void cx_model_sum(cx_model *model, const uint16_t *cells, int count, int total);

/*
 * Each cell and the next have values, counted from 1, for which `holds` is true. The type's
 * `phrase` says so in a step of `explain`, before the line's ends: "Values rise along the
 * thermometer".
 */
void cx_model_relation(cx_model *model, const uint16_t *cells, int count,
                       bool (*holds)(const cx_constraint *constraint, int value, int next));

/* ---- Peers ---- */

/* For each cell, the set of other cells that must differ from it. */
typedef struct cx_peers {
    size_t words; /* in each set */
    uint64_t *sets;
} cx_peers;

/* Returns false when memory runs out. */
bool cx_model_peers(const cx_model *model, cx_arena *arena, cx_peers *peers);

/* A bitset of cells, as in base/bits.h. */
static inline const uint64_t *cx_peers_of(const cx_peers *peers, int cell)
{
    return peers->sets + (size_t)cell * peers->words;
}

/* The values that a cell's peers hold. `values` has a byte for each cell, and 0 for a blank. */
uint64_t cx_values_seen(const cx_peers *peers, const uint8_t *values, int cell);

static inline bool cx_are_peers(const cx_peers *peers, int cell, int other)
{
    return cx_bitset_has(cx_peers_of(peers, cell), (size_t)other);
}

#endif
