/* Puts the reasoner's steps into words. */
#include <stdlib.h>

#include "kinds/alphametic/explain/reasoner.h"
#include "kinds/alphametic/model/layout.h"

#define MOST_CLAUSES 6
#define FEW_VALUES 3

typedef struct writer {
    cx_reasoner *reasoner;
    cx_arena *arena;
    const cx_knowledge *known;
    cx_buffer text, places, sets, removes;
} writer;

/* ---- Variables and their values ---- */

/*
 * A sum reads best with its addends on the left. Where they are on the right, or are subtracted,
 * the sides are swapped, which changes the sign of every carry.
 */
static int orientation(const cx_reasoner *r, const cx_alpha_constraint *constraint)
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
static const cx_alpha_constraint *source_of(const cx_reasoner *r, int variable)
{
    if (variable < r->puzzle->variable_count)
        return NULL;
    const cx_alpha_constraint *constraint = r->network.constraints;
    while (!constraint->column || constraint->column->carry_out != variable)
        constraint++;
    return constraint;
}

static const char *name_of(const writer *w, int variable)
{
    const cx_alpha_constraint *source = source_of(w->reasoner, variable);
    const char *name = source ? cx_arena_printf(w->arena, "c%u", source->column_index + 1)
                              : cx_alpha_variable_name(w->reasoner->puzzle, variable, w->arena);
    return name ? name : "";
}

/* Puts the numbers that a set of values stands for in rising order, and returns how many. */
static int numbers_of(const writer *w, int variable, uint64_t values, int numbers[64])
{
    const cx_alpha_constraint *source = source_of(w->reasoner, variable);
    int sign = source ? orientation(w->reasoner, source) : 1;
    int count = cx_bits_count(values);
    for (int i = 0; values; values &= values - 1, i++)
        numbers[sign > 0 ? i : count - 1 - i] =
            sign * (cx_bits_first(values) + (source ? source->column->least_out : 0));
    return count;
}

static const char *separator(int index, int count, const char *last)
{
    return index == 0 ? "" : index + 1 < count ? ", " : last;
}

static void write_numbers(writer *w, int variable, uint64_t values, const char *last)
{
    int numbers[64] = {0};
    int count = numbers_of(w, variable, values, numbers);
    if (count > FEW_VALUES && numbers[count - 1] - numbers[0] == count - 1) {
        cx_buffer_printf(&w->text, "from %d to %d", numbers[0], numbers[count - 1]);
        return;
    }
    for (int i = 0; i < count; i++)
        cx_buffer_printf(&w->text, "%s%d", separator(i, count, last), numbers[i]);
}

/* "E = 5", "E is 5 or 6", or where that is shorter, "E is not 9". */
static void write_statement(writer *w, int variable, uint64_t values)
{
    uint64_t removed = w->known->domains[variable] & ~values;
    bool by_removal = removed && cx_bits_count(values) > FEW_VALUES && cx_bits_count(removed) <= 2;
    cx_buffer_text(&w->text, name_of(w, variable));
    cx_buffer_text(&w->text, by_removal ? " is not " : cx_bits_single(values) ? " = " : " is ");
    write_numbers(w, variable, by_removal ? removed : values, " or ");
}

static void add_mark(writer *w, cx_buffer *marks, int variable, int digit)
{
    const char *value = cx_arena_printf(w->arena, "%d", digit);
    cx_mark mark = {name_of(w, variable), value ? value : ""};
    cx_buffer_add(marks, &mark, sizeof mark);
}

/* Carries are no places on the page, so only the sentence speaks of them. */
static void mark_change(writer *w, int variable, uint64_t values)
{
    if (variable >= w->reasoner->puzzle->shown_count || w->known->stated[variable])
        return;
    const char *place = name_of(w, variable);
    cx_buffer_add(&w->places, &place, sizeof place);
    if (cx_bits_single(values))
        add_mark(w, &w->sets, variable, cx_bits_first(values));
    else
        for (uint64_t rest = w->known->domains[variable] & ~values; rest; rest &= rest - 1)
            add_mark(w, &w->removes, variable, cx_bits_first(rest));
}

static void finish(writer *w, const char *technique, int rating, int depth)
{
    const char *sentence = cx_arena_string(w->arena, cx_buffer_view(&w->text));
    cx_step step = {
        .technique = technique,
        .sentence = sentence,
        .rating = rating,
        .depth = depth,
        .places = cx_arena_copy(w->arena, w->places.data, w->places.size),
        .place_count = CX_BUFFER_COUNT(&w->places, const char *),
        .sets = cx_arena_copy(w->arena, w->sets.data, w->sets.size),
        .set_count = CX_BUFFER_COUNT(&w->sets, cx_mark),
        .removes = cx_arena_copy(w->arena, w->removes.data, w->removes.size),
        .remove_count = CX_BUFFER_COUNT(&w->removes, cx_mark),
    };
    cx_buffer_add(&w->reasoner->steps, &step, sizeof step);
    cx_buffer *buffers[] = {&w->text, &w->places, &w->sets, &w->removes};
    for (size_t i = 0; i < CX_COUNT_OF(buffers); i++) {
        w->reasoner->steps.failed |= buffers[i]->failed;
        cx_buffer_free(buffers[i]);
    }
}

