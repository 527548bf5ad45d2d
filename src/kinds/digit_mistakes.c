#include "kinds/digit_mistakes.h"

#include "base/phrase.h"
#include "digits/check.h"
#include "kinds/digit_search.h"

enum {
    MOST_MISTAKES = 3,
    WORK_IN_ALL = 100000000,
    WORK_FOR_A_SEARCH = 2000000,
    WORK_TO_SET_UP_A_CELL = 40,
    UNDECIDED = -1,
};

typedef struct cell_flags {
    bool at[CX_BOARD_MAX_CELLS];
    int count;
} cell_flags;

typedef struct diagnosis {
    const cx_digits *digits;
    int cells;
    uint8_t entries[CX_BOARD_MAX_CELLS]; /* less those that are taken out for a try */
    int taken[MOST_MISTAKES];
    cell_flags corrections[2]; /* the entries whose removal leaves one solution, and several */
    cx_budget budget;
    cx_context *context;
    bool failed;
} diagnosis;

static void flag(cell_flags *flags, int cell)
{
    flags->count += !flags->at[cell];
    flags->at[cell] = true;
}

/* "the 5 in r1c1 and the 6 in r2c2". */
static const char *say_entries(const cx_board *board, const uint8_t *entries,
                               const cell_flags *flags, cx_arena *arena)
{
    cx_list list = {.arena = arena};
    for (int cell = 0; cell < cx_board_cells(board); cell++)
        if (flags->at[cell])
            cx_list_add(&list,
                        cx_phrase(arena, "the %s in %s", cx_board_symbol(board, entries[cell]).text,
                                  cx_board_cell_name(board, cell).text));
    return cx_list_and(&list);
}

/* If it is `certain`, the step removes the entries. */
static bool report(cx_digit_attempt *attempt, const cell_flags *flags, bool certain,
                   const char *sentence, cx_explanation *explanation, cx_context *context)
{
    cx_arena *arena = context->arena;
    const cx_board *board = attempt->digits->board;
    const uint8_t *entries = attempt->entries;
    cx_step step = {"wrong entry", .sentence = sentence};
    for (int cell = 0; cell < cx_board_cells(board); cell++) {
        if (!flags->at[cell])
            continue;
        cx_mark entry = {cx_phrase_copy(arena, cx_board_cell_name(board, cell).text),
                         cx_phrase_copy(arena, cx_board_symbol(board, entries[cell]).text)};
        cx_step_look_at(&step, entry.place, arena);
        if (certain)
            cx_step_remove(&step, entry, arena);
    }
    memcpy(attempt->flagged, flags->at, sizeof flags->at);
    return cx_add_step(explanation, &step, context);
}

/* Up to `limit`, or UNDECIDED. */
static int count_solutions(diagnosis *d, const uint8_t *entries, uint64_t limit)
{
    cx_digits tried = {d->digits->board, entries, d->digits->marks};
    cx_search search = {0};
    if (d->failed || !cx_budget_spend(&d->budget, WORK_TO_SET_UP_A_CELL * (uint64_t)d->cells))
        return UNDECIDED;
    cx_budget budget = cx_budget_within(&d->budget, WORK_FOR_A_SEARCH);
    cx_digits_search(&tried, &(cx_goal){.limit = limit}, &search, 0, &budget, d->context);
    d->failed |= search.outcome == CX_FAILED;
    return search.outcome == CX_EXHAUSTED || search.outcome == CX_ENOUGH ? (int)search.count
                                                                         : UNDECIDED;
}

static bool is_suspect(const diagnosis *d, int cell)
{
    return d->entries[cell] && !d->digits->givens[cell];
}

/* Drops each entry without which there is still no solution. A mistake is among those left. */
static void find_conflict(diagnosis *d, cell_flags *conflict)
{
    uint8_t kept[CX_BOARD_MAX_CELLS];
    memcpy(kept, d->entries, (size_t)d->cells);
    for (int cell = 0; cell < d->cells; cell++) {
        if (!is_suspect(d, cell))
            continue;
        kept[cell] = 0;
        if (count_solutions(d, kept, 1) != 0) {
            kept[cell] = d->entries[cell];
            flag(conflict, cell);
        }
    }
}

/* Tries the ways to take out `wanted` entries, of which `depth` are out. Recurses for each. */
static void find_corrections(diagnosis *d, int depth, int wanted)
{
    if (depth == wanted) {
        int solutions = count_solutions(d, d->entries, 2);
        for (int i = 0; solutions > 0 && i < depth; i++)
            flag(&d->corrections[solutions - 1], d->taken[i]);
        return;
    }
    cell_flags conflict = {0};
    bool is_last = depth + 1 == wanted;
    if (!is_last)
        find_conflict(d, &conflict);
    for (int cell = 0; cell < d->cells && !d->budget.stopped; cell++) {
        if (is_last ? !is_suspect(d, cell) : !conflict.at[cell])
            continue;
        uint8_t entry = d->entries[cell];
        d->entries[cell] = 0;
        d->taken[depth] = cell;
        find_corrections(d, depth + 1, wanted);
        d->entries[cell] = entry;
    }
}

