#include "kinds/alphametic/notation/pitfalls.h"

#include "kinds/alphametic/model/layout.h"

#define INEQUALITIES "<>≤≥⩽⩾≠"

static bool is_among(cx_char c, const char *characters)
{
    return c != 0 && strstr(characters, cx_char_text(c).text) != NULL;
}

bool cx_alpha_refuse_symbol(cx_alpha_glyph glyph, cx_place place, cx_error *error)
{
    static const struct {
        const char *symbols, *advice;
    } table[] = {
        {".…", "there are no decimals, so write A.BC as ABC/100, and .ABAB... as AB/99"},
        {INEQUALITIES "≈",
         "there are no inequalities, so leave it out and choose among the solutions"},
        {"!", "there are no factorials, and no inequalities"},
        {"%", "there are no remainders or percentages, but A/100 is A per cent"},
        {":", "write / to divide"},
        {"∛∜", "the only root is √, so write ∛A = B as A = B^3"},
        {"½⅓⅔¼¾", "write a fraction with /"},
        {"₀₁₂₃₄₅₆₇₈₉", "for another base, put a line such as 'base: 8' above the puzzle"},
        {"\u0305\u0332", "leave out the bar, and put brackets round what is under a root"},
    };
    const char *advice = "an equation has letters, digits, ?, + - * / ^ √, brackets and =";
    if (glyph.type == CX_GLYPH_RAISED)
        advice = "an exponent follows its number, and the only root is √";
    else if (cx_char_is_letter(glyph.value) || is_among(glyph.value, "⁺⁻⁽⁾"))
        advice = "write plain letters, and ^ before an exponent";
    for (size_t row = 0; row < CX_COUNT_OF(table); row++)
        if (is_among(glyph.value, table[row].symbols))
            advice = table[row].advice;
    return cx_fail(error, place, "stray symbol '%.*s'; %s", CX_SPAN_ARGS(glyph.text), advice);
}

/* ---- Around the equations ---- */

/* Whether the text starts with "base 8" or the like, for another base than the puzzle's. */
static bool names_another_base(cx_span text, int base)
{
    if (!cx_span_starts_with(text, "base"))
        return false;
    text = cx_span_after(text, strlen("base"));
    cx_span_skip(&text, " -");
    cx_span digits = text;
    digits.size = cx_span_skip(&text, "0123456789");
    uint64_t named;
    return cx_span_to_number(digits, &named) && named != (uint64_t)base;
}

static bool review_part(cx_line line, cx_span part, int base, cx_error *error)
{
    while (part.size > 0) {
        if (names_another_base(part, base))
            return cx_fail(
                error, cx_place_in(line, part.data),
                "this base would be ignored; put a line such as 'base: 8' above the puzzle");
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&part);
        if (is_among(glyph.value, INEQUALITIES))
            return cx_alpha_refuse_symbol(glyph, cx_place_in(line, glyph.text.data), error);
    }
    return true;
}

bool cx_alpha_review_surroundings(cx_line line, cx_span equations, int base, cx_context *context)
{
    cx_error *error = &context->error;
    cx_span after = cx_span_between(cx_span_end(equations), cx_span_end(line.text));
    const char *comment = cx_span_find_any(after, "#");
    after = comment ? cx_span_between(after.data, comment) : after;
    cx_span rest = cx_span_trim(after);
    if (cx_span_starts_with(rest, ".."))
        return cx_alpha_refuse_symbol(cx_alpha_next_glyph(&rest), cx_place_in(line, after.data),
                                      error);
    if (rest.size > 1 && after.data[0] == ',' &&
        cx_span_only(cx_span_after(rest, 1), "0123456789") &&
        !cx_span_find_any(cx_span_between(line.text.data, equations.data), ","))
        cx_warn(&context->warnings, NULL, cx_place_in(line, after.data),
                "'%.*s' is left out, as another column of a sheet; if it is a decimal part, write "
                "a fraction instead",
                CX_SPAN_ARGS(cx_text_clip(rest, 40)));
    return review_part(line, cx_span_between(line.text.data, equations.data), base, error) &&
           review_part(line, after, base, error);
}

/* ---- The puzzle as it has been read ---- */

static bool has_letter(const cx_alphametic *puzzle, const char *name)
{
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        if (strcmp(puzzle->letters[letter], name) == 0)
            return true;
    return false;
}

