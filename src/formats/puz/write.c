#include "base/decode.h"
#include "base/platform.h"
#include "formats/puz/puz.h"

enum {
    MOST_REBUSES = 100 /* a key has two digits; so many of the longest still fit a section */
};

typedef struct puz_writer {
    const cx_crossword *crossword;
    bool in_utf8;
    bool needs_utf8; /* something written so far is not in Windows-1252 */
    cx_buffer *out;
    cx_context *context;
} puz_writer;

/* The byte for a character in Windows-1252, or 0. */
static uint8_t legacy_byte(cx_char c)
{
    if (c < 0x100)
        return (uint8_t)c;
    if (c > 0xFFFF)
        return 0;
    char room[32] = {0};
    cx_buffer byte = {.data = room, .capacity = sizeof room};
    bool known = cx_recode("UTF-8", "CP1252", cx_span_of(cx_char_text(c).text), &byte);
    return known ? (uint8_t)room[0] : 0;
}

static void add_text(puz_writer *puz, const char *text, cx_buffer *out)
{
    for (cx_span rest = cx_span_of(text ? text : ""); rest.size > 0;) {
        if (rest.data[0] == '\n')
            cx_buffer_char(out, '\r');
        if (puz->in_utf8 || puz->needs_utf8) {
            cx_buffer_unicode(out, cx_next_char(&rest));
            continue;
        }
        uint8_t byte = legacy_byte(cx_next_composed(&rest));
        puz->needs_utf8 |= byte == 0;
        cx_buffer_char(out, (char)byte);
    }
}

static void add_string(puz_writer *puz, const char *text)
{
    add_text(puz, text, puz->out);
    cx_buffer_char(puz->out, '\0');
}

/* Most apps show a clue as it is, so it is escaped only if it would otherwise be read as HTML. */
static void add_clue(puz_writer *puz, const char *text)
{
    cx_arena *arena = puz->context->arena;
    bool reads_back = strcmp(cx_puz_read_clue(text, arena).rich.text, text) == 0;
    add_string(puz, reads_back ? text : cx_escape_html(text, arena));
}

static void add_section(cx_buffer *out, const char *name, cx_span data)
{
    char numbers[4];
    cx_puz_set_number(numbers, data.size);
    cx_puz_set_number(numbers + 2, cx_puz_checksum(data, 0));
    cx_buffer_text(out, name);
    cx_buffer_add(out, numbers, sizeof numbers);
    cx_buffer_span(out, data);
    cx_buffer_char(out, '\0');
}

/* A letter's byte in the solution, or 0 if it must go in the rebus table. */
static uint8_t letter_byte(const puz_writer *puz, cx_char letter)
{
    if (letter < 0x80)
        return cx_is_one_of((char)letter, ".:-?_") ? 0 : (uint8_t)letter;
    return puz->in_utf8 ? 0 : legacy_byte(letter);
}

static char solution_byte(const puz_writer *puz, const cx_cell *cell)
{
    if (cell->type != CX_CELL_OPEN)
        return '.';
    if (!cell->letter)
        return '-';
    cx_span rebus = cx_span_of(cell->letter == CX_REBUS ? cell->rebus : "");
    uint8_t byte = letter_byte(puz, rebus.size > 0 ? cx_next_char(&rebus) : cell->letter);
    return byte ? (char)byte : 'X';
}

