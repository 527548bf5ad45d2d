#include "lexicon/fold.h"

#include <utf8proc.h>

#include "base/syllable.h"

#define SHARP_S 0xDFU
#define CAPITAL_SHARP_S 0x1E9EU
#define CAPITAL_DOTTED_I 0x130U
#define DOTLESS_I 0x131U
#define TATWEEL 0x640U
#define FIRST_FULL_WIDTH 0xFF01U
#define LAST_FULL_WIDTH 0xFF5EU

/* Latin letters that Unicode does not take apart into a letter and accents. */
static const struct {
    cx_char letter;
    char spelling[CX_MAX_FOLDED + 1];
} respelt[] = {
    {U'ß', "SS"}, {U'Æ', "AE"}, {U'Œ', "OE"},  {U'Ĳ', "IJ"},  {U'Ø', "O"},  {U'Ł', "L"},
    {U'Đ', "D"},  {U'Ħ', "H"},  {U'Ŧ', "T"},   {U'Ŀ', "L"},   {U'ª', "A"},  {U'º', "O"},
    {U'Ǆ', "DZ"}, {U'Ǳ', "DZ"}, {U'Ǉ', "LJ"},  {U'Ǌ', "NJ"},  {U'ŉ', "N"},  {U'ﬀ', "FF"},
    {U'ﬁ', "FI"}, {U'ﬂ', "FL"}, {U'ﬃ', "FFI"}, {U'ﬄ', "FFL"}, {U'ﬅ', "ST"}, {U'ﬆ', "ST"},
};

static cx_char capital(cx_char c)
{
    cx_char upper = c == DOTLESS_I ? 'I' : cx_char_upper(c);
    return upper == CAPITAL_SHARP_S ? SHARP_S : upper;
}

static bool is_kept(const cx_folding *folding, cx_char c)
{
    for (int i = 0; i < folding->kept_count; i++) {
        if (folding->kept[i] == c)
            return true;
    }
    return false;
}

/* Apostrophes that Unicode classes as letters, loose accents, and emoji's variation selectors. */
static bool is_decoration(cx_char c)
{
    return (c >= 0x2B0 && c <= 0x36F) || (c >= 0x1AB0 && c <= 0x1AFF) ||
           (c >= 0x1DC0 && c <= 0x1DFF) || (c >= 0x20D0 && c <= 0x20FF) ||
           (c >= 0xFE00 && c <= 0xFE2F);
}

/* The marks of other scripts, such as Devanagari's vowel signs, tell words apart, so they count. */
static bool counts_as_letter(cx_char c)
{
    if (is_decoration(c))
        return false;
    return cx_char_is_letter(c) || cx_char_is_mark(c) ||
           utf8proc_category((utf8proc_int32_t)c) == UTF8PROC_CATEGORY_ND;
}

bool cx_folding_init(cx_folding *folding, const char *keep_letters, cx_error *error)
{
    *folding = (cx_folding){0};
    for (cx_span rest = cx_span_of(keep_letters ? keep_letters : ""); rest.size > 0;) {
        cx_char c = capital(cx_next_composed(&rest));
        if (c < 0x80 || is_kept(folding, c))
            continue;
        if (!cx_char_is_letter(c))
            return cx_fail_option(error, "keep-letters",
                                  "--keep-letters takes letters that Unicode has as one character, "
                                  "such as ÑÅÄÖ, and U+%04X is not one",
                                  (unsigned)c);
        if (folding->kept_count == CX_MAX_KEPT)
            return cx_fail_option_as(error, CRUXEL_CODE_OVER_LIMIT, "keep-letters",
                                     "--keep-letters takes at most %d letters", CX_MAX_KEPT);
        folding->kept[folding->kept_count++] = c;
    }
    return true;
}

/* "Ä=AE", or "Ñ" for a letter that stays. */
static cx_spelling read_spelling(cx_span text)
{
    cx_spelling spelling = {.letter = cx_next_char(&text)};
    if (cx_span_skip(&text, "=") == 0)
        spelling.letters[spelling.count++] = spelling.letter;
    while (text.size > 0 && spelling.count < CX_MAX_FOLDED)
        spelling.letters[spelling.count++] = cx_next_char(&text);
    return spelling;
}

void cx_folding_set_language(cx_folding *folding, cx_language language)
{
    folding->has_language = true;
    cx_span rest = cx_language_setting(language, "letters"), item;
    while (folding->spelling_count < CX_MAX_SPELLINGS && cx_next_token(&rest, " ", &item))
        folding->spellings[folding->spelling_count++] = read_spelling(item);

    cx_span digraph = cx_language_setting(language, "digraph");
    if (digraph.size > 0) {
        cx_spelling apart = read_spelling(digraph);
        folding->joined = apart.letter;
        memcpy(folding->pair, apart.letters, sizeof folding->pair);
    }
}

bool cx_folding_is_plain(const cx_folding *folding)
{
    return !folding->joined && !is_kept(folding, CAPITAL_DOTTED_I);
}

static int fold_ascii(const cx_folding *folding, char c, cx_char *letters)
{
    bool dotted = c == 'i' && is_kept(folding, CAPITAL_DOTTED_I);
    letters[0] = dotted ? CAPITAL_DOTTED_I : (cx_char)cx_ascii_upper(c);
    return cx_is_ascii_letter(c) || cx_is_digit(c);
}

