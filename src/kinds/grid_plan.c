#include "kinds/grid_plan.h"

#include "base/phrase.h"
#include "base/syllable.h"
#include "kinds/lettering.h"

enum {
    USUAL_SIDE = 15,
    USUAL_BARRED_SIDE = 12,
};

bool cx_grid_plan_fold(const cx_grid_plan *plan, const char *text, cx_folded_word *folded,
                       cx_context *context)
{
    size_t length = CX_MIN(cx_fold(&plan->folding, cx_span_of(text), NULL, 0), CX_MAX_ENTRY_LENGTH);
    cx_char *letters = CX_NEW(context->arena, cx_char, length);
    if (!letters)
        return cx_fail_memory(&context->error);
    cx_fold(&plan->folding, cx_span_of(text), letters, length);
    *folded = (cx_folded_word){text, letters, (int)length};
    return true;
}

bool cx_grid_plan_read_shape(cx_grid_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    cx_pattern_spec *spec = &plan->spec;
    spec->style = (cx_grid_style)options->style;
    spec->width = spec->height = spec->style == CX_STYLE_BARRED ? USUAL_BARRED_SIDE : USUAL_SIDE;
    if (options->style == CX_STYLE_FREEFORM)
        return cx_fail_option(&context->error, "words",
                              "a freeform grid is made of the words of --words FILE");
    return !options->size || cx_options_size(options, CX_PATTERN_MIN_SIDE, CX_PATTERN_MAX_SIDE,
                                             &spec->width, &spec->height, &context->error);
}

/* In an American grid every letter of a theme is also in a word of the list. */
static bool check_theme_letters(const cx_grid_plan *plan, cx_error *error)
{
    const cx_pattern_spec *spec = &plan->spec;
    const cx_alphabet *alphabet = cx_lexicon_alphabet(plan->terms.lexicon);
    for (const cx_folded_word *theme = spec->themes; theme < spec->themes + spec->theme_count;
         theme++)
        for (int at = 0; spec->style == CX_STYLE_AMERICAN && at < theme->length; at++)
            if (cx_alphabet_find(alphabet, theme->letters[at]) == CX_NO_LETTER)
                return cx_fail_option(
                    error, "theme",
                    "no word in the list can cross the %s of the theme %s; spell it "
                    "out, or give --words that have it",
                    cx_char_text(theme->letters[at]).text, theme->spelling);
    return true;
}

static bool read_dense(cx_grid_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    cx_folded_word *themes = CX_NEW(context->arena, cx_folded_word, options->theme.count);
    if (!themes)
        return cx_fail_memory(&context->error);
    if (!cx_folding_of(NULL, context->options, &plan->folding, &context->error))
        return false;
    for (size_t index = 0; index < options->theme.count; index++)
        if (!cx_grid_plan_fold(plan, options->theme.items[index], &themes[index], context))
            return false;
    plan->spec.themes = themes;
    plan->spec.theme_count = (int)CX_MIN(options->theme.count, CX_MAX_THEMES + 1);
    if (!cx_grid_plan_read_shape(plan, context) || !cx_pattern_check(&plan->spec, &context->error))
        return false;
    const cx_lexicon *lexicon = plan->needs_clues ? context->clued_lexicon(context)
                                                  : cx_lexicon_for(plan->word_use, NULL, context);
    plan->terms = (cx_fill_terms){.lexicon = lexicon,
                                  .min_score = (int)options->min_score,
                                  .max_shared = (int)options->max_shared,
                                  .repeats = options->allow_repeats,
                                  .no_dupes = !options->allow_repeats,
                                  .no_theme_parts = !options->allow_repeats};
    return plan->terms.lexicon && check_theme_letters(plan, &context->error);
}

static bool is_repeat(const cx_entries *kept, const cx_entry *entry)
{
    for (const cx_entry *other = kept->items; other < kept->items + kept->count; other++)
        if (other->length == entry->length &&
            memcmp(other->letters, entry->letters, entry->length * sizeof(cx_char)) == 0)
            return true;
    return false;
}

static void select_entries(cx_grid_plan *plan, bool repeats, cx_context *context)
{
    cx_entries all = plan->entries, *kept = &plan->entries;
    kept->count = 0;
    for (const cx_entry *entry = all.items; entry < all.items + all.count; entry++) {
        if (entry->score < context->options->min_score)
            continue;
        if (repeats || !is_repeat(kept, entry))
            kept->items[kept->count++] = *entry;
        else
            cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "words", entry->file_name,
                       (cx_place){entry->line, 1}, "%.*s is listed again, and is used once",
                       CX_SPAN_ARGS(entry->spelling));
    }
}

