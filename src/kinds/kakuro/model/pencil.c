#include "kinds/kakuro/model/pencil.h"

/* Completes `set` in each way with `missing` digits, from `least` up, that make `sum`. */
static void list_sets(cx_combinations *list, unsigned set, int least, int missing, int sum)
{
    if (missing == 1 && sum >= least && sum <= CX_KAKURO_DIGITS)
        list->sets[list->count++] = (uint16_t)(set | 1U << (sum - 1));
    for (int digit = least; missing > 1 && digit * missing < sum && digit < CX_KAKURO_DIGITS;
         digit++)
        list_sets(list, set | 1U << (digit - 1), digit + 1, missing - 1, sum - digit);
}

cx_combinations cx_combinations_of(const cx_constraint *run)
{
    cx_combinations list = {0};
    for (int digit = 1; run->number == 0 && digit <= CX_KAKURO_DIGITS; digit++)
        list_sets(&list, 0, 1, 1, digit);
    list_sets(&list, 0, 1, run->cell_count, run->number);
    return list;
}

bool cx_run_pencil_start(cx_run_pencil *pencil, const cx_kakuro *kakuro, cx_arena *arena)
{
    *pencil = (cx_run_pencil){kakuro, CX_NEW(arena, cx_combinations, (size_t)kakuro->run_count),
                              CX_NEW(arena, uint16_t, (size_t)kakuro->cell_count)};
    if (!pencil->combinations || !pencil->marks)
        return false;
    for (int run = 0; run < kakuro->run_count; run++)
        pencil->combinations[run] = cx_combinations_of(&kakuro->runs[run]);
    for (int cell = 0; cell < kakuro->cell_count; cell++)
        pencil->marks[cell] = CX_ALL_DIGITS;
    return true;
}

void cx_run_rest_of(const cx_run_pencil *pencil, int run, cx_run_rest *rest)
{
    const cx_constraint *whole = &pencil->kakuro->runs[run];
    const cx_combinations *all = &pencil->combinations[run];
    unsigned written = 0;
    int count = 0, ways = 0;
    for (int i = 0; i < whole->cell_count; i++) {
        uint16_t marks = pencil->marks[whole->cells[i]];
        rest->cells[count] = whole->cells[i];
        rest->marks[count] = marks;
        count += !(marks & CX_WRITTEN);
        written |= marks & CX_WRITTEN ? marks & CX_ALL_DIGITS : 0;
    }
    for (int i = 0; i < all->count; i++) {
        rest->ways.sets[ways] = (uint16_t)(all->sets[i] & ~written);
        ways += !(written & ~all->sets[i]);
    }
    rest->count = count;
    rest->ways.count = ways;
}

unsigned cx_usable_digits(const cx_run_rest *rest)
{
    unsigned digits = 0;
    for (int way = 0; way < rest->ways.count; way++)
        digits |= rest->ways.sets[way];
    return digits;
}

void cx_keep_usable(cx_run_rest *rest)
{
    uint16_t digits = (uint16_t)cx_usable_digits(rest);
    for (int i = 0; i < rest->count; i++)
        rest->marks[i] &= digits;
}

void cx_place_required(cx_run_rest *rest)
{
    unsigned lone = CX_ALL_DIGITS, seen = 0;
    for (int way = 0; way < rest->ways.count; way++)
        lone &= rest->ways.sets[way];
    for (int i = 0; i < rest->count; i++) {
        lone &= ~(seen & rest->marks[i]);
        seen |= rest->marks[i];
    }
    lone &= seen;
    lone &= -lone;
    for (int i = 0; lone && i < rest->count; i++)
        if (rest->marks[i] & lone)
            rest->marks[i] = (uint16_t)lone;
}

static bool fits(const cx_run_rest *rest, unsigned set)
{
    unsigned covered = 0;
    bool serves_all = true;
    for (int i = 0; i < rest->count; i++) {
        covered |= rest->marks[i];
        serves_all &= (rest->marks[i] & set) != 0;
    }
    return serves_all && !(set & ~covered);
}

void cx_keep_fitting(cx_run_rest *rest)
{
    int kept = 0;
    for (int way = 0; way < rest->ways.count; way++) {
        rest->ways.sets[kept] = rest->ways.sets[way];
        kept += fits(rest, rest->ways.sets[way]);
    }
    rest->ways.count = kept;
    cx_keep_usable(rest);
}

typedef struct dealer {
    const cx_run_rest *rest;
    uint16_t dealt[CX_KAKURO_DIGITS];
    uint64_t tried[(CX_ALL_DIGITS + 1) / 64], works[(CX_ALL_DIGITS + 1) / 64]; /* sets of sets */
} dealer;

/* Whether the cells from `index` on can take one of these digits each. Notes who can get which. */
static bool deal(dealer *to, int index, unsigned digits)
{
    unsigned options = digits & to->rest->marks[index];
    if (index == to->rest->count - 1) {
        to->dealt[index] |= (uint16_t)options;
        return options != 0;
    }
    if (!cx_bitset_has(to->tried, digits)) {
        cx_bitset_add(to->tried, digits);
        for (; options; options &= options - 1) {
            unsigned digit = options & -options;
            if (!deal(to, index + 1, digits ^ digit))
                continue;
            to->dealt[index] |= (uint16_t)digit;
            cx_bitset_add(to->works, digits);
        }
    }
    return cx_bitset_has(to->works, digits);
}

void cx_keep_arranged(cx_run_rest *rest)
{
    dealer to = {.rest = rest};
    int kept = 0;
    for (int way = 0; rest->count > 0 && way < rest->ways.count; way++) {
        rest->ways.sets[kept] = rest->ways.sets[way];
        kept += deal(&to, 0, rest->ways.sets[way]);
    }
    rest->ways.count = kept;
    memcpy(rest->marks, to.dealt, sizeof to.dealt);
}
