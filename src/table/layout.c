/* Settling how a table is written, from all of its lines or from a sample of them. */
#include "base/compiler.h"
#include "base/lines.h"
#include "table/internal.h"

enum {
    LARGEST_SHORT_LIST = 32768, /* bytes */
    LARGEST_WHOLE_SAMPLE = 262144,
    MOST_LINES = 1000,      /* that are all looked at */
    MOST_CLEAN_LINES = 128, /* likewise, where a sample shows nothing but the usual notation */

    /* A sample has the first lines, and runs of lines from there to the end. */
    TOP_LINES = CX_MOST_TITLE_LINES,
    RUNS = 6,
    RUN_LINES = 3,
};

/* Adds lines that may hold entries until there are `most`, and returns how many there are. */
static int take_lines(const cx_table *table, cx_span *rest, cx_span *lines, int count, int most)
{
    for (cx_span line; count < most && cx_next_line(rest, &line);) {
        cx_span second = cx_span_after(line, CX_MIN(line.size, 2));
        bool names_numbers =
            line.size > 2 && line.data[0] == '#' && cx_is_one_of(line.data[1], "\t;,") &&
            cx_role_named(cx_take_field(&second, line.data[1]).text, true) != CX_FIELD_ROLES;
        if (!names_numbers && cx_is_aside(table, line))
            continue;
        if (memchr(line.data, '"', line.size))
            cx_join_quoted_lines(&line, rest, cx_first_separator(line, "\t;,"));
        lines[count++] = line;
    }
    return count;
}

/* A word by itself, or with a score after it. */
static bool is_clean(cx_span line)
{
    const char *end = cx_span_find_any(line, "\t;,|:(");
    return cx_is_ascii_letter(line.data[0]) &&
           (!end || (end + 1 < cx_span_end(line) && cx_is_digit(end[1])));
}

static cx_sample take_sample(const cx_table *table, cx_span lines[MOST_LINES])
{
    cx_span rest = table->text, line;
    int total = rest.size > LARGEST_WHOLE_SAMPLE ? MOST_LINES + 1 : 0, count = 0, clean = 0;
    while (total <= MOST_LINES && cx_next_line(&rest, &line))
        total++;
    rest = table->text;
    for (int run = 0; run <= RUNS && total > MOST_CLEAN_LINES; run++) {
        rest = cx_span_after(rest, run == 0 ? 0 : rest.size / (size_t)(RUNS + 2 - run));
        if (run > 0)
            cx_next_line(&rest, &line); /* the end of one */
        count = take_lines(table, &rest, lines, count, TOP_LINES + run * RUN_LINES);
    }
    while (clean < count && is_clean(lines[clean]))
        clean++;
    rest = table->text;
    if (count < TOP_LINES + RUNS * RUN_LINES || (total <= MOST_LINES && clean < count))
        count = take_lines(table, &rest, lines, 0, MOST_LINES);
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
        flagged += slash && cx_features_of(cx_span_between(line->data, slash)) & CX_LOWER_CASE &&
                   cx_features_of(cx_span_between(slash, cx_span_end(*line))) & CX_CAPITALS;
    }
    bool is_its_size = has_size && numbers < words && size + 1 == count_lines(table->text);
    bool has_flags =
        has_size ? flagged > 0 || 4 * slashes > words : flagged >= 2 && 2 * flagged >= words;
    if (!is_its_size && !has_flags)
        return false;
    table->layout.has_affixes = true;
    table->layout.header = has_size ? top : (cx_span){0};
    if (slashes == 0 && table->layout.is_short)
        cx_raise_doubt(&table->of_layout, top,
                       "was read as the number of words; if it is one, move it down");
    return true;
}

