#include "kinds/sudoku/generate/draft.h"

#include "kinds/digit_search.h"

enum {
    BRANCHES_OF_A_PROOF = 40, /* before the solver is set up for it */
    WORK_OF_A_PROOF = 20000000,
    WORK_OF_A_QUICK_PROOF = 100000,
};

static const cx_difficulty *wanted_by(const cx_drafter *drafter)
{
    return &drafter->generator->recipe->difficulty;
}

const cx_sudoku *cx_draft_puzzle(cx_drafter *drafter)
{
    const cx_draft *draft = &drafter->draft;
    for (int cell = 0; cell < drafter->cells; cell++)
        drafter->givens[cell] = draft->kept[cell] ? drafter->placer.solution[cell] : 0;
    drafter->board = drafter->rules;
    drafter->sudoku = cx_sudoku_make(&drafter->board, drafter->givens);
    if (draft->offer_count == 0)
        return &drafter->sudoku;

    cx_arena *arena = drafter->puzzle_arena;
    cx_arena_rewind(arena, (cx_arena_mark){0});
    cx_constraint *clues = cx_arena_alloc(arena, (size_t)draft->offer_count * sizeof *clues);
    int count = 0;
    for (int i = 0; clues && i < draft->offer_count; i++)
        if (draft->kept[drafter->cells + i])
            clues[count++] = draft->offers[i].clue;
    cx_generator_got(drafter->generator,
                     clues && cx_board_add(&drafter->board, (cx_constraints){clues, count}, arena));
    return &drafter->sudoku;
}

int cx_draft_givens(const cx_drafter *drafter)
{
    int count = 0;
    for (int cell = 0; cell < drafter->cells; cell++)
        count += drafter->draft.kept[cell];
    return count;
}

/* The most that propagation may do in a puzzle with this rating. */
static cx_reach reach_of(int rating)
{
    cx_level level = cx_level_of(&cx_sudoku_method, rating);
    return level == CX_LEVEL_EASY     ? CX_REACH_EASY
           : level == CX_LEVEL_MEDIUM ? CX_REACH_MEDIUM
                                      : CX_REACH_FULL;
}

static cx_reach reach_for(const cx_drafter *drafter)
{
    return wanted_by(drafter)->by_level ? reach_of(wanted_by(drafter)->ceiling) : CX_REACH_FULL;
}

/* One that is plainly below the level is not worth rating. */
static cx_assessment assess_anew(cx_drafter *drafter)
{
    int floor = wanted_by(drafter)->floor;
    if (floor > 0 &&
        cx_prover_blanks(&drafter->prover, drafter->draft.kept, reach_of(floor - 1), NULL) == 0)
        return (cx_assessment){floor - cx_sudoku_method.ceilings[CX_LEVEL_EASY], false, -1};
    const cx_sudoku *sudoku = cx_draft_puzzle(drafter);
    if (drafter->generator->failed)
        return (cx_assessment){.miss = 1};
    return cx_generator_assess(drafter->generator, sudoku, drafter->placer.solution, false);
}

cx_assessment cx_draft_assess(cx_drafter *drafter)
{
    if (!drafter->draft.assessed)
        drafter->draft.assessment = assess_anew(drafter);
    drafter->draft.assessed = true;
    return drafter->draft.assessment;
}

void cx_draft_trim(cx_drafter *drafter)
{
    cx_prover_trim(&drafter->prover, drafter->draft.kept, drafter->order, drafter->order_count,
                   reach_for(drafter));
    cx_generator_got(drafter->generator, !drafter->prover.arena->failed);
    drafter->draft.assessed = false;
}

/* The prover only approximates a level, so the rating has the last word. */
void cx_draft_ease(cx_drafter *drafter)
{
    const cx_difficulty *wanted = wanted_by(drafter);
    if (!wanted->by_level || wanted->ceiling > cx_sudoku_method.ceilings[CX_LEVEL_HARD])
        return;
    bool *kept = drafter->draft.kept;
    for (int i = drafter->order_count - 1; i >= 0 && cx_draft_assess(drafter).too_hard; i--) {
        int hint = drafter->order[i];
        if (kept[hint] || !cx_generator_is_open(drafter->generator))
            continue;
        kept[hint] = kept[drafter->generator->images[hint]] = true;
        drafter->draft.assessed = false;
    }
}

void cx_draft_give_the_rest(cx_drafter *drafter)
{
    bool *kept = drafter->draft.kept;
    memset(kept, false, (size_t)drafter->cells);
    cx_prover_blanks(&drafter->prover, kept, reach_for(drafter), kept);
}

/* ---- Digging ---- */

