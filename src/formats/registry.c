#include "formats/format.h"

#include "base/decode.h"
#include "kinds/crossword/crossword.h"
#include "kinds/crossword/notation/notation.h"

/* Signatures are tried in this order: .puz comes early because anything may precede its header. */
static const cx_format *const formats[] = {
    &cx_zip_format, &cx_puz_format,        &cx_across_text_format, &cx_ipuz_format,
    &cx_jpz_format, &cx_opensudoku_format, &cx_xd_format,          &cx_sdm_format,
    &cx_sdk_format, &cx_csv_format,        &cx_fpuzzles_format,    &cx_sudokupad_format,
};

const cx_format *cx_format_of(cx_span start)
{
    start.size = CX_MIN(start.size, CX_SIGNATURE_SIZE);
    cx_span text = start;
    cx_decoder decoder = {0};
    /* No byte decodes to more than three, so this buffer never has to grow. */
    char room[4 * CX_SIGNATURE_SIZE];
    cx_buffer decoded = {.data = room, .capacity = sizeof room};
    if (!cx_decode_is_plain(&decoder, start)) {
        cx_decode(&decoder, start, true, &decoded);
        text = cx_buffer_view(&decoded);
    }
    for (size_t index = 0; index < CX_COUNT_OF(formats) && start.size > 0; index++)
        if (formats[index]->signature && formats[index]->signature(start, cx_span_trim(text)))
            return formats[index];
    return NULL;
}

const cx_format *cx_format_named(cx_span name)
{
    for (size_t index = 0; index < CX_COUNT_OF(formats); index++)
        if (cx_span_is(name, formats[index]->name))
            return formats[index];
    return NULL;
}

const cx_format *cx_format_of_path(cx_span path)
{
    for (size_t at = 0; at < path.size; at++)
        for (size_t index = 0; path.data[at] == '.' && index < CX_COUNT_OF(formats); index++)
            if (cx_span_is(cx_span_after(path, at + 1), formats[index]->name))
                return formats[index];
    return NULL;
}

const cx_puzzle *cx_format_apply_options(const cx_puzzle *puzzle, cx_context *context)
{
    if (puzzle->kind != &cx_crossword_kind)
        return puzzle;
    cx_crossword *copy = cx_arena_copy(context->arena, puzzle, sizeof *copy);
    return copy && cx_crossword_take_clues(copy, NULL, &context->warnings, context) ? &copy->puzzle
                                                                                    : NULL;
}
