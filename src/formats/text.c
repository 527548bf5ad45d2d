#include "formats/text.h"

#include <stdlib.h>

#include "base/decode.h"

enum {
    LONGEST_ENTITY = 32,
    LONGEST_TAG = 400,
};

static char *keep_trimmed(cx_buffer *buffer, cx_arena *arena)
{
    cx_span trimmed = cx_span_trim(cx_buffer_view(buffer));
    buffer->size = (size_t)(cx_span_end(trimmed) - cx_buffer_view(buffer).data);
    cx_buffer_drop_front(buffer, buffer->size - trimmed.size);
    return cx_buffer_keep(buffer, arena);
}

char *cx_clean_text(cx_span raw, cx_arena *arena)
{
    cx_buffer decoded = {0};
    cx_decode(&(cx_decoder){.encoding = CX_ENCODING_BYTES}, raw, true, &decoded);
    return keep_trimmed(&decoded, arena);
}

const char *cx_clean_line(cx_span raw, cx_arena *arena)
{
    const char *text = cx_clean_text(raw, arena);
    cx_buffer line = {0};
    /* A line break or a tab takes the spaces around it, which are only the file's layout. */
    for (cx_span rest = cx_span_of(text ? text : ""), part; cx_next_token(&rest, "\t\n", &part);)
        if (!cx_span_is_blank(part))
            cx_buffer_printf(&line, " %.*s", CX_SPAN_ARGS(cx_span_trim(part)));
    return keep_trimmed(&line, arena);
}

static const char *clean_label(const char *text, bool is_note, cx_arena *arena)
{
    if (!text || !text[0])
        return NULL;
    cx_buffer lines = {0};
    for (cx_span rest = cx_span_of(text), line; cx_next_line(&rest, &line);) {
        cx_buffer_span(&lines, is_note ? cx_span_trim(line) : line);
        cx_buffer_char(&lines, is_note ? '\n' : ' ');
    }
    return keep_trimmed(&lines, arena);
}

const cx_labels *cx_clean_labels(cx_labels labels, cx_arena *arena)
{
    const char **texts[] = {&labels.title, &labels.author, &labels.copyright,
                            &labels.note,  &labels.level,  &labels.rating};
    for (size_t index = 0; index < CX_COUNT_OF(texts); index++)
        *texts[index] = clean_label(*texts[index], texts[index] == &labels.note, arena);
    return arena->failed ? NULL : cx_arena_copy(arena, &labels, sizeof labels);
}

const char *cx_join_notes(const char *first, const char *second, cx_arena *arena)
{
    if (!first || !first[0])
        return second;
    if (!second || !second[0] || strcmp(first, second) == 0)
        return first;
    return cx_arena_printf(arena, "%s\n%s", first, second);
}

/* ---- HTML ---- */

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

/* Adds the entity that the text starts with, and returns its size; or 0. */
static size_t add_entity(cx_span text, cx_buffer *out)
{
    const char *end = memchr(text.data, ';', CX_MIN(text.size, LONGEST_ENTITY + 1));
    bool known = end && cx_add_html_entity(cx_span_between(text.data + 1, end), out);
    return known ? (size_t)(end - text.data) + 1 : 0;
}

/* The same for a tag, which adds a line feed or nothing. */
static size_t add_tag(cx_span text, cx_buffer *out)
{
    const char *end =
        text.data[0] == '<' ? memchr(text.data, '>', CX_MIN(text.size, LONGEST_TAG)) : NULL;
    cx_span name;
    cx_span inside = end ? cx_span_between(text.data + 1, end) : cx_span_of("");
    if (inside.size == 0 || inside.data[0] == ' ' || !cx_next_token(&inside, " /\n", &name))
        return 0;
    bool is_break = cx_span_is_among(name, "br p div");
    cx_buffer_text(out, is_break ? "\n" : "");
    bool is_style = cx_span_is_among(
        name, "a b big code em font i img s small span strike strong sub sup tt u");
    return is_break || is_style ? (size_t)(end - text.data) + 1 : 0;
}

cx_span cx_strip_html(cx_span html, cx_arena *arena)
{
    cx_buffer plain = {0};
    while (html.size > 0) {
        size_t size = html.data[0] == '&' ? add_entity(html, &plain) : add_tag(html, &plain);
        if (size == 0)
            cx_buffer_char(&plain, html.data[0]);
        html = cx_span_after(html, CX_MAX(size, 1));
    }
    const char *text = keep_trimmed(&plain, arena);
    return cx_span_of(text ? text : "");
}

const char *cx_escape_html(const char *text, cx_arena *arena)
{
    static const char special[] = "&<>\n", escapes[][6] = {"&amp;", "&lt;", "&gt;", "<br>"};
    cx_buffer html = {0};
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        cx_buffer_text(&html, found ? escapes[found - special] : (char[]){*text, '\0'});
    }
    return keep_trimmed(&html, arena);
}
