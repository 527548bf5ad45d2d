/* Across Lite's text format: sections under tags such as <GRID>, with one clue a line. */
#include "base/decode.h"
#include "formats/crossword_builder.h"
#include "formats/fit.h"
#include "formats/format.h"
#include "formats/text.h"

/* The characters that may stand for a rebus in the grid. */
static const char markers[] = "1234567890@#$%&+?";

typedef enum lite_section {
    TITLE,
    AUTHOR,
    COPYRIGHT,
    SIZE,
    GRID,
    REBUS,
    ACROSS,
    DOWN,
    NOTEPAD,
    SECTION_COUNT,
} lite_section;

static const char tags[SECTION_COUNT][12] = {"<TITLE>",  "<AUTHOR>", "<COPYRIGHT>",
                                             "<SIZE>",   "<GRID>",   "<REBUS>",
                                             "<ACROSS>", "<DOWN>",   "<NOTEPAD>"};

typedef struct lite_reader {
    cx_crossword_builder builder;
    cx_lines sections[SECTION_COUNT]; /* an absent one has line number 0 */
    bool marks_circles;               /* by lower case */
    cx_span rebuses[128];             /* by marker */
} lite_reader;

static void find_sections(lite_reader *file, cx_span text)
{
    for (lite_section each = TITLE; each < SECTION_COUNT; each++)
        file->sections[each] = (cx_lines){.rest = cx_span_of("")};
    cx_lines lines = cx_lines_of(text), *open = NULL;
    for (cx_line line; open != &file->sections[NOTEPAD] && cx_lines_next_raw(&lines, &line);) {
        for (lite_section each = TITLE; each < SECTION_COUNT; each++) {
            if (!cx_span_is(cx_span_trim(line.text), tags[each]))
                continue;
            if (open)
                open->rest = cx_span_between(open->rest.data, line.text.data);
            open = &file->sections[each];
            *open = lines;
        }
    }
}

static cx_place place_of(const lite_reader *file, lite_section which)
{
    return (cx_place){file->sections[which].number - 1, 1};
}

static bool read_size(lite_reader *file)
{
    cx_span rest = file->sections[SIZE].rest, across, down;
    uint64_t width, height;
    if (!cx_next_token(&rest, "xX \t\n", &across) || !cx_next_token(&rest, "xX \t\n", &down) ||
        !cx_span_to_number(across, &width) || !cx_span_to_number(down, &height) ||
        (width | height) > INT32_MAX)
        return cx_fail(file->builder.error, place_of(file, SIZE),
                       "<SIZE> must be followed by the columns and rows, such as 15x15");
    return cx_grid_init(&file->builder.grid, (int64_t)width, (int64_t)height, file->builder.arena,
                        file->builder.error);
}

/* A line is "MARK;", or a marker, its letters and their short form: "1:STAR:S". */
static void read_rebuses(lite_reader *file)
{
    for (cx_span rest = file->sections[REBUS].rest, line; cx_next_line(&rest, &line);) {
        line = cx_span_trim(line);
        file->marks_circles |= cx_span_starts_with(line, "MARK");
        if (line.size < 3 || line.data[1] != ':' || (uint8_t)line.data[0] >= 128)
            continue;
        cx_span letters = cx_span_after(line, 2);
        cx_next_token(&letters, ":", &file->rebuses[(uint8_t)line.data[0]]);
    }
}

static bool read_cell(lite_reader *file, int index, cx_char c)
{
    cx_cell *cell = &file->builder.grid.cells[index];
    cell->circled = file->marks_circles && cx_char_upper(c) != c;
    if (c < 128 && file->rebuses[c].size > 0)
        return cx_build_letters(&file->builder, index, file->rebuses[c]);
    if (c == '.' || c == ':')
        cell->type = CX_CELL_BLOCK;
    else if (c > ' ' && c != '-' && c != '?' && c != '_')
        cell->letter = cx_char_upper(c);
    return true;
}

