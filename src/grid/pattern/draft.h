/* A pattern while it is being designed. Every change is also made a half turn away. */
#ifndef CX_GRID_PATTERN_DRAFT_H
#define CX_GRID_PATTERN_DRAFT_H

#include "grid/pattern/pattern.h"

#define CX_DRAFT_SIDE (CX_PATTERN_MAX_SIDE + 1)

/*
 * A set of cells, held twice: lines[CX_ACROSS][row] has a bit for each column, and
 * lines[CX_DOWN][column] one for each row. The lines past the last are empty.
 */
typedef struct cx_pattern_cells {
    uint32_t lines[2][CX_DRAFT_SIDE];
} cx_pattern_cells;

typedef struct cx_pattern_draft {
    const cx_pattern_spec *spec;
    cx_pattern_cells open;
    cx_pattern_cells kept_open, kept_closed; /* the themes, and the blocks at their ends */
    cx_char letters[CX_DRAFT_SIDE][CX_DRAFT_SIDE];
} cx_pattern_draft;

static inline int cx_line_count(const cx_pattern_spec *spec, cx_direction direction)
{
    return direction == CX_ACROSS ? spec->height : spec->width;
}

static inline int cx_line_length(const cx_pattern_spec *spec, cx_direction direction)
{
    return direction == CX_ACROSS ? spec->width : spec->height;
}

static inline bool cx_set_has(const cx_pattern_cells *set, int row, int column)
{
    return (set->lines[CX_ACROSS][row] >> column) & 1;
}

/* Adds or removes a cell and its opposite. */
void cx_set_put(cx_pattern_cells *set, const cx_pattern_spec *spec, int row, int column,
                bool member);

/* Whether a British lattice has a block here. It is laid out from all four edges inwards. */
bool cx_is_lattice_hole(const cx_pattern_spec *spec, int row, int column);

/* With no themes, and no blocks but those of a lattice. */
void cx_pattern_draft_start(cx_pattern_draft *draft, const cx_pattern_spec *spec);

/*
 * Blocks the cells that cannot be in a legal entry: runs of one or two in the American style, and
 * cells with no neighbour in the British. False if that takes a cell of a theme.
 */
bool cx_pattern_draft_tidy(cx_pattern_draft *draft);

int cx_pattern_draft_open_count(const cx_pattern_draft *draft);

/* Whether some open cell cannot be reached from the first. */
bool cx_pattern_draft_is_cut(const cx_pattern_draft *draft);

/* Places the themes, pair by pair. False if it found no room for them. */
bool cx_pattern_draft_place_themes(cx_pattern_draft *draft, cx_random *random);

/* ---- Its cost ---- */

/* Remembers the cost of each line, so that a small change is quick to evaluate. */
typedef struct cx_evaluator cx_evaluator;

typedef struct cx_pattern_cost {
    int cost;
    int faults; /* breaches of the style's rules, and entries that no word fits */
} cx_pattern_cost;

/* Returns NULL when memory runs out. */
cx_evaluator *cx_evaluator_new(const cx_pattern_draft *draft, cx_arena *arena);

/* Evaluates the draft as it is now, which must be tidy. Leaves out whether it is connected. */
cx_pattern_cost cx_evaluate_pattern(cx_evaluator *evaluator);

#endif
