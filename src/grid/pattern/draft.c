#include "grid/pattern/draft.h"

#include "base/bits.h"

cx_stretch cx_stretch_image(const cx_pattern_spec *spec, cx_stretch stretch)
{
    bool turns = spec->symmetry == CX_PATTERN_ROTATIONAL;
    bool mirrors = spec->symmetry == CX_PATTERN_MIRROR;
    if (turns || (mirrors && stretch.direction == CX_DOWN))
        stretch.line = cx_line_count(spec, stretch.direction) - 1 - stretch.line;
    if (turns || (mirrors && stretch.direction == CX_ACROSS))
        stretch.start = cx_line_length(spec, stretch.direction) - stretch.start - stretch.length;
    if (spec->symmetry == CX_PATTERN_DIAGONAL)
        stretch.direction = !stretch.direction;
    return stretch;
}

/* Adds or removes the stretch's first cell. */
static void put(cx_pattern_cells *set, cx_stretch at, bool member)
{
    uint32_t *along = &set->lines[at.direction][at.line];
    uint32_t *across = &set->lines[!at.direction][at.start];
    *along = (*along & ~(1U << at.start)) | (uint32_t)member << at.start;
    *across = (*across & ~(1U << at.line)) | (uint32_t)member << at.line;
}

static bool is_inside(const cx_pattern_spec *spec, cx_stretch stretch)
{
    return stretch.line >= 0 && stretch.line < cx_line_count(spec, stretch.direction) &&
           stretch.start >= 0 &&
           stretch.start + stretch.length <= cx_line_length(spec, stretch.direction);
}

void cx_draft_set_open(cx_pattern_draft *draft, cx_direction direction, int line, int along,
                       bool is_open)
{
    cx_stretch cell = {direction, line, along, 1};
    if (!is_inside(draft->spec, cell))
        return;
    put(&draft->shape.open, cell, is_open);
    put(&draft->shape.open, cx_stretch_image(draft->spec, cell), is_open);
}

void cx_draft_set_bar(cx_pattern_draft *draft, cx_direction direction, int line, int along,
                      bool is_barred)
{
    cx_stretch pair = {direction, line, along, 2}, image = cx_stretch_image(draft->spec, pair);
    if (!is_inside(draft->spec, pair))
        return;
    put(&draft->shape.barred[pair.direction], pair, is_barred);
    put(&draft->shape.barred[image.direction], image, is_barred);
}

void cx_draft_lay_entry(cx_pattern_draft *draft, cx_stretch stretch)
{
    int first = stretch.start, last = first + stretch.length - 1;
    if (draft->spec->style == CX_STYLE_BARRED)
        for (int along = first - 1; along <= last; along++)
            cx_draft_set_bar(draft, stretch.direction, stretch.line, along,
                             along < first || along == last);
    else
        for (int along = first - 1; along <= last + 1; along++)
            cx_draft_set_open(draft, stretch.direction, stretch.line, along,
                              along >= first && along <= last);
}

/* A lattice is laid out from all four edges inwards. */
static bool is_between_entries(int line, int count)
{
    return CX_MIN(line, count - 1 - line) % 2 == 1;
}

void cx_draft_start(cx_pattern_draft *draft, const cx_pattern_spec *spec)
{
    *draft = (cx_pattern_draft){.spec = spec};
    for (int row = 0; row < spec->height; row++)
        for (int column = 0; column < spec->width; column++)
            put(&draft->shape.open, (cx_stretch){CX_ACROSS, row, column, 1},
                spec->style != CX_STYLE_BRITISH || !is_between_entries(row, spec->height) ||
                    !is_between_entries(column, spec->width));
}

