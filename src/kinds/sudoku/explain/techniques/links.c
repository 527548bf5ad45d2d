/*
 * Short chains on one value: skyscrapers, kites, turbot fish and their longer kin. A link splits
 * the places of the value in a house into a lead and a tail, one of which holds it. Where each tail
 * sees the next lead, the value is in the first lead or the last tail.
 */
#include "kinds/sudoku/explain/finders.h"

enum {
    TURBOT_GROUPED = 43,
    THREE_LINKS = 54,
    PER_FURTHER_LINK = 4,
    LONGER_GROUPED = 2,
};

typedef struct value_link {
    int house;
    uint64_t lead;
    bool grouped;             /* an end has several cells */
    cx_cells tail_sees;       /* the holders of the value that see all of the tail */
    int first_next, next_end; /* its stretch of the set's `nexts` */
    int next_at_cell;         /* another link whose lead starts at the same cell, or -1 */
    int length, before;       /* in the search in hand; a length of 0 means not reached */
} value_link;

/* Links come in pairs, each the other turned round. */
typedef struct link_set {
    int value;
    value_link *links;
    int count;
    int *queue;
    int *at_cell;    /* for each holder of the value, a link whose lead starts there, or -1 */
    cx_buffer nexts; /* of int: for each link in turn, those that it leads on to */
    bool fruitful;   /* some chain rules something out */
} link_set;

static void add_link(const cx_pencil *pencil, link_set *set, int house, uint64_t lead)
{
    uint64_t tail = cx_places(pencil, house, set->value) & ~lead;
    value_link *pair = set->links + set->count;
    if (!tail || !cx_cells_seeing_all(pencil, set->value, house, tail, &pair[0].tail_sees) ||
        !cx_cells_seeing_all(pencil, set->value, house, lead, &pair[1].tail_sees))
        return;
    for (int side = 0; side < 2; side++) {
        CX_EACH_BIT (position, lead | tail)
            cx_bitset_remove(pair[side].tail_sees.bits, pencil->houses[house].cells[position]);
        if (cx_next_cell(pencil, pair[side].tail_sees.bits, 0) < 0)
            return;
        pair[side].house = house;
        pair[side].lead = side == 0 ? lead : tail;
        pair[side].grouped = !cx_is_pair(lead | tail);
        pair[side].length = 0;
    }
    set->count += 2;
}

/* The end with the first place is that place alone, or all the places in another of its houses. */
static void gather_links(const cx_pencil *pencil, link_set *set)
{
    set->count = 0;
    for (int house = 0; house < pencil->house_count; house++) {
        uint64_t places = cx_places(pencil, house, set->value);
        if (!places)
            continue;
        int cell = pencil->houses[house].cells[cx_bits_first(places)];
        add_link(pencil, set, house, cx_bit(cx_bits_first(places)));
        for (int i = 0; !cx_is_pair(places) && i < pencil->house_counts[cell]; i++) {
            int other = cx_houses_of(pencil, cell)[i].house;
            uint64_t lead = other == house ? 0 : cx_positions_within(pencil, house, places, other);
            if (cx_bits_several(lead))
                add_link(pencil, set, house, lead);
        }
    }
}

static bool leads_on_to(const cx_pencil *pencil, const value_link *from, const value_link *to)
{
    CX_EACH_BIT (position, to->lead)
        if (!cx_bitset_has(from->tail_sees.bits, pencil->houses[to->house].cells[position]))
            return false;
    return true;
}

static void connect_links(const cx_pencil *pencil, link_set *set)
{
    value_link *links = set->links;
    CX_EACH_CELL (cell, pencil, pencil->holders + set->value * pencil->words)
        set->at_cell[cell] = -1;
    for (int link = 0; link < set->count; link++) {
        int cell = pencil->houses[links[link].house].cells[cx_bits_first(links[link].lead)];
        links[link].next_at_cell = set->at_cell[cell];
        set->at_cell[cell] = link;
    }
    set->nexts.size = 0;
    for (value_link *from = links; from < links + set->count; from++) {
        from->first_next = (int)CX_BUFFER_COUNT(&set->nexts, int);
        CX_EACH_CELL (cell, pencil, from->tail_sees.bits)
            for (int to = set->at_cell[cell]; to >= 0; to = links[to].next_at_cell)
                if (leads_on_to(pencil, from, &links[to]))
                    cx_buffer_add(&set->nexts, &to, sizeof to);
        from->next_end = (int)CX_BUFFER_COUNT(&set->nexts, int);
    }
}