/* Counts the step, and returns whether it has to be written. */
static bool start(writer *w, cx_reasoner *reasoner, const cx_knowledge *known)
{
    *w = (writer){.reasoner = reasoner, .arena = reasoner->context->arena, .known = known};
    reasoner->step_count++;
    return !reasoner->silent;
}

/* ---- Columns and equations ---- */

/* Writes the terms of one sign, with those that are known added up. */
static void write_side(writer *w, const cx_alpha_constraint *constraint, int side)
{
    const cx_column *column = constraint->column;
    const cx_reasoner *r = w->reasoner;
    int turn = orientation(r, constraint);
    int plain = turn * (column->constant - column->least_in + r->puzzle->base * column->least_out);
    int total = plain * side > 0 ? abs(plain) : 0;
    int written = 0;
    for (int i = 0; i < column->count; i++) {
        int variable = column->variables[i];
        int weight = column->weights[i] * (variable < r->puzzle->variable_count ? turn : 1) * side;
        int numbers[64] = {0};
        if (weight < 0)
            continue;
        if (numbers_of(w, variable, w->known->domains[variable], numbers) == 1) {
            total += weight * numbers[0];
            continue;
        }
        cx_buffer_text(&w->text, written++ ? " + " : "");
        if (weight > 1)
            cx_buffer_printf(&w->text, "%d×", weight);
        cx_buffer_text(&w->text, name_of(w, variable));
    }
    if (written == 0)
        cx_buffer_printf(&w->text, "%d", total);
    else if (total != 0)
        cx_buffer_printf(&w->text, " %c %d", total > 0 ? '+' : '-', abs(total));
}

static void write_column(writer *w, const cx_alpha_constraint *constraint, const char *opening)
{
    cx_buffer_printf(&w->text, "%s %u says ", opening, constraint->column_index + 1);
    write_side(w, constraint, 1);
    cx_buffer_text(&w->text, " = ");
    write_side(w, constraint, -1);
}

/* With the digits that are known put in, unless they could be taken for letters. */
static const char *equation_so_far(writer *w, const cx_equation *equation)
{
    const cx_alphametic *puzzle = w->reasoner->puzzle;
    uint8_t *digits =
        CX_NEW(w->reasoner->context->scratch, uint8_t, (size_t)puzzle->variable_count);
    for (int variable = 0; digits && variable < puzzle->variable_count; variable++) {
        uint64_t domain = w->known->domains[variable];
        bool is_plain = cx_bits_single(domain) && cx_bits_first(domain) < 10;
        digits[variable] = is_plain ? (uint8_t)cx_bits_first(domain) : CX_ALPHA_UNKNOWN;
    }
    return cx_alpha_equation_string(puzzle, equation, digits, w->arena);
}

static void write_columns(writer *w, const cx_alpha_deduction *d)
{
    bool one_sum = w->reasoner->one_sum;
    if (!one_sum)
        cx_buffer_printf(&w->text, "In %s, ", equation_so_far(w, d->first->equation));
    if (d->technique == CX_TECHNIQUE_TOP_CARRY && !d->impossible &&
        !w->known->stated[d->variables[0]]) {
        cx_buffer_printf(&w->text, "%s is the carry out of the top column",
                         name_of(w, d->variables[0]));
        return;
    }
    write_column(w, d->first, one_sum ? "Column" : "column");
    if (d->second)
        write_column(w, d->second, " and column");
}

static void write_group(writer *w, const cx_alpha_deduction *d)
{
    uint64_t digits = 0;
    int index = 0;
    for (uint64_t rest = d->group; rest; rest &= rest - 1) {
        digits |= w->known->domains[cx_bits_first(rest)];
        cx_buffer_text(&w->text, separator(index++, cx_bits_count(d->group), " and "));
        cx_buffer_text(&w->text, name_of(w, cx_bits_first(rest)));
    }
    cx_buffer_text(&w->text, " must share the digits ");
    write_numbers(w, 0, digits, " and ");
}

static void write_premise(writer *w, const cx_alpha_deduction *d)
{
    if (d->technique == CX_TECHNIQUE_ONLY_DIGIT) {
        cx_buffer_printf(&w->text, "%s for %s is taken or ruled out",
                         d->impossible ? "Every digit" : "All but one digit",
                         name_of(w, d->variables[0]));
    } else if (d->technique == CX_TECHNIQUE_SHARED_DIGITS) {
        write_group(w, d);
    } else if (d->first->column) {
        write_columns(w, d);
    } else {
        cx_buffer_printf(&w->text, "The two sides of %s must ",
                         equation_so_far(w, d->first->equation));
        if (d->technique == CX_TECHNIQUE_SIZE)
            cx_buffer_text(&w->text, "be the same size");
        else if (d->digits_compared > 1)
            cx_buffer_printf(&w->text, "end in the same %u digits", d->digits_compared);
        else
            cx_buffer_text(&w->text, d->digits_compared ? "end in the same digit" : "be equal");
    }
}

