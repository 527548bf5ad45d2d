#include "kinds/sudoku/explain/logic.h"

#include "kinds/sudoku/explain/sums.h"

enum {
    WORK_FOR_A_SIMPLER_STEP = 200000
};

bool cx_logic_start(cx_logic *logic, const cx_sudoku *sudoku, const uint8_t *filled,
                    const uint8_t *solution, cx_budget *budget, cx_arena *scratch)
{
    *logic = (cx_logic){.solution = solution,
                        .techniques = cx_techniques_for(sudoku->board),
                        .scratch = scratch,
                        .draft = &logic->drafts[0],
                        .best = &logic->drafts[1],
                        .budget = budget};
    if (!solution)
        logic->techniques &= ~(cx_techniques_named(cx_span_of("uniqueness")) |
                               cx_bit(CX_NESTED_CHAIN) | cx_bit(CX_SEARCH));
    logic->failed = !cx_pencil_start(&logic->pencil, sudoku, filled, scratch);
    size_t barren_words = 2 * (size_t)(logic->pencil.size * logic->pencil.words);
    cx_logic_has(logic, logic->barren = CX_NEW(scratch, uint64_t, barren_words));
    if (!logic->failed && sudoku->board->cage_count > 0)
        cx_logic_has(logic, logic->sums = cx_sums_gather(&logic->pencil, scratch));
    return !logic->failed;
}

void cx_logic_end(cx_logic *logic)
{
    cx_buffer_free(&logic->log);
    cx_arena_free(&logic->notes);
}

bool cx_logic_content(const cx_logic *logic)
{
    return logic->bar != CX_NO_BAR &&
           (logic->depth > 0 || logic->work - logic->step_began > WORK_FOR_A_SIMPLER_STEP);
}

cx_deduction *cx_logic_draft(cx_logic *logic, cx_technique technique, cx_tell *tell)
{
    cx_deduction_draft *draft = logic->draft;
    draft->deduction = (cx_deduction){.technique = technique,
                                      .rating = cx_technique_at(technique)->least,
                                      .tell = tell,
                                      .premises = draft->premises,
                                      .sets = {-1, 0},
                                      .removals = draft->removals};
    return &draft->deduction;
}

cx_premise *cx_logic_rest_on(cx_logic *logic, int group)
{
    cx_deduction *step = &logic->draft->deduction;
    cx_premise *premise = &step->premises[step->premise_count++];
    *premise = (cx_premise){group, logic->pencil.options[group], 0};
    return premise;
}

void cx_logic_rule_out(cx_logic *logic, int cell, uint64_t values)
{
    cx_deduction *step = &logic->draft->deduction;
    values &= logic->pencil.options[cell];
    if (!values)
        return;
    for (int i = 0; i < step->removal_count; i++) {
        if (step->removals[i].cell == cell) {
            step->removals[i].values |= values;
            return;
        }
    }
    if (step->removal_count < CX_MOST_REMOVALS)
        step->removals[step->removal_count++] = (cx_removal){cell, values};
}

void cx_logic_rule_out_cells(cx_logic *logic, const cx_cells *cells, int value)
{
    CX_EACH_CELL (cell, &logic->pencil, cells->bits)
        cx_logic_rule_out(logic, cell, cx_bit(value));
}

bool cx_logic_offer(cx_logic *logic)
{
    cx_deduction_draft *draft = logic->draft;
    cx_deduction *step = &draft->deduction;
    bool achieves = step->sets.cell >= 0 || step->removal_count || step->role == CX_CONTRADICTION;
    step->rating = CX_MIN(step->rating, cx_technique_at(step->technique)->most);
    if (!achieves || step->rating >= logic->bar)
        return false;
    logic->bar = step->rating;
    logic->draft = logic->best;
    logic->best = draft;
    return true;
}

static void write_down(cx_logic *logic, const cx_deduction *deduction)
{
    cx_deduction copy = *deduction;
    copy.depth = logic->depth;
    copy.premises = cx_arena_copy(&logic->notes, copy.premises,
                                  (size_t)copy.premise_count * sizeof(cx_premise));
    if (copy.removal_count > 0)
        copy.removals = cx_arena_copy(&logic->notes, copy.removals,
                                      (size_t)copy.removal_count * sizeof(cx_removal));
    if (cx_logic_has(logic, copy.premises) && cx_logic_has(logic, copy.removals))
        cx_buffer_add(&logic->log, &copy, sizeof copy);
    logic->failed |= logic->log.failed;
}

void cx_logic_apply(cx_logic *logic, const cx_deduction *deduction)
{
    cx_pencil *pencil = &logic->pencil;
    bool logged = logic->logging || logic->depth > 0;
    if (logged)
        write_down(logic, deduction);
    pencil->clock = logged ? (uint32_t)cx_log_length(logic) : 0;
    for (int i = 0; i < deduction->removal_count; i++)
        cx_pencil_remove(pencil, deduction->removals[i].cell, deduction->removals[i].values);
    if (deduction->sets.cell >= 0)
        cx_pencil_place(pencil, deduction->sets);
}

/* A tenth for each of 4, 6, 8, 12, 16, 24 and so on that is passed, not counting the two ends. */
int cx_length_rating(int candidates)
{
    int tenths = 0;
    for (int64_t limit = 4; candidates - 2 > limit; tenths++)
        limit += tenths % 2 == 0 ? limit / 2 : limit / 3;
    return tenths;
}

/* Marks the steps between `start` and `index` that took options from the premise's group. */
static int trace_premise(cx_logic *logic, const cx_premise *premise, int start, int index)
{
    const cx_pencil *pencil = &logic->pencil;
    int named = 0;
    CX_EACH_BIT (option, cx_bits_below(pencil->size) & ~premise->options) {
        cx_candidate gone = cx_group_candidate(pencil, premise->group, option);
        int cause = (int)pencil->stamps[cx_candidate_index(pencil, gone)] - 1;
        if (cause >= start && cause < index) {
            cx_log_at(logic, cause)->needed = true;
            named++;
        }
    }
    return named;
}

int cx_log_trace(cx_logic *logic, int start)
{
    int last = cx_log_length(logic) - 1, all_from = last, named = 0;
    for (int index = start; index <= last; index++)
        cx_log_at(logic, index)->needed = false;
    for (int index = last; index >= start; index--) {
        cx_deduction *step = cx_log_at(logic, index);
        step->needed |= index >= all_from;
        if (!step->needed)
            continue;
        all_from = CX_MIN(all_from, step->rests_on_all ? start : index - step->proof_length);
        named += CX_MAX(step->premise_count, 1);
        for (int i = 0; i < step->premise_count; i++)
            named += trace_premise(logic, &step->premises[i], start, index);
    }
    return named;
}

void cx_log_trim(cx_logic *logic, int start)
{
    int kept = start;
    for (int index = start; index < cx_log_length(logic); index++)
        if (cx_log_at(logic, index)->needed)
            *cx_log_at(logic, kept++) = *cx_log_at(logic, index);
    cx_log_cut(logic, kept);
}
