#include "kinds/crossword/notation/clue_rows.h"

#include "lexicon/words.h"

cx_clue_rows cx_clue_rows_of(cx_span text)
{
    cx_clue_rows rows = {.rest = text, .dialect = cx_dialect_of(text)};
    if (rows.dialect.clue_column == CX_NO_COLUMN)
        rows.dialect.columns = 0;
    return rows;
}

bool cx_looks_like_slot(cx_span name)
{
    cx_span word;
    return cx_span_skip(&name, "0123456789") > 0 && cx_next_token(&name, " -.", &word) &&
           cx_span_is_among(word, "a d across down");
}

/* The key ends at a tab; failing that, at a comma, semicolon or colon, or with a slot's name. */
static const char *end_of_key(cx_span line)
{
    const char *tab = cx_span_find_any(line, "\t"), *mark = cx_span_find_any(line, ",;:");
    const char *space = cx_span_find_any(line, " ");
    if (tab)
        return tab;
    bool is_named = space && cx_looks_like_slot(cx_span_between(line.data, space));
    return is_named && (!mark || space < mark) ? space : mark;
}

static void split_unnamed(cx_span line, cx_clue_row *row)
{
    line = cx_span_trim(line);
    const char *end = end_of_key(line);
    if (!end)
        return;
    cx_span tail = cx_span_between(end + 1, cx_span_end(line));
    cx_list_row *fields = &row->fields;
    row->key = cx_span_trim(cx_span_between(line.data, end));
    if (cx_is_one_of(*end, " :"))
        fields->clue = cx_span_trim(tail);
    else
        cx_row_split_tail(tail, *end, fields);

    /* A word list has a score between the word and its clue, but "1984" is a clue too. */
    int score;
    if (fields->clue.size == 0 && cx_row_number(fields->score, &score) &&
        (score > CX_MAX_SCORE || cx_looks_like_slot(row->key)))
        fields->clue = fields->score;

    /* Columns after the clue are someone's notes. */
    const char *notes = fields->clue_was_quoted ? NULL : cx_span_find_any(fields->clue, "\t");
    if (notes)
        fields->clue = cx_span_trim(cx_span_between(fields->clue.data, notes));
}

static bool is_clue_heading(cx_span field)
{
    cx_span word;
    return cx_next_token(&field, "\",;", &word) && cx_span_is_among(word, "clue clues");
}

static bool is_above_the_rows(const cx_dialect *dialect, cx_span line)
{
    return dialect->columns > 0 &&
           (line.data < dialect->body || cx_span_equal(line, dialect->header));
}

bool cx_clue_rows_next(cx_clue_rows *rows, cx_clue_row *row)
{
    const cx_dialect *dialect = &rows->dialect;
    for (cx_span line; cx_next_line(&rows->rest, &line);) {
        cx_span none = {line.data, 0};
        *row = (cx_clue_row){++rows->lines_read, none, .fields = {none, none, none, false}};
        if (cx_span_only(line, " \t,;\"") || cx_span_trim(line).data[0] == '#' ||
            is_above_the_rows(dialect, line))
            continue;
        row->is_csv = !cx_span_find_any(line, "\t") || line.data[0] == '"';
        rows->lines_read += cx_row_join_quoted(&line, &rows->rest, dialect->separator);
        if (dialect->columns > 0 && memchr(line.data, dialect->separator, line.size)) {
            row->fields = cx_row_split(dialect, line);
            row->key = row->fields.word;
            return true;
        }
        split_unnamed(line, row);
        if (!is_clue_heading(row->fields.clue))
            return true;
    }
    return false;
}

const char *cx_clue_row_text(const cx_clue_row *row, cx_arena *arena)
{
    /* Between tabs a spreadsheet quotes only where it must, so other quotes are a quotation's. */
    cx_span clue = row->fields.clue;
    bool is_quoted = row->fields.clue_was_quoted;
    if (is_quoted && !row->is_csv && !cx_span_find_any(clue, "\"\t\n"))
        return cx_arena_printf(arena, "\"%.*s\"", CX_SPAN_ARGS(clue));
    char *plain = cx_arena_array(arena, clue.size + 1, 1);
    for (size_t at = 0, size = 0; plain && at < clue.size; at++) {
        plain[size++] = clue.data[at];
        if (cx_is_one_of(clue.data[at], "\t\n"))
            plain[size - 1] = ' ';
        at += is_quoted && clue.data[at] == '"';
    }
    return plain;
}
