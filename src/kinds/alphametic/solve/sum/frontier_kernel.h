/* What the frontier search shares with its kernel. */
#ifndef CX_KINDS_ALPHAMETIC_SOLVE_SUM_FRONTIER_KERNEL_H
#define CX_KINDS_ALPHAMETIC_SOLVE_SUM_FRONTIER_KERNEL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cpu.h"

enum {
    CX_FRONTIER_BATCH = 496,
    CX_FRONTIER_ROOM = CX_FRONTIER_BATCH + 16, /* loads and stores overshoot by up to a vector */
    CX_FRONTIER_PARENT_SHIFT = 16,
};

/*
 * Part assignments that have reached one level. Each is two words:
 *
 *     remainder   what the letters from this level on must add up to
 *     state       bits 31-16: its parent's index on the level before    bits 15-0: the free digits
 *
 * So the digit that a letter took is the one bit that the parent has free and the child has not.
 * A vector of states with no free digit follows the last, so a loop needs no mask at its end.
 */
typedef struct cx_frontier_nodes {
    int32_t remainders[CX_FRONTIER_ROOM];
    uint32_t states[CX_FRONTIER_ROOM];
    uint32_t count;
} cx_frontier_nodes;

/* The nodes of a level that have digits left to try, each with its own index in its state. */
typedef struct cx_frontier_queue {
    cx_frontier_nodes nodes;
    uint32_t untried[CX_FRONTIER_ROOM];
} cx_frontier_queue;

/* A letter that completes a column is ±remainder / base^(column - 1), modulo the base. */
typedef struct cx_frontier_column {
    uint32_t twos, factor; /* the division is exact: a shift, and a product with an inverse */
    uint32_t base;
    float reciprocal;
    uint32_t high_weight, offset; /* 2^16 and -2^31, modulo the base */
} cx_frontier_column;

/*
 * One letter's turn. `start` is an extreme of the later letters' total, so the letter's digit is at
 * least q = (remainder - start) / weight. The whole parts of q + `below` and `above` - q are how
 * many of the digits 0 to 15 are too small and too large.
 */
typedef struct cx_frontier_level {
    int32_t weight, start;
    float reciprocal, below, above;
    uint32_t allowed;
    int letter;
    bool completes_column;
    cx_frontier_column column;
} cx_frontier_level;

/* Queues those of the parents that can give the level's letter a digit. */
typedef void cx_frontier_queue_fn(const cx_frontier_level *level, const cx_frontier_nodes *parents,
                                  cx_frontier_queue *queue);
CX_DECLARE_KERNEL(cx_frontier_queue_fn, cx_frontier_enqueue);

/* Makes children until the queue is empty or a batch is full. */
typedef void cx_frontier_expand_fn(int32_t weight, cx_frontier_queue *queue,
                                   cx_frontier_nodes *children);
CX_DECLARE_KERNEL(cx_frontier_expand_fn, cx_frontier_expand);

#endif
