/*
 * A constraint type says all that is particular to one rule: its notation, its wording, the
 * primitives that it lowers to, its check, its drawing and how a generator places it. It is one
 * file in constraints/ and a line in constraints/registry.def. A member that it has no use for is
 * zero.
 */
#ifndef CX_DIGITS_CONSTRAINT_H
#define CX_DIGITS_CONSTRAINT_H

#include "base/error.h"
#include "base/language.h"
#include "digits/board.h"

typedef struct cx_constraint_reader cx_constraint_reader; /* notation.h */
typedef struct cx_model cx_model;                         /* model.h */
typedef struct cx_inspection cx_inspection;               /* check.h */
typedef struct cx_clue_placer cx_clue_placer;             /* placer.h */
typedef struct cx_argument cx_argument;                   /* argument.h */
struct cx_figure;

/* How a constraint is written. */
typedef enum cx_form {
    CX_FORM_CLUE,     /* `name NUMBER: CELLS`, as often as there are clues */
    CX_FORM_RULE,     /* `rule: name` */
    CX_FORM_DIVISION, /* `name: ...`, in its own way. It sets the board's boxes or regions */
    CX_FORM_IMPLIED,  /* by the kind of puzzle */
} cx_form;

/* From back to front. A kind draws its ruling before the last. */
typedef enum cx_layer {
    CX_LAYER_SHADING,
    CX_LAYER_THICK_LINES,
    CX_LAYER_THIN_LINES,
    CX_LAYER_OUTLINES,
} cx_layer;

/* Whether a clue with a `number_noun` must have its number. */
typedef enum cx_number_use {
    CX_NUMBER_OPTIONAL, /* 0 means that it was left out */
    CX_NUMBER_REQUIRED,
    CX_NUMBER_FROM_ZERO, /* required, and 0 is a number like any other */
} cx_number_use;

/* Where a clue's cells lie, and so how a setter draws it. `validate` enforces what must hold. */
typedef enum cx_geometry {
    CX_GEOMETRY_LINE,          /* cells in order */
    CX_GEOMETRY_AREA,          /* cells in any order, such as a cage's */
    CX_GEOMETRY_CELLS,         /* a mark in each cell; one clue usually has them all */
    CX_GEOMETRY_SIDE,          /* two cells that share one */
    CX_GEOMETRY_CORNER,        /* the top left of the four cells around one */
    CX_GEOMETRY_ROW_OR_COLUMN, /* a whole one, from the end at which the clue stands */
    CX_GEOMETRY_DIAGONAL,      /* the same, from edge to edge */
    CX_GEOMETRY_COPY,          /* an area and then its copy, written with / between them */
} cx_geometry;

/* What stands between a clue's name and its colon. */
typedef enum cx_parameter {
    CX_PARAMETER_NUMBER, /* or nothing, if it has no `number_noun` */
    CX_PARAMETER_VALUES,
    CX_PARAMETER_PATTERN,
} cx_parameter;

struct cx_constraint_type {
    /* It may have several words. A clue's number goes before a final sign: "cage+", `cage 7+:`. */
    const char *name;
    const char *aliases; /* other names that people type, in lower case with spaces between */
    cx_form form;
    unsigned traits; /* of cx_trait */

    /* ---- Wording ---- */

    const char *noun;     /* one clue or house: "cage" */
    const char *label;    /* in a setter's list of tools, if not its noun: "killer cage" */
    const char *example;  /* a line in the notation */
    const char *sentence; /* the rule, for solvers. On some boards "digit" becomes "symbol" */
    const char *variant;  /* the puzzles that have it, if that is not its name: "killer" */
    const char *phrase;   /* what its primitives say: see argument.h. See also `moves` */
    /* Optional. Gives a phrase that suits one step better, or NULL. */
    const char *(*argue)(const cx_argument *argument);
    /* Writes the rule in place of `sentence`, where it depends on the clues or on the board. */
    void (*describe)(cx_constraints constraints, const cx_board *board, cx_prose *out);

    /* ---- Notation ---- */

    cx_geometry geometry;
    cx_parameter parameter;  /* any but a number needs `read_clue` */
    const char *number_noun; /* a clue that may have a number says what it is: "sum" */
    cx_number_use number_use;
    int largest_number;          /* if not 9999 */
    int least_cells, most_cells; /* if not 1, and a whole board's worth */
    bool revisits;               /* a cell may be listed again, as on a closed loop */
    /* Refuses a clue that is malformed, as opposed to one that cannot be met. */
    bool (*validate)(const cx_constraint *clue, const cx_board *board, cx_place place,
                     cx_error *error);
    /*
     * For a clue with a notation of its own: all that follows its name. Reading ends with
     * cx_take_constraint, and leaves to `validate` all that a file format could also get wrong.
     */
    bool (*read_clue)(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text);
    void (*write_clue)(const cx_constraint *clue, const cx_board *board, cx_buffer *out);
    /* For a division: takes what follows the colon, and writes its line if one is needed. */
    bool (*read)(cx_constraint_reader *reader, cx_span text);
    void (*write)(const cx_board *board, cx_buffer *out);

    /* ---- Meaning. Houses and moves are lowered and checked for the type. ---- */

    /* Lists the cells of a house, which hold every value once. False if there is no such house. */
    bool (*house)(const cx_board *board, int number, uint16_t *cells);
    /* Cells this far apart differ. List each move one way. `phrase` follows two cells' names. */
    const cx_move *moves;
    int move_count;

    /* States the constraint in primitives. */
    void (*lower)(const cx_constraint *constraint, cx_model *model);
    /* Reports what values, of which some may be blank, plainly break. Uses no primitive. */
    void (*check)(const cx_constraint *constraint, cx_inspection *inspection);

    /* ---- Drawing and generating ---- */

    cx_layer layer;
    /* Draws all of a board's constraints of this type, in units of a cell. */
    void (*draw)(cx_constraints constraints, const cx_board *board, struct cx_figure *figure);
    /* Adds constraints that the solution obeys. Returns false if it could not. */
    bool (*place)(cx_clue_placer *placer);
};

#define CX_CONSTRAINT_TYPE(name) extern const cx_constraint_type cx_##name##_type;
#include "digits/constraints/registry.def"
#undef CX_CONSTRAINT_TYPE

/* The types by number from 0, then NULL. */
const cx_constraint_type *cx_constraint_type_at(size_t index);

/* Whether `typed` is `name` but for case, hyphens and spaces. */
bool cx_spells(cx_span typed, cx_span name);

/* These give the type whose name or alias that spells, or NULL. "x" is both a rule and a clue. */
const cx_constraint_type *cx_rule_named(cx_span name);
const cx_constraint_type *cx_clue_named(cx_span name); /* or a division */
/* Either, but the rule first. */
const cx_constraint_type *cx_constraint_type_named(cx_span name);

/* Whether a generator can be asked for it. */
static inline bool cx_is_variant(const cx_constraint_type *type)
{
    return type->place || type->form == CX_FORM_RULE;
}

static inline const char *cx_variant_name(const cx_constraint_type *type)
{
    return type->variant ? type->variant : type->name;
}

/* Divides the board into regions, which are not copied. Returns false when memory runs out. */
bool cx_board_set_regions(cx_board *board, const uint16_t *regions, cx_arena *arena);

#endif
