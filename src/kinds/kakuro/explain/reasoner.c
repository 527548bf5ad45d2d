#include "kinds/kakuro/explain/reasoner.h"

#include "deduce/cases.h"

static const cx_technique TECHNIQUES[] = {
    [CX_KAKURO_LAST_CELL] = {"last cell", 10, .most = 10},
    [CX_KAKURO_LAST_CANDIDATE] = {"last candidate", 10, .most = 10},
    [CX_KAKURO_UNIQUE_COMBINATIONS] = {"unique combinations", 12, .most = 12},
    [CX_KAKURO_CROSSING_RUNS] = {"crossing runs", 15, .most = 18},
    [CX_KAKURO_REQUIRED_DIGIT] = {"required digit", 25, .most = 25},
    [CX_KAKURO_SUM_OF_TWO] = {"sum of two", 30, .most = 30},
    [CX_KAKURO_COMBINATIONS] = {"combinations", 40, .most = 40},
    [CX_KAKURO_ARRANGEMENTS] = {"arrangements", 45, .most = 65},
    [CX_KAKURO_CASES] = {"cases", 70, .most = 110},
    [CX_KAKURO_SEARCH] = {"search", CX_TOP_RATING, .most = CX_TOP_RATING},
};

static cx_run_pencil *pencil_of(cx_reasoner *reasoner)
{
    return &((cx_kakuro_reasoner *)reasoner)->pencil;
}

/* ---- Marking ---- */

static void copy_marks(cx_run_pencil *pencil, const cx_run_rest *rest)
{
    for (int i = 0; i < rest->count; i++)
        pencil->marks[rest->cells[i]] = rest->marks[i];
}

static void tidy_run(cx_run_pencil *pencil, int run)
{
    cx_run_rest rest;
    cx_run_rest_of(pencil, run, &rest);
    cx_keep_usable(&rest);
    copy_marks(pencil, &rest);
}

static void write_in(cx_run_pencil *pencil, int cell)
{
    pencil->marks[cell] |= CX_WRITTEN;
    tidy_run(pencil, pencil->kakuro->runs_of[cell][CX_RUN_DOWN]);
    tidy_run(pencil, pencil->kakuro->runs_of[cell][CX_RUN_ACROSS]);
}

bool cx_kakuro_pencil_in(cx_run_pencil *pencil, const cx_kakuro *kakuro, const uint8_t *entries,
                         cx_arena *arena)
{
    if (!cx_run_pencil_start(pencil, kakuro, arena))
        return false;
    for (int cell = 0; cell < kakuro->cell_count; cell++)
        if (entries[cell])
            pencil->marks[cell] = (uint16_t)(cx_bit(entries[cell] - 1) | CX_WRITTEN);
    for (int run = 0; run < kakuro->run_count; run++)
        tidy_run(pencil, run);
    return true;
}

void cx_kakuro_mark(cx_run_pencil *pencil, const cx_kakuro_step *step)
{
    if (step->base.role == CX_CONTRADICTION)
        return;
    copy_marks(pencil, &step->rest);
    if (step->cell >= 0)
        write_in(pencil, step->cell);
}

static void apply(cx_reasoner *reasoner, const cx_deduction *deduction)
{
    const cx_kakuro_step *step = (const cx_kakuro_step *)deduction;
    cx_kakuro_mark(pencil_of(reasoner), step);
    reasoner->has_hint |= step->cell >= 0 && reasoner->depth == 0;
    cx_spend(reasoner, pencil_of(reasoner)->kakuro->cell_count);
}

static bool is_solved(const cx_reasoner *reasoner)
{
    const cx_run_pencil *pencil = &((const cx_kakuro_reasoner *)reasoner)->pencil;
    unsigned of_all = CX_WRITTEN;
    for (int cell = 0; cell < pencil->kakuro->cell_count; cell++)
        of_all &= pencil->marks[cell];
    return of_all != 0;
}

/* ---- Finding steps ---- */

