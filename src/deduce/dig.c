#include "deduce/dig.h"

static int image_of(const cx_dig *dig, int clue)
{
    return dig->images ? dig->images[clue] : clue;
}

void cx_dig_shuffle(cx_dig *dig, cx_random *random)
{
    /* The first clue of each pair, dealt into a random order. */
    int pairs = 0;
    for (int clue = 0; clue < dig->count; clue++) {
        if (image_of(dig, clue) < clue)
            continue;
        dig->order[pairs] = 0;
        uint32_t place = cx_random_below(random, (uint32_t)pairs + 1);
        dig->order[pairs++] = dig->order[place];
        dig->order[place] = (uint16_t)clue;
    }

    /* Spread from the back, to make room for the images. */
    for (int end = dig->count; end > pairs;) {
        int clue = dig->order[--pairs], image = image_of(dig, clue);
        if (image != clue)
            dig->order[--end] = (uint16_t)image;
        dig->order[--end] = (uint16_t)clue;
    }
}

void cx_dig_in_order(cx_dig *dig, const uint16_t *firsts, int count)
{
    dig->count = 0;
    for (int i = 0; i < count; i++) {
        dig->order[dig->count++] = firsts[i];
        if (image_of(dig, firsts[i]) != firsts[i])
            dig->order[dig->count++] = (uint16_t)image_of(dig, firsts[i]);
    }
}

/* Returns false if no clue is left to try. */
static bool remove_until_doubt(const cx_digger *digger, cx_dig *dig)
{
    while (dig->tried < dig->count) {
        dig->clue = dig->order[dig->tried++];
        if (digger->remove(dig, dig->clue))
            return true;
    }
    return false;
}

/* For good, as with fewer clues left it is needed all the more. */
static void put_back(const cx_digger *digger, cx_dig *dig)
{
    int image = image_of(dig, dig->clue);
    digger->restore(dig, dig->clue);
    if (image < dig->clue)
        digger->restore(dig, image);
    else if (image > dig->clue)
        dig->tried++;
}

bool cx_dig_all(const cx_digger *digger, void *owner, cx_dig **digs, size_t count)
{
    for (;;) {
        size_t asking = 0;
        for (size_t i = 0; i < count; i++) {
            if (digs[i]->needed)
                put_back(digger, digs[i]);
            if (remove_until_doubt(digger, digs[i]))
                digs[asking++] = digs[i];
        }
        count = asking;
        if (count == 0)
            return true;
        if (!digger->test(owner, digs, count))
            return false;
    }
}
