/* Interactive Sudoku Solver's strings: constraints such as .Cage~10~R1C1~R1C2, one after another.
 */
#include <stdlib.h>

#include "base/unicode.h"
#include "formats/links/iss.h"
#include "formats/links/lz_string.h"

/* A constraint whose name has been read. */
typedef struct iss_item {
    cx_import *import;
    cx_span name;
    cx_span arguments; /* each with a ~ before it */
    cx_constraint clue;
    uint16_t cells[CX_BOARD_MAX_CELLS];
} iss_item;

/* ---- Arguments ---- */

/* One may be empty. */
static bool next_argument(cx_span *arguments, cx_span *argument)
{
    *argument = (cx_span){arguments->data, 0};
    if (arguments->size == 0)
        return false;
    const char *start = arguments->data + 1, *end = memchr(start, '~', arguments->size - 1);
    *argument = cx_span_between(start, end ? end : cx_span_end(*arguments));
    *arguments = cx_span_after(*arguments, argument->size + 1);
    return true;
}

static cx_span take_argument(iss_item *item)
{
    cx_span argument;
    next_argument(&item->arguments, &argument);
    return argument;
}

static bool refuse_argument(const iss_item *item, cx_span argument, const char *wanted)
{
    return cx_import_fail(item->import, "'.%.*s' has '%.*s' where it needs %s",
                          CX_SPAN_ARGS(item->name), CX_SPAN_ARGS(cx_text_clip(argument, 20)),
                          wanted);
}

static bool refuse(const iss_item *item, const char *particulars)
{
    return cx_import_refuse(item->import, "cruxel does not know ISS's constraint '%.*s'%s",
                            CX_SPAN_ARGS(cx_text_clip(item->name, 40)), particulars);
}

static bool read_number(const iss_item *item, cx_span argument, int *number)
{
    uint64_t value;
    if (!cx_span_to_number(argument, &value) || value > INT32_MAX)
        return refuse_argument(item, argument, "a number");
    *number = (int)value;
    return true;
}

/* From 0, or -1. The tenth is a. */
static int coordinate(char symbol, int size)
{
    int number = cx_is_digit(symbol)          ? symbol - '0'
                 : cx_is_ascii_letter(symbol) ? cx_ascii_upper(symbol) - 'A' + 10
                                              : 0;
    return number <= size ? number - 1 : -1;
}

static bool read_cell(const iss_item *item, cx_span name, int *cell)
{
    int size = item->import->board.size;
    if (!cx_iss_is_cell(name) || coordinate(name.data[1], size) < 0 ||
        coordinate(name.data[3], size) < 0)
        return refuse_argument(item, name, "a cell of the grid");
    *cell = coordinate(name.data[1], size) * size + coordinate(name.data[3], size);
    return true;
}

static bool add_cell(iss_item *item, cx_span name)
{
    int cell;
    if (item->clue.cell_count == CX_BOARD_MAX_CELLS)
        return refuse_argument(item, name, "to end");
    if (!read_cell(item, name, &cell))
        return false;
    item->cells[item->clue.cell_count++] = (uint16_t)cell;
    return true;
}

static bool take_cells(iss_item *item)
{
    for (cx_span name; next_argument(&item->arguments, &name);)
        if (!add_cell(item, name))
            return false;
    return true;
}

static bool take_number(iss_item *item)
{
    return read_number(item, take_argument(item), &item->clue.number);
}

/* ---- Constraints ---- */

static bool pass_over(iss_item *item)
{
    item->arguments.size = 0;
    return true;
}

static bool read_rule(iss_item *item)
{
    return cx_import_rule(item->import, item->clue.type);
}

/* These go by the usual boxes, whatever the regions are. */
static bool read_box_rule(iss_item *item)
{
    const cx_board *board = &item->import->board;
    return cx_nominal_box_width(board) == cx_usual_box_width(board->size)
               ? read_rule(item)
               : refuse(item, " beside upright boxes");
}

static bool read_diagonal(iss_item *item)
{
    cx_span slope = take_argument(item);
    if (!cx_span_is_among(slope, "1 -1"))
        return refuse_argument(item, slope, "1 or -1");
    return cx_import_rule(item->import,
                          slope.size == 1 ? &cx_rising_diagonal_type : &cx_falling_diagonal_type);
}

