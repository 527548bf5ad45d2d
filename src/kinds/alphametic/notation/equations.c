#include "kinds/alphametic/notation/equations.h"

#include "kinds/alphametic/notation/glyph.h"

bool cx_alpha_is_zero_rule(cx_span line, cx_span *value)
{
    return cx_line_has_key(line, "leading-zeros", value) ||
           cx_line_has_key(line, "leading zeros", value);
}

const char *cx_alpha_zero_rule_name(cx_zero_rule rule)
{
    static const char *const names[] = {"none", "single", "any"};
    return names[rule];
}

static bool read_zero_rule(cx_alpha_builder *builder, cx_line line, cx_span value)
{
    for (cx_zero_rule rule = CX_ZEROS_NONE; rule <= CX_ZEROS_ANY; rule++) {
        if (cx_span_is(value, cx_alpha_zero_rule_name(rule))) {
            builder->zeros = rule;
            return true;
        }
    }
    return cx_fail(&builder->context->error, cx_place_in(line, value.data),
                   "leading-zeros takes none, single or any");
}

/* ---- The equations ---- */

typedef struct scanner {
    cx_alpha_builder *builder;
    cx_error *error;
    cx_span rest;
    cx_place place;     /* of `rest` */
    bool spaced;        /* this line's words are spelt out, as in S E N D */
    bool tight_crosses; /* its x multiplies, as in ABCDx4 */
    bool wants_operand; /* rather than an operator */
    bool has_equals;    /* the equation in hand has had its = */
    bool is_empty;      /* the equation in hand has no token yet */
    int depth;
    cx_place brackets[CX_ALPHA_MAX_NESTING];
} scanner;

static void advance_to(scanner *s, const char *at)
{
    for (const char *byte = s->rest.data; byte < at; byte++)
        s->place.column += (*byte & 0xC0) != 0x80;
    s->rest = cx_span_between(at, cx_span_end(s->rest));
}

/* Whether all symbols stand apart, and two that are not an x follow each other. */
static bool is_spelt_out(cx_span text)
{
    bool touching = false;
    bool follows = false;
    bool found = false;
    while (text.size > 0) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&text);
        bool is_symbol = cx_glyph_is_symbol(glyph);
        if (is_symbol && touching)
            return false;
        touching = is_symbol;
        if (glyph.type != CX_GLYPH_SPACE) {
            found |= follows && is_symbol && !cx_glyph_is_cross(glyph);
            follows = is_symbol && !cx_glyph_is_cross(glyph);
        }
    }
    return found;
}

/* Whether an x stands among capitals, in a line that would otherwise have no operator. */
static bool has_tight_crosses(cx_span text)
{
    if (!memchr(text.data, 'x', text.size))
        return false;
    bool has_capital = false;
    while (text.size > 0) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&text);
        bool is_capital = glyph.type == CX_GLYPH_LETTER && glyph.value != 'x';
        if (glyph.type == CX_GLYPH_RAISED || cx_glyph_is_sign(glyph, "+-*/^") ||
            (is_capital && cx_char_upper(glyph.value) != glyph.value))
            return false;
        has_capital |= is_capital;
    }
    return has_capital;
}

/* The word, or the run of superscript digits, at the start of the scanner's text. */
static cx_span numeral_ahead(const scanner *s, bool raised)
{
    cx_span rest = cx_span_after(s->rest, s->tight_crosses ? 0 : cx_plain_letters(s->rest));
    const char *end = rest.data;
    while (rest.size > 0) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&rest);
        if (s->tight_crosses && glyph.value == 'x' && end > s->rest.data)
            break;
        if (raised ? glyph.type == CX_GLYPH_RAISED : cx_glyph_is_symbol(glyph))
            end = rest.data;
        else if (!s->spaced || glyph.type != CX_GLYPH_SPACE)
            break;
    }
    return cx_span_between(s->rest.data, end);
}

static bool scan_numeral(scanner *s, cx_span text)
{
    cx_numeral numeral;
    if (!cx_alpha_read_numeral(s->builder, text, s->place, &numeral) ||
        !cx_alpha_add_numeral(s->builder, numeral, true, s->place))
        return false;
    advance_to(s, cx_span_end(text));
    s->wants_operand = false;
    return true;
}

static bool close_side(const scanner *s)
{
    return s->depth == 0 ||
           cx_fail(s->error, s->brackets[s->depth - 1], "this bracket is never closed; add a ')'");
}

static bool close_equation(scanner *s)
{
    if (s->is_empty)
        return true;
    if (s->wants_operand)
        return cx_fail(s->error, s->place, "a word or a number is missing after '%c'",
                       s->builder->tokens[s->builder->token_count - 1].sign);
    if (!close_side(s))
        return false;
    if (!s->has_equals)
        return cx_fail(s->error, s->place,
                       "the equation has no '='; write it like SEND + MORE = MONEY");
    s->has_equals = false;
    s->is_empty = s->wants_operand = true;
    return true;
}