static void offer(cx_reasoner *reasoner, const cx_kakuro_step *step)
{
    cx_kakuro_step *kept = &((cx_kakuro_reasoner *)reasoner)->step;
    if (step->base.rating < reasoner->bar) {
        *kept = *step;
        cx_offer(reasoner, &kept->base);
    }
}

/* Why a cell has just one mark. */
static cx_kakuro_step step_to_fill(const cx_run_pencil *pencil, int cell)
{
    cx_kakuro_step step = {.cell = cell};
    unsigned common = CX_ALL_DIGITS;
    int unique = 0, technique = CX_KAKURO_LAST_CANDIDATE;
    for (int way = CX_RUN_DOWN; way <= CX_RUN_ACROSS && technique != CX_KAKURO_LAST_CELL; way++) {
        step.run = pencil->kakuro->runs_of[cell][way];
        cx_run_rest_of(pencil, step.run, &step.rest);
        common &= cx_usable_digits(&step.rest);
        unique += step.rest.ways.count == 1;
        if (step.rest.count == 1 && step.rest.ways.count == 1)
            technique = CX_KAKURO_LAST_CELL;
    }
    if (technique != CX_KAKURO_LAST_CELL && cx_bits_single(common))
        technique = unique == 2 ? CX_KAKURO_UNIQUE_COMBINATIONS : CX_KAKURO_CROSSING_RUNS;
    step.base.technique = technique;
    step.base.rating = unique > 0 ? TECHNIQUES[technique].least : TECHNIQUES[technique].most;
    return step;
}

static void find_cell(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    const cx_run_pencil *pencil = pencil_of(reasoner);
    int least = TECHNIQUES[strategy->technique].least;
    for (int cell = 0; cell < pencil->kakuro->cell_count; cell++)
        if (!pencil->marks[cell])
            offer(reasoner, &(cx_kakuro_step){{CX_CONTRADICTION, .rating = least}, .cell = cell});
    for (int cell = 0; cell < pencil->kakuro->cell_count && reasoner->bar > least; cell++) {
        if (!cx_bits_single(pencil->marks[cell]))
            continue;
        cx_kakuro_step step = step_to_fill(pencil, cell);
        offer(reasoner, &step);
    }
}

/* How near the step comes to settling a cell: the fewest marks in one that it changes. */
static int fewest_left(const cx_run_pencil *pencil, const cx_run_rest *rest, int *cell)
{
    int fewest = CX_KAKURO_DIGITS;
    for (int i = 0; i < rest->count; i++) {
        int left = cx_bits_count(rest->marks[i]);
        if (rest->marks[i] != pencil->marks[rest->cells[i]] && left < fewest) {
            fewest = left;
            *cell = rest->cells[i];
        }
    }
    return fewest;
}

/* Takes the most telling run, of those with at most as many cells to fill as the strategy's size.
 */
static void find_in_runs(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    const cx_run_pencil *pencil = pencil_of(reasoner);
    int technique = strategy->technique, best = CX_KAKURO_DIGITS;
    int rating = strategy->least ? strategy->least : TECHNIQUES[technique].least;
    cx_narrowing *narrow = technique == CX_KAKURO_REQUIRED_DIGIT ? cx_place_required
                           : technique == CX_KAKURO_COMBINATIONS ? cx_keep_fitting
                                                                 : cx_keep_arranged;
    cx_kakuro_step step = {.base = {.technique = technique, .rating = rating}}, chosen = step;
    for (; step.run < pencil->kakuro->run_count && best > 1; step.run++) {
        cx_run_rest_of(pencil, step.run, &step.rest);
        if (step.rest.count < 2 || step.rest.count > strategy->size)
            continue;
        narrow(&step.rest);
        int left = fewest_left(pencil, &step.rest, &step.cell);
        if (left < best) {
            best = left;
            chosen = step;
        }
    }
    chosen.cell = best == 1 ? chosen.cell : -1;
    chosen.base.role = best == 0 ? CX_CONTRADICTION : CX_INFERENCE;
    if (best < CX_KAKURO_DIGITS)
        offer(reasoner, &chosen);
}

