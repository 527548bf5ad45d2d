#include "kinds/sudoku/explain/sentences.h"

const char *cx_say(cx_teller *teller, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = cx_arena_vprintf(teller->arena, format, arguments);
    va_end(arguments);
    return phrase ? phrase : "";
}

const char *cx_say_next(cx_teller *teller, const char *list, const char *item, int left,
                        const char *conjunction)
{
    if (*list == '\0')
        return item;
    return left > 0 ? cx_say(teller, "%s, %s", list, item)
                    : cx_say(teller, "%s %s %s", list, conjunction, item);
}

const char *cx_say_cell(cx_teller *teller, int cell)
{
    return cx_say(teller, "%s", cx_board_cell_name(teller->pencil->board, cell).text);
}

const char *cx_say_value(cx_teller *teller, int value)
{
    return cx_say(teller, "%s", cx_board_symbol(teller->pencil->board, value + 1).text);
}

const char *cx_say_house(cx_teller *teller, int house)
{
    const cx_house *named = &teller->pencil->houses[house];
    return cx_say(teller, "%s %d", named->noun, named->number);
}

const char *cx_say_values(cx_teller *teller, uint64_t values, const char *conjunction)
{
    const char *list = "";
    int left = cx_bits_count(values);
    CX_EACH_BIT (value, values)
        list = cx_say_next(teller, list, cx_say_value(teller, value), --left, conjunction);
    return list;
}

const char *cx_say_places(cx_teller *teller, int house, uint64_t positions, const char *conjunction)
{
    const uint16_t *cells = teller->pencil->houses[house].cells;
    const char *list = "";
    int left = cx_bits_count(positions);
    CX_EACH_BIT (position, positions)
        list = cx_say_next(teller, list, cx_say_cell(teller, cells[position]), --left, conjunction);
    return list;
}

const char *cx_say_cells(cx_teller *teller, int first, int count, const char *conjunction)
{
    const char *list = "";
    for (const cx_premise *next = teller->step->premises + first; count > 0; next++)
        list = cx_say_next(teller, list, cx_say_cell(teller, next->group), --count, conjunction);
    return list;
}

const char *cx_say_options(cx_teller *teller, int group, uint64_t options)
{
    const cx_pencil *pencil = teller->pencil;
    if (cx_group_is_cell(pencil, group))
        return cx_say(teller, "%s is %s", cx_say_cell(teller, group),
                      cx_say_values(teller, options, "or"));
    return cx_say(teller, "%s is %s",
                  cx_say_places(teller, cx_group_house(pencil, group), options, "or"),
                  cx_say_value(teller, cx_group_value(pencil, group)));
}

/* A removal is put as the values that stay, where the step shows them and they are fewer. */
static const char *say_loss(cx_teller *teller, const cx_removal *removal)
{
    const cx_deduction *step = teller->step;
    for (int i = 0; i < step->premise_count; i++) {
        uint64_t kept = step->premises[i].options & ~removal->values;
        if (step->premises[i].group == removal->cell && kept &&
            cx_bits_count(kept) < cx_bits_count(removal->values))
            return cx_say(teller, "must be %s", cx_say_values(teller, kept, "or"));
    }
    return cx_say(teller, "cannot be %s", cx_say_values(teller, removal->values, "or"));
}

static int count_alike(const char *const *losses, int from, int end, const char *loss)
{
    int count = 0;
    for (; from < end; from++)
        count += strcmp(losses[from], loss) == 0;
    return count;
}

/* Cells with the same loss share a clause. */
static const char *say_removals(cx_teller *teller)
{
    const cx_removal *removals = teller->step->removals;
    const char *losses[CX_MOST_REMOVALS], *clauses = "";
    int count = teller->step->removal_count;
    for (int i = 0; i < count; i++)
        losses[i] = say_loss(teller, &removals[i]);
    for (int first = 0; first < count; first++) {
        if (count_alike(losses, 0, first, losses[first]) > 0)
            continue;
        const char *cells = "";
        for (int i = first, left = count_alike(losses, first, count, losses[first]); left > 0; i++)
            if (strcmp(losses[i], losses[first]) == 0)
                cells = cx_say_next(teller, cells, cx_say_cell(teller, removals[i].cell), --left,
                                    "and");
        clauses = cx_say(teller, "%s%s%s %s", clauses, first ? "; " : "", cells, losses[first]);
    }
    return clauses;
}

static const char *say_sentence(cx_teller *teller)
{
    const cx_deduction *step = teller->step;
    const char *reason = step->tell(teller);
    if (step->role != CX_INFERENCE)
        return cx_say(teller, "%s.", reason);
    if (step->sets.cell < 0)
        return cx_say(teller, "%s, so %s.", reason, say_removals(teller));
    return cx_say(teller, "%s, so %s.", reason,
                  cx_say_options(teller, step->sets.cell, cx_bit(step->sets.value)));
}

/* A group with no options is shown whole, and one with some by them alone. */
static void gather_places(const cx_pencil *pencil, const cx_deduction *step, cx_cells *places)
{
    for (const cx_premise *next = step->premises; next < step->premises + step->premise_count;
         next++)
        CX_EACH_BIT (option, next->options ? next->options : cx_bits_below(pencil->size))
            cx_bitset_add(places->bits,
                          (size_t)cx_group_candidate(pencil, next->group, option).cell);
    if (step->premise_count == 0)
        cx_bitset_add(places->bits,
                      (size_t)(step->sets.cell >= 0 ? step->sets.cell : step->removals[0].cell));
}

static cx_mark mark_of(cx_teller *teller, int cell, int value)
{
    return (cx_mark){cx_say_cell(teller, cell), cx_say_value(teller, value)};
}

/* Adds the lists that programs read. */
static void list_details(cx_teller *teller, cx_step *written)
{
    const cx_pencil *pencil = teller->pencil;
    const cx_deduction *step = teller->step;
    const char **places = CX_NEW(teller->arena, const char *, (size_t)pencil->cell_count);
    cx_mark *marks =
        CX_NEW(teller->arena, cx_mark, (size_t)(1 + step->removal_count * pencil->size));
    if (!places || !marks)
        return;
    cx_cells cells = {{0}};
    gather_places(pencil, step, &cells);
    CX_EACH_CELL (cell, pencil, cells.bits)
        places[written->place_count++] = cx_say_cell(teller, cell);
    if (step->sets.cell >= 0)
        marks[written->set_count++] = mark_of(teller, step->sets.cell, step->sets.value);
    for (int i = 0; i < step->removal_count; i++)
        CX_EACH_BIT (value, step->removals[i].values)
            marks[1 + written->remove_count++] = mark_of(teller, step->removals[i].cell, value);
    written->places = places;
    written->sets = marks;
    written->removes = marks + 1;
}

bool cx_write_deduction(const cx_logic *logic, const cx_deduction *step,
                        cx_explanation *explanation, cx_context *context)
{
    cx_teller teller = {logic, &logic->pencil, step, logic->scratch};
    cx_arena_mark mark = cx_arena_here(teller.arena);
    cx_step written = {.technique = step->role == CX_SUPPOSITION ? "supposition" : "contradiction",
                       .sentence = say_sentence(&teller),
                       .depth = step->depth};
    if (step->role == CX_INFERENCE) {
        written.technique = cx_technique_at(step->technique)->name;
        written.rating = step->rating;
    }
    if (cx_wants(context, CX_DETAILS))
        list_details(&teller, &written);
    bool whole = !teller.arena->failed && cx_add_step(explanation, &written, context);
    cx_arena_rewind(teller.arena, mark);
    return whole;
}
