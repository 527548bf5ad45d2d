#include "grid/pattern/draft.h"

#include "base/bits.h"

static void put_one(cx_pattern_cells *set, int row, int column, bool member)
{
    uint32_t *across = &set->lines[CX_ACROSS][row], *down = &set->lines[CX_DOWN][column];
    *across = (*across & ~(1U << column)) | (uint32_t)member << column;
    *down = (*down & ~(1U << row)) | (uint32_t)member << row;
}

void cx_set_put(cx_pattern_cells *set, const cx_pattern_spec *spec, int row, int column,
                bool member)
{
    put_one(set, row, column, member);
    put_one(set, spec->height - 1 - row, spec->width - 1 - column, member);
}

bool cx_is_lattice_hole(const cx_pattern_spec *spec, int row, int column)
{
    return spec->style == CX_STYLE_BRITISH && CX_MIN(row, spec->height - 1 - row) % 2 == 1 &&
           CX_MIN(column, spec->width - 1 - column) % 2 == 1;
}

void cx_pattern_draft_start(cx_pattern_draft *draft, const cx_pattern_spec *spec)
{
    *draft = (cx_pattern_draft){.spec = spec};
    for (int row = 0; row < spec->height; row++)
        for (int column = 0; column < spec->width; column++)
            put_one(&draft->open, row, column, !cx_is_lattice_hole(spec, row, column));
}

static uint32_t in_short_runs(uint32_t line)
{
    uint32_t triples = line & line >> 1 & line >> 2;
    return line & ~(triples | triples << 1 | triples << 2);
}

static uint32_t useless_cells(const cx_pattern_draft *draft, cx_direction direction, int index)
{
    const uint32_t *lines = draft->open.lines[direction];
    if (draft->spec->style == CX_STYLE_AMERICAN)
        return in_short_runs(lines[index]);
    uint32_t beside = (index > 0 ? lines[index - 1] : 0) | lines[index + 1];
    return lines[index] & ~(lines[index] << 1 | lines[index] >> 1 | beside);
}

bool cx_pattern_draft_tidy(cx_pattern_draft *draft)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
            for (int index = 0; 2 * index < cx_line_count(draft->spec, direction); index++) {
                uint32_t useless = useless_cells(draft, direction, index);
                if (useless & draft->kept_open.lines[direction][index])
                    return false;
                for (changed |= useless != 0; useless; useless &= useless - 1) {
                    int along = cx_bits_first(useless);
                    cx_set_put(&draft->open, draft->spec, direction == CX_ACROSS ? index : along,
                               direction == CX_ACROSS ? along : index, false);
                }
            }
        }
    }
    return true;
}

int cx_pattern_draft_open_count(const cx_pattern_draft *draft)
{
    int count = 0;
    for (int row = 0; row < draft->spec->height; row++)
        count += cx_bits_count(draft->open.lines[CX_ACROSS][row]);
    return count;
}

/* The whole runs of `line` that hold a seed. */
static uint32_t spread_along(uint32_t seeds, uint32_t line)
{
    for (uint32_t before = 0; seeds != before;) {
        before = seeds;
        seeds = (seeds | seeds << 1 | seeds >> 1) & line;
    }
    return seeds;
}

bool cx_pattern_draft_is_cut(const cx_pattern_draft *draft)
{
    const uint32_t *rows = draft->open.lines[CX_ACROSS];
    int height = draft->spec->height, first = 0;
    while (first < height && rows[first] == 0)
        first++;
    uint32_t reached[CX_DRAFT_SIDE] = {0};
    reached[first] = spread_along(rows[first] & -rows[first], rows[first]);
    for (bool changed = true; changed;) {
        changed = false;
        for (int row = first; row < height; row++) {
            uint32_t seeds = ((row > 0 ? reached[row - 1] : 0) | reached[row + 1]) & rows[row];
            if (seeds & ~reached[row]) {
                reached[row] |= spread_along(seeds, rows[row]);
                changed = true;
            }
        }
    }
    return memcmp(rows, reached, sizeof reached) != 0;
}
