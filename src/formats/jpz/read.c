#include <stdlib.h>

#include "formats/crossword_builder.h"
#include "formats/jpz/jpz.h"
#include "formats/xml.h"

typedef struct jpz_word {
    const char *id;
    const cx_xml *element;
} jpz_word;

/* A coordinate, "3", or a range of them that may run backwards, "3-7"; from 0. */
typedef struct jpz_range {
    int first, last;
} jpz_range;

static bool read_range(const cx_xml *element, const char *name, int size, jpz_range *found)
{
    cx_span rest = cx_xml_attribute(element, name), part;
    uint64_t ends[2] = {0, 0};
    for (int end = 0; end < 2 && cx_next_token(&rest, "- ", &part); end++) {
        if (!cx_span_to_number(part, &ends[end]))
            return false;
        ends[1] = ends[end];
    }
    if (ends[0] < 1 || ends[1] < 1 || ends[0] > (uint64_t)size || ends[1] > (uint64_t)size)
        return false;
    *found = (jpz_range){(int)ends[0] - 1, (int)ends[1] - 1};
    return true;
}

static bool is_true(const cx_xml *element, const char *name)
{
    return cx_span_is(cx_xml_attribute(element, name), "true") ||
           cx_span_is(cx_xml_attribute(element, name), "1");
}

/* ---- The grid ---- */

static bool read_cell(cx_crossword_builder *builder, int index, const cx_xml *element)
{
    static const char bars[][12] = {"right-bar", "bottom-bar", "left-bar", "top-bar"};
    cx_grid *grid = &builder->grid;
    cx_cell *cell = &grid->cells[index];
    cx_span type = cx_xml_attribute(element, "type");
    cx_span letters = cx_xml_attribute(element, "solution");
    cx_span shape = cx_xml_attribute(element, "background-shape");
    bool is_printed = cx_span_is(type, "clue");

    cell->type = cx_span_is(type, "void") ? CX_CELL_OUTSIDE : CX_CELL_OPEN;
    if (cx_span_is(type, "block") || (is_printed && letters.size == 0))
        cell->type = CX_CELL_BLOCK;
    cell->circled = cx_span_is(shape, "circle");
    cell->revealed = letters.size > 0 && (is_printed || is_true(element, "hint"));
    if (cell->type == CX_CELL_OPEN)
        cx_build_colour(builder, index, cx_xml_attribute(element, "background-color"));
    if (shape.size > 0 && !cell->circled)
        cx_lose_named(&builder->losses, "the shape", shape);
    if (!cell->revealed && cx_xml_attribute(element, "solve-state").size > 0)
        cx_lose(&builder->losses, CX_LOST_PROGRESS);
    cx_xml_lose_attributes(
        element,
        "x y type solution number hint solve-state background-color background-shape "
        "right-bar bottom-bar left-bar top-bar",
        &builder->losses);
    cx_xml_lose_others(element, "", &builder->losses);
    for (size_t side = 0; side < CX_COUNT_OF(bars); side++)
        if (is_true(element, bars[side]))
            cx_grid_add_bar(grid, index, cx_ascii_upper(bars[side][0]));
    cx_build_number(builder, index, cx_xml_attribute(element, "number"));
    return cx_build_letters(builder, index, letters);
}

