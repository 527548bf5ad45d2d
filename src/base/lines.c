#include "base/lines.h"

#include <stdio.h>

#include "base/language.h"
#include "base/unicode.h"

enum {
    LARGEST_CELL_NUMBER = 9999
};

bool cx_lines_next_raw(cx_lines *lines, cx_line *line)
{
    if (!cx_next_line(&lines->rest, &line->text)) {
        if (lines->ran_dry)
            *lines->ran_dry = true;
        return false;
    }
    line->number = lines->number++;
    return true;
}

bool cx_lines_next(cx_lines *lines, cx_line *line)
{
    cx_lines ahead = *lines;
    while (cx_lines_next_raw(&ahead, line) && !cx_line_is_divider(line->text)) {
        if (!cx_line_is_label(line->text)) {
            *lines = ahead;
            return true;
        }
    }
    return false;
}

bool cx_lines_next_filled(cx_lines *lines, cx_line *line)
{
    while (cx_lines_next(lines, line))
        if (!cx_span_is_blank(line->text))
            return true;
    return false;
}

bool cx_lines_skip(cx_lines *lines, bool (*test)(cx_span line))
{
    cx_line line;
    for (cx_lines ahead = *lines; cx_lines_next(&ahead, &line); *lines = ahead)
        if (!test(line.text))
            return true;
    return false;
}

bool cx_lines_take(cx_lines *lines, bool (*test)(cx_span line))
{
    cx_line line;
    cx_lines ahead = *lines;
    if (!cx_lines_next(&ahead, &line) || !test(line.text))
        return false;
    *lines = ahead;
    return true;
}

cx_place cx_place_in(cx_line line, const char *at)
{
    return (cx_place){line.number, 1 + cx_text_length(cx_span_between(line.text.data, at))};
}

bool cx_line_has_key(cx_span line, const char *key, cx_span *value)
{
    line = cx_span_trim(line);
    if (!cx_span_starts_with(line, key))
        return false;
    cx_span rest = cx_span_trim(cx_span_after(line, strlen(key)));
    if (rest.size == 0 || rest.data[0] != ':')
        return false;
    if (value)
        *value = cx_span_trim(cx_span_after(rest, 1));
    return true;
}

/* The size of "12.", "(3)" or "b)" at the start of the text, or 0. */
static size_t ordinal_size(cx_span text)
{
    size_t start = text.data[0] == '(';
    size_t end = start;
    while (end < text.size && cx_is_digit(text.data[end]))
        end++;
    bool is_letter = end == start && end < text.size && cx_is_ascii_letter(text.data[end]);
    end += is_letter;
    while (is_letter && end < text.size && cx_is_one_of(text.data[end - 1], "ivx") &&
           cx_is_one_of(text.data[end], "ivx"))
        end++;
    if (end == start || end == text.size)
        return 0;
    /* A capital and a full stop are someone's initial. */
    bool may_have_stop = start == 0 && (!is_letter || text.data[0] >= 'a');
    return text.data[end] == ')' || (text.data[end] == '.' && may_have_stop) ? end + 1 : 0;
}

/* Word's bullets are symbols of its own fonts, which are pasted as private characters, § or Ø. */
static size_t bullet_size(cx_span text)
{
    static const char *const bullets[] = {"-", "*", "–", "·", "•",   "‣",
                                          "⁃", "❖", "→", "§", "[ ]", "[x]"};
    cx_span rest = text;
    cx_char c = cx_next_char(&rest);
    bool is_symbol = (c >= 0xF000 && c <= 0xF0FF) || (c >= U'■' && c <= U'✔') ||
                     (c >= U'➔' && c <= U'➾' && (c < U'➕' || c > U'➗'));
    if (is_symbol ||
        ((c == 'o' || c == U'Ø') && cx_span_starts_with(rest, "\t") && !cx_is_digit(rest.data[1])))
        return text.size - rest.size;
    for (size_t i = 0; i < CX_COUNT_OF(bullets); i++)
        if (cx_span_starts_with(text, bullets[i]))
            return strlen(bullets[i]);
    return 0;
}

cx_span cx_without_list_mark(cx_span line)
{
    cx_span text = cx_span_trim(line);
    if (text.size < 3 || (cx_is_ascii_letter(text.data[0]) && cx_is_ascii_letter(text.data[1]) &&
                          !cx_is_one_of(text.data[0], "ivx")))
        return line;
    size_t size = ordinal_size(text);
    size = size > 0 ? size : bullet_size(text);
    bool stands_apart = size > 0 && size < text.size &&
                        (cx_is_space(text.data[size]) || cx_span_starts_with(text, "•"));
    return stands_apart ? cx_span_trim(cx_span_after(text, size)) : line;
}

bool cx_line_is_divider(cx_span line)
{
    return cx_span_is(cx_span_trim(line), "===");
}

bool cx_line_is_label(cx_span line)
{
    static const char keys[][10] = {"kind",  "title",  "author", "copyright", "note",
                                    "level", "rating", "base",   "ipuz"};
    const char *colon = line.size > 0 ? memchr(line.data, ':', line.size) : NULL;
    if (!colon)
        return false;
    cx_span key = cx_span_trim(cx_span_between(line.data, colon));
    for (size_t i = 0; key.size > 0 && i < CX_COUNT_OF(keys); i++)
        if (cx_ascii_upper(key.data[0]) == cx_ascii_upper(keys[i][0]) && cx_span_is(key, keys[i]))
            return true;
    /* With anything but a code, it may be a title, or a word and its clue. */
    cx_span code = cx_span_between(colon + 1, cx_span_end(line));
    return key.size == strlen("language") && cx_span_is(key, "language") &&
           cx_language_find(cx_span_trim(code)) != CX_NO_LANGUAGE;
}

static bool parse_cell_number(cx_span digits, int *index)
{
    uint64_t number;
    if (!cx_span_to_number(digits, &number) || number < 1 || number > LARGEST_CELL_NUMBER)
        return false;
    *index = (int)number - 1;
    return true;
}

bool cx_parse_cell_name(cx_span name, int *row, int *column)
{
    const char *c = cx_span_find_any(name, "cC");
    return c && cx_span_starts_with(name, "r") &&
           parse_cell_number(cx_span_between(name.data + 1, c), row) &&
           parse_cell_number(cx_span_between(c + 1, cx_span_end(name)), column);
}

static char *put_number(char *at, unsigned number)
{
    if (number >= 10)
        at = put_number(at, number / 10);
    *at = (char)('0' + number % 10);
    return at + 1;
}

/* Not by snprintf, which would take longer than generating the clues that it names. */
cx_cell_string cx_cell_name(int row, int column)
{
    cx_cell_string name = {"r"};
    char *at = put_number(name.text + 1, (unsigned)row + 1);
    *at = 'c';
    put_number(at + 1, (unsigned)column + 1);
    return name;
}
