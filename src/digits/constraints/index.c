/*
 * A cell whose value says where in its row or column some other value stands. For an index cell
 * that is the number of its own column or row, and for a numbered room it is the clue.
 */
#include "digits/argument.h"
#include "digits/check.h"
#include "digits/model.h"
#include "digits/outside.h"

typedef struct pointer {
    uint16_t line[CX_BOARD_MAX_SIZE];
    int place; /* of the cell that points, from 0 */
    int target;
} pointer;

static int count_pointers(const cx_constraint *clue)
{
    return clue->type == &cx_room_type ? 1 : clue->cell_count;
}

static pointer pointer_of(const cx_constraint *clue, const cx_board *board, int number)
{
    pointer found = {.target = clue->number};
    if (clue->type == &cx_room_type) {
        memcpy(found.line, clue->cells, (size_t)board->size * sizeof *found.line);
        return found;
    }
    cx_move at = cx_board_step(board, 0, clue->cells[number]);
    bool along_row = clue->type == &cx_index_column_type;
    (along_row ? cx_rows_type : cx_columns_type)
        .house(board, along_row ? at.down : at.right, found.line);
    found.place = along_row ? at.right : at.down;
    found.target = found.place + 1;
    return found;
}

/* A row for each place of the target. No other cell has the target, or the pointer's value. */
static void lower_pointer(const pointer *from, cx_model *model)
{
    int size = model->board->size, row_count = 0;
    uint64_t rows[CX_BOARD_MAX_CELLS];
    for (int place = 0; from->target <= size && place < size; place++) {
        uint64_t *row = rows + row_count * size, target = cx_bit(from->target - 1);
        for (int i = 0; i < size; i++)
            row[i] = i == place ? target : cx_bits_below(size) & ~target & ~cx_bit(place);
        row[from->place] = cx_bit(place);
        row_count += (place == from->place) == (target == cx_bit(place));
    }
    cx_model_table(model, from->line, size, rows, row_count);
}

static void lower(const cx_constraint *clue, cx_model *model)
{
    for (int number = 0; number < count_pointers(clue); number++) {
        pointer from = pointer_of(clue, model->board, number);
        lower_pointer(&from, model);
    }
}

/* The cell that points is the one that has a single value in every row of the table. */
static const char *argue(const cx_argument *step)
{
    const cx_primitive *table = step->primitive;
    uint64_t settled = cx_bits_below(table->count);
    for (int i = 0; i < table->row_count * table->count; i++)
        settled &= ~((uint64_t)cx_bits_several(table->rows[i]) << i % table->count);
    int place = cx_bits_first(settled);
    return cx_phrase(step->arena, "The index in %s says where {line} has its %s",
                     cx_board_cell_name(step->board, table->cells[place]).text,
                     cx_board_symbol(step->board, place + 1).text);
}

/* The place that is pointed to has another value, or the target is in another place. */
static void check_pointer(const pointer *from, cx_inspection *inspection)
{
    const cx_board *board = inspection->board;
    int cell = from->line[from->place], value = inspection->values[cell];
    for (int i = 0; value > 0 && i < board->size; i++) {
        int found = inspection->values[from->line[i]];
        if (found && (found == from->target) != (i == value - 1))
            cx_report_violation(inspection, (uint16_t[]){(uint16_t)cell, from->line[i]}, 2,
                                "the %s in %s points to %s, so the %s must be there",
                                cx_board_symbol(board, value).text,
                                cx_board_cell_name(board, cell).text,
                                cx_board_cell_name(board, from->line[value - 1]).text,
                                cx_board_symbol(board, from->target).text);
    }
}

static void check(const cx_constraint *clue, cx_inspection *inspection)
{
    if (clue->number > inspection->board->size) {
        cx_report_clue(inspection, clue, "asks for %d, but the values end at %d", clue->number,
                       inspection->board->size);
        return;
    }
    for (int number = 0; number < count_pointers(clue); number++) {
        pointer from = pointer_of(clue, inspection->board, number);
        check_pointer(&from, inspection);
    }
}

/* A stripe through the cell, the way that it points. So a cell can have both. */
static void draw(cx_constraints clues, const cx_board *board, cx_figure *figure)
{
    for (const cx_constraint *clue = clues.items; clue < clues.items + clues.count; clue++) {
        for (int i = 0; i < clue->cell_count; i++) {
            cx_rectangle square = cx_board_square(board, clue->cells[i]);
            cx_draw_rectangle(&figure->picture,
                              clue->type == &cx_index_column_type
                                  ? (cx_rectangle){square.x + 0.05, square.y + 0.27, 0.9, 0.46}
                                  : (cx_rectangle){square.x + 0.27, square.y + 0.05, 0.46, 0.9},
                              CX_FILL, CX_SHADE);
        }
    }
}

const cx_constraint_type cx_index_column_type = {
    .name = "index column",
    .aliases = "columnindex columnindexer indexcol",
    .noun = "column index",
    .example = "index column: r1c1-r9c1",
    .sentence = "A digit on a flat bar says in which column of its row the number of its own "
                "column stands.",
    .argue = argue,
    .variant = "indexing",
    .geometry = CX_GEOMETRY_CELLS,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_SHADING,
    .draw = draw,
};

const cx_constraint_type cx_index_row_type = {
    .name = "index row",
    .aliases = "rowindex rowindexer",
    .noun = "row index",
    .example = "index row: r1c1-r1c9",
    .sentence = "A digit on an upright bar says in which row of its column the number of its own "
                "row stands.",
    .argue = argue,
    .variant = "indexing",
    .geometry = CX_GEOMETRY_CELLS,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_SHADING,
    .draw = draw,
};

const cx_constraint_type cx_room_type = {
    .name = "room",
    .aliases = "numberedroom numberedrooms",
    .traits = CX_HAS_OUTSIDE_CLUES,
    .noun = "numbered room",
    .example = "room 5: r1c1-r1c9",
    .sentence =
        "A number outside the grid stands in the Xth cell from there, where X is the first digit.",
    .phrase =
        "The numbered room makes {first} say how far in from that end {line} has its {number}",
    .variant = "numbered-room",
    .describe = cx_describe_outside_clues,
    .geometry = CX_GEOMETRY_ROW_OR_COLUMN,
    .number_noun = "value",
    .number_use = CX_NUMBER_REQUIRED,
    .validate = cx_validate_row_or_column,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_OUTLINES,
    .draw = cx_draw_outside_clues,
};
