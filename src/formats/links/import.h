/* Builds a sudoku from another program's description of it. */
#ifndef CX_FORMATS_LINKS_IMPORT_H
#define CX_FORMATS_LINKS_IMPORT_H

#include "digits/notation.h"
#include "kinds/context.h"
#include "kinds/sudoku/model/model.h"

/* Set the first two members, and zero the rest. */
typedef struct cx_import {
    cx_context *context;
    cx_place place; /* of the link, for messages */
    cx_board board;
    uint64_t marks[CX_BOARD_MAX_CELLS]; /* a given is a lone mark */
    cx_labels labels;
    cx_constraint_reader clues;
} cx_import;

#define cx_import_fail(import, ...) cx_fail(&(import)->context->error, (import)->place, __VA_ARGS__)

/* For what is sound, but is more than cruxel knows. */
#define cx_import_refuse(import, ...) \
    cx_fail_as(&(import)->context->error, CRUXEL_CODE_UNSUPPORTED, (import)->place, __VA_ARGS__)

/* Starts with an empty grid and its usual boxes, if it has any. */
bool cx_import_start(cx_import *import, uint64_t size);

/* Adds a value to a set of them for a cell, or refuses one that the board lacks. */
bool cx_import_value(cx_import *import, int cell, int64_t value, uint64_t *values);

/* The number that a clue of this type has if none is written, or 0. */
int cx_usual_number(const cx_constraint_type *type, int size);

/* Leaves out a number that is the usual one. */
bool cx_import_clue(cx_import *import, cx_constraint clue);
bool cx_import_rule(cx_import *import, const cx_constraint_type *rule);

/* A clue outside the grid, whose cells run from `first` to the far edge. */
bool cx_import_ray(cx_import *import, cx_constraint clue, int first, cx_move step);

/* Makes the grid a Latin square. */
bool cx_import_no_boxes(cx_import *import);

/* A label that puts a cell in no region. */
#define CX_NO_REGION (-1)

/*
 * Takes the cells with each label as a region. Regions that fill the grid replace the boxes, unless
 * those are kept; any others become zones. Call it before taking any clue.
 */
bool cx_import_regions(cx_import *import, const int *labels, bool keeps_boxes);

/* Adds the clues so far to the board, if `sound`, and frees them. It must come after the last. */
bool cx_import_commit(cx_import *import, bool sound);

/* The puzzle of an import that has been committed. NULL when memory runs out. */
const cx_puzzle *cx_import_puzzle(cx_import *import);

/* ---- compound_rules.c. Both return false when memory runs out. ---- */

/* Restates `diagonal`, `alldots` and `windoku` as their parts, and the reverse. */
bool cx_split_compound_rules(cx_board *board, cx_arena *arena);
bool cx_join_compound_rules(cx_board *board, cx_arena *arena);

static inline bool cx_clue_has_cell(const cx_constraint *clue, int cell)
{
    for (int at = 0; at < clue->cell_count; at++)
        if (clue->cells[at] == cell)
            return true;
    return false;
}

#endif
