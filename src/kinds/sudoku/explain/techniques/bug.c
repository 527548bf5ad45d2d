/*
 * BUG, the bivalue universal grave. If every open group had just two options, a solution's opposite
 * would be a second one. So where a few extra candidates are all that prevents it, one is true.
 */
#include "kinds/sudoku/explain/finders.h"

enum {
    MOST_CELLS = 8 /* with extras */
};

/* The premises are the cells with extras, which are their leads. */
static const char *describe_bug(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    cx_list escapes = {.arena = w->arena};
    for (int i = 0; i < step->premise_count; i++)
        cx_list_add(&escapes, cx_say_options(w, step->premises[i].group, step->premises[i].lead));
    const char *reason = cx_phrase(w->arena,
                                   "Unless %s, every empty cell has two values and every value two "
                                   "places in each house, which never gives just one solution",
                                   cx_list_or(&escapes));
    if (step->details[0] == 0)
        return reason;
    return cx_phrase(w->arena, "%s; and %s must be %s", reason, cx_say_cells(w, 0, 2, cx_list_or),
                     cx_say_value(w, step->details[0] - 1));
}

/* The values of a cell that have more than two places in each of its houses. */
static uint64_t extras_of(const cx_pencil *pencil, int cell)
{
    uint64_t extras = pencil->options[cell];
    CX_EACH_BIT (value, extras)
        for (int i = 0; i < pencil->house_counts[cell]; i++)
            if (cx_is_pair(cx_places(pencil, cx_houses_of(pencil, cell)[i].house, value)))
                extras &= ~cx_bit(value);
    return extras;
}

static bool gather_extras(cx_logic *logic, const cx_sudoku_step *step)
{
    const cx_pencil *pencil = &logic->pencil;
    for (int cell = 0; cell < pencil->cell_count; cell++) {
        if (pencil->filled[cell] || cx_is_pair(pencil->options[cell]))
            continue;
        uint64_t extras = extras_of(pencil, cell);
        if (step->premise_count == MOST_CELLS || !cx_is_pair(pencil->options[cell] & ~extras))
            return false;
        cx_logic_rest_on(logic, cell)->lead = extras;
    }
    return step->premise_count > 0;
}

static bool is_bug_without_extras(const cx_pencil *pencil, const cx_sudoku_step *step)
{
    for (int house = 0; house < pencil->house_count; house++) {
        CX_EACH_BIT (value, pencil->missing[house]) {
            int places = 0;
            CX_EACH_BIT (position, cx_places(pencil, house, value)) {
                places++;
                for (int i = 0; i < step->premise_count; i++)
                    places -= step->premises[i].group == pencil->houses[house].cells[position] &&
                              (step->premises[i].lead & cx_bit(value));
            }
            if (places != 2)
                return false;
        }
    }
    return true;
}

/* Type 2: all the extras are one value. */
static void rule_out_common_extra(cx_logic *logic, const cx_sudoku_step *step)
{
    uint64_t extras = 0;
    for (int i = 0; i < step->premise_count; i++)
        extras |= step->premises[i].lead;
    if (cx_bits_single(extras))
        cx_logic_rule_out_around(logic, cx_bits_first(extras));
}

/* Type 4: two cells of a house are its only places for a value, and the other takes an extra. */
static void rule_out_beside_link(cx_logic *logic, cx_sudoku_step *step)
{
    const cx_premise *first = &step->premises[0], *second = &step->premises[1];
    uint64_t common = first->options & ~first->lead & second->options & ~second->lead;
    if (!common || !cx_are_peers(&logic->pencil.peers, first->group, second->group))
        return;
    int value = cx_bits_first(common);
    step->details[0] = value + 1;
    cx_logic_rule_out(logic, first->group, ~first->lead & ~cx_bit(value));
    cx_logic_rule_out(logic, second->group, ~second->lead & ~cx_bit(value));
}

void cx_find_bug(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    cx_sudoku_step *step = cx_logic_begin(logic, strategy->technique, describe_bug);
    step->rests_on_all = true;
    cx_spend(reasoner, logic->pencil.size);
    if (!gather_extras(logic, step) || !is_bug_without_extras(&logic->pencil, step))
        return;
    const cx_premise *first = &step->premises[0];
    if (step->premise_count > 1) {
        step->base.rating++;
        rule_out_common_extra(logic, step);
        if (step->premise_count == 2 && step->removal_count == 0)
            rule_out_beside_link(logic, step);
    } else if (cx_bits_single(first->lead)) {
        step->sets = cx_candidate_at(first->group, cx_bits_first(first->lead));
    } else {
        cx_logic_rule_out(logic, first->group, ~first->lead);
    }
    cx_logic_offer(logic);
}
