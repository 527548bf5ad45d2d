/* The links that open a sudoku in f-puzzles or in SudokuPad. */
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/ipuz/ipuz.h"
#include "formats/links/lz_string.h"
#include "kinds/sudoku/sudoku.h"

enum {
    MOST_WORK = 10 * 1000 * 1000 /* to find the solution: a fraction of a second */
};

/* SudokuPad marks any other answer as wrong, and takes no value of two figures. */
static bool find_solution(const cx_puzzle *puzzle, const uint8_t **solution, cx_context *context)
{
    *solution = NULL;
    if (cx_sudoku_of(puzzle)->digits.board->size > CX_CLASSIC_SIZE)
        return true;
    cx_limits limits = context->limits;
    int threads = context->threads;
    cx_search search = {.puzzle = puzzle};
    context->limits.work = MOST_WORK;
    context->threads = 1;
    puzzle->kind->solve(&(cx_goal){.limit = 2, .keep = 1}, &search, 1, context);
    context->limits = limits;
    context->threads = threads;
    if (search.outcome == CX_EXHAUSTED && search.count == 1)
        *solution = search.solutions[0];
    return search.outcome != CX_FAILED;
}

static json_t *add_solution(json_t *root, const cx_board *board, const uint8_t *solution)
{
    json_t *values = json_array();
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        values = cx_ipuz_append(values, json_integer(solution[cell]));
    return cx_ipuz_set(root, "solution", values);
}

static bool write_json(const cx_puzzle *puzzle, cx_buffer *json, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const uint8_t *solution;
    json_t *root = cx_fpuzzles_write(sudoku, context);
    bool sound = root && find_solution(puzzle, &solution, context);
    if (sound && solution)
        root = add_solution(root, sudoku->digits.board, solution);
    sound =
        sound &&
        ((cx_ipuz_dump(root, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(3), json) && !json->failed) ||
         cx_fail_memory(&context->error));
    json_decref(root);
    return sound && (json->size <= CX_FPUZZLES_MAX_SIZE ||
                     cx_fail_limit(&context->error, CX_NOWHERE,
                                   "this puzzle is past the limit of %d MiB for a link; use .txt",
                                   CX_FPUZZLES_MAX_SIZE >> 20));
}

/* `escaped` are the digits of base64 that the site needs percent-encoded. */
static bool write_link(const cx_puzzle *puzzle, const char *address, const char *escaped,
                       cx_buffer *out, cx_context *context)
{
    if (puzzle->kind != &cx_sudoku_kind)
        return cx_fail_as(&context->error, CRUXEL_CODE_UNSUPPORTED, CX_NOWHERE,
                          "an f-puzzles or SudokuPad link holds a sudoku, and not this kind of "
                          "puzzle (%s)",
                          puzzle->kind->name);
    cx_buffer json = {0}, base64 = {0};
    bool sound = write_json(puzzle, &json, context);
    if (sound) {
        cx_lz_compress(cx_buffer_view(&json), &base64);
        cx_buffer_text(out, address);
        for (size_t at = 0; at < base64.size; at++)
            cx_buffer_printf(out, cx_is_one_of(base64.data[at], escaped) ? "%%%02X" : "%c",
                             base64.data[at]);
        cx_buffer_char(out, '\n');
        out->failed |= base64.failed;
    }
    if (sound && cx_sudoku_of(puzzle)->digits.board->symbols)
        cx_warn_as(&context->warnings, CRUXEL_CODE_LOSS, NULL, NULL, CX_NOWHERE,
                   "a link cannot hold the puzzle's own symbols, so it has digits");
    cx_buffer_free(&json);
    cx_buffer_free(&base64);
    return sound;
}

static bool write_fpuzzles(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                           cx_context *context)
{
    (void)solution;
    return write_link(puzzle, "https://www.f-puzzles.com/?load=", "", out, context);
}

/* The puzzle is in the path, where two slashes in a row may be taken for one. */
static bool write_sudokupad(const cx_puzzle *puzzle, const void *solution, cx_buffer *out,
                            cx_context *context)
{
    (void)solution;
    return write_link(puzzle, "https://sudokupad.app/fpuzzles", "+/=", out, context);
}

const cx_format cx_fpuzzles_format = {
    .name = "fpuzzles", .write = write_fpuzzles, .holds_many = true};
const cx_format cx_sudokupad_format = {
    .name = "sudokupad", .write = write_sudokupad, .holds_many = true};
