/* Puts the reasoner's steps into words. */
#include <stdlib.h>

#include "base/phrase.h"
#include "kinds/alphametic/explain/reasoner.h"
#include "kinds/alphametic/model/layout.h"

#define MOST_CLAUSES 6
#define FEW_VALUES 3

/* ---- Variables and their values ---- */

/*
 * A sum reads best with its addends on the left. Where they are on the right, or are subtracted,
 * the sides are swapped, which changes the sign of every carry.
 */
static int orientation(const cx_alpha_reasoner *r, const cx_alpha_constraint *constraint)
{
    const cx_alpha_constraint *end = r->network.constraints + r->network.constraint_count;
    int64_t balance = 0;
    for (const cx_alpha_constraint *c = constraint - constraint->column_index;
         c < end && c->equation == constraint->equation; c++)
        for (int i = 0; i < c->variable_count && c->variables[i] < r->puzzle->variable_count; i++)
            balance += c->column->weights[i];
    return balance < 0 ? -1 : 1;
}

/* The column that a carry comes out of, or NULL for a variable of the puzzle. */
static const cx_alpha_constraint *source_of(const cx_alpha_reasoner *r, int variable)
{
    if (variable < r->puzzle->variable_count)
        return NULL;
    const cx_alpha_constraint *constraint = r->network.constraints;
    while (!constraint->column || constraint->column->carry_out != variable)
        constraint++;
    return constraint;
}

static const char *name_of(const cx_alpha_reasoner *r, int variable)
{
    const cx_alpha_constraint *source = source_of(r, variable);
    return source ? cx_phrase(r->base.scratch, "c%u", source->column_index + 1)
                  : cx_alpha_variable_name(r->puzzle, variable, r->base.scratch);
}

/* Puts the numbers that a set of values stands for in rising order, and returns how many. */
static int numbers_of(const cx_alpha_reasoner *r, int variable, uint64_t values, int numbers[64])
{
    const cx_alpha_constraint *source = source_of(r, variable);
    int sign = source ? orientation(r, source) : 1;
    int count = cx_bits_count(values);
    for (int i = 0; values; values &= values - 1, i++)
        numbers[sign > 0 ? i : count - 1 - i] =
            sign * (cx_bits_first(values) + (source ? source->column->least_out : 0));
    return count;
}

static const char *say_numbers(const cx_alpha_reasoner *r, int variable, uint64_t values,
                               cx_joiner *join)
{
    cx_list list = {.arena = r->base.scratch};
    int numbers[64] = {0};
    int count = numbers_of(r, variable, values, numbers);
    if (count > FEW_VALUES && numbers[count - 1] - numbers[0] == count - 1)
        return cx_phrase(list.arena, "from %d to %d", numbers[0], numbers[count - 1]);
    for (int i = 0; i < count; i++)
        cx_list_add(&list, cx_phrase(list.arena, "%d", numbers[i]));
    return join(&list);
}

/* "E = 5", "E is 5 or 6", or where that is shorter, "E is not 9". */
static const char *say_values(const cx_alpha_reasoner *r, int variable, uint64_t values)
{
    uint64_t removed = r->domains[variable] & ~values;
    bool by_removal = removed && cx_bits_count(values) > FEW_VALUES && cx_bits_count(removed) <= 2;
    const char *verb = by_removal ? "is not" : cx_bits_single(values) ? "=" : "is";
    return cx_phrase(r->base.scratch, "%s %s %s", name_of(r, variable), verb,
                     say_numbers(r, variable, by_removal ? removed : values, cx_list_or));
}

static cx_mark mark_of(const cx_alpha_reasoner *r, int variable, int digit)
{
    return (cx_mark){name_of(r, variable), cx_phrase(r->base.scratch, "%d", digit)};
}

/* Carries are no places on the page, so only the sentence speaks of them. */
static void mark_change(const cx_alpha_reasoner *r, int variable, uint64_t values, cx_step *told)
{
    if (!r->base.wants_details || variable >= r->puzzle->shown_count || r->stated[variable])
        return;
    cx_step_look_at(told, name_of(r, variable), r->base.scratch);
    if (cx_bits_single(values))
        cx_step_set(told, mark_of(r, variable, cx_bits_first(values)), r->base.scratch);
    else
        for (uint64_t rest = r->domains[variable] & ~values; rest; rest &= rest - 1)
            cx_step_remove(told, mark_of(r, variable, cx_bits_first(rest)), r->base.scratch);
}

