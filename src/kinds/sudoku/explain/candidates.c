#include "kinds/sudoku/explain/candidates.h"

static int count_most_houses(const cx_pencil *pencil)
{
    uint8_t counts[CX_BOARD_MAX_CELLS];
    int most = 0;
    memset(counts, 0, (size_t)pencil->cell_count);
    for (int house = 0; house < pencil->house_count; house++)
        for (int position = 0; position < pencil->size; position++)
            counts[pencil->houses[house].cells[position]]++;
    for (int cell = 0; cell < pencil->cell_count; cell++)
        most = CX_MAX(most, counts[cell]);
    return most;
}

static bool lay_out_houses(cx_pencil *pencil, cx_arena *arena)
{
    size_t cells = (size_t)pencil->cell_count;
    pencil->most_houses = count_most_houses(pencil);
    pencil->box_count = pencil->board->regions || pencil->board->box_width > 0 ? pencil->size : 0;
    pencil->memberships = CX_NEW(arena, cx_membership, cells * (size_t)pencil->most_houses);
    pencil->house_counts = CX_NEW(arena, uint8_t, cells);
    if (!pencil->memberships || !pencil->house_counts)
        return false;
    for (int house = 0; house < pencil->house_count; house++) {
        for (int position = 0; position < pencil->size; position++) {
            int cell = pencil->houses[house].cells[position];
            pencil->memberships[cell * pencil->most_houses + pencil->house_counts[cell]++] =
                (cx_membership){(int16_t)house, (int16_t)position};
        }
    }
    return cx_model_peers(&pencil->model, arena, &pencil->peers);
}

static bool allocate_block(cx_pencil *pencil, cx_arena *arena)
{
    int groups = cx_group_of(pencil, pencil->house_count, 0);
    int words = groups + 2 * pencil->house_count + (pencil->size + 1) * pencil->words + 1;
    pencil->block_size = (size_t)words * sizeof(uint64_t) + (size_t)pencil->cell_count;
    pencil->options = cx_arena_array(arena, pencil->block_size, 1);
    pencil->stamps = CX_NEW(arena, uint32_t, (size_t)(pencil->cell_count * pencil->size));
    if (!pencil->options || !pencil->stamps)
        return false;
    pencil->missing = pencil->options + groups;
    pencil->scarce = pencil->missing + pencil->house_count;
    pencil->holders = pencil->scarce + pencil->house_count;
    pencil->narrow = pencil->holders + pencil->size * pencil->words;
    pencil->empty_count = pencil->narrow + pencil->words;
    pencil->filled = (uint8_t *)(pencil->empty_count + 1);
    return true;
}

static void pencil_in(cx_pencil *pencil, int cell, uint64_t values)
{
    const cx_membership *in = cx_houses_of(pencil, cell);
    pencil->options[cell] = values;
    ++*pencil->empty_count;
    if (!cx_bits_several(values))
        cx_bitset_add(pencil->narrow, (size_t)cell);
    CX_EACH_BIT (value, values) {
        cx_bitset_add(pencil->holders + value * pencil->words, (size_t)cell);
        for (int i = 0; i < pencil->house_counts[cell]; i++)
            pencil->options[cx_group_of(pencil, in[i].house, value)] |= cx_bit(in[i].position);
    }
}

static void survey_house(cx_pencil *pencil, int house)
{
    uint64_t present = 0, scarce = 0;
    for (int i = 0; i < pencil->size; i++) {
        present |= cx_bit(pencil->filled[pencil->houses[house].cells[i]]) >> 1;
        scarce |= (uint64_t)!cx_bits_several(cx_places(pencil, house, i)) << i;
    }
    pencil->missing[house] = cx_bits_below(pencil->size) & ~present;
    pencil->scarce[house] = scarce;
}

bool cx_pencil_start(cx_pencil *pencil, const cx_sudoku *sudoku, const uint8_t *filled,
                     cx_arena *arena)
{
    const cx_board *board = sudoku->digits.board;
    int cells = cx_board_cells(board);
    cx_model model;
    if (!cx_model_build(&model, board, arena))
        return false;
    *pencil = (cx_pencil){.board = board,
                          .model = model,
                          .houses = model.houses,
                          .size = board->size,
                          .cell_count = cells,
                          .house_count = model.house_count,
                          .words = (int)cx_bitset_words((size_t)cells)};
    if (!lay_out_houses(pencil, arena) || !allocate_block(pencil, arena))
        return false;
    memcpy(pencil->filled, filled, (size_t)cells);
    for (int cell = 0; cell < cells; cell++)
        if (!filled[cell])
            pencil_in(pencil, cell,
                      cx_digits_domain(&sudoku->digits, cell) &
                          ~cx_values_seen(&pencil->peers, filled, cell));
    for (int house = 0; house < pencil->house_count; house++)
        survey_house(pencil, house);
    return true;
}

CX_INLINE void eliminate(const cx_pencil *restrict pencil, unsigned cell, int value)
{
    const cx_membership *in = cx_houses_of(pencil, (int)cell);
    uint64_t left = pencil->options[cell] &= ~cx_bit(value);
    pencil->narrow[cell / 64] |= (uint64_t)!cx_bits_several(left) << cell % 64;
    cx_bitset_remove(pencil->holders + value * pencil->words, cell);
    pencil->stamps[(int)cell * pencil->size + value] = pencil->clock;
    for (const cx_membership *end = in + pencil->house_counts[cell]; in < end; in++) {
        left = pencil->options[cx_group_of(pencil, in->house, value)] &= ~cx_bit(in->position);
        pencil->scarce[in->house] |= (uint64_t)!cx_bits_several(left) << value;
    }
}

void cx_pencil_remove(cx_pencil *pencil, int cell, uint64_t values)
{
    CX_EACH_BIT (value, values & pencil->options[cell])
        eliminate(pencil, (unsigned)cell, value);
}

void cx_pencil_place(cx_pencil *pencil, cx_candidate candidate)
{
    int cell = candidate.cell, value = candidate.value;
    const uint64_t *peers = cx_peers_of(&pencil->peers, cell);
    cx_pencil_remove(pencil, cell, UINT64_MAX);
    for (int word = 0; word < pencil->words; word++)
        CX_EACH_BIT (peer, peers[word] & pencil->holders[value * pencil->words + word])
            eliminate(pencil, (unsigned)(word * 64 + peer), value);
    for (int i = 0; i < pencil->house_counts[cell]; i++)
        pencil->missing[cx_houses_of(pencil, cell)[i].house] &= ~cx_bit(value);
    cx_bitset_remove(pencil->narrow, (size_t)cell);
    pencil->filled[cell] = (uint8_t)(value + 1);
    --*pencil->empty_count;
}

uint64_t cx_positions_within(const cx_pencil *pencil, int house, uint64_t positions, int other)
{
    uint64_t within = 0;
    CX_EACH_BIT (position, positions)
        if (cx_cell_is_in(pencil, pencil->houses[house].cells[position], other))
            within |= cx_bit(position);
    return within;
}
