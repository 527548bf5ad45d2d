/* Disjoint groups: the cells that have the same place in their boxes make a house. */
#include "digits/constraint.h"

static bool group(const cx_board *board, int number, uint16_t *cells)
{
    int size = board->size, width = cx_nominal_box_width(board);
    if (width == 0 || number >= size)
        return false;
    int height = size / width, across = size / width;
    for (int box = 0; box < size; box++)
        cells[box] = (uint16_t)((box / across * height + number / width) * size +
                                box % across * width + number % width);
    return true;
}

static void describe(cx_constraints rule, const cx_board *board, cx_prose *out)
{
    int width = cx_nominal_box_width(board);
    if (board->box_width > 0)
        cx_prose_say(out, rule.items->type->sentence);
    else
        CX_PROSE_SAYF(out,
                      "Cells differ if they have the same place in their blocks of %d rows and "
                      "%d columns.",
                      board->size / width, width);
}

const cx_constraint_type cx_disjoint_type = {
    .name = "disjoint",
    .aliases = "disjointgroups disjointsets offset",
    .form = CX_FORM_RULE,
    .traits = CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "disjoint group",
    .label = "disjoint groups",
    .example = "rule: disjoint",
    .sentence = "Cells differ if they have the same place in their boxes.",
    .describe = describe,
    .house = group,
};
