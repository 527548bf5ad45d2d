#include "kinds/wordsearch/model/ray.h"

bool cx_ray_spells(const cx_letter_grid *grid, cx_ray ray, const cx_char *letters)
{
    if (!cx_ray_is_within(grid, ray, ray.length - 1))
        return false;
    for (int position = ray.length - 1; position >= 0; position--)
        if (grid->letters[cx_ray_cell(grid, ray, position)] != letters[position])
            return false;
    return true;
}

bool cx_grid_has_word(const cx_letter_grid *grid, const cx_char *letters, int length)
{
    for (int cell = 0, cells = cx_letter_count(grid); cell < cells; cell++) {
        for (int heading = 0; grid->letters[cell] == letters[0] && heading < CX_HEADINGS;
             heading++) {
            cx_ray ray = {(uint8_t)(cell / grid->width), (uint8_t)(cell % grid->width),
                          (uint8_t)heading, (uint8_t)length};
            if (cx_ray_spells(grid, ray, letters))
                return true;
        }
    }
    return false;
}
