#include "kinds/sudoku/check.h"

#include "kinds/sudoku/houses.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/show.h"

typedef struct inspection {
    const cx_board *board;
    const uint8_t *values;
    cx_arena *arena;
    cx_breaches *breaches;
} inspection;

#define NAME(cell) cx_board_cell_name(board, cell).text
#define SYMBOL(value) cx_board_symbol(board, value).text

/* Counts a breach between two cells, and returns whether it is the one to describe. */
static bool is_first_breach(const inspection *look, int cell, int other)
{
    look->breaches->cells[cell] = look->breaches->cells[other] = true;
    return look->breaches->count++ == 0;
}

static void describe(const inspection *look, const char *format, ...) CX_PRINTF(2);
static void describe(const inspection *look, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    look->breaches->first = cx_arena_vprintf(look->arena, format, arguments);
    va_end(arguments);
}

static void inspect_clues(const inspection *look, const cx_sudoku *sudoku)
{
    const cx_board *board = look->board;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        int value = look->values[cell], given = sudoku->givens[cell];
        if (value && given && value != given) {
            if (is_first_breach(look, cell, cell))
                describe(look, "%s is given as %s, not %s", NAME(cell), SYMBOL(given),
                         SYMBOL(value));
        } else if (value && sudoku->marks && !(sudoku->marks[cell] & cx_bit(value - 1))) {
            if (is_first_breach(look, cell, cell))
                describe(look, "%s is not among the pencil marks of %s", SYMBOL(value), NAME(cell));
        }
    }
}

/* `house` is NULL for the cells of a cage. */
static void inspect_distinct(const inspection *look, const uint16_t *cells, int count,
                             const cx_house *house)
{
    const cx_board *board = look->board;
    int holder[CX_SUDOKU_MAX_SIZE + 1] = {0}; /* of each value, as a cell plus 1 */
    for (int i = 0; i < count; i++) {
        int value = look->values[cells[i]], earlier = holder[value] - 1;
        holder[value] = cells[i] + 1;
        if (value == 0 || earlier < 0 || !is_first_breach(look, earlier, cells[i]))
            continue;
        if (house)
            describe(look, "two %ss in %s %d: %s and %s", SYMBOL(value), house->noun, house->number,
                     NAME(earlier), NAME(cells[i]));
        else
            describe(look, "two %ss in one cage: %s and %s", SYMBOL(value), NAME(earlier),
                     NAME(cells[i]));
    }
}

static void inspect_moves(const inspection *look, const cx_rule *rule)
{
    const cx_board *board = look->board;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        for (int move = 0; look->values[cell] && move < rule->move_count; move++) {
            int other = cx_board_move(board, cell, rule->moves[move]);
            if (other >= 0 && look->values[other] == look->values[cell] &&
                is_first_breach(look, cell, other))
                describe(look, "the %ss at %s and %s %s", SYMBOL(look->values[cell]), NAME(cell),
                         NAME(other), rule->move_phrase);
        }
    }
}

static void inspect_sum(const inspection *look, const cx_cage *cage)
{
    const cx_board *board = look->board;
    int total = 0, blanks = 0;
    for (int i = 0; i < cage->cell_count; i++) {
        total += look->values[cage->cells[i]];
        blanks += look->values[cage->cells[i]] == 0;
    }
    int least = total + blanks * (blanks + 1) / 2;
    int most = total + blanks * board->size - blanks * (blanks - 1) / 2;
    if (cage->sum >= least && cage->sum <= most)
        return;
    for (int i = 0; i < cage->cell_count; i++)
        look->breaches->cells[cage->cells[i]] = true;
    if (!is_first_breach(look, cage->cells[0], cage->cells[0]))
        return;
    const char *bound = blanks == 0 ? "" : cage->sum < least ? "at least " : "at most ";
    describe(look, "the cage at %s adds up to %s%d, not %d", NAME(cage->cells[0]), bound,
             cage->sum < least ? least : most, cage->sum);
}

void cx_sudoku_find_breaches(const cx_sudoku *sudoku, const uint8_t *values, cx_arena *arena,
                             cx_breaches *breaches)
{
    const cx_board *board = sudoku->board;
    inspection look = {board, values, arena, breaches};
    *breaches = (cx_breaches){0};
    inspect_clues(&look, sudoku);
    for (int index = 0, count = cx_board_house_count(board); index < count; index++) {
        cx_house house = cx_board_house(board, index);
        inspect_distinct(&look, house.cells, board->size, &house);
    }
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));)
        inspect_moves(&look, rule);
    for (int number = 0; number < board->cage_count; number++) {
        const cx_cage *cage = &board->cages[number];
        inspect_distinct(&look, cage->cells, cage->cell_count, NULL);
        if (cage->sum > 0)
            inspect_sum(&look, cage);
    }
}

