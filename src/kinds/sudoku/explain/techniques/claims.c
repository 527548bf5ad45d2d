/* Finds the few facts that a step from a clue needs. */
#include "kinds/sudoku/explain/techniques/arguments.h"

void cx_claim_of(cx_clue_claim *claim, const cx_sudoku_step *step)
{
    const cx_sudoku_clue *clue = claim->clue = step->clue;
    claim->insight = (cx_insight)step->details[CX_DETAIL_INSIGHT];
    claim->target = -1;
    claim->values = 0;
    claim->work = 0;
    for (int i = 0; i < clue->rule.count; i++) {
        claim->known[i] = cx_bits_below(clue->rule.size);
        claim->is_written[i] = false;
    }
    for (int i = 0; i < step->premise_count; i++) {
        const cx_premise *fact = &step->premises[i];
        int place = cx_place_in_clue(clue, fact->group);
        claim->known[place] = fact->lead ? fact->lead : fact->options;
        claim->is_written[place] = fact->lead != 0;
    }
    if (step->base.technique == CX_CLUE_POINTING) {
        claim->values = cx_bit(step->details[CX_DETAIL_VALUE]);
    } else if (step->removal_count > 0) {
        claim->target = cx_place_in_clue(clue, step->removals[0].cell);
        claim->values = step->removals[0].values;
    }
}

void cx_rest_on_claim(cx_sudoku_step *step, const cx_clue_claim *claim)
{
    const cx_primitive *rule = &claim->clue->rule;
    uint64_t all = cx_bits_below(rule->size);
    step->details[CX_DETAIL_INSIGHT] = (int)claim->insight;
    step->premise_count = 0;
    for (int i = 0; i < rule->count; i++) {
        uint64_t known = claim->known[i];
        if (known != all)
            step->premises[step->premise_count++] =
                claim->is_written[i] ? (cx_premise){rule->cells[i], all & ~known, known}
                                     : (cx_premise){rule->cells[i], known, 0};
    }
}

bool cx_claim_holds(cx_clue_claim *claim)
{
    uint64_t domains[CX_PRIMITIVE_MAX_CELLS];
    for (int i = 0; i < claim->clue->rule.count; i++) {
        bool goes_without = claim->target < 0 && !claim->is_written[i];
        domains[i] = i == claim->target ? claim->values : claim->known[i];
        domains[i] &= goes_without ? ~claim->values : UINT64_MAX;
        if (!domains[i])
            return true;
    }
    return !cx_clue_is_possible(claim->clue, claim->insight, domains, &claim->work);
}

/* Takes a cell to have any of `wider`, if the claim still holds. */
static bool loosen(cx_clue_claim *claim, cx_logic *logic, int place, uint64_t wider)
{
    uint64_t known = claim->known[place];
    if (wider == known || cx_halted(&logic->base))
        return wider == known;
    claim->known[place] = wider;
    bool holds = cx_claim_holds(claim);
    claim->known[place] = holds ? wider : known;
    cx_spend(&logic->base, claim->work);
    claim->work = 0;
    return holds;
}

/* A bound, or a few values that the cell lacks, may be quicker to say than its candidates. */
static void loosen_candidates(cx_clue_claim *claim, cx_logic *logic, int place)
{
    uint64_t all = cx_bits_below(claim->clue->rule.size), known = claim->known[place];
    uint64_t upwards = all & ~cx_bits_below(cx_bits_first(known));
    uint64_t downwards = cx_bits_below(cx_bits_last(known) + 1);
    if (claim->clue->goes_by_bounds &&
        ((upwards != all && loosen(claim, logic, place, upwards)) ||
         (downwards != all && loosen(claim, logic, place, downwards))))
        return;
    int needed = 0, listed = cx_bits_count(known);
    CX_EACH_BIT (value, all & ~known) {
        needed += !loosen(claim, logic, place, claim->known[place] | cx_bit(value));
        if (needed >= listed) {
            claim->known[place] = known;
            return;
        }
    }
}

static void lower_insight(cx_clue_claim *claim)
{
    cx_insight own = claim->insight;
    for (claim->insight = CX_BY_RULE; claim->insight < own && !cx_claim_holds(claim);)
        claim->insight++;
}

/* Candidates are forgotten before written values, which are easier to check. */
void cx_claim_simplify(cx_clue_claim *claim, cx_logic *logic)
{
    int count = claim->clue->rule.count;
    uint64_t all = cx_bits_below(claim->clue->rule.size);
    lower_insight(claim);
    for (int written = 0; written < 2; written++)
        for (int i = 0; i < count; i++)
            if (claim->is_written[i] == written)
                loosen(claim, logic, i, all);
    for (int i = 0; i < count; i++)
        if (claim->known[i] != all && !claim->is_written[i])
            loosen_candidates(claim, logic, i);
}
