/* The HTML that puzzles' texts use: tags for style, line breaks, and entities. */
#include "base/rich_text.h"

#include <stdlib.h>

#include "base/decode.h"
#include "base/unicode.h"

enum {
    LONGEST_ENTITY = 32,
    LONGEST_TAG = 400,
};

/* ---- Entities ---- */

/* Sorted by name. The build makes the rows from the W3C's list. */
static const struct html_entity {
    char name[LONGEST_ENTITY], text[8];
} entities[] = {
#include <html_entities.inc>
};

static bool add_numbered_entity(const char *digits, cx_buffer *out)
{
    char *end;
    bool is_hex = cx_ascii_upper(digits[0]) == 'X';
    unsigned long code = strtoul(digits + is_hex, &end, is_hex ? 16 : 10);
    if (*end != '\0' || code == 0 || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        return false;
    cx_buffer_unicode(out, code <= UINT8_MAX ? cx_windows_1252((uint8_t)code) : (cx_char)code);
    return true;
}

static int compare_names(const void *name, const void *entity)
{
    return strcmp(name, ((const struct html_entity *)entity)->name);
}

bool cx_add_html_entity(cx_span name, cx_buffer *out)
{
    char key[LONGEST_ENTITY + 1] = {0};
    memcpy(key, name.data, CX_MIN(name.size, LONGEST_ENTITY));
    if (key[0] == '#')
        return add_numbered_entity(key + 1, out);
    const struct html_entity *found =
        bsearch(key, entities, CX_COUNT_OF(entities), sizeof *entities, compare_names);
    cx_buffer_text(out, found ? found->text : "");
    return found != NULL;
}

/* ---- Tags ---- */

/* In the order of cx_style, and then the tags that set none. */
static const char *const tag_names[] = {
    "sup",          "sub", "b strong", "i em cite", "u ins",
    "s strike del", "br",  "p div",    "img",       "a big code font small tt",
    "span",
};

typedef enum tag_type {
    LINE_BREAK = CX_STYLE_COUNT,
    PARAGRAPH,
    PICTURE,
    NOT_KEPT,
    SPAN, /* does nothing, unless it has attributes */
    NO_TAG,
} tag_type;

static tag_type type_of(cx_span name)
{
    tag_type type = 0;
    while (type < NO_TAG && !cx_span_is_among(name, tag_names[type]))
        type++;
    return type;
}

bool cx_is_html_tag(cx_span name)
{
    return type_of(name) != NO_TAG;
}

typedef struct html_reader {
    cx_html found;
    cx_buffer text, styles;
    cx_buffer entity;
    cx_decoder decoder; /* an entity may stand for a character that text never has */
    int depths[NO_TAG];
    unsigned style;
} html_reader;

static bool starts_line(const html_reader *reader)
{
    cx_span text = cx_buffer_view(&reader->text);
    size_t spaces = 0;
    while (spaces < CX_MIN(text.size, LONGEST_TAG) && text.data[text.size - 1 - spaces] == ' ')
        spaces++;
    return spaces == text.size || text.data[text.size - 1 - spaces] == '\n';
}

static void open_or_close(html_reader *reader, tag_type type, bool closes)
{
    int *depths = reader->depths;
    reader->found.unbalanced |= closes && depths[type] == 0;
    depths[type] = CX_MAX(depths[type] + (closes ? -1 : 1), 0);
    unsigned style = type < LINE_BREAK ? 1U << type : 0;

    /* There is one level of script, so the next is marked as in plain text. */
    if (!closes && (style & CX_SCRIPTS) && (reader->style & CX_SCRIPTS))
        cx_buffer_char(&reader->text, style == CX_SUPERSCRIPT ? '^' : '_');
    else if (!closes)
        reader->style |= style;
    else if (depths[type] == 0)
        reader->style &= ~style;
}

/* These two read what the text starts with, and return its size; or 0 if it is no such thing. */
static size_t read_tag(html_reader *reader, cx_span text)
{
    const char *end = memchr(text.data, '>', CX_MIN(text.size, LONGEST_TAG));
    cx_span inside = end ? cx_span_between(text.data + 1, end) : cx_span_of(""), name;
    bool closes = cx_span_starts_with(inside, "/");
    if (inside.size == 0 || inside.data[0] == ' ' || !cx_next_token(&inside, " /\t\n", &name))
        return 0;
    tag_type type = type_of(name);
    if (type == NO_TAG)
        return 0;
    if (type == LINE_BREAK || (type == PARAGRAPH && !starts_line(reader)))
        cx_buffer_char(&reader->text, '\n');
    if (type != LINE_BREAK && type != PICTURE && end[-1] != '/')
        open_or_close(reader, type, closes);
    reader->found.has_more |=
        type == PICTURE || type == NOT_KEPT || (type == SPAN && cx_span_find_any(inside, "="));
    return (size_t)(end - text.data) + 1;
}

static size_t read_entity(html_reader *reader, cx_span text)
{
    const char *end = memchr(text.data, ';', CX_MIN(text.size, LONGEST_ENTITY + 1));
    reader->entity.size = 0;
    if (!end || !cx_add_html_entity(cx_span_between(text.data + 1, end), &reader->entity))
        return 0;
    cx_decode(&reader->decoder, cx_buffer_view(&reader->entity), true, &reader->text);
    return (size_t)(end - text.data) + 1;
}

static cx_rich_text keep_trimmed(html_reader *reader, cx_arena *arena)
{
    reader->text.failed |= reader->entity.failed;
    cx_buffer_free(&reader->entity);
    char *text = cx_buffer_keep(&reader->text, arena);
    const uint8_t *styles = cx_buffer_keep(&reader->styles, arena);
    if (!text || !styles)
        return (cx_rich_text){"", NULL};
    cx_span trimmed = cx_span_trim(cx_span_of(text));
    size_t start = (size_t)(trimmed.data - text);
    text[start + trimmed.size] = '\0';
    bool has_style = false;
    for (size_t at = 0; at < trimmed.size; at++)
        has_style |= styles[start + at] != 0;
    return (cx_rich_text){trimmed.data, has_style ? styles + start : NULL};
}

cx_html cx_html_read(cx_span html, cx_arena *arena)
{
    html_reader reader = {.decoder = {.encoding = CX_ENCODING_BYTES}};
    while (html.size > 0 && !reader.text.failed && !reader.styles.failed) {
        char c = html.data[0];
        size_t size = c == '&'   ? read_entity(&reader, html)
                      : c == '<' ? read_tag(&reader, html)
                                 : 0;
        if (size == 0)
            cx_buffer_char(&reader.text, c);
        html = cx_span_after(html, CX_MAX(size, 1));
        for (size_t at = reader.styles.size; at < reader.text.size; at++)
            cx_buffer_char(&reader.styles, (char)reader.style);
    }
    for (tag_type type = 0; type < NO_TAG; type++)
        reader.found.unbalanced |= reader.depths[type] > 0;
    reader.found.rich = keep_trimmed(&reader, arena);
    return reader.found;
}
