/* The lines of a list that are no entries: titles, headings and the blanks of a worksheet. */
#include "base/lines.h"
#include "table/internal.h"

#define BLANK "\t;, \""
#define RULED BLANK "-="
#define AS_A_WORD "was read as a word; if it is a title or a header, start it with #"

enum {
    SHORTEST_SENTENCE = 4,   /* words */
    FEWEST_TO_STAND_OUT = 5, /* other entries, for the only phrase among them to do so */
    LONGEST_MASTHEAD = 4,    /* lines */
    HEADING = 4,             /* the points that make a line one */
};

static const char list_words[] =
    "words list wordlist vocabulary vocab dictionary crossword spelling "
    "spellings glossary terms worksheet homework";
static const char part_words[] =
    "week unit lesson chapter year grade term list set group page part "
    "level stage phase module topic section";
static const char form_words[] = "name date class period teacher student score subject theme first "
                                 "last my total";

/* "3 letters" and "10-letter words" head the groups of a fill-in's list. */
static bool is_length_heading(cx_span line)
{
    return cx_is_digit(line.data[0]) && cx_span_skip(&line, CX_DIGITS) &&
           cx_span_skip(&line, " -") &&
           (cx_span_is_among(line, "letters digits") || cx_span_is(line, "letter words") ||
            cx_span_is(line, "digit numbers"));
}

/* "Name ______  Date __/__/__", but not "1. date ______", which is a word to copy out. */
static bool is_form(cx_span line, bool in_any_language)
{
    if (!cx_is_ascii_letter(line.data[0]) || line.data[0] >= 'a' ||
        !(cx_find_text(line, "___") || cx_find_text(line, ".....")))
        return false;
    cx_span filled = cx_span_strip_end(line, BLANK "_./");
    if (in_any_language && filled.data[filled.size - 1] == ':')
        return true;
    for (cx_span word; cx_next_token(&line, BLANK "_.:/" CX_DIGITS, &word);)
        if (!cx_span_is_among(word, form_words))
            return false;
    return true;
}

/* "NOTE: a memo" is a word and its clue, as is "note: a memo" among others like it. */
static bool is_label(const cx_table *table, cx_span line)
{
    return !table->key && cx_line_is_label(line) && line.data[1] >= 'a' &&
           (table->layout.separator != ':' ||
            (line.data < table->layout.body && cx_line_has_key(line, "title", NULL)));
}

bool cx_is_aside(const cx_table *table, cx_span line)
{
    if (table->layout.has_affixes && line.size > 0 && cx_is_space(line.data[0]))
        return true;
    line = cx_span_trim(line);
    if (line.size > 0 && cx_is_ascii_letter(line.data[0]) && !memchr(line.data, ':', line.size))
        return cx_span_starts_with(line, "sep=");
    if (cx_span_only(line, RULED "_*|:") || line.data[0] == '#' ||
        cx_span_starts_with(line, "\"#") || cx_span_starts_with(line, "```"))
        return true;
    if (memchr(line.data, ':', line.size) && (is_label(table, line) || is_form(line, false)))
        return true;
    cx_span filled = cx_span_strip_end(line, "\t;,");
    bool is_caption = filled.data[filled.size - 1] == ':' && !cx_span_find_any(filled, "\t;,");
    return is_caption || is_length_heading(filled) || cx_span_starts_with(line, "sep=");
}

/* "Week 12", "List B". */
static bool numbers_a_part(cx_span text)
{
    for (cx_span word, last = {text.data, 0}; cx_next_token(&text, " :,#*", &word); last = word)
        if (((word.size == 1 && !cx_span_starts_with(text, " ")) || cx_is_digit(word.data[0])) &&
            cx_span_is_among(last, part_words))
            return true;
    return false;
}

bool cx_has_title_word(cx_span text)
{
    return cx_has_word_among(text, " :,*", list_words) || numbers_a_part(text);
}

static bool starts_paragraph(const cx_table *table, cx_span line)
{
    cx_span above = cx_span_strip_end(cx_span_between(table->text.data, line.data), BLANK);
    above = cx_span_strip_end((cx_span){above.data, above.size - (above.size > 0)}, BLANK);
    return above.size == 0 || above.data[above.size - 1] == '\n';
}

/* Whether there is a next line, and it has nothing but these characters. */
static bool is_above(const cx_table *table, cx_span line, const char *characters)
{
    cx_span rest = cx_span_between(cx_span_end(line), cx_span_end(table->text));
    cx_next_line(&rest, &line);
    return cx_next_line(&rest, &line) && cx_span_only(line, characters);
}

