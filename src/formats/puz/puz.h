/*
 * Across Lite's binary format. Numbers are little-endian.
 *
 *     0x00 checksum of the file     0x18 version, "1.3" or "2.0"     0x2E number of clues
 *     0x02 "ACROSS&DOWN\0"          0x1E checksum of a scrambled     0x30 type
 *     0x0E checksum of 0x2C-0x33         solution's true letters     0x32 state of the solution
 *     0x10 masked checksums         0x2C width, 0x2D height
 *
 * Then come the solution and the player's grid, a byte a cell; the title, author, copyright, clues
 * (by number, across first) and notes, each ending in a NUL; and sections, each a four-letter name,
 * a size, a checksum, the data and a NUL.
 */
#ifndef CX_FORMATS_PUZ_PUZ_H
#define CX_FORMATS_PUZ_PUZ_H

#include "formats/fit.h"

#define CX_PUZ_MAGIC "ACROSS&DOWN"

enum {
    CX_PUZ_AT_MAGIC = 0x02,
    CX_PUZ_AT_BOARD_SUM = 0x0E,
    CX_PUZ_AT_MASKED_SUMS = 0x10,
    CX_PUZ_AT_VERSION = 0x18,
    CX_PUZ_AT_SCRAMBLED_SUM = 0x1E,
    CX_PUZ_AT_WIDTH = 0x2C,
    CX_PUZ_AT_HEIGHT = 0x2D,
    CX_PUZ_AT_CLUE_COUNT = 0x2E,
    CX_PUZ_AT_TYPE = 0x30,
    CX_PUZ_AT_STATE = 0x32,
    CX_PUZ_HEADER_SIZE = 0x34,

    CX_PUZ_DIAGRAMLESS = 0x400, /* in the type */
    CX_PUZ_NO_SOLUTION = 0x02,  /* in the state */
    CX_PUZ_SCRAMBLED = 0x04,
    CX_PUZ_CIRCLED = 0x80, /* in a cell's byte of the section GEXT */
};

static inline unsigned cx_puz_number(const char *at)
{
    return (unsigned)(uint8_t)at[0] | (unsigned)(uint8_t)at[1] << 8;
}

static inline void cx_puz_set_number(char *at, size_t number)
{
    at[0] = (char)(number & 0xFF);
    at[1] = (char)(number >> 8 & 0xFF);
}

uint16_t cx_puz_checksum(cx_span bytes, uint16_t sum);

/* Puts into `header` the checksums of a file that is whole up to its notes. */
void cx_puz_sign(cx_span file, size_t clue_count, char header[CX_PUZ_HEADER_SIZE]);

/* The slots in the order of the file's clues. NULL when memory runs out. */
int *cx_puz_clue_order(const cx_grid *grid, cx_arena *arena);

/* The format has no markup, but many files have HTML in clues. Tags count only if they pair up. */
cx_html cx_puz_read_clue(const char *text, cx_arena *arena);

/* Restores the letters of a locked puzzle, or empties its cells with a warning. */
bool cx_puz_unscramble(cx_grid *grid, unsigned checksum, cx_context *context);

const cx_puzzle *cx_puz_read(cx_format_file *file, cx_context *context);
bool cx_puz_write(const cx_crossword *crossword, cx_buffer *out, cx_context *context);

#endif
