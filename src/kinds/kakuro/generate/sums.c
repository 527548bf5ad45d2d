/*
 * A local search among the fillings of a pattern. It changes one digit at a time until techniques
 * of the level, or of a hard puzzle if those are simpler, solve the sums. That proves them unique.
 * Keeping them so, it then goes on until the techniques of the level below are not enough.
 */
#include "kinds/digit_search.h"
#include "kinds/kakuro/generate/generate.h"
#include "kinds/kakuro/model/pencil.h"

enum {
    CHANGES_PER_CELL = 45,
    HARD_SHARE = 4, /* simpler techniques must leave a spare mark for every so many cells */
    NEIGHBOUR_ODDS = 4,
};

typedef struct climber {
    cx_kakuro *kakuro;
    cx_run_pencil pencil;
    uint8_t *digits;
    cx_round *round;
    cx_context *context;
    int changes_left;
    bool failed;
} climber;

static uint32_t below(climber *c, int bound)
{
    return cx_random_below(&c->round->random, (uint32_t)bound);
}

/* ---- How far a level's techniques get ---- */

/* As the steps of `explain` would. It does not arrange the longest runs, which is slow. */
static void narrow(cx_run_rest *rest, cx_level level)
{
    static const int most_arranged[] = {0, 2, 3, 5};
    if (rest->count > 1 && rest->count <= most_arranged[level]) {
        cx_keep_arranged(rest);
        return;
    }
    if (level < CX_LEVEL_HARD)
        cx_keep_usable(rest);
    if (level > CX_LEVEL_EASY)
        cx_place_required(rest);
    if (level >= CX_LEVEL_HARD)
        cx_keep_fitting(rest);
}

/* Works through the runs that are due, and those that they change. */
static void settle(climber *c, cx_level level)
{
    bool due[CX_KAKURO_MAX_NEW_SQUARES];
    memset(due, true, (size_t)c->kakuro->run_count);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int run = 0; run < c->kakuro->run_count; run++) {
            if (!due[run])
                continue;
            due[run] = false;
            cx_run_rest rest;
            cx_run_rest_of(&c->pencil, run, &rest);
            narrow(&rest, level);
            for (int i = 0; i < rest.count; i++) {
                uint16_t cell = rest.cells[i], marks = rest.marks[i];
                if (marks == c->pencil.marks[cell])
                    continue;
                c->pencil.marks[cell] = cx_bits_several(marks) ? marks : marks | CX_WRITTEN;
                due[c->kakuro->runs_of[cell][0]] = due[c->kakuro->runs_of[cell][1]] = true;
                has_changed = true;
            }
        }
    }
}

/* The wrong marks that a level's techniques leave. */
static int spare_marks(climber *c, cx_level level)
{
    int count = c->kakuro->cell_count, spare = -count;
    for (int cell = 0; cell < count; cell++)
        c->pencil.marks[cell] = CX_ALL_DIGITS;
    if (level > CX_LEVEL_MEDIUM)
        settle(c, CX_LEVEL_MEDIUM);
    settle(c, level);
    for (int cell = 0; cell < count; cell++)
        spare += cx_bits_count(c->pencil.marks[cell] & CX_ALL_DIGITS);
    return spare;
}

/* The marks are those that the level below has left. */
static bool is_solved_at(climber *c, cx_level level)
{
    if (level < CX_LEVEL_EXTREME)
        return spare_marks(c, level) == 0;
    uint64_t marks[CX_KAKURO_MAX_NEW_SQUARES];
    for (int cell = 0; cell < c->kakuro->cell_count; cell++)
        marks[cell] = c->pencil.marks[cell] & CX_ALL_DIGITS;
    cx_digits digits = c->kakuro->digits;
    digits.marks = marks;
    cx_search search = {0};
    cx_digits_search(&digits, &(cx_goal){.limit = 2}, &search, 0, &c->round->budget, c->context);
    c->failed |= search.outcome == CX_FAILED;
    return search.outcome == CX_EXHAUSTED;
}

/* ---- Changing digits ---- */

static void set_digit(climber *c, int cell, int digit)
{
    for (int way = CX_RUN_DOWN; way <= CX_RUN_ACROSS; way++) {
        int run = c->kakuro->runs_of[cell][way];
        c->kakuro->runs[run].number += digit - c->digits[cell];
        c->pencil.combinations[run] = cx_combinations_of(&c->kakuro->runs[run]);
    }
    c->digits[cell] = (uint8_t)digit;
}

