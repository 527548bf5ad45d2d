#include "grid/rows.h"

#include <stdlib.h>

#include "grid/notation.h"

enum {
    SMALLEST_SQUARE = 4,  /* of numbers, which a word above it is no part of */
    MOST_ODD_DIGITS = 16, /* in a grid that is still one of words */
};

bool cx_grid_is_comment(cx_span line)
{
    return !cx_span_is_blank(line) && cx_span_is_blank(cx_without_comment(line));
}

static cx_span before_hash(cx_span text)
{
    const char *hash = cx_span_find_any(text, "#");
    return hash ? cx_span_between(text.data, hash) : text;
}

static bool has_letters(const cx_row *row)
{
    return row->upper + row->lower > 0;
}

static bool is_sentence(const cx_row *row)
{
    return row->is_packed && row->spaces > 0 && row->upper > 0 && row->lower > 0;
}

/* The width that a row has when it is taken by itself. */
static int own_width(const cx_row *row)
{
    return row->is_packed ? row->cells + row->spaces : row->cells;
}

/* ---- Spelling ---- */

static cx_spacing spacing_of(const cx_row *rows, int count)
{
    bool packed = false, spaces = false, ragged = false, even_with_spaces = true;
    for (int index = 0; index < count; index++) {
        const cx_row *row = &rows[index];
        packed |= row->is_packed;
        spaces |= row->spaces > 0 || row->indent != rows[0].indent;
        ragged |= row->cells != rows[0].cells;
        even_with_spaces &=
            row->cells + row->trailing_spaces == rows[0].cells + rows[0].trailing_spaces;
    }
    if (spaces)
        return packed ? CX_SPACING_BLOCKS : CX_SPACING_BETWEEN;
    return ragged && even_with_spaces ? CX_SPACING_BLOCKS : CX_SPACING_NONE;
}

int cx_rows_width(const cx_rows *rows, int index)
{
    const cx_row *row = &rows->items[index];
    if (rows->spacing == CX_SPACING_CELLS)
        return rows->width;
    if (rows->spacing != CX_SPACING_BLOCKS)
        return row->cells;
    return row->indent - rows->indent + row->cells + row->spaces;
}

/* Whether a dashed grid has no blocks but '#', and would lose cells if that began a comment. */
static bool hashes_are_blocks(const cx_rows *rows)
{
    bool has_hash = false;
    for (int index = 0; index < rows->count; index++) {
        const cx_row *row = &rows->items[index];
        if (cx_span_find_any(row->text, ".+") || row->strange || row->cells != rows->items[0].cells)
            return false;
        has_hash |= cx_span_find_any(row->text, "#") != NULL;
    }
    return has_hash;
}

static void drop_hash_comments(cx_rows *rows)
{
    int kept = 0;
    for (int index = 0; index < rows->count; index++) {
        const cx_row *row = &rows->items[index];
        cx_row cut = cx_row_of(row->line, before_hash(row->text), rows->block);
        if (cut.cells > 0)
            rows->items[kept++] = cut;
    }
    rows->count = kept;
}

/* The text of the fields from `left` up to `right`, as far as the row has them. */
static cx_span crop(const cx_row *row, int left, int right)
{
    cx_span rest = row->text;
    const char *start = rest.data;
    for (int column = 0; column < right && rest.data; column++) {
        start = column == left ? rest.data : start;
        cx_take_field(&rest, row->separator);
    }
    return cx_span_between(start, rest.data ? rest.data - 1 : cx_span_end(row->text));
}

/*
 * An empty field is an empty cell, so a margin looks like more cells. It is none if the grid has
 * its own sign for an empty cell. On the right it is none either if the grid has no other empty
 * field, if the names of the columns end before it, or if the grid is square without it.
 */
