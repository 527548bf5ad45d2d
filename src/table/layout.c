/* Settling how a table is written, from its first lines. */
#include "base/compiler.h"
#include "base/lines.h"
#include "table/internal.h"

/* People type short lists, so much of one is looked at. A long one is the same all the way down. */
enum {
    SHORT_LIST_SIZE = 32768,
    SHORT_LIST_LINES = 128,
    LONG_LIST_LINES = 24,
    FEWEST_TO_STAND_OUT = 6, /* entries, for the only phrase among them to do so */
};

static cx_sample take_sample(cx_table *table, cx_span lines[SHORT_LIST_LINES])
{
    cx_span rest = table->text;
    table->layout.is_short = rest.size <= SHORT_LIST_SIZE;
    int count = 0, most = table->layout.is_short ? SHORT_LIST_LINES : LONG_LIST_LINES;
    for (cx_span line; count < most && cx_next_line(&rest, &line);) {
        bool names_numbers = count < CX_MOST_TITLE_LINES && line.size > 1 && line.data[0] == '#' &&
                             cx_is_one_of(line.data[1], "\t;,") && cx_is_known_header(line);
        if (!names_numbers && cx_is_aside(table, line))
            continue;
        if (memchr(line.data, '"', line.size))
            cx_join_quoted_lines(&line, &rest, cx_first_separator(line, "\t;,"));
        lines[count++] = line;
    }
    return (cx_sample){lines, count};
}

static uint64_t count_lines(cx_span text)
{
    uint64_t count = 0;
    for (cx_span line; cx_next_line(&text, &line);)
        count += line.size > 0 && !cx_is_space(line.data[0]);
    return count;
}

/* A Hunspell dictionary starts with its size, and flags follow a slash: "cat/SM". */
static bool find_affixes(cx_table *table, cx_sample sample)
{
    uint64_t size;
    cx_span top = sample.lines[0];
    bool has_size = cx_span_to_number(cx_span_trim(top), &size) && top.data[0] != '0' && size > 1;
    int words = 0, numbers = 0, slashes = 0, flagged = 0;
    for (const cx_span *line = sample.lines + has_size; line < sample.lines + sample.count;
         line++) {
        const char *slash = memchr(line->data, '/', line->size);
        words += !cx_is_space(line->data[0]);
        numbers += cx_is_digit(line->data[0]);
        slashes += slash != NULL;
        flagged += slash &&
                   cx_letter_case_of(cx_span_between(line->data, slash)) == CX_LOWER_CASE &&
                   cx_letter_case_of(cx_span_between(slash, cx_span_end(*line))) == CX_CAPITALS;
    }
    bool is_its_size = has_size && numbers < words && size + 1 == count_lines(table->text);
    bool has_flags =
        has_size ? flagged > 0 || 4 * slashes > words : flagged >= 2 && 2 * flagged >= words;
    if (!is_its_size && !has_flags)
        return false;
    table->layout =
        (cx_table_layout){';', .header = has_size ? top : (cx_span){0}, .body = top.data,
                          .has_affixes = true, .is_short = table->layout.is_short};
    if (slashes == 0 && table->layout.is_short)
        cx_table_doubt(table, top, "was read as the number of words; if it is one, move it down");
    return true;
}

/* Numbers run if each is the next, or starts again, or rises as the last did. */
static void find_marks(cx_table_layout *layout, cx_sample sample)
{
    int marked = 0, numbered = 0, running = 0, last = -1, last_rise = 0;
    for (int i = 0; i < sample.count; i++) {
        cx_mark mark = cx_mark_of(sample.lines[i], true);
        marked += mark.is_there && cx_mark_of(sample.lines[i], false).is_there;
        if (mark.number < 0)
            continue;
        int rise = last < 0 ? 0 : mark.number - last;
        numbered++;
        running += (mark.number == 1 && last != 1) || rise == 1 ||
                   (rise > 0 && rise == last_rise) ||
                   (rise > 0 && cx_next_marked(sample.lines[i], true, 1));
        last = mark.number;
        last_rise = rise;
    }
    bool is_one_line =
        numbered == 1 && last == 1 && cx_next_marked(sample.lines[sample.count - 1], true, 1);
    bool do_run = running >= 2 && 3 * running >= 2 * numbered;
    layout->is_counted = is_one_line || (do_run && 2 * numbered >= sample.count);
    layout->is_marked = layout->is_counted || (marked >= 2 && 2 * marked > sample.count);
}