/* ---- Why there is no solution ---- */

static const char *find_dead_end(const cx_sudoku *sudoku, cx_arena *arena)
{
    const cx_board *board = sudoku->board;
    int cells = cx_board_cells(board), house_count = cx_board_house_count(board);
    uint64_t open[CX_SUDOKU_MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        open[cell] = cx_sudoku_allowed(sudoku, cell);
    for (int index = 0; index < house_count; index++) {
        cx_house house = cx_board_house(board, index);
        uint64_t given = 0;
        for (int i = 0; i < board->size; i++)
            given |= cx_bit(sudoku->givens[house.cells[i]]) >> 1;
        for (int i = 0; i < board->size; i++)
            if (!sudoku->givens[house.cells[i]] && !(open[house.cells[i]] &= ~given))
                return cx_arena_printf(arena, "no value fits %s", NAME(house.cells[i]));
    }
    for (int index = 0; index < house_count; index++) {
        cx_house house = cx_board_house(board, index);
        uint64_t homeless = cx_bits_below(board->size);
        for (int i = 0; i < board->size; i++)
            homeless &= ~open[house.cells[i]];
        if (homeless)
            return cx_arena_printf(arena, "%s has no place in %s %d",
                                   SYMBOL(cx_bits_first(homeless) + 1), house.noun, house.number);
    }
    return NULL;
}

/* Cages that cover each cell once must add up to the whole grid. */
static const char *find_wrong_total(const cx_board *board, cx_arena *arena)
{
    bool caged[CX_SUDOKU_MAX_CELLS] = {false};
    int covered = 0, total = 0, wanted = cx_board_cells(board) * (board->size + 1) / 2;
    for (int number = 0; number < board->cage_count; number++) {
        const cx_cage *cage = &board->cages[number];
        total += cage->sum;
        for (int i = 0; i < cage->cell_count; i++, covered++) {
            if (caged[cage->cells[i]] || cage->sum == 0)
                return NULL;
            caged[cage->cells[i]] = true;
        }
    }
    if (covered < cx_board_cells(board) || total == wanted)
        return NULL;
    return cx_arena_printf(arena, "the cages add up to %d, but the whole grid adds up to %d", total,
                           wanted);
}

const char *cx_sudoku_plain_fault(const cx_sudoku *sudoku, cx_context *context)
{
    cx_breaches breaches;
    cx_sudoku_find_breaches(sudoku, sudoku->givens, context->arena, &breaches);
    const char *fault = breaches.first;
    if (!fault)
        fault = find_wrong_total(sudoku->board, context->arena);
    return fault ? fault : find_dead_end(sudoku, context->arena);
}

/* ---- The verb ---- */

bool cx_sudoku_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                     cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->board;
    uint8_t values[CX_SUDOKU_MAX_CELLS];
    if (!cx_sudoku_read_attempt(board, attempt, values, &context->error))
        return false;

    /* An attempt need not copy the givens. */
    int blanks = 0, first_blank = 0;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        values[cell] = values[cell] ? values[cell] : sudoku->givens[cell];
        if (values[cell] == 0 && blanks++ == 0)
            first_blank = cell;
    }
    cx_breaches breaches;
    cx_sudoku_find_breaches(sudoku, values, context->arena, &breaches);
    judgement->status = breaches.count ? CRUXEL_WRONG : blanks ? CRUXEL_INCOMPLETE : CRUXEL_CORRECT;
    judgement->reason = breaches.first;
    if (judgement->status == CRUXEL_INCOMPLETE)
        judgement->reason = blanks == 1
                                ? cx_arena_printf(context->arena, "%s is blank", NAME(first_blank))
                                : cx_arena_printf(context->arena, "%d cells are blank, from %s on",
                                                  blanks, NAME(first_blank));

    for (int cell = 0; cell < cx_board_cells(board); cell++)
        if (breaches.count ? breaches.cells[cell] : values[cell] == 0)
            cx_add_place(judgement, NAME(cell), context);
    if (breaches.count)
        judgement->diagram = cx_sudoku_diagram(sudoku, values, breaches.cells, context);
    return true;
}