static bool read_grid(lite_reader *file)
{
    cx_grid *grid = &file->builder.grid;
    cx_lines lines = file->sections[GRID];
    int rows = 0;
    for (cx_line line; cx_lines_next_raw(&lines, &line);) {
        cx_span rest = cx_span_trim(line.text);
        if (rest.size == 0 || rows++ >= grid->height)
            continue;
        int column = 0;
        for (; rest.size > 0; column++) {
            cx_char c = cx_next_composed(&rest);
            if (column < grid->width && !read_cell(file, (rows - 1) * grid->width + column, c))
                return false;
        }
        if (column != grid->width)
            return cx_fail(file->builder.error, cx_line_start(line),
                           "row %d has %d cell%s, but <SIZE> says %d", rows, column,
                           cx_plural((uint64_t)column), grid->width);
    }
    if (rows != grid->height)
        return cx_fail(file->builder.error, place_of(file, GRID),
                       "the grid has %d row%s, but <SIZE> says %d", rows, cx_plural((uint64_t)rows),
                       grid->height);
    return cx_build_finish_grid(&file->builder);
}

/* Blank lines are empty clues only if the clues would be too few without them. */
static bool read_clues(lite_reader *file, lite_section which, int first, int count)
{
    int filled = 0, all = 0, slot = first;
    cx_span line;
    for (cx_span rest = file->sections[which].rest; cx_next_line(&rest, &line); all++)
        filled += !cx_span_is_blank(line);
    if (filled > count || all < count)
        return cx_fail(file->builder.error, place_of(file, which),
                       "%s has %d clue%s, but the grid has %d such entries", tags[which], filled,
                       cx_plural((uint64_t)filled), count);
    int blanks = count - filled;
    for (cx_span rest = file->sections[which].rest; cx_next_line(&rest, &line);)
        if ((!cx_span_is_blank(line) || blanks-- > 0) &&
            !cx_build_slot_clue(&file->builder, slot++, line))
            return false;
    return true;
}

static bool read_sections(lite_reader *file)
{
    cx_crossword_builder *builder = &file->builder;
    for (lite_section each = SIZE; each <= DOWN; each++)
        if (each != REBUS && file->sections[each].number == 0)
            return cx_fail(builder->error, CX_NOWHERE,
                           "this Across Lite file has no %s section; it may be cut short",
                           tags[each]);
    builder->labels.title = cx_clean_line(file->sections[TITLE].rest, builder->arena);
    builder->labels.author = cx_clean_line(file->sections[AUTHOR].rest, builder->arena);
    builder->labels.copyright = cx_clean_line(file->sections[COPYRIGHT].rest, builder->arena);
    builder->labels.note = cx_clean_text(file->sections[NOTEPAD].rest, builder->arena);
    read_rebuses(file);
    const cx_grid *grid = &builder->grid;
    return read_size(file) && read_grid(file) && read_clues(file, ACROSS, 0, grid->across_count) &&
           read_clues(file, DOWN, grid->across_count, grid->slot_count - grid->across_count);
}

static const cx_puzzle *read_file(cx_format_file *file, cx_context *context)
{
    cx_span contents;
    if (!cx_decode_all(file->bytes, context->arena, &contents, &context->error))
        return NULL;
    lite_reader text = {.builder = cx_build_begin(context)};
    find_sections(&text, contents);
    return cx_build_end(&text.builder, read_sections(&text));
}

/* ---- Writing ---- */

typedef struct lite_writer {
    cx_rebus_table table;
    bool any_circle, lost_circle;
    cx_buffer rows;
} lite_writer;

