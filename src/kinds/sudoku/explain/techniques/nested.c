/*
 * Nested forcing chains: suppositions under which more than singles are used. Each tier allows more
 * than the last, up to suppositions within suppositions. They are costly, so the most promising
 * candidates are tried first, and the shortest of the first few proofs is taken.
 */
#include <stdlib.h>

#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/techniques/forcing.h"

enum {
    DEEPEST = 8,          /* suppositions within each other; it also bounds the recursion */
    LONGEST_PROOF = 1500, /* in steps, before it is trimmed; nobody would follow more */
    PROOFS_IN_A_HURRY = 3,
};

#define PATTERNS                                                                                   \
    (1ULL << CX_LAST_VALUE | 1ULL << CX_NAKED_SINGLE | 1ULL << CX_POINTING | 1ULL << CX_CLAIMING | \
     1ULL << CX_NAKED_PAIR | 1ULL << CX_HIDDEN_PAIR | 1ULL << CX_X_WING | CX_CAGE_TECHNIQUES |     \
     1ULL << CX_HOUSE_SUM | 1ULL << CX_CLUE_CANDIDATES | 1ULL << CX_CLUE_COMBINATIONS |            \
     1ULL << CX_CLUE_POINTING)

typedef struct tier {
    uint64_t techniques;
    int rating; /* before the length of the proof is added */
    int tries, proofs;
} tier;

static const tier TIERS[] = {
    {PATTERNS, 90, 400, 12},
    {PATTERNS | 1ULL << CX_DYNAMIC_CHAIN, 100, 24, 4},
    {PATTERNS | 1ULL << CX_DYNAMIC_CHAIN | 1ULL << CX_NESTED_CHAIN, 104, 1, 1},
};

typedef struct suspect {
    cx_candidate candidate;
    int promise, rank;
} suspect;

/* The best proof so far, which stands in the log. */
typedef struct refutation {
    cx_candidate candidate;
    int named; /* 0 if there is none */
    int start;
} refutation;

static int count_candidates(const cx_pencil *pencil)
{
    int count = 0;
    for (int word = 0; word < pencil->size * pencil->words; word++)
        count += cx_bits_count(pencil->holders[word]);
    return count;
}

/* A candidate is soon refuted if it settles much, and worth refuting if its groups are small. */
static int measure_promise(cx_trial *trial, cx_candidate candidate, int candidates)
{
    const cx_pencil *pencil = &cx_as_logic(trial->reasoner)->pencil;
    int worth = 1 + 2 * cx_is_pair(pencil->options[candidate.cell]);
    for (int i = 0; i < pencil->house_counts[candidate.cell]; i++)
        worth += cx_is_pair(
            cx_places(pencil, cx_houses_of(pencil, candidate.cell)[i].house, candidate.value));
    cx_suppose_candidate(trial, candidate);
    cx_trial_follow(trial, CX_DYNAMIC_CHAIN, CX_NO_BAR);
    int settled = candidates - count_candidates(pencil);
    cx_trial_forget(trial);
    return settled * worth;
}

/* Ties keep their order in the grid. */
static int by_promise(const void *left, const void *right)
{
    const suspect *one = left, *other = right;
    return one->promise != other->promise ? other->promise - one->promise : one->rank - other->rank;
}

static int rank_suspects(cx_trial *trial, suspect *suspects, int candidates)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    int count = 0;
    for (int cell = 0; cell < logic->pencil.cell_count; cell++) {
        CX_EACH_BIT (value, cx_trial_suspects(logic, cell)) {
            cx_candidate candidate = cx_candidate_at(cell, value);
            suspects[count] =
                (suspect){candidate, measure_promise(trial, candidate, candidates), count};
            count++;
        }
        if (!cx_spend(&logic->base, 1))
            break;
    }
    qsort(suspects, (size_t)count, sizeof(suspect), by_promise);
    return count;
}

static bool reaches_contradiction(cx_reasoner *reasoner, uint64_t techniques)
{
    const cx_deduction *step;
    while (reasoner->log_length - reasoner->supposed_at < LONGEST_PROOF && cx_spend(reasoner, 1) &&
           (step = cx_take_step(reasoner, techniques, CX_TOP_RATING)))
        if (step->role == CX_CONTRADICTION)
            return !reasoner->failed;
    return false;
}

