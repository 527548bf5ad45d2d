/* Pencil marks, and what one run says of them. Explaining and generating both reason with these. */
#ifndef CX_KINDS_KAKURO_MODEL_PENCIL_H
#define CX_KINDS_KAKURO_MODEL_PENCIL_H

#include "kinds/kakuro/model/model.h"

/* In a set of digits, bit 0 stands for 1. */
enum {
    CX_ALL_DIGITS = (1 << CX_KAKURO_DIGITS) - 1,
    CX_WRITTEN = 1 << CX_KAKURO_DIGITS, /* beside a cell's one mark: it has been filled in */
    CX_MOST_COMBINATIONS = 12,
};

/* Sets of different digits with one size and one sum. */
typedef struct cx_combinations {
    int count;
    uint16_t sets[CX_MOST_COMBINATIONS];
} cx_combinations;

/* Only for a puzzle with no plain fault. */
typedef struct cx_run_pencil {
    const cx_kakuro *kakuro;
    cx_combinations *combinations; /* by run */
    uint16_t *marks;               /* by cell */
} cx_run_pencil;

/* What is left to fill of a run. */
typedef struct cx_run_rest {
    int count;
    uint16_t cells[CX_KAKURO_DIGITS], marks[CX_KAKURO_DIGITS];
    cx_combinations ways; /* without the digits that are written */
} cx_run_rest;

/* Gives every cell all the marks. Returns false when memory runs out. */
bool cx_run_pencil_start(cx_run_pencil *pencil, const cx_kakuro *kakuro, cx_arena *arena);

cx_combinations cx_combinations_of(const cx_constraint *run);
void cx_run_rest_of(const cx_run_pencil *pencil, int run, cx_run_rest *rest);

/* The digits that some way has. */
unsigned cx_usable_digits(const cx_run_rest *rest);

/* Each of these narrows the rest's own marks, and may drop some of its ways. */
typedef void cx_narrowing(cx_run_rest *rest);

/* To the digits of its ways. */
void cx_keep_usable(cx_run_rest *rest);

/* Gives a digit that every way has to the only cell that can take it. */
void cx_place_required(cx_run_rest *rest);

/* To the ways that have a digit for each cell, and a cell for each digit. */
void cx_keep_fitting(cx_run_rest *rest);

/* To the digits that the cells have when the run is filled in every possible order. */
void cx_keep_arranged(cx_run_rest *rest);

#endif