/* Far more than a compact layout needs. */
static int ample_side(const cx_layout_task *task)
{
    int letters = 0, longest = 0, side = 1;
    for (int word = 0; word < task->word_count; word++) {
        letters += task->words[word].length;
        longest = CX_MAX(longest, task->words[word].length);
    }
    while (side * side < 8 * letters)
        side++;
    return CX_MIN(side + longest, CX_GRID_MAX_SIDE);
}

bool cx_grid_plan_number(cx_grid_plan *plan, const cx_char *letters, int length,
                         cx_layout_word *word, cx_context *context)
{
    int *count = &plan->task.letter_count;
    cx_layout_letter *numbers = CX_NEW(context->arena, cx_layout_letter, length);
    for (int index = 0; numbers && index < length; index++) {
        while (numbers[index] < *count && plan->letters[numbers[index]] != letters[index])
            numbers[index]++;
        if (numbers[index] == CX_LAYOUT_MOST_LETTERS)
            return cx_fail_option_as(&context->error, CRUXEL_CODE_OVER_LIMIT, "words",
                                     "the words have more than the limit of %d different letters",
                                     CX_LAYOUT_MOST_LETTERS);
        if (numbers[index] == *count &&
            !CX_APPEND(context->arena, plan->letters, *count, letters[index]))
            numbers = NULL;
    }
    *word = (cx_layout_word){numbers, length};
    return numbers || cx_fail_memory(&context->error);
}

static bool read_freeform(cx_grid_plan *plan, cx_context *context)
{
    cx_error *error = &context->error;
    const cx_entries *entries = &plan->entries;
    cx_layout_task *task = &plan->task;
    cx_layout_word *words = CX_NEW(context->arena, cx_layout_word, entries->count);
    if (entries->count == 0)
        return cx_fail_option(error, "min-score", "no word scores as much as --min-score");
    if (!words)
        return cx_fail_memory(error);
    *task = (cx_layout_task){.words = words, .word_count = (int)entries->count};
    for (const cx_entry *entry = entries->items; entry < entries->items + entries->count; entry++)
        if (!cx_grid_plan_number(plan, entry->letters, (int)entry->length, words++, context))
            return false;
    task->max_width = task->max_height = ample_side(task);
    return !context->options->size || cx_options_size(context->options, 2, CX_GRID_MAX_SIDE,
                                                      &task->max_width, &task->max_height, error);
}

/* Words that cross only end to end, as Chinese idioms do, make a staircase that needs more room. */
static cx_outcome arrange(const cx_grid_plan *plan, cx_random *random, cx_budget *budget,
                          cx_arrangement *arranged, cx_context *context)
{
    cx_layout_task task = plan->task;
    cx_outcome outcome = cx_arrange_words(&task, random, budget, context->scratch, arranged);
    if (outcome != CX_ENOUGH || arranged->left_out == 0 || context->options->size ||
        task.max_width == CX_GRID_MAX_SIDE ||
        4 * CX_MAX(arranged->width, arranged->height) < 3 * task.max_width)
        return outcome;
    cx_arrangement roomier;
    task.max_width = task.max_height = CX_GRID_MAX_SIDE;
    outcome = cx_arrange_words(&task, random, budget, context->scratch, &roomier);
    if (outcome == CX_ENOUGH && roomier.left_out < arranged->left_out)
        *arranged = roomier;
    return outcome;
}

/* Whether cells hold syllables by default, and too few are shared for all the words to cross. */
static bool lacks_shared_syllables(const cx_grid_plan *plan, cx_context *context)
{
    bool has_syllables = false;
    for (int letter = 0; letter < plan->task.letter_count; letter++)
        has_syllables |= cx_char_is_syllable(plan->letters[letter]);
    if (!has_syllables || context->options->syllables != CX_SYLLABLES_AUTO ||
        context->options->drop_unplaced)
        return false;
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_random random = cx_random_start(0, 0);
    cx_budget budget = cx_budget_start(&context->limits);
    cx_arrangement trial;
    bool lacks =
        arrange(plan, &random, &budget, &trial, context) == CX_ENOUGH && trial.left_out > 0;
    cx_arena_rewind(context->scratch, mark);
    return lacks;
}

static bool split_syllables(cx_grid_plan *plan, cx_context *context)
{
    cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "syllables", NULL, CX_NOWHERE,
               "the words share too few syllables to cross, so their vowel signs get cells of "
               "their own; to keep syllables whole, add words or use --drop-unplaced");
    plan->folding.syllables = false;
    plan->letters = NULL;
    for (size_t index = 0; index < plan->entries.count; index++) {
        cx_entry *entry = &plan->entries.items[index];
        const char *spelling = cx_arena_string(context->arena, entry->spelling);
        cx_folded_word word;
        if (!spelling || !cx_grid_plan_fold(plan, spelling, &word, context))
            return cx_fail_memory(&context->error);
        entry->letters = word.letters;
        entry->length = (size_t)word.length;
    }
    return read_freeform(plan, context);
}

