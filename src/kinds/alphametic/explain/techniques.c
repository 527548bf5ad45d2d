#include "kinds/alphametic/explain/reasoner.h"

/* How much a person can be asked to hold in mind at once. */
#define COLUMN_EFFORT 200
#define MOST_OPEN_IN_TWO_COLUMNS 4
#define MOST_OPEN_LAST_DIGITS 3
#define MOST_COLUMNS_PAIRED 40
#define MOST_PROBED 16

/* ---- Choosing among deductions ---- */

enum {
    SCORE_SLIGHT = 1,   /* rules out a few digits */
    SCORE_CLEAR = 1000, /* rules out most of a variable's digits */
    SCORE_SETTLES = 1000000,
    SCORE_IMPOSSIBLE = INT32_MAX,
};

static int score_of(const cx_alpha_reasoner *r, const cx_alpha_step *deduction)
{
    if (deduction->impossible)
        return SCORE_IMPOSSIBLE;
    int settled = 0;
    int clear = 0;
    int slight = 0;
    for (int i = 0; i < deduction->count; i++) {
        int variable = deduction->variables[i];
        int before = cx_bits_count(r->domains[variable]);
        int after = cx_bits_count(deduction->domains[i]);
        if (after == 1 && !r->stated[variable])
            settled += variable < r->puzzle->shown_count ? 2 : 1;
        clear += after < before && (2 * after <= before || after <= 3);
        slight += before - after;
    }
    return CX_MIN(settled, 999) * SCORE_SETTLES + CX_MIN(clear, 999) * SCORE_CLEAR +
           CX_MIN(slight, 999);
}

static int rank_of(int score)
{
    return (score >= SCORE_SLIGHT) + (score >= SCORE_CLEAR) + (score >= SCORE_SETTLES) +
           (score == SCORE_IMPOSSIBLE);
}

/* Each open variable after the second, up to four more, makes a step harder. */
static int rating_of(const cx_alpha_reasoner *r, const cx_alpha_step *step)
{
    int open = 0;
    for (int i = 0; step->first && i < step->count; i++)
        open += cx_bits_several(r->domains[step->variables[i]]);
    const cx_technique *technique = &cx_alpha_method.techniques[step->base.technique];
    return CX_MIN(technique->least + 2 * CX_MAX(open - 2, 0), technique->most);
}

/*
 * Steps compete by how much they find, and a harder technique wins only with a higher rank. So the
 * bar is set not by the step's rating, but by the first technique that its rank makes needless.
 */
static void offer(cx_alpha_reasoner *r)
{
    static const int needless[] = {CX_ALPHA_CASES, CX_ALPHA_TWO_COLUMNS, CX_ALPHA_SIZE,
                                   CX_ALPHA_ONLY_DIGIT};
    int score = score_of(r, &r->candidate);
    if (r->candidate.base.technique == r->best.base.technique
            ? score <= r->best_score
            : rank_of(score) <= rank_of(r->best_score))
        return;
    cx_alpha_step loser = r->best;
    r->best = r->candidate;
    r->candidate = loser;
    r->best_score = score;
    /* Within a case, many slight steps would only bury the argument. */
    if (r->base.depth > 0 && score < SCORE_CLEAR)
        return;
    r->best.base.role = r->best.impossible ? CX_CONTRADICTION : CX_INFERENCE;
    r->best.base.rating = rating_of(r, &r->best);
    r->base.best = &r->best.base;
    r->base.bar = cx_alpha_method.techniques[needless[rank_of(score) - 1]].least;
}

static cx_alpha_step *begin(cx_alpha_reasoner *r, int technique,
                            const cx_alpha_constraint *constraint)
{
    cx_alpha_step *d = &r->candidate;
    *d = (cx_alpha_step){
        {.technique = technique}, constraint, .variables = d->variables, .domains = d->domains};
    for (; constraint && d->count < constraint->variable_count; d->count++) {
        d->variables[d->count] = constraint->variables[d->count];
        d->domains[d->count] = r->domains[d->variables[d->count]];
    }
    return d;
}

/* Returns where the variable is among the deduction's. */
static int include(cx_alpha_reasoner *r, cx_alpha_step *d, int variable)
{
    for (int i = 0; i < d->count; i++)
        if (d->variables[i] == variable)
            return i;
    d->variables[d->count] = variable;
    d->domains[d->count] = r->domains[variable];
    return d->count++;
}

