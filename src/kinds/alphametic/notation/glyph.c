#include "kinds/alphametic/notation/glyph.h"

enum {
    DOTTED_CAPITAL_I = 0x130,
    DOTLESS_I = 0x131,
    OVERLINE = 0x305,
    UNDERLINE = 0x332,
    MATHEMATICAL_FIRST = 0x1D400, /* A to Z and a to z, in one typeface after another */
    MATHEMATICAL_LAST = 0x1D6A3,
};

/* The ASCII character that a typographic one stands for, or the character itself. */
static cx_char plain_form(cx_char c)
{
    static const struct {
        const uint_least32_t *forms;
        char plain;
    } table[] = {
        {U"−–—‐‑‒", '-'}, {U"×·⋅∗✕✖⨯", '*'}, {U"÷∕⁄", '/'},   {U"□☐▢", '?'}, {U"➕", '+'},
        {U"ˆ", '^'},      {U"‘’", '\''},     {U"“”„«»", '"'}, {U"ℎ", 'h'},
    };
    if (c >= MATHEMATICAL_FIRST && c <= MATHEMATICAL_LAST)
        return ((c - MATHEMATICAL_FIRST) / 26 % 2 ? 'a' : 'A') + (c - MATHEMATICAL_FIRST) % 26;
    for (size_t row = 0; row < CX_COUNT_OF(table); row++)
        for (const uint_least32_t *form = table[row].forms; *form; form++)
            if (*form == c)
                return (cx_char)table[row].plain;
    return cx_char_narrow(c);
}

static cx_alpha_glyph ascii_glyph(char c)
{
    cx_alpha_glyph glyph = {.type = CX_GLYPH_SIGN, .value = (cx_char)c};
    if (c == '+' || c == '=') /* which are most of what a batch brings here */
        return glyph;
    if (cx_is_ascii_letter(c))
        glyph.type = CX_GLYPH_LETTER;
    else if (cx_is_digit(c))
        glyph.type = CX_GLYPH_DIGIT;
    else if (cx_is_space(c))
        glyph.type = CX_GLYPH_SPACE;
    else if (c == '?')
        glyph.type = CX_GLYPH_HIDDEN;
    else if (c == '[' || c == '{')
        glyph.value = '(';
    else if (c == ']' || c == '}')
        glyph.value = ')';
    else if (c == ',' || c == '&')
        glyph.value = ';';
    else if (!cx_is_one_of(c, "+-*/^()=;"))
        glyph.type = c == '"' || c == '\'' ? CX_GLYPH_QUOTE : CX_GLYPH_STRAY;
    return glyph;
}

/* Unicode counts raised and lowered letters, and ligatures, as letters, but none is one digit. */
static bool is_plain_letter(cx_char c)
{
    static const cx_char others[][2] = {
        {0xAA, 0xBA},     {0x2B0, 0x2B8},   {0x2E0, 0x2E4},   {0x1D2C, 0x1D6A}, {0x1D9B, 0x1DBF},
        {0x2071, 0x209C}, {0x2C7C, 0x2C7D}, {0xA7F2, 0xA7F4}, {0xFB00, 0xFB06},
    };
    for (size_t i = 0; i < CX_COUNT_OF(others); i++)
        if (c >= others[i][0] && c <= others[i][1] && c != U'µ')
            return false;
    return cx_char_is_letter(c);
}

/* A bar over a letter or under it belongs to the arithmetic, as that of a root does. */
static bool is_accent(cx_char c)
{
    return cx_char_is_mark(c) && c != OVERLINE && c != UNDERLINE;
}

static cx_span take_marks(cx_span *rest)
{
    const char *start = rest->data;
    cx_span ahead = *rest;
    while (ahead.size > 0 && is_accent(cx_next_char(&ahead)))
        *rest = ahead;
    return cx_span_between(start, rest->data);
}