static int respell(cx_char c, cx_char *letters)
{
    for (size_t i = 0; i < CX_COUNT_OF(respelt); i++) {
        if (respelt[i].letter != c)
            continue;
        int count = 0;
        for (const char *next = respelt[i].spelling; *next; next++)
            letters[count++] = (cx_char)*next;
        return count;
    }
    letters[0] = c;
    return 1;
}

/* The vowel points of Hebrew and Arabic, and the stroke that stretches an Arabic word. */
static bool is_point(cx_char c)
{
    return c == TATWEEL || (c >= 0x590 && c < CX_FIRST_SYLLABIC && cx_char_is_mark(c));
}

static int fold_letter(const cx_folding *folding, cx_char upper, cx_char *letters)
{
    letters[0] = upper;
    if (is_kept(folding, upper) || upper == folding->joined)
        return 1;
    for (int i = 0; i < folding->spelling_count; i++) {
        if (folding->spellings[i].letter == upper) {
            memcpy(letters, folding->spellings[i].letters, sizeof folding->spellings[i].letters);
            return folding->spellings[i].count;
        }
    }
    /* Some accented letters, such as ΐ, have a capital only once they are bare. */
    return respell(capital(cx_char_unaccented(upper)), letters);
}

static int fold_character(const cx_folding *folding, cx_span *rest, cx_char *letters)
{
    char first = rest->data[0];
    if (!(first & 0x80) && (rest->size == 1 || !(rest->data[1] & 0x80))) {
        *rest = cx_span_after(*rest, 1);
        return fold_ascii(folding, first, letters);
    }
    cx_char c = cx_next_composed(rest);
    if (c >= FIRST_FULL_WIDTH && c <= LAST_FULL_WIDTH)
        c = c - FIRST_FULL_WIDTH + '!';
    if (c < 0x80)
        return fold_ascii(folding, (char)c, letters);
    if (!counts_as_letter(c) || (folding->syllables && is_point(c)))
        return 0;
    letters[0] = folding->syllables ? cx_finish_syllable(c, rest) : c;
    return cx_char_is_syllable(letters[0]) ? 1 : fold_letter(folding, capital(c), letters);
}

int cx_fold_next(const cx_folding *folding, cx_span *rest, cx_char letters[CX_MAX_FOLDED])
{
    int count = fold_character(folding, rest, letters);
    if (count != 1 || letters[0] != folding->pair[0] || rest->size == 0)
        return count;
    cx_span after = *rest;
    cx_char next[CX_MAX_FOLDED];
    if (fold_character(folding, &after, next) == 1 && next[0] == folding->pair[1]) {
        letters[0] = folding->joined;
        *rest = after;
    }
    return 1;
}

size_t cx_fold(const cx_folding *folding, cx_span text, cx_char *letters, size_t capacity)
{
    size_t length = 0;
    while (text.size > 0) {
        cx_char folded[CX_MAX_FOLDED];
        int count = cx_fold_next(folding, &text, folded);
        for (int i = 0; i < count; i++, length++) {
            if (length < capacity)
                letters[length] = folded[i];
        }
    }
    return length;
}

bool cx_fold_needs_language(const cx_folding *folding, cx_span text)
{
    if (folding->spelling_count == 0 && !folding->joined)
        return false;
    cx_folding plain = *folding;
    plain.spelling_count = 0;
    plain.joined = plain.pair[0] = 0;
    for (cx_span other = text; text.size > 0;) {
        cx_char with[CX_MAX_FOLDED] = {0}, without[CX_MAX_FOLDED] = {0};
        cx_fold_next(folding, &text, with);
        cx_fold_next(&plain, &other, without);
        if (memcmp(with, without, sizeof with) != 0)
            return true;
    }
    return false;
}

/* Marks and Korean jamo join the character before them, so they cannot be folded alone. */
static bool may_join(cx_char c)
{
    return cx_char_is_mark(c) || (c >= 0x1100 && c <= 0x11FF);
}

size_t cx_fold_remembering(const cx_folding *folding, cx_fold_memo *memo, cx_span text,
                           cx_char *letters, size_t capacity)
{
    if (folding->joined)
        return cx_fold(folding, text, letters, capacity);
    size_t length = 0;
    for (cx_span rest = text; rest.size > 0;) {
        cx_char folded[CX_MAX_FOLDED];
        if (length == capacity)
            return cx_fold(folding, text, letters, capacity);
        if (!(rest.data[0] & 0x80)) {
            length += (size_t)fold_ascii(folding, rest.data[0], &letters[length]);
            rest = cx_span_after(rest, 1);
            continue;
        }
        memo->wide_count++;
        const char *start = rest.data;
        cx_char c = cx_next_char(&rest);
        struct cx_folded_letter *known = &memo->letters[c % CX_COUNT_OF(memo->letters)];
        if (known->typed != c) {
            cx_span alone = cx_span_between(start, rest.data);
            if (may_join(c) || cx_fold_next(folding, &alone, folded) != 1)
                return cx_fold(folding, text, letters, capacity);
            *known = (struct cx_folded_letter){c, folded[0]};
        }
        letters[length++] = known->folded;
    }
    return length;
}
