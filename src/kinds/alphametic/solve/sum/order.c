#include "kinds/alphametic/solve/sum/frontier.h"

#include <stdlib.h>

#define MOST_COLUMNS 2

/* With fewer open letters or nodes, a search is over sooner than a better order could be found. */
#define FEWEST_LETTERS 7
#define FEWEST_NODES 400

static cx_letter_order heaviest_first(const cx_weighted_sum *sum, int *given_count)
{
    cx_letter_order order = {{0}, {0}};
    int64_t keys[CX_FRONTIER_MAX_BASE];
    for (int letter = 0; letter < sum->letter_count; letter++) {
        bool is_open = cx_bits_several(sum->allowed[letter]);
        int64_t size = is_open ? llabs(sum->weights[letter]) : (int64_t)1 << 58;
        keys[letter] = size * CX_FRONTIER_MAX_BASE - letter;
        *given_count += !is_open;
    }
    for (int letter = 0; letter < sum->letter_count; letter++) {
        int rank = 0;
        for (int other = 0; other < sum->letter_count; other++)
            rank += keys[other] > keys[letter];
        order.letters[rank] = (int8_t)letter;
    }
    return order;
}

/*
 * A part assignment survives about as often as the weights still to come are large beside those
 * that have a digit, and a completed column lets through one in `base`.
 */
static float likely_nodes(const cx_weighted_sum *sum, const cx_letter_order *order, int first)
{
    float rest = 0;
    for (int place = first; place < sum->letter_count; place++)
        rest += (float)llabs(sum->weights[order->letters[place]]);
    float placed = 0.125F;
    float assignments = 1;
    float share = 1;
    float total = 0;
    float per_column = 1 / (float)sum->base;
    for (int place = first; place < sum->letter_count; place++) {
        float size = (float)llabs(sum->weights[order->letters[place]]);
        placed += size;
        rest -= size;
        share = CX_MIN(share, CX_MAX(rest, 0) / placed);
        assignments *= (float)(sum->base - place) * (order->completes[place] ? per_column : 1);
        total += assignments * share;
    }
    return total;
}

/*
 * Moves the letters of a column up to `*next`, and moves that past them. Earlier columns must be
 * complete. Fails unless one of its letters counts just once, and so can be solved for.
 */
static bool bring_forward(const cx_weighted_sum *sum, int column, cx_letter_order *order, int *next)
{
    int32_t unit = column == 1 ? 1 : sum->base;
    int32_t modulus = unit * sum->base;
    int8_t others[CX_FRONTIER_MAX_BASE];
    int other_count = 0;
    int end = *next;
    int solved = -1;
    int sign = 0;
    for (int place = *next; place < sum->letter_count; place++) {
        int8_t letter = order->letters[place];
        int32_t residue = (int32_t)sum->weights[letter] % modulus;
        residue += residue < 0 ? modulus : 0;
        bool counts_once = (residue == unit) | (residue == modulus - unit);
        solved = counts_once ? end : solved;
        sign = counts_once ? (residue == unit ? 1 : -1) : sign;
        order->letters[end] = others[other_count] = letter;
        end += residue != 0;
        other_count += residue == 0;
    }
    if (solved < 0)
        return false;
    int8_t last = order->letters[solved];
    for (; solved + 1 < end; solved++)
        order->letters[solved] = order->letters[solved + 1];
    order->letters[solved] = last;
    order->completes[solved] = (int8_t)(sign * column);
    for (int i = 0; i < other_count; i++)
        order->letters[end + i] = others[i];
    *next = end;
    return true;
}

cx_letter_order cx_order_letters(const cx_weighted_sum *sum, bool exact)
{
    int given_count = 0;
    cx_letter_order best = heaviest_first(sum, &given_count);
    if (!exact || sum->letter_count - given_count < FEWEST_LETTERS)
        return best;
    float fewest = likely_nodes(sum, &best, given_count);
    if (fewest < FEWEST_NODES)
        return best;
    cx_letter_order order = best;
    int next = given_count;
    for (int column = 1; column <= MOST_COLUMNS && bring_forward(sum, column, &order, &next);
         column++) {
        float nodes = likely_nodes(sum, &order, given_count);
        if (nodes < fewest) {
            fewest = nodes;
            best = order;
        }
    }
    return best;
}
