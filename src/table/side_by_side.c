/* Lists that have several entries on a line. */
#include "base/compiler.h"
#include "table/survey.h"

enum {
    FEWEST_WORDS_IN_A_ROW = 4, /* three could be a word, its clue and a remark; or a name */
    MOST_WORDS_IN_A_PHRASE = 8,
};

/* Some phrases may stand among words that are written alike, and more of them in a wide row. */
static bool are_all_words(const cx_survey *survey, bool are_alike)
{
    int filled = 0, numbers = 0, phrases = 0;
    bool has_numeric_column = false;
    for (int index = 0; index < survey->width; index++) {
        const cx_column *column = &survey->columns[index];
        bool has_several = column->counts[CX_FILLED] > 1;
        if (has_several && (cx_is_all(column, CX_WORD_CLASS) || cx_is_all(column, CX_SENTENCE)))
            return false;
        has_numeric_column |= (index < 2 || has_several) && cx_is_mostly(column, CX_NUMERIC);
        filled += column->counts[CX_FILLED];
        numbers += column->counts[CX_NUMERIC];
        phrases += column->counts[CX_PHRASE];
    }
    int most_phrases = are_alike ? filled * (survey->most_filled < CX_WIDE_ROW ? 1 : 2) / 3 : 0;
    return phrases <= most_phrases && (!has_numeric_column || numbers == filled);
}

bool cx_has_rows_of_words(const cx_table *table, const cx_survey *survey,
                          const cx_row_fields *names, cx_sample sample)
{
    const cx_column *first = &survey->columns[0], *second = first + 1;
    char separator = table->layout.separator;
    bool are_alike = cx_have_same_case(first, second) && !cx_is_mostly(second, CX_SENTENCE);
    if (!cx_is_one_of(separator, "\t;,|_") || !are_all_words(survey, are_alike))
        return false;
    bool are_lists = names->count > 1 && cx_has_title_word(names->items[0]) &&
                     cx_has_title_word(names->items[1]);
    bool are_set_in_columns = separator == '_' && are_alike && !cx_is_mostly(first, CX_CAPITALISED);
    bool needs_fewer = sample.count == 1 || cx_span_find_any(sample.lines[0], ":");
    return are_lists || are_set_in_columns ||
           survey->most_filled >= FEWEST_WORDS_IN_A_ROW - needs_fewer;
}

void cx_find_repeated_columns(cx_table_layout *layout, const cx_survey *survey,
                              const cx_row_fields *names)
{
    const cx_column *first = &survey->columns[0];
    for (int index = 2; index + 1 < survey->width && layout->entry_fields == 0; index++) {
        const cx_column *again = &survey->columns[index];
        int step = again->first_number - first->first_number;
        bool runs_on = cx_is_running(first) && cx_is_running(again) && step > 0 &&
                       step <= survey->rows && !cx_is_mostly(again + 1, CX_NUMERIC) &&
                       cx_have_same_case(first + 1, again + 1);
        bool is_named_again = index + 1 < names->count && names->items[0].size > 0 &&
                              cx_span_equal(names->items[index], names->items[0]) &&
                              cx_span_equal(names->items[index + 1], names->items[1]);
        layout->entry_fields = runs_on || is_named_again ? index : 0;
        layout->step = runs_on ? step : 0;
    }
}

/* The second number is as far above the first on every line that has one. */
int cx_step_between_entries(const cx_table_layout *layout, cx_sample sample)
{
    int step = 0, marked = 0, agreeing = 0;
    for (int i = 0; i < sample.count; i++) {
        cx_span line = sample.lines[i];
        cx_mark mark = cx_mark_of(line, layout->is_counted);
        const char *next = cx_next_marked(line, layout->is_counted, sample.count);
        int number = next ? cx_mark_of(cx_span_between(next, cx_span_end(line)), true).number : 0;
        int rise = next ? CX_MAX(number - mark.number, 1) : -1;
        step = step == 0 && next ? rise : step;
        marked += mark.is_there;
        agreeing += rise == step;
    }
    return 2 * agreeing >= marked && (agreeing > 1 || marked <= 2) ? step : 0;
}

static bool is_prose(cx_span line)
{
    static const char small_words[] =
        "a an the of to in on at and or is it my for with de la el der die";
    for (cx_span word; cx_next_token(&line, " ", &word);)
        if (cx_span_is_among(word, small_words))
            return true;
    return false;
}

void cx_find_spaced_words(cx_table *table, cx_sample sample)
{
    bool has_prose = false, has_few = false;
    for (int i = 0; i < sample.count; i++) {
        cx_span line = cx_without_prefix(table, sample.lines[i]);
        bool may_be_short = i > 0 && i + 1 == sample.count;
        int words = may_be_short ? FEWEST_WORDS_IN_A_ROW : cx_count_words(line);
        if (words < FEWEST_WORDS_IN_A_ROW - 1 || cx_first_separator(line, "\t;,|:=-("))
            return;
        has_few |= words < FEWEST_WORDS_IN_A_ROW;
        has_prose |= (sample.count > 1 || words <= MOST_WORDS_IN_A_PHRASE) && is_prose(line);
    }
    if (!has_prose && !has_few) {
        table->layout.separator = ' ';
        table->layout.entry_fields = 1;
        cx_table_doubt(table, sample.lines[0],
                       "was read as several words; if it is one phrase, put ;50 after it");
    } else if (sample.count == 1 || (!has_prose && table->layout.letter_case == CX_LOWER_CASE)) {
        cx_table_doubt(table, sample.lines[0],
                       "was read as one phrase; if it is several words, put commas between them");
    }
}

cx_span cx_take_entry(const cx_table_layout *layout, cx_span *rest)
{
    cx_span entry = *rest;
    if (layout->entry_fields == 0) {
        const char *next = cx_next_marked(entry, layout->is_counted, layout->step);
        *rest = next ? cx_span_between(next, cx_span_end(entry)) : (cx_span){0};
    }
    for (int field = 0; field < layout->entry_fields && rest->data; field++)
        cx_take_field(rest, layout->separator);
    entry = rest->data ? cx_span_between(entry.data, rest->data) : entry;
    if (!rest->data && layout->separator == ',' && cx_span_starts_with(entry, " and "))
        entry = cx_span_after(entry, strlen(" and "));
    return cx_span_strip_end(entry, " \t;,|");
}
