/*
 * A sudoku as a range of a spreadsheet, or as a table with a bar between all cells. An empty field
 * is a blank, so the hard part is to tell the grid's own empty rows and columns from its margins.
 */
#include "kinds/sudoku/notation/extras.h"
#include "kinds/sudoku/notation/scan.h"

enum {
    MAX_COLUMNS = 48,
    MAX_ROWS = 2 * MAX_COLUMNS,
    FEWEST_SURE_ROWS = 7, /* for a broken range to be surely a sudoku */
    LONGEST_ODD_WORD = 8, /* such as "n/a" or "#VALUE!" */
};

typedef enum leniency {
    STRICT,
    BRIDGES_GAPS, /* a blank line does not end it until it is square */
    TAKES_WORDS,  /* nor does an odd word in the place of a cell */
} leniency;

typedef struct sheet {
    cx_axes axes;
    bool named;
    cx_cell_range range;
    cx_lines after[MAX_ROWS]; /* each row */
    cx_cut cells;
    cx_span odd_word; /* the first */
} sheet;

/* Spreadsheets that hold blanks as missing numbers write 8 as 8.0. */
static cx_span cell_in(cx_field field)
{
    cx_span cell = field.text;
    cell.size -= cell.size > 2 && cx_span_is(cx_span_after(cell, cell.size - 2), ".0") ? 2 : 0;
    return cell;
}

static cx_span without_outer_bars(cx_span text)
{
    text = cx_span_trim(text);
    bool framed = text.size >= 2 && text.data[0] == '|' && text.data[text.size - 1] == '|';
    return framed ? (cx_span){text.data + 1, text.size - 2} : text;
}

/* Adds a row, unless some field is not one cell or they are all letters. */
static bool add_row(sheet *table, cx_span row, leniency how)
{
    cx_cut cells = {0};
    int width = 0;
    for (cx_span rest = row; rest.data; width++) {
        cx_span cell = cell_in(cx_take_field(&rest, table->range.separator));
        cx_cut cut = cx_cut_cells(cell, CX_CUT_WORDS, NULL, 0);
        bool is_cell = cell.size == 0 || (cut.count == 1 && !cut.foreign);
        bool is_word = cell.size > 1 && cell.size <= LONGEST_ODD_WORD && !cx_is_number(cell);
        if (width == MAX_COLUMNS || cx_span_find_any(cell, "[]{}()") ||
            !(is_cell || (is_word && how == TAKES_WORDS)))
            return false;
        if (is_cell)
            cx_add_cut(&cells, cut);
        else if (!table->odd_word.data)
            table->odd_word = cell;
    }
    if (cells.digits + cells.blanks == 0 && cells.count >= CX_MAX(CX_SUDOKU_MIN_SIZE, width - 1) &&
        width <= CX_CLASSIC_SIZE + 1 && !table->named)
        return false;
    cx_add_cut(&table->cells, cells);
    cx_cell_range_add(&table->range, row);
    return true;
}

static bool read_sheet(sheet *table, cx_lines lines, char separator, leniency how)
{
    cx_cell_range *range = &table->range;
    cx_axes axes = table->axes;
    cx_cell_range_start(range, separator);
    table->cells = (cx_cut){0};
    table->odd_word.data = NULL;
    for (cx_line line; range->height < MAX_ROWS && cx_lines_next(&lines, &line);) {
        cx_span row = line.text;
        if (how == BRIDGES_GAPS && range->height < range->width && cx_span_only(row, " ") &&
            line.number == table->after[range->height - 1].number)
            continue;
        if (separator == '|' && row.size > 3 && cx_span_only(row, "|+-=: ") &&
            cx_span_find_any(row, "-=")) {
            table->after[CX_MAX(range->height - 1, 0)] = lines;
            continue;
        }
        /* Editors strip tabs from the ends of lines, which may leave a row just its first cell. */
        bool is_stripped = separator == '\t' && row.size == 1 && range->height > 0;
        if (!(is_stripped || memchr(row.data, separator, row.size)) ||
            !cx_take_label(axes, range->height, &row) ||
            !add_row(table, separator == '|' ? without_outer_bars(row) : row, how))
            break;
        table->after[range->height - 1] = lines;
    }
    /* Row numbers vouch for a grid that is empty, or has only the letters that a sudoku would. */
    bool is_numbered = axes.rows > 0 && axes.first != 'A' && cx_is_usual_size(axes.rows) &&
                       table->cells.largest < cx_standard_value('A') + axes.rows;
    return range->height > 1 && range->width >= CX_SUDOKU_MIN_SIZE &&
           (table->cells.digits > 0 || table->named || is_numbered ||
            cx_extras_follow(table->after[range->height - 1]));
}

static bool is_ragged(const sheet *table)
{
    return table->range.narrowest < table->range.width &&
           (table->range.separator != '\t' || table->cells.blanks > 0);
}

static bool is_written(const cx_cell_range *range, int row)
{
    return row >= 0 && row < range->height && range->rows[row].written > 0;
}

