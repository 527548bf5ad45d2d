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

static const char *const column_names[CX_COLUMN_ROLES] = {
    "title name",
    "author setter",
    "note notes comment",
    "level difficulty",
    "rating",
    [CX_COLUMN_PUZZLE] = "puzzle puzzles quiz quizzes sudoku grid givens question problem",
    [CX_COLUMN_SOLUTION] = "solution solutions answer answers",
    [CX_COLUMN_BASE] = "base",
};

static cx_field field_of(cx_sheet_columns columns, cx_span row, int role)
{
    return cx_field_at(row, columns.separator, columns.of[role] - 1);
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

/* What a header says, which the search for the puzzles' column goes by. */
typedef struct header {
    cx_sheet_columns columns;
    uint64_t excluded; /* columns, as bits */
    int known;         /* names */
} header;

/* Sets the sheet's kind and column by the longest field that is a puzzle. */
static bool find_puzzle(cx_puzzle_sheet *sheet, cx_span row, header names, const cx_kind *named,
                        const cx_options *options)
{
    *sheet = (cx_puzzle_sheet){names.columns, NULL};
    size_t shortest = names.known > 0 ? 1 : SHORTEST_SURE_PUZZLE;
    cx_span field;
    for (int column = 1;
         column < CX_MAX_COLUMNS && cx_next_field(&row, names.columns.separator, &field);
         column++) {
        const cx_kind *kind;
        for (size_t i = 0;
             !(names.excluded >> column & 1) && field.size >= shortest && (kind = cx_kind_at(i));
             i++) {
            if ((named && kind != named) || !is_puzzle(kind, field, named, options))
                continue;
            sheet->kind = kind;
            sheet->columns.of[CX_COLUMN_PUZZLE] = (uint8_t)column;
            shortest = field.size + 1;
        }
    }
    return sheet->kind;
}

/* Fails if the names could be a title, a comment or cells. */
static bool read_names(cx_span row, char separator, header *names)
{
    if (row.size == 0 || (cx_is_decoration(row) && row.data[row.size > 1] != separator) ||
        cx_span_find_any(row, ":="))
        return false;
    *names = (header){.columns.separator = separator};
    uint8_t *count = &names->columns.count, *of = names->columns.of;
    bool is_prose = cx_find_text(row, (char[]){separator, ' ', '\0'});
    int words = 0;
    for (cx_span name; cx_next_field(&row, separator, &name);) {
        if (++*count >= CX_MAX_COLUMNS || name.size > LONGEST_NAME || cx_is_number(name))
            return false;
        cx_next_token(&(cx_span){name.data, name.size}, "([", &name);
        name = cx_span_trim(name);
        words += name.size > 1;
        for (int role = 0; role < CX_COLUMN_ROLES; role++) {
            if (!cx_span_is_among(name, column_names[role]))
                continue;
            names->known += role <= CX_COLUMN_PUZZLE && !of[role];
            names->excluded |= (uint64_t)(role == CX_COLUMN_SOLUTION) << *count;
            of[role] = of[role] && role <= CX_COLUMN_PUZZLE ? of[role] : *count;
        }
    }
    if (of[CX_COLUMN_PUZZLE])
        names->excluded = ~(UINT64_C(1) << of[CX_COLUMN_PUZZLE]);
    return of[CX_COLUMN_PUZZLE] || (words > 1 && (names->known > 0 || !is_prose));
}

/* Nothing in it could have been meant as a puzzle: "(81 digits)", "text", "-". */
static bool has_only_units(cx_span row)
{
    for (cx_span word; cx_next_token(&row, SEPARATORS " ", &word);)
        if (word.size >= SHORTEST_PUZZLE || cx_span_find_any(word, "=+"))
            return false;
    return true;
}

bool cx_sheet_take_header(cx_puzzle_sheet *sheet, cx_lines *lines, bool in_list,
                          const cx_kind *named, const cx_options *options)
{
    cx_lines ahead = *lines;
    cx_line top;
    cx_lines_next_raw(&ahead, &top);
    char separator = cx_first_separator(top.text, SEPARATORS);
    header names, lower;
    if (!separator || !read_names(top.text, separator, &names) || (in_list && names.known == 0))
        return false;
    cx_lines body = ahead;
    cx_span row;
    for (int rows = 0; rows <= MOST_ODD_ROWS; rows++) {
        bool is_at_top = body.number == ahead.number;
        if (!take_row(&ahead, separator, &row))
            return false;
        bool has_fields = memchr(row.data, separator, row.size);
        cx_puzzle_sheet found;
        if (has_fields && find_puzzle(&found, row, names, named, options)) {
            header any = {names.columns, .known = 1};
            if (find_puzzle(&(cx_puzzle_sheet){0}, top.text, any, named, options))
                return false;
            if (!cx_rule_likeness(cx_span_of("base"), found.kind->rule_names, cx_span_of("")))
                found.columns.of[CX_COLUMN_BASE] = 0; /* it means nothing to this kind */
            *sheet = found;
            *lines = body;
            return true;
        }
        if (!is_at_top || !has_only_units(row) || !(has_fields || cx_span_is_blank(row)))
            continue;
        body = ahead;
        /* A header may have two rows, of which the upper names groups of columns. */
        if (read_names(row, separator, &lower) && lower.known > names.known)
            names = lower;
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
    header none = {.columns.separator = cx_first_separator(row, SEPARATORS)};
    return none.columns.separator && find_puzzle(sheet, row, none, named, options) &&
           !cx_span_find_any(field_of(sheet->columns, row, CX_COLUMN_PUZZLE).text, "=");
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
        puzzle = ++count == columns.of[CX_COLUMN_PUZZLE] ? field : puzzle;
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
    const char **texts[CX_COLUMN_PUZZLE] = {&own->title, &own->author, &own->note, &own->level,
                                            &own->rating};
    for (int label = 0; label < CX_COLUMN_PUZZLE; label++) {
        cx_span text = cx_field_text(field_of(columns, row.text, label), arena);
        if (text.size > 0 && text.data[0] == '\'' && cx_needs_apostrophe(text))
            text = cx_span_after(text, 1);
        *texts[label] = text.size > 0 ? cx_arena_string(arena, text) : *texts[label];
    }
    cx_span base = field_of(columns, row.text, CX_COLUMN_BASE).text;
    return base.size == 0 || cx_labels_read_base(row, base, own, &context->error) ? own : NULL;
}

/* The row's puzzle with its details below it. Warns of a field that is only like one. */
static cx_span with_details(cx_sheet_columns columns, const cx_kind *kind, cx_line row,
                            cx_context *context)
{
    cx_span puzzle = field_of(columns, row.text, CX_COLUMN_PUZZLE).text, rest = row.text;
    for (int column = 1; rest.data; column++) {
        cx_field field = cx_take_field(&rest, columns.separator);
        if (memchr(columns.of, column, sizeof columns.of) ||
            cx_span_only(field.text, "0123456789.-"))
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
        const char *start = field_of(columns, row.text, CX_COLUMN_PUZZLE).text.data;
        error->column += cx_text_length(cx_span_between(row.text.data, start));
    } else if (error->line > row.number) {
        error->line = row.number;
        error->column = 1;
    }
    return NULL;
}