static bool read_givens(iss_item *item)
{
    for (cx_span given, part = {0}; next_argument(&item->arguments, &given);) {
        int cell = 0, value = 0;
        uint64_t values = 0;
        if (!read_cell(item, cx_next_token(&given, "_", &part) ? part : given, &cell))
            return false;
        while (cx_next_token(&given, "_", &part))
            if (!read_number(item, part, &value) ||
                !cx_import_value(item->import, cell, value, &values))
                return false;
        if (!values)
            return refuse_argument(item, part, "a cell and its value");
        item->import->marks[cell] &= values;
    }
    return true;
}

static bool read_cells(iss_item *item)
{
    return take_cells(item) && cx_import_clue(item->import, item->clue);
}

static bool read_cage(iss_item *item)
{
    cx_span sum = take_argument(item);
    return (sum.size == 0 || read_number(item, sum, &item->clue.number)) && read_cells(item);
}

/* To cruxel, 0 would be the usual number. */
static bool read_numbered(iss_item *item)
{
    return take_number(item) &&
           (item->clue.number > 0 ? read_cells(item) : refuse(item, " with 0"));
}

static bool read_sum(iss_item *item)
{
    return cx_span_find_any(item->arguments, "=") ? refuse(item, " with coefficients")
                                                  : read_numbered(item);
}

static bool read_whisper(iss_item *item)
{
    item->clue.number = 5; /* at any size */
    return cx_span_starts_with(item->arguments, "~R") ? read_cells(item) : read_numbered(item);
}

static int compare_cells(const void *one, const void *other)
{
    return *(const uint16_t *)one - *(const uint16_t *)other;
}

/* A pill is read as a page is, however its cells are listed. */
static bool read_pill_arrow(iss_item *item)
{
    if (item->import->board.size > CX_CLASSIC_SIZE)
        return refuse(item, " with values above 9");
    if (!take_number(item) || !take_cells(item))
        return false;
    qsort(item->cells, (size_t)CX_MIN(item->clue.number, item->clue.cell_count),
          sizeof *item->cells, compare_cells);
    return cx_import_clue(item->import, item->clue);
}

static bool take_pair(iss_item *item, int first, int second)
{
    cx_constraint pair = item->clue;
    pair.cells = (uint16_t[]){item->cells[first], item->cells[second]};
    pair.cell_count = 2;
    return cx_import_clue(item->import, pair);
}

/* A mark stands between any two of the cells that touch. */
static bool read_marks(iss_item *item)
{
    if (!take_cells(item))
        return false;
    if (item->clue.cell_count <= 2)
        return cx_import_clue(item->import, item->clue);
    for (int first = 0; first < item->clue.cell_count; first++) {
        for (int second = first + 1; second < item->clue.cell_count; second++) {
            cx_move step =
                cx_board_step(&item->import->board, item->cells[first], item->cells[second]);
            if (abs(step.down) + abs(step.right) == 1 && !take_pair(item, first, second))
                return false;
        }
    }
    return true;
}

static bool read_same_values(iss_item *item)
{
    int sets = 0;
    if (!read_number(item, take_argument(item), &sets) || !take_cells(item))
        return false;
    if (sets != item->clue.cell_count)
        return refuse(item, " with sets of several cells");
    for (int other = 1; other < sets; other++)
        if (!take_pair(item, 0, other))
            return false;
    return true;
}

static bool read_indexing(iss_item *item)
{
    cx_span axis = take_argument(item);
    item->clue.type = cx_span_is(axis, "R") ? &cx_index_row_type : &cx_index_column_type;
    return cx_span_is_among(axis, "R C") ? read_cells(item) : refuse_argument(item, axis, "R or C");
}

static bool read_quad(iss_item *item)
{
    uint8_t values[4];
    cx_constraint quad = item->clue;
    if (!add_cell(item, take_argument(item)))
        return false;
    for (int value = 0; item->arguments.size > 0 && quad.value_count < (int)sizeof values;) {
        if (!read_number(item, take_argument(item), &value))
            return false;
        values[quad.value_count++] = (uint8_t)CX_MIN(value, UINT8_MAX);
    }
    quad.cell_count = 1;
    quad.values = values;
    return cx_import_clue(item->import, quad);
}

/* ---- Lines with a pattern ---- */

