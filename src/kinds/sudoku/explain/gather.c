/* Lists the clues of a board. */
#include "digits/leftovers.h"
#include "kinds/sudoku/explain/ways.h"

enum {
    MOST_LEFT_OVER = 8, /* cells in a sum of innies or outies */
    STRETCH = 3,
};

typedef struct gathering {
    const cx_pencil *pencil;
    cx_arena *arena;
    cx_clues *clues;
    const cx_primitive **sum_of;
    int *uncovered; /* for each house, its cells that are in no sum */
} gathering;

static void find_sights(gathering *into, cx_sudoku_clue *clue)
{
    const uint16_t *cells = clue->rule.cells;
    int count = clue->rule.count, pairs = 0;
    if (count > CX_MOST_COMBINED)
        return;
    uint64_t sees[CX_MOST_COMBINED];
    for (int i = 0; i < count; i++) {
        sees[i] = 0;
        for (int j = 0; j < i; j++) {
            uint64_t is_seen = cx_are_peers(&into->pencil->peers, cells[i], cells[j]);
            sees[i] |= is_seen << j;
            sees[j] |= is_seen << i;
            pairs += (int)is_seen;
        }
    }
    clue->all_differ = pairs == count * (count - 1) / 2;
    if (pairs > 0)
        clue->sees = cx_arena_copy(into->arena, sees, (size_t)count * sizeof *sees);
}

static int cost_of(const cx_primitive *rule)
{
    int parts = rule->automaton ? (int)rule->automaton->ends[0] : rule->row_count * rule->count;
    return 2 + rule->count * rule->size / 4 + parts / 3;
}

/* Each value may be followed by all that are higher, or by all that are lower. */
static bool is_ordered(const cx_primitive *line)
{
    bool rises = true, falls = true;
    for (int value = 0; value < line->size; value++) {
        uint64_t followers = line->followers[value] | cx_bit(value);
        rises &= followers == (cx_bits_below(line->size) & ~cx_bits_below(value));
        falls &= followers == cx_bits_below(value + 1);
    }
    return rises || falls;
}

static bool allows_repeats(const cx_primitive *line)
{
    uint64_t repeats = 0;
    for (int value = 0; value < line->size; value++)
        repeats |= line->followers[value] & cx_bit(value);
    return repeats != 0;
}

static void add_clue(gathering *into, cx_sudoku_clue clue)
{
    const cx_primitive *rule = &clue.rule;
    bool is_relation = rule->type == &cx_relation;
    clue.goes_by_bounds =
        is_relation ? is_ordered(rule) : rule->type != &cx_tuples && rule->type != &cx_cardinality;
    if (!is_relation || allows_repeats(rule) || (rule->count > 2 && !clue.goes_by_bounds))
        find_sights(into, &clue);
    clue.differs_by_rule |= clue.all_differ && rule->count == rule->size;
    clue.cost = cost_of(&clue.rule);
    /* The sets of values that make a sum are combinations, which are for a later technique. */
    clue.rule.distinct = clue.all_differ && clue.rule.type != &cx_sum_of;
    (void)CX_APPEND(into->arena, into->clues->items, into->clues->count, clue);
}

/* ---- Innies and outies ---- */

static void add_leftover(gathering *into, cx_area area, bool is_outside, const cx_leftover *rest)
{
    if (rest->count == 0 || rest->count > MOST_LEFT_OVER)
        return;
    const uint16_t *cells =
        cx_arena_copy(into->arena, rest->cells, (size_t)rest->count * sizeof *cells);
    cx_primitive sum = {&cx_sum_of, .cells = cells, .count = rest->count,
                        .size = into->pencil->size, .total = rest->total};
    if (cells)
        add_clue(into, (cx_sudoku_clue){.rule = sum, .area = area, .is_outside = is_outside});
}

