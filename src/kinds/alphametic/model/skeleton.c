/* The equations that the rows of a long multiplication or division stand for. */
#include "kinds/alphametic/model/builder.h"

/* Adds tokens after a pattern. W is a row, n any other numeral, and the rest are signs. */
static bool add(cx_alpha_builder *builder, const char *pattern, const cx_numeral *numerals)
{
    for (const char *part = pattern; *part; part++) {
        bool added = *part == 'W' || *part == 'n'
                         ? cx_alpha_add_numeral(builder, *numerals++, *part == 'W', CX_NOWHERE)
                         : cx_alpha_add_sign(builder, *part, CX_NOWHERE);
        if (!added)
            return false;
    }
    return true;
}

/* The columns from `high` - 1 down to `low`. */
static cx_numeral slice(cx_numeral numeral, uint32_t high, uint32_t low)
{
    return (cx_numeral){numeral.symbols + numeral.length - high, high - low};
}

static bool has_remainder(const cx_written_sum *paper)
{
    cx_numeral last = paper->rows[paper->row_count - 1].numeral;
    bool is_zero = true;
    for (uint32_t i = 0; i < last.length; i++)
        is_zero &= last.symbols[i] == 0;
    return paper->row_count % 2 == 1 && !is_zero;
}

bool cx_alpha_add_top_equation(cx_alpha_builder *builder)
{
    const cx_paper_row *rows = builder->paper.rows;
    cx_numeral last = rows[builder->paper.row_count - 1].numeral;
    if (builder->paper.form == CX_PAPER_PRODUCT)
        return add(builder, "W*W=W", (cx_numeral[]){rows[0].numeral, rows[1].numeral, last});
    cx_numeral parts[] = {rows[2].numeral, rows[1].numeral, rows[0].numeral, last, rows[1].numeral};
    if (!has_remainder(&builder->paper))
        return add(builder, "W/W=W", parts);
    /* A remainder of one digit may be 0: that is how books end a division that comes out. */
    return add(builder, last.length == 1 ? "W/W=W+n/W" : "W/W=W+W/W", parts);
}

/* A digit of the multiplier or the quotient with no row of its own is 0. */
static bool add_skipped_digits(cx_alpha_builder *builder, cx_numeral numeral, const bool *has_row,
                               cx_numeral powers)
{
    for (uint32_t column = 0; column < numeral.length; column++) {
        cx_numeral parts[] = {slice(numeral, column + 1, column), slice(powers, 1, 0)};
        if (!has_row[column] && !add(builder, ";n=n", parts))
            return false;
    }
    return true;
}

static bool add_multiplication(cx_alpha_builder *builder, cx_numeral powers, bool *has_row)
{
    const cx_paper_row *rows = builder->paper.rows;
    uint32_t total = builder->paper.row_count - 1;
    bool padded = total > 3 && rows[2].shift == rows[3].shift;
    for (uint32_t row = 2; row < total; row++) {
        uint32_t column = padded ? row - 2 : rows[row].shift;
        cx_numeral digit = slice(rows[1].numeral, column + 1, column);
        cx_numeral scale = {powers.symbols, column + 1};
        has_row[column] = true;
        if (!(padded ? add(builder, ";W*n*n=W",
                           (cx_numeral[]){rows[0].numeral, digit, scale, rows[row].numeral})
                     : add(builder, ";W*n=W",
                           (cx_numeral[]){rows[0].numeral, digit, rows[row].numeral})))
            return false;
    }
    for (uint32_t row = 2; row < total; row++) {
        cx_numeral scale = {powers.symbols, rows[row].shift + 1};
        if (!add(builder, row == 2 ? ";W" : "+W", &rows[row].numeral) ||
            (scale.length > 1 && !add(builder, "*n", &scale)))
            return false;
    }
    return add(builder, "=W", &rows[total].numeral) &&
           add_skipped_digits(builder, rows[1].numeral, has_row, powers);
}

/* The remainder is less than the divisor: they differ by 1 and a number of fresh hidden digits. */
static bool add_remainder_bound(cx_alpha_builder *builder, cx_numeral powers)
{
    const cx_written_sum *paper = &builder->paper;
    cx_numeral divisor = paper->rows[1].numeral;
    cx_symbol *gap = CX_NEW(builder->context->arena, cx_symbol, divisor.length);
    if (!gap)
        return cx_fail_memory(&builder->context->error);
    for (uint32_t i = 0; i < divisor.length; i++)
        if (!cx_alpha_add_hidden(builder, CX_NOWHERE, &gap[i]))
            return false;
    builder->unshown_count = (int)divisor.length;
    cx_numeral parts[] = {divisor,
                          paper->rows[paper->row_count - 1].numeral,
                          {powers.symbols, 1},
                          {gap, divisor.length}};
    return add(builder, ";W-n-n=n", parts);
}

/* Takes the product in `row` from `minuend`, and brings down digits of the dividend. */
static bool add_subtraction(cx_alpha_builder *builder, cx_numeral minuend, uint32_t row,
                            cx_numeral powers)
{
    const cx_written_sum *paper = &builder->paper;
    const cx_paper_row *product = &paper->rows[row];
    bool is_written = row + 1 < paper->row_count;
    cx_paper_row left = is_written ? product[1] : (cx_paper_row){.numeral = slice(powers, 1, 0)};
    uint32_t brought = product->shift - left.shift;
    cx_numeral parts[] = {minuend,
                          product->numeral,
                          {powers.symbols, brought + 1},
                          slice(paper->rows[2].numeral, product->shift, left.shift)};
    return add(builder, brought > 0 ? ";(n-W)*n+n" : ";n-W", parts) &&
           add(builder, row + 2 < paper->row_count ? "=W" : "=n", &left.numeral);
}

static bool add_division(cx_alpha_builder *builder, cx_numeral powers, bool *has_row)
{
    const cx_written_sum *paper = &builder->paper;
    cx_numeral quotient = paper->rows[0].numeral;
    cx_numeral dividend = paper->rows[2].numeral;
    for (uint32_t row = 3; row < paper->row_count; row += 2) {
        uint32_t column = paper->rows[row].shift;
        cx_numeral parts[] = {paper->rows[1].numeral, slice(quotient, column + 1, column),
                              paper->rows[row].numeral};
        cx_numeral minuend =
            row == 3 ? slice(dividend, dividend.length, column) : paper->rows[row - 1].numeral;
        has_row[column] = true;
        if (!add(builder, ";W*n=W", parts) || !add_subtraction(builder, minuend, row, powers))
            return false;
    }
    return add_skipped_digits(builder, quotient, has_row, powers) &&
           (!has_remainder(paper) || add_remainder_bound(builder, powers));
}

bool cx_alpha_add_working(cx_alpha_builder *builder)
{
    bool is_product = builder->paper.form == CX_PAPER_PRODUCT;
    uint32_t digits = builder->paper.rows[is_product ? 1 : 0].numeral.length;
    bool *has_row = CX_NEW(builder->context->scratch, bool, digits);
    cx_symbol *symbols = CX_NEW(builder->context->arena, cx_symbol, digits + 1);
    if (!has_row || !symbols)
        return cx_fail_memory(&builder->context->error);
    symbols[0] = 1;
    cx_numeral powers = {symbols, digits + 1}; /* of the base: 1000 starts with 1, 10 and 100 */
    builder->stated_token_count = builder->token_count;
    return is_product ? add_multiplication(builder, powers, has_row)
                      : add_division(builder, powers, has_row);
}
