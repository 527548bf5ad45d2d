/* What the two halves of writing share: the constraints, and the shapes that show them. */
#ifndef CX_FORMATS_FPUZZLES_WRITER_H
#define CX_FORMATS_FPUZZLES_WRITER_H

#include "formats/fpuzzles/keys.h"
#include "formats/ipuz/ipuz.h"

typedef struct cx_fpuzzles_writer {
    const cx_board *board;
    cx_arena *arena;
    json_t *root; /* NULL once memory has run out */

    /* The clue in hand. */
    const cx_constraint *clue;
    const cx_fpuzzles_key *key;
    bool is_own;
    cx_move outside; /* its row and column, if it stands outside the grid */
} cx_fpuzzles_writer;

/* "R1C1", for a row and a column from 0. */
static inline json_t *cx_fpuzzles_place(cx_move place)
{
    return json_sprintf("R%dC%d", place.down + 1, place.right + 1);
}

static inline json_t *cx_fpuzzles_cell(const cx_board *board, int cell)
{
    return cx_fpuzzles_place(cx_board_step(board, 0, cell));
}

json_t *cx_fpuzzles_cells(const cx_board *board, const uint16_t *cells, int count);

/* Takes over an item, and adds it to the puzzle's list of that name. */
void cx_fpuzzles_add(cx_fpuzzles_writer *writer, const char *list, json_t *item);

/* Adds the shapes for the clue in hand, whose key has a colour. */
void cx_fpuzzles_draw(cx_fpuzzles_writer *writer);

#endif
