#include "api/input/sheet.h"

#include "api/input/preamble.h"
#include "api/registry.h"
#include "base/unicode.h"
#include "formats/links/links.h"
#include "kinds/margins.h"
#include "kinds/stray_clues.h"
#include "table/table.h"

#define SEPARATORS "\t;,|"

enum {
    MOST_ODD_ROWS = 3, /* between the header and the first sound puzzle */

    /* In bytes. */
    LONGEST_NAME = 40,
    SHORTEST_PUZZLE = 16,      /* that is only cells */
    SHORTEST_SURE_PUZZLE = 64, /* which needs no header to vouch for it */
};

static const char puzzle_names[] =
    "puzzle puzzles quiz quizzes sudoku grid givens question problem";
static const char solution_names[] = "solution solutions answer answers";
static const char *const label_names[CX_SHEET_LABELS] = {
    "title name", "author setter", "note notes comment", "level difficulty", "rating",
};

static cx_field field_at(cx_sheet_columns columns, cx_span row, int column)
{
    const cx_field none = {{row.data, 0}, false};
    cx_field field = none;
    for (int at = 0; at < column; at++)
        field = row.data ? cx_take_field(&row, columns.separator) : none;
    return field;
}

/* A quoted field may run on over lines, and those may not all have arrived. */
static bool take_row(cx_lines *lines, char separator, cx_span *row)
{
    cx_line line;
    if (!cx_lines_next_raw(lines, &line) || cx_line_is_divider(line.text))
        return false;
    *row = line.text;
    if (!memchr(row->data, '"', row->size))
        return true;
    lines->number += cx_join_quoted_lines(row, &lines->rest, separator);
    size_t quotes = 0;
    for (size_t at = 0; at < row->size; at++)
        quotes += row->data[at] == '"';
    if (quotes % 2 == 1 && lines->rest.size < CX_LONGEST_QUOTE && lines->ran_dry)
        *lines->ran_dry = true;
    return true;
}

static bool is_puzzle(const cx_kind *kind, cx_span field, bool named, const cx_options *options)
{
    cx_lines lines = cx_lines_of(field);
    if (cx_ask_link(lines, NULL).kind)
        return kind == cx_link_kind;
    cx_match match = kind->recognise(&lines, options, named);
    return lines.rest.size == 0 && match > CX_MATCH_WEAK && match != CX_MATCH_NO_MEMORY;
}

/* What the search for the puzzles' column goes by. */
typedef struct column_search {
    const cx_kind *named;
    const cx_options *options;
    uint64_t columns; /* that may hold them, as bits */
    size_t shortest;
} column_search;

/* Sets the sheet's kind and column by the longest field that is a puzzle. */
static bool find_puzzle(cx_puzzle_sheet *sheet, cx_span row, column_search search)
{
    bool found = false;
    cx_span field;
    for (int column = 1;
         column < CX_MAX_COLUMNS && cx_next_field(&row, sheet->columns.separator, &field);
         column++) {
        const cx_kind *kind;
        for (size_t i = 0; (search.columns >> column & 1) && field.size >= search.shortest &&
                           (kind = cx_kind_at(i));
             i++) {
            if ((search.named && kind != search.named) ||
                !is_puzzle(kind, field, search.named, search.options))
                continue;
            sheet->kind = kind;
            sheet->columns.puzzle = (uint8_t)column;
            search.shortest = field.size + 1;
            found = true;
        }
    }
    return found;
}

/* Narrows the search by what the names say. Fails if they could be a title, a comment or cells. */
static bool read_names(cx_span header, cx_sheet_columns *columns, column_search *search)
{
    bool is_comment =
        cx_is_decoration(header) && header.data[header.size > 1] != columns->separator;
    if (is_comment || cx_span_find_any(header, ":="))
        return false;
    bool is_known = false, is_prose = cx_find_text(header, (char[]){columns->separator, ' ', '\0'});
    int words = 0;
    for (cx_span name; cx_next_field(&header, columns->separator, &name);) {
        if (++columns->count >= CX_MAX_COLUMNS || name.size > LONGEST_NAME || cx_is_number(name))
            return false;
        cx_next_token(&(cx_span){name.data, name.size}, "([", &name);
        name = cx_span_trim(name);
        uint8_t *column = cx_span_is_among(name, puzzle_names) ? &columns->puzzle : NULL;
        for (int label = 0; label < CX_SHEET_LABELS; label++)
            column = cx_span_is_among(name, label_names[label]) ? &columns->labels[label] : column;
        if (column && *column == 0)
            *column = columns->count;
        if (cx_span_is(name, "base"))
            columns->base = columns->count;
        if (cx_span_is_among(name, solution_names)) {
            columns->solution = columns->count;
            search->columns &= ~(UINT64_C(1) << columns->count);
        }
        is_known |= column != NULL;
        words += name.size > 1;
    }
    search->columns = columns->puzzle ? UINT64_C(1) << columns->puzzle : search->columns;
    search->shortest = is_known ? 1 : SHORTEST_SURE_PUZZLE;
    return is_known ? words > 1 || columns->puzzle : words > 1 && !is_prose;
}

