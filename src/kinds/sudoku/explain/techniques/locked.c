/* Locked candidates: a cell that sees every place of a value in a house cannot hold that value. */
#include "kinds/sudoku/explain/finders.h"

/* Another house that has all these positions of a house, or -1. */
static int other_house_of(const cx_pencil *pencil, int house, uint64_t positions)
{
    int cell = pencil->houses[house].cells[cx_bits_first(positions)];
    for (int i = 0; i < pencil->house_counts[cell]; i++) {
        int other = cx_houses_of(pencil, cell)[i].house;
        if (other != house && cx_positions_within(pencil, house, positions, other) == positions)
            return other;
    }
    return -1;
}

static const char *describe_locked(cx_step_writer *w)
{
    const cx_pencil *pencil = w->pencil;
    const cx_premise *lock = &w->step->premises[0];
    int house = cx_group_house(pencil, lock->group);
    int other = other_house_of(pencil, house, lock->options);
    const char *reason = cx_phrase(w->arena, "In %s, %s must go in %s", cx_say_house(w, house),
                                   cx_say_value(w, cx_group_value(pencil, lock->group)),
                                   cx_say_places(w, house, lock->options, cx_list_or));
    if (other >= 0)
        reason = cx_phrase(w->arena, "%s, which are in %s", reason, cx_say_house(w, other));
    if (w->step->premise_count == 1)
        return reason;
    return cx_phrase(w->arena, "%s, and that leaves it one place in %s", reason,
                     cx_say_house(w, cx_group_house(pencil, w->step->premises[1].group)));
}

static bool offer_removals(cx_logic *logic, int technique, int group, const cx_cells *lost)
{
    cx_logic_begin(logic, technique, describe_locked);
    cx_logic_rest_on(logic, group);
    cx_logic_rule_out_cells(logic, lost, cx_group_value(&logic->pencil, group));
    return cx_logic_offer(logic);
}

/* Offers the single that the lost cells leave in another house of the same sort, if they do. */
static bool offer_single(cx_logic *logic, int technique, int group, const cx_cells *lost)
{
    const cx_pencil *pencil = &logic->pencil;
    int sort = cx_group_house(pencil, group) / pencil->size, value = cx_group_value(pencil, group);
    if (sort >= 2 && !cx_house_is_box(pencil, cx_group_house(pencil, group)))
        return false;
    CX_EACH_CELL (cell, pencil, lost->bits) {
        int house = cx_houses_of(pencil, cell)[sort].house,
            target = cx_group_of(pencil, house, value);
        uint64_t left = pencil->options[target];
        CX_EACH_BIT (position, left)
            if (cx_bitset_has(lost->bits, pencil->houses[house].cells[position]))
                left &= ~cx_bit(position);
        if (!cx_bits_single(left))
            continue;
        cx_logic_begin(logic, technique, describe_locked)->sets =
            cx_group_candidate(pencil, target, cx_bits_first(left));
        cx_logic_rest_on(logic, group);
        cx_logic_rest_on(logic, target);
        return cx_logic_offer(logic);
    }
    return false;
}

/* For each position of a house, the later ones that some cell outside the house sees along with it.
 */
static void find_companions(const cx_pencil *pencil, int house, uint64_t *companions)
{
    const uint16_t *cells = pencil->houses[house].cells;
    cx_cells inside = {{0}};
    for (int i = 0; i < pencil->size; i++)
        cx_bitset_add(inside.bits, cells[i]);
    for (int i = 0; i < pencil->size; i++) {
        const uint64_t *peers = cx_peers_of(&pencil->peers, cells[i]);
        companions[i] = cx_bit(i);
        for (int j = i + 1; j < pencil->size; j++) {
            uint64_t both = 0;
            for (int word = 0; word < pencil->words; word++)
                both |=
                    peers[word] & cx_peers_of(&pencil->peers, cells[j])[word] & ~inside.bits[word];
            companions[i] |= (uint64_t)(both != 0) << j;
        }
    }
}

/* The values whose places are all companions of the first, which few are. */
static uint64_t may_lock(cx_logic *logic, int house)
{
    const cx_pencil *pencil = &logic->pencil;
    uint64_t *companions = logic->companions + house * pencil->size, values = 0;
    const uint64_t *places = pencil->options + cx_group_of(pencil, house, 0);
    if (!companions[0])
        find_companions(pencil, house, companions);
    uint64_t last = cx_bit(pencil->size - 1);
    for (int value = 0; value < pencil->size; value++)
        values |= (uint64_t) !(places[value] & ~companions[cx_bits_first(places[value] | last)])
                  << value;
    return values & pencil->missing[house];
}

/* Pointing starts from a box, and claiming from any other house. */
void cx_find_locked(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    int technique = strategy->technique;
    bool pointing = technique == CX_POINTING || technique == CX_DIRECT_POINTING;
    bool direct = technique == CX_DIRECT_POINTING || technique == CX_DIRECT_CLAIMING;
    cx_cells lost;
    cx_spend(reasoner, (int)*pencil->empty_count);
    for (int house = 0; house < pencil->house_count; house++)
        CX_EACH_BIT (value, cx_house_is_box(pencil, house) == pointing ? may_lock(logic, house) : 0)
            if (cx_cells_seeing_all(pencil, value, house, cx_places(pencil, house, value), &lost) &&
                (direct ? offer_single : offer_removals)(logic, technique,
                                                         cx_group_of(pencil, house, value), &lost))
                return;
}