/* ---- Letters differ ---- */

/* As the first finder, this also starts the scores afresh. */
void cx_alpha_find_only_digit(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    r->best_score = 0;
    for (int variable = 0; variable < r->puzzle->variable_count; variable++) {
        if (r->stated[variable] || cx_bits_several(r->domains[variable]))
            continue;
        cx_alpha_step *d = begin(r, strategy->technique, NULL);
        include(r, d, variable);
        d->impossible = d->domains[0] == 0;
        offer(r);
    }
}

/* Some letters have only as many digits between them as they need, so no other can have those. */
void cx_alpha_find_shared_digits(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    const uint64_t *domains = r->domains;
    int letters = r->puzzle->letter_count;
    for (int pivot = 0; pivot < letters; pivot++) {
        uint64_t group = 0;
        for (int letter = 0; letter < letters; letter++)
            group |= (domains[letter] & ~domains[pivot]) == 0 ? cx_bit(letter) : 0;
        int room = cx_bits_count(domains[pivot]) - cx_bits_count(group);
        if (room > 0 || !cx_bits_several(domains[pivot]))
            continue;
        cx_alpha_step *d = begin(r, strategy->technique, NULL);
        d->group = group;
        d->impossible = room < 0;
        for (int letter = 0; letter < letters; letter++) {
            include(r, d, letter);
            d->domains[letter] &= group & cx_bit(letter) ? UINT64_MAX : ~domains[pivot];
        }
        offer(r);
    }
}

/* ---- Trying a few variables together ---- */

typedef struct digit_probe {
    cx_alpha_reasoner *reasoner;
    cx_alpha_step *deduction;
    int slots[MOST_PROBED]; /* which of the deduction's variables are tried */
    int count;
    int second_slots[2 * MOST_PROBED]; /* where the second column's variables are among them all */
    uint64_t supported[MOST_PROBED];
    bool holds;
} digit_probe;

/* Without `slots`, the column's variables are the deduction's first. */
static bool column_may_hold(const cx_alpha_step *d, const cx_column *column, const int *slots)
{
    uint64_t domains[2 * MOST_PROBED];
    for (int term = 0; term < column->count; term++)
        domains[term] = d->domains[slots ? slots[term] : term];
    return cx_column_narrow(column, domains, 1);
}

static bool may_hold(const digit_probe *p, int depth)
{
    const cx_alpha_step *d = p->deduction;
    cx_formula *formula = d->first->formula;
    if (!formula)
        return column_may_hold(d, d->first->column, NULL) &&
               column_may_hold(d, d->second->column, p->second_slots);
    return depth < p->count || cx_formula_last_digits_agree(formula, d->domains);
}

static void try_values(digit_probe *p, int depth, uint64_t taken)
{
    cx_alpha_step *d = p->deduction;
    uint32_t cost = d->first->formula ? d->first->formula->count : 4;
    if (!cx_spend(&p->reasoner->base, (int)cost) || !may_hold(p, depth))
        return;
    if (depth == p->count) {
        p->holds = true;
        for (int i = 0; i < p->count; i++)
            p->supported[i] |= d->domains[p->slots[i]];
        return;
    }
    uint64_t *domain = &d->domains[p->slots[depth]];
    uint64_t all = *domain;
    bool is_letter = d->variables[p->slots[depth]] < p->reasoner->puzzle->letter_count;
    for (uint64_t rest = is_letter ? all & ~taken : all; rest; rest &= rest - 1) {
        *domain = rest & -rest;
        try_values(p, depth + 1, is_letter ? taken | *domain : taken);
    }
    *domain = all;
}

static void run_probe(digit_probe *p)
{
    try_values(p, 0, 0);
    p->deduction->impossible = !p->holds;
    for (int i = 0; i < p->count && p->holds; i++)
        p->deduction->domains[p->slots[i]] = p->supported[i];
}

/* ---- Sums ---- */

static bool is_top_carry(const cx_column *column)
{
    return column->carry_out == CX_NO_CARRY && column->carry_in != CX_NO_CARRY &&
           column->count == 2 && column->constant == column->least_in &&
           column->weights[0] == (column->least_in < 0 ? 1 : -1);
}

