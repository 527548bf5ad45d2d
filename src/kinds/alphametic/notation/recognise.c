/* Tells an equation, or a calculation set out as on paper, from other text. */
#include "kinds/alphametic/notation/equations.h"
#include "kinds/alphametic/notation/glyph.h"
#include "kinds/alphametic/notation/notation.h"
#include "kinds/alphametic/notation/sheet.h"
#include "kinds/margins.h"
#include "kinds/stray_clues.h"

/* What a line has in it, as far as that tells an equation from prose or from a row of a grid. */
typedef struct outline {
    size_t words, equals_signs, semicolons;
    size_t plain_operators;      /* + * ^, which unlike - and / seldom join the words of a title */
    bool starts_open, ends_open; /* with a sign that needs an operand on that side */
    bool doubled_sign, words_meet, has_stray, has_unknown, has_lower_case, has_space;
    bool only_givens; /* such as M=1; O=0 */
} outline;

static void outline_word(outline *o, cx_alpha_glyph glyph, bool continues, bool follows_word)
{
    o->words += !continues;
    o->words_meet |= !continues && follows_word;
    o->only_givens &= !continues && glyph.type != CX_GLYPH_HIDDEN &&
                      (glyph.type == CX_GLYPH_DIGIT) == (o->words % 2 == 0);
    o->has_unknown |= glyph.type != CX_GLYPH_DIGIT;
    o->has_lower_case |= glyph.value >= 'a' && glyph.value <= 'z';
    o->ends_open = false;
}

static void outline_sign(outline *o, char sign, bool is_first)
{
    o->equals_signs += sign == '=';
    o->semicolons += sign == ';';
    o->plain_operators += cx_is_one_of(sign, "+*^");
    o->only_givens &= sign == '=' || sign == ';';
    if (sign == '(' || sign == ')' || sign == CX_ALPHA_ROOT_SIGN)
        return;
    o->starts_open |= is_first;
    o->doubled_sign |= o->ends_open;
    o->ends_open = true;
}

/* Most words are plain letters, and after the first those need no decoding. */
static void outline_rest_of_word(outline *o, cx_span *text)
{
    cx_span rest = {text->data, cx_plain_letters(*text)};
    if (rest.size > 0)
        outline_word(o, (cx_alpha_glyph){.type = CX_GLYPH_LETTER}, true, true);
    o->has_lower_case |= cx_alpha_has_lower_case(rest);
    *text = cx_span_after(*text, rest.size);
}

static outline outline_of(cx_span line)
{
    outline o = {.only_givens = true};
    cx_span text = cx_alpha_equation_text(line);
    bool in_word = false;
    bool after_word = false;
    for (bool is_first = true; text.size > 0; is_first = false) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&text);
        bool is_symbol = cx_glyph_is_symbol(glyph) || glyph.type == CX_GLYPH_RAISED;
        if (is_symbol) {
            outline_word(&o, glyph, in_word, after_word);
            outline_rest_of_word(&o, &text);
        } else if (glyph.type == CX_GLYPH_SIGN) {
            outline_sign(&o, (char)glyph.value, is_first);
        }
        o.has_stray |= glyph.type == CX_GLYPH_STRAY ||
                       (glyph.type == CX_GLYPH_QUOTE && !cx_span_find_any(line, "+-*/^"));
        o.has_space |= glyph.type == CX_GLYPH_SPACE;
        in_word = is_symbol;
        after_word = is_symbol || (after_word && glyph.type == CX_GLYPH_SPACE);
    }
    o.only_givens &= o.words >= 2 && o.words % 2 == 0 && o.equals_signs >= o.words / 2 &&
                     !o.has_stray && !o.words_meet;
    return o;
}

/* Whether it is part of an equation that is broken over several lines. */
static bool is_fragment(outline o)
{
    return o.words > 0 && !o.has_stray && !o.doubled_sign && !o.words_meet;
}

/* "+ D" or "= D" adds to a whole equation, unlike "- Dudeney", "- A + B = C" or a stack's top. */
static bool adds_to_equation(cx_lines lines, bool is_open, outline above)
{
    cx_lines stack = lines;
    cx_line line;
    if (!cx_lines_next(&lines, &line) || line.text.size == 0 ||
        (!is_open && cx_is_ascii_letter(line.text.data[0])))
        return false;
    outline next = outline_of(line.text);
    bool starts_with_equals = cx_span_starts_with(cx_span_trim(line.text), "=");
    return next.starts_open != is_open && is_fragment(next) &&
           next.equals_signs == starts_with_equals &&
           (above.has_lower_case || !next.has_lower_case) &&
           !cx_alpha_find_sheet(&stack, &(cx_sheet){0});
}

