#include "kinds/alphametic/explain/reasoner.h"

/* How much a person can be asked to hold in mind at once. */
#define COLUMN_EFFORT 200
#define MOST_OPEN_IN_TWO_COLUMNS 4
#define MOST_OPEN_LAST_DIGITS 3
#define MOST_COLUMNS_PAIRED 40
#define MOST_PROBED 16

const char *cx_alpha_technique_name(cx_alpha_technique technique)
{
    static const char *const names[] = {"only digit",    "top carry", "column",
                                        "shared digits", "size",      "last digits",
                                        "two columns",   "cases",     "search"};
    return names[technique];
}

int cx_alpha_deduction_rating(const cx_alpha_deduction *deduction, const cx_knowledge *known)
{
    static const int ratings[] = {10, 12, 12, 25, 20, 20, 30};
    int open = 0;
    for (int i = 0; deduction->first && i < deduction->count; i++)
        open += cx_bits_several(known->domains[deduction->variables[i]]);
    return ratings[deduction->technique] + 2 * CX_MIN(CX_MAX(open - 2, 0), 4);
}

/* ---- Choosing among deductions ---- */

enum {
    SCORE_SLIGHT = 1,   /* rules out a few digits */
    SCORE_CLEAR = 1000, /* rules out most of a variable's digits */
    SCORE_SETTLES = 1000000,
    SCORE_IMPOSSIBLE = INT32_MAX,
};

typedef struct contest {
    cx_reasoner *reasoner;
    const cx_knowledge *known;
    int best_score;
} contest;

static int score_of(const contest *c, const cx_alpha_deduction *deduction)
{
    if (deduction->impossible)
        return SCORE_IMPOSSIBLE;
    int settled = 0;
    int clear = 0;
    int slight = 0;
    for (int i = 0; i < deduction->count; i++) {
        int variable = deduction->variables[i];
        int before = cx_bits_count(c->known->domains[variable]);
        int after = cx_bits_count(deduction->domains[i]);
        if (after == 1 && !c->known->stated[variable])
            settled += variable < c->reasoner->puzzle->shown_count ? 2 : 1;
        clear += after < before && (2 * after <= before || after <= 3);
        slight += before - after;
    }
    return CX_MIN(settled, 999) * SCORE_SETTLES + CX_MIN(clear, 999) * SCORE_CLEAR +
           CX_MIN(slight, 999);
}

static int grade_of(int score)
{
    return (score >= SCORE_SLIGHT) + (score >= SCORE_CLEAR) + (score >= SCORE_SETTLES) +
           (score == SCORE_IMPOSSIBLE);
}

/* A harder technique wins only by finding something of a higher grade. */
static void offer(contest *c)
{
    cx_reasoner *r = c->reasoner;
    int score = score_of(c, &r->candidate);
    if (r->candidate.technique == r->best.technique ? score <= c->best_score
                                                    : grade_of(score) <= grade_of(c->best_score))
        return;
    cx_alpha_deduction loser = r->best;
    r->best = r->candidate;
    r->candidate = loser;
    c->best_score = score;
}

static cx_alpha_deduction *begin(contest *c, cx_alpha_technique technique,
                                 const cx_alpha_constraint *constraint)
{
    cx_alpha_deduction *d = &c->reasoner->candidate;
    *d = (cx_alpha_deduction){technique, constraint, .variables = d->variables,
                              .domains = d->domains};
    for (; constraint && d->count < constraint->variable_count; d->count++) {
        d->variables[d->count] = constraint->variables[d->count];
        d->domains[d->count] = c->known->domains[d->variables[d->count]];
    }
    return d;
}

/* Returns where the variable is among the deduction's. */
static int include(contest *c, cx_alpha_deduction *d, int variable)
{
    for (int i = 0; i < d->count; i++)
        if (d->variables[i] == variable)
            return i;
    d->variables[d->count] = variable;
    d->domains[d->count] = c->known->domains[variable];
    return d->count++;
}

