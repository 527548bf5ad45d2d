/* The JSON in which f-puzzles keeps a sudoku, and which SudokuPad and other solvers also read. */
#ifndef CX_FORMATS_FPUZZLES_FPUZZLES_H
#define CX_FORMATS_FPUZZLES_FPUZZLES_H

#include <jansson.h>

#include "formats/links/import.h"

/* In bytes of a link's JSON. The largest grid with a clue in every cell takes a tenth of this. */
#define CX_FPUZZLES_MAX_SIZE (2 << 20)

/* Whether an object of unknown origin is meant as one. */
static inline bool cx_is_fpuzzles(const json_t *root)
{
    return json_is_array(json_object_get(root, "grid")) && json_object_get(root, "size") &&
           !json_object_get(root, "kind");
}

/* Starts and commits the import. */
bool cx_fpuzzles_read(const json_t *root, cx_import *import);

/* These give NULL on an error. */
const cx_puzzle *cx_fpuzzles_puzzle(const json_t *root, cx_context *context);
json_t *cx_fpuzzles_write(const cx_sudoku *sudoku, cx_context *context);

#endif
