#include "kinds/alphametic/solve/methods.h"

#include <assert.h>
#include <stdlib.h>

#include "kinds/alphametic/solve/general/carries.h"

#define MAX_VARIABLES (CX_ALPHA_MAX_BASE + CX_SHIFTS_MAX_COLUMNS)
#define MAX_TERMS (CX_SHIFTS_MAX_WEIGHT + 2)

/* The most digits of a column's narrowest letter that are tried, while its other two are open. */
#define MOST_TRIED 4

typedef struct shift_state {
    uint64_t placed; /* the letters whose digit has been taken from the others */
    uint64_t domains[MAX_VARIABLES];
} shift_state;

typedef struct shift_search {
    const cx_column *columns;
    int base, letter_count;
    size_t state_size;
    cx_digit_sink *sink;
    cx_budget *budget;
    uint64_t watchers[MAX_VARIABLES]; /* the columns that each variable stands in */
    uint64_t failures[MAX_VARIABLES]; /* how often one of those has failed, and one for each */
} shift_search;

/* ---- One column ---- */

/* Member d becomes 63 - d. */
static inline uint64_t mirrored(uint64_t set)
{
    set = __builtin_bswap64(set);
    set = (set >> 4 & 0x0F0F0F0F0F0F0F0FU) | (set & 0x0F0F0F0F0F0F0F0FU) << 4;
    set = (set >> 2 & 0x3333333333333333U) | (set & 0x3333333333333333U) << 2;
    return (set >> 1 & 0x5555555555555555U) | (set & 0x5555555555555555U) << 1;
}

/* Member d becomes d + by. */
static inline uint64_t shifted(uint64_t set, int32_t by)
{
    uint64_t moved = by >= 0 ? set << (by & 63) : set >> (-by & 63);
    return abs(by) < 64 ? moved : 0;
}

/* The terms of a column, as x = ±y + the rest. Both x and y have a weight of 1 or -1. */
typedef struct shifted_pair {
    uint64_t x, y; /* the domains; if y counts against x, it is mirrored */
    uint64_t kept_x, kept_y;
    int32_t sign; /* minus the weight of x */
    int32_t offset;
} shifted_pair;

/* Keeps the digits of x and y that go with this total of the other terms. */
static inline bool meet(shifted_pair *p, int32_t total)
{
    int32_t by = p->sign * total + p->offset;
    uint64_t common = p->x & shifted(p->y, by);
    p->kept_x |= common;
    p->kept_y |= shifted(common, -by);
    return common != 0;
}

/* A term whose values are tried one by one. */
typedef struct tried {
    uint64_t values, kept;
    int32_t weight;
} tried;

static inline void try_all(shifted_pair *p, tried *in, tried *out, tried *letter, int32_t constant)
{
    for (uint64_t a = in->values; a; a &= a - 1) {
        for (uint64_t b = out->values; b; b &= b - 1) {
            int32_t total =
                constant + in->weight * cx_bits_first(a) + out->weight * cx_bits_first(b);
            uint64_t kept = 0;
            for (uint64_t c = letter->values; c; c &= c - 1)
                kept |= (uint64_t)meet(p, total + letter->weight * cx_bits_first(c))
                        << cx_bits_first(c);
            letter->kept |= kept;
            in->kept |= kept ? a & -a : 0;
            out->kept |= kept ? b & -b : 0;
        }
    }
}

static inline int narrowest_of_three(const uint64_t *domains, int *size)
{
    for (int i = 0; i < 3; i++) {
        *size = 1;
        if (!cx_bits_several(domains[i]))
            return i;
    }
    int sizes[3] = {cx_bits_count(domains[0]), cx_bits_count(domains[1]),
                    cx_bits_count(domains[2])};
    int least = sizes[1] < sizes[0];
    least = sizes[2] < sizes[least] ? 2 : least;
    *size = sizes[least];
    return least;
}

/* For three different letters between two carries, which is what most columns are. */
static inline bool narrow_by_shifts(const cx_column *column, uint64_t *domains, int least)
{
    int x = (least + 1) % 3;
    int y = (least + 2) % 3;
    bool opposed = column->weights[x] == column->weights[y];
    shifted_pair p = {.x = domains[x],
                      .y = opposed ? mirrored(domains[y]) : domains[y],
                      .sign = -column->weights[x],
                      .offset = opposed ? -63 : 0};
    tried letter = {domains[least], 0, column->weights[least]};
    tried in = {domains[3], 0, column->weights[3]};
    tried out = {domains[4], 0, column->weights[4]};
    try_all(&p, &in, &out, &letter, column->constant);
    domains[x] = p.kept_x;
    domains[y] = opposed ? mirrored(p.kept_y) : p.kept_y;
    domains[least] = letter.kept;
    domains[3] = in.kept;
    domains[4] = out.kept;
    return p.kept_x != 0;
}

/* ---- All columns ---- */

static inline bool narrow_column(const shift_search *s, int index, shift_state *state,
                                 uint64_t *due)
{
    const cx_column *column = &s->columns[index];
    uint64_t domains[MAX_TERMS];
    for (int i = 0; i < column->count; i++)
        domains[i] = state->domains[column->variables[i]];
    int size = 0;
    int least = column->count == MAX_TERMS ? narrowest_of_three(domains, &size) : 0;
    if (size > MOST_TRIED)
        return true;
    if (!(size > 0 ? narrow_by_shifts(column, domains, least)
                   : cx_column_narrow(column, domains, 4 * (uint64_t)s->base)))
        return false;
    uint64_t woken = 0;
    for (int i = 0; i < column->count; i++) {
        int variable = column->variables[i];
        assert(domains[i] && !(domains[i] & ~state->domains[variable]));
        woken |= state->domains[variable] != domains[i] ? s->watchers[variable] : 0;
        state->domains[variable] = domains[i];
    }
    *due |= size > 0 ? woken & ~cx_bit(index) : woken;
    return true;
}