static int name_two_links(const cx_pencil *pencil, int first, int second)
{
    if (first >= 2 * pencil->size || second >= 2 * pencil->size)
        return CX_TURBOT_FISH;
    return first / pencil->size == second / pencil->size ? CX_SKYSCRAPER : CX_TWO_STRING_KITE;
}

/* Reads the chain back from its last link, and so with every link turned round. */
static void offer_chain(cx_logic *logic, link_set *set, int first, int last)
{
    const cx_pencil *pencil = &logic->pencil;
    const value_link *links = set->links;
    cx_cells lost;
    uint64_t any = 0;
    for (int word = 0; word < pencil->words; word++)
        any |= lost.bits[word] =
            links[first ^ 1].tail_sees.bits[word] & links[last].tail_sees.bits[word];
    if (!any)
        return;
    set->fruitful = true;
    int length = links[last].length;
    bool grouped = false;
    for (int link = last; link >= 0; link = links[link].before)
        grouped |= links[link].grouped;
    int technique = length > 2 ? CX_X_CHAIN
                    : grouped  ? CX_TURBOT_FISH
                               : name_two_links(pencil, links[first].house, links[last].house);
    cx_sudoku_step *step = cx_logic_begin(logic, technique, cx_describe_chain);
    if (length > 2)
        step->base.rating =
            THREE_LINKS + PER_FURTHER_LINK * (length - 3) + LONGER_GROUPED * grouped;
    else if (grouped)
        step->base.rating = TURBOT_GROUPED;
    for (int link = last; link >= 0; link = links[link].before)
        cx_logic_rest_on(logic, cx_group_of(pencil, links[link].house, set->value))->lead =
            links[link ^ 1].lead;
    cx_logic_rule_out_cells(logic, &lost, set->value);
    cx_logic_offer(logic);
}

static bool search_from(cx_logic *logic, link_set *set, int first, int longest)
{
    value_link *links = set->links;
    int reached = 0, next = 0;
    links[first].length = 1;
    links[first].before = -1;
    set->queue[reached++] = first;
    for (; next < reached && links[set->queue[next]].length < longest; next++) {
        int from = set->queue[next];
        for (int i = links[from].first_next; i < links[from].next_end; i++) {
            int to = CX_BUFFER_ITEMS(&set->nexts, int)[i];
            if (links[to].length)
                continue;
            links[to].length = links[from].length + 1;
            links[to].before = from;
            set->queue[reached++] = to;
            offer_chain(logic, set, first, to);
        }
    }
    while (reached > 0)
        links[set->queue[--reached]].length = 0;
    return cx_spend(&logic->base, next);
}

/* Returns whether to go on to the next value. */
static bool search_value(cx_logic *logic, link_set *set, int longest, int least)
{
    const cx_pencil *pencil = &logic->pencil;
    const uint64_t *holders = pencil->holders + set->value * pencil->words;
    uint64_t *fruitless = logic->fruitless + (2 * set->value + (longest > 2)) * pencil->words;
    size_t set_size = (size_t)pencil->words * sizeof(uint64_t);
    if (memcmp(holders, fruitless, set_size) == 0)
        return true;
    gather_links(pencil, set);
    connect_links(pencil, set);
    logic->base.failed |= set->nexts.failed;
    set->fruitful = false;
    bool going = cx_spend(&logic->base, 3 * pencil->house_count + 4 * set->count);
    for (int first = 0; going && first < set->count; first++)
        going = search_from(logic, set, first, longest) && logic->base.bar > least;
    if (going && !set->fruitful)
        memcpy(fruitless, holders, set_size);
    return going;
}

void cx_find_strong_links(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    size_t most = 2 * (size_t)pencil->house_count * (size_t)pencil->most_houses;
    link_set set = {.links = cx_arena_alloc(reasoner->scratch, most * sizeof(value_link)),
                    .queue = cx_arena_alloc(reasoner->scratch, most * sizeof(int)),
                    .at_cell = CX_NEW(reasoner->scratch, int, (size_t)pencil->cell_count)};
    bool going = cx_allocated(reasoner, set.links) && cx_allocated(reasoner, set.queue) &&
                 cx_allocated(reasoner, set.at_cell);
    for (; going && set.value < pencil->size; set.value++)
        going = search_value(logic, &set, strategy->size,
                             cx_sudoku_techniques[strategy->technique].least);
    cx_buffer_free(&set.nexts);
}
