#include "kinds/sudoku/generate/dig.h"

void cx_dig_start(cx_dig *dig, cx_random *random)
{
    int cells = dig->size * dig->size;
    memcpy(dig->givens, dig->solution, (size_t)cells);
    dig->tried = 0;

    /* The first cell of each pair, dealt into a random order. */
    int pairs = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (cx_symmetry_image(dig->symmetry, dig->size, cell) < cell)
            continue;
        dig->order[pairs] = 0;
        uint32_t place = cx_random_below(random, (uint32_t)pairs + 1);
        dig->order[pairs++] = dig->order[place];
        dig->order[place] = (uint16_t)cell;
    }

    /* Spread from the back, to make room for the images. */
    for (int end = cells; end > pairs;) {
        int cell = dig->order[--pairs];
        int image = cx_symmetry_image(dig->symmetry, dig->size, cell);
        if (image != cell)
            dig->order[--end] = (uint16_t)image;
        dig->order[--end] = (uint16_t)cell;
    }
}

void cx_dig_put_back(cx_dig *dig)
{
    int image = cx_symmetry_image(dig->symmetry, dig->size, dig->cell);
    dig->givens[dig->cell] = dig->solution[dig->cell];
    dig->givens[image] = dig->solution[image];
    if (!cx_dig_is_symmetric(dig))
        dig->tried++;
}
