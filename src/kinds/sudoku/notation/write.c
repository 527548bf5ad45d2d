/* Writes puzzles and solutions in the plainest text that reads back as the same. */
#include "kinds/sudoku/notation/classic_line.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/rules.h"

static void write_value(const cx_board *board, int value, cx_buffer *out)
{
    cx_buffer_text(out, value ? cx_board_symbol(board, value).text : ".");
}

/* All the cells on one line, with / between the rows if `joined`. */
static void write_cells(const cx_board *board, const uint8_t *values, bool joined, cx_buffer *out)
{
    cx_board compact = *board;
    compact.numbered = board->numbered && board->size == CX_SUDOKU_MAX_SIZE;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        if (cell > 0 && joined && cell % board->size == 0)
            cx_buffer_char(out, '/');
        else if (cell > 0 && compact.numbered)
            cx_buffer_char(out, ' ');
        write_value(&compact, values[cell], out);
    }
}

static bool has_classic_digits(const cx_board *board)
{
    return board->size == CX_CLASSIC_SIZE && !board->symbols;
}

static void write_classic_cells(const uint8_t *values, cx_buffer *out)
{
    char *room = cx_buffer_extend(out, CX_CLASSIC_CELLS);
    if (room)
        cx_write_classic_line(values, room);
}

void cx_sudoku_write_solution(const cx_puzzle *puzzle, const void *solution, cx_buffer *out)
{
    const cx_board *board = cx_sudoku_of(puzzle)->board;
    if (has_classic_digits(board))
        write_classic_cells(solution, out);
    else
        write_cells(board, solution, false, out);
}

static bool has_usual_boxes(const cx_board *board)
{
    return board->box_width == cx_board_of_size(board->size).box_width;
}

/* The givens, as a set of values. */
static uint64_t given_values(const cx_sudoku *sudoku)
{
    uint64_t values = 0;
    for (int cell = 0; cell < cx_board_cells(sudoku->board); cell++)
        values |= cx_bit(sudoku->givens[cell]);
    return values >> 1;
}

static void write_marks_line(const cx_sudoku *sudoku, cx_buffer *out)
{
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        for (int value = 1; value <= CX_CLASSIC_SIZE; value++)
            write_value(sudoku->board,
                        cx_sudoku_allowed(sudoku, cell) >> (value - 1) & 1 ? value : 0, out);
}

bool cx_sudoku_write_line(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->board;
    if (board->regions || board->cage_count > 0 || board->rules || board->symbols ||
        !has_usual_boxes(board))
        return false;
    if (has_classic_digits(board)) {
        if (sudoku->marks)
            write_marks_line(sudoku, out);
        else
            write_classic_cells(sudoku->givens, out);
        return true;
    }
    /* A line of an unusual length is only read as a sudoku if it has a digit, and shows its size.
     */
    uint64_t values = given_values(sudoku);
    bool usual_length = board->size == 16 || board->size == 25;
    if (sudoku->marks || !(usual_length || (values & cx_bits_below(CX_CLASSIC_SIZE))))
        return false;
    bool size_in_doubt = board->size == 27 || (board->size > CX_CLASSIC_SIZE && !usual_length &&
                                               !(values >> CX_CLASSIC_SIZE));
    write_cells(board, sudoku->givens, size_in_doubt, out);
    return true;
}

/* ---- The full notation ---- */

static void write_classic_rows(const uint8_t *values, cx_buffer *out)
{
    char line[CX_CLASSIC_CELLS];
    cx_write_classic_line(values, line);
    for (const char *row = line; row < line + sizeof line; row += CX_CLASSIC_SIZE) {
        cx_buffer_add(out, row, CX_CLASSIC_SIZE);
        cx_buffer_char(out, '\n');
    }
}

/* Large grids get spaces between their cells, and bars between their boxes. */
static void write_rows(const cx_sudoku *sudoku, cx_buffer *out)
{
    const cx_board *board = sudoku->board;
    bool spaced = board->size > CX_CLASSIC_SIZE;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        int column = cell % board->size, value = sudoku->givens[cell];
        if (spaced && column > 0)
            cx_buffer_text(out, board->box_width && column % board->box_width == 0 ? " | " : " ");
        if (board->numbered && value <= 9)
            cx_buffer_char(out, ' ');
        write_value(board, value, out);
        if (column == board->size - 1)
            cx_buffer_char(out, '\n');
    }
}

/* Left out where the givens leave no doubt about the symbols. */
static void write_symbols(const cx_sudoku *sudoku, cx_buffer *out)
{
    const cx_board *board = sudoku->board;
    uint64_t values = given_values(sudoku);
    if (board->numbered) {
        if (!(values >> CX_CLASSIC_SIZE))
            cx_buffer_text(out, "symbols: numbers\n");
    } else if (board->symbols ||
               (board->size > CX_CLASSIC_SIZE && !(values & cx_bits_below(CX_CLASSIC_SIZE)))) {
        cx_buffer_text(out, "symbols: ");
        for (int value = 1; value <= board->size; value++)
            write_value(board, value, out);
        cx_buffer_char(out, '\n');
    }
}

static void write_shape(const cx_board *board, cx_buffer *out)
{
    static const char region_names[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    if (board->regions) {
        cx_buffer_text(out, "regions: ");
        for (int cell = 0; cell < cx_board_cells(board); cell++)
            cx_buffer_char(out, region_names[board->regions[cell]]);
        cx_buffer_char(out, '\n');
    } else if (!has_usual_boxes(board)) {
        cx_buffer_printf(out, "boxes: %dx%d\n", board->box_width, board->box_height);
    }
}

static void write_cage(const cx_board *board, const cx_cage *cage, cx_buffer *out)
{
    cx_buffer_text(out, "cage");
    if (cage->sum > 0)
        cx_buffer_printf(out, " %d", cage->sum);
    cx_buffer_char(out, ':');
    for (int i = 0; i < cage->cell_count; i++)
        cx_buffer_printf(out, " %s", cx_board_cell_name(board, cage->cells[i]).text);
    cx_buffer_char(out, '\n');
}

static void write_marks_by_cell(const cx_sudoku *sudoku, cx_buffer *out)
{
    const cx_board *board = sudoku->board;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        uint64_t values = cx_sudoku_allowed(sudoku, cell);
        if (sudoku->givens[cell] ? values != 0 : values == cx_bits_below(board->size))
            continue;
        cx_buffer_printf(out, "marks %s:", cx_board_cell_name(board, cell).text);
        for (; values; values &= values - 1)
            cx_buffer_printf(out, " %s", cx_board_symbol(board, cx_bits_first(values) + 1).text);
        cx_buffer_char(out, '\n');
    }
}

void cx_sudoku_write(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->board;
    bool marks_on_a_line = sudoku->marks && has_classic_digits(board);
    if (marks_on_a_line) {
        write_marks_line(sudoku, out);
        cx_buffer_char(out, '\n');
    } else if (has_classic_digits(board) && !board->numbered) {
        write_classic_rows(sudoku->givens, out);
    } else {
        write_rows(sudoku, out);
    }
    write_symbols(sudoku, out);
    write_shape(board, out);
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));)
        cx_buffer_printf(out, "rule: %s\n", rule->name);
    for (int cage = 0; cage < board->cage_count; cage++)
        write_cage(board, &board->cages[cage], out);
    if (sudoku->marks && !marks_on_a_line)
        write_marks_by_cell(sudoku, out);
}
