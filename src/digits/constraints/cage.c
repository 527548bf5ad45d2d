/* A killer's cage: cells that all differ, and add up to its number if it has one. */
#include "base/phrase.h"
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"
#include "digits/placer.h"

/* In cells. */
#define CAGE_INSET 0.11
#define SUM_SIZE 0.25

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
    int total = 0, blanks = 0, sum = cage->number;
    for (int i = 0; i < cage->cell_count; i++) {
        total += inspection->values[cage->cells[i]];
        blanks += inspection->values[cage->cells[i]] == 0;
    }
    int least = total + blanks * (blanks + 1) / 2;
    int most = total + blanks * inspection->board->size - blanks * (blanks - 1) / 2;
    if (sum == 0 || (sum >= least && sum <= most))
        return;
    const char *bound = blanks == 0 ? "" : sum < least ? "at least " : "at most ";
    cx_report_violation(inspection, cage->cells, cage->cell_count,
                        "the cage at %s adds up to %s%d, not %d",
                        cx_board_cell_name(inspection->board, cage->cells[0]).text, bound,
                        sum < least ? least : most, sum);
}

/* ---- Drawing ---- */

typedef struct caged_board {
    const cx_board *board;
    const cx_constraint *cage;
    const uint16_t *cage_of; /* by cell: the number of its cage from 1, or 0 */
} caged_board;

/* The cell that a move leads to if that is in the same cage, or else -1. */
static int mate(const caged_board *caged, int cell, cx_move move)
{
    int other = cx_board_move(caged->board, cell, move);
    return other >= 0 && caged->cage_of[other] == caged->cage_of[cell] ? other : -1;
}

/*
 * Draws the straight stretch of outline on the `outward` side that starts at this cell, if one
 * does. At an outer corner it stops short of the cell's edge, and at an inner one it runs past it.
 */
static void draw_cage_side(cx_figure *figure, const caged_board *caged, int cell, cx_move outward,
                           double gap)
{
    cx_move on = {outward.right != 0, outward.down != 0}, back = {-on.down, -on.right};
    int before = mate(caged, cell, back);
    if (mate(caged, cell, outward) >= 0 || (before >= 0 && mate(caged, before, outward) < 0))
        return;
    double start = gap + (before >= 0 ? -CAGE_INSET : CAGE_INSET), end = 1;
    int next = mate(caged, cell, on);
    for (; next >= 0 && mate(caged, next, outward) < 0; next = mate(caged, next, on))
        end++;
    end += next >= 0 ? CAGE_INSET : -CAGE_INSET;
    if (end <= start)
        return;

    cx_rectangle square = cx_board_square(caged->board, cell);
    double side = outward.down + outward.right < 0 ? CAGE_INSET : 1 - CAGE_INSET;
    cx_rectangle run = on.right ? (cx_rectangle){square.x + start, square.y + side, end - start, 0}
                                : (cx_rectangle){square.x + side, square.y + start, 0, end - start};
    cx_draw_dashes(&figure->picture, run, CX_THIN_PEN);
}

/* Empty for a cage without a total. */
static const char *sum_text(cx_figure *figure, const cx_constraint *cage)
{
    return cage->number > 0 ? cx_phrase(figure->picture.arena, "%d", cage->number) : "";
}

static void draw_cage(cx_figure *figure, const caged_board *caged)
{
    const cx_constraint *cage = caged->cage;
    int corner = cage->cells[0];
    for (int i = 1; i < cage->cell_count; i++)
        corner = CX_MIN(corner, cage->cells[i]);
    const char *sum = sum_text(figure, cage);
    double sum_width = 0.58 * SUM_SIZE * (double)strlen(sum);
    double sum_height = cage->number > 0 ? SUM_SIZE : 0;
    cx_rectangle square = cx_board_square(caged->board, corner);
    cx_draw_text(&figure->picture, (cx_rectangle){square.x + 0.08, square.y + 0.06, 0.8, SUM_SIZE},
                 cx_span_of(sum), (cx_type){.size = SUM_SIZE});

    for (int i = 0; i < cage->cell_count; i++) {
        int cell = cage->cells[i];
        draw_cage_side(figure, caged, cell, (cx_move){-1, 0}, cell == corner ? sum_width : 0);
        draw_cage_side(figure, caged, cell, (cx_move){0, -1}, cell == corner ? sum_height : 0);
        draw_cage_side(figure, caged, cell, (cx_move){1, 0}, 0);
        draw_cage_side(figure, caged, cell, (cx_move){0, 1}, 0);
    }
}

/* Marks the cage's cells as its own, unless one outline could not show it. */
static bool claim_cells(const caged_board *caged, uint16_t *cage_of, uint16_t number)
{
    const cx_constraint *cage = caged->cage;
    for (int i = 0; i < cage->cell_count; i++)
        if (cage_of[cage->cells[i]] != 0)
            return false;
    for (int i = 0; i < cage->cell_count; i++)
        cage_of[cage->cells[i]] = number;
    uint16_t reached[CX_BOARD_MAX_SIZE];
    if (cx_board_flood(caged->board, cage_of, cage->cells[0], reached) == cage->cell_count)
        return true;
    for (int i = 0; i < cage->cell_count; i++)
        cage_of[cage->cells[i]] = 0;
    return false;
}

static void list_cage(cx_figure *figure, const cx_board *board, const cx_constraint *cage)
{
    if (figure->items.size == 0)
        cx_figure_add_heading(figure, "More cages");
    cx_buffer cells = {0};
    for (int i = 0; i < cage->cell_count; i++)
        cx_buffer_printf(&cells, " %s", cx_board_cell_name(board, cage->cells[i]).text);
    cx_figure_add_item(figure, (cx_list_item){.label = sum_text(figure, cage),
                                              .text = cx_figure_keep(figure, &cells)});
}

/* A cage that overlaps an earlier one, or is in several pieces, is listed instead of drawn. */
static void draw(cx_constraints cages, const cx_board *board, cx_figure *figure)
{
    uint16_t cage_of[CX_BOARD_MAX_CELLS] = {0};
    for (int number = 0; number < cages.count; number++) {
        caged_board caged = {board, &cages.items[number], cage_of};
        if (claim_cells(&caged, cage_of, (uint16_t)(number + 1)))
            draw_cage(figure, &caged);
        else
            list_cage(figure, board, caged.cage);
    }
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
    .draw = draw,
    .place = place,
};
