/* A line on which only some pairs of values may be neighbours: 1-2 in either order, 1->2 in that.
 */
#include "digits/lines.h"
#include "digits/pattern.h"

/* For each value from 1, the set of those that may come next. */
typedef struct pair_table {
    uint64_t next[CX_BOARD_MAX_SIZE + 1];
} pair_table;

/* One side of a pair ends at a dash or a space, so a number there needs no angle brackets. */
static bool read_side(cx_pattern_reader *reader, uint64_t *values)
{
    cx_pattern_reader ahead = *reader;
    int size = reader->board->size, number;
    if (reader->board->symbols || !cx_pattern_take_number(&ahead, size, &number) || number < 1 ||
        number > size)
        return cx_pattern_read_set(reader, values);
    *reader = ahead;
    *values = cx_bit(number - 1);
    return true;
}

static bool refuse_pair(const cx_pattern_reader *reader)
{
    return cx_fail(
        reader->error, cx_pattern_place(reader, reader->rest.data),
        "write a pair as 1-2, or as 1->2 if its order matters, with spaces between pairs");
}

static bool read_pair(cx_pattern_reader *reader, pair_table *table)
{
    uint64_t first, second;
    if (!read_side(reader, &first))
        return false;
    if (!cx_pattern_take(reader, '-'))
        return refuse_pair(reader);
    bool is_ordered = cx_pattern_take(reader, '>');
    if (!read_side(reader, &second))
        return false;
    for (int value = 1; value <= reader->board->size; value++) {
        table->next[value] |= first & cx_bit(value - 1) ? second : 0;
        table->next[value] |= second & cx_bit(value - 1) && !is_ordered ? first : 0;
    }
    return cx_span_skip(&reader->rest, " \t,;") > 0 || reader->rest.size == 0 ||
           refuse_pair(reader);
}

static bool read_table(cx_pattern_reader reader, pair_table *table)
{
    *table = (pair_table){{0}};
    do {
        if (!read_pair(&reader, table))
            return false;
    } while (reader.rest.size > 0);
    return true;
}

static bool parse(cx_pattern_reader *reader)
{
    pair_table table;
    return read_table(*reader, &table);
}

static bool read_clue(cx_constraint_reader *reader, const cx_constraint_type *type, cx_span text)
{
    return cx_read_pattern_clue(reader, type, text, parse);
}

static bool validate(const cx_constraint *line, const cx_board *board, cx_place place,
                     cx_error *error)
{
    (void)place;
    pair_table table;
    return read_table(cx_pattern_of(line, board, error), &table);
}

static void lower(const cx_constraint *line, cx_model *model)
{
    pair_table table;
    read_table(cx_pattern_of(line, model->board, NULL), &table);
    cx_model_followers(model, line->cells, line->cell_count, table.next + 1);
}

static void check(const cx_constraint *line, cx_inspection *inspection)
{
    pair_table table;
    read_table(cx_pattern_of(line, inspection->board, NULL), &table);
    for (int i = 1; i < line->cell_count; i++) {
        int value = inspection->values[line->cells[i - 1]],
            next = inspection->values[line->cells[i]];
        if (value && next && !(table.next[value] & cx_bit(next - 1)))
            cx_report_pair(inspection, line->cells[i - 1], line->cells[i],
                           "are not among the pairs of their line");
    }
}

static void describe(cx_constraints lines, const cx_board *board, cx_prose *out)
{
    (void)board;
    bool has_order = false, has_sets = false;
    for (int i = 0; i < lines.count; i++) {
        has_order |= strstr(lines.items[i].pattern, "->") != NULL;
        has_sets |= strchr(lines.items[i].pattern, '[') != NULL;
    }
    CX_PROSE_SAYF(out,
                  "Neighbours on a line with small squares are one of its letter's pairs (%s).",
                  cx_list_patterns(lines, &out->arena));
    if (has_sets)
        cx_prose_say(out, "Square brackets offer a choice.");
    if (has_order)
        cx_prose_say(out, "A pair with -> comes in that order, going away from the letter.");
}

static void draw(cx_constraints lines, const cx_board *board, cx_figure *figure)
{
    cx_draw_patterns(lines, board, figure,
                     (cx_look){CX_STROKE_STUDDED, .width = 0.2, .gray = 0.55});
}

const cx_constraint_type cx_pairs_type = {
    .name = "pairs",
    .aliases = "pair pairsline",
    .noun = "pairs line",
    .example = "pairs 1-2 2-4 3->1: r1c1 r1c2 r2c3",
    .sentence = "Neighbours on a line with small squares are one of the pairs that are listed.",
    .phrase = "Neighbours are one of the listed pairs along the line",
    .describe = describe,
    .parameter = CX_PARAMETER_PATTERN,
    .least_cells = 2,
    .revisits = true,
    .validate = validate,
    .read_clue = read_clue,
    .write_clue = cx_write_pattern_clue,
    .lower = lower,
    .check = check,
    .layer = CX_LAYER_THIN_LINES,
    .draw = draw,
};