static const char *say_corrections(const diagnosis *d, const cell_flags *corrections, int mistakes,
                                   const char *solutions)
{
    cx_arena *arena = d->context->arena;
    bool alone = corrections->count == mistakes;
    const char *task = alone ? "Check"
                             : cx_phrase(arena, "Look for %d mistake%s among", mistakes,
                                         cx_plural((uint64_t)mistakes));
    const char *which = mistakes == 1 ? (alone ? "that entry" : "any one of them")
                                      : (alone ? "those entries" : "the right choice of them");
    return cx_phrase(arena, "%s %s: the grid has no solution, but it has %s without %s", task,
                     say_entries(d->digits->board, d->entries, corrections, arena), solutions,
                     which);
}

/*
 * Taking the mistakes out of a proper puzzle leaves one solution, so such a correction is worth one
 * more entry than the smallest. A correction that leaves several is what a miscopied given looks
 * like. Returns the sentence.
 */
static const char *find_suspects(diagnosis *d, cell_flags *suspects)
{
    const cell_flags *exact = &d->corrections[0];
    cell_flags loose = {0}, conflict = {0};
    int fewest = 0;
    while (exact->count + loose.count == 0 && fewest < MOST_MISTAKES) {
        if (fewest == 1)
            find_conflict(d, &conflict);
        find_corrections(d, 0, ++fewest);
        loose = d->corrections[1];
    }
    int mistakes = fewest;
    if (exact->count == 0 && fewest < MOST_MISTAKES)
        find_corrections(d, 0, ++mistakes);

    *suspects = exact->count ? *exact : loose.count ? loose : conflict;
    cx_arena *arena = d->context->arena;
    if (exact->count && loose.count)
        return cx_phrase(arena, "%s; failing that, a given may be miscopied: see %s.",
                         say_corrections(d, exact, mistakes, "exactly one"),
                         say_entries(d->digits->board, d->entries, &loose, arena));
    if (exact->count)
        return cx_phrase(arena, "%s.", say_corrections(d, exact, mistakes, "exactly one"));
    if (loose.count)
        return cx_phrase(arena, "%s.", say_corrections(d, &loose, fewest, "several"));
    return cx_phrase(arena, "No solution has all of %s, and there may be mistakes elsewhere too.",
                     say_entries(d->digits->board, d->entries, &conflict, arena));
}

bool cx_report_suspects(cx_digit_attempt *attempt, cx_budget *budget, cx_explanation *explanation,
                        cx_context *context)
{
    diagnosis d = {.digits = attempt->digits,
                   .cells = cx_board_cells(attempt->digits->board),
                   .budget = cx_budget_within(budget, WORK_IN_ALL),
                   .context = context};
    memcpy(d.entries, attempt->entries, (size_t)d.cells);
    if (count_solutions(&d, attempt->digits->givens, 1) != 1)
        return !d.failed;
    cell_flags suspects;
    const char *sentence = find_suspects(&d, &suspects);
    return !d.failed && (suspects.count == 0 ||
                         report(attempt, &suspects, false, sentence, explanation, context));
}

bool cx_report_mistakes(cx_digit_attempt *attempt, const uint8_t *solution, cx_budget *budget,
                        cx_explanation *explanation, cx_context *context)
{
    cx_digits tried = {attempt->digits->board, attempt->entries, attempt->digits->marks};
    cx_inspection inspection;
    cx_digits_inspect(attempt->digits, attempt->entries, context->arena, &inspection);
    cell_flags wrong = {0};
    for (int cell = 0; solution && cell < cx_board_cells(tried.board); cell++)
        if (attempt->entries[cell] && attempt->entries[cell] != solution[cell])
            flag(&wrong, cell);
    if (!inspection.is_wrong && wrong.count == 0) {
        cx_search search = {.outcome = CX_ENOUGH};
        if (!solution)
            cx_digits_search(&tried, &(cx_goal){.limit = 1}, &search, 0, budget, context);
        if (search.outcome != CX_EXHAUSTED || search.count > 0)
            return search.outcome != CX_FAILED;
    }
    explanation->status = CRUXEL_WRONG;
    explanation->reason =
        inspection.reason ? inspection.reason : "the attempt leads to no solution";
    if (!solution)
        return cx_report_suspects(attempt, budget, explanation, context);
    const char *sentence =
        cx_phrase(context->arena, "Rub out %s, which the solution does not have.",
                  say_entries(tried.board, attempt->entries, &wrong, context->arena));
    return report(attempt, &wrong, true, sentence, explanation, context);
}
