/* The textbook branching orders of --order. Each picks a slot, and tries its words as listed. */
#include "kinds/fillin/solve/solve.h"

typedef struct slot_order {
    cx_word_order order;
    const cx_fillin *fillin;
    cx_fillin_order kind;
} slot_order;

static int crossings_of(const cx_fillin *fillin, uint32_t slot)
{
    int crossings = 0;
    for (int position = 0; position < fillin->slots[slot].length; position++)
        crossings += fillin->slots[slot].partners[position].slot != slot;
    return crossings;
}

/* 2 if the slot crosses the last word placed, 1 if it crosses any settled word, or else 0. */
static int nearness_of(const cx_fillin *fillin, const cx_word_solver *solver, uint32_t slot,
                       const cx_word_choice *last)
{
    int nearness = 0;
    for (int position = 0; position < fillin->slots[slot].length; position++) {
        uint32_t other = fillin->slots[slot].partners[position].slot;
        if (last && other == last->where)
            return 2;
        nearness |= cx_words_count(solver, other) == 1;
    }
    return nearness;
}

static int64_t urgency_of(const slot_order *state, const cx_word_solver *solver, uint32_t slot,
                          const cx_word_choice *last)
{
    switch (state->kind) {
    case CX_ORDER_FEWEST:
        return -(int64_t)cx_words_count(solver, slot);
    case CX_ORDER_CROSSINGS:
        return crossings_of(state->fillin, slot);
    case CX_ORDER_ADJACENT:
        return nearness_of(state->fillin, solver, slot, last);
    default:
        return 0;
    }
}

/* Of equally urgent slots, it takes the first. */
static bool choose(cx_word_order *order, const cx_word_solver *solver, const cx_word_choice *last,
                   cx_word_choice *choice)
{
    const slot_order *state = (const slot_order *)order;
    int64_t most_urgent = INT64_MIN;
    for (uint32_t slot = 0; slot < state->fillin->slot_count; slot++) {
        if (cx_words_count(solver, slot) < 2)
            continue;
        int64_t urgency = urgency_of(state, solver, slot, last);
        if (urgency > most_urgent) {
            most_urgent = urgency;
            *choice = (cx_word_choice){true, slot, cx_words_first(solver, slot)};
        }
    }
    return most_urgent > INT64_MIN;
}

cx_word_order *cx_fillin_order_new(const cx_fillin *fillin, cx_fillin_order order, cx_arena *arena)
{
    return cx_arena_copy(arena, &(slot_order){{choose}, fillin, order}, sizeof(slot_order));
}
