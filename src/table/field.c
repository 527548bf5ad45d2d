#include "table/field.h"

#include "base/compiler.h"

enum {
    LARGEST_NUMBER = 100000,
    LONGEST_REMARK = 200,
};

static cx_span find_dash(cx_span text)
{
    static const char dashes[][6] = {" - ", " – ", " — "};
    for (const char *space; (space = memchr(text.data, ' ', text.size));) {
        text = cx_span_between(space, cx_span_end(text));
        for (size_t i = 0; i < CX_COUNT_OF(dashes); i++)
            if (cx_span_starts_with(text, dashes[i]))
                return (cx_span){space, strlen(dashes[i])};
        text = cx_span_after(text, 1);
    }
    return (cx_span){0};
}

static cx_span find_gap(cx_span text, const char *spaces)
{
    const char *gap = cx_find_text(text, spaces);
    bool is_inside = gap && !cx_span_is_blank(cx_span_between(gap, cx_span_end(text)));
    return (cx_span){is_inside ? gap : NULL, 1};
}

static cx_span find_anywhere(cx_span text, char separator)
{
    if (separator == '-')
        return find_dash(text);
    if (separator == '_' || separator == ' ')
        return find_gap(text, separator == '_' ? "  " : " ");
    if (separator != '#')
        return (cx_span){memchr(text.data, separator, text.size), 1};
    const char *space = cx_span_find_last(text, ' ');
    bool before_number = space && cx_is_number(cx_span_between(space + 1, cx_span_end(text)));
    return (cx_span){before_number ? space : NULL, 1};
}

/* Has no data if there is none. One in a remark, as in "cat (small, furry)", does not count. */
static cx_span find_separator(cx_span text, char separator)
{
    cx_span found = find_anywhere(text, separator);
    if (!found.data || separator == '\t')
        return found;
    const char *open = cx_span_find_last(cx_span_between(text.data, found.data), '(');
    if (!open || open == text.data || open[-1] != ' ')
        return found;
    const char *close = memchr(open, ')', (size_t)CX_MIN(cx_span_end(text) - open, LONGEST_REMARK));
    return close && close > found.data
               ? find_anywhere(cx_span_between(close, cx_span_end(text)), separator)
               : found;
}

/* The quote that closes the field which `text` starts with, if one of `followers` comes next. */
static const char *closing_quote(cx_span text, const char *followers)
{
    if (text.size == 0 || text.data[0] != '"')
        return NULL;
    for (size_t at = 1; at < text.size; at++) {
        if (text.data[at] != '"')
            continue;
        cx_span after = cx_span_after(text, ++at);
        if (cx_span_starts_with(after, "\""))
            continue;
        cx_span_skip(&after, " ");
        bool ends = after.size == 0 || after.data[0] == '\n' || strchr(followers, after.data[0]);
        return ends ? text.data + at - 1 : NULL;
    }
    return NULL;
}

/* People type quotation marks without escaping them, so only a whole quoted field loses them. */
cx_field cx_take_field(cx_span *rest, char separator)
{
    cx_span text = *rest;
    while (text.size > 0 && text.data[0] == ' ')
        text = cx_span_after(text, 1);
    const char *end = cx_span_end(text), *quote = closing_quote(text, (char[]){separator, '\0'});
    cx_span next = find_separator(quote ? cx_span_between(quote, end) : text, separator);
    *rest = next.data ? cx_span_between(cx_span_end(next), end) : (cx_span){0};
    text = quote ? cx_span_between(text.data + 1, quote)
                 : cx_span_between(text.data, next.data ? next.data : end);
    return (cx_field){cx_span_trim(text), quote != NULL};
}

cx_field cx_field_at(cx_span row, char separator, int column)
{
    const char *end = cx_span_end(row);
    for (; column > 0 && row.data; column--)
        cx_take_field(&row, separator);
    return column == 0 && row.data ? cx_take_field(&row, separator) : (cx_field){{end, 0}, false};
}

