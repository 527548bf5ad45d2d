#include "kinds/sudoku/generate/prover.h"

/* In a domain: its one value has been written in, so that its houses may strike that out. */
#define WRITTEN ((uint64_t)1 << 63)

enum {
    /* The most blank cells of a clue that is weighed at these levels. */
    EASY_BLANKS = 4,
    MEDIUM_BLANKS = 5,
    EASY_CHOICES = 3,

    MOST_UNAVOIDABLE = 512,
};

/* All that a question changes. The set of active propagators follows the domains. */
typedef struct state {
    uint64_t blanks;
    uint64_t domains[];
} state;

static uint64_t *active_in(const cx_prover *prover, state *grid)
{
    return grid->domains + prover->cells;
}

static size_t state_size(const cx_prover *prover)
{
    return sizeof(state) + ((size_t)prover->cells + prover->words) * sizeof(uint64_t);
}

/* ---- Setting up ---- */

static void watch(cx_prover *prover, int propagator, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        cx_bitset_add(prover->watchers + cells[i] * prover->words, (size_t)propagator);
}

/* Whether the primitive's own clue, or else one house, makes its cells differ. */
static bool is_distinct(const cx_prover *prover, const cx_primitive *primitive)
{
    const cx_primitive *before = primitive - (primitive > prover->model.primitives);
    if (before->type == &cx_all_different && before->source == primitive->source &&
        before->count == primitive->count &&
        memcmp(before->cells, primitive->cells, (size_t)before->count * sizeof(uint16_t)) == 0)
        return true;
    uint64_t shared = cx_bits_below(prover->model.house_count);
    for (int i = 0; i < primitive->count; i++)
        shared &= prover->watchers[primitive->cells[i] * prover->words];
    return shared != 0;
}

/* The clues stay in the order of their offers, which a board's list need not for lowering. */
static bool lower(cx_prover *prover, const cx_clue_placer *placer)
{
    cx_constraints rules = placer->board->constraints;
    int count = rules.count + placer->offer_count;
    cx_constraint *all = cx_arena_alloc(prover->arena, (size_t)count * sizeof *all);
    if (!all)
        return false;
    for (int i = 0; i < count; i++)
        all[i] = i < rules.count ? rules.items[i] : placer->offers[i - rules.count].clue;
    prover->board.constraints = (cx_constraints){all, count};
    return cx_model_build(&prover->model, &prover->board, prover->arena);
}

bool cx_prover_start(cx_prover *prover, const cx_clue_placer *placer, const uint16_t *images,
                     cx_budget *budget, cx_arena *arena)
{
    int cells = cx_board_cells(placer->board), clues = placer->offer_count;
    *prover = (cx_prover){*placer->board,         .solution = placer->solution,
                          .images = images,       .budget = budget,
                          .arena = arena,         .cells = cells,
                          .hints = cells + clues, .reach = CX_REACH_FULL};
    const cx_model *model = &prover->model;
    if (!lower(prover, placer))
        return false;
    prover->words = cx_bitset_words((size_t)model->house_count + (size_t)model->primitive_count);
    prover->watchers = CX_NEW(arena, uint64_t, ((size_t)cells + 1) * prover->words);
    prover->starts = CX_NEW(arena, int, (size_t)clues + 1);
    prover->unavoidable = cx_arena_alloc(
        arena, MOST_UNAVOIDABLE * cx_bitset_words((size_t)prover->hints) * sizeof(uint64_t));
    if (!prover->watchers || !prover->starts || !prover->unavoidable)
        return false;
    prover->pending = prover->watchers + (size_t)cells * prover->words;
    for (int i = 0; i < model->house_count; i++)
        watch(prover, i, model->houses[i].cells, prover->board.size);
    for (int i = 0; i < model->primitive_count; i++) {
        cx_primitive *primitive = &model->primitives[i];
        watch(prover, model->house_count + i, primitive->cells, primitive->count);
        primitive->distinct = is_distinct(prover, primitive);
    }
    const cx_constraint *first = prover->board.constraints.items + placer->board->constraints.count;
    for (int clue = 0, i = 0; clue <= clues; clue++) {
        while (i < model->primitive_count && model->primitives[i].source < first + clue)
            i++;
        prover->starts[clue] = model->house_count + i;
    }
    cx_budget_spend(budget, (uint64_t)cells + 8 * (uint64_t)model->primitive_count);
    return true;
}