/* Returns whether the candidate was refuted, be the proof the shortest or not. */
static bool refute(cx_trial *trial, uint64_t techniques, cx_candidate candidate, refutation *best)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    cx_suppose_candidate(trial, candidate);
    bool refuted = reaches_contradiction(&logic->base, techniques);
    int named = refuted ? cx_logic_trace(logic, trial->start) : 0;
    if (!refuted || (best->named && named >= best->named)) {
        cx_trial_forget(trial);
        return refuted;
    }
    /* The new proof takes the place of the one before it. */
    cx_trial_keep_proof(trial);
    for (int index = best->start; index < logic->base.log_length; index++)
        cx_logic_step_at(logic, index)->base.needed = index >= trial->start;
    cx_log_trim(&logic->base, best->start);
    *best = (refutation){candidate, named, best->start};
    return true;
}

/* Returns whether any was refuted. `stalled`, if given, has those to pass over. */
static bool try_suspects(cx_trial *trial, tier how, const suspect *suspects, int count,
                         uint64_t *stalled, refutation *best)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    int proofs = 0;
    for (int i = 0; i < CX_MIN(count, how.tries) && proofs < how.proofs; i++) {
        cx_candidate candidate = suspects[i].candidate;
        if ((stalled && (stalled[candidate.cell] & cx_bit(candidate.value))) ||
            !cx_spend(&logic->base, 1))
            continue;
        bool refuted = refute(trial, how.techniques, candidate, best);
        proofs += refuted;
        logic->stalled[candidate.cell] &= ~cx_bit(candidate.value);
        logic->stalled[candidate.cell] |= (uint64_t)!refuted << candidate.value;
    }
    return proofs > 0;
}

/* A trial that has stalled mostly stalls again, so in a hurry it waits until no other is left. */
static bool try_in_a_hurry(cx_trial *trial, const suspect *suspects, int count, refutation *best)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    tier hasty = TIERS[0];
    hasty.proofs = PROOFS_IN_A_HURRY;
    return try_suspects(trial, hasty, suspects, count, logic->stalled, best) ||
           try_suspects(trial, hasty, suspects, count, NULL, best);
}

/* Returns the tier that gave a proof, or NULL. */
static const tier *search_tiers(cx_trial *trial, const suspect *suspects, int count,
                                refutation *best)
{
    const tier *last = TIERS + CX_COUNT_OF(TIERS) - 1;
    bool is_hurried = trial->reasoner->work > cx_as_logic(trial->reasoner)->hurries_at;
    /* Under a supposition every candidate is false, and the last tier includes the others. */
    for (const tier *next = trial->reasoner->depth > 0 ? last : TIERS; next <= last; next++)
        if (is_hurried && next == TIERS ? try_in_a_hurry(trial, suspects, count, best)
                                        : try_suspects(trial, *next, suspects, count, NULL, best))
            return next;
    return NULL;
}

/* The trials try the strategies themselves, so this looks only when there is no step to lose. */
void cx_find_nested_chain(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    if (reasoner->bar != CX_NO_BAR || reasoner->depth + 2 > DEEPEST)
        return;
    int candidates = count_candidates(&logic->pencil);
    suspect *suspects = CX_NEW(reasoner->scratch, suspect, (size_t)candidates + 1);
    refutation best = {.start = reasoner->log_length};
    cx_trial trial;
    if (!cx_allocated(reasoner, suspects) || !cx_trial_open(&trial, reasoner))
        return;
    const tier *used =
        search_tiers(&trial, suspects, rank_suspects(&trial, suspects, candidates), &best);
    reasoner->bar = CX_NO_BAR;
    if (!used || cx_halted(reasoner)) {
        reasoner->log_length = best.start;
        return;
    }
    cx_sudoku_step *step = cx_begin_refutation(logic, strategy->technique, best.candidate);
    step->base.rating = used->rating + cx_length_rating(best.named);
    step->base.proof_length = reasoner->log_length - best.start;
    cx_logic_offer(logic);
}
