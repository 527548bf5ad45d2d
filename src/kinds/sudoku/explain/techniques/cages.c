/* The steps of killer sudoku. Their premises are all the cells of a sum. */
#include "kinds/sudoku/explain/finders.h"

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

static const char *say_origin(cx_step_writer *w, const cx_sum *sum)
{
    if (sum->origin == CX_FROM_CAGE)
        return cx_phrase(w->arena, "The %s at %s adds up to %d", sum->noun,
                         cx_say_cell(w, sum->cells[0]), sum->total);
    int total = cx_area_houses(sum->area) * w->pencil->size * (w->pencil->size + 1) / 2;
    bool inside = sum->origin == CX_FROM_INNIES;
    return cx_phrase(w->arena,
                     "The values of %s add up to %d and the cages %s to %d, which leaves %d "
                     "for %s",
                     say_area(w, sum->area), total, inside ? "wholly inside" : "over them",
                     inside ? total - sum->total : total + sum->total, sum->total,
                     cx_say_cells(w, 0, sum->count, cx_list_and));
}

static const char *describe_sum(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    const cx_sum *sum = &w->logic->sums.items[step->details[SUM]];
    int count, needed = step->details[NEEDED];
    const char *reason = say_origin(w, sum), *cells = say_empty_cells(w, &count);
    if (count == 0)
        return cx_phrase(w->arena, "%s, but the values there make %d", reason, sum->total - needed);
    if (count < sum->count)
        reason = cx_phrase(w->arena, "%s, with %d still to come from %s", reason, needed, cells);
    else if (sum->origin == CX_FROM_CAGE && count > 1)
        reason = cx_phrase(w->arena, "%s in %d cells", reason, count);
    if (step->base.role == CX_CONTRADICTION)
        return cx_phrase(w->arena, "%s, and no values that fit can make that", reason);
    if (step->base.technique == CX_CAGE_POINTING)
        return cx_phrase(w->arena, "%s, and every way to make that uses %s", reason,
                         cx_say_value(w, step->details[VALUE]));
    return reason;
}

static cx_sudoku_step *begin_sum(cx_logic *logic, int technique, const cx_sum *sum)
{
    cx_sudoku_step *step = cx_logic_begin(logic, technique, describe_sum);
    step->details[SUM] = (int)(sum - logic->sums.items);
    step->details[NEEDED] = sum->view.needed;
    for (int i = 0; i < sum->count; i++)
        cx_logic_rest_on(logic, sum->cells[i]);
    return step;
}

/* Offers whatever the total rules out, which settles a last empty cell. */
static bool offer_sum(cx_logic *logic, int technique, cx_sum *sum, int rating)
{
    const cx_sum_view *view = &sum->view;
    cx_spend(&logic->base, cx_sum_review(&logic->pencil, sum));
    if (view->possible && view->empty_count != 1 &&
        memcmp(view->options, view->supported, (size_t)sum->count * sizeof(uint64_t)) == 0)
        return false;
    cx_sudoku_step *step = begin_sum(logic, technique, sum);
    step->base.rating += rating;
    step->base.role = view->possible ? CX_INFERENCE : CX_CONTRADICTION;
    for (int i = 0; view->possible && i < sum->count; i++) {
        if (view->empty_count > 1)
            cx_logic_rule_out(logic, sum->cells[i], ~view->supported[i]);
        else if (view->supported[i])
            step->sets = cx_candidate_at(sum->cells[i], cx_bits_first(view->supported[i]));
    }
    return cx_logic_offer(logic);
}

void cx_find_cage_remainder(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    cx_sum *cages = logic->sums.items;
    for (int i = 0; i < logic->sums.cage_count; i++)
        if (cx_sum_empty_cells(&logic->pencil, &cages[i]) <= 1 &&
            offer_sum(logic, strategy->technique, &cages[i], 0))
            return;
}

/* Small cages come first. */
void cx_find_cage_sum(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    cx_sum *cages = logic->sums.items;
    for (int empty = 2; empty <= logic->pencil.size; empty++) {
        cx_spend(reasoner, logic->sums.cage_count / 4);
        for (int i = 0; i < logic->sums.cage_count && !cx_halted(reasoner); i++)
            if (cx_sum_empty_cells(&logic->pencil, &cages[i]) == empty &&
                offer_sum(logic, strategy->technique, &cages[i], 0))
                return;
    }
}

void cx_find_cage_pointing(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    cx_sum *cages = logic->sums.items;
    for (int i = 0; i < logic->sums.cage_count; i++) {
        cx_spend(reasoner, cx_sum_review(&logic->pencil, &cages[i]));
        CX_EACH_BIT (value, cages[i].view.possible ? cages[i].view.required : 0) {
            begin_sum(logic, strategy->technique, &cages[i])->details[VALUE] = value;
            cx_logic_rule_out_around(logic, value);
            if (cx_logic_offer(logic))
                return;
        }
    }
}

void cx_find_house_sum(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_sums *sums = &logic->sums;
    int least = cx_sudoku_techniques[strategy->technique].least;
    for (int i = sums->cage_count; i < sums->count && !cx_halted(reasoner); i++) {
        int empty = cx_sum_empty_cells(&logic->pencil, &sums->items[i]);
        int rating = PER_CELL_LEFT_OVER * CX_MAX(empty - 1, 0);
        if (empty <= MOST_EMPTY_LEFT_OVER && least + rating < reasoner->bar)
            offer_sum(logic, strategy->technique, &sums->items[i], rating);
    }
}
