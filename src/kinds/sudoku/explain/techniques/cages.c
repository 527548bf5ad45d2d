/* The steps of killer sudoku. Their premises are all the cells of a sum. */
#include "kinds/sudoku/explain/techniques/readings.h"

enum {
    NEEDED = CX_DETAIL_OWN /* from the empty cells */
};

static const char *say_area(cx_step_writer *w, cx_area area)
{
    const char *first = cx_say_house(w, area.first);
    if (area.first == area.last)
        return first;
    if (!area.is_run || area.last == area.first + 1)
        return cx_phrase(w->arena, "%s and %s", first, cx_say_house(w, area.last));
    return cx_phrase(w->arena, "%s to %s", first, cx_say_house(w, area.last));
}

static const char *say_empty_cells(cx_step_writer *w, int *count)
{
    const cx_sudoku_step *step = w->step;
    cx_list list = {.arena = w->arena};
    for (int i = 0; i < step->premise_count; i++)
        if (step->premises[i].options)
            cx_list_add(&list, cx_say_cell(w, step->premises[i].group));
    *count = list.count;
    return cx_list_and(&list);
}

static const char *say_origin(cx_step_writer *w, const cx_sudoku_clue *clue)
{
    const cx_primitive *sum = &clue->rule;
    if (sum->source)
        return cx_phrase(w->arena, "The %s at %s adds up to %d", sum->source->type->noun,
                         cx_say_cell(w, sum->cells[0]), sum->total);
    int total = cx_area_houses(clue->area) * w->pencil->size * (w->pencil->size + 1) / 2;
    return cx_phrase(
        w->arena, "The values of %s add up to %d and the %s %s to %d, which leaves %d for %s",
        say_area(w, clue->area), total, w->logic->clues.sums_are_cages ? "cages" : "known sums",
        clue->is_outside ? "over them" : "wholly inside",
        clue->is_outside ? total + sum->total : total - sum->total, sum->total,
        cx_say_cells(w, 0, sum->count, cx_list_and));
}

static const char *describe_sum(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    const cx_sudoku_clue *clue = step->clue;
    int count, needed = step->details[NEEDED];
    const char *reason = say_origin(w, clue), *cells = say_empty_cells(w, &count);
    if (count == 0)
        return cx_phrase(w->arena, "%s, but the values there make %d", reason,
                         clue->rule.total - needed);
    if (count < clue->rule.count)
        reason = cx_phrase(w->arena, "%s, with %d still to come from %s", reason, needed, cells);
    else if (clue->rule.source && count > 1)
        reason = cx_phrase(w->arena, "%s in %d cells", reason, count);
    if (step->base.role == CX_CONTRADICTION)
        return cx_phrase(w->arena, "%s, and no values that fit can make that", reason);
    if (step->base.technique == CX_CAGE_POINTING)
        return cx_phrase(w->arena, "%s, and every way to make that uses %s", reason,
                         cx_say_value(w, step->details[CX_DETAIL_VALUE]));
    return reason;
}

static cx_sudoku_step *begin_sum(cx_logic *logic, const cx_clue_technique *how,
                                 const cx_sudoku_clue *sum)
{
    cx_sudoku_step *step = cx_begin_on_clue(logic, how, sum, describe_sum);
    step->details[NEEDED] = sum->rule.total;
    for (int i = 0; i < sum->rule.count; i++) {
        step->details[NEEDED] -= logic->pencil.filled[sum->rule.cells[i]];
        cx_logic_rest_on(logic, sum->rule.cells[i]);
    }
    return step;
}

/* Offers whatever the total rules out, which settles a last empty cell. */
static bool offer_sum(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *sum)
{
    uint64_t left[CX_PRIMITIVE_MAX_CELLS];
    cx_finding found = cx_weigh_clue(logic, sum, CX_BY_TRYING, left);
    if (found == CX_FOUND_NOTHING &&
        (sum->empty_count != 1 || !cx_clue_read(sum, &logic->pencil, left)))
        return false;
    cx_sudoku_step *step = begin_sum(logic, how, sum);
    if (found == CX_FOUND_NO_WAY)
        step->base.role = CX_CONTRADICTION;
    for (int i = 0; found != CX_FOUND_NO_WAY && i < sum->rule.count; i++) {
        int cell = sum->rule.cells[i];
        if (sum->empty_count > 1)
            cx_logic_rule_out(logic, cell, ~left[i]);
        else if (!logic->pencil.filled[cell])
            step->sets = cx_candidate_at(cell, cx_bits_first(left[i]));
    }
    return cx_logic_offer(logic);
}

static bool offer_pointing(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *cage)
{
    return cx_offer_pointing(logic, how, cage, begin_sum);
}

void cx_find_in_sums(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    static const cx_clue_technique TECHNIQUES[] = {
        {CX_CAGE_REMAINDER, CX_CAGES, CX_CAGES, CX_FROM_COMBINATIONS, 0, 1, .offer = offer_sum},
        {CX_CAGE_SUM, CX_CAGES, CX_CAGES, CX_FROM_COMBINATIONS, 2, CX_BOARD_MAX_SIZE,
         .offer = offer_sum},
        {CX_CAGE_POINTING, CX_CAGES, CX_CAGES, CX_WITH_SURROUNDINGS, 1, CX_BOARD_MAX_SIZE,
         .offer = offer_pointing},
        {CX_HOUSE_SUM, CX_LEFTOVERS, CX_LEFTOVERS, CX_FROM_COMBINATIONS, 0, 7, .free_cells = 1,
         .per_cell = 3, .offer = offer_sum},
    };
    const cx_clue_technique *how = TECHNIQUES;
    while (how->technique != strategy->technique)
        how++;
    cx_read_clues(cx_as_logic(reasoner), how);
}
