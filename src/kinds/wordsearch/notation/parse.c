/* Reading a word search's grid and settings. */
#include "kinds/margins.h"
#include "kinds/wordsearch/notation/notation.h"

#define CELL_SEPARATORS " \t,;|"

/* The text, sorted by what its lines are for. */
typedef struct parts {
    cx_passage *rows, *words, hidden, keep_letters;
    size_t row_count, word_count;
} parts;

/* Cuts what follows `key` off the end of a passage. */
static cx_passage cut_at(cx_passage *passage, const char *key)
{
    const char *at = cx_find_text(passage->text, key), *end = cx_span_end(passage->text);
    if (!at)
        return (cx_passage){0};
    passage->text = cx_span_between(passage->text.data, at);
    return (cx_passage){passage->line, cx_span_between(at + strlen(key), end)};
}

static void add_rows(parts *all, cx_passage rows, cx_arena *arena)
{
    for (cx_passage row = rows; cx_next_token(&rows.text, "/", &row.text);)
        if (!cx_span_only(row.text, "+-=_`" CELL_SEPARATORS) && all->row_count <= CX_GRID_MAX_SIDE)
            (void)CX_APPEND(arena, all->rows, all->row_count, row);
}

static void sort_lines(parts *all, cx_lines lines, cx_arena *arena)
{
    bool in_list = false;
    for (cx_line line; cx_lines_next(&lines, &line);) {
        cx_passage here = {line, line.text};
        if (cx_line_has_key(line.text, "hidden", &here.text)) {
            all->hidden = here;
        } else if (cx_line_has_key(line.text, "keep-letters", &here.text)) {
            all->keep_letters = here;
        } else if (cx_span_is_blank(line.text)) {
            in_list = all->row_count > 0;
        } else if (!in_list) {
            if (cx_line_has_key(line.text, "wordsearch", &here.text))
                all->hidden = cut_at(&here, " hidden:");
            bool has_list = cx_line_has_key(line.text, "words", &here.text);
            cx_passage list = has_list ? here : cut_at(&here, " words:");
            in_list = list.text.data && CX_APPEND(arena, all->words, all->word_count, list);
            if (!has_list && !cx_span_starts_with(line.text, "//"))
                add_rows(all, here, arena);
        } else if (!cx_is_decoration(line.text)) {
            (void)CX_APPEND(arena, all->words, all->word_count, here);
        }
    }
}

/* Returns the number of letters, or 0 after an error. */
static int read_row(cx_passage row, const cx_folding *folding, cx_char *letters, cx_error *error)
{
    int count = 0;
    for (cx_span rest = row.text; cx_span_skip(&rest, CELL_SEPARATORS), rest.size > 0;) {
        const char *start = rest.data;
        cx_char folded[CX_MAX_FOLDED];
        int length = cx_fold_next(folding, &rest, folded);
        if (length != 1)
            return cx_fail(error, cx_place_in(row.line, start), "'%.*s' %s",
                           CX_SPAN_ARGS(cx_span_between(start, rest.data)),
                           length > 1 ? "stands for several letters; give each a cell, or name it "
                                        "in a keep-letters: line"
                                      : "is no letter; every cell of a word search has one");
        if (count == CX_GRID_MAX_SIDE)
            return cx_fail_limit(error, cx_place_in(row.line, start),
                                 "this row has over the limit of %d letters", CX_GRID_MAX_SIDE);
        letters[count++] = folded[0];
    }
    return count;
}

static bool read_grid(cx_wordsearch *puzzle, const parts *all, cx_context *context)
{
    cx_error *error = &context->error;
    cx_letter_grid *grid = &puzzle->grid;
    if (all->row_count == 0)
        return cx_fail(error, CX_NOWHERE, "the word search has no rows of letters");
    for (const cx_passage *row = all->rows; row < all->rows + all->row_count; row++) {
        cx_place place = cx_place_in(row->line, row->text.data);
        cx_char letters[CX_GRID_MAX_SIDE];
        int width = read_row(*row, &puzzle->folding, letters, error);
        if (width == 0)
            return false;
        if (grid->height == CX_GRID_MAX_SIDE)
            return cx_fail_limit(error, place, "the grid has over the limit of %d rows",
                                 CX_GRID_MAX_SIDE);
        if (grid->height == 0)
            *grid = (cx_letter_grid){
                width, 0, CX_NEW(context->arena, cx_char, (size_t)width * all->row_count)};
        if (!grid->letters)
            return cx_fail_memory(error);
        if (width != grid->width)
            return cx_fail(error, place, "row %d has %d letter%s, but the rows above it have %d%s",
                           grid->height + 1, width, cx_plural((uint64_t)width), grid->width,
                           all->word_count ? "" : "; the words go after a blank line");
        memcpy(&grid->letters[cx_letter_count(grid)], letters, (size_t)width * sizeof *letters);
        grid->height++;
    }
    return true;
}

static bool read_hidden(cx_wordsearch *puzzle, cx_passage lengths, cx_context *context)
{
    uint64_t room = (uint64_t)cx_letter_count(&puzzle->grid), length;
    for (cx_span token; cx_next_token(&lengths.text, " \t,()", &token); room -= length) {
        if (!cx_span_to_number(token, &length) || length == 0 || length > room)
            return cx_fail(&context->error, cx_place_in(lengths.line, token.data),
                           "hidden: takes the lengths of the message's words, such as 4 2 5, "
                           "which must fit in the grid");
        if (!CX_APPEND(context->arena, puzzle->hidden, puzzle->hidden_count, (int)length))
            return cx_fail_memory(&context->error);
    }
    return true;
}

static bool read_parts(cx_wordsearch *puzzle, const parts *all, cx_context *context)
{
    const char *kept = all->keep_letters.text.data
                           ? cx_arena_string(context->scratch, all->keep_letters.text)
                           : context->options->keep_letters;
    if (context->scratch->failed)
        return cx_fail_memory(&context->error);
    if (!cx_wordsearch_set_folding(puzzle, kept, context) || !read_grid(puzzle, all, context) ||
        (all->hidden.text.data && !read_hidden(puzzle, all->hidden, context)) ||
        !cx_wordsearch_read_list(puzzle, all->words, all->word_count, context))
        return false;
    if (puzzle->word_count == 0 && context->options->words.count == 0)
        return cx_fail(&context->error, cx_line_start(all->rows[all->row_count - 1].line),
                       "the word search has no words: list them after a blank line, or give "
                       "--words FILE");
    return (puzzle->word_count > 0 || cx_wordsearch_borrow_words(puzzle, context)) &&
           cx_wordsearch_finish(puzzle, context);
}

const cx_puzzle *cx_wordsearch_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_wordsearch *puzzle = CX_NEW(context->arena, cx_wordsearch, 1);
    if (!puzzle)
        return NULL;
    puzzle->puzzle = (cx_puzzle){&cx_wordsearch_kind, labels};
    cx_arena_mark mark = cx_arena_here(context->scratch);
    parts all = {0};
    sort_lines(&all, lines, context->scratch);
    bool read = read_parts(puzzle, &all, context);
    cx_arena_rewind(context->scratch, mark);
    return read ? &puzzle->puzzle : NULL;
}
