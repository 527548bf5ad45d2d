/* Steps through the ways to choose a few of some sets whose union is small. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_CHOOSER_H
#define CX_KINDS_SUDOKU_EXPLAIN_TECHNIQUES_CHOOSER_H

#include "kinds/sudoku/model/model.h"

enum {
    CX_MOST_CHOSEN = 5
};

typedef struct cx_chooser {
    const uint64_t *sets;
    int wanted, largest_union;
    int depth;
    int tries;
    uint64_t untried[CX_MOST_CHOSEN];                        /* at each depth */
    uint64_t picked[CX_MOST_CHOSEN], unions[CX_MOST_CHOSEN]; /* before each depth */

    uint64_t chosen, joined; /* the choice in hand, by index, and the union of its sets */
} cx_chooser;

/* Without the instruction, dropping a few members is quicker than counting them all. */
static inline bool cx_has_at_most(uint64_t set, int most)
{
    for (int i = 0; i < most; i++)
        set &= set - 1;
    return set == 0;
}

/* Empty sets are never chosen. Every union includes `seed`. */
static inline void cx_chooser_start(cx_chooser *chooser, const uint64_t *sets, int count,
                                    int wanted, int largest_union, uint64_t seed)
{
    uint64_t usable = 0;
    for (int i = 0; i < count; i++)
        usable |= (uint64_t)((sets[i] != 0) & cx_has_at_most(sets[i], largest_union)) << i;
    chooser->sets = sets;
    chooser->wanted = wanted;
    chooser->largest_union = largest_union;
    chooser->depth = cx_has_at_most(usable, wanted - 1) ? -1 : 0;
    chooser->tries = count;
    chooser->untried[0] = usable;
    chooser->picked[0] = 0;
    chooser->unions[0] = seed;
}

static inline bool cx_chooser_next(cx_chooser *chooser)
{
    for (int depth = chooser->depth; depth >= 0;) {
        if (!chooser->untried[depth]) {
            depth--;
            continue;
        }
        int index = cx_bits_first(chooser->untried[depth]);
        uint64_t later = chooser->untried[depth] &= ~cx_bit(index);
        chooser->chosen = chooser->picked[depth] | cx_bit(index);
        chooser->joined = chooser->unions[depth] | chooser->sets[index];
        chooser->tries++;
        if (!cx_has_at_most(chooser->joined, chooser->largest_union))
            continue;
        if (depth + 1 == chooser->wanted) {
            chooser->depth = depth;
            return true;
        }
        depth++;
        chooser->untried[depth] = later;
        chooser->picked[depth] = chooser->chosen;
        chooser->unions[depth] = chooser->joined;
    }
    return false;
}

/* The work that it has done, in a budget's units. */
static inline int cx_chooser_work(const cx_chooser *chooser)
{
    return chooser->tries / 4;
}

#endif