/* ---- Propagation. A function that returns false has met a contradiction. ---- */

CX_INLINE void set_domain(cx_prover *prover, state *grid, int cell, uint64_t domain)
{
    grid->domains[cell] = domain;
    grid->blanks -= domain >> 63;
    const uint64_t *watchers = prover->watchers + (size_t)cell * prover->words;
    const uint64_t *active = active_in(prover, grid);
    for (size_t word = 0; word < prover->words; word++)
        prover->pending[word] |= watchers[word] & active[word];
}

CX_INLINE bool narrow_cell(cx_prover *prover, state *grid, int cell, uint64_t values)
{
    uint64_t domain = grid->domains[cell], left = domain & values & ~WRITTEN;
    if (left && left != (domain & ~WRITTEN))
        set_domain(prover, grid, cell,
                   prover->reach == CX_REACH_EASY || cx_bits_several(left) ? left : left | WRITTEN);
    return left != 0;
}

static void write_in(cx_prover *prover, state *grid, int cell, uint64_t value)
{
    if (!(grid->domains[cell] & WRITTEN))
        set_domain(prover, grid, cell, value | WRITTEN);
}

/* The cells differ, and if there are as many as there are values, each value has a place. */
static bool revise_group(cx_prover *prover, state *grid, const uint16_t *cells, int count)
{
    uint64_t written = 0, repeated = 0, once = 0, twice = 0, open = 0;
    for (int i = 0; i < count; i++) {
        uint64_t domain = grid->domains[cells[i]], if_written = -(domain >> 63);
        repeated |= written & domain & if_written;
        written |= domain & if_written;
        open |= domain & ~if_written;
        twice |= once & domain;
        once |= domain;
    }
    bool is_house = count == prover->board.size;
    uint64_t hidden = is_house ? open & ~twice : 0;
    if ((repeated & ~WRITTEN) || (is_house && (once & ~WRITTEN) != cx_bits_below(count)))
        return false;
    if (!hidden && !(open & written))
        return true;
    uint64_t changing = 0;
    for (int i = 0; i < count; i++) {
        uint64_t domain = grid->domains[cells[i]];
        changing |= (uint64_t)((domain < WRITTEN) & ((domain & (hidden | written)) != 0)) << i;
    }
    for (; changing; changing &= changing - 1) {
        int cell = cells[cx_bits_first(changing)];
        if (grid->domains[cell] & hidden)
            write_in(prover, grid, cell, cx_bit(cx_bits_first(grid->domains[cell] & hidden)));
        else if (!narrow_cell(prover, grid, cell, ~written))
            return false;
    }
    return true;
}

/*
 * Reads only the values that are written in, and of those only one unless `only` is -1. It fills a
 * cell if that leaves few values to choose from.
 */
static bool read_written(cx_prover *prover, state *grid, const cx_primitive *primitive, int only)
{
    uint64_t allowed[CX_PRIMITIVE_MAX_CELLS];
    for (int i = 0; i < primitive->count; i++) {
        uint64_t domain = grid->domains[primitive->cells[i]];
        bool is_read = (domain & WRITTEN) && (only < 0 || only == i);
        allowed[i] = is_read ? domain ^ WRITTEN : cx_bits_below(primitive->size);
    }
    bool sound = primitive->type->narrow(primitive, allowed);
    for (int i = 0; sound && i < primitive->count; i++) {
        int cell = primitive->cells[i];
        sound = narrow_cell(prover, grid, cell, allowed[i]);
        if (cx_bits_single(grid->domains[cell]) &&
            cx_bits_count(allowed[i]) <= CX_MIN(EASY_CHOICES, primitive->size / 2))
            write_in(prover, grid, cell, grid->domains[cell]);
    }
    return sound;
}

