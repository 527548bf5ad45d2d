#include "base/decode.h"
#include "formats/crossword_builder.h"
#include "formats/puz/puz.h"

enum {
    SECTION_HEADER_SIZE = 8
};

typedef struct puz_reader {
    cx_crossword_builder builder;
    cx_span file, rest; /* from the header on, and what has not been read */
    size_t clue_count;
    bool sums_match;
    cx_span rebus_grid, rebus_table;
} puz_reader;

static bool cut_short(puz_reader *puz, const char *part)
{
    return cx_fail(puz->builder.error, CX_NOWHERE,
                   "this .puz file is cut short in its %s; get a whole copy of it", part);
}

static bool read_grid(puz_reader *puz)
{
    cx_crossword_builder *builder = &puz->builder;
    const char *header = puz->file.data;
    if (puz->file.size < CX_PUZ_HEADER_SIZE)
        return cut_short(puz, "header");
    if (!cx_grid_init(&builder->grid, (uint8_t)header[CX_PUZ_AT_WIDTH],
                      (uint8_t)header[CX_PUZ_AT_HEIGHT], builder->arena, builder->error))
        return false;
    size_t size = (size_t)cx_grid_size(&builder->grid);
    if (puz->file.size < CX_PUZ_HEADER_SIZE + 2 * size)
        return cut_short(puz, "grid");
    puz->rest = cx_span_after(puz->file, CX_PUZ_HEADER_SIZE + 2 * size);

    unsigned state = cx_puz_number(header + CX_PUZ_AT_STATE);
    for (size_t index = 0; index < size; index++) {
        uint8_t byte = (uint8_t)header[CX_PUZ_HEADER_SIZE + index];
        cx_cell *cell = &builder->grid.cells[index];
        if (byte == '.' || byte == ':') /* a diagramless puzzle has colons */
            cell->type = CX_CELL_BLOCK;
        else if (byte > ' ' && !cx_is_one_of((char)byte, "-?_\x7F\xA0\xAD") &&
                 !(state & CX_PUZ_NO_SOLUTION))
            cell->letter = cx_char_upper(cx_windows_1252(byte));
        if (header[CX_PUZ_HEADER_SIZE + size + index] &&
            !cx_is_one_of(header[CX_PUZ_HEADER_SIZE + size + index], "-.: "))
            cx_lose(&builder->losses, CX_LOST_PROGRESS);
    }
    if (cx_puz_number(header + CX_PUZ_AT_TYPE) & CX_PUZ_DIAGRAMLESS)
        cx_lose(&builder->losses, "that it is diagramless");
    if (state & CX_PUZ_SCRAMBLED)
        cx_lose(&builder->losses, "the lock on its solution");
    if ((state & CX_PUZ_SCRAMBLED) &&
        !cx_puz_unscramble(&builder->grid, cx_puz_number(header + CX_PUZ_AT_SCRAMBLED_SUM),
                           builder->context))
        return false;
    return cx_build_finish_grid(builder);
}

/* The version says which encoding is meant, but files belie it both ways; the bytes do not. */
static bool take_string(puz_reader *puz, const char *part, const char **text)
{
    size_t size = strnlen(puz->rest.data, puz->rest.size);
    if (size == puz->rest.size)
        return cut_short(puz, part);
    *text = cx_clean_text((cx_span){puz->rest.data, size}, puz->builder.arena);
    puz->rest = cx_span_after(puz->rest, size + 1);
    return *text != NULL;
}

static bool read_clues(puz_reader *puz)
{
    cx_crossword_builder *builder = &puz->builder;
    size_t slots = (size_t)builder->grid.slot_count;
    size_t stated = cx_puz_number(puz->file.data + CX_PUZ_AT_CLUE_COUNT);
    size_t swapped = (stated & 0xFF) << 8 | stated >> 8; /* as some programs write it */
    if (stated == 0)
        return true;
    if (stated != slots && swapped != slots)
        return cx_fail(builder->error, CX_NOWHERE,
                       "this .puz file is damaged: it has %zu clue%s for a grid of %zu entries",
                       stated, cx_plural(stated), slots);
    puz->clue_count = slots;

    const int *order = cx_puz_clue_order(&builder->grid, builder->arena);
    for (size_t index = 0; order && index < slots; index++) {
        const char *text;
        if (!take_string(puz, "clues", &text) ||
            !(text = cx_clean_line(cx_span_of(text), builder->arena)))
            return false;
        cx_html clue = cx_puz_read_clue(text, builder->arena);
        if (clue.has_more)
            cx_lose(&builder->losses, CX_LOST_MARKUP);
        if (!cx_build_slot_clue(builder, order[index], clue.rich))
            return false;
    }
    return order != NULL;
}

