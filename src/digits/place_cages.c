/* Cages for a generator. Each cell starts as a cage, and joins a neighbour's, as does its image. */
#include "digits/placer.h"

typedef struct cage_root {
    uint64_t values;
    int size; /* 0 for a cell that an earlier cage has */
} cage_root;

/* A disjoint-set forest, in which a cage is known by its root. */
typedef struct cage_layout {
    cx_clue_placer *placer;
    const cx_cage_style *style;
    int cells;
    uint16_t parent[CX_BOARD_MAX_CELLS];
    cage_root roots[CX_BOARD_MAX_CELLS];
} cage_layout;

static int root_of(const cage_layout *cages, int cell)
{
    while (cages->parent[cell] != cell)
        cell = cages->parent[cell];
    return cell;
}

static int size_of_cage(const cage_layout *cages, int cell)
{
    return cages->roots[root_of(cages, cell)].size;
}

/* Takes two roots. */
static bool join(cage_layout *cages, int one, int other, int largest)
{
    cage_root first = cages->roots[one], second = cages->roots[other];
    if (one == other || !first.size || !second.size || first.size + second.size > largest ||
        (cages->style->distinct && (first.values & second.values)))
        return false;
    cages->parent[other] = (uint16_t)one;
    cages->roots[one] = (cage_root){first.values | second.values, first.size + second.size};
    return true;
}

static bool join_with_images(cage_layout *cages, int cell, int neighbour, int largest)
{
    int one = root_of(cages, cell), other = root_of(cages, neighbour);
    cage_root before = cages->roots[one];
    if (!join(cages, one, other, largest))
        return false;
    int size = cages->placer->board->size;
    int one_image = root_of(cages, cx_symmetry_image(cages->placer->symmetry, size, cell));
    int other_image = root_of(cages, cx_symmetry_image(cages->placer->symmetry, size, neighbour));
    if (one_image == other_image || join(cages, one_image, other_image, largest))
        return true;
    cages->parent[other] = (uint16_t)other;
    cages->roots[one] = before;
    return false;
}

static void join_a_neighbour(cage_layout *cages, int cell, int largest)
{
    const cx_board *board = cages->placer->board;
    int first_side = (int)cx_random_below(cages->placer->random, 4);
    for (int turn = 0; turn < 4; turn++) {
        int neighbour = cx_board_move(board, cell, cx_neighbours[(first_side + turn) % 4]);
        if (neighbour >= 0 && join_with_images(cages, cell, neighbour, largest))
            return;
    }
}

/* Small cages say most, so a cell joins a large one only if it would otherwise stay alone. */
static void grow_cages(cage_layout *cages, const uint16_t *order)
{
    int limit = CX_MIN(cages->style->largest, cages->placer->board->size);
    for (int i = 0; i < cages->cells; i++) {
        int largest =
            2 + (int)cx_random_below(cages->placer->random, (uint32_t)CX_MAX(limit - 2, 2));
        for (; size_of_cage(cages, order[i]) == 1 && largest <= limit; largest++)
            join_a_neighbour(cages, order[i], largest);
    }
    for (int i = 0; cages->placer->sparing && i < cages->cells / 4; i++)
        if (size_of_cage(cages, order[i]) == 2)
            join_a_neighbour(cages, order[i], limit);
}

/* Offers the cage whose first cell this is, and leaves its size as 0. */
static void offer_cage(cage_layout *cages, int first)
{
    uint16_t members[CX_LONGEST_LINE];
    uint8_t values[CX_LONGEST_LINE];
    cx_constraint cage = {.cells = members};
    for (int cell = first, root = root_of(cages, first); cages->roots[root].size > 0; cell++) {
        if (root_of(cages, cell) != root)
            continue;
        cages->roots[root].size--;
        values[cage.cell_count] = cages->placer->solution[cell];
        members[cage.cell_count++] = (uint16_t)cell;
    }
    cages->style->label(&cage, values, cages->placer);
    /* One cell is only a given, and worth a cage only to complete the tiling. */
    if (cage.cell_count > 1 || !cages->placer->mixed)
        cx_offer_clue(cages->placer, CX_AS_CAGE, cage);
}

bool cx_place_cages(cx_clue_placer *placer, const cx_cage_style *style)
{
    cage_layout cages; /* too large to be worth clearing */
    cages.placer = placer;
    cages.style = style;
    cages.cells = cx_board_cells(placer->board);
    uint16_t order[CX_BOARD_MAX_CELLS];
    for (int cell = 0; cell < cages.cells; cell++) {
        cages.parent[cell] = order[cell] = (uint16_t)cell;
        cages.roots[cell] = (cage_root){cx_bit(placer->solution[cell]), !cx_is_caged(placer, cell)};
    }
    cx_shuffle(placer->random, order, (size_t)cages.cells, sizeof *order);
    grow_cages(&cages, order);
    placer->as_set = true;
    for (int cell = 0; cell < cages.cells; cell++)
        if (size_of_cage(&cages, cell) > 0)
            offer_cage(&cages, cell);
    return !placer->arena->failed;
}
