/* What books and people put around an equation, which is no part of it. */
#include "kinds/alphametic/notation/equations.h"

#include "base/lines.h"
#include "kinds/alphametic/notation/glyph.h"

#define OPERATORS "+-*/^"

static bool has_sign(cx_span text, const char *signs)
{
    while (text.size > 0)
        if (cx_glyph_is_sign(cx_alpha_next_glyph(&text), signs))
            return true;
    return false;
}

/* "Puzzle 1: " or "Solve: ". Some books divide with a colon, but have a space before it. */
static cx_span without_label(cx_span text)
{
    const char *colon = memchr(text.data, ':', text.size);
    if (!colon || colon == text.data || cx_is_space(colon[-1]) || colon + 1 == cx_span_end(text) ||
        !cx_is_space(colon[1]))
        return text;
    cx_span label = cx_span_between(text.data, colon);
    cx_span rest = cx_span_trim(cx_span_between(colon + 1, cx_span_end(text)));
    bool is_label =
        cx_span_only(label, "0123456789") || (!has_sign(label, "+*/^=") && has_sign(rest, "=") &&
                                              has_sign(rest, OPERATORS CX_ALPHA_ROOT));
    return is_label ? rest : text;
}

/* A hyphen is a minus sign here, and "(A) + B" starts with a bracket. */
static cx_span without_list_mark(cx_span text)
{
    cx_span rest = cx_without_list_mark(text);
    if (rest.size == text.size || text.data[0] == '-')
        return text;
    cx_span ahead = rest;
    cx_alpha_glyph next = cx_alpha_next_glyph(&ahead);
    bool is_cross = cx_glyph_is_cross(next) && ahead.size > 0 && cx_is_space(ahead.data[0]);
    bool is_operand = cx_glyph_is_sign(next, OPERATORS "=)") || is_cross;
    if (text.data[0] == '(' ? is_operand : has_sign(cx_span_between(text.data, rest.data), "+-*"))
        return text;
    return rest;
}

cx_span cx_alpha_without_brackets(cx_span text)
{
    if (text.size < 2 || text.data[0] != '(' || text.data[text.size - 1] != ')')
        return text;
    cx_span inside = cx_span_trim((cx_span){text.data + 1, text.size - 2});
    return cx_span_find_any(inside, "=") && !cx_span_find_any(inside, "()") ? inside : text;
}

/* The word must be followed by another, where a word of the puzzle would be followed by a sign. */
static bool skip_linking_word(cx_span *text)
{
    size_t size = cx_plain_letters(*text);
    cx_span rest = cx_span_after(*text, size);
    if (size < 2 || rest.size < 2 || !cx_is_one_of(rest.data[0], " :"))
        return false;
    rest = cx_span_trim(cx_span_after(rest, 1));
    if (rest.size == 0)
        return false;
    cx_span ahead = rest;
    cx_alpha_glyph next = cx_alpha_next_glyph(&ahead);
    bool is_cross = cx_glyph_is_cross(next) && ahead.size > 1 && cx_is_space(ahead.data[0]) &&
                    !cx_is_one_of(ahead.data[1], OPERATORS "=");
    if (!cx_glyph_is_symbol(next) || is_cross ||
        !cx_span_is_among((cx_span){text->data, size}, "and where given that with if hint"))
        return false;
    *text = rest;
    return true;
}

cx_span cx_alpha_without_linking_words(cx_span text)
{
    while (skip_linking_word(&text))
        continue;
    return text;
}

static bool has_unknowns(cx_span text)
{
    while (text.size > 0) {
        cx_alpha_glyph_type type = cx_alpha_next_glyph(&text).type;
        if (type == CX_GLYPH_LETTER || type == CX_GLYPH_HIDDEN)
            return true;
    }
    return false;
}

/* One word in lower case, such as a level in a spreadsheet's other column. */
static bool is_remark(cx_span cell)
{
    return cx_alpha_has_lower_case(cell) && !has_sign(cell, OPERATORS "=") &&
           !cx_span_find_any(cell, " ");
}

/* As in 1,000, where the comma parts no cells. */
static bool splits_a_number(cx_span row, const char *comma)
{
    return comma > row.data && comma + 1 < cx_span_end(row) && *comma == ',' &&
           cx_is_digit(comma[-1]) && cx_is_digit(comma[1]);
}

/* The row's equation, if all its other cells are figures or remarks. Otherwise the whole row. */
static cx_span equation_cell(cx_span row)
{
    bool has_tabs = cx_span_find_any(row, "\t") != NULL;
    bool has_words = false;
    cx_span found = {NULL, 0};
    cx_span cell;
    for (cx_span rest = row; cx_next_token(&rest, has_tabs ? "\t" : ",;", &cell);) {
        /* Typed after a comma and a space, a word may be a condition. */
        bool is_typed = !has_tabs && cx_is_space(cell.data[0]);
        cell = cx_span_trim(cell);
        if (cell.size == 0)
            continue;
        bool is_open = cx_is_one_of(cell.data[0], "+-*/^=") ||
                       cx_is_one_of(cell.data[cell.size - 1], "+-*/^=;,");
        bool is_figures = !has_unknowns(cell);
        bool is_other =
            is_figures ? has_tabs || !has_sign(cell, OPERATORS "=") : !is_typed && is_remark(cell);
        if (is_open || (found.data && !is_other))
            return row;
        has_words |= is_other && !is_figures;
        found = is_other ? found : cell;
    }
    if (!found.data || !cx_span_find_any(found, "=") || splits_a_number(row, cx_span_end(found)) ||
        (found.data > row.data && splits_a_number(row, found.data - 1)))
        return row;
    return has_words && cx_alpha_has_lower_case(found) ? row : found;
}

/* Quotation marks, and what Markdown and TeX put around a formula. */
static cx_span without_wrapping(cx_span text)
{
    static const char pairs[][2][4] = {
        {"“", "”"}, {"**", "**"}, {"`", "`"}, {"$$", "$$"}, {"$", "$"}};
    for (size_t i = 0; i < CX_COUNT_OF(pairs) && text.size > 4 && !cx_is_ascii_letter(text.data[0]);
         i++) {
        size_t open = strlen(pairs[i][0]), close = strlen(pairs[i][1]);
        if (text.size > open + close && cx_span_starts_with(text, pairs[i][0]) &&
            cx_span_is(cx_span_after(text, text.size - close), pairs[i][1]) &&
            (text.data[0] != '*' || !cx_is_one_of(text.data[open], " *")))
            return cx_span_trim((cx_span){text.data + open, text.size - open - close});
    }
    return text;
}

static cx_span without_padding(cx_span text)
{
    cx_span_skip(&text, " \t,;\"");
    return without_wrapping(cx_span_strip_end(text, " \t,;\"."));
}

cx_span cx_alpha_equation_text(cx_span line)
{
    cx_span text = cx_span_trim(line);
    if (cx_span_starts_with(text, "#") || cx_span_starts_with(text, "//"))
        return (cx_span){text.data, 0};
    const char *comment = memchr(text.data, '#', text.size);
    if (comment && cx_is_space(comment[-1]) &&
        memchr(text.data, '=', (size_t)(comment - text.data)) &&
        (comment + 1 == cx_span_end(text) || cx_is_space(comment[1])))
        text = cx_span_between(text.data, comment);
    if (cx_span_find_any(text, "\t,;"))
        text = equation_cell(text);
    text = without_padding(without_label(without_list_mark(without_padding(text))));
    return cx_alpha_without_linking_words(cx_alpha_without_brackets(text));
}
