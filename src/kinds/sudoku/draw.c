/* A sudoku for print, with its regions, cages and extra houses. */
#include "base/phrase.h"
#include "digits/outside.h"
#include "kinds/sudoku/sudoku.h"

/* Those that do not follow from the variant's name, in English or in another language. */
static const struct {
    const char *variant;
    bool is_divided;
    const char *title;
} TITLES[] = {
    {"calcudoku", false, CX_PRINTED("Calcudoku")},
    {"greater", false, CX_PRINTED("Futoshiki")},
    {"skyscraper", false, CX_PRINTED("Skyscrapers")},
    {"greater", true, CX_PRINTED("Greater-than sudoku")},
    {"arrow", true, CX_PRINTED("Arrow sudoku")},
    {"jigsaw", true, CX_PRINTED("Jigsaw sudoku")},
    {"odd-even", true, CX_PRINTED("Odd-even sudoku")},
    {"variant", true, CX_PRINTED("Variant sudoku")},
    {"littlekiller", true, CX_PRINTED("Little killer sudoku")},
    {"xv", true, CX_PRINTED("XV sudoku")},
};

/*
 * After its last constraint that is more than a rule: "Killer sudoku", or without boxes just
 * "Calcudoku". With more than two such variants, none of them is the name.
 */
static const char *name_of(const cx_board *board, cx_figure *figure)
{
    const char *variant = "";
    int variants = 0;
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);) {
        const cx_constraint_type *type = some.items->type;
        if (type->form == CX_FORM_RULE || (type->traits & CX_PLAIN))
            continue;
        variants += type->form == CX_FORM_CLUE && strcmp(variant, cx_variant_name(type)) != 0;
        variant = cx_variant_name(type);
    }
    if (variants > 2)
        variant = "variant";
    bool is_divided = cx_board_is_divided(board);
    for (size_t i = 0; i < CX_COUNT_OF(TITLES); i++)
        if (strcmp(variant, TITLES[i].variant) == 0 && is_divided == TITLES[i].is_divided)
            return cx_figure_say(figure, TITLES[i].title);
    if (!is_divided)
        return cx_figure_say(figure, "Latin square");
    if (!*variant)
        return cx_figure_say(figure, "Sudoku");
    return CX_FIGURE_SAYF(
        figure, "%s sudoku",
        cx_phrase(figure->picture.arena, "%c%s", cx_ascii_upper(variant[0]), variant + 1));
}

static bool has_variant(const cx_board *board, const char *name)
{
    for (int i = 0; i < board->constraints.count; i++)
        if (strcmp(cx_variant_name(board->constraints.items[i].type), name) == 0)
            return true;
    return false;
}

static void describe_symbols(const cx_board *board, cx_prose *rules)
{
    cx_char_string last = cx_board_symbol(board, board->size);
    if (board->symbols) {
        cx_list symbols = {.arena = &rules->arena};
        for (int value = 1; value <= board->size; value++)
            cx_list_add(&symbols,
                        cx_phrase_copy(&rules->arena, cx_board_symbol(board, value).text));
        CX_PROSE_SAYF(rules, "Use %s.", cx_list_join(&symbols, " ", " "));
    } else if (board->size < CX_CLASSIC_SIZE || board->size == CX_BOARD_MAX_SIZE) {
        CX_PROSE_SAYF(rules, "Use 1 to %s.", last.text);
    } else if (board->size == 10) {
        cx_prose_say(rules, "Use 1 to 9 and A.");
    } else if (board->size > 10) {
        CX_PROSE_SAYF(rules, "Use 1 to 9 and A to %s.", last.text);
    }
}

/* Any other symbols than 1 to 9 are among the rules. */
static const char *instructions_for(const cx_board *board, cx_figure *figure)
{
    cx_prose text = {.language = figure->language};
    cx_prose_say(
        &text,
        cx_board_is_divided(board)
            ? "Fill the empty cells so that nothing is repeated in any row, any column, or any "
              "area with a heavy outline."
            : "Fill the empty cells so that nothing is repeated in any row or column.");
    if (board->size == CX_CLASSIC_SIZE && !board->symbols)
        CX_PROSE_SAYF(&text, "Use 1 to %s.", "9");
    return cx_prose_keep(&text, figure->picture.arena);
}

/* The classic rules go without saying. */
static const char *describe_rules(const cx_board *board, cx_figure *figure)
{
    cx_prose rules = {.language = figure->language};
    describe_symbols(board, &rules);
    cx_describe_constraints(board, &rules);
    /* Solvers take it that all are shown, unless they are told otherwise. */
    if (has_variant(board, "kropki") && !has_variant(board, "alldots"))
        cx_prose_say(&rules, "Not every dot need be shown.");
    if (has_variant(board, "xv") && !has_variant(board, "allxv"))
        cx_prose_say(&rules, "Not every X or V need be shown.");
    return cx_prose_keep(&rules, figure->picture.arena);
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
    for (int line = 1; line < size && cx_board_is_divided(board); line++) {
        draw_borders(figure, board, line, true, pen);
        draw_borders(figure, board, line, false, pen);
    }
    cx_draw_rectangle(&figure->picture, (cx_rectangle){0, 0, size, size}, pen, CX_BLACK);
}

/* ---- Values ---- */

static void draw_marks(cx_figure *figure, const cx_board *board, int cell, uint64_t marks)
{
    int side = 2;
    while (side * side < board->size)
        side++;
    cx_rectangle inside = cx_inset(cx_board_square(board, cell), 0.06);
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
    const cx_board *board = sudoku->digits.board;
    bool lowered = !figure->bare && cx_board_is(board, CX_HAS_CORNER_LABELS);
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        int given = sudoku->digits.givens[cell], value = solution ? solution[cell] : given;
        cx_rectangle square = cx_board_square(board, cell);
        if (lowered)
            square = (cx_rectangle){square.x, square.y + 0.14, 1, 0.82};
        if (value > 0)
            cx_figure_write(figure, square, cx_board_symbol(board, value).text,
                            given ? CRUXEL_FONT_BOLD : CRUXEL_FONT_REGULAR);
        else if (sudoku->digits.marks)
            draw_marks(figure, board, cell, sudoku->digits.marks[cell]);
    }
}

bool cx_sudoku_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                    cx_context *context)
{
    (void)context;
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    figure->name = name_of(board, figure);
    figure->instructions = instructions_for(board, figure);
    figure->rules = describe_rules(board, figure);
    figure->width = figure->height = board->size;
    figure->least_cell = 13;
    figure->most_cell = 54;

    if (figure->bare) {
        draw_ruling(figure, board);
        draw_values(figure, sudoku, solution);
        return !cx_figure_failed(figure);
    }
    cx_draw_constraints(board, CX_LAYER_SHADING, CX_LAYER_THIN_LINES, figure);
    draw_ruling(figure, board);
    cx_draw_constraints(board, CX_LAYER_OUTLINES, CX_LAYER_OUTLINES, figure);
    draw_values(figure, sudoku, solution);
    cx_figure_add_margin(figure, cx_outside_margin(board));
    return !cx_figure_failed(figure);
}
