#include "lexicon/dictionary.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/decode.h"
#include "lexicon/internal.h"

#define USUAL_FOLDER "/usr/share/dict"
#define LARGEST_DICTIONARY ((size_t)1 << 28)
#define MOST_EXCLUDED 100
#define LINE_WORK 10
#define VOWELS "AEIOUY"

static FILE *open_dictionary(cx_language language, cx_error *error)
{
#ifdef CX_WITHOUT_FILES
    (void)cx_fail_option(error, "words", "no %.*s word list is built in; give one as 'words'",
                         CX_SPAN_ARGS(cx_language_setting(language, "name")));
    return NULL;
#else
    const char *folder = getenv("CRUXEL_DICTIONARIES");
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/%.*s", folder ? folder : USUAL_FOLDER,
                   CX_SPAN_ARGS(cx_language_setting(language, "words")));
    FILE *file = fopen(path, "rb");
    if (!file)
        (void)cx_fail_option(error, "words",
                             "no %.*s word list is installed; install Debian's package %.*s, or "
                             "give --words FILE",
                             CX_SPAN_ARGS(cx_language_setting(language, "name")),
                             CX_SPAN_ARGS(cx_language_setting(language, "package")));
    return file;
#endif
}

bool cx_dictionary_is_installed(cx_language language, cx_error *error)
{
    if (language == CX_ENGLISH)
        return true;
    FILE *file = open_dictionary(language, error);
    return file && fclose(file) == 0;
}

static bool read_dictionary(cx_language language, cx_buffer *bytes, cx_error *error)
{
    FILE *file = open_dictionary(language, error);
    if (!file)
        return false;
    while (!feof(file) && !ferror(file) && bytes->size < LARGEST_DICTIONARY &&
           cx_buffer_reserve(bytes, BUFSIZ))
        bytes->size += fread(bytes->data + bytes->size, 1, bytes->capacity - bytes->size - 1, file);
    bool is_whole = feof(file);
    (void)fclose(file);
    if (bytes->failed)
        return cx_fail_memory(error);
    return is_whole || cx_fail_option(error, "words", "the installed %.*s word list cannot be read",
                                      CX_SPAN_ARGS(cx_language_setting(language, "name")));
}

/* Whether it is letters alone, and small ones but for a German noun's first. */
static bool is_plain_word(cx_span word, bool may_have_capital)
{
    for (; word.size > 0; may_have_capital = false) {
        if (word.data[0] >= 'a' && word.data[0] <= 'z') {
            word = cx_span_after(word, 1);
            continue;
        }
        cx_char c = cx_next_composed(&word);
        if (!cx_char_is_letter(c) || (cx_char_upper(c) == c && c != U'ß' && !may_have_capital))
            return false;
    }
    return true;
}

/* Abbreviations such as "km" have no vowel, and a few loans have letters from elsewhere. */
static bool suits_grid(const cx_lexicon *lexicon, const cx_char *letters, size_t length)
{
    bool has_vowel = false;
    for (size_t i = 0; i < length; i++) {
        if (letters[i] >= 0x80 && cx_alphabet_find(&lexicon->alphabet, letters[i]) == CX_NO_LETTER)
            return false;
        has_vowel = has_vowel || letters[i] >= 0x80 || cx_is_one_of((char)letters[i], VOWELS);
    }
    return has_vowel;
}

/* The language's coarse words. One that ends in * is a stem. */
typedef struct exclusions {
    cx_span words[MOST_EXCLUDED];
    int count;
} exclusions;

static bool is_excluded(const exclusions *excluded, cx_span word)
{
    for (const cx_span *other = excluded->words; other < excluded->words + excluded->count;
         other++) {
        if (other->data[0] != word.data[0])
            continue;
        cx_span stem = cx_span_strip_end(*other, "*");
        if ((stem.size < other->size ? word.size >= stem.size : word.size == stem.size) &&
            memcmp(word.data, stem.data, stem.size) == 0)
            return true;
    }
    return false;
}

static bool add_words(cx_lexicon *lexicon, cx_language language, cx_span text, cx_budget *budget,
                      cx_error *error)
{
    const cx_folding *folding = &lexicon->folding;
    for (cx_span rest = cx_language_setting(language, "alphabet"); rest.size > 0;)
        cx_alphabet_add(&lexicon->alphabet, cx_next_char(&rest));
    for (int i = 0; i < folding->kept_count; i++)
        cx_alphabet_add(&lexicon->alphabet, folding->kept[i]);

    bool has_capitals = cx_language_setting(language, "capitals").size > 0;
    exclusions excluded = {0};
    for (cx_span rest = cx_language_setting(language, "excluded");
         excluded.count < MOST_EXCLUDED &&
         cx_next_token(&rest, " ", &excluded.words[excluded.count]);)
        excluded.count++;
    cx_fold_memo memo = {0};
    for (cx_span word; cx_next_line(&text, &word);) {
        cx_char letters[CX_MAX_WORD_LENGTH];
        if (!cx_budget_spend(budget, LINE_WORK))
            return cx_fail_timeout(error);
        if (word.size == 0 || !is_plain_word(word, has_capitals) || is_excluded(&excluded, word))
            continue;
        size_t length = cx_fold_remembering(folding, &memo, word, letters, CX_MAX_WORD_LENGTH);
        if (length <= CX_MAX_WORD_LENGTH && suits_grid(lexicon, letters, length) &&
            !cx_lexicon_add(lexicon, letters, length, CX_DEFAULT_SCORE, error))
            return false;
    }
    return true;
}

cx_lexicon *cx_dictionary_load(cx_language language, const cx_folding *folding, cx_budget *budget,
                               cx_error *error)
{
    cx_buffer bytes = {0};
    cx_arena arena = {0};
    cx_span text;
    cx_lexicon *lexicon = cx_lexicon_new(folding);
    bool loaded = (lexicon || cx_fail_memory(error)) && read_dictionary(language, &bytes, error) &&
                  cx_decode_within(cx_buffer_view(&bytes), budget, &arena, &text, error) &&
                  add_words(lexicon, language, text, budget, error);
    cx_arena_free(&arena);
    cx_buffer_free(&bytes);
    if (loaded)
        return lexicon;
    cx_lexicon_free(lexicon);
    return NULL;
}