static void drop_margins(cx_rows *rows)
{
    cx_cell_range range;
    cx_cell_range_start(&range, rows->items[0].separator);
    bool has_dots = false;
    for (const cx_row *row = rows->items; row < rows->items + rows->count; row++) {
        cx_cell_range_add(&range, row->text);
        has_dots |= cx_span_find_any(row->text, rows->block == '.' ? "_-" : "._-") != NULL;
    }
    int height = range.height, spread = range.right - range.left, right = range.width;
    bool is_spelt_out = has_dots && spread > 1 && range.written == range.written_rows * spread;
    if (is_spelt_out || (spread > 1 && range.written == height * range.right && right != height)) {
        right = range.right;
    } else if (rows->axes.columns >= CX_MAX(range.right, 1)) {
        right = rows->axes.columns;
    } else if (range.right <= height && height > 2 && right == height + 1) {
        right = height;
        rows->guessed_square = right < range.narrowest;
    }
    rows->count = 0;
    for (int index = 0; index < height; index++) {
        cx_span text = crop(&rows->items[index], is_spelt_out ? range.left : 0, right);
        if (!is_spelt_out || range.rows[index].written > 0)
            rows->items[rows->count++] = cx_row_of(rows->items[index].line, text, rows->block);
    }
    bool has_empty_row = range.rows[0].written == 0 || range.rows[height - 1].written == 0;
    bool has_empty_column = range.left > 0 || range.right < right;
    rows->may_have_margin = !is_spelt_out && right != height &&
                            (height > right ? has_empty_row && rows->axes.rows == 0
                                            : has_empty_column && rows->axes.columns == 0);
}

static void settle_spelling(cx_rows *rows)
{
    if (rows->items[0].separator && !rows->items[0].is_ruled && !rows->is_one_line &&
        rows->count <= CX_GRID_MAX_SIDE)
        drop_margins(rows);
    for (int index = 0; index < rows->count && !rows->uses_dashes; index++) {
        const cx_row *row = &rows->items[index];
        cx_span text = rows->block == '#' ? row->text : before_hash(row->text);
        rows->uses_dashes = row->dashes > 0 && cx_row_of(row->line, text, rows->block).dashes > 0;
    }
    if (rows->uses_dashes && rows->block != '#' && !rows->items[0].is_ruled) {
        rows->kept_hash_blocks = hashes_are_blocks(rows);
        if (!rows->kept_hash_blocks)
            drop_hash_comments(rows);
    }
    rows->spacing = spacing_of(rows->items, rows->count);
    rows->indent = rows->items[0].indent;
    for (int index = 0; index < rows->count; index++)
        rows->indent = CX_MIN(rows->indent, rows->items[index].indent);
}

/* ---- Where the rows end ---- */

/* The rows of a line of the line format, "solved<TAB>CAT/ORE/WED", or else all of the text. */
static cx_span without_status(cx_span text)
{
    cx_span rest = text, field;
    if (!cx_next_token(&rest, "\t", &field))
        return text;
    bool is_status = cx_span_equal(field, cx_span_of("solved")) ||
                     cx_span_equal(field, cx_span_of("unique")) ||
                     cx_span_equal(field, cx_span_of("multiple"));
    return is_status && cx_next_token(&rest, "\t", &field) ? field : text;
}

static void split_at_slashes(cx_rows *rows, cx_line line, cx_span text)
{
    const char *start = text.data;
    bool more = true;
    while (more && rows->count < (int)CX_COUNT_OF(rows->items)) {
        cx_glyph glyph;
        more = cx_next_glyph(&text, 0, rows->block, &glyph);
        if (more && (glyph.type != CX_GLYPH_STRANGE || glyph.first != '/'))
            continue;
        const char *end = more ? glyph.text.data : text.data;
        cx_row row = cx_row_of(line, cx_span_between(start, end), rows->block);
        if (row.cells > 0 || more || rows->count == 0)
            rows->items[rows->count++] = row;
        start = text.data;
    }
}

/* Whether one of `characters` stands by itself: not in brackets, and not as the block. */
static bool has_strange(const cx_row *row, const char *characters, cx_char block)
{
    cx_glyph glyph;
    for (cx_span rest = row->text; row->strange && cx_next_glyph(&rest, 0, block, &glyph);)
        if (glyph.type == CX_GLYPH_STRANGE && cx_is_one_of(glyph.text.data[0], characters))
            return true;
    return false;
}

