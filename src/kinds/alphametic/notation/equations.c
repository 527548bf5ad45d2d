#include "kinds/alphametic/notation/equations.h"

#include "kinds/alphametic/notation/glyph.h"
#include "kinds/alphametic/notation/pitfalls.h"

bool cx_alpha_is_zero_rule(cx_span line, cx_span *value)
{
    if (cx_span_is(cx_span_strip_end(cx_span_trim(line), "."), "no leading zeros")) {
        if (value)
            *value = cx_span_of("none");
        return true;
    }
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
    const char *start;  /* of this line's equations */
    cx_place comma;     /* the last sign that parted equations, if it was one with no space after */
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

/* Where a line has a small x among capitals. */
typedef struct cross_survey {
    bool has_operator, has_capital;
    bool in_word;  /* one starts or ends a word */
    bool sides[2]; /* whether one is before an =, and after one */
    const char *first;
} cross_survey;

static cross_survey survey_crosses(cx_span text)
{
    cross_survey found = {0};
    bool on_right = false;
    cx_alpha_glyph before = {.type = CX_GLYPH_SPACE};
    for (cx_alpha_glyph glyph; text.size > 0; before = glyph) {
        glyph = cx_alpha_next_glyph(&text);
        if (cx_glyph_is_small_cross(glyph)) {
            cx_span ahead = text;
            bool joins_next = ahead.size > 0 && cx_glyph_is_symbol(cx_alpha_next_glyph(&ahead));
            bool is_tight = joins_next || cx_glyph_is_symbol(before);
            found.in_word |= joins_next != cx_glyph_is_symbol(before);
            found.sides[on_right] |= is_tight;
            found.first = found.first || !is_tight ? found.first : glyph.text.data;
        } else if (glyph.type == CX_GLYPH_LETTER && cx_char_upper(glyph.value) != glyph.value) {
            return (cross_survey){0};
        }
        found.has_capital |= glyph.type == CX_GLYPH_LETTER && !cx_glyph_is_small_cross(glyph);
        found.has_operator |= glyph.type == CX_GLYPH_RAISED || cx_glyph_is_sign(glyph, "+-*/^");
        on_right = cx_glyph_is_sign(glyph, "=;") ? glyph.value == '=' : on_right;
    }
    return found;
}

/*
 * A small x among capitals multiplies if the line has no other operator, or if it only ever stands
 * between two symbols on one side, as in ABxC + D = EFG.
 */
static bool has_tight_crosses(const scanner *s, cx_line line, cx_span text)
{
    if (!memchr(text.data, 'x', text.size) && !memchr(text.data, "х"[1], text.size))
        return false;
    cross_survey found = survey_crosses(text);
    if (!found.has_capital || !found.has_operator)
        return found.has_capital;
    if (!found.in_word && found.sides[0] != found.sides[1])
        return true;
    if (found.first)
        cx_warn(&s->builder->context->warnings, NULL, cx_place_in(line, found.first),
                "this x is read as a letter; if it multiplies, write * instead");
    return false;
}

/* The word, or the run of superscript digits, at the start of the scanner's text. */
static cx_span numeral_ahead(const scanner *s, bool raised)
{
    cx_span rest = cx_span_after(s->rest, s->tight_crosses ? 0 : cx_plain_letters(s->rest));
    const char *end = rest.data;
    ptrdiff_t widest_gap = PTRDIFF_MAX; /* a gap much wider than a word's first ends the word */
    while (rest.size > 0) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&rest);
        if (s->tight_crosses && cx_glyph_is_small_cross(glyph) && end > s->rest.data)
            break;
        ptrdiff_t gap = glyph.text.data - end;
        if (gap <= widest_gap &&
            (raised ? glyph.type == CX_GLYPH_RAISED : cx_glyph_is_symbol(glyph))) {
            widest_gap = gap > 0 && widest_gap == PTRDIFF_MAX ? gap + 1 : widest_gap;
            end = rest.data;
        } else if (!s->spaced || glyph.type != CX_GLYPH_SPACE) {
            break;
        }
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
        return cx_fail(s->error, s->place, "a word or a number is missing after '%s'",
                       cx_sign_text(s->builder->tokens[s->builder->token_count - 1].sign).text);
    if (!close_side(s))
        return false;
    if (!s->has_equals && s->comma.line > 0)
        return cx_fail(s->error, s->comma,
                       "a comma parts equations, and one has no '='; write a number without "
                       "commas, and a decimal as a fraction");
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
    if (sign == '(' || sign == CX_ALPHA_ROOT_SIGN) {
        if (!s->wants_operand)
            return cx_fail(s->error, s->place, "an operator is missing before '%s'; * multiplies",
                           cx_sign_text(sign).text);
        if (sign != '(')
            return true;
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
    if (end < cx_span_end(s->rest) && *end == text.data[0] && cx_is_one_of(*end, "=*")) {
        sign = sign == '*' ? '^' : '=';
        end++;
    }
    if (!admit_sign(s, sign) || !cx_alpha_add_sign(s->builder, sign, s->place))
        return false;
    advance_to(s, end);
    return true;
}

/* A number may stand in quotes. Those at the ends of the line have been taken for padding. */
static bool scan_quoted_number(scanner *s)
{
    cx_span rest = s->rest;
    bool opens = cx_alpha_skip_quotes(&rest) || rest.data == s->start;
    cx_span digits = rest;
    digits.size = cx_span_skip(&rest, "0123456789");
    bool closes = cx_alpha_skip_quotes(&rest) || rest.size == 0;
    if (!s->wants_operand || !opens || digits.size == 0 || !closes)
        return cx_fail(s->error, s->place,
                       "stray quote; only a whole number, such as '10', may stand in quotes");
    /* Other programs take a quoted number as decimal, whatever the base. */
    if (s->builder->base != 10 && digits.size > 1)
        return cx_fail(
            s->error, s->place,
            "this quoted number could be in base 10 or %d; write it in base %d, without quotes",
            s->builder->base, s->builder->base);
    advance_to(s, digits.data);
    if (!scan_numeral(s, digits))
        return false;
    advance_to(s, rest.data);
    return true;
}

static bool is_quoted(const scanner *s, cx_alpha_glyph glyph)
{
    if (glyph.type != CX_GLYPH_DIGIT || s->rest.data != s->start)
        return glyph.type == CX_GLYPH_QUOTE;
    cx_span rest = s->rest;
    cx_span_skip(&rest, "0123456789");
    return cx_alpha_skip_quotes(&rest);
}

static bool scan_token(scanner *s, cx_alpha_glyph glyph)
{
    if (s->is_empty && s->builder->token_count > 0 && !cx_alpha_add_sign(s->builder, ';', s->place))
        return false;
    s->is_empty = false;
    if (glyph.type == CX_GLYPH_SIGN)
        return scan_sign(s, (char)glyph.value, glyph.text);
    if (is_quoted(s, glyph))
        return scan_quoted_number(s);
    if (glyph.type == CX_GLYPH_STRAY || (glyph.type == CX_GLYPH_RAISED && s->wants_operand))
        return cx_alpha_refuse_symbol(glyph, s->place, s->error);
    if (glyph.type == CX_GLYPH_RAISED)
        return admit_sign(s, '^') && cx_alpha_add_sign(s->builder, '^', s->place) &&
               scan_numeral(s, numeral_ahead(s, true));
    cx_span word = numeral_ahead(s, false);
    if (word.size == strlen("sqrt") && cx_alpha_root_word(s->rest) > 0)
        return scan_sign(s, CX_ALPHA_ROOT_SIGN, word);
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
    if (text.size < line.text.size &&
        !cx_alpha_review_surroundings(line, text, s->builder->base, s->builder->context))
        return false;
    cx_span ahead = text;
    cx_alpha_glyph first = cx_alpha_next_glyph(&ahead);
    bool continues = cx_glyph_is_sign(first, "+*/^=)") ||
                     (cx_glyph_is_sign(first, "-") && !cx_span_find_any(text, "="));
    if (!continues && s->has_equals && !s->wants_operand && !close_equation(s))
        return false;
    s->rest = text;
    s->place = cx_place_in(line, text.data);
    s->spaced = is_spelt_out(text);
    s->tight_crosses = has_tight_crosses(s, line, text);
    s->start = text.data;
    while (s->rest.size > 0) {
        ahead = s->rest;
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&ahead);
        if (glyph.type == CX_GLYPH_SPACE || cx_glyph_is_sign(glyph, ";")) {
            if (glyph.type == CX_GLYPH_SIGN) {
                bool is_tight =
                    glyph.text.data[0] == ',' && ahead.size > 0 && !cx_is_space(ahead.data[0]);
                s->comma = is_tight ? s->place : CX_NOWHERE;
                if (!close_equation(s))
                    return false;
            }
            advance_to(s, ahead.data);
            if (!pass_link(s))
                return false;
        } else if (!scan_token(s, glyph)) {
            return false;
        }
    }
    return true;
}

