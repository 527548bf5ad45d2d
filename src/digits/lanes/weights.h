/*
 * What to branch on. A choice is a cell, whose options are its values, or a value of a house, whose
 * options are its places. Each gains weight when it has a part in a failure (weighted degree).
 */
#ifndef CX_DIGITS_LANES_WEIGHTS_H
#define CX_DIGITS_LANES_WEIGHTS_H

#include "digits/lanes/program.h"

enum {
    CX_MOST_WEIGHED_HOUSES = 96,
    CX_MOST_WATCHED = 16,
};

typedef struct cx_house_value {
    uint8_t house, value; /* both from 0 */
    uint16_t weight;
} cx_house_value;

/* Zero it to begin. No weight is above INT16_MAX. */
typedef struct cx_lane_weights {
    uint16_t of_cell[CX_LANE_MAX_CELLS];
    uint16_t of_house_value[CX_MOST_WEIGHED_HOUSES][CX_LANE_MAX_SIZE];
    int rule_count; /* of the program's, that have had their say */

    /* Counting the places of every value would cost too much, so only the heaviest compete. */
    cx_house_value watched[CX_MOST_WATCHED];
    int watched_count;
} cx_lane_weights;

/* Gives the cells of new rules a start, the more so in small ones. */
void cx_weights_take_rules(cx_lane_weights *weights, const cx_lane_program *program);

/* `culprit` and `faults` are as in a round's report. */
void cx_weights_blame(cx_lane_weights *weights, const cx_lane_program *program, int culprit,
                      unsigned faults);

/* The last decision before a failure was to give the cell that value, from 0, or to deny it. */
void cx_weights_blame_decision(cx_lane_weights *weights, const cx_lane_program *program, int cell,
                               int value);

/* Chooses afresh which values of houses to watch. */
void cx_weights_watch(cx_lane_weights *weights, const cx_lane_program *program);

#endif
