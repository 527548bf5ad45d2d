#include "formats/fpuzzles/keys.h"

#include "formats/links/import.h"

int cx_clue_number(const cx_constraint *clue, const cx_board *board)
{
    return clue->number ? clue->number : cx_usual_number(clue->type, board->size);
}

/* ---- Where the meanings part ---- */

static int count_of(const cx_board *board, const cx_constraint_type *type)
{
    return cx_board_constraints_of(board, type).count;
}

/* There, any dot lifts the rule between its two cells. */
static bool has_no_dots(const cx_constraint *rule, const cx_board *board)
{
    (void)rule;
    return count_of(board, &cx_difference_type) + count_of(board, &cx_ratio_type) == 0;
}

/* There, the rule forbids each ratio that some dot has. */
static bool only_doubles(const cx_constraint *rule, const cx_board *board)
{
    (void)rule;
    cx_constraints dots = cx_board_constraints_of(board, &cx_ratio_type);
    for (int index = 0; index < dots.count; index++)
        if (cx_clue_number(&dots.items[index], board) != 2)
            return false;
    return true;
}

static bool has_usual_boxes(const cx_constraint *rule, const cx_board *board)
{
    (void)rule;
    return board->box_width > 0 && board->box_width == cx_usual_box_width(board->size);
}

/* There, it is the middle band that is longer or shorter than the others. */
static bool has_equal_bands(const cx_constraint *line, const cx_board *board)
{
    (void)line;
    return board->size % 3 == 0;
}

static bool is_house(const cx_constraint *zone, const cx_board *board)
{
    return zone->cell_count == board->size;
}

static bool is_alone(const cx_constraint *clue, const cx_board *board)
{
    return count_of(board, clue->type) == 1;
}

static bool has_usual_number(const cx_constraint *clue, const cx_board *board)
{
    return cx_clue_number(clue, board) == cx_usual_number(clue->type, board->size);
}

static int dutch_difference(int size)
{
    return (size + 1) / 2 - 1;
}

static bool is_dutch(const cx_constraint *whisper, const cx_board *board)
{
    return whisper->number == dutch_difference(board->size);
}

static int half(int size)
{
    return size / 2;
}

static bool differs_by_half(const cx_constraint *lockout, const cx_board *board)
{
    return cx_clue_number(lockout, board) == half(board->size);
}

/* A player reads a pill from left to right, or downwards. */
static bool reads_forwards(const cx_constraint *arrow, const cx_board *board)
{
    for (int at = 1; at < arrow->number; at++) {
        cx_move step = cx_board_step(board, arrow->cells[at - 1], arrow->cells[at]);
        if (step.down < 0 || step.right < 0 || step.down + step.right != 1)
            return false;
    }
    return true;
}

/* Nothing but their places shows which cells go together. */
static bool is_shifted_copy(const cx_constraint *clone, const cx_board *board)
{
    int count = clone->cell_count / 2;
    cx_move shift = cx_board_step(board, clone->cells[0], clone->cells[count]);
    for (int at = 0; at < count; at++)
        if (cx_board_move(board, clone->cells[at], shift) != clone->cells[count + at])
            return false;
    return true;
}

/* There, all the cells are one group, and two of them side by side are not compared. */
static bool touches_no_other(const cx_constraint *group, const cx_board *board)
{
    cx_constraints all = cx_board_constraints_of(board, group->type);
    for (int at = 0; at < 4 * group->cell_count; at++) {
        int neighbour = cx_board_move(board, group->cells[at / 4], cx_neighbours[at % 4]);
        bool is_own = cx_clue_has_cell(group, neighbour);
        for (int index = 0; !is_own && index < all.count; index++)
            if (cx_clue_has_cell(&all.items[index], neighbour))
                return false;
    }
    return true;
}

/* ---- The table ---- */

#define BLACK "#000000"
#define OWN(name_, type_, shape_) name_, type_, shape_, .is_own = true
#define CALCUDOKU(name, type, sign)                                                            \
    OWN(name, type, CX_SHAPE_CELLS), .has_number = true, .color = BLACK, .mark = CX_MARK_CAGE, \
                                     .label = sign

