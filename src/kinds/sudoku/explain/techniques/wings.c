/*
 * Wings. The body is N cells of a house with N + 1 values between them, and the tip is a cell with
 * two of those values. If the tip takes one that it denies to the body, the body must use all the
 * rest; so the tip's other value is in the tip or the body.
 */
#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/techniques/chooser.h"

/* The details of a step. Its first premise is the tip. */
enum {
    DENIED,
    IS_RING
};

typedef struct wing_body {
    int house;
    uint64_t positions, values;
} wing_body;

typedef struct wing_tip {
    int cell;
    uint64_t values;
    uint64_t sees; /* among the places of its values in the body's house */
} wing_tip;

static const char *describe_wing(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    const cx_premise *tip = &step->premises[0];
    uint64_t denied = cx_bit(step->details[DENIED]), values = 0;
    for (int i = 1; i < step->premise_count; i++)
        values |= step->premises[i].options;
    const char *body = cx_say_cells(w, 1, step->premise_count - 1, cx_list_and);
    if (step->details[IS_RING])
        return cx_phrase(w->arena,
                         "Whether %s, it denies that value to %s, which must then use all the "
                         "rest of %s",
                         cx_say_options(w, tip->group, tip->options), body,
                         cx_say_values(w, values, cx_list_and));
    return cx_phrase(w->arena,
                     "Either %s, or it is %s and leaves %s with just %s; one of these cells is "
                     "%s either way",
                     cx_say_options(w, tip->group, tip->options & ~denied),
                     cx_say_values(w, denied, cx_list_or), body,
                     cx_say_values(w, values & ~denied, cx_list_and),
                     cx_say_values(w, tip->options & ~denied, cx_list_or));
}

static void offer_wing(cx_logic *logic, int technique, const wing_body *body, int tip, int denied)
{
    const cx_pencil *pencil = &logic->pencil;
    int shared = cx_bits_first(pencil->options[tip] & ~cx_bit(denied));
    cx_cells lost;
    uint64_t places = cx_places(pencil, body->house, shared) & body->positions;
    if (!cx_cells_seeing_all(pencil, shared, body->house, places, &lost))
        return;
    bool is_ring = technique != CX_XY_WING && cx_bitset_has(lost.bits, (size_t)tip);
    if (!cx_cells_keep_seeing(pencil, tip, &lost) && !is_ring)
        return;
    if (technique == CX_XY_WING)
        CX_EACH_BIT (position, body->positions)
            if (!cx_is_pair(pencil->options[pencil->houses[body->house].cells[position]]))
                technique = CX_XYZ_WING;
    cx_sudoku_step *step = cx_logic_begin(logic, technique, describe_wing);
    step->details[DENIED] = denied;
    step->details[IS_RING] = is_ring;
    cx_logic_rest_on(logic, tip);
    CX_EACH_BIT (position, body->positions)
        cx_logic_rest_on(logic, pencil->houses[body->house].cells[position]);
    /* In a ring the tip denies the body both of its values, so each value is used once. */
    CX_EACH_BIT (value, is_ring ? body->values : cx_bit(shared))
        cx_logic_rule_out_around(logic, value);
    cx_logic_offer(logic);
}

/* Lists the cells outside a house that could be tips, and returns how many they are. */
static int list_tips(const cx_pencil *pencil, int house, const uint16_t *pairs, int pair_count,
                     wing_tip *tips)
{
    int count = 0;
    for (int i = 0; i < pair_count; i++) {
        wing_tip tip = {pairs[i], pencil->options[pairs[i]], 0};
        if (tip.values & ~pencil->missing[house])
            continue;
        CX_EACH_BIT (position, cx_places(pencil, house, cx_bits_first(tip.values)) |
                                   cx_places(pencil, house, cx_bits_last(tip.values)))
            if (cx_are_peers(&pencil->peers, tip.cell, pencil->houses[house].cells[position]))
                tip.sees |= cx_bit(position);
        if (tip.sees && !cx_cell_is_in(pencil, tip.cell, house))
            tips[count++] = tip;
    }
    return count;
}

static void try_tips(cx_logic *logic, int technique, const wing_body *body, const wing_tip *tips,
                     int count)
{
    for (const wing_tip *tip = tips; tip < tips + count; tip++)
        CX_EACH_BIT (denied, tip->values & ~body->values ? 0 : tip->values)
            if (!(cx_places(&logic->pencil, body->house, denied) & body->positions & ~tip->sees))
                offer_wing(logic, technique, body, tip->cell, denied);
}

static void search_house(cx_logic *logic, int technique, int size, int house, const wing_tip *tips,
                         int tip_count)
{
    const cx_pencil *pencil = &logic->pencil;
    int least = cx_sudoku_techniques[technique].least;
    uint64_t options[CX_BOARD_MAX_SIZE];
    for (int i = 0; i < pencil->size; i++)
        options[i] = pencil->options[pencil->houses[house].cells[i]];
    cx_chooser cells;
    cx_chooser_start(&cells, options, pencil->size, size, size + 1, 0);
    while (logic->base.bar > least && cx_chooser_next(&cells) &&
           cx_spend(&logic->base, 1 + tip_count / 4))
        if (!cx_has_at_most(cells.joined, size))
            try_tips(logic, technique, &(wing_body){house, cells.chosen, cells.joined}, tips,
                     tip_count);
    cx_spend(&logic->base, cx_chooser_work(&cells));
}

void cx_find_wing(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    uint16_t pairs[CX_BOARD_MAX_CELLS];
    int pair_count = 0, least = cx_sudoku_techniques[strategy->technique].least;
    for (int cell = 0; cell < pencil->cell_count; cell++)
        if (cx_is_pair(pencil->options[cell]))
            pairs[pair_count++] = (uint16_t)cell;
    wing_tip *tips = cx_arena_alloc(reasoner->scratch, (size_t)(pair_count + 1) * sizeof(wing_tip));
    cx_allocated(reasoner, tips);
    for (int house = 0; house < pencil->house_count && reasoner->bar > least; house++) {
        if (cx_has_at_most(pencil->missing[house], strategy->size))
            continue;
        if (!cx_spend(reasoner, pair_count / 2))
            break;
        int tip_count = list_tips(pencil, house, pairs, pair_count, tips);
        if (tip_count > 0)
            search_house(logic, strategy->technique, strategy->size, house, tips, tip_count);
    }
}
