/* Writers of the plain sudoku formats. The sudoku's own reader takes all of them as text. */
#include "base/phrase.h"
#include "formats/fit.h"
#include "formats/format.h"
#include "kinds/sudoku/model/model.h"
#include "kinds/sudoku/sudoku.h"
#include "table/field.h"

/* A board with nothing but its size, on which `cells` are the givens. */
typedef struct plain {
    cx_board board;
    cx_sudoku sudoku;
} plain;

static void warn_of_variant(const cx_board *board, const char *format, cx_context *context)
{
    cx_list names = {.arena = context->arena};
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);)
        if (!(some.items->type->traits & CX_PLAIN))
            cx_list_add(&names, some.items->type->name);
    cx_warn_of_loss(
        context, format,
        cx_phrase(context->arena,
                  "a variant's rules, regions or clues, so this becomes another puzzle; "
                  "it loses: %s",
                  names.count > 0 ? cx_list_join(&names, ", ", ", ") : "boxes"));
}

static bool make_plain(plain *copy, const cx_puzzle *puzzle, const uint8_t *cells,
                       const char *format, cx_context *context)
{
    if (puzzle->kind != &cx_sudoku_kind) {
        cx_refuse_kind(puzzle, format, &context->error);
        return false;
    }
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const cx_board *board = sudoku->digits.board;
    copy->board = cx_board_of_size(board->size);
    copy->sudoku = cx_sudoku_make(&copy->board, cells ? cells : sudoku->digits.givens);
    if (!cx_board_is(board, CX_PLAIN))
        warn_of_variant(board, format, context);
    if (sudoku->digits.marks && !cells)
        cx_warn_of_loss(context, format, "pencil marks");
    if (board->symbols)
        cx_warn_of_loss(context, format, "the puzzle's own symbols, so it has the usual ones");
    return true;
}

/* On one line, with 0 for a blank. */
static bool write_cells(const plain *copy, const char *format, cx_buffer *out, cx_error *error)
{
    size_t start = out->size;
    if (!cx_sudoku_kind.write_line(&copy->sudoku.base, out))
        return cx_fail(error, CX_NOWHERE, ".%s cannot hold this sudoku on one line; use .txt",
                       format);
    for (size_t at = start; at < out->size; at++)
        out->data[at] = out->data[at] == '.' ? '0' : out->data[at];
    return true;
}

/* The level and the rating need no warning, as they can be worked out again. */
static bool write_sdm(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                      cx_context *context)
{
    const cx_labels *labels = puzzle->labels;
    plain copy;
    if (!make_plain(&copy, puzzle, solution, "sdm", context) ||
        !write_cells(&copy, "sdm", out, &context->error))
        return false;
    if (labels->title || labels->author || labels->copyright || labels->note)
        cx_warn_of_loss(context, "sdm", "a title, an author, a copyright or a note");
    cx_buffer_char(out, '\n');
    return true;
}

static void write_field(const char *text, cx_buffer *out)
{
    cx_buffer_char(out, ',');
    cx_write_field(cx_span_of(text ? text : ""), out);
}

static bool write_csv(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                      cx_context *context)
{
    const cx_labels *labels = puzzle->labels;
    plain copy;
    if (!make_plain(&copy, puzzle, NULL, "csv", context) ||
        !write_cells(&copy, "csv", out, &context->error))
        return false;
    cx_buffer_char(out, ',');
    if (solution)
        cx_sudoku_kind.write_solution(&copy.sudoku.base, solution, out);
    write_field(labels->title, out);
    write_field(labels->level, out);
    write_field(labels->rating, out);
    cx_buffer_char(out, '\n');
    if (labels->author || labels->copyright || labels->note)
        cx_warn_of_loss(context, "csv", "an author, a copyright or a note");
    return true;
}

static void write_sdk_lines(char code, const char *text, cx_buffer *out)
{
    for (cx_span rest = cx_span_of(text ? text : ""), line; cx_next_line(&rest, &line);)
        cx_buffer_printf(out, "#%c%.*s\n", code, CX_SPAN_ARGS(line));
}

static bool write_sdk(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                      cx_context *context)
{
    const cx_labels *labels = puzzle->labels;
    plain copy;
    if (!make_plain(&copy, puzzle, solution, "sdk", context))
        return false;
    if (copy.board.size != CX_CLASSIC_SIZE)
        return cx_fail(&context->error, CX_NOWHERE,
                       ".sdk holds only sudoku of 9 by 9; use .ipuz or .txt");
    if (labels->copyright)
        cx_warn_of_loss(context, "sdk", "a copyright");
    write_sdk_lines('A', labels->author, out);
    write_sdk_lines('D', labels->title, out);
    write_sdk_lines('C', labels->note, out);
    write_sdk_lines('L', labels->level, out);
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++) {
        cx_buffer_char(out, ".123456789"[copy.sudoku.digits.givens[cell]]);
        if ((cell + 1) % CX_CLASSIC_SIZE == 0)
            cx_buffer_char(out, '\n');
    }
    return true;
}

const cx_format cx_sdm_format = {.name = "sdm", .write = write_sdm, .holds_many = true};
const cx_format cx_sdk_format = {.name = "sdk", .write = write_sdk};
const cx_format cx_csv_format = {
    .name = "csv",
    .write = write_csv,
    .holds_many = true,
    .header = "puzzle,solution,title,level,rating\n",
};