static bool may_follow(const cx_row *row, const cx_row *above, cx_char block)
{
    bool is_list_item = row->spaces > 0 && above->spaces == 0 && row->upper + row->lower > 2 &&
                        row->is_packed && cx_without_list_mark(row->text).size < row->text.size;
    if (row->cells == 0 || row->separator != above->separator || is_sentence(row) || is_list_item ||
        has_strange(row, ":=/`", block))
        return false;
    if (row->separator == '\t' && cx_span_is_blank(row->text))
        return row->cells == above->cells;
    /* A stray character in what is otherwise a row is better reported than taken as its end. */
    return !row->strange || own_width(row) == own_width(above) || row->gaps > 2 * row->strange ||
           cx_span_find_any(row->text, "#");
}

static bool read_next_row(const cx_rows *rows, cx_line line, cx_span text, cx_row *row)
{
    if (!cx_take_label(rows->axes, rows->count, &text))
        return false;
    *row = cx_row_of(line, text, rows->block);
    return true;
}

static void take_following_rows(cx_rows *rows, cx_lines *lines, int most)
{
    cx_line line;
    int end = CX_MIN(rows->count + most, CX_GRID_MAX_SIDE + 1);
    for (cx_lines ahead = *lines; rows->count < end && cx_lines_next(&ahead, &line);) {
        if (cx_grid_is_comment(line.text))
            continue;
        if (rows->items[0].is_ruled && cx_is_ruling(line.text)) {
            *lines = ahead;
            continue;
        }
        cx_row row;
        if (!read_next_row(rows, line, cx_without_comment(line.text), &row) ||
            !may_follow(&row, &rows->items[rows->count - 1], rows->block))
            break;
        rows->items[rows->count++] = row;
        *lines = ahead;
    }
}

/* Adds the rows below one blank line if they match those above, and returns how many. */
static int take_rows_after_blank(cx_rows *rows, cx_lines *lines, int most)
{
    const cx_row *first = &rows->items[0];
    cx_line blank;
    int count = rows->count;
    if (!cx_lines_next(lines, &blank) || !cx_span_is_blank(blank.text))
        return 0;
    take_following_rows(rows, lines, most);
    for (int index = count; index < rows->count; index++)
        if (own_width(&rows->items[index]) != own_width(first))
            return 0;
    return rows->count - count;
}

/*
 * A blank line parts two grids, but one row is hardly a grid: it belongs to its neighbour, as in
 * text pasted with a blank line after every row. Letters alone are left, as they may be words.
 */
static void bridge_blank_lines(cx_rows *rows, cx_lines *lines)
{
    int kept = rows->count;
    bool starts_alone = kept == 1;
    bool takes_many = starts_alone && rows->items[0].gaps > 0 && !is_sentence(&rows->items[0]);
    cx_lines ahead = *lines;
    for (;; takes_many = false) {
        int added = take_rows_after_blank(rows, &ahead, takes_many ? CX_GRID_MAX_SIDE : 2);
        if (added == 0 || (added > 1 && !takes_many))
            break;
        bool has_gaps = starts_alone && kept > 1;
        for (int index = kept; index < rows->count; index++)
            has_gaps |= rows->items[index].gaps > 0;
        if (has_gaps) {
            kept = rows->count;
            *lines = ahead;
        }
        starts_alone &= added == 1;
    }
    rows->count = kept;
}

/* Lines of letters below the last gap are not rows if any of them has another length. */
static void give_back_words(cx_rows *rows, cx_lines *lines)
{
    int count = rows->count;
    while (count > 0 && rows->items[count - 1].gaps == 0)
        count--;
    if (count == 0 || spacing_of(rows->items, count) == CX_SPACING_BLOCKS)
        return;
    for (int index = count; index < rows->count; index++) {
        if (own_width(&rows->items[index]) == own_width(&rows->items[count - 1]))
            continue;
        cx_line first = rows->items[count].line;
        lines->rest = cx_span_between(first.text.data, cx_span_end(lines->rest));
        lines->number = first.number;
        rows->count = count;
    }
}