/* A cage's total is used only for its last cell, and a long clue is read one value at a time. */
static bool read_easily(cx_prover *prover, state *grid, const cx_primitive *primitive, int blanks)
{
    if (primitive->source->type == &cx_cage_type)
        return blanks > 1 || read_written(prover, grid, primitive, -1);
    if (blanks <= EASY_BLANKS || blanks == primitive->count || primitive->type == &cx_relation)
        return read_written(prover, grid, primitive, -1);
    bool sound = true;
    for (int i = 0; sound && i < primitive->count; i++)
        if (grid->domains[primitive->cells[i]] & WRITTEN)
            sound = read_written(prover, grid, primitive, i);
    return sound;
}

static bool revise_primitive(cx_prover *prover, state *grid, const cx_primitive *primitive)
{
    uint64_t domains[CX_PRIMITIVE_MAX_CELLS];
    int blanks = 0;
    for (int i = 0; i < primitive->count; i++) {
        domains[i] = grid->domains[primitive->cells[i]] & ~WRITTEN;
        blanks += !(grid->domains[primitive->cells[i]] & WRITTEN);
    }
    /* Only a search, which has full reach, can write in a wrong value. */
    if (blanks == 0 && prover->reach != CX_REACH_FULL)
        return true;
    if (prover->reach == CX_REACH_EASY)
        return read_easily(prover, grid, primitive, blanks);
    if (prover->reach == CX_REACH_MEDIUM && blanks > MEDIUM_BLANKS &&
        primitive->type != &cx_relation)
        return read_written(prover, grid, primitive, -1);
    if (!primitive->type->narrow(primitive, domains))
        return false;
    for (int i = 0; i < primitive->count; i++)
        if (!narrow_cell(prover, grid, primitive->cells[i], domains[i]))
            return false;
    return true;
}

/* Most clues are relations of two cells, which are not worth a call of their propagator. */
static bool revise_pair(cx_prover *prover, state *grid, const cx_primitive *pair)
{
    uint64_t first = 0, second = 0, next = grid->domains[pair->cells[1]];
    for (uint64_t left = grid->domains[pair->cells[0]] & ~WRITTEN; left; left &= left - 1) {
        uint64_t followers = pair->followers[cx_bits_first(left)] & next;
        first |= followers ? left & -left : 0;
        second |= followers;
    }
    return narrow_cell(prover, grid, pair->cells[0], first) &&
           narrow_cell(prover, grid, pair->cells[1], second);
}

static bool revise(cx_prover *prover, state *grid, int propagator, uint64_t *work)
{
    const cx_model *model = &prover->model;
    ++*work;
    if (propagator < model->house_count)
        return revise_group(prover, grid, model->houses[propagator].cells, prover->board.size);
    const cx_primitive *primitive = &model->primitives[propagator - model->house_count];
    if (primitive->type == &cx_all_different)
        return revise_group(prover, grid, primitive->cells, primitive->count);
    *work += (uint64_t)primitive->count;
    if (primitive->type == &cx_relation && primitive->count == 2 && prover->reach != CX_REACH_EASY)
        return revise_pair(prover, grid, primitive);
    return revise_primitive(prover, grid, primitive);
}

/* Sweeps over the pending propagators until there are none. */
static bool propagate(cx_prover *prover, state *grid)
{
    uint64_t work = 0, *pending = prover->pending;
    bool sound = true;
    for (bool busy = true; busy;) {
        busy = false;
        for (size_t word = 0; word < prover->words; word++) {
            for (uint64_t ahead = UINT64_MAX; sound && (pending[word] & ahead); busy = true) {
                int bit = cx_bits_first(pending[word] & ahead);
                uint64_t blanks = grid->blanks;
                ahead = ~(uint64_t)1 << bit;
                sound = revise(prover, grid, (int)(64 * word) + bit, &work);
                /* Its own changes are seldom news to it, unless they have filled a cell. */
                pending[word] &= ~((uint64_t)(grid->blanks == blanks) << bit);
            }
        }
    }
    if (!sound)
        memset(pending, 0, prover->words * sizeof *pending);
    cx_budget_spend(prover->budget, work);
    return sound;
}

static void activate(cx_prover *prover, state *grid, int first, int end)
{
    for (int i = first; i < end; i++) {
        cx_bitset_add(active_in(prover, grid), (size_t)i);
        cx_bitset_add(prover->pending, (size_t)i);
    }
}