const char *cx_alpha_describe_values(cx_reasoner *reasoner, int variable, uint64_t values,
                                     cx_step *told)
{
    mark_change(cx_as_alpha_reasoner(reasoner), variable, values, told);
    return say_values(cx_as_alpha_reasoner(reasoner), variable, values);
}

/* ---- Columns and equations ---- */

/* The terms of one sign, with those that are known added up. */
static const char *say_side(const cx_alpha_reasoner *r, const cx_alpha_constraint *constraint,
                            int side)
{
    const cx_column *column = constraint->column;
    int turn = orientation(r, constraint);
    int plain = turn * (column->constant - column->least_in + r->puzzle->base * column->least_out);
    int total = plain * side > 0 ? abs(plain) : 0;
    cx_list terms = {.arena = r->base.scratch};
    for (int i = 0; i < column->count; i++) {
        int variable = column->variables[i];
        int weight = column->weights[i] * (variable < r->puzzle->variable_count ? turn : 1) * side;
        int numbers[64] = {0};
        if (weight < 0)
            continue;
        if (numbers_of(r, variable, r->domains[variable], numbers) == 1)
            total += weight * numbers[0];
        else if (weight > 1)
            cx_list_add(&terms, cx_phrase(terms.arena, "%d×%s", weight, name_of(r, variable)));
        else
            cx_list_add(&terms, name_of(r, variable));
    }
    if (terms.count == 0 || total != 0)
        cx_list_add(&terms, cx_phrase(terms.arena, "%d", terms.count == 0 ? total : abs(total)));
    return cx_list_join(&terms, " + ", total < 0 ? " - " : " + ");
}

static const char *say_column(const cx_alpha_reasoner *r, const cx_alpha_constraint *constraint)
{
    return cx_phrase(r->base.scratch, "%u says %s = %s", constraint->column_index + 1,
                     say_side(r, constraint, 1), say_side(r, constraint, -1));
}

/* With the digits that are known put in, unless they could be taken for letters. */
static const char *equation_so_far(const cx_alpha_reasoner *r, const cx_equation *equation)
{
    const cx_alphametic *puzzle = r->puzzle;
    uint8_t *digits = CX_NEW(r->base.scratch, uint8_t, (size_t)puzzle->variable_count);
    for (int variable = 0; digits && variable < puzzle->variable_count; variable++) {
        uint64_t domain = r->domains[variable];
        bool is_plain = cx_bits_single(domain) && cx_bits_first(domain) < 10;
        digits[variable] = is_plain ? (uint8_t)cx_bits_first(domain) : CX_ALPHA_UNKNOWN;
    }
    return cx_alpha_equation_string(puzzle, equation, digits, r->base.scratch);
}

static const char *say_columns(const cx_alpha_reasoner *r, const cx_alpha_step *d)
{
    cx_arena *arena = r->base.scratch;
    const char *opening =
        r->one_sum ? "" : cx_phrase(arena, "In %s, ", equation_so_far(r, d->first->equation));
    if (d->base.technique == CX_ALPHA_TOP_CARRY && !d->impossible && !r->stated[d->variables[0]])
        return cx_phrase(arena, "%s%s is the carry out of the top column", opening,
                         name_of(r, d->variables[0]));
    const char *first = cx_phrase(arena, "%s%s %s", opening, r->one_sum ? "Column" : "column",
                                  say_column(r, d->first));
    return d->second ? cx_phrase(arena, "%s and column %s", first, say_column(r, d->second))
                     : first;
}

static const char *say_group(const cx_alpha_reasoner *r, const cx_alpha_step *d)
{
    cx_list letters = {.arena = r->base.scratch};
    uint64_t digits = 0;
    for (uint64_t rest = d->group; rest; rest &= rest - 1) {
        digits |= r->domains[cx_bits_first(rest)];
        cx_list_add(&letters, name_of(r, cx_bits_first(rest)));
    }
    return cx_phrase(letters.arena, "%s must share the digits %s", cx_list_and(&letters),
                     say_numbers(r, 0, digits, cx_list_and));
}

