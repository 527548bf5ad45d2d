#include "kinds/fillin/notation/notation.h"

#include "base/decode.h"
#include "grid/notation.h"
#include "kinds/lettering.h"
#include "kinds/margins.h"

bool cx_fillin_read_frame(cx_fillin_frame *frame, const cx_fillin_parts *parts, const char *block,
                          const cx_folding *folding, cx_arena *arena, const cx_warnings *warnings,
                          cx_error *error)
{
    cx_fillin_lines details = cx_fillin_lines_in(&parts->details);
    cx_grid *grid = &frame->grid;
    cx_lines rows = parts->grid;
    *frame = (cx_fillin_frame){0};
    if (!parts->has_grid) {
        frame->rules = cx_fillin_read_rules(details, folding, &frame->lengths, arena, error);
        return frame->rules != NULL;
    }
    if (!cx_grid_read(grid, &rows, block, arena, warnings, error))
        return false;
    for (size_t index = 0; index < details.count; index++)
        if (!cx_grid_read_marks(grid, details.items[index], arena, error))
            return false;
    if (details.count > 0 && !cx_grid_finish(grid, arena))
        return cx_fail_memory(error);
    for (int slot = 0; slot < grid->slot_count; slot++)
        frame->lengths.slots[grid->slots[slot].length]++;
    return true;
}

/* A puzzle with no words of its own takes those of --words. */
static bool borrow_words(cx_buffer *words, cx_context *context)
{
    cx_files files = context->options->words;
    cx_span all = {"", 0};
    for (size_t index = 0; index < files.count; index++) {
        cx_span text;
        if (files.items[index]->builtin)
            return cx_fail_option(
                &context->error, "words",
                "a fill-in takes exactly its own words, so not the built-in list; "
                "for that, use --kind crossword");
        if (!cx_decode_all(files.items[index]->bytes, context->scratch, &text, &context->error))
            return cx_blame_file(&context->error, files.items[index]);
        all.data = cx_arena_printf(context->scratch, "%s%.*s\n", all.data, CX_SPAN_ARGS(text));
        if (!all.data)
            return cx_fail_memory(&context->error);
    }
    all.size = strlen(all.data);
    for (cx_line line = {0}; cx_next_line(&all, &line.text);)
        if (!cx_is_decoration(line.text) && !cx_line_is_label(line.text))
            cx_buffer_add(words, &line, sizeof line);
    return !words->failed || cx_fail_memory(&context->error);
}

static bool read_words(cx_fillin *fillin, cx_buffer *words, const cx_slot_lengths *lengths,
                       cx_context *context)
{
    if ((words->size == 0 && !borrow_words(words, context)) ||
        !cx_fillin_read_list(fillin, cx_fillin_lines_in(words), lengths, context))
        return false;
    if (fillin->word_count > 0)
        return true;
    (void)cx_fail(&context->error, CX_NOWHERE,
                  "the fill-in has no words: list them after a blank line, or give --words FILE");
    cx_error_tag(&context->error, CRUXEL_CODE_BAD_USAGE, "words");
    return false;
}

static bool read_parts(cx_fillin *fillin, cx_fillin_parts *parts, cx_context *context)
{
    cx_error *error = &context->error;
    cx_arena *arena = context->arena;
    cx_fillin_frame frame;
    if (!cx_fillin_read_frame(&frame, parts, context->options->block, &fillin->folding,
                              parts->has_grid ? arena : context->scratch, &context->warnings,
                              error))
        return false;
    if (parts->has_grid)
        return cx_fillin_set_grid(fillin, &frame.grid, arena, error) &&
               read_words(fillin, &parts->words, &frame.lengths, context) &&
               cx_fillin_finish(fillin, arena, error);

    fillin->notation = CX_FILLIN_RULES;
    if (!read_words(fillin, &parts->words, &frame.lengths, context) ||
        !cx_fillin_apply_rules(fillin, frame.rules, arena, error))
        return false;
    if (fillin->slot_count == 0)
        return cx_fail(error, CX_NOWHERE, "the rules name no slot; write them as H1(2),V1(2)");
    return cx_fillin_finish(fillin, arena, error) && cx_fillin_flatten(fillin, arena, error);
}

static bool change_notation(cx_fillin *fillin, cx_context *context)
{
    if (!context->options->given.notation)
        return true;
    fillin->notation = context->options->notation;
    return fillin->has_grid || fillin->notation == CX_FILLIN_RULES ||
           cx_fail_option_as(&context->error, CRUXEL_CODE_UNSUPPORTED, "notation",
                             "these rules fit no flat grid, so they can only be written as rules");
}

/* The puzzle's own `keep-letters:` line replaces the option. */
static bool set_folding(cx_fillin *fillin, const char *kept, cx_context *context)
{
    cx_options options = *context->options;
    options.keep_letters = kept;
    return cx_list_folding_of(fillin->puzzle.labels, &options, &fillin->folding, &context->error);
}

static bool read_lines(cx_fillin *fillin, cx_fillin_parts *parts, cx_lines lines,
                       cx_context *context)
{
    cx_error *error = &context->error;
    cx_match match = cx_fillin_sort(parts, &lines, context->options->block, true);
    const char *kept = parts->keep_letters.data
                           ? cx_arena_string(context->scratch, parts->keep_letters)
                           : context->options->keep_letters;
    if (!fillin || parts->words.failed || parts->details.failed || context->scratch->failed)
        return cx_fail_memory(error);
    if (match <= CX_MATCH_WEAK)
        return cx_fail(
            error, CX_NOWHERE,
            "these words have no grid or rules beside them; a word list goes in --words");
    if (cx_lines_skip(&lines, cx_is_decoration))
        return cx_fail(error, ((cx_place){lines.number, 1}),
                       "this line is no part of the fill-in; put === between two puzzles");
    return set_folding(fillin, kept, context) && read_parts(fillin, parts, context) &&
           change_notation(fillin, context);
}

const cx_puzzle *cx_fillin_parse(cx_lines lines, const cx_labels *labels, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_fillin_parts parts = {0};
    cx_fillin *fillin = cx_fillin_new(labels, &(cx_folding){0}, context->arena);
    bool ok = read_lines(fillin, &parts, lines, context);
    cx_buffer_free(&parts.words);
    cx_buffer_free(&parts.details);
    cx_arena_rewind(context->scratch, mark);
    return ok ? &fillin->puzzle : NULL;
}
