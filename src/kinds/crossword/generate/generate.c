/* Making crosswords: a dense grid around themes, or a classroom one from words with clues. */
#include "kinds/crossword/clues/clues.h"
#include "kinds/crossword/notation/notation.h"
#include "kinds/crossword/verbs.h"
#include "kinds/grid_plan.h"
#include "lexicon/clues/clues.h"

bool cx_crossword_plan(cx_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    const char *foreign = options->hidden ? "hidden" : "numbers";
    if (options->given.level && !cx_wants_builtin_clues(options->clues))
        return cx_fail_option(&context->error, "level",
                              "--level does not apply to crosswords without --clues builtin");
    if (options->hidden || options->numbers)
        return cx_fail_option(&context->error, foreign, "--%s does not apply to crosswords",
                              foreign);
    cx_grid_plan *grid_plan = CX_NEW(context->arena, cx_grid_plan, 1);
    if (grid_plan)
        grid_plan->needs_clues = cx_wants_builtin_clues(options->clues);
    if (!grid_plan || !cx_grid_plan_read(grid_plan, options->allow_repeats, context))
        return false;
    plan->details = grid_plan;
    plan->patience = grid_plan->is_freeform ? 50 : 10;
    plan->shortage = "these words gave no more grids; try another --size, or more words";
    return true;
}

static bool is_theme(const cx_grid_plan *grid_plan, const cx_grid *grid, const cx_slot *slot)
{
    for (int index = 0; index < grid_plan->spec.theme_count; index++) {
        const cx_folded_word *theme = &grid_plan->spec.themes[index];
        bool matches = theme->length == slot->length;
        for (int position = 0; matches && position < slot->length; position++)
            matches = grid->cells[cx_slot_cell(slot, position)].letter == theme->letters[position];
        if (matches)
            return true;
    }
    return false;
}

static bool add_clues(cx_crossword *crossword, const cx_grid_plan *grid_plan,
                      const cx_entry *const *entries, cx_arena *arena)
{
    cx_clue *clues = CX_NEW(arena, cx_clue, crossword->grid.slot_count);
    size_t count = 0;
    for (int slot = 0; clues && slot < crossword->grid.slot_count; slot++) {
        if (entries[slot]->clue.size == 0)
            continue;
        cx_clue *clue = &clues[count++];
        clue->text = cx_arena_string(arena, entries[slot]->clue);
        clue->enumeration = cx_enumeration_of(&grid_plan->folding, entries[slot]->spelling, arena);
        if (!cx_clue_set_slots(clue, &crossword->grid, &slot, 1, arena))
            return false;
    }
    return !arena->failed && cx_crossword_set_clues(crossword, clues, count, arena);
}

/* Adds those of --clues, and the level that they were chosen for. */
static bool take_clues(cx_crossword *crossword, cx_random random, cx_context *context)
{
    bool *fresh = CX_NEW(context->arena, bool, crossword->grid.slot_count + 1);
    cx_labels *labels = cx_arena_copy(context->arena, crossword->puzzle.labels, sizeof *labels);
    if (!fresh || !labels)
        return cx_fail_memory(&context->error);
    memset(fresh, true, (size_t)crossword->grid.slot_count);
    if (context->options->given.level)
        labels->level = cx_level_name((cx_level)context->options->level);
    crossword->puzzle.labels = labels;
    return cx_crossword_take_clues_with(crossword, fresh, random, &context->warnings, context) &&
           (context->options->clues.count == 0 || cx_crossword_enumerate(crossword, context));
}

bool cx_crossword_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    const cx_grid_plan *grid_plan = plan->details;
    cx_made_grid made;
    cx_outcome outcome = cx_grid_plan_make(grid_plan, NULL, round, &made, context);
    if (outcome != CX_ENOUGH)
        return cx_grid_plan_end_round(outcome, round, context);

    /* A summary is the solution alone. */
    bool is_bare = !cx_wants(context, CX_DISPLAY | CX_DETAILS);
    cx_crossword *crossword = cx_crossword_new(&made.grid, NULL, context->arena);
    if (!crossword || (made.entries && !is_bare &&
                       !add_clues(crossword, grid_plan, made.entries, context->arena)))
        return cx_fail_memory(&context->error);
    cx_grid *grid = &crossword->grid;
    for (int slot = 0; slot < grid->slot_count; slot++)
        crossword->locked[slot] = !is_bare && is_theme(grid_plan, grid, &grid->slots[slot]);
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        grid->cells[cell].letter = made.letters[cell];
    if (!is_bare && !take_clues(crossword, round->random, context))
        return false;
    cx_grid_plan_warn_of_unplaced(grid_plan, &made, context);
    round->solution = made.letters;
    round->emit(round, &crossword->puzzle);
    return true;
}