static const cx_fpuzzles_key KEYS[] = {
    /* f-puzzles' own */
    {"diagonal+", &cx_rising_diagonal_type, .shape = CX_SHAPE_FLAG},
    {"diagonal-", &cx_falling_diagonal_type, .shape = CX_SHAPE_FLAG},
    {"antiknight", &cx_antiknight_type, .shape = CX_SHAPE_FLAG},
    {"antiking", &cx_antiking_type, .shape = CX_SHAPE_FLAG},
    {"disjointgroups", &cx_disjoint_type, CX_SHAPE_FLAG, .fits = has_usual_boxes,
     .misfit = "without the usual boxes"},
    {"nonconsecutive", &cx_nonconsecutive_type, CX_SHAPE_FLAG, .fits = has_no_dots,
     .misfit = "beside dots"},
    {"nonconsecutive", &cx_alldifferences_type, .shape = CX_SHAPE_FLAG},
    {"ratio", &cx_allratios_type, CX_SHAPE_NEGATIVE, .fits = only_doubles,
     .misfit = "as a negative constraint beside dots with a ratio other than 2"},
    {"xv", &cx_allxv_type, .shape = CX_SHAPE_NEGATIVE},
    {"killercage", &cx_cage_type, CX_SHAPE_CELLS, .has_number = true},
    {"extraregion", &cx_zone_type, CX_SHAPE_CELLS, .fits = is_house},
    {"thermometer", &cx_thermo_type, .shape = CX_SHAPE_LINES},
    {"arrow", &cx_arrow_type, CX_SHAPE_ARROW, .fits = reads_forwards,
     .sentence = "The digits along an arrow add up to the number in its circle or pill."},
    {"palindrome", &cx_palindrome_type, CX_SHAPE_LINES,
     .sentence = "A grey line with no bulb reads the same from either end."},
    {"betweenline", &cx_between_type, CX_SHAPE_LINES,
     .sentence = "The digits on a thin grey line lie strictly between those in its two circles."},
    {"clone", &cx_clone_type, CX_SHAPE_CLONE, .fits = is_shifted_copy,
     .sentence = "Shaded areas of the same shape hold the same digits in the same places."},
    {"odd", &cx_odd_type, .shape = CX_SHAPE_MEMBER},
    {"even", &cx_even_type, .shape = CX_SHAPE_MEMBER},
    {"maximum", &cx_maximum_type, CX_SHAPE_MEMBER, .fits = touches_no_other},
    {"minimum", &cx_minimum_type, CX_SHAPE_MEMBER, .fits = touches_no_other},
    {"difference", &cx_difference_type, CX_SHAPE_CELLS, .has_number = true},
    {"ratio", &cx_ratio_type, CX_SHAPE_CELLS, .has_number = true},
    {"xv", &cx_x_type, CX_SHAPE_CELLS, .letter = "X"},
    {"xv", &cx_v_type, CX_SHAPE_CELLS, .letter = "V"},
    {"quadruple", &cx_quad_type, .shape = CX_SHAPE_QUAD},
    {"littlekillersum", &cx_littlekiller_type, CX_SHAPE_DIAGONAL, .has_number = true},
    {"sandwichsum", &cx_sandwich_type, CX_SHAPE_OUTSIDE, .has_number = true,
     .sentence = "A plain number outside the grid is the sum between the lowest digit and the "
                 "highest in its row or column."},

    /* Those of the user scripts, with their colours */
    {"whispers", &cx_whisper_type, CX_SHAPE_LINES, .has_number = true, .fits = has_usual_number,
     .script_name = "German Whispers", .color = "#67F067",
     .sentence = "Neighbours on a green line differ by at least #."},
    {"whispers", &cx_whisper_type, CX_SHAPE_LINES, .has_number = true, .fits = is_dutch,
     .script_name = "Dutch Whispers", .color = "#FF9A00",
     .sentence = "Neighbours on an orange line differ by at least #."},
    {"germanwhispers", &cx_whisper_type, CX_SHAPE_LINES, .fits = has_usual_number},
    {"dutchwhispers", &cx_whisper_type, CX_SHAPE_LINES, .usual = dutch_difference,
     .fits = is_dutch},
    {"renban", &cx_renban_type, CX_SHAPE_LINES, .script_name = "Renban", .color = "#F067F0",
     .sentence = "A pink line holds consecutive digits, in any order."},
    {"nabner", &cx_nabner_type, CX_SHAPE_LINES, .script_name = "Nabner", .color = "#C9C883",
     .sentence = "No two digits on a khaki line are equal or consecutive."},
    {"regionsumline", &cx_regionsum_type, CX_SHAPE_LINES, .script_name = "Region Sum Line",
     .color = "#2ECBFF",
     .sentence = "Bold borders cut a light blue line into stretches with the same sum."},
    {"entropicline", &cx_entropic_type, CX_SHAPE_LINES, .fits = has_equal_bands,
     .misfit = "where the values do not make three equal bands", .script_name = "Entropic Line",
     .color = "#FFCCAA",
     .sentence = "Any three cells in a row on a peach line hold a low, a middle and a high digit."},
    {"modularline", &cx_modular_type, CX_SHAPE_LINES, .has_number = true, .fits = has_usual_number,
     .script_name = "Modular Line", .color = "#33BBBB",
     .sentence = "On a teal line, any N digits in a row leave different remainders when divided by "
                 "N, where N is #."},
    {"zipperline", &cx_zipper_type, CX_SHAPE_LINES, .script_name = "Zipper Line",
     .color = "#CDB1EC",
     .sentence = "On a lavender line, digits equally far from the middle have the same sum, which "
                 "is the middle digit if there is one."},
    {"doublearrow", &cx_doublearrow_type, CX_SHAPE_LINES, .script_name = "Double Arrow",
     .color = "#C54B8B", .mark = CX_MARK_END_CIRCLES,
     .sentence = "The digits on a dark red line add up to the sum of its two circles."},
    {"slowthermometer", &cx_slowthermo_type, CX_SHAPE_LINES, .script_name = "Slow Thermometer",
     .color = "#6495ED", .mark = CX_MARK_BULB,
     .sentence = "The digits on a blue thermometer rise or stay the same from its bulb."},
    {"lockout", &cx_lockout_type, CX_SHAPE_LINES, .has_number = true, .usual = half,
     .fits = differs_by_half, .color = "#8CA0E6", .mark = CX_MARK_END_DIAMONDS,
     .sentence = "The digits on a line that joins two diamonds lie outside the range of those in "
                 "the diamonds, which differ by at least #."},
    {"columnindexer", &cx_index_column_type, CX_SHAPE_CELLS, .script_name = "Column Indexer",
     .color = "#C77C7C", .mark = CX_MARK_CAGE,
     .sentence = "A digit in a red outline says in which column of its row the number of its own "
                 "column stands."},
    {"rowindexer", &cx_index_row_type, CX_SHAPE_CELLS, .script_name = "Row Indexer",
     .color = "#7CC77C", .mark = CX_MARK_CAGE,
     .sentence = "A digit in a green outline says in which row of its column the number of its own "
                 "row stands."},
    {"xsum", &cx_xsum_type, CX_SHAPE_OUTSIDE, .has_number = true, .script_name = "X Sum",
     .color = BLACK, .mark = CX_MARK_CIRCLED_NUMBER, .label = "#",
     .sentence = "A number in a circle outside the grid is the sum of the first X digits from "
                 "there, where X is the first of them."},
    {"skyscraper", &cx_skyscraper_type, CX_SHAPE_OUTSIDE, .has_number = true,
     .script_name = "Skyscraper", .color = BLACK, .mark = CX_MARK_BOXED_NUMBER, .label = "#",
     .sentence = "A number in a square outside the grid says how many digits are seen from there, "
                 "where a higher one hides the lower ones behind it."},

    /* cruxel's own */
    {OWN("zone", &cx_zone_type, CX_SHAPE_CELLS), .color = "#A040C0", .mark = CX_MARK_CAGE,
     .sentence = "The digits in a purple outline differ."},
    {OWN("greater", &cx_greater_type, CX_SHAPE_CELLS), .color = BLACK, .mark = CX_MARK_INEQUALITY},
    {OWN("counting", &cx_counting_type, CX_SHAPE_CELLS), .fits = is_alone, .color = BLACK,
     .mark = CX_MARK_RINGS},
    {OWN("room", &cx_room_type, CX_SHAPE_OUTSIDE), .has_number = true, .color = BLACK,
     .mark = CX_MARK_NUMBER, .label = "(#)",
     .sentence = "A number in brackets outside the grid stands in the Xth cell from there, where X "
                 "is the first digit."},
    {CALCUDOKU("sum", &cx_sum_type, "Σ#")},
    {CALCUDOKU("addition", &cx_addition_type, "#+")},
    {CALCUDOKU("subtraction", &cx_subtraction_type, "#−")},
    {CALCUDOKU("multiplication", &cx_multiplication_type, "#×")},
    {CALCUDOKU("division", &cx_division_type, "#÷")},
};