static bool starts_section(cx_span rest)
{
    static const char names[][5] = {"GRBS", "RTBL", "GEXT", "LTIM", "RUSR"};
    for (size_t index = 0; rest.size > 0 && index < CX_COUNT_OF(names); index++)
        if (memcmp(rest.data, names[index], CX_MIN(rest.size, 4)) == 0)
            return true;

    /* One that is not known must prove itself, as anything may follow the puzzle. */
    if (rest.size < SECTION_HEADER_SIZE)
        return false;
    cx_span data = {rest.data + SECTION_HEADER_SIZE, cx_puz_number(rest.data + 4)};
    return data.size < rest.size - SECTION_HEADER_SIZE &&
           cx_puz_checksum(data, 0) == cx_puz_number(rest.data + 6);
}

static bool read_sections(puz_reader *puz)
{
    cx_grid *grid = &puz->builder.grid;
    while (starts_section(puz->rest)) {
        const char *name = puz->rest.data;
        if (puz->rest.size < SECTION_HEADER_SIZE ||
            puz->rest.size - SECTION_HEADER_SIZE < cx_puz_number(name + 4))
            return cut_short(puz, "last section");
        cx_span data = {name + SECTION_HEADER_SIZE, cx_puz_number(name + 4)};
        puz->sums_match &= cx_puz_checksum(data, 0) == cx_puz_number(name + 6);
        puz->rest =
            cx_span_after(puz->rest, CX_MIN(SECTION_HEADER_SIZE + data.size + 1, puz->rest.size));

        if (memcmp(name, "GRBS", 4) == 0)
            puz->rebus_grid = data;
        else if (memcmp(name, "RTBL", 4) == 0)
            puz->rebus_table = data;
        else if (memcmp(name, "LTIM", 4) == 0 || memcmp(name, "RUSR", 4) == 0)
            cx_lose(&puz->builder.losses, CX_LOST_PROGRESS);
        else if (memcmp(name, "GEXT", 4) != 0)
            cx_lose_named(&puz->builder.losses, "the section", (cx_span){name, 4});
        for (int cell = 0; memcmp(name, "GEXT", 4) == 0 && cell < cx_grid_size(grid); cell++)
            grid->cells[cell].circled = (size_t)cell < data.size && cx_grid_is_open(grid, cell) &&
                                        (data.data[cell] & CX_PUZ_CIRCLED);
    }
    return true;
}

/* The table is " 0:HEART; 1:CLUB;", and the grid has one more than a key, or 0. */
static bool read_rebuses(puz_reader *puz)
{
    cx_crossword_builder *builder = &puz->builder;
    const char *texts[UINT8_MAX] = {0};
    for (cx_span item; puz->rebus_table.size > 0 && cx_next_token(&puz->rebus_table, ";", &item);) {
        const char *colon = cx_span_find_any(item, ":");
        uint64_t key;
        if (colon && cx_span_to_number(cx_span_trim(cx_span_between(item.data, colon)), &key) &&
            key < CX_COUNT_OF(texts))
            texts[key] =
                cx_clean_line(cx_span_between(colon + 1, cx_span_end(item)), builder->arena);
    }
    for (int cell = 0; cell < cx_grid_size(&builder->grid) && (size_t)cell < puz->rebus_grid.size;
         cell++) {
        int key = (uint8_t)puz->rebus_grid.data[cell] - 1;
        if (key < 0 || !cx_grid_is_open(&builder->grid, cell))
            continue;
        if (!texts[key])
            return cx_fail(builder->error, CX_NOWHERE,
                           "this .puz file is damaged or cut short: it has no text for the rebus "
                           "in %s",
                           cx_grid_cell_name(&builder->grid, cell).text);
        if (!cx_build_letters(builder, cell, cx_span_of(texts[key])))
            return false;
    }
    return true;
}

static bool read_file(puz_reader *puz)
{
    cx_labels *labels = &puz->builder.labels;
    if (!read_grid(puz) || !take_string(puz, "title", &labels->title) ||
        !take_string(puz, "author", &labels->author) ||
        !take_string(puz, "copyright", &labels->copyright) || !read_clues(puz))
        return false;

    char header[CX_PUZ_HEADER_SIZE];
    memcpy(header, puz->file.data, sizeof header);
    cx_puz_sign(puz->file, puz->clue_count, header);
    puz->sums_match = memcmp(header, puz->file.data, sizeof header) == 0;

    /* Old files end with their last clue, which their checksums bear out. */
    bool has_notes = puz->rest.size > 0 || !puz->sums_match;
    if ((has_notes && !take_string(puz, "notes", &labels->note)) || !read_sections(puz) ||
        !read_rebuses(puz))
        return false;
    if (!puz->sums_match)
        cx_warn(&puz->builder.context->warnings, NULL, CX_NOWHERE,
                "the file's checksums are wrong, so it may be damaged");
    return true;
}

const cx_puzzle *cx_puz_read(cx_format_file *file, cx_context *context)
{
    puz_reader puz = {.builder = cx_build_begin(context)};
    const char *magic = cx_find_text(file->bytes, CX_PUZ_MAGIC);
    if (magic && magic - file->bytes.data >= CX_PUZ_AT_MAGIC)
        puz.file = cx_span_between(magic - CX_PUZ_AT_MAGIC, cx_span_end(file->bytes));
    return cx_build_end(&puz.builder, read_file(&puz));
}