/* A digit that neither of the cell's runs has, or 0. */
static int free_digit(climber *c, int cell)
{
    unsigned free = CX_ALL_DIGITS;
    for (int way = CX_RUN_DOWN; way <= CX_RUN_ACROSS; way++) {
        const cx_constraint *run = &c->kakuro->runs[c->kakuro->runs_of[cell][way]];
        for (int i = 0; i < run->cell_count; i++)
            free &= ~(1U << c->digits[run->cells[i]] >> 1);
    }
    for (uint32_t skipped = below(c, cx_bits_count(free)); skipped > 0; skipped--)
        free &= free - 1;
    return free ? cx_bits_first(free) + 1 : 0;
}

static bool may_go_on(climber *c)
{
    return c->changes_left-- > 0 && !c->failed &&
           cx_budget_spend(&c->round->budget, 8 * (uint64_t)c->kakuro->cell_count);
}

static int list_unsolved(const climber *c, uint16_t *cells)
{
    int count = 0;
    for (int cell = 0; cell < c->kakuro->cell_count; cell++)
        if (!(c->pencil.marks[cell] & CX_WRITTEN))
            cells[count++] = (uint16_t)cell;
    return count;
}

static int cell_near(climber *c, int cell)
{
    const cx_constraint *run = &c->kakuro->runs[c->kakuro->runs_of[cell][below(c, 2)]];
    return run->cells[below(c, run->cell_count)];
}

/* Changes digits where the techniques do not reach. The longer it is stuck, the more it may slip.
 */
static bool make_solvable(climber *c, cx_level level)
{
    uint16_t unsolved[CX_KAKURO_MAX_NEW_SQUARES];
    int spare = spare_marks(c, level), count = list_unsolved(c, unsolved);
    for (int stuck = 0; count > 0 && may_go_on(c); stuck++) {
        int cell = unsolved[below(c, count)];
        cell = below(c, NEIGHBOUR_ODDS) == 0 ? cell_near(c, cell) : cell;
        int before = c->digits[cell], digit = free_digit(c, cell);
        if (digit == 0)
            continue;
        set_digit(c, cell, digit);
        int now = spare_marks(c, level);
        if (now > spare + stuck) {
            set_digit(c, cell, before);
            continue;
        }
        stuck = now == spare ? stuck : 0;
        spare = now;
        count = list_unsolved(c, unsolved);
    }
    return count == 0;
}

static bool make_harder(climber *c, cx_level level)
{
    int wanted = 1 + c->kakuro->cell_count / HARD_SHARE, spare = spare_marks(c, level - 1);
    while (spare < wanted && may_go_on(c)) {
        int cell = (int)below(c, c->kakuro->cell_count);
        int before = c->digits[cell], digit = free_digit(c, cell);
        if (digit == 0)
            continue;
        set_digit(c, cell, digit);
        int now = spare_marks(c, level - 1);
        if (now >= spare && (now == 0 || is_solved_at(c, level)))
            spare = now;
        else
            set_digit(c, cell, before);
    }
    return spare > 0;
}

static bool fill_at_random(climber *c)
{
    cx_kakuro *kakuro = c->kakuro;
    memset(c->digits, 0, (size_t)kakuro->cell_count);
    for (int cell = 0; cell < kakuro->cell_count; cell++) {
        if (!(c->digits[cell] = (uint8_t)free_digit(c, cell)))
            return false;
        for (int way = CX_RUN_DOWN; way <= CX_RUN_ACROSS; way++)
            kakuro->runs[kakuro->runs_of[cell][way]].number += c->digits[cell];
    }
    return true;
}

cx_outcome cx_kakuro_choose_sums(cx_kakuro *kakuro, cx_level level, uint8_t *digits,
                                 cx_round *round, cx_context *context)
{
    climber c = {kakuro, .digits = digits, round, context, CHANGES_PER_CELL * kakuro->cell_count};
    if (!fill_at_random(&c))
        return CX_EXHAUSTED;
    if (!cx_run_pencil_start(&c.pencil, kakuro, context->arena))
        return CX_FAILED;
    bool is_made = make_solvable(&c, CX_MIN(level, CX_LEVEL_HARD)) &&
                   (level == CX_LEVEL_EASY || make_harder(&c, level));
    return c.failed ? CX_FAILED : is_made ? CX_ENOUGH : CX_EXHAUSTED;
}
