/*
 * From givens and saved grids into the lanes, and back. Doing that cell by cell can take longer
 * than solving. So when many lanes change at once, they all go through a transposition.
 */
#include "kinds/sudoku/solve/classic/grids.h"

static void load_lane(cx_grids *grids, int lane, const uint8_t *givens)
{
    static const int16_t candidates[] = {CX_ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    CX_UNROLL
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        grids->digits[cell][lane] = candidates[givens[cell]];
}

static void unload_lane(const cx_grids *grids, int lane, uint8_t *solution)
{
    CX_UNROLL
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        solution[cell] = (uint8_t)(cx_bits_first((uint16_t)grids->digits[cell][lane]) + 1);
}

static void save_lane(const cx_grids *grids, int lane, int16_t *saved)
{
    CX_UNROLL
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        saved[cell] = grids->digits[cell][lane];
}

static void restore_lane(cx_grids *grids, int lane, const int16_t *saved)
{
    CX_UNROLL
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        grids->digits[cell][lane] = saved[cell];
}

#ifdef CX_HAS_SHUFFLES

enum {
    WORTH_A_TRANSPOSITION = 4, /* lanes */
    SLICE = 16,                /* cells */
    SLICES = (CX_CLASSIC_CELLS + SLICE - 1) / SLICE,
};

/*
 * A slice of every lane's bytes. Before the transposition, each block of 16 bytes belongs to one
 * lane. After it, vector i has cells 2i and 2i + 1 of all of them. On the way in, the blocks of
 * lanes that do not change are left unset, and masked out.
 */
typedef union slice {
    cx_byte_pairs vectors[8];
    uint8_t blocks[8][CX_SHORT_LANES / 8][SLICE];
} slice;

/* Saved grids have two bytes a cell, so their slices are half as long, and leave one cell over. */
enum {
    SAVED_SLICE = SLICE / 2,
    SAVED_SLICES = CX_CLASSIC_CELLS / SAVED_SLICE,
    LAST_CELL = CX_CLASSIC_CELLS - 1,
};

/* The last slice overlaps the one before it. */
CX_INLINE int first_cell(int index)
{
    return CX_MIN(index * SLICE, CX_CLASSIC_CELLS - SLICE);
}

CX_INLINE uint8_t *block_of(slice *bytes, unsigned lane)
{
    return bytes->blocks[lane % 8][lane / 8];
}

CX_INLINE void replace_where(cx_byte_pairs mask, cx_shorts *cell, cx_byte_pairs candidates)
{
    *cell = (cx_shorts)cx_vector_blend((cx_vector)mask, (cx_vector)candidates, (cx_vector)*cell);
}

static void load_lanes(cx_grids *grids, cx_lanes lanes, const uint8_t *const *givens)
{
    static const uint8_t low_candidates[16] = {0xFF, 1, 2, 4, 8, 16, 32, 64, 128, 0};
    static const uint8_t high_candidates[16] = {[0] = 1, [9] = 1};
    slice slices[SLICES];
    cx_byte_pairs mask = cx_short_lanes_mask(lanes);
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        const uint8_t *from = givens[lane];
        for (int index = 0; index < SLICES; index++)
            memcpy(block_of(&slices[index], (unsigned)lane), from + first_cell(index), SLICE);
    }
    for (int index = 0; index < SLICES; index++) {
        cx_byte_pairs_transpose(slices[index].vectors);
        cx_shorts *cells = &grids->cells[first_cell(index)];
        for (int pair = 0; pair < 8; pair++) {
            cx_byte_pairs low = cx_bytes_look_up(slices[index].vectors[pair], low_candidates);
            cx_byte_pairs high = cx_bytes_look_up(slices[index].vectors[pair], high_candidates);
            replace_where(mask, &cells[2 * pair], (low & 0xFF) | high << 8);
            replace_where(mask, &cells[2 * pair + 1], low >> 8 | (high & 0xFF00));
        }
    }
}

/* Multiplying a single bit by a de Bruijn sequence leaves four top bits that are its own. */
CX_INLINE cx_byte_pairs signature(cx_shorts candidate)
{
    return (cx_byte_pairs)candidate * 0x09AF >> 12;
}

