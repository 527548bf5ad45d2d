/* A killer's cage: cells that all differ, and add up to its number if it has one. */
#include "digits/cage_outline.h"
#include "digits/check.h"
#include "digits/model.h"
#include "digits/placer.h"

enum {
    LARGEST_CAGE = 5 /* that is generated */
};

static bool validate(const cx_constraint *cage, const cx_board *board, cx_place place,
                     cx_error *error)
{
    return cage->cell_count <= board->size ||
           cx_fail(error, place, "the values in a cage differ, so it has at most %d cells",
                   board->size);
}

static void lower(const cx_constraint *cage, cx_model *model)
{
    cx_model_all_different(model, cage->cells, cage->cell_count);
    if (cage->number > 0)
        cx_model_sum(model, cage->cells, cage->cell_count, cage->number);
}

static void check(const cx_constraint *cage, cx_inspection *inspection)
{
    cx_inspect_distinct(inspection, cage->cells, cage->cell_count, "cage", 0);
    if (cage->number > 0)
        cx_inspect_sum(inspection, cage, cage->cells, cage->cell_count, true);
}

/* ---- Generating. Each cell starts as a cage, and joins a neighbour's, as does its image. ---- */

/* A disjoint-set forest, in which a cage is known by its root. */
typedef struct cage_layout {
    const cx_clue_placer *placer;
    int cells, largest;
    uint16_t parent[CX_BOARD_MAX_CELLS];
    uint64_t values[CX_BOARD_MAX_CELLS]; /* by root: they differ, so there is one for each cell */
} cage_layout;

static int root_of(const cage_layout *cages, int cell)
{
    while (cages->parent[cell] != cell)
        cell = cages->parent[cell];
    return cell;
}

static int size_of_cage(const cage_layout *cages, int cell)
{
    return cx_bits_count(cages->values[root_of(cages, cell)]);
}

/* Takes two roots. */
static bool join(cage_layout *cages, int one, int other, int largest)
{
    uint64_t first = cages->values[one], second = cages->values[other];
    if ((first & second) || cx_bits_count(first | second) > largest)
        return false;
    cages->parent[other] = (uint16_t)one;
    cages->values[one] |= second;
    return true;
}

static bool join_with_images(cage_layout *cages, int cell, int neighbour, int largest)
{
    int one = root_of(cages, cell), other = root_of(cages, neighbour);
    if (!join(cages, one, other, largest))
        return false;
    int size = cages->placer->board->size;
    int one_image = root_of(cages, cx_symmetry_image(cages->placer->symmetry, size, cell));
    int other_image = root_of(cages, cx_symmetry_image(cages->placer->symmetry, size, neighbour));
    if (one_image == other_image || join(cages, one_image, other_image, largest))
        return true;
    cages->parent[other] = (uint16_t)other;
    cages->values[one] ^= cages->values[other];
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
    for (int i = 0; i < cages->cells; i++) {
        int largest = 2 + (int)cx_random_below(cages->placer->random, 3);
        for (; size_of_cage(cages, order[i]) == 1 && largest <= cages->largest; largest++)
            join_a_neighbour(cages, order[i], largest);
    }
    for (int i = 0; cages->placer->sparing && i < cages->cells / 4; i++)
        if (size_of_cage(cages, order[i]) == 2)
            join_a_neighbour(cages, order[i], cages->largest);
}

/* Lists the cages, and the cells of each, in reading order. It uses up their values. */
static int list_cages(cage_layout *cages, cx_constraint *list, uint16_t *members)
{
    int count = 0;
    for (int first = 0; first < cages->cells; first++) {
        int root = root_of(cages, first);
        cx_constraint cage = {&cx_cage_type, .cells = members};
        for (int cell = first; cages->values[root]; cell++) {
            if (root_of(cages, cell) != root)
                continue;
            cages->values[root] ^= cx_bit(cages->placer->solution[cell]);
            members[cage.cell_count++] = (uint16_t)cell;
            cage.number += cages->placer->solution[cell];
        }
        members += cage.cell_count;
        if (cage.cell_count > 0)
            list[count++] = cage;
    }
    return count;
}

static bool place(cx_clue_placer *placer)
{
    cx_board *board = placer->board;
    cage_layout cages = {placer, cx_board_cells(board),
                         .largest = CX_MIN(board->size, LARGEST_CAGE)};
    uint16_t order[CX_BOARD_MAX_CELLS];
    uint16_t *members = CX_NEW(placer->arena, uint16_t, (size_t)cages.cells);
    cx_constraint *list = CX_NEW(placer->arena, cx_constraint, (size_t)cages.cells);
    if (!members || !list)
        return false;
    for (int cell = 0; cell < cages.cells; cell++) {
        cages.parent[cell] = order[cell] = (uint16_t)cell;
        cages.values[cell] = cx_bit(placer->solution[cell]);
    }
    cx_shuffle(placer->random, order, (size_t)cages.cells, sizeof *order);
    grow_cages(&cages, order);
    return cx_board_add(board, (cx_constraints){list, list_cages(&cages, list, members)},
                        placer->arena);
}

const cx_constraint_type cx_cage_type = {
    .name = "cage",
    .aliases = "killercage",
    .traits = CX_HAS_SUMS | CX_HAS_CORNER_LABELS,
    .noun = "cage",
    .example = "cage 15: r1c3 r1c4 r1c5",
    .sentence = "The digits in a cage differ, and add up to its total.",
    .variant = "killer",
    .number_noun = "sum",
    .validate = validate,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_cages,
    .place = place,
};
