#include "kinds/alphametic/notation/notation.h"

#include "kinds/alphametic/model/layout.h"
#include "kinds/alphametic/notation/glyph.h"
#include "kinds/alphametic/notation/sheet.h"

typedef struct attempt_reader {
    const cx_alphametic *puzzle;
    cx_context *context;
    cx_alpha_attempt *attempt;
    bool turkish;
    cx_lines lines;
    cx_line line;
    cx_span rest; /* of the line */
} attempt_reader;

CX_PRINTF(3) static void note_mistake(attempt_reader *r, int culprit, const char *format, ...)
{
    if (r->attempt->mistake)
        return;
    va_list arguments;
    va_start(arguments, format);
    r->attempt->mistake = cx_arena_vprintf(r->context->arena, format, arguments);
    r->attempt->culprit = culprit;
    va_end(arguments);
}

static void assign(attempt_reader *r, int variable, int digit)
{
    uint8_t *held = &r->attempt->digits[variable];
    if (*held != CX_ALPHA_UNKNOWN && *held != digit)
        note_mistake(r, variable, "%s is %d in one place and %d in another",
                     cx_alpha_variable_name(r->puzzle, variable, r->context->arena), *held, digit);
    else
        *held = (uint8_t)digit;
}

static bool is_blank_mark(cx_alpha_glyph glyph)
{
    return glyph.type == CX_GLYPH_HIDDEN || glyph.value == '.' || glyph.value == '_';
}

/* The digit that a glyph stands for, with A for 10, or -1. */
static int digit_of(cx_alpha_glyph glyph, int base)
{
    if (glyph.type == CX_GLYPH_DIGIT || glyph.type == CX_GLYPH_RAISED)
        return (int)glyph.value - '0';
    if (glyph.type != CX_GLYPH_LETTER || glyph.value >= 0x80)
        return -1;
    int digit = cx_ascii_upper((char)glyph.value) - 'A' + 10;
    return digit < base ? digit : -1;
}

static int letter_of(const attempt_reader *r, cx_alpha_glyph glyph)
{
    cx_letter_name name = cx_alpha_letter_name(glyph, r->turkish);
    for (int letter = 0; glyph.type == CX_GLYPH_LETTER && letter < r->puzzle->letter_count;
         letter++)
        if (cx_span_equal((cx_span){name.text, name.size}, cx_span_of(r->puzzle->letters[letter])))
            return letter;
    return -1;
}

static bool unreadable(attempt_reader *r, const char *at, const char *cause)
{
    return cx_fail(&r->context->error, cx_place_in(r->line, at),
                   "%s; write the equation in digits, or a list such as S=9 E=5", cause);
}

/* ---- A list ---- */

/* Takes an item such as S=9, whatever its letter and its value. */
static bool take_item(cx_span *rest, cx_alpha_glyph *letter, cx_span *value)
{
    *letter = cx_alpha_next_glyph(rest);
    cx_span_skip(rest, " \t\"");
    if (letter->type != CX_GLYPH_LETTER || rest->size == 0 || !cx_is_one_of(rest->data[0], "=:"))
        return false;
    *rest = cx_span_after(*rest, 1);
    return cx_next_token(rest, " \t,;\"}", value) && !cx_span_find_any(*value, "+-*/^=()");
}

static bool read_item(attempt_reader *r, cx_alpha_glyph glyph, cx_span value)
{
    int letter = letter_of(r, glyph);
    if (letter < 0)
        return unreadable(r, glyph.text.data, "the puzzle has no such letter");
    cx_span rest = value;
    cx_alpha_glyph first = cx_alpha_next_glyph(&rest);
    uint64_t digit = (uint64_t)digit_of(first, r->puzzle->base);
    if (rest.size == 0 && is_blank_mark(first))
        return true;
    if ((rest.size > 0 && !cx_span_to_number(value, &digit)) || digit == UINT64_MAX)
        return unreadable(r, value.data, "this is not a digit");
    if (digit >= (uint64_t)r->puzzle->base)
        note_mistake(r, letter, "%.*s is not a digit in base %d", CX_SPAN_ARGS(value),
                     r->puzzle->base);
    else
        assign(r, letter, (int)digit);
    return true;
}

