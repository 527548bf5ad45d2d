/* What values are like, one by one and column by column. */
#include "base/bits.h"
#include "base/unicode.h"
#include "table/internal.h"

enum {
    HIGHEST_SCORE = 100,
    LONGEST_VALUE = 256, /* no more bytes than these are looked at */
};

unsigned cx_features_of(cx_span text)
{
    text = cx_text_clip(text, LONGEST_VALUE);
    const char *remark = cx_find_text(text, " (");
    int words = cx_count_words(remark ? cx_span_between(text.data, remark) : text);
    unsigned length = (words > 1 ? CX_PHRASE : 0) | (words > 2 ? CX_SENTENCE : 0), capitals = 0;
    for (int ideographs = 0; text.size > 0;) {
        cx_char c = cx_next_char(&text);
        /* Chinese has no spaces, and hardly a word of over four characters. */
        if (c >= U'一' && c <= U'鿿' && ++ideographs > 4)
            length = CX_PHRASE | CX_SENTENCE;
        if (cx_char_upper(c) != c)
            return length | (capitals ? CX_CAPITALISED : CX_LOWER_CASE);
        capitals = capitals || cx_char_is_letter(c) ? CX_CAPITALS : 0;
    }
    return length | capitals;
}

void cx_histogram_add(cx_histogram *histogram, unsigned features)
{
    histogram->values++;
    for (; features; features &= features - 1)
        histogram->counts[cx_bits_first(features)]++;
}

int cx_histogram_count(const cx_histogram *histogram, unsigned feature)
{
    return histogram->counts[cx_bits_first(feature)];
}

/* A number runs on if it is the next, or rises as the last did, or starts again. */
void cx_histogram_number(cx_histogram *histogram, int number, unsigned features)
{
    bool is_first = histogram->numbers++ == 0;
    int rise = is_first ? 0 : number - histogram->last_number;
    if (rise == 1 || (rise > 0 && rise == histogram->last_rise) ||
        (number == 1 && histogram->last_number != 1) || (number == 0 && is_first))
        features |= CX_RUNNING;
    if (histogram->numbers == 2 && rise == 1)
        histogram->counts[cx_bits_first(CX_RUNNING)] = 1; /* so the first started a count */
    histogram->first_number = is_first ? number : histogram->first_number;
    histogram->last_number = number;
    histogram->last_rise = rise;
    if (number >= 0 && number <= HIGHEST_SCORE) {
        features |= histogram->scores_seen[number / 64] & cx_bit(number % 64) ? CX_REPEATED : 0;
        histogram->scores_seen[number / 64] |= cx_bit(number % 64);
    } else {
        features |= CX_TOO_HIGH;
    }
    cx_histogram_add(histogram, features | CX_NUMERIC);
}

unsigned cx_in_more_than(const cx_histogram *histogram, int count)
{
    unsigned features = 0;
    for (int index = 0; index < CX_FEATURES; index++)
        features |= histogram->counts[index] > count ? 1U << index : 0;
    return features;
}

unsigned cx_in_most(const cx_histogram *histogram)
{
    return cx_in_more_than(histogram, histogram->values / 2);
}

unsigned cx_in_all(const cx_histogram *histogram)
{
    return cx_in_more_than(histogram, histogram->values - (histogram->values > 0));
}

void cx_split_fields(cx_span line, char separator, cx_row_fields *row)
{
    row->count = row->filled = 0;
    while (row->count < CX_MAX_COLUMNS && cx_next_field(&line, separator, &row->items[row->count]))
        row->filled += row->items[row->count++].size > 0;
}

/* In any script. A bullet or a tick is none. */
static int count_letters(cx_span text)
{
    int count = 0;
    for (text = cx_text_clip(text, LONGEST_VALUE); text.size > 0;)
        count += cx_char_is_letter(cx_next_char(&text));
    return count;
}

static void count_field(cx_histogram *column, const cx_row_fields *row, int index,
                        unsigned features)
{
    cx_span value = row->items[index];
    features |= index > 0 && value.data[-1] == ' ' ? CX_SPACED : 0;
    int number;
    if (cx_field_number(value, &number)) {
        /* Only all of a column can be lengths, so the search ends with the first that is none. */
        bool may_be_length = cx_histogram_count(column, CX_LENGTH) == column->values && number > 0;
        for (int other = 0; may_be_length && other < row->count; other++)
            features |= count_letters(row->items[other]) == number ? CX_LENGTH : 0;
        cx_histogram_number(column, number, features);
        return;
    }
    /* The search for these is slow, so it is given up once they are clearly in the minority. */
    if (index > 0 && column->values < 2 * cx_histogram_count(column, CX_WORD_CLASS) + 3)
        features |= cx_is_word_class(value) ? CX_WORD_CLASS : 0;
    if (cx_is_one_of(value.data[0], "adAD") && cx_span_is_among(value, "a d across down"))
        features |= CX_DIRECTION_NAME;
    if (!cx_is_ascii_letter(value.data[0]) && !cx_is_digit(value.data[0]))
        features |= count_letters(value) == 0 ? CX_WORDLESS : 0;
    features |= cx_looks_like_slot(value) ? CX_SLOT_NAME : 0;
    cx_histogram_add(column, features | cx_features_of(value));
}

void cx_survey_columns(const cx_table *table, cx_sample sample, cx_survey *survey)
{
    const cx_answer_key *key = table->key;
    survey->rows = survey->width = survey->most_filled = 0;
    memset(survey->columns, 0, sizeof survey->columns);
    for (const cx_span *line = sample.lines; line < sample.lines + sample.count; line++) {
        cx_row_fields row;
        cx_split_fields(table->layout.header.data ? *line : cx_without_prefix(table, *line),
                        table->layout.separator, &row);
        cx_span slot = {line->data, 0};
        for (int index = 0; key && sample.count > 1 && index < row.count; index++)
            slot = slot.size == 0 && cx_looks_like_slot(row.items[index]) ? row.items[index] : slot;
        survey->rows += row.filled > 1;
        survey->most_filled = CX_MAX(survey->most_filled, row.filled);
        for (int index = 0; index < row.count && row.filled > 1; index++) {
            if (row.items[index].size == 0)
                continue;
            bool is_answer = key && key->has(key->owner, slot, row.items[index]);
            count_field(&survey->columns[index], &row, index, is_answer ? CX_ANSWER : 0);
            survey->width = CX_MAX(survey->width, index + 1);
        }
    }
}
