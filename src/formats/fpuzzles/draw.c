/* Shapes for the clues that f-puzzles and SudokuPad have no picture for. Sizes are in cells. */
#include "formats/fpuzzles/writer.h"

#define WHITE "#FFFFFF"
#define CLEAR "#FFFFFF00"
#define BLACK "#000000"

static void add_shape(cx_fpuzzles_writer *writer, const char *list, json_t *shape)
{
    const char *origin = writer->is_own ? NULL : writer->key->script_name;
    cx_fpuzzles_add(writer, list,
                    cx_ipuz_set(shape, "fromConstraint", json_string(origin ? origin : "cruxel")));
}

static json_t *cells_of(const cx_fpuzzles_writer *writer, int first, int count)
{
    return cx_fpuzzles_cells(writer->board, writer->clue->cells + first, count);
}

/* A circle or a rectangle. Any shape stands in the middle of its cells. */
static json_t *outline(json_t *cells, const char *fill, const char *color, double size)
{
    return json_pack("{so ss ss ss sf sf}", "cells", cells, "baseC", fill, "outlineC", color,
                     "fontC", BLACK, "width", size, "height", size);
}

static json_t *label_of(const cx_fpuzzles_writer *writer, const char *label)
{
    cx_buffer text = {0};
    cx_write_with_number(label, cx_clue_number(writer->clue, writer->board), &text);
    return json_string(cx_buffer_keep(&text, writer->arena));
}

static void draw_text(cx_fpuzzles_writer *writer, json_t *cells, const char *label, double size)
{
    add_shape(writer, "text",
              json_pack("{so so ss sf}", "cells", cells, "value", label_of(writer, label), "fontC",
                        BLACK, "size", size));
}

static void draw_line(cx_fpuzzles_writer *writer)
{
    const cx_fpuzzles_key *key = writer->key;
    bool joins_ends = key->mark == CX_MARK_END_CIRCLES || key->mark == CX_MARK_END_DIAMONDS;
    add_shape(writer, "line",
              json_pack("{s[o] ss sf}", "lines", cells_of(writer, 0, writer->clue->cell_count),
                        "outlineC", key->color, "width", joins_ends ? 0.15 : 0.35));
    if (cx_shared_number(key, writer->board) < 0)
        draw_text(writer, cells_of(writer, 0, 2), "#", 0.45);
}

static void draw_end(cx_fpuzzles_writer *writer, int at)
{
    const char *color = writer->key->color;
    if (writer->key->mark == CX_MARK_END_CIRCLES)
        add_shape(writer, "circle", outline(cells_of(writer, at, 1), WHITE, color, 0.8));
    else
        add_shape(writer, "rectangle",
                  cx_ipuz_set(outline(cells_of(writer, at, 1), WHITE, color, 0.6), "angle",
                              json_integer(45)));
}

/* Without "unique", SudokuPad might take a repeated digit for a mistake. */
static void draw_cage(cx_fpuzzles_writer *writer)
{
    json_t *cage =
        json_pack("{so ss ss sb}", "cells", cells_of(writer, 0, writer->clue->cell_count),
                  "outlineC", writer->key->color, "fontC", BLACK, "unique", false);
    add_shape(writer, "cage",
              writer->key->label ? cx_ipuz_set(cage, "value", label_of(writer, writer->key->label))
                                 : cage);
}

static void draw_inequality(cx_fpuzzles_writer *writer)
{
    cx_move step = cx_board_step(writer->board, writer->clue->cells[0], writer->clue->cells[1]);
    const char *sign = step.right > 0 ? ">" : step.right < 0 ? "<" : step.down > 0 ? "∨" : "∧";
    draw_text(writer, cells_of(writer, 0, 2), sign, 0.75);
}

static void draw_outside(cx_fpuzzles_writer *writer, const char *frame)
{
    if (frame)
        add_shape(
            writer, frame,
            outline(json_pack("[o]", cx_fpuzzles_place(writer->outside)), CLEAR, BLACK, 0.75));
    draw_text(writer, json_pack("[o]", cx_fpuzzles_place(writer->outside)), writer->key->label,
              0.7);
}

void cx_fpuzzles_draw(cx_fpuzzles_writer *writer)
{
    const char *color = writer->key->color;
    if (writer->key->shape == CX_SHAPE_LINES)
        draw_line(writer);
    switch (writer->key->mark) {
    case CX_MARK_NONE:
        break;
    case CX_MARK_BULB:
        add_shape(writer, "circle", outline(cells_of(writer, 0, 1), color, color, 0.8));
        break;
    case CX_MARK_END_CIRCLES:
    case CX_MARK_END_DIAMONDS:
        draw_end(writer, 0);
        draw_end(writer, writer->clue->cell_count - 1);
        break;
    case CX_MARK_RINGS:
        for (int at = 0; at < writer->clue->cell_count; at++)
            add_shape(writer, "circle", outline(cells_of(writer, at, 1), CLEAR, color, 0.75));
        break;
    case CX_MARK_CAGE:
        draw_cage(writer);
        break;
    case CX_MARK_INEQUALITY:
        draw_inequality(writer);
        break;
    case CX_MARK_CIRCLED_NUMBER:
        draw_outside(writer, "circle");
        break;
    case CX_MARK_BOXED_NUMBER:
        draw_outside(writer, "rectangle");
        break;
    case CX_MARK_NUMBER:
        draw_outside(writer, NULL);
        break;
    }
}