static bool read_grid(cx_crossword_builder *builder, const cx_xml *element)
{
    cx_grid *grid = &builder->grid;
    uint64_t width, height;
    if (!cx_span_to_number(cx_xml_attribute(element, "width"), &width) ||
        !cx_span_to_number(cx_xml_attribute(element, "height"), &height) ||
        (width | height) > INT32_MAX)
        return cx_fail(builder->error, element->place, "the <grid> needs a width and a height");
    if (!cx_grid_init(grid, (int64_t)width, (int64_t)height, builder->arena, builder->error))
        return false;

    /* A shaped grid may leave out the cells outside it. */
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        grid->cells[cell].type = CX_CELL_OUTSIDE;
    int count = 0;
    for (const cx_xml *cell = element; (cell = cx_xml_next(element, cell, "cell"));) {
        jpz_range x, y;
        if (!read_range(cell, "x", grid->width, &x) || !read_range(cell, "y", grid->height, &y))
            return cx_fail(builder->error, cell->place,
                           "this cell's x and y are not within the grid of %d by %d", grid->width,
                           grid->height);
        if (++count > cx_grid_size(grid))
            return cx_fail(builder->error, cell->place,
                           "there are more cells than the grid of %d by %d has", grid->width,
                           grid->height);
        /* A range of cells is one large picture or block. */
        for (int row = y.first; row <= y.last; row++)
            for (int column = x.first; column <= x.last; column++)
                grid->cells[row * grid->width + column].type = CX_CELL_BLOCK;
        if (!read_cell(builder, y.first * grid->width + x.first, cell))
            return false;
    }
    return cx_build_finish_grid(builder);
}

/* ---- Clues ---- */

static void add_range_to_path(cx_crossword_builder *builder, const cx_xml *element)
{
    jpz_range x, y;
    if (!read_range(element, "x", builder->grid.width, &x) ||
        !read_range(element, "y", builder->grid.height, &y))
        return;
    for (int row = y.first, column = x.first;;) {
        cx_build_path_cell(builder, row, column);
        if (row == y.last && column == x.last)
            return;
        row += (y.last > row) - (y.last < row);
        column += (x.last > column) - (x.last < column);
    }
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const jpz_word *)a)->id, ((const jpz_word *)b)->id);
}

/* False if no word has that id. */
static bool add_word_to_path(cx_crossword_builder *builder, const cx_buffer *words, cx_span id)
{
    jpz_word key = {.id = cx_arena_string(builder->arena, id)};
    size_t count = CX_BUFFER_COUNT(words, jpz_word);
    const jpz_word *found =
        key.id && count > 0 ? bsearch(&key, words->data, count, sizeof key, by_id) : NULL;
    if (!found)
        return false;
    add_range_to_path(builder, found->element);
    for (const cx_xml *part = found->element->first; part; part = part->next, builder->effort++)
        if (cx_xml_is(part, "cells"))
            add_range_to_path(builder, part);
    return true;
}

static bool read_clue_list(cx_crossword_builder *builder, const cx_xml *list,
                           const cx_buffer *words, cx_direction likely, bool is_fake)
{
    cx_span title = cx_xml_text(cx_xml_find(list, "title"), builder->arena);
    bool is_titled = cx_span_starts_with(title, "across") || cx_span_starts_with(title, "down");
    if (is_titled)
        likely = cx_span_starts_with(title, "down") ? CX_DOWN : CX_ACROSS;
    if (title.size > 0 && !cx_span_is_among(title, "across down"))
        cx_lose_named(&builder->losses, "the heading", title);

    for (const cx_xml *clue = list->first; clue; clue = clue->next) {
        if (!cx_xml_is(clue, "clue"))
            continue;
        cx_span number = cx_xml_attribute(clue, "number");
        /* A "See 17" clue names the whole of the linked word, but stands for its own part. */
        bool is_link = cx_xml_attribute(clue, "is-link").size > 0;
        if (!is_fake &&
            (is_link || !add_word_to_path(builder, words, cx_xml_attribute(clue, "word"))))
            cx_build_path_number(builder, likely, number);
        cx_xml_lose_attributes(clue, "word number format is-link", &builder->losses);
        bool by_shape = !is_titled && builder->path.size > 0;
        if (!cx_build_clue(builder, by_shape ? cx_build_path_direction(builder) : likely, number,
                           cx_build_html(builder, cx_xml_html(clue, builder->arena)),
                           cx_xml_attribute(clue, "format")))
            return false;
    }
    return true;
}

