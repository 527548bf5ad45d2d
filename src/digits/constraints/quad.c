/* A quadruple: values that stand among the four cells around a corner. It names the top left one.
 */
#include "digits/check.h"
#include "digits/draw.h"
#include "digits/model.h"
#include "digits/notation.h"

enum {
    AROUND = 4
};

static void list_cells(const cx_board *board, int top_left, uint16_t *cells)
{
    for (int i = 0; i < AROUND; i++)
        cells[i] = (uint16_t)(top_left + i / 2 * board->width + i % 2);
}

/* ---- Notation ---- */

static bool refuse_count(cx_error *error, cx_place place)
{
    return cx_fail(error, place, "a quadruple has from 1 to 4 values; write it as %s",
                   cx_quad_type.example);
}

static bool validate(const cx_constraint *quad, const cx_board *board, cx_place place,
                     cx_error *error)
{
    if (quad->value_count < 1 || quad->value_count > AROUND)
        return refuse_count(error, place);
    return cx_board_move(board, quad->cells[0], (cx_move){1, 1}) >= 0 ||
           cx_fail(error, place,
                   "a quadruple names the top left of its four cells, so at %s it is off the edge",
                   cx_board_cell_name(board, quad->cells[0]).text);
}

/* All four cells may be named, in any order. */
static void keep_top_left(const cx_board *board, cx_constraint *quad, uint16_t *cells)
{
    if (quad->cell_count != AROUND)
        return;
    int first = CX_MIN(CX_MIN(cells[0], cells[1]), CX_MIN(cells[2], cells[3]));
    for (int i = 0; i < AROUND; i++) {
        cx_move step = cx_board_step(board, first, cells[i]);
        if (step.down > 1 || step.right < 0 || step.right > 1)
            return;
    }
    cells[0] = (uint16_t)first;
    quad->cell_count = 1;
}

static bool read_clue(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text)
{
    uint8_t values[AROUND];
    uint16_t cells[CX_BOARD_MAX_CELLS];
    cx_constraint quad = {type, .values = values};
    for (cx_span rest = text, word;
         cx_next_token(&rest, CX_CLUE_SEPARATORS, &word) && !cx_names_a_cell(word); text = rest) {
        /* Where each value is one digit, they need no spaces. */
        size_t size = reader->board->size <= 9 && cx_span_only(word, "0123456789") ? 1 : word.size;
        for (; word.size > 0; word = cx_span_after(word, size)) {
            if (quad.value_count == AROUND)
                return refuse_count(reader->error, cx_reader_place(reader, word));
            if (!cx_read_value(reader, (cx_span){word.data, size}, &values[quad.value_count++]))
                return false;
        }
    }
    if (!cx_read_cells(reader, text, &quad, cells))
        return false;
    keep_top_left(reader->board, &quad, cells);
    return cx_take_constraint(reader, quad, cx_line_start(reader->line));
}

static void write_clue(const cx_constraint *quad, const cx_board *board, cx_buffer *out)
{
    cx_write_values(board, quad->values, quad->value_count, out);
    cx_buffer_char(out, ':');
    cx_write_cells(board, quad->cells, 1, out);
}

/* ---- Meaning ---- */

static void lower(const cx_constraint *quad, cx_model *model)
{
    uint16_t cells[AROUND];
    uint64_t uses[CX_BOARD_MAX_SIZE];
    list_cells(model->board, quad->cells[0], cells);
    for (int value = 0; value < model->board->size; value++)
        uses[value] = cx_bits_below(AROUND + 1);
    for (int i = 0; i < quad->value_count; i++)
        uses[quad->values[i] - 1] &= uses[quad->values[i] - 1] - 1;
    cx_model_cardinality(model, cells, AROUND, uses);
}

static void check(const cx_constraint *quad, cx_inspection *inspection)
{
    uint16_t cells[AROUND];
    int spare[CX_BOARD_MAX_SIZE + 1] = {0}; /* cells by their value, and blanks at 0 */
    list_cells(inspection->board, quad->cells[0], cells);
    for (int i = 0; i < AROUND; i++)
        spare[inspection->values[cells[i]]]++;
    for (const uint8_t *value = quad->values; value < quad->values + quad->value_count; value++)
        if (--spare[spare[*value] > 0 ? *value : 0] < 0)
            cx_report_violation(inspection, cells, AROUND,
                                "the quadruple at %s has no cell left for its %s",
                                cx_board_cell_name(inspection->board, cells[0]).text,
                                cx_board_symbol(inspection->board, *value).text);
}

/* ---- Drawing: a circle on the corner, with up to two rows of two values ---- */

static void draw_quad(cx_drawing *picture, const cx_board *board, const cx_constraint *quad)
{
    cx_rectangle cell = cx_board_square(board, quad->cells[0]);
    cx_rectangle circle = cx_square_around(cell.x + 1, cell.y + 1, 0.58);
    cx_draw_circle(picture, circle, CX_FILL, 1);
    cx_draw_circle(picture, circle, 0.025, CX_BLACK);
    for (int i = 0, count = quad->value_count; i < count; i++) {
        double right = i % 2 ? 0.095 : i + 1 < count ? -0.095 : 0;
        double down = count <= 2 ? 0 : i < 2 ? -0.105 : 0.105;
        cx_draw_text(picture, cx_square_around(cell.x + 1 + right, cell.y + 1 + down, 0.18),
                     cx_span_of(cx_board_symbol(board, quad->values[i]).text),
                     (cx_type){.size = 0.22, .align = CRUXEL_ALIGN_CENTER});
    }
}

/* A second one on the same corner would hide the first. */
static void draw(cx_constraints quads, const cx_board *board, cx_figure *figure)
{
    bool is_taken[CX_BOARD_MAX_CELLS] = {false};
    for (const cx_constraint *quad = quads.items; quad < quads.items + quads.count; quad++) {
        if (is_taken[quad->cells[0]]) {
            cx_buffer values = {0};
            cx_write_values(board, quad->values, quad->value_count, &values);
            cx_list_clue(figure, board, quad,
                         cx_figure_say(figure, "More quadruples, by their top left cells"),
                         cx_figure_keep(figure, &values));
        } else {
            draw_quad(&figure->picture, board, quad);
        }
        is_taken[quad->cells[0]] = true;
    }
}

const cx_constraint_type cx_quad_type = {
    .name = "quad",
    .aliases = "quadruple",
    .noun = "quadruple",
    .example = "quad 1 4 4: r2c3",
    .sentence = "The digits in a circle on a corner stand among the four cells around it.",
    .phrase = "The quadruple puts {values} among {cells}",
    .variant = "quadruple",
    .geometry = CX_GEOMETRY_CORNER,
    .parameter = CX_PARAMETER_VALUES,
    .least_cells = 1,
    .most_cells = 1,
    .validate = validate,
    .read_clue = read_clue,
    .write_clue = write_clue,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = draw,
};
