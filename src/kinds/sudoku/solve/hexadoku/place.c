/* Placing values, and what follows from that in the grid and in the nogoods. */
#include "kinds/sudoku/solve/hexadoku/state.h"

enum {
    WORK_PER_SWEEP = 4
};

/* One bit of each of four cells, gathered by a multiplication. */
CX_INLINE unsigned gather(const void *cells, int value)
{
    uint64_t four;
    memcpy(&four, cells, sizeof four);
    return (unsigned)((four >> value & 0x0001000100010001) * 0x1000200040008000 >> 60);
}

uint16_t cx_hex_candidates(const cx_hex_grid *grid, int group)
{
    int sort = group >> 8, house = group >> 4 & 15, bit = group & 15;
    if (sort == CX_HEX_CELL)
        return grid->by_column[house][bit];
    const uint16_t *first = sort == CX_HEX_ROW      ? grid->by_row[house]
                            : sort == CX_HEX_COLUMN ? grid->by_column[house]
                                                    : &grid->by_row[house & 12][house % 4 * 4];
    int step = sort == CX_HEX_BOX ? CX_HEX : 4;
    unsigned found = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        found |= gather((const char *)first + sizeof *first * (size_t)(i * step), bit) << 4 * i;
    return (uint16_t)found;
}

CX_INLINE bool is_true(const cx_hex_board *board, int atom)
{
    return board->values[atom >> 4] == (atom & 15) + 1;
}

CX_INLINE bool is_candidate(const cx_hex_board *board, int atom)
{
    return board->grid.by_row[atom >> 8][atom >> 4 & 15] >> (atom & 15) & 1;
}

CX_INLINE void keep_candidates(cx_hex_grid *grid, int atom, uint16_t values)
{
    grid->by_row[atom >> 8][atom >> 4 & 15] &= values;
    grid->by_column[atom >> 4 & 15][atom >> 8] &= values;
}

static void deny(cx_hex_search *search, int atom, int nogood)
{
    keep_candidates(&search->board.grid, atom, (uint16_t) ~(1 << (atom & 15)));
    search->denied_by[atom] = (uint16_t)nogood;
    search->denied = true;
}

static void watch(cx_hex_search *search, int number, int side, uint16_t atom)
{
    search->nogoods[number].watched[side] = atom;
    search->nogoods[number].next[side] = search->watchers[atom];
    search->watchers[atom] = (uint16_t)number;
}

/* An atom of the nogood that is not true, other than `watched`; or -1. */
static int find_untrue(const cx_hex_board *board, const cx_hex_nogood *nogood, int watched)
{
    for (const uint16_t *atom = nogood->atoms; atom < nogood->atoms + nogood->size; atom++)
        if (!is_true(board, *atom) & (*atom != watched))
            return *atom;
    return -1;
}

static bool visit_watchers(cx_hex_search *search, int atom)
{
    const cx_hex_board *board = &search->board;
    for (uint16_t *link = &search->watchers[atom]; *link; search->work++) {
        int number = *link;
        cx_hex_nogood *nogood = &search->nogoods[number];
        int side = nogood->watched[1] == atom, other = nogood->watched[!side];
        if (is_candidate(board, other) | is_true(board, other)) {
            int untrue = find_untrue(board, nogood, other);
            if (untrue >= 0) {
                *link = nogood->next[side];
                watch(search, number, side, (uint16_t)untrue);
                continue;
            }
            if (is_true(board, other)) {
                search->conflict = (cx_hex_times){{0}};
                cx_hex_blame_nogood(search, number, -1, &search->conflict);
                return false;
            }
            deny(search, other, number);
        }
        link = &nogood->next[side];
    }
    return true;
}

void cx_hex_place(cx_hex_search *search, int atom, int group)
{
    cx_hex_board *board = &search->board;
    int time = board->now += search->level > 0;
    cx_hex_placing *placing = &search->placings[time];
    placing->atom = (uint16_t)atom;
    placing->group = (uint16_t)group;
    placing->level = (uint8_t)search->level;
    placing->traced = false;
    board->values[atom >> 4] = (uint8_t)((atom & 15) + 1);
    keep_candidates(&board->grid, atom, 0);
#pragma GCC unroll 4
    for (cx_hex_sort sort = 0; sort < CX_HEX_SORTS; sort++) {
        int own = cx_hex_group_of(atom, sort);
        board->filled_at[own] = (uint8_t)time;
        cx_bitset_add(board->grid.filled.words, (size_t)own);
    }
    search->unheard[search->unheard_count++] = (uint16_t)atom;
}

/* Placings since the sweep may have filled the group, or taken its last candidate. */
static bool settle(cx_hex_search *search, int group)
{
    const cx_hex_board *board = &search->board;
    uint16_t left = cx_hex_candidates(&board->grid, group);
    int atom = cx_hex_atom_in(group, cx_bits_first(left | 1U << 15));
    if (left && cx_hex_first_rival(board, atom) == CX_HEX_NEVER) {
        cx_hex_place(search, atom, group);
        return true;
    }
    if (search->level > 0)
        search->conflict = cx_hex_blame_group(search, group, -1, CX_HEX_NEVER);
    return false;
}

static bool place_singles(cx_hex_search *search)
{
    const cx_hex_groups *filled = &search->board.grid.filled;
    for (;;) {
        cx_hex_groups lonely;
        search->sweep(&search->board.grid, &lonely);
        search->work += WORK_PER_SWEEP;
        unsigned words = 0;
#pragma GCC unroll 16
        for (unsigned word = 0; word < CX_COUNT_OF(lonely.words); word++)
            words |= (unsigned)(lonely.words[word] != 0) << word;
        if (!words)
            return true;
        for (; words; words &= words - 1) {
            int word = cx_bits_first(words);
            for (uint64_t left; (left = lonely.words[word] & ~filled->words[word]);)
                if (!settle(search, 64 * word + cx_bits_first(left)))
                    return false;
        }
    }
}

/* Most runs of singles end in a conflict of their own, so the nogoods are asked only afterwards. */
bool cx_hex_propagate(cx_hex_search *search)
{
    do {
        search->denied = false;
        if (!place_singles(search))
            return false;
        while (search->unheard_count > 0)
            if (!visit_watchers(search, search->unheard[--search->unheard_count]))
                return false;
    } while (search->denied);
    return true;
}

void cx_hex_rule_out(cx_hex_search *search, cx_hex_times times)
{
    int number = ++search->nogood_count, size = 0, level = 0;
    uint16_t *atoms = search->nogood_atoms + search->atom_count;
    for (int time; (time = cx_hex_take_latest(&times)) > 0;) {
        level = size == 1 ? search->placings[time].level : level;
        atoms[size++] = search->placings[time].atom;
    }
    search->atom_count += size;
    search->nogoods[number] = (cx_hex_nogood){.atoms = atoms, .size = (uint16_t)size};
    for (int side = 0; side < 2 && size > 1; side++)
        watch(search, number, side, atoms[side]);
    search->level = level;
    search->unheard_count = 0;
    search->board = search->before[level];
    deny(search, atoms[0], number);
}
