#include "kinds/sudoku/explain/sentences.h"

const char *cx_say_cell(cx_step_writer *w, int cell)
{
    return cx_phrase_copy(w->arena, cx_board_cell_name(w->pencil->board, cell).text);
}

const char *cx_say_value(cx_step_writer *w, int value)
{
    return cx_phrase_copy(w->arena, cx_board_symbol(w->pencil->board, value + 1).text);
}

const char *cx_say_house(cx_step_writer *w, int house)
{
    const cx_house *named = &w->pencil->houses[house];
    return cx_phrase(w->arena, "%s %d", named->type->noun, named->number);
}

const char *cx_say_values(cx_step_writer *w, uint64_t values, cx_joiner *join)
{
    cx_list list = {.arena = w->arena};
    CX_EACH_BIT (value, values)
        cx_list_add(&list, cx_say_value(w, value));
    return join(&list);
}

const char *cx_say_places(cx_step_writer *w, int house, uint64_t positions, cx_joiner *join)
{
    cx_list list = {.arena = w->arena};
    CX_EACH_BIT (position, positions)
        cx_list_add(&list, cx_say_cell(w, w->pencil->houses[house].cells[position]));
    return join(&list);
}

const char *cx_say_cells(cx_step_writer *w, int first, int count, cx_joiner *join)
{
    cx_list list = {.arena = w->arena};
    for (int i = first; i < first + count; i++)
        cx_list_add(&list, cx_say_cell(w, w->step->premises[i].group));
    return join(&list);
}

const char *cx_say_options(cx_step_writer *w, int group, uint64_t options)
{
    const cx_pencil *pencil = w->pencil;
    if (cx_group_is_cell(pencil, group))
        return cx_phrase(w->arena, "%s is %s", cx_say_cell(w, group),
                         cx_say_values(w, options, cx_list_or));
    return cx_phrase(w->arena, "%s is %s",
                     cx_say_places(w, cx_group_house(pencil, group), options, cx_list_or),
                     cx_say_value(w, cx_group_value(pencil, group)));
}

bool cx_is_said_by_bounds(const cx_step_writer *w, uint64_t kept, uint64_t lost)
{
    uint64_t run = kept >> cx_bits_first(kept);
    bool is_run = (run & (run + 1)) == 0;
    bool is_one_bound =
        !(lost >> cx_bits_last(kept)) || !(lost & cx_bits_below(cx_bits_first(kept)));
    if (w->goes_by_bounds)
        return is_run && cx_bits_count(kept) > (is_one_bound ? 1 : 2);
    return is_run && cx_bits_count(kept) > 2 && w->pencil->size - cx_bits_count(kept) > 2;
}

const char *cx_say_domain(cx_step_writer *w, uint64_t kept, uint64_t lost)
{
    const uint64_t all = cx_bits_below(w->pencil->size), odd = all & 0x5555555555555555;
    if (kept && cx_is_said_by_bounds(w, kept, lost)) {
        const char *least = cx_say_value(w, cx_bits_first(kept));
        const char *most = cx_say_value(w, cx_bits_last(kept));
        if (!(lost >> cx_bits_last(kept)))
            return cx_phrase(w->arena, "is at least %s", least);
        if (!(lost & cx_bits_below(cx_bits_first(kept))))
            return cx_phrase(w->arena, "is at most %s", most);
        return cx_phrase(w->arena, "is from %s to %s", least, most);
    }
    if (cx_bits_count(kept) > 2 && (kept == odd || kept == (all & ~odd)))
        return kept == odd ? "is odd" : "is even";
    if (kept && cx_bits_count(kept) <= CX_MAX(cx_bits_count(lost), 2))
        return cx_phrase(w->arena, "is %s", cx_say_values(w, kept, cx_list_or));
    return cx_phrase(w->arena, "cannot be %s", cx_say_values(w, lost, cx_list_or));
}

cx_list cx_group_statements(cx_step_writer *w, cx_statement *statements, int count)
{
    cx_list clauses = {.arena = w->arena};
    for (int first = 0; first < count; first++) {
        const char *predicate = statements[first].predicate;
        cx_list cells = {.arena = w->arena};
        for (int i = first; predicate && i < count; i++) {
            if (statements[i].predicate && strcmp(statements[i].predicate, predicate) == 0) {
                cx_list_add(&cells, cx_say_cell(w, statements[i].cell));
                statements[i].predicate = NULL;
            }
        }
        if (cells.count > 1 && strncmp(predicate, "is ", 3) == 0)
            predicate = cx_phrase(w->arena, "are %s", predicate + 3);
        if (predicate)
            cx_list_add(&clauses, cx_phrase(w->arena, "%s %s", cx_list_and(&cells), predicate));
    }
    return clauses;
}