/* Crossword Nexus marks as fake the clues whose words are given only to please a player app. */
static bool read_clues(cx_crossword_builder *builder, const cx_xml *crossword, bool all_fake)
{
    cx_buffer words = {0};
    for (const cx_xml *each = crossword; (each = cx_xml_next(crossword, each, "word"));) {
        jpz_word entry = {cx_arena_string(builder->arena, cx_xml_attribute(each, "id")), each};
        if (entry.id)
            cx_buffer_add(&words, &entry, sizeof entry);
    }
    if (words.size > 0)
        qsort(words.data, CX_BUFFER_COUNT(&words, jpz_word), sizeof(jpz_word), by_id);

    bool ok = !words.failed || cx_fail_memory(builder->error);
    cx_direction likely = CX_ACROSS;
    for (const cx_xml *list = crossword->first; ok && list; list = list->next) {
        if (!cx_xml_is(list, "clues"))
            continue;
        ok = read_clue_list(builder, list, &words, likely, all_fake || is_true(list, "fake"));
        likely = CX_DOWN;
    }
    cx_buffer_free(&words);
    return ok;
}

/* ---- The file ---- */

/* Some programs put a label in the applet's settings, and leave it empty in the metadata. */
static const char *read_label(cx_crossword_builder *builder, const cx_xml *root, const char *name)
{
    cx_span html = cx_xml_html(cx_xml_find(cx_xml_find(root, "metadata"), name), builder->arena);
    if (html.size == 0)
        html = cx_xml_html(cx_xml_find(cx_xml_find(root, "applet-settings"), name), builder->arena);
    return cx_label_of_html(html, &builder->losses, builder->arena);
}

static bool read_labels_and_grid(cx_crossword_builder *builder, const cx_xml *root,
                                 const cx_xml *puzzle)
{
    const cx_xml *grid = cx_xml_find(puzzle, "grid");
    if (!grid)
        return cx_fail_as(
            builder->error, CRUXEL_CODE_UNSUPPORTED, root->place,
            "this .jpz file has no <crossword> or <coded> with a <grid>; its other types of "
            "puzzle are not read");
    cx_span instructions = cx_xml_html(cx_xml_find(root, "instructions"), builder->arena);
    builder->labels.title = read_label(builder, root, "title");
    builder->labels.author = read_label(builder, root, "creator");
    builder->labels.copyright = read_label(builder, root, "copyright");
    builder->labels.note =
        cx_join_notes(cx_label_of_html(instructions, &builder->losses, builder->arena),
                      read_label(builder, root, "description"), builder->arena);
    cx_xml_lose_others(cx_xml_find(root, "metadata"), "title creator copyright description",
                       &builder->losses);
    if (cx_xml_text(cx_xml_find(root, "completion"), builder->arena).size > 0)
        cx_lose(&builder->losses, "the message on completion");
    return read_grid(builder, grid);
}

static const cx_puzzle *read_file(cx_format_file *file, cx_context *context)
{
    cx_crossword_builder builder = cx_build_begin(context);
    const cx_xml *root = cx_xml_parse(file->bytes, builder.arena, builder.error);
    const cx_xml *crossword = cx_xml_find(root, "crossword");
    const cx_xml *coded = crossword ? NULL : cx_xml_find(root, "coded");
    bool ok = root && read_labels_and_grid(&builder, root, coded ? coded : crossword);
    if (ok && coded)
        return cx_jpz_codeword(&builder, coded->place);
    return cx_build_end(
        &builder,
        ok && crossword && read_clues(&builder, crossword, cx_xml_find(root, "fakeclues") != NULL));
}

static bool has_signature(cx_span bytes, cx_span text)
{
    (void)bytes;
    return cx_span_starts_with(text, "<") &&
           (cx_find_text(text, "crossword-compiler") || cx_find_text(text, "rectangular-puzzle"));
}

const cx_format cx_jpz_format = {
    .name = "jpz",
    .signature = has_signature,
    .read = read_file,
    .write_crossword = cx_jpz_write,
    .holds = CX_HOLDS_ALL & ~(CX_HOLDS_LOCKS | CX_HOLDS_LEVEL | CX_HOLDS_RATING),
};
