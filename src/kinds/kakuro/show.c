/* A kakuro for people to read and, in the details of `info`, for programs to draw and play. */
#include "base/phrase.h"
#include "kinds/digit_facts.h"
#include "kinds/kakuro/explain/reasoner.h"
#include "kinds/kakuro/kakuro.h"

cx_diagram *cx_kakuro_diagram(const cx_puzzle *puzzle, const uint8_t *values, const bool *flagged,
                              cx_context *context)
{
    const cx_squares *grid = &cx_kakuro_of(puzzle)->grid;
    cx_diagram *diagram = cx_diagram_new(CX_DIAGRAM_LETTERS, grid->width, grid->height, context);
    for (int index = 0; diagram && index < grid->width * grid->height; index++) {
        cx_square square = grid->items[index];
        cx_ink ink = !square.is_white ? CX_INK_FAINT : square.given ? CX_INK_GIVEN : CX_INK_FOUND;
        bool is_bad = square.is_white && flagged && flagged[square.cell];
        square.given = square.is_white ? values[square.cell] : 0;
        diagram->cells[index] = (cx_diagram_cell){
            cx_phrase(context->arena, is_bad ? "(%s)" : "%s", cx_square_text(&square).text),
            .ink = is_bad ? CX_INK_BAD : ink};
    }
    return diagram;
}

/* Of the white squares, within the top row and the left column of clues. */
static bool is_symmetric(const cx_kakuro *kakuro)
{
    const cx_squares *grid = &kakuro->grid;
    for (int cell = 0; cell < kakuro->cell_count; cell++) {
        cx_spot spot = kakuro->board.spots[cell];
        int image = (grid->height - spot.row) * grid->width + grid->width - spot.column;
        if (spot.row == 0 || spot.column == 0 || !grid->items[image].is_white)
            return false;
    }
    return true;
}

/* Every square, as in a word grid. The candidates are what two sums allow beside the givens. */
static void add_cells(const cx_kakuro *kakuro, bool is_sound, cx_facts *facts, cx_arena *scratch)
{
    cx_arena_mark mark = cx_arena_here(scratch);
    cx_run_pencil pencil;
    bool has_marks =
        is_sound && cx_kakuro_pencil_in(&pencil, kakuro, kakuro->digits.givens, scratch);
    cx_facts *cells = cx_add_list(facts, "cells");
    for (int index = 0; index < kakuro->grid.width * kakuro->grid.height; index++) {
        const cx_square *square = &kakuro->grid.items[index];
        cx_facts *record = cx_add_record(cells, NULL);
        cx_add_text(record, "type", square->is_white ? "open" : "block");
        if (square->given)
            cx_add_text(record, "letter", cx_square_text(square).text);
        if (square->sums[CX_RUN_DOWN])
            cx_add_number(record, "down", square->sums[CX_RUN_DOWN]);
        if (square->sums[CX_RUN_ACROSS])
            cx_add_number(record, "across", square->sums[CX_RUN_ACROSS]);
        cx_facts *candidates = square->is_white ? cx_add_list(record, "candidates") : NULL;
        for (int digit = 1; candidates && digit <= CX_KAKURO_DIGITS; digit++)
            if (!has_marks || pencil.marks[square->cell] & cx_bit(digit - 1))
                cx_add_number(candidates, NULL, digit);
    }
    cx_arena_rewind(scratch, mark);
}

bool cx_kakuro_info(const cx_puzzle *puzzle, cx_facts *facts, cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    const char *fault = cx_kakuro_fault(puzzle, context->arena);
    int width = kakuro->grid.width, height = kakuro->grid.height, sums = 0, longest = 0, givens = 0;
    cx_add_diagram(facts, cx_kakuro_diagram(puzzle, kakuro->digits.givens, NULL, context));
    cx_digest("Size",
              cx_add_text(facts, "size", cx_phrase(context->arena, "%dx%d", width, height)));
    cx_add_number(facts, "width", width);
    cx_add_number(facts, "height", height);
    if (cx_wants(context, CX_DETAILS))
        add_cells(kakuro, !fault, facts, context->scratch);

    cx_facts *runs = cx_add_list(facts, "runs");
    for (const cx_constraint *run = kakuro->runs; run < kakuro->runs + kakuro->run_count; run++) {
        cx_facts *record = run->number > 0 ? cx_add_record(runs, NULL) : NULL;
        cx_add_text(record, "direction", run->type->name);
        cx_add_number(record, "sum", run->number);
        cx_add_cell_names(record, "cells", &kakuro->board, run->cells, run->cell_count);
        sums += run->number > 0;
        longest = CX_MAX(longest, run->cell_count);
    }
    for (int cell = 0; cell < kakuro->cell_count; cell++)
        givens += kakuro->digits.givens[cell] != 0;
    cx_headline("White cells", cx_add_number(facts, "cell_count", kakuro->cell_count));
    cx_headline("Sums", cx_add_number(facts, "run_count", sums));
    cx_headline("Longest run", cx_add_number(facts, "longest_run", longest));
    cx_headline("Givens", cx_add_number(facts, "given_count", givens));
    cx_headline("Symmetry",
                cx_add_text(facts, "symmetry", is_symmetric(kakuro) ? "rotational" : "none"));
    cx_digest("Fault", cx_add_text(facts, "fault", fault));
    cx_facts *faults = cx_add_list(facts, "faults");
    if (fault)
        cx_add_text(faults, NULL, fault);
    return true;
}
