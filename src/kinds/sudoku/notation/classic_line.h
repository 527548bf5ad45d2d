/*
 * The commonest text by far is a line of 81 digits and dots, so it is read and written 16 bytes at
 * a time. The compiler's own vectors suit every processor, and need no choice at run time.
 */
#ifndef CX_KINDS_SUDOKU_NOTATION_CLASSIC_LINE_H
#define CX_KINDS_SUDOKU_NOTATION_CLASSIC_LINE_H

#include "kinds/sudoku/model/model.h"

typedef uint8_t cx_sixteen __attribute__((vector_size(16)));

/* Five pieces cover 80 cells, and a sixth overlaps them to end on the last. */
#define CX_EACH_PIECE(step) step(0), step(16), step(32), step(48), step(64), step(65)

CX_INLINE cx_sixteen cx_sixteen_load(const void *from)
{
    cx_sixteen bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/* Stores the values of 16 characters, and clears the bytes of `valid` where they are no cells. */
CX_INLINE void cx_read_sixteen(const char *text, uint8_t *values, cx_sixteen *valid)
{
    cx_sixteen characters = cx_sixteen_load(text), digits = characters - '0';
    cx_sixteen is_digit = (cx_sixteen)(digits <= 9);
    *valid &= is_digit | (cx_sixteen)(characters == '.');
    digits &= is_digit;
    memcpy(values, &digits, sizeof digits);
}

/* Reads 81 characters, and returns whether all were digits or dots. */
CX_INLINE bool cx_read_classic_line(const char *text, uint8_t values[CX_CLASSIC_CELLS])
{
    cx_sixteen valid = ~(cx_sixteen){0};
#define CX_READ_PIECE(at) cx_read_sixteen(text + (at), values + (at), &valid)
    CX_EACH_PIECE(CX_READ_PIECE);
    uint64_t halves[2];
    memcpy(halves, &valid, sizeof halves);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

CX_INLINE void cx_write_sixteen(const uint8_t *values, char *text)
{
    cx_sixteen digits = cx_sixteen_load(values);
    cx_sixteen characters = digits + '0' - ((cx_sixteen)(digits == 0) & ('0' - '.'));
    memcpy(text, &characters, sizeof characters);
}

/* Writes 81 characters, with a dot for a blank. */
CX_INLINE void cx_write_classic_line(const uint8_t values[CX_CLASSIC_CELLS], char *text)
{
#define CX_WRITE_PIECE(at) cx_write_sixteen(values + (at), text + (at))
    CX_EACH_PIECE(CX_WRITE_PIECE);
}

#endif
