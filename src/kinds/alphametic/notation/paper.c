/* Reads stacked sums, and skeleton long multiplications and divisions. */
#include "kinds/alphametic/notation/sheet.h"

#include "kinds/alphametic/notation/glyph.h"

#define TAB_WIDTH 8

typedef struct paper_reader {
    cx_alpha_builder *builder;
    cx_error *error;
    const cx_sheet_line *lines;
    size_t line_count;
    cx_paper_row *rows;
    const cx_sheet_line **sources; /* the line of each row */
    uint32_t row_count;
} paper_reader;

static cx_place place_of(const cx_sheet_line *line)
{
    return cx_place_in(line->line, line->numeral.data ? line->numeral.data : line->line.text.data);
}

static bool add_row(paper_reader *r, const cx_sheet_line *line, cx_span text)
{
    r->sources[r->row_count] = line;
    return cx_alpha_read_numeral(r->builder, text, cx_place_in(line->line, text.data),
                                 &r->rows[r->row_count++].numeral);
}

static bool add_rows_from(paper_reader *r, size_t first)
{
    for (size_t i = first; i < r->line_count; i++)
        if (r->lines[i].type == CX_SHEET_ROW && !add_row(r, &r->lines[i], r->lines[i].numeral))
            return false;
    return true;
}

/* ---- Alignment ---- */

/* Counts the numeral's symbols that stand to the right of `position`, and finds where it ends. */
static uint32_t symbols_beyond(const cx_sheet_line *line, size_t position, size_t *end)
{
    uint32_t count = 0;
    *end = 0;
    cx_span rest = cx_span_between(line->line.text.data, cx_span_end(line->numeral));
    while (rest.size > 0) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&rest);
        *end += glyph.value == '\t' ? TAB_WIDTH - *end % TAB_WIDTH : cx_text_width(glyph.text);
        count += glyph.text.data >= line->numeral.data && glyph.type != CX_GLYPH_SPACE &&
                 *end > position;
    }
    return count;
}

/* How many columns short of the end of `widest` a row stops. */
static uint32_t shift_under(const cx_sheet_line *row, const cx_sheet_line *widest)
{
    size_t end;
    symbols_beyond(row, 0, &end);
    return symbols_beyond(widest, end, &end);
}

static bool misaligned(const paper_reader *r, uint32_t row, const char *what)
{
    return cx_fail(r->error, place_of(r->sources[row]),
                   "this row does not line up with a digit of the %s; indent the rows as on paper",
                   what);
}

/* ---- Sums, and products with no working ---- */

/* The sign that is written between a row and the one above it, or 0. */
static char sign_before(const paper_reader *r, size_t row)
{
    if (r->sources[row]->sign && !r->sources[row]->sign_after)
        return r->sources[row]->sign;
    return row > 0 && r->sources[row - 1]->sign_after ? r->sources[row - 1]->sign : 0;
}

/* As in "x  AB" under rows that are not spelt out, where the x is no letter. */
static bool starts_with_a_cross(const paper_reader *r, size_t row)
{
    cx_span rest = r->sources[row]->numeral;
    return cx_glyph_is_cross(cx_alpha_next_glyph(&rest)) && rest.size > 0 &&
           cx_is_space(rest.data[0]) && r->rows[0].numeral.length > 1 &&
           !cx_span_find_any(r->sources[0]->numeral, " \t");
}

/* Paper has no precedence, and nothing there says whether a minus sign reaches the next row. */
static bool check_signs(const paper_reader *r, const char *signs, size_t rows_above)
{
    for (size_t row = 0; row <= rows_above; row++) {
        bool is_inner = row > 0 && row < rows_above;
        if (starts_with_a_cross(r, row) ||
            (is_inner ? (signs[row] == '*') != (signs[1] == '*') : sign_before(r, row) == '*'))
            return cx_fail(r->error, place_of(r->sources[row]),
                           "a stack either adds and subtracts, or multiplies; write this one along "
                           "a line, with brackets");
        if (is_inner && row > 1 && signs[row - 1] == '-' && !sign_before(r, row))
            return cx_fail(r->error, place_of(r->sources[row]), "put + or - before this row");
    }
    return true;
}

