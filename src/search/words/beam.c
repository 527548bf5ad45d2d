/*
 * A pass is a depth-first search that expands a node only if its estimate is among the `width` best
 * that the pass has seen at that level. The width grows from pass to pass, and a pass that prunes
 * nothing is a proof.
 *
 * The estimate is the Bethe approximation to the number of fills: the product of the slots' scales
 * and, for each cell, of the sum over its letters of the messages that meet there.
 */
#include "search/words/beam.h"

#include "search/words/branch/messages.h"

enum {
    FIRST_WIDTH = 4,
    WIDTH_GROWTH = 3,
    OPENING_SWEEPS = 4,

    /* Estimates are tallied in bins of a quarter of a bit, most of them below the root's. */
    BIN_SIZE = 64,
    BINS = 384,
    ROOT_BIN = BINS - 48,
    MARGIN = 8, /* a pass starts with its thresholds this many bins below where the last ended */
    SLACK = 4,  /* a letter is tried if its chances leave it within this many of the threshold */

    /* A slot sends new messages once it has lost a quarter of its words, unless it has many. */
    MANY_WORDS = 3000,
    TOP_LEVELS = 3, /* where nodes are few enough to read every word */
    LARGEST_SAMPLE = 1 << 15,
};

typedef struct beam_level {
    /* The node in hand: its cell, and the estimate for each letter before it is tried. */
    uint32_t cell;
    int letter_count, tried;
    uint8_t ranking[CX_MAX_LETTERS];
    int32_t priors[CX_MAX_LETTERS];

    /* The nodes that this pass has expanded, by bin, and how many reach the threshold. */
    uint32_t tally[BINS];
    int threshold;
    uint64_t kept;
} beam_level;

struct cx_word_beam {
    cx_word_search search;
    beam_level *levels;
    uint32_t level, deepest;
    uint64_t width;
    int32_t root_estimate;
    uint32_t sweeps; /* of the opening ones, slot by slot */
    bool has_pruned;
};

/* ---- Estimates, as logarithms in cx_logarithm's units ---- */

static int32_t cell_weight(const cx_word_solver *solver, uint32_t cell)
{
    const cx_crossing *both = cx_crossings_begin(solver, cell);
    const float *one = cx_message_at(solver, both[0]);
    const float *other =
        both + 1 < cx_crossings_end(solver, cell) ? cx_message_at(solver, both[1]) : NULL;
    float sum = 0;
    for (uint64_t rest = solver->letters[cell]; rest; rest &= rest - 1)
        sum += one[cx_bits_first(rest)] * (other ? other[cx_bits_first(rest)] : 1);
    return cx_log_weight(sum);
}

static int32_t estimate_fills(cx_word_solver *solver)
{
    int32_t estimate = 0;
    for (uint32_t slot = 0; slot < solver->problem->slot_count; slot++)
        estimate += solver->slots[slot].domain.messages->log_scale;
    for (uint32_t cell = 0; cell < solver->problem->cell_count; cell++)
        if (cx_crossings_begin(solver, cell) < cx_crossings_end(solver, cell))
            estimate += cell_weight(solver, cell);
    solver->work += 24 * (uint64_t)solver->problem->cell_count;
    return estimate;
}

static bool is_worth_reading(const cx_word_beam *beam, const cx_word_domain *words)
{
    return words->count <= MANY_WORDS || beam->level < TOP_LEVELS;
}

/* The slots with the fewest words go first, as they have the most to tell. */
static void update_messages(cx_word_beam *beam)
{
    cx_word_solver *solver = beam->search.solver;
    uint32_t *stale = solver->queue; /* which is empty between propagations */
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < solver->problem->slot_count; slot++) {
        const cx_word_domain *words = &solver->slots[slot].domain;
        if ((uint64_t)words->count * 4 > (uint64_t)words->messages->word_count * 3 ||
            !is_worth_reading(beam, words))
            continue;
        uint32_t place = count++;
        for (; place > 0 && solver->slots[stale[place - 1]].domain.count > words->count; place--)
            stale[place] = stale[place - 1];
        stale[place] = slot;
    }
    for (uint32_t i = 0; i < count; i++)
        cx_send_messages(&beam->search, stale[i], LARGEST_SAMPLE);
}

/* ---- The beam ---- */

static int bin_of(const cx_word_beam *beam, int32_t estimate)
{
    int bin = (estimate - beam->root_estimate + ROOT_BIN * BIN_SIZE) / BIN_SIZE;
    return CX_MIN(CX_MAX(bin, 0), BINS - 1);
}

/* Whether a node of this bin is to be expanded. If so, it may raise the threshold. */
static bool admit(cx_word_beam *beam, beam_level *level, int bin)
{
    if (bin < level->threshold) {
        beam->has_pruned = true;
        return false;
    }
    level->tally[bin]++;
    level->kept++;
    while (level->kept - level->tally[level->threshold] >= beam->width)
        level->kept -= level->tally[level->threshold++];
    return true;
}

