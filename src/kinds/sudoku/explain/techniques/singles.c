/* Groups with one option left, or none. */
#include "kinds/sudoku/explain/finders.h"

static const char *describe_single(cx_step_writer *w)
{
    const cx_pencil *pencil = w->pencil;
    int group = w->step->premises[0].group;
    bool none = w->step->base.role == CX_CONTRADICTION;
    if (cx_group_is_cell(pencil, group))
        return cx_phrase(w->arena, "%s value still fits %s", none ? "No" : "Only one",
                         cx_say_cell(w, group));
    const char *house = cx_say_house(w, cx_group_house(pencil, group));
    if (!none && w->step->base.technique == CX_LAST_VALUE)
        return cx_phrase(w->arena, "Only one cell of %s is empty", house);
    return cx_phrase(w->arena, "In %s, %s has %s place left", house,
                     cx_say_value(w, cx_group_value(pencil, group)), none ? "no" : "only one");
}

/* Boxes are easier to scan than lines. */
static int hidden_single_rating(const cx_pencil *pencil, int house)
{
    const cx_technique *hidden = &cx_sudoku_techniques[CX_HIDDEN_SINGLE];
    return cx_house_is_box(pencil, house) ? hidden->least : hidden->most;
}

cx_sudoku_step *cx_begin_single(cx_logic *logic, int group)
{
    const cx_pencil *pencil = &logic->pencil;
    bool naked = cx_group_is_cell(pencil, group);
    cx_sudoku_step *step =
        cx_logic_begin(logic, naked ? CX_NAKED_SINGLE : CX_HIDDEN_SINGLE, describe_single);
    uint64_t options = cx_logic_rest_on(logic, group)->options;
    if (!naked)
        step->base.rating = hidden_single_rating(pencil, cx_group_house(pencil, group));
    if (options)
        step->sets = cx_group_candidate(pencil, group, cx_bits_first(options));
    else
        step->base.role = CX_CONTRADICTION;
    return step;
}

/* An open group with no option, or -1. */
static int find_dead_end(const cx_pencil *pencil)
{
    CX_EACH_CELL (cell, pencil, pencil->narrow)
        if (!pencil->options[cell])
            return cell;
    for (int house = 0; house < pencil->house_count; house++)
        CX_EACH_BIT (value, pencil->scarce[house] & pencil->missing[house])
            if (!cx_places(pencil, house, value))
                return cx_group_of(pencil, house, value);
    return -1;
}

/* The house that is easiest to find a single in, or -1. */
static int find_easiest_house(const cx_pencil *pencil, bool *is_last_value)
{
    int easiest = -1;
    for (int house = 0; house < pencil->house_count; house++) {
        if (!(pencil->scarce[house] & pencil->missing[house]))
            continue;
        if (*is_last_value && !cx_bits_several(pencil->missing[house]))
            return house;
        if (easiest < 0 || (cx_house_is_box(pencil, house) && !cx_house_is_box(pencil, easiest)))
            easiest = house;
    }
    *is_last_value = false;
    return easiest;
}

/* As the first strategy, this also finds the contradictions that a supposition has led to. */
void cx_find_hidden_single(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    cx_spend(reasoner, pencil->size);
    int group = reasoner->depth > 0 ? find_dead_end(pencil) : -1;
    /* A proof leaves out the steps that it does not need, and so may leave other cells empty. */
    bool is_last_value = reasoner->depth == 0;
    if (group < 0) {
        int house = find_easiest_house(pencil, &is_last_value);
        if (house < 0)
            return;
        group = cx_group_of(pencil, house,
                            cx_bits_first(pencil->scarce[house] & pencil->missing[house]));
    }
    cx_sudoku_step *step = cx_begin_single(logic, group);
    if (is_last_value || step->base.role == CX_CONTRADICTION) {
        step->base.technique = strategy->technique;
        step->base.rating = cx_sudoku_techniques[strategy->technique].least;
    }
    cx_logic_offer(logic);
}

void cx_find_naked_single(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    (void)strategy;
    int cell = cx_next_cell(&logic->pencil, logic->pencil.narrow, 0);
    if (cell >= 0) {
        cx_begin_single(logic, cell);
        cx_logic_offer(logic);
    }
}

static const char *describe_search(cx_step_writer *w)
{
    return cx_phrase(w->arena,
                     "No argument short enough to follow was found, but a search shows that "
                     "every other value in %s fails",
                     cx_say_cell(w, w->step->sets.cell));
}

/* The last resort reads the solution, in the cell that has the fewest candidates. */
void cx_find_by_search(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    int best = -1;
    for (int cell = 0; cell < pencil->cell_count; cell++)
        if (pencil->options[cell] && (best < 0 || cx_bits_count(pencil->options[cell]) <
                                                      cx_bits_count(pencil->options[best])))
            best = cell;
    if (best >= 0) {
        cx_logic_begin(logic, strategy->technique, describe_search)->sets =
            cx_candidate_at(best, logic->solution[best] - 1);
        cx_logic_offer(logic);
    }
}