static void add_hint(cx_prover *prover, state *grid, int hint)
{
    int clue = hint - prover->cells;
    if (clue < 0)
        write_in(prover, grid, hint, cx_bit(prover->solution[hint] - 1));
    else
        activate(prover, grid, prover->starts[clue], prover->starts[clue + 1]);
}

/* What propagation makes of the hints that are kept, or NULL. */
static state *deduce(cx_prover *prover, const bool *kept)
{
    state *grid = cx_arena_array(prover->arena, state_size(prover), 1);
    if (!grid)
        return NULL;
    grid->blanks = (uint64_t)prover->cells;
    for (int cell = 0; cell < prover->cells; cell++)
        grid->domains[cell] = cx_bits_below(prover->board.size);
    activate(prover, grid, 0, prover->starts[0]);
    for (int hint = 0; hint < prover->hints; hint++)
        if (kept[hint])
            add_hint(prover, grid, hint);
    propagate(prover, grid);
    return grid;
}

int cx_prover_blanks(cx_prover *prover, const bool *kept, cx_reach reach, bool *blanks)
{
    cx_arena_mark mark = cx_arena_here(prover->arena);
    prover->reach = reach;
    const state *grid = deduce(prover, kept);
    prover->reach = CX_REACH_FULL;
    for (int cell = 0; blanks && cell < prover->cells; cell++)
        blanks[cell] = !grid || !(grid->domains[cell] & WRITTEN);
    int count = grid ? (int)grid->blanks : prover->cells;
    cx_arena_rewind(prover->arena, mark);
    return count;
}

/* ---- Trimming ---- */

static void add_hints(cx_prover *prover, state *grid, const uint16_t *hints, int count,
                      const bool *only)
{
    for (int i = 0; i < count; i++) {
        if (only && !only[hints[i]])
            continue;
        add_hint(prover, grid, hints[i]);
        add_hint(prover, grid, prover->images[hints[i]]);
    }
    propagate(prover, grid);
}

/*
 * Keeps those of `order` that `grid` needs. This is QuickXplain: the first half is decided with all
 * of the second in place, and then the second with what is left of the first. The result is that of
 * dropping them one by one, but the tests share most of their propagation.
 */
static void keep_needed(cx_prover *prover, state *grid, bool *kept, const uint16_t *order,
                        int count)
{
    cx_arena_mark mark = cx_arena_here(prover->arena);
    state *copy = count > 1 ? cx_arena_alloc(prover->arena, state_size(prover)) : NULL;
    for (int half; copy && grid->blanks > 0 && count > 1; order += half, count -= half) {
        half = count / 2;
        memcpy(copy, grid, state_size(prover));
        add_hints(prover, copy, order + half, count - half, NULL);
        if (copy->blanks == 0)
            continue;
        keep_needed(prover, copy, kept, order, half);
        add_hints(prover, grid, order, half, kept);
    }
    if (grid->blanks > 0 && count == 1)
        kept[*order] = kept[prover->images[*order]] = true;
    cx_arena_rewind(prover->arena, mark);
}

void cx_prover_trim(cx_prover *prover, bool *kept, const uint16_t *order, int count, cx_reach reach)
{
    cx_arena_mark mark = cx_arena_here(prover->arena);
    for (int i = 0; i < count; i++)
        kept[order[i]] = kept[prover->images[order[i]]] = false;
    prover->reach = reach;
    state *grid = deduce(prover, kept);
    if (grid)
        keep_needed(prover, grid, kept, order, count);
    prover->reach = CX_REACH_FULL;
    cx_arena_rewind(prover->arena, mark);
}

/* ---- Search ---- */

static size_t hint_words(const cx_prover *prover)
{
    return cx_bitset_words((size_t)prover->hints);
}

