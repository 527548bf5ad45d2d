/* Recognises and parses a whole puzzle: a grid, with whatever belongs before and after it. */
#include "kinds/margins.h"
#include "kinds/stray_clues.h"
#include "kinds/sudoku/notation/classic_line.h"
#include "kinds/sudoku/notation/extras.h"
#include "kinds/sudoku/notation/notation.h"
#include "kinds/sudoku/notation/symbols.h"
#include "kinds/sudoku/sudoku.h"

enum {
    MAX_HEADER_LINES = 32
};

/* A variant line might follow, so the line is only beyond doubt if the next starts like it. */
size_t cx_sudoku_clean_line(cx_span text)
{
    uint8_t unused[CX_CLASSIC_CELLS];
    if (text.size < CX_CLASSIC_CELLS + 2 || text.data[CX_CLASSIC_CELLS] != '\n')
        return 0;
    char next = text.data[CX_CLASSIC_CELLS + 1];
    bool another_follows = next >= '.' && next <= '9';
    return another_follows && cx_read_classic_line(text.data, unused) ? CX_CLASSIC_CELLS + 1 : 0;
}

/* ---- What .sdk files have around the grid ---- */

static bool is_header_line(cx_span text)
{
    text = cx_span_trim(text);
    return cx_span_is(text, "[Puzzle]") ||
           (text.size >= 2 && text.data[0] == '#' && cx_is_one_of(text.data[1], "ABCDHLNSTU") &&
            !memchr(text.data + 1, '#', text.size - 1));
}

/* The sections that save a game in progress hold grids that are not puzzles. */
static void skip_saved_state(cx_lines *lines)
{
    cx_line line;
    cx_lines ahead = *lines;
    if (!cx_lines_next_filled(&ahead, &line) || !cx_span_is(cx_span_trim(line.text), "[State]"))
        return;
    do
        *lines = ahead;
    while (cx_lines_next(&ahead, &line) && !is_header_line(line.text));
}

/* #A names the author, #D describes the puzzle, #L gives its level, and #C is a comment. */
static const cx_labels *read_header(cx_lines lines, const cx_labels *given, cx_arena *arena)
{
    cx_labels labels = *given;
    bool found = false;
    for (cx_line line; cx_lines_next_filled(&lines, &line) && is_header_line(line.text);) {
        cx_span text = cx_span_trim(line.text), value = cx_span_trim(cx_span_after(text, 2));
        const char **label = text.data[1] == 'A'   ? &labels.author
                             : text.data[1] == 'D' ? &labels.title
                             : text.data[1] == 'L' ? &labels.level
                             : text.data[1] == 'C' ? &labels.note
                                                   : NULL;
        if (!label || *label || value.size == 0)
            continue;
        *label = cx_arena_string(arena, value);
        if (!*label)
            return NULL;
        found = true;
    }
    return found ? cx_arena_copy(arena, &labels, sizeof labels) : given;
}

/* ---- Recognising ---- */

static bool is_classic_line(cx_span text)
{
    uint8_t unused[CX_CLASSIC_CELLS];
    return text.size == CX_CLASSIC_CELLS && cx_read_classic_line(text.data, unused);
}

cx_match cx_sudoku_recognise(cx_lines *lines, const cx_options *options, bool named)
{
    /* A classic line, as in most requests to the server, needs no scan. */
    cx_match match = CX_MATCH_WHOLE;
    if (!cx_lines_take(lines, is_classic_line)) {
        for (int count = 0; count < MAX_HEADER_LINES && cx_lines_take(lines, is_header_line);)
            count++;
        cx_scan scan;
        scan.named = named || options->symbols;
        scan.expected_size = 0;
        match = cx_scan_grid(lines, &scan);
    }
    if (match)
        skip_saved_state(lines);
    return match == CX_MATCH_WEAK && cx_extras_follow(*lines) ? CX_MATCH_OPEN : match;
}

/* ---- Parsing ---- */

/* A puzzle with its givens behind it, in one piece of the arena. */
static cx_sudoku *new_puzzle(const cx_board *board, const cx_labels *labels, uint8_t **givens,
                             cx_arena *arena)
{
    cx_sudoku *sudoku = cx_arena_alloc(arena, sizeof *sudoku + (size_t)cx_board_cells(board));
    if (!sudoku)
        return NULL;
    *givens = (uint8_t *)(sudoku + 1);
    *sudoku = (cx_sudoku){{&cx_sudoku_kind, labels}, {board, *givens, NULL}};
    return sudoku;
}

