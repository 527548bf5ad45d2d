#include "kinds/alphametic/solve/sum/frontier_kernel.h"

#include "kinds/alphametic/model/lanes.h"

#define DIGIT_BITS ((1U << CX_FRONTIER_PARENT_SHIFT) - 1)

/* The digits that leave a remainder which the later letters can make up. */
CX_INLINE cx_vector window(const cx_frontier_level *level, cx_vector remainders)
{
    cx_signed_vector difference = (cx_signed_vector)(remainders - (uint32_t)level->start);
    cx_floats least = __builtin_convertvector(difference, cx_floats) * level->reciprocal;
    return cx_digits_except(__builtin_convertvector(least + level->below, cx_signed_vector),
                            __builtin_convertvector(level->above - least, cx_signed_vector));
}

/* The one digit with which the column adds up, as a set. */
CX_INLINE cx_vector completing_digit(const cx_frontier_column *column, cx_vector remainders)
{
    cx_vector quotient = (cx_vector)((cx_signed_vector)remainders >> column->twos) * column->factor;
    cx_vector lifted = quotient ^ 0x80000000U;
    /* This is congruent and below 2^21, where rounding cannot carry the half past a multiple. */
    cx_vector folded = (lifted >> 16) * column->high_weight + (lifted & 0xFFFF) + column->offset;
    cx_floats times =
        (__builtin_convertvector((cx_signed_vector)folded, cx_floats) + 0.5F) * column->reciprocal;
    return cx_vector_of(1) << (folded -
                               (cx_vector) __builtin_convertvector(times, cx_signed_vector) *
                                   column->base);
}

/* Appends the lanes that have digits to try, and returns the new length of the queue. */
CX_INLINE uint32_t keep_untried(cx_frontier_queue *queue, uint32_t length, cx_vector remainders,
                                cx_vector states, cx_vector untried)
{
    cx_lanes busy = cx_lanes_zero(untried) ^ CX_ALL_LANES;
    cx_store_chosen(queue->nodes.remainders + length, remainders, busy);
    cx_store_chosen(queue->nodes.states + length, states, busy);
    cx_store_chosen(queue->untried + length, untried, busy);
    return length + (uint32_t)cx_bits_count(busy);
}

/* The loops over a batch have no branch that depends on a node, and so none to guess wrong. */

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
        if (level.completes_column)
            untried &= completing_digit(&level.column, remainders);
        length = keep_untried(queue, length, remainders, free | indexes, untried);
        indexes += CX_LANES << CX_FRONTIER_PARENT_SHIFT;
    }
    cx_vector_store(queue->untried + length, cx_vector_of(0));
    queue->nodes.count = length;
}

/* A queue of one vector stays in registers, where no pass waits for the last one's stores. */
CX_INLINE uint32_t drain(int32_t weight, const cx_frontier_queue *queue,
                         cx_frontier_nodes *children, uint32_t made)
{
    cx_vector remainders = cx_vector_load(queue->nodes.remainders);
    cx_vector states = cx_vector_load(queue->nodes.states);
    cx_vector untried = cx_vector_load(queue->untried);
    for (cx_lanes busy; (busy = cx_lanes_zero(untried) ^ CX_ALL_LANES) != 0;) {
        cx_vector bit = untried & -untried;
        cx_store_chosen(children->remainders + made,
                        remainders - cx_digit_of(bit) * (uint32_t)weight, busy);
        cx_store_chosen(children->states + made, states ^ bit, busy);
        made += (uint32_t)cx_bits_count(busy);
        untried ^= bit;
    }
    return made;
}

/* Each pass gives every node of the queue one child, so all lanes have work. */
void CX_KERNEL(cx_frontier_expand)(int32_t weight, cx_frontier_queue *queue,
                                   cx_frontier_nodes *children)
{
    uint32_t made = 0;
    uint32_t count = queue->nodes.count;
    while (count > 0 && made + count <= CX_FRONTIER_BATCH) {
        if (count <= CX_LANES && made + count * CX_FRONTIER_PARENT_SHIFT <= CX_FRONTIER_BATCH) {
            made = drain(weight, queue, children, made);
            count = 0;
            break;
        }
        uint32_t length = 0;
        for (uint32_t at = 0; at < count; at += CX_LANES) {
            cx_vector remainders = cx_vector_load(queue->nodes.remainders + at);
            cx_vector states = cx_vector_load(queue->nodes.states + at);
            cx_vector untried = cx_vector_load(queue->untried + at);
            cx_vector bit = untried & -untried;
            cx_vector_store(children->remainders + made + at,
                            remainders - cx_digit_of(bit) * (uint32_t)weight);
            cx_vector_store(children->states + made + at, states ^ bit);
            length = keep_untried(queue, length, remainders, states, untried ^ bit);
        }
        cx_vector_store(queue->untried + length, cx_vector_of(0));
        made += count;
        count = length;
    }
    cx_vector_store(children->states + made, cx_vector_of(0));
    children->count = made;
    queue->nodes.count = count;
}
