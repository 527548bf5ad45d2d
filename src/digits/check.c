#include "digits/check.h"

#include <stdio.h>

#include "digits/model.h"

#define NAME(cell) cx_board_cell_name(board, cell).text
#define SYMBOL(value) cx_board_symbol(board, value).text

void cx_report_violation(cx_inspection *inspection, const uint16_t *cells, int count,
                         const char *format, ...)
{
    for (int i = 0; i < count; i++)
        inspection->cells[cells[i]] = true;
    if (inspection->is_wrong)
        return;
    inspection->is_wrong = true;
    va_list arguments;
    va_start(arguments, format);
    inspection->reason = cx_arena_vprintf(inspection->arena, format, arguments);
    va_end(arguments);
}

void cx_report_clue(cx_inspection *inspection, const cx_constraint *clue, const char *format, ...)
{
    const cx_board *board = inspection->board;
    char fault[160];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);
    cx_report_violation(inspection, clue->cells, clue->cell_count, "the %s at %s %s",
                        clue->type->noun, NAME(clue->cells[0]), fault);
}

static void inspect_domains(cx_inspection *inspection, const cx_digits *digits)
{
    const cx_board *board = digits->board;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        int value = inspection->values[cell], given = digits->givens[cell];
        if (value && given && value != given)
            cx_report_violation(inspection, &(uint16_t){(uint16_t)cell}, 1,
                                "%s is given as %s, not %s", NAME(cell), SYMBOL(given),
                                SYMBOL(value));
        else if (value && digits->marks && !(digits->marks[cell] & cx_bit(value - 1)))
            cx_report_violation(inspection, &(uint16_t){(uint16_t)cell}, 1,
                                "%s is not among the pencil marks of %s", SYMBOL(value),
                                NAME(cell));
    }
}

void cx_inspect_distinct(cx_inspection *inspection, const uint16_t *cells, int count,
                         const char *noun, int number)
{
    const cx_board *board = inspection->board;
    uint16_t holder[CX_BOARD_MAX_SIZE + 1] = {0}; /* of each value, as a cell plus 1 */
    for (int i = 0; i < count; i++) {
        int value = inspection->values[cells[i]], earlier = holder[value] - 1;
        holder[value] = cells[i] + 1;
        if (value == 0 || earlier < 0)
            continue;
        uint16_t pair[] = {(uint16_t)earlier, cells[i]};
        if (number > 0)
            cx_report_violation(inspection, pair, 2, "two %ss in %s %d: %s and %s", SYMBOL(value),
                                noun, number, NAME(earlier), NAME(cells[i]));
        else
            cx_report_violation(inspection, pair, 2, "two %ss in one %s: %s and %s", SYMBOL(value),
                                noun, NAME(earlier), NAME(cells[i]));
    }
}

void cx_inspect_sum(cx_inspection *inspection, const cx_constraint *clue, const uint16_t *cells,
                    int count, bool distinct)
{
    int total = 0, blanks = 0, sum = clue->number;
    for (int i = 0; i < count; i++) {
        total += inspection->values[cells[i]];
        blanks += inspection->values[cells[i]] == 0;
    }
    int spread = distinct ? blanks * (blanks - 1) / 2 : 0;
    int least = total + blanks + spread, most = total + blanks * inspection->board->size - spread;
    const char *bound = blanks == 0 ? "" : sum < least ? "at least " : "at most ";
    if (sum < least || sum > most)
        cx_report_clue(inspection, clue, "adds up to %s%d, not %d", bound,
                       sum < least ? least : most, sum);
}

static void inspect_moves(cx_inspection *inspection, const cx_constraint_type *type)
{
    const cx_board *board = inspection->board;
    const uint8_t *values = inspection->values;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        for (int move = 0; values[cell] && move < type->move_count; move++) {
            int other = cx_board_move(board, cell, type->moves[move]);
            if (other >= 0 && values[other] == values[cell])
                cx_report_violation(inspection, (uint16_t[]){(uint16_t)cell, (uint16_t)other}, 2,
                                    "the %ss at %s and %s %s", SYMBOL(values[cell]), NAME(cell),
                                    NAME(other), type->phrase);
        }
    }
}