/* ---- Deductions ---- */

static bool is_reminder(const writer *w, const cx_alpha_deduction *d, int i)
{
    uint64_t before = w->known->domains[d->variables[i]];
    return d->first && d->variables[i] < w->reasoner->puzzle->variable_count &&
           cx_bits_several(before) && cx_bits_count(before) <= FEW_VALUES;
}

static bool is_news(const writer *w, const cx_alpha_deduction *d, int i)
{
    int variable = d->variables[i];
    bool is_implied =
        d->technique == CX_TECHNIQUE_TOP_CARRY && i > 0 && !w->known->stated[d->variables[0]];
    return !is_implied && !w->known->stated[variable] &&
           (d->domains[i] != w->known->domains[variable] || cx_bits_single(d->domains[i]));
}

/* Lists either what was known of the variables, or what is news about them. */
static void write_clauses(writer *w, const cx_alpha_deduction *d, bool news, const char *opening)
{
    bool (*belongs)(const writer *, const cx_alpha_deduction *, int) = news ? is_news : is_reminder;
    int count = 0;
    for (int i = 0; i < d->count; i++)
        count += belongs(w, d, i);
    if (count == 0 || (!news && count > MOST_CLAUSES))
        return;
    cx_buffer_text(&w->text, opening);
    for (int i = 0, index = 0; i < d->count; i++) {
        if (!belongs(w, d, i))
            continue;
        cx_buffer_text(&w->text, index == 0          ? ""
                                 : index + 1 < count ? "; "
                                 : count > 2         ? "; and "
                                                     : " and ");
        index++;
        write_statement(w, d->variables[i],
                        news ? d->domains[i] : w->known->domains[d->variables[i]]);
    }
}

void cx_alpha_say_deduction(cx_reasoner *reasoner, const cx_knowledge *known, int rating)
{
    const cx_alpha_deduction *d = &reasoner->best;
    writer w;
    if (!start(&w, reasoner, known))
        return;
    write_premise(&w, d);
    write_clauses(&w, d, false, ", where ");
    if (!d->impossible)
        write_clauses(&w, d, true, ", so ");
    else if (d->technique != CX_TECHNIQUE_ONLY_DIGIT)
        cx_buffer_text(&w.text, ", which cannot be done with the digits that are left");
    cx_buffer_char(&w.text, '.');
    for (int i = 0; i < d->count; i++)
        mark_change(&w, d->variables[i],
                    d->impossible ? known->domains[d->variables[i]] : d->domains[i]);
    finish(&w, d->impossible ? "contradiction" : cx_alpha_technique_name(d->technique), rating,
           known->depth);
}

/* ---- Other steps ---- */

void cx_alpha_say(cx_reasoner *reasoner, const char *technique, const char *sentence, int variable,
                  uint64_t values, const cx_knowledge *known)
{
    writer w;
    if (!start(&w, reasoner, known))
        return;
    const char *gap = strstr(sentence, "%s");
    cx_buffer_span(&w.text, cx_span_between(sentence, gap));
    write_statement(&w, variable, values);
    cx_buffer_text(&w.text, gap + 2);
    mark_change(&w, variable, values);
    finish(&w, technique, 0, known->depth);
}

void cx_alpha_remark(cx_reasoner *reasoner, const char *technique, const char *sentence, int depth)
{
    writer w;
    if (!start(&w, reasoner, NULL))
        return;
    cx_buffer_text(&w.text, sentence);
    finish(&w, technique, 0, depth);
}

void cx_alpha_say_rules(cx_reasoner *reasoner)
{
    const cx_alphametic *puzzle = reasoner->puzzle;
    writer w;
    if (!start(&w, reasoner, NULL))
        return;
    int leads = 0;
    for (int variable = 0; variable < puzzle->variable_count; variable++) {
        if (puzzle->leads[variable]) {
            add_mark(&w, &w.removes, variable, 0);
            leads++;
        }
    }
    cx_buffer_text(&w.text, puzzle->letter_count > 1 ? "Different letters are different digits."
                                                     : "Each unknown is one digit.");
    for (int i = 0; i < leads && !w.removes.failed; i++)
        cx_buffer_printf(&w.text, "%s%s%s", i == 0 ? " No number starts with 0, so " : "",
                         separator(i, leads, " and "),
                         CX_BUFFER_ITEMS(&w.removes, cx_mark)[i].place);
    cx_buffer_text(&w.text, leads > 0 ? " cannot be 0." : "");
    if (puzzle->variable_count > puzzle->letter_count)
        cx_buffer_text(&w.text, " A hidden digit such as r2c1 is digit 1 of number 2.");
    if (puzzle->variable_count > puzzle->shown_count)
        cx_buffer_text(&w.text,
                       " The remainder is less than the divisor, so divisor - remainder - 1 "
                       "is not negative; gap1 is its last digit.");
    if (reasoner->network.variable_count > puzzle->variable_count)
        cx_buffer_text(&w.text, " " CX_CARRY_NAMES);
    finish(&w, "rules", 0, 0);
}
