/*
 * Digging: taking a puzzle's clues out one at a time, and putting back each that it needs to stay
 * unique. A clue is a number, such as a cell's, that only the kind can read.
 */
#ifndef CX_DEDUCE_DIG_H
#define CX_DEDUCE_DIG_H

#include <stdbool.h>

#include "base/random.h"

/* One puzzle. The kind's own record starts with it, and sets the first three members. */
typedef struct cx_dig {
    int count;
    uint16_t *order;        /* the clues to try, each just before or after its image */
    const uint16_t *images; /* for each clue, the one that goes or stays with it; or NULL */
    int tried;              /* how far along the order it is */
    int clue;               /* the one last taken out */
    bool needed;            /* the test's answer about that one */
} cx_dig;

typedef struct cx_digger {
    /* Returns whether the loss needs a test, as it does unless the other clues plainly imply it. */
    bool (*remove)(cx_dig *dig, int clue);
    void (*restore)(cx_dig *dig, int clue);

    /* Sets each one's `needed`. Returns false to end the digging, with those answers unheeded. */
    bool (*test)(void *owner, cx_dig *const *digs, size_t count);
} cx_digger;

/* Orders the clues from 0 to count - 1 at random. */
void cx_dig_shuffle(cx_dig *dig, cx_random *random);

/* Sets the order and the count from a list, which has the lower of each clue and its image. */
void cx_dig_in_order(cx_dig *dig, const uint16_t *firsts, int count);

/* False between the removal of a clue and of its image. */
static inline bool cx_dig_is_symmetric(const cx_dig *dig)
{
    return !dig->images || dig->images[dig->clue] <= dig->clue;
}

/*
 * Each question about a puzzle waits for the last answer. So several are dug side by side, and each
 * test asks one question of every puzzle that is left, which keeps a vector solver's lanes full.
 * Overwrites `digs`. Returns false if a test ended it.
 */
bool cx_dig_all(const cx_digger *digger, void *owner, cx_dig **digs, size_t count);

#endif