void cx_digits_inspect(const cx_digits *digits, const uint8_t *values, cx_arena *arena,
                       cx_inspection *inspection)
{
    const cx_board *board = digits->board;
    *inspection = (cx_inspection){.board = board, .values = values, .arena = arena};
    inspect_domains(inspection, digits);
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint_type *type = board->constraints.items[i].type;
        uint16_t cells[CX_BOARD_MAX_SIZE];
        for (int house = 0; type->house && type->house(board, house, cells); house++)
            cx_inspect_distinct(inspection, cells, board->size, type->noun, house + 1);
        if (type->moves)
            inspect_moves(inspection, type);
        if (type->check)
            type->check(&board->constraints.items[i], inspection);
    }
}

/* ---- Why there is no solution ---- */

static const char *find_dead_end(const cx_digits *digits, const cx_model *model, cx_arena *arena)
{
    const cx_board *board = digits->board;
    uint64_t open[CX_BOARD_MAX_CELLS];
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        open[cell] = cx_digits_domain(digits, cell);
    for (int house = 0; house < model->house_count; house++) {
        const uint16_t *cells = model->houses[house].cells;
        uint64_t given = 0;
        for (int i = 0; i < board->size; i++)
            given |= cx_bit(digits->givens[cells[i]]) >> 1;
        for (int i = 0; i < board->size; i++)
            if (!digits->givens[cells[i]] && !(open[cells[i]] &= ~given))
                return cx_arena_printf(arena, "no value fits %s", NAME(cells[i]));
    }
    for (int index = 0; index < model->house_count; index++) {
        const cx_house *house = &model->houses[index];
        uint64_t homeless = cx_bits_below(board->size);
        for (int i = 0; i < board->size; i++)
            homeless &= ~open[house->cells[i]];
        if (homeless)
            return cx_arena_printf(arena, "%s has no place in %s %d",
                                   SYMBOL(cx_bits_first(homeless) + 1), house->type->noun,
                                   house->number);
    }
    return NULL;
}

/* Sums that cover each cell once must add up to all the rows. */
static const char *find_wrong_total(const cx_model *model, cx_arena *arena)
{
    bool summed[CX_BOARD_MAX_CELLS] = {false};
    int cells = cx_board_cells(model->board), wanted = cells * (model->board->size + 1) / 2;
    int covered = 0, total = 0;
    for (int number = 0; number < model->primitive_count; number++) {
        const cx_primitive *sum = &model->primitives[number];
        total += sum->type == &cx_sum_of ? sum->total : 0;
        for (int i = 0; sum->type == &cx_sum_of && i < sum->count; i++, covered++) {
            if (summed[sum->cells[i]])
                return NULL;
            summed[sum->cells[i]] = true;
        }
    }
    if (covered < cells || total == wanted ||
        !cx_board_constraints_of(model->board, &cx_rows_type).count)
        return NULL;
    return cx_arena_printf(arena, "the %s add up to %d, but the whole grid adds up to %d",
                           cx_board_is(model->board, CX_HAS_CORNER_LABELS) ? "cages" : "sums",
                           total, wanted);
}

const char *cx_digits_plain_fault(const cx_digits *digits, cx_arena *arena, cx_arena *scratch)
{
    cx_inspection inspection;
    cx_digits_inspect(digits, digits->givens, arena, &inspection);
    const char *fault = inspection.reason;
    cx_arena_mark mark = cx_arena_here(scratch);
    cx_model model;
    if (!fault && cx_model_build(&model, digits->board, scratch) &&
        !(fault = find_wrong_total(&model, arena)))
        fault = find_dead_end(digits, &model, arena);
    cx_arena_rewind(scratch, mark);
    return fault;
}
