#include "kinds/sudoku/show.h"

#include "kinds/sudoku/notation/notation.h"

enum {
    MAX_LISTED_DIFFERENCES = 12
};

typedef struct picture {
    const cx_sudoku *sudoku;
    const cx_board *board;
    cx_reply *reply;
    size_t symbol_width;
} picture;

/* The region at a row and column, or -1 outside the grid. */
static int region_at(const cx_board *board, int row, int column)
{
    bool inside = row >= 0 && row < board->size && column >= 0 && column < board->size;
    return inside ? cx_board_region(board, row * board->size + column) : -1;
}

static bool wall_left_of(const cx_board *board, int row, int column)
{
    return region_at(board, row, column - 1) != region_at(board, row, column);
}

static bool wall_above(const cx_board *board, int row, int column)
{
    return region_at(board, row - 1, column) != region_at(board, row, column);
}

/* Irregular regions need room for a wall between any two cells, and boxes only at their edges. */
static bool has_room_for_wall(const cx_board *board, int index, int box_side)
{
    return board->regions || index % box_side == 0;
}

/* What is drawn at the top left corner of a cell. */
static const char *junction(const cx_board *board, int row, int column)
{
    /* By the walls that meet there: 1 up, 2 down, 4 left and 8 right. */
    static const char shapes[16][4] = {" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                       "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    return shapes[wall_left_of(board, row - 1, column) + 2 * wall_left_of(board, row, column) +
                  4 * wall_above(board, row, column - 1) + 8 * wall_above(board, row, column)];
}

static void draw_walls_above(const picture *view, int row)
{
    const cx_board *board = view->board;
    cx_buffer *out = view->reply->out;
    cx_reply_ink(view->reply, CX_INK_FAINT);
    for (int column = 0; column <= board->size; column++) {
        if (has_room_for_wall(board, column, board->box_width))
            cx_buffer_text(out, junction(board, row, column));
        if (column < board->size)
            cx_buffer_repeat(out, wall_above(board, row, column) ? "─" : " ",
                             view->symbol_width + 2);
    }
    cx_reply_ink(view->reply, CX_INK_PLAIN);
    cx_buffer_char(out, '\n');
}

static void draw_cell(const picture *view, int value, bool given, bool flagged)
{
    cx_reply *reply = view->reply;
    cx_char_string symbol = value ? cx_board_symbol(view->board, value) : cx_char_text('.');
    const char *frame = flagged ? "()" : given && !reply->color ? "[]" : "  ";
    size_t width = view->symbol_width == 1 ? 1 : cx_text_width(cx_span_of(symbol.text));
    cx_reply_ink(reply, flagged ? CX_INK_BAD
                        : given ? CX_INK_GIVEN
                        : value ? CX_INK_FOUND
                                : CX_INK_FAINT);
    cx_buffer_repeat(reply->out, " ", view->symbol_width - width);
    cx_buffer_char(reply->out, frame[0]);
    cx_buffer_text(reply->out, symbol.text);
    cx_buffer_char(reply->out, frame[1]);
}

static void draw_row(const picture *view, int row, const uint8_t *values, const bool *flagged)
{
    const cx_board *board = view->board;
    for (int column = 0; column <= board->size; column++) {
        if (has_room_for_wall(board, column, board->box_width)) {
            cx_reply_ink(view->reply, CX_INK_FAINT);
            cx_buffer_text(view->reply->out, wall_left_of(board, row, column) ? "│" : " ");
        }
        int cell = row * board->size + column;
        if (column < board->size)
            draw_cell(view, values[cell], view->sudoku->givens[cell] != 0,
                      flagged && flagged[cell]);
    }
    cx_reply_ink(view->reply, CX_INK_PLAIN);
    cx_buffer_char(view->reply->out, '\n');
}

void cx_sudoku_show_grid(const cx_sudoku *sudoku, const uint8_t *values, const bool *flagged,
                         cx_reply *reply)
{
    const cx_board *board = sudoku->board;
    picture view = {sudoku, board, reply, 1};
    for (int value = 1; (board->symbols || board->numbered) && value <= board->size; value++) {
        size_t width = cx_text_width(cx_span_of(cx_board_symbol(board, value).text));
        view.symbol_width = CX_MAX(view.symbol_width, width);
    }
    for (int row = 0; row <= board->size; row++) {
        if (has_room_for_wall(board, row, board->box_height))
            draw_walls_above(&view, row);
        if (row < board->size)
            draw_row(&view, row, values, flagged);
    }
}

static void show_as_json(const cx_puzzle *puzzle, const uint8_t *other, cx_reply *reply)
{
    cx_buffer text = {0};
    cx_sudoku_write_solution(puzzle, other, &text);
    cx_json_span(&reply->json, "other_solution", cx_buffer_view(&text));
    reply->json.out->failed |= text.failed;
    cx_buffer_free(&text);
}

static void list_differences(const cx_board *board, const uint8_t *other, const bool *differs,
                             int count, cx_buffer *out)
{
    cx_buffer_printf(out, "Another solution differs in the %d cells in round brackets:", count);
    for (int cell = 0, listed = 0; listed < CX_MIN(count, MAX_LISTED_DIFFERENCES); cell++)
        if (differs[cell])
            cx_buffer_printf(out, "%s%s=%s", listed++ ? " " : "\n",
                             cx_board_cell_name(board, cell).text,
                             cx_board_symbol(board, other[cell]).text);
    cx_buffer_text(out, count > MAX_LISTED_DIFFERENCES ? " ...\n" : "\n");
}

void cx_sudoku_show(const cx_puzzle *puzzle, const void *solution, const void *other,
                    cx_reply *reply, cx_context *context)
{
    (void)context;
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const uint8_t *first = solution, *second = other;
    if (reply->layout == CX_LAYOUT_JSON) {
        if (second)
            show_as_json(puzzle, second, reply);
        return;
    }
    bool differs[CX_SUDOKU_MAX_CELLS] = {false};
    int count = 0;
    for (int cell = 0; cell < cx_board_cells(sudoku->board); cell++)
        count += differs[cell] = second && first[cell] != second[cell];
    cx_sudoku_show_grid(sudoku, first, differs, reply);
    if (second && count > 0)
        list_differences(sudoku->board, second, differs, count, reply->out);
}
