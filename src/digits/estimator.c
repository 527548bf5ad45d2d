#include "digits/estimator.h"

#include "base/random.h"
#include "digits/model.h"
#include "digits/solver.h"
#include "search/domain/probe.h"

enum {
    STEPS_A_BIT = 8,       /* logarithms are whole numbers of these */
    SAMPLES_TO_JUDGE = 5,  /* must have reached a stage before a weight there is light or heavy */
    MANY_VALUES = 4,       /* cells with so many are taken in reading order */
    FEWEST_EFFECTIVE = 30, /* samples, for their spread to say anything of the error */
};

/* As shares of the mean weight that a sample brings to a stage. */
static const double LIGHT = 0.1, SURVIVOR = 0.3, HEAVY = 3;

/* How far a walk has come is told by the bits that it takes to fill its open cells freely. */
typedef struct stage {
    cx_wide weight;       /* of all the walks that have come so far */
    uint64_t samples;     /* to which they belong */
    uint64_t last_sample; /* of those */
} stage;

typedef struct cell_record {
    bool has_clue; /* is bound by more than that values differ */
    uint64_t dead_ends;
    const cx_house **houses;
    int house_count;
} cell_record;

typedef struct branch {
    int value;
    double chance; /* that it had of being taken */
} branch;

struct cx_estimator {
    cx_domain_solver *solver; /* NULL if there is plainly no solution */
    int cell_count, size;
    cell_record *cells;
    uint64_t most_dead_ends; /* of any cell, but for a head start */
    int logarithms[CX_BOARD_MAX_SIZE + 1];
    stage *stages;
    int stage_count;
    branch *branches; /* a stack, with room for every value of every cell */
    cx_random random;

    /* The sample in hand. */
    uint64_t number;
    cx_wide found;
    cx_budget *budget;
};

/* ---- Setting up ---- */

static int logarithm(uint64_t number)
{
    uint64_t power = 1;
    for (int i = 0; i < STEPS_A_BIT; i++)
        power *= number;
    return cx_bits_last(power);
}

static void survey_cells(cx_estimator *self, const cx_model *model, cx_arena *arena)
{
    for (const cx_house *house = model->houses; house < model->houses + model->house_count; house++)
        for (int i = 0; i < self->size; i++) {
            cell_record *cell = &self->cells[house->cells[i]];
            (void)CX_APPEND(arena, cell->houses, cell->house_count, house);
        }
    for (int number = 0; number < model->primitive_count; number++) {
        const cx_primitive *primitive = &model->primitives[number];
        for (int i = 0; i < primitive->count; i++)
            self->cells[primitive->cells[i]].has_clue |= primitive->type != &cx_all_different;
    }
}

cx_estimator *cx_estimator_new(const cx_digits *digits, uint64_t seed, cx_budget *budget,
                               cx_arena *arena)
{
    cx_model model;
    cx_estimator *self = CX_NEW(arena, cx_estimator, 1);
    if (!self || !cx_model_build(&model, digits->board, arena))
        return NULL;
    *self = (cx_estimator){cx_digits_solver(digits, (cx_position){0}, arena),
                           cx_board_cells(digits->board), digits->board->size, .most_dead_ends = 10,
                           .random = cx_random_start(seed, 0)};
    for (int values = 1; values <= self->size; values++)
        self->logarithms[values] = logarithm((uint64_t)values);
    self->stage_count = self->cell_count * self->logarithms[self->size] / STEPS_A_BIT + 1;
    self->stages = CX_NEW(arena, stage, (size_t)self->stage_count);
    self->cells = CX_NEW(arena, cell_record, (size_t)self->cell_count);
    self->branches = CX_NEW(arena, branch, (size_t)self->cell_count * (size_t)self->size);
    if (!self->solver || arena->failed)
        return NULL;
    survey_cells(self, &model, arena);
    cx_outcome outcome = cx_domain_begin_probing(self->solver, budget);
    if (outcome == CX_EXHAUSTED)
        self->solver = NULL;
    return outcome == CX_STOPPED || outcome == CX_FAILED || arena->failed ? NULL : self;
}

/* ---- Choosing. These choices change the spread of the samples, but never their mean. ---- */

/* Clues go first, as their dead ends are best met early. The rest is filled row by row. */
static double urgency(const cx_estimator *self, const cell_record *cell, int values)
{
    if (!cell->has_clue)
        return 1.0 / CX_MIN(values, MANY_VALUES);
    return 3 * (1 + (double)cell->dead_ends / (double)self->most_dead_ends) / values;
}

typedef struct tree_node {
    int cell; /* to branch on, or -1 at a solution */
    int stage;
} tree_node;

static tree_node look_around(const cx_estimator *self)
{
    const uint64_t *domains = cx_domain_values(self->solver);
    int best = -1, steps = 0;
    double most = 0;
    for (int cell = 0; cell < self->cell_count; cell++) {
        if (!cx_bits_several(domains[cell]))
            continue;
        int values = cx_bits_count(domains[cell]);
        double score = urgency(self, &self->cells[cell], values);
        steps += self->logarithms[values];
        if (score > most) {
            most = score;
            best = cell;
        }
    }
    return (tree_node){best, steps / STEPS_A_BIT};
}

