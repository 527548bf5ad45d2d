/* Every cell starts as a cage of its own, and then joins a neighbour's, as does its image. */
#include "kinds/sudoku/generate/shapes.h"

enum {
    LARGEST_CAGE = 5
};

typedef struct layout {
    int size, largest;
    const uint8_t *solution;
    cx_symmetry symmetry;
    uint16_t *next; /* the cells of a cage form a ring */
} layout;

/* The values in a cell's cage. They all differ, so there are as many as it has cells. */
static uint64_t values_with(const layout *cages, int cell)
{
    uint64_t values = 0;
    int member = cell;
    do {
        values |= cx_bit(cages->solution[member] - 1);
        member = cages->next[member];
    } while (member != cell);
    return values;
}

static bool share_a_cage(const layout *cages, int one, int other)
{
    int member = cages->next[one];
    while (member != one && member != other)
        member = cages->next[member];
    return member == other;
}

/* Joins two rings into one. Doing it again parts them. */
static void splice(layout *cages, int one, int other)
{
    uint16_t after = cages->next[one];
    cages->next[one] = cages->next[other];
    cages->next[other] = after;
}

static bool join(layout *cages, int one, int other, int largest)
{
    uint64_t first = values_with(cages, one);
    uint64_t second = values_with(cages, other);
    if ((first & second) || cx_bits_count(first | second) > largest)
        return false;
    splice(cages, one, other);
    return true;
}

static bool join_with_images(layout *cages, int one, int other, int largest)
{
    if (!join(cages, one, other, largest))
        return false;
    int one_image = cx_symmetry_image(cages->symmetry, cages->size, one);
    int other_image = cx_symmetry_image(cages->symmetry, cages->size, other);
    if (share_a_cage(cages, one_image, other_image) || join(cages, one_image, other_image, largest))
        return true;
    splice(cages, one, other);
    return false;
}

static void join_a_neighbour(layout *cages, int cell, int largest, cx_random *random)
{
    int first_side = (int)cx_random_below(random, 4);
    for (int turn = 0; turn < 4; turn++) {
        int neighbour = cx_shape_neighbour(cages->size, cell, (first_side + turn) % 4);
        if (neighbour >= 0 && join_with_images(cages, cell, neighbour, largest))
            return;
    }
}

/* Small cages say most, so a cell joins a large one only if it would otherwise stay alone. */
static void grow_cages(layout *cages, const uint16_t *order, cx_random *random)
{
    for (int i = 0; i < cages->size * cages->size; i++) {
        int cell = order[i];
        int largest = 2 + (int)cx_random_below(random, 3);
        for (; cages->next[cell] == cell && largest <= cages->largest; largest++)
            join_a_neighbour(cages, cell, largest, random);
    }
}

static void merge_pairs(layout *cages, const uint16_t *order, cx_random *random)
{
    for (int i = 0; i < cages->size * cages->size / 4; i++)
        if (cx_bits_count(values_with(cages, order[i])) == 2)
            join_a_neighbour(cages, order[i], cages->largest, random);
}

/* Lists the cages, and the cells of each, in reading order. */
static int list_cages(const layout *cages, cx_cage *list, uint16_t *members)
{
    int count = 0;
    int cells = cages->size * cages->size;
    uint64_t listed[CX_SUDOKU_MAX_CELLS / 64 + 1] = {0};
    for (int first = 0; first < cells; first++) {
        if (cx_bitset_has(listed, (size_t)first))
            continue;
        cx_cage cage = {.cells = members};
        for (int cell = first; cell < CX_MIN(cells, first + LARGEST_CAGE * cages->size); cell++) {
            if (!share_a_cage(cages, first, cell))
                continue;
            cx_bitset_add(listed, (size_t)cell);
            members[cage.cell_count++] = (uint16_t)cell;
            cage.sum += cages->solution[cell];
        }
        members += cage.cell_count;
        list[count++] = cage;
    }
    return count;
}

bool cx_cages_draw(cx_board *board, const uint8_t *solution, cx_symmetry symmetry, bool coarse,
                   cx_random *random, cx_arena *arena)
{
    size_t cells = (size_t)cx_board_cells(board);
    uint16_t *next = CX_NEW(arena, uint16_t, cells);
    uint16_t *order = CX_NEW(arena, uint16_t, cells);
    uint16_t *members = CX_NEW(arena, uint16_t, cells);
    cx_cage *list = CX_NEW(arena, cx_cage, cells);
    if (!next || !order || !members || !list)
        return false;
    for (size_t cell = 0; cell < cells; cell++)
        next[cell] = order[cell] = (uint16_t)cell;
    cx_shuffle(random, order, cells, sizeof *order);

    layout cages = {board->size, CX_MIN(board->size, LARGEST_CAGE), solution, symmetry, next};
    grow_cages(&cages, order, random);
    if (coarse)
        merge_pairs(&cages, order, random);
    board->cages = list;
    board->cage_count = list_cages(&cages, list, members);
    return true;
}
