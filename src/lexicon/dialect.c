#include "lexicon/dialect.h"

#include "base/compiler.h"

#define SAMPLE_LINES 24
#define SEPARATORS "\t;,"

/* A header is sought only this far down. */
#define MOST_TITLE_LINES 8

static const char word_names[] = "word words entry entries answer answers term terms solution "
                                 "wort mot palabra parola woord";
static const char score_names[] = "score scores points rating weight punkte";
static const char clue_names[] = "clue clues hint hints definition definitions question meaning "
                                 "description hinweis frage pista";
static const char other_names[] = "id no number length len letters count frequency category notes";
static const char title_words[] = "words list wordlist vocabulary dictionary crossword";

static const char links[][6] = {": ", " - ", " – ", " — ", " = ", "|"};

/* The first lines that may hold entries. */
typedef struct line_sample {
    int count;
    struct {
        cx_span text;
        bool set_apart;  /* the next line is blank or ruled */
        bool underlined; /* it is ruled */
    } lines[SAMPLE_LINES];
} line_sample;

static void take_sample(cx_span text, line_sample *sample)
{
    bool after_entry = false;
    cx_span line;
    sample->count = 0;
    while (sample->count < SAMPLE_LINES && cx_next_line(&text, &line)) {
        cx_span trimmed = cx_span_trim(line);
        bool aside = cx_row_is_aside(trimmed);
        if (!aside) {
            sample->lines[sample->count].text = line;
            sample->lines[sample->count].set_apart = false;
            sample->lines[sample->count++].underlined = false;
        } else if (after_entry && cx_span_only(trimmed, SEPARATORS " \"-=")) {
            sample->lines[sample->count - 1].set_apart = true;
            sample->lines[sample->count - 1].underlined = cx_span_find_any(trimmed, "-=") != NULL;
        }
        after_entry = !aside;
    }
}

/* Whether a field is one of the names, perhaps with a remark: "Score (0-100)". */
static bool is_named(cx_span field, const char *names)
{
    cx_span name;
    return cx_next_token(&field, "([*:", &name) && cx_span_is_among(cx_span_trim(name), names);
}

static bool is_number(cx_span field)
{
    int number;
    return cx_row_number(field, &number);
}

/* ---- Separators ---- */

static const char *first_separator(cx_span line)
{
    const char *quote = line.data[0] == '"' ? memchr(line.data + 1, '"', line.size - 1) : NULL;
    return cx_span_find_any(quote ? cx_span_between(quote, cx_span_end(line)) : line, SEPARATORS);
}

static char commonest_separator(const line_sample *sample)
{
    char best = ';';
    int most = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        int votes = 0;
        for (int i = 0; i < sample->count; i++) {
            const char *first = first_separator(sample->lines[i].text);
            votes += first && *first == *separator;
        }
        if (votes > most) {
            most = votes;
            best = *separator;
        }
    }
    return best;
}

/* Whether most lines come apart at the link, before they reach a separator. */
static bool is_linked_by(const line_sample *sample, const char *link)
{
    cx_dialect linked = {.separator = ';', .link = link}, unlinked = {.separator = ','};
    int votes = 0;
    for (int i = 0; i < sample->count; i++) {
        cx_span word = cx_row_split(&linked, sample->lines[i].text).word;
        cx_span whole = cx_row_split(&unlinked, sample->lines[i].text).word;
        votes += word.size < whole.size && !is_number(word);
    }
    return votes >= 2 && 2 * votes > sample->count;
}

static const char *find_link(const line_sample *sample)
{
    for (size_t i = 0; i < CX_COUNT_OF(links); i++) {
        if (is_linked_by(sample, links[i]))
            return links[i];
    }
    return is_linked_by(sample, " ") ? " " : NULL;
}

/* Three single words could be a word, its clue and a remark, unless they are all there is. */
static bool has_rows_of_words(const line_sample *sample, int first, char separator)
{
    int widest = 0;
    for (int i = first; i < sample->count; i++) {
        cx_span rest = sample->lines[i].text, field;
        int words = 0, numbers = 0;
        while (rest.data && cx_next_field(&rest, separator, &field)) {
            if (cx_span_find_any(field, " "))
                return false;
            words += field.size > 0;
            numbers += is_number(field);
        }
        if (numbers > 0 && numbers < words)
            return false;
        widest = CX_MAX(widest, words);
    }
    return widest >= (sample->count - first == 1 ? 3 : 4);
}

