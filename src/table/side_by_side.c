/* Lists that have several entries on a line. */
#include "base/compiler.h"
#include "table/internal.h"

enum {
    FEWEST_WORDS_IN_A_ROW = 4, /* three could be a word, its clue and a remark; or a name */
    MOST_WORDS_IN_A_PHRASE = 8,
};

static bool have_same_case(const cx_histogram *a, const cx_histogram *b)
{
    return !((cx_in_most(a) ^ cx_in_most(b)) & CX_ANY_CASE);
}

/* Some phrases may stand among words that are written alike, and more of them in a wide row. */
static bool are_all_words(const cx_survey *survey, bool are_alike)
{
    int values = 0, numbers = 0, phrases = 0;
    bool has_numeric_column = false;
    for (int index = 0; index < survey->width; index++) {
        const cx_histogram *column = &survey->columns[index];
        if (column->values > 1 && cx_in_all(column) & (CX_WORD_CLASS | CX_SENTENCE))
            return false;
        has_numeric_column |= (index < 2 || column->values > 1) && cx_in_most(column) & CX_NUMERIC;
        values += column->values;
        numbers += column->numbers;
        phrases += cx_histogram_count(column, CX_PHRASE);
    }
    int most_phrases = are_alike ? values * (survey->most_filled < CX_WIDE_ROW ? 1 : 2) / 3 : 0;
    return phrases <= most_phrases && (!has_numeric_column || numbers == values);
}

void cx_find_rows_of_words(cx_table_layout *layout, const cx_survey *survey, cx_sample sample)
{
    const cx_histogram *first = &survey->columns[0];
    const cx_row_fields *names = &survey->names;
    bool are_alike = have_same_case(first, first + 1) && !(cx_in_most(first + 1) & CX_SENTENCE);
    bool are_lists = names->count > 1 && cx_has_title_word(names->items[0]) &&
                     cx_has_title_word(names->items[1]);
    bool are_set_in_columns =
        layout->separator == '_' && are_alike && !(cx_in_most(first) & CX_CAPITALISED);
    bool needs_fewer = sample.count == 1 || cx_span_find_any(sample.lines[0], ":");
    bool are_wide = survey->most_filled >= FEWEST_WORDS_IN_A_ROW - needs_fewer;
    layout->entry_fields = (are_lists || are_set_in_columns || are_wide) &&
                           cx_is_one_of(layout->separator, "\t;,|_") &&
                           are_all_words(survey, are_alike);
}

void cx_find_repeated_columns(cx_table_layout *layout, const cx_survey *survey)
{
    const cx_histogram *first = &survey->columns[0];
    const cx_span *names = survey->names.items;
    for (int index = 2; index + 1 < survey->width && layout->entry_fields == 0; index++) {
        const cx_histogram *again = first + index;
        int step = again->first_number - first->first_number;
        bool runs_on = cx_in_most(first) & CX_RUNNING && step > 0 && step <= survey->rows &&
                       (cx_in_most(again) & CX_RUNNING || again->values <= 2) &&
                       !(cx_in_most(again + 1) & CX_NUMERIC) &&
                       have_same_case(first + 1, again + 1);
        bool is_named_again = index + 1 < survey->names.count && names[0].size > 0 &&
                              cx_span_equal(names[index], names[0]) &&
                              cx_span_equal(names[index + 1], names[1]);
        layout->entry_fields = runs_on || is_named_again ? index : 0;
        layout->step = runs_on ? step : 0;
    }
}

/* The second number is as far above the first on every line that has one. */
void cx_find_marked_entries(cx_table_layout *layout, cx_sample sample)
{
    int step = 0, marked = 0, agreeing = 0;
    for (int i = 0; i < sample.count; i++) {
        cx_span line = sample.lines[i];
        cx_mark mark = cx_mark_of(line, layout->lines);
        const char *next = cx_next_marked(line, layout->lines, sample.count);
        int number =
            next ? cx_mark_of(cx_span_between(next, cx_span_end(line)), CX_RUNNING).number : 0;
        int rise = next ? CX_MAX(number - mark.number, 1) : -1;
        step = step == 0 && next ? rise : step;
        marked += mark.is_there;
        agreeing += rise == step;
    }
    layout->step = 2 * agreeing >= marked && (agreeing > 1 || marked <= 2) ? step : 0;
}

static bool is_prose(cx_span line)
{
    static const char small_words[] =
        "a an the of to in on at and or is it my for with de la el der die";
    return cx_has_word_among(line, " ", small_words);
}

void cx_find_spaced_words(cx_table *table, cx_sample sample)
{
    bool has_prose = false, has_few = false, may_be_phrases = false;
    int first_words = cx_count_words(cx_without_prefix(table, sample.lines[0]));
    for (int i = 0; i < sample.count; i++) {
        cx_span line = cx_without_prefix(table, sample.lines[i]);
        bool may_be_short = i > 0 && i + 1 == sample.count;
        int words = may_be_short ? FEWEST_WORDS_IN_A_ROW : cx_count_words(line);
        if (words < FEWEST_WORDS_IN_A_ROW - 1 || cx_first_separator(line, "\t;,|:=-("))
            return;
        /* Short lines are names if they have capitals, and sayings if their lengths differ. */
        bool is_uneven = !may_be_short && words <= MOST_WORDS_IN_A_PHRASE && words != first_words;
        bool is_name = words == FEWEST_WORDS_IN_A_ROW && cx_features_of(line) & CX_CAPITALISED;
        may_be_phrases |= is_uneven || (is_name && !may_be_short);
        has_few |= words < FEWEST_WORDS_IN_A_ROW;
        has_prose |= (sample.count > 1 || words <= MOST_WORDS_IN_A_PHRASE) && is_prose(line);
    }
    if (!has_prose && !has_few && !may_be_phrases) {
        table->layout.separator = ' ';
        table->layout.entry_fields = 1;
        cx_raise_doubt(&table->of_layout, sample.lines[0],
                       "was read as several words; if it is one phrase, put ;50 after it");
    } else if (sample.count == 1 ||
               (!has_prose && (!has_few || table->layout.usual & CX_LOWER_CASE))) {
        cx_raise_doubt(&table->of_layout, sample.lines[0],
                       "was read as one phrase; if it is several words, put commas between them");
    }
}

cx_span cx_take_entry(const cx_table_layout *layout, cx_span *rest)
{
    cx_span entry = *rest;
    if (layout->entry_fields == 0) {
        const char *next = cx_next_marked(entry, layout->lines, layout->step);
        *rest = next ? cx_span_between(next, cx_span_end(entry)) : (cx_span){0};
    }
    for (int field = 0; field < layout->entry_fields && rest->data; field++)
        cx_take_field(rest, layout->separator);
    entry = rest->data ? cx_span_between(entry.data, rest->data) : entry;
    if (!rest->data && layout->separator == ',' && cx_span_starts_with(entry, " and "))
        entry = cx_span_after(entry, strlen(" and "));
    return cx_span_strip_end(entry, " \t;,|");
}
