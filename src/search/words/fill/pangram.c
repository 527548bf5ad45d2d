/* Words with the rarest letters go in first, while the grid has room. The rest is filled at random.
 */
#include "search/words/fill/pangram.h"

#include "base/bits.h"
#include "search/words/fill/improve.h"

enum {
    PATTERNS_A_TIER = 4,
    FILLS_A_PATTERN = 12,
    WORK_A_CELL = 2000,
    RAREST_LETTER = 20000, /* one in so many; rarer ones are foreign, as W is in Spanish */
    SHUNNED_LENGTHS = 2,
    SCARCE = 20,
    SAMPLE = 6, /* of the words with a wanted letter, the one that brings most is taken */
};

bool cx_plan_pangrams(cx_pangram_plan *plan, const cx_fill_terms *terms, int width, int height)
{
    static const int shares[CX_PANGRAM_TIERS] = {20, 50, 100};
    *plan = (cx_pangram_plan){.spec = {width, height, .style = CX_STYLE_BRITISH}, .terms = *terms};
    cx_score_tally tally;
    if (!cx_tally_short_words(terms, &tally))
        return false;
    uint64_t all = tally.reaching[terms->min_score];
    for (int tier = 0; tier < CX_PANGRAM_TIERS; tier++)
        plan->floors[tier] = cx_score_reached_by(&tally, (all * (uint64_t)shares[tier] + 99) / 100);

    uint64_t uses[CX_MAX_LETTERS] = {0}, total = 0;
    for (int length = 3; length <= CX_MAX(width, height); length++) {
        const cx_words *words = cx_lexicon_words(terms->lexicon, length);
        if (!words)
            return false;
        size_t size = (size_t)cx_words_scoring(words, plan->floors[0]) * (size_t)length;
        for (size_t at = 0; at < size; at++)
            uses[words->letters[at]]++;
        total += size;
    }
    for (int letter = 0; letter < CX_MAX_LETTERS; letter++) {
        if (uses[letter] <= total / RAREST_LETTER)
            continue;
        int at = cx_bits_count(plan->wanted);
        for (; at > 0 && uses[plan->rarest[at - 1]] > uses[letter]; at--)
            plan->rarest[at] = plan->rarest[at - 1];
        plan->rarest[at] = (cx_letter)letter;
        plan->wanted |= cx_bit(letter);
    }
    return true;
}

/* ---- The branching order ---- */

typedef struct pangram_order {
    cx_word_order base;
    const cx_pangram_plan *plan;
    cx_random *random;
    uint32_t *words; /* room for the largest pool */
} pangram_order;

static uint64_t settled_letters(const cx_word_solver *solver)
{
    uint64_t settled = 0;
    for (uint32_t cell = 0; cell < cx_words_problem(solver)->cell_count; cell++) {
        uint64_t letters = cx_words_letters(solver, cell);
        settled |= cx_bits_single(letters) ? letters : 0;
    }
    return settled;
}

static uint64_t letters_of(const cx_word_pool *pool, uint32_t word)
{
    uint64_t letters = 0;
    for (int position = 0; position < pool->length; position++)
        letters |= cx_bit(cx_pool_word(pool, word)[position]);
    return letters;
}

/* Rare letters are worth more. */
static int worth_of(const cx_pangram_plan *plan, uint64_t letters)
{
    int worth = 0;
    for (int rank = 0, count = cx_bits_count(plan->wanted); rank < count / 2; rank++)
        worth += letters & cx_bit(plan->rarest[rank]) ? count - rank : 0;
    return worth;
}

