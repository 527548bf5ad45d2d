/* A pattern while it is being designed. Every change is also made to its symmetric image. */
#ifndef CX_GRID_PATTERN_DRAFT_H
#define CX_GRID_PATTERN_DRAFT_H

#include "grid/pattern/pattern.h"

#define CX_DRAFT_SIDE (CX_PATTERN_MAX_SIDE + 1)
#define CX_SHORTEST_ENTRY 3

/*
 * A set of cells, held twice: lines[CX_ACROSS][row] has a bit for each column, and
 * lines[CX_DOWN][column] one for each row. The lines past the last are empty.
 */
typedef struct cx_pattern_cells {
    uint32_t lines[2][CX_DRAFT_SIDE];
} cx_pattern_cells;

typedef struct cx_pattern_shape {
    cx_pattern_cells open;
    cx_pattern_cells barred[2]; /* by direction: the cells with a bar after them */
} cx_pattern_shape;

/* Cells that follow each other in a row or a column. */
typedef struct cx_stretch {
    cx_direction direction;
    int line, start, length;
} cx_stretch;

typedef struct cx_pattern_draft {
    const cx_pattern_spec *spec;
    cx_pattern_shape shape;
    cx_stretch themes[CX_MAX_THEMES];
    int theme_count;
    cx_char letters[CX_DRAFT_SIDE][CX_DRAFT_SIDE];
} cx_pattern_draft;

static inline int cx_line_count(const cx_pattern_spec *spec, cx_direction direction)
{
    return direction == CX_ACROSS ? spec->height : spec->width;
}

static inline int cx_line_length(const cx_pattern_spec *spec, cx_direction direction)
{
    return direction == CX_ACROSS ? spec->width : spec->height;
}

static inline int cx_stretch_row(cx_stretch stretch, int offset)
{
    return stretch.direction == CX_ACROSS ? stretch.line : stretch.start + offset;
}

static inline int cx_stretch_column(cx_stretch stretch, int offset)
{
    return stretch.direction == CX_ACROSS ? stretch.start + offset : stretch.line;
}

static inline bool cx_set_has(const cx_pattern_cells *set, int row, int column)
{
    return (set->lines[CX_ACROSS][row] >> column) & 1;
}

/* The cells of a line that are in one entry with the next. */
static inline uint32_t cx_shape_links(const cx_pattern_shape *shape, cx_direction direction,
                                      int line)
{
    uint32_t open = shape->open.lines[direction][line];
    return open & open >> 1 & ~shape->barred[direction].lines[direction][line];
}

/* The cells of a line that are in an entry of the other direction. */
static inline uint32_t cx_shape_crossed(const cx_pattern_shape *shape, cx_direction direction,
                                        int line)
{
    const uint32_t *open = shape->open.lines[direction];
    const uint32_t *barred = shape->barred[!direction].lines[direction];
    uint32_t before = line > 0 ? open[line - 1] & ~barred[line - 1] : 0;
    return open[line] & (before | (open[line + 1] & ~barred[line]));
}

cx_stretch cx_stretch_image(const cx_pattern_spec *spec, cx_stretch stretch);

/* With no themes, and no blocks but those of a British lattice. */
void cx_draft_start(cx_pattern_draft *draft, const cx_pattern_spec *spec);

/* These two do nothing outside the grid. A bar comes after the cell at `along`. */
void cx_draft_set_open(cx_pattern_draft *draft, cx_direction direction, int line, int along,
                       bool is_open);
void cx_draft_set_bar(cx_pattern_draft *draft, cx_direction direction, int line, int along,
                      bool is_barred);

/* Makes the stretch an entry, with a block or a bar at each end. */
void cx_draft_lay_entry(cx_pattern_draft *draft, cx_stretch stretch);

/*
 * Closes what cannot be a legal entry: runs of one or two in the American style, cells with no
 * neighbour in the British, and runs of two in the barred. False if a theme has lost its entry.
 */
bool cx_draft_tidy(cx_pattern_draft *draft);

int cx_draft_block_count(const cx_pattern_draft *draft);

typedef struct cx_connection {
    bool is_cut;       /* some open cell cannot be reached from the first */
    int hanging_parts; /* those that one cell alone joins to the rest */
} cx_connection;

cx_connection cx_draft_connection(const cx_pattern_draft *draft);

/* Fails, saying why, if the themes' lengths allow no symmetric placing. */
bool cx_check_themes(const cx_pattern_spec *spec, cx_error *error);

/* False if it found no room for them. */
bool cx_draft_place_themes(cx_pattern_draft *draft, cx_random *random);

#endif
