/* A grid of letters, and rays: straight runs of its cells. A cell's index is row * width + column.
 */
#ifndef CX_KINDS_WORDSEARCH_MODEL_RAY_H
#define CX_KINDS_WORDSEARCH_MODEL_RAY_H

#include "base/unicode.h"

typedef struct cx_letter_grid {
    int width, height;
    cx_char *letters; /* folded */
} cx_letter_grid;

/* Easiest first, in pairs that are equally hard. The last four are the first four backwards. */
typedef enum cx_compass {
    CX_EAST,
    CX_SOUTH,
    CX_SOUTH_EAST,
    CX_NORTH_EAST,
    CX_WEST,
    CX_NORTH,
    CX_NORTH_WEST,
    CX_SOUTH_WEST,
    CX_HEADINGS,
    CX_AXES = CX_HEADINGS / 2,
} cx_compass;

typedef struct cx_ray {
    uint8_t row, column, heading, length;
} cx_ray;

static inline int cx_rows_a_step(int heading)
{
    static const int steps[CX_HEADINGS] = {0, 1, 1, -1, 0, -1, -1, 1};
    return steps[heading];
}

static inline int cx_columns_a_step(int heading)
{
    static const int steps[CX_HEADINGS] = {1, 0, 1, 1, -1, 0, -1, -1};
    return steps[heading];
}

static inline int cx_ray_row(cx_ray ray, int position)
{
    return ray.row + position * cx_rows_a_step(ray.heading);
}

static inline int cx_ray_column(cx_ray ray, int position)
{
    return ray.column + position * cx_columns_a_step(ray.heading);
}

static inline int cx_ray_cell(const cx_letter_grid *grid, cx_ray ray, int position)
{
    return cx_ray_row(ray, position) * grid->width + cx_ray_column(ray, position);
}

static inline bool cx_ray_is_within(const cx_letter_grid *grid, cx_ray ray, int position)
{
    return (unsigned)cx_ray_row(ray, position) < (unsigned)grid->height &&
           (unsigned)cx_ray_column(ray, position) < (unsigned)grid->width;
}

static inline int cx_letter_count(const cx_letter_grid *grid)
{
    return grid->width * grid->height;
}

/* Whether a ray that starts in the grid stays there, and has these letters. */
bool cx_ray_spells(const cx_letter_grid *grid, cx_ray ray, const cx_char *letters);

/* For reading a list, which asks about one text at a time. A trie gives the places of many words.
 */
bool cx_grid_has_word(const cx_letter_grid *grid, const cx_char *letters, int length);

#endif
