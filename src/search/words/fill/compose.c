#include "search/words/fill/compose.h"

#include "base/bits.h"
#include "lexicon/entries.h"
#include "search/words/fill/improve.h"

enum {
    MOST_TRIES = 100,
    TRIES_IN_A_LOT = 20, /* after which any pattern will do */
    LENIENCY_STEP = 3,
    TRIES_PER_TIER = 6,      /* for a better fill, once there is one */
    POLISH_PER_SLOT = 30000, /* work, for each tier from the top */

    /* Each tier lets in more of the list's words. */
    TIERS = 6,
    GOOD_TIER = 1,
    DESIGN_TIER = 2,

    WORK_PER_CELL = 2000, /* for the first fill; each later one gets a little more */
};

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

int cx_score_of_best(const cx_fill_terms *terms, int percent)
{
    enum {
        SHORTEST = 3,
        LONGEST = 6
    };
    uint64_t reaching[CX_MAX_SCORE + 1] = {0};
    for (int length = SHORTEST; length <= LONGEST; length++) {
        const cx_words *words = cx_lexicon_words(terms->lexicon, length);
        for (int score = terms->min_score; words && score <= CX_MAX_SCORE; score++)
            reaching[score] += cx_words_scoring(words, score);
    }
    int score = CX_MAX_SCORE;
    while (score > terms->min_score &&
           reaching[score] * 100 < reaching[terms->min_score] * (uint64_t)percent)
        score--;
    return score;
}

typedef struct composer {
    cx_composition *task;
    cx_random *random;
    cx_budget *budget;
    cx_arena *arena;
    int floors[TIERS]; /* the least score allowed on each tier, from the strictest */
    int tier;          /* of the best fill so far, or TIERS */
} composer;

static cx_outcome fill(const composer *state, const cx_grid *grid, const cx_fill_terms *terms,
                       uint64_t max_work)
{
    cx_arena_mark mark = cx_arena_here(state->arena);
    cx_budget share = cx_budget_within(state->budget, max_work);
    cx_word_search search = cx_search_for_good_words(cx_random_next(state->random));
    cx_grid_problem problem;
    cx_word_solver *solver = NULL;
    if (cx_grid_problem_init(&problem, grid, NULL, terms, state->arena))
        solver = cx_words_new(&problem.words, state->task->cpu, state->arena);
    cx_outcome outcome = solver ? CX_EXHAUSTED : CX_FAILED;
    if (solver && problem.flaw == CX_FLAW_NONE)
        outcome =
            cx_grid_problem_solve(&problem, solver, &search, &share, state->task->letters, NULL);
    cx_arena_rewind(state->arena, mark);
    return outcome;
}

/* Fills the grid on the highest tier that it can, if that beats the best so far. */
static cx_outcome fill_better(composer *state, const cx_grid *grid, int try)
{
    cx_fill_terms terms = *state->task->terms;
    cx_outcome result = CX_EXHAUSTED;
    for (int tier = state->tier - 1; tier >= 0; tier--) {
        if (tier > 0 && state->floors[tier - 1] == state->floors[tier])
            continue;
        terms.min_score = state->floors[tier];
        uint64_t work = (uint64_t)WORK_PER_CELL * cx_grid_size(grid) * (10 + try) / 10;
        cx_outcome outcome = fill(state, grid, &terms, work);
        if (outcome != CX_ENOUGH)
            return outcome == CX_FAILED ? outcome : result;
        state->tier = tier;
        result = CX_ENOUGH;
    }
    return result;
}

/* A fill from a low tier needs its weak words in only a corner or two. */
static cx_outcome polish(const composer *state, const cx_grid *grid)
{
    cx_improvement task = {.grid = grid,
                           .terms = *state->task->terms,
                           .work = (uint64_t)POLISH_PER_SLOT * state->tier * grid->slot_count,
                           .seed = cx_random_next(state->random),
                           .cpu = state->task->cpu,
                           .threads = 1};
    task.terms.min_score = state->floors[state->tier];
    if (state->tier > 0 && !cx_improve_fill(&task, state->budget, state->task->letters))
        return CX_FAILED;
    return state->budget->stopped ? CX_STOPPED : CX_ENOUGH;
}

/*
 * A fill that works at all mostly works at once, so a new pattern is a better bet than more time on
 * an old one. Until one fills, patterns grow more lenient; after that, a few more try for a fill
 * with better words.
 */
cx_outcome cx_compose_grid(cx_composition *task, cx_random *random, cx_budget *budget,
                           cx_arena *arena)
{
    static const int shares[TIERS] = {20, 30, 42, 55, 75, 100};
    composer state = {task, random, budget, arena, .tier = TIERS};
    for (int tier = 0; tier < TIERS; tier++)
        state.floors[tier] = cx_score_of_best(task->terms, shares[tier]);
    cx_pattern_spec spec = task->spec;
    cx_fill_terms terms = *task->terms;
    spec.count_words = cx_count_fitting_words;
    spec.words = &terms;
    task->letters = CX_NEW(arena, cx_char, spec.width * spec.height);
    if (!task->letters)
        return CX_FAILED;

    for (int try = 0, end = task->is_hasty ? 1 : MOST_TRIES; try < end && state.tier > GOOD_TIER;
         try++) {
        if (state.tier == TIERS && try == TRIES_IN_A_LOT)
            spec.lot = 0;
        if (state.tier == TIERS)
            spec.leniency = CX_MIN(task->spec.leniency + LENIENCY_STEP * try, 100);
        terms.min_score = state.floors[CX_MIN(DESIGN_TIER + spec.leniency / 10, TIERS - 1)];
        cx_arena_mark mark = cx_arena_here(arena);
        cx_grid grid;
        cx_outcome outcome = cx_design_pattern(&spec, random, budget, arena, &grid);
        task->patterns += outcome == CX_ENOUGH;
        if (outcome == CX_ENOUGH)
            outcome = !task->scattered || scatter(&grid, task->scattered, &terms)
                          ? fill_better(&state, &grid, try)
                          : CX_EXHAUSTED;
        if (outcome == CX_FAILED || budget->stopped)
            return outcome == CX_FAILED ? CX_FAILED : CX_STOPPED;
        if (outcome == CX_ENOUGH) {
            task->grid = grid;
            end = CX_MIN(end, try + TRIES_PER_TIER * state.tier);
        } else {
            cx_arena_rewind(arena, mark);
        }
    }
    if (state.tier == TIERS)
        return CX_EXHAUSTED;
    return task->is_hasty ? CX_ENOUGH : polish(&state, &task->grid);
}