static bool read_stack(paper_reader *r, size_t rows_above)
{
    /* A row with no sign takes that of the next row that has one: books write only the last. */
    char *signs = CX_NEW(r->builder->context->scratch, char, rows_above + 1);
    if (!signs)
        return cx_fail_memory(r->error);
    char later = 0;
    for (size_t row = rows_above - 1; row > 0; row--) {
        char own = sign_before(r, row);
        later = own ? own : later;
        signs[row] = own ? own : later == '*' ? '*' : '+';
    }
    if (!later && r->sources[rows_above - 1]->sign != '+')
        return cx_fail(r->error, place_of(r->sources[1]), "put +, - or x before this row");
    signs[rows_above] = '=';
    if (!check_signs(r, signs, rows_above))
        return false;
    for (uint32_t row = 0; row <= rows_above; row++) {
        cx_place place = place_of(r->sources[row]);
        bool is_negative = (row == 0 || row == rows_above) && sign_before(r, row) == '-';
        if ((signs[row] && !cx_alpha_add_sign(r->builder, signs[row], place)) ||
            (is_negative && !cx_alpha_add_sign(r->builder, '-', place)) ||
            !cx_alpha_add_numeral(r->builder, r->rows[row].numeral, true, place))
            return false;
    }
    return true;
}

/* The rows of a skeleton have their meaning from their places, so no sign may say otherwise. */
static bool finish_skeleton(paper_reader *r, cx_paper_form form)
{
    for (uint32_t row = 0; row < r->row_count; row++) {
        const char *allowed = form == CX_PAPER_DIVISION ? (row % 2 == 1 ? "-=" : "=")
                              : row == 1                ? "*="
                                                        : "+=";
        char sign = r->sources[row]->sign;
        if (sign && !cx_is_one_of(sign, allowed))
            return cx_fail(r->error, place_of(r->sources[row]),
                           "a long %s has no '%c' on this row; remove it",
                           form == CX_PAPER_DIVISION ? "division" : "multiplication", sign);
    }
    r->builder->paper = (cx_written_sum){form, r->rows, .row_count = r->row_count};
    return cx_alpha_add_top_equation(r->builder);
}

/* ---- Long multiplication ---- */

/* Whether the partial products all reach the right margin, being filled out with zeros. */
static bool is_padded(const paper_reader *r)
{
    for (uint32_t row = 2; row + 1 < r->row_count; row++)
        if (r->rows[row].shift > 0 ||
            r->rows[row].numeral.length < r->rows[0].numeral.length + row - 2)
            return false;
    return shift_under(r->sources[0], r->sources[r->row_count - 1]) == 0;
}

static bool align_partial_products(paper_reader *r)
{
    uint32_t total = r->row_count - 1;
    uint32_t digits = r->rows[1].numeral.length;
    if (total - 2 > digits)
        return cx_fail(r->error, place_of(r->sources[2 + digits]),
                       "there are more partial products than the multiplier has digits");
    bool rising = true;
    bool falling = true;
    uint32_t stray = 0;
    for (uint32_t row = 2; row < total; row++) {
        r->rows[row].shift = shift_under(r->sources[row], r->sources[total]);
        rising &= row == 2 || r->rows[row].shift > r->rows[row - 1].shift;
        falling &= row == 2 || r->rows[row].shift < r->rows[row - 1].shift;
        if (!stray && (r->rows[row].shift >= digits || !(rising || falling)))
            stray = row;
    }
    if (!stray)
        return true;
    /* With a row for every digit there is only one way to read them, however they are indented. */
    if (total - 2 < digits)
        return misaligned(r, stray, "multiplier");
    if (!is_padded(r))
        for (uint32_t row = 2; row < total; row++)
            r->rows[row].shift = row - 2;
    return true;
}

static bool read_stack_or_multiplication(paper_reader *r, size_t rows_above)
{
    if (!add_rows_from(r, 0))
        return false;
    const cx_sheet_line *last = &r->lines[r->line_count - 1];
    if (r->row_count == rows_above)
        return cx_fail(r->error, place_of(last), "the result is missing under this line");
    if (r->row_count == rows_above + 1)
        return read_stack(r, rows_above);
    if (rows_above != 2)
        return cx_fail(r->error, place_of(r->sources[2]),
                       "a long multiplication has two rows above its first line");
    if (r->sources[r->row_count - 1][-1].type != CX_SHEET_RULE)
        return cx_fail(r->error, place_of(last),
                       "a ruled line and the product are missing under the partial products");
    return align_partial_products(r) && finish_skeleton(r, CX_PAPER_PRODUCT);
}

