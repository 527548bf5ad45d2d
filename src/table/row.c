/* Going through a table's rows, and taking each apart. */
#include "base/lines.h"
#include "table/table.h"

bool cx_looks_like_slot(cx_span name)
{
    cx_span word;
    return cx_span_skip(&name, "0123456789") > 0 && cx_next_token(&name, " -.", &word) &&
           cx_span_is_among(word, "a d across down");
}

/* "3 letters" and "10-letter words" head the groups of a fill-in's list. */
static bool is_length_heading(cx_span line)
{
    return cx_is_digit(line.data[0]) && cx_span_skip(&line, "0123456789") &&
           cx_span_skip(&line, " -") &&
           (cx_span_is_among(line, "letters digits") || cx_span_is(line, "letter words") ||
            cx_span_is(line, "digit numbers"));
}

bool cx_table_is_aside(const cx_table *table, cx_span line)
{
    line = cx_span_trim(line);
    if (cx_span_only(line, " \t;,\"-=_*") || line.data[0] == '#' ||
        cx_span_starts_with(line, "\"#") || cx_span_starts_with(line, "```"))
        return true;
    /* "NOTE: a memo" is a word and its clue, so a label in capitals is left alone. */
    if (!table->is_for_clues && line.size > 1 && line.data[1] >= 'a' && cx_line_is_label(line))
        return true;
    bool is_heading = line.data[line.size - 1] == ':' && !cx_span_find_any(line, "\t;,");
    return is_heading || is_length_heading(line) || cx_span_starts_with(line, "sep=");
}

static bool has_score_after(cx_span line, char separator)
{
    cx_take_field(&line, separator);
    return line.data && cx_is_number(cx_take_field(&line, separator).text);
}

/* "Mission: Impossible" is a title, so it takes a last word in lower case to make a clue. */
static bool ends_in_lower_case(cx_span line)
{
    const char *space = memrchr(line.data, ' ', line.size);
    return space && space[1] >= 'a' && space[1] <= 'z';
}

/* Lists get pasted together, so a line may differ from its file. A comma may be part of a word. */
static char separator_of(const cx_table *table, cx_span line)
{
    const char own[] = {table->separator, '\0'};
    if (!cx_is_one_of(*own, "\t;,") && cx_first_separator(line, own))
        return *own;
    char first = cx_first_separator(line, *own == ',' ? "\t;," : "\t;");
    if (first == ',' && !has_score_after(line, ',') && has_score_after(line, ';'))
        return ';';
    if (first && first != ',')
        return first;
    char link = cx_first_separator(line, ",:-");
    if (link == ':' && !(cx_find_text(line, ": ") && ends_in_lower_case(line)))
        link = cx_first_separator(line, ",-");
    return link && !has_score_after(line, ',') ? link : ',';
}

static cx_span without_comment(cx_span text)
{
    for (size_t i = 1; i < text.size; i++)
        if (text.data[i] == '#' && cx_is_space(text.data[i - 1]))
            return cx_span_trim((cx_span){text.data, i});
    return text;
}

/* Clues often hold separators that nobody escaped, so in the last column one takes all the rest. */
static cx_field last_clue(cx_span text, char separator)
{
    cx_span rest = text;
    cx_field clue = cx_take_field(&rest, separator);
    if (separator == '\t' || cx_span_only(rest, (char[]){separator, ' ', '"', '\0'}))
        return clue;
    return (cx_field){cx_span_trim(cx_span_strip_end(text, (char[]){separator, '\0'})), false};
}

/* Without a header, a row may leave its score out, and a comment ends it. */
static void take_fields(const cx_table *named, cx_span rest, char separator, cx_table_row *row)
{
    static const uint8_t usual[] = {CX_ROLE_WORD, CX_ROLE_SCORE, CX_ROLE_CLUE};
    int columns = named ? named->columns : (int)CX_COUNT_OF(usual);
    for (int column = 0; column < columns && rest.data; column++) {
        cx_role role = (named ? named->roles : usual)[column];
        cx_span from = rest;
        cx_field field = role == CX_ROLE_CLUE && column + 1 == columns
                             ? last_clue(rest, separator)
                             : cx_take_field(&rest, separator);
        bool is_whole = role == CX_ROLE_CLUE || (named && role == CX_ROLE_WORD);
        cx_span bare = is_whole ? field.text : without_comment(field.text);
        if (!named && role == CX_ROLE_SCORE && bare.size > 0 && !cx_is_number(bare)) {
            rest = from;
            continue;
        }
        row->fields[role] = (cx_field){bare, field.is_quoted};
        if (!named && bare.size < field.text.size)
            return;
    }
}

static cx_table_row empty_row(cx_span text)
{
    cx_table_row row = {.text = text};
    for (int role = 0; role < CX_ROLE_COUNT; role++)
        row.fields[role].text.data = text.data;
    return row;
}

/* In a clue file the key ends at a tab, or else at the first mark or with a slot's name. */
static char split_clue_line(cx_span line, cx_table_row *row)
{
    char separator = cx_span_find_any(line, "\t") ? '\t' : cx_first_separator(line, ",;:");
    const char *end = cx_span_find_any(line, " ,;:");
    if (!end || *end != ' ' || !cx_looks_like_slot(cx_span_between(line.data, end)))
        end = separator == ':' ? cx_span_find_any(line, ":") : NULL;
    if (!end || separator == '\t') {
        take_fields(NULL, line, separator, row);
    } else {
        row->fields[CX_ROLE_WORD].text = cx_span_between(line.data, end);
        row->fields[CX_ROLE_CLUE].text = cx_span_trim(cx_span_between(end + 1, cx_span_end(line)));
    }
    return separator;
}

cx_table_row cx_table_split(const cx_table *table, cx_span line)
{
    cx_table_row row = empty_row(line);
    cx_span item = cx_without_list_mark(cx_span_trim(line));
    char separator = table->separator;
    if (table->header.data && (!table->is_for_clues || memchr(line.data, separator, line.size)))
        take_fields(table, line, separator, &row);
    else if (table->is_for_clues)
        separator = split_clue_line(cx_span_trim(line), &row);
    else
        take_fields(NULL, item, separator_of(table, item), &row);

    /* Between tabs a spreadsheet quotes only where it must, so other quotes are a quotation's. */
    cx_field *clue = &row.fields[CX_ROLE_CLUE];
    if (table->is_for_clues && clue->is_quoted && separator == '\t' && line.data[0] != '"' &&
        !cx_span_find_any(clue->text, "\"\t\n"))
        *clue = (cx_field){{clue->text.data - 1, clue->text.size + 2}, false};
    return row;
}

static bool next_item(cx_table *table, cx_table_row *row)
{
    while (table->items.data) {
        cx_field word = cx_take_field(&table->items, table->separator);
        *row = empty_row(word.text);
        row->fields[CX_ROLE_WORD] = word;
        row->line = table->line;
        if (word.text.size > 0)
            return true;
    }
    return false;
}

bool cx_table_next(cx_table *table, cx_table_row *row)
{
    for (cx_span line; !next_item(table, row);) {
        if (!cx_next_line(&table->rest, &line))
            return false;
        table->line++;
        if (cx_table_is_aside(table, line) || cx_span_equal(line, table->header))
            continue;
        if (table->rows_of_words && line.data >= table->body) {
            table->items = line;
            continue;
        }
        size_t joined = cx_join_quoted_lines(&line, &table->rest, table->separator);
        *row = cx_table_split(table, line);
        row->line = table->line;
        row->is_title = line.data < table->body;
        table->line += joined;
        break;
    }
    return true;
}
