/* A model in the form that the lane solver's kernels run: houses, peers and a list of rules. */
#ifndef CX_DIGITS_LANES_PROGRAM_H
#define CX_DIGITS_LANES_PROGRAM_H

#include "digits/lanes/lanes.h"
#include "digits/terms.h"

typedef struct cx_number_list {
    const uint16_t *items;
    int count;
} cx_number_list;

/* A set for each value; and their unions for each four bits of a domain, a byte at a time. */
typedef struct cx_value_map {
    uint16_t of_value[CX_LANE_MAX_SIZE];
    uint8_t low[4][16], high[4][16];
} cx_value_map;

/* Where a rule's cells meet a house. */
typedef struct cx_overlap {
    cx_number_list inside; /* the cells of both */
    cx_number_list rest;   /* the house's others */
} cx_overlap;

/* Cells outside a rule that are peers of the same two or more of its own. */
typedef struct cx_onlookers {
    cx_number_list cells;
    cx_number_list unseen; /* the rule's cells that are not their peers */
} cx_onlookers;

typedef enum cx_lane_rule_type {
    CX_LANE_RELATION,     /* `maps` gives the values that may follow, and those that may precede */
    CX_LANE_COMBINATIONS, /* the cells differ, and their values are one of the sets in `rows` */
    CX_LANE_SUM,          /* the `groups` add up to `total` */
    CX_LANE_TABLE,        /* each of the `rows` has a set for each cell */
    CX_LANE_CARDINALITY,  /* each of the `rows` has, for each value, its least and its most uses */
    CX_LANE_AUTOMATON,
    CX_LANE_SAME_VALUES, /* the first half of the cells holds the same values as the second */
} cx_lane_rule_type;

typedef struct cx_lane_rule {
    cx_lane_rule_type type;
    int count;
    const uint16_t *cells;
    bool distinct;

    const cx_value_map *maps;
    const uint16_t *rows;
    const cx_term_group *groups;
    const cx_overlap *overlaps; /* a cardinality's are in runs, each of which has each cell once */
    const cx_onlookers *onlookers;
    int row_count, group_count, overlap_count, onlooker_count, total;
    const cx_automaton *automaton;
} cx_lane_rule;

typedef struct cx_lane_program {
    const cx_model *model;
    int size, cell_count;
    cx_peers peers;
    cx_number_list *houses_of;   /* by cell */
    cx_number_list *other_peers; /* by cell: those that share no house with it */
    cx_lane_rule *rules;
    int rule_count;
    int house_count, primitive_count; /* that it has taken from the model */

    int scratch_count; /* the vectors that any propagator needs */
    int64_t cost;      /* of a sweep, roughly, in vector operations */
    bool unfit;        /* some primitive is too large for the lanes */
} cx_lane_program;

/*
 * Takes in what the model has gained since the last call. The program begins as zeros and a model,
 * whose arena remembers if memory runs out.
 */
void cx_lane_program_update(cx_lane_program *program);

/* Adds the rule that suits a primitive, if it needs one. */
void cx_lane_program_add(cx_lane_program *program, const cx_primitive *primitive);

cx_number_list cx_number_list_keep(cx_arena *arena, const uint16_t *numbers, int count);

#endif
