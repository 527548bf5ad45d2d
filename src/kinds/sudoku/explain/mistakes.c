#include "kinds/sudoku/explain/mistakes.h"

#include "kinds/sudoku/show.h"
#include "kinds/sudoku/solve/solve.h"

enum {
    MOST_MISTAKES = 3,
    WORK_IN_ALL = 100000000,
    WORK_FOR_A_SEARCH = 2000000,
    WORK_TO_SET_UP_A_CELL = 40,
    UNDECIDED = -1,
};

typedef struct cell_flags {
    bool at[CX_SUDOKU_MAX_CELLS];
    int count;
} cell_flags;

typedef struct inquiry {
    const cx_sudoku *sudoku;
    int cells;
    uint8_t entries[CX_SUDOKU_MAX_CELLS]; /* less those that are taken out for a try */
    int taken[MOST_MISTAKES];
    cell_flags mends[2]; /* the entries in the removals that leave one solution, and several */
    cx_budget budget;
    cx_context *context;
    bool failed;
} inquiry;

static void flag(cell_flags *flags, int cell)
{
    flags->count += !flags->at[cell];
    flags->at[cell] = true;
}

/* Writes "the 5 in r1c1 and the 6 in r2c2". */
static void list_entries(const cx_board *board, const uint8_t *entries, const cell_flags *flags,
                         cx_buffer *out)
{
    for (int cell = 0, listed = 0; listed < flags->count; cell++) {
        if (!flags->at[cell])
            continue;
        if (listed++ > 0)
            cx_buffer_text(out, listed < flags->count ? ", " : " and ");
        cx_buffer_printf(out, "the %s in %s", cx_board_symbol(board, entries[cell]).text,
                         cx_board_cell_name(board, cell).text);
    }
}

/* Writes the step and frees its sentence. If it is `certain`, the step removes the entries. */
static bool report(const cx_sudoku *sudoku, const uint8_t *entries, const cell_flags *flags,
                   bool certain, cx_buffer *sentence, cx_explanation *explanation,
                   cx_context *context)
{
    cx_arena *arena = context->arena;
    const cx_board *board = sudoku->board;
    size_t count = 0;
    const char **places = CX_NEW(arena, const char *, (size_t)flags->count);
    cx_mark *marks = CX_NEW(arena, cx_mark, (size_t)flags->count);
    for (int cell = 0; places && marks && cell < cx_board_cells(board); cell++) {
        if (!flags->at[cell])
            continue;
        places[count] = cx_arena_printf(arena, "%s", cx_board_cell_name(board, cell).text);
        marks[count].place = places[count];
        marks[count++].value =
            cx_arena_printf(arena, "%s", cx_board_symbol(board, entries[cell]).text);
    }
    cx_step step = {.technique = "wrong entry",
                    .sentence = cx_buffer_string(sentence),
                    .places = places,
                    .place_count = count,
                    .removes = marks,
                    .remove_count = certain ? count : 0};
    explanation->diagram = cx_sudoku_diagram(sudoku, entries, flags->at, context);
    bool whole = !sentence->failed && cx_add_step(explanation, &step, context);
    cx_buffer_free(sentence);
    return whole;
}

bool cx_report_wrong_entries(const cx_sudoku *sudoku, const uint8_t *entries,
                             const uint8_t *solution, cx_explanation *explanation,
                             cx_context *context)
{
    cell_flags wrong = {0};
    for (int cell = 0; cell < cx_board_cells(sudoku->board); cell++)
        if (entries[cell] && entries[cell] != solution[cell])
            flag(&wrong, cell);
    cx_buffer sentence = {0};
    cx_buffer_text(&sentence, "Rub out ");
    list_entries(sudoku->board, entries, &wrong, &sentence);
    cx_buffer_printf(&sentence, ", which the solution does not have.");
    return report(sudoku, entries, &wrong, true, &sentence, explanation, context);
}

/* Up to `limit`, or UNDECIDED. */
static int count_solutions(inquiry *ask, const uint8_t *entries, int limit)
{
    cx_sudoku tried = *ask->sudoku;
    tried.givens = entries;
    cx_search search = {.puzzle = &tried.base};
    if (ask->failed || !cx_budget_spend(&ask->budget, WORK_TO_SET_UP_A_CELL * (uint64_t)ask->cells))
        return UNDECIDED;
    cx_budget budget = cx_budget_within(&ask->budget, WORK_FOR_A_SEARCH);
    cx_sudoku_search(&(cx_goal){.limit = (uint64_t)limit}, &search, 0, &budget, ask->context);
    ask->failed |= search.outcome == CX_FAILED;
    return search.outcome == CX_EXHAUSTED || search.outcome == CX_ENOUGH ? (int)search.count
                                                                         : UNDECIDED;
}

