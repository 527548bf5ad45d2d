/*
 * Unique rectangles and loops. Take empty cells in two colours, such that every house has none of
 * them or one of each colour. If they held only two values, those could be swapped to give a second
 * solution; so one of the cells holds something else, an extra.
 */
#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/techniques/chooser.h"

enum {
    LONGEST_LOOP = 12,
    MOST_PARTNERS = 4,
    BOTH_COLOURS = 3,
};

/* The details of a step. Its first premises are the cells of the loop. */
enum {
    LENGTH,
    HOUSE
};

typedef struct loop_search {
    cx_logic *logic;
    uint64_t pair;
    int cells[LONGEST_LOOP], length;
    uint8_t *colours; /* for each house, the set of those that it has */
} loop_search;

/* The cells of a loop that have extras. */
typedef struct loop_extras {
    int cells[LONGEST_LOOP], count;
    uint64_t values;
} loop_extras;

static const char *describe_loop(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    int length = step->details[LENGTH], partners = step->premise_count - length;
    uint64_t pair = step->premises[0].options, extras = 0, joined = 0;
    for (int i = 0; i < step->premise_count; i++)
        *(i < length ? &extras : &joined) |= step->premises[i].options;
    extras &= ~pair;
    const char *danger =
        cx_phrase(w->arena, "If %s held only %s, the two could be swapped for a second solution",
                  cx_say_cells(w, 0, length, cx_list_and), cx_say_values(w, pair, cx_list_and));
    if (partners == 0)
        return cx_phrase(w->arena, "%s; one of them must be %s", danger,
                         cx_say_values(w, extras, cx_list_or));
    const cx_premise *next = &step->premises[length];
    const char *house = cx_say_house(w, step->details[HOUSE]);
    if (!cx_group_is_cell(w->pencil, next->group))
        return cx_phrase(w->arena, "%s, and in %s we know that %s", danger, house,
                         cx_say_options(w, next->group, next->options));
    return cx_phrase(w->arena, "%s; one of them must be %s, and with %s it uses up %s in %s",
                     danger, cx_say_values(w, extras, cx_list_or),
                     cx_say_cells(w, length, partners, cx_list_and),
                     cx_say_values(w, extras | joined, cx_list_and), house);
}

static cx_sudoku_step *begin_loop(const loop_search *loop, int house)
{
    static const int ratings[LONGEST_LOOP / 2 + 1] = {[2] = 45, 46, 47, 50, 50};
    cx_sudoku_step *step = cx_logic_begin(
        loop->logic, loop->length == 4 ? CX_UNIQUE_RECTANGLE : CX_UNIQUE_LOOP, describe_loop);
    step->base.rating = ratings[loop->length / 2];
    step->details[LENGTH] = loop->length;
    step->details[HOUSE] = house;
    for (int i = 0; i < loop->length; i++)
        cx_logic_rest_on(loop->logic, loop->cells[i]);
    return step;
}

/* Type 3: the extras act as one cell, which makes a naked subset with some partners. */
static void offer_subset(const loop_search *loop, uint64_t extras, int house, uint64_t positions)
{
    cx_logic *logic = loop->logic;
    const uint16_t *cells = logic->pencil.houses[house].cells;
    int size = logic->pencil.size;
    uint64_t options[CX_BOARD_MAX_SIZE];
    for (int i = 0; i < size; i++)
        options[i] = positions & cx_bit(i) ? 0 : logic->pencil.options[cells[i]];
    for (int count = 1; count <= MOST_PARTNERS; count++) {
        cx_chooser partners;
        cx_chooser_start(&partners, options, size, count, count + 1, extras);
        while (cx_chooser_next(&partners)) {
            begin_loop(loop, house)->base.rating += CX_MIN(count, 2);
            CX_EACH_BIT (i, partners.chosen)
                cx_logic_rest_on(logic, cells[i]);
            CX_EACH_BIT (i, cx_bits_below(size) & ~partners.chosen & ~positions)
                cx_logic_rule_out(logic, cells[i], partners.joined);
            cx_logic_offer(logic);
        }
        cx_spend(&logic->base, cx_chooser_work(&partners));
    }
}

/* Type 4: if one of the pair must be in the two cells with extras, the other cannot be. */
static void offer_in_house(const loop_search *loop, const loop_extras *extras, int house,
                           uint64_t positions)
{
    cx_logic *logic = loop->logic;
    CX_EACH_BIT (value, loop->pair) {
        if (cx_places(&logic->pencil, house, value) != positions)
            continue;
        begin_loop(loop, house);
        cx_logic_rest_on(logic, cx_group_of(&logic->pencil, house, value));
        for (int i = 0; i < 2; i++)
            cx_logic_rule_out(logic, extras->cells[i], loop->pair & ~cx_bit(value));
        cx_logic_offer(logic);
    }
    offer_subset(loop, extras->values, house, positions);
}

