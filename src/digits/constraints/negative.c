/*
 * Negative constraints: cells that share a side do not have some relation, unless a mark between
 * them says that they may.
 */
#include "digits/check.h"
#include "digits/model.h"

/* The side to the right of a cell has the number 2 * cell, and the one below it the next. */
enum {
    MAX_SIDES = 2 * CX_BOARD_MAX_CELLS
};

/* Whether a clue frees its side from the rule. A dot of either colour and any number does. */
static bool frees(const cx_constraint_type *clue, const cx_constraint_type *rule)
{
    if (rule == &cx_allxv_type)
        return clue == &cx_x_type || clue == &cx_v_type;
    return rule != &cx_nonconsecutive_type &&
           (clue == &cx_difference_type || clue == &cx_ratio_type);
}

/* Lists the two cells of each side that the rule binds, and counts the sides. */
static int list_sides(const cx_constraint_type *rule, const cx_board *board, uint16_t (*pairs)[2])
{
    bool is_free[MAX_SIDES] = {false};
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint *mark = &board->constraints.items[i];
        if (frees(mark->type, rule))
            is_free[2 * CX_MIN(mark->cells[0], mark->cells[1]) +
                    (cx_board_step(board, mark->cells[0], mark->cells[1]).down != 0)] = true;
    }
    int count = 0;
    for (int side = 0; side < 2 * cx_board_cells(board); side++) {
        int other = cx_board_move(board, side / 2, (cx_move){side % 2, 1 - side % 2});
        if (other >= 0 && !is_free[side]) {
            pairs[count][0] = (uint16_t)(side / 2);
            pairs[count++][1] = (uint16_t)other;
        }
    }
    return count;
}

/* What the rule has against two values, or NULL. */
static const char *objection(const cx_constraint_type *rule, int first, int second)
{
    int low = CX_MIN(first, second), high = CX_MAX(first, second);
    if (rule == &cx_allxv_type)
        return low + high == 10  ? "add up to 10, but have no X"
               : low + high == 5 ? "add up to 5, but have no V"
                                 : NULL;
    if (rule == &cx_nonconsecutive_type)
        return high - low == 1 ? "are consecutive" : NULL;
    if (rule != &cx_allratios_type && high - low == 1)
        return "are consecutive, but have no dot";
    if (rule != &cx_alldifferences_type && high == 2 * low)
        return "are in the ratio of 1 to 2, but have no dot";
    return NULL;
}

/* That neighbours differ is known already, but to say it here lets the relation deduce more. */
static bool holds(const cx_model *model, int value, int next)
{
    return value != next && !objection(model->source->type, value, next);
}

static void lower(const cx_constraint *rule, cx_model *model)
{
    uint16_t pairs[MAX_SIDES][2];
    for (int i = 0, count = list_sides(rule->type, model->board, pairs); i < count; i++)
        cx_model_relation(model, pairs[i], 2, holds);
}

static void check(const cx_constraint *rule, cx_inspection *inspection)
{
    const cx_board *board = inspection->board;
    uint16_t pairs[MAX_SIDES][2];
    for (int i = 0, count = list_sides(rule->type, board, pairs); i < count; i++) {
        int first = inspection->values[pairs[i][0]], second = inspection->values[pairs[i][1]];
        const char *fault = first && second ? objection(rule->type, first, second) : NULL;
        if (fault)
            cx_report_violation(inspection, pairs[i], 2, "the %s in %s and the %s in %s %s",
                                cx_board_symbol(board, first).text,
                                cx_board_cell_name(board, pairs[i][0]).text,
                                cx_board_symbol(board, second).text,
                                cx_board_cell_name(board, pairs[i][1]).text, fault);
    }
}

const cx_constraint_type cx_nonconsecutive_type = {
    .name = "nonconsecutive",
    .aliases = "anticonsecutive",
    .form = CX_FORM_RULE,
    .noun = "non-consecutive rule",
    .label = "non-consecutive",
    .example = "rule: nonconsecutive",
    .sentence = "Two digits that share a side are never consecutive.",
    .phrase = "The neighbours {cells} may not be consecutive",
    .lower = lower,
    .check = check,
};

const cx_constraint_type cx_alldifferences_type = {
    .name = "alldifferences",
    .aliases = "allwhitedots",
    .form = CX_FORM_RULE,
    .noun = "missing white dot",
    .label = "all white dots are given",
    .example = "rule: alldifferences",
    .sentence = "Two digits that share a side with no dot are not consecutive.",
    .variant = "alldots",
    .phrase = "With no dot, {cells} may not be consecutive",
    .lower = lower,
    .check = check,
};

const cx_constraint_type cx_allratios_type = {
    .name = "allratios",
    .aliases = "allblackdots",
    .form = CX_FORM_RULE,
    .noun = "missing black dot",
    .label = "all black dots are given",
    .example = "rule: allratios",
    .sentence = "Of two digits that share a side with no dot, neither is double the other.",
    .variant = "alldots",
    .phrase = "With no dot, neither of {cells} may be twice the other",
    .lower = lower,
    .check = check,
};

const cx_constraint_type cx_alldots_type = {
    .name = "alldots",
    .aliases = "allkropki strictkropki",
    .form = CX_FORM_RULE,
    .noun = "missing dot",
    .label = "all dots are given",
    .example = "rule: alldots",
    .sentence = "Two digits that share a side with no dot are not consecutive, and neither is "
                "double the other.",
    .phrase = "With no dot, {cells} may not be consecutive, nor one twice the other",
    .lower = lower,
    .check = check,
};

const cx_constraint_type cx_allxv_type = {
    .name = "allxv",
    .aliases = "strictxv",
    .form = CX_FORM_RULE,
    .noun = "missing X or V",
    .label = "all Xs and Vs are given",
    .example = "rule: allxv",
    .sentence = "Two digits that share a side with no X or V do not add up to 10 or 5.",
    .phrase = "With no X or V, {cells} may not add up to 10 or 5",
    .lower = lower,
    .check = check,
};
