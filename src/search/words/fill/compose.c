#include "search/words/fill/compose.h"

#include "base/bits.h"
#include "lexicon/entries.h"
#include "search/words/fill/improve.h"

enum {
    MOST_DESIGNS = 30,
    DESIGNS_WITH_NO_PATTERN = 10,
    DESIGNS_WITH_FEW_BLOCKS = 7,
    DESIGNS_IN_A_LOT = 8, /* after which any pattern will do */
    DESIGNS_A_TIER = 5,   /* that count on its words alone */
    FILLS_COMPARED = 3,
    SLOTS_A_MEND = 8,
    LENIENCY_STEP = 4,  /* after a design that fails */
    BOLDNESS_STEP = 20, /* after one that fills */

    /* Work, for each cell. */
    WORK_TO_FILL = 4000, /* the first design; later ones get more */
    WORK_TO_FILL_PLAIN = 2000,
    WORK_TO_COMPARE = 120000,
    WORK_TO_POLISH = 7000, /* for each tier that the fill falls short of the top */

    /* Work, in fills. */
    FILLS_A_DESIGN = 5,
    FILLS_A_PREFERRED = 8,
    FILLS_FOR_PREFERRED = 30,

    VARIED_GREED = 20, /* on the top tier, lest every puzzle have the same few words */

    TIERS = 6,
    USUAL_TIER = 1, /* a fill goes below it only where the grid gives trouble */
};

/* Each tier lets in more of the list: about so many of its short words, and the long of like score.
 */
static const uint32_t tier_sizes[TIERS] = {7500, 10500, 13500, 17000, 24000, UINT32_MAX};

uint32_t cx_count_fitting_words(const void *fill_terms, const cx_char *letters, int length)
{
    const cx_fill_terms *terms = fill_terms;
    const cx_words *words = cx_lexicon_words(terms->lexicon, length);
    uint32_t allowed = words ? cx_words_scoring(words, terms->min_score) : 0;
    const uint64_t *sets[CX_PATTERN_MAX_SIDE];
    int set_count = 0;
    for (int position = 0; allowed > 0 && position < length; position++) {
        if (letters[position] == 0)
            continue;
        int letter = cx_alphabet_find(cx_lexicon_alphabet(terms->lexicon), letters[position]);
        words = cx_lexicon_indexed(terms->lexicon, length);
        if (!words || letter == CX_NO_LETTER)
            return 0;
        sets[set_count++] = cx_words_with(words, position, letter);
    }
    if (set_count == 0)
        return allowed;

    uint32_t count = 0;
    for (size_t block = 0; block < cx_bitset_words(allowed); block++) {
        uint64_t matches = cx_bits_below((int)CX_MIN(allowed - block * 64, 64));
        for (int set = 0; set < set_count; set++)
            matches &= sets[set][block];
        count += matches ? (uint32_t)cx_bits_count(matches) : 0;
    }
    return count;
}

/* How many words are left for the tighter of the cell's slots. */
static uint32_t choice_at(const cx_grid *grid, int cell, const cx_fill_terms *terms)
{
    uint32_t least = UINT32_MAX;
    for (cx_direction direction = CX_ACROSS; direction <= CX_DOWN; direction++) {
        if (grid->cells[cell].slot[direction] == CX_NO_SLOT)
            continue;
        const cx_slot *slot = &grid->slots[grid->cells[cell].slot[direction]];
        cx_char letters[CX_PATTERN_MAX_SIDE];
        for (int position = 0; position < slot->length; position++)
            letters[position] = grid->cells[cx_slot_cell(slot, position)].letter;
        uint32_t count = cx_count_fitting_words(terms, letters, slot->length);
        least = CX_MIN(least, count);
    }
    return least;
}

