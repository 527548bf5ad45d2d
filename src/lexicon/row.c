/* Taking one line of a word list apart. */
#include "base/lines.h"
#include "lexicon/dialect.h"

#define LARGEST_NUMBER 100000

/* How far a quoted clue may run on, in bytes. */
#define LONGEST_QUOTE 2000

static size_t leading_digits(cx_span text)
{
    size_t count = 0;
    while (count < text.size && cx_is_digit(text.data[count]))
        count++;
    return count;
}

/* Takes a trailing "e+01" off the field, and returns how far it moves the point. */
static size_t take_exponent(cx_span *field)
{
    const size_t size = strlen("e+01");
    if (field->size <= size)
        return 0;
    cx_span ending = cx_span_after(*field, field->size - size);
    if (!cx_span_starts_with(ending, "e+0") || !cx_is_digit(ending.data[size - 1]))
        return 0;
    field->size -= size;
    return (size_t)(ending.data[size - 1] - '0');
}

static int digit_at(cx_span digits, size_t index)
{
    return index < digits.size ? digits.data[index] - '0' : 0;
}

bool cx_row_number(cx_span field, int *number)
{
    bool negative = field.size > 0 && field.data[0] == '-';
    if (negative || (field.size > 0 && field.data[0] == '+'))
        field = cx_span_after(field, 1);
    size_t exponent = take_exponent(&field);
    cx_span whole = {field.data, leading_digits(field)};
    cx_span fraction = cx_span_after(field, CX_MIN(whole.size + 1, field.size));
    if (whole.size == 0 || leading_digits(fraction) < fraction.size ||
        (whole.size < field.size && !cx_is_one_of(field.data[whole.size], ".,")))
        return false;
    int value = 0;
    for (size_t i = 0; i < whole.size + exponent; i++) {
        int digit = i < whole.size ? digit_at(whole, i) : digit_at(fraction, i - whole.size);
        value = CX_MIN(value * 10 + digit, LARGEST_NUMBER);
    }
    value += digit_at(fraction, exponent) >= 5;
    *number = negative ? -value : value;
    return true;
}

/* "3 letters" and "10-letter words" head the groups of a fill-in's list. */
static bool is_length_heading(cx_span line)
{
    size_t digits = leading_digits(line);
    if (digits == 0 || digits == line.size || !cx_is_one_of(line.data[digits], " -"))
        return false;
    cx_span noun = cx_span_after(line, digits + 1);
    return cx_span_is_among(noun, "letters digits") || cx_span_is(noun, "letter words") ||
           cx_span_is(noun, "digit numbers");
}

bool cx_row_is_aside(cx_span line)
{
    if (cx_span_only(line, " \t;,\"-=_*") || line.data[0] == '#' ||
        cx_span_starts_with(line, "\"#") || cx_span_starts_with(line, "```"))
        return true;
    /* "NOTE: a memo" is a word and its clue, so a label in capitals is left alone. */
    if (line.size > 1 && line.data[1] >= 'a' && cx_line_is_label(line))
        return true;
    bool is_heading = line.data[line.size - 1] == ':' && !cx_span_find_any(line, "\t;,");
    return is_heading || is_length_heading(line) || cx_span_starts_with(line, "sep=");
}

/* The quote that closes the field which `text` starts with, or NULL if it is not a quoted field. */
static const char *closing_quote(cx_span text, char separator)
{
    if (text.size == 0 || text.data[0] != '"')
        return NULL;
    const char *end = cx_span_end(text);
    for (const char *at = text.data + 1; at < end; at++) {
        if (*at != '"')
            continue;
        if (at + 1 == end || at[1] != '"') {
            const char *after = at + 1;
            while (after < end && *after == ' ')
                after++;
            return after == end || *after == separator || *after == '\n' ? at : NULL;
        }
        at++;
    }
    return NULL;
}

size_t cx_row_join_quoted(cx_span *line, cx_span *rest, char separator)
{
    const char *line_end = cx_span_end(*line),
               *end = rest->size > 0 ? cx_span_end(*rest) : line_end;
    const char *reach = line_end + CX_MIN(end - line_end, LONGEST_QUOTE);
    size_t joined = 0;
    for (const char *at = line->data; (at = memchr(at, '"', (size_t)(line_end - at))); at++) {
        if (at > line->data && at[-1] != separator)
            continue;
        const char *closing = closing_quote(cx_span_between(at, reach), separator);
        if (!closing)
            break;
        for (cx_span more; closing > cx_span_end(*line) && cx_next_line(rest, &more); joined++)
            *line = cx_span_between(line->data, cx_span_end(more));
        if (closing > line_end)
            break;
        at = closing;
    }
    return joined;
}

static cx_span without_comment(cx_span field)
{
    for (size_t i = 1; i < field.size; i++) {
        if (field.data[i] == '#' && cx_is_space(field.data[i - 1]))
            return cx_span_trim((cx_span){field.data, i});
    }
    return field;
}

/*
 * Clues often hold separators and quotation marks that nobody escaped. So one that is not a
 * well-formed quoted field is taken as typed, and runs to the end of the line if it is the last.
 */
