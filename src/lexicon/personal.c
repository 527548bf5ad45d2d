#include "lexicon/personal.h"

#include "base/decode.h"

#define HEADER "# cruxel personal word list, version "

static bool check_version(cx_span line, cx_place place, cx_error *error)
{
    size_t size = strlen(HEADER);
    if (line.size < size || memcmp(line.data, HEADER, size) != 0 ||
        cx_span_is(cx_span_after(line, size), "1"))
        return true;
    (void)cx_fail(error, place, "this list was written by a later cruxel; upgrade to read it");
    cx_error_tag(error, CRUXEL_CODE_LATER_VERSION, NULL);
    return false;
}

/* -1 if it is neither a score nor a ban. */
static int read_verdict(cx_span text)
{
    if (cx_span_is(text, "ban"))
        return CX_BANNED;
    int score = text.size > 0 ? 0 : -1;
    for (size_t i = 0; i < text.size && score >= 0; i++) {
        score = 10 * score + (text.data[i] - '0');
        if (text.data[i] < '0' || text.data[i] > '9' || score > CX_MAX_SCORE)
            score = -1;
    }
    return score;
}

static bool apply_line(cx_lexicon *lexicon, cx_span line, cx_place place, bool obeys_bans,
                       cx_error *error)
{
    if (line.size == 0 || line.data[0] == '#')
        return check_version(line, place, error);
    const char *separator = memchr(line.data, ';', line.size);
    int score = separator
                    ? read_verdict(cx_span_trim(cx_span_between(separator + 1, cx_span_end(line))))
                    : -1;
    if (score < 0)
        return cx_fail(error, place, "'%.*s' is not WORD;SCORE, from 0 to %d, or WORD;ban",
                       CX_SPAN_ARGS(cx_text_clip(line, 60)), CX_MAX_SCORE);
    cx_char chars[CX_MAX_WORD_LENGTH];
    size_t length = cx_fold(cx_lexicon_folding(lexicon), cx_span_between(line.data, separator),
                            chars, CX_COUNT_OF(chars));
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