/* ---- Long division ---- */

/* Rows 3, 5, 7 and so on are products; what is left of each is in line with the next product. */
static bool align_division(paper_reader *r)
{
    uint32_t products = (r->row_count - 2) / 2;
    uint32_t digits = r->rows[0].numeral.length;
    if (digits > r->rows[2].numeral.length)
        return cx_fail(r->error, place_of(r->sources[0]),
                       "the quotient is longer than the dividend");
    uint32_t previous = digits;
    for (uint32_t row = 3; row < r->row_count; row += 2) {
        uint32_t shift =
            products == digits ? previous - 1 : shift_under(r->sources[row], r->sources[2]);
        if (shift >= previous)
            return misaligned(r, row, "quotient");
        r->rows[row].shift = previous = shift;
        if (row > 3)
            r->rows[row - 1].shift = shift;
    }
    return true;
}

static bool read_division(paper_reader *r)
{
    size_t at = 0;
    while (r->lines[at].type != CX_SHEET_BRACKET)
        at++;
    const cx_sheet_line *bracket = &r->lines[at];
    if ((at > 0) == (bracket->quotient.size > 0))
        return cx_fail(r->error, place_of(bracket),
                       "write the quotient once, above the dividend, with ? for each hidden digit");
    if (!add_row(r, &r->lines[0], at > 0 ? r->lines[0].numeral : bracket->quotient) ||
        !add_row(r, bracket, bracket->divisor) || !add_row(r, bracket, bracket->numeral) ||
        !add_rows_from(r, at))
        return false;
    const cx_sheet_line *last = &r->lines[r->line_count - 1];
    for (uint32_t row = 4; row < r->row_count; row++) {
        const cx_sheet_line *line = r->sources[row];
        if ((line[-1].type == CX_SHEET_RULE) != (row % 2 == 0) && line != last)
            return cx_fail(r->error, place_of(line),
                           "each step of a division is a number, a product and a ruled line");
    }
    return align_division(r) && finish_skeleton(r, CX_PAPER_DIVISION);
}

/* Older books print every hidden digit of a long multiplication or division as x. */
static bool crosses_hide(const paper_reader *r, cx_sheet sheet)
{
    size_t rows = 0;
    for (const cx_sheet_line *line = r->lines; line < r->lines + r->line_count; line++) {
        const cx_span parts[] = {line->numeral, line->divisor, line->quotient};
        for (size_t part = 0; part < CX_COUNT_OF(parts); part++)
            if (!cx_span_only(parts[part], "xX0123456789 \t"))
                return false;
        rows += line->type == CX_SHEET_ROW;
    }
    return sheet.is_division || rows > sheet.rows_above + 1;
}

bool cx_alpha_read_sheet(cx_alpha_builder *builder, cx_sheet sheet)
{
    cx_context *context = builder->context;
    if (sheet.line_count > CX_ALPHA_MAX_WORDS + 2)
        return cx_fail_limit(&context->error, ((cx_place){sheet.lines.number, 1}),
                             "the limit is 100,000 words");
    cx_sheet_line *lines = CX_NEW(context->scratch, cx_sheet_line, sheet.line_count);
    paper_reader r = {
        .builder = builder,
        .error = &context->error,
        .lines = lines,
        .line_count = sheet.line_count,
        .rows = CX_NEW(context->arena, cx_paper_row, sheet.line_count + 2),
        .sources = CX_NEW(context->scratch, const cx_sheet_line *, sheet.line_count + 2),
    };
    if (!lines || !r.rows || !r.sources)
        return cx_fail_memory(r.error);
    cx_alpha_sheet_lines(sheet, lines);
    builder->letters_hide = crosses_hide(&r, sheet);
    bool sound =
        sheet.is_division ? read_division(&r) : read_stack_or_multiplication(&r, sheet.rows_above);
    builder->letters_hide = false;
    return sound;
}