/* ---- Letters differ ---- */

static void find_only_digit(contest *c)
{
    for (int variable = 0; variable < c->reasoner->puzzle->variable_count; variable++) {
        if (c->known->stated[variable] || cx_bits_several(c->known->domains[variable]))
            continue;
        cx_alpha_deduction *d = begin(c, CX_TECHNIQUE_ONLY_DIGIT, NULL);
        include(c, d, variable);
        d->impossible = d->domains[0] == 0;
        offer(c);
    }
}

/* Some letters have only as many digits between them as they need, so no other can have those. */
static void find_shared_digits(contest *c)
{
    const uint64_t *domains = c->known->domains;
    int letters = c->reasoner->puzzle->letter_count;
    for (int pivot = 0; pivot < letters; pivot++) {
        uint64_t group = 0;
        for (int letter = 0; letter < letters; letter++)
            group |= (domains[letter] & ~domains[pivot]) == 0 ? cx_bit(letter) : 0;
        int room = cx_bits_count(domains[pivot]) - cx_bits_count(group);
        if (room > 0 || !cx_bits_several(domains[pivot]))
            continue;
        cx_alpha_deduction *d = begin(c, CX_TECHNIQUE_SHARED_DIGITS, NULL);
        d->group = group;
        d->impossible = room < 0;
        for (int letter = 0; letter < letters; letter++) {
            include(c, d, letter);
            d->domains[letter] &= group & cx_bit(letter) ? UINT64_MAX : ~domains[pivot];
        }
        offer(c);
    }
}

/* ---- Trying a few variables together ---- */

typedef struct probe {
    cx_reasoner *reasoner;
    cx_alpha_deduction *deduction;
    int slots[MOST_PROBED]; /* which of the deduction's variables are tried */
    int count;
    int second_slots[2 * MOST_PROBED]; /* where the second column's variables are among them all */
    uint64_t supported[MOST_PROBED];
    bool holds;
} probe;

/* Without `slots`, the column's variables are the deduction's first. */
static bool column_may_hold(const cx_alpha_deduction *d, const cx_column *column, const int *slots)
{
    uint64_t domains[2 * MOST_PROBED];
    for (int term = 0; term < column->count; term++)
        domains[term] = d->domains[slots ? slots[term] : term];
    return cx_column_narrow(column, domains, 1);
}

static bool may_hold(const probe *p, int depth)
{
    const cx_alpha_deduction *d = p->deduction;
    cx_formula *formula = d->first->formula;
    if (!formula)
        return column_may_hold(d, d->first->column, NULL) &&
               column_may_hold(d, d->second->column, p->second_slots);
    return depth < p->count || cx_formula_last_digits_agree(formula, d->domains);
}

