#include "lexicon/lost_letters.h"

#include <stdio.h>

#include "lexicon/builtin.h"

#define LONGEST_EXAMPLE 40

/* Below this, the built-in list has many words that are at home elsewhere, such as CASA. */
#define FAMILIAR_SCORE 40

/* Letters of their own in some alphabet, unlike the É or Ç that French crosswords leave bare. */
static bool matters(cx_char upper)
{
    for (const uint_least32_t *letter = U"ÑÄÖÜÅØĄĆĘŁŃŚŹŻČĎĚŇŘŠŤŽŮĐŐŰĞŞİĂȘȚ"; *letter; letter++)
        if (*letter == upper)
            return true;
    return false;
}

static void note_letter(cx_loss_survey *survey, cx_char letter)
{
    for (int i = 0; i < survey->lost_count; i++)
        if (survey->lost[i] == letter)
            return;
    if (survey->lost_count < (int)CX_COUNT_OF(survey->lost))
        survey->lost[survey->lost_count++] = letter;
}

void cx_loss_survey_add(cx_loss_survey *survey, cx_span word, uint64_t line)
{
    if (survey->word_count < CX_COUNT_OF(survey->words))
        survey->words[survey->word_count] = word;
    survey->word_count++;
    bool loses = false;
    for (cx_span rest = word; rest.size > 0;) {
        cx_char letter = cx_char_upper(cx_next_composed(&rest));
        if (letter >= 0x80 && matters(letter)) {
            note_letter(survey, letter);
            loses = true;
        }
    }
    if (loses && survey->loser_count++ == 0) {
        survey->example = word;
        survey->example_line = line;
    }
}

static bool is_familiar_english(cx_span word)
{
    const cx_alphabet latin = cx_alphabet_latin();
    cx_char chars[CX_MAX_WORD_LENGTH];
    cx_letter letters[CX_MAX_WORD_LENGTH];
    size_t length = cx_fold(&(cx_folding){0}, word, chars, CX_COUNT_OF(chars));
    if (length == 0 || length > CX_COUNT_OF(chars) ||
        !cx_alphabet_find_word(&latin, chars, length, letters))
        return false;
    cx_words words = cx_builtin_words((int)length);
    for (uint32_t i = 0, count = cx_words_scoring(&words, FAMILIAR_SCORE); i < count; i++)
        if (cx_words_at(&words, i)[0] == letters[0] &&
            memcmp(cx_words_at(&words, i), letters, length) == 0)
            return true;
    return false;
}

/* A third of a class's Spanish words may be English ones too, but hardly three quarters. */
static bool is_english(const cx_loss_survey *survey)
{
    size_t count = CX_MIN(survey->word_count, CX_COUNT_OF(survey->words)), familiar = 0;
    for (size_t i = 0; i < count; i++)
        familiar += is_familiar_english(survey->words[i]);
    return 4 * familiar >= 3 * count;
}

/* The language that provides for all the lost letters, if there is one. */
static cx_language likely_language(const cx_loss_survey *survey)
{
    cx_language best = CX_NO_LANGUAGE;
    int best_count = 0;
    for (cx_language language = 0; language < cx_language_count(); language++) {
        cx_span letters = cx_language_setting(language, "letters");
        int count = 0, others = 0;
        for (int i = 0; i < survey->lost_count; i++) {
            bool has = cx_find_text(letters, cx_char_text(survey->lost[i]).text);
            /* Spanish has a Ü too, which is no letter of its own there. */
            count += has ? 1 + (survey->lost[i] != U'Ü') : 0;
            others += !has && survey->lost[i] != U'Ü';
        }
        if (others == 0 && count > best_count) {
            best = language;
            best_count = count;
        }
    }
    return best;
}

typedef struct short_text {
    char text[4 * LONGEST_EXAMPLE + sizeof(cx_char_string)];
} short_text;

/* As much of the letters as fits. */
static short_text spell(const cx_char *letters, size_t count)
{
    short_text spelt = {""};
    char *end = spelt.text;
    for (size_t i = 0; i < count && end < spelt.text + sizeof spelt - sizeof(cx_char_string); i++)
        end = cx_put_text(end, cx_char_text(letters[i]).text);
    return spelt;
}

void cx_loss_survey_end(const cx_loss_survey *survey, const char *file_name,
                        const cx_warnings *warnings)
{
    if (survey->loser_count == 0 || survey->loser_count * CX_RAREST_LOSS < survey->word_count ||
        !cx_folding_is_default(survey->folding) || is_english(survey))
        return;
    cx_span example = cx_text_clip(survey->example, LONGEST_EXAMPLE);
    cx_char letters[LONGEST_EXAMPLE];
    size_t length = cx_fold(survey->folding, example, letters, CX_COUNT_OF(letters));

    char choice[64] = "";
    cx_language language = likely_language(survey);
    if (language != CX_NO_LANGUAGE)
        (void)snprintf(choice, sizeof choice, "--language %s for %.*s, or ",
                       cx_language_code(language),
                       CX_SPAN_ARGS(cx_language_setting(language, "name")));
    cx_warn_as(warnings, CRUXEL_CODE_WARNING, choice[0] ? "language" : "keep-letters", file_name,
               (cx_place){survey->example_line, survey->example_line > 0},
               "'%.*s' becomes %s; if its accents matter, add %s--keep-letters %s",
               CX_SPAN_ARGS(example), spell(letters, CX_MIN(length, CX_COUNT_OF(letters))).text,
               choice, spell(survey->lost, (size_t)survey->lost_count).text);
}
