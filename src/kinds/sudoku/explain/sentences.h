/*
 * Turning deductions into sentences. Phrases live in the teller's arena; if that runs out of
 * memory they are empty, and the arena remembers it.
 */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_SENTENCES_H
#define CX_KINDS_SUDOKU_EXPLAIN_SENTENCES_H

#include "kinds/results.h"
#include "kinds/sudoku/explain/logic.h"

struct cx_teller {
    const cx_logic *logic;
    const cx_pencil *pencil; /* only its layout: the candidates have moved on since the step */
    const cx_deduction *step;
    cx_arena *arena;
};

/* Writes a step of the log. Returns false when memory runs out. */
bool cx_write_deduction(const cx_logic *logic, const cx_deduction *step,
                        cx_explanation *explanation, cx_context *context);

const char *cx_say(cx_teller *teller, const char *format, ...) CX_PRINTF(2);

/* Adds an item to a list such as "a, b and c", in which `left` more are to follow. */
const char *cx_say_next(cx_teller *teller, const char *list, const char *item, int left,
                        const char *conjunction);

const char *cx_say_cell(cx_teller *teller, int cell);
const char *cx_say_value(cx_teller *teller, int value);
const char *cx_say_house(cx_teller *teller, int house);
const char *cx_say_values(cx_teller *teller, uint64_t values, const char *conjunction);
const char *cx_say_places(cx_teller *teller, int house, uint64_t positions,
                          const char *conjunction);

/* The cells of `count` premises about cells, from the step's premise `first` on. */
const char *cx_say_cells(cx_teller *teller, int first, int count, const char *conjunction);

/* That one of some options is true: "r1c1 is 3 or 5", "r1c1 or r1c2 is 5". */
const char *cx_say_options(cx_teller *teller, int group, uint64_t options);

#endif