/* Spares reading a dictionary twice. */
static bool may_be_short(cx_files files)
{
    enum {
        MOST_LINES = 4 * CX_MAX_FREEFORM_WORDS
    };
    size_t lines = 0;
    for (size_t index = 0; index < files.count; index++) {
        cx_span rest = files.items[index]->bytes, line;
        if (files.items[index]->builtin)
            return false;
        while (lines <= MOST_LINES && cx_next_line(&rest, &line))
            lines++;
    }
    return files.count > 0 && lines <= MOST_LINES;
}

bool cx_grid_plan_read(cx_grid_plan *plan, bool repeats, cx_context *context)
{
    const cx_options *options = context->options;
    bool is_asked = options->style == CX_STYLE_FREEFORM;
    if (!cx_list_folding_of(NULL, context->options, &plan->folding, &context->error))
        return false;
    if (is_asked && options->theme.count > 0)
        return cx_fail_option(&context->error, "theme",
                              "a freeform grid has no themes; add them to the list of --words");
    if (options->words.count == 0 ||
        (!is_asked &&
         (options->given.style || options->theme.count > 0 || !may_be_short(options->words))))
        return read_dense(plan, context);

    if (!cx_entries_read(options->words, &plan->folding, context->arena, &context->warnings,
                         &plan->entries, &context->error))
        return cx_blame_option(&context->error, "words");
    if (plan->entries.count > CX_MAX_FREEFORM_WORDS)
        return is_asked ? cx_fail_option_as(
                              &context->error, CRUXEL_CODE_OVER_LIMIT, "words",
                              "the list has %zu words, and the limit for a freeform grid is %d",
                              plan->entries.count, CX_MAX_FREEFORM_WORDS)
                        : read_dense(plan, context);
    plan->is_freeform = true;
    select_entries(plan, repeats, context);
    if (!read_freeform(plan, context) ||
        (lacks_shared_syllables(plan, context) && !split_syllables(plan, context)))
        return false;
    return !context->scratch->failed || cx_fail_memory(&context->error);
}

static bool draw_arrangement(const cx_grid_plan *plan, const cx_arrangement *arranged,
                             cx_made_grid *made, cx_arena *arena)
{
    cx_grid *grid = &made->grid;
    if (!cx_grid_init(grid, CX_MAX(arranged->width, 1), CX_MAX(arranged->height, 1), arena, NULL))
        return false;
    made->letters = CX_NEW(arena, cx_char, cx_grid_size(grid));
    made->entries = CX_NEW(arena, const cx_entry *, plan->entries.count);
    if (!made->letters || !made->entries)
        return false;
    for (size_t word = 0; word < plan->entries.count; word++) {
        cx_placement at = arranged->placements[word];
        const cx_entry *entry = &plan->entries.items[word];
        int cell = at.row * grid->width + at.column;
        for (size_t index = 0; at.placed && index < entry->length; index++)
            made->letters[cell + (int)index * (at.down ? grid->width : 1)] = entry->letters[index];
    }
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        grid->cells[cell].type = made->letters[cell] ? CX_CELL_OPEN : CX_CELL_BLOCK;
    if (!cx_grid_finish(grid, arena))
        return false;
    for (size_t word = 0; word < plan->entries.count; word++) {
        cx_placement at = arranged->placements[word];
        if (at.placed)
            made->entries[grid->cells[at.row * grid->width + at.column].slot[at.down]] =
                &plan->entries.items[word];
    }
    return true;
}

/* "XYZ, QQ and 3 more", in the context's arena. */
static const char *name_unplaced(const cx_grid_plan *plan, const cx_made_grid *made,
                                 cx_context *context)
{
    enum {
        LONGEST_NAME = 40
    };
    bool placed[CX_MAX_FREEFORM_WORDS] = {0};
    for (int slot = 0; slot < made->grid.slot_count; slot++)
        placed[made->entries[slot] - plan->entries.items] = true;
    cx_list names = {.arena = context->arena};
    for (size_t word = 0; word < plan->entries.count; word++) {
        cx_span name = cx_text_clip(plan->entries.items[word].spelling, LONGEST_NAME);
        if (!placed[word])
            cx_list_add(&names, cx_phrase(names.arena, "%.*s", CX_SPAN_ARGS(name)));
    }
    return cx_list_some(&names);
}