/* Checks that a sign may stand here, and notes what may follow it. */
static bool admit_sign(scanner *s, char sign)
{
    if (sign == '(') {
        if (!s->wants_operand)
            return cx_fail(s->error, s->place, "an operator is missing before '('; * multiplies");
        if (s->depth == CX_ALPHA_MAX_NESTING)
            return cx_fail_limit(s->error, s->place,
                                 "the limit is 100 brackets inside one another");
        s->brackets[s->depth++] = s->place;
        return true;
    }
    if (sign == ')' && s->depth == 0)
        return cx_fail(s->error, s->place, "this bracket closes nothing; remove it or add a '('");
    if (s->wants_operand && sign != '-')
        return cx_fail(s->error, s->place, "a word or a number is missing before '%c'", sign);
    s->depth -= sign == ')';
    s->wants_operand = sign != ')';
    s->has_equals |= sign == '=';
    return sign != '=' || close_side(s);
}

static bool scan_sign(scanner *s, char sign, cx_span text)
{
    const char *end = cx_span_end(text);
    if (cx_is_one_of(text.data[0], "=*") && end < cx_span_end(s->rest) && *end == text.data[0]) {
        sign = sign == '*' ? '^' : '=';
        end++;
    }
    if (!admit_sign(s, sign) || !cx_alpha_add_sign(s->builder, sign, s->place))
        return false;
    advance_to(s, end);
    return true;
}

static bool scan_token(scanner *s, cx_alpha_glyph glyph)
{
    if (s->is_empty && s->builder->token_count > 0 && !cx_alpha_add_sign(s->builder, ';', s->place))
        return false;
    s->is_empty = false;
    if (glyph.type == CX_GLYPH_SIGN)
        return scan_sign(s, (char)glyph.value, glyph.text);
    if (glyph.type == CX_GLYPH_RAISED)
        return admit_sign(s, '^') && cx_alpha_add_sign(s->builder, '^', s->place) &&
               scan_numeral(s, numeral_ahead(s, true));
    if (glyph.type == CX_GLYPH_STRAY)
        return cx_fail(s->error, s->place,
                       "stray symbol '%.*s'; an equation has letters, digits, ?, + - * / ^, "
                       "brackets and =",
                       CX_SPAN_ARGS(glyph.text));
    cx_span word = numeral_ahead(s, false);
    if (s->wants_operand)
        return scan_numeral(s, word);
    if (cx_glyph_is_cross(glyph) && (word.size == glyph.text.size || s->tight_crosses))
        return scan_sign(s, '*', glyph.text);
    return cx_fail(s->error, s->place, "an operator or '=' is missing before '%.*s'",
                   CX_SPAN_ARGS(cx_text_clip(word, 40)));
}

/* Moves on to a further equation that follows a whole one, as in "where M = 1" or "(M = 1)". */
static bool pass_link(scanner *s)
{
    if (!s->is_empty && (!s->has_equals || s->wants_operand || s->depth > 0))
        return true;
    cx_span further = cx_alpha_without_linking_words(cx_alpha_without_brackets(s->rest));
    if (further.data == s->rest.data)
        return true;
    if (!close_equation(s))
        return false;
    advance_to(s, further.data);
    s->rest = further;
    return true;
}

static bool scan_line(scanner *s, cx_line line, cx_span text)
{
    cx_span ahead = text;
    bool continues = cx_glyph_is_sign(cx_alpha_next_glyph(&ahead), "+*/^=)");
    if (!continues && s->has_equals && !s->wants_operand && !close_equation(s))
        return false;
    s->rest = text;
    s->place = cx_place_in(line, text.data);
    s->spaced = is_spelt_out(text);
    s->tight_crosses = has_tight_crosses(text);
    while (s->rest.size > 0) {
        ahead = s->rest;
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&ahead);
        if (glyph.type == CX_GLYPH_SPACE || cx_glyph_is_sign(glyph, ";")) {
            if (glyph.type == CX_GLYPH_SIGN && !close_equation(s))
                return false;
            advance_to(s, ahead.data);
            if (!pass_link(s))
                return false;
        } else if (!scan_token(s, glyph)) {
            return false;
        }
    }
    return true;
}

bool cx_alpha_read_equations(cx_alpha_builder *builder, cx_lines lines)
{
    scanner s;
    memset(&s, 0, offsetof(scanner, brackets));
    s.builder = builder;
    s.error = &builder->context->error;
    s.place = (cx_place){lines.number, 1};
    s.is_empty = s.wants_operand = true;
    cx_line line;
    while (cx_lines_next_filled(&lines, &line)) {
        cx_span value;
        cx_span text = cx_alpha_equation_text(line.text);
        if (cx_alpha_is_zero_rule(line.text, &value) ? !read_zero_rule(builder, line, value)
                                                     : text.size > 0 && !scan_line(&s, line, text))
            return false;
    }
    if (builder->token_count == 0)
        return cx_fail(s.error, s.place,
                       "there is no equation; write one like SEND + MORE = MONEY");
    return close_equation(&s);
}
