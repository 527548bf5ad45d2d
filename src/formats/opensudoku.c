/* OpenSudoku's XML: a collection of <game data="..."/>, or the app's export of its folders. */
#include "formats/format.h"
#include "formats/text.h"
#include "formats/xml.h"
#include "kinds/sudoku/model/model.h"

enum {
    LONGEST_LABEL = 200
};

typedef struct collection {
    const cx_xml *root, *game; /* the next to be built */
    cx_labels labels;
    int number; /* of that game in its title, or 0 if titles have none */
} collection;

static bool read_digits(cx_span data, uint8_t givens[CX_CLASSIC_CELLS])
{
    if (data.size != CX_CLASSIC_CELLS || !cx_span_only(data, "0123456789."))
        return false;
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++)
        givens[cell] = (uint8_t)(data.data[cell] == '.' ? 0 : data.data[cell] - '0');
    return true;
}

/* A saved game is "version: 1", then "value|notes|editable|" for each cell. Givens are not. */
static bool read_saved_game(cx_span data, uint8_t givens[CX_CLASSIC_CELLS])
{
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++) {
        cx_span value, notes, editable;
        if (!cx_next_token(&data, "|", &value) || !cx_next_token(&data, "|", &notes) ||
            !cx_next_token(&data, "|", &editable) || !cx_is_digit(cx_span_end(value)[-1]))
            return false;
        givens[cell] = (uint8_t)(cx_span_is(editable, "0") ? cx_span_end(value)[-1] - '0' : 0);
    }
    return true;
}

/* Each game repeats the collection's labels, so they are kept short. */
static const char *read_label(const cx_xml *root, const char *name, cx_arena *arena)
{
    return cx_clean_line(cx_text_clip(cx_xml_text(cx_xml_find(root, name), arena), LONGEST_LABEL),
                         arena);
}

static bool read_game(const cx_xml *game, uint8_t givens[CX_CLASSIC_CELLS], cx_error *error)
{
    cx_span data = cx_xml_attribute(game, "data");
    return read_digits(data, givens) || read_saved_game(data, givens) ||
           cx_fail(error, game->place,
                   "a game's data must be 81 digits, but this has %zu characters",
                   cx_text_length(data));
}

/* Looks at every game, so that a damaged file gives no puzzle at all. */
static bool open_collection(cx_format_file *file, cx_error *error)
{
    cx_arena *arena = &file->arena;
    const cx_xml *root = cx_xml_parse(file->bytes, arena, error);
    if (!root)
        return false;
    const cx_xml *first = cx_xml_find(root, "game");
    if (!first)
        return cx_fail(error, root->place, "this OpenSudoku file has no <game>");
    uint8_t givens[CX_CLASSIC_CELLS];
    for (const cx_xml *game = first; game; game = cx_xml_next(root, game, "game"))
        if (!read_game(game, givens, error))
            return false;

    cx_labels labels = {.title = read_label(root, "name", arena),
                        .author = read_label(root, "author", arena),
                        .level = read_label(root, "level", arena)};
    bool is_numbered = labels.title && labels.title[0] && cx_xml_next(root, first, "game");
    file->rest =
        cx_arena_copy(arena, &(collection){root, first, labels, is_numbered}, sizeof(collection));
    return !arena->failed || cx_fail_memory(error);
}

static const cx_puzzle *read_file(cx_format_file *file, cx_context *context)
{
    cx_arena *arena = context->arena;
    uint8_t *givens = cx_arena_alloc(arena, CX_CLASSIC_CELLS);
    if (!givens || (!file->rest && !open_collection(file, &context->error)))
        return NULL;
    collection *games = file->rest;
    (void)read_game(games->game, givens, NULL);
    cx_labels labels = games->labels;
    if (games->number > 0)
        labels.title = cx_arena_printf(arena, "%s %d", labels.title, games->number++);
    games->game = cx_xml_next(games->root, games->game, "game");
    file->rest = games->game ? games : NULL;

    cx_sudoku sudoku = cx_sudoku_make(&cx_classic_board, givens);
    sudoku.base.labels = cx_clean_labels(labels, arena);
    return arena->failed ? NULL : cx_arena_copy(arena, &sudoku, sizeof sudoku);
}

static bool has_signature(cx_span bytes, cx_span text)
{
    (void)bytes;
    return cx_span_starts_with(text, "<") && cx_find_text(text, "<opensudoku");
}

const cx_format cx_opensudoku_format = {
    .name = "opensudoku",
    .signature = has_signature,
    .read = read_file,
};
