/*
 * Forcing chains, told as a supposition whose singles end in a contradiction. Nishio follows one
 * value, a plain forcing chain only groups that began with two options, and a dynamic one all.
 */
#include "kinds/sudoku/explain/trial.h"

#include "kinds/sudoku/explain/finders.h"
#include "kinds/sudoku/explain/sentences.h"

enum {
    ROUND, /* the detail of a single: how many singles lead up to it and include it */
    MOST_ENDINGS_COMPARED = 6,
};

static const char *tell_supposition(cx_teller *teller)
{
    cx_candidate supposed = teller->step->sets;
    return cx_say(teller, "Suppose that %s",
                  cx_say_options(teller, supposed.cell, cx_bit(supposed.value)));
}

static const char *tell_refutation(cx_teller *teller)
{
    const cx_removal *refuted = teller->step->removals;
    return cx_say(teller, "Supposing that %s has led to a contradiction",
                  cx_say_options(teller, refuted->cell, refuted->values));
}

bool cx_trial_open(cx_trial *trial, cx_logic *logic)
{
    const cx_pencil *pencil = &logic->pencil;
    *trial = (cx_trial){.logic = logic,
                        .start = cx_log_length(logic),
                        .scratch = cx_arena_here(logic->scratch),
                        .notes = cx_arena_here(&logic->notes)};
    size_t groups = (size_t)cx_group_of(pencil, pencil->house_count, 0);
    trial->saved = cx_pencil_save(pencil, logic->scratch);
    trial->groups = cx_arena_alloc(logic->scratch, groups * sizeof(int));
    return cx_logic_has(logic, trial->saved) && cx_logic_has(logic, trial->groups);
}

void cx_trial_close(cx_trial *trial)
{
    cx_arena_rewind(trial->logic->scratch, trial->scratch);
}

void cx_trial_suppose(cx_trial *trial, cx_candidate candidate)
{
    cx_logic *logic = trial->logic;
    cx_deduction *step = cx_logic_draft(logic, CX_FORCING_CHAIN, tell_supposition);
    step->role = CX_SUPPOSITION;
    step->sets = candidate;
    if (logic->depth++ == 0)
        logic->supposed_at = trial->start;
    cx_logic_apply(logic, step);
    cx_logic_spend(logic, logic->pencil.cell_count / 4);
}

static void take_back(cx_trial *trial)
{
    cx_pencil_restore(&trial->logic->pencil, trial->saved);
    trial->logic->depth--;
}

void cx_trial_forget(cx_trial *trial)
{
    cx_log_cut(trial->logic, trial->start);
    cx_arena_rewind(&trial->logic->notes, trial->notes);
    take_back(trial);
}

void cx_trial_keep_proof(cx_trial *trial)
{
    cx_logic *logic = trial->logic;
    if (!logic->failed) {
        cx_log_trace(logic, trial->start);
        cx_log_at(logic, trial->start)->needed = true;
        cx_log_trim(logic, trial->start);
    }
    take_back(trial);
}

/* Lists the open groups with one option or none that the technique may look at. */
static int list_narrow_groups(const cx_trial *trial, cx_technique technique)
{
    const cx_pencil *pencil = &trial->logic->pencil;
    uint64_t values = UINT64_MAX;
    int count = 0;
    if (technique == CX_NISHIO)
        values = cx_bit(cx_log_at(trial->logic, trial->start)->sets.value);
    else
        CX_EACH_CELL (cell, pencil, pencil->narrow)
            trial->groups[count++] = cell;
    for (int house = 0; house < pencil->house_count; house++)
        CX_EACH_BIT (value, pencil->scarce[house] & pencil->missing[house] & values)
            trial->groups[count++] = cx_group_of(pencil, house, value);
    return count;
}

/* A plain forcing chain has a branch for each option of the empty group, and all count in full. */
static int measure_branches(const cx_trial *trial, int group)
{
    const cx_pencil *pencil = &trial->logic->pencil;
    int named = 0;
    CX_EACH_BIT (option, trial->saved[group]) {
        int index = cx_candidate_index(pencil, cx_group_candidate(pencil, group, option));
        named += 2 * cx_log_at(trial->logic, (int)pencil->stamps[index] - 1)->details[ROUND] + 2;
    }
    return named;
}