static void take_clue(cx_span *rest, char separator, bool is_last, cx_list_row *row)
{
    cx_span text = *rest;
    cx_span_skip(&text, " ");
    const char *end = cx_span_end(text), *quote = closing_quote(text, separator);
    const char *from = quote ? quote : text.data;
    const char *next = memchr(from, separator, (size_t)(end - from));
    *rest = next ? cx_span_between(next + 1, end) : (cx_span){NULL, 0};

    const char padding[] = {separator, ' ', '"', '\0'};
    if (next && is_last && !cx_span_only(*rest, padding)) {
        quote = next = NULL;
        while (end[-1] == separator)
            end--;
    }
    row->clue_was_quoted = quote != NULL;
    row->clue = cx_span_trim(quote ? cx_span_between(text.data + 1, quote)
                                   : cx_span_between(text.data, next ? next : end));
}

static void split_named(const cx_dialect *dialect, cx_span line, cx_list_row *row)
{
    for (int column = 0; line.data; column++) {
        cx_span field;
        if (column == dialect->clue_column)
            take_clue(&line, dialect->separator, column + 1 == dialect->columns, row);
        else if (!cx_next_field(&line, dialect->separator, &field))
            break;
        else if (column == dialect->word_column)
            row->word = field;
        else if (column == dialect->score_column)
            row->score = without_comment(field);
    }
}

void cx_row_split_tail(cx_span tail, char separator, cx_list_row *row)
{
    cx_span after_score = tail, score;
    int number;
    if (!tail.data || !cx_next_field(&after_score, separator, &score))
        return;
    cx_span bare = score.size > 0 && score.data[0] == '#' ? score : without_comment(score);
    if (bare.size == 0 || cx_row_number(bare, &number)) {
        row->score = bare;
        tail = bare.size == score.size ? after_score : (cx_span){NULL, 0};
    }
    if (tail.data)
        take_clue(&tail, separator, true, row);
}

static bool has_score_after(cx_span line, char separator)
{
    cx_span word, score;
    int number;
    return cx_next_field(&line, separator, &word) && cx_next_field(&line, separator, &score) &&
           cx_row_number(score, &number);
}

/* Lists get pasted together, so a line may differ from its file. A comma may be part of a word. */
static char separator_of_line(const cx_dialect *dialect, cx_span line)
{
    const char strong[] = {'\t', ';', dialect->separator, '\0'};
    const char *first = line.data[0] == '"' ? NULL : cx_span_find_any(line, strong);
    if (first && *first == ',' && !has_score_after(line, ',') && has_score_after(line, ';'))
        return ';';
    if (first)
        return *first;
    return memchr(line.data, dialect->separator, line.size) ? dialect->separator : ',';
}

static bool split_at_link(const char *link, cx_span line, cx_list_row *row)
{
    size_t size = strlen(link);
    bool before_score = strcmp(link, " ") == 0;
    const char *at = before_score ? memrchr(line.data, ' ', line.size) : cx_find_text(line, link);
    if (!at)
        return false;
    cx_span tail = cx_span_between(at + size, cx_span_end(line));
    int number;
    if (before_score && !cx_row_number(tail, &number))
        return false;
    row->word = cx_span_trim(cx_span_between(line.data, at));
    cx_row_split_tail(tail, link[0] == '|' ? '|' : ';', row);
    return true;
}

/*
 * A few lines may have a clue though most have none. "Mission: Impossible" is a title, so after a
 * colon it takes a last word in lower case.
 */
static bool split_at_stray_link(cx_span line, cx_list_row *row)
{
    static const char links[][6] = {" - ", " – ", " — ", ": "};
    const char *last_space = memrchr(line.data, ' ', line.size);
    if (!last_space || cx_span_find_any(line, "\t;"))
        return false;
    bool ends_low = last_space[1] >= 'a' && last_space[1] <= 'z';
    const char *comma = cx_span_find_any(line, ",\"");
    size_t head = comma ? (size_t)(comma - line.data) : line.size;
    for (size_t i = 0; i < CX_COUNT_OF(links); i++) {
        if (cx_find_text((cx_span){line.data, head}, links[i]) && (ends_low || links[i][0] == ' '))
            return !has_score_after(line, ',') && split_at_link(links[i], line, row);
    }
    return false;
}

cx_list_row cx_row_split(const cx_dialect *dialect, cx_span line)
{
    cx_span none = {line.data, 0};
    cx_list_row row = {none, none, none, false};
    if (dialect->columns > 0) {
        split_named(dialect, line, &row);
        return row;
    }
    line = cx_without_list_mark(cx_span_trim(line));
    if (line.size == 0 || (dialect->link && split_at_link(dialect->link, line, &row)) ||
        (dialect->has_stray_links && split_at_stray_link(line, &row)))
        return row;
    char separator = separator_of_line(dialect, line);
    cx_next_field(&line, separator, &row.word);
    cx_span bare = without_comment(row.word);
    if (bare.size == row.word.size)
        cx_row_split_tail(line, separator, &row);
    row.word = bare;
    return row;
}
