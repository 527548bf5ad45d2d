#include "digits/lines.h"

#include "base/phrase.h"

enum {
    MACHINE_BITS = 16,
    VALUE_BITS = 6,
    MAX_REVISITED = (64 - MACHINE_BITS) / VALUE_BITS,
};

/* A line's different cells, in the order in which it first comes to them. */
typedef struct visits {
    int count;
    uint16_t cells[CX_PRIMITIVE_MAX_CELLS];
    int first[CX_PRIMITIVE_MAX_CELLS + 1]; /* each one's first place, and then the line's length */
    int last[CX_PRIMITIVE_MAX_CELLS];
    int at[CX_PRIMITIVE_MAX_CELLS]; /* which of them is at each place on the line */
} visits;

static void list_visits(const cx_constraint *line, visits *found)
{
    *found = (visits){0};
    for (int place = 0; place < line->cell_count; place++) {
        int index = 0;
        while (index < found->count && found->cells[index] != line->cells[place])
            index++;
        if (index == found->count) {
            found->cells[found->count++] = line->cells[place];
            found->first[index] = place;
        }
        found->last[index] = place;
        found->at[place] = index;
    }
    found->first[found->count] = line->cell_count;
}

void cx_line_table(cx_model *model, const cx_constraint *line, const uint64_t *rows, int row_count)
{
    visits seen;
    list_visits(line, &seen);
    cx_buffer merged = {0};
    int kept = 0;
    for (int number = 0; number < row_count; number++) {
        uint64_t row[CX_PRIMITIVE_MAX_CELLS];
        memset(row, 0xFF, sizeof row);
        bool is_possible = true;
        for (int place = 0; place < line->cell_count; place++)
            is_possible &= (row[seen.at[place]] &= rows[number * line->cell_count + place]) != 0;
        if (is_possible)
            cx_buffer_add(&merged, row, (size_t)seen.count * sizeof *row);
        kept += is_possible;
    }
    model->arena->failed |= merged.failed;
    if (!merged.failed)
        cx_model_table(model, seen.cells, seen.count, CX_BUFFER_ITEMS(&merged, uint64_t), kept);
    cx_buffer_free(&merged);
}

/* ---- Automata ---- */

/*
 * A machine that reads each cell once, and runs another along the whole line. Its state is the
 * other's, and above that the values of the cells that the line will come back to.
 */
typedef struct retracer {
    const cx_machine *machine;
    visits seen;
    int shift[CX_PRIMITIVE_MAX_CELLS]; /* where a cell's value is kept in the state, or 0 */
} retracer;

static uint64_t retrace(const void *data, uint64_t state, int index, int value)
{
    const retracer *line = data;
    uint64_t inner = state & cx_bits_below(MACHINE_BITS), kept = state - inner;
    if (line->shift[index])
        kept |= (uint64_t)value << line->shift[index];
    for (int place = line->seen.first[index]; place < line->seen.first[index + 1]; place++) {
        int here = line->seen.at[place], shift = line->shift[here];
        int read = shift ? (int)(kept >> shift & cx_bits_below(VALUE_BITS)) : value;
        inner = line->machine->step(line->machine->data, inner, place, read);
        if (inner == CX_REJECT)
            return CX_REJECT;
        if (shift && place == line->seen.last[here])
            kept &= ~(cx_bits_below(VALUE_BITS) << shift);
    }
    return kept | inner;
}

/* False if the line comes back to too many cells. */
static bool plan_retracer(const cx_constraint *line, const cx_machine *machine, retracer *plan)
{
    plan->machine = machine;
    list_visits(line, &plan->seen);
    int revisited = 0;
    for (int i = 0; i < plan->seen.count; i++)
        plan->shift[i] =
            plan->seen.first[i] == plan->seen.last[i] ? 0 : MACHINE_BITS + VALUE_BITS * revisited++;
    return revisited <= MAX_REVISITED;
}

void cx_line_automaton(cx_model *model, const cx_constraint *line, const cx_machine *machine)
{
    retracer plan;
    plan_retracer(line, machine, &plan);
    cx_model_automaton(model, plan.seen.cells, plan.seen.count,
                       &(cx_machine){machine->start, retrace, &plan});
}

bool cx_line_automaton_fits(const cx_constraint *line, const cx_board *board,
                            const cx_machine *machine, cx_place place, cx_error *error)
{
    retracer plan;
    if (!plan_retracer(line, machine, &plan))
        return cx_fail_limit(error, place, "this %s comes back to more than %d cells, the limit",
                             line->type->noun, MAX_REVISITED);
    cx_arena scratch = {0};
    bool fits = cx_automaton_unroll(&(cx_machine){machine->start, retrace, &plan}, plan.seen.count,
                                    board->size, &scratch);
    bool failed = scratch.failed;
    cx_arena_free(&scratch);
    if (failed)
        return cx_fail_memory(error);
    return fits || cx_fail_limit(error, place,
                                 "this %s needs too large an automaton: the limit is %d states "
                                 "over all its cells",
                                 line->type->noun, CX_AUTOMATON_MAX_NODES);
}

/* ---- Checking ---- */

cx_sum_range cx_sum_bounds(const cx_inspection *inspection, const uint16_t *cells, int count)
{
    cx_sum_range sum = {0, 0};
    for (int i = 0; i < count; i++) {
        int value = inspection->values[cells[i]];
        sum.least += value ? value : 1;
        sum.most += value ? value : inspection->board->size;
    }
    return sum;
}

const char *cx_say_bound(const cx_inspection *inspection, cx_sum_range bounds, bool is_above)
{
    const char *limit = bounds.least == bounds.most ? "" : is_above ? "at least " : "at most ";
    return cx_phrase(inspection->arena, "%s%d", limit, is_above ? bounds.least : bounds.most);
}

void cx_inspect_steps(cx_inspection *inspection, const cx_constraint *line)
{
    for (int i = 1; i < line->cell_count; i++)
        if (line->cells[i] == line->cells[i - 1])
            cx_report_violation(
                inspection, &line->cells[i], 1,
                "%s is listed twice in a row, and so is its own neighbour on its %s",
                cx_board_cell_name(inspection->board, line->cells[i]).text, line->type->noun);
}

void cx_report_pair(cx_inspection *inspection, int cell, int other, const char *format, ...)
{
    const cx_board *board = inspection->board;
    va_list arguments;
    va_start(arguments, format);
    const char *fault =
        inspection->is_wrong ? NULL : cx_arena_vprintf(inspection->arena, format, arguments);
    va_end(arguments);
    cx_report_violation(inspection, (uint16_t[]){(uint16_t)cell, (uint16_t)other}, 2,
                        "the %s in %s and the %s in %s %s",
                        cx_board_symbol(board, inspection->values[cell]).text,
                        cx_board_cell_name(board, cell).text,
                        cx_board_symbol(board, inspection->values[other]).text,
                        cx_board_cell_name(board, other).text, fault ? fault : "");
}
