/* Finds the ways in which the empty cells of a sum can reach its total. */
#include "kinds/sudoku/explain/sums.h"

enum {
    MOST_TRIES = 400 /* for one question; past that, a person would not see the answer either */
};

typedef struct filling {
    int count, needed;
    bool distinct;
    int members[CX_BOARD_MAX_SIZE];      /* the empty cells, by their index in the sum */
    uint64_t clashes[CX_BOARD_MAX_SIZE]; /* for each, the earlier ones that it sees */
    uint64_t options[CX_BOARD_MAX_SIZE];
    uint64_t picks[CX_BOARD_MAX_SIZE];
    int tries, work;
} filling;

int cx_sum_empty_cells(const cx_pencil *pencil, const cx_sum *sum)
{
    int count = 0;
    for (int i = 0; i < sum->count; i++)
        count += !pencil->filled[sum->cells[i]];
    return count;
}

/* Whether `needed` is between the least and the most that the cells from `next` on can give. */
static bool is_in_reach(const filling *fill, int next, int needed, uint64_t used)
{
    int least = 0, most = 0;
    uint64_t pool = 0;
    for (int i = next; i < fill->count; i++) {
        uint64_t options = fill->options[i] & ~used;
        if (!options)
            return false;
        least += cx_bits_first(options) + 1;
        most += cx_bits_last(options) + 1;
        pool |= options;
    }
    if (needed < least || needed > most || !fill->distinct)
        return needed >= least && needed <= most;
    least = most = 0;
    uint64_t low = pool, high = pool;
    for (int i = next; i < fill->count; i++) {
        if (!low || !high)
            return false;
        least += cx_bits_first(low) + 1;
        most += cx_bits_last(high) + 1;
        low &= low - 1;
        high &= ~cx_bit(cx_bits_last(high));
    }
    return needed >= least && needed <= most;
}

/* Recurses once for each cell. `used` holds the picks so far if they must all differ. */
static bool complete(filling *fill, int next, int needed, uint64_t used)
{
    if (++fill->tries > MOST_TRIES || !is_in_reach(fill, next, needed, used))
        return false;
    if (next == fill->count)
        return true;
    uint64_t options = fill->options[next] & ~used;
    CX_EACH_BIT (earlier, fill->distinct ? 0 : fill->clashes[next])
        options &= ~fill->picks[earlier];
    CX_EACH_BIT (value, options) {
        fill->picks[next] = cx_bit(value);
        if (complete(fill, next + 1, needed - value - 1, fill->distinct ? used | cx_bit(value) : 0))
            return true;
    }
    return false;
}

/* Returns false if there is proved to be no way. What a way uses goes into the view. */
static bool may_complete(filling *fill, cx_sum_view *view)
{
    fill->tries = 0;
    bool found = complete(fill, 0, fill->needed, 0);
    fill->work += fill->tries;
    if (!found)
        return fill->tries > MOST_TRIES;
    uint64_t used = 0;
    for (int i = 0; i < fill->count; i++) {
        view->supported[fill->members[i]] |= fill->picks[i];
        used |= fill->picks[i];
    }
    view->required &= used;
    return true;
}

static void find_supported(filling *fill, cx_sum_view *view)
{
    for (int i = 0; i < fill->count; i++) {
        uint64_t *supported = &view->supported[fill->members[i]];
        CX_EACH_BIT (value, fill->options[i]) {
            fill->options[i] = cx_bit(value);
            if (!(*supported & cx_bit(value)) && may_complete(fill, view))
                *supported |= cx_bit(value);
        }
        fill->options[i] = *supported;
    }
}

static void find_required(filling *fill, cx_sum_view *view)
{
    CX_EACH_BIT (value, view->required) {
        for (int i = 0; i < fill->count; i++)
            fill->options[i] = view->options[fill->members[i]] & ~cx_bit(value);
        if ((view->required & cx_bit(value)) && may_complete(fill, view))
            view->required &= ~cx_bit(value);
    }
}

static void start_filling(const cx_pencil *pencil, const cx_sum *sum, filling *fill)
{
    fill->count = fill->work = 0;
    fill->needed = sum->view.needed;
    fill->distinct = true;
    for (int i = 0; i < sum->count; i++) {
        if (pencil->filled[sum->cells[i]])
            continue;
        uint64_t clashes = 0;
        for (int j = 0; j < fill->count; j++)
            if (cx_are_peers(&pencil->peers, sum->cells[i], sum->cells[fill->members[j]]))
                clashes |= cx_bit(j);
        fill->distinct &= clashes == cx_bits_below(fill->count);
        fill->members[fill->count] = i;
        fill->clashes[fill->count] = clashes;
        fill->options[fill->count++] = sum->view.options[i];
    }
}

int cx_sum_review(const cx_pencil *pencil, cx_sum *sum)
{
    cx_sum_view *view = &sum->view;
    int empty_count = 0, needed = sum->total;
    bool changed = false;
    uint64_t values = 0;
    for (int i = 0; i < sum->count; i++) {
        needed -= pencil->filled[sum->cells[i]];
        empty_count += !pencil->filled[sum->cells[i]];
        changed |= view->options[i] != pencil->options[sum->cells[i]];
        values |= view->options[i] = pencil->options[sum->cells[i]];
    }
    if (!changed && needed == view->needed && empty_count == view->empty_count)
        return 1;
    view->needed = needed;
    view->empty_count = empty_count;
    view->required = sum->origin == CX_FROM_CAGE ? values : 0;
    memset(view->supported, 0, (size_t)sum->count * sizeof(uint64_t));

    filling fill;
    start_filling(pencil, sum, &fill);
    view->possible = may_complete(&fill, view);
    if (view->possible) {
        find_supported(&fill, view);
        find_required(&fill, view);
    }
    return fill.work + sum->count;
}
