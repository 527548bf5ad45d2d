/* What the frontier search shares with its kernel. */
#ifndef CX_KINDS_ALPHAMETIC_SUM_FRONTIER_KERNEL_H
#define CX_KINDS_ALPHAMETIC_SUM_FRONTIER_KERNEL_H

#include <stdint.h>

#include "base/cpu.h"

enum {
    CX_FRONTIER_BATCH = 512,
    /* The last vector of a batch may add 16 children in each of 16 lanes, and stores overshoot. */
    CX_FRONTIER_ROOM = CX_FRONTIER_BATCH + 16 * 16 + 16,
    CX_FRONTIER_PARENT_SHIFT = 16,
};

/*
 * Part assignments that have reached one level. Each is two words:
 *
 *     remainder   what the letters from this level on must add up to
 *     state       bits 31-16: its parent's index on the level before    bits 15-0: the free digits
 *
 * So the digit that a letter took is the one bit that the parent has free and the child has not.
 */
typedef struct cx_frontier_nodes {
    int32_t remainders[CX_FRONTIER_ROOM];
    uint32_t states[CX_FRONTIER_ROOM];
} cx_frontier_nodes;

/*
 * One letter's turn. Its digit lies between (remainder - start) / weight and
 * (remainder - end) / weight, where `start` and `end` are the extremes of the later letters' total.
 */
typedef struct cx_frontier_level {
    int32_t weight, start, end;
    float reciprocal;
    float reach; /* is added to the second bound: 0, or enough for all digits if the weight is 0 */
    uint32_t allowed;
    int letter;
} cx_frontier_level;

/*
 * Gives the children of the parents from `*next` on, until there are none or a batch is full.
 * Returns how many, and advances `*next`.
 */
typedef uint32_t cx_frontier_expand_fn(const cx_frontier_level *level,
                                       const cx_frontier_nodes *parents, uint32_t parent_count,
                                       uint32_t *next, cx_frontier_nodes *children);
CX_DECLARE_KERNEL(cx_frontier_expand_fn, cx_frontier_expand);

#endif
