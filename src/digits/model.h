/*
 * A board's constraints, lowered to the few primitives that solvers and explainers know: houses,
 * smaller groups of cells that all differ, sums, relations between neighbours, tables, counts of
 * values and automata.
 */
#ifndef CX_DIGITS_MODEL_H
#define CX_DIGITS_MODEL_H

#include "digits/constraint.h"
#include "digits/primitives/automaton.h"

/* As many cells as there are values, in reading order, which hold every value once. */
typedef struct cx_house {
    const cx_constraint_type *type; /* its noun is "row", "box", "window" and so on */
    int number;                     /* from 1, among those of its type */
    uint16_t cells[CX_BOARD_MAX_SIZE];
} cx_house;

typedef bool cx_relation_fn(const cx_model *model, int value, int next);

/* Its lists follow the constraints' order, so a sudoku's rows, columns and boxes come first. */
struct cx_model {
    const cx_board *board;
    cx_house *houses;
    cx_primitive *primitives;
    int house_count, primitive_count;

    /* While it is being built. */
    cx_arena *arena;
    const cx_constraint *source;
    cx_relation_fn *last_relation; /* of this source, so that its pairs can share one table */
    const uint64_t *last_followers;
};

/*
 * Keeps the tables of relations and the automata from one model to the next, for one thread and one
 * size. It suits clues that lower to the same wherever they lie, as all that a generator places do.
 */
typedef struct cx_lowering_cache {
    cx_arena arena;
    struct cx_lowered {
        const cx_constraint_type *type;
        int number, cell_count;
        const void *result;
    } slots[512];
} cx_lowering_cache;

/* Returns false when memory runs out. */
bool cx_model_build(cx_model *model, const cx_board *board, cx_arena *arena);

/* The entries of the tables and automata that a clue lowers to; or -1 when memory runs out. */
int64_t cx_lowered_size(const cx_constraint *clue, const cx_board *board);

/*
 * ---- For a type's `lower` ----
 *
 * Values count from 1, and arrays are copied. A callback finds the board and its own constraint in
 * `model->board` and `model->source`. Unless it says otherwise, each takes at most
 * CX_PRIMITIVE_MAX_CELLS cells, and none twice.
 */

/* Takes any number of cells. */
void cx_model_all_different(cx_model *model, const uint16_t *cells, int count);

/* The cell has one of a set of values. */
void cx_model_restrict(cx_model *model, int cell, uint64_t values);

/* Values may repeat, unless something else forbids it. A cell that is listed twice counts twice. */
void cx_model_sum(cx_model *model, const uint16_t *cells, int count, int total);

/* Likewise, with each value times its weight. An arrow is -1, 1, 1 and so on, with a total of 0. */
void cx_model_weighted_sum(cx_model *model, const uint16_t *cells, const int *weights, int count,
                           int total);

/*
 * Each cell and the next have values for which `holds` is true. The line may be of any length, and
 * may come back to a cell.
 */
void cx_model_relation(cx_model *model, const uint16_t *cells, int count, cx_relation_fn *holds);

/* Likewise, from a table: for each value, the set of those that may come next. */
void cx_model_followers(cx_model *model, const uint16_t *cells, int count,
                        const uint64_t *followers);

/* Some row fits. A row is `count` sets of values, and fits if each cell has a value of its set. */
void cx_model_table(cx_model *model, const uint16_t *cells, int count, const uint64_t *rows,
                    int row_count);

/* `uses` has a word for each value, whose bit k lets it stand in k cells. Bit 63 is 63 or more. */
void cx_model_cardinality(cx_model *model, const uint16_t *cells, int count, const uint64_t *uses);

/* The machine accepts the cells' values. A type's `validate` must refuse one that is too large. */
void cx_model_automaton(cx_model *model, const uint16_t *cells, int count,
                        const cx_machine *machine);

/* The first `half` cells hold the same values as the next `half`. Only the lanes make use of it. */
void cx_model_same_values(cx_model *model, const uint16_t *cells, int half);

/* ---- Houses ---- */

/* Where the houses of that one's type end. */
int cx_end_of_house_type(const cx_model *model, int house);

/* Whether the houses from `first` up to `end` have each cell once. */
bool cx_houses_tile(const cx_model *model, int first, int end);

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

/* Whether each two of the cells are peers. */
bool cx_all_peers(const cx_peers *peers, const uint16_t *cells, int count);

#endif