/* Gives each letter its own stretch of the grid, and there the cell where it hinders least. */
static bool scatter(cx_grid *grid, const cx_folded_word *word, const cx_fill_terms *terms)
{
    for (int index = 0, size = cx_grid_size(grid); index < word->length; index++) {
        int best = -1, end = (index + 1) * size / word->length;
        uint32_t most = 0;
        for (int cell = index * size / word->length; cell < end; cell++) {
            cx_char *letter = &grid->cells[cell].letter, before = *letter;
            if (!cx_grid_is_open(grid, cell) || (before && before != word->letters[index]))
                continue;
            *letter = word->letters[index];
            uint32_t choice = before ? UINT32_MAX : choice_at(grid, cell, terms);
            *letter = before;
            if (choice > most) {
                most = choice;
                best = cell;
            }
        }
        if (best < 0)
            return false;
        grid->cells[best].letter = word->letters[index];
    }
    return true;
}

bool cx_tally_short_words(const cx_fill_terms *terms, cx_score_tally *tally)
{
    *tally = (cx_score_tally){.min_score = terms->min_score};
    for (int length = 3; length <= 6; length++) {
        const cx_words *words = cx_lexicon_words(terms->lexicon, length);
        if (!words)
            return false;
        for (int score = terms->min_score; score <= CX_MAX_SCORE; score++)
            tally->reaching[score] += cx_words_scoring(words, score);
    }
    return true;
}

int cx_score_reached_by(const cx_score_tally *tally, uint64_t count)
{
    int score = CX_MAX_SCORE;
    while (score > tally->min_score && tally->reaching[score] < count)
        score--;
    return score;
}

/* A pattern and its fill. */
typedef struct filled_grid {
    cx_grid grid;
    cx_char *letters;
    int floor;     /* the least score that any may have */
    int preferred; /* how many such words it holds */
    int flaws;     /* in its looks and its words */
} filled_grid;

typedef struct composer {
    cx_composition *task;
    cx_random *random;
    cx_budget *budget;
    cx_arena *arena;
    int floors[TIERS]; /* the least score allowed on each tier, from the strictest */

    /* These ease as designs fail. */
    cx_pattern_spec spec;
    cx_fill_terms design_terms;
    int floor;
    uint64_t work; /* for one fill */

    uint64_t work_to_compare; /* when the budget has spent this, any fill will do */
    cx_designer *designer;
    uint32_t *trouble; /* by slot, after a fill has failed */
} composer;

/*
 * Fills the grid with words that reach the floor, near to the letters that it had if `stays_near`.
 * If that fails, it says where the trouble was, and the fill stays as it is.
 */
static cx_outcome fill(const composer *state, filled_grid *made, int floor, bool stays_near)
{
    cx_arena *arena = state->arena;
    cx_arena_mark mark = cx_arena_here(arena);
    cx_fill_terms terms = *state->task->terms;
    terms.min_score = floor;
    cx_budget share = cx_budget_within(state->budget, state->work);
    cx_word_search search = cx_search_for_good_words(cx_random_next(state->random));
    cx_grid_problem problem;
    if (!cx_grid_problem_init(&problem, &made->grid, NULL, &terms, arena))
        return CX_FAILED;
    uint8_t *hints = CX_NEW(arena, uint8_t, problem.words.cell_count);
    cx_word_solver *solver = hints ? cx_words_new(&problem.words, state->task->cpu, arena) : NULL;
    if (!solver)
        return CX_FAILED;
    cx_grid_problem_hints(&problem, made->letters, hints);
    search.standard = state->spec.is_ambitious ? state->floors[USUAL_TIER] : search.standard;
    search.greed = floor >= state->floors[0] ? VARIED_GREED : search.greed;
    search.hints = stays_near ? hints : NULL;
    cx_outcome outcome = CX_EXHAUSTED;
    if (problem.flaw == CX_FLAW_NONE)
        outcome = cx_grid_problem_solve(&problem, solver, &search, &share, made->letters, NULL);
    memset(state->trouble, 0, (size_t)made->grid.slot_count * sizeof *state->trouble);
    for (uint32_t slot = 0; slot < problem.words.slot_count; slot++)
        state->trouble[problem.grid_slots[slot]] = cx_words_trouble(solver, slot);
    made->floor = outcome == CX_ENOUGH ? floor : made->floor;
    cx_arena_rewind(arena, mark);
    return outcome == CX_STOPPED && !state->budget->stopped ? CX_EXHAUSTED : outcome;
}

