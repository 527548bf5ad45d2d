#include "digits/looks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define OUTLINE_PEN 0.03
#define DIAMOND_REACH 0.47

/* ---- Geometry ---- */

typedef struct vector {
    double x, y;
} vector;

static vector middle_of(const cx_board *board, int cell)
{
    cx_rectangle square = cx_board_square(board, cell);
    return (vector){square.x + 0.5, square.y + 0.5};
}

static double distance(vector from, vector to)
{
    return sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

/* The direction from one point to another, of length 1. */
static vector heading(vector from, vector to)
{
    double length = distance(from, to);
    return length > 0 ? (vector){(to.x - from.x) / length, (to.y - from.y) / length}
                      : (vector){1, 0};
}

/* Goes along a direction, and to its right. */
static vector go(vector from, vector direction, double ahead, double aside)
{
    return (vector){from.x + direction.x * ahead - direction.y * aside,
                    from.y + direction.y * ahead + direction.x * aside};
}

typedef struct path {
    vector *points;
    int count;
} path;

static bool skips_a_cell(const cx_board *board, int cell, int next)
{
    int down = abs(next / board->width - cell / board->width);
    int across = abs(next % board->width - cell % board->width);
    return CX_MAX(down, across) > 1;
}

/* A lone cell gets a short stroke. The path has no points if memory runs out. */
static path trace(cx_figure *figure, const cx_board *board, const uint16_t *cells, int count)
{
    path line = {CX_NEW(figure->picture.arena, vector, 3 * (size_t)count), 0};
    for (int i = 0; line.points && i < count; i++) {
        vector here = middle_of(board, cells[i]);
        if (i > 0 && skips_a_cell(board, cells[i - 1], cells[i])) {
            vector last = line.points[line.count - 1], direction = heading(last, here);
            line.points[line.count++] = go(last, direction, 0.5, -0.4);
            line.points[line.count++] = go(here, direction, -0.5, -0.4);
        }
        if (i == 0 || cells[i] != cells[i - 1])
            line.points[line.count++] = here;
    }
    if (line.count == 1) {
        line.points[line.count++] = (vector){line.points->x + 0.25, line.points->y};
        line.points->x -= 0.25;
    }
    return line;
}

/* ---- Pens ---- */

typedef struct pen {
    cx_drawing *picture;
    double width, gray;
} pen;

static void draw_dot(pen with, vector at)
{
    cx_rectangle square = {at.x - with.width / 2, at.y - with.width / 2, with.width, with.width};
    cx_draw_circle(with.picture, square, CX_FILL, with.gray);
}

/* A line's square ends reach half a pen beyond it, so it is drawn that much shorter. */
static void draw_bar(pen with, vector from, vector to)
{
    vector direction = heading(from, to);
    double end = CX_MIN(with.width / 2, distance(from, to) / 2 - 0.001);
    from = go(from, direction, end, 0);
    to = go(to, direction, -end, 0);
    cx_draw_line(with.picture, (cx_rectangle){from.x, from.y, to.x - from.x, to.y - from.y},
                 with.width, with.gray);
}

/* A fine line, whose square ends fill its corners. */
static void draw_hair(pen with, vector from, vector to)
{
    cx_draw_line(with.picture, (cx_rectangle){from.x, from.y, to.x - from.x, to.y - from.y},
                 with.width, with.gray);
}

static void draw_chevron(pen with, vector tip, vector direction, double size)
{
    draw_hair(with, go(tip, direction, -size, size), tip);
    draw_hair(with, go(tip, direction, -size, -size), tip);
}

/* ---- Strokes ---- */

/* One repeat of a stroke's pattern, which is `width` wide. */
static void draw_repeat(cx_stroke stroke, pen with, vector from, vector direction, double length)
{
    pen fine = {with.picture, 0.045, with.gray};
    double side = with.width / 2;
    vector to = go(from, direction, length, 0), middle = go(from, direction, length / 2, 0);
    switch (stroke) {
    case CX_STROKE_DASHED:
        draw_bar(with, go(from, direction, 0.06, 0), go(to, direction, -0.06, 0));
        break;
    case CX_STROKE_DOTTED:
        draw_dot(with, from);
        draw_dot(with, to);
        break;
    case CX_STROKE_ZIGZAG:
        draw_hair(fine, from, go(middle, direction, -length / 4, side));
        draw_hair(fine, go(middle, direction, -length / 4, side),
                  go(middle, direction, length / 4, -side));
        draw_hair(fine, go(middle, direction, length / 4, -side), to);
        break;
    case CX_STROKE_TOOTHED:
        draw_hair(fine, from, to);
        draw_bar(fine, go(middle, direction, 0, side), go(middle, direction, 0, -side));
        break;
    case CX_STROKE_CHEVRONS:
        draw_chevron(fine, go(middle, direction, side / 2, 0), direction, side);
        break;
    default:
        draw_hair(fine, from, to);
        draw_bar(with, go(middle, direction, -side, 0), go(middle, direction, side, 0));
    }
}

/* Each straight part has a whole number of repeats, so that all corners look alike. */
static void draw_pattern(cx_stroke stroke, pen with, vector from, vector to)
{
    double length = distance(from, to), period = stroke == CX_STROKE_DASHED ? 0.36 : 0.25;
    int repeats = stroke == CX_STROKE_STUDDED ? 1 : CX_MAX(1, (int)(length / period + 0.5));
    vector direction = heading(from, to);
    for (int i = 0; i < repeats; i++)
        draw_repeat(stroke, with, go(from, direction, length * i / repeats, 0), direction,
                    length / repeats);
}

static bool is_closed(path line)
{
    return line.count > 2 && distance(line.points[0], line.points[line.count - 1]) == 0;
}

/* Where one edge of a hollow line passes a point, on the part that starts at `part`. */
static vector edge_at(path line, int part, int index, double side)
{
    int parts = line.count - 1, other = index == part ? part - 1 : part + 1;
    vector own = heading(line.points[part], line.points[part + 1]), next = own;
    if (is_closed(line))
        other = (other + parts) % parts;
    if (other >= 0 && other < parts)
        next = heading(line.points[other], line.points[other + 1]);
    double mitre = 1 + own.x * next.x + own.y * next.y;
    if (mitre < 0.25)
        return go(line.points[index], own, 0, side);
    return go(line.points[index], (vector){own.x + next.x, own.y + next.y}, 0, side / mitre);
}

/* Half a circle, in twelve steps of 15 degrees. */
static void draw_cap(pen with, vector middle, vector direction, double radius)
{
    vector spoke = go((vector){0, 0}, direction, 0, -radius);
    for (int step = 0; step < 12; step++) {
        vector turned = go((vector){0, 0}, spoke, 0.965926, 0.258819);
        draw_hair(with, go(middle, spoke, 1, 0), go(middle, turned, 1, 0));
        spoke = turned;
    }
}

static void draw_hollow(pen with, path line, cx_look look)
{
    double radius = look.width / 2;
    const vector *first = line.points, *last = line.points + line.count - 1;
    for (int part = 0; part + 1 < line.count; part++)
        for (int side = -1; side <= 1; side += 2)
            draw_hair(with, edge_at(line, part, part, side * radius),
                      edge_at(line, part, part + 1, side * radius));
    if (!look.start && !is_closed(line))
        draw_cap(with, *first, heading(first[1], *first), radius);
    if (!look.end && !is_closed(line))
        draw_cap(with, *last, heading(last[-1], *last), radius);
}

static void draw_solid(pen with, path line, cx_look look)
{
    for (int i = 0; i < line.count; i++) {
        if (i > 0)
            draw_bar(with, line.points[i - 1], line.points[i]);
        if (!(i == 0 && look.start) && !(i == line.count - 1 && look.end))
            draw_dot(with, line.points[i]);
    }
}

/* ---- Ends ---- */

/* Draws the marks at an end that the line comes to in a direction. Returns where the line stops. */
static vector draw_end(pen with, vector end, vector direction, unsigned marks)
{
    double reach = marks & (CX_END_CIRCLE | CX_END_HIDDEN) ? CX_CIRCLE_WIDTH / 2 : 0;
    if (marks & CX_END_CIRCLE)
        cx_draw_circle(with.picture,
                       (cx_rectangle){end.x - reach, end.y - reach, 2 * reach, 2 * reach},
                       with.width, with.gray);
    if (marks & CX_END_DIAMOND) {
        vector corner = {DIAMOND_REACH, 0};
        for (int side = 0; side < 4; side++, corner = (vector){-corner.y, corner.x})
            draw_hair(with, go(end, corner, 1, 0), go(end, corner, 0, 1));
        reach = DIAMOND_REACH / (fabs(direction.x) + fabs(direction.y));
    }
    if (marks & CX_END_ARROWHEAD) {
        reach = reach > 0 ? reach + with.width : -0.15;
        draw_chevron(with, go(end, direction, -reach, 0), direction, 0.17);
    }
    return go(end, direction, -reach, 0);
}

void cx_draw_look(cx_figure *figure, const cx_board *board, const uint16_t *cells, int count,
                  cx_look look)
{
    path line = trace(figure, board, cells, count);
    if (line.count < 2)
        return;
    pen with = {&figure->picture, look.stroke == CX_STROKE_HOLLOW ? OUTLINE_PEN : look.width,
                look.gray};
    vector *first = line.points, *last = line.points + line.count - 1;
    vector backwards = heading(first[1], *first), forwards = heading(last[-1], *last);
    *first = draw_end(with, *first, backwards, look.start);
    *last = draw_end(with, *last, forwards, look.end);
    if (look.stroke == CX_STROKE_SOLID)
        draw_solid(with, line, look);
    else if (look.stroke == CX_STROKE_HOLLOW)
        draw_hollow(with, line, look);
    else
        for (const vector *from = first; from < last; from++)
            draw_pattern(look.stroke, with, from[0], from[1]);
}

void cx_list_if_skipping(cx_figure *figure, const cx_board *board, const cx_constraint *line,
                         const uint16_t *cells, int count)
{
    for (int i = 1; i < count; i++) {
        if (skips_a_cell(board, cells[i - 1], cells[i])) {
            cx_list_clue(figure, board, line, cx_figure_say(figure, "Lines that skip cells"), "•");
            return;
        }
    }
}

void cx_draw_looks(cx_constraints lines, const cx_board *board, cx_figure *figure, cx_look look)
{
    for (const cx_constraint *line = lines.items; line < lines.items + lines.count; line++) {
        cx_draw_look(figure, board, line->cells, line->cell_count, look);
        cx_list_if_skipping(figure, board, line, line->cells, line->cell_count);
    }
}

/* ---- Tags ---- */

cx_tag cx_letter_tag(int number)
{
    cx_tag tag = {{0}};
    for (; number >= 0; number = number / 26 - 1) {
        memmove(tag.text + 1, tag.text, sizeof tag.text - 2);
        tag.text[0] = (char)('a' + number % 26);
    }
    return tag;
}

/* It takes a lower corner, as cages have their sums above. */
void cx_draw_tag(cx_figure *figure, const cx_board *board, int cell, int next, const char *text)
{
    vector middle = middle_of(board, cell), direction = heading(middle, middle_of(board, next));
    bool on_left = cell != next && direction.x > 0.3 && direction.y > 0.3;
    cx_rectangle strip = {middle.x - 0.44, middle.y + 0.21, 0.88, 0.24};
    cx_draw_text(&figure->picture, strip, cx_span_of(text),
                 (cx_type){.size = 0.27,
                           .font = CRUXEL_FONT_ITALIC,
                           .align = on_left ? CRUXEL_ALIGN_LEFT : CRUXEL_ALIGN_RIGHT});
}

static bool numbers_differ(cx_constraints lines, const cx_board *board, cx_number_fn *number_of)
{
    for (int i = 1; i < lines.count; i++)
        if (number_of(&lines.items[i], board) != number_of(lines.items, board))
            return true;
    return false;
}

void cx_draw_numbers(cx_constraints lines, const cx_board *board, cx_figure *figure,
                     cx_number_fn *number_of)
{
    if (!numbers_differ(lines, board, number_of))
        return;
    for (const cx_constraint *line = lines.items; line < lines.items + lines.count; line++) {
        cx_tag tag;
        (void)snprintf(tag.text, sizeof tag.text, "%d", number_of(line, board));
        cx_draw_tag(figure, board, line->cells[0], line->cells[1], tag.text);
    }
}

void cx_describe_numbers(cx_constraints lines, const cx_board *board, cx_prose *out,
                         cx_number_fn *number_of,
                         void (*say)(int number, const char *tagged, cx_prose *out))
{
    bool are_tagged = numbers_differ(lines, board, number_of);
    for (int i = 0; i < lines.count; i++) {
        int number = number_of(&lines.items[i], board), first = 0;
        while (number_of(&lines.items[first], board) != number)
            first++;
        if (first < i)
            continue;
        say(number, are_tagged ? cx_sayf(&out->arena, out->language, " marked %d", number) : "",
            out);
    }
}
