/* The steps of every clue but a cage. Its primitives' own propagators find them. */
#include "kinds/sudoku/explain/techniques/arguments.h"

enum {
    MOST_TO_CHOOSE_FROM = 3, /* values that a direct step may leave, and still fill the cell */
    FEW_CELLS = 4,
    MOST_EMPTY_TO_TRY = 9,
};

/* Two empty cells are tried without a thought. */
static cx_insight insight_of(const cx_clue_technique *how, const cx_sudoku_clue *clue)
{
    bool is_tried = how->reading >= CX_FROM_COMBINATIONS || clue->empty_count <= 2;
    return is_tried ? CX_BY_TRYING : CX_BY_SIGHT;
}

/* Whether the step will be told or measured, and so needs its premises. */
static bool is_argued(const cx_logic *logic)
{
    return cx_is_logging(&logic->base);
}

/* Rests the new step on all that the technique reads of the clue, but for one cell if not -1. */
static cx_sudoku_step *begin_step(cx_logic *logic, const cx_clue_technique *how,
                                  const cx_sudoku_clue *clue, int target)
{
    const cx_pencil *pencil = &logic->pencil;
    cx_sudoku_step *step = cx_begin_on_clue(logic, how, clue, cx_describe_argument);
    if (!is_argued(logic))
        return step;
    cx_clue_claim claim;
    cx_claim_of(&claim, step);
    claim.insight = insight_of(how, clue);
    for (int i = 0; i < clue->rule.count; i++) {
        int cell = clue->rule.cells[i];
        claim.is_written[i] = pencil->filled[cell] != 0;
        if (i != target && (pencil->filled[cell] || how->reading > CX_FROM_WRITTEN))
            claim.known[i] = cx_domain_of(pencil, cell);
    }
    cx_rest_on_claim(step, &claim);
    return step;
}

/* What the facts allow to each cell. */
static void draw_conclusions(cx_clue_claim *claim, uint64_t *kept)
{
    size_t size = (size_t)claim->clue->rule.count * sizeof *kept;
    memcpy(kept, claim->known, size);
    if (!cx_clue_narrow(claim->clue, claim->insight, kept, &claim->work))
        memcpy(kept, claim->known, size);
    kept[claim->target] &= ~claim->values;
}

/* Outside a supposition, the step also takes in the cells of which the facts show just the same. */
static void simplify_removal(cx_logic *logic, cx_sudoku_step *step, bool may_grow)
{
    cx_clue_claim claim;
    uint64_t kept[CX_PRIMITIVE_MAX_CELLS];
    cx_claim_of(&claim, step);
    cx_claim_simplify(&claim, logic);
    cx_rest_on_claim(step, &claim);
    step->simplify = NULL;
    if (claim.target < 0)
        return;
    draw_conclusions(&claim, kept);
    for (int i = 0; may_grow && i < claim.clue->rule.count; i++)
        if (kept[i] == kept[claim.target] && claim.known[i] == cx_bits_below(logic->pencil.size))
            cx_logic_rule_out(logic, claim.clue->rule.cells[i], ~kept[i]);
    step->kept = kept[claim.target];
}

static void simplify_when_needed(cx_logic *logic, cx_sudoku_step *step)
{
    simplify_removal(logic, step, false);
}

/* Most steps under a supposition are never needed, so their arguments are left until they are. */
static void argue(cx_logic *logic, cx_sudoku_step *step)
{
    if (logic->base.depth > 0)
        step->simplify = simplify_when_needed;
    else if (is_argued(logic))
        simplify_removal(logic, step, true);
}

/* The first place from this one on whose cell loses a candidate, or else the clue's count. */
static int next_loser(const cx_pencil *pencil, const cx_sudoku_clue *clue, const uint64_t *left,
                      int place)
{
    while (place < clue->rule.count && !(pencil->options[clue->rule.cells[place]] & ~left[place]))
        place++;
    return place;
}

/* A person takes one cell at a time. A rating takes them all at once, and ends the same. */
static cx_sudoku_step *begin_removal(cx_logic *logic, const cx_clue_technique *how,
                                     const cx_sudoku_clue *clue, const uint64_t *left, int target)
{
    cx_sudoku_step *step = begin_step(logic, how, clue, target);
    for (int i = target; i < (is_argued(logic) ? target + 1 : clue->rule.count); i++)
        cx_logic_rule_out(logic, clue->rule.cells[i], ~left[i]);
    argue(logic, step);
    return step;
}

