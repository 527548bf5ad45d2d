/* The kind's `explain`: where a grid is impossible, or else where it is tight. */
#include "kinds/crossword/explain/explain.h"
#include "grid/notation.h"
#include "kinds/crossword/solve/portfolio.h"
#include "kinds/crossword/verbs.h"
#include "kinds/grid_facts.h"

/* Takes the letters of --attempt into the empty cells. */
static bool read_attempt(cx_fill_job *job, const char *text)
{
    cx_context *context = job->context;
    cx_lines lines = cx_lines_of(cx_span_of(text));
    cx_grid attempt;
    if (!cx_grid_read(&attempt, &lines, context->options->block, context->scratch,
                      &context->warnings, &context->error))
        return false;
    if (attempt.width != job->grid->width || attempt.height != job->grid->height)
        return cx_fail_option(&context->error, "attempt",
                              "the attempt is %dx%d, but the grid is %dx%d", attempt.width,
                              attempt.height, job->grid->width, job->grid->height);
    for (int cell = 0; cell < (int)job->size; cell++) {
        cx_char letter = attempt.cells[cell].letter;
        if (letter == 0 || letter == job->start[cell])
            continue;
        if (!cx_grid_is_open(job->grid, cell) || job->start[cell] != 0 || letter == CX_REBUS)
            return cx_fail_option(
                &context->error, "attempt",
                "the attempt does not agree with the grid in %s; it may only add single "
                "letters in empty cells",
                cx_grid_cell_name(job->grid, cell).text);
        job->start[cell] = letter;
    }
    return true;
}

/* ---- No fill ---- */

/* The empty cells of the core are stars, so that they show without colour too. */
static const cx_diagram *core_diagram(const cx_fill_job *job, const bool *core)
{
    cx_diagram *diagram = cx_grid_diagram(job->grid, job->start, CX_DIAGRAM_MARKS, job->context);
    for (int cell = 0; diagram && cell < (int)job->size; cell++) {
        bool is_marked = cx_fill_lies_in(job, cell, core);
        diagram->cells[cell].ink = is_marked ? CX_INK_BAD : CX_INK_FAINT;
        if (is_marked && job->start[cell] == 0)
            diagram->cells[cell].text = "*";
    }
    return diagram;
}

static void add_core(const cx_fill_job *job, const bool *core, bool is_minimal, cx_facts *facts)
{
    const cx_grid *grid = job->grid;
    cx_add_diagram(facts, core_diagram(job, core));
    cx_add_prose(facts, "\nThese slots (*) are impossible, whatever the rest of the grid holds:\n");
    cx_facts *table = cx_set_aspects(cx_add_list(facts, "slots"), CX_SUMMARY | CX_DISPLAY);
    cx_facts *impossible = cx_add_record(facts, "impossible");
    cx_facts *slots = cx_add_list(impossible, "slots");
    for (int slot = 0; slot < grid->slot_count; slot++) {
        if (!core[slot])
            continue;
        cx_add_text(slots, NULL, grid->slots[slot].name);
        cx_facts *row = cx_add_record(table, NULL);
        cx_add_text(row, "name", grid->slots[slot].name);
        cx_add_entry(row, "entry", grid, &grid->slots[slot], job->start);
    }
    cx_facts *cells = cx_add_list(impossible, "cells");
    for (int cell = 0; cell < (int)job->size; cell++)
        if (cx_fill_lies_in(job, cell, core))
            cx_add_text(cells, NULL, cx_grid_cell_name(grid, cell).text);
    cx_add_flag(impossible, "minimal", is_minimal);
}

static bool explain_no_fill(cx_fill_job *job, cx_explanation *explanation)
{
    int slots[2], count = 0;
    bool *core = CX_NEW(job->context->scratch, bool, (size_t)job->grid->slot_count);
    explanation->status = CRUXEL_NONE;
    explanation->reason = cx_fill_plain_reason(job, slots);
    if (!core || job->context->arena->failed)
        return false;
    if (explanation->reason)
        core[slots[0]] = core[slots[1]] = true;
    bool is_minimal = explanation->reason || cx_fill_find_core(job, core);
    add_core(job, core, is_minimal, explanation->facts);
    for (int slot = 0; slot < job->grid->slot_count; slot++)
        count += core[slot];
    if (!explanation->reason)
        explanation->reason = cx_arena_printf(
            job->context->arena, "no words fit %s%d slot%s together; %s",
            count == 1 ? "" : "these ", count, cx_plural((uint64_t)count), cx_fill_advice(job));
    return true;
}

/* ---- A fill ---- */

static bool add_hint(const cx_fill_job *job, const cx_word_solver *solver, const cx_char *fill,
                     cx_explanation *explanation)
{
    uint32_t tightest = cx_fill_tightest_slot(job, solver);
    const cx_slot *slot = &job->grid->slots[job->problem.grid_slots[tightest]];
    uint32_t count = cx_words_count(solver, tightest);
    cx_buffer word = {0};
    cx_slot_write(job->grid, slot, fill, &word);
    cx_mark mark = {slot->name, cx_buffer_string(&word)};
    const char *sentence = cx_arena_printf(
        job->context->scratch, "%s has %u word%s left, and %s leads to a complete fill.",
        cx_slot_title(slot).text, count, cx_plural(count), mark.value);
    cx_step step = {"tightest slot",  sentence,      .places = &mark.place,
                    .place_count = 1, .sets = &mark, .set_count = 1};
    bool added = sentence && !word.failed && cx_add_step(explanation, &step, job->context);
    cx_buffer_free(&word);
    return added;
}

/* `fill` is NULL if time ran out before one was found. */
static bool explain_room(cx_fill_job *job, const cx_char *fill, cx_explanation *explanation)
{
    cx_word_solver *solver = cx_fill_solver(job, job->context->scratch);
    if (!solver || !cx_words_propagate(solver))
        return !job->context->scratch->failed && explain_no_fill(job, explanation);
    if (job->problem.words.slot_count == 0) {
        explanation->reason =
            "every entry is filled in; --refill all shows how tight the bare grid is";
        return true;
    }
    explanation->status = fill ? CRUXEL_OK : CRUXEL_TIMEOUT;
    explanation->reason = fill ? "the grid can be filled" : "no fill was found in the time allowed";
    if (job->context->options->next)
        return !fill || add_hint(job, solver, fill, explanation);
    cx_fill_add_tightness(job, solver, explanation->facts);
    return true;
}

static bool explain_job(cx_fill_job *job, cx_explanation *explanation)
{
    const char *attempt = job->context->options->attempt;
    cx_char *fill = CX_NEW(job->context->scratch, cx_char, job->size);
    if (!fill || (attempt && !read_attempt(job, attempt)) || !cx_fill_job_pose(job))
        return false;
    cx_outcome outcome = cx_fill_by_portfolio(job, NULL, 0, CX_NO_LIMIT, fill);
    if (outcome == CX_EXHAUSTED)
        return explain_no_fill(job, explanation);
    return outcome != CX_FAILED &&
           explain_room(job, outcome == CX_ENOUGH ? fill : NULL, explanation);
}

bool cx_crossword_explain(const cx_puzzle *puzzle, cx_explanation *explanation, cx_context *context)
{
    cx_fill_job job;
    bool done = cx_fill_job_open(&job, puzzle, context) && explain_job(&job, explanation);
    cx_fill_job_close(&job);
    return done;
}