static bool add_cell(lite_writer *file, const cx_cell *cell, cx_context *context)
{
    bool is_plain = cell->letter >= 'A' && cell->letter <= 'Z';
    file->any_circle |= cell->circled && is_plain;
    file->lost_circle |= cell->circled && !is_plain;
    if (cell->type != CX_CELL_OPEN || !cell->letter) {
        cx_buffer_char(&file->rows, cell->type == CX_CELL_OPEN ? '-' : '.');
    } else if (is_plain) {
        cx_buffer_char(&file->rows,
                       (char)(cell->circled ? cell->letter - 'A' + 'a' : cell->letter));
    } else if (cell->letter != CX_REBUS && cx_char_is_letter(cell->letter)) {
        cx_buffer_unicode(&file->rows, cell->letter);
    } else {
        int key = cx_rebus_key(&file->table, cell, (int)strlen(markers), context->arena);
        if (key < 0 || strchr(file->table.texts[key], ':'))
            return cx_fail_as(&context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              ".puz.txt cannot hold a rebus with a ':', or more than %zu different "
                              "ones; use .ipuz",
                              strlen(markers));
        cx_buffer_char(&file->rows, markers[key]);
    }
    return true;
}

static void write_section(cx_buffer *out, lite_section which, const char *text)
{
    cx_buffer_printf(out, "%s\n\t%s\n", tags[which], text ? text : "");
}

static void write_sections(const lite_writer *file, const cx_crossword *crossword, cx_buffer *out)
{
    const cx_labels *labels = crossword->puzzle.labels;
    bool is_extended = file->any_circle || file->table.count > 0;
    cx_buffer_text(out, is_extended ? "<ACROSS PUZZLE V2>\n" : "<ACROSS PUZZLE>\n");
    write_section(out, TITLE, labels->title);
    write_section(out, AUTHOR, labels->author);
    write_section(out, COPYRIGHT, labels->copyright);
    cx_buffer_printf(out, "%s\n\t%dx%d\n%s", tags[SIZE], crossword->grid.width,
                     crossword->grid.height, tags[GRID]);
    cx_buffer_span(out, cx_buffer_view(&file->rows));
    if (is_extended)
        cx_buffer_printf(out, "\n%s%s", tags[REBUS], file->any_circle ? "\n\tMARK;" : "");
    for (int key = 0; key < file->table.count; key++) {
        const char *text = file->table.texts[key];
        cx_buffer_printf(out, "\n\t%c:%s:%c", markers[key], text,
                         cx_is_ascii_letter(text[0]) || cx_is_digit(text[0]) ? text[0] : 'X');
    }
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        cx_buffer_printf(out, "\n%s", tags[direction == CX_ACROSS ? ACROSS : DOWN]);
        for (int index = 0; index < crossword->clue_count; index++)
            if (crossword->clues[index].direction == direction)
                cx_buffer_printf(out, "\n\t%s", crossword->clues[index].text);
    }
    cx_buffer_char(out, '\n');
    if (labels->note)
        cx_buffer_printf(out, "%s\n%s\n", tags[NOTEPAD], labels->note);
}

static bool write_file(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                       cx_context *context)
{
    (void)solution;
    const cx_crossword *crossword = cx_fit_crossword(puzzle, "puz.txt", 0, context);
    lite_writer file = {0};
    bool ok = crossword != NULL;
    for (int cell = 0; ok && cell < cx_grid_size(&crossword->grid); cell++) {
        if (cell % crossword->grid.width == 0)
            cx_buffer_text(&file.rows, "\n\t");
        ok = add_cell(&file, &crossword->grid.cells[cell], context);
    }
    if (ok && file.lost_circle)
        cx_warn_of_loss(context, "puz.txt", "a circle on anything but a letter from A to Z");
    if (ok)
        write_sections(&file, crossword, out);
    out->failed |= file.rows.failed;
    cx_buffer_free(&file.rows);
    return ok;
}

static bool has_signature(cx_span bytes, cx_span text)
{
    (void)bytes;
    return cx_span_starts_with(text, "<ACROSS PUZZLE");
}

const cx_format cx_across_text_format = {
    .name = "puz.txt",
    .signature = has_signature,
    .read = read_file,
    .write = write_file,
};
