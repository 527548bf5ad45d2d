#include "kinds/sudoku/explain/ways.h"

enum {
    MOST_TRIES = 400,                 /* for one question about a sum */
    MOST_WORK_FOR_A_QUESTION = 20000, /* about any other clue */
    WORK_FOR_A_TRY = 2,
};

/* ---- Propagating ---- */

/* Takes each settled cell's value from those that see it. `struck` has the cells that are done. */
static bool strike_settled(const cx_sudoku_clue *clue, uint64_t *domains, uint64_t *struck)
{
    for (int i = 0; i < clue->rule.count; i++) {
        if (cx_bits_several(domains[i]) || (*struck & cx_bit(i)))
            continue;
        *struck |= cx_bit(i);
        CX_EACH_BIT (other, clue->sees[i])
            if (!(domains[other] &= ~domains[i]))
                return false;
    }
    return true;
}

static bool has_values_enough(const uint64_t *domains, int count)
{
    uint64_t values = 0;
    for (int i = 0; i < count; i++)
        values |= domains[i];
    return cx_bits_count(values) >= count;
}

static bool propagate(const cx_sudoku_clue *clue, uint64_t *domains, uint64_t *struck, int *work)
{
    if (clue->sees && !strike_settled(clue, domains, struck))
        return false;
    for (;;) {
        uint64_t before = *struck;
        *work += clue->cost;
        if (!clue->rule.type->narrow(&clue->rule, domains) ||
            (clue->sees && !strike_settled(clue, domains, struck)))
            return false;
        if (*struck == before)
            return true;
    }
}

static bool narrow_without_trying(const cx_sudoku_clue *clue, cx_insight insight, uint64_t *domains,
                                  int *work)
{
    if (insight != CX_BY_RULE)
        return propagate(clue, domains, &(uint64_t){0}, work);
    cx_primitive rule = clue->rule;
    rule.distinct = false;
    *work += clue->cost;
    return rule.type->narrow(&rule, domains);
}

/* ---- Looking for one way to fill a clue ---- */

typedef struct way_search {
    const cx_sudoku_clue *clue;
    int count, work, gives_up_at;
    uint64_t picks[CX_MOST_COMBINED];
    uint64_t used[CX_MOST_COMBINED]; /* by the ways so far; other values are tried first */

    /* For a sum: the cells that were not settled at the start. */
    int open[CX_MOST_COMBINED], open_count;
} way_search;

static bool has_given_up(const way_search *search)
{
    return search->work > search->gives_up_at;
}

static uint64_t next_pick(const way_search *search, int place, uint64_t untried)
{
    uint64_t fresh = untried & ~search->used[place];
    return cx_bit(cx_bits_first(fresh ? fresh : untried));
}

/* The unsettled cell with the fewest values, or -1. */
static int choose_cell(const uint64_t *domains, int count)
{
    int best = -1, fewest = CX_BOARD_MAX_SIZE + 1;
    for (int i = 0; i < count; i++) {
        int values = cx_bits_several(domains[i]) ? cx_bits_count(domains[i]) : fewest;
        if (values < fewest) {
            best = i;
            fewest = values;
        }
    }
    return best;
}

/* Recurses once for each cell. */
static bool complete_any(way_search *search, uint64_t *domains, uint64_t struck)
{
    size_t size = (size_t)search->count * sizeof *domains;
    if (!propagate(search->clue, domains, &struck, &search->work) ||
        (search->clue->all_differ && !has_values_enough(domains, search->count)))
        return false;
    int place = choose_cell(domains, search->count);
    if (place < 0) {
        memcpy(search->picks, domains, size);
        return true;
    }
    for (uint64_t untried = domains[place]; untried && !has_given_up(search);) {
        uint64_t trial[CX_MOST_COMBINED];
        memcpy(trial, domains, size);
        untried ^= trial[place] = next_pick(search, place, untried);
        if (complete_any(search, trial, struck))
            return true;
    }
    return false;
}

/* ---- The same for a sum, where it is most of the work of rating a hard killer ---- */

/* The least and the most that some cells can add up to. */
typedef struct reach {
    int least, most;
} reach;

/* Cells that differ take at best the lowest, or the highest, of all their values. */
static bool tighten_reach(reach *rest, uint64_t pool, int count)
{
    reach distinct = {count, count};
    for (uint64_t low = pool, high = pool; count > 0; count--, low &= low - 1) {
        if (!low || !high)
            return false;
        distinct.least += cx_bits_first(low);
        distinct.most += cx_bits_last(high);
        high ^= cx_bit(cx_bits_last(high));
    }
    *rest = (reach){CX_MAX(rest->least, distinct.least), CX_MIN(rest->most, distinct.most)};
    return true;
}

/* The values from `least` to `most`, which may lie outside any board's. */
static uint64_t values_between(int least, int most)
{
    return cx_bits_below(CX_MAX(most, 0)) & ~cx_bits_below(CX_MAX(least - 1, 0));
}

