/* Across Lite's text format: sections under tags such as <GRID>, with one clue a line. */
#include "base/decode.h"
#include "formats/crossword_builder.h"
#include "formats/fit.h"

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
    /* Where the tags are not indented, an indented line is text whatever it says. */
    bool tags_at_margin = cx_find_text(text, "\n<ACROSS>") && cx_find_text(text, "\n<DOWN>");
    for (cx_line line; open != &file->sections[NOTEPAD] && cx_lines_next_raw(&lines, &line);) {
        if (tags_at_margin && cx_span_starts_with(line.text, "\t"))
            continue;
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
    const cx_char *signs = cx_build_rows(&file->builder, file->sections[GRID]);
    if (!signs)
        return false;
    cx_span rest = file->sections[SIZE].rest, word;
    uint64_t size;
    for (int side = 0; side < 2; side++)
        if (!cx_next_token(&rest, "xX \t\n", &word) || !cx_span_to_number(word, &size) ||
            size != (uint64_t)(side == 0 ? grid->width : grid->height))
            return cx_fail(file->builder.error, place_of(file, SIZE),
                           "the grid is %dx%d, but <SIZE> does not say so", grid->width,
                           grid->height);
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (!read_cell(file, cell, signs[cell]))
            return false;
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
    for (cx_span rest = file->sections[which].rest; cx_next_line(&rest, &line);) {
        cx_rich_text text = {cx_clean_line(line, file->builder.arena), NULL};
        if (!text.text ||
            ((text.text[0] || blanks-- > 0) && !cx_build_slot_clue(&file->builder, slot++, text)))
            return false;
    }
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
    return read_grid(file) && read_clues(file, ACROSS, 0, grid->across_count) &&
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

/* The character of a cell in the grid, or 0 for a rebus that cannot have one. */
static cx_char sign_of(const cx_cell *cell, cx_rebus_table *table, cx_arena *arena)
{
    if (!cell->letter)
        return cell->type == CX_CELL_OPEN ? '-' : '.';
    if (cell->letter >= 'A' && cell->letter <= 'Z' && cell->circled)
        return cell->letter - 'A' + 'a';
    if (cell->letter != CX_REBUS && cx_char_is_letter(cell->letter))
        return cell->letter;
    int key = cx_rebus_key(table, cell, (int)strlen(markers), arena);
    return key < 0 || strchr(table->texts[key], ':') ? 0 : (cx_char)markers[key];
}

/* The first line tells whether there is a <REBUS> section, so these two are written first. */
static bool write_grid(const cx_grid *grid, cx_buffer *out, cx_context *context)
{
    cx_rebus_table table = {0};
    bool any_circle = false, lost_circle = false;
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        cx_char sign = sign_of(&grid->cells[cell], &table, context->arena);
        if (!sign)
            return cx_fail_as(&context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              ".puz.txt cannot hold a rebus with a ':', or more than %zu different "
                              "ones; use .ipuz",
                              strlen(markers));
        any_circle |= sign >= 'a' && sign <= 'z';
        lost_circle |= grid->cells[cell].circled && (sign < 'a' || sign > 'z');
        cx_buffer_text(out, cell % grid->width == 0 ? "\n\t" : "");
        cx_buffer_unicode(out, sign);
    }
    if (lost_circle)
        cx_warn_of_loss(context, "puz.txt", "a circle on anything but a letter from A to Z");
    if (any_circle || table.count > 0)
        cx_buffer_printf(out, "\n%s%s", tags[REBUS], any_circle ? "\n\tMARK;" : "");
    for (int key = 0; key < table.count; key++) {
        const char *text = table.texts[key];
        cx_buffer_printf(out, "\n\t%c:%s:%c", markers[key], text,
                         cx_is_ascii_letter(text[0]) || cx_is_digit(text[0]) ? text[0] : 'X');
    }
    return true;
}

static bool write_file(const cx_crossword *crossword, cx_buffer *out, cx_context *context)
{
    const cx_labels *labels = crossword->puzzle.labels;
    const char *texts[] = {labels->title, labels->author, labels->copyright};
    cx_buffer buffer = {0};
    bool ok = write_grid(&crossword->grid, &buffer, context);
    const char *grid = cx_buffer_keep(&buffer, context->arena);
    if (!ok || !grid)
        return false;
    cx_buffer_printf(out, "<ACROSS PUZZLE%s>\n", strstr(grid, tags[REBUS]) ? " V2" : "");
    for (lite_section each = TITLE; each <= COPYRIGHT; each++)
        cx_buffer_printf(out, "%s\n\t%s\n", tags[each], texts[each] ? texts[each] : "");
    cx_buffer_printf(out, "%s\n\t%dx%d\n%s%s\n", tags[SIZE], crossword->grid.width,
                     crossword->grid.height, tags[GRID], grid);
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        cx_buffer_printf(out, "%s\n", tags[direction == CX_ACROSS ? ACROSS : DOWN]);
        for (int index = 0; index < crossword->clue_count; index++)
            if (crossword->clues[index].direction == direction)
                cx_buffer_printf(out, "\t%s\n", crossword->clues[index].text);
    }
    if (labels->note)
        cx_buffer_printf(out, "%s\n%s\n", tags[NOTEPAD], labels->note);
    return true;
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
    .write_crossword = write_file,
};
