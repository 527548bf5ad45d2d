#include "lexicon/personal.h"

#include "base/decode.h"
#include "table/field.h"

#define HEADER "# cruxel personal word list, version "
#define SEPARATORS ";\t,"

enum {
    NO_VERDICT = -1
};

static bool check_version(cx_span comment, cx_place place, cx_error *error)
{
    size_t size = strlen(HEADER);
    cx_span version;
    if (comment.size < size || memcmp(comment.data, HEADER, size) != 0)
        return true;
    cx_span rest = cx_span_after(comment, size);
    if (cx_next_token(&rest, SEPARATORS "\" ", &version) && cx_span_is(version, "1"))
        return true;
    (void)cx_fail(error, place, "this list was written by a later cruxel; upgrade to read it");
    cx_error_tag(error, CRUXEL_CODE_LATER_VERSION, NULL);
    return false;
}

static int read_verdict(cx_span text)
{
    uint64_t score;
    if (cx_span_is(text, "ban"))
        return CX_BANNED;
    return cx_span_to_number(text, &score) && score <= CX_MAX_SCORE ? (int)score : NO_VERDICT;
}

/* A spreadsheet may add empty fields. A word may hold a separator other than its line's own. */
static int read_entry(cx_span line, cx_span *word)
{
    for (const char *separator = SEPARATORS; *separator; separator++) {
        cx_span rest = line, verdict, extra = {0};
        if (!cx_next_field(&rest, *separator, word) || !cx_next_field(&rest, *separator, &verdict))
            continue;
        while (extra.size == 0 && cx_next_field(&rest, *separator, &extra))
            continue;
        if (extra.size == 0 && read_verdict(verdict) != NO_VERDICT)
            return read_verdict(verdict);
    }
    return NO_VERDICT;
}

static bool apply_line(cx_lexicon *lexicon, cx_span line, cx_place place, bool obeys_bans,
                       cx_error *error)
{
    cx_span word, rest = line;
    if (!cx_next_token(&rest, SEPARATORS "\" ", &word))
        return true;
    if (word.data[0] == '#')
        return check_version(cx_span_between(word.data, cx_span_end(line)), place, error);
    int score = read_entry(line, &word);
    if (score == NO_VERDICT)
        return cx_fail(error, place, "'%.*s' is not WORD;SCORE, from 0 to %d, or WORD;ban",
                       CX_SPAN_ARGS(cx_text_clip(line, 60)), CX_MAX_SCORE);
    cx_char chars[CX_MAX_WORD_LENGTH];
    size_t length = cx_fold(cx_lexicon_folding(lexicon), word, chars, CX_COUNT_OF(chars));
    if ((score == CX_BANNED && !obeys_bans) || cx_lexicon_add(lexicon, chars, length, score, error))
        return true;
    error->line = place.line;
    error->column = place.column;
    return false;
}

bool cx_apply_personal_list(cx_lexicon *lexicon, const cx_file *file, bool obeys_bans,
                            cx_error *error)
{
    cx_arena arena = {0};
    cx_span rest;
    bool read = cx_decode_all(file->bytes, &arena, &rest, error);
    cx_place place = {1, 1};
    for (cx_span line; read && cx_next_line(&rest, &line); place.line++)
        read = apply_line(lexicon, cx_span_trim(line), place, obeys_bans, error);
    cx_arena_free(&arena);
    if (read)
        return true;
    cx_blame_file(error, file);
    return cx_blame_option(error, "personal");
}
