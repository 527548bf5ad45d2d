#include "kinds/alphametic/notation/sheet.h"

#include "kinds/alphametic/notation/equations.h"
#include "kinds/alphametic/notation/glyph.h"

/* How far to look for a sign or a rule, so that a list of words is not read over and over. */
#define MAX_BARE_ROWS 200
#define CELL_SEPARATORS ",;\""

static bool is_rule(const cx_sheet *sheet, cx_span text)
{
    size_t length = 0;
    for (; text.size > 0; length++) {
        if (!strstr("-_=─━═—–−―‾¯", cx_char_text(cx_next_char(&text)).text))
            return false;
        cx_span_skip(&text, sheet->in_cells ? CELL_SEPARATORS : " \t");
    }
    return length >= 2;
}

/* Whether it is one word, or single symbols with spaces between them. */
static bool is_numeral(const cx_sheet *sheet, cx_span text)
{
    bool spaced = false;
    bool joined = false;
    bool after_symbol = false, after_comma = false;
    while (text.size > 0) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&text);
        bool is_symbol = cx_glyph_is_symbol(glyph) || (sheet->stars_hide && glyph.value == '*');
        if (sheet->in_cells && glyph.value == '"')
            continue;
        bool parts_cells = sheet->in_cells && !after_comma && cx_glyph_is_sign(glyph, ";");
        if (!is_symbol && glyph.type != CX_GLYPH_SPACE && !parts_cells)
            return false;
        after_comma = parts_cells || (after_comma && !is_symbol);
        spaced |= !is_symbol;
        joined |= is_symbol && after_symbol;
        after_symbol = is_symbol;
    }
    return after_symbol && !(spaced && joined);
}

static cx_span trimmed(const cx_sheet *sheet, cx_span text)
{
    if (!sheet->in_cells)
        return cx_span_trim(text);
    cx_span_skip(&text, CELL_SEPARATORS " \t");
    return cx_span_strip_end(text, CELL_SEPARATORS " \t");
}

static bool read_bracket(const cx_sheet *sheet, cx_span text, cx_sheet_line *result)
{
    const char *bracket = cx_span_find_any(text, ")");
    if (!bracket)
        return false;
    result->divisor = cx_span_trim(cx_span_between(text.data, bracket));
    cx_span rest = cx_span_between(bracket + 1, cx_span_end(text));
    const char *second = cx_span_find_any(rest, "(");
    if (second) {
        result->quotient = cx_span_trim(cx_span_between(second + 1, cx_span_end(text)));
        rest = cx_span_between(rest.data, second);
    }
    result->numeral = cx_span_trim(rest);
    return is_numeral(sheet, result->divisor) && is_numeral(sheet, result->numeral) &&
           (!second || is_numeral(sheet, result->quotient));
}

/* The letter x multiplies on the second row, where it cannot be part of the numeral. */
static bool starts_with_times(const cx_sheet *sheet, cx_span text, cx_alpha_glyph first)
{
    if (sheet->line_count != 1 || text.size < 2)
        return false;
    if (first.value == 'x' && (cx_is_one_of(text.data[1], "?*") || cx_is_digit(text.data[1])))
        return true;
    if ((first.value != 'x' && first.value != 'X') || !cx_is_space(text.data[1]))
        return false;
    return first.value == 'x' || !is_numeral(sheet, text) || cx_is_space(text.data[2]);
}

static bool read_row(const cx_sheet *sheet, cx_span text, cx_sheet_line *result)
{
    cx_span rest = text;
    cx_alpha_glyph first = cx_alpha_next_glyph(&rest);
    bool is_star = sheet->stars_hide && text.data[0] == '*';
    char last = text.data[text.size - 1];
    if ((cx_glyph_is_sign(first, "+-*=") && !is_star) || starts_with_times(sheet, text, first)) {
        result->sign = first.type == CX_GLYPH_SIGN ? (char)first.value : '*';
        text = rest;
    } else if (last == '+' || last == '=') {
        result->sign = last;
        result->sign_after = true;
        text.size--;
    }
    result->numeral = trimmed(sheet, text);
    return is_numeral(sheet, result->numeral);
}

