#include "kinds/sudoku/notation/symbols.h"

/* ---- Choosing the symbols ---- */

static bool keep_symbols(cx_board *board, const cx_char *symbols, cx_arena *arena, cx_error *error)
{
    bool usual = board->size < CX_BOARD_MAX_SIZE;
    for (int value = 1; value <= board->size; value++)
        usual &= symbols[value - 1] == (cx_char)cx_standard_symbol(value);
    board->numbered = false;
    board->symbols =
        usual ? NULL : cx_arena_copy(arena, symbols, (size_t)board->size * sizeof *symbols);
    return usual || board->symbols || cx_fail_memory(error);
}

bool cx_symbols_set(cx_board *board, cx_span text, cx_place place, cx_arena *arena, cx_error *error)
{
    if (cx_span_is(text, "numbers")) {
        board->numbered = board->size > CX_CLASSIC_SIZE;
        return true;
    }
    cx_span written[CX_BOARD_MAX_SIZE];
    cx_char symbols[CX_BOARD_MAX_SIZE];
    int count = cx_cut_cells(text, CX_CUT_CHARACTERS, written, board->size).count;
    if (count != board->size)
        return cx_fail(error, place, "a %dx%d sudoku needs %d symbols, but '%.*s' has %d",
                       board->size, board->size, board->size, CX_SPAN_ARGS(cx_text_clip(text, 80)),
                       count);
    for (int i = 0; i < count; i++) {
        cx_span rest = written[i];
        bool reserved = rest.size == 0 || cx_is_one_of(rest.data[0], "#=+~") ||
                        (cx_cell_is_blank(rest) && rest.data[0] != '0');
        if (reserved)
            return cx_fail(error, place, "'%.*s' cannot be a symbol: it marks blanks or ruling",
                           CX_SPAN_ARGS(written[i]));
        symbols[i] = cx_next_composed(&rest);
        for (int j = 0; j < i; j++)
            if (symbols[j] == symbols[i])
                return cx_fail(error, place, "'%.*s' is among the symbols twice",
                               CX_SPAN_ARGS(written[i]));
    }
    return keep_symbols(board, symbols, arena, error);
}

/* How often each sort of cell occurs. */
typedef struct census {
    int zeros, other_blanks, long_numbers;
    uint64_t digits, letters; /* the sets that occur, where bit 0 is 0 or A */
} census;

static census take_census(const cx_scan *scan)
{
    census seen = {0};
    for (int cell = 0; cell < scan->size * scan->size; cell++) {
        cx_span text = scan->cells[cell];
        if (cx_span_is(text, "0"))
            seen.zeros++;
        else if (cx_cell_is_blank(text))
            seen.other_blanks++;
        else if (text.size > 1)
            seen.long_numbers += cx_is_digit(text.data[0]);
        else if (cx_is_digit(text.data[0]))
            seen.digits |= cx_bit(text.data[0] - '0');
        else if (cx_is_ascii_letter(text.data[0]))
            seen.letters |= cx_bit(cx_ascii_upper(text.data[0]) - 'A');
    }
    return seen;
}

/* Zero is a value, as in hexadecimal, if blanks are written otherwise or it is too rare for them.
 */
static bool starts_at_zero(const census *seen, int size)
{
    bool has_last_letter = size > CX_CLASSIC_SIZE && seen->letters >> (size - 10);
    return size > CX_CLASSIC_SIZE && seen->zeros > 0 && seen->zeros <= size && !has_last_letter;
}

/* The letters of a grid that has no digits: the start of the alphabet, or all of a word's. */
static uint64_t alphabet_of(const census *seen, int size)
{
    bool usual = size > CX_CLASSIC_SIZE && !(seen->letters >> (size - 9));
    if (seen->digits || !seen->letters || usual || size > 26)
        return 0;
    if (!(seen->letters >> size))
        return cx_bits_below(size);
    return cx_bits_count(seen->letters) == size ? seen->letters : 0;
}