static const cx_strategy STRATEGIES[] = {
    {CX_KAKURO_LAST_CELL, .find = find_cell},
    {CX_KAKURO_REQUIRED_DIGIT, find_in_runs, .size = CX_KAKURO_DIGITS},
    {CX_KAKURO_SUM_OF_TWO, find_in_runs, .size = 2},
    {CX_KAKURO_COMBINATIONS, find_in_runs, .size = CX_KAKURO_DIGITS},
    {CX_KAKURO_ARRANGEMENTS, find_in_runs, .size = 3},
    {CX_KAKURO_ARRANGEMENTS, find_in_runs, .size = 4, .least = 55},
    {CX_KAKURO_ARRANGEMENTS, find_in_runs, .size = 5, .least = 60},
    {CX_KAKURO_ARRANGEMENTS, find_in_runs, .size = CX_KAKURO_DIGITS, .least = 65},
};

/* ---- Cases ---- */

static int choose_cell(cx_reasoner *reasoner, uint64_t *digits)
{
    const cx_run_pencil *pencil = pencil_of(reasoner);
    int chosen = -1;
    for (int cell = 0; cell < pencil->kakuro->cell_count; cell++) {
        uint16_t marks = pencil->marks[cell];
        if (!(marks & CX_WRITTEN) &&
            (chosen < 0 || cx_bits_count(marks) < cx_bits_count(*digits))) {
            chosen = cell;
            *digits = marks;
        }
    }
    return chosen;
}

static uint64_t true_digit(cx_reasoner *reasoner, int cell)
{
    return cx_bit(((cx_kakuro_reasoner *)reasoner)->solution[cell] - 1);
}

/* There is one solution, so this is always one digit. */
static void restrict_to(cx_reasoner *reasoner, int cell, uint64_t digit)
{
    pencil_of(reasoner)->marks[cell] = (uint16_t)digit;
    write_in(pencil_of(reasoner), cell);
    reasoner->has_hint |= reasoner->depth == 0;
}

static const cx_cases CASES = {CX_KAKURO_CASES, CX_KAKURO_SEARCH, choose_cell,
                               true_digit,      restrict_to,      cx_kakuro_describe_case};

const cx_method cx_kakuro_method = {
    .techniques = TECHNIQUES,
    .strategies = STRATEGIES,
    .strategy_count = CX_COUNT_OF(STRATEGIES),
    .ceilings = {19, 34, 49, 69, CX_TOP_RATING},
    .cases = &CASES,
    .is_solved = is_solved,
    .apply = apply,
    .describe = cx_kakuro_describe,
};

void cx_kakuro_start(cx_kakuro_reasoner *reasoner, const cx_kakuro *kakuro, const uint8_t *entries,
                     const uint8_t *solution)
{
    cx_reasoner *base = &reasoner->base;
    base->failed |= !cx_kakuro_pencil_in(&reasoner->pencil, kakuro, entries, base->scratch);
    base->state = reasoner->pencil.marks;
    base->state_size = (size_t)kakuro->cell_count * sizeof *reasoner->pencil.marks;
    base->ceiling = solution ? CX_TOP_RATING : TECHNIQUES[CX_KAKURO_ARRANGEMENTS].most;
    reasoner->solution = solution;
}

cx_outcome cx_kakuro_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                           cx_budget *budget, cx_grade *grade, cx_context *context)
{
    const cx_kakuro *kakuro = cx_kakuro_of(puzzle);
    cx_kakuro_reasoner reasoner = {
        .base = cx_reasoner_start(&cx_kakuro_method, CX_FOR_RATING, budget, context->scratch)};
    cx_kakuro_start(&reasoner, kakuro, kakuro->digits.givens, solution);
    cx_outcome outcome = cx_reasoner_grade(&reasoner.base, ceiling, grade);
    cx_reasoner_end(&reasoner.base);
    return outcome;
}
