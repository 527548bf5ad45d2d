/* Naked and hidden singles, in every house and between all other peers. */
#include "digits/lanes/sets.h"

/* What a house says to its cells. */
typedef struct house_verdict {
    cx_sets placed; /* the values that are decided somewhere */
    cx_sets hidden; /* the values that have one place */
} house_verdict;

/* `faults` gets the values that have no place, or are decided twice, and maybe higher ones. */
CX_INLINE house_verdict judge_house(const uint16_t *members, const cx_sets *cells,
                                    const cx_sets *decided, int size, cx_sets *faults)
{
    cx_occurrences seen = {cells[members[0]], {0}};
    cx_sets placed = decided[members[0]], added = placed;
#pragma GCC unroll 8
    for (int i = 1; i < size; i++) {
        cx_occurrences_add(&seen, cells[members[i]]);
        placed |= decided[members[i]];
        added += decided[members[i]];
    }
    /* Adding the decided values differs from uniting them only if one is there twice. */
    *faults = (seen.once ^ (uint16_t)cx_bits_below(size)) | (added ^ placed);
    return (house_verdict){placed, ~seen.twice};
}

CX_INLINE house_verdict join_verdicts(const house_verdict *verdicts, const uint16_t *houses,
                                      int count)
{
    house_verdict all = {0};
    for (int i = 0; i < count; i++) {
        all.placed |= verdicts[houses[i]].placed;
        all.hidden |= verdicts[houses[i]].hidden;
    }
    return all;
}

/* Returns the least of the domains. */
CX_INLINE cx_sets apply_verdicts(const cx_lane_program *program, cx_sets *cells,
                                 const cx_sets *decided, const house_verdict *verdicts)
{
    cx_sets least = ~(cx_sets){0};
    const cx_number_list *houses = program->houses_of, *peers = program->other_peers;
    for (int cell = 0, count = program->cell_count; cell < count; cell++, houses++, peers++) {
        house_verdict all = houses->count == 3
                                ? join_verdicts(verdicts, houses->items, 3)
                                : join_verdicts(verdicts, houses->items, houses->count);
        cx_sets taken = all.placed & ~decided[cell];
        for (int i = 0; i < peers->count; i++)
            taken |= decided[peers->items[i]];
        least =
            cx_byte_pairs_min(least, cells[cell] = cx_sets_force(cells[cell], all.hidden) & ~taken);
    }
    return least;
}

CX_INLINE cx_failures run_houses(const cx_lane_program *program, cx_sets *cells, cx_sets *decided,
                                 unsigned round, int size)
{
    const cx_house *houses = program->model->houses;
    house_verdict *verdicts = (house_verdict *)(decided + program->cell_count);
    for (int cell = 0, count = program->cell_count; cell < count; cell++)
        decided[cell] = cx_sets_if_decided(cells[cell]);
    cx_failures failures = {cx_sets_of(CX_NO_CULPRIT), {0}};
    int count = program->house_count,
        house = (int)(round % (unsigned)CX_MAX(count / size, 1)) * size;
    for (int left = count; left > 0; left--, house = house + 1 < count ? house + 1 : 0) {
        cx_sets faults;
        verdicts[house] = judge_house(houses[house].cells, cells, decided, size, &faults);
        faults &= cx_sets_empty(failures.faults);
        failures.faults |= faults;
        failures.culprits &= cx_sets_empty(faults) | (uint16_t)house;
    }
    cx_sets least = apply_verdicts(program, cells, decided, verdicts);
    failures.culprits =
        cx_blame(failures.culprits, count + program->rule_count, cx_sets_empty(least));
    return failures;
}

cx_failures CX_KERNEL(cx_lanes_houses)(const cx_lane_program *program, cx_sets *cells,
                                       cx_sets *scratch, unsigned round)
{
    return program->size == 9 ? run_houses(program, cells, scratch, round, 9)
                              : run_houses(program, cells, scratch, round, program->size);
}
