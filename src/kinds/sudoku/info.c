/* The facts about a puzzle and, in the details, all that is needed to draw it and play it. */
#include "digits/check.h"
#include "kinds/digit_facts.h"
#include "kinds/sudoku/constraint_types.h"
#include "kinds/sudoku/sudoku.h"

#include <stdio.h>

typedef struct symmetry {
    const char *name;
    bool transposes, flips_rows, flips_columns;
} symmetry;

static const symmetry SYMMETRIES[] = {
    {"rotational", false, true, true}, {"mirror", false, false, true},
    {"mirror", false, true, false},    {"diagonal", true, false, false},
    {"diagonal", true, true, true},    {"none", false, false, false},
};

static bool givens_match(const cx_digits *digits, const symmetry *map)
{
    int size = digits->board->size;
    for (int cell = 0; cell < size * size; cell++) {
        int row = map->flips_rows ? size - 1 - cell / size : cell / size;
        int column = map->flips_columns ? size - 1 - cell % size : cell % size;
        int image = map->transposes ? column * size + row : row * size + column;
        if (!digits->givens[cell] != !digits->givens[image])
            return false;
    }
    return true;
}

/* The last in the list moves nothing, and so always matches. */
static const char *symmetry_of(const cx_sudoku *sudoku)
{
    const symmetry *map = SYMMETRIES;
    while (!givens_match(&sudoku->digits, map))
        map++;
    return map->name;
}

/* ---- The details ---- */

static void add_regions(const cx_board *board, cx_facts *facts)
{
    cx_add_number(facts, "size", board->size);
    if (board->box_width > 0) {
        cx_add_number(facts, "box_width", board->box_width);
        cx_add_number(facts, "box_height", board->box_height);
    }
    cx_facts *regions = cx_add_list(facts, "regions");
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        cx_add_number(regions, NULL,
                      cx_board_is_divided(board) ? cx_board_region(board, cell) + 1 : 0);
}

/* Programs read these members, though "constraints" and "groups" say all that they do. */
static void add_cages_and_rules(const cx_model *model, cx_facts *facts)
{
    const cx_board *board = model->board;
    cx_facts *cages = cx_add_list(facts, "cages"), *rules = cx_add_list(facts, "rules");
    cx_facts *houses = cx_add_list(facts, "extra_houses"), *moves = cx_add_list(facts, "moves");
    for (int i = (2 + cx_board_is_divided(board)) * board->size; i < model->house_count; i++) {
        cx_facts *record = cx_add_record(houses, NULL);
        cx_add_text(record, "type", model->houses[i].type->noun);
        cx_add_cell_names(record, "cells", board, model->houses[i].cells, board->size);
    }
    for (int i = 0; i < board->constraints.count; i++) {
        const cx_constraint *constraint = &board->constraints.items[i];
        const cx_constraint_type *type = constraint->type;
        cx_facts *cage = type == &cx_cage_type ? cx_add_record(cages, NULL) : NULL;
        if (constraint->number > 0)
            cx_add_number(cage, "sum", constraint->number);
        cx_add_cell_names(cage, "cells", board, constraint->cells, constraint->cell_count);
        if (type->form == CX_FORM_RULE)
            cx_add_text(rules, NULL, type->name);
        for (int move = 0; move < type->move_count; move++) {
            cx_facts *pair = cx_add_list(moves, NULL);
            cx_add_number(pair, NULL, type->moves[move].down);
            cx_add_number(pair, NULL, type->moves[move].right);
        }
    }
}

static void add_details(const cx_digits *digits, const char *fault, cx_facts *facts,
                        cx_arena *scratch)
{
    cx_arena_mark mark = cx_arena_here(scratch);
    cx_model model;
    if (cx_model_build(&model, digits->board, scratch)) {
        add_regions(digits->board, facts);
        cx_add_digit_facts(facts, digits, &model, scratch);
        add_cages_and_rules(&model, facts);
    }
    cx_arena_rewind(scratch, mark);
    cx_add_flag(facts, "pencil_marks", digits->marks != NULL);
    if (digits->marks)
        cx_add_value_sets(facts, "marks", digits->board, digits->marks);
    cx_facts *faults = cx_add_list(facts, "faults");
    if (fault)
        cx_add_text(faults, NULL, fault);
}

/* ---- In brief ---- */

/* "White dots", "Sandwiches". */
static const char *count_label(const char *noun, cx_arena *arena)
{
    bool hisses = strchr("hsx", noun[strlen(noun) - 1]) != NULL;
    return cx_arena_printf(arena, "%c%s%s", cx_ascii_upper(noun[0]), noun + 1, hisses ? "es" : "s");
}

/* "thermo_count"; or by the noun, "addition_cage_count", if the name has a sign in it. */
static const char *count_key(const cx_constraint_type *type, cx_arena *arena)
{
    char *key =
        cx_arena_printf(arena, "%s_count", strpbrk(type->name, "+-*/") ? type->noun : type->name);
    for (char *space = key; space && (space = strchr(space, ' '));)
        *space = '_';
    return key;
}

static void add_digest(const cx_sudoku *sudoku, const char *fault, cx_facts *facts, cx_arena *arena)
{
    const cx_board *board = sudoku->digits.board;
    char shape[32];
    (void)snprintf(shape, sizeof shape, "%dx%d", board->size, board->size);
    cx_digest("Size", cx_add_text(facts, "size", shape));
    (void)snprintf(shape, sizeof shape, "%dx%d", board->box_width, board->box_height);
    cx_digest("Boxes", cx_add_text(facts, "boxes",
                                   board->regions     ? "irregular"
                                   : board->box_width ? shape
                                                      : "none"));
    for (cx_constraints rest = board->constraints, some; cx_next_type(&rest, &some);) {
        const cx_constraint_type *type = some.items->type;
        if (type->form == CX_FORM_RULE)
            cx_digest("Rule", cx_add_text(facts, "rule", type->name));
        else if (type->form == CX_FORM_CLUE)
            cx_digest(count_label(type->noun, arena),
                      cx_add_number(facts, count_key(type, arena), some.count));
    }
    cx_digest("Pencil marks",
              cx_add_text(facts, "pencil_marks", sudoku->digits.marks ? "yes" : NULL));
    cx_digest("Fault", cx_add_text(facts, "fault", fault));
}

bool cx_sudoku_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context)
{
    const cx_sudoku *sudoku = cx_sudoku_of(puzzle);
    const char *fault = cx_digits_plain_fault(&sudoku->digits, context->arena, context->scratch);
    cx_add_diagram(facts, cx_sudoku_diagram(&sudoku->base, sudoku->digits.givens, NULL, context));
    add_digest(sudoku, fault, facts, context->arena);
    if (cx_wants(context, CX_DETAILS))
        add_details(&sudoku->digits, fault, facts, context->scratch);

    int givens = 0;
    for (int cell = 0; cell < cx_board_cells(sudoku->digits.board); cell++)
        givens += sudoku->digits.givens[cell] != 0;
    cx_headline("Givens", cx_add_number(facts, "given_count", givens));
    cx_headline("Symmetry", cx_add_text(facts, "symmetry", givens ? symmetry_of(sudoku) : NULL));
    if (context->options->constraint_types)
        cx_add_constraint_types(facts);
    return true;
}
