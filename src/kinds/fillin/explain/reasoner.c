#include "kinds/fillin/explain/reasoner.h"

#include <assert.h>

#include "base/bits.h"

/* What the steps that take more than a glance may add to a rating, in tenths. */
enum {
    MOST_FOR_EFFORT = 9
};

static const cx_technique TECHNIQUES[] = {
    [CX_FILLIN_ONLY_WORD] = {"only word", 10, .most = 10},
    [CX_FILLIN_ONLY_SLOT] = {"only slot", 20, .most = 20},
    [CX_FILLIN_SHARED_LETTER] = {"shared letter", 25, .most = 25},
    [CX_FILLIN_CROSSING] = {"crossing", 30, .most = 42},
    [CX_FILLIN_NARROWING] = {"narrowing", 45, .most = 45},
    [CX_FILLIN_RESERVED] = {"reserved words", 55, .most = 55},
    [CX_FILLIN_TRIAL] = {"trial", 65, .most = 75},
    [CX_FILLIN_SEARCH] = {"search", 90, .most = 90},
};

static const cx_strategy STRATEGIES[] = {
    {CX_FILLIN_ONLY_WORD, .find = cx_fillin_find_only_word},
    {CX_FILLIN_ONLY_SLOT, .find = cx_fillin_find_only_slot},
    {CX_FILLIN_SHARED_LETTER, .find = cx_fillin_find_shared_letter},
    {CX_FILLIN_CROSSING, .find = cx_fillin_find_crossing},
    {CX_FILLIN_RESERVED, cx_fillin_find_reserved, .size = 4},
    {CX_FILLIN_TRIAL, .find = cx_fillin_find_by_trial},
    {CX_FILLIN_SEARCH, .find = cx_fillin_find_by_search},
};

static bool is_solved(const cx_reasoner *reasoner)
{
    return ((const cx_fillin_reasoner *)reasoner)->grid.slots_left == 0;
}

static void apply(cx_reasoner *reasoner, const cx_deduction *deduction)
{
    cx_fillin_reasoner *r = cx_as_fillin_reasoner(reasoner);
    const cx_fillin_step *step = (const cx_fillin_step *)deduction;
    cx_candidates *grid = &r->grid;
    if (step->word != CX_NO_WORD) {
        cx_candidates_place(grid, step->slot, step->word);
    } else if (step->lost) {
        CX_EACH_WORD (word, &grid->slots[step->slot], step->lost)
            cx_candidates_rule_out(grid, step->slot, word);
    } else {
        uint32_t cell = grid->fillin->slots[step->slot].cells[step->position];
        cx_candidates_write_letter(grid, cell, r->solution[cell]);
    }
    assert(cx_fillin_true_word(r, step->slot) != CX_NO_WORD);
    reasoner->has_hint = !step->lost;
    r->thoughtful += deduction->technique != CX_FILLIN_ONLY_WORD;
    if (deduction->rating > reasoner->grade.tenths)
        reasoner->grade.place = step->slot;
}

const cx_method cx_fillin_method = {
    .techniques = TECHNIQUES,
    .strategies = STRATEGIES,
    .strategy_count = CX_COUNT_OF(STRATEGIES),
    .ceilings = {24, 44, 64, 89, CX_TOP_RATING},
    .is_solved = is_solved,
    .apply = apply,
    .describe = cx_fillin_describe,
};

void cx_fillin_start(cx_fillin_reasoner *r, const cx_fillin *fillin, const cx_char *letters,
                     const cx_char *solution, cx_cpu cpu)
{
    cx_arena *arena = r->base.scratch;
    r->solution = solution;
    r->cpu = cpu;
    r->lost = CX_NEW(arena, uint64_t, cx_bitset_words(fillin->word_count));
    r->unmatched = CX_NEW(arena, cx_unmatched_words, fillin->slot_count);
    r->cell_letters = CX_NEW(arena, uint64_t, fillin->cell_count);
    r->base.grade.tenths = TECHNIQUES[CX_FILLIN_ONLY_WORD].least;
    r->base.failed |= arena->failed || !cx_candidates_start(&r->grid, fillin, letters, arena);
}

/* The hardest step, and a tenth for each other one that takes more than a glance, up to nine. */
cx_outcome cx_fillin_grade(const cx_puzzle *puzzle, const void *solution, int ceiling,
                           cx_budget *budget, cx_grade *grade, cx_context *context)
{
    const cx_fillin *fillin = cx_as_fillin(puzzle);
    cx_fillin_reasoner r = {
        .base = cx_reasoner_start(&cx_fillin_method, CX_FOR_RATING, budget, context->scratch)};
    cx_fillin_start(&r, fillin, cx_fillin_start_letters(fillin, context->scratch), solution,
                    context->cpu);
    cx_outcome outcome = cx_reasoner_grade(&r.base, ceiling, grade);
    cx_reasoner_end(&r.base);
    grade->tenths += CX_MIN(CX_MAX(r.thoughtful - 1, 0), MOST_FOR_EFFORT);
    return outcome == CX_EXHAUSTED && grade->tenths > ceiling ? CX_ENOUGH : outcome;
}

/* An empty cell in which the tightest unfinished slot's words differ. */
static uint32_t helpful_cell(const cx_candidates *grid)
{
    uint32_t tightest = 0, fewest = UINT32_MAX;
    for (uint32_t slot = 0; slot < grid->fillin->slot_count; slot++) {
        if (grid->slots[slot].count > 1 && grid->slots[slot].count < fewest) {
            fewest = grid->slots[slot].count;
            tightest = slot;
        }
    }
    const uint64_t *letters = cx_candidates_letters(grid, tightest);
    int best = 0;
    for (int position = 1; position < grid->fillin->slots[tightest].length; position++)
        if (cx_bits_count(letters[position]) > cx_bits_count(letters[best]))
            best = position;
    return grid->fillin->slots[tightest].cells[best];
}

bool cx_fillin_give_where_stuck(const cx_fillin *fillin, const cx_char *solution, int ceiling,
                                bool *given, cx_budget *budget, cx_context *context)
{
    cx_fillin_reasoner r = {
        .base = cx_reasoner_start(&cx_fillin_method, CX_FOR_RATING, budget, context->scratch)};
    cx_fillin_start(&r, fillin, cx_fillin_start_letters(fillin, context->scratch), solution,
                    context->cpu);
    for (int technique = CX_FILLIN_ONLY_SLOT; technique <= CX_FILLIN_SEARCH; technique++)
        if (TECHNIQUES[technique].most + MOST_FOR_EFFORT > ceiling)
            r.base.techniques &= ~cx_bit(technique);
    while (cx_deduce(&r.base) == CX_STUCK && !cx_halted(&r.base)) {
        uint32_t cell = helpful_cell(&r.grid);
        given[cell] = true;
        cx_candidates_write_letter(&r.grid, cell, solution[cell]);
    }
    cx_reasoner_end(&r.base);
    return !r.base.failed;
}
