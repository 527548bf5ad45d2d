#include "base/decode.h"
#include "formats/xd/xd.h"

enum {
    LONGEST_REBUS_HEADER = 1 << 16 /* it is searched for every cell */
};

typedef enum xd_section {
    METADATA,
    GRID,
    CLUES,
    NOTES,
    DESIGN,
    START,
    OTHER,
} xd_section;

typedef struct xd_reader {
    cx_crossword_builder builder;
    cx_lines sections[OTHER];
    cx_span rebuses, description;
    bool has_special, special_is_shaded;
} xd_reader;

typedef struct clue_line {
    char group;
    cx_span number, text, answer;
    bool has_answer;
} clue_line;

/* "A17. Its text ~ ANSWER" */
static bool split_clue(cx_span line, clue_line *clue)
{
    line = cx_span_trim(line);
    size_t first = line.size > 0 && cx_is_ascii_letter(line.data[0]), end = first;
    while (end < line.size && (cx_is_digit(line.data[end]) || cx_is_one_of(line.data[end], "/,")))
        end++;
    if (end == first || end == line.size || line.data[end] != '.')
        return false;
    *clue = (clue_line){.group = first ? cx_ascii_upper(line.data[0]) : 'A',
                        .number = {line.data + first, end - first},
                        .text = cx_span_after(line, end + 1),
                        .answer = cx_span_of("")};
    for (size_t at = line.size; at-- > end + 1 && !clue->has_answer;) {
        if (line.data[at] != '~' || line.data[at - 1] != ' ')
            continue;
        clue->text = cx_span_between(clue->text.data, line.data + at);
        clue->answer = cx_span_after(line, at + 1);
        clue->has_answer = true;
    }
    return true;
}

static bool is_heading(cx_span line, xd_section *which)
{
    static const char names[OTHER][10] = {"metadata", "grid", "clues", "notes", "design", "start"};
    line = cx_span_trim(line);
    if (!cx_span_starts_with(line, "## "))
        return false;
    cx_span name = cx_span_trim(cx_span_after(line, 3));
    *which = METADATA;
    while (*which < OTHER && !cx_span_is(name, names[*which]))
        ++*which;
    return true;
}

static bool has_signature(cx_span bytes, cx_span text)
{
    (void)bytes;
    unsigned headings = 0;
    if (!cx_find_text(text, "## ") && !cx_find_text(text, "~"))
        return false;
    for (cx_span line; cx_next_line(&text, &line);) {
        xd_section which;
        clue_line clue;
        if (is_heading(line, &which))
            headings |= 1U << which;
        else if (split_clue(line, &clue) && clue.has_answer &&
                 cx_span_starts_with(cx_span_trim(line), "A"))
            return true;
    }
    return (headings >> METADATA & 1) || (headings >> GRID & headings >> CLUES & 1);
}

/* ---- Sections ---- */

/* Turns comments into spaces, so that lines keep their numbers. */
static void blank_comments(char *text, size_t size)
{
    for (char *at = text, *end = text + size; at < end; at++) {
        if ((at > text && at[-1] != '\n') || !cx_span_starts_with(cx_span_between(at, end), "<!--"))
            continue;
        const char *close = cx_find_text(cx_span_between(at, end), "-->");
        for (; at < (close ? close + strlen("-->") : end); at++)
            *at = *at == '\n' ? '\n' : ' ';
        at--;
    }
}

static void read_metadata(xd_reader *xd, cx_span line)
{
    cx_labels *labels = &xd->builder.labels;
    const struct {
        const char *key, **label;
    } texts[] = {{"title", &labels->title},
                 {"author", &labels->author},
                 {"copyright", &labels->copyright},
                 {"difficulty", &labels->level},
                 {"locked", &xd->builder.locked}};
    cx_span value;
    for (size_t index = 0; index < CX_COUNT_OF(texts); index++)
        if (cx_line_has_key(line, texts[index].key, &value) && !cx_span_is(value, "N/A"))
            *texts[index].label = cx_clean_line(value, xd->builder.arena);
    if (cx_line_has_key(line, "rebus", &value))
        xd->rebuses = cx_text_clip(value, LONGEST_REBUS_HEADER);
    if ((cx_line_has_key(line, "description", &value) || cx_line_has_key(line, "notes", &value)) &&
        !cx_span_is(value, "N/A"))
        xd->description = value;
    if (cx_line_has_key(line, "special", &value)) {
        xd->has_special = true;
        xd->special_is_shaded = cx_span_is(value, "shaded");
    }
}

