/* Lines that fall into groups of cells with one sum: double arrows, zippers and region sums. */
#include "digits/lines.h"
#include "digits/looks.h"

enum {
    MOST_TO_PAIR = 6 /* groups, for each to be compared with every other */
};

/* Group i is the cells from starts[i] up to starts[i + 1]. */
typedef struct groups {
    int count;
    int starts[CX_PRIMITIVE_MAX_CELLS + 1];
    uint16_t cells[CX_PRIMITIVE_MAX_CELLS];
} groups;

static void add_group(groups *all, const uint16_t *cells, int count)
{
    int start = all->starts[all->count];
    memcpy(all->cells + start, cells, (size_t)count * sizeof *cells);
    all->starts[++all->count] = start + count;
}

static int length_of(const groups *all, int group)
{
    return all->starts[group + 1] - all->starts[group];
}

/* ---- The groups of each type ---- */

static void divide_double_arrow(const cx_constraint *line, groups *all)
{
    add_group(all, (uint16_t[]){line->cells[0], (uint16_t)cx_line_end(line)}, 2);
    add_group(all, line->cells + 1, line->cell_count - 2);
}

static void divide_zipper(const cx_constraint *line, groups *all)
{
    for (int i = 0, j = line->cell_count - 1; i <= j; i++, j--)
        add_group(all, (uint16_t[]){line->cells[i], line->cells[j]}, i < j ? 2 : 1);
}

static void divide_by_region(const cx_constraint *line, const cx_board *board, groups *all)
{
    for (int start = 0, end = 0; start < line->cell_count; start = end) {
        int region = cx_board_region(board, line->cells[start]);
        while (end < line->cell_count && cx_board_region(board, line->cells[end]) == region)
            end++;
        add_group(all, line->cells + start, end - start);
    }
}

static groups divide(const cx_constraint *line, const cx_board *board)
{
    groups all = {0};
    if (line->type == &cx_doublearrow_type)
        divide_double_arrow(line, &all);
    else if (line->type == &cx_zipper_type)
        divide_zipper(line, &all);
    else
        divide_by_region(line, board, &all);
    return all;
}

/* ---- Lowering ---- */

static void equate(cx_model *model, const groups *all, int group, int other)
{
    uint16_t cells[CX_PRIMITIVE_MAX_CELLS];
    int weights[CX_PRIMITIVE_MAX_CELLS], count = 0;
    for (int side = 0; side < 2; side++) {
        int which = side ? other : group;
        for (int i = all->starts[which]; i < all->starts[which + 1]; i++) {
            cells[count] = all->cells[i];
            weights[count++] = side ? 1 : -1;
        }
    }
    cx_model_weighted_sum(model, cells, weights, count, 0);
}

/* A group of one cell holds the sum, and so passes on all that the others know of it. */
static void lower(const cx_constraint *line, cx_model *model)
{
    groups all = divide(line, model->board);
    int shortest = 0;
    for (int group = 1; group < all.count; group++)
        if (length_of(&all, group) < length_of(&all, shortest))
            shortest = group;
    bool pairs_all = length_of(&all, shortest) > 1 && all.count <= MOST_TO_PAIR;
    for (int group = 0; group < all.count; group++)
        for (int other = 0; other < all.count; other++)
            if (pairs_all ? group < other : group == shortest && other != shortest)
                equate(model, &all, group, other);
}

/* ---- Checking ---- */

/* "r1c1+r1c2" */
static const char *say_group(const cx_inspection *inspection, const groups *all, int group)
{
    cx_buffer text = {0};
    for (int i = all->starts[group]; i < all->starts[group + 1]; i++)
        cx_buffer_printf(&text, "%s%s", i > all->starts[group] ? "+" : "",
                         cx_board_cell_name(inspection->board, all->cells[i]).text);
    const char *kept = cx_buffer_keep(&text, inspection->arena);
    return kept ? kept : "";
}

static void check(const cx_constraint *line, cx_inspection *inspection)
{
    groups all = divide(line, inspection->board);
    cx_sum_range sums[CX_PRIMITIVE_MAX_CELLS] = {{0}};
    int high = 0, low = 0;
    for (int group = 0; group < all.count; group++) {
        sums[group] =
            cx_sum_bounds(inspection, all.cells + all.starts[group], length_of(&all, group));
        high = sums[group].least > sums[high].least ? group : high;
        low = sums[group].most < sums[low].most ? group : low;
    }
    if (sums[high].least > sums[low].most)
        cx_report_violation(
            inspection, line->cells, line->cell_count,
            "%s is %s and %s is %s, but a %s makes them equal", say_group(inspection, &all, high),
            cx_say_bound(inspection, sums[high], true), say_group(inspection, &all, low),
            cx_say_bound(inspection, sums[low], false), line->type->noun);
}

/* ---- The types ---- */

static void draw_double_arrows(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    unsigned end = CX_END_CIRCLE | CX_END_ARROWHEAD;
    cx_draw_looks(lines, board, figure, CX_THIN_LOOK(end, end));
}

const cx_constraint_type cx_doublearrow_type = {
    .name = "doublearrow",
    .aliases = "doublearrowline",
    .noun = "double arrow",
    .example = "doublearrow: r1c1 r1c2 r1c3 r2c4",
    .sentence = "The digits on a line that points at two circles add up to the sum of the circles.",
    .phrase = "The double arrow makes {equation}",
    .least_cells = 3,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_double_arrows,
};

/* A dot marks the middle cell, if there is one. */
static void draw_zippers(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_TOOTHED, .width = 0.2, .gray = 0.58});
    for (const cx_constraint *line = lines.items; line < lines.items + lines.count; line++)
        if (line->cell_count % 2 == 1)
            cx_draw_disc(figure, board, line->cells[line->cell_count / 2], 0.36, 0.72);
}

const cx_constraint_type cx_zipper_type = {
    .name = "zipper",
    .aliases = "zipperline",
    .noun = "zipper line",
    .example = "zipper: r1c1 r1c2 r2c3",
    .sentence = "On a line with teeth, digits equally far from the middle have the same sum, which "
                "is the middle digit if there is one.",
    .phrase = "The zipper line makes {equation}",
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw_zippers,
};

/* A Latin square has no bold borders, so the boxes that it would have had must be named. */
static void describe_region_sums(cx_constraints lines, const cx_board *board, cx_prose *out)
{
    int width = cx_nominal_box_width(board);
    if (cx_board_is_divided(board))
        cx_prose_say(out, lines.items->type->sentence);
    else
        CX_PROSE_SAYF(out,
                      "A pale line with a dark core has the same sum each time it passes "
                      "through one of the grid's blocks of %d rows and %d columns.",
                      board->size / width, width);
}

static void draw_region_sums(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_looks(lines, board, figure, (cx_look){CX_STROKE_SOLID, .width = 0.26, .gray = 0.86});
    for (const cx_constraint *line = lines.items; line < lines.items + lines.count; line++)
        cx_draw_look(figure, board, line->cells, line->cell_count,
                     (cx_look){CX_STROKE_SOLID, .width = 0.04, .gray = 0.4});
}

const cx_constraint_type cx_regionsum_type = {
    .name = "regionsum",
    .aliases = "regionsumline equalsum",
    .noun = "region sum line",
    .example = "regionsum: r1c2 r1c3 r1c4",
    .sentence = "Bold borders cut a pale line with a dark core into stretches with the same sum.",
    .phrase = "The region sum line makes {equation}",
    .describe = describe_region_sums,
    .most_cells = CX_PRIMITIVE_MAX_CELLS,
    .revisits = true,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THICK_LINES,
    .draw = draw_region_sums,
};
