/*
 * A grid that shows only its blocks and letters, and leaves a space for each empty cell. Editors
 * strip spaces from the ends of lines, so a row may be short, or even empty.
 */
#include "grid/notation.h"
#include "grid/rows.h"

/* What some lines have in them. */
typedef struct tally {
    int rows, blocks, letters, spaces;
    int width;         /* up to the last block or letter of any row */
    int length;        /* of the first line, with its spaces at the end */
    bool is_ragged;    /* some line has another length */
    bool has_open_row; /* with nothing in it */
    bool at_parity[2]; /* a block or letter stands in an even column, and in an odd one */
} tally;

/* Fails if the line has anything else. + and * also mark sums and lists, so they need --block. */
static bool add_row(tally *total, cx_span text, cx_char block)
{
    int column = 0;
    total->has_open_row |= cx_span_is_blank(text);
    for (cx_glyph glyph; cx_next_glyph(&text, 0, block, &glyph); column++) {
        bool is_block = glyph.type == CX_GLYPH_BLOCK &&
                        (glyph.first == block || (glyph.first != '+' && glyph.first != '*'));
        total->spaces += glyph.first == ' ';
        if (column > CX_GRID_MAX_SIDE ||
            (glyph.first != ' ' && !is_block && glyph.type != CX_GLYPH_LETTER))
            return false;
        if (glyph.first == ' ')
            continue;
        total->blocks += is_block;
        total->letters += !is_block;
        total->width = CX_MAX(total->width, column + 1);
        total->at_parity[column % 2] = true;
    }
    total->length = total->rows++ == 0 ? column : total->length;
    total->is_ragged |= column != total->length;
    return true;
}

static bool is_word(const cx_row *row)
{
    return row->cells > 1 && row->gaps + row->indent + row->spaces + row->trailing_spaces == 0;
}

/* An empty line is a row only between two that have blocks, and two words are a list. */
static bool may_follow(const cx_row *row, const cx_row *above)
{
    if (row->line.text.size == 0 || above->line.text.size == 0)
        return row->gaps + above->gaps > 0;
    return !is_word(row) || !is_word(above);
}

/* Takes rows up to the last that is surely one: it has a block, an indent or the full width. */
static tally take_rows(cx_rows *rows, cx_lines *lines)
{
    tally sure = {0}, all = {0};
    cx_line line;
    for (cx_lines ahead = *lines; all.rows <= CX_GRID_MAX_SIDE && cx_lines_next(&ahead, &line);) {
        if (!add_row(&all, line.text, rows->block) || cx_grid_is_comment(line.text))
            break;
        cx_row *row = &rows->items[all.rows - 1];
        *row = cx_row_of(line, line.text, rows->block);
        if ((row->upper > 0 && row->lower > 1) || (all.rows > 1 && !may_follow(row, row - 1)))
            break;
        bool is_full = cx_text_length(line.text) == (size_t)all.length && !is_word(row);
        if (row->gaps > 0 || row->indent > 0 || is_full) {
            sure = all;
            *lines = ahead;
        }
    }
    return sure;
}

/* Whether every row has its cells apart and in the same places, as "C  A  T" and "O  #  E" do. */
static bool are_in_columns(const cx_row *rows, int count)
{
    for (const cx_row *row = rows; row < rows + count; row++)
        if (row->is_packed || row->cells < 2 || row->cells != rows->cells ||
            row->indent != rows->indent || row->spaces != rows->spaces ||
            row->spaces % (row->cells - 1) != 0)
            return false;
    return true;
}

bool cx_rows_take_spaced_cells(cx_rows *rows, cx_lines *lines)
{
    cx_lines ahead = *lines;
    tally grid = take_rows(rows, &ahead);
    int width = grid.is_ragged ? grid.width : grid.length;
    /* Where letters prevail, spaces are blocks or an indent. They may also part the cells. */
    if (grid.rows < 2 || grid.blocks == 0 || grid.spaces == 0 ||
        width * grid.rows - grid.blocks <= 2 * grid.letters ||
        (grid.letters > 0 && !grid.has_open_row && !(grid.at_parity[0] && grid.at_parity[1])) ||
        (grid.letters > 0 && are_in_columns(rows->items, grid.rows)) ||
        ((is_word(&rows->items[0]) || rows->items[0].cells == 0) && grid.length != width))
        return false;
    rows->count = grid.rows;
    rows->width = width;
    rows->indent = 0;
    rows->spacing = CX_SPACING_CELLS;
    rows->is_one_line = false;
    *lines = ahead;
    return true;
}
