/* Going through a table's entries. */
#include "table/internal.h"

enum {
    MOST_PASSES = 8 /* the last takes all the entries that are left on each line */
};

/* Leaves the line's entries for this pass in `entries`. */
static void open_line(cx_table *table, cx_span line)
{
    const cx_table_layout *layout = &table->layout;
    bool has_several = (layout->entry_fields > 0 || layout->step > 0) && line.data >= layout->body;
    cx_span rest = has_several && layout->entry_fields == 1 ? cx_without_prefix(table, line) : line;
    for (int passed = 0; passed < table->pass && rest.data; passed++)
        cx_take_entry(layout, &rest);
    table->entries = table->pass > 0 && !has_several ? (cx_span){0} : rest;
    table->is_one_entry = !has_several;
}

/* "Across" and "Down clues:" head the lists of a clue file. */
static bool take_direction(cx_table *table, cx_span line)
{
    cx_span word, more;
    const char *around = " \t,;:\"#*=-";
    if (!cx_next_token(&line, around, &word) || !cx_span_is_among(word, "across down") ||
        (cx_next_token(&line, around, &more) &&
         (!cx_span_is_among(more, "clue clues") || !cx_span_only(line, around))))
        return false;
    table->direction = word;
    return true;
}

static bool next_line(cx_table *table, cx_span *line)
{
    const cx_table_layout *layout = &table->layout;
    do {
        if (table->rest.size == 0 && table->has_next_pass) {
            table->rest = table->text;
            table->line = table->joined = 0;
            table->pass++;
            table->has_next_pass = false;
        }
        if (!cx_next_line(&table->rest, line))
            return false;
        table->line += 1 + table->joined;
        table->joined = 0;
    } while ((table->key && take_direction(table, *line)) || cx_is_aside(table, *line) ||
             (layout->header.data && cx_span_equal(*line, layout->header)));
    table->joined = cx_join_quoted_lines(line, &table->rest, layout->separator);
    return true;
}

bool cx_table_next(cx_table *table, cx_table_row *row)
{
    const cx_table_layout *layout = &table->layout;
    cx_span entry = {0};
    while (entry.size == 0) {
        if (!table->entries.data) {
            cx_span line;
            if (!next_line(table, &line))
                return false;
            open_line(table, line);
            continue;
        }
        entry = table->is_one_entry ? table->entries : cx_take_entry(layout, &table->entries);
        bool is_for_later = layout->step > 1 && table->pass + 1 < MOST_PASSES;
        if (layout->entry_fields == 1 && !table->entries.data && cx_find_text(entry, " and "))
            cx_table_doubt(table, entry,
                           "was read as one phrase; if it is two words, put a comma between them");
        table->has_next_pass |= is_for_later && !table->is_one_entry && table->entries.data;
        if (table->is_one_entry || is_for_later)
            table->entries.data = NULL;
    }
    *row = cx_split_entry(table, entry);
    row->is_title = entry.data < layout->body ||
                    (!table->key && !layout->has_affixes && cx_is_heading(table, row));
    return true;
}

char cx_table_plain_separator(const cx_table *table)
{
    const cx_table_layout *layout = &table->layout;
    bool is_usual = layout->columns == 0 ||
                    (layout->roles[0] == CX_ROLE_WORD && layout->roles[1] == CX_ROLE_SCORE);
    if (!is_usual || layout->entry_fields > 0 || layout->is_marked || layout->has_sections ||
        layout->step > 0 || table->rest.data < layout->body)
        return 0;
    return cx_is_one_of(layout->separator, "-_#") ? ';' : layout->separator;
}
