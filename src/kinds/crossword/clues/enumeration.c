/* Giving clues their enumerations, such as (3,5). */
#include "kinds/crossword/clues/clues.h"

#include "kinds/word_lists.h"

bool cx_needs_enumerations(const cx_grid *grid)
{
    for (int cell = 0; cell < cx_grid_size(grid); cell++) {
        const int *slots = grid->cells[cell].slot;
        if ((slots[CX_ACROSS] == CX_NO_SLOT) != (slots[CX_DOWN] == CX_NO_SLOT) ||
            (cell % grid->width + 1 < grid->width && cx_grid_has_bar(grid, cell, 'R')))
            return true;
    }
    return false;
}

const char *cx_enumeration_of(const cx_folding *folding, cx_span spelling, cx_arena *arena)
{
    cx_buffer text = {0};
    int parts = 0;
    for (cx_span rest = spelling, part; cx_next_token(&rest, " -", &part);) {
        size_t length = cx_fold(folding, part, NULL, 0);
        if (length > 0 && parts++ > 0)
            cx_buffer_char(&text, part.data[-1] == '-' ? '-' : ',');
        if (length > 0)
            cx_buffer_number(&text, length);
    }
    const char *enumeration = cx_buffer_keep(&text, arena);
    return parts > 1 ? enumeration : NULL;
}

/* As its theme was typed, or else as the built-in list has it. */
static const char *enumeration_at(const cx_answers *answers, int slot, cx_context *context)
{
    const cx_options *options = context->options;
    const cx_answer *answer = &answers->items[slot];
    const char *found = NULL;
    for (size_t index = 0; !found && index < options->theme.count; index++) {
        cx_span theme = cx_span_of(options->theme.items[index]);
        if (cx_answers_find(answers, theme) == slot)
            found = cx_enumeration_of(&answers->folding, theme, context->arena);
    }
    cx_spelling_room room;
    cx_span listed = cx_spelling_of(options, cx_span_of(answer->text), &room);
    found = found ? found : cx_enumeration_of(&answers->folding, listed, context->arena);
    return found ? found : cx_arena_printf(context->arena, "%zu", answer->length);
}

bool cx_crossword_enumerate(cx_crossword *crossword, cx_context *context)
{
    if (crossword->clue_count == 0 || !cx_needs_enumerations(&crossword->grid))
        return true;
    cx_answers answers;
    if (!cx_answers_read(&answers, &crossword->grid, crossword->puzzle.labels, context))
        return false;
    cx_clue *clues = cx_arena_copy(context->arena, crossword->clues,
                                   (size_t)crossword->clue_count * sizeof *clues);
    if (!clues)
        return cx_fail_memory(&context->error);
    for (cx_clue *clue = clues; clue < clues + crossword->clue_count; clue++)
        if (clue->slot_count == 1 && cx_clue_enumeration(clue).size == 0)
            clue->enumeration = enumeration_at(&answers, clue->slots[0], context);
    crossword->clues = clues;
    return !context->arena->failed || cx_fail_memory(&context->error);
}
