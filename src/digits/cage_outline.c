#include "digits/cage_outline.h"

#include "base/phrase.h"

/* In cells. */
#define CAGE_INSET 0.11
#define LABEL_SIZE 0.28
#define LABEL_ROOM 0.8
#define WALL_PEN 0.065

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

static void draw_dashes(cx_figure *figure, const caged_board *caged, int cell, const char *label)
{
    double width = 0.58 * LABEL_SIZE * (double)cx_text_width(cx_span_of(label));
    draw_cage_side(figure, caged, cell, (cx_move){-1, 0}, CX_MIN(width, LABEL_ROOM));
    draw_cage_side(figure, caged, cell, (cx_move){0, -1}, *label ? LABEL_SIZE : 0);
    draw_cage_side(figure, caged, cell, (cx_move){1, 0}, 0);
    draw_cage_side(figure, caged, cell, (cx_move){0, 1}, 0);
}

static void draw_walls(cx_figure *figure, const caged_board *caged, int cell)
{
    cx_rectangle square = cx_board_square(caged->board, cell);
    for (const cx_move *side = cx_neighbours; side < cx_neighbours + 4; side++)
        if (mate(caged, cell, *side) < 0)
            cx_draw_line(&figure->picture,
                         (cx_rectangle){square.x + (side->right > 0), square.y + (side->down > 0),
                                        side->down != 0, side->right != 0},
                         WALL_PEN, CX_BLACK);
}

/* The operation of a calcudoku cage, as it is printed. Other cages have none. */
static const char *sign_of(const cx_constraint_type *type)
{
    return type == &cx_addition_type         ? "+"
           : type == &cx_multiplication_type ? "×"
           : type == &cx_subtraction_type    ? "−"
           : type == &cx_division_type       ? "÷"
                                             : "";
}

/* A calcudoku has no boxes, and so its cages can have the heavy lines. */
static bool has_walls(const cx_board *board)
{
    for (int i = 0; !cx_board_is_divided(board) && i < board->constraints.count; i++)
        if (*sign_of(board->constraints.items[i].type))
            return true;
    return false;
}

/* Empty for a cage without a number. A lone cell needs no sign to say its value. */
static const char *label_of(cx_figure *figure, const cx_constraint *cage)
{
    const cx_constraint_type *type = cage->type;
    if (cage->number == 0 && type->number_use == CX_NUMBER_OPTIONAL)
        return "";
    bool is_value =
        cage->cell_count == 1 && (type == &cx_addition_type || type == &cx_multiplication_type);
    return cx_phrase(figure->picture.arena, "%s%d%s", type == &cx_sum_type ? "Σ" : "", cage->number,
                     is_value ? "" : sign_of(type));
}

static void draw_cage(cx_figure *figure, const caged_board *caged, bool walled)
{
    const cx_constraint *cage = caged->cage;
    int corner = cage->cells[0];
    for (int i = 1; i < cage->cell_count; i++)
        corner = CX_MIN(corner, cage->cells[i]);
    const char *label = label_of(figure, cage);
    cx_rectangle square = cx_board_square(caged->board, corner);
    cx_draw_text(&figure->picture,
                 (cx_rectangle){square.x + 0.08, square.y + 0.06, LABEL_ROOM, LABEL_SIZE},
                 cx_span_of(label), (cx_type){.size = LABEL_SIZE});
    for (const uint16_t *cell = cage->cells; cell < cage->cells + cage->cell_count; cell++) {
        if (walled)
            draw_walls(figure, caged, *cell);
        else
            draw_dashes(figure, caged, *cell, *cell == corner ? label : "");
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
    uint16_t reached[CX_BOARD_MAX_CELLS];
    if (cx_board_flood(caged->board, cage_of, cage->cells[0], reached) == cage->cell_count)
        return true;
    for (int i = 0; i < cage->cell_count; i++)
        cage_of[cage->cells[i]] = 0;
    return false;
}

void cx_draw_cages(cx_constraints cages, const cx_board *board, cx_figure *figure)
{
    uint16_t cage_of[CX_BOARD_MAX_CELLS] = {0}, number = 0;
    bool walled = has_walls(board);
    for (const cx_constraint *cage = board->constraints.items; cage < cages.items + cages.count;
         cage++) {
        if (!(cage->type->traits & CX_HAS_CORNER_LABELS))
            continue;
        caged_board caged = {board, cage, cage_of};
        bool fits = claim_cells(&caged, cage_of, ++number);
        if (cage < cages.items)
            continue;
        if (fits)
            draw_cage(figure, &caged, walled);
        else
            cx_list_clue(figure, board, cage, cx_figure_say(figure, "More cages"),
                         label_of(figure, cage));
    }
}