static bool choose_symbols(cx_board *board, const cx_scan *scan, cx_lines lines,
                           cx_context *context)
{
    cx_span symbols = cx_span_of(context->options->symbols ? context->options->symbols : "");
    cx_place place = cx_scan_place(lines, scan->cells[0].data);
    if (cx_extras_symbols(lines, &symbols, &place) || context->options->symbols)
        return cx_symbols_set(board, symbols, place, context->arena, &context->error);
    return cx_symbols_infer(board, scan, context->arena, &context->error);
}

/* Oblong boxes may lie either way, and the ruling tells which. */
static cx_board board_as_ruled(const cx_scan *scan)
{
    cx_board board = cx_board_of_size(scan->size);
    int width = scan->box_width;
    if (board.box_width != board.box_height && width > 1 && width < board.size &&
        board.size % width == 0) {
        board.box_width = width;
        board.box_height = board.size / width;
    }
    return board;
}

/* A link or another column may say that this is a variant. */
static void warn_of_named_rule(const cx_scan *scan, cx_lines lines, cx_lines start,
                               cx_context *context)
{
    cx_span details = start.rest, line;
    cx_next_line(&details, &line);
    if (start.rest.data == lines.rest.data &&
        (cx_rule_likeness(scan->before, cx_sudoku_rule_names, details) ||
         cx_rule_likeness(scan->after, cx_sudoku_rule_names, details) ||
         cx_names_cells(scan->after)))
        cx_warn(&context->warnings, NULL, ((cx_place){start.number, 1}),
                "this line names a variant or a cell, but only its grid is read; give any rule a "
                "line of its own, such as 'rule: diagonal'");
}

/* Apart from the fast path, which would otherwise pay for this one's large stack frame. */
__attribute__((noinline)) static bool read_puzzle(cx_lines lines, const cx_labels *labels,
                                                  cx_context *context, const cx_puzzle **puzzle)
{
    cx_error *error = &context->error;
    cx_lines start = lines;
    cx_lines_skip(&start, is_header_line);
    cx_scan scan;
    if (!cx_scan_first_grid(&start, 0, &scan, error))
        return false;

    warn_of_named_rule(&scan, lines, start, context);
    if (scan.may_be_word_grid && !context->options->kind)
        cx_warn(&context->warnings, NULL, ((cx_place){start.number, 1}),
                "this range has no digits, and is read as a sudoku; if it is a word grid, put "
                "'kind: crossword' above it");
    cx_board board = board_as_ruled(&scan);
    uint8_t *givens;
    uint64_t marks[CX_BOARD_MAX_CELLS];
    labels = read_header(lines, labels, context->arena);
    cx_sudoku *sudoku = labels ? new_puzzle(&board, labels, &givens, context->arena) : NULL;
    if (!sudoku)
        return cx_fail_memory(error);
    if (!choose_symbols(&board, &scan, lines, context) ||
        !cx_symbols_read_cells(&board, &scan, start, givens, marks, error) ||
        !cx_extras_read(lines, &board, marks, context))
        return false;
    if (!cx_board_is_divided(&board) && !cx_board_constraints_of(&board, &cx_noboxes_type).count)
        return cx_fail(
            error, ((cx_place){start.number, 1}),
            "a %dx%d sudoku cannot have boxes, so it needs a regions: line or rule: noboxes",
            board.size, board.size);
    sudoku->digits.board = cx_board_keep(&board, context->arena);
    if (!sudoku->digits.board || !cx_sudoku_keep_marks(sudoku, givens, marks, context->arena))
        return cx_fail_memory(error);
    *puzzle = &sudoku->base;
    return true;
}

const cx_puzzle *cx_sudoku_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_span text = lines.rest;
    bool one_line = text.size == CX_CLASSIC_CELLS ||
                    (text.size == CX_CLASSIC_CELLS + 1 && text.data[CX_CLASSIC_CELLS] == '\n');
    if (one_line && !context->options->symbols) {
        uint8_t *givens;
        cx_sudoku *sudoku = new_puzzle(&cx_classic_board, labels, &givens, context->arena);
        if (sudoku && cx_read_classic_line(text.data, givens))
            return &sudoku->base;
    }
    const cx_puzzle *puzzle = NULL;
    return read_puzzle(lines, labels, context, &puzzle) ? puzzle : NULL;
}

bool cx_sudoku_read_attempt(const cx_board *board, cx_lines attempt, uint8_t *values,
                            cx_error *error)
{
    cx_scan scan;
    if (!cx_scan_first_grid(&attempt, board->size, &scan, error))
        return false;
    if (scan.size != board->size)
        return cx_fail(error, ((cx_place){attempt.number, 1}),
                       "the attempt is %dx%d, but the puzzle is %dx%d", scan.size, scan.size,
                       board->size, board->size);
    uint64_t marks[CX_BOARD_MAX_CELLS];
    return cx_symbols_read_cells(board, &scan, attempt, values, marks, error);
}