static cx_sudoku_step *begin_contradiction(cx_logic *logic, const cx_clue_technique *how,
                                           const cx_sudoku_clue *clue)
{
    cx_sudoku_step *step = begin_step(logic, how, clue, -1);
    step->base.role = CX_CONTRADICTION;
    argue(logic, step);
    return step;
}

/* ---- From the written values ---- */

/* Takes from `allowed` what the written values of the places from `first` up to `end` rule out. */
static void narrow_by_written(cx_logic *logic, const cx_clue_technique *how,
                              const cx_sudoku_clue *clue, int first, int end, uint64_t *allowed)
{
    uint64_t left[CX_PRIMITIVE_MAX_CELLS];
    for (int i = 0; i < clue->rule.count; i++) {
        int value = i >= first && i < end ? logic->pencil.filled[clue->rule.cells[i]] : 0;
        left[i] = value ? cx_bit(value - 1) : cx_bits_below(clue->rule.size);
    }
    int work = 0;
    if (cx_clue_narrow(clue, insight_of(how, clue), left, &work))
        for (int i = 0; i < clue->rule.count; i++)
            allowed[i] &= left[i];
    cx_spend(&logic->base, work);
}

static const uint64_t *allowed_by_written(cx_logic *logic, const cx_clue_technique *how,
                                          cx_sudoku_clue *clue)
{
    uint64_t *allowed = clue->allowed[how->reading].values;
    int count = clue->rule.count;
    if (clue->allowed[how->reading].at == clue->written_key)
        return allowed;
    clue->allowed[how->reading].at = clue->written_key;
    for (int i = 0; i < count; i++)
        allowed[i] = cx_bits_below(clue->rule.size);
    if (how->reading == CX_FROM_WRITTEN || clue->empty_count == count)
        narrow_by_written(logic, how, clue, 0, count, allowed);
    else
        for (int i = 0; i < count && !cx_halted(&logic->base); i++)
            if (logic->pencil.filled[clue->rule.cells[i]])
                narrow_by_written(logic, how, clue, i, i + 1, allowed);
    return allowed;
}

/* The clue allows a few values, and the cell's own premise says that only one of them fits. */
static void begin_filling(cx_logic *logic, const cx_clue_technique *how, const cx_sudoku_clue *clue,
                          int target)
{
    int cell = clue->rule.cells[target];
    uint64_t allowed = clue->allowed[how->reading].values[target];
    uint64_t fitting = allowed & logic->pencil.options[cell];
    cx_sudoku_step *step = begin_step(logic, how, clue, target);
    step->sets = cx_candidate_at(cell, cx_bits_first(fitting));
    if (!is_argued(logic))
        return;
    cx_clue_claim claim;
    cx_claim_of(&claim, step);
    claim.target = target;
    claim.values = cx_bits_below(clue->rule.size) & ~allowed;
    cx_claim_simplify(&claim, logic);
    claim.known[target] &= ~allowed | fitting;
    cx_rest_on_claim(step, &claim);
}

static bool offer_direct(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *clue)
{
    const uint64_t *allowed = allowed_by_written(logic, how, clue);
    for (int i = 0; i < clue->rule.count; i++) {
        if (cx_bits_single(allowed[i] & logic->pencil.options[clue->rule.cells[i]]) &&
            cx_bits_count(allowed[i]) <= CX_MIN(MOST_TO_CHOOSE_FROM, clue->rule.size / 2)) {
            begin_filling(logic, how, clue, i);
            return cx_logic_offer(logic);
        }
    }
    int target = next_loser(&logic->pencil, clue, allowed, 0);
    return target < clue->rule.count && begin_removal(logic, how, clue, allowed, target) &&
           cx_logic_offer(logic);
}

/* ---- From the candidates ---- */

static bool offer_narrowing(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *clue)
{
    uint64_t left[CX_PRIMITIVE_MAX_CELLS];
    if (how->reading == CX_FROM_COMBINATIONS && !clue->sees)
        return false;
    cx_finding found = cx_weigh_clue(logic, clue, insight_of(how, clue), left);
    if (found == CX_FOUND_NOTHING)
        return false;
    if (found == CX_FOUND_NO_WAY)
        begin_contradiction(logic, how, clue);
    else
        begin_removal(logic, how, clue, left, next_loser(&logic->pencil, clue, left, 0));
    return cx_logic_offer(logic);
}

static cx_sudoku_step *begin_pointing(cx_logic *logic, const cx_clue_technique *how,
                                      const cx_sudoku_clue *clue)
{
    return begin_step(logic, how, clue, -1);
}

