/* A step as it is told to a person. Places are named as users name them: "r1c1", "M", "17A". */
#ifndef CX_DEDUCE_STEP_H
#define CX_DEDUCE_STEP_H

#include <cruxel/cruxel.h>

#include "base/arena.h"

/* A value at a place. */
typedef cruxel_mark cx_mark;

/* Its three lists are details. */
typedef struct cx_step {
    const char *technique; /* a constant in lower case: "hidden single" */
    const char *sentence;
    int rating;          /* in tenths, or 0 */
    int depth;           /* how many suppositions it rests on */
    const char **places; /* where to look */
    size_t place_count;
    cx_mark *sets; /* what it settles */
    size_t set_count;
    cx_mark *removes; /* what it rules out */
    size_t remove_count;
} cx_step;

/* These grow a list that began empty, and copy no text. If memory runs out, the arena says so. */
static inline bool cx_step_look_at(cx_step *step, const char *place, cx_arena *arena)
{
    return CX_APPEND(arena, step->places, step->place_count, place);
}

static inline bool cx_step_set(cx_step *step, cx_mark mark, cx_arena *arena)
{
    return CX_APPEND(arena, step->sets, step->set_count, mark);
}

static inline bool cx_step_remove(cx_step *step, cx_mark mark, cx_arena *arena)
{
    return CX_APPEND(arena, step->removes, step->remove_count, mark);
}

#endif
