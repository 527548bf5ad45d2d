#include "base/span.h"

#include <strings.h>

cx_span cx_span_trim(cx_span span)
{
    while (span.size > 0 && cx_is_space(span.data[0]))
        span = cx_span_after(span, 1);
    while (span.size > 0 && cx_is_space(span.data[span.size - 1]))
        span.size--;
    return span;
}

bool cx_span_is_blank(cx_span span)
{
    return cx_span_trim(span).size == 0;
}

bool cx_span_equal(cx_span a, cx_span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool cx_span_is(cx_span span, const char *word)
{
    return span.size == strlen(word) && cx_span_starts_with(span, word);
}

bool cx_span_starts_with(cx_span span, const char *prefix)
{
    for (size_t i = 0; prefix[i] != '\0'; i++)
        if (i == span.size || cx_ascii_upper(span.data[i]) != cx_ascii_upper(prefix[i]))
            return false;
    return true;
}

bool cx_span_is_among(cx_span span, const char *words)
{
    for (size_t size; *words != '\0'; words += size + (words[size] == ' '))
        if ((size = strcspn(words, " ")) == span.size && size > 0 &&
            strncasecmp(words, span.data, size) == 0)
            return true;
    return false;
}

bool cx_has_word_among(cx_span text, const char *separators, const char *words)
{
    for (cx_span word; cx_next_token(&text, separators, &word);)
        if (cx_span_is_among(word, words))
            return true;
    return false;
}

const char *cx_find_text(cx_span span, const char *text)
{
    size_t size = strlen(text);
    while (span.size > 0 && span.size >= size) {
        const char *start = size > 0 ? memchr(span.data, text[0], span.size - size + 1) : span.data;
        if (!start || memcmp(start, text, size) == 0)
            return start;
        span = cx_span_between(start + 1, cx_span_end(span));
    }
    return NULL;
}

const char *cx_span_find_last(cx_span span, char c)
{
    for (size_t i = span.size; i-- > 0;)
        if (span.data[i] == c)
            return span.data + i;
    return NULL;
}

const char *cx_span_find_any(cx_span span, const char *characters)
{
    const char *first = NULL;
    for (; *characters != '\0' && span.size > 0; characters++) {
        const char *found = memchr(span.data, *characters, span.size);
        if (found) {
            first = found;
            span = cx_span_between(span.data, found);
        }
    }
    return first;
}

bool cx_span_only(cx_span span, const char *characters)
{
    cx_span_skip(&span, characters);
    return span.size == 0;
}

bool cx_span_to_number(cx_span span, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < span.size; i++)
        if (!cx_is_digit(span.data[i]) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, span.data[i] - '0', &value))
            return false;
    *number = value;
    return span.size > 0;
}

size_t cx_span_skip(cx_span *rest, const char *characters)
{
    size_t size = rest->size;
    while (rest->size > 0 && cx_is_one_of(rest->data[0], characters))
        *rest = cx_span_after(*rest, 1);
    return size - rest->size;
}

cx_span cx_span_strip_end(cx_span span, const char *characters)
{
    while (span.size > 0 && cx_is_one_of(span.data[span.size - 1], characters))
        span.size--;
    return span;
}

bool cx_next_line(cx_span *rest, cx_span *line)
{
    if (rest->size == 0)
        return false;
    const char *feed = memchr(rest->data, '\n', rest->size);
    *line = feed ? cx_span_between(rest->data, feed) : *rest;
    *rest = cx_span_after(*rest, line->size + (feed != NULL));
    return true;
}

bool cx_next_token(cx_span *rest, const char *separators, cx_span *token)
{
    cx_span_skip(rest, separators);
    if (rest->size == 0)
        return false;
    size_t size = 1;
    while (size < rest->size && !cx_is_one_of(rest->data[size], separators))
        size++;
    *token = (cx_span){rest->data, size};
    *rest = cx_span_after(*rest, size);
    return true;
}