/* Takes the lines that go on with the equation begun by `first`, if there are such. */
static bool take_continuation(cx_lines *lines, outline first)
{
    cx_lines ahead = *lines;
    cx_line line;
    bool has_equals = first.equals_signs > 0;
    bool is_open = first.ends_open;
    if (!is_fragment(first) || first.starts_open)
        return false;
    while (!has_equals || is_open) {
        if (!cx_lines_next(&ahead, &line))
            return false;
        outline next = outline_of(line.text);
        bool is_lone_sign = cx_span_trim(line.text).size == 1 && next.ends_open;
        if (!(is_fragment(next) || is_lone_sign) || next.starts_open == is_open ||
            (has_equals && next.equals_signs > 0))
            return false;
        has_equals |= next.equals_signs > 0;
        is_open = next.ends_open;
    }
    while (adds_to_equation(ahead, is_open, first) && cx_lines_next(&ahead, &line))
        is_open = outline_of(line.text).ends_open;
    bool has_more = ahead.number > lines->number;
    *lines = ahead;
    return has_more;
}

/* Given digits and the leading-zero rule may have lines of their own. */
static bool is_detail(cx_span line)
{
    if (cx_alpha_is_zero_rule(line, NULL))
        return true;
    /* To spare most lines an outline: givens have an = and, but for a bullet, no operator. */
    const char *sign = cx_span_find_any(cx_span_after(line, line.size > 0), "+-*/^=");
    return (sign ? *sign == '=' : cx_find_text(line, "＝") != NULL) && outline_of(line).only_givens;
}

bool cx_alpha_skip_detail(cx_lines *lines)
{
    return cx_lines_take(lines, is_detail);
}

static cx_match match_line(cx_span line, outline o)
{
    if (o.words == 0 || (o.equals_signs > 0 && o.starts_open && o.ends_open))
        return CX_MATCH_NONE;
    /* "Level=3" and "r1c1 + r1c2 = 9" are equations only if they stand beside no other puzzle. */
    bool is_setting = o.words == 2 && cx_is_digit(cx_span_end(line)[-1]) && line.data[1] >= 'a' &&
                      line.data[1] != 'x';
    if (o.equals_signs > 0 && (is_setting || cx_names_cells(line)))
        return CX_MATCH_WEAK;
    if (o.equals_signs > 0 && o.plain_operators == 0)
        return o.words_meet || o.has_stray ? CX_MATCH_WEAK : CX_MATCH_FAIR;
    if (o.equals_signs > 0)
        return is_fragment(o) && o.equals_signs > o.semicolons ? CX_MATCH_WHOLE : CX_MATCH_FAIR;
    bool joins_words = o.words >= 2 && is_fragment(o) && o.has_unknown && !o.starts_open &&
                       !cx_span_find_any(line, ",;");
    if (joins_words && (o.plain_operators > 0 || (o.has_space && !o.has_lower_case)))
        return CX_MATCH_WEAK;
    return CX_MATCH_NONE;
}

static bool is_digits_and_dots(cx_span text)
{
    for (size_t i = 0; i < text.size; i++)
        if (!cx_is_digit(text.data[i]) && text.data[i] != '.')
            return false;
    return true;
}

cx_match cx_alpha_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    (void)options;
    /* Figures with nothing below them are not worth an outline. */
    cx_lines below = *lines;
    cx_line line;
    if (!named && cx_lines_take(&below, is_digits_and_dots) && !cx_lines_next(&below, &line))
        return CX_MATCH_NONE;
    cx_sheet sheet;
    if (cx_alpha_find_sheet(lines, &sheet))
        return CX_MATCH_OPEN;
    if (!cx_lines_next(lines, &line))
        return CX_MATCH_NONE;
    outline o = outline_of(line.text);
    cx_match match = take_continuation(lines, o) ? CX_MATCH_WHOLE : match_line(line.text, o);
    return match == CX_MATCH_NONE && named && o.words > 0 ? CX_MATCH_WEAK : match;
}

/* Takes words and numbers joined by at least one operator and one =. */
size_t cx_alpha_clean_line(cx_span text)
{
    size_t signs = 0, equals_signs = 0;
    bool after_word = false;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '\n')
            return after_word && equals_signs == 1 && signs > 1 ? i + 1 : 0;
        if (cx_is_ascii_letter(c) || cx_is_digit(c)) {
            if (after_word && text.data[i - 1] == ' ')
                return 0;
            after_word = true;
        } else if (c != ' ') {
            if (!after_word || (c != '+' && c != '=' && c != '*' && c != '-' && c != '/'))
                return 0;
            signs++;
            equals_signs += c == '=';
            after_word = false;
        }
    }
    return 0;
}
