/* Checks an attempt entry by entry, by the rules as they are written and with no search. */
#include "base/phrase.h"
#include "grid/notation.h"
#include "kinds/crossword/model/dupes.h"
#include "kinds/crossword/verbs.h"
#include "kinds/grid_facts.h"
#include "kinds/word_choices.h"

typedef struct crossword_checker {
    const cx_crossword *crossword;
    const cx_grid *grid;
    cx_grid tried; /* the puzzle's grid with the attempt's letters */
    cx_answers answers;
    bool *blamed; /* by cell */
    cx_judgement *judgement;
    cx_context *context;
} crossword_checker;

/* The first fault is the reason. */
CX_PRINTF(3)
static void judge(crossword_checker *check, cruxel_status status, const char *format, ...)
{
    if (check->judgement->status != CRUXEL_CORRECT)
        return;
    va_list arguments;
    va_start(arguments, format);
    check->judgement->status = status;
    check->judgement->reason = cx_arena_vprintf(check->context->arena, format, arguments);
    va_end(arguments);
}

static void blame_slot(crossword_checker *check, int index, const char *fault)
{
    const cx_slot *slot = &check->grid->slots[index];
    cx_slot_mark(slot, check->blamed);
    judge(check, CRUXEL_WRONG, "%s (%s) %s", cx_slot_title(slot).text,
          check->answers.items[index].text, fault);
}

static bool is_given(const crossword_checker *check, int slot)
{
    return cx_slot_is_complete(check->grid, &check->grid->slots[slot], NULL);
}

static void check_cell(crossword_checker *check, int index, const cx_cell *tried,
                       const cx_folding *folding)
{
    const cx_cell *given = &check->grid->cells[index];
    const char *fault = NULL;
    if (given->type != CX_CELL_OPEN) {
        if (tried->letter || (given->type == CX_CELL_BLOCK && tried->type == CX_CELL_OPEN))
            fault = "should be a block";
    } else if (tried->type != CX_CELL_OPEN) {
        fault = "should not be a block";
    } else {
        check->tried.cells[index].letter = tried->letter;
        check->tried.cells[index].rebus = tried->rebus;
        if (tried->letter && given->letter && !cx_cells_match(given, tried, folding))
            fault = "differs from the puzzle's letter";
        else if (tried->letter == CX_REBUS && !given->letter)
            fault = "holds more than one letter";
    }
    if (fault) {
        check->blamed[index] = true;
        judge(check, CRUXEL_WRONG, "%s %s", cx_grid_cell_name(check->grid, index).text, fault);
    }
}

/* Sets `banned`, by the first slot that holds each such word. */
static bool find_banned(const cx_answers *answers, bool *banned, cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_entries words;
    bool read = cx_read_word_choices(true, &answers->folding, NULL, context, &words);
    for (size_t index = 0; read && index < words.count; index++) {
        int slot = cx_answers_find(answers, words.items[index].spelling);
        if (slot != CX_NO_SLOT)
            banned[slot] = true;
    }
    cx_arena_rewind(context->scratch, mark);
    return read;
}

/* The word list has the preferred words, with the top score. */
static bool check_listing(crossword_checker *check)
{
    const cx_options *options = check->context->options;
    if (cx_crossword_is_complete(check->crossword) && !options->require_listed)
        return true;
    cx_arena *arena = check->context->arena;
    bool *banned = CX_NEW(arena, bool, (size_t)check->answers.count + 1);
    if (!banned || !cx_answers_score(&check->answers, check->context) ||
        !find_banned(&check->answers, banned, check->context))
        return false;

    for (int slot = 0; slot < check->answers.count; slot++) {
        const cx_answer *answer = &check->answers.items[slot];
        int first = answer->twin == CX_NO_SLOT ? slot : answer->twin;
        if (!answer->is_complete || (is_given(check, slot) && !options->require_listed))
            continue;
        if (banned[first])
            blame_slot(check, slot, "is banned");
        else if (answer->score == CX_UNLISTED)
            blame_slot(check, slot, "is not in the word list");
        else if (answer->score < options->min_score)
            blame_slot(check, slot,
                       cx_phrase(arena, "scores %d, less than --min-score", answer->score));
    }
    return true;
}

static void check_repeats(crossword_checker *check)
{
    /* Whoever set a finished puzzle has had the last word on its answers. */
    if ((check->context->options->allow_repeats && !check->context->options->no_dupes) ||
        (check->crossword->clue_count > 0 && cx_crossword_is_complete(check->crossword)))
        return;
    for (int slot = 0; slot < check->answers.count; slot++) {
        int twin = check->answers.items[slot].twin;
        if (twin != CX_NO_SLOT)
            blame_slot(check, slot,
                       cx_phrase(check->context->arena, "repeats %s",
                                 cx_slot_title(&check->grid->slots[twin]).text));
    }
}

