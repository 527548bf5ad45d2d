/* Taking one entry apart into its fields. */
#include "base/lines.h"
#include "table/internal.h"

cx_span cx_without_prefix(const cx_table *table, cx_span line)
{
    const cx_table_layout *layout = &table->layout;
    line = cx_mark_of(line, layout->lines).rest;
    const char *colon = layout->separator == ':' ? NULL : memchr(line.data, ':', line.size);
    if (!colon || table->key)
        return line;
    cx_span caption = cx_span_between(line.data, colon);
    cx_span words = cx_span_trim(cx_span_between(colon + 1, cx_span_end(line)));
    bool is_caption =
        !cx_span_find_any(caption, "\t;,") &&
        (layout->entry_fields == 1 || ((cx_has_title_word(caption) || cx_is_digit(line.data[0])) &&
                                       cx_is_row_of_words(words, 2)));
    return is_caption ? words : line;
}

static bool has_score_after(cx_span line, char separator)
{
    cx_take_field(&line, separator);
    return line.data && cx_is_number(cx_take_field(&line, separator).text);
}

/* "Mission: Impossible" is a title, and a clue has lower case at one end of its line. */
static bool is_in_title_case(cx_span line)
{
    const char *space = cx_span_find_last(line, ' ');
    cx_span last = cx_span_between(space ? space : line.data, cx_span_end(line));
    return !((cx_features_of(line) | cx_features_of(cx_span_trim(last))) & CX_LOWER_CASE);
}

