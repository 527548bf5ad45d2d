/* Cuts a stretch of text into the cells of a sudoku, without yet asking what they mean. */
#ifndef CX_DIGITS_CUT_H
#define CX_DIGITS_CUT_H

#include "base/unicode.h"

/* Spaces, commas, ruling, brackets and quotes lie between cells either way. */
typedef enum cx_cutting {
    CX_CUT_CHARACTERS, /* 8.. ..3 */
    CX_CUT_WORDS,      /* 16 . 12, or pencil marks such as 8 137 29 */
} cx_cutting;

typedef struct cx_cut {
    int count;
    int digits, blanks; /* the cells that start with a digit other than 0, and the empty ones */
    int largest;        /* the highest value among cells of one character, by 1-9 and A-Z */
    char filler;        /* the first character that stands for a blank, or 0 */
    int before_bar;     /* the cells before the first inner bar, or 0 */
    int row_length;     /* where / or a closing bracket ends rows: their length, or -1 if uneven */
    bool foreign;       /* it has something that no sudoku has, such as a block or a long word */
} cx_cut;

/* Stores the first `room` cells, and counts them all. */
cx_cut cx_cut_cells(cx_span text, cx_cutting cutting, cx_span *cells, int room);

/* The cells that are neither digits nor blanks. */
static inline int cx_cut_others(cx_cut cut)
{
    return cut.count - cut.digits - cut.blanks;
}

/* Empty, 0, a dot or another filler, or what a program prints for nothing. */
bool cx_cell_is_blank(cx_span cell);

/* Whether it is digits in rising order, as pencil marks are written. */
bool cx_cell_is_marks(cx_span cell);

/* The value of 1-9 or A-Z in either case, or 0. */
static inline int cx_standard_value(char symbol)
{
    if (cx_is_digit(symbol))
        return symbol - '0';
    return cx_is_ascii_letter(symbol) ? cx_ascii_upper(symbol) - 'A' + 10 : 0;
}

/* A line without the code that may surround a list in it: `grid = array(` and a closing comment. */
cx_span cx_strip_code(cx_span line);

#endif
