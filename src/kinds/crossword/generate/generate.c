/* Making crosswords: a dense grid around themes, or a classroom one from words with clues. */
#include "base/phrase.h"
#include "kinds/crossword/clues/clues.h"
#include "kinds/crossword/notation/notation.h"
#include "kinds/crossword/verbs.h"
#include "kinds/grid_plan.h"
#include "kinds/word_choices.h"
#include "lexicon/clues/clues.h"

static cx_pattern_spec spec_of(const cx_options *options)
{
    static const cx_pattern_symmetry by_choice[] = {CX_PATTERN_ASYMMETRIC, CX_PATTERN_ROTATIONAL,
                                                    CX_PATTERN_MIRROR, CX_PATTERN_DIAGONAL};
    return (cx_pattern_spec){.symmetry = options->given.symmetry ? by_choice[options->symmetry]
                                                                 : CX_PATTERN_ROTATIONAL,
                             .max_words = (int)options->max_words,
                             .max_blocks = (int)options->max_blocks,
                             .has_max_blocks = options->given.max_blocks,
                             .is_ambitious = true};
}

static void warn_of_dense_options(cx_context *context)
{
    const cx_options *options = context->options;
    const char *unused = options->given.max_words    ? "max-words"
                         : options->given.max_blocks ? "max-blocks"
                                                     : "symmetry";
    if (options->given.max_words || options->given.max_blocks || options->given.symmetry)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, unused, NULL, CX_NOWHERE,
                   "--%s does not apply to a freeform grid; choose another --style", unused);
}

static bool read_preferred(cx_grid_plan *grid_plan, cx_context *context)
{
    cx_entries entries;
    if (!cx_read_word_choices(false, &grid_plan->folding, NULL, context, &entries))
        return false;
    cx_arena *arena = context->arena;
    cx_folded_word *words = CX_NEW(arena, cx_folded_word, entries.count);
    grid_plan->spec.preferred = words;
    for (size_t index = 0; words && index < entries.count; index++) {
        const cx_entry *entry = &entries.items[index];
        words[grid_plan->spec.preferred_count++] = (cx_folded_word){
            cx_arena_string(arena, entry->spelling),
            cx_arena_copy(arena, entry->letters, entry->length * sizeof *entry->letters),
            (int)entry->length};
    }
    return !arena->failed || cx_fail_memory(&context->error);
}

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
    if (!grid_plan)
        return cx_fail_memory(&context->error);
    grid_plan->spec = spec_of(options);
    grid_plan->needs_clues = cx_wants_builtin_clues(options->clues);
    if (!cx_grid_plan_read(grid_plan, options->allow_repeats, context))
        return false;
    if (grid_plan->is_freeform)
        warn_of_dense_options(context);
    else if (!read_preferred(grid_plan, context))
        return false;
    plan->details = grid_plan;
    plan->patience = grid_plan->is_freeform ? 50 : 10;
    plan->shortage = "these words gave no more grids; try another --size, or more words";
    return true;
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

static void warn_of_left_out(const cx_pattern_spec *spec, const cx_grid *grid, cx_context *context)
{
    cx_list names = {.arena = context->arena};
    for (int index = 0; index < spec->preferred_count; index++)
        if (cx_find_entry(grid, NULL, &spec->preferred[index]) == CX_NO_SLOT)
            cx_list_add(&names, spec->preferred[index].spelling);
    if (names.count > 0)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "prefer", NULL, CX_NOWHERE,
                   "preferred, but left out for want of a place: %s", cx_list_some(&names));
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
    for (int index = 0; !is_bare && index < grid_plan->spec.theme_count; index++)
        crossword->locked[cx_find_entry(grid, NULL, &grid_plan->spec.themes[index])] = true;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        grid->cells[cell].letter = made.letters[cell];
    if (!is_bare && !take_clues(crossword, round->random, context))
        return false;
    cx_grid_plan_warn_of_unplaced(grid_plan, &made, context);
    warn_of_left_out(&grid_plan->spec, grid, context);
    round->solution = made.letters;
    round->emit(round, &crossword->puzzle);
    return true;
}