static cx_alpha_glyph take_unicode_glyph(cx_span *rest)
{
    static const uint_least32_t raised[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
    cx_char c = plain_form(cx_next_composed(rest));
    for (cx_char digit = 0; digit < 10; digit++)
        if (raised[digit] == c)
            return (cx_alpha_glyph){.type = CX_GLYPH_RAISED, .value = '0' + digit};
    cx_alpha_glyph glyph = {.type = CX_GLYPH_STRAY, .value = c};
    if (c < 0x80)
        glyph = ascii_glyph((char)c);
    else if (c == U'√')
        glyph = (cx_alpha_glyph){.type = CX_GLYPH_SIGN, .value = (cx_char)CX_ALPHA_ROOT_SIGN};
    else if (is_plain_letter(c))
        glyph.type = CX_GLYPH_LETTER;
    if (glyph.type == CX_GLYPH_LETTER)
        glyph.marks = take_marks(rest);
    return glyph;
}

cx_alpha_glyph cx_alpha_next_glyph(cx_span *rest)
{
    const char *start = rest->data;
    cx_alpha_glyph glyph;
    if ((start[0] & 0x80) || (rest->size > 1 && (start[1] & 0x80))) {
        glyph = take_unicode_glyph(rest);
    } else {
        glyph = ascii_glyph(start[0]);
        *rest = cx_span_after(*rest, 1);
    }
    glyph.text = cx_span_between(start, rest->data);
    return glyph;
}

bool cx_alpha_has_lower_case(cx_span text)
{
    return cx_span_find_any(text, "abcdefghijklmnopqrstuvwxyz") != NULL;
}

bool cx_alpha_is_turkish(cx_span text)
{
    if (!memchr(text.data, 0xC4, text.size) && !memchr(text.data, 0xCC, text.size))
        return false;
    while (text.size > 0) {
        cx_char c = cx_next_composed(&text);
        if (c == DOTLESS_I || c == DOTTED_CAPITAL_I)
            return true;
    }
    return false;
}

bool cx_alpha_skip_quotes(cx_span *rest)
{
    const char *start = rest->data;
    for (cx_span ahead = *rest;
         ahead.size > 0 && cx_alpha_next_glyph(&ahead).type == CX_GLYPH_QUOTE;)
        *rest = ahead;
    return rest->data > start;
}

size_t cx_alpha_root_word(cx_span text)
{
    if (!cx_span_starts_with(text, "sqrt"))
        return 0;
    cx_span rest = cx_span_trim(cx_span_after(text, strlen("sqrt")));
    return cx_span_starts_with(rest, "(") ? strlen("sqrt") : 0;
}

cx_letter_name cx_alpha_letter_name(cx_alpha_glyph letter, bool turkish)
{
    cx_letter_name name;
    cx_char capital =
        turkish && letter.value == 'i' ? DOTTED_CAPITAL_I : cx_char_upper(letter.value);
    cx_char_string first = cx_char_text(capital);
    name.size = strlen(first.text);
    memcpy(name.text, first.text, name.size);
    if (letter.marks.size > 0) {
        cx_span marks = cx_text_clip(letter.marks, sizeof name.text - name.size);
        memcpy(name.text + name.size, marks.data, marks.size);
        name.size += marks.size;
    }
    return name;
}

static bool read_symbol(cx_alpha_builder *builder, cx_alpha_glyph glyph, cx_place place,
                        cx_symbol *symbol)
{
    if (glyph.type == CX_GLYPH_LETTER && !builder->letters_hide) {
        cx_letter_name name = cx_alpha_letter_name(glyph, builder->turkish);
        return cx_alpha_add_letter(builder, (cx_span){name.text, name.size}, place, symbol);
    }
    if (glyph.type != CX_GLYPH_DIGIT && glyph.type != CX_GLYPH_RAISED)
        return cx_alpha_add_hidden(builder, place, symbol);
    *symbol = (cx_symbol)(glyph.value - '0');
    return *symbol < builder->base ||
           cx_fail(&builder->context->error, place,
                   "%d is not a digit in base %d; write numbers in the puzzle's base", *symbol,
                   builder->base);
}

bool cx_alpha_read_numeral(cx_alpha_builder *builder, cx_span text, cx_place place,
                           cx_numeral *numeral)
{
    cx_context *context = builder->context;
    size_t room = CX_MIN(text.size, (size_t)CX_ALPHA_MAX_WORD_LENGTH);
    cx_symbol *symbols = cx_arena_alloc(context->arena, room * sizeof *symbols);
    if (!symbols)
        return cx_fail_memory(&context->error);
    uint32_t length = 0;
    size_t plain =
        builder->turkish || builder->letters_hide ? 0 : CX_MIN(cx_plain_letters(text), room);
    for (; length < plain; length++, place.column++) {
        char name = cx_ascii_upper(text.data[length]);
        int known = builder->ascii_letters[name - 'A'];
        symbols[length] = (cx_symbol)(CX_ALPHA_MAX_BASE + known - 1);
        if (!known && !cx_alpha_add_letter(builder, (cx_span){&name, 1}, place, &symbols[length]))
            return false;
    }
    for (text = cx_span_after(text, plain); text.size > 0; place.column++) {
        cx_alpha_glyph glyph = cx_alpha_next_glyph(&text);
        if (glyph.type == CX_GLYPH_SPACE || glyph.value == ';' || glyph.value == '"')
            continue;
        if (length == CX_ALPHA_MAX_WORD_LENGTH)
            return cx_fail_limit(&context->error, place, "the limit is 1,000 letters a word");
        if (!read_symbol(builder, glyph, place, &symbols[length++]))
            return false;
    }
    *numeral = (cx_numeral){symbols, length};
    return true;
}
