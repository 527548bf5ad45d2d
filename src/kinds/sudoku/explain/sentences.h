/* Putting steps into words. */
#ifndef CX_KINDS_SUDOKU_EXPLAIN_SENTENCES_H
#define CX_KINDS_SUDOKU_EXPLAIN_SENTENCES_H

#include "base/phrase.h"
#include "kinds/sudoku/explain/reasoner.h"

struct cx_step_writer {
    const cx_logic *logic;
    const cx_pencil *pencil; /* only its layout: the candidates have moved on since the step */
    const cx_sudoku_step *step;
    cx_arena *arena;

    /* A describer may set these. */
    bool goes_by_bounds;    /* "at least 2" suits the argument better than "not 1" */
    const char *conclusion; /* in place of the usual one */
    bool has_concluded;     /* what it gives is the whole sentence */
};

void cx_sudoku_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told);

const char *cx_say_cell(cx_step_writer *w, int cell);
const char *cx_say_value(cx_step_writer *w, int value);
const char *cx_say_house(cx_step_writer *w, int house);
const char *cx_say_values(cx_step_writer *w, uint64_t values, cx_joiner *join);
const char *cx_say_places(cx_step_writer *w, int house, uint64_t positions, cx_joiner *join);

/* The cells of `count` premises about cells, from the step's premise `first` on. */
const char *cx_say_cells(cx_step_writer *w, int first, int count, cx_joiner *join);

/* That one of some options is true: "r1c1 is 3 or 5", "r1c1 or r1c2 is 5". */
const char *cx_say_options(cx_step_writer *w, int group, uint64_t options);

/* That a cell has one of `kept`, and so none of `lost`: "is at least 3", "cannot be 1 or 9". */
const char *cx_say_domain(cx_step_writer *w, uint64_t kept, uint64_t lost);
bool cx_is_said_by_bounds(const cx_step_writer *w, uint64_t kept, uint64_t lost);

typedef struct cx_statement {
    int cell;
    const char *predicate; /* "is 4" */
} cx_statement;

/* A clause for each predicate, with all the cells that have it. Uses the statements up. */
cx_list cx_group_statements(cx_step_writer *w, cx_statement *statements, int count);

#endif
