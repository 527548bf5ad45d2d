#include "kinds/sudoku/draw.h"

#include "draw/figure.h"
#include "kinds/sudoku/rules.h"

/* In cells. */
#define CAGE_INSET 0.11
#define SUM_SIZE 0.25

static cx_rectangle square_of(const cx_board *board, int cell)
{
    return cx_figure_cell(cell / board->size, cell % board->size);
}

/* ---- Rules ---- */

/* A house from corner to corner gets a line, so that it can be told from the shaded ones. */
static void draw_house(cx_figure *figure, const cx_board *board, const cx_rule *rule, int house)
{
    cx_rectangle first = square_of(board, rule->house_cell(board, house, 0));
    cx_rectangle last = square_of(board, rule->house_cell(board, house, board->size - 1));
    double across = last.x - first.x, down = last.y - first.y, reach = board->size - 1;
    if (across * across == reach * reach && down * down == reach * reach) {
        double length = board->size - 0.1;
        cx_rectangle run = {across > 0 ? 0.05 : length + 0.05, down > 0 ? 0.05 : length + 0.05,
                            length * across / reach, length * down / reach};
        cx_draw_line(&figure->picture, run, 0.045, 0.68);
        return;
    }
    for (int i = 0; i < board->size; i++)
        cx_draw_rectangle(&figure->picture, square_of(board, rule->house_cell(board, house, i)),
                          CX_FILL, CX_SHADE);
}

static void draw_houses(cx_figure *figure, const cx_board *board)
{
    /* Backwards, which puts the diagonals on top of any shading. */
    for (int number = 31; number >= 0; number--) {
        const cx_rule *rule = board->rules >> number & 1 ? cx_rule_at(number) : NULL;
        for (int house = 0; rule && house < cx_rule_house_count(rule, board); house++)
            draw_house(figure, board, rule, house);
    }
}

/* The classic rules go without saying. */
static const char *describe_rules(const cx_board *board, cx_figure *figure)
{
    const char *noun = board->symbols || board->size > CX_CLASSIC_SIZE ? "symbol" : "digit";
    cx_buffer text = {0};
    if (board->symbols) {
        cx_buffer_text(&text, "Use");
        for (int value = 1; value <= board->size; value++)
            cx_buffer_printf(&text, " %s", cx_board_symbol(board, value).text);
        cx_buffer_text(&text, ". ");
    } else if (board->size != CX_CLASSIC_SIZE) {
        bool letters = board->size > CX_CLASSIC_SIZE && board->size < CX_SUDOKU_MAX_SIZE;
        cx_buffer_printf(&text, "Use 1 to %s%s. ",
                         !letters            ? ""
                         : board->size == 10 ? "9 and "
                                             : "9 and A to ",
                         cx_board_symbol(board, board->size).text);
    }
    if (board->regions)
        cx_buffer_printf(&text, "Each outlined region holds every %s once. ", noun);
    uint32_t rules = board->rules;
    for (const cx_rule *rule; (rule = cx_next_rule(&rules));) {
        if (rule->house_noun)
            cx_buffer_printf(&text, "Each %s holds every %s once. ", rule->house_noun, noun);
        if (rule->move_phrase)
            cx_buffer_printf(&text, "Cells that %s must differ. ", rule->move_phrase);
    }
    if (board->cage_count > 0)
        cx_buffer_printf(&text, "The %ss in a cage differ, and add up to its total.", noun);
    return cx_figure_keep(figure, &text);
}

/* ---- Ruling ---- */

/* Draws the parts of a line of the grid that lie between two regions. */
static void draw_borders(cx_figure *figure, const cx_board *board, int line, bool upright,
                         double pen)
{
    int forward = upright ? board->size : 1, sideways = upright ? 1 : board->size;
    int length = 0;
    for (int along = 0; along <= board->size; along++) {
        int cell = along * forward + line * sideways;
        if (along < board->size &&
            cx_board_region(board, cell) != cx_board_region(board, cell - sideways)) {
            length++;
        } else if (length > 0) {
            cx_rectangle run = upright ? (cx_rectangle){line, along, 0, -length}
                                       : (cx_rectangle){along, line, -length, 0};
            cx_draw_line(&figure->picture, run, pen, CX_BLACK);
            length = 0;
        }
    }
}

static void draw_ruling(cx_figure *figure, const cx_board *board)
{
    /* A large grid has small cells, and its borders must still stand out. */
    int size = board->size;
    double pen = 0.045 + 0.003 * size;
    for (int line = 1; line < size; line++) {
        cx_draw_line(&figure->picture, (cx_rectangle){line, 0, 0, size}, CX_THIN_PEN, 0.3);
        cx_draw_line(&figure->picture, (cx_rectangle){0, line, size, 0}, CX_THIN_PEN, 0.3);
    }
    for (int line = 1; line < size; line++) {
        draw_borders(figure, board, line, true, pen);
        draw_borders(figure, board, line, false, pen);
    }
    cx_draw_rectangle(&figure->picture, (cx_rectangle){0, 0, size, size}, pen, CX_BLACK);
}

/* ---- Cages ---- */

