/* The one-word notations of killers that forums use, and that ISS reads. */
#include "formats/links/notations.h"

enum {
    FEWEST_ARROWS = 8, /* in a short killer: fewer may be a sudoku with odd blanks */
};

#define FIGURES "0123456789"

/* Cells with the same owner make a cage, whose sum they all have.  */
static bool take_cages(cx_import *import, const int *owners, const int *sums)
{
    bool is_taken[CX_CLASSIC_CELLS] = {0};
    for (int first = 0; first < CX_CLASSIC_CELLS; first++) {
        uint16_t cells[CX_CLASSIC_CELLS];
        cx_constraint cage = {&cx_cage_type, sums[first], .cells = cells};
        if (is_taken[first] || owners[first] == CX_NO_REGION)
            continue;
        for (int cell = first; cell < CX_CLASSIC_CELLS; cell++) {
            if (owners[cell] != owners[first])
                continue;
            if (sums[cell] != cage.number)
                return cx_import_fail(import, "the cage at %s has two sums, %d and %d",
                                      cx_board_cell_name(&import->board, first).text, cage.number,
                                      sums[cell]);
            is_taken[cell] = true;
            cells[cage.cell_count++] = (uint16_t)cell;
        }
        if (!cx_import_clue(import, cage))
            return false;
    }
    return true;
}

/* ---- SumoCue's killer: 3x3::k: or 3x3:d:k:, then for each cell 256 * sum + its cage's number ----
 */

static const char *find_long_killer(cx_span word)
{
    return cx_span_starts_with(word, "3x3:") && memchr(word.data + 4, ':', word.size - 4)
               ? word.data
               : NULL;
}

static bool read_long_killer(cx_span *text, cx_import *import)
{
    bool is_diagonal = cx_span_starts_with(*text, "3x3:d:k:");
    if (!is_diagonal && !cx_span_starts_with(*text, "3x3::k:"))
        return cx_import_refuse(import, "of the strings that start with 3x3:, only the killers "
                                        "3x3::k: and 3x3:d:k: are read");
    *text = cx_span_after(*text, strlen("3x3::k:") + is_diagonal);
    int owners[CX_CLASSIC_CELLS], sums[CX_CLASSIC_CELLS], count = 0;
    for (; text->size > 0 && cx_is_digit(text->data[0]); count++) {
        cx_span field = {text->data, 0};
        field.size = cx_span_skip(text, FIGURES);
        uint64_t number;
        if (!cx_span_to_number(field, &number) || number > UINT16_MAX)
            return cx_import_fail(import, "number %d of this killer is too large", count + 1);
        /* The last colon shows that the last number is whole. */
        if (cx_span_skip(text, ":") != 1)
            break;

        if (count < CX_CLASSIC_CELLS) {
            sums[count] = (int)number / 256;
            owners[count] = sums[count] > 0 ? (int)number % 256 : CX_NO_REGION;
        }
    }
    if (count != CX_CLASSIC_CELLS)
        return cx_import_fail(import,
                              "this killer has %d number%s with a colon after, but needs %d", count,
                              cx_plural((uint64_t)count), CX_CLASSIC_CELLS);
    return cx_import_start(import, CX_CLASSIC_SIZE) &&
           (!is_diagonal || cx_import_rule(import, &cx_diagonal_type)) &&
           take_cages(import, owners, sums);
}

const cx_link_notation cx_long_killer = {.find = find_long_killer, .read = read_long_killer};

/* ---- The short killer: a cage's first cell has its sum, and the others point towards that ---- */

static const char ARROWS[] = "^<v>`',.";
static const cx_move ARROW_MOVES[] = {{-1, 0},  {0, -1}, {1, 0},  {0, 1},
                                      {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
static const char SUMS[] = FIGURES "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

static const char *find_short_killer(cx_span word)
{
    if (word.size != CX_CLASSIC_CELLS ||
        (!memchr(word.data, '^', word.size) && !memchr(word.data, '<', word.size) &&
         !memchr(word.data, '`', word.size)))
        return NULL;
    int arrows = 0;
    for (size_t at = 0; at < word.size; at++) {
        if (!cx_is_one_of(word.data[at], ARROWS) && !cx_is_one_of(word.data[at], SUMS))
            return NULL;
        arrows += cx_is_one_of(word.data[at], "^<>`");
    }
    return arrows >= FEWEST_ARROWS ? word.data : NULL;
}

/* The cell with the sum of a cell's cage, or -1. */
static int follow_arrows(const cx_board *board, const char *symbols, int cell)
{
    for (int steps = 0; cell >= 0 && steps < CX_CLASSIC_CELLS; steps++) {
        const char *arrow = strchr(ARROWS, symbols[cell]);
        if (!arrow)
            return cell;
        cell = cx_board_move(board, cell, ARROW_MOVES[arrow - ARROWS]);
    }
    return -1;
}

static bool read_short_killer(cx_span *text, cx_import *import)
{
    const char *symbols = text->data;
    *text = cx_span_after(*text, CX_CLASSIC_CELLS);
    int owners[CX_CLASSIC_CELLS], sums[CX_CLASSIC_CELLS];
    for (int cell = 0; cell < CX_CLASSIC_CELLS; cell++) {
        owners[cell] = follow_arrows(&cx_classic_board, symbols, cell);
        if (owners[cell] < 0)
            return cx_import_fail(import, "the arrows of this killer lead from %s to no sum",
                                  cx_board_cell_name(&cx_classic_board, cell).text);
        sums[cell] = (int)(strchr(SUMS, symbols[owners[cell]]) - SUMS);
    }
    return cx_import_start(import, CX_CLASSIC_SIZE) && take_cages(import, owners, sums);
}

const cx_link_notation cx_short_killer = {.find = find_short_killer, .read = read_short_killer};
