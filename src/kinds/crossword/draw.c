#include "kinds/crossword/draw.h"

#include "draw/word_grid.h"
#include "kinds/crossword/model/model.h"

static const char *answer_in(const cx_grid *grid, const int *cells, int count, cx_figure *figure)
{
    cx_buffer letters = {0};
    for (int i = 0; i < count; i++)
        cx_cell_write(grid, cells[i], NULL, &letters);
    return cx_figure_keep(figure, &letters);
}

static const char *direction_heading(cx_direction direction)
{
    return direction == CX_ACROSS ? "ACROSS" : "DOWN";
}

static void list_clues(cx_figure *figure, const cx_crossword *crossword)
{
    cx_arena *arena = figure->picture.arena;
    for (int i = 0; i < crossword->clue_count; i++) {
        const cx_clue *clue = &crossword->clues[i];
        if (i == 0 || clue->direction != clue[-1].direction)
            cx_figure_add_heading(figure, direction_heading(clue->direction));
        cx_list_item item = {.label = clue->number, .text = clue->text};

        /* A no-break space keeps the enumeration with the last word. */
        if (clue->enumeration)
            item.text = cx_arena_printf(arena, "%s\u00A0(%s)", clue->text, clue->enumeration);
        if (figure->view == CX_VIEW_SUBMISSION)
            item.answer = answer_in(&crossword->grid, clue->cells, clue->cell_count, figure);
        cx_figure_add_item(figure, item);
    }
}

/* With no clues yet, the answers alone make a sheet to write them on. */
static void list_entries(cx_figure *figure, const cx_grid *grid)
{
    for (int i = 0; i < grid->slot_count; i++) {
        const cx_slot *slot = &grid->slots[i];
        if (i == 0 || i == grid->across_count)
            cx_figure_add_heading(figure, direction_heading(slot->direction));
        int cells[CX_GRID_MAX_SIDE];
        for (int position = 0; position < slot->length; position++)
            cells[position] = cx_slot_cell(slot, position);
        const char *answer = answer_in(grid, cells, slot->length, figure);
        cx_figure_add_item(
            figure,
            (cx_list_item){.label = grid->cells[slot->first].number, .text = "", .answer = answer});
    }
}

bool cx_crossword_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                       cx_context *context)
{
    (void)solution;
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    figure->name = "Crossword";
    figure->unanswered = !cx_crossword_is_complete(crossword);
    if (figure->unanswered)
        cx_warn(&context->warnings, NULL, CX_NOWHERE,
                "the grid has empty cells, so it is printed as it stands and has no answer; "
                "'cruxel solve' fills it");
    else if (crossword->clue_count == 0 && figure->view == CX_VIEW_PUZZLE)
        cx_warn(&context->warnings, NULL, CX_NOWHERE,
                "the crossword has no clues; add them with --clues FILE");

    cx_grid_look look = {.blank = figure->view == CX_VIEW_PUZZLE && !figure->unanswered,
                         .numbers = figure->view != CX_VIEW_ANSWER};
    cx_draw_word_grid(figure, &crossword->grid, look);
    if (crossword->clue_count > 0)
        list_clues(figure, crossword);
    else if (figure->view == CX_VIEW_SUBMISSION)
        list_entries(figure, &crossword->grid);
    return !cx_figure_failed(figure);
}
