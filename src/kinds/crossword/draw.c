/* A crossword for print: the numbered grid, and its clues. */
#include "draw/word_grid.h"
#include "kinds/crossword/verbs.h"

static void list_clues(cx_figure *figure, const cx_grid *grid, const cx_clue *clues, int count)
{
    cx_arena *arena = figure->picture.arena;
    for (const cx_clue *clue = clues; clue < clues + count; clue++) {
        if (clue == clues || clue->direction != clue[-1].direction)
            cx_figure_add_heading(
                figure, cx_figure_say(figure, clue->direction == CX_ACROSS ? "ACROSS" : "DOWN"));

        /* A no-break space keeps the enumeration with the last word. */
        cx_clue whole = *clue;
        cx_clue_join_enumeration(&whole, "\u00A0", arena);
        cx_rich_text rich = cx_clue_rich_text(&whole, arena);
        cx_list_item item = {.label = clue->number, .text = rich.text, .styles = rich.styles};
        if (figure->view == CX_VIEW_SUBMISSION) {
            cx_buffer letters = {0};
            for (int i = 0; i < clue->cell_count; i++)
                cx_cell_write(grid, clue->cells[i], NULL, &letters);
            item.answer = cx_figure_keep(figure, &letters);
        }
        cx_figure_add_item(figure, item);
    }
}

/* With no clues yet, the answers alone make a sheet to write them on. */
static void list_entries(cx_figure *figure, const cx_grid *grid)
{
    cx_arena *arena = figure->picture.arena;
    cx_clue *clues = CX_NEW(arena, cx_clue, grid->slot_count);
    for (int slot = 0; clues && slot < grid->slot_count; slot++) {
        clues[slot].text = "";
        cx_clue_set_slots(&clues[slot], grid, &slot, 1, arena);
    }
    if (clues && !arena->failed)
        list_clues(figure, grid, clues, grid->slot_count);
}

bool cx_crossword_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                       cx_context *context)
{
    (void)solution;
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    figure->name = cx_figure_say(figure, "Crossword");
    figure->instructions = cx_figure_say(
        figure, "Solve each clue, and write its answer across or down from the square "
                "with the clue's number, one letter to a square.");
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
        list_clues(figure, &crossword->grid, crossword->clues, crossword->clue_count);
    else if (figure->view == CX_VIEW_SUBMISSION)
        list_entries(figure, &crossword->grid);
    if (cx_crossword_is_right_to_left(crossword))
        cx_figure_mirror(figure);
    return !cx_figure_failed(figure);
}