/* The newest takes the place of the oldest. */
static void note_unavoidable_set(cx_prover *prover, state *other)
{
    size_t words = hint_words(prover);
    uint64_t *set = prover->unavoidable + prover->unavoidable_count++ % MOST_UNAVOIDABLE * words;
    memset(set, 0, words * sizeof *set);
    for (int cell = 0; cell < prover->cells; cell++)
        set[cell / 64] |= (~other->domains[cell] >> (prover->solution[cell] - 1) & 1) << cell % 64;
    uint64_t work = 0;
    for (int hint = prover->cells, i = prover->starts[0]; hint < prover->hints; hint++)
        for (; i < prover->starts[hint - prover->cells + 1]; i++)
            if (!cx_bitset_has(active_in(prover, other), (size_t)i) &&
                !revise(prover, other, i, &work))
                cx_bitset_add(set, (size_t)hint);
    cx_budget_spend(prover->budget, work);
}

static bool misses_unavoidable_set(const cx_prover *prover, const bool *kept)
{
    size_t words = hint_words(prover), count = CX_MIN(prover->unavoidable_count, MOST_UNAVOIDABLE);
    uint64_t *hints = count > 0 ? CX_NEW(prover->arena, uint64_t, words) : NULL;
    for (int hint = 0; hints && hint < prover->hints; hint++)
        hints[hint / 64] |= (uint64_t)kept[hint] << hint % 64;
    cx_budget_spend(prover->budget, 4 + count / 32);
    for (const uint64_t *set = prover->unavoidable; hints && count-- > 0; set += words) {
        uint64_t met = set[0] & hints[0];
        for (size_t word = 1; word < words; word++)
            met |= set[word] & hints[word];
        if (!met)
            return true;
    }
    return false;
}

static int narrowest_blank(const cx_prover *prover, const state *grid)
{
    int best = 0, fewest = CX_BOARD_MAX_SIZE + 1;
    for (int cell = 0; cell < prover->cells && fewest > 2; cell++) {
        if (!(grid->domains[cell] & WRITTEN) && cx_bits_count(grid->domains[cell]) < fewest) {
            fewest = cx_bits_count(grid->domains[cell]);
            best = cell;
        }
    }
    return best;
}

/*
 * Depth first. Until the grid `differs` from the solution it tries other values first, and after
 * that the solution's own, as a second solution is mostly close to the first.
 */
static cx_proof seek_other(cx_prover *prover, state *grid, bool differs, int *branches)
{
    state *copy = cx_arena_alloc(prover->arena, state_size(prover));
    while (grid->blanks > 0) {
        if (!copy || --*branches < 0)
            return CX_PROOF_UNKNOWN;
        int cell = narrowest_blank(prover, grid);
        uint64_t domain = grid->domains[cell], own = cx_bit(prover->solution[cell] - 1);
        uint64_t value = differs && (domain & own) ? own : cx_bit(cx_bits_first(domain & ~own));
        memcpy(copy, grid, state_size(prover));
        write_in(prover, copy, cell, value);
        cx_proof proof =
            propagate(prover, copy) ? seek_other(prover, copy, true, branches) : CX_PROOF_UNIQUE;
        if (proof != CX_PROOF_UNIQUE)
            return proof;
        if (!narrow_cell(prover, grid, cell, ~value) || !propagate(prover, grid))
            return CX_PROOF_UNIQUE;
    }
    if (differs && prover->learns)
        note_unavoidable_set(prover, grid);
    return differs ? CX_PROOF_MULTIPLE : CX_PROOF_UNIQUE;
}

static cx_proof judge(cx_prover *prover, state *grid, int doubt, int branches)
{
    if (!grid)
        return CX_PROOF_UNKNOWN;
    if (doubt >= 0 && (!narrow_cell(prover, grid, doubt, ~cx_bit(prover->solution[doubt] - 1)) ||
                       !propagate(prover, grid)))
        return CX_PROOF_UNIQUE;
    return seek_other(prover, grid, doubt >= 0, &branches);
}

cx_proof cx_prover_judge(cx_prover *prover, const bool *kept, int doubt, int branches)
{
    cx_arena_mark mark = cx_arena_here(prover->arena);
    cx_proof proof = misses_unavoidable_set(prover, kept)
                         ? CX_PROOF_MULTIPLE
                         : judge(prover, deduce(prover, kept), doubt, branches);
    cx_arena_rewind(prover->arena, mark);
    return proof;
}