static cx_sheet_line classify(const cx_sheet *sheet, cx_line line)
{
    cx_sheet_line result = {.type = CX_SHEET_OTHER, .line = line};
    if (!cx_take_label(sheet->axes, (int)sheet->line_count, &line.text))
        return result;
    cx_span text = trimmed(sheet, line.text);
    if (is_rule(sheet, text) || (sheet->in_cells && text.size == 0 && sheet->line_count > 1))
        result.type = CX_SHEET_RULE;
    else if (read_bracket(sheet, text, &result))
        result.type = CX_SHEET_BRACKET;
    else if (text.size > 0 && read_row(sheet, text, &result))
        result.type = CX_SHEET_ROW;
    return result;
}

/* Takes the next line if it is of this type. */
static bool take(cx_sheet *sheet, cx_sheet_line_type type, cx_sheet_line *result)
{
    cx_lines ahead = sheet->lines;
    cx_line line;
    if (!cx_lines_next(&ahead, &line))
        return false;
    bool after_blank = cx_span_is_blank(line.text);
    if (after_blank && !cx_lines_next(&ahead, &line))
        return false;
    if (sheet->line_count > 1 && after_blank != sheet->double_spaced)
        return false;
    *result = classify(sheet, cx_alpha_without_hint(line));
    if (result->type != type)
        return false;
    sheet->double_spaced = after_blank;
    sheet->lines = ahead;
    sheet->line_count++;
    return true;
}

static bool skip(cx_sheet *sheet, cx_sheet_line_type type)
{
    cx_sheet_line line;
    return take(sheet, type, &line);
}

static bool find_division(cx_sheet *sheet)
{
    if (skip(sheet, CX_SHEET_ROW))
        skip(sheet, CX_SHEET_RULE);
    cx_sheet_line first;
    if (!skip(sheet, CX_SHEET_BRACKET) || !take(sheet, CX_SHEET_ROW, &first) || first.sign == '+' ||
        !skip(sheet, CX_SHEET_RULE))
        return false;
    while (skip(sheet, CX_SHEET_ROW))
        skip(sheet, CX_SHEET_RULE);
    sheet->is_division = true;
    return true;
}

/* What the rows above the first rule have in them. */
typedef struct row_survey {
    bool plus, minus, times, hidden;
    bool like_a_grid; /* all equally wide, with no space */
    bool first_is_title;
    char last_signs[2]; /* of the last two rows */
    size_t width;       /* of the first */
} row_survey;

static bool survey_rows(cx_sheet *sheet, row_survey *found)
{
    cx_sheet_line row;
    *found = (row_survey){.like_a_grid = true};
    while (take(sheet, CX_SHEET_ROW, &row)) {
        size_t number = ++sheet->rows_above;
        bool is_figures = cx_span_only(row.numeral, "0123456789 \t");
        found->plus |= row.sign == '+';
        found->minus |= row.sign == '-';
        found->times |= row.sign == '*';
        found->hidden |= cx_span_find_any(row.numeral, "?*") != NULL;
        found->last_signs[0] = found->last_signs[1];
        found->last_signs[1] = row.sign;
        found->width = number == 1 ? row.line.text.size : found->width;
        found->like_a_grid &= !sheet->in_cells && row.line.text.size == found->width &&
                              !cx_span_find_any(row.line.text, " ");
        found->first_is_title =
            number == 1 ? cx_alpha_has_lower_case(row.numeral) && !row.sign
                        : found->first_is_title && !cx_alpha_has_lower_case(row.numeral);
        if (!found->plus && !found->minus && (number > MAX_BARE_ROWS || (is_figures && number > 8)))
            return false;
    }
    return sheet->rows_above >= 2 && !(found->first_is_title && sheet->rows_above > 2);
}

/* A rule that was drawn, on a web page or in a PDF, is lost when the text is copied. */
static bool find_unruled_stack(cx_sheet *sheet, const row_survey *found)
{
    char sign = found->last_signs[0];
    sheet->rows_above--;
    return !found->like_a_grid &&
           (!found->last_signs[1] || (sheet->in_cells && found->last_signs[1] == '=')) &&
           sheet->rows_above >= 2 &&
           (sign == '+' || (cx_is_one_of(sign, "-*") && sheet->rows_above == 2));
}

