/* A table with a puzzle in each row, below a header that may name columns for their labels. */
#ifndef CX_API_INPUT_SHEET_H
#define CX_API_INPUT_SHEET_H

#include "kinds/kind.h"

/* The labels come first. They and the puzzle are the known names that vouch for a header. */
enum {
    CX_COLUMN_PUZZLE = 5,
    CX_COLUMN_SOLUTION,
    CX_COLUMN_BASE,
    CX_COLUMN_ROLES,
};

/* It is small, as every record has room for one. */
typedef struct cx_sheet_columns {
    char separator; /* 0 if there is no sheet */
    uint8_t count;
    uint8_t of[CX_COLUMN_ROLES]; /* from 1, so that 0 is none */
} cx_sheet_columns;

typedef struct cx_puzzle_sheet {
    cx_sheet_columns columns;
    const cx_kind *kind;
} cx_puzzle_sheet;

/*
 * Takes a header and the rows of units below it, if a row with a puzzle comes next. That is of the
 * kind `named`, unless it is NULL. In the middle of a list, a header needs a known name.
 */
bool cx_sheet_take_header(cx_puzzle_sheet *sheet, cx_lines *lines, bool in_list,
                          const cx_kind *named, const cx_options *options);

/*
 * Takes the next row, if it has a puzzle or is as wide as the header. A few rows need no header,
 * and then `sheet` is set for that row alone.
 */
bool cx_sheet_take_row(cx_puzzle_sheet *sheet, cx_lines *lines, const cx_kind *named,
                       const cx_options *options);

/*
 * Parses the lines that start with a row. Its labels take the place of those given, and a field
 * that is a detail of the puzzle is read as one.
 */
const cx_puzzle *cx_sheet_parse(cx_sheet_columns columns, const cx_kind *kind, cx_lines lines,
                                const cx_labels *labels, cx_context *context);

#endif