/* Whether most lines have marks, whether those count up, and whether most have remarks. */
static unsigned usual_in_lines(cx_sample sample)
{
    cx_histogram lines = {0};
    bool has_several = false;
    int highest = 0;
    for (const cx_span *line = sample.lines; line < sample.lines + sample.count; line++) {
        cx_mark mark = cx_mark_of(*line, CX_RUNNING);
        unsigned features = (mark.is_there && cx_mark_of(*line, 0).is_there ? CX_MARKED : 0) |
                            (cx_span_find_any(*line, "([") ? CX_ANNOTATED : 0);
        bool goes_on = mark.number >= 0 && cx_next_marked(*line, CX_RUNNING, 1);
        has_several |= goes_on && mark.number == 1;
        highest = CX_MAX(highest, mark.number);
        if (mark.number >= 0)
            cx_histogram_number(&lines, mark.number, features | (goes_on ? CX_RUNNING : 0));
        else
            cx_histogram_add(&lines, features);
    }
    int running = cx_histogram_count(&lines, CX_RUNNING);
    bool stays_low = highest < 3 && sample.count > 2; /* "1 Kings", "2 Kings" */
    bool do_run = running >= 2 && 3 * running >= 2 * lines.numbers &&
                  2 * lines.numbers >= sample.count && (has_several || !stays_low);
    unsigned usual =
        cx_in_most(&lines) & (sample.count > 1 ? CX_MARKED | CX_ANNOTATED : CX_ANNOTATED);
    return do_run || (has_several && lines.numbers == 1) ? usual | CX_MARKED | CX_RUNNING : usual;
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
                            cx_features_of(line) & CX_CAPITALISED;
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

/* Finds the header and the columns' roles, and returns how many lines come before the entries. */
static int settle_columns(cx_table *table, cx_sample sample)
{
    cx_table_layout *layout = &table->layout;
    cx_survey survey;
    int above = cx_find_header(table, sample, &survey), first = CX_MIN(above, sample.count - 1);
    cx_sample rows = cx_sample_after(sample, above);
    if (!layout->header.data && survey.rows > 0 && !table->key)
        cx_find_rows_of_words(layout, &survey, rows);
    if (layout->entry_fields > 0) {
        table->of_layout.reading = NULL;
        return above;
    }
    if (!layout->header.data && 2 * survey.rows < CX_MAX(rows.count, 1))
        return above;
    cx_find_repeated_columns(layout, &survey);
    layout->columns = layout->entry_fields > 0 ? layout->entry_fields
                      : layout->header.data    ? survey.names.count
                                               : CX_MAX(survey.width, survey.names.count);
    while (first + 1 < sample.count &&
           !cx_first_separator(sample.lines[first], (char[]){layout->separator, '\0'}))
        first++;
    cx_choose_roles(table, &survey, sample.lines[first]);
    return above;
}

cx_table cx_table_of(cx_span text, const cx_answer_key *key)
{
    cx_table table = {key,
                      {';', .body = text.data, .is_short = text.size <= LARGEST_SHORT_LIST},
                      .text = text,
                      .rest = text};
    cx_table_layout *layout = &table.layout;
    cx_span lines[MOST_LINES];
    cx_sample sample = take_sample(&table, lines);
    if (sample.count == 0 || (!key && find_affixes(&table, sample)))
        return table;
    layout->lines = usual_in_lines(sample);
    if (layout->lines & CX_MARKED || sample.count == 1)
        cx_find_marked_entries(layout, sample);
    layout->separator = commonest_separator(&table, sample);

    int above = layout->step > 0 ? 0 : settle_columns(&table, sample);
    if (!key && above < sample.count) {
        int titles = cx_count_titles(&table, cx_sample_after(sample, above));
        above = above > 0 ? above : titles;
    }
    if (layout->header.data)
        layout->body = layout->header.data;
    else if (!key || layout->columns > 0)
        layout->body = lines[above].data;
    if (!key && layout->separator == ';' && layout->columns == 0 && layout->entry_fields == 0 &&
        layout->step == 0)
        cx_find_spaced_words(&table, cx_sample_after(sample, above));
    return table;
}
