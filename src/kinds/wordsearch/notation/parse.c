/* Reading a word search's grid and settings. */
#include "kinds/margins.h"
#include "kinds/wordsearch/notation/notation.h"

/* The text, sorted by what its lines are for. */
typedef struct parts {
    cx_typed_grid grid;
    cx_passage *words, hidden, keep_letters;
    size_t word_count;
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

static void sort_lines(parts *all, cx_lines lines, cx_arena *arena)
{
    bool in_list = false;
    for (cx_line line; cx_lines_next(&lines, &line);) {
        cx_passage here = {line, line.text};
        in_list &= all->word_count > 0 || !cx_wordsearch_is_spaced_row(line.text);
        if (cx_line_has_key(line.text, "hidden", &here.text)) {
            all->hidden = here;
        } else if (cx_line_has_key(line.text, "keep-letters", &here.text)) {
            all->keep_letters = here;
        } else if (cx_span_only(line.text, " ,;\t")) {
            in_list = all->grid.height > 0;
            cx_typed_grid_add(&all->grid, (cx_passage){line, {line.text.data, 0}}, "");
        } else if (!in_list) {
            if (cx_line_has_key(line.text, "wordsearch", &here.text))
                all->hidden = cut_at(&here, " hidden:");
            bool has_list = cx_line_has_key(line.text, "words", &here.text);
            cx_passage list = has_list ? here : cut_at(&here, " words:");
            in_list = list.text.data && CX_APPEND(arena, all->words, all->word_count, list);
            if (!has_list && !cx_span_starts_with(line.text, "//"))
                cx_typed_grid_add(&all->grid, here, "/");
        } else if (!cx_is_decoration(line.text)) {
            (void)CX_APPEND(arena, all->words, all->word_count, here);
        }
    }
}

static cx_span first_letter(const void *folding, cx_span word)
{
    cx_span rest = word;
    cx_fold_next(folding, &rest, (cx_char[CX_MAX_FOLDED]){0});
    return cx_span_between(word.data, rest.data);
}

static bool read_grid(cx_wordsearch *puzzle, cx_typed_grid *typed, cx_context *context)
{
    if (!cx_typed_grid_cut(typed, &context->error))
        return false;
    cx_char *letters = CX_NEW(context->arena, cx_char, typed->width * typed->height);
    puzzle->grid = (cx_letter_grid){typed->width, typed->height, letters};
    for (int index = 0; letters && index < cx_letter_count(&puzzle->grid); index++) {
        cx_passage cell = typed->cells[index];
        size_t length = cx_fold(&puzzle->folding, cell.text, &letters[index], 1);
        if (length != 1)
            return cx_fail(&context->error, cx_passage_place(cell), "'%.*s' %s",
                           CX_SPAN_ARGS(cell.text),
                           length > 1 ? "stands for several letters; give each a cell, or name it "
                                        "in a keep-letters: line"
                                      : "is no letter; every cell of a word search has one");
    }
    return letters != NULL;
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

static bool read_parts(cx_wordsearch *puzzle, parts *all, cx_context *context)
{
    const char *kept = all->keep_letters.text.data
                           ? cx_arena_string(context->scratch, all->keep_letters.text)
                           : context->options->keep_letters;
    if (context->scratch->failed)
        return cx_fail_memory(&context->error);
    if (!cx_wordsearch_set_folding(puzzle, kept, context) ||
        !read_grid(puzzle, &all->grid, context) ||
        (all->hidden.text.data && !read_hidden(puzzle, all->hidden, context)) ||
        !cx_wordsearch_read_list(puzzle, all->words, all->word_count, context))
        return false;
    if (puzzle->word_count == 0 && context->options->words.count == 0)
        return cx_fail(&context->error, cx_passage_place(all->grid.rows[all->grid.height - 1]),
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
    parts all = {.grid = {context->scratch, CX_GRID_MAX_SIDE, "letter", .first_cell = first_letter,
                          .owner = &puzzle->folding}};
    sort_lines(&all, lines, context->scratch);
    all.grid.advice = all.word_count ? NULL : "; the words go after a blank line";
    bool read = read_parts(puzzle, &all, context);
    cx_arena_rewind(context->scratch, mark);
    return read ? &puzzle->puzzle : NULL;
}