/* Chooses the cell of the node in hand and ranks its letters. Returns false on a fill. */
static bool expand(cx_word_beam *beam, int32_t estimate)
{
    cx_word_solver *solver = beam->search.solver;
    beam_level *level = &beam->levels[beam->level];
    level->cell = CX_PICK_KERNEL(solver->cpu, cx_words_tightest_cell)(solver, NULL, false);
    if (level->cell == CX_WORDS_NONE)
        return false;
    const cx_crossing *end = cx_crossings_end(solver, level->cell);
    for (const cx_crossing *at = cx_crossings_begin(solver, level->cell); at < end; at++) {
        const cx_word_domain *words = &solver->slots[at->slot].domain;
        if (words->messages->depth != solver->depth && is_worth_reading(beam, words))
            cx_send_messages(&beam->search, at->slot, LARGEST_SAMPLE);
    }
    level->tried = 0;
    level->letter_count =
        cx_rank_by_messages(&beam->search, level->cell, BIN_SIZE, level->ranking, level->priors);
    int32_t all_letters = cell_weight(solver, level->cell);
    for (int i = 0; i < level->letter_count; i++)
        level->priors[level->ranking[i]] += estimate - all_letters;
    return true;
}

/* A level that the last pass left half empty has no threshold to start from. */
static bool start_pass(cx_word_beam *beam)
{
    for (beam_level *level = beam->levels; level <= beam->levels + beam->deepest; level++) {
        int threshold = level->kept < beam->width / 2 ? 0 : level->threshold - MARGIN;
        *level = (beam_level){.threshold = CX_MAX(threshold, 0)};
    }
    beam->width = CX_MAX(beam->width * WIDTH_GROWTH, FIRST_WIDTH);
    beam->has_pruned = false;
    beam->root_estimate = estimate_fills(beam->search.solver);
    return expand(beam, beam->root_estimate);
}

static bool has_letter_to_try(cx_word_beam *beam)
{
    const beam_level *level = &beam->levels[beam->level];
    if (level->tried == level->letter_count)
        return false;
    int bin = bin_of(beam, level->priors[level->ranking[level->tried]]);
    bool has_chance = bin + SLACK >= level[1].threshold;
    beam->has_pruned |= !has_chance;
    return has_chance;
}

/* Goes down a level if the next letter stands. Returns false on a fill. */
static bool try_letter(cx_word_beam *beam)
{
    cx_word_solver *solver = beam->search.solver;
    beam_level *level = &beam->levels[beam->level];
    cx_words_push_scope(solver);
    cx_words_restrict(solver, level->cell, cx_bit(level->ranking[level->tried++]));
    if (cx_words_propagate(solver)) {
        update_messages(beam);
        int32_t estimate = estimate_fills(solver);
        if (admit(beam, level + 1, bin_of(beam, estimate))) {
            beam->level++;
            beam->deepest = CX_MAX(beam->deepest, beam->level);
            return expand(beam, estimate);
        }
    }
    cx_words_close_scope(solver);
    return true;
}

/* CX_STOPPED means that there is more to do. */
static cx_outcome take_step(cx_word_beam *beam, uint64_t *nodes)
{
    cx_word_solver *solver = beam->search.solver;
    uint32_t slot_count = solver->problem->slot_count;
    if (beam->sweeps < OPENING_SWEEPS * slot_count) {
        cx_send_messages(&beam->search, beam->sweeps++ % slot_count, LARGEST_SAMPLE);
    } else if (has_letter_to_try(beam)) {
        ++*nodes;
        return try_letter(beam) ? CX_STOPPED : CX_ENOUGH;
    } else if (beam->level > 0) {
        beam->level--;
        cx_words_close_scope(solver);
    } else if (beam->width > 0 && !beam->has_pruned) {
        return CX_EXHAUSTED;
    } else if (!start_pass(beam)) {
        return CX_ENOUGH;
    }
    return CX_STOPPED;
}

cx_outcome cx_beam_run(cx_word_beam *beam, cx_budget *budget, uint64_t *nodes)
{
    cx_word_solver *solver = beam->search.solver;
    cx_outcome outcome = cx_words_propagate(solver) ? CX_STOPPED : CX_EXHAUSTED;
    solver->is_lazy = true;
    while (outcome == CX_STOPPED && !solver->memory->failed && cx_words_spend(solver, budget))
        outcome = take_step(beam, nodes);
    solver->is_lazy = false;
    return solver->memory->failed ? CX_FAILED : outcome;
}

cx_word_beam *cx_beam_new(cx_word_solver *solver, cx_word_search settings)
{
    cx_word_beam *beam = CX_NEW(solver->memory, cx_word_beam, 1);
    if (!beam)
        return NULL;
    beam->search = (cx_word_search){
        .greed = settings.greed, .standard = settings.standard, .seed = settings.seed};
    cx_words_begin(&beam->search, solver);
    cx_runs_make_room(&beam->search, LARGEST_SAMPLE);
    beam->levels = CX_NEW(solver->memory, beam_level, (size_t)solver->open_count + 2);
    return solver->memory->failed ? NULL : beam;
}
