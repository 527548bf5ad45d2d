/* A kakuro for print: shaded squares, each clue cut by a diagonal with a sum on either side. */
#include "base/phrase.h"
#include "draw/figure.h"
#include "kinds/kakuro/kakuro.h"

#define SUM_SIZE 0.36
#define BORDER_PEN 0.05

static void draw_clue(cx_figure *figure, cx_rectangle area, const cx_square *clue)
{
    static const cx_rectangle halves[] = {[CX_RUN_DOWN] = {0.06, 0.58, 0.46, SUM_SIZE},
                                          [CX_RUN_ACROSS] = {0.48, 0.08, 0.46, SUM_SIZE}};
    cx_drawing *picture = &figure->picture;
    cx_draw_line(picture, area, CX_THIN_PEN, CX_BLACK);
    for (int way = CX_RUN_DOWN; way <= CX_RUN_ACROSS; way++) {
        cx_rectangle half = halves[way];
        half.x += area.x;
        half.y += area.y;
        if (clue->sums[way])
            cx_draw_text(picture, half,
                         cx_span_of(cx_phrase(picture->arena, "%d", clue->sums[way])),
                         (cx_type){.size = SUM_SIZE, .align = CRUXEL_ALIGN_CENTER});
    }
}

/* A bare answer is small, so it leaves out the sums, which could not be read. */
static void draw_square(cx_figure *figure, cx_rectangle area, const cx_square *square,
                        const uint8_t *solution)
{
    if (!square->is_white) {
        cx_draw_rectangle(&figure->picture, area, CX_FILL, CX_SHADE);
        if (!figure->bare && (square->sums[0] || square->sums[1]))
            draw_clue(figure, area, square);
        return;
    }
    int digit = solution ? solution[square->cell] : square->given;
    if (digit > 0)
        cx_figure_write(figure, area, (char[]){(char)('0' + digit), '\0'},
                        square->given ? CRUXEL_FONT_BOLD : CRUXEL_FONT_REGULAR);
}

bool cx_kakuro_draw(const cx_puzzle *puzzle, const void *solution, cx_figure *figure,
                    cx_context *context)
{
    (void)context;
    const cx_squares *grid = &cx_kakuro_of(puzzle)->grid;
    int width = grid->width, height = grid->height;
    figure->name = cx_figure_say(figure, "Kakuro");
    figure->instructions = cx_figure_say(
        figure, "Write a digit from 1 to 9 in each white cell. A number above a diagonal is "
                "the sum of the run to its right, and one below it is the sum of the run "
                "beneath. No digit repeats within a run.");
    figure->width = width;
    figure->height = height;
    figure->least_cell = 20;
    figure->most_cell = 46;

    for (int square = 0; square < width * height; square++)
        draw_square(figure, cx_figure_cell(square / width, square % width), &grid->items[square],
                    solution);
    for (int row = 1; row < height; row++)
        cx_draw_line(&figure->picture, (cx_rectangle){0, row, width, 0}, CX_THIN_PEN, CX_BLACK);
    for (int column = 1; column < width; column++)
        cx_draw_line(&figure->picture, (cx_rectangle){column, 0, 0, height}, CX_THIN_PEN, CX_BLACK);
    cx_draw_rectangle(&figure->picture, (cx_rectangle){0, 0, width, height}, BORDER_PEN, CX_BLACK);
    return !cx_figure_failed(figure);
}