static void look_at_column(cx_alpha_reasoner *r, const cx_alpha_constraint *constraint,
                           int technique)
{
    if (is_top_carry(constraint->column) != (technique == CX_ALPHA_TOP_CARRY))
        return;
    cx_alpha_step *d = begin(r, technique, constraint);
    d->impossible = !cx_column_narrow(constraint->column, d->domains, COLUMN_EFFORT);
    offer(r);
}

static void look_at_two_columns(cx_alpha_reasoner *r, const cx_alpha_constraint *first,
                                const cx_alpha_constraint *second)
{
    if (first->variable_count > 2 * MOST_PROBED || second->variable_count > 2 * MOST_PROBED)
        return;
    cx_alpha_step *d = begin(r, CX_ALPHA_TWO_COLUMNS, first);
    d->second = second;
    bool linked = false;
    digit_probe p = {r, d, .count = 0};
    for (int i = 0; i < second->variable_count; i++) {
        int before = d->count;
        p.second_slots[i] = include(r, d, second->variables[i]);
        linked |= d->count == before && cx_bits_several(r->domains[second->variables[i]]);
    }
    int open_digits = 0;
    for (int i = 0; i < d->count; i++) {
        if (!cx_bits_several(d->domains[i]))
            continue;
        open_digits += d->variables[i] < r->puzzle->variable_count;
        if (!linked || open_digits > MOST_OPEN_IN_TWO_COLUMNS)
            return;
        p.slots[p.count++] = i;
    }
    if (linked) {
        run_probe(&p);
        offer(r);
    }
}

/* ---- Other equations ---- */

static void look_at_size(cx_alpha_reasoner *r, const cx_alpha_constraint *constraint)
{
    cx_formula *formula = constraint->formula;
    cx_alpha_step *d = begin(r, CX_ALPHA_SIZE, constraint);
    cx_arena_mark mark = cx_arena_here(r->base.scratch);
    d->impossible =
        !cx_formula_narrow_by_size(formula, d->domains) ||
        !(formula->exact || cx_formula_narrow_exactly(formula, d->domains, r->base.scratch));
    r->base.failed |= r->base.scratch->failed;
    cx_arena_rewind(r->base.scratch, mark);
    offer(r);
}

static void look_at_last_digits(cx_alpha_reasoner *r, const cx_alpha_constraint *constraint)
{
    const cx_formula *formula = constraint->formula;
    cx_alpha_step *d = begin(r, CX_ALPHA_LAST_DIGITS, constraint);
    digit_probe p = {r, d, .count = 0};
    for (int slot = 0; slot < d->count && d->digits_compared == 0; slot++) {
        if (!cx_bits_several(d->domains[slot]))
            continue;
        if (p.count > 0 && formula->columns[slot] > formula->columns[p.slots[0]]) {
            d->digits_compared = CX_MIN(formula->columns[slot], formula->precision);
        } else if (p.count < MOST_OPEN_LAST_DIGITS) {
            p.slots[p.count++] = slot;
        } else if (formula->columns[slot] > 0) { /* too many to try, so check what is known */
            d->digits_compared = CX_MIN(formula->columns[slot], formula->precision);
            p.count = 0;
        } else {
            return;
        }
    }
    run_probe(&p);
    offer(r);
}

static void look_at(cx_alpha_reasoner *r, const cx_alpha_constraint *constraint, int technique)
{
    const cx_network *network = &r->network;
    if (constraint->formula) {
        if (technique == CX_ALPHA_SIZE)
            look_at_size(r, constraint);
        else if (technique == CX_ALPHA_LAST_DIGITS)
            look_at_last_digits(r, constraint);
    } else if (technique <= CX_ALPHA_COLUMN) {
        look_at_column(r, constraint, technique);
    } else if (technique == CX_ALPHA_TWO_COLUMNS) {
        ptrdiff_t left = network->constraints + network->constraint_count - constraint;
        for (int step = 1; step < CX_MIN(left, MOST_COLUMNS_PAIRED); step++)
            if (constraint[step].equation == constraint->equation)
                look_at_two_columns(r, constraint, constraint + step);
    }
}

void cx_alpha_find_in_constraints(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    for (uint32_t i = 0; i < r->network.constraint_count && cx_spend(reasoner, 8); i++)
        look_at(r, &r->network.constraints[i], strategy->technique);
}
