/* OpenSudoku's XML: a collection of <game data="..."/>, or the app's export of its folders. */
#include "formats/draft.h"
#include "formats/registry.h"
#include "formats/text.h"
#include "formats/xml.h"
#include "kinds/sudoku/model/model.h"

enum {
    LONGEST_LABEL = 200
};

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

static bool read_file(cx_span bytes, cx_buffer *text, cx_context *context)
{
    cx_arena *arena = context->arena;
    const cx_xml *root = cx_xml_parse(bytes, arena, &context->error);
    if (!root)
        return false;
    const cx_xml *game = cx_xml_find(root, "game");
    if (!game)
        return cx_fail(&context->error, root->place, "this OpenSudoku file has no <game>");

    cx_labels labels = {.title = read_label(root, "name", arena),
                        .author = read_label(root, "author", arena),
                        .level = read_label(root, "level", arena)};
    const char *name = labels.title;
    bool is_numbered = name && name[0] && cx_xml_next(root, game, "game");
    for (int number = 1; game; game = cx_xml_next(root, game, "game"), number++) {
        uint8_t givens[CX_CLASSIC_CELLS];
        cx_span data = cx_xml_attribute(game, "data");
        if (!read_digits(data, givens) && !read_saved_game(data, givens))
            return cx_fail(&context->error, game->place,
                           "a game's data must be 81 digits, but this has %zu characters",
                           cx_text_length(data));
        if (is_numbered)
            labels.title = cx_arena_printf(arena, "%s %d", name, number);
        cx_sudoku sudoku = cx_sudoku_make(&cx_classic_board, givens);
        sudoku.base.labels = &labels;
        if (!cx_format_emit(&sudoku.base, text, context))
            return false;
    }
    return true;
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
