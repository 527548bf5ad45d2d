#include <assert.h>

#include "digits/lanes/sets.h"

static cx_failures sweep(const cx_lane_program *program, cx_sets *cells, cx_sets *scratch,
                         unsigned round)
{
    cx_failures failures = CX_KERNEL(cx_lanes_houses)(program, cells, scratch, round);
    for (int done = 0; done < program->rule_count; done++) {
        int number = round % 2 ? done : program->rule_count - 1 - done;
        const cx_lane_rule *rule = &program->rules[number];
        CX_KERNEL(cx_lanes_narrow)(rule, cells, scratch, program->size);
        cx_sets least = cells[rule->cells[0]];
        for (int i = 1; i < rule->count; i++)
            least = cx_byte_pairs_min(least, cells[rule->cells[i]]);
        failures.culprits =
            cx_blame(failures.culprits, program->house_count + number, cx_sets_empty(least));
    }
    return failures;
}

/* The choice with the most weight for each of its options (dom/wdeg). */
typedef struct best_choice {
    cx_shorts score, number;
} best_choice;

/* `number` must rise from call to call. One option is no choice. */
CX_INLINE void consider(best_choice *best, cx_shorts number, cx_sets options, uint16_t weight)
{
    static const uint8_t shares[16] = {0,  255, 170, 128, 102, 85, 73, 64,
                                       57, 51,  46,  43,  39,  36, 34, 32};
    cx_shorts score = (cx_shorts)cx_byte_pairs_multiply_high(
        cx_numbers_look_up(options - 1, shares) << 8, cx_sets_of(weight));
    best->number = cx_shorts_max(best->number, number & (score > best->score));
    best->score = cx_shorts_max(best->score, score);
}

CX_INLINE cx_sets count_places(const uint16_t *house, cx_sets value, const cx_sets *cells, int size)
{
    cx_sets places = cx_sets_of((unsigned)size);
    for (int i = 0; i < size; i++)
        places += cx_sets_empty(cells[house[i]] & value);
    return places;
}

static void run_block(const cx_lane_program *program, const cx_lane_weights *weights,
                      const cx_lane_grid *grid, cx_round_report *report, int first)
{
    cx_sets *cells = (void *)(grid->domains + first * program->cell_count);
    cx_failures failures = sweep(program, cells, grid->scratch, grid->round);
    cx_sets candidates = {0}, fewest = ~(cx_sets){0};
    best_choice best = {0};
    cx_shorts number = {0};
    for (int cell = 0; cell < program->cell_count; cell++, number += 1) {
        cx_sets count = cx_sets_count(cells[cell]);
        candidates += count;
        fewest = cx_byte_pairs_min(fewest, count);
        consider(&best, number, count, weights->of_cell[cell]);
    }
    for (int i = 0; i < weights->watched_count; i++, number += 1) {
        cx_house_value watched = weights->watched[i];
        consider(&best, number,
                 count_places(program->model->houses[watched.house].cells,
                              cx_sets_of(1U << watched.value), cells, program->size),
                 watched.weight);
    }
    cx_sets culprits = cx_blame(failures.culprits, program->house_count + program->rule_count,
                                cx_sets_empty(fewest));
    memcpy(report->candidates + first, &candidates, sizeof candidates);
    memcpy(report->choice + first, &best.number, sizeof best.number);
    memcpy(report->culprit + first, &culprits, sizeof culprits);
    memcpy(report->faults + first, &failures.faults, sizeof failures.faults);
}

void CX_KERNEL(cx_lane_round)(const cx_lane_program *program, const cx_lane_weights *weights,
                              const cx_lane_grid *grid, cx_round_report *report)
{
    assert(grid->width == CX_SHORT_LANES);
    for (int first = 0; first < CX_BRANCHES; first += CX_SHORT_LANES)
        if (grid->busy >> first & CX_ALL_SHORT_LANES)
            run_block(program, weights, grid, report, first);
}