static void check_dupes(crossword_checker *check)
{
    cx_arena *arena = check->context->arena;
    cx_dupes dupes = cx_find_dupes(check->crossword, &check->answers, arena);
    for (size_t i = 0; i < dupes.count; i++) {
        cx_dupe dupe = dupes.items[i];
        bool is_form = dupe.sort == CX_DUPE_FORM;
        if (is_given(check, dupe.slot) && (!is_form || is_given(check, dupe.other)))
            continue;
        blame_slot(check, dupe.slot,
                   cx_phrase(arena, is_form ? "has the stem of %s (%s)" : "is part of %s (%s)",
                             cx_slot_title(&check->grid->slots[dupe.other]).text,
                             check->answers.items[dupe.other].text));
    }
}

static bool share_run(const cx_answer *a, const cx_answer *b, size_t run)
{
    for (size_t in_a = 0; in_a + run <= a->length; in_a++)
        for (size_t in_b = 0; in_b + run <= b->length; in_b++)
            if (memcmp(a->letters + in_a, b->letters + in_b, run * sizeof(cx_char)) == 0)
                return true;
    return false;
}

static bool check_shared_runs(crossword_checker *check)
{
    size_t run = (size_t)check->context->options->max_shared + 1;
    cx_budget budget = cx_budget_start(&check->context->limits);
    const cx_answer *items = check->answers.items;
    for (int slot = 0; run > 1 && slot < check->answers.count; slot++) {
        for (int other = 0; items[slot].length >= run && other < slot; other++) {
            if (!cx_budget_spend(&budget, items[slot].length + items[other].length))
                return cx_fail_timeout(&check->context->error);
            if (!share_run(&items[slot], &items[other], run) ||
                (is_given(check, slot) && is_given(check, other)))
                continue;
            blame_slot(check, slot,
                       cx_phrase(check->context->arena, "shares %zu letters in a row with %s", run,
                                 cx_slot_title(&check->grid->slots[other]).text));
            break;
        }
    }
    return true;
}

static void check_empty_cells(crossword_checker *check)
{
    int count = 0, first = 0;
    for (int cell = cx_grid_size(check->grid); cell-- > 0;) {
        if (cx_grid_is_open(check->grid, cell) && !check->tried.cells[cell].letter) {
            first = cell;
            count++;
            if (check->judgement->status == CRUXEL_CORRECT)
                check->blamed[cell] = true;
        }
    }
    if (count == 1)
        judge(check, CRUXEL_INCOMPLETE, "%s is empty", cx_grid_cell_name(check->grid, first).text);
    else if (count > 1)
        judge(check, CRUXEL_INCOMPLETE, "%d cells are empty, the first at %s", count,
              cx_grid_cell_name(check->grid, first).text);
}

static void show_faults(const crossword_checker *check)
{
    cx_diagram *diagram = NULL;
    if (check->judgement->status == CRUXEL_WRONG)
        diagram = cx_grid_diagram(&check->tried, NULL, CX_DIAGRAM_LETTERS, check->context);
    for (int cell = 0; cell < cx_grid_size(check->grid); cell++) {
        if (check->blamed[cell])
            cx_add_place(check->judgement, cx_grid_cell_name(check->grid, cell).text,
                         check->context);
        if (check->blamed[cell] && diagram)
            diagram->cells[cell].ink = CX_INK_BAD;
    }
    if (diagram)
        diagram->needs_color = true;
    check->judgement->diagram = diagram;
}

/* Steps over a title, unless no sound grid follows it. */
static cx_lines at_grid(cx_lines attempt, const char *block)
{
    cx_line line;
    cx_grid_survey survey;
    for (cx_lines ahead = attempt, probe = ahead;; probe = ahead) {
        if (cx_grid_scan(&probe, block, &survey) && (survey.rows > 1 || survey.is_one_line))
            return ahead;
        if (!cx_lines_next(&ahead, &line))
            return attempt;
    }
}

bool cx_crossword_check(const cx_puzzle *puzzle, cx_lines attempt, cx_judgement *judgement,
                        cx_context *context)
{
    const cx_grid *grid = &cx_as_crossword(puzzle)->grid;
    crossword_checker check = {cx_as_crossword(puzzle), grid, .judgement = judgement,
                               .context = context};
    cx_grid tried;
    cx_folding folding;
    attempt = at_grid(attempt, context->options->block);
    if (!cx_grid_read(&tried, &attempt, context->options->block, context->arena, &context->warnings,
                      &context->error) ||
        !cx_folding_of(puzzle->labels, context->options, &folding, &context->error))
        return false;
    check.blamed = CX_NEW(context->arena, bool, (size_t)cx_grid_size(grid));
    if (!check.blamed || !cx_grid_copy(&check.tried, grid, context->arena))
        return cx_fail_memory(&context->error);

    if (tried.width != grid->width || tried.height != grid->height) {
        judge(&check, CRUXEL_WRONG, "the attempt is %d by %d cells, but the puzzle is %d by %d",
              tried.width, tried.height, grid->width, grid->height);
        return true;
    }
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        check_cell(&check, cell, &tried.cells[cell], &folding);
    if (!cx_answers_read(&check.answers, &check.tried, puzzle->labels, context) ||
        !check_listing(&check))
        return false;
    check_repeats(&check);
    if (context->options->no_dupes)
        check_dupes(&check);
    if (!check_shared_runs(&check))
        return false;
    check_empty_cells(&check);
    show_faults(&check);
    return true;
}