/* Lists get pasted together, so a line may differ from its file. A comma may be part of a word. */
static char separator_of(char usual, cx_span line)
{
    const char own[] = {usual, '\0'};
    if (!cx_span_find_any(line, "\t;, |:="))
        return ';';
    if (!cx_is_one_of(*own, "\t;,") && cx_first_separator(line, own))
        return *own;
    char first = cx_first_separator(line, *own == ',' ? "\t;," : "\t;");
    if (first == ',' && !has_score_after(line, ',') && has_score_after(line, ';'))
        return ';';
    if (first && first != ',')
        return first;
    char link = cx_first_separator(line, ",:-");
    if (link == ':' && (!cx_find_text(line, ": ") || is_in_title_case(line)))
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

/* Without a header, a row may leave its number or its score out, and a comment ends it. */
static void take_fields(const cx_table_layout *layout, cx_span rest, char separator,
                        cx_table_row *row)
{
    static const uint8_t usual[] = {CX_FIELD_WORD, CX_FIELD_SCORE, CX_FIELD_CLUE};
    bool is_named = layout && layout->header.data;
    int columns = layout ? layout->columns : (int)CX_COUNT_OF(usual);
    for (int column = 0; column < columns && rest.data; column++) {
        cx_field_role role = (layout ? layout->roles : usual)[column];
        cx_span from = rest;
        cx_field field = role == CX_FIELD_CLUE && column + 1 == columns
                             ? last_clue(rest, separator)
                             : cx_take_field(&rest, separator);
        bool may_have_comment = role == CX_FIELD_SCORE || (!is_named && role == CX_FIELD_WORD);
        cx_span bare = may_have_comment ? without_comment(field.text) : field.text;
        bool is_optional = !is_named && (role == CX_FIELD_SCORE || role == CX_FIELD_NUMBER);
        if (is_optional && bare.size > 0 && !cx_is_number(bare)) {
            rest = from;
            continue;
        }
        row->fields[role] = (cx_field){bare, field.is_quoted};
        if (!is_named && bare.size < field.text.size)
            return;
    }
}

/* Takes "17A " or "17 Across: " off the start of a line. */
static bool take_slot_name(cx_span *line, cx_span *name)
{
    cx_span rest = *line;
    size_t digits = cx_span_skip(&rest, CX_DIGITS);
    /* "1 A pet" may be a number and its clue. */
    if (cx_span_starts_with(rest, " across") || cx_span_starts_with(rest, " down"))
        rest = cx_span_after(rest, 1);
    const char *end = cx_span_find_any(rest, " :,;");
    if (!end || !cx_is_one_of(*end, " :") || (digits == 0 && end[0] == ' ' && end[-1] != '.'))
        return false;
    *name = cx_span_strip_end(cx_span_between(line->data, end), ".)");
    if (!cx_looks_like_slot(*name))
        return false;
    *line = cx_span_between(end + 1, cx_span_end(*line));
    return true;
}

/* "17A Pet", or "17. Pet" under a heading of Across: all the rest is the clue. */
static bool split_after_slot(const cx_table *table, cx_span line, cx_table_row *row)
{
    cx_span rest = line, name;
    cx_mark mark = cx_mark_of(line, CX_RUNNING);
    bool is_numbered = table->direction.data && mark.digits.size > 0 &&
                       !cx_span_find_any(mark.rest, "\t") &&
                       !cx_is_one_of(mark.rest.data[0], ",;|");
    /* Under a heading, "1 Down under" is a number and its clue. */
    if (!cx_span_find_any(line, "\t") && take_slot_name(&rest, &name) &&
        !(is_numbered && rest.data[-1] == ' ' && cx_span_find_any(name, " "))) {
        row->fields[CX_FIELD_SLOT].text = name;
        row->fields[CX_FIELD_CLUE].text = cx_span_trim(cx_without_list_mark(rest));
    } else if (is_numbered) {
        row->fields[CX_FIELD_NUMBER].text = mark.digits;
        row->fields[CX_FIELD_CLUE].text = mark.rest;
    }
    return row->fields[CX_FIELD_CLUE].text.size > 0;
}

/* A clue file's lines often differ from each other. A key ends at a tab, or else at any mark. */
static void split_clue_line(const cx_table *table, cx_span line, cx_table_row *row)
{
    const cx_table_layout *layout = &table->layout;
    const char own[] = {layout->separator, '\0'}, marks[] = {',', ';', ':', '-', *own, '\0'};
    cx_span entry = layout->header.data ? line : cx_mark_of(line, layout->lines).rest;
    bool has_columns = layout->columns > 0 && cx_first_separator(entry, own);
    char separator = has_columns                     ? *own
                     : cx_span_find_any(entry, "\t") ? '\t'
                                                     : cx_first_separator(entry, marks);
    if ((has_columns && layout->header.data) || !split_after_slot(table, cx_span_trim(line), row))
        take_fields(has_columns ? layout : NULL, entry, separator, row);
    if (row->fields[CX_FIELD_NUMBER].text.size == 0)
        row->fields[CX_FIELD_NUMBER].text = cx_mark_of(line, layout->lines).digits;
    if (row->fields[CX_FIELD_DIRECTION].text.size == 0 && table->direction.data)
        row->fields[CX_FIELD_DIRECTION].text = table->direction;

    /* Between tabs a spreadsheet quotes only where it must, so other quotes are a quotation's. */
    cx_field *clue = &row->fields[CX_FIELD_CLUE];
    if (clue->is_quoted && separator == '\t' && line.data[0] != '"' &&
        !cx_span_find_any(clue->text, "\"\t\n"))
        *clue = (cx_field){{clue->text.data - 1, clue->text.size + 2}, false};
}

/* In UTF-8 these bytes start the dashes, the bullets and the other signs. */
static bool may_be_letter(char c)
{
    return cx_is_ascii_letter(c) || (c & 0x80 && c != '\xC2' && c != '\xE2' && c != '\xEF');
}

/* Most lines start with a word that has nothing around it, which spares the search for all that. */
static bool split_bare_word(const cx_table_layout *layout, cx_span entry, cx_table_row *row)
{
    size_t size = 0;
    while (size < entry.size &&
           (may_be_letter(entry.data[size]) ||
            (size > 0 && (entry.data[size] == ' ' || entry.data[size] == '\'') &&
             entry.data[size - 1] != ' ')))
        size++;
    if (size == 0 || layout->columns > 0 || entry.data[size - 1] == ' ')
        return false;
    if (size == entry.size)
        row->fields[CX_FIELD_WORD].text = entry;
    else if (entry.data[size] == ';' && layout->separator == ';')
        take_fields(NULL, entry, ';', row);
    return row->fields[CX_FIELD_WORD].text.size > 0;
}

void cx_split_entry(const cx_table *table, cx_span entry, cx_table_row *row)
{
    const cx_table_layout *layout = &table->layout;
    row->text = entry;
    row->line = table->line;
    for (int role = 0; role < CX_FIELD_ROLES; role++)
        row->fields[role] = (cx_field){{entry.data, 0}, false};
    cx_span *word = &row->fields[CX_FIELD_WORD].text;
    if (layout->has_affixes) {
        cx_next_token(&entry, "/\t", word);
        return;
    }
    if (!table->key && split_bare_word(layout, entry, row))
        return;
    if (table->key) {
        split_clue_line(table, entry, row);
    } else if (layout->header.data) {
        take_fields(layout, entry, layout->separator, row);
        *word = cx_mark_of(*word, layout->lines).rest;
    } else {
        entry = cx_mark_of(entry, layout->lines).rest;
        if (layout->columns > 0)
            take_fields(layout, entry, layout->separator, row);
        else
            take_fields(NULL, entry, separator_of(layout->separator, entry), row);
    }
    /* A worksheet has a line after each word, on which to copy it. */
    *word = cx_span_strip_end(*word, " _");
    cx_split_remarks(row, layout->lines & CX_ANNOTATED);
}