static int measure_proof(const cx_trial *trial, int group)
{
    cx_logic *logic = trial->logic;
    int length = cx_log_length(logic);
    cx_logic_apply(logic, cx_draft_single(logic, group));
    int named = cx_log_trace(logic, trial->start);
    cx_log_cut(logic, length);
    cx_logic_spend(logic, 2 * named);
    return named;
}

static int rating_of(cx_technique technique, int named)
{
    const cx_technique_facts *facts = cx_technique_at(technique);
    return CX_MIN(facts->least + cx_length_rating(named), facts->most);
}

/* Logs the contradiction with the shortest proof, and returns its rating; or 0 if there is none. */
static int conclude(const cx_trial *trial, cx_technique technique, int count)
{
    cx_logic *logic = trial->logic;
    int best = -1, fewest = 0, compared = 0;
    for (int i = 0; i < count && compared < MOST_ENDINGS_COMPARED; i++) {
        int group = trial->groups[i];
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
    cx_logic_apply(logic, cx_draft_single(logic, best));
    return rating_of(technique, fewest);
}

/* Singles are placed in rounds, so that a contradiction is reached by short paths. */
int cx_trial_follow(cx_trial *trial, cx_technique technique, int bar)
{
    cx_logic *logic = trial->logic;
    for (int round = 1, placed = 1; placed > 0 && !logic->failed; round++) {
        if (rating_of(technique, 2 * round) >= bar)
            break;
        int count = list_narrow_groups(trial, technique);
        int rating = conclude(trial, technique, count);
        if (rating)
            return rating < bar ? rating : 0;
        placed = 0;
        for (int i = 0; i < count; i++) {
            int group = trial->groups[i];
            if (!logic->pencil.options[group] ||
                (technique == CX_FORCING_CHAIN && !cx_is_pair(trial->saved[group])))
                continue;
            cx_deduction *single = cx_draft_single(logic, group);
            single->details[ROUND] = round;
            cx_logic_apply(logic, single);
            placed++;
        }
        cx_logic_spend(logic, (placed + 1) * logic->pencil.size);
    }
    return 0;
}

cx_deduction *cx_draft_refutation(cx_logic *logic, cx_technique technique, cx_candidate candidate)
{
    cx_deduction *step = cx_logic_draft(logic, technique, tell_refutation);
    cx_logic_rule_out(logic, candidate.cell, cx_bit(candidate.value));
    return step;
}

static void prove_again(cx_logic *logic, const cx_deduction *step)
{
    cx_trial trial;
    if (cx_trial_open(&trial, logic)) {
        cx_trial_suppose(
            &trial, cx_candidate_at(step->removals->cell, cx_bits_first(step->removals->values)));
        cx_trial_follow(&trial, step->technique, CX_NO_BAR);
        cx_trial_keep_proof(&trial);
    }
    cx_trial_close(&trial);
}

static void try_candidate(cx_trial *trial, cx_technique technique, cx_candidate candidate)
{
    cx_logic *logic = trial->logic;
    cx_trial_suppose(trial, candidate);
    int rating = cx_trial_follow(trial, technique, logic->bar);
    cx_trial_forget(trial);
    if (rating) {
        cx_deduction *step = cx_draft_refutation(logic, technique, candidate);
        step->rating = rating;
        step->prove = prove_again;
        cx_logic_offer(logic);
    }
}

void cx_find_forcing_chain(cx_logic *logic, cx_technique technique, int size)
{
    (void)size;
    int cells = logic->pencil.cell_count;
    cx_trial trial;
    bool going = cx_trial_open(&trial, logic);
    for (int count = 0; going && count < cells && !cx_logic_content(logic); count++) {
        int cell = logic->cursor = (logic->cursor + 1) % cells;
        CX_EACH_BIT (value, cx_trial_suspects(logic, cell))
            try_candidate(&trial, technique, cx_candidate_at(cell, value));
        going = cx_logic_spend(logic, 1);
    }
    cx_trial_close(&trial);
}
