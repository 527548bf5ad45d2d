/* A stretch of text that someone else owns. It need not end in a NUL. */
#ifndef CX_BASE_SPAN_H
#define CX_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct cx_span {
    const char *data;
    size_t size;
} cx_span;

/* The two arguments of a "%.*s". */
#define CX_SPAN_ARGS(span) (int)(span).size, (span).data

static inline cx_span cx_span_of(const char *text)
{
    return (cx_span){text, strlen(text)};
}

static inline cx_span cx_span_between(const char *start, const char *end)
{
    return (cx_span){start, (size_t)(end - start)};
}

static inline const char *cx_span_end(cx_span span)
{
    return span.data + span.size;
}

/* What follows the first `count` bytes. */
static inline cx_span cx_span_after(cx_span span, size_t count)
{
    return (cx_span){span.data + count, span.size - count};
}

static inline bool cx_is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n';
}

static inline bool cx_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char cx_ascii_upper(char c)
{
    return c >= 'a' && c <= 'z' ? (char)(c - 'a' + 'A') : c;
}

static inline bool cx_is_ascii_letter(char c)
{
    return cx_ascii_upper(c) >= 'A' && cx_ascii_upper(c) <= 'Z';
}

/* Whether `c` is one of `characters`. NUL never is. */
static inline bool cx_is_one_of(char c, const char *characters)
{
    return c != '\0' && strchr(characters, c) != NULL;
}

/* Copies the text with its NUL, and returns where that NUL now is. */
static inline char *cx_put_text(char *to, const char *text)
{
    size_t size = strlen(text);
    return (char *)memcpy(to, text, size + 1) + size;
}

cx_span cx_span_trim(cx_span span);
bool cx_span_is_blank(cx_span span);
bool cx_span_equal(cx_span a, cx_span b);

/* These three ignore the case of ASCII letters. */
bool cx_span_is(cx_span span, const char *word);
bool cx_span_starts_with(cx_span span, const char *prefix);
bool cx_span_is_among(cx_span span, const char *words); /* which have spaces between them */

/* Whether cx_span_is_among holds for any of the tokens that `separators` part the text into. */
bool cx_has_word_among(cx_span text, const char *separators, const char *words);

/* The first byte that is one of `characters`, or NULL. */
const char *cx_span_find_any(cx_span span, const char *characters);

/* The last `c`, or NULL. */
const char *cx_span_find_last(cx_span span, char c);

/* Where `text` first stands in the span, or NULL. */
const char *cx_find_text(cx_span span, const char *text);

/* Whether every byte is one of `characters`. */
bool cx_span_only(cx_span span, const char *characters);

/* Reads digits and nothing else. Fails on overflow. */
bool cx_span_to_number(cx_span span, uint64_t *number);

/* Takes any of `characters` off the front of `rest`, and returns how many it took. */
size_t cx_span_skip(cx_span *rest, const char *characters);

/* The span without any of `characters` at its end. */
cx_span cx_span_strip_end(cx_span span, const char *characters);

/* Takes the next line off `rest`, without its line feed. */
bool cx_next_line(cx_span *rest, cx_span *line);

/* Takes the next run of bytes that are not `separators`, and so never gives an empty token. */
bool cx_next_token(cx_span *rest, const char *separators, cx_span *token);

#endif
