#include "kinds/digit_verbs.h"

enum {
    MAX_LISTED_DIFFERENCES = 12
};

void cx_judge_digits(const cx_digits *digits, uint8_t *values, cx_inspection *found,
                     cx_judgement *judgement, cx_context *context)
{
    const cx_board *board = digits->board;
    int blanks = 0, first_blank = 0;
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        values[cell] = values[cell] ? values[cell] : digits->givens[cell];
        if (values[cell] == 0 && blanks++ == 0)
            first_blank = cell;
    }
    cx_digits_inspect(digits, values, context->arena, found);
    judgement->status = found->is_wrong ? CRUXEL_WRONG
                        : blanks        ? CRUXEL_INCOMPLETE
                                        : CRUXEL_CORRECT;
    judgement->reason = found->reason;
    if (judgement->status == CRUXEL_INCOMPLETE)
        judgement->reason =
            blanks == 1 ? cx_arena_printf(context->arena, "%s is blank",
                                          cx_board_cell_name(board, first_blank).text)
                        : cx_arena_printf(context->arena, "%d cells are blank, from %s on", blanks,
                                          cx_board_cell_name(board, first_blank).text);

    for (int cell = 0; cell < cx_board_cells(board); cell++)
        if (found->is_wrong ? found->cells[cell] : values[cell] == 0)
            cx_add_place(judgement, cx_board_cell_name(board, cell).text, context);
}

const char *cx_why_not_unique(const cx_board *board, const cx_search *search, cx_arena *arena)
{
    if (search->count == 0)
        return search->reason ? search->reason : "the puzzle has no solution";
    const uint8_t *first = search->solutions[0], *second = search->solutions[1];
    int cell = 0;
    while (first[cell] == second[cell])
        cell++;
    return cx_arena_printf(arena, "the puzzle has more than one solution: %s can be %s or %s",
                           cx_board_cell_name(board, cell).text,
                           cx_board_symbol(board, CX_MIN(first[cell], second[cell])).text,
                           cx_board_symbol(board, CX_MAX(first[cell], second[cell])).text);
}

void cx_add_differences(cx_facts *facts, const cx_board *board, const uint8_t *other,
                        const bool *differs)
{
    int count = 0;
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        count += differs[cell];
    if (count == 0)
        return;
    cx_add_prose(facts, "Another solution differs in the %d cells in round brackets:", count);
    for (int cell = 0, listed = 0; listed < CX_MIN(count, MAX_LISTED_DIFFERENCES); cell++)
        if (differs[cell])
            cx_add_prose(facts, "%s%s=%s", listed++ ? " " : "\n",
                         cx_board_cell_name(board, cell).text,
                         cx_board_symbol(board, other[cell]).text);
    cx_add_prose(facts, count > MAX_LISTED_DIFFERENCES ? " ...\n" : "\n");
}

void cx_add_true_candidates(cx_true_candidates *candidates, const cx_diagram *grid)
{
    const cruxel_candidates *found = &candidates->found;
    cx_facts *facts = candidates->facts;
    int open = 0;
    for (size_t cell = 0; cell < found->count; cell++)
        open += cx_bits_several(found->sets[cell]);
    cx_add_diagram(facts, grid);
    if (grid && open > 0)
        cx_add_comment(facts, "%d cell%s can take several values, each of them in some solution",
                       open, cx_plural((uint64_t)open));
    else if (grid)
        cx_add_comment(facts, "every cell has one value, so this is the only solution");

    cx_facts *rows = cx_set_aspects(cx_add_list(facts, "cells"), CX_SUMMARY | CX_DETAILS);
    for (size_t cell = 0; cell < found->count; cell++) {
        cx_facts *row = cx_add_record(rows, NULL);
        cx_add_text(row, "place", found->cells[cell].place);
        cx_add_text(row, "value", found->cells[cell].value);
    }
}
