#include "kinds/fillin/generate/generate.h"

#include "kinds/fillin/explain/reasoner.h"

enum {
    GRIDS_FOR_READING_ORDER = 6
};

typedef struct fillin_plan {
    cx_grid_plan grid_plan;
    int base;              /* of a number fill-in, or 0 */
    cx_folded_word hidden; /* of no letters if there is none */
} fillin_plan;

static bool plan_numbers(fillin_plan *details, cx_context *context)
{
    const cx_options *options = context->options;
    if (options->words.count > 0 || options->theme.count > 0)
        return cx_fail_option(
            &context->error, "numbers",
            "--numbers makes up its own entries; to lay out a list of numbers, give "
            "--words alone");
    if (options->base > 10)
        return cx_fail_option(&context->error, "base",
                              "the limit for a number fill-in's base is 10");
    details->base = (int)options->base;
    return cx_grid_plan_read_shape(&details->grid_plan, context);
}

/* Every letter that the grid could have, as often as it could have it. */
static void gather_letters(const fillin_plan *details, cx_buffer *letters)
{
    const cx_grid_plan *grid_plan = &details->grid_plan;
    for (size_t word = 0; grid_plan->is_freeform && word < grid_plan->entries.count; word++)
        cx_buffer_add(letters, grid_plan->entries.items[word].letters,
                      grid_plan->entries.items[word].length * sizeof(cx_char));
    for (int index = 0; !grid_plan->is_freeform && index < details->hidden.length; index++) {
        cx_char letter = details->hidden.letters[index];
        if (details->base ? letter - '0' < (cx_char)details->base
                          : cx_alphabet_find(cx_lexicon_alphabet(grid_plan->terms.lexicon),
                                             letter) != CX_NO_LETTER)
            cx_buffer_add(letters, &letter, sizeof letter);
    }
}

static bool plan_hidden(fillin_plan *details, cx_context *context)
{
    if (!cx_grid_plan_fold(&details->grid_plan, context->options->hidden, &details->hidden,
                           context))
        return false;
    if (details->hidden.length == 0)
        return cx_fail_option(&context->error, "hidden",
                              "--hidden needs a word with letters in it");
    cx_buffer letters = {0};
    gather_letters(details, &letters);
    bool ok = letters.failed
                  ? cx_fail_memory(&context->error)
                  : cx_fillin_check_hidden(&details->hidden, CX_BUFFER_ITEMS(&letters, cx_char),
                                           CX_BUFFER_COUNT(&letters, cx_char),
                                           details->base ? "the numbers have" : "the words have",
                                           &context->error);
    cx_buffer_free(&letters);

    /* A freeform layout is asked to have them in reading order. */
    cx_grid_plan *grid_plan = &details->grid_plan;
    return ok && cx_grid_plan_number(grid_plan, details->hidden.letters, details->hidden.length,
                                     &grid_plan->task.message, context);
}

bool cx_fillin_plan(cx_plan *plan, cx_context *context)
{
    const cx_options *options = context->options;
    fillin_plan *details = CX_NEW(context->arena, fillin_plan, 1);
    if (details)
        details->grid_plan.word_use = CX_FOR_CLASSROOM;
    if (!details || !(options->numbers ? plan_numbers(details, context)
                                       : cx_grid_plan_read(&details->grid_plan, true, context)))
        return false;
    if (options->hidden && !plan_hidden(details, context))
        return cx_blame_option(&context->error, "hidden");
    if (options->words.count > 0 && !details->grid_plan.is_freeform && !options->given.style &&
        options->theme.count == 0 && !options->words.items[0]->builtin)
        cx_warn_as(
            &context->warnings, CRUXEL_CODE_WARNING, "words", NULL, CX_NOWHERE,
            "a list of over %d words is too long to lay out whole, so the grid takes some of "
            "them; --style american says so",
            CX_MAX_FREEFORM_WORDS);
    plan->details = details;
    plan->patience = options->given.level ? 200 : details->grid_plan.is_freeform ? 50 : 10;
    if (options->given.level && !details->grid_plan.is_freeform)
        plan->patience = 100;
    plan->shortage = options->given.level
                         ? "no more puzzles came out that hard; more words of the same length make "
                           "harder ones, and --numbers without a --base the hardest"
                         : "these words gave no more grids; try another --size, or more words";
    bool is_extreme = options->given.level && options->level == CX_LEVEL_EXTREME;
    return !is_extreme || options->numbers || details->grid_plan.is_freeform ||
           cx_fillin_shape_extreme(&details->grid_plan, context);
}