/* With `apply` false, only says whether the text is a list. */
static bool read_list(attempt_reader *r, bool apply)
{
    static const char separators[] = " \t,;\"{}";
    for (cx_lines lines = r->lines; cx_lines_next_filled(&lines, &r->line);) {
        cx_span rest = r->line.text;
        for (cx_span_skip(&rest, separators); rest.size > 0; cx_span_skip(&rest, separators)) {
            cx_alpha_glyph letter;
            cx_span value;
            if (!take_item(&rest, &letter, &value) || (apply && !read_item(r, letter, value)))
                return false;
        }
    }
    return true;
}

/* ---- Numerals ---- */

static bool match_symbol(attempt_reader *r, cx_symbol symbol, cx_alpha_glyph glyph)
{
    const cx_alphametic *puzzle = r->puzzle;
    int digit = digit_of(glyph, puzzle->base);
    int variable = cx_symbol_variable(symbol);
    if (digit < 0)
        return is_blank_mark(glyph) || (variable >= 0 && letter_of(r, glyph) == variable) ||
               unreadable(r, glyph.text.data,
                          "this is neither a digit nor the letter of its place");
    if (digit >= puzzle->base)
        note_mistake(r, -1, "%d is not a digit in base %d", digit, puzzle->base);
    else if (variable >= 0)
        assign(r, variable, digit);
    else if (digit != symbol)
        note_mistake(r, -1, "the puzzle's %d has become %s", symbol, cx_digit_text(digit));
    return true;
}

/* Takes a numeral's symbols off `r->rest`. A lone x after them is a times sign. */
static bool match_numeral(attempt_reader *r, cx_numeral numeral)
{
    uint32_t count = 0;
    cx_span_skip(&r->rest, " \t");
    cx_span start = r->rest;
    for (cx_span ahead = r->rest; ahead.size > 0; r->rest = ahead) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&ahead);
        if (glyph.type == CX_GLYPH_SPACE || glyph.type == CX_GLYPH_QUOTE)
            continue;
        bool is_symbol = cx_glyph_is_symbol(glyph) || is_blank_mark(glyph) ||
                         (glyph.type == CX_GLYPH_RAISED && count < numeral.length);
        if (!is_symbol || (count >= numeral.length && cx_glyph_is_cross(glyph)))
            break;
        if (count < numeral.length && !match_symbol(r, numeral.symbols[count], glyph))
            return false;
        count++;
    }
    if (count == 0)
        return unreadable(r, r->rest.data, "a number is missing here");
    if (count != numeral.length) {
        cx_span written = cx_span_trim(cx_span_between(start.data, r->rest.data));
        r->attempt->mistake = NULL; /* which may only be an effect of this one */
        note_mistake(r, -1, "%.*s has %u digit%s, but %s has %u",
                     CX_SPAN_ARGS(cx_text_clip(written, 120)), count, cx_plural(count),
                     cx_alpha_numeral_text(r->puzzle, numeral, NULL, r->context->arena),
                     numeral.length);
    }
    return true;
}

/* ---- The equation on a line ---- */

/* Moves to the next text, and returns whether there is any. */
static bool find_text(attempt_reader *r)
{
    cx_span_skip(&r->rest, " \t");
    while (r->rest.size == 0 && cx_lines_next_filled(&r->lines, &r->line)) {
        r->rest = cx_span_trim(r->line.text);
        const char *tab = cx_span_find_any(r->rest, "\t");
        cx_span field = cx_span_between(r->rest.data, tab ? tab : r->rest.data);
        if (cx_span_is_among(field, "unique multiple solved"))
            r->rest = cx_span_after(r->rest, field.size + 1);
    }
    return r->rest.size > 0;
}

