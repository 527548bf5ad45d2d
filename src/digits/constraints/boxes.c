/* A sudoku's boxes. The line is needed only for other boxes than the usual ones. */
#include "digits/notation.h"

static bool box(const cx_board *board, int number, uint16_t *cells)
{
    cx_board_tile(board, number, board->box_width, board->box_height, cells);
    return number < board->size;
}

static bool read_boxes(cx_constraint_reader *reader, cx_span text)
{
    cx_board *board = reader->board;
    cx_span rest = text, first, second;
    uint64_t width, height, size = (uint64_t)board->size;
    if (!cx_next_token(&rest, " xX", &first) || !cx_next_token(&rest, " xX", &second) ||
        !cx_span_to_number(first, &width) || !cx_span_to_number(second, &height) || rest.size > 0 ||
        width >= size || height >= size || width * height != size)
        return cx_fail(reader->error, cx_reader_place(reader, text),
                       "boxes are written WIDTHxHEIGHT, and in this grid must hold %d cells",
                       board->size);
    if (!board->regions) {
        board->box_width = (int)width;
        board->box_height = (int)height;
    }
    return true;
}

static void write_boxes(const cx_board *board, cx_buffer *out)
{
    if (board->box_width != cx_usual_box_width(board->size))
        cx_buffer_printf(out, "boxes: %dx%d\n", board->box_width, board->box_height);
}

const cx_constraint_type cx_boxes_type = {
    .name = "boxes",
    .form = CX_FORM_DIVISION,
    .traits = CX_PLAIN | CX_RELABELS | CX_HOUSES_ONLY,
    .noun = "box",
    .example = "boxes: 2x3",
    .sentence = "Each box holds every digit once.",
    .read = read_boxes,
    .write = write_boxes,
    .house = box,
};
