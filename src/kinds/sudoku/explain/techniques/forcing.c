/*
 * Forcing chains, told as a supposition whose singles end in a contradiction. Nishio follows one
 * value, a plain forcing chain only groups that began with two options, and a dynamic one all, and
 * the clues too. A clue chain is a dynamic one that is short enough to be seen at a glance.
 */
#include "kinds/sudoku/explain/techniques/forcing.h"

#include "kinds/sudoku/explain/finders.h"

enum {
    ROUND, /* the detail of a single: how many singles lead up to it and include it */
    MOST_ENDINGS_COMPARED = 6,
    SHORTEST_CLUE_CHAIN = 8, /* candidates; each two more add a tenth */
};

static const char *describe_supposition(cx_step_writer *w)
{
    cx_candidate supposed = w->step->sets;
    return cx_phrase(w->arena, "Suppose that %s",
                     cx_say_options(w, supposed.cell, cx_bit(supposed.value)));
}

static const char *describe_refutation(cx_step_writer *w)
{
    const cx_removal *refuted = w->step->removals;
    return cx_phrase(w->arena, "Supposing that %s has led to a contradiction",
                     cx_say_options(w, refuted->cell, refuted->values));
}

void cx_suppose_candidate(cx_trial *trial, cx_candidate candidate)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    cx_sudoku_step *step = cx_logic_begin(logic, CX_FORCING_CHAIN, describe_supposition);
    step->base.role = CX_SUPPOSITION;
    step->sets = candidate;
    cx_trial_suppose(trial);
    cx_apply(&logic->base, &step->base);
    cx_spend(&logic->base, logic->pencil.cell_count / 4);
}

void cx_trial_keep_proof(cx_trial *trial)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    if (!logic->base.failed) {
        cx_logic_trace(logic, trial->start);
        cx_logic_step_at(logic, trial->start)->base.needed = true;
        cx_log_trim(&logic->base, trial->start);
    }
    cx_trial_take_back(trial);
}

static uint64_t saved_options(const cx_trial *trial, int group)
{
    return ((const uint64_t *)trial->saved)[group];
}

/* Lists the open groups with one option or none that the technique may look at. */
static int list_narrow_groups(const cx_trial *trial, int technique)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    const cx_pencil *pencil = &logic->pencil;
    uint64_t values = UINT64_MAX;
    int count = 0;
    if (technique == CX_NISHIO)
        values = cx_bit(cx_logic_step_at(logic, trial->start)->sets.value);
    else
        CX_EACH_CELL (cell, pencil, pencil->narrow)
            logic->groups[count++] = cell;
    for (int house = 0; house < pencil->house_count; house++)
        CX_EACH_BIT (value, pencil->scarce[house] & pencil->missing[house] & values)
            logic->groups[count++] = cx_group_of(pencil, house, value);
    return count;
}

/* A plain forcing chain has a branch for each option of the empty group, and all count in full. */
static int measure_branches(const cx_trial *trial, int group)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    const cx_pencil *pencil = &logic->pencil;
    int named = 0;
    CX_EACH_BIT (option, saved_options(trial, group)) {
        int index = cx_candidate_index(pencil, cx_group_candidate(pencil, group, option));
        named += 2 * cx_logic_step_at(logic, (int)pencil->stamps[index] - 1)->details[ROUND] + 2;
    }
    return named;
}

static int measure_proof(const cx_trial *trial, int group)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    int length = logic->base.log_length;
    cx_apply(&logic->base, &cx_begin_single(logic, group)->base);
    int named = cx_logic_trace(logic, trial->start);
    logic->base.log_length = length;
    cx_spend(&logic->base, 2 * named);
    return named;
}

static int rating_of(int technique, int named)
{
    const cx_technique *facts = &cx_sudoku_techniques[technique];
    if (technique == CX_CLUE_CHAIN) {
        int rating = facts->least + CX_MAX(named - SHORTEST_CLUE_CHAIN, 0) / 2;
        return rating > facts->most ? CX_NO_BAR : rating;
    }
    return CX_MIN(facts->least + cx_length_rating(named), facts->most);
}

