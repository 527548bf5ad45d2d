/*
 * How a step of `explain` speaks of a clue. A type's `phrase` states what one of its primitives
 * says, and the step goes on with the facts that it uses and its conclusion. These fields are
 * filled in:
 *
 *   {first} {last} {cells}  the primitive's cells. With no field, "from {first} to {last}" is added
 *   {start} {end}           the first and last cells of the whole clue
 *   {line}                  the row or column that the primitive runs along: "row 3"
 *   {number} {values}       what the clue has before its colon
 *   {highest}               the board's highest value
 *   {equation}              a weighted sum: "r1c1 + r1c2 = r1c3"
 *   {cell}                  the argument's target
 *   {facts}                 "r1c1 is 4". They are then not added
 *   {verdict}               on the target: "is at least 3". The phrase is then the whole sentence
 */
#ifndef CX_DIGITS_ARGUMENT_H
#define CX_DIGITS_ARGUMENT_H

#include "base/phrase.h"
#include "digits/constraint.h"
#include "digits/primitives/primitive.h"

/* What a type's `argue` may go by, to give a better phrase than its usual one. */
struct cx_argument {
    const cx_board *board;
    const cx_constraint *clue;
    const cx_primitive *primitive;
    cx_arena *arena;

    int fact_count; /* the cells of which something is taken as known */
    int fact;       /* the place in the primitive of the last of them */
    bool has_facts; /* those, or that some cells see each other */

    int target;      /* the place of the one cell that the step is about, or else -1 */
    int least, most; /* the bounds that it puts on that cell, or 0 for one that is nothing new */
};

#endif
