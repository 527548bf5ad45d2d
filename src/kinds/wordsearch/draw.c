/* A word search for print: the letters, a ring round each word of the answer, and the list. */
#include "draw/figure.h"
#include "kinds/explainer.h"
#include "kinds/wordsearch/wordsearch.h"

/* In cells. */
#define RING_RADIUS 0.39
#define RING_PEN 0.04
#define FRAME_PEN 0.045
#define MARGIN 0.2
#define BLANK_WIDTH 0.8

#define ROOT_OF_HALF 0.70710678
#define ARC_STEPS 8
#define STEP_COSINE 0.92387953
#define STEP_SINE 0.38268343

/* Half a circle round each end, and the two sides that join them. */
static void draw_ring(cx_drawing *picture, cx_ray ray)
{
    int down = cx_rows_a_step(ray.heading), right = cx_columns_a_step(ray.heading);
    double reach = RING_RADIUS * (down && right ? ROOT_OF_HALF : 1);
    double x = -down * reach, y = right * reach; /* from the middle of a cell to the pen */
    for (int end = 0; end < 2; end++) {
        double left = cx_ray_column(ray, end * (ray.length - 1)) + 0.5;
        double top = cx_ray_row(ray, end * (ray.length - 1)) + 0.5;
        for (int step = 0; step < ARC_STEPS; step++) {
            double next_x = x * STEP_COSINE - y * STEP_SINE;
            double next_y = x * STEP_SINE + y * STEP_COSINE;
            cx_draw_line(picture, (cx_rectangle){left + x, top + y, next_x - x, next_y - y},
                         RING_PEN, CX_BLACK);
            x = next_x;
            y = next_y;
        }
        int side = end ? 1 - ray.length : ray.length - 1;
        cx_draw_line(picture, (cx_rectangle){left + x, top + y, side * right, side * down},
                     RING_PEN, CX_BLACK);
    }
}

/* A blank for each letter of the message, below the grid. `solution` may be NULL. */
static void draw_message(cx_figure *figure, const cx_wordsearch *puzzle, const cx_ray *solution)
{
    uint8_t cover[CX_WORDSEARCH_MAX_CELLS];
    if (solution)
        cx_wordsearch_cover(puzzle, solution, cover);
    int per_row = CX_MAX((int)(figure->width / BLANK_WIDTH), 1), column = 0;
    int cell = 0, cells = solution ? cx_letter_count(&puzzle->grid) : 0;
    double top = figure->height + 2 * MARGIN;
    for (int word = 0; word < puzzle->hidden_count; word++, column++) {
        bool wraps = column > 0 && column + puzzle->hidden[word] > per_row;
        for (int i = 0; i < puzzle->hidden[word]; i++, column++, cell++) {
            if ((i == 0 && wraps) || column >= per_row) {
                column = 0;
                top += 1 + MARGIN;
            }
            cx_rectangle blank = {column * BLANK_WIDTH - 0.1, top, 1, 1};
            cx_draw_line(&figure->picture, (cx_rectangle){blank.x + 0.2, top + 0.9, 0.6, 0},
                         RING_PEN, CX_BLACK);
            while (cell < cells && cover[cell])
                cell++;
            if (cell < cells)
                cx_figure_write(figure, blank, cx_char_text(puzzle->grid.letters[cell]).text,
                                CRUXEL_FONT_BOLD);
        }
        figure->height = top + 1;
    }
}

/* Says which directions the words take, which saves a beginner from looking in the others. */
static const char *rules_of(const cx_wordsearch *puzzle, const cx_ray *solution, cx_figure *figure)
{
    int last = solution ? CX_EAST : CX_SOUTH_WEST;
    for (int i = 0; solution && i < puzzle->word_count; i++)
        last = CX_MAX(last, solution[i].heading);
    const char *find =
        last <= CX_SOUTH ? cx_figure_say(figure, "Find each word across or down.")
        : last < CX_WEST ? cx_figure_say(figure, "Find each word across, down or diagonally.")
                         : cx_figure_say(figure, "Find each word in any direction, backwards too.");
    if (puzzle->hidden_count == 0)
        return find;
    return cx_phrase(figure->picture.arena, "%s %s", find,
                     cx_figure_say(figure, "The first letters left over spell a message."));
}

bool cx_wordsearch_draw(const cx_puzzle *base, const void *solution, cx_figure *figure,
                        cx_context *context)
{
    const cx_wordsearch *puzzle = cx_as_wordsearch(base);
    const cx_letter_grid *grid = &puzzle->grid;
    const cx_ray *rays = solution;
    cx_verdict verdict;
    if (!cx_find_verdict(base, (cx_position){0}, &verdict, context))
        return false;
    figure->name = cx_figure_say(figure, "Word search");
    figure->instructions =
        cx_figure_say(figure, "Each word of the list stands in the grid in a straight line. Ring "
                              "it, and cross it off. Words may share letters.");
    figure->rules = rules_of(puzzle, verdict.solution, figure);
    figure->width = grid->width;
    figure->height = grid->height;
    figure->least_cell = 13;
    figure->most_cell = 32;
    cx_draw_rectangle(&figure->picture,
                      cx_inset((cx_rectangle){0, 0, grid->width, grid->height}, -MARGIN), FRAME_PEN,
                      CX_BLACK);
    for (int cell = 0; cell < cx_letter_count(grid); cell++)
        cx_figure_write(figure, cx_figure_cell(cell / grid->width, cell % grid->width),
                        cx_char_text(grid->letters[cell]).text, CRUXEL_FONT_REGULAR);
    for (int i = 0; rays && i < puzzle->word_count; i++)
        draw_ring(&figure->picture, rays[i]);
    draw_message(figure, puzzle, rays);
    if (cx_wordsearch_is_mirrored(puzzle))
        cx_figure_mirror(figure);
    cx_figure_add_margin(figure, MARGIN);

    figure->short_items = true;
    for (int i = 0; i < puzzle->word_count; i++)
        cx_figure_add_item(figure, (cx_list_item){.text = puzzle->words[i].spelling});
    return !cx_figure_failed(figure);
}
