#include "formats/text.h"

#include <stdlib.h>

#include "base/decode.h"

enum {
    LONGEST_ENTITY = 10,
    LONGEST_TAG = 400,
    FIRST_LATIN_1 = 0xA0,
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
    cx_decoder decoder = {.encoding = CX_ENCODING_BYTES};
    cx_buffer decoded = {0};
    cx_decode(&decoder, raw, true, &decoded);
    return keep_trimmed(&decoded, arena);
}

const char *cx_clean_line(cx_span raw, cx_arena *arena)
{
    char *text = cx_clean_text(raw, arena), *end = text;
    if (!text)
        return NULL;
    /* A line break or a tab takes the spaces around it, which are only the file's layout. */
    for (const char *at = text; *at;) {
        size_t spaces = strspn(at, " \t\n");
        if (spaces > strspn(at, " ")) {
            *end++ = ' ';
            at += spaces;
            continue;
        }
        for (size_t left = CX_MAX(spaces, 1); left > 0; left--)
            *end++ = *at++;
    }
    *end = '\0';
    return text;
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

/* The place of a word in a list of words, or -1. Entities differ by their case. */
static int place_in(const char *words, cx_span wanted)
{
    cx_span rest = cx_span_of(words), word;
    for (int place = 0; cx_next_token(&rest, " ", &word); place++)
        if (cx_span_equal(word, wanted))
            return place;
    return -1;
}

static cx_char numbered_entity(cx_span digits)
{
    char text[LONGEST_ENTITY + 1] = {0}, *end;
    memcpy(text, digits.data, CX_MIN(digits.size, LONGEST_ENTITY));
    bool is_hex = cx_ascii_upper(text[0]) == 'X';
    unsigned long code = strtoul(text + is_hex, &end, is_hex ? 16 : 10);
    if (*end != '\0' || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        return 0;
    return code < FIRST_LATIN_1 ? cx_windows_1252((uint8_t)code) : (cx_char)code;
}

cx_char cx_html_entity(cx_span name)
{
    static const char latin_1[] =
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
        "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
        "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
        "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
        "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave "
        "eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
        "divide oslash ugrave uacute ucirc uuml yacute thorn yuml";
    static const char others[] = "amp lt gt quot apos ndash mdash lsquo rsquo ldquo rdquo hellip "
                                 "bull euro trade larr rarr pi hearts spades clubs diams";
    static const cx_char other_chars[] = U"&<>\"'–—‘’“”…•€™←→π♥♠♣♦";

    if (name.size > 1 && name.data[0] == '#')
        return numbered_entity(cx_span_after(name, 1));
    int place = place_in(others, name);
    if (place >= 0)
        return other_chars[place];
    place = place_in(latin_1, name);
    return place >= 0 ? (cx_char)(FIRST_LATIN_1 + place) : 0;
}

/* The size of the entity that the text starts with, or 0. */
static size_t entity_size(cx_span text, cx_char *c)
{
    const char *end = memchr(text.data, ';', CX_MIN(text.size, LONGEST_ENTITY));
    *c = text.data[0] == '&' && end ? cx_html_entity(cx_span_between(text.data + 1, end)) : 0;
    return *c ? (size_t)(end - text.data) + 1 : 0;
}

/* The same for a tag, whose character is a line feed or nothing. */
static size_t tag_size(cx_span text, cx_char *c)
{
    const char *end =
        text.data[0] == '<' ? memchr(text.data, '>', CX_MIN(text.size, LONGEST_TAG)) : NULL;
    cx_span name;
    cx_span inside = end ? cx_span_between(text.data + 1, end) : cx_span_of("");
    if (inside.size == 0 || inside.data[0] == ' ' || !cx_next_token(&inside, " /\n", &name))
        return 0;
    *c = cx_span_is_among(name, "br p div") ? '\n' : 0;
    bool is_style = cx_span_is_among(
        name, "a b big code em font i img s small span strike strong sub sup tt u");
    return *c || is_style ? (size_t)(end - text.data) + 1 : 0;
}

cx_span cx_strip_html(cx_span html, cx_arena *arena)
{
    cx_buffer plain = {0};
    while (html.size > 0) {
        cx_char c = 0;
        size_t size = html.data[0] == '&' ? entity_size(html, &c) : tag_size(html, &c);
        if (size == 0)
            cx_buffer_char(&plain, html.data[0]);
        else if (c)
            cx_buffer_unicode(&plain, c);
        html = cx_span_after(html, CX_MAX(size, 1));
    }
    const char *text = keep_trimmed(&plain, arena);
    return cx_span_of(text ? text : "");
}

const char *cx_escape_html(const char *text, cx_arena *arena)
{
    cx_buffer html = {0};
    for (cx_span rest = cx_span_of(text); rest.size > 0; rest = cx_span_after(rest, 1)) {
        cx_char unused;
        char c = rest.data[0], next = rest.data[1];
        if (c == '<' && (cx_is_ascii_letter(next) || cx_is_one_of(next, "/!?")))
            cx_buffer_text(&html, "&lt;");
        else if (c == '&' && entity_size(rest, &unused) > 0)
            cx_buffer_text(&html, "&amp;");
        else if (c == '\n')
            cx_buffer_text(&html, "<br>");
        else
            cx_buffer_char(&html, c);
    }
    return keep_trimmed(&html, arena);
}