/* Picks among the slot's words that have one of the `needed` letters. False if it has none. */
static bool pick_word(const pangram_order *order, const cx_word_solver *solver, uint32_t slot,
                      uint64_t needed, uint64_t missing, cx_word_choice *choice)
{
    const cx_word_pool *pool = cx_slot_pool(cx_words_problem(solver), slot);
    uint32_t listed = cx_words_list(solver, slot, order->words), count = 0;
    for (uint32_t i = 0; needed != UINT64_MAX && i < listed; i++)
        if (letters_of(pool, order->words[i]) & needed)
            order->words[count++] = order->words[i];
    count = needed == UINT64_MAX ? listed : count;

    /* The score settles ties, so that the commoner of two words is the likelier. */
    int best = -1;
    for (int draw = 0; count > 0 && draw < (missing ? SAMPLE : 2); draw++) {
        uint32_t word = order->words[cx_random_below(order->random, count)];
        int merit =
            4 * worth_of(order->plan, letters_of(pool, word) & missing) + cx_pool_score(pool, word);
        if (merit > best)
            *choice = (cx_word_choice){true, slot, word};
        best = CX_MAX(best, merit);
    }
    return count > 0;
}

static bool may_hold(const cx_word_solver *solver, uint32_t slot, uint64_t letter)
{
    const cx_word_problem *problem = cx_words_problem(solver);
    for (int position = 0; position < cx_slot_pool(problem, slot)->length; position++)
        if (cx_words_letters(solver, problem->slots[slot].cells[position]) & letter)
            return cx_words_count(solver, slot) > 1;
    return false;
}

static bool choose_word(cx_word_order *base, const cx_word_solver *solver,
                        const cx_word_choice *last, cx_word_choice *choice)
{
    (void)last;
    const pangram_order *order = (const pangram_order *)base;
    const cx_pangram_plan *plan = order->plan;
    uint64_t missing = plan->wanted & ~settled_letters(solver);
    uint32_t count = cx_words_problem(solver)->slot_count;
    uint32_t start = cx_random_below(order->random, count), tightest = 0, fewest = UINT32_MAX;
    for (int rank = 0; rank < cx_bits_count(plan->wanted); rank++) {
        uint64_t letter = cx_bit(plan->rarest[rank]) & missing;
        for (uint32_t i = 0; letter && i < count; i++)
            if (may_hold(solver, (start + i) % count, letter) &&
                pick_word(order, solver, (start + i) % count, letter, missing, choice))
                return true;
    }
    for (uint32_t slot = 0; slot < count; slot++) {
        if (cx_words_count(solver, slot) > 1 && cx_words_count(solver, slot) < fewest) {
            fewest = cx_words_count(solver, slot);
            tightest = slot;
        }
    }
    return fewest < UINT32_MAX && pick_word(order, solver, tightest, UINT64_MAX, 0, choice);
}

/* ---- Trying patterns ---- */

/* Few lattices are the easiest of all to fill. Making some lengths seem scarce brings others. */
typedef struct pattern_taste {
    cx_fill_terms terms;
    uint64_t shunned; /* a set of lengths */
} pattern_taste;

static uint32_t count_to_taste(const void *words, const cx_char *letters, int length)
{
    const pattern_taste *taste = words;
    uint32_t count = cx_count_fitting_words(&taste->terms, letters, length);
    return taste->shunned & cx_bit(length) ? CX_MIN(count, SCARCE) : count;
}

static uint64_t random_lengths(cx_random *random)
{
    uint64_t lengths = 0;
    for (int draw = 0; draw < SHUNNED_LENGTHS; draw++)
        lengths |= cx_bit(5 + (int)cx_random_below(random, 4));
    return lengths;
}

typedef struct pangram_maker {
    pangram_order order;
    cx_cpu cpu;
    cx_budget *budget;
    cx_arena *arena;
    cx_char *fill; /* the latest */
    cx_pangram *best;
    int merit; /* of the best: 0 for none, and PERFECT for every letter */
} pangram_maker;

#define PERFECT(plan) (1 + cx_bits_count((plan)->wanted))