static const char *say_premise(const cx_alpha_reasoner *r, const cx_alpha_step *d)
{
    cx_arena *arena = r->base.scratch;
    if (d->base.technique == CX_ALPHA_ONLY_DIGIT)
        return cx_phrase(arena, "%s for %s is taken or ruled out",
                         d->impossible ? "Every digit" : "All but one digit",
                         name_of(r, d->variables[0]));
    if (d->base.technique == CX_ALPHA_SHARED_DIGITS)
        return say_group(r, d);
    if (d->first->column)
        return say_columns(r, d);
    const char *duty = d->digits_compared ? "end in the same digit" : "be equal";
    if (d->base.technique == CX_ALPHA_SIZE)
        duty = "be the same size";
    else if (d->digits_compared > 1)
        duty = cx_phrase(arena, "end in the same %u digits", d->digits_compared);
    const char *equation = equation_so_far(r, d->first->equation);
    return cx_phrase(arena, "The two sides of %s must %s%s", equation, duty,
                     strstr(equation, "√") ? ", with each root exact" : "");
}

/* ---- Deductions ---- */

static bool is_reminder(const cx_alpha_reasoner *r, const cx_alpha_step *d, int i)
{
    uint64_t before = r->domains[d->variables[i]];
    return d->first && d->variables[i] < r->puzzle->variable_count && cx_bits_several(before) &&
           cx_bits_count(before) <= FEW_VALUES;
}

static bool is_news(const cx_alpha_reasoner *r, const cx_alpha_step *d, int i)
{
    int variable = d->variables[i];
    bool is_implied =
        d->base.technique == CX_ALPHA_TOP_CARRY && i > 0 && !r->stated[d->variables[0]];
    return !is_implied && !r->stated[variable] &&
           (d->domains[i] != r->domains[variable] || cx_bits_single(d->domains[i]));
}

static const char *say_clauses(const char *opening, const cx_list *clauses)
{
    if (clauses->count == 0)
        return "";
    return cx_phrase(clauses->arena, "%s%s", opening,
                     cx_list_join(clauses, "; ", clauses->count > 2 ? "; and " : " and "));
}

void cx_alpha_describe(cx_reasoner *reasoner, const cx_deduction *deduction, cx_step *told)
{
    const cx_alpha_reasoner *r = cx_as_alpha_reasoner(reasoner);
    const cx_alpha_step *d = (const cx_alpha_step *)deduction;
    cx_list reminders = {.arena = reasoner->scratch}, news = {.arena = reasoner->scratch};
    for (int i = 0; i < d->count; i++) {
        int variable = d->variables[i];
        if (is_reminder(r, d, i))
            cx_list_add(&reminders, say_values(r, variable, r->domains[variable]));
        if (!d->impossible && is_news(r, d, i))
            cx_list_add(&news, say_values(r, variable, d->domains[i]));
        mark_change(r, variable, d->impossible ? r->domains[variable] : d->domains[i], told);
    }
    const char *where = reminders.count <= MOST_CLAUSES ? say_clauses(", where ", &reminders) : "";
    const char *outcome = d->impossible && deduction->technique != CX_ALPHA_ONLY_DIGIT
                              ? ", which cannot be done with the digits that are left"
                              : say_clauses(", so ", &news);
    told->sentence = cx_phrase(reasoner->scratch, "%s%s%s.", say_premise(r, d), where, outcome);
    told->rating = deduction->rating; /* a contradiction's too */
}

void cx_alpha_write_rules(cx_alpha_reasoner *r)
{
    const cx_alphametic *puzzle = r->puzzle;
    cx_arena *arena = r->base.scratch;
    cx_step told = {.technique = "rules"};
    cx_list leads = {.arena = arena}, rules = {.arena = arena};
    for (int variable = 0; variable < puzzle->variable_count; variable++) {
        if (puzzle->leads[variable]) {
            cx_step_remove(&told, mark_of(r, variable, 0), arena);
            cx_list_add(&leads, name_of(r, variable));
        }
    }
    cx_list_add(&rules, puzzle->letter_count > 1 ? "Different letters are different digits."
                                                 : "Each unknown is one digit.");
    if (leads.count > 0)
        cx_list_add(&rules, cx_phrase(arena, "No number starts with 0, so %s cannot be 0.",
                                      cx_list_and(&leads)));
    if (puzzle->variable_count > puzzle->letter_count)
        cx_list_add(&rules, "A hidden digit such as r2c1 is digit 1 of number 2.");
    if (puzzle->variable_count > puzzle->shown_count)
        cx_list_add(&rules, "The remainder is less than the divisor, so divisor - remainder - 1 "
                            "is not negative; gap1 is its last digit.");
    if (cx_has_roots(puzzle))
        cx_list_add(&rules, "Each square root comes out exactly.");
    if (r->network.variable_count > puzzle->variable_count)
        cx_list_add(&rules, CX_CARRY_NAMES);
    told.sentence = cx_list_join(&rules, " ", " ");
    cx_write_step(&r->base, &told);
}