/* Nothing in it could have been meant as a puzzle: "(81 digits)", "text", "-". */
static bool has_only_units(cx_span row)
{
    for (cx_span word; cx_next_token(&row, SEPARATORS " ", &word);)
        if (word.size >= SHORTEST_PUZZLE || cx_span_find_any(word, "=+"))
            return false;
    return true;
}

static int count_known(cx_sheet_columns columns)
{
    int count = columns.puzzle > 0;
    for (int label = 0; label < CX_SHEET_LABELS; label++)
        count += columns.labels[label] > 0;
    return count;
}

/* A header may have two rows, of which the upper names groups of columns. */
static void prefer_better_names(cx_span row, cx_sheet_columns *columns, column_search *search)
{
    cx_sheet_columns other = {columns->separator, .count = 0};
    column_search other_search = {search->named, search->options, UINT64_MAX, 1};
    if (row.size > 0 && read_names(row, &other, &other_search) &&
        count_known(other) > count_known(*columns)) {
        *columns = other;
        *search = other_search;
    }
}

bool cx_sheet_take_header(cx_puzzle_sheet *sheet, cx_lines *lines, bool in_list,
                          const cx_kind *named, const cx_options *options)
{
    cx_lines ahead = *lines;
    cx_line header;
    cx_lines_next_raw(&ahead, &header);
    cx_puzzle_sheet found = {{cx_first_separator(header.text, SEPARATORS), .count = 0}, NULL};
    column_search search = {named, options, UINT64_MAX, 1}, in_header = search;
    if (!found.columns.separator || !read_names(header.text, &found.columns, &search) ||
        (in_list && search.shortest > 1))
        return false;
    cx_lines body = ahead;
    cx_span row;
    for (int rows = 0; rows <= MOST_ODD_ROWS; rows++) {
        bool is_at_top = body.number == ahead.number;
        if (!take_row(&ahead, found.columns.separator, &row))
            return false;
        if (memchr(row.data, found.columns.separator, row.size) &&
            find_puzzle(&found, row, search)) {
            if (find_puzzle(&(cx_puzzle_sheet){found.columns, NULL}, header.text, in_header))
                return false;
            if (!cx_rule_likeness(cx_span_of("base"), found.kind->rule_names, cx_span_of("")))
                found.columns.base = 0; /* it means nothing to this kind */
            *sheet = found;
            *lines = body;
            return true;
        }
        bool is_units =
            has_only_units(row) &&
            (cx_span_is_blank(row) || memchr(row.data, found.columns.separator, row.size));
        if (is_at_top && is_units) {
            prefer_better_names(row, &found.columns, &search);
            body = ahead;
        }
    }
    return false;
}

/* With no header, a long puzzle's row is still not the equation of a remark such as "seed=5". */
static bool stands_beside_equation(cx_puzzle_sheet *sheet, cx_span row, const cx_kind *named,
                                   const cx_options *options)
{
    if (row.size <= SHORTEST_SURE_PUZZLE || !memchr(row.data, '=', row.size) ||
        cx_line_is_label(row) || memchr(row.data, '[', row.size))
        return false; /* a label or a rebus may hold any text */
    *sheet = (cx_puzzle_sheet){{cx_first_separator(row, SEPARATORS), .count = 0}, NULL};
    return sheet->columns.separator &&
           find_puzzle(sheet, row,
                       (column_search){named, options, UINT64_MAX, SHORTEST_SURE_PUZZLE}) &&
           !cx_span_find_any(field_at(sheet->columns, row, sheet->columns.puzzle).text, "=");
}