static void unload_lanes(const cx_grids *grids, cx_lanes lanes, uint8_t *const *solutions)
{
    static const uint8_t digit_of_signature[16] = {1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8};
    slice slices[SLICES];
    for (int index = 0; index < SLICES; index++) {
        const cx_shorts *cells = &grids->cells[first_cell(index)];
        for (int pair = 0; pair < 8; pair++)
            slices[index].vectors[pair] =
                cx_bytes_look_up(signature(cells[2 * pair]) | signature(cells[2 * pair + 1]) << 8,
                                 digit_of_signature);
        cx_byte_pairs_transpose(slices[index].vectors);
    }
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        for (int index = 0; index < SLICES; index++)
            memcpy(solutions[lane] + first_cell(index), block_of(&slices[index], (unsigned)lane),
                   SLICE);
    }
}

static void save_lanes(const cx_grids *grids, cx_lanes lanes, int16_t *const *saved)
{
    slice slices[SAVED_SLICES];
    for (int index = 0; index < SAVED_SLICES; index++) {
        for (int i = 0; i < SAVED_SLICE; i++)
            slices[index].vectors[i] = (cx_byte_pairs)grids->cells[index * SAVED_SLICE + i];
        cx_byte_pairs_transpose(slices[index].vectors);
    }
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        int16_t *to = saved[lane];
        for (int index = 0; index < SAVED_SLICES; index++)
            memcpy(to + index * SAVED_SLICE, block_of(&slices[index], (unsigned)lane), SLICE);
        to[LAST_CELL] = grids->digits[LAST_CELL][lane];
    }
}

static void restore_lanes(cx_grids *grids, cx_lanes lanes, const int16_t *const *saved)
{
    slice slices[SAVED_SLICES];
    cx_byte_pairs mask = cx_short_lanes_mask(lanes);
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        const int16_t *from = saved[lane];
        for (int index = 0; index < SAVED_SLICES; index++)
            memcpy(block_of(&slices[index], (unsigned)lane), from + index * SAVED_SLICE, SLICE);
        grids->digits[LAST_CELL][lane] = from[LAST_CELL];
    }
    for (int index = 0; index < SAVED_SLICES; index++) {
        cx_byte_pairs_transpose(slices[index].vectors);
        for (int i = 0; i < SAVED_SLICE; i++)
            replace_where(mask, &grids->cells[index * SAVED_SLICE + i], slices[index].vectors[i]);
    }
}

#endif

void CX_KERNEL(cx_grids_load)(cx_grids *grids, cx_lanes lanes, const uint8_t *const *givens)
{
#ifdef CX_HAS_SHUFFLES
    if (cx_bits_count(lanes) >= WORTH_A_TRANSPOSITION) {
        load_lanes(grids, lanes, givens);
        return;
    }
#endif
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        load_lane(grids, lane, givens[lane]);
    }
}

void CX_KERNEL(cx_grids_unload)(const cx_grids *grids, cx_lanes lanes, uint8_t *const *solutions)
{
#ifdef CX_HAS_SHUFFLES
    if (cx_bits_count(lanes) >= WORTH_A_TRANSPOSITION) {
        unload_lanes(grids, lanes, solutions);
        return;
    }
#endif
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        unload_lane(grids, lane, solutions[lane]);
    }
}

void CX_KERNEL(cx_grids_save)(const cx_grids *grids, cx_lanes lanes, int16_t *const *saved)
{
#ifdef CX_HAS_SHUFFLES
    if (cx_bits_count(lanes) >= WORTH_A_TRANSPOSITION) {
        save_lanes(grids, lanes, saved);
        return;
    }
#endif
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        save_lane(grids, lane, saved[lane]);
    }
}

void CX_KERNEL(cx_grids_restore)(cx_grids *grids, cx_lanes lanes, const int16_t *const *saved)
{
#ifdef CX_HAS_SHUFFLES
    if (cx_bits_count(lanes) >= WORTH_A_TRANSPOSITION) {
        restore_lanes(grids, lanes, saved);
        return;
    }
#endif
    while (lanes) {
        int lane = cx_take_lane(&lanes);
        restore_lane(grids, lane, saved[lane]);
    }
}