/* +-+-+ is also a row of blocks and empty cells, so it is ruling only above a ruled row. */
static void skip_top_ruling(cx_lines *lines, cx_char block)
{
    cx_lines ahead = *lines;
    cx_line line;
    if (!cx_lines_next(&ahead, &line) || !cx_is_ruling(line.text))
        return;
    cx_lines below = ahead;
    if (cx_lines_next(&ahead, &line) && cx_row_of(line, line.text, block).is_ruled)
        *lines = below;
}

static bool take_rows(cx_rows *rows, cx_lines *lines, cx_axes axes)
{
    rows->axes = axes;
    rows->count = 0;
    rows->uses_dashes = rows->kept_hash_blocks = false;
    rows->guessed_square = rows->may_have_margin = false;
    if (axes.columns + axes.rows == 0 && cx_rows_take_spaced_cells(rows, lines))
        return true;
    skip_top_ruling(lines, rows->block);
    cx_line line;
    cx_row first;
    if (!cx_lines_next(lines, &line) ||
        !read_next_row(rows, line, without_status(cx_without_comment(line.text)), &first) ||
        first.cells == 0 || has_strange(&first, ":=", rows->block))
        return false;
    rows->is_one_line = has_strange(&first, "/", rows->block);
    if (rows->is_one_line) {
        split_at_slashes(rows, line, cx_span_trim(first.text));
    } else {
        rows->items[rows->count++] = first;
        take_following_rows(rows, lines, CX_GRID_MAX_SIDE);
        give_back_words(rows, lines);
        bridge_blank_lines(rows, lines);
    }
    settle_spelling(rows);
    return true;
}

/*
 * Labels could be cells, so it takes both kinds to be sure. In a table, row numbers will do unless
 * the grid is square with them, and names of four columns or more if it is square without them.
 * So will either kind if some label, such as 10, is no cell.
 */
static bool are_labels(const cx_rows *rows, bool may_be_cells)
{
    cx_axes axes = rows->axes;
    int width = cx_rows_width(rows, 0), height = rows->count;
    bool is_table = rows->items[0].separator;
    if (axes.columns > 0 && axes.rows > 0)
        return axes.columns == width || (is_table && axes.columns > width);
    if (axes.rows > 0)
        return is_table && axes.first != 'A' && height > 2 &&
               (height != width + 1 || !may_be_cells);
    return width == axes.columns && (!may_be_cells || (is_table && width > 3 && width == height));
}

bool cx_rows_take(cx_rows *rows, cx_lines *lines, const char *block)
{
    cx_span block_text = cx_span_of(block ? block : "");
    rows->block = block_text.size > 0 ? cx_next_composed(&block_text) : 0;
    cx_lines plain = *lines, end = *lines;
    skip_top_ruling(&end, rows->block);
    cx_axes axes = cx_take_axes(&end);
    if (axes.columns + axes.rows > 0) {
        take_rows(rows, &plain, CX_NO_AXES);
        bool is_labelled =
            take_rows(rows, &end, axes) && are_labels(rows, plain.number >= end.number);
        cx_skip_empty_rows(&end);
        if (is_labelled && end.number >= plain.number) {
            *lines = end;
            return true;
        }
    }
    return take_rows(rows, lines, CX_NO_AXES);
}

/* ---- Telling a grid from a title ---- */

static bool reads_as_prose(const cx_row *row)
{
    return row->strange > 0 || (row->upper > 0 && row->lower > 0) ||
           (has_letters(row) && row->digits > 0) ||
           (row->is_packed && row->spaces > 0 && row->upper + row->lower > 2 * row->gaps);
}

/* The width that most of the rows have, if most agree: a majority vote in one pass. */
static int usual_width(const cx_row *rows, int count)
{
    int width = 0, lead = 0;
    for (int index = count; index-- > 0;) {
        if (lead == 0)
            width = own_width(&rows[index]);
        lead += own_width(&rows[index]) == width ? 1 : -1;
    }
    return width;
}

