#include "kinds/wordsearch/model/ray.h"

bool cx_is_palindrome(const cx_char *letters, int length)
{
    for (int i = 0; i < length / 2; i++)
        if (letters[i] != letters[length - 1 - i])
            return false;
    return true;
}

bool cx_ray_spells(const cx_letter_grid *grid, cx_ray ray, const cx_char *letters)
{
    if (!cx_ray_is_within(grid, ray, ray.length - 1))
        return false;
    for (int position = ray.length - 1; position >= 0; position--)
        if (grid->letters[cx_ray_cell(grid, ray, position)] != letters[position])
            return false;
    return true;
}

bool cx_next_place(const cx_letter_grid *grid, const cx_char *letters, int length, cx_ray *ray)
{
    int heading = ray->length > 0 ? ray->heading + 1 : CX_EAST, cells = cx_letter_count(grid);
    for (int cell = cx_ray_cell(grid, *ray, 0); cell < cells; cell++, heading = CX_EAST) {
        for (; grid->letters[cell] == letters[0] && heading < CX_HEADINGS; heading++) {
            *ray = (cx_ray){(uint8_t)(cell / grid->width), (uint8_t)(cell % grid->width),
                            (uint8_t)heading, (uint8_t)length};
            if (cx_ray_spells(grid, *ray, letters) &&
                (heading == CX_EAST || cx_ray_cell(grid, *ray, length - 1) > cell ||
                 !cx_is_palindrome(letters, length)))
                return true;
        }
    }
    return false;
}
