#include "kinds/alphametic/solve/sum/frontier.h"

#include <assert.h>
#include <stdlib.h>

#include "kinds/alphametic/solve/sum/frontier_kernel.h"

/* All that a remainder can differ from a bound by must fit a lane, with room for the margins. */
#define LANE_LIMIT ((int64_t)INT32_MAX - 4096)
#define NODES_PER_WORK 16

struct cx_frontier {
    cx_frontier_queue_fn *enqueue;
    cx_frontier_expand_fn *expand;
    const cx_weighted_sum *sum;
    cx_digit_sink *sink;
    cx_budget *budget;
    int depth;
    int32_t error; /* in the units of the levels */
    cx_frontier_level levels[CX_FRONTIER_MAX_BASE];
    cx_frontier_nodes nodes[CX_FRONTIER_MAX_BASE + 1];
    cx_frontier_queue queues[CX_FRONTIER_MAX_BASE];
};

cx_frontier *cx_frontier_new(cx_arena *arena, cx_cpu cpu)
{
    cx_frontier *frontier = cx_arena_alloc(arena, sizeof *frontier);
    if (frontier) {
        frontier->enqueue = CX_PICK_KERNEL(cpu, cx_frontier_enqueue);
        frontier->expand = CX_PICK_KERNEL(cpu, cx_frontier_expand);
    }
    return frontier;
}

void cx_weighted_sum_of(const cx_sum_columns *columns, const uint64_t *domains,
                        cx_weighted_sum *sum)
{
    int letters = columns->variable_count;
    *sum = (cx_weighted_sum){.base = columns->base, .letter_count = letters};
    for (int letter = 0; letter < letters; letter++)
        sum->allowed[letter] = (uint32_t)domains[letter];
    int64_t size = 0;
    for (uint32_t column = columns->count; column-- > 0;) {
        if (size >= (int64_t)1 << 52) {
            /* The columns that are left come to less than one of each of their symbols. */
            sum->error = columns->weight;
            return;
        }
        const int32_t *counts = cx_columns_at(columns, column);
        sum->constant = sum->constant * sum->base + counts[letters];
        size = llabs(sum->constant);
        for (int letter = 0; letter < letters; letter++) {
            sum->weights[letter] = sum->weights[letter] * sum->base + counts[letter];
            size += llabs(sum->weights[letter]);
        }
    }
}

/* ---- Planning the levels ---- */

/* How many low bits the weights must lose to fit the lanes. */
static int bits_to_drop(const cx_weighted_sum *sum)
{
    int64_t size = 0;
    for (int letter = 0; letter < sum->letter_count; letter++)
        size += llabs(sum->weights[letter]);
    size = size * (sum->base - 1) + llabs(sum->constant) + sum->error;
    if (size <= LANE_LIMIT)
        return 0;
    int bits = cx_bits_last((uint64_t)size) - 30;
    return bits + (size >> bits > LANE_LIMIT);
}

/*
 * The extremes of the total of the weights seen so far, which mostly come smallest first. Digits
 * differ, so at most the heaviest letter of one sign is 9, the next 8 and so on: each new letter
 * takes the extreme digit and pushes those before it one step inwards. One that is lighter than an
 * earlier one is simply allowed any digit.
 */
typedef struct extremes {
    int32_t low, high;
    int32_t totals[2], heaviest[2]; /* of the sizes of the positive and the negative weights */
} extremes;

static void add_weight(extremes *range, int32_t weight, int base)
{
    bool is_negative = weight < 0;
    int32_t size = abs(weight);
    bool in_turn = size >= range->heaviest[is_negative];
    int32_t pushed = in_turn ? range->totals[is_negative] : 0;
    int32_t outwards = size * (base - 1) - pushed;
    range->high += is_negative ? -pushed : outwards;
    range->low += is_negative ? -outwards : pushed;
    range->totals[is_negative] += in_turn ? size : 0;
    range->heaviest[is_negative] = CX_MAX(range->heaviest[is_negative], size);
}

/*
 * Floats are off by at most 2^-21 of the numbers that decide a bound, which are below `width` + 17.
 * So with the margin a window may let in a digit too many, which the next level drops, but never
 * loses one.
 */
static void plan_window(cx_frontier_level *level, int32_t weight, extremes range)
{
    level->weight = weight;
    level->start = weight > 0 ? range.high : range.low;
    level->reciprocal = weight ? 1 / (float)weight : 0;
    float width = (float)((int64_t)range.high - range.low) * __builtin_fabsf(level->reciprocal);
    float margin = 0x1p-10F + width * 0x1p-20F;
    level->below = 1 - margin;
    level->above = weight ? CX_FRONTIER_MAX_BASE - (width + margin) : 0;
}

