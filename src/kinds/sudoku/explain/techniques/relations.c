/* The steps of a relation along a line, such as a thermometer. Its own propagator finds them. */
#include "kinds/sudoku/explain/finders.h"

enum {
    PRIMITIVE /* the detail of a step */
};

/* The value of a filled cell is in its premise's `lead`. */
static const char *describe_relation(cx_step_writer *w)
{
    const cx_sudoku_step *step = w->step;
    const cx_primitive *line = &w->pencil->model.primitives[step->details[PRIMITIVE]];
    cx_list clauses = {.arena = w->arena};
    for (const cx_premise *next = step->premises; next < step->premises + step->premise_count;
         next++)
        cx_list_add(&clauses, cx_say_options(w, next->group, next->options | next->lead));
    return cx_phrase(w->arena, "%s from %s to %s%s%s%s", line->source->type->phrase,
                     cx_say_cell(w, line->cells[0]), cx_say_cell(w, line->cells[line->count - 1]),
                     clauses.count ? ", and " : "", cx_list_join(&clauses, "; ", "; "),
                     step->base.role == CX_CONTRADICTION ? ", which leaves no way to fill it" : "");
}

/* What `known` leaves of each cell's candidates. Returns false if the line cannot be filled. */
static bool deduce(const cx_pencil *pencil, const cx_primitive *line, const uint64_t *known,
                   uint64_t *left)
{
    memcpy(left, known, (size_t)line->count * sizeof *left);
    bool possible = line->type->narrow(line, left);
    for (int i = 0; i < line->count; i++)
        left[i] = possible ? left[i] & pencil->options[line->cells[i]] : 0;
    return possible;
}

/* Forgets each cell in turn, and keeps as premises those that the conclusion needs. */
static void rest_on_needed(cx_logic *logic, const cx_primitive *line, uint64_t *known,
                           const uint64_t *left, bool possible)
{
    const cx_pencil *pencil = &logic->pencil;
    for (int i = 0; i < line->count; i++) {
        uint64_t own = known[i], without[CX_PRIMITIVE_MAX_CELLS];
        known[i] = cx_bits_below(line->size);
        if (deduce(pencil, line, known, without) == possible &&
            memcmp(without, left, (size_t)line->count * sizeof *left) == 0)
            continue;
        known[i] = own;
        cx_logic_rest_on(logic, line->cells[i])->lead = pencil->filled[line->cells[i]] ? own : 0;
    }
}

/* A direct step looks only at the values that have been written in. */
static bool offer_relation(cx_logic *logic, int technique, int number)
{
    const cx_pencil *pencil = &logic->pencil;
    const cx_primitive *line = &pencil->model.primitives[number];
    uint64_t known[CX_PRIMITIVE_MAX_CELLS] = {0}, left[CX_PRIMITIVE_MAX_CELLS], lost = 0;
    for (int i = 0; i < line->count; i++) {
        int cell = line->cells[i];
        bool is_read = technique == CX_RELATION && pencil->options[cell];
        known[i] = pencil->filled[cell] ? cx_bit(pencil->filled[cell] - 1)
                   : is_read            ? pencil->options[cell]
                                        : cx_bits_below(line->size);
    }
    bool possible = deduce(pencil, line, known, left);
    for (int i = 0; i < line->count; i++)
        lost |= pencil->options[line->cells[i]] & ~left[i];
    cx_spend(&logic->base, line->count);
    if (possible && !lost)
        return false;
    cx_sudoku_step *step = cx_logic_begin(logic, technique, describe_relation);
    step->details[PRIMITIVE] = number;
    step->base.role = possible ? CX_INFERENCE : CX_CONTRADICTION;
    for (int i = 0; possible && i < line->count; i++)
        cx_logic_rule_out(logic, line->cells[i], ~left[i]);
    rest_on_needed(logic, line, known, left, possible);
    line->type->narrow(line, known);
    for (int i = 0, removal = 0; removal < step->removal_count; i++)
        if (step->removals[removal].cell == line->cells[i])
            step->removals[removal++].kept = known[i];
    return cx_logic_offer(logic);
}

void cx_find_relation(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    const cx_model *model = &logic->pencil.model;
    for (int number = 0; number < model->primitive_count; number++)
        if (model->primitives[number].type == &cx_relation &&
            offer_relation(logic, strategy->technique, number))
            return;
}