/* Fills the open cells from `next` on. `domains` goes by their order, and it recurses for each. */
static bool complete_sum(way_search *search, const uint64_t *domains, int next, int needed)
{
    int count = search->open_count, place = search->open[next];
    reach rest = {0, 0};
    uint64_t pool = 0;
    search->work += WORK_FOR_A_TRY;
    for (int i = next + 1; i < count; i++) {
        if (!domains[i])
            return false;
        rest.least += cx_bits_first(domains[i]) + 1;
        rest.most += cx_bits_last(domains[i]) + 1;
        pool |= domains[i];
    }
    if (search->clue->all_differ && count - next > 2 &&
        !tighten_reach(&rest, pool, count - next - 1))
        return false;
    uint64_t untried = domains[next] & values_between(needed - rest.most, needed - rest.least);
    uint64_t sees = search->clue->sees ? search->clue->sees[place] : 0;
    while (untried && !has_given_up(search)) {
        uint64_t pick = search->picks[place] = next_pick(search, place, untried);
        uint64_t left[CX_MOST_COMBINED];
        untried ^= pick;
        for (int i = next + 1; i < count; i++)
            left[i] = domains[i] & ~(pick & -(sees >> search->open[i] & 1));
        if (next + 1 == count ||
            complete_sum(search, left, next + 1, needed - cx_bits_first(pick) - 1))
            return true;
    }
    return false;
}

static bool start_sum(way_search *search, uint64_t *domains)
{
    uint64_t struck = 0;
    if (search->clue->sees && !strike_settled(search->clue, domains, &struck))
        return false;
    int needed = search->clue->rule.total;
    search->open_count = 0;
    for (int i = 0; i < search->count; i++) {
        search->picks[i] = domains[i];
        if (struck & cx_bit(i)) {
            needed -= cx_bits_first(domains[i]) + 1;
        } else {
            domains[search->open_count] = domains[i];
            search->open[search->open_count++] = i;
        }
    }
    return search->open_count == 0 ? needed == 0 : complete_sum(search, domains, 0, needed);
}

/* ---- Questions ---- */

typedef enum answer {
    NO_WAY,
    FOUND, /* and is in `picks` */
    IN_DOUBT,
} answer;

static void start_search(way_search *search, const cx_sudoku_clue *clue)
{
    search->clue = clue;
    search->count = clue->rule.count;
    search->work = 0;
    memset(search->used, 0, (size_t)search->count * sizeof(uint64_t));
}

static answer find_way(way_search *search, const uint64_t *domains)
{
    bool is_sum = search->clue->rule.type == &cx_sum_of;
    uint64_t trial[CX_MOST_COMBINED];
    for (int i = 0; i < search->count; i++)
        if (!(trial[i] = domains[i]))
            return NO_WAY;
    search->gives_up_at =
        search->work + (is_sum ? MOST_TRIES * WORK_FOR_A_TRY : MOST_WORK_FOR_A_QUESTION);
    if (!(is_sum ? start_sum(search, trial) : complete_any(search, trial, 0)))
        return has_given_up(search) ? IN_DOUBT : NO_WAY;
    for (int i = 0; i < search->count; i++)
        search->used[i] |= search->picks[i];
    return FOUND;
}

/* Asks about each value that no way has used yet. */
static bool narrow_by_trying(way_search *search, uint64_t *domains)
{
    if (find_way(search, domains) == NO_WAY)
        return false;
    for (int i = 0; i < search->count; i++) {
        for (uint64_t values = domains[i], unused; (unused = values & ~search->used[i]);) {
            domains[i] = unused & -unused;
            answer found = find_way(search, domains);
            if (found == NO_WAY)
                values ^= domains[i];
            else
                search->used[i] |= domains[i];
        }
        if (!(domains[i] = search->used[i]))
            return false;
    }
    return true;
}

static bool is_tried(const cx_sudoku_clue *clue, cx_insight insight)
{
    return insight == CX_BY_TRYING && clue->sees;
}

bool cx_clue_narrow(const cx_sudoku_clue *clue, cx_insight insight, uint64_t *domains, int *work)
{
    if (!is_tried(clue, insight))
        return narrow_without_trying(clue, insight, domains, work);
    way_search search;
    start_search(&search, clue);
    bool possible = narrow_by_trying(&search, domains);
    *work += search.work;
    return possible;
}

bool cx_clue_is_possible(const cx_sudoku_clue *clue, cx_insight insight, const uint64_t *domains,
                         int *work)
{
    if (!is_tried(clue, insight)) {
        uint64_t trial[CX_PRIMITIVE_MAX_CELLS];
        memcpy(trial, domains, (size_t)clue->rule.count * sizeof *trial);
        return narrow_without_trying(clue, insight, trial, work);
    }
    way_search search;
    start_search(&search, clue);
    bool possible = find_way(&search, domains) != NO_WAY;
    *work += search.work;
    return possible;
}

uint64_t cx_clue_required(const cx_sudoku_clue *clue, const uint64_t *domains, uint64_t open,
                          int *work)
{
    way_search search;
    uint64_t required = 0, without[CX_MOST_COMBINED];
    start_search(&search, clue);
    memcpy(without, domains, (size_t)search.count * sizeof *without);
    CX_EACH_BIT (place, open)
        required |= domains[place];
    CX_EACH_BIT (value, required) {
        if (!(required & cx_bit(value)))
            continue;
        CX_EACH_BIT (place, open)
            without[place] = domains[place] & ~cx_bit(value);
        answer found = find_way(&search, without);
        uint64_t picked = 0;
        CX_EACH_BIT (place, found == FOUND ? open : 0)
            picked |= search.picks[place];
        if (found != NO_WAY)
            required &= found == FOUND ? picked : ~cx_bit(value);
    }
    *work += search.work;
    return required;
}