/* The one row at which a grid can start and have an empty row, or nothing, below it. Or -1. */
static int find_top(const cx_cell_range *range, int size)
{
    bool is_stack = range->height % size == 0;
    if (is_written(range, 0))
        return !is_written(range, size) || is_stack || range->height == MAX_ROWS ? 0 : -1;
    int top = -1;
    for (int row = 0; row + size <= range->height && !is_written(range, row - 1); row++) {
        if (is_written(range, row + size))
            continue;
        if (top >= 0)
            return -1;
        top = row;
    }
    return top < 0 && is_stack ? 0 : top;
}

/* Where the grid lies in the range. */
typedef struct square {
    int top, left, size;
} square;

/* Leaves out margins where that leaves a grid of a usual size. */
static bool find_square(const sheet *table, square *grid)
{
    const cx_cell_range *range = &table->range;
    int spread = range->right - range->left;
    bool is_wide = range->height < range->width;
    *grid = (square){0, 0, range->width};
    if (table->axes.rows == range->height && range->right == range->height) {
        grid->size = range->height;
    } else if (!cx_is_usual_size(range->width) && range->written > 0) {
        if (cx_is_usual_size(spread) && (spread >= CX_CLASSIC_SIZE || is_wide))
            *grid = (square){0, range->left, spread};
        else if (cx_is_usual_size(range->height) && range->left == 0 && spread <= range->height &&
                 is_wide)
            grid->size = range->height;
    }
    return !is_ragged(table) && grid->size <= CX_MIN(range->height, CX_BOARD_MAX_SIZE) &&
           (grid->top = find_top(range, grid->size)) >= 0;
}

bool cx_scan_sheet(cx_lines *lines, cx_axes axes, char separator, cx_scan *scan)
{
    sheet table;
    table.axes = axes;
    table.named = scan->named;
    const cx_cell_range *range = &table.range;
    square grid;
    if (!(read_sheet(&table, *lines, separator, STRICT) && find_square(&table, &grid)) &&
        !(range->width >= CX_CLASSIC_SIZE && read_sheet(&table, *lines, separator, BRIDGES_GAPS) &&
          find_square(&table, &grid) && range->height == grid.size))
        return false;
    scan->size = grid.size;
    for (int row = 0; row < grid.size; row++) {
        cx_span rest = range->rows[grid.top + row].text, none = {cx_span_end(rest), 0};
        for (int column = -grid.left; column < grid.size; column++)
            scan->cells[row * grid.size + CX_MAX(column, 0)] =
                rest.data ? cell_in(cx_take_field(&rest, separator)) : none;
    }

    /* Empty rows at the end are a margin, unless another grid may start with them. */
    int end = grid.top + grid.size, margin = end;
    while (margin < range->height && !is_written(range, margin))
        margin++;
    *lines = table.after[(margin == range->height ? margin : end) - 1];
    scan->may_be_word_grid = table.cells.digits == 0 && !scan->named && !cx_extras_follow(*lines);
    return true;
}

/* Whether only words keep it from being a grid. One that is alone at the top is a title. */
static bool has_odd_word(const sheet *table)
{
    const struct cx_cell_range_row *top = table->range.rows;
    return table->odd_word.data && table->cells.digits >= table->range.written_rows &&
           !(top->written == 1 && table->odd_word.data <= top->text.data + 1) &&
           find_square(table, &(square){0});
}

cx_match cx_scan_broken_sheet(cx_lines *lines, char separator, cx_scan *scan)
{
    sheet table;
    const cx_cell_range *range = &table.range;
    cx_lines top = *lines;
    table.axes = cx_take_axes(&top);
    table.named = scan->named;
    if (table.axes.rows < CX_MAX(table.axes.columns, FEWEST_SURE_ROWS))
        table.axes.rows = 0; /* as they may be givens, or have a row missing */
    if (table.axes.rows == 0 && table.axes.columns < CX_SUDOKU_MIN_SIZE)
        top = *lines;
    if (read_sheet(&table, top, separator, TAKES_WORDS) && has_odd_word(&table)) {
        (void)cx_fail(&scan->fault, cx_scan_place(top, table.odd_word.data),
                      "'%.*s' is neither a value nor a blank; for a blank, leave the cell empty or "
                      "write 0",
                      CX_SPAN_ARGS(table.odd_word));
    } else if (!read_sheet(&table, top, separator, STRICT) || table.cells.blanks > 0) {
        return CX_MATCH_NONE;
    } else if (is_ragged(&table)) {
        int row = 0;
        while (range->rows[row].width == range->width)
            row++;
        (void)cx_fail(&scan->fault, ((cx_place){table.after[row].number - 1, 1}),
                      "row %d has %d cells, but another row has %d", row + 1,
                      range->rows[row].width, range->width);
    } else {
        (void)cx_fail(&scan->fault, ((cx_place){top.number, 1}),
                      "this range has %d rows of %d cells; save just the square of the sudoku, or "
                      "write 0 in its blanks",
                      range->height, range->width);
    }
    *lines = table.after[range->height - 1];
    cx_skip_empty_rows(lines);
    bool is_sure = table.cells.digits >= range->height && range->height >= FEWEST_SURE_ROWS;
    return is_sure ? CX_MATCH_OPEN : CX_MATCH_WEAK;
}
