/*
 * The rules that a `rule:` line can add. A rule names more houses, or a move between cells that
 * must differ; solving, checking, explaining and drawing all work from that. To add one, define it
 * in a file in rules/ and list it in rules.c.
 */
#ifndef CX_KINDS_SUDOKU_RULES_H
#define CX_KINDS_SUDOKU_RULES_H

#include "kinds/sudoku/model/model.h"

typedef struct cx_move {
    int down, right;
} cx_move;

typedef struct cx_rule {
    const char *name;
    const char *aliases; /* other names that people type, with spaces between; or NULL */

    /* Optional. Houses are sets of cells that hold every value once. */
    const char *house_noun;
    int (*house_count)(const cx_board *board); /* 0 if the rule does not fit the board */
    int (*house_cell)(const cx_board *board, int house, int index);

    /* Optional. Each move is listed in one direction only. */
    const char *move_phrase; /* follows the names of two cells: "are a knight's move apart" */
    const cx_move *moves;
    int move_count;
} cx_rule;

/* The rules by number from 0, then NULL. */
const cx_rule *cx_rule_at(int number);

/* The number of the rule of that name, whatever its case and hyphens, or -1. */
int cx_rule_find(cx_span name);

/* Adds the rules named in a list such as "diagonal, anti-knight". */
bool cx_board_add_rules(cx_board *board, cx_span names, cx_place place, cx_error *error);

/* Takes the next rule out of a copy of a board's `rules`, or returns NULL. */
static inline const cx_rule *cx_next_rule(uint32_t *rules)
{
    if (*rules == 0)
        return NULL;
    int number = cx_bits_first(*rules);
    *rules &= *rules - 1;
    return cx_rule_at(number);
}

static inline int cx_rule_house_count(const cx_rule *rule, const cx_board *board)
{
    return rule->house_count ? rule->house_count(board) : 0;
}

/* The cell that a move leads to, or -1 if that is off the board. */
static inline int cx_board_move(const cx_board *board, int cell, cx_move move)
{
    int row = cell / board->size + move.down;
    int column = cell % board->size + move.right;
    bool inside = row >= 0 && row < board->size && column >= 0 && column < board->size;
    return inside ? row * board->size + column : -1;
}

extern const cx_rule cx_rule_diagonal, cx_rule_windoku, cx_rule_antiknight, cx_rule_antiking;

#endif
