#include "digits/draw.h"

#include "digits/looks.h"

#include "digits/notation.h"

void cx_draw_constraints(const cx_board *board, cx_layer first, cx_layer last, cx_figure *figure)
{
    for (cx_layer layer = first; layer <= last; layer++)
        for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);)
            if (some.items->type->draw && some.items->type->layer == layer)
                some.items->type->draw(some, board, figure);
}

void cx_describe_type(cx_constraints clues, const cx_board *board, cx_prose *out)
{
    if (clues.items->type->describe)
        clues.items->type->describe(clues, board, out);
    else
        cx_prose_say(out, clues.items->type->sentence);
}

void cx_describe_constraints(const cx_board *board, cx_prose *out)
{
    cx_prose rules = {.language = out->language};
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);)
        if (!(some.items->type->traits & CX_PLAIN))
            cx_describe_type(some, board, &rules);
    const char *text = cx_prose_keep(&rules, &out->arena);
    if (!text)
        return;
    const char *digit = cx_prose_part(out, "digit");
    const char *noun = board->symbols || board->size > 9 ? cx_prose_part(out, "symbol") : digit;
    for (const char *found; *digit && (found = strstr(text, digit)); text = found + strlen(digit))
        cx_buffer_printf(&out->text, "%.*s%s", (int)(found - text), text, noun);
    cx_buffer_text(&out->text, text);
}

void cx_draw_disc(cx_figure *figure, const cx_board *board, int cell, double diameter, double gray)
{
    cx_rectangle square = cx_inset(cx_board_square(board, cell), (1 - diameter) / 2);
    cx_draw_circle(&figure->picture, square, CX_FILL, gray);
}

void cx_draw_path(cx_figure *figure, const cx_board *board, const cx_constraint *clue, double pen,
                  double gray)
{
    cx_draw_looks((cx_constraints){clue, 1}, board, figure,
                  (cx_look){CX_STROKE_SOLID, .width = pen, .gray = gray});
}

void cx_list_clue(cx_figure *figure, const cx_board *board, const cx_constraint *clue,
                  const char *heading, const char *label)
{
    const cx_list_item *items = CX_BUFFER_ITEMS(&figure->items, cx_list_item);
    size_t count = CX_BUFFER_COUNT(&figure->items, cx_list_item);
    while (count > 0 && !items[count - 1].heading)
        count--;
    if (count == 0 || strcmp(items[count - 1].text, heading) != 0)
        cx_figure_add_heading(figure, heading);
    cx_buffer cells = {0};
    cx_write_cells(board, clue->cells, clue->cell_count, &cells);
    cx_figure_add_item(figure,
                       (cx_list_item){.label = label, .text = cx_figure_keep(figure, &cells)});
}
