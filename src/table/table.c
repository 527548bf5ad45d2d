/* Going through a table's entries. */
#include "base/unicode.h"
#include "table/internal.h"

enum {
    MOST_PASSES = 8, /* the last takes all the entries that are left on each line */
    SHOWN = 40,      /* bytes of a line */
};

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

/* Where entries stand side by side, a line leaves those for this pass in `entries`. */
static bool next_entry(cx_table *table, cx_span *entry)
{
    const cx_table_layout *layout = &table->layout;
    for (entry->size = 0; entry->size == 0;) {
        if (!table->entries.data) {
            if (!next_line(table, entry))
                return false;
            if ((layout->entry_fields == 0 && layout->step == 0) || entry->data < layout->body) {
                entry->size = table->pass == 0 ? entry->size : 0;
                continue;
            }
            table->entries = layout->entry_fields == 1 ? cx_without_prefix(table, *entry) : *entry;
            for (int passed = 0; passed < table->pass && table->entries.data; passed++)
                cx_take_entry(layout, &table->entries);
        }
        *entry = table->entries.data ? cx_take_entry(layout, &table->entries) : (cx_span){0};
        if (layout->step > 1 && table->pass + 1 < MOST_PASSES) {
            table->has_next_pass |= table->entries.data != NULL;
            table->entries.data = NULL;
        }
    }
    return true;
}

/* How a row with no score was read, if it does not bear out the layout; or NULL. */
static const char *contradiction(const cx_table *table, const cx_table_row *row)
{
    const cx_table_layout *layout = &table->layout;
    cx_span word = row->fields[CX_FIELD_WORD].text, clue = row->fields[CX_FIELD_CLUE].text, start;
    if (layout->entry_fields == 1 && !table->entries.data && cx_find_text(word, " and "))
        return "was read as one phrase; if it is two words, put a comma between them";
    if (clue.size == 0)
        return NULL;
    if ((row->text.data == layout->body || !(layout->usual & CX_ANNOTATED)) &&
        cx_is_row_of_words(clue, 3))
        return "was read as a word and its clue; if they are all words, put each on a line of its "
               "own";
    bool is_number = cx_is_digit(word.data[0]) && cx_is_number(word);
    if (!is_number && (layout->usual & CX_PHRASE || !memchr(word.data, ' ', word.size)))
        return NULL;
    unsigned own = cx_features_of(word);
    bool is_unlike = is_number || own & CX_SENTENCE || own & CX_CAPITALISED & ~layout->usual;
    unsigned next = cx_next_token(&clue, "\t;,|", &start) ? cx_features_of(start) : 0;
    return is_unlike && next & layout->usual & CX_ANY_CASE && (is_number || !(next & CX_PHRASE))
               ? "was read as a word and its clue, though its clue is more like the other words; "
                 "give every row the same columns"
               : NULL;
}

/* "A. Lincoln", where the lines go on with B and C. */
static bool has_lost_initial(const cx_table_row *row)
{
    cx_span word = row->fields[CX_FIELD_WORD].text;
    cx_span mark = cx_span_strip_end(cx_span_between(row->text.data, word.data), " ");
    return mark.size >= 2 && cx_span_end(mark)[-1] == '.' && cx_features_of(mark) == CX_CAPITALS &&
           cx_features_of(word) & CX_HAS_CAPITAL;
}

/* Scores from 0 to 1 would all be rounded to one or the other. */
static void note_score(cx_table *table, const cx_table_row *row)
{
    cx_span score = row->fields[CX_FIELD_SCORE].text;
    int value;
    if (table->has_high_score || !cx_field_number(score, &value))
        return;
    table->has_high_score = value > 1;
    if (table->has_high_score)
        table->of_scale.reading = NULL;
    else if (cx_span_find_any(cx_span_strip_end(cx_span_strip_end(score, "0"), ".,"), ".,"))
        cx_raise_doubt(&table->of_scale, row->text,
                       "was read with its score rounded to 0 or 1; if the scores run from 0 to 1, "
                       "multiply them by 100");
}

bool cx_table_next(cx_table *table, cx_table_row *row)
{
    const cx_table_layout *layout = &table->layout;
    cx_span entry;
    if (!next_entry(table, &entry))
        return false;
    cx_split_entry(table, entry, row);
    row->is_title = entry.data < layout->body;
    if (row->is_title || table->key || layout->has_affixes)
        return true;
    row->is_title = layout->is_short && cx_is_heading(table, row);
    if (row->is_title)
        return true;
    if (layout->lines & CX_RUNNING && has_lost_initial(row))
        cx_raise_doubt(&table->of_row, entry,
                       "was read as a list's letter and then a word; if the letter is an initial, "
                       "leave out its full stop");
    if (row->fields[CX_FIELD_SCORE].text.size > 0)
        note_score(table, row);
    else
        cx_raise_doubt(&table->of_row, entry, contradiction(table, row));
    return true;
}

cx_span cx_shown_line(cx_span row)
{
    cx_next_line(&(cx_span){row.data, row.size}, &row);
    return cx_text_clip(cx_span_trim(row), SHOWN);
}

void cx_table_warn(const cx_table *table, const char *option, const char *file_name,
                   const cx_warnings *warnings)
{
    const cx_doubt doubts[] = {table->of_layout, table->of_row, table->of_scale};
    for (const cx_doubt *doubt = doubts; doubt < doubts + CX_COUNT_OF(doubts); doubt++) {
        if (!doubt->reading)
            continue;
        cx_place place = {1, 1};
        for (const char *at = table->text.data; at < doubt->line.data; at++)
            place.line += *at == '\n';
        cx_warn_as(warnings, CRUXEL_CODE_WARNING, option, file_name, place, "'%.*s' %s",
                   CX_SPAN_ARGS(cx_shown_line(doubt->line)), doubt->reading);
    }
}

char cx_table_plain_separator(const cx_table *table)
{
    const cx_table_layout *layout = &table->layout;
    bool is_usual = layout->columns == 0 ||
                    (layout->roles[0] == CX_FIELD_WORD && layout->roles[1] == CX_FIELD_SCORE);
    if (!is_usual || layout->entry_fields > 0 || layout->lines & CX_MARKED || layout->step > 0 ||
        table->rest.data < layout->body)
        return 0;
    return cx_is_one_of(layout->separator, "-_#") ? ';' : layout->separator;
}