/* Letters differ; and where there are as many as digits, each digit needs a letter. */
static bool propagate_all_different(const shift_search *s, shift_state *state, uint64_t *due,
                                    bool *changed)
{
    uint64_t open = cx_bits_below(s->letter_count) & ~state->placed;
    uint64_t taken = 0;
    uint64_t once = 0;
    uint64_t twice = 0;
    for (uint64_t rest = open; rest; rest &= rest - 1) {
        uint64_t domain = state->domains[cx_bits_first(rest)];
        uint64_t single = cx_bits_several(domain) ? 0 : domain;
        if (taken & single)
            return false;
        taken |= single;
        state->placed |= single ? rest & -rest : 0;
        twice |= once & domain;
        once |= domain;
    }
    int spare = cx_bits_count(once) - cx_bits_count(open);
    uint64_t needed = spare == 0 ? once & ~twice & ~taken : 0;
    *changed = (taken | needed) != 0;
    for (uint64_t rest = *changed ? open & ~state->placed : 0; rest; rest &= rest - 1) {
        uint64_t *domain = &state->domains[cx_bits_first(rest)];
        uint64_t left = *domain & needed ? *domain & needed : *domain & ~taken;
        if (!left || cx_bits_several(left & needed))
            return false;
        *due |= left != *domain ? s->watchers[cx_bits_first(rest)] : 0;
        *domain = left;
    }
    return spare >= 0;
}

static bool propagate(shift_search *s, shift_state *state, uint64_t due)
{
    for (bool changed = true; changed || due;) {
        if (!propagate_all_different(s, state, &due, &changed))
            return false;
        for (uint64_t round = due; round; round &= round - 1) {
            int index = cx_bits_first(round);
            due &= ~cx_bit(index);
            s->budget->work += 2;
            changed = true;
            if (narrow_column(s, index, state, &due))
                continue;
            for (int i = 0; i < s->columns[index].distinct; i++)
                s->failures[s->columns[index].variables[i]]++;
            return false;
        }
    }
    return true;
}

/* ---- Searching ---- */

/* The open letter with the fewest digits for its failures (dom/wdeg), or -1. */
static int choose(const shift_search *s, const shift_state *state)
{
    int best = -1;
    uint64_t best_size = 0;
    for (uint64_t rest = cx_bits_below(s->letter_count) & ~state->placed; rest; rest &= rest - 1) {
        int letter = cx_bits_first(rest);
        uint64_t size = (uint64_t)cx_bits_count(state->domains[letter]);
        if (best < 0 || size * s->failures[best] < best_size * s->failures[letter]) {
            best = letter;
            best_size = size;
        }
    }
    return best;
}

static cx_outcome descend(shift_search *s, shift_state *state, uint64_t due)
{
    if (!cx_budget_spend(s->budget, 4))
        return CX_STOPPED;
    if (!propagate(s, state, due))
        return CX_EXHAUSTED;
    int letter = choose(s, state);
    if (letter < 0) {
        uint8_t digits[CX_ALPHA_MAX_BASE];
        for (int each = 0; each < s->letter_count; each++)
            digits[each] = (uint8_t)cx_bits_first(state->domains[each]);
        return s->sink->take(s->sink, digits) ? CX_EXHAUSTED : CX_ENOUGH;
    }
    cx_outcome outcome = CX_EXHAUSTED;
    for (uint64_t rest = state->domains[letter]; rest && outcome == CX_EXHAUSTED;
         rest &= rest - 1) {
        shift_state guess;
        memcpy(&guess, state, s->state_size);
        guess.domains[letter] = rest & -rest;
        s->sink->nodes++;
        outcome = descend(s, &guess, s->watchers[letter]);
    }
    return outcome;
}

cx_outcome cx_shifts_search(const cx_sum_columns *columns, const uint64_t *domains,
                            cx_digit_sink *sink, cx_budget *budget, cx_arena *scratch)
{
    assert(columns->weight <= CX_SHIFTS_MAX_WEIGHT && columns->count <= CX_SHIFTS_MAX_COLUMNS);
    int letters = columns->variable_count;
    shift_search s = {.columns = cx_column_equations(columns, letters, letters, scratch),
                      .base = columns->base,
                      .letter_count = letters,
                      .state_size = sizeof(uint64_t) * (1 + (size_t)letters + columns->count),
                      .sink = sink,
                      .budget = budget};
    if (!s.columns)
        return CX_FAILED;
    shift_state state = {0};
    for (int letter = 0; letter < letters; letter++) {
        state.domains[letter] = domains[letter];
        if (!domains[letter])
            return CX_EXHAUSTED;
    }
    for (uint32_t index = 0; index < columns->count; index++) {
        const cx_column *column = &s.columns[index];
        if (column->carry_out != CX_NO_CARRY)
            state.domains[column->carry_out] = column->carries_out;
        for (int i = 0; i < column->count; i++) {
            s.watchers[column->variables[i]] |= cx_bit((int)index);
            s.failures[column->variables[i]]++;
        }
    }
    return descend(&s, &state, cx_bits_below((int)columns->count));
}