/* Without headings, a line's own form and the blank lines above it tell where it belongs. */
static xd_section implied_section(xd_section current, cx_span line, int blanks)
{
    clue_line clue;
    if (current == METADATA && !cx_span_find_any(line, ":"))
        return GRID;
    if (current == GRID && split_clue(line, &clue))
        return CLUES;
    return current == CLUES && blanks >= 2 && !split_clue(line, &clue) ? NOTES : current;
}

static void find_sections(xd_reader *xd, cx_span text)
{
    bool has_headings = false;
    xd_section current = METADATA, next = METADATA;
    for (cx_span rest = text, line; !has_headings && cx_next_line(&rest, &line);)
        has_headings = is_heading(line, &next) && next == GRID;
    for (xd_section each = METADATA; each < OTHER; each++)
        xd->sections[each] = (cx_lines){.rest = cx_span_of("")};

    cx_lines lines = cx_lines_of(text), before = lines;
    int blanks = 0;
    for (cx_line line; cx_lines_next_raw(&lines, &line); before = lines) {
        if (cx_span_is_blank(line.text)) {
            blanks++;
            continue;
        }
        bool starts = has_headings && is_heading(line.text, &next);
        if (!has_headings)
            starts = (next = implied_section(current, line.text, blanks)) != current;
        blanks = 0;
        if (starts && current != OTHER && current != METADATA)
            xd->sections[current].rest =
                cx_span_between(xd->sections[current].rest.data, line.text.data);
        if (starts && (current = next) != OTHER)
            xd->sections[current] = has_headings ? lines : before;
        if (current == METADATA)
            read_metadata(xd, line.text);
    }
}

/* ---- The grid ---- */

/* The specification has '.' for an empty cell, but Puzzmo's files have it for a block. */
static bool dots_are_blocks(const xd_reader *xd)
{
    if (cx_span_find_any(xd->sections[GRID].rest, "#"))
        return false;
    bool has_answers = false;
    clue_line clue;
    for (cx_span rest = xd->sections[CLUES].rest, line; cx_next_line(&rest, &line);) {
        if (!split_clue(line, &clue))
            continue;
        if (cx_span_find_any(clue.answer, "."))
            return false;
        has_answers |= !cx_span_is_blank(clue.answer);
    }
    return has_answers;
}

/* The header is "1=ONE 2=TWO". */
static bool find_rebus(cx_span rebuses, cx_char key, cx_span *letters)
{
    for (int count = 0; count < CX_MAX_REBUSES && cx_next_token(&rebuses, " ", letters); count++) {
        if (cx_next_char(letters) == key && letters->size > 1 && letters->data[0] == '=') {
            *letters = cx_span_after(*letters, 1);
            return true;
        }
    }
    return false;
}

static bool read_cell(xd_reader *xd, int index, cx_char c, bool dot_is_block)
{
    cx_grid *grid = &xd->builder.grid;
    cx_span letters;
    if (cx_char_upper(c) != c && xd->has_special) {
        grid->cells[index].circled = !xd->special_is_shaded;
        if (xd->special_is_shaded)
            cx_grid_shade(grid, index);
    }
    if (find_rebus(xd->rebuses, c, &letters))
        return cx_build_letters(&xd->builder, index, letters);
    if (c == '#' || (c == '.' && dot_is_block))
        grid->cells[index].type = CX_CELL_BLOCK;
    else if (c == '_')
        grid->cells[index].type = CX_CELL_OUTSIDE;
    else if (c > ' ' && c != '.' && c != '?')
        grid->cells[index].letter = cx_char_upper(c);
    return true;
}

static bool read_grid(xd_reader *xd)
{
    cx_grid *grid = &xd->builder.grid;
    const cx_char *signs = cx_build_rows(&xd->builder, xd->sections[GRID]);
    if (!signs)
        return false;
    bool dot_is_block = dots_are_blocks(xd);
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (!read_cell(xd, cell, signs[cell], dot_is_block))
            return false;

    cx_span rest = xd->sections[START].rest, line;
    for (int row = 0; row < grid->height && cx_next_token(&rest, " \t\n", &line); row++) {
        for (int column = 0; column < grid->width && line.size > 0; column++) {
            cx_char c = cx_next_composed(&line);
            grid->cells[row * grid->width + column].revealed = c != '.' && c != '#';
        }
    }
    if (!cx_xd_read_design(grid, xd->sections[DESIGN].rest))
        return cx_fail(xd->builder.error, ((cx_place){xd->sections[DESIGN].number - 1, 1}),
                       "the Design section does not cover the grid; the file may be cut short");
    return cx_build_finish_grid(&xd->builder);
}