/* One constraint may have several lines, parted by an empty argument or by a _name. */
static bool read_lines(iss_item *item, cx_buffer *pattern, bool (*take)(iss_item *item))
{
    item->clue.pattern = cx_buffer_keep(pattern, item->import->context->arena);
    if (!item->clue.pattern)
        return cx_fail_memory(&item->import->context->error);
    for (bool has_more = true; has_more;) {
        cx_span argument;
        has_more = next_argument(&item->arguments, &argument);
        if (argument.size > 0 && argument.data[0] != '_') {
            if (!add_cell(item, argument))
                return false;
        } else if (item->clue.cell_count > 0) {
            if (!take(item))
                return false;
            item->clue.cell_count = 0;
        }
    }
    return true;
}

static bool take_line(iss_item *item)
{
    return cx_import_clue(item->import, item->clue);
}

static bool take_all_pairs(iss_item *item)
{
    for (int first = 0; first < item->clue.cell_count; first++)
        for (int second = first + 1; second < item->clue.cell_count; second++)
            if (!take_pair(item, first, second))
                return false;
    return true;
}

static bool take_base64(iss_item *item, cx_span *digits)
{
    *digits = cx_span_strip_end(take_argument(item), "=");
    for (size_t at = 0; at < digits->size; at++)
        if (cx_base64_value(digits->data[at]) < 0)
            return refuse_argument(item, *digits, "base64");
    return true;
}

static bool read_regex(iss_item *item)
{
    cx_span digits;
    cx_buffer pattern = {0};
    if (!take_base64(item, &digits))
        return false;
    for (size_t at = 0, held = 0, bits = 0; at < digits.size; at++) {
        held = held << 6 | (size_t)cx_base64_value(digits.data[at]);
        if ((bits += 6) < 8)
            continue;
        char c = (char)(held >> (bits -= 8));
        /* Whatever else cruxel might make of a character, ISS would not. */
        cx_buffer_char(&pattern,
                       cx_is_digit(c) || cx_is_ascii_letter(c) || cx_is_one_of(c, "()[]{}|.*+?^-, ")
                           ? cx_ascii_upper(c)
                           : '!');
    }
    return read_lines(item, &pattern, take_line);
}

/* The table has a bit for each pair in order, and the old one swaps the last two digits. */
static bool allows(const iss_item *item, cx_span table, int first, int second)
{
    size_t bit = (size_t)(first - 1) * (size_t)item->import->board.size + (size_t)second - 1;
    int digit = bit / 6 < table.size ? cx_base64_value(table.data[bit / 6]) : 0;
    digit ^= digit >= 62 && cx_span_starts_with(item->name, "Binary");
    return digit >> bit % 6 & 1;
}

static bool read_pairs(iss_item *item)
{
    cx_span table;
    cx_buffer pattern = {0};
    if (!take_base64(item, &table))
        return false;
    for (int first = 1; first <= item->import->board.size; first++) {
        for (int second = 1; second <= item->import->board.size; second++) {
            bool is_mutual = allows(item, table, second, first);
            if (allows(item, table, first, second) && (!is_mutual || first <= second))
                cx_buffer_printf(&pattern, "%s%d-%s%d", pattern.size > 0 ? " " : "", first,
                                 is_mutual ? "" : ">", second);
        }
    }
    if (pattern.size == 0 && !pattern.failed)
        return refuse(item, " with an empty table");
    return read_lines(item, &pattern,
                      cx_span_end(item->name)[-1] == 'X' ? take_all_pairs : take_line);
}

/* ---- Clues outside the grid ---- */

static bool take_row_or_column(iss_item *item, cx_span name, bool is_from_the_end)
{
    int size = item->import->board.size;
    int line =
        name.size == 2 && cx_is_one_of(name.data[0], "RC") ? coordinate(name.data[1], size) : -1;
    if (line < 0)
        return refuse_argument(item, name, "a row or a column of the grid");
    int along = is_from_the_end ? size - 1 : 0, step = is_from_the_end ? -1 : 1;
    if (name.data[0] == 'R')
        return cx_import_ray(item->import, item->clue, line * size + along, (cx_move){0, step});
    return cx_import_ray(item->import, item->clue, along * size + line, (cx_move){step, 0});
}

static bool read_sandwich(iss_item *item)
{
    return take_number(item) && take_row_or_column(item, take_argument(item), false);
}

static bool read_both_ends(iss_item *item)
{
    cx_span name = take_argument(item);
    for (int end = 0; end < 2; end++) {
        cx_span number = take_argument(item);
        if (number.size > 0 &&
            !(read_number(item, number, &item->clue.number) && take_row_or_column(item, name, end)))
            return false;
    }
    return true;
}