/* The cells that lack the value are facts too, as they need not be seen. */
static void simplify_pointing(cx_logic *logic, cx_sudoku_step *step)
{
    cx_clue_claim claim;
    uint64_t lacking = 0;
    cx_claim_of(&claim, step);
    for (int i = 0; i < claim.clue->rule.count; i++)
        lacking |= (uint64_t)(claim.is_written[i] || !(claim.known[i] & claim.values)) << i;
    cx_clue_claim before = claim;
    cx_claim_simplify(&claim, logic);
    CX_EACH_BIT (place, lacking)
        claim.known[place] =
            claim.is_written[place] ? before.known[place] : claim.known[place] & ~claim.values;
    cx_rest_on_claim(step, &claim);
    step->simplify = NULL;
}

/* A clue that fills a house has every value, which the house's own techniques see. */
static bool offer_pointing(cx_logic *logic, const cx_clue_technique *how, cx_sudoku_clue *clue)
{
    cx_sudoku_step *step = &logic->next->step;
    if ((clue->all_differ && clue->rule.count == clue->rule.size) ||
        !cx_offer_pointing(logic, how, clue, begin_pointing))
        return false;
    if (logic->base.depth > 0)
        step->simplify = simplify_pointing;
    else if (is_argued(logic))
        simplify_pointing(logic, step);
    return true;
}

/* Suppositions follow the first. */
static const cx_clue_technique TECHNIQUES[] = {
    {CX_CLUE_CANDIDATES, CX_OTHER_CLUES, CX_OTHER_CLUES, CX_FROM_CANDIDATES, 0,
     CX_PRIMITIVE_MAX_CELLS, .free_cells = 3, .per_cell = 2, .offer = offer_narrowing},
    {CX_DIRECT_CLUE, CX_OTHER_CLUES, CX_OTHER_CLUES, CX_FROM_ONE_WRITTEN, FEW_CELLS + 1,
     CX_PRIMITIVE_MAX_CELLS, .offer = offer_direct},
    {CX_DIRECT_CLUE, CX_OTHER_CLUES, CX_OTHER_CLUES, CX_FROM_WRITTEN, 1, CX_PRIMITIVE_MAX_CELLS,
     .free_cells = FEW_CELLS, .per_cell = 2, .offer = offer_direct},
    {CX_CLUE_COMBINATIONS, CX_OTHER_CLUES, CX_STRETCHES, CX_FROM_COMBINATIONS, 3, MOST_EMPTY_TO_TRY,
     .free_cells = 3, .per_cell = 3, .offer = offer_narrowing},
    {CX_CLUE_POINTING, CX_OTHER_CLUES, CX_STRETCHES, CX_WITH_SURROUNDINGS, 2, MOST_EMPTY_TO_TRY,
     .free_cells = FEW_CELLS, .per_cell = 3, .offer = offer_pointing},
};

void cx_find_in_clues(cx_reasoner *reasoner, const cx_strategy *strategy)
{
    for (const cx_clue_technique *how = TECHNIQUES; how < TECHNIQUES + CX_COUNT_OF(TECHNIQUES);
         how++)
        if (how->technique == strategy->technique)
            cx_read_clues(cx_as_logic(reasoner), how);
}

int cx_follow_clues(cx_logic *logic)
{
    const cx_clue_technique *how = TECHNIQUES;
    const cx_pencil *pencil = &logic->pencil;
    cx_clues *clues = &logic->clues;
    int taken = 0;
    cx_clues_refresh(clues, pencil);
    cx_spend(&logic->base, pencil->size + cx_clues_of_sort(clues, how->first) / 4);
    for (int number = clues->starts[how->first]; number < clues->starts[how->last + 1]; number++) {
        cx_sudoku_clue *clue = &clues->items[number];
        uint64_t left[CX_PRIMITIVE_MAX_CELLS];
        if (clue->fruitless_at[how->reading] == clue->key)
            continue;
        cx_finding found = cx_weigh_clue(logic, clue, insight_of(how, clue), left);
        if (found == CX_FOUND_NOTHING) {
            clue->fruitless_at[how->reading] = clue->key;
            continue;
        }
        if (found == CX_FOUND_NO_WAY) {
            cx_apply(&logic->base, &begin_contradiction(logic, how, clue)->base);
            return -1;
        }
        for (int i = 0; (i = next_loser(pencil, clue, left, i)) < clue->rule.count; i++, taken++)
            cx_apply(&logic->base, &begin_removal(logic, how, clue, left, i)->base);
        cx_spend(&logic->base, pencil->size + clue->cost);
        cx_clues_refresh(clues, pencil);
    }
    return taken;
}