/*
 * A fill that works at all mostly works at once, so moving a few blocks beats searching longer. A
 * plain pattern is too cheap to be worth mending.
 */
static cx_outcome design_and_fill(composer *state, filled_grid *made)
{
    cx_composition *task = state->task;
    cx_outcome outcome = cx_designer_draw(state->designer, state->arena, &made->grid);
    uint64_t end = state->budget->work + FILLS_A_DESIGN * state->work;
    for (int mends = 0; outcome == CX_ENOUGH; mends++) {
        task->patterns++;
        if (task->scattered && !scatter(&made->grid, task->scattered, &state->design_terms))
            return CX_EXHAUSTED;
        outcome = fill(state, made, state->floor, false);
        if (outcome != CX_EXHAUSTED || !task->spec.is_ambitious || state->budget->work >= end ||
            mends > made->grid.slot_count / SLOTS_A_MEND)
            return outcome;
        outcome = cx_designer_mend(state->designer, state->trouble, state->arena, &made->grid);
    }
    return outcome;
}

/* ---- Preferred words ---- */

/* If there is a fill with the word in the slot, takes it, and makes the word the grid's own. */
static cx_outcome try_slot(const composer *state, filled_grid *made, const cx_slot *slot,
                           const cx_folded_word *word)
{
    cx_char before[CX_PATTERN_MAX_SIDE];
    for (int at = 0; at < slot->length; at++) {
        before[at] = made->grid.cells[cx_slot_cell(slot, at)].letter;
        if (before[at] && before[at] != word->letters[at])
            return CX_EXHAUSTED;
    }
    for (int at = 0; at < slot->length; at++)
        made->grid.cells[cx_slot_cell(slot, at)].letter = word->letters[at];
    cx_outcome outcome = fill(state, made, made->floor, true);
    for (int at = 0; outcome != CX_ENOUGH && at < slot->length; at++)
        made->grid.cells[cx_slot_cell(slot, at)].letter = before[at];
    return outcome;
}

static cx_outcome work_in(const composer *state, filled_grid *made, const cx_folded_word *word)
{
    const cx_grid *grid = &made->grid;
    cx_listed_word listed;
    if (!cx_lexicon_find(state->task->terms->lexicon, word->letters, (size_t)word->length, &listed))
        return CX_FAILED;
    if (listed.number == CX_NO_WORD)
        return CX_EXHAUSTED; /* it is banned too */
    int first = cx_find_entry(grid, made->letters, word);
    if (first == CX_NO_SLOT)
        first = (int)cx_random_below(state->random, (uint32_t)grid->slot_count);
    uint64_t end = state->budget->work + FILLS_A_PREFERRED * state->work;
    cx_outcome outcome = CX_EXHAUSTED;
    for (int i = 0; i < grid->slot_count && outcome == CX_EXHAUSTED && state->budget->work < end;
         i++) {
        const cx_slot *slot = &grid->slots[(first + i) % grid->slot_count];
        if (slot->length == word->length)
            outcome = try_slot(state, made, slot, word);
    }
    return outcome;
}

static cx_outcome work_in_preferred(const composer *state, filled_grid *made)
{
    uint64_t end = state->budget->work + FILLS_FOR_PREFERRED * state->work;
    for (int index = 0; index < state->spec.preferred_count && state->budget->work < end; index++) {
        cx_outcome outcome = work_in(state, made, &state->spec.preferred[index]);
        if (outcome != CX_ENOUGH && outcome != CX_EXHAUSTED)
            return outcome;
        made->preferred += outcome == CX_ENOUGH;
    }
    return CX_ENOUGH;
}