static void plan_column(cx_frontier_column *column, int completes, uint32_t base)
{
    uint32_t unit = abs(completes) == 1 ? 1 : base;
    column->twos = (uint32_t)cx_bits_first(unit);
    column->factor =
        (uint32_t)cx_inverse_of_odd(unit >> column->twos) * (completes > 0 ? 1 : UINT32_MAX);
    column->base = base;
    column->reciprocal = 1 / (float)base;
    column->high_weight = 0x10000U % base;
    column->offset = base - 0x80000000U % base;
}

static void plan_levels(cx_frontier *frontier, const cx_weighted_sum *sum, int dropped)
{
    /* Rounding down takes less than 1 from the constant, and from each weight times its digit. */
    frontier->error =
        (int32_t)(dropped ? (sum->error >> dropped) + 2 + sum->base * (sum->base - 1) / 2
                          : sum->error);
    extremes range = {.low = -frontier->error, .high = frontier->error};
    cx_letter_order order = cx_order_letters(sum, frontier->error == 0);
    for (int depth = sum->letter_count; depth-- > 0;) {
        cx_frontier_level *level = &frontier->levels[depth];
        level->letter = (uint8_t)order.letters[depth];
        level->completes_column = order.completes[depth] != 0;
        if (level->completes_column)
            plan_column(&level->column, order.completes[depth], (uint32_t)sum->base);
        int32_t weight = (int32_t)(sum->weights[level->letter] >> dropped);
        plan_window(level, weight, range);
        level->allowed = sum->allowed[level->letter];
        if (cx_bits_several(level->allowed)) {
            add_weight(&range, weight, sum->base);
        } else {
            range.low += weight * cx_bits_first(level->allowed);
            range.high += weight * cx_bits_first(level->allowed);
        }
    }
    frontier->nodes[0].remainders[0] = (int32_t)(-sum->constant >> dropped);
    frontier->nodes[0].count = 1;
    memset(frontier->nodes[0].states, 0, sizeof(uint32_t) * (CX_FRONTIER_ROOM - CX_FRONTIER_BATCH));
    frontier->nodes[0].states[0] = (uint32_t)cx_bits_below(sum->base);
}

/* ---- Searching ---- */

/* Reads a leaf's digits off its ancestors, and passes them on if they hold with whole weights. */
static bool take_leaf(cx_frontier *frontier, uint32_t index)
{
    const cx_weighted_sum *sum = frontier->sum;
    uint8_t digits[CX_FRONTIER_MAX_BASE] = {0};
    if (frontier->sink->only_counts && frontier->error == 0)
        return frontier->sink->take(frontier->sink, digits);
    int64_t total = sum->constant;
    uint32_t state = frontier->nodes[frontier->depth].states[index];
    for (int depth = frontier->depth; depth-- > 0;) {
        uint32_t parent = frontier->nodes[depth].states[state >> CX_FRONTIER_PARENT_SHIFT];
        int letter = frontier->levels[depth].letter;
        assert(cx_bits_single((uint16_t)(parent ^ state)));
        digits[letter] = (uint8_t)cx_bits_first(parent ^ state);
        total += sum->weights[letter] * digits[letter];
        state = parent;
    }
    return llabs(total) > sum->error || frontier->sink->take(frontier->sink, digits);
}

/* Breadth first within a batch, and depth first from one batch to the next. */
static cx_outcome descend(cx_frontier *frontier, int depth)
{
    cx_frontier_nodes *nodes = &frontier->nodes[depth];
    uint32_t count = nodes->count;
    assert(count <= CX_FRONTIER_BATCH);
    frontier->sink->nodes += count;
    if (!cx_budget_spend(frontier->budget, 1 + count / NODES_PER_WORK))
        return CX_STOPPED;
    if (depth == frontier->depth) {
        for (uint32_t index = 0; index < count; index++)
            if (abs(nodes->remainders[index]) <= frontier->error && !take_leaf(frontier, index))
                return CX_ENOUGH;
        return CX_EXHAUSTED;
    }
    cx_outcome outcome = CX_EXHAUSTED;
    cx_frontier_queue *queue = &frontier->queues[depth];
    frontier->enqueue(&frontier->levels[depth], nodes, queue);
    while (queue->nodes.count > 0 && outcome == CX_EXHAUSTED) {
        frontier->expand(frontier->levels[depth].weight, queue, nodes + 1);
        outcome = descend(frontier, depth + 1);
    }
    return outcome;
}

cx_outcome cx_frontier_search(cx_frontier *frontier, const cx_weighted_sum *sum,
                              cx_digit_sink *sink, cx_budget *budget)
{
    for (int letter = 0; letter < sum->letter_count; letter++)
        if (sum->allowed[letter] == 0)
            return CX_EXHAUSTED;
    assert(sum->letter_count <= sum->base && sum->base <= CX_FRONTIER_MAX_BASE);
    frontier->sum = sum;
    frontier->sink = sink;
    frontier->budget = budget;
    frontier->depth = sum->letter_count;
    plan_levels(frontier, sum, bits_to_drop(sum));
    return descend(frontier, 0);
}