/* The cells to block, or in the barred style those to put a bar after. */
static uint32_t useless_cells(const cx_pattern_draft *draft, cx_direction direction, int line)
{
    uint32_t open = draft->shape.open.lines[direction][line];
    if (draft->spec->style == CX_STYLE_AMERICAN) {
        uint32_t triples = open & open >> 1 & open >> 2;
        return open & ~(triples | triples << 1 | triples << 2);
    }
    uint32_t links = cx_shape_links(&draft->shape, direction, line);
    if (draft->spec->style == CX_STYLE_BARRED)
        return links & ~(links << 1 | links >> 1);
    return open & ~(links | links << 1 | cx_shape_crossed(&draft->shape, direction, line));
}

static bool is_entry(const cx_pattern_shape *shape, cx_stretch stretch)
{
    uint64_t inside = cx_bits_below(stretch.length - 1) << stretch.start;
    uint64_t links = cx_shape_links(shape, stretch.direction, stretch.line);
    return (links & (inside << 1 | inside >> 1)) == inside;
}

bool cx_draft_tidy(cx_pattern_draft *draft)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int index = 0; index < draft->theme_count; index++)
            if (!is_entry(&draft->shape, draft->themes[index]))
                return false;
        for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
            for (int line = 0, end = cx_line_count(draft->spec, direction); line < end; line++) {
                CX_EACH_BIT (along, useless_cells(draft, direction, line)) {
                    changed = true;
                    if (draft->spec->style == CX_STYLE_BARRED)
                        cx_draft_set_bar(draft, direction, line, (int)along, true);
                    else
                        cx_draft_set_open(draft, direction, line, (int)along, false);
                }
            }
        }
    }
    return true;
}

int cx_draft_block_count(const cx_pattern_draft *draft)
{
    int count = draft->spec->width * draft->spec->height;
    for (int row = 0; row < draft->spec->height; row++)
        count -= cx_bits_count(draft->shape.open.lines[CX_ACROSS][row]);
    return count;
}

/* ---- Connection, by Tarjan's search for articulation points ---- */

enum {
    LEAST_PART = 6 /* cells: fewer are only the loose end of an entry */
};

typedef struct cell_walk {
    uint32_t links[2][CX_DRAFT_SIDE];
    uint16_t order[CX_DRAFT_SIDE][CX_DRAFT_SIDE]; /* of the visits, from 1 */
    int visited, open_count, hanging_parts;
} cell_walk;

static int visit(cell_walk *walk, int row, int column);

/* Goes on from the cell that was visited `from`-th, and returns the earliest visit in reach. */
CX_INLINE int step_to(cell_walk *walk, int from, int row, int column)
{
    if (walk->order[row][column])
        return walk->order[row][column];
    int before = walk->visited, earliest = visit(walk, row, column);
    int part = walk->visited - before;
    walk->hanging_parts += earliest >= from && CX_MIN(part, walk->open_count - part) >= LEAST_PART;
    return earliest;
}

static int visit(cell_walk *walk, int row, int column)
{
    int own = ++walk->visited;
    walk->order[row][column] = (uint16_t)own;
    uint32_t across = walk->links[CX_ACROSS][row], down = walk->links[CX_DOWN][column];
    int right = across >> column & 1 ? step_to(walk, own, row, column + 1) : own;
    int left = across << 1 >> column & 1 ? step_to(walk, own, row, column - 1) : own;
    int below = down >> row & 1 ? step_to(walk, own, row + 1, column) : own;
    int above = down << 1 >> row & 1 ? step_to(walk, own, row - 1, column) : own;
    return CX_MIN(CX_MIN(right, left), CX_MIN(below, above));
}

cx_connection cx_draft_connection(const cx_pattern_draft *draft)
{
    const cx_pattern_spec *spec = draft->spec;
    cell_walk walk = {.open_count = spec->width * spec->height - cx_draft_block_count(draft)};
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++)
        for (int line = 0; line < cx_line_count(spec, direction); line++)
            walk.links[direction][line] = cx_shape_links(&draft->shape, direction, line);
    uint32_t top = draft->shape.open.lines[CX_ACROSS][0];
    if (top)
        visit(&walk, 0, cx_bits_first(top));
    return (cx_connection){walk.visited < walk.open_count, walk.hanging_parts};
}