static void try_values(probe *p, int depth, uint64_t taken)
{
    cx_alpha_deduction *d = p->deduction;
    uint32_t cost = d->first->formula ? d->first->formula->count : 4;
    if (!cx_budget_spend(p->reasoner->budget, cost) || !may_hold(p, depth))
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

static void run_probe(probe *p)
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

static void look_at_column(contest *c, const cx_alpha_constraint *constraint,
                           cx_alpha_technique technique)
{
    if (is_top_carry(constraint->column) != (technique == CX_TECHNIQUE_TOP_CARRY))
        return;
    cx_alpha_deduction *d = begin(c, technique, constraint);
    d->impossible = !cx_column_narrow(constraint->column, d->domains, COLUMN_EFFORT);
    offer(c);
}

static void look_at_two_columns(contest *c, const cx_alpha_constraint *first,
                                const cx_alpha_constraint *second)
{
    if (first->variable_count > 2 * MOST_PROBED || second->variable_count > 2 * MOST_PROBED)
        return;
    cx_alpha_deduction *d = begin(c, CX_TECHNIQUE_TWO_COLUMNS, first);
    d->second = second;
    bool linked = false;
    probe p = {c->reasoner, d, .count = 0};
    for (int i = 0; i < second->variable_count; i++) {
        int before = d->count;
        p.second_slots[i] = include(c, d, second->variables[i]);
        linked |= d->count == before && cx_bits_several(c->known->domains[second->variables[i]]);
    }
    int open_digits = 0;
    for (int i = 0; i < d->count; i++) {
        if (!cx_bits_several(d->domains[i]))
            continue;
        open_digits += d->variables[i] < c->reasoner->puzzle->variable_count;
        if (!linked || open_digits > MOST_OPEN_IN_TWO_COLUMNS)
            return;
        p.slots[p.count++] = i;
    }
    if (linked) {
        run_probe(&p);
        offer(c);
    }
}

/* ---- Other equations ---- */

static void look_at_size(contest *c, const cx_alpha_constraint *constraint)
{
    cx_formula *formula = constraint->formula;
    cx_alpha_deduction *d = begin(c, CX_TECHNIQUE_SIZE, constraint);
    d->impossible = !cx_formula_narrow_by_size(formula, d->domains) ||
                    !(formula->exact || cx_formula_narrow_exactly(formula, d->domains,
                                                                  c->reasoner->context->scratch));
    offer(c);
}

static void look_at_last_digits(contest *c, const cx_alpha_constraint *constraint)
{
    const cx_formula *formula = constraint->formula;
    cx_alpha_deduction *d = begin(c, CX_TECHNIQUE_LAST_DIGITS, constraint);
    probe p = {c->reasoner, d, .count = 0};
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
    offer(c);
}

static void look_at(contest *c, const cx_alpha_constraint *constraint, cx_alpha_technique technique)
{
    const cx_network *network = &c->reasoner->network;
    if (constraint->formula) {
        if (technique == CX_TECHNIQUE_SIZE)
            look_at_size(c, constraint);
        else if (technique == CX_TECHNIQUE_LAST_DIGITS)
            look_at_last_digits(c, constraint);
    } else if (technique <= CX_TECHNIQUE_COLUMN) {
        look_at_column(c, constraint, technique);
    } else if (technique == CX_TECHNIQUE_TWO_COLUMNS) {
        ptrdiff_t left = network->constraints + network->constraint_count - constraint;
        for (int step = 1; step < CX_MIN(left, MOST_COLUMNS_PAIRED); step++)
            if (constraint[step].equation == constraint->equation)
                look_at_two_columns(c, constraint, constraint + step);
    }
}

/* The score at which easier techniques leave no reason to try this one. */
static int good_enough(cx_alpha_technique technique)
{
    if (technique == CX_TECHNIQUE_TWO_COLUMNS)
        return SCORE_CLEAR;
    return technique <= CX_TECHNIQUE_COLUMN ? SCORE_IMPOSSIBLE : SCORE_SETTLES;
}

bool cx_alpha_deduce(cx_reasoner *reasoner, const cx_knowledge *known)
{
    const cx_network *network = &reasoner->network;
    contest c = {reasoner, known, 0};
    find_only_digit(&c);
    for (cx_alpha_technique technique = CX_TECHNIQUE_TOP_CARRY;
         technique < CX_TECHNIQUE_CASES && c.best_score < good_enough(technique); technique++) {
        if (technique == CX_TECHNIQUE_SHARED_DIGITS)
            find_shared_digits(&c);
        for (uint32_t i = 0; i < network->constraint_count; i++) {
            if (!cx_budget_spend(reasoner->budget, 8))
                return false;
            look_at(&c, &network->constraints[i], technique);
        }
    }
    /* Within a case, many slight steps would only bury the argument. */
    return !reasoner->budget->stopped &&
           c.best_score >= (known->depth > 0 ? SCORE_CLEAR : SCORE_SLIGHT);
}