/* A diagonal is named by its first cell, and each edge has its own direction. */
static bool read_little_killer(iss_item *item)
{
    int last = item->import->board.size - 1, cell;
    if (!take_number(item) || !read_cell(item, take_argument(item), &cell))
        return false;
    int row = cell / (last + 1), column = cell % (last + 1);
    cx_move step = column == 0      ? (cx_move){1, 1}
                   : row == 0       ? (cx_move){1, -1}
                   : column == last ? (cx_move){-1, -1}
                                    : (cx_move){-1, 1};
    return cx_import_ray(item->import, item->clue, cell, step);
}

/* ---- The grid, which is read before all else ---- */

static bool is_range_to(cx_span range, int size)
{
    uint64_t highest;
    return range.size == 0 ||
           (cx_span_to_number(cx_span_after(range, cx_span_starts_with(range, "1-") ? 2 : 0),
                              &highest) &&
            highest == (uint64_t)size);
}

static bool read_shape(iss_item *item)
{
    cx_span shape = take_argument(item), rest = shape, rows, columns;
    uint64_t size;
    if (!cx_next_token(&rest, "x", &rows) || !cx_next_token(&rest, "", &columns) ||
        !cx_span_to_number(rows, &size))
        return refuse_argument(item, shape, "a size such as 9x9");
    if (!cx_span_equal(rows, cx_span_after(columns, 1)))
        return refuse(item, " for a grid that is not square");
    if (!cx_import_start(item->import, size))
        return false;
    if (!is_range_to(take_argument(item), (int)size))
        return refuse(item, " with other values than 1 to the grid's size");
    cx_span type = take_argument(item);
    return type.size == 0 || cx_span_is(type, "Sudoku") || refuse(item, " for a raw grid");
}

static bool read_region_size(iss_item *item)
{
    return is_range_to(take_argument(item), item->import->board.size) ||
           refuse(item, " with another size than the grid's");
}

/* The cells that are in no region yet all have one symbol. */
static bool read_jigsaw(iss_item *item, bool keeps_boxes)
{
    const cx_board *board = &item->import->board;
    cx_span layout = take_argument(item);
    layout = item->arguments.size > 0 ? take_argument(item) : layout;
    if (layout.size != (size_t)cx_board_cells(board))
        return refuse_argument(item, layout, "a symbol for each cell");
    int sizes[UINT8_MAX + 1] = {0}, labels[CX_BOARD_MAX_CELLS], spare = CX_NO_REGION;
    for (size_t cell = 0; cell < layout.size; cell++)
        sizes[labels[cell] = (unsigned char)layout.data[cell]]++;
    for (size_t cell = 0; cell < layout.size; cell++) {
        spare = spare == CX_NO_REGION && sizes[labels[cell]] != board->size ? labels[cell] : spare;
        labels[cell] = labels[cell] == spare ? CX_NO_REGION : labels[cell];
    }
    return cx_import_regions(item->import, labels, keeps_boxes);
}

/* ---- The string ---- */

