#include "lexicon/lost_letters.h"

#include "lexicon/lexicon.h"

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

static bool is_listed(const cx_lexicon *english, cx_span word)
{
    cx_char letters[CX_MAX_WORD_LENGTH];
    cx_listed_word listed;
    size_t length = cx_fold(cx_lexicon_folding(english), word, letters, CX_COUNT_OF(letters));
    return length > 0 && length <= CX_COUNT_OF(letters) &&
           cx_lexicon_find(english, letters, length, &listed) && listed.score >= FAMILIAR_SCORE;
}

/* A third of a class's Spanish or German words may be English ones too, but hardly three quarters.
 */
static bool is_english(const cx_loss_survey *survey, const cx_lexicon *english)
{
    size_t count = CX_MIN(survey->word_count, CX_COUNT_OF(survey->words)), listed = 0;
    for (size_t i = 0; i < count; i++)
        listed += is_listed(english, survey->words[i]);
    return 4 * listed >= 3 * count;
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

bool cx_loss_survey_end(const cx_loss_survey *survey, const char *file_name,
                        const cx_warnings *warnings)
{
    if (survey->loser_count == 0 || survey->loser_count * CX_RAREST_LOSS < survey->word_count ||
        !cx_folding_is_default(survey->folding))
        return true;
    cx_lexicon *english = cx_lexicon_load((cx_files){0}, NULL, NULL, NULL, NULL);
    if (!english)
        return false;
    bool is_harmless = is_english(survey, english);
    cx_lexicon_free(english);
    if (is_harmless)
        return true;
    cx_span example = cx_text_clip(survey->example, LONGEST_EXAMPLE);
    cx_char letters[LONGEST_EXAMPLE];
    size_t length = cx_fold(survey->folding, example, letters, CX_COUNT_OF(letters));
    cx_buffer folded = {0}, advice = {0};
    for (size_t i = 0; i < CX_MIN(length, CX_COUNT_OF(letters)); i++)
        cx_buffer_unicode(&folded, letters[i]);

    cx_language language = likely_language(survey);
    if (language != CX_NO_LANGUAGE)
        cx_buffer_printf(&advice, "--language %s for %.*s, or ", cx_language_code(language),
                         CX_SPAN_ARGS(cx_language_setting(language, "name")));
    cx_buffer_text(&advice, "--keep-letters ");
    for (int i = 0; i < survey->lost_count; i++)
        cx_buffer_unicode(&advice, survey->lost[i]);
    cx_warn_as(warnings, CRUXEL_CODE_WARNING,
               language != CX_NO_LANGUAGE ? "language" : "keep-letters", file_name,
               (cx_place){survey->example_line, survey->example_line > 0},
               "'%.*s' becomes %s; if its accents matter, add %s", CX_SPAN_ARGS(example),
               cx_buffer_string(&folded), cx_buffer_string(&advice));
    bool is_whole = !folded.failed && !advice.failed;
    cx_buffer_free(&folded);
    cx_buffer_free(&advice);
    return is_whole;
}