static bool is_annotated(const cx_table_row *row)
{
    return row->fields[CX_FIELD_SCORE].text.size > 0 || row->fields[CX_FIELD_CLUE].text.size > 0;
}

/* "Name: Jane", "Topic: The sea". */
static bool is_filled_in(cx_span line)
{
    const char *colon = cx_span_find_any(line, ":");
    cx_span key = colon ? cx_span_trim(cx_span_between(line.data, colon)) : (cx_span){"", 0};
    return cx_span_is_among(key, form_words) || cx_span_is_among(key, part_words);
}

static bool is_sentence(cx_span line)
{
    line = cx_span_strip_end(line, BLANK);
    return cx_count_words(line) >= SHORTEST_SENTENCE &&
           cx_is_one_of(line.data[line.size - 1], ".!?") && !cx_first_separator(line, "\t;-");
}

/* Adds up the signs that a row is no entry. The first line has a point for opening a paragraph. */
static int heading_points(const cx_table *table, const cx_table_row *row, bool opens)
{
    const cx_table_layout *layout = &table->layout;
    cx_span word = row->fields[CX_FIELD_WORD].text;
    unsigned own = cx_features_of(word), unusual = own & ~layout->usual;
    bool is_odd = unusual & CX_HAS_CAPITAL && layout->usual & CX_ANY_CASE;
    bool is_lone_phrase = unusual & CX_PHRASE;
    if (layout->lines & CX_MARKED)
        return opens || is_odd ? HEADING : 0;
    bool is_theme = layout->usual & own & CX_CAPITALS && layout->usual & CX_PHRASE; /* LEVEL 42 */
    if (own & CX_HAS_CAPITAL && (is_filled_in(row->text) || (layout->has_sections && opens) ||
                                 (numbers_a_part(word) && !is_theme)))
        return HEADING;
    bool reads_as_title = cx_has_title_word(word) || is_sentence(row->text) ||
                          (opens && cx_role_named(word, false) == CX_FIELD_WORD);
    return 2 * reads_as_title + opens + is_odd + is_lone_phrase;
}

/* What stands at the foot of a printed page. */
static bool is_credit(cx_span line)
{
    return cx_span_starts_with(line, "©") || cx_span_starts_with(line, "www.") ||
           cx_span_starts_with(line, "http://") || cx_span_starts_with(line, "https://");
}

bool cx_is_heading(cx_table *table, const cx_table_row *row)
{
    const cx_table_layout *layout = &table->layout;
    if (!cx_span_find_any(row->text, ";") && (is_form(row->text, true) || is_credit(row->text)))
        return true;
    if (row->fields[CX_FIELD_SCORE].text.size > 0 ||
        (layout->usual & CX_ANNOTATED && is_annotated(row)) ||
        cx_mark_of(row->text, layout->lines).is_there)
        return false;
    cx_span word = row->fields[CX_FIELD_WORD].text;
    unsigned own = cx_features_of(word);
    if (!(own & CX_HAS_CAPITAL) && !(layout->lines & CX_MARKED))
        return false;
    bool opens = row->text.data == layout->body || starts_paragraph(table, row->text);
    if ((opens || own & CX_PHRASE || layout->lines & CX_MARKED || is_annotated(row)) &&
        heading_points(table, row, opens) >= HEADING)
        return true;
    if (opens && layout->entry_fields == 0 && !layout->header.data &&
        (own & ~layout->seen & (CX_HAS_CAPITAL | CX_PHRASE) ||
         (!(layout->usual & CX_PHRASE) && cx_has_title_word(word))))
        cx_raise_doubt(&table->of_row, row->text, AS_A_WORD);
    return false;
}

/* At the top, a line that is set apart or lacks what all the entries have is a title too. */
static bool is_title(const cx_table *table, cx_sample sample, bool opens)
{
    const cx_table_layout *layout = &table->layout;
    cx_span line = sample.lines[0];
    if (cx_mark_of(line, layout->lines).is_there)
        return false;
    cx_table_row row;
    cx_split_entry(table, layout->entry_fields == 1 ? cx_without_prefix(table, line) : line, &row);
    if (layout->lines & CX_MARKED || is_form(line, true) ||
        (layout->roles[0] == CX_FIELD_NUMBER && row.fields[CX_FIELD_NUMBER].text.size == 0))
        return true;
    cx_span word = row.fields[CX_FIELD_WORD].text;
    unsigned own = cx_features_of(word);
    bool is_apart = is_above(table, line, BLANK) && !is_above(table, sample.lines[1], RULED);
    if (row.fields[CX_FIELD_SCORE].text.size > 0)
        return is_apart && numbers_a_part(line);
    if (is_annotated(&row) && layout->usual & CX_ANNOTATED)
        return numbers_a_part(word) || ((is_filled_in(row.text) || numbers_a_part(row.text)) &&
                                        (is_apart || own & CX_HAS_CAPITAL & ~layout->usual));
    int points = heading_points(table, &row, opens);
    if (is_annotated(&row))
        return points >= HEADING;
    bool is_underlined = is_above(table, line, RULED) && !is_above(table, line, BLANK);
    bool is_bare = layout->whole & CX_ANNOTATED;
    points +=
        2 * is_apart + 2 * is_bare + ((is_apart || is_bare) && own & layout->usual & CX_PHRASE);
    return is_underlined || points >= HEADING;
}

