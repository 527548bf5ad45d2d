#include "table/range.h"

#define SEPARATORS "\t,;|"
#define AROUND_LABELS SEPARATORS " \":)"

enum {
    MOST_EMPTY_ROWS = 8
};

/* ---- Labels ---- */

/* Some leave out I, which is like 1. */
static bool is_label(cx_span word, char first, int index)
{
    int number, letter = cx_ascii_upper(word.data[0]) - 'A';
    if (first == 'A')
        return cx_span_strip_end(word, ".").size == 1 &&
               (letter == index || (index >= 'I' - 'A' && letter == index + 1));
    word = cx_span_after(word, cx_is_one_of(word.data[0], "rRcC"));
    return cx_field_number(word, &number) && number == first - '0' + index;
}

/* How a count goes if it starts with this word; or 0. */
static char first_label(cx_span word)
{
    const char *first = "01A";
    while (*first && !is_label(word, *first, 0))
        first++;
    return *first;
}

/* Takes the first word of a row, and returns how many separators it has before it; or -1. */
static int take_word(cx_span *text, cx_span *word)
{
    const char *at = text->data;
    int margin = 0;
    if (!cx_next_token(text, AROUND_LABELS, word))
        return -1;
    for (; at < word->data; at++)
        margin += cx_is_one_of(*at, SEPARATORS);
    return !cx_span_is(*word, "row") || cx_next_token(text, AROUND_LABELS, word) ? margin : -1;
}

bool cx_take_label(cx_axes axes, int row, cx_span *text)
{
    if (axes.rows == 0)
        return true;
    cx_span word, rest = *text;
    if (take_word(&rest, &word) != axes.margin || !is_label(word, axes.first, row))
        return false;
    cx_span_skip(&rest, " \":)");
    bool is_framed = cx_span_starts_with(cx_span_trim(*text), "|"); /* and must stay so */
    *text =
        cx_span_after(rest, rest.size > 0 && cx_is_one_of(*rest.data, SEPARATORS) && !is_framed);
    return true;
}

static bool has_no_label(cx_span line)
{
    for (size_t at = 0; at < line.size; at++)
        if (cx_is_digit(line.data[at]) || cx_is_ascii_letter(line.data[at]))
            return false;
    return true;
}

/* Ruling and blank lines may lie between the rows. */
static cx_axes count_rows(cx_lines lines)
{
    cx_axes axes = {.rows = CX_MAX_RANGE_ROWS};
    int count = 0, skipped = 0;
    for (cx_line line; count < axes.rows && cx_lines_next(&lines, &line);) {
        skipped = has_no_label(line.text) ? skipped + 1 : 0;
        if (skipped > 0 && skipped <= MOST_EMPTY_ROWS)
            continue;
        cx_span word, rest = line.text;
        if (count == 0 && (axes.margin = take_word(&rest, &word)) >= 0)
            axes.first = first_label(word);
        if (!axes.first || !cx_take_label(axes, count, &line.text))
            break;
        count++;
    }
    axes.rows = count > 1 ? count : 0;
    return axes;
}

/* Any one character may stand in the corner, above the labels of the rows. */
static int count_columns(cx_span line)
{
    char first = 0;
    int count = 0, words = 0;
    for (cx_span word; cx_next_token(&line, AROUND_LABELS, &word); words++) {
        first = first ? first : first_label(word);
        if (first ? !is_label(word, first, count++) : words > 0 || word.size > 1)
            return 0;
    }
    return count > 1 ? count : 0;
}

cx_axes cx_take_axes(cx_lines *lines)
{
    cx_lines top = *lines;
    cx_skip_empty_rows(&top);
    cx_lines below = top;
    cx_line names;
    int columns = cx_lines_next(&below, &names) ? count_columns(names.text) : 0;
    cx_axes axes = count_rows(top);
    /* "1,,2,3" may also be a row with its label, and so may "0,1,2,3" as the first of three. */
    if (columns > 0 && (axes.rows == 0 || (columns >= axes.rows && columns != axes.rows + 1))) {
        top = below;
        axes = count_rows(top);
        if (axes.rows > 0 && cx_lines_next(&below, &names) && names.text.size == 0)
            top = below; /* some pasted text has an empty line after every row */
        axes.columns = columns;
    }
    *lines = axes.columns + axes.rows > 0 ? top : *lines;
    return axes;
}

/* ---- Margins ---- */

static bool is_empty_row(cx_span line)
{
    return line.size > 0 && cx_span_only(line, "\t,;");
}

void cx_skip_empty_rows(cx_lines *lines)
{
    for (int count = 0; count < MOST_EMPTY_ROWS && cx_lines_take(lines, is_empty_row);)
        count++;
}

void cx_cell_range_start(cx_cell_range *range, char separator)
{
    memset(range, 0, offsetof(cx_cell_range, rows));
    range->separator = separator;
}

void cx_cell_range_add(cx_cell_range *range, cx_span row)
{
    struct cx_cell_range_row added = {row, 0, 0};
    for (cx_span field; cx_next_field(&row, range->separator, &field); added.width++) {
        if (field.size == 0)
            continue;
        added.written++;
        range->left = range->written++ == 0 ? added.width : CX_MIN(range->left, added.width);
        range->right = CX_MAX(range->right, added.width + 1);
    }
    range->written_rows += added.written > 0;
    range->width = CX_MAX(range->width, added.width);
    range->narrowest = range->height == 0 ? added.width : CX_MIN(range->narrowest, added.width);
    range->rows[range->height++] = added;
}