/* ---- Headers and titles ---- */

static bool read_header(cx_span line, cx_dialect *dialect)
{
    const char *separator = first_separator(line);
    if (!separator)
        return false;
    cx_dialect named = {.separator = *separator,
                        .word_column = CX_NO_COLUMN,
                        .score_column = CX_NO_COLUMN,
                        .clue_column = CX_NO_COLUMN};
    int known = 0;
    for (cx_span field; line.data && cx_next_field(&line, *separator, &field); named.columns++) {
        int *column = is_named(field, word_names)    ? &named.word_column
                      : is_named(field, score_names) ? &named.score_column
                      : is_named(field, clue_names)  ? &named.clue_column
                                                     : NULL;
        if (is_number(field))
            return false;
        if (column && *column == CX_NO_COLUMN) {
            *column = named.columns;
            known++;
        }
        known += is_named(field, other_names);
    }
    if (named.word_column == CX_NO_COLUMN || known < 2)
        return false;
    *dialect = named;
    return true;
}

/* What the lines of a sample have in common. */
typedef struct line_traits {
    bool all_scored, all_annotated; /* with a score; with a score or a clue */
    bool any_phrase;
} line_traits;

static line_traits traits_from(const line_sample *sample, int first, const cx_dialect *dialect)
{
    bool enough = sample->count - first >= 2;
    line_traits traits = {enough, enough, false};
    for (int i = first; i < sample->count; i++) {
        cx_list_row row = cx_row_split(dialect, sample->lines[i].text);
        traits.all_scored &= row.score.size > 0;
        traits.all_annotated &= row.score.size > 0 || row.clue.size > 0;
        traits.any_phrase |= cx_span_find_any(row.word, " ") != NULL;
    }
    return traits;
}

static bool has_title_word(cx_span text)
{
    for (cx_span word; cx_next_token(&text, " ", &word);) {
        if (cx_span_is_among(word, title_words))
            return true;
    }
    return false;
}

static bool is_capitalised_alike(cx_span a, cx_span b)
{
    return a.size < 2 || b.size < 2 ||
           ((a.data[0] >= 'a') == (b.data[0] >= 'a') && (a.data[1] >= 'a') == (b.data[1] >= 'a'));
}

static bool has_empty_score(cx_span line, char separator)
{
    cx_span word, score;
    return cx_next_field(&line, separator, &word) && cx_next_field(&line, separator, &score) &&
           score.size == 0;
}

/* Whether the first line stands out from the rest as a title or a header of unknown names does. */
static bool starts_with_title(const line_sample *sample, const cx_dialect *dialect)
{
    if (sample->count < 2)
        return false;
    cx_list_row top = cx_row_split(dialect, sample->lines[0].text);
    line_traits below = traits_from(sample, 1, dialect);
    if (top.score.size > 0)
        return false;
    if (top.clue.size > 0)
        return below.all_scored && !has_empty_score(sample->lines[0].text, dialect->separator);
    if (sample->lines[0].underlined)
        return true;
    bool set_apart = sample->lines[0].set_apart && !sample->lines[1].set_apart;
    if (cx_span_find_any(top.word, " "))
        return set_apart || below.all_annotated || (!below.any_phrase && has_title_word(top.word));
    if (is_named(top.word, word_names))
        return set_apart || !is_capitalised_alike(top.word, sample->lines[1].text);
    return set_apart && below.all_annotated;
}

cx_dialect cx_dialect_of(cx_span text)
{
    line_sample sample;
    take_sample(text, &sample);
    cx_dialect dialect = {commonest_separator(&sample), .score_column = 1, .body = text.data};
    for (int i = 0; i < CX_MIN(sample.count, MOST_TITLE_LINES); i++) {
        cx_span line = sample.lines[i].text;
        if (read_header(line, &dialect)) {
            dialect.body = line.data;
            dialect.header = line;
            return dialect;
        }
    }
    dialect.link = find_link(&sample);
    bool titled = starts_with_title(&sample, &dialect);
    if (titled)
        dialect.body = sample.lines[1].text.data;
    dialect.rows_of_words = has_rows_of_words(&sample, titled, dialect.separator);
    dialect.has_stray_links = true;
    return dialect;
}