bool cx_sheet_take_row(cx_puzzle_sheet *sheet, cx_lines *lines, const cx_kind *named,
                       const cx_options *options)
{
    cx_sheet_columns columns = sheet->columns;
    cx_lines ahead = *lines;
    cx_span row, puzzle = {0};
    if (!take_row(&ahead, columns.separator, &row))
        return false;
    int count = 0;
    for (cx_span rest = row, field;
         columns.separator && cx_next_field(&rest, columns.separator, &field);)
        puzzle = ++count == columns.puzzle ? field : puzzle;
    bool is_row;
    if (count > 1 && puzzle.size > 0)
        is_row = (count == columns.count && !cx_is_decoration(row) &&
                  !memchr(row.data, ':', row.size)) ||
                 is_puzzle(sheet->kind, puzzle, false, options);
    else
        is_row = stands_beside_equation(sheet, row, named, options);
    *lines = is_row ? ahead : *lines;
    return is_row;
}

static const cx_labels *labels_of(cx_sheet_columns columns, cx_line row, const cx_labels *labels,
                                  cx_context *context)
{
    cx_arena *arena = context->arena;
    cx_labels *own = cx_arena_copy(arena, labels, sizeof *labels);
    if (!own) {
        (void)cx_fail_memory(&context->error);
        return NULL;
    }
    const char **texts[CX_SHEET_LABELS] = {&own->title, &own->author, &own->note, &own->level,
                                           &own->rating};
    for (int label = 0; label < CX_SHEET_LABELS; label++) {
        cx_span text = cx_field_text(field_at(columns, row.text, columns.labels[label]), arena);
        if (text.size > 0 && text.data[0] == '\'' && cx_needs_apostrophe(text))
            text = cx_span_after(text, 1);
        *texts[label] = text.size > 0 ? cx_arena_string(arena, text) : *texts[label];
    }
    cx_span base = field_at(columns, row.text, columns.base).text;
    return base.size == 0 || cx_labels_read_base(row, base, own, &context->error) ? own : NULL;
}

static bool has_role(cx_sheet_columns columns, int column)
{
    return column == columns.puzzle || column == columns.solution ||
           memchr(columns.labels, column, sizeof columns.labels);
}

/* The row's puzzle with its details below it. Warns of a field that is only like one. */
static cx_span with_details(cx_sheet_columns columns, const cx_kind *kind, cx_line row,
                            cx_context *context)
{
    cx_span puzzle = field_at(columns, row.text, columns.puzzle).text, rest = row.text;
    for (int column = 1; rest.data; column++) {
        cx_field field = cx_take_field(&rest, columns.separator);
        if (has_role(columns, column) || cx_span_only(field.text, "0123456789.-"))
            continue;
        cx_span text = cx_field_text(field, context->arena);
        cx_lines lines = cx_lines_of(text);
        const char *both = NULL;
        if (text.data && cx_skip_detail(kind, &lines))
            both = cx_arena_printf(context->arena, "%.*s\n%.*s", CX_SPAN_ARGS(puzzle),
                                   CX_SPAN_ARGS(text));
        else if (cx_names_cells(text) || cx_rule_likeness(text, kind->rule_names, puzzle))
            cx_warn(&context->warnings, NULL, cx_place_in(row, field.text.data),
                    "'%.*s' looks like a clue or a rule, but is not read; if it is one, write it "
                    "as it would stand on a line below the puzzle",
                    CX_SPAN_ARGS(cx_text_clip(text, CX_QUOTED_SIZE)));
        puzzle = both ? cx_span_of(both) : puzzle;
    }
    return puzzle;
}

const cx_puzzle *cx_sheet_parse(cx_sheet_columns columns, const cx_kind *kind, cx_lines lines,
                                const cx_labels *labels, cx_context *context)
{
    cx_lines below = lines;
    cx_line row = {lines.rest, lines.number};
    take_row(&below, columns.separator, &row.text);
    labels = labels_of(columns, row, labels, context);
    if (!labels)
        return NULL;
    /* With lines of its own below the row, the kind finds its puzzle among the fields. */
    bool is_alone = below.rest.size == 0;
    cx_span text = is_alone ? with_details(columns, kind, row, context) : lines.rest;
    if (context->arena->failed) {
        (void)cx_fail_memory(&context->error);
        return NULL;
    }
    cx_lines body = {text, row.number, NULL};
    const cx_puzzle *puzzle =
        (cx_ask_link(body, kind).kind ? cx_link_parse : kind->parse)(body, labels, context);
    cx_error *error = &context->error;
    if (puzzle || !is_alone)
        return puzzle;
    if (error->line == row.number) {
        const char *start = field_at(columns, row.text, columns.puzzle).text.data;
        error->column += cx_text_length(cx_span_between(row.text.data, start));
    } else if (error->line > row.number) {
        error->line = row.number;
        error->column = 1;
    }
    return NULL;
}
