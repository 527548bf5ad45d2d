#include "kinds/crossword/solve/job.h"

#include "kinds/lettering.h"

/* Marks the rectangle that "r1c1" or "r1c1-r5c5" names. */
static bool mark_rectangle(const cx_grid *grid, cx_span name, bool *cells)
{
    const char *dash = cx_span_find_any(name, "-:");
    int from = cx_grid_find_cell(grid, dash ? cx_span_between(name.data, dash) : name);
    int to = dash ? cx_grid_find_cell(grid, cx_span_between(dash + 1, cx_span_end(name))) : from;
    if (from < 0 || to < 0)
        return false;
    int left = CX_MIN(from % grid->width, to % grid->width);
    int right = CX_MAX(from % grid->width, to % grid->width);
    for (int row = CX_MIN(from, to) / grid->width; row <= CX_MAX(from, to) / grid->width; row++)
        for (int column = left; column <= right; column++)
            cells[row * grid->width + column] = true;
    return true;
}

static bool mark_place(const cx_fill_job *job, cx_span name, bool *cells)
{
    int slot = cx_grid_find_slot(job->grid, name);
    if (slot != CX_NO_SLOT)
        cx_slot_mark(&job->grid->slots[slot], cells);
    else if (cx_span_is(name, "all"))
        memset(cells, true, job->size);
    else
        return mark_rectangle(job->grid, name, cells);
    return true;
}

/* By cell, whether an option's list names it. NULL on an error. */
static bool *read_places(const cx_fill_job *job, const char *option, cx_texts places)
{
    bool *cells = CX_NEW(job->context->scratch, bool, job->size);
    for (size_t i = 0; cells && i < places.count; i++) {
        cx_span rest = cx_span_of(places.items[i]);
        for (cx_span name; cx_next_token(&rest, ",; \t\n", &name);) {
            if (mark_place(job, name, cells))
                continue;
            (void)cx_fail_option(
                &job->context->error, option,
                "--%s: the grid has no '%.*s'; name slots as 17A or 3D, and cells as "
                "r1c1 or r1c1-r5c5",
                option, CX_SPAN_ARGS(cx_text_clip(name, 40)));
            return NULL;
        }
    }
    return cells;
}

bool cx_fill_lies_in(const cx_fill_job *job, int cell, const bool *slots)
{
    const int *both = job->grid->cells[cell].slot;
    return (both[CX_ACROSS] != CX_NO_SLOT && slots[both[CX_ACROSS]]) ||
           (both[CX_DOWN] != CX_NO_SLOT && slots[both[CX_DOWN]]);
}

static bool clear_for_refill(cx_fill_job *job)
{
    const bool *cells = read_places(job, "refill", job->context->options->refill);
    bool has_effect = false;
    for (int cell = 0; cells && cell < (int)job->size; cell++) {
        if (cells[cell] && cx_grid_is_open(job->grid, cell) && job->start[cell] != CX_REBUS &&
            !cx_crossword_is_locked(job->crossword, cell)) {
            job->start[cell] = 0;
            has_effect = true;
        }
    }
    if (cells && !has_effect)
        cx_warn_as(&job->context->warnings, CRUXEL_CODE_WARNING, "refill", NULL, CX_NOWHERE,
                   "--refill names no cell that may change; take an entry off the locked: line to "
                   "replace it");
    return cells != NULL;
}

/* A full grid that stays as it is needs no words, so its dictionary may be missing. */
static const cx_lexicon *lexicon_for(const cx_crossword *crossword, cx_context *context)
{
    const cx_options *options = context->options;
    cx_labels labels = *crossword->puzzle.labels;
    if (options->refill.count == 0 && !options->require_listed && !options->slot &&
        !cx_has_lexicon(&labels, options, NULL) && cx_crossword_is_complete(crossword))
        labels.language = cx_language_code(CX_ENGLISH);
    return cx_lexicon_of(&labels, context);
}

