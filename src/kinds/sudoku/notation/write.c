/* Writes puzzles and solutions in the plainest text that reads back as the same. */
#include "digits/notation.h"
#include "kinds/sudoku/notation/classic_line.h"
#include "kinds/sudoku/notation/notation.h"

static void write_value(const cx_board *board, int value, cx_buffer *out)
{
    cx_buffer_text(out, value ? cx_board_symbol(board, value).text : ".");
}

/* On one line, values are numbers only where there are too few letters. */
static cx_board compacted(const cx_board *board)
{
    cx_board compact = *board;
    compact.numbered = board->numbered && board->size == CX_BOARD_MAX_SIZE;
    return compact;
}

void cx_sudoku_write_values(const cx_board *board, uint64_t values, cx_buffer *out)
{
    cx_board compact = compacted(board);
    for (; values; values &= values - 1) {
        write_value(&compact, cx_bits_first(values) + 1, out);
        if (compact.numbered && cx_bits_several(values))
            cx_buffer_char(out, ' ');
    }
}

/* All the cells on one line, with / between the rows if `joined`. */
static void write_cells(const cx_board *board, const uint8_t *values, bool joined, cx_buffer *out)
{
    cx_board compact = compacted(board);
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
    const cx_board *board = cx_sudoku_of(puzzle)->digits.board;
    if (has_classic_digits(board))
        write_classic_cells(solution, out);
    else
        write_cells(board, solution, false, out);
}

/* The givens, as a set of values. */
static uint64_t given_values(const cx_sudoku *sudoku)
{
    uint64_t values = 0;
    for (int cell = 0; cell < cx_board_cells(sudoku->digits.board); cell++)
        values |= cx_bit(sudoku->digits.givens[cell]);
    return values >> 1;
}

static void write_marks_line(const cx_sudoku *sudoku, cx_buffer *out)
{
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        for (int value = 1; value <= CX_CLASSIC_SIZE; value++)
            write_value(sudoku->digits.board,
                        cx_digits_domain(&sudoku->digits, cell) >> (value - 1) & 1 ? value : 0,
                        out);
}

bool cx_sudoku_write_line(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    if (board != &cx_classic_board && (!cx_board_is(board, CX_PLAIN) || board->symbols))
        return false;
    if (has_classic_digits(board)) {
        if (sudoku->digits.marks)
            write_marks_line(sudoku, out);
        else
            write_classic_cells(sudoku->digits.givens, out);
        return true;
    }
    /* A line of an unusual length is only read as a sudoku if it has a digit, and shows its size.
     */
    uint64_t values = given_values(sudoku);
    bool usual_length = board->size == 16 || board->size == 25;
    if (sudoku->digits.marks || !(usual_length || (values & cx_bits_below(CX_CLASSIC_SIZE))))
        return false;
    bool size_in_doubt = board->size == 27 || (board->size > CX_CLASSIC_SIZE && !usual_length &&
                                               !(values >> CX_CLASSIC_SIZE));
    write_cells(board, sudoku->digits.givens, size_in_doubt, out);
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
    const cx_board *board = sudoku->digits.board;
    bool spaced = board->size > CX_CLASSIC_SIZE;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        int column = cell % board->size, value = sudoku->digits.givens[cell];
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
    const cx_board *board = sudoku->digits.board;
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

static void write_marks_by_cell(const cx_sudoku *sudoku, cx_buffer *out)
{
    const cx_board *board = sudoku->digits.board;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        uint64_t values = cx_digits_domain(&sudoku->digits, cell);
        if (sudoku->digits.givens[cell] ? values == 0 : values != cx_bits_below(board->size))
            cx_write_marks(&sudoku->digits, cell, out);
    }
}

void cx_sudoku_write(const cx_puzzle *puzzle, cx_buffer *out)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    bool marks_on_a_line = sudoku->digits.marks && has_classic_digits(board);
    if (marks_on_a_line) {
        write_marks_line(sudoku, out);
        cx_buffer_char(out, '\n');
    } else if (has_classic_digits(board) && !board->numbered) {
        write_classic_rows(sudoku->digits.givens, out);
    } else {
        write_rows(sudoku, out);
    }
    write_symbols(sudoku, out);
    cx_write_constraints(board, out);
    if (sudoku->digits.marks && !marks_on_a_line)
        write_marks_by_cell(sudoku, out);
}