static bool match_sign(attempt_reader *r, char sign)
{
    cx_span ahead = r->rest;
    cx_alpha_glyph glyph = cx_alpha_next_glyph(&ahead);
    if ((sign == '^' && glyph.type == CX_GLYPH_RAISED) ||
        (sign == ';' && glyph.type != CX_GLYPH_SIGN))
        return true;
    if (sign == CX_ALPHA_ROOT_SIGN && cx_alpha_root_word(r->rest) > 0) {
        r->rest = cx_span_after(r->rest, cx_alpha_root_word(r->rest));
        return true;
    }
    char written = cx_glyph_is_cross(glyph) ? '*' : (char)glyph.value;
    if (glyph.type != CX_GLYPH_SIGN && written != '*')
        return unreadable(r, r->rest.data, "a sign is missing here");
    if (ahead.size > 0 && ahead.data[0] == written && cx_is_one_of(written, "=*")) {
        written = written == '*' ? '^' : '=';
        ahead = cx_span_after(ahead, 1);
    }
    if (written != sign)
        note_mistake(r, -1, "the puzzle has '%s' where the attempt has '%s'",
                     cx_sign_text(sign).text, cx_sign_text(written).text);
    r->rest = ahead;
    return true;
}

static bool read_equations(attempt_reader *r)
{
    const cx_alphametic *puzzle = r->puzzle;
    for (uint32_t t = 0; t < puzzle->stated_token_count && !r->attempt->mistake; t++) {
        const cx_token *token = &puzzle->tokens[t];
        if (!find_text(r)) {
            if (token->sign != ';')
                note_mistake(r, -1, "the attempt ends before the equation does");
            return true;
        }
        if (!(token->sign ? match_sign(r, token->sign) : match_numeral(r, token->numeral)))
            return false;
    }
    if (find_text(r))
        note_mistake(r, -1, "the attempt goes on after the equation ends");
    return true;
}

/* ---- The rows on paper ---- */

static bool read_rows(attempt_reader *r, cx_sheet sheet)
{
    cx_sheet_line *lines = CX_NEW(r->context->arena, cx_sheet_line, sheet.line_count);
    if (!lines)
        return cx_fail_memory(&r->context->error);
    cx_alpha_sheet_lines(sheet, lines);
    uint32_t count = r->puzzle->paper.row_count;
    uint32_t row = 0;
    for (const cx_sheet_line *line = lines; line < lines + sheet.line_count; line++) {
        cx_span parts[] = {line->quotient, line->divisor, line->numeral};
        r->line = line->line;
        for (size_t i = 0; i < CX_COUNT_OF(parts); i++) {
            r->rest = parts[i];
            if (parts[i].size > 0 && row++ < count &&
                !match_numeral(r, r->puzzle->paper.rows[row - 1].numeral))
                return false;
        }
    }
    if (row != count) {
        r->attempt->mistake = NULL;
        note_mistake(r, -1, "the attempt has %u rows, but the puzzle has %u", row, count);
    }
    return true;
}

bool cx_alpha_read_attempt(const cx_alphametic *puzzle, cx_lines lines, cx_alpha_attempt *attempt,
                           cx_context *context)
{
    size_t count = (size_t)puzzle->variable_count;
    *attempt = (cx_alpha_attempt){cx_arena_alloc(context->arena, count), NULL, -1};
    if (!attempt->digits)
        return cx_fail_memory(&context->error);
    memset(attempt->digits, CX_ALPHA_UNKNOWN, count);
    attempt_reader r = {.puzzle = puzzle, .context = context, .attempt = attempt, .lines = lines};
    r.rest = cx_span_of("");
    for (int letter = 0; letter < puzzle->letter_count; letter++)
        r.turkish |= cx_alpha_is_turkish(cx_span_of(puzzle->letters[letter]));

    cx_line line;
    for (cx_lines ahead = lines; cx_lines_next(&ahead, &line) && cx_span_is_blank(line.text);)
        lines = ahead;
    cx_sheet sheet;
    bool read = read_list(&r, false) ? read_list(&r, true)
                : puzzle->paper.row_count > 0 && cx_alpha_find_sheet(&lines, &sheet)
                    ? read_rows(&r, sheet)
                    : read_equations(&r);
    return read && (!context->arena->failed || cx_fail_memory(&context->error));
}
