/*
 * A sudoku as a range of a spreadsheet, or as a table with a bar between all cells. An empty field
 * is a blank, so the hard part is to tell the grid's own empty rows and columns from its margins.
 */
#include "kinds/margins.h"
#include "kinds/sudoku/notation/extras.h"
#include "kinds/sudoku/notation/scan.h"
#include "table/field.h"

enum {
    MAX_COLUMNS = 48,
    MAX_ROWS = 2 * MAX_COLUMNS,
    FEWEST_COLUMNS = CX_SUDOKU_MIN_SIZE,
};

typedef struct sheet_row {
    cx_span text;
    cx_lines after;
    int width;
    uint64_t filled; /* the columns that are not empty */
} sheet_row;

typedef struct sheet {
    char separator;
    bool bridges_gaps; /* a blank line does not end it until it is square */
    sheet_row rows[MAX_ROWS];
    int height, width;
    int digits, written_blanks;
} sheet;

/* Spreadsheets that hold blanks as missing numbers write 8 as 8.0. */
static bool next_cell(cx_span *rest, char separator, cx_span *cell)
{
    if (!cx_next_field(rest, separator, cell))
        return false;
    if (cell->size > 2 && cx_span_is(cx_span_after(*cell, cell->size - 2), ".0"))
        cell->size -= 2;
    return true;
}

static cx_span without_outer_bars(cx_span text)
{
    text = cx_span_trim(text);
    bool framed = text.size >= 2 && text.data[0] == '|' && text.data[text.size - 1] == '|';
    return framed ? (cx_span){text.data + 1, text.size - 2} : text;
}

/* Returns false if some field is not one cell. */
static bool measure_row(sheet *table, sheet_row *row, bool named)
{
    int digits = 0, blanks = 0, letters = 0;
    cx_span rest = row->text;
    for (cx_span cell; next_cell(&rest, table->separator, &cell); row->width++) {
        if (cell.size == 0)
            continue;
        cx_cut cut = cx_cut_cells(cell, CX_CUT_WORDS, NULL, 0);
        if (row->width >= MAX_COLUMNS || cut.count != 1 || cut.foreign ||
            cx_span_find_any(cell, "[]{}()"))
            return false;
        row->filled |= cx_bit(row->width);
        digits += cut.digits;
        blanks += cut.blanks;
        letters += cx_cut_others(cut);
    }
    bool column_letters = letters >= FEWEST_COLUMNS && digits + blanks == 0 && !named &&
                          letters >= row->width - 1 && row->width <= CX_CLASSIC_SIZE + 1;
    if (column_letters || row->width > MAX_COLUMNS)
        return false;
    table->digits += digits;
    table->written_blanks += blanks;
    return true;
}

/* How many columns a row such as ",A,B,C,D" names, and whether it leaves room for row numbers. */
static int count_column_names(cx_span line, char separator, bool *has_corner)
{
    cx_span cell;
    int count = 0;
    *has_corner = false;
    while (cx_next_field(&line, separator, &cell) && (cell.size > 0 || count == 0)) {
        *has_corner |= cell.size == 0;
        if (cell.size > 1 || (cell.size == 1 && cx_ascii_upper(cell.data[0]) != 'A' + count++))
            return 0;
    }
    return count;
}

/* Without row numbers, the letters could be the first row of a grid of letters. */
static void skip_column_names(cx_lines *lines, char separator, bool named)
{
    cx_lines below = *lines;
    cx_line names, first;
    bool has_corner;
    cx_skip_empty_rows(&below);
    int count =
        cx_lines_next(&below, &names) ? count_column_names(names.text, separator, &has_corner) : 0;
    cx_lines ahead = below;
    cx_span number;
    if (count < FEWEST_COLUMNS || !cx_lines_next(&ahead, &first))
        return;
    if ((!named && count <= CX_CLASSIC_SIZE) ||
        (has_corner && next_cell(&first.text, separator, &number) && cx_span_is(number, "1")))
        *lines = below;
}

static bool read_sheet(cx_lines lines, char separator, bool named, sheet *table)
{
    table->separator = separator;
    table->height = table->width = table->digits = table->written_blanks = 0;
    skip_column_names(&lines, separator, named);
    for (cx_line line; table->height < MAX_ROWS && cx_lines_next(&lines, &line);) {
        if (table->bridges_gaps && table->height < table->width && cx_span_only(line.text, " ") &&
            line.number == table->rows[table->height - 1].after.number)
            continue;
        bool separated = memchr(line.text.data, separator, line.text.size);
        if (separator == '|' && line.text.size > 3 && cx_span_only(line.text, "|+-=: ") &&
            cx_span_find_any(line.text, "-=")) {
            if (table->height > 0)
                table->rows[table->height - 1].after = lines;
            continue;
        }
        /* Editors strip tabs from the ends of lines, which may leave a row just its first cell. */
        if (!separated && (separator != '\t' || line.text.size != 1 || table->height == 0))
            break;
        sheet_row row = {separator == '|' ? without_outer_bars(line.text) : line.text, lines, 0, 0};
        if (!measure_row(table, &row, named))
            break;
        table->rows[table->height++] = row;
        table->width = CX_MAX(table->width, row.width);
    }
    return table->height > 1 && table->width >= FEWEST_COLUMNS &&
           (table->digits > 0 || named || cx_extras_follow(table->rows[table->height - 1].after));
}

/* The first row that is too short to trust, or -1. */
static int first_short_row(const sheet *table)
{
    if (table->separator == '\t' && table->written_blanks == 0)
        return -1;
    for (int index = 0; index < table->height; index++)
        if (table->rows[index].width != table->width)
            return index;
    return -1;
}

