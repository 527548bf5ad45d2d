#include "kinds/margins.h"

enum {
    LONGEST_SURE_HEADING = 40
};

#define FIELD_SEPARATORS ",;\t"

bool cx_is_empty_line(cx_span line)
{
    return cx_span_only(line, " ");
}

bool cx_is_blank_or_comment(cx_span line)
{
    line = cx_span_trim(line);
    /* Blocks and empty cells alone are the remains of a word grid, and with sums of a kakuro. */
    const char *cells = cx_span_find_any(line, "\\") ? "#._ \t\\/-0123456789" : "#._ \t";
    return line.size == 0 || cx_span_starts_with(line, "//") ||
           (line.data[0] == '#' && !cx_span_only(line, cells));
}

bool cx_is_decoration(cx_span line)
{
    line = cx_span_trim(line);
    return cx_is_blank_or_comment(line) || cx_span_starts_with(line, "```") ||
           cx_span_only(line, "#") || cx_span_only(line, "-=~*_ \"" FIELD_SEPARATORS);
}

bool cx_is_in_paragraph(cx_span line)
{
    return !cx_span_is_blank(line) && !cx_span_starts_with(line, "```");
}

bool cx_is_sheet_debris(cx_span line, bool in_list)
{
    if (cx_span_starts_with(line, "sep="))
        return cx_span_only(cx_span_after(line, strlen("sep=")), "|" FIELD_SEPARATORS);
    return in_list && cx_span_only(line, ",;");
}

bool cx_is_surely_heading(cx_span line)
{
    line = cx_span_trim(line);
    if (line.size == 0 || line.size > LONGEST_SURE_HEADING)
        return false;
    char last = line.data[line.size - 1];
    bool numbered =
        cx_is_ascii_letter(line.data[0]) && cx_is_digit(last) && cx_span_find_any(line, " #");
    return numbered || last == ':';
}

cx_span cx_title_in(cx_span heading, bool above_one_line)
{
    cx_span title = cx_span_strip_end(cx_span_trim(heading), ": " FIELD_SEPARATORS);
    if (title.size > 2 && title.data[0] == '"' && title.data[title.size - 1] == '"')
        title = cx_span_trim((cx_span){title.data + 1, title.size - 2});

    bool names_columns = false;
    for (cx_span rest = title, name; cx_next_token(&rest, FIELD_SEPARATORS, &name);)
        names_columns |= cx_span_is_among(cx_span_trim(name), "puzzle puzzles");
    for (size_t i = 0; i + 1 < title.size; i++)
        names_columns |= cx_is_one_of(title.data[i], FIELD_SEPARATORS) && title.data[i + 1] != ' ';
    if (above_one_line && names_columns)
        title.size = 0;
    return title;
}