const cx_fpuzzles_key *cx_fpuzzles_key_at(size_t index)
{
    return index < CX_COUNT_OF(KEYS) ? &KEYS[index] : NULL;
}

/* A rule needs only its sentence, but a clue that the sites pass over must be drawn for them. */
const cx_fpuzzles_key *cx_fpuzzles_key_for(const cx_constraint *clue, const cx_board *board,
                                           bool *is_own)
{
    const cx_fpuzzles_key *first = NULL;
    for (const cx_fpuzzles_key *key = KEYS; key < KEYS + CX_COUNT_OF(KEYS); key++) {
        if (key->type != clue->type)
            continue;
        *is_own = key->is_own;
        if (!key->fits || key->fits(clue, board))
            return key;
        if (!first && !key->is_own && (key->color || key->shape < CX_SHAPE_LINES))
            first = key;
    }
    *is_own = true;
    return first;
}

int cx_shared_number(const cx_fpuzzles_key *key, const cx_board *board)
{
    cx_constraints clues = cx_board_constraints_of(board, key->type);
    int shared = 0;
    bool is_own;
    for (const cx_constraint *clue = clues.items; clue < clues.items + clues.count; clue++) {
        if (cx_fpuzzles_key_for(clue, board, &is_own) != key)
            continue;
        if (shared && shared != cx_clue_number(clue, board))
            return -1;
        shared = cx_clue_number(clue, board);
    }
    return shared;
}