static void keep_if_best(pangram_maker *maker, const cx_grid *grid)
{
    const cx_pangram_plan *plan = maker->order.plan;
    uint64_t used = 0;
    for (int cell = 0; cell < cx_grid_size(grid); cell++)
        if (cx_grid_is_open(grid, cell))
            used |= cx_bit(
                cx_alphabet_find(cx_lexicon_alphabet(plan->terms.lexicon), maker->fill[cell]));
    int merit = 1 + cx_bits_count(used & plan->wanted);
    if (merit <= maker->merit)
        return;
    maker->merit = merit;
    maker->best->grid = *grid;
    maker->best->used = used;
    memcpy(maker->best->letters, maker->fill, (size_t)cx_grid_size(grid) * sizeof(cx_char));
}

static void fill_pattern(pangram_maker *maker, const cx_grid *grid, const cx_fill_terms *terms)
{
    cx_grid_problem problem;
    if (!cx_grid_problem_init(&problem, grid, NULL, terms, maker->arena)) {
        maker->arena->failed = true;
        return;
    }
    uint32_t largest = 0;
    for (uint32_t pool = 0; pool < problem.words.pool_count; pool++)
        largest = CX_MAX(largest, problem.words.pools[pool].count);
    maker->order.words = cx_arena_alloc(maker->arena, largest * sizeof(uint32_t));
    cx_word_solver *solver = cx_words_new(&problem.words, maker->cpu, maker->arena);
    cx_outcome outcome = solver && !maker->arena->failed ? CX_ENOUGH : CX_FAILED;
    for (int try = 0; try < FILLS_A_PATTERN && maker->merit < PERFECT(maker->order.plan) &&
                      (outcome == CX_ENOUGH || outcome == CX_STOPPED) && !maker->budget->stopped;
         try++) {
        cx_budget share =
            cx_budget_within(maker->budget, (uint64_t)WORK_A_CELL * (uint64_t)cx_grid_size(grid));

        /* Where the list is too poor to choose from, the solver's own order finds some fill. */
        bool is_stuck = outcome == CX_STOPPED && maker->merit == 0 && try == FILLS_A_PATTERN - 1;
        cx_word_search search = {.restarts = true,
                                 .seed = cx_random_next(maker->order.random),
                                 .order = is_stuck ? NULL : &maker->order.base};
        outcome = cx_grid_problem_solve(&problem, solver, &search, &share, maker->fill, NULL);
        if (outcome == CX_ENOUGH)
            keep_if_best(maker, grid);
    }
}

cx_outcome cx_compose_pangram(const cx_pangram_plan *plan, cx_cpu cpu, cx_random *random,
                              cx_budget *budget, cx_arena *arena, cx_pangram *made)
{
    cx_pattern_spec spec = plan->spec;
    pattern_taste taste = {.terms = plan->terms};
    taste.terms.no_dupes = taste.terms.no_theme_parts = true;
    spec.count_words = count_to_taste;
    spec.words = &taste;
    *made = (cx_pangram){.letters = CX_NEW(arena, cx_char, spec.width * spec.height)};
    pangram_maker maker = {
        {{choose_word}, plan, .random = random},          cpu,         budget, arena,
        CX_NEW(arena, cx_char, spec.width * spec.height), .best = made};

    /* Rarer words are let in only if the familiar ones give no fill at all. */
    for (int tier = 0; tier < CX_PANGRAM_TIERS && maker.merit == 0; tier++) {
        taste.terms.min_score = plan->floors[tier];
        for (int try = 0; try < PATTERNS_A_TIER && maker.merit < PERFECT(plan); try++) {
            cx_grid grid;
            spec.leniency = 40 * tier;
            taste.shunned = tier == 0 ? random_lengths(random) : 0;
            cx_outcome outcome =
                arena->failed ? CX_FAILED : cx_design_pattern(&spec, random, budget, arena, &grid);
            cx_arena_mark mark = cx_arena_here(arena);
            if (outcome == CX_ENOUGH)
                fill_pattern(&maker, &grid, &taste.terms);
            cx_arena_rewind(arena, mark);
            if (outcome == CX_FAILED || arena->failed)
                return CX_FAILED;
            if (budget->stopped)
                return CX_STOPPED;
        }
    }
    return maker.merit > 0 ? CX_ENOUGH : CX_EXHAUSTED;
}