/* Once one proof has been too long, the puzzle cannot be called minimal, and the rest are brief. */
static bool solver_proves_unique(cx_drafter *drafter, int doubt)
{
    const uint8_t *solution = drafter->placer.solution;
    int size = drafter->rules.size;
    cx_decision differs = cx_differs_at(CX_MAX(doubt, 0), solution, size);
    cx_goal goal = {
        .limit = doubt < 0 ? 2 : 1, .position = {&differs, doubt >= 0}, .hint = solution};
    bool brief = drafter->draft.doubtful || size > CX_LARGEST_MINIMAL_SIZE;
    cx_budget budget = cx_budget_within(&drafter->generator->round->budget,
                                        brief ? WORK_OF_A_QUICK_PROOF : WORK_OF_A_PROOF);
    cx_search search = {0};
    cx_digits_search(&cx_draft_puzzle(drafter)->digits, &goal, &search, 0, &budget,
                     drafter->generator->context);
    cx_generator_got(drafter->generator, search.outcome != CX_FAILED);
    drafter->draft.doubtful |= search.outcome == CX_STOPPED;
    return search.outcome == CX_EXHAUSTED;
}

/* Any second solution differs at `doubt`, unless that is -1. */
static bool is_unique(cx_drafter *drafter, int doubt)
{
    int branches = drafter->rules.size <= CX_CLASSIC_SIZE ? BRANCHES_OF_A_PROOF : 0;
    cx_proof proof = cx_prover_judge(&drafter->prover, drafter->draft.kept, doubt, branches);
    return proof == CX_PROOF_UNKNOWN ? solver_proves_unique(drafter, doubt)
                                     : proof == CX_PROOF_UNIQUE;
}

bool cx_draft_give_nothing(cx_drafter *drafter)
{
    memset(drafter->draft.kept, false, (size_t)drafter->cells);
    return is_unique(drafter, -1);
}

/* Nothing is too hard for the top level, but a large puzzle dug to the end could not be rated. */
static bool rates_each_removal(const cx_drafter *drafter)
{
    return wanted_by(drafter)->by_level && (wanted_by(drafter)->ceiling < CX_TOP_RATING ||
                                            drafter->rules.size > CX_LARGEST_SMALL_SIZE);
}

/* Whether nothing is gained by dropping such a hint. */
static bool is_content(const cx_drafter *drafter, int hint)
{
    const cx_difficulty *wanted = wanted_by(drafter);
    const cx_draft *draft = &drafter->draft;
    if (!wanted->by_propagation &&
        !(wanted->by_level && draft->assessed && draft->assessment.miss == 0))
        return false;
    bool trimming_is_enough = wanted->by_propagation || drafter->placer.gentle;
    return hint >= drafter->cells ||
           cx_draft_givens(drafter) <=
               (trimming_is_enough ? drafter->generator->recipe->most_givens : drafter->few_givens);
}

static bool remove_hint(cx_dig *dig, int hint)
{
    ((cx_drafter *)dig)->draft.kept[hint] = false;
    return true;
}

static void restore_hint(cx_dig *dig, int hint)
{
    ((cx_drafter *)dig)->draft.kept[hint] = true;
}

/* A hint is needed if the puzzle would have a second solution without it, or be too hard. */
static bool test_removal(void *owner, cx_dig *const *digs, size_t count)
{
    (void)count;
    cx_drafter *drafter = owner;
    cx_dig *dig = digs[0];
    dig->needed = !is_unique(drafter, dig->clue < drafter->cells ? dig->clue : -1);
    if (dig->needed || !cx_dig_is_symmetric(dig))
        return cx_generator_is_open(drafter->generator);
    bool rates = rates_each_removal(drafter);
    cx_assessment found = rates ? assess_anew(drafter) : (cx_assessment){0};
    dig->needed = found.too_hard;
    if (!dig->needed) {
        drafter->draft.assessment = found;
        drafter->draft.assessed = rates;
    }
    return cx_generator_is_open(drafter->generator) &&
           (dig->needed || dig->tried == dig->count ||
            !is_content(drafter, dig->order[dig->tried]));
}

void cx_draft_dig(cx_drafter *drafter)
{
    static const cx_digger digger = {remove_hint, restore_hint, test_removal};
    int count = 0;
    for (int i = 0; i < drafter->order_count; i++)
        if (drafter->draft.kept[drafter->order[i]])
            drafter->order[count++] = drafter->order[i];
    drafter->order_count = count;
    if (count == 0 || is_content(drafter, drafter->order[0]))
        return;
    drafter->dig = (cx_dig){0, drafter->dig.order, .images = drafter->generator->images};
    cx_dig_in_order(&drafter->dig, drafter->order, count);
    cx_dig_all(&digger, drafter, &(cx_dig *){&drafter->dig}, 1);
}
