/* What the two halves of reading share: the constraints, and all else. */
#ifndef CX_FORMATS_FPUZZLES_READER_H
#define CX_FORMATS_FPUZZLES_READER_H

#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/keys.h"
#include "formats/ipuz/ipuz.h"

typedef struct cx_fpuzzles_reader {
    cx_import *import;
    const json_t *root;
    cx_losses decoration, losses;
    bool has_drawn_key; /* one that the sites need shapes for */

    /* The clue in hand. */
    const char *name;
    const cx_fpuzzles_key *key;
    cx_constraint clue;
    uint16_t cells[CX_BOARD_MAX_CELLS];
} cx_fpuzzles_reader;

/* Whether a value is more than a way to leave its key out. */
bool cx_fpuzzles_is_set(const json_t *value);

/* The name of a member that is set and is not among `known`, or NULL. */
const char *cx_fpuzzles_unknown_member(const json_t *object, const char *known);

cx_span cx_fpuzzles_text(const cx_fpuzzles_reader *reader, const json_t *object,
                         const char *member);

/* The name in hand is not known, or not with these particulars. `quoted` may have no data. */
bool cx_fpuzzles_refuse(const cx_fpuzzles_reader *reader, const char *particulars, cx_span quoted);

/* It is known, but has this fault. */
bool cx_fpuzzles_fail(const cx_fpuzzles_reader *reader, const char *fault);

/* Reads and commits the constraints, once the grid has been read. */
bool cx_fpuzzles_read_constraints(cx_fpuzzles_reader *reader);

#endif