typedef struct caged_board {
    const cx_board *board;
    const cx_cage *cage;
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

    cx_rectangle square = square_of(caged->board, cell);
    double side = outward.down + outward.right < 0 ? CAGE_INSET : 1 - CAGE_INSET;
    cx_rectangle run = on.right ? (cx_rectangle){square.x + start, square.y + side, end - start, 0}
                                : (cx_rectangle){square.x + side, square.y + start, 0, end - start};
    cx_draw_dashes(&figure->picture, run, CX_THIN_PEN);
}

/* Empty for a cage without a total. */
static const char *sum_text(cx_figure *figure, const cx_cage *cage)
{
    const char *text = cage->sum > 0 ? cx_arena_printf(figure->picture.arena, "%d", cage->sum) : "";
    return text ? text : "";
}

static void draw_cage(cx_figure *figure, const caged_board *caged)
{
    const cx_cage *cage = caged->cage;
    int corner = cage->cells[0];
    for (int i = 1; i < cage->cell_count; i++)
        corner = CX_MIN(corner, cage->cells[i]);
    const char *sum = sum_text(figure, cage);
    double sum_width = 0.58 * SUM_SIZE * (double)strlen(sum);
    double sum_height = cage->sum > 0 ? SUM_SIZE : 0;
    cx_rectangle square = square_of(caged->board, corner);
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

/* Whether the cage's cells, which are already marked, all join up. */
static bool is_in_one_piece(const caged_board *caged)
{
    static const cx_move steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    bool reached[CX_SUDOKU_MAX_CELLS] = {false};
    uint16_t queue[CX_SUDOKU_MAX_CELLS];
    int count = 1;
    queue[0] = caged->cage->cells[0];
    reached[queue[0]] = true;
    for (int next = 0; next < count; next++) {
        for (size_t i = 0; i < CX_COUNT_OF(steps); i++) {
            int cell = mate(caged, queue[next], steps[i]);
            if (cell >= 0 && !reached[cell]) {
                reached[cell] = true;
                queue[count++] = (uint16_t)cell;
            }
        }
    }
    return count == caged->cage->cell_count;
}

/* Marks the cage's cells as its own, unless one outline could not show it. */
static bool claim_cells(const caged_board *caged, uint16_t *cage_of, uint16_t number)
{
    const cx_cage *cage = caged->cage;
    for (int i = 0; i < cage->cell_count; i++) {
        if (cage_of[cage->cells[i]] != 0)
            return false;
    }
    for (int i = 0; i < cage->cell_count; i++)
        cage_of[cage->cells[i]] = number;
    if (is_in_one_piece(caged))
        return true;
    for (int i = 0; i < cage->cell_count; i++)
        cage_of[cage->cells[i]] = 0;
    return false;
}

static void list_cage(cx_figure *figure, const cx_board *board, const cx_cage *cage)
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
static void draw_cages(cx_figure *figure, const cx_board *board)
{
    uint16_t cage_of[CX_SUDOKU_MAX_CELLS] = {0}, drawn = 0;
    for (int number = 0; number < board->cage_count; number++) {
        caged_board caged = {board, &board->cages[number], cage_of};
        if (claim_cells(&caged, cage_of, drawn + 1)) {
            draw_cage(figure, &caged);
            drawn++;
        } else {
            list_cage(figure, board, caged.cage);
        }
    }
}

/* ---- Values ---- */

static void draw_marks(cx_figure *figure, const cx_board *board, int cell, uint64_t marks)
{
    int side = 2;
    while (side * side < board->size)
        side++;
    cx_rectangle inside = cx_inset(square_of(board, cell), 0.06);
    double step = inside.width / side;
    cx_type type = {.size = 0.9 * step, .align = CRUXEL_ALIGN_CENTER, .gray = 0.2};
    for (int value = 0; value < board->size; value++) {
        int row = value / side, column = value % side;
        cx_rectangle spot = {inside.x + column * step, inside.y + row * step, step, step};
        if (marks & cx_bit(value))
            cx_draw_text(&figure->picture, spot, cx_span_of(cx_board_symbol(board, value + 1).text),
                         type);
    }
}

static void draw_values(cx_figure *figure, const cx_sudoku *sudoku, const uint8_t *solution)
{
    const cx_board *board = sudoku->board;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        int given = sudoku->givens[cell], value = solution ? solution[cell] : given;
        cx_rectangle square = square_of(board, cell);
        if (board->cage_count > 0)
            square = (cx_rectangle){square.x, square.y + 0.14, 1, 0.82};
        if (value > 0)
            cx_figure_write(figure, square, cx_board_symbol(board, value).text,
                            given ? CRUXEL_FONT_BOLD : CRUXEL_FONT_REGULAR);
        else if (sudoku->marks)
            draw_marks(figure, board, cell, sudoku->marks[cell]);
    }
}

bool cx_sudoku_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                    cx_context *context)
{
    (void)context;
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->board;
    figure->name = board->cage_count > 0 ? "Killer sudoku"
                   : board->regions      ? "Jigsaw sudoku"
                                         : "Sudoku";
    figure->rules = describe_rules(board, figure);
    figure->width = figure->height = board->size;
    figure->least_cell = board->cage_count > 0 || sudoku->marks ? 20 : 13;
    figure->most_cell = 54;

    draw_houses(figure, board);
    draw_ruling(figure, board);
    draw_cages(figure, board);
    draw_values(figure, sudoku, solution);
    return !cx_figure_failed(figure);
}