/* A value is likelier in a cell, the fewer places it has in the cell's houses. */
static double odds_of(const cx_estimator *self, const cell_record *cell, int value)
{
    const uint64_t *domains = cx_domain_values(self->solver);
    double product = 1;
    for (int house = 0; house < cell->house_count; house++) {
        int places = 0;
        for (int i = 0; i < self->size; i++)
            places += (int)(domains[cell->houses[house]->cells[i]] >> value & 1);
        product *= places;
    }
    return 1 / __builtin_sqrt(product);
}

/* How many walks should go on from this one, on average. */
static double offspring(const cx_estimator *self, const stage *reached, cx_wide weight)
{
    if (reached->samples < SAMPLES_TO_JUDGE)
        return 1;
    double share = cx_wide_ratio(weight, reached->weight) * (double)self->number;
    return share < LIGHT ? share / SURVIVOR : share > HEAVY ? share : 1;
}

/* ---- Walking ---- */

static void pass_stages(cx_estimator *self, int from, int to, cx_wide weight)
{
    for (stage *passed = self->stages + to; passed < self->stages + from; passed++) {
        passed->weight = cx_wide_add(passed->weight, weight);
        passed->samples += passed->last_sample != self->number;
        passed->last_sample = self->number;
    }
}

/* Systematic sampling: takes each value with its own chance, and so about `wanted` in all. */
static int draw_branches(cx_estimator *self, int cell, double wanted, branch *branches)
{
    int count = 0, taken = 0;
    double all = 0;
    for (uint64_t left = cx_domain_values(self->solver)[cell]; left; left &= left - 1) {
        int value = cx_bits_first(left);
        branches[count] = (branch){value, odds_of(self, &self->cells[cell], value)};
        all += branches[count++].chance;
    }
    double reach = (double)(cx_random_next(&self->random) >> 11) * 0x1p-53;
    for (int i = 0; i < count; i++) {
        double chance = CX_MIN(1, wanted * branches[i].chance / all);
        reach += chance;
        if (reach >= 1) {
            reach -= 1;
            branches[taken++] = (branch){branches[i].value, chance};
        }
    }
    return taken;
}

/* Recurses no deeper than there are cells. */
static void walk(cx_estimator *self, cx_wide weight, int last_stage, branch *branches)
{
    tree_node here = look_around(self);
    cx_budget_spend(self->budget, (uint64_t)self->cell_count / 8 + (uint64_t)self->size);
    pass_stages(self, last_stage, here.stage, weight);
    if (here.cell < 0) {
        self->found = cx_wide_add(self->found, weight);
        return;
    }
    double wanted = offspring(self, &self->stages[here.stage], weight);
    int count = draw_branches(self, here.cell, wanted, branches);
    for (int i = 0; i < count && !self->budget->stopped; i++) {
        if (cx_domain_assume(self->solver, here.cell, branches[i].value, self->budget)) {
            walk(self, cx_wide_scale(weight, 1 / branches[i].chance), here.stage, branches + count);
        } else {
            uint64_t dead_ends = ++self->cells[here.cell].dead_ends;
            self->most_dead_ends = CX_MAX(self->most_dead_ends, dead_ends);
        }
        cx_domain_retract(self->solver);
    }
}

void cx_estimator_sample(cx_estimator *estimator, cx_samples *samples, cx_budget *budget)
{
    estimator->number = ++samples->count;
    estimator->found = cx_wide_of(0);
    estimator->budget = budget;
    if (!cx_budget_spend(budget, 1) || !estimator->solver)
        return;
    walk(estimator, cx_wide_of(1), estimator->stage_count, estimator->branches);
    samples->nodes = cx_domain_nodes(estimator->solver);
    if (estimator->found.mantissa == 0)
        return;
    cx_wide total = cx_wide_add(samples->total, estimator->found);
    double earlier = cx_wide_ratio(samples->total, total);
    double latest = cx_wide_ratio(estimator->found, total);
    samples->concentration = samples->concentration * earlier * earlier + latest * latest;
    samples->total = total;
    samples->hits++;
}

/* ---- What the samples say ---- */

cx_wide cx_samples_mean(const cx_samples *samples)
{
    return cx_wide_scale(samples->total, 1 / (double)samples->count);
}

/*
 * Two standard errors, and a margin for the rare heavy samples that have not turned up yet. That
 * shrinks as the effective number of samples, which is 1 over their concentration, grows.
 */
double cx_samples_error(const cx_samples *samples)
{
    if (samples->hits == 0 || samples->concentration * FEWEST_EFFECTIVE > 1)
        return -1;
    double variance = CX_MAX(samples->concentration - 1 / (double)samples->count, 0);
    return 2 * __builtin_sqrt(variance) + 4 * samples->concentration;
}