/* Each line votes for its first. Those that a word may hold need most of the votes. */
static char commonest_separator(const cx_table *table, cx_sample sample)
{
    int votes[128] = {0}, voters = 0;
    for (int i = 0; i < sample.count; i++) {
        cx_span line = sample.lines[i];
        line = cx_without_prefix(table,
                                 table->layout.step ? cx_take_entry(&table->layout, &line) : line);
        bool may_have_link = cx_span_find_any(line, " |:=");
        char link = may_have_link ? cx_first_separator(line, "\t;,|:=-_") : 0;
        link = link || !may_have_link ? link : cx_first_separator(line, "#");
        votes[(int)cx_first_separator(line, "\t;,")]++;
        votes[(int)link] += !cx_is_one_of(link, "\t;,");
        bool may_be_title = may_have_link && !link && i < CX_MOST_TITLE_LINES &&
                            cx_letter_case_of(line) == CX_CAPITALISED;
        voters += !may_be_title;
    }
    for (const char *link = "|_:=-#"; *link; link++) {
        int fewest = cx_is_one_of(*link, "|_") ? CX_MIN(2, sample.count) : 2;
        if (votes[(int)*link] >= fewest &&
            2 * votes[(int)*link] > (*link == '#' ? sample.count : voters))
            return *link;
    }
    char best = votes['\t'] > 0 && votes['\t'] >= votes[';'] ? '\t' : ';';
    return votes[','] > votes[(int)best] ? ',' : best;
}

static bool have_remarks(cx_sample sample)
{
    int count = 0;
    for (int i = 0; i < sample.count; i++)
        count += cx_span_find_any(sample.lines[i], "([") != NULL;
    return 2 * count > sample.count;
}

/* Names what is kept though it may be a title, and what may be more words though it is a clue. */
static void doubt_first_entry(cx_table *table, cx_sample sample)
{
    const cx_table_layout *layout = &table->layout;
    cx_table_row row = cx_split_entry(table, sample.lines[0]);
    cx_span first = row.fields[CX_ROLE_WORD].text;
    bool may_be_title = layout->is_short && !layout->is_marked &&
                        cx_letter_case_of(first) > CX_LOWER_CASE &&
                        row.fields[CX_ROLE_SCORE].text.size == 0;
    bool by_case = may_be_title && sample.count > 2;
    bool by_length =
        may_be_title && sample.count >= FEWEST_TO_STAND_OUT && cx_count_words(first) > 1;
    for (int i = 1; i < sample.count && (by_case || by_length); i++) {
        cx_span word = cx_split_entry(table, sample.lines[i]).fields[CX_ROLE_WORD].text;
        cx_letter_case letter_case = cx_letter_case_of(word);
        by_case &= letter_case != cx_letter_case_of(first) && letter_case != CX_NO_CASE;
        by_length &= cx_count_words(word) == 1;
    }
    if (by_case || by_length || (may_be_title && !layout->has_phrases && cx_has_title_word(first)))
        cx_table_doubt(table, row.text, CX_KEPT_TITLE);
    if (cx_is_row_of_words(row.fields[CX_ROLE_CLUE].text, 3))
        cx_table_doubt(table, row.text,
                       "was read as a word and its clue; if they are all words, put each on a line "
                       "of its own");
}

cx_table cx_table_of(cx_span text, const cx_answer_key *key)
{
    cx_table table = {key, {';', .body = text.data}, .text = text, .rest = text};
    cx_table_layout *layout = &table.layout;
    cx_span lines[SHORT_LIST_LINES];
    cx_sample sample = take_sample(&table, lines);
    if (sample.count == 0 || (!key && find_affixes(&table, sample)))
        return table;
    find_marks(layout, sample);
    layout->step =
        layout->is_marked || sample.count == 1 ? cx_step_between_entries(layout, sample) : 0;
    layout->separator = commonest_separator(&table, sample);
    layout->has_remarks = have_remarks(sample);

    int above = layout->step > 0 ? 0 : cx_settle_columns(&table, sample);
    if (layout->header.data)
        layout->body = layout->header.data;
    else if (layout->columns > 0 && above < sample.count)
        layout->body = lines[above].data;
    if (key || above == sample.count)
        return table;
    int titles = cx_count_titles(&table, cx_sample_after(sample, above));
    sample = cx_sample_after(sample, above > 0 ? above : titles);
    if (layout->header.data)
        return table;
    layout->body = sample.lines[0].data;
    if (layout->separator == ';' && layout->columns == 0 && layout->entry_fields == 0 &&
        layout->step == 0)
        cx_find_spaced_words(&table, sample);
    if (layout->entry_fields == 0 && layout->step == 0)
        doubt_first_entry(&table, sample);
    return table;
}