void cx_grid_plan_warn_of_unplaced(const cx_grid_plan *plan, const cx_made_grid *made,
                                   cx_context *context)
{
    if (plan->is_freeform && (size_t)made->grid.slot_count < plan->entries.count)
        cx_warn_as(&context->warnings, CRUXEL_CODE_WARNING, "words", NULL, CX_NOWHERE,
                   "left out for want of a place: %s", name_unplaced(plan, made, context));
}

static cx_outcome make_freeform(const cx_grid_plan *plan, cx_round *round, cx_made_grid *made,
                                cx_context *context)
{
    cx_arena_mark mark = cx_arena_here(context->scratch);
    cx_arrangement arranged;
    cx_outcome outcome = arrange(plan, &round->random, &round->budget, &arranged, context);
    if (outcome == CX_ENOUGH && !draw_arrangement(plan, &arranged, made, context->arena))
        outcome = CX_FAILED;
    cx_arena_rewind(context->scratch, mark);
    if (outcome != CX_ENOUGH || arranged.left_out == 0 ||
        (context->options->drop_unplaced && made->grid.slot_count > 0))
        return outcome;
    (void)cx_fail_option(&context->error, "words",
                         "found no place for %s; %sadd words that share letters with %s, or use "
                         "--drop-unplaced",
                         name_unplaced(plan, made, context),
                         context->options->size ? "raise --size, " : "",
                         arranged.left_out == 1 ? "it" : "them");
    return CX_EXHAUSTED;
}

static void explain_giving_up(const cx_pattern_spec *spec, int patterns, cx_context *context)
{
    const char *blamed = spec->has_max_blocks    ? "max-blocks"
                         : spec->max_words       ? "max-words"
                         : spec->theme_count > 0 ? "theme"
                                                 : "size";
    cx_list limits = {.arena = context->arena}, advice = limits;
    if (spec->max_words) {
        cx_list_add(&limits, cx_phrase(limits.arena, "%d words", spec->max_words));
        cx_list_add(&advice, "a higher --max-words");
    }
    if (spec->has_max_blocks) {
        cx_list_add(&limits, cx_phrase(limits.arena, "%d block%s", spec->max_blocks,
                                       spec->max_blocks == 1 ? "" : "s"));
        cx_list_add(&advice, "a higher --max-blocks");
    }
    cx_list_add(&advice, spec->theme_count > 0 ? "fewer or shorter themes" : "another --style");
    cx_list_add(&advice, spec->theme_count > 0 ? "a larger --size" : "another --size");
    if (patterns > 0) {
        cx_list_add(&advice, "another --seed");
        cx_list_add(&advice, "a lower --min-score");
    }
    cx_list_add(&advice, "a larger word list");
    const char *within =
        limits.count > 0 ? cx_phrase(limits.arena, " with at most %s", cx_list_and(&limits)) : "";
    if (patterns > 0)
        (void)cx_fail_option(&context->error, blamed,
                             "found no fill for any of %d patterns%s; try %s", patterns, within,
                             cx_list_or(&advice));
    else
        (void)cx_fail_option(
            &context->error, blamed,
            "found no legal %dx%d pattern%s%s in which every entry has a word; try %s", spec->width,
            spec->height, within, spec->theme_count > 0 ? " around the themes" : "",
            cx_list_or(&advice));
}

static cx_outcome make_dense(const cx_grid_plan *plan, const cx_folded_word *scattered,
                             cx_round *round, cx_made_grid *made, cx_context *context)
{
    const cx_pattern_spec *spec = &plan->spec;
    cx_composition composed = {*spec, &plan->terms, scattered, .cpu = context->cpu};
    composed.is_hasty = plan->is_hasty;
    cx_outcome outcome = cx_compose_grid(&composed, &round->random, &round->budget, context->arena);
    *made = (cx_made_grid){composed.grid, composed.letters, NULL};
    if (outcome == CX_EXHAUSTED)
        explain_giving_up(spec, composed.patterns, context);
    return outcome;
}

cx_outcome cx_grid_plan_make(const cx_grid_plan *plan, const cx_folded_word *scattered,
                             cx_round *round, cx_made_grid *made, cx_context *context)
{
    return plan->is_freeform ? make_freeform(plan, round, made, context)
                             : make_dense(plan, scattered, round, made, context);
}

bool cx_grid_plan_end_round(cx_outcome outcome, const cx_round *round, cx_context *context)
{
    if (outcome == CX_FAILED)
        return cx_fail_memory(&context->error);
    return outcome != CX_EXHAUSTED || round->number > 0;
}
