#include "formats/puz/puz.h"

uint16_t cx_puz_checksum(cx_span bytes, uint16_t sum)
{
    for (size_t at = 0; at < bytes.size; at++)
        sum = (uint16_t)((uint16_t)(sum >> 1 | sum << 15) + (uint8_t)bytes.data[at]);
    return sum;
}

/* Clues count without their NUL, other strings with it unless empty, and notes from 1.3 on. */
static uint16_t checksum_strings(cx_span rest, size_t clue_count, bool with_notes, uint16_t sum)
{
    for (size_t index = 0; index < 3 + clue_count + with_notes && rest.size > 0; index++) {
        size_t size = strnlen(rest.data, rest.size);
        size_t with_end = CX_MIN(size + 1, rest.size);
        bool is_clue = index >= 3 && index < 3 + clue_count;
        sum = cx_puz_checksum((cx_span){rest.data, is_clue || size == 0 ? size : with_end}, sum);
        rest = cx_span_after(rest, with_end);
    }
    return sum;
}

void cx_puz_sign(cx_span file, size_t clue_count, char header[CX_PUZ_HEADER_SIZE])
{
    size_t cells =
        (size_t)(uint8_t)file.data[CX_PUZ_AT_WIDTH] * (uint8_t)file.data[CX_PUZ_AT_HEIGHT];
    cx_span board = {file.data + CX_PUZ_AT_WIDTH, CX_PUZ_HEADER_SIZE - CX_PUZ_AT_WIDTH};
    cx_span solution = {cx_span_end(board), cells}, player = {cx_span_end(solution), cells};
    cx_span strings = cx_span_between(cx_span_end(player), cx_span_end(file));
    bool with_notes = memcmp(file.data + CX_PUZ_AT_VERSION, "1.3", 3) >= 0;

    uint16_t parts[4] = {cx_puz_checksum(board, 0), cx_puz_checksum(solution, 0),
                         cx_puz_checksum(player, 0),
                         checksum_strings(strings, clue_count, with_notes, 0)};
    uint16_t grids = cx_puz_checksum(player, cx_puz_checksum(solution, parts[0]));
    cx_puz_set_number(header, checksum_strings(strings, clue_count, with_notes, grids));
    cx_puz_set_number(header + CX_PUZ_AT_BOARD_SUM, parts[0]);
    for (int part = 0; part < 4; part++) {
        header[CX_PUZ_AT_MASKED_SUMS + part] = (char)("ICHE"[part] ^ (parts[part] & 0xFF));
        header[CX_PUZ_AT_MASKED_SUMS + 4 + part] = (char)("ATED"[part] ^ (parts[part] >> 8));
    }
}

int *cx_puz_clue_order(const cx_grid *grid, cx_arena *arena)
{
    int *order = CX_NEW(arena, int, (size_t)grid->slot_count + 1);
    for (int cell = 0, count = 0; order && cell < cx_grid_size(grid); cell++)
        for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++)
            if (cx_grid_starts_slot(grid, cell, direction))
                order[count++] = grid->cells[cell].slot[direction];
    return order;
}

cx_html cx_puz_read_clue(const char *text, cx_arena *arena)
{
    cx_html html = cx_html_read(cx_span_of(text), arena);
    return html.unbalanced ? (cx_html){.rich = {text, NULL}} : html;
}

static bool has_signature(cx_span bytes, cx_span text)
{
    (void)text;
    const char *magic = cx_find_text(bytes, CX_PUZ_MAGIC);
    const char *end = magic ? magic + strlen(CX_PUZ_MAGIC) : NULL;
    return magic && (end == cx_span_end(bytes) || *end == '\0');
}

const cx_format cx_puz_format = {
    .name = "puz",
    .signature = has_signature,
    .read = cx_puz_read,
    .write_crossword = cx_puz_write,
};