static void warn_of_lookalikes(const cx_alphametic *puzzle, const char *letter, cx_context *context)
{
    /* Latin capitals, and the Greek and the Cyrillic that look the same. */
    static const uint_least32_t others[] = U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТУХІ";
    static const char latin[] = "ABEZHIKMNOPTYXABEKMHOPCTYXI";
    cx_span text = cx_span_of(letter);
    cx_char c = cx_next_char(&text);
    for (size_t i = 0; latin[i]; i++)
        if (others[i] == c && text.size == 0 && has_letter(puzzle, (char[]){latin[i], '\0'}))
            cx_warn(
                &context->warnings, NULL, puzzle->tokens[0].place,
                "the Latin %c and the %s %s are read as two letters; if they are one, retype it",
                latin[i], c < 0x400 ? "Greek" : "Cyrillic", letter);
}

/* As in SEND + MORE = MONEY? */
static bool ends_in_a_question(const cx_alphametic *puzzle)
{
    cx_numeral last = puzzle->tokens[puzzle->token_count - 1].numeral;
    return puzzle->variable_count == puzzle->letter_count + 1 && last.length > 1 &&
           !cx_is_skeleton(puzzle) &&
           cx_symbol_variable(cx_numeral_at(last, 0)) == puzzle->letter_count &&
           !cx_symbol_is_digit(cx_numeral_at(last, 1));
}

/* Roots that are not exact can cancel, as in √2 * √8 = 4 or (√2)^2 = 2. */
static void warn_of_surds(const cx_alphametic *puzzle, const cx_equation *equation,
                          cx_context *context)
{
    bool has_root = false;
    for (uint32_t n = equation->first; n <= equation->right; n++) {
        const cx_node *node = &puzzle->nodes[n];
        bool is_root = node->operation == CX_OP_ROOT;
        if (has_root && (is_root || (node->operation == CX_OP_POWER &&
                                     puzzle->nodes[node->left].operation != CX_OP_NUMERAL))) {
            cx_warn(
                &context->warnings, NULL, puzzle->tokens[node->token].place,
                "each root must come out exactly, so a solution like √2 * √8 = 4 is not counted");
            return;
        }
        has_root |= is_root;
    }
}

/* Two words of different lengths and no operator, as in ABCDX4 = DCBA. */
static const cx_token *word_with_a_cross(const cx_alphametic *puzzle)
{
    const cx_token *left = puzzle->tokens, *right = left + 2;
    if (puzzle->token_count != 3 || left->numeral.length == right->numeral.length)
        return NULL;
    const cx_token *longer = left->numeral.length > right->numeral.length ? left : right;
    for (uint32_t i = 1; i + 1 < longer->numeral.length; i++)
        if (cx_span_is_among(
                cx_span_of(cx_alpha_symbol_text(puzzle, longer->numeral.symbols[i], NULL)), "X Х"))
            return longer;
    return NULL;
}

/* A word with a root or an exponent, which no row of a stack may have. */
static bool is_like_a_row(cx_span title)
{
    bool has_arithmetic = false;
    while (title.size > 0) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&title);
        if (glyph.type == CX_GLYPH_RAISED || cx_glyph_is_sign(glyph, "^" CX_ALPHA_ROOT))
            has_arithmetic = true;
        else if (!cx_glyph_is_symbol(glyph))
            return false;
    }
    return has_arithmetic;
}

bool cx_alpha_review(const cx_alphametic *puzzle, cx_context *context)
{
    const cx_token *crossed = word_with_a_cross(puzzle);
    if (crossed)
        return cx_fail(&context->error, crossed->place,
                       "the equation has no operator; if the X in this word multiplies, write *");
    if (ends_in_a_question(puzzle))
        cx_warn(&context->warnings, NULL, puzzle->tokens[puzzle->token_count - 1].place,
                "the ? after this word is read as a hidden digit; if it only asks, remove it");
    if (puzzle->header.labels->title && is_like_a_row(cx_span_of(puzzle->header.labels->title)))
        cx_warn(&context->warnings, NULL, puzzle->tokens[0].place,
                "'%s' is read as a title; if it is a row, write the puzzle along a line",
                puzzle->header.labels->title);
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        if (puzzle->letters[letter][1])
            warn_of_lookalikes(puzzle, puzzle->letters[letter], context);
    for (uint32_t e = 0; puzzle->paper.form != CX_PAPER_ADDITION && e < puzzle->equation_count; e++)
        warn_of_surds(puzzle, &puzzle->equations[e], context);
    return true;
}