/* Makes several grids if need be, to find one that has the hidden word in reading order. */
static cx_outcome make_grid(const fillin_plan *details, cx_round *round, cx_made_grid *best,
                            cx_context *context)
{
    const cx_folded_word *hidden = &details->hidden;
    cx_hiding best_hiding = CX_HIDING_NONE;
    for (int try = 0; try < GRIDS_FOR_READING_ORDER && best_hiding != CX_HIDING_IN_ORDER; try++) {
        cx_made_grid made;
        cx_outcome outcome =
            details->base
                ? cx_fillin_make_numbers(&details->grid_plan, details->base, round, &made, context)
                : cx_grid_plan_make(&details->grid_plan, hidden, round, &made, context);
        if (outcome == CX_EXHAUSTED && try > 0)
            break;
        if (outcome != CX_ENOUGH)
            return outcome;
        cx_hiding hiding = cx_fillin_hiding(&made, hidden);
        if (try == 0 || hiding > best_hiding) {
            *best = made;
            best_hiding = hiding;
        }
    }
    return cx_fillin_check_hidden(hidden, best->letters, (size_t)cx_grid_size(&best->grid),
                                  "once the words cross, the grid has", &context->error)
               ? CX_ENOUGH
               : CX_EXHAUSTED;
}

static cx_fillin_word *list_words(const cx_made_grid *made, cx_arena *arena)
{
    const cx_grid *grid = &made->grid;
    cx_fillin_word *words = CX_NEW(arena, cx_fillin_word, grid->slot_count);
    cx_buffer text = {0};
    for (int index = 0; words && index < grid->slot_count; index++) {
        const cx_slot *slot = &grid->slots[index];
        cx_char *letters = CX_NEW(arena, cx_char, slot->length);
        for (int position = 0; letters && position < slot->length; position++)
            letters[position] = made->letters[cx_slot_cell(slot, position)];
        text.size = 0;
        cx_slot_write(grid, slot, made->letters, &text);
        cx_span spelling = made->entries ? made->entries[index]->spelling : cx_buffer_view(&text);
        words[index] = (cx_fillin_word){
            {cx_arena_string(arena, spelling), spelling.size}, letters, slot->length};
    }
    bool ok = words && !arena->failed && !text.failed;
    cx_buffer_free(&text);
    if (ok)
        cx_fillin_sort_words(words, (size_t)grid->slot_count);
    return ok ? words : NULL;
}

/* A puzzle on its way. */
typedef struct new_fillin {
    const fillin_plan *details;
    cx_made_grid made;
    cx_fillin_word *words;
    bool *given; /* by cell */
    cx_grade grade;
} new_fillin;

/* The puzzle as it stands, or NULL when memory runs out. */
static cx_fillin *build(new_fillin *state, cx_arena *arena)
{
    cx_grid *grid = &state->made.grid;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        grid->cells[cell].letter = state->given[cell] ? state->made.letters[cell] : 0;
    cx_fillin *fillin = cx_fillin_new(NULL, &state->details->grid_plan.folding, arena);
    if (!fillin || !cx_fillin_set_grid(fillin, grid, arena, NULL))
        return NULL;
    fillin->words = state->words;
    fillin->word_count = (uint32_t)grid->slot_count;
    return cx_fillin_finish(fillin, arena, NULL) ? fillin : NULL;
}

static void give_letter_in(new_fillin *state, const cx_slot *slot, cx_random *random)
{
    int position = (int)cx_random_below(random, (uint32_t)slot->length);
    for (int tried = 1; tried < slot->length && state->given[cx_slot_cell(slot, position)]; tried++)
        position = (position + 1) % slot->length;
    state->given[cx_slot_cell(slot, position)] = true;
}

/* Gives a large puzzle, in one pass, all the letters that it takes to be no harder than --level. */
static cx_outcome ease_at_once(new_fillin *state, cx_round *round, cx_context *context)
{
    const cx_fillin *fillin = build(state, context->arena);
    int ceiling = cx_fillin_method.ceilings[context->options->level];
    return fillin && cx_fillin_give_where_stuck(fillin, state->made.letters, ceiling, state->given,
                                                &round->budget, context)
               ? CX_ENOUGH
               : CX_FAILED;
}