static cx_span cell_at(const sheet *table, int row, int column)
{
    cx_span rest = table->rows[row].text, cell = {rest.data, 0};
    for (int i = 0; i <= column; i++)
        if (!next_cell(&rest, table->separator, &cell))
            return (cx_span){cx_span_end(table->rows[row].text), 0};
    return cell;
}

/* A row's label is a number, or a letter for which A is 1. */
static bool read_label(cx_span cell, uint64_t *number)
{
    bool is_letter = cell.size == 1 && cx_is_ascii_letter(cell.data[0]);
    *number = is_letter ? (uint64_t)(cx_ascii_upper(cell.data[0]) - 'A' + 1) : 0;
    return is_letter || cx_span_to_number(cell, number);
}

/* How many rows from `top` the first column numbers, starting with 0 or 1. */
static int numbered_rows(const sheet *table, int top)
{
    uint64_t first = 0, number;
    int row = top;
    for (; row < table->height && read_label(cell_at(table, row, 0), &number); row++) {
        first = row == top ? number : first;
        if (first > 1 || number != first + (uint64_t)(row - top))
            break;
    }
    return row - top;
}

static bool is_usual_size(int size)
{
    return size == 4 || size == 6 || size == 9 || size == 16 || size == 25 || size == 36;
}

/* Where the grid lies in the sheet. */
typedef struct range {
    int top, left, size;
} range;

static bool row_is_filled(const sheet *table, int row)
{
    return row < table->height && table->rows[row].filled != 0;
}

/* The one row at which a grid can start and have an empty row, or nothing, below it. Or -1. */
static int find_top(const sheet *table, int size)
{
    if (row_is_filled(table, 0))
        return row_is_filled(table, size) && table->height % size != 0 && table->height < MAX_ROWS
                   ? -1
                   : 0;
    int top = -1;
    for (int row = 0; row + size <= table->height && !(row > 0 && row_is_filled(table, row - 1));
         row++) {
        if (row_is_filled(table, row + size))
            continue;
        if (top >= 0)
            return -1;
        top = row;
    }
    return top < 0 && table->height % size == 0 ? 0 : top;
}

/* Leaves out margins where that leaves a grid of a usual size. */
static range find_range(const sheet *table)
{
    uint64_t filled = 0;
    for (int row = 0; row < table->height; row++)
        filled |= table->rows[row].filled;
    int first = filled ? cx_bits_first(filled) : 0, end = filled ? cx_bits_last(filled) + 1 : 0;
    for (int header = 0; header <= 1; header++) {
        int size = numbered_rows(table, header);
        if (is_usual_size(size) && (table->width == size + 1 || end == size + 1) &&
            !row_is_filled(table, header + size))
            return (range){header, 1, size};
    }

    range found = {0, 0, table->width};
    if (!is_usual_size(table->width) && filled) {
        if (is_usual_size(end - first) && (end - first >= 9 || table->height < table->width))
            found = (range){0, first, end - first};
        else if (is_usual_size(table->height) && first == 0 && end <= table->height &&
                 table->height < table->width)
            found.size = table->height;
    }
    found.top = found.size <= table->height ? find_top(table, found.size) : -1;
    return found;
}

static bool find_grid(cx_lines lines, char separator, bool named, sheet *table, range *grid)
{
    if (!read_sheet(lines, separator, named, table) || first_short_row(table) >= 0)
        return false;
    *grid = find_range(table);
    return grid->top >= 0 && grid->size <= CX_BOARD_MAX_SIZE;
}

bool cx_scan_sheet(cx_lines *lines, char separator, cx_scan *scan)
{
    sheet table;
    range grid;
    table.bridges_gaps = false;
    if (!find_grid(*lines, separator, scan->named, &table, &grid)) {
        table.bridges_gaps = true;
        if (table.width < CX_CLASSIC_SIZE ||
            !find_grid(*lines, separator, scan->named, &table, &grid) || table.height != grid.size)
            return false;
    }
    for (int row = 0; row < grid.size; row++)
        for (int column = 0; column < grid.size; column++)
            scan->cells[row * grid.size + column] =
                cell_at(&table, grid.top + row, grid.left + column);
    scan->size = grid.size;

    /* Empty rows at the end are a margin, unless another grid may start with them. */
    int end = grid.top + grid.size, margin = end;
    while (margin < table.height && !row_is_filled(&table, margin))
        margin++;
    *lines = table.rows[(margin == table.height ? margin : end) - 1].after;
    return true;
}

cx_match cx_scan_broken_sheet(cx_lines *lines, char separator, cx_scan *scan)
{
    sheet table;
    table.bridges_gaps = false;
    if (!read_sheet(*lines, separator, scan->named, &table) || table.written_blanks > 0)
        return CX_MATCH_NONE;
    int index = first_short_row(&table);
    cx_place place = {table.rows[CX_MAX(index, 0)].after.number - 1, 1};
    if (index >= 0)
        cx_error_format(&scan->fault, CRUXEL_INVALID, place,
                        "row %d has %d cells, but another row has %d", index + 1,
                        table.rows[index].width, table.width);
    else
        cx_error_format(&scan->fault, CRUXEL_INVALID, place,
                        "this range has %d rows of %d cells; save just the square of the sudoku, "
                        "or write 0 in its blanks",
                        table.height, table.width);
    *lines = table.rows[table.height - 1].after;
    return table.digits >= table.height && table.height >= 7 ? CX_MATCH_OPEN : CX_MATCH_WEAK;
}