bool cx_fill_job_open(cx_fill_job *job, const cx_puzzle *puzzle, cx_context *context)
{
    const cx_options *options = context->options;
    const cx_crossword *crossword = cx_as_crossword(puzzle);
    *job = (cx_fill_job){.context = context,
                         .mark = cx_arena_here(context->scratch),
                         .crossword = crossword,
                         .grid = &crossword->grid,
                         .size = (size_t)cx_grid_size(&crossword->grid),
                         .budget = cx_budget_start(&context->limits)};
    job->terms = (cx_fill_terms){.lexicon = lexicon_for(crossword, context),
                                 .min_score = (int)options->min_score,
                                 .max_shared = (int)options->max_shared,
                                 .repeats = options->allow_repeats,
                                 .require_listed = options->require_listed,
                                 .no_dupes = options->no_dupes,
                                 .no_theme_parts = options->no_dupes,
                                 .themes = cx_crossword_themes(crossword, context->scratch)};
    job->start = CX_NEW(context->scratch, cx_char, job->size);
    if (!job->terms.lexicon || !job->terms.themes || !job->start)
        return false;
    for (size_t cell = 0; cell < job->size; cell++)
        job->start[cell] = job->grid->cells[cell].letter;
    if (options->refill.count > 0 && !clear_for_refill(job))
        return false;
    if (options->region.count == 0)
        return true;
    job->region = read_places(job, "region", options->region);
    return job->region != NULL;
}

bool cx_fill_job_pose(cx_fill_job *job)
{
    return cx_grid_problem_init(&job->problem, job->grid, job->start, &job->terms,
                                job->context->scratch);
}

void cx_fill_job_close(cx_fill_job *job)
{
    cx_arena_rewind(job->context->scratch, job->mark);
}

bool *cx_fill_loose_cells(const cx_fill_job *job)
{
    const cx_grid *grid = job->grid;
    bool *loose = CX_NEW(job->context->scratch, bool, job->size);
    if (!loose)
        return NULL;
    bool is_saved =
        cx_crossword_has_locks(job->crossword) || cx_crossword_is_complete(job->crossword);
    for (const cx_slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        bool is_replaceable = is_saved && cx_slot_is_complete(grid, slot, NULL);
        for (int position = 0; position < slot->length; position++) {
            int cell = cx_slot_cell(slot, position);
            loose[cell] |=
                job->start[cell] == 0 || (is_replaceable && job->start[cell] != CX_REBUS &&
                                          !cx_crossword_is_locked(job->crossword, cell) &&
                                          (!job->region || job->region[cell]));
        }
    }
    return loose;
}

bool cx_fill_slot_is_wanted(const cx_fill_job *job, int slot)
{
    for (int position = 0; job->region && position < job->grid->slots[slot].length; position++) {
        int cell = cx_slot_cell(&job->grid->slots[slot], position);
        if (job->start[cell] == 0 && !job->region[cell])
            return false;
    }
    return true;
}

void cx_fill_trim_to_region(const cx_fill_job *job, cx_char *fill)
{
    for (size_t cell = 0; job->region && cell < job->size; cell++)
        if (!job->region[cell])
            fill[cell] = job->start[cell];
}

uint8_t *cx_fill_hints(const cx_fill_job *job, const cx_char *fill)
{
    uint8_t *hints = CX_NEW(job->context->scratch, uint8_t, job->problem.words.cell_count);
    if (hints)
        cx_grid_problem_hints(&job->problem, fill, hints);
    return hints;
}

uint32_t cx_fill_tightest_slot(const cx_fill_job *job, const cx_word_solver *solver)
{
    uint32_t tightest = 0;
    for (uint32_t slot = 1; slot < job->problem.words.slot_count; slot++)
        if (cx_words_count(solver, slot) < cx_words_count(solver, tightest))
            tightest = slot;
    return tightest;
}

const char *cx_fill_slot_label(const cx_fill_job *job, int slot)
{
    cx_buffer text = {0};
    cx_buffer_printf(&text, "%s (", cx_slot_title(&job->grid->slots[slot]).text);
    cx_slot_write(job->grid, &job->grid->slots[slot], job->start, &text);
    cx_buffer_char(&text, ')');
    const char *label = cx_buffer_keep(&text, job->context->scratch);
    return label ? label : "a slot";
}