static bool is_suspect(const inquiry *ask, int cell)
{
    return ask->entries[cell] && !ask->sudoku->givens[cell];
}

/* Drops each entry without which there is still no solution. A mistake is among those left. */
static void find_conflict(inquiry *ask, cell_flags *conflict)
{
    uint8_t kept[CX_SUDOKU_MAX_CELLS];
    memcpy(kept, ask->entries, (size_t)ask->cells);
    for (int cell = 0; cell < ask->cells; cell++) {
        if (!is_suspect(ask, cell))
            continue;
        kept[cell] = 0;
        if (count_solutions(ask, kept, 1) != 0) {
            kept[cell] = ask->entries[cell];
            flag(conflict, cell);
        }
    }
}

/* Tries the ways to take out `wanted` entries, of which `depth` are out. Recurses for each. */
static void find_mends(inquiry *ask, int depth, int wanted)
{
    if (depth == wanted) {
        int solutions = count_solutions(ask, ask->entries, 2);
        for (int i = 0; solutions > 0 && i < depth; i++)
            flag(&ask->mends[solutions - 1], ask->taken[i]);
        return;
    }
    cell_flags conflict = {0};
    bool is_last = depth + 1 == wanted;
    if (!is_last)
        find_conflict(ask, &conflict);
    for (int cell = 0; cell < ask->cells && !ask->budget.stopped; cell++) {
        if (is_last ? !is_suspect(ask, cell) : !conflict.at[cell])
            continue;
        uint8_t entry = ask->entries[cell];
        ask->entries[cell] = 0;
        ask->taken[depth] = cell;
        find_mends(ask, depth + 1, wanted);
        ask->entries[cell] = entry;
    }
}

static void describe_mends(const inquiry *ask, const cell_flags *mends, int mistakes,
                           const char *solutions, cx_buffer *out)
{
    bool alone = mends->count == mistakes;
    if (alone)
        cx_buffer_text(out, "Check ");
    else
        cx_buffer_printf(out, "Look for %d mistake%s among ", mistakes,
                         cx_plural((uint64_t)mistakes));
    list_entries(ask->sudoku->board, ask->entries, mends, out);
    const char *which = mistakes == 1 ? (alone ? "that entry" : "any one of them")
                                      : (alone ? "those entries" : "the right choice of them");
    cx_buffer_printf(out, ": the grid has no solution, but it has %s without %s", solutions, which);
}

/*
 * Taking the mistakes out of a proper puzzle leaves one solution, so such a mend is worth one more
 * entry than the smallest. A mend that leaves several is what a miscopied given looks like.
 */
static void find_suspects(inquiry *ask, cell_flags *suspects, cx_buffer *sentence)
{
    const cell_flags *exact = &ask->mends[0];
    cell_flags loose = {0}, conflict = {0};
    int fewest = 0;
    while (exact->count + loose.count == 0 && fewest < MOST_MISTAKES) {
        if (fewest == 1)
            find_conflict(ask, &conflict);
        find_mends(ask, 0, ++fewest);
        loose = ask->mends[1];
    }
    int mistakes = fewest;
    if (exact->count == 0 && fewest < MOST_MISTAKES)
        find_mends(ask, 0, ++mistakes);

    *suspects = exact->count ? *exact : loose.count ? loose : conflict;
    if (exact->count) {
        describe_mends(ask, exact, mistakes, "exactly one", sentence);
        if (loose.count) {
            cx_buffer_text(sentence, "; failing that, a given may be miscopied: see ");
            list_entries(ask->sudoku->board, ask->entries, &loose, sentence);
        }
    } else if (loose.count) {
        describe_mends(ask, &loose, fewest, "several", sentence);
    } else {
        cx_buffer_text(sentence, "No solution has all of ");
        list_entries(ask->sudoku->board, ask->entries, &conflict, sentence);
        cx_buffer_text(sentence, ", and there may be mistakes elsewhere too");
    }
    cx_buffer_char(sentence, '.');
}

bool cx_report_suspects(const cx_sudoku *sudoku, const uint8_t *entries, cx_budget *budget,
                        cx_explanation *explanation, cx_context *context)
{
    inquiry ask = {.sudoku = sudoku,
                   .cells = cx_board_cells(sudoku->board),
                   .budget = cx_budget_within(budget, WORK_IN_ALL),
                   .context = context};
    memcpy(ask.entries, entries, (size_t)ask.cells);
    if (count_solutions(&ask, sudoku->givens, 1) != 1)
        return !ask.failed;
    cell_flags suspects;
    cx_buffer sentence = {0};
    find_suspects(&ask, &suspects, &sentence);
    if (suspects.count > 0 && !ask.failed)
        return report(sudoku, entries, &suspects, false, &sentence, explanation, context);
    cx_buffer_free(&sentence);
    return !ask.failed;
}
