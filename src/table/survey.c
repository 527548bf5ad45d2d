#include "table/survey.h"

#include "base/bits.h"
#include "base/unicode.h"

enum {
    HIGHEST_SCORE = 100,
    LONGEST_VALUE = 256, /* no more bytes than these are looked at */
};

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

static void tally_number(cx_column *column, int number, const cx_row_fields *row)
{
    int *counts = column->counts, rise = number - column->last_number;
    if (counts[CX_NUMERIC]++ == 0)
        column->first_number = number;
    else
        counts[CX_RUNNING] += rise == 1 || (rise > 0 && rise == column->last_rise);
    column->last_rise = counts[CX_NUMERIC] > 1 ? rise : 0;
    column->last_number = number;
    if (number < 0 || number > HIGHEST_SCORE) {
        counts[CX_TOO_HIGH]++;
        return;
    }
    counts[CX_REPEATED] += (column->scores_seen[number / 64] & cx_bit(number % 64)) != 0;
    column->scores_seen[number / 64] |= cx_bit(number % 64);
    bool is_length = false;
    for (const cx_span *other = row->items; other < row->items + row->count; other++)
        is_length |= number > 0 && (size_t)number <= other->size && count_letters(*other) == number;
    counts[CX_LENGTH] += is_length;
}

static void tally(cx_column *column, cx_span value, const cx_row_fields *row)
{
    int *counts = column->counts, number;
    counts[CX_FILLED]++;
    counts[CX_SPACED] += value.data > row->items[0].data && value.data[-1] == ' ';
    if (cx_field_number(value, &number)) {
        tally_number(column, number, row);
        return;
    }
    const char *remark = cx_find_text(value, " (");
    int words = cx_count_words(remark ? cx_span_between(value.data, remark) : value);
    counts[cx_letter_case_of(value)]++;
    counts[CX_PHRASE] += words > 1;
    counts[CX_SENTENCE] += words > 2;
    counts[CX_SLOT_NAME] += cx_looks_like_slot(value);
    counts[CX_WORDLESS] += !cx_is_ascii_letter(value.data[0]) && !cx_is_digit(value.data[0]) &&
                           count_letters(value) == 0;
    /* The search of that list is slow, so it is given up once they are clearly in the minority. */
    if (value.data > row->items[0].data && counts[CX_FILLED] <= 2 * counts[CX_WORD_CLASS] + 3)
        counts[CX_WORD_CLASS] += cx_is_word_class(value);
    counts[CX_DIRECTION_NAME] +=
        cx_is_one_of(value.data[0], "adAD") && cx_span_is_among(value, "a d across down");
}

void cx_survey_columns(const cx_table *table, cx_sample sample, cx_survey *survey)
{
    const cx_table_layout *layout = &table->layout;
    const cx_answer_key *key = table->key;
    memset(survey, 0, sizeof *survey);
    for (const cx_span *line = sample.lines; line < sample.lines + sample.count; line++) {
        cx_row_fields row;
        cx_split_fields(layout->header.data ? *line : cx_without_prefix(table, *line),
                        layout->separator, &row);
        cx_span slot = {line->data, 0};
        for (int index = 0; key && sample.count > 1 && index < row.count; index++)
            slot = slot.size == 0 && cx_looks_like_slot(row.items[index]) ? row.items[index] : slot;
        survey->rows += row.filled > 1;
        survey->most_filled = CX_MAX(survey->most_filled, row.filled);
        for (int index = 0; index < row.count && row.filled > 1; index++) {
            if (row.items[index].size == 0)
                continue;
            tally(&survey->columns[index], row.items[index], &row);
            survey->columns[index].counts[CX_ANSWER] +=
                key && key->has(key->owner, slot, row.items[index]);
            survey->width = CX_MAX(survey->width, index + 1);
        }
    }
}

/* Two numbers show no step unless it is 1, so they count if they start at 0 or 1. */
bool cx_is_running(const cx_column *column)
{
    int steps = column->counts[CX_NUMERIC] - 1, running = column->counts[CX_RUNNING];
    return cx_is_mostly(column, CX_NUMERIC) &&
           (steps < 2 ? column->first_number <= 1 || running > 0 : 2 * running >= steps);
}

bool cx_have_same_case(const cx_column *a, const cx_column *b)
{
    for (int each = CX_LOWER_CASE; each <= CX_CAPITALS; each++)
        if (cx_is_mostly(a, each) != cx_is_mostly(b, each))
            return false;
    return true;
}
