/*
 * Naked subsets, hidden subsets and fish are one argument. Take a family of groups that each use a
 * different option: the cells of a house, the values of a house, or one value in every row. If N of
 * them have only N options between them, the rest of the family cannot use those.
 */
#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/techniques/chooser.h"

typedef struct family {
    int house; /* for fish, the first of the lines */
    int groups[CX_BOARD_MAX_SIZE];
    uint64_t options[CX_BOARD_MAX_SIZE];
} family;

typedef struct subset_query {
    int technique;
    int size;
    cx_describer *describe;
    bool direct; /* it must leave a single, and only that is kept */
} subset_query;

/* The details of a step. */
enum {
    HOUSE,
    SIZE
};

static uint64_t joined_options(const cx_sudoku_step *step)
{
    uint64_t joined = 0;
    for (int i = 0; i < step->details[SIZE]; i++)
        joined |= step->premises[i].options;
    return joined;
}

static const char *describe_naked(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    return cx_phrase(w->arena, "In %s, %s have only %s between them",
                     cx_say_house(w, step->details[HOUSE]),
                     cx_say_cells(w, 0, step->premise_count, cx_list_and),
                     cx_say_values(w, joined_options(step), cx_list_and));
}

static const char *describe_hidden(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    uint64_t values = 0;
    for (int i = 0; i < step->details[SIZE]; i++)
        values |= cx_bit(cx_group_value(w->pencil, step->premises[i].group));
    const char *reason =
        cx_phrase(w->arena, "In %s, %s fit only in %s", cx_say_house(w, step->details[HOUSE]),
                  cx_say_values(w, values, cx_list_and),
                  cx_say_places(w, step->details[HOUSE], joined_options(step), cx_list_and));
    if (step->sets.cell < 0)
        return reason;
    return cx_phrase(w->arena, "%s, and that leaves %s one place there", reason,
                     cx_say_value(w, step->sets.value));
}

static const char *say_lines(cx_step_writer *w, bool rows, uint64_t lines)
{
    cx_list list = {.arena = w->arena};
    CX_EACH_BIT (line, lines)
        cx_list_add(&list, cx_phrase(w->arena, "%d", (int)line + 1));
    return cx_phrase(w->arena, "%s %s", rows ? "rows" : "columns", cx_list_and(&list));
}

static const char *describe_fish(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    bool rows = step->details[HOUSE] == 0;
    uint64_t lines = 0;
    for (int i = 0; i < step->premise_count; i++)
        lines |= cx_bit(cx_group_house(w->pencil, step->premises[i].group) - step->details[HOUSE]);
    return cx_phrase(w->arena, "In %s, %s fits only in %s, which can then have it nowhere else",
                     say_lines(w, rows, lines),
                     cx_say_value(w, cx_group_value(w->pencil, step->premises[0].group)),
                     say_lines(w, !rows, joined_options(step)));
}

static bool offer_subset(cx_logic *logic, const subset_query *wanted, const family *kin,
                         const cx_chooser *subset)
{
    const cx_pencil *pencil = &logic->pencil;
    cx_sudoku_step *step = NULL;
    for (int i = 0; i < pencil->size; i++) {
        uint64_t lost = kin->options[i] & subset->joined, left = kin->options[i] & ~lost;
        if (!lost || (subset->chosen & cx_bit(i)) || (wanted->direct && !cx_bits_single(left)))
            continue;
        if (!step) {
            step = cx_logic_begin(logic, wanted->technique, wanted->describe);
            step->details[HOUSE] = kin->house;
            step->details[SIZE] = wanted->size;
            CX_EACH_BIT (member, subset->chosen)
                cx_logic_rest_on(logic, kin->groups[member]);
        }
        if (wanted->direct) {
            cx_logic_rest_on(logic, kin->groups[i]);
            step->sets = cx_group_candidate(pencil, kin->groups[i], cx_bits_first(left));
            break;
        }
        CX_EACH_BIT (option, lost) {
            cx_candidate candidate = cx_group_candidate(pencil, kin->groups[i], option);
            cx_logic_rule_out(logic, candidate.cell, cx_bit(candidate.value));
        }
    }
    return step && cx_logic_offer(logic);
}

static bool search_family(cx_logic *logic, const subset_query *wanted, family *kin)
{
    int size = logic->pencil.size;
    for (int i = 0; i < size; i++)
        kin->options[i] = logic->pencil.options[kin->groups[i]];
    cx_chooser subset;
    cx_chooser_start(&subset, kin->options, size, wanted->size, wanted->size, 0);
    bool found = false;
    while (!found && cx_chooser_next(&subset))
        found = offer_subset(logic, wanted, kin, &subset);
    cx_spend(&logic->base, cx_chooser_work(&subset));
    return found;
}

/* Boxes come first, as people look at them first. */
void cx_find_subset(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    int technique = strategy->technique, size = strategy->size;
    bool naked =
        technique == CX_NAKED_PAIR || technique == CX_NAKED_TRIPLE || technique == CX_NAKED_QUAD;
    bool direct = technique == CX_DIRECT_HIDDEN_PAIR || technique == CX_DIRECT_HIDDEN_TRIPLE;
    subset_query wanted = {technique, size, naked ? describe_naked : describe_hidden, direct};
    family kin = {0};
    for (int count = 0; count < pencil->house_count; count++) {
        kin.house = (count + 2 * pencil->size) % pencil->house_count;
        /* In a fuller house, the other cells make a smaller subset, which has been looked for. */
        if (cx_has_at_most(pencil->missing[kin.house], direct ? size : 2 * size - 1))
            continue;
        for (int i = 0; i < pencil->size; i++)
            kin.groups[i] =
                naked ? pencil->houses[kin.house].cells[i] : cx_group_of(pencil, kin.house, i);
        if (search_family(logic, &wanted, &kin))
            return;
    }
}

void cx_find_fish(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_pencil *pencil = &logic->pencil;
    subset_query wanted = {strategy->technique, strategy->size, describe_fish, false};
    family kin = {0};
    for (int value = 0; value < pencil->size; value++) {
        for (kin.house = 0; kin.house <= pencil->size; kin.house += pencil->size) {
            for (int line = 0; line < pencil->size; line++)
                kin.groups[line] = cx_group_of(pencil, kin.house + line, value);
            if (search_family(logic, &wanted, &kin))
                return;
        }
    }
}