int cx_find_entry(const cx_grid *grid, const cx_char *letters, const cx_folded_word *word)
{
    for (const cx_slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        bool matches = slot->length == word->length;
        for (int at = 0; matches && at < slot->length; at++)
            matches = cx_grid_letter(grid, letters, cx_slot_cell(slot, at)) == word->letters[at];
        if (matches)
            return (int)(slot - grid->slots);
    }
    return CX_NO_SLOT;
}

/* ---- Better words ---- */

/* Fills the grid again on the highest tier that it can. */
static cx_outcome climb(const composer *state, filled_grid *made)
{
    int top = state->spec.is_ambitious ? 0 : USUAL_TIER;
    cx_outcome outcome = CX_ENOUGH;
    for (int tier = TIERS - 1; outcome == CX_ENOUGH && tier >= top; tier--)
        if (state->floors[tier] > made->floor)
            outcome = fill(state, made, state->floors[tier], false);
    return outcome == CX_EXHAUSTED ? CX_ENOUGH : outcome;
}

/* A fill from a low tier needs its weak words in only a corner or two. */
static cx_outcome polish(const composer *state, const filled_grid *made)
{
    int effort = 0;
    while (state->floors[effort] > made->floor && effort < 2)
        effort++;
    cx_improvement task = {.grid = &made->grid,
                           .terms = *state->task->terms,
                           .work = (uint64_t)WORK_TO_POLISH * effort * cx_grid_size(&made->grid),
                           .seed = cx_random_next(state->random),
                           .cpu = state->task->cpu,
                           .threads = 1};
    task.terms.min_score = made->floor;
    if (effort > 0 && !cx_improve_fill(&task, state->budget, made->letters))
        return CX_FAILED;
    return state->budget->stopped ? CX_STOPPED : CX_ENOUGH;
}

/* ---- The whole ---- */

static bool is_for_american_editors(const cx_pattern_spec *spec)
{
    return spec->is_ambitious && spec->style == CX_STYLE_AMERICAN;
}

/* American editors take 38 blocks at 15x15, or 40 around themes. Each failure allows one more. */
static void limit_blocks(cx_pattern_spec *spec, const cx_pattern_spec *asked, int failures)
{
    int area = spec->width * spec->height;
    int limit = failures < DESIGNS_WITH_FEW_BLOCKS
                    ? area * (34 + 2 * (spec->theme_count > 0) + CX_MAX(failures - 2, 0)) / 200
                    : area;
    spec->max_blocks = asked->has_max_blocks ? CX_MIN(asked->max_blocks, limit) : limit;
    spec->has_max_blocks = true;
}

/* A design that fails makes the next give up a little in looks and words, and one that fills makes
 * it bolder. */
static void ease(composer *state, int fills, int failures)
{
    const cx_composition *task = state->task;
    int tier = task->is_hasty ? TIERS - 1 : CX_MIN(USUAL_TIER + (failures + 1) / 2, TIERS - 1);
    state->spec.leniency =
        CX_MIN(task->spec.leniency + LENIENCY_STEP * failures - BOLDNESS_STEP * fills, 100);
    if (is_for_american_editors(&task->spec))
        limit_blocks(&state->spec, &task->spec, failures);
    state->spec.lot = failures < DESIGNS_IN_A_LOT ? task->spec.lot : 0;
    state->floor = CX_MAX(CX_MIN(state->floors[tier], CX_STANDARD_SCORE), task->terms->min_score);
    state->design_terms.min_score =
        state->floors[CX_MIN(USUAL_TIER + failures / DESIGNS_A_TIER, tier)];
    state->work = (uint64_t)(task->spec.is_ambitious ? WORK_TO_FILL : WORK_TO_FILL_PLAIN) *
                  state->spec.width * state->spec.height * (5 + failures) / 5;
}

