/* The steps of killer sudoku. Their premises are all the cells of a sum. */
#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/sentences.h"
#include "kinds/sudoku/explain/sums.h"

enum {
    MOST_EMPTY_LEFT_OVER = 7,
    PER_CELL_LEFT_OVER = 3, /* tenths */
};

/* The details of a step. */
enum {
    SUM,
    NEEDED,
    VALUE
};

static const char *say_area(cx_teller *teller, cx_area area)
{
    const char *first = cx_say_house(teller, area.first);
    if (area.first == area.last)
        return first;
    if (!area.is_run || area.last == area.first + 1)
        return cx_say(teller, "%s and %s", first, cx_say_house(teller, area.last));
    return cx_say(teller, "%s to %s", first, cx_say_house(teller, area.last));
}

static const char *say_empty_cells(cx_teller *teller, int *count)
{
    const cx_deduction *step = teller->step;
    const char *list = "";
    *count = 0;
    for (int i = 0; i < step->premise_count; i++)
        *count += step->premises[i].options != 0;
    for (int i = 0, left = *count; i < step->premise_count; i++)
        if (step->premises[i].options)
            list = cx_say_next(teller, list, cx_say_cell(teller, step->premises[i].group), --left,
                               "and");
    return list;
}

static const char *say_origin(cx_teller *teller, const cx_sum *sum)
{
    if (sum->origin == CX_FROM_CAGE)
        return cx_say(teller, "The cage at %s adds up to %d", cx_say_cell(teller, sum->cells[0]),
                      sum->total);
    int total = cx_area_total(teller->pencil, sum->area);
    bool inside = sum->origin == CX_FROM_INNIES;
    return cx_say(teller,
                  "The values of %s add up to %d and the cages %s to %d, which leaves %d "
                  "for %s",
                  say_area(teller, sum->area), total, inside ? "wholly inside" : "over them",
                  inside ? total - sum->total : total + sum->total, sum->total,
                  cx_say_cells(teller, 0, sum->count, "and"));
}

static const char *tell_sum(cx_teller *teller)
{
    const cx_deduction *step = teller->step;
    const cx_sum *sum = &teller->logic->sums->items[step->details[SUM]];
    int count, needed = step->details[NEEDED];
    const char *reason = say_origin(teller, sum), *cells = say_empty_cells(teller, &count);
    if (count == 0)
        return cx_say(teller, "%s, but the values there make %d", reason, sum->total - needed);
    if (count < sum->count)
        reason = cx_say(teller, "%s, with %d still to come from %s", reason, needed, cells);
    else if (sum->origin == CX_FROM_CAGE && count > 1)
        reason = cx_say(teller, "%s in %d cells", reason, count);
    if (step->role == CX_CONTRADICTION)
        return cx_say(teller, "%s, and no values that fit can make that", reason);
    if (step->technique == CX_CAGE_POINTING)
        return cx_say(teller, "%s, and every way to make that uses %s", reason,
                      cx_say_value(teller, step->details[VALUE]));
    return reason;
}

static cx_deduction *draft_sum(cx_logic *logic, cx_technique technique, const cx_sum *sum)
{
    cx_deduction *step = cx_logic_draft(logic, technique, tell_sum);
    step->details[SUM] = (int)(sum - logic->sums->items);
    step->details[NEEDED] = sum->view.needed;
    for (int i = 0; i < sum->count; i++)
        cx_logic_rest_on(logic, sum->cells[i]);
    return step;
}

/* Offers whatever the total rules out, which settles a last empty cell. */
static bool offer_sum(cx_logic *logic, cx_technique technique, cx_sum *sum, int rating)
{
    const cx_sum_view *view = &sum->view;
    cx_logic_spend(logic, cx_sum_review(&logic->pencil, sum));
    if (view->possible && view->empty_count != 1 &&
        memcmp(view->options, view->supported, (size_t)sum->count * sizeof(uint64_t)) == 0)
        return false;
    cx_deduction *step = draft_sum(logic, technique, sum);
    step->rating += rating;
    step->role = view->possible ? CX_INFERENCE : CX_CONTRADICTION;
    for (int i = 0; view->possible && i < sum->count; i++) {
        if (view->empty_count > 1)
            cx_logic_rule_out(logic, sum->cells[i], ~view->supported[i]);
        else if (view->supported[i])
            step->sets = cx_candidate_at(sum->cells[i], cx_bits_first(view->supported[i]));
    }
    return cx_logic_offer(logic);
}

static int count_empty(const cx_logic *logic, const cx_sum *sum)
{
    int count;
    cx_sum_needed(&logic->pencil, sum, &count);
    return count;
}

void cx_find_cage_remainder(cx_logic *logic, cx_technique technique, int size)
{
    (void)size;
    cx_sum *cages = logic->sums->items;
    for (int i = 0; i < logic->sums->cage_count; i++)
        if (count_empty(logic, &cages[i]) <= 1 && offer_sum(logic, technique, &cages[i], 0))
            return;
}

/* Small cages come first. */
void cx_find_cage_sum(cx_logic *logic, cx_technique technique, int size)
{
    (void)size;
    cx_sum *cages = logic->sums->items;
    for (int empty = 2; empty <= logic->pencil.size; empty++) {
        cx_logic_spend(logic, logic->sums->cage_count / 4);
        for (int i = 0; i < logic->sums->cage_count && !cx_logic_halted(logic); i++)
            if (count_empty(logic, &cages[i]) == empty && offer_sum(logic, technique, &cages[i], 0))
                return;
    }
}

static bool offer_required(cx_logic *logic, cx_technique technique, const cx_sum *cage, int value)
{
    const cx_pencil *pencil = &logic->pencil;
    cx_cells lost;
    cx_cells_holding(pencil, value, &lost);
    for (int i = 0; i < cage->count; i++)
        if ((cage->view.options[i] & cx_bit(value)) &&
            !cx_cells_keep_seeing(pencil, cage->cells[i], &lost))
            return false;
    draft_sum(logic, technique, cage)->details[VALUE] = value;
    cx_logic_rule_out_cells(logic, &lost, value);
    return cx_logic_offer(logic);
}

void cx_find_cage_pointing(cx_logic *logic, cx_technique technique, int size)
{
    (void)size;
    cx_sum *cages = logic->sums->items;
    for (int i = 0; i < logic->sums->cage_count; i++) {
        cx_logic_spend(logic, cx_sum_review(&logic->pencil, &cages[i]));
        CX_EACH_BIT (value, cages[i].view.possible ? cages[i].view.required : 0)
            if (offer_required(logic, technique, &cages[i], value))
                return;
    }
}

void cx_find_house_sum(cx_logic *logic, cx_technique technique, int size)
{
    (void)size;
    const cx_sums *sums = logic->sums;
    int least = cx_technique_at(technique)->least;
    for (int i = sums->cage_count; i < sums->count && !cx_logic_halted(logic); i++) {
        int empty = count_empty(logic, &sums->items[i]);
        int rating = PER_CELL_LEFT_OVER * CX_MAX(empty - 1, 0);
        if (empty <= MOST_EMPTY_LEFT_OVER && least + rating < logic->bar)
            offer_sum(logic, technique, &sums->items[i], rating);
    }
}