static void add_header_and_grids(puz_writer *puz)
{
    const cx_grid *grid = &puz->crossword->grid;
    char header[CX_PUZ_HEADER_SIZE] = {0};
    memcpy(header + CX_PUZ_AT_MAGIC, CX_PUZ_MAGIC, sizeof CX_PUZ_MAGIC);
    memcpy(header + CX_PUZ_AT_VERSION, puz->in_utf8 ? "2.0" : "1.3", sizeof "1.3");
    header[CX_PUZ_AT_WIDTH] = (char)grid->width;
    header[CX_PUZ_AT_HEIGHT] = (char)grid->height;
    cx_puz_set_number(header + CX_PUZ_AT_CLUE_COUNT, (size_t)grid->slot_count);
    cx_puz_set_number(header + CX_PUZ_AT_TYPE, 1);
    bool has_letters = false;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        has_letters |= grid->cells[cell].letter != 0;
    cx_puz_set_number(header + CX_PUZ_AT_STATE, has_letters ? 0 : CX_PUZ_NO_SOLUTION);
    cx_buffer_add(puz->out, header, sizeof header);
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        cx_buffer_char(puz->out, solution_byte(puz, &grid->cells[cell]));
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        cx_buffer_char(puz->out, cx_grid_is_open(grid, cell) ? '-' : '.');
}

static bool add_rebus_table(puz_writer *puz, const cx_rebus_table *table)
{
    cx_buffer text = {0};
    bool fits = true;
    for (int key = 0; key < table->count; key++) {
        fits &= !strchr(table->texts[key], ';');
        cx_buffer_printf(&text, "%2d:", key);
        add_text(puz, table->texts[key], &text);
        cx_buffer_char(&text, ';');
    }
    add_section(puz->out, "RTBL", cx_buffer_view(&text));
    puz->out->failed |= text.failed;
    cx_buffer_free(&text);
    return fits || cx_fail_as(&puz->context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              ".puz cannot hold a rebus that has a ';'; use .ipuz");
}

static bool add_sections(puz_writer *puz)
{
    const cx_grid *grid = &puz->crossword->grid;
    size_t size = (size_t)cx_grid_size(grid);
    char *keys = CX_NEW(puz->context->arena, char, 2 * size);
    if (!keys)
        return false;
    char *marks = keys + size;
    cx_rebus_table table = {0};
    bool any_circle = false;
    for (size_t index = 0; index < size; index++) {
        const cx_cell *cell = &grid->cells[index];
        any_circle |= cell->circled;
        marks[index] = (char)(cell->circled ? CX_PUZ_CIRCLED : 0);
        if (!cell->letter || letter_byte(puz, cell->letter))
            continue;
        keys[index] = (char)(cx_rebus_key(&table, cell, MOST_REBUSES, puz->context->arena) + 1);
        if (keys[index] == 0)
            return cx_fail_as(&puz->context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                              ".puz cannot hold more than %d different rebus cells; use .ipuz",
                              MOST_REBUSES);
    }
    if (table.count > 0)
        add_section(puz->out, "GRBS", (cx_span){keys, size});
    if (table.count > 0 && !add_rebus_table(puz, &table))
        return false;
    if (any_circle)
        add_section(puz->out, "GEXT", (cx_span){marks, size});
    return true;
}

static bool add_file(puz_writer *puz)
{
    const cx_crossword *crossword = puz->crossword;
    const cx_labels *labels = crossword->puzzle.labels;
    const int *order = cx_puz_clue_order(&crossword->grid, puz->context->arena);
    if (!order)
        return false;
    add_header_and_grids(puz);
    add_string(puz, labels->title);
    add_string(puz, labels->author);
    add_string(puz, labels->copyright);
    for (int index = 0; index < crossword->clue_count; index++)
        add_clue(puz, crossword->clues[order[index]].text);
    add_string(puz, labels->note);
    return add_sections(puz);
}

bool cx_puz_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context)
{
    puz_writer puz = {.crossword = crossword, .out = out, .context = context};
    size_t start = out->size;
    bool ok = add_file(&puz);

    /* Few apps open version 2.0, so it is only the second try. */
    if (ok && puz.needs_utf8) {
        out->size = start;
        puz.in_utf8 = true;
        ok = add_file(&puz);
    }
    if (ok && !out->failed)
        cx_puz_sign(cx_span_after(cx_buffer_view(out), start), (size_t)crossword->clue_count,
                    out->data + start);
    return ok;
}