/* A removal is put as the values that stay, where the step shows them and they are fewer. */
static const char *say_loss(cx_step_writer *w, const cx_removal *removal)
{
    const cx_sudoku_step *step = w->step;
    uint64_t kept = 0;
    for (int i = 0; i < step->premise_count && !kept; i++)
        if (step->premises[i].group == removal->cell)
            kept = step->premises[i].options & ~removal->values;
    if (kept && cx_bits_count(kept) < cx_bits_count(removal->values))
        return cx_phrase(w->arena, "must be %s", cx_say_values(w, kept, cx_list_or));
    return cx_phrase(w->arena, "cannot be %s", cx_say_values(w, removal->values, cx_list_or));
}

/* Where a step shows what its cells keep, that is the same for all, and they are told together. */
static const char *say_removals(cx_step_writer *w)
{
    const cx_removal *removals = w->step->removals;
    cx_statement losses[CX_MOST_REMOVALS];
    int count = w->step->removal_count;
    uint64_t lost = 0;
    for (int i = 0; i < count; i++)
        lost |= removals[i].values;
    for (int i = 0; i < count; i++)
        losses[i] =
            (cx_statement){removals[i].cell, w->step->kept ? cx_say_domain(w, w->step->kept, lost)
                                                           : say_loss(w, &removals[i])};
    cx_list clauses = cx_group_statements(w, losses, count);
    return cx_list_join(&clauses, "; ", "; ");
}

static const char *say_sentence(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    const char *reason = step->describe(w);
    if (step->base.role != CX_INFERENCE || w->has_concluded)
        return cx_phrase(w->arena, "%s.", reason);
    if (!w->conclusion)
        w->conclusion = step->sets.cell < 0
                            ? say_removals(w)
                            : cx_say_options(w, step->sets.cell, cx_bit(step->sets.value));
    return cx_phrase(w->arena, "%s, so %s.", reason, w->conclusion);
}

/* A group with no options is shown whole, and one with some by them alone. */
static void gather_places(const cx_pencil *pencil, const cx_sudoku_step *step, cx_cells *places)
{
    for (const cx_premise *next = step->premises; next < step->premises + step->premise_count;
         next++)
        CX_EACH_BIT (option, next->options ? next->options : cx_bits_below(pencil->size))
            cx_bitset_add(places->bits,
                          (size_t)cx_group_candidate(pencil, next->group, option).cell);
    for (int i = 0; step->clue && i < step->clue->rule.count; i++)
        cx_bitset_add(places->bits, step->clue->rule.cells[i]);
    if (step->premise_count == 0 && !step->clue)
        cx_bitset_add(places->bits,
                      (size_t)(step->sets.cell >= 0 ? step->sets.cell : step->removals[0].cell));
}

static cx_mark mark_of(cx_step_writer *w, int cell, int value)
{
    return (cx_mark){cx_say_cell(w, cell), cx_say_value(w, value)};
}

static void list_details(cx_step_writer *w, cx_step *told)
{
    const cx_sudoku_step *step = w->step;
    cx_cells cells = {{0}};
    gather_places(w->pencil, step, &cells);
    CX_EACH_CELL (cell, w->pencil, cells.bits)
        cx_step_look_at(told, cx_say_cell(w, cell), w->arena);
    if (step->sets.cell >= 0)
        cx_step_set(told, mark_of(w, step->sets.cell, step->sets.value), w->arena);
    for (int i = 0; i < step->removal_count; i++)
        CX_EACH_BIT (value, step->removals[i].values)
            cx_step_remove(told, mark_of(w, step->removals[i].cell, value), w->arena);
}

void cx_sudoku_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told)
{
    const cx_logic *logic = cx_as_logic(reasoner);
    cx_step_writer w = {logic, &logic->pencil, (const cx_sudoku_step *)deduction,
                        .arena = reasoner->scratch};
    told->sentence = say_sentence(&w);
    if (reasoner->wants_details)
        list_details(&w, told);
}