static bool may_be_title(cx_span line)
{
    unsigned own = cx_features_of(line);
    return own & CX_PHRASE && !(own & CX_LOWER_CASE);
}

/* Leaves out the lines that may be titles or headings, unless most lines open a paragraph. */
static void survey_words(cx_table *table, cx_sample sample)
{
    int first = 1;
    while (first < CX_MIN(sample.count / 2, CX_MOST_TITLE_LINES) &&
           may_be_title(sample.lines[first - 1]) && may_be_title(sample.lines[first]))
        first++;
    cx_histogram inner = {0}, openers = {0};
    for (int i = first; i < sample.count; i++) {
        cx_table_row row;
        cx_split_entry(table, sample.lines[i], &row);
        cx_span word = row.fields[CX_FIELD_WORD].text;
        unsigned own = cx_features_of(word) | (is_annotated(&row) ? CX_ANNOTATED : 0);
        if (!(own & CX_PHRASE) || is_annotated(&row) ||
            !(numbers_a_part(word) || is_filled_in(word)))
            cx_histogram_add(starts_paragraph(table, row.text) ? &openers : &inner, own);
    }
    const cx_histogram *words = inner.values >= openers.values ? &inner : &openers;
    cx_table_layout *layout = &table->layout;
    layout->usual = cx_in_most(words) | (cx_in_more_than(words, words->values / 4) & CX_PHRASE);
    layout->seen = words->values < 2 ? ~0U : cx_in_more_than(words, 0);
    layout->seen |= words->values < FEWEST_TO_STAND_OUT ? CX_PHRASE : 0;
    layout->whole = inner.values + openers.values < 2 ? 0 : cx_in_all(words);
    layout->has_sections =
        layout->is_short && layout->usual & CX_LOWER_CASE &&
        openers.values > starts_paragraph(table, sample.lines[first % sample.count]) &&
        !(cx_in_more_than(&openers, 0) & CX_LOWER_CASE) &&
        cx_features_of(sample.lines[0]) & CX_HAS_CAPITAL;
}

/* How many lines a first paragraph has, if they alone start with capitals and have no score. */
static int count_masthead(cx_table *table, cx_sample sample)
{
    int count = 0;
    unsigned features = 0;
    for (; count < sample.count && (count == 0 || !starts_paragraph(table, sample.lines[count]));
         count++) {
        cx_table_row row;
        cx_split_entry(table, sample.lines[count], &row);
        unsigned own = cx_features_of(row.text);
        if (count == LONGEST_MASTHEAD || !(own & CX_HAS_CAPITAL) ||
            row.fields[CX_FIELD_SCORE].text.size > 0)
            return 0;
        features |= own;
    }
    if (count < 2 || 2 * count > sample.count)
        return 0;
    for (int i = count; i < sample.count; i++)
        if (cx_features_of(sample.lines[i]) & CX_HAS_CAPITAL)
            return 0;
    if (features & CX_PHRASE)
        return count;
    cx_raise_doubt(&table->of_layout, sample.lines[0], AS_A_WORD);
    return 0;
}

int cx_count_titles(cx_table *table, cx_sample sample)
{
    const cx_table_layout *layout = &table->layout;
    int titles = count_masthead(table, sample);
    survey_words(table, cx_sample_after(sample, CX_MAX(titles - 1, 0)));
    for (int i = titles; i + 1 < sample.count && i < CX_MOST_TITLE_LINES; i++) {
        if (is_title(table, cx_sample_after(sample, i), i == 0))
            titles = i + 1;
        else if (layout->lines & CX_MARKED || layout->usual & CX_PHRASE ||
                 !may_be_title(sample.lines[i]))
            break;
    }
    return titles;
}
