#include "kinds/alphametic/sum/frontier_kernel.h"

#include "kinds/alphametic/model/lanes.h"

#define DIGIT_BITS ((1U << CX_FRONTIER_PARENT_SHIFT) - 1)

/*
 * A quotient in floats is off by at most 2^-21 of itself, and only those below 17 matter. So with
 * this margin a window may let in a digit too many, which the next level drops, but never loses
 * one.
 */
#define MARGIN 0x1p-10F

/* The digits below trunc(difference * reciprocal + offset), as a set. */
CX_INLINE cx_vector digits_below(cx_vector difference, float reciprocal, float offset)
{
    cx_floats bound = __builtin_convertvector((cx_signed_vector)difference, cx_floats) * reciprocal;
    cx_signed_vector whole = __builtin_convertvector(bound + offset, cx_signed_vector);
    cx_vector count = (cx_vector)(whole & ~(whole >> 31));
    return (cx_vector_of(1) << cx_vector_min(count, cx_vector_of(CX_FRONTIER_PARENT_SHIFT))) - 1;
}

/* The digits that leave a remainder which the later letters can make up. */
CX_INLINE cx_vector window(const cx_frontier_level *level, cx_vector remainders)
{
    cx_vector too_small =
        digits_below(remainders - (uint32_t)level->start, level->reciprocal, 1 - MARGIN);
    cx_vector not_too_large = digits_below(remainders - (uint32_t)level->end, level->reciprocal,
                                           1 + MARGIN + level->reach);
    return not_too_large & ~too_small;
}

/* Appends the lanes that have digits to try, and returns the new length of the queue. */
CX_INLINE uint32_t keep_untried(cx_frontier_queue *queue, uint32_t length, cx_vector remainders,
                                cx_vector states, cx_vector untried)
{
    cx_lanes busy = cx_lanes_zero(untried) ^ CX_ALL_LANES;
    cx_vector_store(queue->nodes.remainders + length, cx_vector_compress(remainders, busy));
    cx_vector_store(queue->nodes.states + length, cx_vector_compress(states, busy));
    cx_vector_store(queue->untried + length, cx_vector_compress(untried, busy));
    return length + (uint32_t)cx_bits_count(busy);
}

/* Neither loop below has a branch that depends on a node, so the processor never guesses wrong. */

void CX_KERNEL(cx_frontier_enqueue)(const cx_frontier_level *level_in_memory,
                                    const cx_frontier_nodes *parents, cx_frontier_queue *queue)
{
    const cx_frontier_level level = *level_in_memory;
    uint32_t count = parents->count;
    uint32_t length = 0;
    cx_vector indexes = cx_vector_indexes() << CX_FRONTIER_PARENT_SHIFT;
    for (uint32_t at = 0; at < count; at += CX_LANES) {
        cx_vector remainders = cx_vector_load(parents->remainders + at);
        cx_vector free = cx_vector_load(parents->states + at) & DIGIT_BITS;
        cx_vector untried = window(&level, remainders) & free & level.allowed;
        length = keep_untried(queue, length, remainders, free | indexes,
                              untried & cx_lanes_before(count - at));
        indexes += CX_LANES << CX_FRONTIER_PARENT_SHIFT;
    }
    queue->nodes.count = length;
}

/* Each pass gives every node of the queue one child, so all lanes have work. */
void CX_KERNEL(cx_frontier_expand)(int32_t weight, cx_frontier_queue *queue,
                                   cx_frontier_nodes *children)
{
    uint32_t made = 0;
    uint32_t count = queue->nodes.count;
    while (count > 0 && made + count <= CX_FRONTIER_BATCH) {
        uint32_t length = 0;
        for (uint32_t at = 0; at < count; at += CX_LANES) {
            cx_vector remainders = cx_vector_load(queue->nodes.remainders + at);
            cx_vector states = cx_vector_load(queue->nodes.states + at);
            cx_vector untried = cx_vector_load(queue->untried + at) & cx_lanes_before(count - at);
            cx_vector bit = untried & -untried;
            cx_vector_store(children->remainders + made + at,
                            remainders - cx_digit_of(bit) * (uint32_t)weight);
            cx_vector_store(children->states + made + at, states ^ bit);
            length = keep_untried(queue, length, remainders, states, untried ^ bit);
        }
        made += count;
        count = length;
    }
    children->count = made;
    queue->nodes.count = count;
}
