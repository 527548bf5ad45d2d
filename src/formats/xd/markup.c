/* The markup of clues: {/italic/}, {*bold*} and so on, and a backslash for a line break. */
#include "formats/xd/xd.h"

const cx_markup cx_xd_markup = {
    .tags = {{"{^", "^}"}, {"{~", "~}"}, {"{*", "*}"}, {"{/", "/}"}, {"{_", "_}"}, {"{-", "-}"}},
    .line_break = "\\",
};

/* What to keep of Puzzmo's "{@text|link@}", "{![image|text]!}" and the like. */
static cx_span text_within(cx_span inner, char mark)
{
    cx_span field = inner;
    if (mark == '!' && !(cx_next_token(&inner, "|", &field) && cx_next_token(&inner, "|]", &field)))
        return cx_span_of("");
    if (mark == '@' || mark == '#')
        cx_next_token(&inner, "|", &field);
    return cx_span_trim(field);
}

typedef struct markup_reader {
    char marks[12]; /* those of the styles first. One that is never closed is struck out */
    unsigned open;
    cx_buffer html;
} markup_reader;

/* Translates the mark that the text starts with, and returns its size; or 0. */
static size_t add_mark(markup_reader *reader, cx_span text)
{
    bool opens = text.data[0] == '{', closes = text.size > 1 && text.data[1] == '}';
    char *mark =
        text.size > 1 && (opens || closes) ? strchr(reader->marks, text.data[opens]) : NULL;
    unsigned number = mark ? (unsigned)(mark - reader->marks) : 0;
    if (!mark || opens == (reader->open >> number & 1))
        return 0;
    const char *end =
        opens ? cx_find_text(cx_span_after(text, 2), (char[]){*mark, '}', '\0'}) : text.data;
    if (!end) {
        *mark = '\n';
        return 0;
    }
    if (number < CX_STYLE_COUNT) {
        reader->open ^= 1U << number;
        cx_buffer_text(&reader->html, cx_html_markup.tags[number][!opens]);
        return 2;
    }
    cx_buffer_text(&reader->html, "<a/>"); /* which HTML's reader names as lost */
    cx_buffer_xml(&reader->html, text_within(cx_span_between(text.data + 2, end), *mark), "&<");
    return (size_t)(end + 2 - text.data);
}

cx_span cx_xd_to_html(cx_span clue, cx_arena *arena)
{
    markup_reader reader = {.marks = "^~*/_-@!#="};
    clue = cx_span_trim(clue);
    for (cx_span rest = clue; rest.size > 0;) {
        size_t size = add_mark(&reader, rest);
        const char *start = rest.data;
        if (size > 0)
            rest = cx_span_after(rest, size);
        else if (cx_next_char(&rest) == '\\' && start > clue.data && rest.size > 0)
            cx_buffer_text(&reader.html, "<br>");
        else
            cx_buffer_xml(&reader.html, cx_span_between(start, rest.data), "&<");
    }
    const char *html = cx_buffer_keep(&reader.html, arena);
    return cx_span_of(html ? html : "");
}