char cx_first_separator(cx_span row, const char *separators)
{
    const char *quote = closing_quote(row, "\t;,|:");
    row = quote ? cx_span_between(quote, cx_span_end(row)) : row;
    char first = 0;
    for (; *separators; separators++) {
        const char *found = find_separator(row, *separators).data;
        if (found) {
            first = *separators;
            row = cx_span_between(row.data, found);
        }
    }
    return first;
}

size_t cx_join_quoted_lines(cx_span *row, cx_span *rest, char separator)
{
    const char *reach = rest->data + CX_MIN(rest->size, CX_LONGEST_QUOTE);
    size_t joined = 0;
    for (const char *at = row->data; (at = memchr(at, '"', cx_span_end(*row) - at)); at++) {
        if (at > row->data && at[-1] != separator)
            continue;
        at = closing_quote(cx_span_between(at, reach), (char[]){separator, '\0'});
        if (!at)
            break;
        for (cx_span more; at > cx_span_end(*row) && cx_next_line(rest, &more); joined++)
            *row = cx_span_between(row->data, cx_span_end(more));
    }
    return joined;
}

cx_span cx_field_text(cx_field field, cx_arena *arena)
{
    cx_span text = field.text;
    if (!cx_span_find_any(text, "\"\t\n"))
        return text;
    char *plain = cx_arena_alloc(arena, text.size);
    size_t size = 0;
    for (size_t at = 0; plain && at < text.size; at++) {
        plain[size++] = cx_is_space(text.data[at]) ? ' ' : text.data[at];
        at += field.is_quoted && text.data[at] == '"';
    }
    return (cx_span){plain, size};
}

bool cx_needs_apostrophe(cx_span text)
{
    cx_span_skip(&text, "' \t");
    return text.size > 0 && cx_is_one_of(text.data[0], "=+-@");
}

void cx_write_field(cx_span text, cx_buffer *out)
{
    const char *bracket = cx_span_find_last(text, '(');
    bool is_open = bracket && !memchr(bracket, ')', (size_t)(cx_span_end(text) - bracket));
    const char *quote = is_open || cx_span_find_any(text, ",;\"\t") ? "\"" : "";
    cx_buffer_printf(out, "%s%s", quote, cx_needs_apostrophe(text) ? "'" : "");
    for (size_t at = 0; at < text.size; at++)
        cx_buffer_repeat(out, (char[]){text.data[at], '\0'}, text.data[at] == '"' ? 2 : 1);
    cx_buffer_text(out, quote);
}

static int digit_at(cx_span digits, size_t index)
{
    return index < digits.size ? digits.data[index] - '0' : 0;
}

static cx_span take_digits(cx_span *rest)
{
    cx_span digits = {rest->data, 0};
    while (digits.size < rest->size && cx_is_digit(digits.data[digits.size]))
        digits.size++;
    *rest = cx_span_after(*rest, digits.size);
    return digits;
}

bool cx_field_number(cx_span text, int *number)
{
    bool negative = text.size > 0 && text.data[0] == '-';
    text = cx_span_after(text, negative || (text.size > 0 && text.data[0] == '+'));
    cx_span whole = take_digits(&text);
    text = cx_span_after(text, text.size > 0 && (text.data[0] == '.' || text.data[0] == ','));
    cx_span fraction = take_digits(&text);
    bool scaled = text.size == 4 && cx_span_starts_with(text, "e+0") && cx_is_digit(text.data[3]);
    if (whole.size == 0 || (text.size > 0 && !scaled))
        return false;
    size_t exponent = scaled ? (size_t)digit_at(text, 3) : 0;
    int value = 0;
    for (size_t i = 0; i < whole.size + exponent; i++) {
        int digit = i < whole.size ? digit_at(whole, i) : digit_at(fraction, i - whole.size);
        value = CX_MIN(value * 10 + digit, LARGEST_NUMBER);
    }
    value += digit_at(fraction, exponent) >= 5;
    *number = negative ? -value : value;
    return true;
}