static bool scan_lines(cx_alpha_builder *builder, cx_lines lines, bool are_rows)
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
        size_t row_size = are_rows ? cx_alpha_without_hint(line).text.size : 0;
        cx_span text = cx_alpha_equation_text(cx_span_after(line.text, row_size));
        if (cx_alpha_is_zero_rule(line.text, &value) ? !read_zero_rule(builder, line, value)
                                                     : text.size > 0 && !scan_line(&s, line, text))
            return false;
    }
    if (builder->token_count == 0)
        return cx_fail(s.error, s.place,
                       "there is no equation; write one like SEND + MORE = MONEY");
    return close_equation(&s);
}

bool cx_alpha_read_equations(cx_alpha_builder *builder, cx_lines lines)
{
    return scan_lines(builder, lines, false);
}

/* ---- Given digits beside the rows of a sheet ---- */

bool cx_alpha_read_hints(cx_alpha_builder *builder, cx_lines rows)
{
    return scan_lines(builder, rows, true);
}

/* Whether the text starts with a letter, an = and a digit. */
static bool starts_with_given(cx_span text)
{
    static const cx_alpha_glyph_type types[] = {CX_GLYPH_LETTER, CX_GLYPH_SIGN, CX_GLYPH_DIGIT};
    for (size_t i = 0; i < CX_COUNT_OF(types); i++) {
        cx_span_skip(&text, " ");
        if (text.size == 0 || (i == 1 && text.data[0] != '=') ||
            cx_alpha_next_glyph(&text).type != types[i])
            return false;
    }
    return true;
}

cx_line cx_alpha_without_hint(cx_line line)
{
    const char *start = line.text.data, *gap = memchr(start, '=', line.text.size);
    while (gap && gap > start && *gap != '\t' && !(gap[-1] == ' ' && (*gap == ' ' || *gap == '(')))
        gap--;
    if (gap && !cx_span_is_blank(cx_span_between(start, gap)) &&
        starts_with_given(cx_alpha_equation_text(cx_span_between(gap, cx_span_end(line.text)))))
        line.text = cx_span_strip_end(cx_span_between(start, gap), " \t");
    return line;
}