static void add_area(gathering *into, cx_area area)
{
    const cx_pencil *pencil = into->pencil;
    int uncovered = 0, stride = area.is_run ? 1 : area.last - area.first;
    for (int house = area.first; house <= area.last; house += stride)
        uncovered += into->uncovered[house];
    if (uncovered > MOST_LEFT_OVER)
        return;
    cx_cells inside = {{0}};
    for (int house = area.first; house <= area.last; house += stride)
        for (int i = 0; i < pencil->size; i++)
            cx_bitset_add(inside.bits, pencil->houses[house].cells[i]);
    cx_leftovers found =
        cx_find_leftovers(pencil->board, into->sum_of, inside.bits, cx_area_houses(area));
    add_leftover(into, area, false, &found.innies);
    add_leftover(into, area, true, &found.outies);
}

/* The smaller areas come first, being easier to add up. */
static void add_areas(gathering *into)
{
    const cx_pencil *pencil = into->pencil;
    int size = pencil->size;
    into->sum_of = cx_sums_by_cell(&pencil->model, into->arena);
    into->uncovered = CX_NEW(into->arena, int, (size_t)pencil->house_count);
    if (!into->sum_of || !into->uncovered)
        return;
    for (int house = 0; house < pencil->house_count; house++)
        for (int i = 0; i < size; i++)
            into->uncovered[house] += !into->sum_of[pencil->houses[house].cells[i]];
    for (int house = 0; house < pencil->house_count; house++)
        add_area(into, (cx_area){house, house, true});
    for (int lines = 2; lines < size; lines++)
        for (int first = 0; first < 2 * size; first++)
            if (first % size + lines <= size)
                add_area(into, (cx_area){first, first + lines - 1, true});
    for (int first = 2 * size; cx_house_is_box(pencil, first); first++)
        for (int last = first + 1; cx_house_is_box(pencil, last); last++)
            add_area(into, (cx_area){first, last, false});
}

/* ---- The model's own primitives ---- */

/* Its clue has just said that the same cells differ. */
static bool differs_by_rule(const cx_model *model, const cx_primitive *rule)
{
    return rule > model->primitives && rule[-1].source == rule->source &&
           rule[-1].type == &cx_all_different && rule[-1].count == rule->count;
}

static void add_stretches(gathering *into, cx_sudoku_clue line)
{
    const uint16_t *end = line.rule.cells + line.rule.count;
    for (line.rule.count = STRETCH; line.rule.cells + STRETCH <= end; line.rule.cells++)
        add_clue(into, line);
}

static void add_primitives(gathering *into, cx_clue_sort sort)
{
    const cx_model *model = &into->pencil->model;
    for (int i = 0; i < model->primitive_count; i++) {
        const cx_primitive *rule = &model->primitives[i];
        cx_sudoku_clue clue = {.rule = *rule, .differs_by_rule = differs_by_rule(model, rule)};
        bool is_cage = rule->type == &cx_sum_of && clue.differs_by_rule;
        if (sort == CX_STRETCHES && rule->type == &cx_relation && rule->count > STRETCH &&
            !is_ordered(rule)) {
            add_stretches(into, clue);
        } else if (sort == CX_CAGES && is_cage) {
            add_clue(into, clue);
        } else if (sort == CX_OTHER_CLUES && !is_cage && rule->type->narrow) {
            for (size_t j = 0; j < CX_COUNT_OF(clue.allowed); j++)
                clue.allowed[j].values = CX_NEW(into->arena, uint64_t, (size_t)rule->count);
            add_clue(into, clue);
        }
    }
}

bool cx_clues_gather(cx_clues *clues, const cx_pencil *pencil, cx_arena *arena)
{
    gathering into = {pencil, arena, .clues = clues};
    int sums = 0;
    for (int i = 0; i < pencil->model.primitive_count; i++)
        sums += pencil->model.primitives[i].type == &cx_sum_of;
    for (cx_clue_sort sort = 0; sort < CX_CLUE_SORTS; sort++) {
        if (sort != CX_LEFTOVERS)
            add_primitives(&into, sort);
        else if (sums > 0)
            add_areas(&into);
        clues->starts[sort + 1] = clues->count;
    }
    clues->sums_are_cages = sums == cx_clues_of_sort(clues, CX_CAGES);
    return !arena->failed && (clues->count == 0 || cx_clues_watch(clues, pencil, arena));
}