static bool are_numeric(const cx_row *rows, int count)
{
    bool digits = false;
    for (int index = 0; index < count; index++) {
        if (has_letters(&rows[index]))
            return false;
        digits |= rows[index].digits > 0;
    }
    return digits;
}

static bool any_holds(const cx_row *rows, int count, const char *characters)
{
    for (int index = 0; index < count; index++)
        if (cx_span_find_any(rows[index].text, characters))
            return true;
    return false;
}

/* Whether a word such as "Monday" is unlike the rows below, or spoils their square. */
static bool stands_out(const cx_row *first, const cx_row *body, int count)
{
    int upper = 0, lower = 0;
    for (int index = 0; index < count; index++) {
        upper += body[index].upper;
        lower += body[index].lower;
    }
    return first->upper == 1 && first->lower > 1 && lower == 0 &&
           (upper > 0 || count == first->cells);
}

static bool is_title(const cx_row *first, const cx_row *body, int count)
{
    if (count == 0)
        return reads_as_prose(first) && (first->gaps < first->cells / 2 || first->spaces > 0);
    int excess = abs(own_width(first) - usual_width(body, count));
    bool is_open_square = count >= SMALLEST_SQUARE && count == usual_width(body, count) &&
                          !any_holds(body, count, "#");
    if (has_letters(first) && are_numeric(body, count) && (excess > 0 || is_open_square))
        return true;
    bool padded = spacing_of(body, count) == CX_SPACING_BLOCKS;
    if (first->dashes == first->cells)
        return excess > 0 && !any_holds(body, count, "-");
    if (excess == 0 && first->is_packed && first->gaps == 0)
        return first->strange > 0 || (first->spaces > 0 && !padded) ||
               stands_out(first, body, count);
    if (excess == 0)
        return is_sentence(first);
    if (reads_as_prose(first))
        return true;
    /* Uneven lines with these signs are a sum set out on paper. */
    return first->gaps == 0 && (padded ? any_holds(body, count, "+?") : excess > 1);
}

static bool is_prose(const cx_rows *rows)
{
    if (rows->spacing == CX_SPACING_CELLS)
        return false;
    int blank = 0;
    while (blank < rows->count && cx_span_is_blank(rows->items[blank].text))
        blank++;
    if (blank == rows->count)
        return true;
    if (!rows->is_one_line)
        return is_title(rows->items, rows->items + 1, rows->count - 1);
    /* A slash is also part of "and/or", and of "n/a" among the fields of a sheet. */
    const cx_row *first = rows->items, *last = first + rows->count - 1;
    for (const cx_row *row = first; row <= last; row++)
        if (own_width(row) != own_width(first))
            return first->gaps + last->gaps == 0 || first->separator || last->separator;
    return first->separator && rows->count == 2 && first->cells > 2;
}

bool cx_grid_scan(cx_lines *lines, const char *block, cx_grid_survey *survey)
{
    cx_rows rows;
    cx_lines ahead = *lines;
    if (!cx_rows_take(&rows, &ahead, block) || is_prose(&rows))
        return false;

    *survey = (cx_grid_survey){.rows = rows.count,
                               .has_spaces = rows.spacing == CX_SPACING_CELLS,
                               .is_even = true,
                               .is_one_line = rows.is_one_line,
                               .is_numeric = are_numeric(rows.items, rows.count)};
    bool strange = false;
    int digits = 0, letters = 0;
    for (int index = 0; index < rows.count; index++) {
        digits += rows.items[index].digits;
        letters += rows.items[index].upper + rows.items[index].lower;
        survey->has_gaps |= rows.items[index].gaps > 0;
        survey->is_even &= cx_rows_width(&rows, index) == cx_rows_width(&rows, 0);
        strange |= rows.items[index].strange > 0;
    }
    survey->is_numeric |= digits > CX_MAX(letters, MOST_ODD_DIGITS);
    bool padded = rows.spacing == CX_SPACING_BLOCKS;
    if (!survey->has_gaps && (!survey->is_even || padded || strange || rows.count == 1))
        return false;
    survey->is_even |= padded;
    *lines = ahead;
    return true;
}