/* ---- Clues ---- */

/* What to keep of "{/italic/}", "{@text|link@}", "{![image|text]!}" and the like. */
static cx_span inside_markup(cx_span inner, char mark)
{
    cx_span field = inner;
    if (mark == '!' && !(cx_next_token(&inner, "|", &field) && cx_next_token(&inner, "|]", &field)))
        return cx_span_of("");
    if (mark == '@' || mark == '#')
        cx_next_token(&inner, "|", &field);
    return cx_span_trim(field);
}

static cx_span without_markup(cx_span text, cx_arena *arena)
{
    char marks[] = "/*_-@~^!#="; /* one that is never closed is struck out, and not sought again */
    char *plain = cx_arena_alloc(arena, text.size + 1);
    size_t size = 0;
    while (plain && text.size > 0) {
        char *mark = text.size > 3 && text.data[0] == '{' ? strchr(marks, text.data[1]) : NULL;
        const char *end =
            mark ? cx_find_text(cx_span_after(text, 2), (char[]){*mark, '}', '\0'}) : NULL;
        if (mark && !end)
            *mark = '\n';
        cx_span kept = end ? inside_markup(cx_span_between(text.data + 2, end), *mark)
                           : (cx_span){text.data, 1};
        memcpy(plain + size, kept.data, kept.size);
        size += kept.size;
        text = cx_span_between(end ? end + 2 : text.data + 1, cx_span_end(text));
    }
    return plain ? (cx_span){plain, size} : cx_span_of("");
}

/* The format marks no end, but a file has lost its own if it stops short of its last clue. */
static bool is_cut_short(const xd_reader *xd, cx_span contents, bool last_has_answer)
{
    const cx_crossword_builder *builder = &xd->builder;
    size_t count = CX_BUFFER_COUNT(&builder->clues, cx_clue);
    if (xd->sections[CLUES].number == 0)
        return true;
    if (count == 0 || cx_span_end(xd->sections[CLUES].rest) != cx_span_end(contents))
        return false;
    if (!last_has_answer && cx_span_end(contents)[-1] != '\n')
        return true;
    const cx_clue *last = &CX_BUFFER_ITEMS(&builder->clues, cx_clue)[count - 1];
    return count < (size_t)builder->grid.slot_count &&
           (last->slot_count == 0 || last->slots[0] != builder->grid.slot_count - 1);
}

static bool read_clues(xd_reader *xd, cx_span contents)
{
    cx_crossword_builder *builder = &xd->builder;
    cx_lines lines = xd->sections[CLUES];
    clue_line clue = {0};
    for (cx_line line; cx_lines_next_raw(&lines, &line);) {
        if (!split_clue(line.text, &clue)) {
            if (cx_span_is_blank(line.text) || cx_find_text(line.text, " ^"))
                continue;
            return cx_fail(builder->error, cx_line_start(line),
                           "a clue in an .xd file is written 'A17. Its text ~ ANSWER'");
        }
        cx_direction direction = clue.group == 'D' ? CX_DOWN : CX_ACROSS;
        if (clue.group == 'A' || clue.group == 'D')
            cx_build_path_number(builder, direction, clue.number);
        if (!cx_build_clue(builder, direction, clue.number,
                           without_markup(clue.text, builder->arena), cx_span_of("")))
            return false;
    }
    return !is_cut_short(xd, contents, clue.has_answer) ||
           cx_fail(builder->error, CX_NOWHERE,
                   "this .xd file is cut short: it ends before its last clue");
}

static const cx_puzzle *read_file(cx_format_file *file, cx_context *context)
{
    cx_span contents;
    if (!cx_decode_all(file->bytes, context->arena, &contents, &context->error))
        return NULL;
    char *copy = cx_arena_string(context->arena, contents);
    if (!copy)
        return NULL;
    blank_comments(copy, contents.size);

    xd_reader xd = {.builder = cx_build_begin(context), .rebuses = {"", 0}, .description = {"", 0}};
    contents.data = copy;
    find_sections(&xd, contents);
    cx_span notes = xd.sections[NOTES].rest;
    xd.builder.labels.note =
        cx_clean_text(cx_span_is_blank(notes) ? xd.description : notes, context->arena);
    return cx_build_end(&xd.builder, read_grid(&xd) && read_clues(&xd, contents));
}

const cx_format cx_xd_format = {
    .name = "xd",
    .signature = has_signature,
    .read = read_file,
    .write_crossword = cx_xd_write,
    .holds = CX_HOLDS_ALL & ~(CX_HOLDS_PATHS | CX_HOLDS_RATING),
};
