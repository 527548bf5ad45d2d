#include "base/language.h"

#include "base/lines.h"
#include "base/phrase.h"

#define MAX_FIELDS 9

static const struct {
    char code[8];
    const unsigned char *text;
} languages[] = {
#include <languages.inc>
};

_Static_assert(CX_COUNT_OF(languages) <= CX_MAX_LANGUAGES, "raise CX_MAX_LANGUAGES");

int cx_language_count(void)
{
    return (int)CX_COUNT_OF(languages);
}

const char *cx_language_code(cx_language language)
{
    return languages[language].code;
}

static cx_span file_of(cx_language language)
{
    return cx_span_of((const char *)languages[language].text);
}

/* The settings end at the first blank line. */
cx_span cx_language_setting(cx_language language, const char *key)
{
    cx_span rest = file_of(language), line, value;
    while (cx_next_line(&rest, &line) && line.size > 0)
        if (cx_line_has_key(line, key, &value))
            return value;
    return cx_span_of("");
}

cx_language cx_language_find(cx_span code)
{
    if (code.size == strlen("es-MX") && cx_is_one_of(code.data[2], "-_"))
        code.size = strlen("es");
    for (cx_language language = 0; language < cx_language_count(); language++)
        if (cx_span_is(code, languages[language].code))
            return language;
    return CX_NO_LANGUAGE;
}

/* A translation is the line after the English one, and starts with "= ". */
static bool look_up(cx_language language, const char *english, cx_span *translation)
{
    if (language == CX_ENGLISH)
        return false;
    cx_span rest = file_of(language), key = cx_span_of(english);
    for (cx_span line; cx_next_line(&rest, &line);) {
        if (cx_span_equal(line, key) && cx_span_starts_with(rest, "= ")) {
            rest = cx_span_after(rest, 2);
            return cx_next_line(&rest, translation);
        }
    }
    return false;
}

const char *cx_say(cx_arena *arena, cx_language language, const char *english)
{
    cx_span translation;
    return look_up(language, english, &translation)
               ? cx_phrase(arena, "%.*s", CX_SPAN_ARGS(translation))
               : english;
}

/* Writes out each argument of a format. Returns how many, or -1 for a conversion of another sort.
 */
static int write_fields(cx_arena *arena, const char *format, va_list arguments,
                        const char *fields[MAX_FIELDS])
{
    int count = 0;
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 2, '%')) {
        if (count == MAX_FIELDS)
            return -1;
        if (at[1] == 's')
            fields[count++] = va_arg(arguments, const char *);
        else if (at[1] == 'd')
            fields[count++] = cx_phrase(arena, "%d", va_arg(arguments, int));
        else if (at[1] == 'u')
            fields[count++] = cx_phrase(arena, "%u", va_arg(arguments, unsigned));
        else if (at[1] == 'z' && at[2] == 'u')
            fields[count++] = cx_phrase(arena, "%zu", va_arg(arguments, size_t));
        else
            return -1;
    }
    return count;
}

static const char *place_fields(cx_arena *arena, cx_span text, const char **fields, int count)
{
    cx_buffer out = {0};
    for (const char *at = text.data, *end = cx_span_end(text); at < end; at++) {
        if (end - at >= 3 && at[0] == '{' && at[1] >= '1' && at[1] < '1' + count && at[2] == '}') {
            cx_buffer_text(&out, fields[at[1] - '1']);
            at += 2;
        } else {
            cx_buffer_char(&out, *at);
        }
    }
    return cx_buffer_keep(&out, arena);
}

const char *cx_sayf(cx_arena *arena, cx_language language, const char *english, ...)
{
    const char *fields[MAX_FIELDS];
    cx_span translation = {0};
    va_list arguments;
    va_start(arguments, english);
    int count = look_up(language, english, &translation)
                    ? write_fields(arena, english, arguments, fields)
                    : -1;
    va_end(arguments);

    va_start(arguments, english);
    const char *text = count < 0 ? cx_arena_vprintf(arena, english, arguments)
                                 : place_fields(arena, translation, fields, count);
    va_end(arguments);
    return text ? text : "";
}

void cx_prose_say(cx_prose *prose, const char *english)
{
    cx_buffer_printf(&prose->text, "%s ", cx_say(&prose->arena, prose->language, english));
}

const char *cx_prose_keep(cx_prose *prose, cx_arena *arena)
{
    prose->text.failed |= prose->arena.failed;
    cx_arena_free(&prose->arena);
    return cx_buffer_keep(&prose->text, arena);
}
