#include "digits/lanes/weights.h"

enum {
    /* At the start. */
    LIGHTEST = 16, /* so that a cell with every value still scores */
    OF_A_HOUSE = 64,
    OF_A_PEER = 8,
    OF_A_RULE = 800, /* shared among its cells */

    /* For a failure. */
    FOR_DECIDING = 8, /* for the cell, and for the value in each of its houses */
    FOR_A_RULE = 192, /* shared among its cells, as if it had four more */
    FOR_A_HOUSE = 3,  /* for each of its cells */
    FOR_A_HOUSE_VALUE = 96,

    WATCHED_WITHIN = 3, /* times the weight of the heaviest cell */
};

static int weighed_houses(const cx_lane_program *program)
{
    return CX_MIN(program->house_count, CX_MOST_WEIGHED_HOUSES);
}

/* Halving them all before one overflows also lets old failures fade. */
static void add_weight(cx_lane_weights *weights, const cx_lane_program *program, uint16_t *weight,
                       int more)
{
    if (CX_UNLIKELY(*weight + more > INT16_MAX)) {
        for (int cell = 0; cell < program->cell_count; cell++)
            weights->of_cell[cell] = weights->of_cell[cell] / 2 + LIGHTEST;
        for (int house = 0; house < weighed_houses(program); house++)
            for (int value = 0; value < CX_LANE_MAX_SIZE; value++)
                weights->of_house_value[house][value] /= 2;
    }
    *weight = (uint16_t)(*weight + more);
}

static void weigh_cells(cx_lane_weights *weights, const cx_lane_program *program,
                        cx_number_list cells, int more)
{
    for (int i = 0; i < cells.count; i++)
        add_weight(weights, program, &weights->of_cell[cells.items[i]], more);
}

void cx_weights_take_rules(cx_lane_weights *weights, const cx_lane_program *program)
{
    for (int cell = 0; cell < program->cell_count; cell++)
        if (weights->of_cell[cell] == 0)
            weights->of_cell[cell] =
                (uint16_t)(LIGHTEST + OF_A_HOUSE * program->houses_of[cell].count +
                           OF_A_PEER * program->other_peers[cell].count);
    for (; weights->rule_count < program->rule_count; weights->rule_count++) {
        const cx_lane_rule *rule = &program->rules[weights->rule_count];
        if (rule->type != CX_LANE_SAME_VALUES)
            weigh_cells(weights, program, (cx_number_list){rule->cells, rule->count},
                        OF_A_RULE / rule->count);
    }
}

static void weigh_house_value(cx_lane_weights *weights, const cx_lane_program *program, int house,
                              int value, int more)
{
    if (house < CX_MOST_WEIGHED_HOUSES)
        add_weight(weights, program, &weights->of_house_value[house][value], more);
}

void cx_weights_blame(cx_lane_weights *weights, const cx_lane_program *program, int culprit,
                      unsigned faults)
{
    if (culprit < program->house_count) {
        weigh_house_value(weights, program, culprit, cx_bits_first(faults), FOR_A_HOUSE_VALUE);
        weigh_cells(weights, program,
                    (cx_number_list){program->model->houses[culprit].cells, program->size},
                    FOR_A_HOUSE);
    } else if (culprit < program->house_count + program->rule_count) {
        const cx_lane_rule *rule = &program->rules[culprit - program->house_count];
        weigh_cells(weights, program, (cx_number_list){rule->cells, rule->count},
                    FOR_A_RULE / (rule->count + 4));
    }
}

void cx_weights_blame_decision(cx_lane_weights *weights, const cx_lane_program *program, int cell,
                               int value)
{
    add_weight(weights, program, &weights->of_cell[cell], FOR_DECIDING);
    for (int i = 0; i < program->houses_of[cell].count; i++)
        weigh_house_value(weights, program, program->houses_of[cell].items[i], value, FOR_DECIDING);
}

void cx_weights_watch(cx_lane_weights *weights, const cx_lane_program *program)
{
    int threshold = 0, count = 0;
    for (int cell = 0; cell < program->cell_count; cell++)
        threshold = CX_MAX(threshold, weights->of_cell[cell]);
    threshold /= WATCHED_WITHIN;
    cx_house_value *watched = weights->watched;
    for (int house = 0; house < weighed_houses(program); house++) {
        for (int value = 0; value < program->size; value++) {
            uint16_t weight = weights->of_house_value[house][value];
            if (weight <= threshold)
                continue;
            int place = count < CX_MOST_WATCHED ? count++ : count - 1;
            for (; place > 0 && watched[place - 1].weight < weight; place--)
                watched[place] = watched[place - 1];
            watched[place] = (cx_house_value){(uint8_t)house, (uint8_t)value, weight};
            if (count == CX_MOST_WATCHED)
                threshold = watched[count - 1].weight;
        }
    }
    weights->watched_count = count;
}
