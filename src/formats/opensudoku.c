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

/*
 * A saved game is a line such as "version: 5", and then for each cell its value, its notes and
 * whether it can be edited, each with a '|' after it. Givens cannot be edited.
 */
static bool read_saved_game(cx_span data, uint8_t givens[CX_CLASSIC_CELLS], cx_losses *losses)
{
    static const int notes_by_version[] = {0, 1, 1, 1, 2, 3};
    cx_span key, field, value;
    uint64_t version;
    if (!cx_next_token(&data, ": \n", &key) || !cx_span_is(key, "version") ||
        !cx_next_token(&data, ": \n", &field) || !cx_span_to_number(field, &version) ||
        version == 0 || version >= CX_COUNT_OF(notes_by_version))
        return false;
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++) {
        bool ok =
            cx_next_token(&data, "| \n", &value) && value.size == 1 && cx_is_digit(value.data[0]);
        for (int index = 0; ok && index <= notes_by_version[version]; index++)
            ok = cx_next_token(&data, "|", &field);
        if (!ok || !cx_span_is_among(field, "0 1"))
            return false;
        givens[cell] = (uint8_t)(cx_span_is(field, "0") ? value.data[0] - '0' : 0);
        if (givens[cell] != value.data[0] - '0')
            cx_lose(losses, CX_LOST_PROGRESS);
    }
    return cx_span_only(data, "| \n");
}

/* Each game repeats the collection's labels, so they are kept short. */
static const char *read_label(const cx_xml *root, const char *name, cx_arena *arena)
{
    return cx_clean_line(cx_text_clip(cx_xml_text(cx_xml_find(root, name), arena), LONGEST_LABEL),
                         arena);
}

static bool read_game(const cx_xml *game, uint8_t givens[CX_CLASSIC_CELLS], cx_losses *losses,
                      cx_error *error)
{
    cx_span data = cx_xml_attribute(game, "data");
    if (cx_span_starts_with(data, "version"))
        return read_saved_game(data, givens, losses) ||
               cx_fail(
                   error, game->place,
                   "this saved game is damaged, or is not of the versions 1 to 5 that are read");
    return read_digits(data, givens) ||
           cx_fail(error, game->place,
                   "a game's data must be 81 digits, but this has %zu characters",
                   cx_text_length(data));
}

/* Looks at every game, so that a damaged file gives no puzzle at all. */
static bool open_collection(cx_format_file *file, cx_context *context)
{
    cx_error *error = &context->error;
    cx_arena *arena = &file->arena;
    const cx_xml *root = cx_xml_parse(file->bytes, arena, error);
    if (!root)
        return false;
    const cx_xml *first = cx_xml_find(root, "game");
    if (!first)
        return cx_fail(error, root->place, "this OpenSudoku file has no <game>");
    uint8_t givens[CX_CLASSIC_CELLS];
    cx_losses losses = {0};
    for (const cx_xml *game = first; game; game = cx_xml_next(root, game, "game"))
        if (!read_game(game, givens, &losses, error))
            return false;
    cx_xml_lose_others(root, "name author level game folder", &losses);
    if (cx_xml_find(root, "folder"))
        cx_lose(&losses, "the folders");
    cx_warn_of_unread(context, &losses);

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
    if (!givens || (!file->rest && !open_collection(file, context)))
        return NULL;
    collection *games = file->rest;
    (void)read_game(games->game, givens, &(cx_losses){0}, NULL);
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
