/* The lines of a list that are no entries: titles, headings and the blanks of a worksheet. */
#include "base/lines.h"
#include "table/survey.h"

#define BLANK "\t;, \""
#define RULED BLANK "-="

enum {
    SHORTEST_SENTENCE = 4, /* words */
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

static bool has_word_among(cx_span text, const char *words)
{
    for (cx_span word; cx_next_token(&text, " :,*", &word);)
        if (cx_span_is_among(word, words))
            return true;
    return false;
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
    return has_word_among(text, list_words) || numbers_a_part(text);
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
    return row->fields[CX_ROLE_SCORE].text.size > 0 || row->fields[CX_ROLE_CLUE].text.size > 0;
}

/* Whether a word starts with a capital, and is not written as the others are. */
static bool stands_out(const cx_table_layout *layout, cx_span word)
{
    cx_letter_case letter_case = cx_letter_case_of(word);
    return letter_case > CX_LOWER_CASE && letter_case != layout->letter_case;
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

bool cx_is_heading(const cx_table *table, const cx_table_row *row)
{
    const cx_table_layout *layout = &table->layout;
    cx_span word = row->fields[CX_ROLE_WORD].text;
    if (layout->is_short && !cx_span_find_any(row->text, ";") && is_form(row->text, true))
        return true;
    if (!layout->is_short || row->fields[CX_ROLE_SCORE].text.size > 0 ||
        (layout->is_annotated && is_annotated(row)) ||
        cx_mark_of(row->text, layout->is_counted).is_there)
        return false;
    bool is_phrase = cx_count_words(word) > 1, is_odd = stands_out(layout, word);
    bool opens = starts_paragraph(table, row->text);
    if (layout->is_marked)
        return opens || is_odd;
    if (cx_letter_case_of(word) <= CX_LOWER_CASE)
        return false;
    if (is_filled_in(row->text) || (layout->has_sections && opens))
        return true;
    if (numbers_a_part(word))
        return is_odd || !layout->has_phrases || layout->letter_case != CX_CAPITALS;
    int signs = is_odd + opens + !layout->has_phrases;
    return is_phrase && signs >= 2 && (has_word_among(word, list_words) || is_sentence(row->text));
}

static bool may_be_title(cx_span line)
{
    return cx_count_words(line) > 1 && cx_letter_case_of(line) != CX_LOWER_CASE;
}

/* Leaves out the lines that may be titles or headings. */
static void survey_entries(cx_table *table, cx_sample sample)
{
    int first = sample.count > 1;
    while (first < CX_MIN(sample.count / 2, CX_MOST_TITLE_LINES) &&
           may_be_title(sample.lines[first - 1]) && may_be_title(sample.lines[first]))
        first++;
    int rows = 0, annotated = 0, phrases = 0, cases[CX_CAPITALS + 1] = {0};
    cx_span openers[CX_CAPITALS + 1] = {0}; /* of paragraphs */
    for (int i = first; i < sample.count; i++) {
        cx_table_row row = cx_split_entry(table, sample.lines[i]);
        cx_span word = row.fields[CX_ROLE_WORD].text;
        bool is_phrase = cx_count_words(word) > 1;
        cx_letter_case letter_case = cx_letter_case_of(word);
        cases[letter_case]++;
        if (is_phrase && (numbers_a_part(word) || is_filled_in(word)))
            continue;
        if (i > first && starts_paragraph(table, row.text))
            openers[CX_MIN(letter_case, CX_CAPITALISED)] = row.text;
        rows++;
        annotated += is_annotated(&row);
        phrases += is_phrase;
    }
    cx_table_layout *layout = &table->layout;
    layout->is_annotated = annotated >= 2 && 2 * annotated > rows;
    layout->has_phrases = 4 * phrases > rows || rows == 0;
    for (cx_letter_case each = CX_LOWER_CASE; each <= CX_CAPITALS; each++)
        layout->letter_case = 2 * cases[each] > sample.count - first ? each : layout->letter_case;
    if (layout->is_short && layout->letter_case == CX_LOWER_CASE && !openers[CX_LOWER_CASE].data &&
        openers[CX_CAPITALISED].data) {
        layout->has_sections = cx_letter_case_of(sample.lines[0]) != CX_LOWER_CASE;
        cx_table_row opener = cx_split_entry(table, openers[CX_CAPITALISED]);
        if (!is_annotated(&opener) && !cx_is_heading(table, &opener))
            cx_table_doubt(table, opener.text, CX_KEPT_TITLE);
    }
    layout->is_all_annotated = annotated == rows;
}

/* Whether the sample's first line stands out from those below it. */
static bool is_title(const cx_table *table, cx_sample sample, bool is_first)
{
    const cx_table_layout *layout = &table->layout;
    cx_span line = sample.lines[0];
    if (layout->entry_fields == 1 && cx_is_row_of_words(cx_without_prefix(table, line), 2) &&
        !cx_has_title_word(cx_without_prefix(table, line)))
        return false;
    cx_table_row row = cx_split_entry(table, line);
    cx_span word = row.fields[CX_ROLE_WORD].text;
    if (layout->is_marked)
        return !cx_mark_of(line, layout->is_counted).is_there;
    bool lacks_number = layout->columns > 0 && layout->roles[0] == CX_ROLE_NUMBER &&
                        row.fields[CX_ROLE_NUMBER].text.size == 0;
    if (lacks_number || cx_is_heading(table, &row))
        return true;
    bool set_apart = is_above(table, line, BLANK) && !is_above(table, sample.lines[1], RULED);
    bool is_odd = layout->letter_case != CX_NO_CASE && stands_out(layout, word);
    if (row.fields[CX_ROLE_SCORE].text.size > 0)
        return set_apart && numbers_a_part(line);
    if (is_annotated(&row))
        return numbers_a_part(word) || (is_filled_in(line) && (set_apart || is_odd));
    if (!is_first)
        return set_apart && is_odd && !layout->has_phrases;
    if (is_above(table, line, RULED) && !is_above(table, line, BLANK))
        return true;
    bool alone_bare = layout->is_annotated && layout->is_all_annotated;
    if (cx_count_words(word) > 1)
        return set_apart || alone_bare || (!layout->has_phrases && cx_has_title_word(word));
    if (cx_role_named(word, false) == CX_ROLE_WORD || cx_has_title_word(word))
        return set_apart || is_odd;
    return (set_apart + alone_bare + (is_odd && layout->is_short)) >= 2;
}

int cx_count_titles(cx_table *table, cx_sample sample)
{
    const cx_table_layout *layout = &table->layout;
    survey_entries(table, sample);
    int titles = 0;
    for (int i = 0; i + 1 < sample.count && i < CX_MOST_TITLE_LINES; i++) {
        if (is_title(table, cx_sample_after(sample, i), i == 0))
            titles = i + 1;
        else if (layout->is_marked || layout->has_phrases || !may_be_title(sample.lines[i]))
            break;
    }
    return titles;
}