/* Two words, a rule that is no row of a grid, and one word more: only the sign is missing. */
static bool lacks_only_a_sign(cx_sheet rest, const row_survey *found, const cx_sheet_line *rule)
{
    cx_line next;
    return rest.rows_above == 2 && rule->line.text.size > found->width && !found->first_is_title &&
           !cx_lines_next_filled(&rest.lines, &next);
}

static bool find_stack(cx_sheet *sheet, const cx_sheet *start)
{
    row_survey found;
    cx_sheet_line rule;
    *sheet = *start;
    if (!survey_rows(sheet, &found))
        return false;
    cx_sheet unruled = *sheet;
    bool is_ruled = take(sheet, CX_SHEET_RULE, &rule);
    /* Among cells a minus sign or a rule of dashes may be an empty cell, but not both. */
    if (is_ruled && sheet->in_cells && skip(sheet, CX_SHEET_ROW))
        return found.plus ||
               (found.minus && sheet->rows_above == 2 && !cx_span_find_any(rule.line.text, "-"));
    if (!is_ruled || sheet->in_cells) {
        *sheet = unruled;
        return find_unruled_stack(sheet, &found);
    }
    bool has_result = skip(sheet, CX_SHEET_ROW);
    bool has_partials = false;
    if (has_result && !found.plus && !found.minus) {
        cx_sheet ahead = *sheet;
        while (skip(&ahead, CX_SHEET_ROW))
            continue;
        has_partials = skip(&ahead, CX_SHEET_RULE) && skip(&ahead, CX_SHEET_ROW);
        if (has_partials || found.times)
            *sheet = ahead;
    }
    if (has_result && lacks_only_a_sign(*sheet, &found, &rule))
        return true;
    if (found.like_a_grid && !(found.plus && has_result && !skip(sheet, CX_SHEET_RULE)) &&
        !(found.hidden && sheet->rows_above == 2))
        return false;
    skip(sheet, CX_SHEET_RULE);
    bool is_pair = sheet->rows_above == 2;
    return found.plus || found.times || (found.minus && has_result) ||
           (is_pair && (found.hidden || has_partials));
}

/*
 * A row's label would be its first digit, so labels are sought only if there is no sum without
 * them. But a first row that counts from the very first column, where the signs stand, is no
 * addend.
 */
static bool find_labelled_stack(cx_sheet *sheet, cx_sheet *start)
{
    bool is_plain = find_stack(sheet, start);
    const char *first = start->lines.rest.data;
    cx_sheet labelled = *start, found;
    if (start->in_cells || memchr(first, '\t', CX_MIN(start->lines.rest.size, 2)))
        labelled.axes = cx_take_axes(&labelled.lines);
    bool names_columns = labelled.axes.columns > 2 && !cx_is_one_of(*first, ",; \t");
    if (labelled.axes.columns + labelled.axes.rows == 0 || (is_plain && !names_columns) ||
        !find_stack(&found, &labelled))
        return is_plain;
    *start = labelled;
    *sheet = found;
    sheet->may_have_lost_a_row = is_plain;
    return true;
}

bool cx_alpha_find_sheet(cx_lines *lines, cx_sheet *sheet)
{
    cx_lines top = *lines;
    cx_skip_empty_rows(&top);
    cx_lines ahead = top;
    cx_line first;
    if (!cx_lines_next(&ahead, &first) || cx_span_find_any(cx_alpha_without_hint(first).text, "=."))
        return false;
    cx_sheet start = {.lines = top, .stars_hide = cx_span_find_any(first.text, "*") != NULL};
    start.in_cells = cx_span_find_any(cx_alpha_without_hint(first).text, CELL_SEPARATORS) != NULL;
    *sheet = start;
    bool found = !start.in_cells && find_division(sheet);
    if (!found && !find_labelled_stack(sheet, &start))
        return false;
    *lines = sheet->lines;
    if (start.in_cells)
        cx_skip_empty_rows(lines);
    sheet->lines = start.lines;
    return true;
}

void cx_alpha_sheet_lines(cx_sheet sheet, cx_sheet_line *lines)
{
    size_t count = sheet.line_count;
    cx_line line;
    for (sheet.line_count = 0; sheet.line_count < count; sheet.line_count++)
        if (cx_lines_next_filled(&sheet.lines, &line))
            lines[sheet.line_count] = classify(&sheet, cx_alpha_without_hint(line));
}