static const struct iss_constraint {
    const char *name;
    bool (*read)(iss_item *item);
    const cx_constraint_type *type;
} CONSTRAINTS[] = {
    {"", read_givens, NULL},
    {"Given", read_givens, NULL},
    {"Shape", pass_over, NULL},
    {"NoBoxes", pass_over, NULL},
    {"Jigsaw", pass_over, NULL},
    {"RegionSize", read_region_size, NULL},
    {"SearchPriority", pass_over, NULL},
    {"And", pass_over, NULL}, /* the only group that is known, so every End is its own */
    {"End", pass_over, NULL},
    {"Diagonal", read_diagonal, NULL},
    {"Windoku", read_box_rule, &cx_windoku_type},
    {"DisjointSets", read_box_rule, &cx_disjoint_type},
    {"AntiKnight", read_rule, &cx_antiknight_type},
    {"AntiKing", read_rule, &cx_antiking_type},
    {"AntiConsecutive", read_rule, &cx_nonconsecutive_type},
    {"StrictKropki", read_rule, &cx_alldots_type},
    {"StrictXV", read_rule, &cx_allxv_type},
    {"Cage", read_cage, &cx_cage_type},
    {"AllDifferent", read_cells, &cx_zone_type},
    {"Sum", read_sum, &cx_sum_type},
    {"Thermo", read_cells, &cx_thermo_type},
    {"Arrow", read_cells, &cx_arrow_type},
    {"PillArrow", read_pill_arrow, &cx_arrow_type},
    {"DoubleArrow", read_cells, &cx_doublearrow_type},
    {"Whisper", read_whisper, &cx_whisper_type},
    {"Renban", read_cells, &cx_renban_type},
    {"Palindrome", read_cells, &cx_palindrome_type},
    {"SameValues", read_same_values, &cx_clone_type},
    {"Between", read_cells, &cx_between_type},
    {"Lockout", read_numbered, &cx_lockout_type},
    {"Zipper", read_cells, &cx_zipper_type},
    {"RegionSumLine", read_cells, &cx_regionsum_type},
    {"Entropic", read_cells, &cx_entropic_type},
    {"Modular", read_numbered, &cx_modular_type},
    {"Regex", read_regex, &cx_regex_type},
    {"Pair", read_pairs, &cx_pairs_type},
    {"PairX", read_pairs, &cx_pairs_type},
    {"Binary", read_pairs, &cx_pairs_type},
    {"BinaryX", read_pairs, &cx_pairs_type},
    {"WhiteDot", read_marks, &cx_difference_type},
    {"BlackDot", read_marks, &cx_ratio_type},
    {"X", read_marks, &cx_x_type},
    {"V", read_marks, &cx_v_type},
    {"GreaterThan", read_marks, &cx_greater_type},
    {"Quad", read_quad, &cx_quad_type},
    {"Indexing", read_indexing, NULL},
    {"CountingCircles", read_cells, &cx_counting_type},
    {"LittleKiller", read_little_killer, &cx_littlekiller_type},
    {"Sandwich", read_sandwich, &cx_sandwich_type},
    {"XSum", read_both_ends, &cx_xsum_type},
    {"Skyscraper", read_both_ends, &cx_skyscraper_type},
    {"NumberedRoom", read_both_ends, &cx_room_type},
};

static const struct iss_constraint *constraint_named(cx_span name)
{
    for (size_t index = 0; index < CX_COUNT_OF(CONSTRAINTS); index++)
        if (cx_span_equal(name, cx_span_of(CONSTRAINTS[index].name)))
            return &CONSTRAINTS[index];
    return NULL;
}

bool cx_iss_knows(cx_span name)
{
    return constraint_named(name);
}

static bool next_item(cx_span *text, iss_item *item)
{
    cx_span whole;
    if (!cx_next_token(text, ".", &whole))
        return false;
    const char *tilde = memchr(whole.data, '~', whole.size);
    item->name = cx_span_between(whole.data, tilde ? tilde : cx_span_end(whole));
    item->arguments = cx_span_after(whole, item->name.size);
    return true;
}

/* Counts the constraints of that name, and leaves the last in `item`. */
static int find_items(cx_span text, const char *name, iss_item *item)
{
    int count = 0;
    cx_span last = text;
    for (cx_span before = text; next_item(&text, item); before = text) {
        last = cx_span_is(item->name, name) ? before : last;
        count += cx_span_is(item->name, name);
    }
    next_item(&last, item);
    return count;
}

static bool read_grid(cx_span text, iss_item *item)
{
    cx_import *import = item->import;
    if (find_items(text, "Shape", item) > 1 || find_items(text, "Jigsaw", item) > 1)
        return cx_import_fail(import,
                              "this string has two shapes or two jigsaws; put an empty line "
                              "between puzzles");
    if (!(find_items(text, "Shape", item) ? read_shape(item)
                                          : cx_import_start(import, CX_CLASSIC_SIZE)))
        return false;
    bool keeps_boxes = !find_items(text, "NoBoxes", item) && import->board.box_width > 0;
    if (find_items(text, "Jigsaw", item))
        return read_jigsaw(item, keeps_boxes);
    return keeps_boxes || cx_import_no_boxes(import);
}

bool cx_iss_read(cx_span text, cx_import *import)
{
    iss_item item = {.import = import};
    if (!read_grid(text, &item))
        return false;
    while (next_item(&text, &item)) {
        const struct iss_constraint *known = constraint_named(item.name);
        if (!known)
            return refuse(&item, "");
        item.clue = (cx_constraint){known->type, .cells = item.cells};
        if (item.name.size == 0)
            item.name = cx_span_of("Given");
        if (!known->read(&item))
            return false;
        if (item.arguments.size > 0)
            return refuse_argument(&item, item.arguments, "to end");
    }
    return true;
}
