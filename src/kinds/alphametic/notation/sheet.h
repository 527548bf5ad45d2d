/* The shape of a calculation set out as on paper: its rows, its signs and its ruled lines. */
#ifndef CX_KINDS_ALPHAMETIC_NOTATION_SHEET_H
#define CX_KINDS_ALPHAMETIC_NOTATION_SHEET_H

#include "kinds/alphametic/model/builder.h"
#include "table/range.h"

typedef enum cx_sheet_line_type {
    CX_SHEET_OTHER,
    CX_SHEET_RULE,
    CX_SHEET_ROW,
    CX_SHEET_BRACKET, /* divisor ) dividend, perhaps followed by ( quotient */
} cx_sheet_line_type;

typedef struct cx_sheet_line {
    cx_sheet_line_type type;
    cx_line line;
    char sign;       /* one of + - * = before or after the numeral, or 0 */
    bool sign_after; /* so it joins this row to the next */
    cx_span numeral; /* perhaps with spaces between its symbols; in a bracket, the dividend */
    cx_span divisor, quotient;
} cx_sheet_line;

typedef struct cx_sheet {
    cx_lines lines;
    cx_axes axes;
    bool stars_hide;    /* the first row has a *, so that is a hidden digit and no sign */
    bool double_spaced; /* a blank line follows every line */
    bool in_cells;      /* of a spreadsheet, where only a sum or a difference is sought */
    bool is_division;
    bool may_have_lost_a_row; /* the names of its columns could be an addend */
    size_t rows_above;        /* the first rule */
    size_t line_count;
} cx_sheet;

/* Whether a sheet, sound or not, starts at the next line. If so, leaves `lines` just after it. */
bool cx_alpha_find_sheet(cx_lines *lines, cx_sheet *sheet);

/* Fills in the sheet's `line_count` lines. */
void cx_alpha_sheet_lines(cx_sheet sheet, cx_sheet_line *lines);

/* Adds the sheet's top equation and, for a skeleton, sets the builder's paper. */
bool cx_alpha_read_sheet(cx_alpha_builder *builder, cx_sheet sheet);

#endif