/* Type 1 has one cell with extras, and type 2 has one extra value. */
static void offer_loop(const loop_search *loop, const loop_extras *extras)
{
    cx_logic *logic = loop->logic;
    const cx_pencil *pencil = &logic->pencil;
    begin_loop(loop, 0);
    if (extras->count == 1)
        cx_logic_rule_out(logic, extras->cells[0], loop->pair);
    else if (cx_bits_single(extras->values))
        cx_logic_rule_out_around(logic, cx_bits_first(extras->values));
    if (cx_logic_offer(logic) || extras->count != 2)
        return;
    const cx_membership *first = cx_houses_of(pencil, extras->cells[0]);
    const cx_membership *second = cx_houses_of(pencil, extras->cells[1]);
    for (int i = 0; i < pencil->house_counts[extras->cells[0]]; i++)
        for (int j = 0; j < pencil->house_counts[extras->cells[1]]; j++)
            if (first[i].house == second[j].house)
                offer_in_house(loop, extras, first[i].house,
                               cx_bit(first[i].position) | cx_bit(second[j].position));
}

static void flip_colour(loop_search *loop, int cell, int colour)
{
    const cx_pencil *pencil = &loop->logic->pencil;
    for (int i = 0; i < pencil->house_counts[cell]; i++)
        loop->colours[cx_houses_of(pencil, cell)[i].house] ^= (uint8_t)colour;
}

/* A loop is found from the first of its cells that has no extras. */
static bool may_join(const loop_search *loop, int cell, int colour)
{
    const cx_pencil *pencil = &loop->logic->pencil;
    if (pencil->options[cell] == loop->pair && cell < loop->cells[0])
        return false;
    for (int i = 0; i < loop->length; i++)
        if (loop->cells[i] == cell)
            return false;
    for (int i = 0; i < pencil->house_counts[cell]; i++)
        if (loop->colours[cx_houses_of(pencil, cell)[i].house] & colour)
            return false;
    return true;
}

static int find_house_of_one_colour(const loop_search *loop)
{
    const cx_pencil *pencil = &loop->logic->pencil;
    for (int i = 0; i < loop->length; i++) {
        const cx_membership *in = cx_houses_of(pencil, loop->cells[i]);
        for (int j = 0; j < pencil->house_counts[loop->cells[i]]; j++)
            if (loop->colours[in[j].house] != BOTH_COLOURS)
                return in[j].house;
    }
    return -1;
}

/* Recurses once for each cell of the loop. */
static void extend(loop_search *loop, int cell, int colour, loop_extras extras)
{
    const cx_pencil *pencil = &loop->logic->pencil;
    if (pencil->options[cell] != loop->pair) {
        extras.cells[extras.count++] = cell;
        extras.values |= pencil->options[cell] & ~loop->pair;
    }
    if ((extras.count > 2 && cx_bits_several(extras.values)) || !cx_spend(&loop->logic->base, 3))
        return;
    loop->cells[loop->length++] = cell;
    flip_colour(loop, cell, colour);
    int house = find_house_of_one_colour(loop);
    if (house < 0) {
        offer_loop(loop, &extras);
    } else if (loop->length < LONGEST_LOOP) {
        int lacking = BOTH_COLOURS ^ loop->colours[house];
        CX_EACH_BIT (position, cx_places(pencil, house, cx_bits_first(loop->pair)) &
                                   cx_places(pencil, house, cx_bits_last(loop->pair)))
            if (may_join(loop, pencil->houses[house].cells[position], lacking))
                extend(loop, pencil->houses[house].cells[position], lacking, extras);
    }
    flip_colour(loop, cell, colour);
    loop->length--;
}

void cx_find_unique_loop(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    loop_search loop = {.logic = logic,
                        .colours = CX_NEW(reasoner->scratch, uint8_t, (size_t)pencil->house_count)};
    int least = cx_sudoku_techniques[strategy->technique].least;
    for (int cell = 0; cell < pencil->cell_count && reasoner->bar > least; cell++) {
        loop.pair = pencil->options[cell];
        if (cx_is_pair(loop.pair) && cx_allocated(reasoner, loop.colours))
            extend(&loop, cell, 1, (loop_extras){.count = 0});
    }
}
