/*
 * A word grid as text: its rows in any of their spellings, and the lines of marks that follow.
 *
 *     CA.#          bars: r1c1R r2c3B      (on the Right, Bottom, Left or Top of a cell)
 *     .[AB].~       circles: r1c1-r1c3     (also shaded:, revealed: and numbers:)
 *
 * `block` is the text of --block, or NULL.
 */
#ifndef CX_GRID_NOTATION_H
#define CX_GRID_NOTATION_H

#include "base/file.h"
#include "grid/grid.h"

/* What a look at some rows shows. */
typedef struct cx_grid_survey {
    int rows;
    bool has_gaps;    /* it has empty cells or blocks, and so cannot be a list of words */
    bool has_spaces;  /* for its empty cells */
    bool is_even;     /* its rows are equally long, or may be padded */
    bool is_one_line; /* its rows are joined by '/' */
    bool is_numeric;  /* it has digits, and no letters or far fewer */
} cx_grid_survey;

/*
 * Whether the rows of a grid, sound or not, begin at the next line; if so, leaves `lines` just
 * after the last. A title, a comment and the words of a fill-in are not rows, even with no blank
 * line between. Letters alone are rows if the lines are equally long.
 */
bool cx_grid_scan(cx_lines *lines, const char *block, cx_grid_survey *survey);

/*
 * Skips blank lines and comments, reads the rows that follow, and leaves `lines` just after them.
 * The grid is finished, but needs finishing again once marks have been read into it.
 */
bool cx_grid_read(cx_grid *grid, cx_lines *lines, const char *block, cx_arena *arena,
                  const cx_warnings *warnings, cx_error *error);

/* Whether the line is a `#` and words, which no grid has as a row. */
bool cx_grid_is_comment(cx_span line);

typedef enum cx_grid_mark {
    CX_MARK_BARS,
    CX_MARK_CIRCLES,
    CX_MARK_SHADED,
    CX_MARK_REVEALED,
    CX_MARK_NUMBERS,
    CX_NO_MARK,
} cx_grid_mark;

/* Whether it is a bars:, circles:, shaded:, revealed: or numbers: line. */
bool cx_grid_is_marks(cx_span line);
bool cx_grid_read_marks(cx_grid *grid, cx_line line, cx_arena *arena, cx_error *error);

/* Appends the ints of the cells that "r1c1" or "r1c1-r1c5", a part of `line`, names. */
bool cx_grid_read_cells(const cx_grid *grid, cx_line line, cx_span name, cx_buffer *cells,
                        cx_error *error);

/* One cell as the rows spell it. */
void cx_grid_write_cell(const cx_grid *grid, int cell, const cx_char *letters, cx_buffer *out);

void cx_grid_write_rows(const cx_grid *grid, const char *row_end, cx_buffer *out);

/* The rows joined by '/', with no marks and no line feed. */
void cx_grid_write_line(const cx_grid *grid, cx_buffer *out);

/* Whole lines: the rows, and then the marks. They read back as the same grid without --block. */
void cx_grid_write(const cx_grid *grid, cx_buffer *out);

/* Whole lines, or nothing if the grid has no marks. */
void cx_grid_write_marks(const cx_grid *grid, cx_buffer *out);
bool cx_grid_has_marks(const cx_grid *grid);
bool cx_grid_uses_mark(const cx_grid *grid, cx_grid_mark kind);

/* The rows joined by '/', with no line feed. Cells outside the grid are written as blocks. */
void cx_grid_write_solution(const cx_grid *grid, const cx_char *letters, cx_buffer *out);

#endif
