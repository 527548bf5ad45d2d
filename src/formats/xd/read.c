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
    cx_span rebuses, special; /* from the headers of those names */
    const char *notes;
} xd_reader;

typedef struct xd_clue {
    char group; /* 0 for a uniclue, which serves both entries that start at its number */
    cx_span number, text, answer;
    bool has_answer;
} xd_clue;

/* "A17. Its text ~ ANSWER" */
static bool split_clue(cx_span line, xd_clue *clue)
{
    line = cx_span_trim(line);
    size_t first = line.size > 0 && cx_is_ascii_letter(line.data[0]), end = first;
    while (end < line.size && (cx_is_digit(line.data[end]) || cx_is_one_of(line.data[end], "/,")))
        end++;
    if (end == first || end == line.size || line.data[end] != '.')
        return false;
    *clue = (xd_clue){.group = first ? cx_ascii_upper(line.data[0]) : '\0',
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

static bool is_capitals(cx_span answer)
{
    bool any_letter = false;
    for (cx_span rest = answer; rest.size > 0;) {
        cx_char c = cx_next_char(&rest);
        if (cx_char_upper(c) != c)
            return false;
        any_letter |= cx_char_is_letter(c);
    }
    return any_letter;
}

static bool has_signature(cx_span bytes, cx_span text)
{
    (void)bytes;
    unsigned headings = 0;
    if (!cx_find_text(text, "## ") && !cx_find_text(text, "~"))
        return false;
    bool after_blank = false;
    for (cx_span line; cx_next_line(&text, &line); after_blank |= cx_span_is_blank(line)) {
        xd_section which;
        xd_clue clue;
        if (is_heading(line, &which))
            headings |= 1U << which;
        else if (split_clue(line, &clue) && clue.has_answer &&
                 (clue.group == 'A' || (!clue.group && after_blank && is_capitals(clue.answer))))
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
    } texts[] = {{"title", &labels->title},         {"author", &labels->author},
                 {"copyright", &labels->copyright}, {"difficulty", &labels->level},
                 {"description", &labels->note},    {"notes", &xd->notes},
                 {"locked", &xd->builder.locked}};
    const char *colon = cx_span_find_any(line, ":");
    if (!colon)
        return;
    cx_span key = cx_span_trim(cx_span_between(line.data, colon));
    cx_span value = cx_span_trim(cx_span_between(colon + 1, cx_span_end(line)));
    if (value.size == 0 || cx_span_is(value, "N/A"))
        return;
    for (size_t index = 0; index < CX_COUNT_OF(texts); index++) {
        if (cx_span_is(key, texts[index].key)) {
            *texts[index].label = cx_clean_line(value, xd->builder.arena);
            return;
        }
    }
    if (cx_span_is(key, "rebus"))
        xd->rebuses = cx_text_clip(value, LONGEST_REBUS_HEADER);
    else if (cx_span_is(key, "special"))
        xd->special = value;
    else if (!cx_span_is_among(key, "form direction"))
        cx_lose_named(&xd->builder.losses, "the header", key);
}

/* Without headings, a line's own form and the blank lines above it tell where it belongs. */
static xd_section implied_section(xd_section current, cx_span line, int blanks)
{
    xd_clue clue;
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
        if (starts && current == OTHER)
            cx_lose_named(&xd->builder.losses, "the section",
                          cx_span_trim(cx_span_after(cx_span_trim(line.text), 2)));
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
    xd_clue clue;
    for (cx_span rest = xd->sections[CLUES].rest, line; cx_next_line(&rest, &line);) {
        if (!split_clue(line, &clue))
            continue;
        if (cx_span_find_any(clue.answer, "."))
            return false;
        has_answers |= !cx_span_is_blank(clue.answer);
    }
    return has_answers;
}

/* The header is "1=ONE 2=TWO", or has commas between. A comma before no key is part of a rebus. */
bool cx_xd_find_rebus(cx_span rebuses, cx_char key, cx_span *letters)
{
    cx_span item;
    for (int count = 0; count < CX_MAX_REBUSES && cx_next_token(&rebuses, " ,", &item); count++) {
        if (cx_next_char(&item) != key || item.size < 2 || item.data[0] != '=')
            continue;
        *letters = cx_span_after(item, 1);
        while (cx_span_end(item) < cx_span_end(rebuses) && cx_span_end(item)[0] == ',' &&
               cx_next_token(&rebuses, " ,", &item) && item.data == cx_span_end(*letters) + 1 &&
               !cx_span_find_any(item, "="))
            *letters = cx_span_between(letters->data, cx_span_end(item));
        return true;
    }
    return false;
}

static bool read_cell(xd_reader *xd, int index, cx_char c, bool dot_is_block)
{
    cx_grid *grid = &xd->builder.grid;
    cx_span letters;
    if (cx_char_upper(c) != c && xd->special.size > 0) {
        grid->cells[index].circled = !cx_span_is(xd->special, "shaded");
        if (!grid->cells[index].circled)
            cx_grid_shade(grid, index);
    }
    if (cx_xd_find_rebus(xd->rebuses, c, &letters))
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

/* A uniclue's answer may show that it is for only one of its entries. */
static cx_direction find_uniclue(cx_crossword_builder *builder, const xd_clue *clue)
{
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        cx_build_path_number(builder, direction, clue->number);
        bool is_alone = !cx_span_find_any(cx_span_trim(clue->answer), " /,") &&
                        cx_build_path_spells(builder, clue->answer);
        if (is_alone)
            return direction;
        builder->path.size = 0;
    }
    cx_build_path_number(builder, CX_ACROSS, clue->number);
    cx_build_path_number(builder, CX_DOWN, clue->number);
    return cx_build_path_direction(builder);
}

/* Sets whether the grid bears out the clue's answer. Where its number does not, the answer wins. */
static bool read_clue(cx_crossword_builder *builder, xd_clue *clue, bool *agrees)
{
    cx_direction direction = clue->group == 'D' ? CX_DOWN : CX_ACROSS;
    if (!clue->group)
        direction = find_uniclue(builder, clue);
    else if (clue->group == 'A' || clue->group == 'D')
        cx_build_path_number(builder, direction, clue->number);
    else
        cx_lose_named(&builder->losses, "the group of clues", (cx_span){&clue->group, 1});
    *agrees = cx_build_path_spells(builder, clue->answer);
    if (!*agrees && (clue->group || builder->path.size == 0) &&
        cx_build_path_answer(builder, clue->answer)) {
        cx_lose(&builder->losses, "numbers of clues that are not their answers'");
        direction = cx_build_path_direction(builder);
        clue->number.size = 0;
    } else if (!*agrees && !cx_span_is_blank(clue->answer)) {
        cx_lose_named(&builder->losses, "an answer that differs from the grid,",
                      cx_span_trim(clue->answer));
    }
    return cx_build_clue(builder, direction, clue->number,
                         cx_build_html(builder, cx_xd_to_html(clue->text, builder->arena)),
                         cx_span_of(""));
}

/* The format marks no end, so a file that stops short of its last entry may have lost its own. */
static bool check_end(xd_reader *xd, cx_span contents, bool last_has_answer, bool last_agrees)
{
    cx_crossword_builder *builder = &xd->builder;
    size_t count = CX_BUFFER_COUNT(&builder->clues, cx_clue);
    bool ends_in_clues =
        count > 0 && cx_span_end(xd->sections[CLUES].rest) == cx_span_end(contents);
    bool reaches_last = count >= (size_t)builder->grid.slot_count;
    for (size_t index = 0; index < count; index++) {
        const cx_clue *clue = &CX_BUFFER_ITEMS(&builder->clues, cx_clue)[index];
        for (int part = 0; part < clue->slot_count; part++)
            reaches_last |= clue->slots[part] == builder->grid.slot_count - 1;
    }
    bool ends_in_a_line = ends_in_clues && cx_span_end(contents)[-1] != '\n';
    if (xd->sections[CLUES].number == 0 ||
        (ends_in_a_line && !(last_has_answer && (last_agrees || reaches_last))))
        return cx_fail(builder->error, CX_NOWHERE,
                       "this .xd file is cut short: it ends before its last clue");
    if (ends_in_clues && !reaches_last)
        cx_warn(&builder->context->warnings, NULL, CX_NOWHERE,
                "the last entry, %s, has no clue, so the file may be cut short",
                builder->grid.slots[builder->grid.slot_count - 1].name);
    return true;
}

static bool read_clues(xd_reader *xd, cx_span contents)
{
    cx_crossword_builder *builder = &xd->builder;
    cx_lines lines = xd->sections[CLUES];
    xd_clue clue = {0};
    bool agrees = false;
    for (cx_line line; cx_lines_next_raw(&lines, &line);) {
        if (split_clue(line.text, &clue)) {
            if (!read_clue(builder, &clue, &agrees))
                return false;
        } else if (cx_find_text(line.text, " ^")) {
            cx_lose(&builder->losses, "the metadata of clues");
        } else if (!cx_span_is_blank(line.text)) {
            return cx_fail(builder->error, cx_line_start(line),
                           "a clue in an .xd file is written 'A17. Its text ~ ANSWER'");
        }
    }
    return check_end(xd, contents, clue.has_answer, agrees);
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

    xd_reader xd = {.builder = cx_build_begin(context), .rebuses = {"", 0}};
    contents.data = copy;
    find_sections(&xd, contents);
    const char **note = &xd.builder.labels.note;
    *note = cx_join_notes(cx_join_notes(*note, xd.notes, context->arena),
                          cx_clean_text(xd.sections[NOTES].rest, context->arena), context->arena);
    return cx_build_end(&xd.builder, read_grid(&xd) && read_clues(&xd, contents));
}

const cx_format cx_xd_format = {
    .name = "xd",
    .signature = has_signature,
    .read = read_file,
    .write_crossword = cx_xd_write,
    .holds = CX_HOLDS_ALL & ~(CX_HOLDS_PATHS | CX_HOLDS_RATING),
};
