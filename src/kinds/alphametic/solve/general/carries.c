#include "kinds/alphametic/solve/general/carries.h"

#include <assert.h>
#include <stdlib.h>

#define MAX_CARRIES 64
#define MAX_OPEN 16

static int32_t divide_down(int32_t number, int32_t divisor)
{
    return number / divisor - (number % divisor < 0);
}

static void add_term(cx_column *column, int variable, int32_t weight)
{
    column->variables[column->count] = variable;
    column->weights[column->count++] = weight;
}

/* Adds the puzzle's variables, and widens the range of the column's total to cover them. */
static bool add_symbols(cx_column *column, const cx_sum_columns *columns, const int32_t *counts,
                        int letter_count, cx_arena *arena, int32_t range[2])
{
    size_t room = 2;
    for (int variable = 0; variable < columns->variable_count; variable++)
        room += counts[variable] != 0;
    column->variables = CX_NEW(arena, int, room);
    column->weights = CX_NEW(arena, int32_t, room);
    if (!column->variables || !column->weights)
        return false;
    for (int variable = 0; variable < columns->variable_count; variable++) {
        if (counts[variable] == 0)
            continue;
        add_term(column, variable, counts[variable]);
        column->distinct += variable < letter_count;
        range[counts[variable] > 0] += counts[variable] * (columns->base - 1);
    }
    column->constant = counts[columns->variable_count];
    range[0] += column->constant;
    range[1] += column->constant;
    return true;
}

cx_column *cx_column_equations(const cx_sum_columns *columns, int letter_count, int first_carry,
                               cx_arena *arena)
{
    cx_column *equations = CX_NEW(arena, cx_column, columns->count);
    int32_t range[2] = {0, 0};
    for (uint32_t index = 0; equations && index < columns->count; index++) {
        cx_column *column = &equations[index];
        column->least_in = range[0];
        column->carry_in = index > 0 ? first_carry + (int)index - 1 : CX_NO_CARRY;
        column->carry_out = index + 1 < columns->count ? first_carry + (int)index : CX_NO_CARRY;
        if (!add_symbols(column, columns, cx_columns_at(columns, index), letter_count, arena,
                         range))
            return NULL;
        if (column->carry_in != CX_NO_CARRY)
            add_term(column, column->carry_in, 1);
        column->constant += column->least_in;
        if (column->carry_out == CX_NO_CARRY)
            break;
        range[0] = -divide_down(-range[0], columns->base);
        range[1] = divide_down(range[1], columns->base);
        range[1] = CX_MAX(range[0], range[1]);
        if (range[1] - range[0] >= MAX_CARRIES)
            return NULL;
        add_term(column, column->carry_out, -columns->base);
        column->least_out = range[0];
        column->carries_out = cx_bits_below(range[1] - range[0] + 1);
        column->constant -= columns->base * range[0];
    }
    return equations;
}

/* ---- Narrowing ---- */

static bool narrow_by_bounds(const cx_column *column, uint64_t *domains)
{
    int32_t low = column->constant;
    int32_t high = column->constant;
    for (int i = 0; i < column->count; i++) {
        assert(domains[i] != 0 && column->weights[i] != 0);
        int32_t first = column->weights[i] * cx_bits_first(domains[i]);
        int32_t last = column->weights[i] * cx_bits_last(domains[i]);
        low += CX_MIN(first, last);
        high += CX_MAX(first, last);
    }
    if (low > 0 || high < 0)
        return false;
    for (int i = 0; i < column->count; i++) {
        int32_t size = abs(column->weights[i]);
        int32_t rise = column->weights[i] > 0 ? -low : high;
        int32_t fall = column->weights[i] > 0 ? high : -low;
        int least = cx_bits_first(domains[i]);
        int most = cx_bits_last(domains[i]);
        if (size * (most - least) > rise)
            domains[i] &= cx_bits_below(least + rise / size + 1);
        if (size * (most - least) > fall)
            domains[i] &= ~cx_bits_below(most - fall / size);
        if (!domains[i])
            return false;
    }
    return true;
}

/* The open variables of a column. The last has the most values, and is solved for. */
typedef struct column_trial {
    int count;
    struct open_term {
        int32_t weight;
        uint64_t domain, supported;
        uint64_t exclusive; /* all ones for a letter, whose digit no other letter may take */
        int index;
    } terms[MAX_OPEN];
} column_trial;

static bool try_from(column_trial *t, int depth, int32_t total, uint64_t taken)
{
    struct open_term *term = &t->terms[depth];
    uint64_t values = term->domain & ~(taken & term->exclusive);
    uint64_t supported = 0;
    if (depth == t->count - 1) {
        int32_t value = abs(term->weight) == 1 ? -total * term->weight : -total / term->weight;
        if (value >= 0 && value < MAX_CARRIES && value * term->weight == -total)
            supported = values & cx_bit(value);
        values = 0;
    }
    for (; values; values &= values - 1) {
        int value = cx_bits_first(values);
        if (try_from(t, depth + 1, total + term->weight * value,
                     taken | (cx_bit(value) & term->exclusive)))
            supported |= cx_bit(value);
    }
    term->supported |= supported;
    return supported != 0;
}

bool cx_column_narrow(const cx_column *column, uint64_t *domains, uint64_t effort)
{
    if (!narrow_by_bounds(column, domains))
        return false;
    column_trial t;
    t.count = 0;
    int32_t total = column->constant;
    uint64_t combinations = 1;
    int widest = 0;
    int widest_size = 1;
    for (int i = 0; i < column->count; i++) {
        if (!cx_bits_several(domains[i])) {
            total += column->weights[i] * cx_bits_first(domains[i]);
            continue;
        }
        int size = cx_bits_count(domains[i]);
        combinations *= (uint64_t)CX_MIN(size, widest_size);
        if (combinations > effort || t.count == MAX_OPEN)
            return true;
        widest = size > widest_size ? t.count : widest;
        widest_size = CX_MAX(size, widest_size);
        t.terms[t.count++] = (struct open_term){column->weights[i], domains[i], 0,
                                                i < column->distinct ? UINT64_MAX : 0, i};
    }
    if (t.count == 0)
        return total == 0;
    struct open_term solved = t.terms[widest];
    t.terms[widest] = t.terms[t.count - 1];
    t.terms[t.count - 1] = solved;
    if (!try_from(&t, 0, total, 0))
        return false;
    for (int i = 0; i < t.count; i++)
        domains[t.terms[i].index] = t.terms[i].supported;
    return true;
}
