/* The table of f-puzzles' keys for constraints, which drives both reading and writing. */
#ifndef CX_FORMATS_FPUZZLES_KEYS_H
#define CX_FORMATS_FPUZZLES_KEYS_H

#include "base/buffer.h"
#include "digits/constraint.h"

/* Goes before a key to say that it has cruxel's meaning. The sites pass such a key over. */
#define CX_OWN_PREFIX "cruxel:"

/* What a key's value is. From CX_SHAPE_LINES on, it is a list of such objects. */
typedef enum cx_key_shape {
    CX_SHAPE_FLAG,     /* true */
    CX_SHAPE_NEGATIVE, /* nothing: the name is in the list "negative" */
    CX_SHAPE_LINES,    /* {"lines": [["R1C1", ...], ...]} */
    CX_SHAPE_ARROW,    /* {"cells": the pill, "lines": each from a cell of the pill} */
    CX_SHAPE_CELLS,    /* {"cells": [...]} */
    CX_SHAPE_CLONE,    /* {"cells": [...], "cloneCells": [...]} */
    CX_SHAPE_QUAD,     /* {"cells": all four, "values": [...]} */
    CX_SHAPE_MEMBER,   /* {"cell": "R1C1"}, and the whole list is one constraint */
    CX_SHAPE_OUTSIDE,  /* {"cell": "R0C1"} */
    CX_SHAPE_DIAGONAL, /* {"cell": "R0C1", "direction": "DR"} */
} cx_key_shape;

/* What is drawn for a key that the sites have no picture for, beside any line. */
typedef enum cx_key_mark {
    CX_MARK_NONE,
    CX_MARK_BULB,
    CX_MARK_END_CIRCLES,
    CX_MARK_END_DIAMONDS,
    CX_MARK_RINGS,
    CX_MARK_CAGE,
    CX_MARK_INEQUALITY,
    CX_MARK_CIRCLED_NUMBER,
    CX_MARK_BOXED_NUMBER,
    CX_MARK_NUMBER,
} cx_key_mark;

typedef struct cx_fpuzzles_key {
    const char *name;
    const cx_constraint_type *type;
    cx_key_shape shape;
    const char *letter;     /* the "value" that means this type, where the key has several */
    bool has_number;        /* in "value" */
    int (*usual)(int size); /* the number without a "value", if that is not cruxel's usual one */

    /* Optional. Whether others would take a clue under this key as cruxel means it. */
    bool (*fits)(const cx_constraint *clue, const cx_board *board);
    const char *misfit; /* if set, what does not fit cannot be read either, for this reason */
    bool is_own;        /* no one else has it */

    /* ---- For the player ---- */

    const char *script_name; /* of the user script's tool, which takes off what is drawn for it */
    const char *color;       /* NULL if the sites draw it */
    cx_key_mark mark;
    const char *label;    /* of a mark, with # for the number */
    const char *sentence; /* where the type's own is about another look; # is the number */
} cx_fpuzzles_key;

/* The keys by number from 0, then NULL. Of those for one name or type, the first that fits counts.
 */
const cx_fpuzzles_key *cx_fpuzzles_key_at(size_t index);

/* The key to write a clue under, or NULL. `is_own` tells whether it needs the prefix. */
const cx_fpuzzles_key *cx_fpuzzles_key_for(const cx_constraint *clue, const cx_board *board,
                                           bool *is_own);

/* A clue's number, be it written or the usual one. */
int cx_clue_number(const cx_constraint *clue, const cx_board *board);

/* The number that all the clues under a key have, or -1 if they differ. */
int cx_shared_number(const cx_fpuzzles_key *key, const cx_board *board);

/* Writes a key's label or sentence. */
void cx_write_with_number(const char *text, int number, cx_buffer *out);

/* The rules in words, a sentence to a line, for the look that a puzzle has on those sites.
 * `marks` may be NULL. */
void cx_fpuzzles_describe(const cx_board *board, const uint64_t *marks, cx_buffer *out);

#endif