/* Rates the puzzle, giving a letter at its hardest step for as long as it is above --level. */
static cx_outcome ease(new_fillin *state, cx_round *round, cx_context *context)
{
    for (;;) {
        cx_arena_mark mark = cx_arena_here(context->arena);
        const cx_fillin *fillin = build(state, context->arena);
        cx_outcome outcome =
            fillin ? cx_fillin_grade(&fillin->puzzle, state->made.letters, CX_TOP_RATING,
                                     &round->budget, &state->grade, context)
                   : CX_FAILED;
        cx_arena_rewind(context->arena, mark);
        if (outcome != CX_EXHAUSTED)
            return outcome;
        if (!context->options->given.level ||
            state->grade.tenths <= cx_fillin_method.ceilings[context->options->level])
            return CX_ENOUGH;
        give_letter_in(state, &state->made.grid.slots[state->grade.place], &round->random);
    }
}

static bool emit(new_fillin *state, cx_round *round, cx_context *context)
{
    cx_fillin_shade(&state->made, &state->details->hidden, state->given, &round->random);
    cx_fillin *fillin = build(state, context->arena);
    cx_labels labels = {0};
    if (!fillin ||
        !cx_label_rating(&labels, &cx_fillin_method, state->grade.tenths, context->arena))
        return cx_fail_memory(&context->error);
    fillin->puzzle.labels = &labels;
    fillin->notation = context->options->notation;
    cx_grid_plan_warn_of_unplaced(&state->details->grid_plan, &state->made, context);
    round->solution = state->made.letters;
    round->emit(round, &fillin->puzzle);
    return true;
}

/* Makes a grid, and gives it the letters that make it unique and no harder than --level. */
static cx_outcome make_puzzle(new_fillin *state, cx_round *round, cx_context *context)
{
    cx_outcome outcome = make_grid(state->details, round, &state->made, context);
    if (outcome != CX_ENOUGH)
        return outcome;
    state->words = list_words(&state->made, context->arena);
    state->given = CX_NEW(context->arena, bool, cx_grid_size(&state->made.grid));
    const cx_fillin *bare = state->words && state->given ? build(state, context->arena) : NULL;
    outcome = bare
                  ? cx_fillin_choose_givens(bare, state->made.letters, state->given, round, context)
                  : CX_FAILED;
    if (outcome == CX_ENOUGH && context->options->given.level && cx_fillin_is_large(bare))
        outcome = ease_at_once(state, round, context);
    return outcome == CX_ENOUGH ? ease(state, round, context) : outcome;
}

bool cx_fillin_generate(const cx_plan *plan, cx_round *round, cx_context *context)
{
    const cx_options *options = context->options;
    fillin_plan details = *(const fillin_plan *)plan->details;
    cx_level level = options->given.level ? (cx_level)options->level : CX_LEVEL_EASY;
    bool has_free_base = details.base && !options->given.base && !options->hidden;
    int first = cx_fillin_first_stage(level);
    int end = details.grid_plan.is_freeform ? first + 1 : CX_FILLIN_STAGES;

    /* Rounds that follow each other draw their patterns from different lots. */
    details.grid_plan.spec.lot = 1 + (int)((plan->seed + round->number) % CX_PATTERN_LOTS);
    for (int stage = first; stage < end; stage++) {
        cx_fillin_steer(&details.grid_plan, has_free_base ? &details.base : NULL, stage);
        new_fillin state = {.details = &details};
        cx_outcome outcome = make_puzzle(&state, round, context);
        if (outcome == CX_FAILED && details.grid_plan.task.letter_count > CX_MAX_LETTERS &&
            !context->arena->failed && !context->scratch->failed)
            return cx_fail_option_as(
                &context->error, CRUXEL_CODE_OVER_LIMIT, "words",
                "the words pass a fill-in's limit of %d distinct letters, even "
                "with those that occur once counted as one; use fewer words, or "
                "for an Indic script --syllables never",
                CX_MAX_LETTERS);
        if (outcome == CX_EXHAUSTED && details.grid_plan.terms.shunned_letters)
            continue; /* the steering is to blame, and not the request */
        if (outcome != CX_ENOUGH)
            return cx_grid_plan_end_round(outcome, round, context);
        if (cx_level_of(&cx_fillin_method, state.grade.tenths) >= level)
            return emit(&state, round, context);
    }
    return true;
}