/* A word that is 25 points short of the usual tier is about as bad as a block too many. */
static int flaws_of(const composer *state, const filled_grid *made)
{
    const cx_grid *grid = &made->grid;
    int flaws = cx_designer_ugliness(state->designer);
    for (int slot = 0; slot < grid->slot_count; slot++) {
        int lack = state->floors[USUAL_TIER] -
                   cx_look_up_entry(state->task->terms->lexicon, grid, made->letters, slot).score;
        if (lack > 0 && !cx_slot_is_complete(grid, &grid->slots[slot], NULL))
            flaws += lack * lack / 3;
    }
    return flaws;
}

static bool is_better(const filled_grid *one, const filled_grid *other)
{
    return one->preferred != other->preferred ? one->preferred > other->preferred
                                              : one->flaws < other->flaws;
}

/* Designs differ most in the American style, or where some leave preferred words out. */
static bool has_seen_enough(const composer *state, const filled_grid *best, int fills, int failures)
{
    const cx_composition *task = state->task;
    if (fills == 0)
        return failures >= (task->is_hasty   ? 1
                            : task->patterns ? MOST_DESIGNS
                                             : DESIGNS_WITH_NO_PATTERN);
    return fills >= FILLS_COMPARED || state->budget->work >= state->work_to_compare ||
           (best->preferred == task->spec.preferred_count && !is_for_american_editors(&task->spec));
}

static cx_outcome find_filled_grid(composer *state, filled_grid *best)
{
    int fills = 0, failures = 0;
    while (!has_seen_enough(state, best, fills, failures)) {
        ease(state, fills, failures);
        cx_arena_mark mark = cx_arena_here(state->arena);
        filled_grid made = {
            .letters = CX_NEW(state->arena, cx_char, state->spec.width * state->spec.height)};
        cx_outcome outcome = made.letters ? design_and_fill(state, &made) : CX_FAILED;
        if (outcome == CX_ENOUGH)
            outcome = work_in_preferred(state, &made);
        if (outcome != CX_ENOUGH && outcome != CX_EXHAUSTED)
            return outcome;
        made.flaws = outcome == CX_ENOUGH ? flaws_of(state, &made) : 0;
        if (outcome == CX_ENOUGH && (fills == 0 || is_better(&made, best)))
            *best = made;
        else
            cx_arena_rewind(state->arena, mark);
        fills += outcome == CX_ENOUGH;
        failures += outcome == CX_EXHAUSTED;
    }
    return fills > 0 ? CX_ENOUGH : CX_EXHAUSTED;
}

cx_outcome cx_compose_grid(cx_composition *task, cx_random *random, cx_budget *budget,
                           cx_arena *arena)
{
    composer state = {
        task, random, budget, arena, .spec = task->spec, .design_terms = *task->terms};
    cx_score_tally tally;
    if (!cx_tally_short_words(task->terms, &tally))
        return CX_FAILED;
    for (int tier = 0; tier < TIERS; tier++)
        state.floors[tier] = cx_score_reached_by(&tally, tier_sizes[tier]);
    state.work_to_compare =
        budget->work + (uint64_t)WORK_TO_COMPARE * task->spec.width * task->spec.height;
    state.spec.count_words = cx_count_fitting_words;
    state.spec.words = &state.design_terms;
    state.designer = cx_designer_new(&state.spec, random, budget, arena);
    state.trouble = CX_NEW(arena, uint32_t, task->spec.width * task->spec.height);
    if (!state.designer || !state.trouble)
        return CX_FAILED;

    filled_grid best = {0};
    cx_outcome outcome = find_filled_grid(&state, &best);
    if (outcome == CX_ENOUGH)
        outcome = climb(&state, &best);
    if (outcome == CX_ENOUGH && task->spec.is_ambitious)
        outcome = polish(&state, &best);
    task->grid = best.grid;
    task->letters = best.letters;
    return outcome;
}