bool cx_symbols_infer(cx_board *board, const cx_scan *scan, cx_arena *arena, cx_error *error)
{
    int size = board->size;
    census seen = take_census(scan);
    cx_char symbols[CX_BOARD_MAX_SIZE];
    if (seen.long_numbers > 0) {
        board->numbered = size > CX_CLASSIC_SIZE;
        return true;
    }
    if (starts_at_zero(&seen, size)) {
        for (int value = 0; value < size; value++)
            symbols[value] = (cx_char)cx_standard_symbol(value);
        return keep_symbols(board, symbols, arena, error);
    }
    uint64_t letters = alphabet_of(&seen, size);
    if (!letters)
        return true;
    for (int value = 0; value < size; value++, letters &= letters - 1)
        symbols[value] = (cx_char)('A' + cx_bits_first(letters));
    return keep_symbols(board, symbols, arena, error);
}

/* ---- Reading values ---- */

/* A symbol in its own case comes first, for a board may have both a and A. Returns 0 for none. */
static int value_of_symbol(const cx_board *board, cx_char symbol)
{
    if (!board->symbols) {
        symbol = cx_char_narrow(symbol);
        int value = symbol < 0x80 ? cx_standard_value((char)symbol) : 0;
        return value <= board->size ? value : 0;
    }
    for (int value = 1; value <= board->size; value++)
        if (board->symbols[value - 1] == symbol)
            return value;
    for (int value = 1; value <= board->size; value++)
        if (cx_char_upper(board->symbols[value - 1]) == cx_char_upper(symbol))
            return value;
    return 0;
}

uint64_t cx_symbols_read_set(const cx_board *board, cx_span word)
{
    uint64_t number, values = 0;
    if (board->size > CX_CLASSIC_SIZE && !board->symbols && cx_span_to_number(word, &number))
        return number >= 1 && number <= (uint64_t)board->size ? cx_bit((int)number - 1) : 0;
    while (word.size > 0) {
        int value = value_of_symbol(board, cx_next_composed(&word));
        if (value == 0 || values >> (value - 1) || (values && board->size > CX_CLASSIC_SIZE))
            return 0;
        values |= cx_bit(value - 1);
    }
    return values;
}

bool cx_symbols_refuse(const cx_board *board, cx_span word, cx_place place, cx_error *error)
{
    (void)cx_fail(error, place,
                  "'%.*s' is not a value of this %dx%d sudoku, which has %s to %s; write . for a "
                  "blank, or name the values with --symbols",
                  CX_SPAN_ARGS(cx_text_clip(word, 20)), board->size, board->size,
                  cx_board_symbol(board, 1).text, cx_board_symbol(board, board->size).text);
    cx_error_tag(error, CRUXEL_CODE_BAD_INPUT, "symbols");
    return false;
}

static bool read_nine_marks(const cx_board *board, cx_span text, cx_lines lines, uint64_t *marks,
                            cx_error *error)
{
    *marks = 0;
    for (int value = 1; value <= CX_CLASSIC_SIZE; value++) {
        cx_span mark = {text.data + value - 1, 1};
        if (value_of_symbol(board, (uint8_t)mark.data[0]) == value)
            *marks |= cx_bit(value - 1);
        else if (!cx_cell_is_blank(mark))
            return cx_fail(error, cx_scan_place(lines, mark.data),
                           "729 characters are pencil marks, so this must be %s or a dot",
                           cx_board_symbol(board, value).text);
    }
    return true;
}

/* Simple Sudoku's older files write X for a blank, and some people type o for 0. */
static bool is_blank_on(const cx_board *board, cx_span text)
{
    return cx_cell_is_blank(text) || (cx_span_is_among(text, "x o") && !board->symbols);
}

bool cx_symbols_read_cells(const cx_board *board, const cx_scan *scan, cx_lines lines,
                           uint8_t *values, uint64_t *marks, cx_error *error)
{
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        cx_span text = scan->cells[cell];
        if (scan->nine_characters_a_cell) {
            if (!read_nine_marks(board, text, lines, &marks[cell], error))
                return false;
        } else {
            /* In .sdx files, u marks a value that the player has entered. */
            bool entered = text.size == 2 && text.data[0] == 'u';
            marks[cell] = cx_symbols_read_set(board, cx_span_after(text, entered));
            if (!marks[cell] && !is_blank_on(board, text))
                return cx_symbols_refuse(board, text, cx_scan_place(lines, text.data), error);
            if (!marks[cell])
                marks[cell] = cx_bits_below(board->size);
        }
        values[cell] = cx_bits_single(marks[cell]) ? (uint8_t)(cx_bits_first(marks[cell]) + 1) : 0;
    }
    return true;
}