/* Logs the contradiction with the shortest proof, and returns its rating; or 0 if there is none. */
static int conclude(const cx_trial *trial, int technique, int count)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    int best = -1, fewest = 0, compared = 0;
    for (int i = 0; i < count && compared < MOST_ENDINGS_COMPARED; i++) {
        int group = logic->groups[i];
        if (logic->pencil.options[group])
            continue;
        int named = technique == CX_FORCING_CHAIN ? measure_branches(trial, group)
                                                  : measure_proof(trial, group);
        if (compared++ == 0 || named < fewest) {
            best = group;
            fewest = named;
        }
    }
    if (best < 0)
        return 0;
    cx_apply(&logic->base, &cx_begin_single(logic, best)->base);
    return rating_of(technique, fewest);
}

static int place_singles(const cx_trial *trial, int technique, int count, int round)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    int placed = 0;
    for (int i = 0; i < count; i++) {
        int group = logic->groups[i];
        if (!logic->pencil.options[group] ||
            (technique == CX_FORCING_CHAIN && !cx_is_pair(saved_options(trial, group))))
            continue;
        cx_sudoku_step *single = cx_begin_single(logic, group);
        single->details[ROUND] = round;
        cx_apply(&logic->base, &single->base);
        placed++;
    }
    cx_spend(&logic->base, (placed + 1) * logic->pencil.size);
    return placed;
}

/* Singles are placed in rounds, so that a contradiction is reached by short paths. */
int cx_trial_follow(cx_trial *trial, int technique, int bar)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    bool follows_clues = (technique == CX_CLUE_CHAIN || technique == CX_DYNAMIC_CHAIN) &&
                         (logic->base.techniques & CX_CLUE_TECHNIQUES);
    for (int round = 1, taken = 1; taken > 0 && !cx_halted(&logic->base); round++) {
        if (rating_of(technique, 2 * round) >= bar)
            break;
        int count = list_narrow_groups(trial, technique);
        int rating = conclude(trial, technique, count);
        if (rating)
            return rating < bar ? rating : 0;
        taken = follows_clues ? cx_follow_clues(logic) : 0;
        if (taken < 0) {
            rating = rating_of(technique, cx_logic_trace(logic, trial->start));
            return rating < bar ? rating : 0;
        }
        taken += place_singles(trial, technique, count, round);
    }
    return 0;
}

cx_sudoku_step *cx_begin_refutation(cx_logic *logic, int technique, cx_candidate candidate)
{
    cx_sudoku_step *step = cx_logic_begin(logic, technique, describe_refutation);
    cx_logic_rule_out(logic, candidate.cell, cx_bit(candidate.value));
    return step;
}

static void prove_again(cx_reasoner *reasoner, const cx_deduction *step)
{
    const cx_removal *refuted = ((const cx_sudoku_step *)step)->removals;
    cx_trial trial;
    if (cx_trial_open(&trial, reasoner)) {
        cx_suppose_candidate(&trial,
                             cx_candidate_at(refuted->cell, cx_bits_first(refuted->values)));
        cx_trial_follow(&trial, step->technique, CX_NO_BAR);
        cx_trial_keep_proof(&trial);
    }
    cx_trial_close(&trial);
}

static void try_candidate(cx_trial *trial, int technique, cx_candidate candidate)
{
    cx_logic *logic = cx_as_logic(trial->reasoner);
    cx_suppose_candidate(trial, candidate);
    int rating = cx_trial_follow(trial, technique, logic->base.bar);
    cx_trial_forget(trial);
    if (rating) {
        cx_sudoku_step *step = cx_begin_refutation(logic, technique, candidate);
        step->base.rating = rating;
        step->base.prove = prove_again;
        cx_logic_offer(logic);
    }
}

void cx_find_forcing_chain(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    cx_logic *logic = cx_as_logic(reasoner);
    int cells = logic->pencil.cell_count;
    cx_trial trial;
    bool going = cx_trial_open(&trial, reasoner);
    for (int count = 0; going && count < cells && !cx_is_content(reasoner); count++) {
        int cell = logic->cursor = (logic->cursor + 1) % cells;
        CX_EACH_BIT (value, cx_trial_suspects(logic, cell))
            try_candidate(&trial, strategy->technique, cx_candidate_at(cell, value));
        going = cx_spend(reasoner, 1);
    }
}
